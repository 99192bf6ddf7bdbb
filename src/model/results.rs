//! What `show` asks for, in any number system. Where a double's digits cancel, it is computed again with more.

use super::Model;
use crate::error::{Cause, Error, Fault, Result};
use crate::language::{Measure, Operator, Term, TypedModel};
use crate::limits::Limit;
use crate::mdp::{Batch, Process};
use crate::numbers::{Domain, Estimate, Modulus, Number, System, Value, Wide};
use crate::query::{Chain, Origin};
use crate::solve::{Detail, Outcome, or_by_fraction};
use crate::work::{Budget, Pending};
use dashu_ratio::RBig;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// Rows of fractions with up to so many digits are quicker than a thousand bits.
const SHORT_FRACTIONS: f32 = 5000.0;

/// All of a model's results share these. A number system that is refused leaves the others their work.
pub struct Budgets {
    /// Also for the constants, the search and the policy.
    pub doubles: Budget,
    /// For more digits than a double has, and for the residues that tell an exact 0.
    pub precise: Budget,
    fractions: Budget,
    residues: Budget,
}

impl Budgets {
    pub fn new(doubles: &Budget) -> Self {
        let [precise, fractions, residues] =
            [Limit::ModelWork, Limit::FractionWork, Limit::ModelWork].map(|it| doubles.separate(it));
        Self { doubles: doubles.clone(), precise, fractions, residues }
    }

    /// Counts from 0 for the same model.
    pub fn beside(other: &Self) -> Self {
        Self::new(&other.doubles.separate(Limit::ModelWork))
    }
}

/// The terms of the formulas that have been computed from one origin.
pub struct Known {
    terms: RefCell<HashMap<(usize, Domain), Result<Estimate>>>,
    pub budgets: Budgets,
}

impl Known {
    pub fn new(budgets: Budgets) -> Self {
        Self { terms: RefCell::default(), budgets }
    }
}

/// The mean length in doubles chooses the length of an endless game's timeline.
pub fn detail(typed: &TypedModel, domain: Domain) -> Detail {
    let is_needed = (domain == Domain::Wide && typed.turns.is_none()) || typed.formulas.need_turns();
    if is_needed { Detail::Turns } else { Detail::None }
}

#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub model: &'a Model,
    /// Where they are reckoned from, unless that is the start.
    pub origin: Option<Origin>,
    pub known: &'a Known,
}

impl<'a> Results<'a> {
    /// The value of a term of the formulas.
    pub async fn value(self, term: usize, system: System) -> Result<Value> {
        let value = or_by_fraction(system, async |system| {
            let estimate = self.refined(term, system.domain(), &async |it| Ok(it.missing_bits_of_a_double())).await?;
            Ok(match estimate.value.into_value() {
                Value::Exact(fraction) => system.of(fraction)?,
                Value::Float(0.0) => Value::float(0.0, !estimate.error.is_zero()),
                value => value,
            })
        });
        let measure = self.model.typed.formulas.measure(term).map(|it| &it.measure);
        value.await.map(|value| if let Some(Measure::Probability(_)) = measure { value.at_most_one() } else { value })
    }

    /// Raises the precision until `missing` finds no more bits to ask for.
    pub async fn refined(
        self,
        term: usize,
        mut domain: Domain,
        missing: &impl AsyncFn(&Estimate) -> Result<Option<u32>>,
    ) -> Result<Estimate> {
        let (model, refusal) = (self.model, || self.model.typed.formulas.terms[term].1.fault(Fault::Cancellation));
        let mut estimate = self.settled(term, domain).await?;
        while let Some(bits) = missing(&estimate).await? {
            let fractions_are_short =
                model.typed.turns.is_some() && model.digits.iter().sum::<f32>() <= SHORT_FRACTIONS;
            if domain == Domain::Pair && fractions_are_short {
                match self.settled(term, Domain::Exact).await {
                    Err(error) if error.is_past_limit() => {}
                    exact => return exact,
                }
            }
            domain = domain.raised(bits).ok_or_else(refusal)?;
            estimate =
                self.settled(term, domain).await.map_err(|it| if it.is_past_limit() { refusal() } else { it })?;
        }
        Ok(estimate)
    }

    /// A term's estimate, which is exactly 0 if the term is.
    async fn settled(self, term: usize, domain: Domain) -> Result<Estimate> {
        let estimate = self.estimate(term, domain).await?;
        let is_zero = estimate.could_be_zero() && self.equals(term, &RBig::ZERO).await;
        Ok(if is_zero { Estimate::exactly(domain.integer(0.into())) } else { estimate })
    }

    /// Whether a term is known to be exactly this fraction. One of the four primes may divide a denominator.
    pub async fn equals(self, term: usize, fraction: &RBig) -> bool {
        let mut unknown = 0;
        for prime in *self.model.fingerprint.get_or_init(|| Modulus::fingerprint(self.model.seed)) {
            let residue = self.estimate(term, Domain::Mod(prime)).await;
            match residue.and_then(|it| Ok(it.value == Number::Mod(prime.of_fraction(fraction)?, prime))) {
                Ok(true) => {}
                Err(error) if error.is_about_a_residue() && unknown == 0 => unknown += 1,
                _ => return false,
            }
        }
        true
    }

    fn estimate(self, term: usize, domain: Domain) -> Pending<'a, Estimate> {
        Box::pin(async move {
            if let Some(known) = self.known.terms.borrow().get(&(term, domain)) {
                return known.clone();
            }
            let known =
                self.compute(term, domain).await.map_err(|it| self.model.typed.formulas.terms[term].1.blame(it));
            self.known.terms.borrow_mut().insert((term, domain), known.clone());
            self.budget(domain).pace(known.as_ref().map_or(0, |it| 200 + it.value.cost(&it.value))).await?;
            known
        })
    }

    fn budget(self, domain: Domain) -> &'a Budget {
        let budgets = &self.known.budgets;
        match domain {
            Domain::Wide => &budgets.doubles,
            Domain::Exact => &budgets.fractions,
            Domain::Mod(prime) if self.model.fingerprint.get().is_none_or(|it| !it.contains(&prime)) => {
                &budgets.residues
            }
            _ => &budgets.precise,
        }
    }

    async fn compute(self, term: usize, domain: Domain) -> Result<Estimate> {
        match &self.model.typed.formulas.terms[term].0 {
            Term::Constant(value) => {
                Ok(Estimate::within(domain.of(value.clone()?)?, domain.rounding() * Wide::of(4.0)))
            }
            Term::Measure(bound) => Box::pin(self.measure(term, &bound.measure, domain)).await,
            Term::Power(base, exponent) => self.settled(*base, domain).await?.power(exponent.clone()?, domain),
            Term::Select(lead, above, other) => {
                let is_above = Box::pin(self.is_above_zero(*lead)).await?;
                self.settled(if is_above { *above } else { *other }, domain).await
            }
            Term::Binary(operator, left, right) => {
                let (left, right) = (self.settled(*left, domain).await?, self.settled(*right, domain).await?);
                match operator {
                    Operator::Add => left.plus(&right, domain),
                    Operator::Subtract => left.plus(&right.negated(), domain),
                    Operator::Multiply => left.times(&right, domain),
                    _ => left.over(&right, domain),
                }
            }
        }
    }

    /// Every domain goes by the same sign, which is made certain.
    async fn is_above_zero(self, term: usize) -> Result<bool> {
        let estimate = self.refined(term, Domain::Wide, &async |it| Ok(it.could_be_zero().then_some(0))).await?;
        Ok(estimate.value.sign().is_gt())
    }

    /// From the start, all but a total come from the outcome, which serves every `P` and `E` at once.
    async fn measure(self, term: usize, measure: &Measure, domain: Domain) -> Result<Estimate> {
        let (model, budget) = (self.model, self.budget(domain));
        let rewards = model.space.rewards(&[(term, RBig::ONE)]);
        if self.origin.is_none() && rewards.needs_an_end && model.may_never_end {
            let probability = self.never_ends(System::Float).await?;
            return Err(Cause::Model(Fault::MayNeverEnd(probability.to_string())).into());
        }
        let table = |rewards| model.solver.table(term, rewards, domain, budget);
        match (self.origin, measure) {
            (None, Measure::Probability(_) | Measure::Expectation(_)) => {
                self.outcome(domain).await?.expectation(&rewards, budget).await
            }
            (None, Measure::Turns) => self.outcome(domain).await.map(|it| Estimate::within(it.turns.clone(), it.error)),
            (None, Measure::Total(_)) => table(rewards).await?.expectation(0, model.initial().row(), RBig::ZERO).await,
            (Some(Origin { turn, state, action: None }), _) => table(rewards).await?.value(turn, state).await,
            (Some(Origin { turn, state, action: Some(place) }), _) => {
                let batch = Batch::of(&*model.space, turn + 1, state)?;
                let action = batch.actions[0].clone().nth(place).ok_or_else(|| Error::from(Cause::NoValue))?;
                let reward = rewards.of_action(batch.matrix(), action);
                table(rewards).await?.expectation(turn + 1, batch.row(action), reward).await
            }
        }
    }

    async fn outcome(self, domain: Domain) -> Result<Rc<Outcome>> {
        let model = self.model;
        if let (Domain::Exact, Some(turns)) = (domain, model.typed.turns) {
            Limit::Cells.check(model.states() * u64::from(turns))?;
            model.exact_cost.borrow_mut().check(model.states(), turns, &|turn| model.digits(turn))?;
        }
        model.solver.outcome(domain, detail(&model.typed, domain), self.budget(domain)).await
    }

    pub async fn never_ends(self, system: System) -> Result<Value> {
        if !self.model.solver.horizon.clone().await?.may_never_end() {
            return Ok(system.whole(0));
        }
        let outcome = self.outcome(system.domain()).await?;
        Ok(outcome.trapped.clone().map_or(system.whole(0), |it| it.into_value().at_most_one()))
    }
}
