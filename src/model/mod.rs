//! A user's own problem as a game: it takes a model's text through the language, the state space and the solvers.

mod declarations;
mod listing;
mod load;
mod output;
mod results;
#[cfg(test)]
mod tests;

use crate::error::{Cause, Fault, Result};
use crate::language::{Form, TypedModel};
use crate::mdp::{Batch, Distribution, Process, Rewards, StateSpace};
use crate::numbers::{Modulus, System, Value};
use crate::query::capabilities::Declarations;
use crate::query::{Chain, Game, Options, Origin, Played, Timeline};
use crate::solve::{ExactCost, Policy, Solver, Stage};
use crate::work::{Budget, Pending};
use listing::Listing;
use results::{Budgets, Known, Results};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct Model {
    typed: Rc<TypedModel>,
    space: Rc<StateSpace>,
    /// The optimal one, if there are actions to choose from.
    policy: Option<Rc<Policy>>,
    /// The space under that policy.
    chain: Rc<dyn Process>,
    solver: Rc<Solver>,
    /// Empty where there are too many states to plot.
    listing: Listing,
    /// The digits that each turn adds to exact rows. The last entry serves all later turns.
    digits: Vec<f32>,
    /// With actions and an infinite horizon, a value waits for those of every action.
    stages: Option<Rc<[Stage]>>,
    may_never_end: bool,
    settling_turns: u32,
    /// Shared by all its runs, which differ only in their timelines.
    known: Known,
    exact_cost: RefCell<ExactCost>,
    /// Draws the primes that tell an exact 0 from a number that is merely small.
    seed: u64,
    fingerprint: OnceCell<[Modulus; 4]>,
}

impl Model {
    fn term_named(&self, name: &str) -> Result<usize> {
        Ok(self.typed.formulas.result(name).ok_or_else(|| Cause::UnknownResult(name.into()))?.term)
    }

    fn results(&self) -> Results<'_> {
        Results { model: self, origin: None, known: &self.known }
    }
}

impl Process for Model {
    fn states(&self) -> u64 {
        self.space.states()
    }

    fn initial(&self) -> Distribution {
        self.space.initial()
    }

    fn is_absorbing(&self, state: usize) -> bool {
        self.space.is_absorbing(state)
    }

    fn fill(&self, turn: u32, states: &[u32], batch: &mut Batch, budget: &Budget) -> Result<()> {
        self.chain.fill(turn, states, batch, budget)
    }
}

impl Chain for Model {
    /// The first ending, in play, then the other endings.
    fn band(&self, state: usize) -> usize {
        match usize::from(self.space.ending(state)) {
            0 => usize::from(!self.typed.program.endings.is_empty()),
            1 => 0,
            ending => ending,
        }
    }

    fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        self.listing.rank(&self.space, variable, state)
    }

    fn digits(&self, turn: u32) -> f64 {
        self.digits.get(turn as usize - 1).or(self.digits.last()).map_or(0.0, |digits| f64::from(*digits))
    }
}

impl Game for Model {
    fn start(&self) -> usize {
        self.space.start()
    }

    fn turns(&self) -> Option<u32> {
        self.typed.turns
    }

    fn settling_turns(&self) -> u32 {
        self.settling_turns
    }

    fn state_id(&self, state: usize) -> String {
        self.typed.state_id(&self.space.values(state))
    }

    fn result<'a>(&'a self, name: &'a str, system: System, _: &'a Timeline) -> Pending<'a, Value> {
        Box::pin(async move { self.results().value(self.term_named(name)?, system).await })
    }

    fn rewards(&self, result: &str) -> Result<(usize, Rewards)> {
        let term = self.term_named(result)?;
        self.typed.formulas.measure(term).ok_or_else(|| Cause::BadCall("this result is no single P or E".into()))?;
        Ok((term, self.space.rewards(&[(term, 1.into())])))
    }

    /// Only a figure asks for these, so they have budgets of their own, and can't use up those of the results.
    fn value<'a>(&'a self, result: &'a str, from: Origin, system: System, _: &'a Solver) -> Pending<'a, Value> {
        Box::pin(async move {
            let known = Known::new(Budgets::beside(&self.known.budgets));
            match (Results { model: self, origin: Some(from), known: &known })
                .value(self.term_named(result)?, system)
                .await
            {
                Err(error) if *error.cause() == Cause::Model(Fault::ZeroResult) => Err(Cause::NoValue.into()),
                other => other,
            }
        })
    }

    fn solver(&self) -> Option<Rc<Solver>> {
        Some(self.solver.clone())
    }

    fn stages(&self) -> Option<Rc<[Stage]>> {
        self.stages.clone()
    }

    fn modulus(&self) -> Option<Modulus> {
        self.typed.program.outputs.iter().find_map(|it| if let Form::Residue(prime) = it.1 { prime } else { None })
    }

    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) {
        let (mut state, budget) = (self.start(), Budget::default());
        let mut batch = Batch::new(&budget);
        for turn in 1..=turns {
            if self.is_absorbing(state) || batch.load(self, turn, &[state as u32], &budget).is_err() {
                return;
            }
            let (row, mut draw) = (batch.only_row(0), (f64::from(random.rand_u32()) + 0.5) / 2_f64.powi(32));
            for (to, weight) in row.transitions() {
                state = if draw >= 0.0 { to } else { state };
                draw -= row.probability(weight);
            }
            log(Played { state, shown: [0, 0] });
        }
    }

    /// By the start's row.
    fn play_cost(&self) -> u64 {
        let budget = Budget::default();
        let mut batch = Batch::new(&budget);
        let loaded = batch.load(self, 1, &[self.start() as u32], &budget);
        loaded.map_or(0, |_| budget.spent() + batch.only_row(0).cost(4))
    }

    fn judge<'a>(&'a self, options: Options, _: &'a Timeline) -> Pending<'a, String> {
        Box::pin(self.output(options.modulus))
    }

    #[cfg(feature = "check")]
    fn judged(&self) -> Vec<(String, Form)> {
        let TypedModel { program, formulas, .. } = &*self.typed;
        let line =
            |&(show, form): &(usize, Form)| formulas.shown_by(show).iter().map(move |it| (it.name.clone(), form));
        program.outputs.iter().flat_map(line).collect()
    }

    fn declarations(&self) -> Result<&dyn Declarations> {
        Ok(self)
    }
}
