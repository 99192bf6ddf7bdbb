//! Tokens to a [`Program`]. Expressions are in `expressions.rs`.
//!
//! ```text
//! model     = { "title" TEXT | ("param" | "let" | "state") binding { "," binding } | "turns" expr
//!             | "end" NAME [ "when" expr ] | "step" block | "show" binding { "," binding } }
//! binding   = NAME "=" expr
//! block     = [ ":" ] ( statement | more deeply indented statements, one a line )
//! statement = "let" binding { "," binding }
//!           | "if" expr block { "else" "if" expr block } [ "else" block ]
//!           | "for" NAME "in" expr [ ".." expr ] block
//!           | ( expr | "rest" ) "->" change { "," change }
//! change    = NAME "=" expr | ENDING | "stay"
//! ```

use super::lexer::{Class, Token, tokens};
use super::syntax::{Binding, ENDING, Expr, Program, Span, Statement};
use crate::error::{Fault, Result};
use crate::limits::Limit;

pub const KEYWORDS: [&str; 22] = [
    "title", "param", "let", "state", "turns", "end", "step", "show", "when", "if", "then", "else", "for", "in", "and",
    "or", "not", "rest", "stay", "turn", "P", "E",
];

#[derive(Clone, Copy)]
pub enum Meaning {
    Constant(usize),
    /// Its slot, and its place in the state.
    Variable(usize, usize),
    Local(usize),
    Ending(usize),
    /// With its expression's depth, which counts towards that of any result that uses it.
    Result(usize, u32),
}

/// Where an expression stands, which settles the names that it may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Constant,
    Ending,
    Step,
    Result,
    /// Inside `P(…)` or `E(…)`.
    Measure,
}

pub struct Parser<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    at: usize,
    pub names: Vec<(&'a str, Meaning)>,
    pub setting: Setting,
    /// The first use of `turn`.
    pub turn_used: Option<Span>,
    nesting: u64,
    program: Program,
}

pub fn parse(source: &str) -> Result<Program> {
    let mut parser = Parser::new(source, false)?;
    while parser.peek().class != Class::End {
        parser.declaration()?;
    }
    let (end, program) = (parser.peek().span, parser.program);
    let parts = [
        ("state", program.variables.is_empty()),
        ("step", program.step.is_empty()),
        ("show", program.results.is_empty()),
        ("turns … / end …", program.turns.is_none() && program.endings.is_empty()),
    ];
    if let Some((part, _)) = parts.into_iter().find(|(_, missing)| *missing) {
        return Err(end.fault(Fault::Lacks(part)));
    }
    parser
        .turn_used
        .filter(|_| program.turns.is_none())
        .map_or(Ok(program), |span| Err(span.fault(Fault::TurnWithoutTurns)))
}

/// Applies `n=10 p=[1/2, 1/3]` to a program's parameters, and returns each value as it was written.
pub fn set_parameters(program: &mut Program, text: &str) -> Result<Vec<(String, String)>> {
    let mut parser = Parser::new(text, true)?;
    let mut given = Vec::new();
    while parser.peek().class != Class::End {
        let name = parser.word()?;
        let mut parameters = program.constants.iter().filter(|it| it.default.is_some());
        let unknown = name.span.fault(Fault::UnknownName(
            name.text.into(),
            nearest(name.text, parameters.by_ref().map(|it| it.name.as_str())),
        ));
        let parameter =
            program.constants.iter_mut().find(|it| it.default.is_some() && it.name == name.text).ok_or(unknown)?;
        parser.expect("=")?;
        let (value, written) = parser.written_expression()?;
        parameter.value = value;
        given.push((name.text.into(), written));
        parser.take(",");
        if parser.peek().class == Class::LineEnd {
            parser.next();
        }
    }
    Ok(given)
}

/// The candidate that a slip of one or two letters would explain best.
pub fn nearest<'c>(word: &str, candidates: impl Iterator<Item = &'c str>) -> Option<String> {
    let distance = |other: &str| {
        let mut row: Vec<usize> = (0..=other.chars().take(40).count()).collect();
        for (i, a) in word.chars().take(40).enumerate() {
            let mut corner = std::mem::replace(&mut row[0], i + 1);
            for (j, b) in other.chars().take(40).enumerate() {
                let best = (corner + usize::from(!a.eq_ignore_ascii_case(&b))).min(row[j] + 1).min(row[j + 1] + 1);
                corner = std::mem::replace(&mut row[j + 1], best);
            }
        }
        row[row.len() - 1]
    };
    let (slips, best) =
        candidates.map(|it| (distance(it), it)).min_by_key(|(slips, it)| (*slips, it.len().abs_diff(word.len())))?;
    (slips <= 2 && slips < word.chars().count()).then(|| best.into())
}

impl<'a> Parser<'a> {
    fn new(source: &'a str, outside: bool) -> Result<Self> {
        let program = Program { slots: ENDING + 1, ..Program::default() };
        Ok(Self {
            source,
            tokens: tokens(source, outside)?,
            at: 0,
            names: Vec::new(),
            setting: Setting::Constant,
            turn_used: None,
            nesting: 0,
            program,
        })
    }

    pub fn peek(&self) -> Token<'a> {
        self.tokens[self.at]
    }

    pub fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at += usize::from(token.class != Class::End);
        token
    }

    pub fn take(&mut self, text: &str) -> bool {
        self.peek().text == text && self.next().class != Class::End
    }

    pub fn expect(&mut self, text: &'static str) -> Result<Span> {
        let token = self.next();
        if token.text == text { Ok(token.span) } else { Err(Self::surprise(token, Fault::Expected(text))) }
    }

    /// A lone `=` where an expression could go on is nearly always meant as a comparison.
    fn surprise(token: Token, otherwise: Fault) -> crate::Error {
        token.span.fault(if token.text == "=" { Fault::WriteInstead("==") } else { otherwise })
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nesting += 1;
        Limit::Nesting.check(self.nesting).map_err(|error| self.peek().span.blame(error))?;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    pub fn meaning(&self, name: Token) -> Result<Meaning> {
        let known = self.names.iter().rev().find(|(known, _)| *known == name.text).map(|(_, meaning)| *meaning);
        let all = self
            .names
            .iter()
            .map(|(known, _)| *known)
            .chain(["turn", "rest", "stay"])
            .chain(super::expressions::FUNCTIONS.map(|it| it.0));
        known.ok_or_else(|| name.span.fault(Fault::UnknownName(name.text.into(), nearest(name.text, all))))
    }

    fn word(&mut self) -> Result<Token<'a>> {
        let token = self.next();
        if token.class == Class::Word { Ok(token) } else { Err(token.span.fault(Fault::ExpectedName)) }
    }

    fn new_name(&mut self) -> Result<Token<'a>> {
        let name = self.word()?;
        Limit::Names.check(self.names.len() as u64 + 1).map_err(|error| name.span.blame(error))?;
        if KEYWORDS.contains(&name.text) || self.names.iter().any(|(known, _)| *known == name.text) {
            return Err(name.span.fault(Fault::NameTaken(name.text.into())));
        }
        Ok(name)
    }

    fn new_slot(&mut self) -> usize {
        self.program.slots += 1;
        self.program.slots - 1
    }

    fn end_line(&mut self) -> Result<()> {
        let token = self.next();
        if token.class == Class::LineEnd {
            Ok(())
        } else {
            Err(Self::surprise(token, Fault::Unexpected(token.text.into())))
        }
    }

    fn written_expression(&mut self) -> Result<(Expr, String)> {
        let start = self.peek().bytes[0];
        let value = self.expression()?;
        Ok((value, self.source[start..self.tokens[self.at - 1].bytes[1]].into()))
    }

    /// A line of `name = value` pairs. `define` keeps each, and says what its name means from then on.
    fn bindings(&mut self, define: &mut dyn FnMut(&mut Program, Binding) -> Meaning) -> Result<()> {
        loop {
            let name = self.new_name()?;
            self.expect("=")?;
            let (value, written) = self.written_expression()?;
            let binding = Binding { name: name.text.into(), slot: self.new_slot(), value, default: Some(written) };
            self.names.push((name.text, define(&mut self.program, binding)));
            Limit::Variables.check(self.program.variables.len() as u64).map_err(|error| name.span.blame(error))?;
            if !self.take(",") {
                return self.end_line();
            }
        }
    }

    fn declaration(&mut self) -> Result<()> {
        let keyword = self.next();
        self.setting = match keyword.text {
            "end" => Setting::Ending,
            "step" => Setting::Step,
            "show" => Setting::Result,
            _ => Setting::Constant,
        };
        match keyword.text {
            "step" if !self.program.step.is_empty() => return Err(keyword.span.fault(Fault::Repeated("step"))),
            "turns" if self.program.turns.is_some() => return Err(keyword.span.fault(Fault::Repeated("turns"))),
            "title" if self.peek().class == Class::Text => {
                self.program.title = self.next().text.trim_matches(['"', '“', '”']).into();
            }
            "title" => return Err(self.peek().span.fault(Fault::Expected("\""))),
            "turns" => self.program.turns = Some(self.expression()?),
            "end" => {
                let name = self.new_name()?;
                let condition = if self.take("when") { Some(self.expression()?) } else { None };
                self.names.push((name.text, Meaning::Ending(self.program.endings.len())));
                self.program.endings.push((name.text.into(), condition));
            }
            "step" => {
                self.program.step_span = keyword.span;
                self.program.step = self.block(keyword.span.column)?;
                return Ok(());
            }
            "param" | "let" | "state" | "show" => {
                return self.bindings(&mut |program, binding| {
                    let slot = binding.slot;
                    if keyword.text == "show" {
                        let meaning = Meaning::Result(program.results.len(), binding.value.depth);
                        program.results.push((binding.name, binding.value));
                        meaning
                    } else if keyword.text == "state" {
                        program.variables.push(binding);
                        Meaning::Variable(slot, program.variables.len() - 1)
                    } else {
                        program
                            .constants
                            .push(Binding { default: binding.default.filter(|_| keyword.text == "param"), ..binding });
                        Meaning::Constant(slot)
                    }
                });
            }
            other => return Err(keyword.span.fault(Fault::UnknownLine(nearest(other, KEYWORDS[..8].iter().copied())))),
        }
        self.end_line()
    }

    /// The statements under a header that starts in `column`.
    fn block(&mut self, column: u32) -> Result<Vec<Statement>> {
        let (outer, mut statements) = (self.names.len(), Vec::new());
        if self.take(":") && self.peek().class != Class::LineEnd {
            self.nested(|parser| parser.statement(&mut statements))?;
        } else {
            self.end_line()?;
            let first = self.peek();
            while self.peek().class != Class::End && self.peek().span.column > column {
                if self.peek().span.column != first.span.column {
                    return Err(self.peek().span.fault(Fault::Indentation));
                }
                self.nested(|parser| parser.statement(&mut statements))?;
            }
            if statements.is_empty() {
                return Err(first.span.fault(Fault::Indentation));
            }
        }
        self.names.truncate(outer);
        Ok(statements)
    }

    fn statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let column = self.peek().span.column;
        if self.take("let") {
            return self.bindings(&mut |_, Binding { slot, value, .. }| {
                statements.push(Statement::Let(slot, value));
                Meaning::Local(slot)
            });
        }
        let statement = if self.take("for") {
            let (name, slot) = (self.new_name()?, self.new_slot());
            self.expect("in")?;
            let over = self.expression()?;
            let last = if self.take("..") { Some(self.expression()?) } else { None };
            self.names.push((name.text, Meaning::Local(slot)));
            let body = self.block(column)?;
            self.names.pop();
            Statement::For { slot, over, last, body }
        } else if self.take("if") {
            let mut arms = vec![(Some(self.expression()?), self.block(column)?)];
            while arms[arms.len() - 1].0.is_some() && self.peek().span.column == column && self.take("else") {
                let condition = if self.take("if") { Some(self.expression()?) } else { None };
                arms.push((condition, self.block(column)?));
            }
            Statement::If(arms)
        } else if self.peek().text == "elif" {
            return Err(self.peek().span.fault(Fault::WriteInstead("else if")));
        } else {
            self.transition()?
        };
        statements.push(statement);
        Ok(())
    }

    fn transition(&mut self) -> Result<Statement> {
        let first = self.peek().span;
        let chance = if self.take("rest") { None } else { Some(self.expression()?) };
        let span = chance.as_ref().map_or(first, |chance| chance.span);
        if !self.take("->") {
            return Err(self.peek().span.fault(Fault::ExpectedMove));
        }
        let (mut changes, mut ending) = (Vec::new(), None);
        loop {
            let name = self.word()?;
            match (name.text != "stay").then(|| self.meaning(name)).transpose()? {
                None => {}
                Some(Meaning::Ending(index)) if ending.is_none() => ending = Some(index),
                Some(Meaning::Variable(_, place)) if changes.iter().all(|(earlier, _)| *earlier != place) => {
                    self.expect("=")?;
                    changes.push((place, self.expression()?));
                }
                Some(_) => return Err(name.span.fault(Fault::NotChangeable(name.text.into()))),
            }
            if !self.take(",") {
                return self.end_line().map(|()| Statement::Move { chance, changes, ending, span });
            }
        }
    }
}
