//! Exact rows: integer numerators over one running denominator, reduced only when a value is read.

use super::chain::Chain;
use super::rows::first_row;
use super::step::Cells;
use super::track::Tracked;
use crate::error::{Error, Result};
use crate::graph::Row;
use crate::limits::Limit;
use crate::numbers::gcd;
use dashu_base::BitTest;
use dashu_int::UBig;

/// Rescaling a row takes a pass over it. After so many, the turn is begun again once its denominator is known.
const MOST_RISES: u32 = 2;

#[derive(Clone)]
pub struct Fractions {
    pub cells: Vec<UBig>,
    pub denominator: UBig,
    /// What the last turn multiplied the denominator by.
    pub growth: UBig,
    /// While this row is being made: how often `growth` has had to rise.
    rises: u32,
}

impl Fractions {
    pub fn start(chain: &dyn Chain) -> Self {
        Self { cells: first_row(chain, UBig::ZERO, UBig::ONE), denominator: UBig::ONE, growth: UBig::ONE, rises: 0 }
    }

    /// As a numerator and the row's denominator.
    pub fn sum(&self, states: &[usize]) -> (UBig, UBig) {
        (states.iter().fold(UBig::ZERO, |sum, &state| sum + &self.cells[state]), self.denominator.clone())
    }
}

impl Cells for Fractions {
    fn blank(&self) -> Self {
        Self { cells: vec![UBig::ZERO; self.cells.len()], denominator: UBig::ONE, growth: UBig::ONE, rises: 0 }
    }

    fn holds(&self, state: usize) -> bool {
        !self.cells[state].is_zero()
    }

    fn spread(&self, from: usize, moves: &Row, next: &mut Self) -> Result<u64> {
        let (factor, before) = (moves.common_factor(), &self.cells[from]);
        let total = moves.integer(moves.total) / &factor;
        if next.growth != total && !(&next.growth % &total).is_zero() {
            let rise = &total / gcd(&next.growth, &total);
            next.rises += 1;
            for cell in next.cells.iter_mut().take_while(|_| next.rises <= MOST_RISES).filter(|cell| !cell.is_zero()) {
                *cell *= &rise;
            }
            next.growth *= rise;
        }
        let words = |n: &UBig| 1 + n.bit_len() as u64 / 64;
        if next.rises > MOST_RISES {
            return Ok(100 + 5 * words(&next.growth));
        }
        let scale = &next.growth / total;
        for (to, weight) in moves.moves() {
            next.cells[to] += before * (moves.integer(weight) / &factor * &scale);
        }
        Ok(moves.cost(150 + 4 * words(before) * words(&next.growth)))
    }

    fn close(&self, next: &mut Self) -> bool {
        let is_whole = std::mem::take(&mut next.rises) <= MOST_RISES;
        if is_whole {
            next.denominator = &self.denominator * &next.growth;
        } else {
            next.cells.fill(UBig::ZERO);
        }
        is_whole
    }
}

impl Tracked for Fractions {
    fn bytes(&self) -> usize {
        self.cells.iter().map(|cell| size_of::<UBig>() + cell.bit_len() / 8).sum()
    }
}

/// Estimates, without doing the work, how far exact rows stay within their limits.
#[derive(Default)]
pub struct ExactCost {
    turn: u32,
    digits: f64,
    work: f64,
    refusal: Option<Error>,
}

impl ExactCost {
    /// What a cell costs whatever its length, in digits' worth of work.
    const OVERHEAD: f64 = 500.0;

    /// About how much memory the row after the last turn that was checked takes.
    pub fn bytes(&self, chain: &dyn Chain) -> u64 {
        chain.states() * (size_of::<UBig>() as u64 + 16 + self.digits as u64 / 2)
    }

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
