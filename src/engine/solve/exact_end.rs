//! A game with a last turn, in fractions. Rows over one denominator need no gcd until the very end.

use super::outcome::{Outcome, balance};
use super::{Detail, Solver};
use crate::engine::exact::{ExactCost, Fractions};
use crate::engine::step::Step;
use crate::engine::{Budget, Chain, Sliced};
use crate::error::Result;
use crate::graph::Claim;
use crate::limits::Limit;
use crate::numbers::{Domain, Number};
use dashu_base::BitTest;
use dashu_int::UBig;
use std::mem::take;

pub struct ExactEnd {
    turns: u32,
    detail: Detail,
    row: Fractions,
    done: u32,
    step: Step<Fractions>,
    /// The live mass of the rows before this one, over this one's denominator.
    played: UBig,
    claim: Claim,
}

impl ExactEnd {
    pub fn new(chain: &dyn Chain, turns: u32, detail: Detail, mut claim: Claim) -> Result<Self> {
        Limit::Cells.check(chain.states() * u64::from(turns))?;
        let mut exact_cost = ExactCost::default();
        exact_cost.check(chain, turns)?;
        claim.add(2 * exact_cost.bytes(chain))?;
        Ok(Self {
            turns,
            detail,
            row: Fractions::start(chain),
            done: 0,
            step: Step::default(),
            played: UBig::ZERO,
            claim,
        })
    }
}

impl Solver for ExactEnd {
    fn run(&mut self, chain: &dyn Chain) -> Sliced<Outcome> {
        let mut budget = Budget::default();
        while self.done < self.turns {
            let progress = f64::from(self.done) / f64::from(self.turns);
            let next = self.step.run(&self.row, chain, self.done + 1, &mut budget).map_err(|halt| halt.at(progress))?;
            if self.detail == Detail::Turns {
                let live = self.row.cells.iter().enumerate().filter(|(state, _)| !chain.finished(*state));
                self.played = live.fold(take(&mut self.played), |sum, (_, cell)| sum + cell) * &next.growth;
                budget.spend(self.played.bit_len() as u64);
            }
            self.row = next;
            self.done += 1;
        }
        let integer = |n: UBig| Number::Exact(n.into());
        let (ends, cells): (Vec<u32>, Vec<UBig>) =
            (0..).zip(take(&mut self.row.cells)).filter(|(_, cell)| !cell.is_zero()).unzip();
        let total = integer(cells.iter().fold(UBig::ZERO, |sum, cell| sum + cell));
        let whole = integer(take(&mut self.row.denominator));
        Ok(Outcome {
            error: balance(&total, &whole, Domain::Exact, 0)?,
            ends,
            masses: Box::new(move |index| integer(cells[index].clone())),
            trapped: integer(UBig::ZERO),
            turns: integer(take(&mut self.played)).over(&whole)?,
            whole,
            visits: None,
            _claim: take(&mut self.claim),
        })
    }
}
