//! The two games. Each has a reader, and a kernel or a closed form that its tests compare with the general solvers.

#[cfg(feature = "check")]
pub mod contest;
pub mod mukjjippa;
#[cfg(test)]
mod tests;
pub mod vampiros;

use crate::error::{Cause, Player, Result};
use crate::query::{Game, Options};
use crate::read::{Pasted, Reading, Transcript, Written, decode};
use futures_util::future::LocalBoxFuture;
use std::rc::Rc;

const GAMES: [&Listing; 2] = [&mukjjippa::LISTING, &vampiros::LISTING];

/// How to come by a game.
pub struct Listing {
    pub name: &'static str,
    /// If the flag is set, the reader keeps a transcript.
    pub read: fn(String, Options, bool) -> LocalBoxFuture<'static, Transcribed>,
    /// What a paste is, given the field that has the cursor.
    pub place_paste: fn(&str, usize) -> Result<Pasted>,
    /// One case from its numbers, in the judge's order and without a count.
    pub from_numbers: FromNumbers,
    /// Judge text for an exercise.
    pub draw_small: fn(&mut oorandom::Rand32) -> String,
    /// The editorial's, for the judge's own settings.
    #[cfg(not(target_arch = "wasm32"))]
    pub recurrence: fn() -> crate::language::Recurrence,
    #[cfg(feature = "check")]
    pub contest: contest::Contest,
}

type FromNumbers = fn(&[Written], Options) -> Result<Rc<dyn Game>>;

pub fn listing(problem: &str) -> Result<&'static Listing> {
    let unknown = || Cause::UnknownProblem(problem.into(), GAMES.map(|game| game.name).into()).into();
    GAMES.into_iter().find(|game| game.name == problem).ok_or_else(unknown)
}

/// What a text held.
#[derive(Default)]
pub struct Input {
    pub cases: Vec<Rc<dyn Game>>,
    pub reading: Reading,
}

/// The outcome of reading a text.
pub struct Transcribed {
    pub input: Result<Input>,
    /// For a text that is right or has only wrong cells: see [`Transcript`].
    pub transcript: Option<String>,
}

impl From<Result<Input>> for Transcribed {
    fn from(input: Result<Input>) -> Self {
        Self { input, transcript: None }
    }
}

/// A reader that went on past a wrong cell reports that one, however it then stopped.
fn after_wrong_cells(outcome: Result<Input>, transcript: Option<&Transcript>) -> Result<Input> {
    transcript.and_then(|it| it.first_error.clone()).map_or(outcome, Err)
}

pub async fn read_all(problem: &str, bytes: Vec<u8>, options: Options) -> Result<Vec<Rc<dyn Game>>> {
    Ok((listing(problem)?.read)(decode(bytes)?, options, false).await.input?.cases)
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
