//! Where a chain's mass lies once all is over, in any [`Domain`]. Nothing is subtracted, so no digits cancel.

mod absorption;
mod arithmetic;
mod components;
mod elimination;
mod exact_end;
mod forward;
mod frontier;
mod order;
mod outcome;
mod pivots;
#[cfg(test)]
mod tests;

pub use arithmetic::{Arithmetic, Doubles, Modular};
pub use elimination::{Factors, factors};
pub use forward::Forward;
pub use order::{Order, Planner, Stage};
pub use outcome::{Account, Outcome};

use super::{Chain, Halt, Moves, Sliced, finish};
use crate::error::{Cause, Result};
use crate::graph::{Claim, Graph};
use crate::numbers::{Domain, System, Value};
use absorption::Absorption;
use exact_end::ExactEnd;
use std::rc::Rc;

/// How long a game is played.
#[derive(Clone)]
pub enum Course {
    Turns(u32),
    /// To its end, by moves that never change.
    ToTheEnd(Rc<Graph>, Rc<Order>),
}

impl Course {
    pub fn may_never_end(&self) -> bool {
        matches!(self, Self::ToTheEnd(_, order) if order.may_never_end)
    }

    /// Stores the moves of a chain that is played to its end, and plans their solving. It doesn't pause.
    pub fn to_the_end(chain: &dyn Chain) -> Result<Self> {
        let (mut graph, mut moves) = (Graph::default(), Moves::default());
        graph.extend_to(chain.states() as usize)?;
        for state in (0..graph.len()).filter(|&state| !chain.finished(state)) {
            moves.load(chain, 1, state);
            graph.set_row(state, &moves.list, &moves.total)?;
        }
        let order = finish(Planner::new(Claim::default()), |planner| planner.run(&graph, chain.start()))?;
        Ok(Self::ToTheEnd(Rc::new(graph), Rc::new(order)))
    }
}

/// What a solver tells of the way to the end. Each costs more than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    None,
    /// The expected number of turns.
    Turns,
    /// The same for each state that they begin in.
    Visits,
}

pub trait Solver {
    /// Once this has succeeded or failed, the solver is spent.
    fn run(&mut self, chain: &dyn Chain) -> Sliced<Outcome>;
}

/// A solver that is started when its outcome is first asked for, and dropped with its memory once it has stopped.
#[derive(Default)]
pub enum Solution {
    #[default]
    Unsolved,
    Solving(Box<dyn Solver>),
    Solved(Result<Rc<Outcome>>),
}

impl Solution {
    pub fn get(
        &mut self,
        chain: &dyn Chain,
        course: Course,
        domain: Domain,
        detail: Detail,
        claim: Claim,
    ) -> Sliced<Rc<Outcome>> {
        if let Self::Unsolved = self {
            *self = solver(chain, course, domain, detail, claim)
                .map_or_else(|error| Self::Solved(Err(error)), Self::Solving);
        }
        let solved = match self {
            Self::Solving(solver) => match solver.run(chain) {
                Err(Halt::Pause(progress)) => return Err(Halt::Pause(progress)),
                Err(Halt::Fail(error)) => Err(error),
                Ok(outcome) => Ok(Rc::new(outcome)),
            },
            Self::Solved(solved) => solved.clone(),
            Self::Unsolved => unreachable!("it has just been started"),
        };
        *self = Self::Solved(solved.clone());
        Ok(solved?)
    }
}

/// A residue that a part of the work lacks may cancel in the whole, which the exact value tells.
pub fn or_by_fraction(system: System, compute: &mut dyn FnMut(System) -> Sliced<Value>) -> Sliced<Value> {
    match (compute(system), system) {
        (Err(Halt::Fail(error)), System::Mod(p))
            if matches!(error.cause(), Cause::NoResidue(_) | Cause::UnknownResidue(_)) =>
        {
            match compute(System::Exact) {
                Ok(Value::Exact(value)) => Ok(system.of(value)?),
                Err(Halt::Fail(error)) if error.is_past_limit() => Err(Cause::UnknownResidue(p.get()).into()),
                other => other,
            }
        }
        (outcome, _) => outcome,
    }
}

fn solver(chain: &dyn Chain, course: Course, domain: Domain, detail: Detail, claim: Claim) -> Result<Box<dyn Solver>> {
    let start = chain.start();
    Ok(match (course, domain) {
        (Course::Turns(turns), Domain::Wide) => Box::new(Forward::new(Doubles, start, turns, detail, claim)),
        (Course::Turns(turns), Domain::Mod(p)) => Box::new(Forward::new(Modular::new(p), start, turns, detail, claim)),
        (Course::Turns(turns), Domain::Exact) if detail < Detail::Visits => {
            Box::new(ExactEnd::new(chain, turns, detail, claim)?)
        }
        (Course::Turns(turns), _) => Box::new(Forward::new(domain, start, turns, detail, claim)),
        (Course::ToTheEnd(graph, order), Domain::Wide) => {
            Box::new(Absorption::new(Doubles, graph, order, start, detail, claim)?)
        }
        (Course::ToTheEnd(graph, order), Domain::Mod(p)) => {
            Box::new(Absorption::new(Modular::new(p), graph, order, start, detail, claim)?)
        }
        (Course::ToTheEnd(graph, order), _) => Box::new(Absorption::new(domain, graph, order, start, detail, claim)?),
    })
}
