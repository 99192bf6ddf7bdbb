//! A row of the table in doubles, in residues and as mere possibility, and the plain step for each.

use super::chain::{Chain, Moves};
use super::track::Row;
use crate::error::Result;
use crate::numbers::{Modulus, System, Value, ratio};
use std::ops::Range;

/// Doubles below this are flushed to 0, well before they turn subnormal and slow.
pub const NEGLIGIBLE: f64 = 1e-307;

/// The row before any turn.
pub fn first_row<T: Clone>(chain: &dyn Chain, zero: T, one: T) -> Vec<T> {
    let mut row = vec![zero; chain.states() as usize];
    row[chain.start()] = one;
    row
}

pub fn step_floats<C: Chain + ?Sized>(chain: &C, row: &mut [f64], turn: u32) {
    let mut next = vec![0.0; row.len()];
    let mut moves = Moves::default();
    for (from, &before) in row.iter().enumerate().filter(|(_, before)| **before >= NEGLIGIBLE) {
        moves.load(chain, turn, from);
        for (to, weight) in &moves.list {
            next[*to] += before * ratio(weight, &moves.total);
        }
    }
    row.copy_from_slice(&next);
}

impl Row for Vec<f64> {
    /// A kernel may fuse the turns between two multiples of this.
    const GRAIN: u32 = 8;

    fn advance(&mut self, chain: &dyn Chain, rows: Range<u32>) -> Result<()> {
        chain.advance_floats(self, rows);
        Ok(())
    }

    fn cost(&self, chain: &dyn Chain) -> u64 {
        chain.cost(System::Float)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

pub fn step_support<C: Chain + ?Sized>(chain: &C, row: &mut [bool], turn: u32) {
    let mut next = vec![false; row.len()];
    let mut moves = Moves::default();
    for from in (0..row.len()).filter(|&from| row[from]) {
        moves.load(chain, turn, from);
        for (to, weight) in &moves.list {
            next[*to] |= !weight.is_zero();
        }
    }
    row.copy_from_slice(&next);
}

impl Row for Vec<bool> {
    fn advance(&mut self, chain: &dyn Chain, rows: Range<u32>) -> Result<()> {
        chain.advance_support(self, rows);
        Ok(())
    }

    fn cost(&self, chain: &dyn Chain) -> u64 {
        chain.cost(System::Float)
    }

    fn bytes(&self) -> usize {
        self.len()
    }
}

/// Numerators over one denominator, so that a kernel needs no inverse until a value is read.
#[derive(Clone)]
pub struct Residues {
    /// `None` is a state known to be impossible. A residue of 0 may be a multiple of the modulus,
    /// which a later denominator could cancel, so the two must not be confused.
    pub cells: Vec<Option<u32>>,
    /// Never 0.
    pub denominator: u32,
    pub modulus: Modulus,
}

impl Residues {
    pub fn start(chain: &dyn Chain, modulus: Modulus) -> Self {
        Self { cells: first_row(chain, None, Some(1)), denominator: 1, modulus }
    }

    pub fn sum(&self, states: &[usize]) -> Result<Value> {
        let p = self.modulus;
        let sum = states.iter().filter_map(|&state| self.cells[state]).fold(0, |sum, cell| p.add(sum, cell));
        Ok(Value::Mod(p.divide(sum, self.denominator)?, p))
    }
}

pub fn step_residues<C: Chain + ?Sized>(chain: &C, row: &mut Residues, turn: u32) -> Result<()> {
    let p = row.modulus;
    let mut next = vec![None; row.cells.len()];
    let mut moves = Moves::default();
    for (from, before) in row.cells.iter().enumerate() {
        let Some(before) = *before else { continue };
        moves.load(chain, turn, from);
        if p.of_big(&moves.total) == 0 {
            moves.reduce();
        }
        let share = p.divide(before, p.of_big(&moves.total)).map_err(|error| error.on_turn(turn))?;
        for (to, weight) in moves.list.iter().filter(|(_, weight)| !weight.is_zero()) {
            next[*to] = Some(p.add(next[*to].unwrap_or(0), p.mul(share, p.of_big(weight))));
        }
    }
    row.cells = next;
    Ok(())
}

impl Row for Residues {
    fn advance(&mut self, chain: &dyn Chain, rows: Range<u32>) -> Result<()> {
        chain.advance_residues(self, rows)
    }

    fn cost(&self, chain: &dyn Chain) -> u64 {
        chain.cost(System::Mod(self.modulus))
    }

    fn bytes(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }
}
