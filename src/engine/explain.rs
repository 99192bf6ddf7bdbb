//! Where a cell's value comes from.

use super::budget::Sliced;
use super::chain::Moves;
use super::grouping::Part;
use super::timeline::Timeline;
use crate::numbers::{System, Value};
use dashu_int::UBig;
use std::rc::Rc;

/// One source of a cell: `before` is its chance a turn earlier, and `chance` that of the move.
pub struct Term {
    pub from: usize,
    pub before: Value,
    pub chance: Value,
}

impl Term {
    pub fn flow(&self) -> Value {
        self.before.times(&self.chance)
    }
}

impl Timeline {
    /// The terms whose flows sum to the cell. Row 0 is given, and has none.
    pub fn terms(&mut self, turn: u32, state: usize, system: System) -> Sliced<Vec<Term>> {
        self.check(turn, system)?;
        let chain = Rc::clone(&self.chain);
        let mut terms = Vec::new();
        let mut moves = Moves::default();
        for from in chain.sources(state).filter(|_| turn > 0) {
            moves.load(&*chain, turn, from);
            let weights = moves.list.iter().filter(|(to, _)| *to == state).map(|(_, weight)| weight);
            if let Some(weight) = weights.fold(None, |sum: Option<UBig>, weight| Some(sum.unwrap_or_default() + weight))
            {
                let before = self.chance(turn - 1, &Part::state(from), system)?;
                terms.push(Term { from, before, chance: system.fraction(&weight, &moves.total)? });
            }
        }
        Ok(terms)
    }

    /// The chance of entering a finished state of `part` on a turn from `since` to `turn`.
    pub fn arrivals(&mut self, since: u32, turn: u32, part: &Part, system: System) -> Sliced<Value> {
        self.check(turn, system)?;
        let chain = Rc::clone(&self.chain);
        let finished: Vec<usize> = part.members(&*chain).into_iter().filter(|&state| chain.finished(state)).collect();
        // A sum of flows keeps its digits in doubles, where a difference of totals would not, but each
        // state may take a search for its sources.
        if since == turn
            && turn > 0
            && finished.iter().map(|&state| chain.sources(state).len() as u64).sum::<u64>() < 10_000
        {
            let mut sum = system.whole(0);
            for state in finished {
                for term in self.terms(turn, state, system)?.iter().filter(|term| term.from != state) {
                    sum = sum.plus(&term.flow());
                }
            }
            return Ok(sum);
        }
        let before = if since == 0 { system.whole(0) } else { self.sum(since - 1, &finished, system)? };
        Ok(self.sum(turn, &finished, system)?.minus(&before))
    }
}
