//! Parses the step's blocks and statements.

use super::lexer::{Class, Token};
use super::literals::check_no_comma_within;
use super::names::{Meaning, declaring_keywords};
use super::parser::Parser;
use super::syntax::{Binding, Statement};
use crate::error::{Fault, Result};

impl Parser<'_> {
    /// The statements under a line that starts with `header`.
    pub fn block(&mut self, header: Token) -> Result<Vec<Statement>> {
        let (outer, mut statements) = (self.names.len(), Vec::new());
        if self.take(":") && self.peek().class != Class::LineEnd {
            self.nested(|parser| parser.statement(&mut statements))?;
        } else {
            self.end_line()?;
            let first = self.peek();
            while self.peek().class != Class::End && self.peek().depth_against(header)?.is_gt() {
                let next = self.peek();
                if next.text != "let" && declaring_keywords().contains(&next.text) {
                    return Err(next.span.fault(Fault::Indented(next.text.into())));
                }
                if next.depth_against(first)?.is_ne() {
                    return Err(next.span.fault(Fault::Indentation));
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
        let header = self.peek();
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
            let body = self.block(header)?;
            self.names.pop();
            Statement::For { slot, over, last, body }
        } else if self.take("if") {
            let mut arms = vec![(Some(self.expression()?), self.block(header)?)];
            while arms[arms.len() - 1].0.is_some()
                && self.peek().text == "else"
                && self.peek().depth_against(header)?.is_eq()
                && self.take("else")
            {
                let condition = if self.take("if") { Some(self.expression()?) } else { None };
                arms.push((condition, self.block(header)?));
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
        check_no_comma_within(self.around())?;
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
            check_no_comma_within(self.around())?;
            if !self.take(",") {
                return self.end_line().map(|()| Statement::Move { chance, changes, ending, span });
            }
        }
    }
}
