//! Markov decision processes, and how a model's is built. A Markov chain is one whose states have a single action.

mod batch;
mod collector;
mod generator;
mod matrix;
mod rewards;
mod space;
mod sparse;
mod states;

pub use batch::Batch;
pub use matrix::{COMMON_BITS, Distribution, Matrix, Row, Weight};
pub use rewards::Rewards;
pub use space::StateSpace;
pub use sparse::SparseMdp;

use crate::error::Result;
use crate::work::{Budget, Pending};

/// States, the actions of each, and the transitions and rewards of each action. They may depend on the turn.
pub trait Process {
    fn states(&self) -> u64;

    /// Where it is before the first turn.
    fn initial(&self) -> Distribution;

    /// An absorbing state has no actions, and stays as it is.
    fn is_absorbing(&self, state: usize) -> bool;

    /// Fills an empty batch with the actions of the first few of some states, and of at least one. None is absorbing.
    fn fill(&self, turn: u32, states: &[u32], batch: &mut Batch, budget: &Budget) -> Result<()>;

    /// A process that finds its states as it is stepped learns here which of the new ones are absorbing.
    fn classify<'a>(&'a self, _budget: &'a Budget) -> Pending<'a, ()> {
        Box::pin(async { Ok(()) })
    }
}
