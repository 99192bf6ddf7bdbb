//! Long work is an `async` function that pauses when its slice of time is over, and is counted against limits.

mod budget;
mod cache;
mod memory;
mod task;

pub use budget::Budget;
pub use cache::{Cache, Lazy, lazy};
pub use memory::{MemoryReservation, memory_in_use};
pub use task::{Task, complete, report_progress, report_states};

/// Work that a trait's method hands out, or that calls itself.
pub type Pending<'a, T> = futures_util::future::LocalBoxFuture<'a, crate::error::Result<T>>;
