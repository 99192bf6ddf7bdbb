//! Tokens to a [`Program`]. Statements and expressions have files of their own.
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
use super::literals::check_no_comma_within;
use super::names::{Meaning, Setting, declaring_keywords, nearest};
use super::source::Source;
use super::syntax::{Binding, ENDING, Expr, Program, Show, Span};
use crate::error::{Fault, Result};
use crate::limits::Limit;

pub struct Parser<'a> {
    source: &'a Source<'a>,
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
    let source = Source::new(source)?;
    let mut parser = Parser::new(&source, false)?;
    while parser.peek().class != Class::End {
        parser.declaration()?;
    }
    let (end, mut program) = (parser.peek().span, parser.program);
    let parts = [
        ("state x = 0", program.variables.is_empty()),
        ("step", program.step.is_empty()),
        ("show answer = P(…)", program.results.is_empty()),
    ];
    if let Some((part, _)) = parts.into_iter().find(|(_, missing)| *missing) {
        return Err(end.fault(Fault::Lacks(part)));
    }
    if program.turns.is_none() && program.endings.is_empty() {
        return Err(program.step_span.fault(Fault::Endless));
    }
    program.reads_turn = parser.turn_used.is_some();
    parser
        .turn_used
        .filter(|_| program.turns.is_none())
        .map_or(Ok(program), |span| Err(span.fault(Fault::TurnWithoutTurns)))
}

/// Applies `n=10 p=[1/2, 1/3]` to a program's parameters.
pub fn set_parameters(program: &mut Program, text: &str) -> Result<()> {
    let source = Source::new(text)?;
    let mut parser = Parser::new(&source, true)?;
    while parser.peek().class != Class::End {
        let name = parser.word()?;
        let mut parameters = program.constants.iter().filter(|it| it.written.is_some());
        let unknown = name.span.fault(Fault::UnknownName(
            name.text.into(),
            nearest(name.text, parameters.by_ref().map(|it| it.name.as_str())),
        ));
        let parameter =
            program.constants.iter_mut().find(|it| it.written.is_some() && it.name == name.text).ok_or(unknown)?;
        parser.expect("=")?;
        let (value, written) = parser.written_expression()?;
        parameter.value = value;
        parameter.written = Some(written);
        parser.take(",");
        if parser.peek().class == Class::LineEnd {
            parser.next();
        }
    }
    Ok(())
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source<'a>, outside: bool) -> Result<Self> {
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

    /// The last token, the next, and the one after that.
    pub fn around(&self) -> [Token<'a>; 3] {
        [self.at.saturating_sub(1), self.at, self.at + 1].map(|at| self.tokens[at.min(self.tokens.len() - 1)])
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

    pub fn word(&mut self) -> Result<Token<'a>> {
        let token = self.next();
        if token.class == Class::Word { Ok(token) } else { Err(token.span.fault(Fault::ExpectedName)) }
    }

    pub fn new_slot(&mut self) -> usize {
        self.program.slots += 1;
        self.program.slots - 1
    }

    pub fn end_line(&mut self) -> Result<()> {
        check_no_comma_within(self.around())?;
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
        let [last, next, _] = self.around();
        check_no_comma_within(self.around())?;
        let several = next.class == Class::Number || next.text == "," && self.around()[2].class == Class::Number;
        if several && last.class == Class::Number {
            return Err(value.span.to(next.span).fault(Fault::WriteInstead("[1, 2, 3]")));
        }
        Ok((value, self.source.typed[start..last.bytes[1]].into()))
    }

    /// A line of `name = value` pairs. `define` keeps each, and says what its name means from then on.
    pub fn bindings(&mut self, define: &mut dyn FnMut(&mut Program, Binding) -> Meaning) -> Result<()> {
        loop {
            let name = self.new_name()?;
            self.expect("=")?;
            let (value, written) = self.written_expression()?;
            let binding = Binding { name: name.text.into(), slot: self.new_slot(), value, written: Some(written) };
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
                let [start, end] = self.next().bytes;
                self.program.title = self.source.typed[start..end].trim_matches(['"', '“', '”']).into();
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
                self.program.step = self.block(keyword)?;
                return Ok(());
            }
            "param" | "let" | "state" | "show" => {
                return self.bindings(&mut |program, binding| {
                    let slot = binding.slot;
                    if keyword.text == "show" {
                        let meaning = Meaning::Result(program.results.len(), binding.value.depth);
                        let written = binding.written.unwrap_or_default();
                        program.results.push(Show { name: binding.name, value: binding.value, written });
                        meaning
                    } else if keyword.text == "state" {
                        program.variables.push(binding);
                        Meaning::Variable(slot, program.variables.len() - 1)
                    } else {
                        program
                            .constants
                            .push(Binding { written: binding.written.filter(|_| keyword.text == "param"), ..binding });
                        Meaning::Constant(slot)
                    }
                });
            }
            other => {
                return Err(keyword
                    .span
                    .fault(Fault::UnknownLine(nearest(other, declaring_keywords().iter().copied()))));
            }
        }
        self.end_line()
    }
}
