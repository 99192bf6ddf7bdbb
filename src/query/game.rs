//! What the queries need of a game or a model.

use super::capabilities::{Cutoff, Declarations, HandProbabilities, Tabulated};
use super::printout::Printout;
use super::{Options, Origin, Played, Residues, Timeline};
use crate::error::{Cause, Error, Result};
use crate::language::{Direction, Recurrence};
use crate::mdp::{Process, Rewards};
use crate::numbers::{Modulus, System, Value};
use crate::solve::{Classes, Solver, Stage, or_by_fraction};
use crate::work::{Budget, Pending};
use std::ops::Range;
use std::rc::Rc;

/// A Markov chain as a timeline plots it. Turn `t` leads from row `t - 1` to row `t`.
pub trait Chain: Process {
    /// The state's band in the stacked plot.
    fn band(&self, state: usize) -> usize;
    /// At most how many decimal digits this turn adds to the common denominator of a row.
    fn digits(&self, turn: u32) -> f64;

    /// For a state made of variables: its place by this one's value, and how many values that takes in play.
    fn rank(&self, _variable: usize, _state: usize) -> Option<(usize, usize)> {
        None
    }

    /// Covers every state that can lead to this one.
    fn sources(&self, _state: usize) -> Range<usize> {
        0..self.states() as usize
    }

    fn kernel(&self) -> Option<&dyn Kernel> {
        None
    }
}

/// A game's own way to take row `rows.start` to row `rows.end`. Its tests compare it with the general forward step.
pub trait Kernel {
    fn advance_floats(&self, row: &mut [f64], rows: Range<u32>);
    /// It may stop before a turn that it has no short cut for, and gives the row that it has reached.
    fn advance_residues(&self, row: &mut Residues, rows: Range<u32>) -> u32;
    /// For which states are possible at all.
    fn advance_support(&self, row: &mut [bool], rows: Range<u32>);
    /// The work of one turn.
    fn float_cost(&self) -> u64;
    fn residue_cost(&self) -> u64;
}

/// A chain, and what is asked about it.
pub trait Game: Chain {
    /// The state that it starts in or, of several, the likeliest.
    fn start(&self) -> usize;
    /// The timeline's length, where the input settles it.
    fn turns(&self) -> Option<u32>;
    /// About how many turns it takes for nearly all the mass to be absorbed.
    fn settling_turns(&self) -> u32;
    /// A stable, untranslated id.
    fn state_id(&self, state: usize) -> String;
    /// A result by its name.
    fn result<'a>(&'a self, name: &'a str, system: System, timeline: &'a Timeline) -> Pending<'a, Value>;
    /// For a result that is a single probability or mean: a number that no other has, and what it pays.
    fn rewards(&self, result: &str) -> Result<(usize, Rewards)>;
    /// The answer as the judge wants it printed.
    fn judge<'a>(&'a self, options: Options, timeline: &'a Timeline) -> Pending<'a, Printout>;
    /// Plays one game for at most `turns` turns, and logs each. It gives the state that the game began in.
    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) -> usize;

    /// The equations for a result, in LaTeX.
    fn recurrence(&self, result: &str, direction: Direction) -> Result<Recurrence>;
    /// The terms of those that a state takes on a turn, each with where it leads.
    fn terms(&self, turn: u32, state: usize) -> Vec<(usize, String)>;

    /// How many states it may start in.
    fn starts(&self) -> usize {
        1
    }

    /// Comes before any question about states. A model with tables has none until then.
    fn find_states(&self) -> Pending<'_, ()> {
        Box::pin(async { Ok(()) })
    }

    /// A result as it would be had the game started elsewhere.
    fn value<'a>(&'a self, result: &'a str, from: Origin, system: System, solver: &'a Solver) -> Pending<'a, Value> {
        Box::pin(or_by_fraction(system, async move |system| {
            let ((id, rewards), limit) = (self.rewards(result)?, system.work_limit());
            let is_probability = !rewards.needs_an_end;
            let table = solver.table(id, rewards, system.domain(), &Budget::default().separate(limit)).await?;
            let value = table.value(from.turn, from.state).await?.value.into_value();
            Ok(if is_probability { value.at_most_one() } else { value })
        }))
    }

    /// The work of one turn of `play`.
    fn play_cost(&self) -> u64 {
        20
    }

    /// The solver that it keeps, if it does.
    fn solver(&self) -> Option<Rc<Solver>> {
        None
    }

    /// The recurrent classes, where they tell what the results are about.
    fn classes(&self) -> Option<Rc<Classes>> {
        None
    }

    /// Whether every turn has the same transitions.
    fn has_fixed_transitions(&self) -> bool {
        self.turns().is_none()
    }

    /// When each state's value can be computed, where that waits for actions that the chain doesn't take.
    fn stages(&self) -> Option<Rc<[Stage]>> {
        None
    }

    /// The prime that its judge uses, if that is not the usual one.
    fn modulus(&self) -> Option<Modulus> {
        None
    }

    // What only some games offer.

    fn hand_probabilities(&self) -> Result<&dyn HandProbabilities> {
        Err(not_offered("hands"))
    }

    fn cutoff(&self) -> Result<&dyn Cutoff> {
        Err(not_offered("cut-off"))
    }

    fn declarations(&self) -> Result<&dyn Declarations> {
        Err(not_offered("declarations"))
    }

    fn tables(&self) -> Result<&dyn Tabulated> {
        Err(not_offered("tables"))
    }

    #[cfg(feature = "check")]
    fn wrong_solver(&self) -> Option<Box<dyn super::mistake::WrongSolver + '_>> {
        None
    }
}

fn not_offered(what: &str) -> Error {
    Cause::BadCall(format!("this game has no {what}")).into()
}
