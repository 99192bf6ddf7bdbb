//! Parses `input` and `output`, which say how a judge talks to a solution.

use super::Parser;
use super::literals::number;
use super::names::Meaning;
use crate::error::{Cause, Fault, Result};
use crate::language::datum::Datum;
use crate::language::lexer::{Class, Token};
use crate::language::syntax::{Expr, Form, Item, Kind, Operator, Symbol};
use crate::numbers::Modulus;

const MOST_DECIMALS: u64 = 100;

/// How many digits a number has after its point.
fn decimals_of(token: &Token) -> u32 {
    let after_point = token.text.bytes().skip_while(|&c| c != b'.').skip(1);
    after_point.take_while(u8::is_ascii_digit).count() as u32
}

impl Parser<'_> {
    pub fn input(&mut self) -> Result<()> {
        let mut read: Vec<usize> = self.program.input.iter().flat_map(|line| Item::parameters(line)).collect();
        let items = self.input_items(&mut read)?;
        self.check_order(&items, &mut Item::parameters(&items))?;
        self.program.input.push(items);
        Ok(())
    }

    fn input_items(&mut self, read: &mut Vec<usize>) -> Result<Vec<Item>> {
        let mut items = vec![self.nested(|parser| parser.input_item(read))?];
        while self.take(",") {
            items.push(self.nested(|parser| parser.input_item(read))?);
        }
        Ok(items)
    }

    fn input_item(&mut self, read: &mut Vec<usize>) -> Result<Item> {
        let start = self.at;
        let repeats = self.find_in_item("times").is_some_and(|at| {
            self.at = at;
            self.around()[2].text == "("
        });
        self.at = start;
        if repeats {
            let count = self.expression()?;
            self.expect("times").and_then(|_| self.expect("("))?;
            let items = self.input_items(read)?;
            return self.expect(")").map(|_| Item::Repeat(count, items));
        }
        let (name, outer) = (self.word()?, self.names.len());
        let parameter = self.program.parameter(name.text).filter(|it| !read.contains(it));
        let parameter = parameter.ok_or_else(|| name.span.fault(Fault::NotAParameter(name.text.into())))?;
        read.push(parameter);
        let mut sizes = Vec::new();
        while self.take("[") {
            sizes.push(self.size()?);
            self.expect("]")?;
        }
        let start = self.at;
        let bounds = self.take("in").then(|| self.range()).transpose()?;
        self.names.truncate(outer);
        let decimals = self.tokens[start..self.at].iter().map(decimals_of).max().unwrap_or(0);
        Ok(Item::Field { parameter, sizes, bounds, decimals })
    }

    fn size(&mut self) -> Result<(Symbol, [Expr; 2])> {
        if self.around()[2].text != "in" {
            let last = self.expression()?;
            return Ok((self.new_symbol(""), [self.node(Kind::Number(Datum::integer(1)), last.span)?, last]));
        }
        let name = self.new_name()?;
        let ends = self.expect("in").and_then(|_| self.range())?;
        let symbol = self.new_symbol(name.text);
        self.names.push((name.text, Meaning::Local(symbol)));
        Ok((symbol, ends))
    }

    fn range(&mut self) -> Result<[Expr; 2]> {
        Ok([self.expression()?, self.expect("..").and_then(|_| self.expression())?])
    }

    /// A size or a bound that used a parameter before it is read would silently take the default.
    fn check_order(&self, items: &[Item], unread: &mut Vec<usize>) -> Result<()> {
        for item in items {
            let exprs: Vec<&Expr> = match item {
                Item::Field { sizes, bounds, .. } => sizes.iter().map(|it| &it.1).chain(bounds).flatten().collect(),
                Item::Repeat(count, _) => vec![count],
            };
            for constant in unread.iter().map(|&it| &self.program.constants[it]) {
                if let Some(expr) = exprs.iter().find(|expr| expr.reads(constant.symbol)) {
                    return Err(expr
                        .span
                        .fault(Fault::NotReadYet(self.program.names[constant.symbol].as_str().into())));
                }
            }
            match item {
                Item::Field { parameter, .. } => unread.retain(|it| it != parameter),
                Item::Repeat(_, items) => self.check_order(items, unread)?,
            }
        }
        Ok(())
    }

    pub fn output(&mut self) -> Result<()> {
        let name = self.word()?;
        let Meaning::Result(result, _) = self.meaning(name)? else {
            return Err(name.span.fault(Fault::WriteInstead("show answer = …")));
        };
        let word = self.next();
        let form = match word.text {
            "mod" if self.peek().class == Class::LineEnd => Form::Residue(None),
            "mod" => {
                let span = self.peek().span;
                let prime = self.whole_literal(2, u32::MAX.into())?;
                Form::Residue(Some(Modulus::new(prime as u32).map_err(|error| span.blame(error))?))
            }
            "with" => {
                let decimals = self.whole_literal(0, MOST_DECIMALS)?;
                self.expect(if self.peek().text == "decimal" { "decimal" } else { "decimals" })?;
                Form::Decimals(decimals as usize)
            }
            "within" => self.tolerance()?,
            _ => return Err(word.span.fault(Fault::Expected("mod / with 6 decimals / within 1e-6"))),
        };
        self.program.outputs.push((result, form));
        Ok(())
    }

    fn literal(&mut self) -> Result<Datum> {
        let token = self.next();
        if token.class != Class::Number {
            return Err(token.span.fault(Fault::ExpectedValue));
        }
        number(token.text).map_err(|error| token.span.blame(error))
    }

    /// It may be a sum, as in `1e9+7`.
    fn whole_literal(&mut self, least: u64, most: u64) -> Result<u64> {
        let (span, mut value) = (self.peek().span, self.literal()?);
        if self.take("+") {
            value = value.apply(Operator::Add, &self.literal()?)?;
        }
        let whole = value.whole().ok().map(i64::unsigned_abs).filter(|it| (least..=most).contains(it));
        whole.ok_or_else(|| span.blame(Cause::out_of_range(&value, least, most)))
    }

    fn tolerance(&mut self) -> Result<Form> {
        let (span, mut tolerance) = (self.peek().span, self.literal()?);
        let error = tolerance.fraction()?.to_f64().value();
        for decimals in 0..MOST_DECIMALS as usize {
            if tolerance.compare(&Datum::integer(1))?.is_ge() {
                return Ok(Form::Within(error, decimals));
            }
            tolerance = tolerance.apply(Operator::Multiply, &Datum::integer(10))?;
        }
        Err(span.fault(Fault::WriteInstead("within 1e-9")))
    }
}
