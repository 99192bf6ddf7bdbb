//! The plain step from one row of the table to the next, which can pause between any two batches of states.

use super::budget::{Budget, Sliced, finish};
use super::chain::Chain;
use crate::error::Result;
use crate::graph::{Graph, Row};
use std::ops::Range;

/// A row of the table in one number system.
pub trait Cells: Sized {
    /// A row like this one, with nothing in it.
    fn blank(&self) -> Self;
    /// Whether a state has anything to pass on.
    fn holds(&self, state: usize) -> bool;
    /// Adds what a state passes on to the next row, and gives the cost in nanoseconds.
    fn spread(&self, from: usize, moves: &Row, next: &mut Self) -> Result<u64>;

    /// Comes once every state has been spread, and tells whether that is all. If not, they are spread again.
    fn close(&self, _next: &mut Self) -> bool {
        true
    }
}

/// Goes through the moves of some states on a turn, in order of the states.
#[derive(Default)]
pub struct Sweep {
    /// The states yet to be looked at.
    left: Range<usize>,
    batch: Vec<u32>,
    scratch: Graph,
}

impl Sweep {
    pub fn over(states: Range<usize>) -> Self {
        Self { left: states, ..Self::default() }
    }

    /// `visit` gives its cost. A finished state has one move, to itself.
    pub fn run(
        &mut self,
        chain: &dyn Chain,
        turn: u32,
        budget: &mut Budget,
        wanted: &dyn Fn(usize) -> bool,
        visit: &mut dyn FnMut(usize, &Row) -> Result<u64>,
    ) -> Sliced<()> {
        while !self.left.is_empty() {
            let first = self.left.start;
            budget.check(first as u64, self.left.end as u64)?;
            let mut end = self.left.end.min(first + 256);
            self.batch.clear();
            self.batch.extend((first..end).filter(|&it| wanted(it) && !chain.finished(it)).map(|it| it as u32));
            let rows = chain.rows(turn, &self.batch, &mut self.scratch)?;
            end = self.batch.get(rows.count).map_or(end, |&state| state as usize);
            budget.spend(50 + rows.cost + 4 * (end - first) as u64);
            let mut index = 0;
            for state in (first..end).filter(|&state| wanted(state)) {
                let number = state as u32;
                let in_play = self.batch.get(index) == Some(&number);
                budget.spend(visit(state, &if in_play { rows.get(index, number) } else { Row::certain(&number) })?);
                index += usize::from(in_play);
            }
            self.left.start = end;
        }
        Ok(())
    }
}

/// A step, and what it had done when its slice ran out.
pub struct Step<C> {
    next: Option<C>,
    sweep: Sweep,
}

impl<C> Default for Step<C> {
    fn default() -> Self {
        Self { next: None, sweep: Sweep::default() }
    }
}

impl<C: Cells> Step<C> {
    pub fn is_begun(&self) -> bool {
        self.next.is_some()
    }

    /// After a pause, it must be called with the same row and turn.
    pub fn run(&mut self, row: &C, chain: &dyn Chain, turn: u32, budget: &mut Budget) -> Sliced<C> {
        let mut next = self.next.take().unwrap_or_else(|| row.blank());
        loop {
            if self.sweep.left.is_empty() {
                self.sweep.left = 0..chain.states() as usize;
            }
            let mut spread = |from, moves: &Row| row.spread(from, moves, &mut next).map_err(|it| it.on_turn(turn));
            if let Err(halt) = self.sweep.run(chain, turn, budget, &|state| row.holds(state), &mut spread) {
                self.next = Some(next);
                return Err(halt);
            }
            if row.close(&mut next) {
                return Ok(next);
            }
        }
    }

    /// One whole step, for a kernel that meets a turn it has no short cut for.
    pub fn take(&mut self, row: &mut C, chain: &dyn Chain, turn: u32) -> Result<()> {
        *row = finish(self, |step| step.run(row, chain, turn, &mut Budget::default()))?;
        Ok(())
    }
}
