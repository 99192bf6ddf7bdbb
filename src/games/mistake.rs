//! The known mistakes, and what a solver that makes one would print.

use crate::numbers::{System, Value};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// How solutions to a game print their numbers.
#[derive(Clone, Copy, Default)]
pub struct Conventions {
    /// The judge wants a percentage, so a small whole number is one too, and no residue.
    pub percent: bool,
    /// A table may leave its two end columns out, or keep in them only what arrived on each turn.
    pub editorial_table: bool,
}
