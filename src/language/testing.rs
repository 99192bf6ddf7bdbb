//! Programs drawn from the grammar. Each is sound, so that a test in which both sides fail can't pass.

use super::{Given, Interpreter, TypedModel};
use crate::work::{Budget, complete};
use oorandom::Rand32;
use std::fmt::Write;

/// A model, and an interpreter for it that knows nothing of its types and computes each constant part anew.
pub fn unfolded(source: &str) -> (TypedModel, Interpreter) {
    let model = complete(TypedModel::new(source, Given::Values(""), &Budget::for_model(None)));
    let model = model.unwrap_or_else(|error| panic!("{error} in\n{source}"));
    let mut interpreter = model.interpreter();
    interpreter.facts = [].into();
    (model, interpreter)
}

pub const CONSTANTS: &str = "param n = 3, p = [1/2, -3, 0.25]\nlet grid = [[1, 2], [-4, 0, 7]], half = n / 2\n";

pub struct Grammar {
    random: Rand32,
    /// The numbers that an expression may name.
    names: Vec<String>,
    /// Whether numbers may outgrow 64 bits.
    pub huge: bool,
    /// Whether an expression may be an error.
    pub unsound: bool,
    /// Whether the state has the list `q`.
    has_list: bool,
    locals: u32,
}

impl Grammar {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Rand32::new(seed),
            names: vec!["x".into(), "y".into()],
            huge: false,
            unsound: false,
            has_list: false,
            locals: 0,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.rand_range(0..bound as u32) as usize
    }

    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.below(choices.len())].into()
    }

    /// Replaces each `#` in a form by a number, and each `@` by a list. `~` is a number that may read the loop's name `?`.
    fn fill(&mut self, form: &str, depth: u32) -> String {
        self.locals += 1;
        let name = format!("w{}", self.locals);
        let mut part = |c| match c {
            '#' => self.number(depth),
            '@' => self.list(depth),
            '?' => name.clone(),
            '~' => {
                self.names.push(name.clone());
                let number = self.number(depth);
                self.names.pop();
                number
            }
            _ => c.into(),
        };
        form.chars().map(&mut part).collect()
    }

    pub fn number(&mut self, depth: u32) -> String {
        if depth == 0 || self.below(5) == 0 {
            return match self.below(12) {
                0 if self.huge => self.pick(&[
                    "4611686018427387904",
                    "3037000500",
                    "1e-30",
                    "(1/3037000501)",
                    "(-9223372036854775807)",
                ]),
                0..5 => self.pick(&["0", "1", "2", "3", "n", "half", "0.3", "(-2)", "(2/7)"]),
                _ => {
                    let name = self.below(self.names.len());
                    self.names[name].clone()
                }
            };
        }
        let form = if self.unsound && self.below(6) == 0 {
            self.pick(&[
                "# / #",
                "# // #",
                "# % #",
                "p[#]",
                "[#, #][#]",
                "gcd(#, #)",
                "grid[#][#]",
                "# ^ (floor(#) % 5 - 2)",
                "min(~ for ? in @ if ~)",
                "[1, [2, 3]][1 + floor(#) % 2]",
                "sum([#, p][1 + floor(#) % 2])",
                "len([#, # / #])",
            ])
        } else {
            self.pick(&[
                "# + #",
                "# - #",
                "# * #",
                "-#",
                "# / (abs(#) + 1)",
                "# / (-1 - abs(#))",
                "# // (abs(#) + 1/2)",
                "# // -2",
                "# % (abs(#) + 1)",
                "# % -3",
                "# ^ (floor(#) % 3)",
                "# == #",
                "# != #",
                "# < #",
                "# <= #",
                "# > #",
                "# >= #",
                "# and #",
                "# or #",
                "not #",
                "if # then # else #",
                "# in @",
                "count(@, #)",
                "sum(@)",
                "min(@)",
                "max(@)",
                "len(@)",
                "sum(~ for ? in floor(#) % 3..2)",
                "prod(~ for ? in @ if ~)",
                "max(~ for ? in @)",
                "len([~ for ? in 1..3 if ~])",
                "[x, [y, #]][2][1 + floor(#) % 2]",
                "min(#, #)",
                "max(#, #, #)",
                "abs(#)",
                "floor(#)",
                "ceil(#)",
                "gcd(floor(#) % 12, ceil(#) % -9)",
                "@[1 + floor(#) % 2]",
                "if x == 0 then # else # / x",
            ])
        };
        format!("({})", self.fill(&form, depth - 1))
    }

    /// It has two or three items.
    fn list(&mut self, depth: u32) -> String {
        let form = self.pick(&[
            "p",
            if self.has_list { "q" } else { "[7, 11]" },
            "[~ for ? in 0..1 + floor(#) % 2]",
            "[x, #]",
            "[#, y, #]",
            "grid[1 + floor(x + #) % 2]",
            "(if y > # then p else grid[2])",
            "[[x, #], [#, y]][1 + floor(#) % 2]",
        ]);
        self.fill(&form, depth.saturating_sub(1))
    }

    fn changes(&mut self, pays: bool) -> String {
        let form = self.pick(&[
            "stay",
            "x = floor(#) % 4 - 1",
            "y = ceil(#) % 3",
            "x = floor(#) % 3, y = floor(#) % 2",
            "out, y = floor(#) % 2",
            "x = min(x + 1, 3)",
            "y = floor(#) % 2 * 5000000",
        ]);
        let list = self.pick(&[
            "",
            "",
            ", q[1 + floor(#) % 2] = # > 0",
            ", q[1] = q[2], q[2] = q[1]",
            ", q = [~ > 0 for ? in 1..2]",
        ]);
        let list = if self.has_list && form != "stay" { &list[..] } else { "" };
        let reward = if pays && form != "stay" && self.below(2) == 0 { ", paid += #" } else { "" };
        self.fill(&format!("{form}{list}{reward}"), 2)
    }

    /// No path through it takes more than 72 transitions, each with a probability of at most 1/80.
    fn block(&mut self, out: &mut String, margin: usize, level: usize) {
        let (indent, known) = ("  ".repeat(margin + level), self.names.len());
        for _ in 0..=self.below(2) {
            self.locals += 1;
            let name = format!("v{}", self.locals);
            let kind = self.below(if level < 3 { 6 } else { 2 });
            let form = [
                "floor(#) % 3 / (160 + floor(#) % 2)",
                "# % 1 / 80",
                "if #:",
                "let $ = #",
                "for $ in floor(#) % 2..floor(#) % 3:",
                "for $ in @:",
            ][kind];
            let line = self.fill(form, 2).replace('$', &name);
            if kind < 2 {
                writeln!(out, "{indent}{line} -> {}", self.changes(true)).unwrap();
                continue;
            }
            writeln!(out, "{indent}{line}").unwrap();
            self.names.extend((kind > 2).then_some(name));
            if kind != 3 {
                self.block(out, margin, level + 1);
                self.names.truncate(self.names.len() - usize::from(kind > 3));
            }
            for header in ["else if #:", "else:"].into_iter().filter(|_| kind == 2).take(self.below(3)) {
                writeln!(out, "{indent}{}", self.fill(header, 2)).unwrap();
                self.block(out, margin, level + 1);
            }
        }
        self.names.truncate(known);
    }

    /// Transitions whose probabilities depend on the turn alone, and their targets, mostly, on the state alone.
    fn separable_block(&mut self, out: &mut String) {
        if self.below(3) == 0 {
            self.names.push("turn".into());
        }
        for _ in 0..=self.below(3) {
            let probability = format!("(turn != {}) / (9 + turn % 3)", self.below(12));
            writeln!(out, "  {probability} -> {}", self.changes(false)).unwrap();
        }
        *out += "  rest -> x = (x + 1) % 4\n";
    }

    /// Transitions that sum to 1, of which one ends the game.
    fn action(&mut self, out: &mut String, margin: usize, level: usize) {
        let indent = "  ".repeat(margin + level);
        writeln!(out, "{indent}1/50 -> out").unwrap();
        self.block(out, margin, level);
        writeln!(out, "{indent}rest -> {}", self.pick(&["stay", "x = (x + 1) % 4"])).unwrap();
    }

    /// Some states have actions, of which some are not on offer and some tie, and the others have plain transitions.
    fn actions(&mut self, out: &mut String) {
        writeln!(out, "  if {}:\n    choose \"first\":", self.fill("x == 0 or #", 1)).unwrap();
        self.action(out, 1, 2);
        writeln!(out, "    {}", self.fill("choose v0 in floor(#) % 3..2:\n      if #:", 1)).unwrap();
        self.names.push("v0".into());
        self.action(out, 2, 2);
        self.names.pop();
        *out += "  else:\n";
        self.action(out, 0, 2);
    }

    /// The tables `T[x][y]` and `U[x]`, which read each other at a lower `x`, and a result.
    pub fn tables(&mut self) -> String {
        let base = self.fill("table T[x in 0..3][y in 0..2]:\n  # when x == 0\n", 2);
        self.names.extend(["T[x - 1][y]", "T[x - 1][2 - y]", "U[x - 1]"].map(String::from));
        let name = self.fill("  let v = #\n", 2);
        self.names.push("v".into());
        let cases = self.fill("  # when #\n  # + y / 2 * T[x][y - 1]\n", 3);
        format!("{base}{name}{cases}table U[x in 0..3] = sum(T[x][y] for y in 0..2) / 7\nshow answer = U[3]")
    }

    /// Its results are `probability`, `mean`, `length` and `cost`. Without a last turn, it ends for sure.
    pub fn program(&mut self) -> String {
        let (kind, chooses) = (self.below(4), self.below(2) == 0);
        self.has_list = self.below(3) == 0;
        self.names.extend(self.has_list.then(|| "q[1]".into()));
        let list = if self.has_list { ", q = [0, 1]" } else { "" };
        let mut source = format!("{CONSTANTS}state x = 0, y = 1{list}\ntotal paid\nend out\n");
        source += &self.fill("end far when x == 2 and # or y == 5000000 and x == 1\n", 2);
        if kind > 0 {
            writeln!(source, "turns {}", self.below(7)).unwrap();
        }
        let results =
            self.fill("show probability = P(# > # or far), mean = E(#), length = E(turns), cost = E(paid)", 2);
        source += "step\n";
        self.names.extend((kind == 2).then(|| "turn".into()));
        match kind {
            3 => self.separable_block(&mut source),
            _ if chooses => self.actions(&mut source),
            _ => self.action(&mut source, 0, 1),
        }
        format!("{source}{results}\n{} best = cost + mean - 3 * probability\n", self.pick(&["minimize", "maximize"]))
    }
}
