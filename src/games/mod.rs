//! The problems. A new game needs a folder of its own and a line in [`reader`]; a model brings its own reader.

pub mod model;
pub mod mukjjippa;
mod options;
mod run;
mod simulation;
pub mod vampiros;

pub use options::Options;
pub use run::Run;
pub use simulation::{Played, Tally, confidence, dice};

use crate::engine::{Budget, Chain, Sliced, Timeline, finish};
use crate::error::{Cause, Player, Result};
use crate::numbers::{System, Value};
use crate::read::{Reading, decode};
use std::any::Any;
use std::rc::Rc;

/// A chain, and what is asked about it.
pub trait Game: Chain + Any {
    /// The timeline's length, where the input settles it.
    fn turns(&self) -> Option<u32>;
    /// About how many turns it takes for nearly all the mass to finish.
    fn lively_turns(&self) -> u32;
    /// A stable, untranslated id.
    fn state_id(&self, state: usize) -> String;
    /// A result by its name. Every game has an `answer`.
    fn result(&self, name: &str, system: System, timeline: &mut Timeline) -> Sliced<Value>;
    /// The answer as the judge wants it printed.
    fn judge(&self, options: Options, timeline: &mut Timeline) -> Sliced<String>;
    /// Plays one game for at most `turns` turns, and logs each.
    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played));
    /// Whole numbers that describe the input, by name.
    fn facts(&self) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
}

/// What a text held.
#[derive(Default)]
pub struct Input {
    pub cases: Vec<Rc<dyn Game>>,
    pub reading: Reading,
    /// The same input as judge text with a row a line, if the reader was asked for it.
    pub tidy: String,
}

/// Reads a text in slices.
pub trait Reader {
    fn read(&mut self, budget: &mut Budget) -> Sliced<Input>;
}

pub fn reader(problem: &str, bytes: Vec<u8>, options: Options, tidy: bool) -> Result<Box<dyn Reader>> {
    let text = decode(bytes)?;
    match problem {
        "mukjjippa" => Ok(Box::new(mukjjippa::TextReader::new(text, tidy)?)),
        "vampiros" => Ok(Box::new(vampiros::TextReader::new(text, options.sides)?)),
        _ => Err(Cause::UnknownProblem(problem.into()).into()),
    }
}

pub fn read_all(problem: &str, bytes: Vec<u8>, options: Options) -> Result<Vec<Rc<dyn Game>>> {
    let mut budget = Budget::default();
    Ok(finish(reader(problem, bytes, options, false)?, |reader| reader.read(&mut budget))?.cases)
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
