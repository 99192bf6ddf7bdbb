//! `P(…)` and `E(…)`: Σ value × mass over the states that the game can stop in, in slices.

use super::Model;
use super::estimate::Estimate;
use crate::engine::solve::Outcome;
use crate::engine::{Meter, Sliced};
use crate::error::Result;
use crate::language::{Datum, Evaluator, Expr};
use crate::limits::Limit;
use crate::numbers::{Domain, Number, Wide};

pub struct Mean {
    domain: Domain,
    evaluator: Evaluator,
    /// How many states have been looked at, and how many of them have the value 1.
    done: usize,
    ones: usize,
    /// Sums, each with how many terms it has. Adding those of like size keeps fractions short for longest.
    sums: Vec<(Number, usize)>,
    /// The sum of the terms' sizes, which is what the error is a share of.
    size: Wide,
    meter: Meter,
}

impl Mean {
    pub fn new(model: &Model, domain: Domain) -> Self {
        let meter = Meter::for_solve(domain);
        let sums = vec![(domain.integer(0.into()), 0)];
        Self { domain, evaluator: model.script.evaluator.clone(), done: 0, ones: 0, sums, size: Wide::ZERO, meter }
    }

    pub fn run(&mut self, model: &Model, outcome: &Outcome, expr: &Expr, is_condition: bool) -> Sliced<Estimate> {
        let count = outcome.ends.len();
        loop {
            self.meter.check(self.done as u64, count as u64)?;
            match &self.sums[..] {
                [.., (_, earlier), (_, last)] if earlier <= last || self.done == count => self.merge()?,
                _ if self.done < count => self.add_term(model, outcome, expr, is_condition)?,
                _ => break,
            }
        }
        if self.ones == count && !model.may_never_end() {
            return Ok(Estimate::exactly(self.domain.integer(1.into())));
        }
        let value = self.sums[0].0.over(&outcome.whole)?;
        Ok(Estimate { value, error: self.size * (outcome.error + self.domain.rounding() * Wide::of(32.0)) })
    }

    fn add_term(&mut self, model: &Model, outcome: &Outcome, expr: &Expr, is_condition: bool) -> Result<()> {
        let (space, state) = (model.space.borrow(), outcome.ends[self.done] as usize);
        self.evaluator.load(&model.script.program, &space.states.get(state), space.endings[state]);
        let value = self.evaluator.value(expr).and_then(|value| Ok((value.is_true()?, value)));
        let (counts, value) = value.map_err(|error| space.blame(expr.span.blame(error), state))?;
        self.meter.spend(50 + self.evaluator.cost());
        if counts {
            let mut term = (outcome.masses)(self.done);
            if is_condition || matches!(value, Datum::Small(1, 1)) {
                self.ones += 1;
            } else {
                term = term.times(&self.domain.of(value.fraction()?)?);
                self.meter.spend(100 + term.cost());
            }
            self.size = self.size + term.size();
            self.sums.push((term, 1));
        }
        self.done += 1;
        Ok(())
    }

    fn merge(&mut self) -> Result<()> {
        if let (Some((term, count)), Some((sum, total))) = (self.sums.pop(), self.sums.last_mut()) {
            *sum = sum.plus(&term);
            *total += count;
            self.meter.spend(sum.cost());
            // A numerator of a row over one denominator may be as long as the limit again.
            Limit::ExactDigits.check(sum.digits() / 2)?;
        }
        Ok(())
    }
}
