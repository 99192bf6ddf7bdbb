//! The one statement of a game from which everything else derives.

use super::rows::{Residues, step_floats, step_residues, step_support};
use crate::error::Result;
use crate::numbers::{System, gcd};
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
/// The methods with a body are the plain path. A game may override them with a tuned kernel, which
/// its tests then compare with the plain path.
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

    /// Estimated nanoseconds for one turn in doubles or residues.
    fn cost(&self, _system: System) -> u64 {
        self.states() * 200
    }

    /// Takes row `rows.start` to row `rows.end`.
    fn advance_floats(&self, row: &mut [f64], rows: Range<u32>) {
        rows.for_each(|done| step_floats(self, row, done + 1));
    }

    fn advance_residues(&self, row: &mut Residues, mut rows: Range<u32>) -> Result<()> {
        rows.try_for_each(|done| step_residues(self, row, done + 1))
    }

    /// The same for which states are possible at all.
    fn advance_support(&self, row: &mut [bool], rows: Range<u32>) {
        rows.for_each(|done| step_support(self, row, done + 1));
    }
}
