//! A row of the table in doubles, in residues and as mere possibility.

use super::chain::Chain;
use super::solve::{Arithmetic, Modular};
use super::step::Cells;
use super::track::{Tracked, Tuned};
use crate::error::Result;
use crate::graph::Row;
use crate::numbers::{Modulus, Value};

/// Doubles below this are flushed to 0, well before they turn subnormal and slow.
pub const NEGLIGIBLE: f64 = 1e-307;

/// The row before any turn.
pub fn first_row<T: Clone>(chain: &dyn Chain, zero: T, one: T) -> Vec<T> {
    let mut row = vec![zero; chain.states() as usize];
    row[chain.start()] = one;
    row
}

impl Cells for Vec<f64> {
    fn blank(&self) -> Self {
        vec![0.0; self.len()]
    }

    fn holds(&self, state: usize) -> bool {
        self[state] >= NEGLIGIBLE
    }

    fn spread(&self, from: usize, moves: &Row, next: &mut Self) -> Result<u64> {
        for (&to, &weight) in moves.targets.iter().zip(moves.weights) {
            next[to as usize] += self[from] * moves.chance(weight);
        }
        Ok(moves.cost(4))
    }
}

impl Tracked for Vec<f64> {
    /// A kernel may fuse the turns between two multiples of this.
    const GRAIN: u32 = 8;
    const TUNED: Option<Tuned<Self>> = Some(Tuned {
        advance: |kernel, row, rows| kernel.advance_floats(row, rows),
        cost: |kernel| kernel.float_cost(),
    });

    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl Cells for Vec<bool> {
    fn blank(&self) -> Self {
        vec![false; self.len()]
    }

    fn holds(&self, state: usize) -> bool {
        self[state]
    }

    fn spread(&self, _: usize, moves: &Row, next: &mut Self) -> Result<u64> {
        for (to, weight) in moves.moves() {
            next[to] |= weight != 0;
        }
        Ok(moves.cost(2))
    }
}

impl Tracked for Vec<bool> {
    const TUNED: Option<Tuned<Self>> = Some(Tuned {
        advance: |kernel, row, rows| {
            kernel.advance_support(row, rows);
            Ok(())
        },
        cost: |kernel| kernel.float_cost(),
    });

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

impl Cells for Residues {
    fn blank(&self) -> Self {
        Self { cells: vec![None; self.cells.len()], ..*self }
    }

    fn holds(&self, state: usize) -> bool {
        self.cells[state].is_some()
    }

    fn spread(&self, from: usize, moves: &Row, next: &mut Self) -> Result<u64> {
        let mut arithmetic = Modular::new(self.modulus);
        arithmetic.enter(moves);
        let rate = arithmetic.rate(&self.cells[from].unwrap_or(0), &arithmetic.weight(moves, moves.total))?;
        for (to, weight) in moves.moves().filter(|(_, weight)| *weight != 0) {
            let share = arithmetic.share(&rate, &arithmetic.weight(moves, weight));
            arithmetic.add(next.cells[to].get_or_insert(0), &share);
        }
        Ok(50 + moves.cost(10))
    }
}

impl Tracked for Residues {
    const TUNED: Option<Tuned<Self>> = Some(Tuned {
        advance: |kernel, row, rows| kernel.advance_residues(row, rows),
        cost: |kernel| kernel.residue_cost(),
    });

    fn bytes(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }
}
