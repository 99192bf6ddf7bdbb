//! The known mistakes, and what a solver that makes one would print.

use super::{mukjjippa, vampiros};
use crate::games::{Game, mukjjippa::Mukjjippa, vampiros::Vampiros};
use crate::numbers::{System, Value};
use serde::Serialize;
use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    RoundedDown,
    StrictAt,
    FewRounds,
    UnclearedBuffer,
    LeavesFinished,
    PlayersSwapped,
    HandOrder,
    Interleaved,
    FirstAttacker,
    WinsNotCarried,
    RowEarly,
    IntegerDivision,
    Overflow32,
    Overflow64,
    NotPercent,
}

pub type Table = Vec<Vec<Value>>;

/// A mistake can be made in several ways, so a wrong solver gives a result for each, always in one order.
pub trait WrongSolver {
    fn mistakes(&self) -> &'static [Mistake];
    /// Empty where the result depends on details of the program that the mistake doesn't settle.
    fn answers(&self, mistake: Mistake, system: System) -> Vec<Value>;
    /// Rows 0 to `last`.
    fn tables(&self, mistake: Mistake, system: System, last: usize, editorial: bool) -> Vec<Table>;
    /// About how many cells one wrong answer takes.
    fn work(&self) -> u64;
    /// Equal for games whose wrong answers are all equal.
    fn likeness(&self) -> Option<[u32; 5]> {
        None
    }
}

pub fn wrong_solver(game: &dyn Game) -> Option<Box<dyn WrongSolver + '_>> {
    let game: &dyn Any = game;
    match game.downcast_ref::<Mukjjippa>() {
        Some(duel) => Some(Box::new(mukjjippa::Solver(duel))),
        None => Some(Box::new(vampiros::Solver(*game.downcast_ref::<Vampiros>()?))),
    }
}
