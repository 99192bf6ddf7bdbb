//! What a run tells of the value of each state.

use super::{Game, Run};
use crate::engine::solve::{Course, Stage, or_by_fraction};
use crate::engine::values::{Layers, Payoff, Tables};
use crate::engine::{Budget, Meter, Part, Shelf, Sliced};
use crate::error::{Cause, Result};
use crate::graph::{Claim, Graph};
use crate::limits::Limit;
use crate::numbers::{System, Value};
use dashu_ratio::RBig;
use std::rc::Rc;

/// Where a result is reckoned from.
#[derive(Clone, Copy, PartialEq)]
pub struct Origin {
    /// How many turns have been played.
    pub turn: u32,
    pub state: usize,
    /// The option to take first, in place of the best.
    pub option: Option<usize>,
}

/// The payoff of a game that needs no model to state it.
pub enum Pays<'a> {
    /// 1 if the game stops in one of these states.
    Among(&'a [usize]),
    At(usize),
    EachTurn,
}

impl Payoff for Pays<'_> {
    fn is_chance(&self) -> bool {
        !matches!(self, Self::EachTurn)
    }

    fn at_end(&self, state: usize, _: &mut Meter) -> Result<RBig> {
        let counts = match self {
            Self::Among(states) => states.contains(&state),
            Self::At(only) => *only == state,
            Self::EachTurn => false,
        };
        Ok(u8::from(counts).into())
    }

    fn gain(&self, _: u32, _: usize, _: &mut Meter) -> Result<RBig> {
        Ok(u8::from(!self.is_chance()).into())
    }
}

/// What a run keeps of its values.
#[derive(Default)]
pub struct Backward {
    course: Option<Course>,
    tables: Option<Tables>,
    stages: Option<Rc<[Stage]>>,
    meetings: Shelf<(String, u32, System), Meeting>,
}

/// A sum over the states.
struct Meeting {
    /// How many states are in it.
    state: usize,
    /// The shares above 0, and those below.
    sides: [Value; 2],
}

impl Backward {
    pub(super) fn course(&mut self, game: &dyn Game) -> Result<Course> {
        let course = self.course.take().map_or_else(|| game.course(), Ok)?;
        Ok(self.course.insert(course).clone())
    }

    /// For a game whose every state has moves on every turn, and whose every result is one payoff.
    pub fn value(&mut self, game: &dyn Game, result: &str, from: Origin, system: System) -> Sliced<Value> {
        let (payoff, turns) = (game.payoff(result)?, game.turns().unwrap_or(0));
        let course = self.course(game)?;
        let start = || Tables::new(course, Rc::new(Layers::everywhere(game, turns)), Claim::default());
        let tables = self.tables.get_or_insert_with(start);
        or_by_fraction(system, &mut |system| {
            let table = tables.get(game, result, &*payoff, system.domain(), from.turn)?;
            let value = table.at(from.turn, from.state).ok_or(Cause::NoValue)?.value.clone().into_value();
            Ok(if payoff.is_chance() { value.at_most_one() } else { value })
        })
    }
}

/// A state's equation: its value is the gain, and each target's value times its chance.
pub struct Equation {
    pub gain: RBig,
    /// In the order of the moves, with each target once.
    pub terms: Vec<(usize, RBig)>,
    /// How many targets there are, of which `terms` has the first few and the state itself.
    pub count: usize,
}

impl Run {
    pub fn value(&mut self, result: &str, from: Origin, system: System) -> Sliced<Value> {
        Limit::States.check(self.game.states())?;
        self.game.value(result, from, system, &mut self.backward)
    }

    /// For a state in play before the last turn. Only a single `P` or `E` has a gain.
    pub fn equation(&self, result: &str, Origin { turn, state, .. }: Origin, most: usize) -> Result<Equation> {
        let meter = &mut Meter::new(Limit::ModelWork);
        let gain = self.game.payoff(result).map_or(Ok(RBig::ZERO), |payoff| payoff.gain(turn + 1, state, meter))?;
        let mut scratch = Graph::default();
        let row = self.game.rows(turn + 1, &[state as u32], &mut scratch)?.get(0, state as u32);
        let (mut seen, mut terms, mut count) = (vec![false; self.game.states() as usize], Vec::new(), 0);
        for (to, _) in row.moves().filter(|&(to, weight)| weight != 0 && !std::mem::replace(&mut seen[to], true)) {
            count += 1;
            if terms.len() < most || to == state {
                terms.push((to, row.chance_into(&|other| other == to)));
            }
        }
        Ok(Equation { gain, terms, count })
    }

    /// By state, for a game that is played to its end. For any other there are none.
    pub fn stages(&mut self) -> Result<Rc<[Stage]>> {
        Limit::States.check(self.game.states())?;
        if let Some(stages) = self.backward.stages.clone().or_else(|| self.game.stages()) {
            return Ok(stages);
        }
        let stages = match self.backward.course(&*self.game)? {
            Course::ToTheEnd(graph, order) => order.stages(&graph),
            Course::Turns(_) => Vec::new(),
        };
        Ok(self.backward.stages.insert(stages.into()).clone())
    }

    /// When a state's value after a turn can be computed.
    pub fn stage(&mut self, turn: u32, state: usize) -> Result<Stage> {
        Ok(match self.game.turns() {
            Some(turns) => {
                Stage { step: if self.game.finished(state) { 0 } else { turns.saturating_sub(turn) }, together: 1 }
            }
            None => self.stages()?[state],
        })
    }

    /// A state's chance after a turn, times its value then.
    pub fn share(&mut self, result: &str, turn: u32, state: usize, system: System) -> Sliced<Value> {
        if self.timeline.chance(turn, &Part::state(state), System::Float)? == Value::Float(0.0) {
            return Ok(system.whole(0));
        }
        let chance = self.timeline.chance(turn, &Part::state(state), system)?;
        Ok(chance.times(&self.value(result, Origin { turn, state, option: None }, system)?))
    }

    /// The sum of every state's share, where forward meets backward.
    pub fn meeting(&mut self, result: &str, turn: u32, system: System) -> Sliced<Value> {
        let (question, zero) = ((result.to_owned(), turn, system), system.whole(0));
        let mut meeting =
            self.backward.meetings.take(&question).unwrap_or(Meeting { state: 0, sides: [zero.clone(), zero] });
        let added = self.add_shares(result, turn, system, &mut meeting);
        let sides = meeting.sides.clone();
        self.backward.meetings.put(question, meeting);
        added.map(|()| match sides {
            // What is left of two sides that cancel is rounding.
            [Value::Float(above), Value::Float(below)] if (above + below).abs() < 1e-12 * above => Value::Float(0.0),
            [above, below] => above.plus(&below),
        })
    }

    fn add_shares(&mut self, result: &str, turn: u32, system: System, meeting: &mut Meeting) -> Sliced<()> {
        let (states, mut budget) = (self.game.states(), Budget::default());
        while meeting.state < states as usize {
            budget.check(meeting.state as u64, states)?;
            let share = self.share(result, turn, meeting.state, system)?;
            let side = &mut meeting.sides[usize::from(share.size() < 0.0)];
            *side = side.plus(&share);
            budget.spend(if system == System::Exact { 50_000 } else { 1000 });
            meeting.state += 1;
        }
        Ok(())
    }
}
