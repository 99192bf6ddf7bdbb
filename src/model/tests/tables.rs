//! Tables and results: the worked examples, the refusals, and generated tables against a plain memoised evaluation.

use super::*;
use crate::language::testing::{CONSTANTS, Grammar, unfolded};
use crate::numbers::{Modulus, Value};
use crate::query::capabilities::CellName;
use crate::work::Task;
use oorandom::Rand32;
use std::collections::HashMap;

const DYING_OUT: &str = "param n = 3, k = 1, m = 2, p = [0.33, 0.34, 0.33]
table f[i in 0..m]:
  0 when i == 0
  sum(p[j + 1] * f[i - 1]^j for j in 0..n - 1)
show answer = f[m]^k";

fn cell(run: &Run, table: &str, indices: &[i64], system: System) -> Result<Value> {
    let name = CellName { table: table.into(), indices: indices.iter().map(i64::to_string).collect() };
    complete(run.game.tables()?.cell(&name, system))
}

/// The answer's fraction, once its double and its residue are seen to agree with it.
#[track_caller]
fn gives(source: &str, expected: &str) {
    assert_eq!(agreed_within(&opened(source), "answer", 1e-9).to_string(), expected);
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", items.map(|it| it.to_string()).collect::<Vec<_>>().join(", "))
}

#[test]
fn the_worked_examples_have_their_values() {
    let run = example("sugoroku3", "");
    let row = |table, last| {
        (1..=last).map(|i| cell(&run, table, &[i], System::Exact).unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(row("E", 5).join(" "), "13/3 9/2 5/2 2 0");
    assert_eq!(row("S", 6).join(" "), "40/3 9 9/2 2 0 0");
    assert_eq!(run.game.states(), 0, "nothing has needed the rules");
    gives(DYING_OUT, "478137/1000000");
    assert_eq!(agreed(&example("highest", ""), "answer").to_string(), "119/24");
    assert_eq!(agreed(&example("salary", "n=3 a=[3,2,6]"), "answer").to_string(), "49/9");
    assert_eq!(agreed(&example("streaks", "p=[0.7,0.2,0.1,0.9]"), "answer").to_string(), "6223/2500");
}

#[test]
fn the_highest_of_100_000_rolls_is_right_to_nine_digits() {
    assert_close(
        result(&example("highest", "m=100000 n=100000"), "answer", System::Float).size(),
        99_999.418_033_254_5,
        1e-12,
    );
}

#[test]
fn a_prefix_sum_over_200_000_cells_agrees_with_a_loop_in_residues_and_in_doubles() {
    let (n, p) = (200_000_usize, Modulus::default());
    let a: Vec<usize> = (1..n).map(|i| 1 + i * 7919 % (n - i).min(3)).collect();
    let text = format!("{n}\n{}", a.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    let run = load(&file("examples/sugoroku3.dp"), Given::JudgeText(&text)).unwrap();
    // The sums are taken afresh, so that nothing cancels here.
    let (mut residues, mut doubles) = (vec![0; n + 1], vec![0.0; n + 1]);
    for i in (1..n).rev() {
        let (faces, reach) = (a[i - 1], i + 1..=i + a[i - 1]);
        residues[i] = p
            .divide(residues[reach.clone()].iter().fold(faces as u32 + 1, |sum, it| p.add(sum, *it)), faces as u32)
            .unwrap();
        doubles[i] = (faces as f64 + 1.0 + doubles[reach].iter().sum::<f64>()) / faces as f64;
    }
    assert_eq!(complete(run.judge()).unwrap(), residues[1].to_string());
    assert_close(result(&run, "answer", System::Float).size(), doubles[1], 1e-10);
}

#[test]
fn only_the_cells_that_are_read_are_computed() {
    let halves = "table T[i in 0..10^18]: |   0 when i == 0 |   1 + T[i // 2] / 2 + T[i // 3] / 2";
    assert!(result(&opened(&format!("{halves} | show answer = T[10^18]")), "answer", System::Float).size() > 37.0);
    gives("table T[i in 0..3] = 1 / i | show answer = T[2]", "1/2");
    gives(
        "table T[a in 0..9][b in a..9][c in 0..a + b][d in -c..c] = a + b + c + d | show answer = T[1][2][3][-3]",
        "3",
    );
}

#[test]
fn a_cell_is_not_read_where_its_factor_is_exactly_0() {
    gives("table T[i in 0..2] = 1 + i / 2 * T[i - 1] | show answer = T[2]", "5/2");
    gives("table T[i in 0..2] = 1 + (i / 3)^40000 * 0 * T[i] | show answer = floor(T[0])", "1");
    gives("table T[i in 1..1] = 1 + (i^2 / 10 + 0.2 - 0.3) * T[5] | show answer = T[1]", "1");
    // A multiple of the prime is no 0.
    refuses(
        "table T[i in 1..1] = 998244353 * T[2] | show answer = T[1]",
        "line 1, column 34, cell T[1]: T[2] is outside",
    );
    let run = opened("table T[i in 1..1] = 998244353 * T[2] | show answer = T[1]");
    assert!(complete(run.result("answer", judges_mod())).is_err());
    refuses(
        "table Z[i in 1..1] = 0 | show answer = Z[1] * Z[2]",
        "line 2, column 22: Z[2] is outside its table, where i goes from 1 to 1",
    );
}

#[test]
fn an_error_names_the_cell_that_was_being_computed() {
    let refusals = [
        (
            "table T[i in 0..3] = 1 / (i - 1) + T[i - 1] | show answer = T[3]",
            "line 1, column 22, cell T[1]: division by zero",
        ),
        ("table T[i in 0..3]: |   1 when i > 0 | show answer = T[0]", "line 1, column 7, cell T[0]: no case holds"),
        ("table T[i in 0..3] = [4, 5][i] | show answer = T[3]", "line 1, column 22, cell T[3]: there is no item 3"),
        (
            "table T[i in 0..3] = T[i / 2] | show answer = T[3]",
            "line 1, column 24, cell T[3]: 3/2 is not a whole number",
        ),
        (
            "table T[i in 0..3] = 1 + T[i] / 2 | show answer = T[3]",
            "line 1, column 26, cell T[3]: this cell depends on itself: T[3] → T[3]. Move a self-loop",
        ),
        (
            "table A[i in 1..2] = B[i] | table B[i in 1..2] = A[3 - i] | show answer = A[1]",
            "line 2, column 22, cell B[2]: this cell depends on itself: A[1] → B[1] → A[2] → B[2] → A[1].",
        ),
        ("state x = 0 | table T[i in 0..3] = x", "line 2, column 22: a table can't read x"),
        ("table T[i in 0..3] = P(i > 0)", "line 1, column 22: a table can't read P"),
        ("table T[i in 0..3] = T[i][0]", "line 1, column 22: a cell of T is written T[…]"),
        ("table T[i in 0..3] = T[i, 0]", "line 1, column 25: write ][ instead"),
        ("table T[i in 0..3]: |   1 |   2 when i == 0", "line 3, column 3: the case above always holds"),
        ("show answer = T[1] | table T[i in 0..3] = 1", "line 1, column 15: T is unknown"),
        (
            "table A[i in 1..1] = B[1] | let c = A[1] | let d = 2 | table B[i in 1..1] = d",
            "line 2, column 9: B is unknown",
        ),
        (
            "table T[i in 0..3] = 1 | show answer = P(T[1] > 0)",
            "line 2, column 26: the model needs a line such as: state",
        ),
    ];
    for (source, start) in refusals {
        refuses(source, start);
    }
}

#[test]
fn habits_from_other_languages_get_the_way_to_write_them() {
    refuses(
        "table dp[0] = 1\nshow answer = dp[0]",
        "line 1, column 9: give each index its range, as in table dp[i in 0..n]:",
    );
    refuses("show answer = binom(4, 2)", "line 1, column 15: there is no function binom; write one as a table");
    refuses("show answer = one", "line 1, column 15: one is unknown");
}

#[test]
fn the_interpreter_words_a_table_s_errors_as_the_machine_does() {
    for table in ["1 / (i - 1) + T[i - 1]", "T[i - 1]", "T[(i + 1) % 9]", "if i == 20 then 0 else T[i - 1] + T[25]"] {
        let table = format!("table T[i in 0..30] = {table}\n");
        let [by_machine, by_interpreter] = ["show answer = T[24]", "let c = T[24]\nshow answer = c"]
            .map(|line| answer(&format!("{table}{line}"), "", System::Exact).unwrap_err());
        assert_eq!(by_machine, by_interpreter);
    }
}

#[test]
fn a_cell_stands_wherever_a_number_may() {
    let third = "table T[i in 0..200000] = if i == 0 then 0 else T[i - 1] + 1/3 | ";
    let cases = [
        ("show answer = (T[3] == 1) + 2 * (T[3] < 1) + 4 * (T[30000] >= 10000)", "5"),
        ("show answer = floor(T[300]) + ceil(T[301]) + T[302] // 1 + T[7] % 2", "904/3"),
        ("let a = [[5, 6], [7, 8]] | show answer = a[T[6]][T[3]] + T[T[9]] + 2^T[12]", "24"),
        (
            "show answer = gcd(T[36], T[54]) + count([T[3], 1, T[4]], 1) + (2 in [T[i] for i in 1..9]) + len([T[1]])",
            "10",
        ),
        ("show answer = abs(T[1] - T[5]) + max(T[2], 2/3) + sum(v^2 for v in [T[1], T[2]])", "23/9"),
        ("let c = T[200000] | show answer = c", "200000/3"),
        (
            "state x = 0 | end done when x >= T[6] | step |   T[1] -> x = x + T[3] |   rest -> stay | show answer = E(turns) + P(x == T[6])",
            "7",
        ),
    ];
    for (lines, expected) in cases {
        gives(&format!("{third}{lines}"), expected);
    }
}

#[test]
fn the_best_of_a_list_is_found_among_exact_ties_and_near_ones() {
    let best = "show answer = min(i for i in 1..n if w[i] == max(w[j] for j in 1..n))";
    gives(&format!("let n = 3 | table w[i in 1..n] = [0.2, 0.1, 0][i] * 3^i / 3^i + [0, 0.2, 0.3][i] | {best}"), "2");
    gives(&format!("let n = 3 | table w[i in 1..n] = 1/3 + i * (1/10)^(100 + 0 * i) | {best}"), "3");
    // The greatest is found once, and not for each i.
    gives(&format!("let n = 30000 | table w[i in 1..n] = i * (n - i) | {best}"), "15000");
}

#[test]
fn a_result_is_an_ordinary_expression() {
    let die = "state x = 0 | turns 1 | step |   for f in 1..6: 1/6 -> x = f | show p[i in 1..6] = P(x <= i) | ";
    let cases = [
        ("floor(E(2 * x)) + (E(x) > 3)", "8"),
        ("if P(x > 3) == 1/2 then p[2]^-2 else 0", "9"),
        ("p[min(i for i in 1..6 if p[i] >= 1/2)]", "1/2"),
        ("sum(P(x == 1 + i % 6) for i in 1..30000)", "5000"),
        ("p[6]^(10^18) + [10, 20][E(2 * x) - 5]", "21"),
    ];
    for (expression, expected) in cases {
        gives(&format!("{die}show answer = {expression}"), expected);
    }
}

#[test]
fn digits_that_two_precisions_would_lose_alike_are_still_right() {
    let absorbed = "table t[i in 1..1] = (1/10)^(100 * i) | table T[i in 1..1] = (1 + t[i] - 1) / t[i] + 1";
    gives(&format!("{absorbed} | show answer = T[1]"), "2");
    // An unstable recurrence for 1/3, which multiplies every error by 4.
    gives("table T[i in 0..300] = if i == 0 then 1/3 else 4 * T[i - 1] - 1 | show answer = T[300]", "1/3");
    gives("table F[i in 0..400] = if i == 0 then 1 else i * F[i - 1] | show answer = F[400] / F[398]", "159600");
    let tiny = opened("table T[i in 0..2000] = if i == 0 then 1 else T[i - 1] / 2 | show answer = T[2000]");
    assert_eq!(result(&tiny, "answer", System::Float).to_string(), "< 1e-300");
}

#[test]
fn a_prime_that_cancels_gives_the_residue_of_the_fraction() {
    gives("table T[i in 1..1] = 998244353^i | show answer = T[1] / (2 * T[1])", "1/2");
    let run = opened("table T[i in 1..1] = 998244353^i | show answer = 1 / T[1]");
    assert_eq!(complete(run.result("answer", judges_mod())).unwrap_err().code(), "no-residue");
}

#[test]
fn the_new_words_and_p_and_e_are_free_as_names() {
    gives(
        "param table = 2, verify = 3, P = [1/2], E = 4 | state x = 0 | turns 1 | step |   table / 4 -> x = verify |   P[1] -> stay | show answer = E(x) * E + P(x == 0) * P[1]",
        "25/4",
    );
    gives("state x = 0 | turns 0 | step: 1 -> stay | table table[x in 0..1] = x | show answer = table[1]", "1");
}

#[test]
fn tables_past_the_limit_of_cells_are_refused_by_that_name() {
    let run = opened("table T[i in 0..10^8] = i | show answer = sum(T[i] for i in 0..10^8)");
    let refusal = complete(run.result("answer", System::Float)).unwrap_err().to_string();
    assert!(refusal.contains("limit of 10,000,000 computed cells"), "{refusal}");
}

#[test]
fn questions_that_take_turns_share_one_stack_and_keep_their_own_errors() {
    let chain = "table T[i in 0..300000] = if i == 0 then 0 else T[i - 1] + 1";
    let run = opened(&format!(
        "{chain} | table U[i in 0..300000] = U[i - 1] | show a = T[300000], b = U[300000], c = T[200000]"
    ));
    let mut dropped = Task::new(run.result("c", judges_mod()));
    drop(dropped.resume());
    drop(dropped);
    let mut tasks = ["b", "a", "c"].map(|name| (Task::new(run.result(name, judges_mod())), None));
    while tasks.iter().any(|it| it.1.is_none()) {
        for (task, outcome) in tasks.iter_mut().filter(|it| it.1.is_none()) {
            if let std::task::Poll::Ready(found) = task.resume() {
                *outcome = Some(found.map_or_else(|it| it.to_string(), |it| it.to_string()));
            }
        }
    }
    let [b, a, c] = tasks.map(|it| it.1.unwrap());
    assert_eq!([a, c], ["300000", "200000"]);
    assert!(b.contains("cell U[0]: U[-1] is outside"), "{b}");
}

/// `E` reads a window of itself through the suffix sums `S`, with weights of either sign, and `W` takes the better of two.
struct Window {
    gains: Vec<RBig>,
    weights: Vec<RBig>,
    widths: Vec<usize>,
    known: HashMap<(char, usize), RBig>,
}

impl Window {
    const SOURCE: &str = "param n = 1, g = [0], w = [0], d = [0]
table E[i in 1..n]:
  let window = S[i + 1] - S[min(i + 1 + d[i], n + 1)]
  g[i] when i == n
  g[i] + w[i] * window
table S[i in 1..n + 1]:
  0 when i > n
  E[i] + S[i + 1]
table W[i in 1..n]:
  E[i] when i == n or E[i] > W[i + 1]
  max(W[i + 1] - g[i], W[i + 1] / 2)
show answer = E[1]";

    fn cell(&mut self, table: char, i: usize) -> RBig {
        if let Some(known) = self.known.get(&(table, i)) {
            return known.clone();
        }
        let (n, gain) = (self.gains.len(), self.gains.get(i - 1).cloned().unwrap_or_default());
        let value = match table {
            'E' => {
                (i + 1..=n.min(i + self.widths[i - 1])).fold(RBig::ZERO, |sum, j| sum + self.cell('E', j))
                    * &self.weights[i - 1]
                    + gain
            }
            'S' => (i..=n).fold(RBig::ZERO, |sum, j| sum + self.cell('E', j)),
            _ if i == n || self.cell('E', i) > self.cell('W', i + 1) => self.cell('E', i),
            _ => (self.cell('W', i + 1) - gain).max(self.cell('W', i + 1) / RBig::from(2)),
        };
        self.known.insert((table, i), value.clone());
        value
    }
}

#[test]
fn cancelling_prefix_sums_agree_with_a_plain_evaluation_in_fractions() {
    for seed in 0..60 {
        let mut random = Rand32::new(seed);
        let n = 1 + random.rand_range(0..60) as usize;
        let mut fractions = |scales: &[i64]| -> Vec<RBig> {
            let mut draw = |bound: usize| i64::from(random.rand_range(0..bound as u32));
            (0..n)
                .map(|_| {
                    RBig::from_parts_signed(
                        (draw(7) - 2).into(),
                        ((1 + draw(6)) * scales[draw(scales.len()) as usize]).into(),
                    )
                })
                .collect()
        };
        let (gains, weights) = (fractions(&[1, 1, 10_i64.pow(17)]), fractions(&[1, 1000, 10_i64.pow(12)]));
        let widths: Vec<usize> = (0..n).map(|_| random.rand_range(0..4) as usize).collect();
        let values = format!("n={n} g={} w={} d={}", list(gains.iter()), list(weights.iter()), list(widths.iter()));
        let (run, mut plain) =
            (try_model(Window::SOURCE, &values).unwrap(), Window { gains, weights, widths, known: HashMap::new() });
        for (table, i) in (1..=n).flat_map(|i| ['E', 'S', 'W'].map(|table| (table, i))) {
            let (expected, found) =
                (plain.cell(table, i), |system| cell(&run, &table.to_string(), &[i as i64], system).unwrap());
            assert_eq!(exact(found(System::Exact)), expected);
            assert_eq!(found(judges_mod()), judges_mod().of(expected.clone()).unwrap());
            let (float, size) = (found(System::Float).size(), expected.to_f64().value());
            assert!(
                (float - size).abs() <= 1e-9 * size.abs(),
                "{table}[{i}] is {float:e}, not {size:e}, with {values}"
            );
        }
    }
}

#[test]
fn tables_from_the_grammar_agree_with_the_interpreter_in_every_number_system() {
    let (mut values, mut errors) = (0, 0);
    for seed in 0..500 {
        let mut grammar = Grammar::new(seed);
        (grammar.huge, grammar.unsound) = (seed % 3 == 0, seed % 4 == 0);
        let source = format!("{CONSTANTS}{}", grammar.tables());
        let (run, (_, mut interpreter)) = (opened(&source), unfolded(&source));
        for indices in [[0, 0], [1, 2], [2, 1], [3, 2]] {
            let expected = interpreter.cell(crate::language::Address::new(0, &indices)).and_then(|it| it.fraction());
            let found = [System::Exact, judges_mod(), System::Float].map(|system| cell(&run, "T", &indices, system));
            match (expected, found) {
                (Ok(expected), [Ok(fraction), residue, Ok(float)]) => {
                    assert_eq!(exact(fraction), expected, "{source}");
                    assert_eq!(residue.ok(), judges_mod().of(expected.clone()).ok(), "{source}");
                    let size = System::Float.of(expected).unwrap().size();
                    assert!(
                        (float.size() - size).abs() <= 1e-9 * size.abs() || float.size().total_cmp(&size).is_eq(),
                        "{float}, not {size}, in {source}"
                    );
                    values += 1;
                }
                (Err(error), _) if error.is_past_limit() => {}
                (Err(_), [Err(_), Err(_), Err(_)]) => errors += 1,
                (expected, found) => panic!("{expected:?} and {found:?} at {indices:?} in\n{source}"),
            }
        }
    }
    assert!(values > 1500 && errors > 20, "{values} values, {errors} errors");
}
