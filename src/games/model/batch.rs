//! The machine gives a move at a time for many states. A graph wants a state at a time, with all its moves.

use crate::error::Result;
use crate::graph::{Graph, States};
use crate::language::{Column, GaveUp, Machine, Taken};

/// In place of a target: this state doesn't take this move.
const NONE: u32 = u32::MAX;

/// Where a column has been copied to, and what a lane is masked with: 0 if one value stands for all.
#[derive(Clone, Copy, Default)]
struct Copied {
    start: usize,
    spread: usize,
}

#[derive(Default)]
pub struct Batch {
    lanes: usize,
    /// Each move's numerators and denominators, and each state's common denominator.
    chances: Vec<[Copied; 2]>,
    totals: Copied,
    values: Vec<i64>,
    /// For each move, each state's target.
    targets: Vec<u32>,
    moves: usize,
    /// Whether the last run stopped at a value that has more bits than the states give it.
    pub overflowed: bool,
}

impl Batch {
    /// Runs the step for some states.
    pub fn run(
        &mut self,
        machine: &mut Machine,
        turn: u32,
        from: &[u32],
        states: &mut States,
    ) -> Result<std::result::Result<(), GaveUp>> {
        self.chances.clear();
        self.values.clear();
        self.targets.clear();
        self.lanes = from.len();
        self.moves = 0;
        self.overflowed = false;
        for place in 0..states.places() - 1 {
            states.read(place, from, machine.variable(place));
        }
        let mut refusal = None;
        let totals = machine.step(turn, from.len(), &mut |taken| {
            self.take(taken, from, states).unwrap_or_else(|error| {
                refusal = Some(error);
                false
            })
        });
        let outcome = totals.map(|totals| self.totals = self.copy(totals));
        refusal.map_or(Ok(outcome), Err)
    }

    fn copy(&mut self, column: &Column) -> Copied {
        let (start, cells) = (self.values.len(), column.cells(self.lanes));
        self.values.extend(cells.iter().map(std::cell::Cell::get));
        Copied { start, spread: if cells.len() > 1 { usize::MAX } else { 0 } }
    }

    fn take(&mut self, taken: &Taken, from: &[u32], states: &mut States) -> Result<bool> {
        let chance = [self.copy(taken.numerators), self.copy(taken.denominators)];
        self.chances.push(chance);
        self.moves += taken.lanes.len();
        let start = self.targets.len();
        if taken.changes().len() == 0 && taken.lanes.len() == from.len() {
            self.targets.extend_from_slice(from);
            return Ok(true);
        }
        self.targets.resize(start + from.len(), NONE);
        let targets = &mut self.targets[start..];
        if taken.changes().len() == 0 {
            for &lane in taken.lanes {
                targets[usize::from(lane)] = from[usize::from(lane)];
            }
            return Ok(true);
        }
        states.draft(from, taken.lanes);
        self.overflowed = !taken.changes().all(|(place, values)| states.change(place, taken.lanes, values.reader()));
        Ok(!self.overflowed && states.number_drafts(taken.lanes, targets)?)
    }

    /// Writes each lane's row at its `index`, which is below `rows`.
    #[inline(never)]
    pub fn write(&self, graph: &mut Graph, rows: usize, index: impl Fn(usize) -> usize) -> Result<()> {
        let mut writer = graph.writer(rows, self.moves)?;
        let (values, targets, lanes) = (&self.values[..], &self.targets[..], self.lanes);
        for lane in 0..lanes {
            let total = values[self.totals.start + (lane & self.totals.spread)];
            let mut at = lane;
            for [numerators, denominators] in &self.chances {
                if targets[at] != NONE {
                    let numerator = values[numerators.start + (lane & numerators.spread)];
                    let denominator = values[denominators.start + (lane & denominators.spread)];
                    writer.push(
                        targets[at],
                        if denominator == total { numerator } else { numerator * (total / denominator) },
                    );
                }
                at += lanes;
            }
            writer.close(index(lane), total);
        }
        Ok(())
    }
}
