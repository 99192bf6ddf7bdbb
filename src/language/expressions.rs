//! Parses expressions, from the loosest binding to the tightest:
//!
//! ```text
//! if … then … else …;  or;  and;  not;  == != < <= > >= in;  + -;  * / // %;  unary -;  ^;  […]
//! ```
//!
//! Comparisons don't chain, and `^` groups to the right.

use super::datum::Datum;
use super::lexer::{Class, Token};
use super::literals::{check_commas, number};
use super::names::{KEYWORDS, Meaning, Setting};
use super::parser::Parser;
use super::syntax::{Expr, Function, Kind, Operator, Span, TURN};
use crate::error::{Fault, Result};
use crate::limits::Limit;

/// Each with the least and the most arguments that it takes.
pub const FUNCTIONS: [(&str, Function, usize, usize); 9] = [
    ("min", Function::Min, 1, usize::MAX),
    ("max", Function::Max, 1, usize::MAX),
    ("abs", Function::Abs, 1, 1),
    ("floor", Function::Floor, 1, 1),
    ("ceil", Function::Ceil, 1, 1),
    ("gcd", Function::Gcd, 2, 2),
    ("len", Function::Len, 1, 1),
    ("sum", Function::Sum, 1, 1),
    ("count", Function::Count, 2, 2),
];

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const NEGATION: u8 = 7;

fn operator(text: &str) -> Option<(Operator, u8)> {
    Some(match text {
        "or" => (Operator::Or, 1),
        "and" => (Operator::And, 2),
        "==" => (Operator::Equal, COMPARISON),
        "!=" => (Operator::Unequal, COMPARISON),
        "<" => (Operator::Less, COMPARISON),
        "<=" => (Operator::AtMost, COMPARISON),
        ">" => (Operator::Greater, COMPARISON),
        ">=" => (Operator::AtLeast, COMPARISON),
        "in" => (Operator::In, COMPARISON),
        "+" => (Operator::Add, 5),
        "-" => (Operator::Subtract, 5),
        "*" => (Operator::Multiply, 6),
        "/" => (Operator::Divide, 6),
        "//" => (Operator::Quotient, 6),
        "%" => (Operator::Remainder, 6),
        "^" => (Operator::Power, 8),
        "[" => (Operator::Index, 9),
        _ => return None,
    })
}

fn node(kind: Kind, span: Span) -> Result<Expr> {
    let children = kind.parts();
    let depth = 1 + children.iter().map(|child| child.depth).max().unwrap_or(0);
    Limit::Nesting.check(depth.into()).map_err(|error| span.blame(error))?;
    let inherits = children.iter().any(|child| child.measured);
    // A residue has no order and no integer part, so a result takes field arithmetic alone.
    let is_arithmetic = match &kind {
        Kind::Binary(Operator::Power, pair) => !pair[1].measured,
        Kind::Binary(operator, _) => {
            matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide)
        }
        _ => false,
    };
    if inherits && !is_arithmetic {
        return Err(span.fault(Fault::ResultArithmetic));
    }
    let measured = inherits || matches!(kind, Kind::Chance(_) | Kind::Mean(_) | Kind::MeanTurns | Kind::Result(_));
    Ok(Expr { kind, span, depth, measured })
}

fn binary(operator: Operator, left: Expr, right: Expr, end: Span) -> Result<Expr> {
    let span = left.span.to(end);
    node(Kind::Binary(operator, Box::new([left, right])), span)
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<Expr> {
        self.tighter_than(0)
    }

    fn tighter_than(&mut self, floor: u8) -> Result<Expr> {
        self.nested(|parser| {
            let (mut left, mut compared) = (parser.operand()?, false);
            while let Some((operator, level)) = operator(parser.peek().text).filter(|(_, level)| *level > floor) {
                let sign = parser.next();
                if level == COMPARISON && std::mem::replace(&mut compared, true) {
                    return Err(sign.span.fault(Fault::WriteInstead("a < b and b < c")));
                }
                let after = parser.peek();
                if sign.text == "%"
                    && (after.class == Class::LineEnd || ["->", ",", ")", "]", "*", "/", "+"].contains(&after.text))
                {
                    return Err(sign.span.fault(Fault::WriteInstead("/ 100")));
                }
                let right = parser.tighter_than(match operator {
                    Operator::Index => 0,
                    Operator::Power => NEGATION,
                    _ => level,
                })?;
                let end = if operator == Operator::Index { parser.expect("]")? } else { right.span };
                left = binary(operator, left, right, end)?;
            }
            Ok(left)
        })
    }

    fn operand(&mut self) -> Result<Expr> {
        let token = self.next();
        let span = token.span;
        match token.text {
            "-" | "not" => {
                let (operator, level) =
                    if token.text == "-" { (Operator::Subtract, NEGATION) } else { (Operator::Equal, NOT) };
                let inner = self.tighter_than(level)?;
                let end = inner.span;
                binary(operator, node(Kind::Constant(Datum::integer(0)), span)?, inner, end)
            }
            "(" => {
                let inner = self.expression()?;
                Ok(Expr { span: span.to(self.expect(")")?), ..inner })
            }
            "[" => self.items("]").and_then(|(items, end)| node(Kind::List(items), span.to(end))),
            "if" => {
                let condition = self.expression()?;
                let yes = self.expect("then").and_then(|_| self.expression())?;
                let no = self.expect("else").and_then(|_| self.expression())?;
                let span = span.to(no.span);
                node(Kind::Choice(Box::new([condition, yes, no])), span)
            }
            "turn" if self.setting == Setting::Step => {
                self.turn_used = self.turn_used.or(Some(span));
                node(Kind::Slot(TURN), span)
            }
            "P" | "E" if self.setting == Setting::Result => self.measure(token),
            "turn" | "P" | "E" => Err(span.fault(Fault::OutOfPlace(token.text.into()))),
            text if token.class == Class::Number => {
                node(Kind::Constant(number(text).map_err(|error| span.blame(error))?), span)
            }
            text if token.class == Class::Word && !KEYWORDS.contains(&text) => self.named(token),
            _ => Err(span.fault(Fault::ExpectedValue)),
        }
    }

    fn items(&mut self, close: &'static str) -> Result<(Vec<Expr>, Span)> {
        let mut items = Vec::new();
        let mut commas = Vec::new();
        while self.peek().text != close {
            items.push(self.expression()?);
            let around = self.around();
            if !self.take(",") {
                break;
            }
            commas.push(around);
        }
        check_commas(&commas)?;
        Ok((items, self.expect(close)?))
    }

    fn measure(&mut self, letter: Token) -> Result<Expr> {
        self.expect("(")?;
        self.setting = Setting::Measure;
        let kind = match letter.text {
            "E" if self.take("turns") => Kind::MeanTurns,
            "E" => Kind::Mean(Box::new(self.expression()?)),
            _ => Kind::Chance(Box::new(self.expression()?)),
        };
        self.setting = Setting::Result;
        node(kind, letter.span.to(self.expect(")")?))
    }

    fn named(&mut self, name: Token) -> Result<Expr> {
        if let Some(&(text, function, least, most)) =
            FUNCTIONS.iter().find(|it| it.0 == name.text && self.peek().text == "(")
        {
            self.next();
            let (arguments, end) = self.items(")")?;
            if !(least..=most).contains(&arguments.len()) {
                return Err(name.span.to(end).fault(Fault::Arguments(text, least)));
            }
            return node(Kind::Call(function, arguments), name.span.to(end));
        }
        let kind = match (self.meaning(name)?, self.setting) {
            (Meaning::Constant(slot) | Meaning::Local(slot), _)
            | (Meaning::Variable(slot, _), Setting::Ending | Setting::Step | Setting::Measure) => Kind::Slot(slot),
            (Meaning::Ending(index), Setting::Measure) => Kind::Ended(index),
            (Meaning::Result(index, depth), Setting::Result) => {
                return Ok(Expr { depth: depth + 1, ..node(Kind::Result(index), name.span)? });
            }
            _ => return Err(name.span.fault(Fault::OutOfPlace(name.text.into()))),
        };
        node(kind, name.span)
    }
}
