//! The plain evaluator: it walks the syntax tree for one state, in numbers of any size.
//!
//! It defines what a model means. The machine hands it whatever it can't do, errors included, and is tested against it.

use super::datum::Datum;
use super::step::Moves;
use super::syntax::{Binding, ENDING, Expr, Function, Kind, Operator, Program, Template};
use crate::error::{Cause, Error, Fault, Result};
use crate::limits::Limit;
use crate::numbers::word_gcd;
use dashu_ratio::RBig;

/// A state is its variables, a list item by item, and then the ending that a move named: its index plus 1, or 0.
pub type State = [i64];

/// Estimated nanoseconds for one operation.
const OPERATION: u64 = 18;

#[derive(Clone)]
pub struct Evaluator {
    pub(super) slots: Vec<Datum>,
    /// Operations since the last state was loaded.
    pub(super) work: u64,
    /// What the last step stated.
    pub moves: Moves,
}

impl Evaluator {
    /// It has no constants yet.
    pub fn blank(program: &Program) -> Self {
        Self { slots: vec![Datum::integer(0); program.slots], work: 0, moves: Moves::default() }
    }

    pub fn new(program: &Program) -> Result<Self> {
        let mut this = Self::blank(program);
        program.constants.iter().try_for_each(|constant| this.define(constant)).map(|()| this)
    }

    fn define(&mut self, constant: &Binding) -> Result<()> {
        self.work = 0;
        self.slots[constant.slot] = self.value(&constant.value)?;
        Ok(())
    }

    /// Defines each constant but the parameters at these places among them. One that fails stays as it was.
    pub(super) fn define_all_but(&mut self, program: &Program, read: &[usize]) {
        for (_, constant) in program.constants.iter().enumerate().filter(|(at, _)| !read.contains(at)) {
            let _ = self.define(constant);
        }
    }

    pub fn slot(&self, slot: usize) -> &Datum {
        &self.slots[slot]
    }

    /// Estimated nanoseconds since the last state was loaded.
    pub fn cost(&self) -> u64 {
        (4 + self.work) * OPERATION
    }

    /// `ending` is the one that the state has reached: its index plus 1, or 0.
    pub fn load(&mut self, program: &Program, state: &State, ending: u8) {
        for variable in &program.variables {
            self.slots[variable.slot] = variable.value(state);
        }
        self.slots[ENDING] = Datum::integer(ending.into());
        self.work = state.len() as u64 / 4;
    }

    /// The first ending whose condition holds, as a state writes it.
    pub fn ending_of(&mut self, program: &Program, state: &State) -> Result<u8> {
        self.load(program, state, 0);
        for (index, (_, condition)) in (1..=u8::MAX).zip(&program.endings) {
            if condition.as_ref().map_or(Ok(false), |condition| self.holds(condition))? {
                return Ok(index);
            }
        }
        Ok(0)
    }

    /// The name that the first label which holds gives the loaded state.
    pub fn label(&mut self, program: &Program) -> Result<Option<String>> {
        for (template, condition) in &program.labels {
            if condition.as_ref().map_or(Ok(true), |condition| self.holds(condition))? {
                return self.fill(template).map(Some);
            }
        }
        Ok(None)
    }

    pub(super) fn fill(&mut self, template: &Template) -> Result<String> {
        let mut filled = String::new();
        for (text, value) in template {
            filled += text;
            filled.extend(value.as_ref().map(|it| self.value(it)).transpose()?.map(|it| it.to_string()));
        }
        Ok(filled)
    }

    /// Calls `body` with each item of a list in a slot, or with each integer between two ends.
    pub(super) fn each(
        &mut self,
        slot: usize,
        over: &[Expr],
        body: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut round = |this: &mut Self, item: Datum| {
            this.spend(1).map_err(|error| over[over.len() - 1].span.blame(error))?;
            this.slots[slot] = item;
            body(this)
        };
        if let [first, last] = over {
            return (self.whole(first)?..=self.whole(last)?).try_for_each(|n| round(self, Datum::integer(n)));
        }
        let list = self.value(&over[0])?;
        list.items().map_err(|error| over[0].span.blame(error))?.iter().try_for_each(|item| round(self, item.clone()))
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<()> {
        self.work += work;
        Limit::StepWork.check(self.work)
    }

    pub fn holds(&mut self, condition: &Expr) -> Result<bool> {
        self.value(condition)?.is_true().map_err(|error| condition.span.blame(error))
    }

    /// The side of an `if … then … else` that its condition picks.
    #[inline]
    pub(super) fn branch<'e>(&mut self, [condition, yes, no]: &'e [Expr; 3]) -> Result<&'e Expr> {
        Ok(if self.holds(condition)? { yes } else { no })
    }

    pub fn whole(&mut self, expr: &Expr) -> Result<i64> {
        self.value(expr)?.whole().map_err(|error| expr.span.blame(error))
    }

    pub fn value(&mut self, expr: &Expr) -> Result<Datum> {
        self.work += 1;
        match &expr.kind {
            Kind::Constant(datum) => Ok(datum.clone()),
            Kind::Slot(slot) => Ok(self.slots[*slot].clone()),
            _ => self.spend(0).and_then(|()| self.compound(expr)).map_err(|error| expr.span.blame(error)),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Result<Datum> {
        let truth = |holds: bool| Ok(Datum::integer(holds.into()));
        match &expr.kind {
            Kind::Binary(Operator::And, pair) => truth(self.holds(&pair[0])? && self.holds(&pair[1])?),
            Kind::Binary(Operator::Or, pair) => truth(self.holds(&pair[0])? || self.holds(&pair[1])?),
            Kind::Binary(operator, pair) => {
                let (left, right) = (self.value(&pair[0])?, self.value(&pair[1])?);
                self.work += left.effort() + right.effort();
                match operator {
                    Operator::Equal => truth(left.compare(&right)?.is_eq()),
                    Operator::Unequal => truth(left.compare(&right)?.is_ne()),
                    Operator::Less => truth(left.compare(&right)?.is_lt()),
                    Operator::AtMost => truth(left.compare(&right)?.is_le()),
                    Operator::Greater => truth(left.compare(&right)?.is_gt()),
                    Operator::AtLeast => truth(left.compare(&right)?.is_ge()),
                    Operator::In => truth(self.count(right.items()?, &left)? > 0),
                    Operator::Index => {
                        let items = left.items()?;
                        Ok(items[offset(right.whole()?, items.len())?].clone())
                    }
                    _ => left.apply(*operator, &right).inspect(|result| self.work += result.effort()),
                }
            }
            Kind::Choice(three) => {
                let chosen = self.branch(three)?;
                self.value(chosen)
            }
            Kind::Ended(index) => truth(self.slots[ENDING].whole()? == *index as i64 + 1),
            Kind::List(items) => Datum::list(self.values(items)?),
            Kind::Each(..) => {
                let mut items = Vec::new();
                self.collect(expr, &mut items).and_then(|()| Datum::list(items))
            }
            Kind::Call(function, arguments) => {
                self.values(arguments).and_then(|arguments| self.call(*function, &arguments))
            }
            _ => unreachable!("leaves are answered by `value`, and the parser keeps results out of here"),
        }
    }

    /// Adds a list's items to others, without making the list.
    fn collect(&mut self, list: &Expr, items: &mut Vec<Datum>) -> Result<()> {
        match &list.kind {
            Kind::Each(slot, parts) => {
                let (over, body) = parts.split_at(parts.len() - 1);
                self.each(*slot, over, &mut |this| this.collect(&body[0], items))
            }
            Kind::Choice(three) => {
                let chosen = self.branch(three)?;
                self.collect(chosen, items)
            }
            Kind::List(parts) => parts.iter().try_for_each(|part| self.value(part).map(|item| items.push(item))),
            _ => self.value(list)?.items().map(|more| items.extend_from_slice(more)),
        }
    }

    fn values(&mut self, exprs: &[Expr]) -> Result<Vec<Datum>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn count(&mut self, items: &[Datum], wanted: &Datum) -> Result<i64> {
        items.iter().try_fold(0, |count, item| {
            self.spend(1 + item.effort() + wanted.effort())?;
            Ok::<_, Error>(count + i64::from(item.compare(wanted)?.is_eq()))
        })
    }

    fn call(&mut self, function: Function, arguments: &[Datum]) -> Result<Datum> {
        let (first, zero, one) = (&arguments[0], Datum::integer(0), Datum::integer(1));
        let negated = |datum: &Datum| zero.apply(Operator::Subtract, datum);
        self.spend(first.effort())?;
        match function {
            Function::Abs => {
                if first.compare(&zero)?.is_lt() {
                    negated(first)
                } else {
                    Ok(first.clone())
                }
            }
            Function::Floor => first.apply(Operator::Quotient, &one),
            Function::Ceil => negated(&negated(first)?.apply(Operator::Quotient, &one)?),
            Function::Gcd => {
                Ok(RBig::from(word_gcd(first.whole()?.unsigned_abs(), arguments[1].whole()?.unsigned_abs())).into())
            }
            Function::Len => Ok(Datum::integer(first.items()?.len() as i64)),
            Function::Count => self.count(first.items()?, &arguments[1]).map(Datum::integer),
            Function::Sum | Function::Prod | Function::Min | Function::Max => {
                let items = if arguments.len() == 1 { first.items()? } else { arguments };
                let start = match function {
                    Function::Sum => Some(&zero),
                    Function::Prod => Some(&one),
                    _ => items.first(),
                };
                items.iter().try_fold(start.cloned().ok_or(Cause::Model(Fault::Index(1, 0)))?, |best, item| {
                    self.spend(1 + best.effort() + item.effort())?;
                    match function {
                        Function::Sum => best.apply(Operator::Add, item),
                        Function::Prod => best.apply(Operator::Multiply, item),
                        _ => Ok(if item.compare(&best)?.is_lt() == (function == Function::Min) {
                            item.clone()
                        } else {
                            best
                        }),
                    }
                })
            }
        }
    }
}

/// How far an index is from the start of a list of this length.
pub fn offset(index: i64, length: usize) -> Result<usize> {
    let found = usize::try_from(index).ok().filter(|index| (1..=length).contains(index));
    Ok(found.ok_or(Cause::Model(Fault::Index(index, length)))? - 1)
}
