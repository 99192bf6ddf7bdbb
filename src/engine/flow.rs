//! The recurrence seen from afar: states gathered in a few lanes, and the mass that a turn moves between them.

use super::budget::{Budget, Sliced};
use super::chain::{Chain, Moves};
use super::grouping::{Lanes, Part, Places};
use super::timeline::Timeline;
use crate::numbers::{System, Value, ratio};
use dashu_int::UBig;
use std::rc::Rc;

/// Nanoseconds to load one move.
const MOVE_COST: u64 = 400;

/// A turn's flows, summed as far as state `next`.
pub(super) struct Flows {
    turn: u32,
    lanes: Lanes,
    before: Vec<f64>,
    next: usize,
    sums: Vec<f64>,
}

impl Flows {
    fn sum(&mut self, chain: &dyn Chain, budget: &mut Budget) -> Sliced<()> {
        let mut moves = Moves::default();
        while let Some(&before) = self.before.get(self.next) {
            let from = self.next;
            self.next += 1;
            let Some(source) = (before > 0.0).then(|| self.lanes.of(chain, from)).flatten() else { continue };
            moves.load(chain, self.turn, from);
            for (to, weight) in moves.list.iter().filter(|(_, weight)| !weight.is_zero()) {
                if let Some(target) = self.lanes.of(chain, *to) {
                    let flow = before * ratio(weight, &moves.total);
                    self.sums[source * self.lanes.count() + target] += flow.max(f64::MIN_POSITIVE);
                }
            }
            budget.spend(MOVE_COST * moves.list.len() as u64);
            budget.check(self.next as u64, chain.states())?;
        }
        Ok(())
    }
}

/// States that share a chance of moving somewhere: `before` is their chance a turn earlier.
pub struct Strand {
    pub states: usize,
    pub before: Value,
    pub chance: Value,
}

impl Timeline {
    /// The chance of each lane. Only an impossible lane has 0.
    pub fn lanes(&mut self, turn: u32, lanes: &Lanes) -> Sliced<Vec<f64>> {
        let row = self.sizes(turn)?;
        Ok(lanes.sum(&*self.chain, &row))
    }

    /// What a turn moves from each lane to each, with the source changing slowest. Only an impossible flow is 0.
    pub fn flows(&mut self, turn: u32, lanes: &Lanes) -> Sliced<Vec<f64>> {
        let mut flows = match self.flows.take() {
            Some(flows) if flows.turn == turn && flows.lanes == *lanes => flows,
            _ => {
                let sums = vec![0.0; lanes.count().pow(2)];
                Flows { turn, lanes: lanes.clone(), before: self.sizes(turn - 1)?, next: 0, sums }
            }
        };
        match flows.sum(&*self.chain, &mut self.budget) {
            Ok(()) => Ok(flows.sums),
            Err(pause) => {
                self.flows = Some(flows);
                Err(pause)
            }
        }
    }

    /// What a turn moves from some places to others, as products that add up to it.
    pub fn strands(&mut self, turn: u32, from: Places, to: Places, system: System) -> Sliced<Vec<Strand>> {
        self.check(turn, system)?;
        let chain = Rc::clone(&self.chain);
        let before = self.sizes(turn - 1)?;
        let mut moves = Moves::default();
        let mut groups: Vec<(Value, Vec<usize>)> = Vec::new();
        for state in Part::Among(from).members(&*chain).into_iter().filter(|&state| before[state] > 0.0) {
            moves.load(&*chain, turn, state);
            let inside = moves.list.iter().filter(|(target, _)| to.holds(&*chain, *target));
            let weight = inside.fold(UBig::ZERO, |sum, (_, weight)| sum + weight);
            if weight.is_zero() {
                continue;
            }
            let chance = system.fraction(&weight, &moves.total)?;
            match groups.last_mut() {
                Some((shared, states)) if *shared == chance => states.push(state),
                _ => groups.push((chance, vec![state])),
            }
        }
        let strand = |(chance, states): (Value, Vec<usize>)| {
            Ok(Strand { states: states.len(), before: self.sum(turn - 1, &states, system)?, chance })
        };
        groups.into_iter().map(strand).collect()
    }

    /// The state among `places` with the most mass, if any is there.
    pub fn likeliest(&mut self, turn: u32, places: Places) -> Sliced<Option<usize>> {
        let row = self.sizes(turn)?;
        Ok(Part::Among(places).members(&*self.chain).into_iter().max_by(|&a, &b| row[a].total_cmp(&row[b])))
    }
}
