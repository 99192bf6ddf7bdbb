//! The problems. A new game needs a folder of its own and a line in [`GAMES`]; a model brings its own reader.

mod backward;
pub mod capabilities;
#[cfg(feature = "check")]
pub mod contest;
#[cfg(feature = "check")]
pub mod mistake;
pub mod model;
pub mod mukjjippa;
mod options;
mod run;
mod simulation;
pub mod vampiros;

pub use backward::{Backward, Equation, Origin};
pub use options::Options;
pub use run::Run;
pub use simulation::{Played, Tally, confidence, dice};

use crate::engine::solve::{Course, Stage};
use crate::engine::values::Payoff;
use crate::engine::{Budget, Chain, Halt, Sliced, Timeline, finish};
use crate::error::{Cause, Error, Player, Result};
use crate::numbers::{Modulus, System, Value};
use crate::read::{Reading, Transcript, Written, decode};
use capabilities::{Cutoff, Declarations, HandChances};
use std::rc::Rc;

const GAMES: [&Listing; 2] = [&mukjjippa::LISTING, &vampiros::LISTING];

/// How to come by a game.
pub struct Listing {
    pub name: &'static str,
    /// Starts on a text. If the flag is set, the reader keeps a transcript.
    pub reader: fn(String, Options, bool) -> Result<Box<dyn Reader>>,
    /// One case from its numbers, in the judge's order and without a count.
    pub from_numbers: FromNumbers,
    #[cfg(feature = "check")]
    pub contest: contest::Contest,
}

type FromNumbers = fn(&[Written], Options) -> Result<Rc<dyn Game>>;

pub fn listing(problem: &str) -> Result<&'static Listing> {
    let unknown = || Cause::UnknownProblem(problem.into(), GAMES.map(|game| game.name).into()).into();
    GAMES.into_iter().find(|game| game.name == problem).ok_or_else(unknown)
}

/// A chain, and what is asked about it.
pub trait Game: Chain {
    /// The timeline's length, where the input settles it.
    fn turns(&self) -> Option<u32>;
    /// About how many turns it takes for nearly all the mass to finish.
    fn settling_turns(&self) -> u32;
    /// A stable, untranslated id.
    fn state_id(&self, state: usize) -> String;
    /// A result by its name. Every game has an `answer`.
    fn result(&self, name: &str, system: System, timeline: &mut Timeline) -> Sliced<Value>;
    /// What a result that is a single chance or mean pays.
    fn payoff(&self, result: &str) -> Result<Box<dyn Payoff + '_>>;
    /// A result as it would be had the game started elsewhere.
    fn value(&self, result: &str, from: Origin, system: System, backward: &mut Backward) -> Sliced<Value>;
    /// The answer as the judge wants it printed.
    fn judge(&self, options: Options, timeline: &mut Timeline) -> Sliced<String>;
    /// Plays one game for at most `turns` turns, and logs each.
    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played));

    /// Estimated nanoseconds for one turn of `play`.
    fn play_cost(&self) -> u64 {
        20
    }

    /// How the engine's solvers are to play it.
    fn course(&self) -> Result<Course>;

    /// When each state's value can be computed, where that takes more than the course's own moves.
    fn stages(&self) -> Option<Rc<[Stage]>> {
        None
    }

    /// The prime that its judge uses, if that is not the usual one.
    fn modulus(&self) -> Option<Modulus> {
        None
    }

    // What only some games offer.

    fn hand_chances(&self) -> Result<&dyn HandChances> {
        Err(not_offered("hands"))
    }

    fn cutoff(&self) -> Result<&dyn Cutoff> {
        Err(not_offered("cut-off"))
    }

    fn declarations(&self) -> Result<&dyn Declarations> {
        Err(not_offered("declarations"))
    }

    /// The name and the form of each result in what [`Game::judge`] prints.
    #[cfg(feature = "check")]
    fn judged(&self) -> Vec<(String, crate::language::Form)>;

    #[cfg(feature = "check")]
    fn wrong_solver(&self) -> Option<Box<dyn mistake::WrongSolver + '_>> {
        None
    }
}

fn not_offered(what: &str) -> Error {
    Cause::BadCall(format!("this game has no {what}")).into()
}

/// What a text held.
#[derive(Default)]
pub struct Input {
    pub cases: Vec<Rc<dyn Game>>,
    pub reading: Reading,
}

/// Reads a text in slices.
pub trait Reader {
    fn read(&mut self, budget: &mut Budget) -> Sliced<Input>;

    /// Once reading has stopped, for a text that is right or has only wrong cells: see [`Transcript`].
    fn transcript(&mut self) -> Option<String> {
        None
    }
}

/// A reader that went on past a wrong cell reports that one, however it then stopped.
fn after_wrong_cells(outcome: Sliced<Input>, transcript: Option<&Transcript>) -> Sliced<Input> {
    match transcript.and_then(|it| it.first_error.as_ref()) {
        Some(error) if !matches!(outcome, Err(Halt::Pause(_))) => Err(error.clone().into()),
        _ => outcome,
    }
}

pub fn read_all(problem: &str, bytes: Vec<u8>, options: Options) -> Result<Vec<Rc<dyn Game>>> {
    let reader = (listing(problem)?.reader)(decode(bytes)?, options, false)?;
    let mut budget = Budget::default();
    Ok(finish(reader, |reader| reader.read(&mut budget))?.cases)
}

/// The bands of the stacked plot in a game for two, from the first player's win to the second's.
#[derive(Clone, Copy)]
enum Standing {
    Won(Player),
    Ahead(Player),
    Level,
}

impl Standing {
    fn band(self) -> usize {
        match self {
            Self::Won(Player::A) => 0,
            Self::Ahead(Player::A) => 1,
            Self::Level => 2,
            Self::Ahead(Player::B) => 3,
            Self::Won(Player::B) => 4,
        }
    }
}
