//! A user's own problem as a game: it joins the language to the graph, and hands that to the engine's solvers.

mod batch;
mod choices;
mod declarations;
mod denominators;
mod estimate;
mod explore;
mod listing;
mod mean;
mod options;
mod output;
mod payoff;
mod results;
mod search;
mod space;
mod targets;
#[cfg(test)]
mod tests;

pub use explore::Explorer;

use super::capabilities::Declarations;
use super::{Backward, Game, Options, Origin, Played};
use crate::engine::solve::{Course, Stage, or_by_fraction};
use crate::engine::values::{Payoff, Tables};
use crate::engine::{Chain, Halt, Moves, Sliced, Timeline};
use crate::error::{Cause, Fault, Result};
use crate::graph::{Claim, Graph, Menu, Rows};
use crate::language::{Form, Script};
use crate::numbers::{Domain, Modulus, System, Value};
use choices::Policy;
use listing::Listing;
use payoff::Payments;
use results::Results;
use space::Space;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct Model {
    script: Rc<Script>,
    /// Running the step changes nothing in it but registers.
    space: RefCell<Space>,
    start: usize,
    /// Every state's moves, unless they depend on the turn or are too many.
    graph: Option<Rc<Graph>>,
    /// How it is solved, or why it can't be.
    course: Result<Course>,
    /// Empty where there are too many states to plot.
    listing: Listing,
    /// The digits that each turn adds to exact rows. The last entry serves all later turns.
    digits: Vec<f32>,
    /// Shared by all its runs, which differ only in their timelines.
    results: RefCell<Results>,
    /// The same from the last other state that was asked about, and the tables that those come from.
    values: RefCell<Results>,
    tables: RefCell<Option<Tables>>,
    /// The options that have been asked for, and the turn and the state of the last.
    menu: RefCell<Menu>,
    last_offered: Cell<(u32, usize)>,
    /// Until a model with choices has one, its moves lead wherever any option does.
    policy: Option<Policy>,
    /// With choices, a value waits for those of every option. Otherwise this is empty.
    stages: Rc<[Stage]>,
    claim: Claim,
}

impl Model {
    fn may_never_end(&self) -> bool {
        self.course.as_ref().is_ok_and(Course::may_never_end)
    }

    fn term_named(&self, name: &str) -> Result<usize> {
        Ok(self.script.formulas.result(name).ok_or_else(|| Cause::UnknownResult(name.into()))?.term)
    }

    fn term(&self, term: usize, system: System) -> Sliced<Value> {
        self.check_choices(term, system.domain())?;
        or_by_fraction(system, &mut |system| self.results.borrow_mut().value(self, term, system))
    }

    /// A policy that only doubles vouch for may be a hair from the best, which a fraction or a residue would show.
    fn check_choices(&self, term: usize, domain: Domain) -> Result<()> {
        if matches!(domain, Domain::Exact | Domain::Mod(_)) && self.policy.as_ref().is_some_and(|it| !it.is_certain) {
            return Err(self.script.formulas.terms[term].1.fault(Fault::ChoiceNeedsFractions));
        }
        Ok(())
    }

    /// The timeline's length is chosen by the mean length. A refusal is kept, and met again by each result.
    fn solve_in_doubles(&self) -> Sliced<()> {
        match self.results.borrow_mut().outcome(self, Domain::Wide) {
            Err(Halt::Pause(progress)) => Err(Halt::Pause(progress)),
            _ => Ok(()),
        }
    }
}

impl Chain for Model {
    fn states(&self) -> u64 {
        self.space.borrow().states.len() as u64
    }

    fn start(&self) -> usize {
        self.start
    }

    fn finished(&self, state: usize) -> bool {
        self.space.borrow().endings[state] > 0
    }

    fn moves(&self, turn: u32, from: usize, moves: &mut Moves) {
        if let Ok(rows) = self.rows(turn, &[from as u32], &mut Graph::default()) {
            let row = rows.get(0, from as u32);
            row.moves().for_each(|(to, weight)| moves.add(to, row.integer(weight)));
        }
    }

    fn rows<'a>(&'a self, turn: u32, states: &[u32], scratch: &'a mut Graph) -> Result<Rows<'a>> {
        if self.policy.is_some() && self.graph.is_none() {
            return self.chosen_rows(turn, states, scratch);
        }
        // A state that is first reached on the last turn has no stored row.
        let stored = self.graph.as_ref().map(|graph| graph.rows(states)).filter(|rows| rows.count > 0);
        stored.map_or_else(|| self.space.borrow_mut().rows(turn, states, scratch), Ok)
    }

    /// The first ending, in play, then the other endings.
    fn band(&self, state: usize) -> usize {
        match usize::from(self.space.borrow().endings[state]) {
            0 => usize::from(!self.script.program.endings.is_empty()),
            1 => 0,
            ending => ending,
        }
    }

    fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        self.listing.rank(variable, state)
    }

    fn digits(&self, turn: u32) -> f64 {
        self.digits.get(turn as usize - 1).or(self.digits.last()).map_or(0.0, |digits| f64::from(*digits))
    }
}

impl Game for Model {
    fn turns(&self) -> Option<u32> {
        self.script.turns
    }

    /// Four times the mean length, if a timeline that long is quick.
    fn settling_turns(&self) -> u32 {
        self.script.turns.unwrap_or_else(|| {
            let outcome = self.results.borrow_mut().outcome(self, Domain::Wide);
            let mean = outcome.map_or(100.0, |outcome| outcome.turns.size().to_f64());
            let turn_cost = 100 + 2 * self.states() + 12 * self.graph.as_ref().map_or(0, |graph| graph.moves());
            (4.0 * mean).min(2e9 / turn_cost as f64).ceil() as u32
        })
    }

    fn course(&self) -> Result<Course> {
        self.course.clone()
    }

    fn state_id(&self, state: usize) -> String {
        self.script.program.written(&self.space.borrow().states.get(state))
    }

    fn result(&self, name: &str, system: System, _: &mut Timeline) -> Sliced<Value> {
        self.term(self.term_named(name)?, system)
    }

    fn payoff(&self, result: &str) -> Result<Box<dyn Payoff + '_>> {
        Ok(Box::new(Payments::new(self, self.term_named(result)?)?))
    }

    fn value(&self, result: &str, from: Origin, system: System, _: &mut Backward) -> Sliced<Value> {
        let (term, mut values) = (self.term_named(result)?, self.values.borrow_mut());
        self.check_choices(term, system.domain())?;
        values.move_to(from);
        match or_by_fraction(system, &mut |system| values.value(self, term, system)) {
            Err(Halt::Fail(error)) if *error.cause() == Cause::Model(Fault::ZeroResult) => Err(Cause::NoValue.into()),
            other => other,
        }
    }

    fn stages(&self) -> Option<Rc<[Stage]>> {
        Some(self.stages.clone()).filter(|stages| !stages.is_empty())
    }

    fn modulus(&self) -> Option<Modulus> {
        self.script.program.outputs.iter().find_map(|it| if let Form::Residue(prime) = it.1 { prime } else { None })
    }

    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) {
        let (mut state, mut scratch) = (self.start, Graph::default());
        for turn in 1..=turns {
            if self.finished(state) {
                return;
            }
            let Ok(rows) = self.rows(turn, &[state as u32], &mut scratch) else { return };
            let row = rows.get(0, state as u32);
            let mut draw = (f64::from(random.rand_u32()) + 0.5) / 2_f64.powi(32);
            for (to, weight) in row.moves() {
                state = if draw >= 0.0 { to } else { state };
                draw -= row.chance(weight);
            }
            log(Played { state, shown: [0, 0] });
        }
    }

    /// By the start's row.
    fn play_cost(&self) -> u64 {
        let (start, mut scratch) = (self.start as u32, Graph::default());
        let rows = self.rows(1, &[start], &mut scratch);
        rows.map_or(0, |rows| 40 + 2 * rows.cost + rows.get(0, start).cost(4))
    }

    fn judge(&self, options: Options, _: &mut Timeline) -> Sliced<String> {
        self.output(options.modulus)
    }

    #[cfg(feature = "check")]
    fn judged(&self) -> Vec<(String, Form)> {
        let Script { program, formulas, .. } = &*self.script;
        let line = |&(show, form): &(usize, Form)| formulas.shown_by(show).map(move |it| (it.name.clone(), form));
        program.outputs.iter().flat_map(line).collect()
    }

    fn declarations(&self) -> Result<&dyn Declarations> {
        Ok(self)
    }
}
