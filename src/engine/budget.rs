//! Long work comes in slices: a call that runs out of budget keeps what it has done, and the same
//! call made again goes on from there.

use crate::error::{Cause, Error, Result};

pub enum Halt {
    /// Out of budget, with this share of the work done.
    Pause(f64),
    Fail(Error),
}

pub type Sliced<T> = std::result::Result<T, Halt>;

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Fail(error)
    }
}

impl From<Cause> for Halt {
    fn from(cause: Cause) -> Self {
        Self::Fail(cause.into())
    }
}

/// Work left in this slice, in estimated nanoseconds: wasm has no clock of its own.
pub struct Budget(u64);

impl Default for Budget {
    fn default() -> Self {
        Self(3_000_000)
    }
}

impl Budget {
    /// Takes as many of `wanted` steps as fit, and at least one, so that every call gets somewhere.
    pub fn take(&mut self, wanted: u32, cost: u64) -> u32 {
        let steps = (self.0 / cost.max(1)).clamp(1, wanted.max(1).into());
        self.spend(steps * cost);
        steps as u32
    }

    pub fn spend(&mut self, cost: u64) {
        self.0 = self.0.saturating_sub(cost);
    }

    /// Pauses when nothing is left, reporting `done` out of `all`.
    pub fn check(&mut self, done: u64, all: u64) -> Sliced<()> {
        if self.0 > 0 {
            return Ok(());
        }
        *self = Self::default();
        Err(Halt::Pause(done as f64 / all.max(1) as f64))
    }
}

/// Calls `work` until it is done.
pub fn finish<S, T>(mut subject: S, mut work: impl FnMut(&mut S) -> Sliced<T>) -> Result<T> {
    loop {
        match work(&mut subject) {
            Ok(result) => return Ok(result),
            Err(Halt::Fail(error)) => return Err(error),
            Err(Halt::Pause(_)) => {}
        }
    }
}
