//! What `show` asks for, in any number system. Every value is kept, so that after a pause the work goes on.

use super::Model;
use super::estimate::Estimate;
use super::mean::Mean;
use super::payoff::Payments;
use crate::engine::solve::{Detail, Outcome, Solution};
use crate::engine::values::{Layers, Pull, Tables, rounding};
use crate::engine::{Budget, Chain, Halt, Meter, Sliced};
use crate::error::{Cause, Fault, Result};
use crate::games::Origin;
use crate::graph::Claim;
use crate::language::{Measure, Operator, Term};
use crate::limits::Limit;
use crate::numbers::{Domain, Modulus, System, Value, Wide};
use std::rc::Rc;

/// Where a double's digits cancel, the result is computed again in each of these until enough are left.
/// The first number of bits is enough to show that a difference of chances is too small for a double.
const MORE_DIGITS: [Domain; 5] =
    [Domain::Pair, Domain::Exact, Domain::Precise(1100), Domain::Precise(5000), Domain::Precise(36_000)];

/// Rows of fractions with up to so many digits are quicker than those bits.
const SHORT_FRACTIONS: f32 = 5000.0;

/// Rounded numbers can't tell 0 from nearly 0, but a residue can: it is mistaken once in four billion.
pub const PROBE: u32 = 4_294_966_297;

pub struct Results {
    /// Where they are reckoned from, unless that is the start.
    origin: Option<Origin>,
    passes: Vec<Pass>,
    budget: Budget,
    claim: Claim,
}

/// The work in one domain.
struct Pass {
    domain: Domain,
    solution: Solution,
    /// By term of the formulas.
    terms: Vec<Known>,
}

enum Known {
    Not,
    Summing(Box<Mean>),
    Done(Result<Estimate>),
}

impl Results {
    /// `doubles` is the outcome in those, if it is known.
    pub fn new(doubles: Option<Outcome>, claim: Claim) -> Self {
        let pass = |outcome| Pass {
            domain: Domain::Wide,
            solution: Solution::Solved(Ok(Rc::new(outcome))),
            terms: Vec::new(),
        };
        Self { origin: None, passes: doubles.map(pass).into_iter().collect(), budget: Budget::default(), claim }
    }

    pub fn move_to(&mut self, origin: Origin) {
        if self.origin.replace(origin) != Some(origin) {
            self.passes.clear();
        }
    }

    fn pass(&mut self, domain: Domain) -> &mut Pass {
        let at = self.passes.iter().position(|pass| pass.domain == domain).unwrap_or_else(|| {
            self.passes.push(Pass { domain, solution: Solution::Unsolved, terms: Vec::new() });
            self.passes.len() - 1
        });
        &mut self.passes[at]
    }

    pub fn outcome(&mut self, model: &Model, domain: Domain) -> Sliced<Rc<Outcome>> {
        // The mean length in doubles chooses the timeline's.
        let counts = domain == Domain::Wide || model.script.formulas.need_mean_turns();
        let (course, claim) = (model.course.clone()?, self.claim.another());
        self.pass(domain).solution.get(model, course, domain, if counts { Detail::Turns } else { Detail::None }, claim)
    }

    /// The value of a term of the formulas.
    pub fn value(&mut self, model: &Model, term: usize, system: System) -> Sliced<Value> {
        let mut estimate = self.settled(model, term, system.domain())?;
        let (kind, span) = &model.script.formulas.terms[term];
        let are_short = || model.script.turns.is_some() && model.digits.iter().sum::<f32>() <= SHORT_FRACTIONS;
        let mut more_digits = MORE_DIGITS.into_iter().filter(|domain| *domain != Domain::Exact || are_short());
        while !estimate.is_good_enough() {
            let domain = more_digits.next().ok_or_else(|| span.fault(Fault::Cancellation))?;
            match self.settled(model, term, domain) {
                Err(Halt::Fail(error)) if error.is_past_limit() => {
                    if domain != Domain::Exact {
                        return Err(span.fault(Fault::Cancellation).into());
                    }
                }
                other => estimate = other?,
            }
        }
        let value = match estimate.value.into_value() {
            Value::Exact(fraction) => system.of(fraction)?,
            Value::Float(0.0) => Value::float(0.0, !estimate.error.is_zero()),
            value => value,
        };
        Ok(if matches!(kind, Term::Measure(Measure::Chance(_))) { value.at_most_one() } else { value })
    }

    /// A term's estimate, which is exactly 0 if the term is.
    pub fn settled(&mut self, model: &Model, term: usize, domain: Domain) -> Sliced<Estimate> {
        let estimate = self.estimate(model, term, domain)?;
        if !estimate.could_be_zero() {
            return Ok(estimate);
        }
        match self.estimate(model, term, Domain::Mod(Modulus::known_prime(PROBE))) {
            Ok(residue) if residue.value.is_zero() => Ok(Estimate::exactly(domain.integer(0.into()))),
            Err(Halt::Pause(progress)) => Err(Halt::Pause(progress)),
            _ => Ok(estimate),
        }
    }

    fn known(&mut self, term: usize, domain: Domain) -> &mut Known {
        let terms = &mut self.pass(domain).terms;
        terms.resize_with(terms.len().max(term + 1), || Known::Not);
        &mut terms[term]
    }

    fn estimate(&mut self, model: &Model, term: usize, domain: Domain) -> Sliced<Estimate> {
        if let Known::Done(known) = self.known(term, domain) {
            return Ok(known.clone()?);
        }
        self.budget.check(0, 1)?;
        let known = match self.compute(model, term, domain) {
            Err(Halt::Pause(progress)) => return Err(Halt::Pause(progress)),
            Err(Halt::Fail(error)) => Err(model.script.formulas.terms[term].1.blame(error)),
            Ok(estimate) => Ok(estimate),
        };
        self.budget.spend(known.as_ref().map_or(0, |estimate| estimate.value.cost()));
        *self.known(term, domain) = Known::Done(known.clone());
        Ok(known?)
    }

    fn compute(&mut self, model: &Model, term: usize, domain: Domain) -> Sliced<Estimate> {
        if let (Some(origin), Some(_)) = (self.origin, model.script.formulas.measure(term)) {
            return pulled(model, term, origin, domain);
        }
        Ok(match &model.script.formulas.terms[term].0 {
            Term::Constant(value) => Estimate::within(domain.of(value.clone()?)?, domain.rounding() * Wide::of(4.0)),
            Term::Measure(Measure::Total(_)) => {
                self.check_ends(model)?;
                pulled(model, term, Origin { turn: 0, state: model.start, option: None }, domain)?
            }
            Term::Measure(Measure::Turns) => {
                self.check_ends(model)?;
                let outcome = self.outcome(model, domain)?;
                Estimate::within(outcome.turns.clone(), outcome.error)
            }
            Term::Measure(kind @ (Measure::Chance(expr) | Measure::Mean(expr))) => {
                let is_condition = matches!(kind, Measure::Chance(_));
                if !is_condition {
                    self.check_ends(model)?;
                }
                let outcome = self.outcome(model, domain)?;
                let known = self.known(term, domain);
                let mut mean = match std::mem::replace(known, Known::Not) {
                    Known::Summing(mean) => mean,
                    _ => Box::new(Mean::new(model, domain)),
                };
                let estimate = mean.run(model, &outcome, expr, is_condition);
                *known = Known::Summing(mean);
                // However short, many such passes add up to a slice.
                self.budget.spend(100 * outcome.ends.len() as u64);
                estimate?
            }
            Term::Power(base, exponent) => self.settled(model, *base, domain)?.power(exponent.clone()?, domain)?,
            Term::Select(lead, above, other) => {
                let chosen = if self.is_above_zero(model, *lead, domain)? { above } else { other };
                self.settled(model, *chosen, domain)?
            }
            Term::Binary(operator, left, right) => {
                let (left, right) = (self.settled(model, *left, domain)?, self.settled(model, *right, domain)?);
                match operator {
                    Operator::Add => left.plus(&right, domain),
                    Operator::Subtract => left.plus(&right.negated(), domain),
                    Operator::Multiply => left.times(&right, domain),
                    _ => left.over(&right, domain),
                }?
            }
        })
    }

    /// Every domain goes by the doubles, which are made right, unless they are too small to have a sign.
    fn is_above_zero(&mut self, model: &Model, term: usize, domain: Domain) -> Sliced<bool> {
        let value = self.value(model, term, System::Float)?;
        if value.is_tiny() && domain.rounding().is_zero() {
            return Ok(self.settled(model, term, Domain::Exact)?.value.sign().is_gt());
        }
        Ok(value.size() > 0.0)
    }

    fn check_ends(&mut self, model: &Model) -> Sliced<()> {
        if model.may_never_end() {
            let chance = self.never_ends(model, System::Float)?;
            return Err(Cause::Model(Fault::MayNeverEnd(chance.to_string())).into());
        }
        Ok(())
    }

    pub fn never_ends(&mut self, model: &Model, system: System) -> Sliced<Value> {
        if model.course.is_ok() && !model.may_never_end() {
            return Ok(system.whole(0));
        }
        Ok(self.outcome(model, system.domain())?.trapped.clone().into_value().at_most_one())
    }
}

/// A `P(…)` or an `E(…)` from the model's table of its values.
fn pulled(model: &Model, term: usize, Origin { turn, state, option }: Origin, domain: Domain) -> Sliced<Estimate> {
    let (payments, mut tables) = (Payments::new(model, term)?, model.tables.borrow_mut());
    let tables = match &mut *tables {
        Some(tables) => tables,
        none => {
            let layers = model.policy.as_ref().and_then(|policy| policy.layers.clone());
            let layers = layers.unwrap_or_else(|| Rc::new(Layers::new(model.claim.another())));
            none.insert(Tables::new(model.course.clone()?, layers, model.claim.another()))
        }
    };
    let read = turn + u32::from(option.is_some());
    let table = tables.get(model, &term.to_string(), &payments, domain, read)?;
    let is_played = |state| {
        model.script.turns.is_some()
            || model.finished(state)
            || model.policy.as_ref().is_none_or(|it| it.option(1, state).is_some())
    };
    let value_of = |state| table.at(read, state).filter(|_| is_played(state));
    let worth = if let Some(place) = option {
        let option = model.options(read, state, &mut Meter::new(Limit::ModelWork))?.nth(place).ok_or(Cause::NoValue)?;
        let menu = model.menu.borrow();
        let pull = Pull::of(&menu.row(option), payments.gain_of(&menu, option), domain, &value_of, &|_| false)?;
        pull.map(|pull| pull.solve()).transpose()?
    } else {
        value_of(state).cloned()
    };
    let worth = worth.ok_or(Cause::NoValue)?;
    Ok(Estimate { error: worth.size * rounding(model, model.script.turns.unwrap_or(0), domain), value: worth.value })
}
