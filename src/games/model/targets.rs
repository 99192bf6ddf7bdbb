//! Each state's targets, for a step in which only the chances change from turn to turn.

use crate::error::Result;
use crate::graph::{Claim, Graph};
use crate::language::LANES;

const UNKNOWN: u32 = u32::MAX;

/// The most moves that are looked up at a time.
const MOST_MOVES: usize = 1 << 14;

pub struct Targets {
    /// How many moves the step states.
    width: usize,
    known: Vec<u32>,
    /// For the states of the last look-up: their targets, and which of them have none yet.
    pub found: Vec<u32>,
    missing: Vec<usize>,
    claim: Claim,
}

impl Targets {
    pub fn new(width: usize, claim: Claim) -> Self {
        Self { width, known: Vec::new(), found: Vec::new(), missing: Vec::new(), claim }
    }

    /// For when the states are renumbered.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// Looks up the first few of some states, out of so many in all. Gives those whose step has to be run: the ones
    /// that are not known, or else the first, for the chances.
    pub fn look_up(&mut self, states: &[u32], all: usize) -> Result<Vec<u32>> {
        let width = self.width;
        self.claim.reserve(&mut self.known, all * width)?;
        self.known.resize(all * width, UNKNOWN);
        self.found.clear();
        self.missing.clear();
        for (index, &state) in states.iter().enumerate().take(MOST_MOVES.div_ceil(width)) {
            let targets = &self.known[state as usize * width..][..width];
            self.found.extend(targets.iter().copied());
            if targets[0] == UNKNOWN {
                self.missing.push(index);
                if self.missing.len() == LANES {
                    break;
                }
            }
        }
        Ok(if self.missing.is_empty() { vec![states[0]] } else { self.missing.iter().map(|&at| states[at]).collect() })
    }

    /// Takes the first so many rows of the states that were run, and gives how many states are now complete in `found`.
    /// On a turn when some move has no chance, the rows are of no use.
    pub fn learn(&mut self, states: &[u32], graph: &Graph, rows: usize) -> Option<usize> {
        let width = self.width;
        for row in 0..rows {
            let targets = Some(graph.row(row).targets).filter(|targets| targets.len() == width)?;
            if let Some(&index) = self.missing.get(row) {
                self.known[states[index] as usize * width..][..width].copy_from_slice(targets);
                self.found[index * width..][..width].copy_from_slice(targets);
            }
        }
        Some(self.missing.get(rows).map_or(self.found.len() / width, |index| *index))
    }
}
