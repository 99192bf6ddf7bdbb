//! What only some games can answer. A game offers each through a method of [`Game`](super::Game).

use crate::engine::Sliced;
use crate::error::Result;
use crate::language::Parameter;
use crate::numbers::{System, Value};
use serde::Serialize;

/// Two players who each show one of three hands.
pub trait HandChances {
    /// The first player's three chances on a turn, and the second's.
    fn on_turn(&self, turn: u32, system: System) -> Result<[Vec<Value>; 2]>;
}

/// An endless fight, which a DP has to stop somewhere.
pub trait Cutoff {
    fn fight(&self) -> Fight;
    fn shortfall(&self, row: &[f64]) -> Shortfall;
    /// Roughly how many rounds bring the shortfall under `error`, for a fight too long to step through.
    fn rounds_estimate(&self, error: f64) -> f64;
}

/// A fight's terms. `a` and `b` are the hits that the players can take.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fight {
    pub ev1: u32,
    pub ev2: u32,
    pub at: u32,
    pub d: u32,
    pub sides: u32,
    pub a: u32,
    pub b: u32,
}

/// What a row has, and leaves out.
pub struct Shortfall {
    pub won: f64,
    /// How far `won` is below the limit.
    pub error: f64,
    pub in_play: f64,
}

/// A game that names its own parameters, variables, endings and results.
pub trait Declarations {
    fn outline(&self) -> Outline;
    /// The values of a state's variables.
    fn variables(&self, state: usize) -> Vec<i64>;
    /// For each state, whether it counts towards the headline. Empty unless that is the chance of a condition.
    fn asked(&self) -> &[bool];
    fn never_ends(&self, system: System) -> Sliced<Value>;
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub title: String,
    /// With the values in use.
    pub parameters: Vec<Parameter>,
    pub variables: Vec<Variable>,
    pub endings: Vec<String>,
    pub results: Vec<NamedResult>,
    pub may_never_end: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variable {
    pub name: String,
    /// Its distinct values, rising: in play, and then in each ending. Empty where there are too many states to plot.
    pub values: Vec<Vec<f64>>,
    /// Whether a result reads it, so that its value matters even once the game is over.
    pub shown: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NamedResult {
    pub name: String,
    /// Its expression, as written.
    pub written: String,
    pub is_chance: bool,
}
