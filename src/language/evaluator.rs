//! The plain evaluator: it walks the syntax tree for one state, in numbers of any size.
//!
//! It defines what a model means. The machine hands it whatever it can't do, errors included, and is tested against it.

use super::datum::Datum;
use super::syntax::{ENDING, Expr, Function, Kind, Operator, Program, Statement, TURN};
use crate::error::{Cause, Error, Fault, Result};
use crate::limits::Limit;
use crate::numbers::{System, word_gcd};
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// A state is its variables, then the ending that a move named: its index plus 1, or 0.
pub type State = [i64];

/// Estimated nanoseconds for one operation.
const OPERATION: u64 = 18;

#[derive(Clone)]
pub struct Evaluator {
    slots: Vec<Datum>,
    /// Operations since the last state was loaded.
    work: u64,
    /// The last step's moves: `targets` holds a state for each chance.
    pub chances: Vec<Datum>,
    pub targets: Vec<i64>,
    /// How many moves it stated, those without a chance included.
    pub stated: usize,
    total: Datum,
}

impl Evaluator {
    pub fn new(program: &Program) -> Result<Self> {
        let zero = Datum::integer(0);
        let mut this = Self {
            slots: vec![zero.clone(); program.slots],
            work: 0,
            chances: Vec::new(),
            targets: Vec::new(),
            stated: 0,
            total: zero,
        };
        for constant in &program.constants {
            this.slots[constant.slot] = this.value(&constant.value)?;
        }
        Ok(this)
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
        for (variable, value) in program.variables.iter().zip(state) {
            self.slots[variable.slot] = Datum::integer(*value);
        }
        self.slots[ENDING] = Datum::integer(ending.into());
        self.work = 0;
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

    /// Fills `chances` and `targets`. Endings that come by a condition are left to the caller.
    pub fn step(&mut self, program: &Program, turn: u32, state: &State) -> Result<()> {
        self.load(program, state, 0);
        self.slots[TURN] = Datum::integer(turn.into());
        self.chances.clear();
        self.targets.clear();
        self.stated = 0;
        self.total = Datum::integer(0);
        self.run(&program.step, state)?;
        match self.total {
            Datum::Small(numerator, denominator) if numerator == denominator => Ok(()),
            _ => Err(program.step_span.fault(wrong_sum(&self.total.fraction()?)?)),
        }
    }

    fn run(&mut self, statements: &[Statement], state: &State) -> Result<()> {
        for statement in statements {
            match statement {
                Statement::Let(slot, value) => self.slots[*slot] = self.value(value)?,
                Statement::If(arms) => {
                    for (condition, body) in arms {
                        if condition.as_ref().map_or(Ok(true), |condition| self.holds(condition))? {
                            self.run(body, state)?;
                            break;
                        }
                    }
                }
                Statement::For { slot, over, last: Some(last), body } => {
                    for n in self.whole(over)?..=self.whole(last)? {
                        self.spend(1).map_err(|error| last.span.blame(error))?;
                        self.slots[*slot] = Datum::integer(n);
                        self.run(body, state)?;
                    }
                }
                Statement::For { slot, over, last: None, body } => {
                    for item in self.value(over)?.items().map_err(|error| over.span.blame(error))? {
                        self.spend(1).map_err(|error| over.span.blame(error))?;
                        self.slots[*slot] = item.clone();
                        self.run(body, state)?;
                    }
                }
                Statement::Move { chance, changes, ending, span } => {
                    self.add_move(chance.as_ref(), changes, *ending, state).map_err(|error| span.blame(error))?;
                }
            }
        }
        Ok(())
    }

    /// A move that can't happen is dropped before its changes are looked at, so they may be nonsense.
    fn add_move(
        &mut self,
        chance: Option<&Expr>,
        changes: &[(usize, Expr)],
        ending: Option<usize>,
        state: &State,
    ) -> Result<()> {
        self.spend(2)?;
        self.stated += 1;
        let value = match chance {
            Some(chance) => self.value(chance)?,
            None => Datum::integer(1).apply(Operator::Subtract, &self.total)?,
        };
        match value.compare(&Datum::integer(0))? {
            Ordering::Greater => {}
            Ordering::Less if chance.is_some() => {
                return Err(Cause::Negative(value.fraction()?.to_string().as_str().into()).into());
            }
            _ => return Ok(()),
        }
        self.total = self.total.apply(Operator::Add, &value)?;
        self.spend(self.total.effort())?;
        self.chances.push(value);
        let at = self.targets.len();
        self.targets.extend_from_slice(state);
        for (place, value) in changes {
            self.targets[at + place] = self.whole(value)?;
        }
        self.targets[at + state.len() - 1] = ending.map_or(0, |index| index as i64 + 1);
        Ok(())
    }

    fn spend(&mut self, work: u64) -> Result<()> {
        self.work += work;
        Limit::StepWork.check(self.work)
    }

    pub fn holds(&mut self, condition: &Expr) -> Result<bool> {
        self.value(condition)?.is_true().map_err(|error| condition.span.blame(error))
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
                        let (items, index) = (left.items()?, right.whole()?);
                        let item = usize::try_from(index - 1).ok().and_then(|at| items.get(at));
                        item.cloned().ok_or_else(|| expr.span.fault(Fault::Index(index, items.len())))
                    }
                    _ => left.apply(*operator, &right).inspect(|result| self.work += result.effort()),
                }
            }
            Kind::Choice(three) => {
                let chosen = if self.holds(&three[0])? { 1 } else { 2 };
                self.value(&three[chosen])
            }
            Kind::Ended(index) => truth(self.slots[ENDING].whole()? == *index as i64 + 1),
            Kind::List(items) => Datum::list(self.values(items)?),
            Kind::Call(function, arguments) => {
                self.values(arguments).and_then(|arguments| self.call(*function, &arguments))
            }
            _ => unreachable!("leaves are answered by `value`, and the parser keeps results out of here"),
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
                Ok(Datum::integer(word_gcd(first.whole()?.unsigned_abs(), arguments[1].whole()?.unsigned_abs()) as i64))
            }
            Function::Len => Ok(Datum::integer(first.items()?.len() as i64)),
            Function::Count => self.count(first.items()?, &arguments[1]).map(Datum::integer),
            Function::Sum | Function::Min | Function::Max => {
                let items = if arguments.len() == 1 { first.items()? } else { arguments };
                let start = if function == Function::Sum { Some(&zero) } else { items.first() };
                items.iter().try_fold(start.cloned().ok_or(Cause::Model(Fault::Index(1, 0)))?, |best, item| {
                    self.spend(1 + best.effort() + item.effort())?;
                    match function {
                        Function::Sum => best.apply(Operator::Add, item),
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

/// A long fraction is written as a decimal, and the gap says what that rounds away.
fn wrong_sum(sum: &RBig) -> Result<Fault> {
    let written = |value: &RBig| -> Result<_> {
        let text = value.to_string();
        Ok(if text.len() <= 13 { text } else { System::Float.of(value.clone())?.to_string() }.as_str().into())
    };
    let gap = &RBig::ONE + &-sum;
    Ok(if gap.sign() == dashu_base::Sign::Negative {
        Fault::SumAbove(written(sum)?, written(&-gap)?)
    } else {
        Fault::SumBelow(written(sum)?, written(&gap)?)
    })
}
