//! From a model's text to a game: find the states, find the optimal policy, and solve in doubles.

use super::Model;
use super::listing::Listing;
use super::results::{Budgets, Known, detail};
use crate::error::{Cause, Error, Fault, Result};
use crate::language::{Given, Goal, TypedModel};
use crate::limits::Limit;
use crate::mdp::{Process, StateSpace};
use crate::numbers::Domain;
use crate::solve::{Controlled, Denominators, Horizon, Layers, Objective, Order, Outcome, Policy, Solver, Stage};
use crate::work::{Budget, lazy};
use std::cell::{OnceCell, RefCell};
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

/// A variable that has gone this far when the states run out may have no bound.
const FAR: u64 = 1000;

/// How a model's Markov chain is solved.
struct Plan {
    policy: Option<Rc<Policy>>,
    /// A refusal is met again by each result. The timeline may still work.
    horizon: Result<Horizon>,
    digits: Vec<f32>,
    stages: Option<Rc<[Stage]>>,
}

impl Model {
    pub async fn load(source: &str, given: Given<'_>, budget: &Budget) -> Result<Self> {
        let typed = Rc::new(TypedModel::new(source, given, budget).await?);
        let (budgets, seed) = (Budgets::new(budget), seed(source, given));
        let mut space = StateSpace::new(typed.clone(), budget)?;
        let doubles = explore(&mut space, &typed, budget).await.map_err(|error| advise(error, &space, &typed))?;
        let space = Rc::new(space);
        let listing = Listing::new(&space, &typed, budget).await?;
        let plan = match typed.program.objective.filter(|_| typed.program.chooses) {
            None => plan_chain(&space, &typed, budget).await?,
            Some((show, goal)) => {
                let planned = plan_policy(&space, &typed, goal, seed, &budgets).await;
                planned.map_err(|error| typed.program.results[show].value.span.blame(error))?
            }
        };
        let Plan { policy, horizon, mut digits, stages } = plan;
        let chain: Rc<dyn Process> = match policy.clone() {
            Some(policy) => Rc::new(Controlled { process: space.clone(), policy }),
            None => space.clone(),
        };
        let may_never_end = horizon.as_ref().is_ok_and(Horizon::may_never_end);
        let transitions = if let Ok(Horizon::Infinite(chain, _)) = &horizon { chain.transitions } else { 0 };
        let solver = Rc::new(Solver::new(chain.clone(), lazy(async { horizon })));
        if let Some(outcome) = doubles {
            solver.keep(detail(&typed, Domain::Wide), outcome);
        }
        let doubles = solver.outcome(Domain::Wide, detail(&typed, Domain::Wide), budget).await;
        let settling_turns = if let Some(turns) = typed.turns {
            digits.clone_from(&doubles?.digits);
            turns
        } else {
            // Four times the mean length, if a timeline that long is quick.
            let mean = doubles.map_or(100.0, |outcome| outcome.turns.size().to_f64());
            (4.0 * mean).min(2e9 / (100 + 2 * space.states() + 12 * transitions) as f64).ceil() as u32
        };
        Ok(Self {
            typed,
            space,
            policy,
            chain,
            solver,
            listing,
            digits,
            stages,
            may_never_end,
            settling_turns,
            known: Known::new(budgets),
            exact_cost: RefCell::default(),
            seed,
            fingerprint: OnceCell::new(),
        })
    }
}

/// No model can be written against the primes that its own text draws.
fn seed(source: &str, (Given::Values(given) | Given::JudgeText(given)): Given) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(source.as_bytes());
    hasher.write(given.as_bytes());
    hasher.finish()
}

/// Finds the states and closes the space. Where that took playing a Markov chain through, it gives the outcome.
async fn explore(space: &mut StateSpace, typed: &TypedModel, budget: &Budget) -> Result<Option<Outcome>> {
    let (found, mut outcome) = (space.search(budget).await?, None);
    match typed.turns.filter(|_| found.is_none()) {
        Some(turns) if typed.program.chooses => drop(Layers::find(space, turns, budget).await?),
        Some(turns) => outcome = Some(Outcome::in_doubles(space, turns, detail(typed, Domain::Wide), budget).await?),
        None => {}
    }
    if let (Some(numbers), Some(outcome)) = (space.close(found, budget).await?, &mut outcome) {
        outcome.ends.iter_mut().for_each(|state| *state = numbers[*state as usize]);
    }
    Ok(outcome)
}

/// Where the states have run out, names the variable that seems to have no bound.
fn advise(error: Error, space: &StateSpace, typed: &TypedModel) -> Error {
    if !matches!(error.cause(), Cause::Limit(Limit::ModelStates, _)) {
        return error;
    }
    let places = typed.places().into_iter().zip(&typed.start).zip(space.values(space.states() as usize - 1));
    match places.max_by_key(|((_, start), value)| value.abs_diff(**start)) {
        Some((((name, _), &start), value))
            if typed.turns.is_none() && value.abs_diff(start) >= FAR && !typed.has_constant_past(start, value) =>
        {
            Cause::Model(Fault::Unbounded(name.as_str().into(), value)).into()
        }
        _ => error.cause().clone().into(),
    }
}

async fn plan_chain(space: &Rc<StateSpace>, typed: &TypedModel, budget: &Budget) -> Result<Plan> {
    let (horizon, digits) = if let Some(turns) = typed.turns {
        let (space, budget) = (space.clone(), budget.separate(Limit::ModelWork));
        let layers = lazy(async move { Layers::find(&*space, turns, &budget).await.map(Rc::new) });
        (Ok(Horizon::Finite(turns, layers)), Vec::new())
    } else {
        let chain = space.stored();
        let digits = Denominators::of_chain(&chain, budget).await?.digits;
        (Horizon::infinite(chain, budget).await, digits)
    };
    if horizon.is_err() && Limit::States.check(space.states()).is_err() {
        space.forget_transitions();
    }
    Ok(Plan { policy: None, horizon, digits, stages: None })
}

async fn plan_policy(
    space: &Rc<StateSpace>,
    typed: &TypedModel,
    goal: Goal,
    seed: u64,
    budgets: &Budgets,
) -> Result<Plan> {
    let mut terms = typed.formulas.objective.clone();
    terms.iter_mut().filter(|_| goal == Goal::Minimize).for_each(|(_, factor)| *factor = -&*factor);
    let (budget, state_id) = (&budgets.doubles, &|state| typed.state_id(&space.values(state)));
    let objective =
        Objective { rewards: space.rewards(&terms), seed, state_id, budget, precise_budget: &budgets.precise };
    if let Some(turns) = typed.turns {
        let layers = Rc::new(Layers::find(&**space, turns, budget).await?);
        let policy = Policy::by_induction(&**space, layers.clone(), &objective).await?;
        let horizon = Ok(Horizon::Finite(turns, lazy(async { Ok(layers) })));
        return Ok(Plan { policy: Some(Rc::new(policy)), horizon, digits: Vec::new(), stages: None });
    }
    let mdp = space.stored();
    let any_action = Order::topological(&mdp, budget).await?;
    let stages = Limit::States.check(space.states()).is_ok().then(|| any_action.stages(&mdp).into());
    let (policy, chain) = Policy::by_iteration(&**space, &mdp, &any_action, &objective).await?;
    let mut order = Order::for_elimination(&chain, budget).await?;
    order.leave_out_unreached(&chain);
    let digits = Denominators::of_chain(&chain, budget).await?.digits;
    Ok(Plan {
        policy: Some(Rc::new(policy)),
        horizon: Ok(Horizon::Infinite(Rc::new(chain), Rc::new(order))),
        digits,
        stages,
    })
}
