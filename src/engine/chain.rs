//! The one statement of a game from which everything else derives.

use super::rows::Residues;
use crate::error::Result;
use crate::graph::{Arrangement, Graph, Rows};
use crate::numbers::gcd;
use dashu_int::UBig;
use std::ops::Range;

/// Where one state leads on one turn. The weights are integers, and their sum is the denominator.
#[derive(Default)]
pub struct Moves {
    pub list: Vec<(usize, UBig)>,
    pub total: UBig,
}

impl Moves {
    pub fn add(&mut self, to: usize, weight: UBig) {
        self.total += &weight;
        self.list.push((to, weight));
    }

    /// Replaces these moves with those of `from` on `turn`. A finished state stays as it is.
    pub fn load<C: Chain + ?Sized>(&mut self, chain: &C, turn: u32, from: usize) {
        self.list.clear();
        self.total = UBig::ZERO;
        if chain.finished(from) {
            self.add(from, UBig::ONE);
        } else {
            chain.moves(turn, from, self);
        }
    }

    /// Divides out what the weights share.
    pub fn reduce(&mut self) {
        let common = self.list.iter().fold(UBig::ZERO, |common, (_, weight)| gcd(&common, weight));
        if common > UBig::ONE {
            self.total /= &common;
            for (_, weight) in &mut self.list {
                *weight /= &common;
            }
        }
    }
}

/// States, and the moves between them. Turn `t` leads from row `t - 1` to row `t`.
///
/// The methods with a body are the plain path, which a game may override.
pub trait Chain {
    fn states(&self) -> u64;
    fn start(&self) -> usize;
    fn finished(&self, state: usize) -> bool;
    /// Adds the moves of a state that is not finished.
    fn moves(&self, turn: u32, from: usize, moves: &mut Moves);
    /// The state's band in the stacked plot.
    fn band(&self, state: usize) -> usize;
    /// At most how many decimal digits this turn adds to the common denominator of a row.
    fn digits(&self, turn: u32) -> f64;

    /// For a state made of variables: its place by this one's value, and how many values that takes in play.
    fn rank(&self, _variable: usize, _state: usize) -> Option<(usize, usize)> {
        None
    }

    /// Covers every state that can lead to this one.
    fn sources(&self, _state: usize) -> Range<usize> {
        0..self.states() as usize
    }

    /// The moves of the first few of some states in play, and of at least one. They may be written to `scratch`.
    fn rows<'a>(&'a self, turn: u32, states: &[u32], scratch: &'a mut Graph) -> Result<Rows<'a>> {
        let (count, mut moves) = (states.len().min(256), Moves::default());
        scratch.clear();
        for (index, &state) in states[..count].iter().enumerate() {
            moves.load(self, turn, state as usize);
            scratch.set_row(index, &moves.list, &moves.total)?;
        }
        Ok(Rows { graph: scratch, arrangement: Arrangement::InOrder, count, cost: 200 * count as u64 })
    }

    fn kernel(&self) -> Option<&dyn Kernel> {
        None
    }
}

/// A game's own way to take row `rows.start` to row `rows.end`. Its tests compare it with the plain step.
pub trait Kernel {
    fn advance_floats(&self, row: &mut Vec<f64>, rows: Range<u32>) -> Result<()>;
    fn advance_residues(&self, row: &mut Residues, rows: Range<u32>) -> Result<()>;
    /// The same for which states are possible at all.
    fn advance_support(&self, row: &mut [bool], rows: Range<u32>);
    /// Estimated nanoseconds for one turn.
    fn float_cost(&self) -> u64;
    fn residue_cost(&self) -> u64;
}
