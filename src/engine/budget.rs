//! Long work comes in slices: a call that runs out of budget keeps what it has done, and the same
//! call made again goes on from there.

use crate::error::{Cause, Error, Result};
use crate::limits::Limit;
use crate::numbers::Domain;

pub enum Halt {
    /// Out of budget, with this share of the work done.
    Pause(f64),
    Fail(Error),
}

impl Halt {
    /// A pause in a part of some work, as one at this share of the whole.
    pub fn at(self, progress: f64) -> Self {
        if let Self::Pause(_) = self { Self::Pause(progress) } else { self }
    }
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

const SLICE: u64 = 3_000_000;

/// Work left in this slice, in estimated nanoseconds: wasm has no clock of its own.
pub struct Budget(u64);

impl Default for Budget {
    fn default() -> Self {
        Self(SLICE)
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

/// A budget for work whose total has a limit too.
pub struct Meter {
    limit: Limit,
    spent: u64,
    /// What will have been spent when this slice is over.
    slice_end: u64,
}

impl Meter {
    pub fn new(limit: Limit) -> Self {
        Self { limit, spent: 0, slice_end: SLICE }
    }

    /// For one solve in a domain.
    pub fn for_solve(domain: Domain) -> Self {
        Self::new(if domain == Domain::Exact { Limit::FractionWork } else { Limit::ModelWork })
    }

    #[inline]
    pub fn spend(&mut self, cost: u64) {
        self.spent += cost;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pauses at the end of a slice, reporting `done` out of `all`, and refuses there if the limit is passed.
    #[inline]
    pub fn check(&mut self, done: u64, all: u64) -> Sliced<()> {
        if self.spent < self.slice_end { Ok(()) } else { Err(self.halt(done, all)) }
    }

    #[cold]
    fn halt(&mut self, done: u64, all: u64) -> Halt {
        self.slice_end = self.spent + SLICE;
        self.limit.check(self.spent).map_or_else(Halt::Fail, |()| Halt::Pause(done as f64 / all.max(1) as f64))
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
