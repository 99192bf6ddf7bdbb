//! Exact rows: integer numerators over one running denominator, reduced only when a value is read.

use super::chain::{Chain, Moves};
use super::rows::first_row;
use super::track::Row;
use crate::error::{Error, Result};
use crate::limits::Limit;
use crate::numbers::lcm;
use dashu_base::BitTest;
use dashu_int::UBig;
use std::ops::Range;

#[derive(Clone)]
pub struct Fractions {
    cells: Vec<UBig>,
    denominator: UBig,
}

impl Fractions {
    pub fn start(chain: &dyn Chain) -> Self {
        Self { cells: first_row(chain, UBig::ZERO, UBig::ONE), denominator: UBig::ONE }
    }

    /// As a numerator and the row's denominator.
    pub fn sum(&self, states: &[usize]) -> (UBig, UBig) {
        (states.iter().fold(UBig::ZERO, |sum, &state| sum + &self.cells[state]), self.denominator.clone())
    }

    fn step(&mut self, chain: &dyn Chain, turn: u32) {
        let mut common = UBig::ONE;
        let mut sources = Vec::new();
        for (from, before) in self.cells.iter().enumerate().filter(|(_, before)| !before.is_zero()) {
            let mut moves = Moves::default();
            moves.load(chain, turn, from);
            moves.reduce();
            common = lcm(&common, &moves.total);
            sources.push((before, moves));
        }
        let mut next = vec![UBig::ZERO; self.cells.len()];
        for (before, moves) in sources {
            let scale = &common / &moves.total;
            for (to, weight) in moves.list {
                next[to] += before * (weight * &scale);
            }
        }
        self.cells = next;
        self.denominator *= common;
    }
}

impl Row for Fractions {
    fn advance(&mut self, chain: &dyn Chain, rows: Range<u32>) -> Result<()> {
        rows.for_each(|done| self.step(chain, done + 1));
        Ok(())
    }

    fn cost(&self, chain: &dyn Chain) -> u64 {
        chain.states() * 1000 + self.bytes() as u64 * 2
    }

    fn bytes(&self) -> usize {
        self.cells.iter().map(|cell| size_of::<UBig>() + cell.bit_len() / 8).sum()
    }
}

/// Estimates, without doing the work, how far exact rows stay within their limits.
#[derive(Default)]
pub struct Estimate {
    turn: u32,
    digits: f64,
    work: f64,
    refusal: Option<Error>,
}

impl Estimate {
    /// What a cell costs whatever its length, in digits' worth of work.
    const OVERHEAD: f64 = 500.0;

    pub fn check(&mut self, chain: &dyn Chain, turn: u32) -> Result<()> {
        while self.turn < turn {
            if let Some(refusal) = &self.refusal {
                return Err(refusal.clone());
            }
            let added = chain.digits(self.turn + 1);
            self.digits += added;
            let states = chain.states() as f64;
            // Multiplying by a weight takes one pass for each of its machine words.
            self.work += states * (Self::OVERHEAD + self.digits * (0.4 + added / 30.0));
            let verdict = (Limit::ExactDigits.check(self.digits as u64))
                .and(Limit::ExactMemory.check((states * self.digits) as u64))
                .and(Limit::ExactWork.check(self.work as u64));
            match verdict {
                Ok(()) => self.turn += 1,
                Err(error) => self.refusal = Some(error.on_turn(self.turn + 1)),
            }
        }
        Ok(())
    }
}
