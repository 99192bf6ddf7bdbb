//! The order in which a game that is played to its end is solved. It serves every number system.

use super::components::Components;
use super::pivots::Pivots;
use crate::engine::{Meter, Sliced};
use crate::graph::{Claim, Graph};
use crate::limits::Limit;
use std::mem::take;
use std::ops::Range;

/// Mass flows only to later states, or within a cycle.
#[derive(Default)]
pub struct Order {
    /// The states in order, and each state's place. Both are empty if the states' own numbers do.
    pub(super) states: Vec<u32>,
    pub(super) places: Vec<u32>,
    /// The places of each set of states that all lead to each other, in the order of elimination.
    pub(super) cycles: Vec<Range<usize>>,
    /// By state. No ending can be reached from these, and any game that never ends comes to one.
    pub(super) trapped: Vec<bool>,
    pub may_never_end: bool,
    pub(super) claim: Claim,
}

impl Order {
    pub(super) fn state(&self, place: usize) -> usize {
        self.states.get(place).map_or(place, |state| *state as usize)
    }

    pub(super) fn place(&self, state: usize) -> usize {
        self.places[state] as usize
    }
}

enum Stage {
    /// So many states are known to lead forwards alone.
    Scanning(usize),
    Components(Box<Components>),
    /// So many cycles are in their order of elimination.
    Pivots(usize, Option<Box<Pivots>>),
}

/// Finds an [`Order`], in slices.
pub struct Planner {
    order: Order,
    stage: Stage,
    meter: Meter,
}

impl Planner {
    pub fn new(claim: Claim) -> Self {
        Self {
            order: Order { claim, ..Order::default() },
            stage: Stage::Scanning(0),
            meter: Meter::new(Limit::CycleWork),
        }
    }

    pub fn run(&mut self, graph: &Graph, start: usize) -> Sliced<Order> {
        let (order, meter) = (&mut self.order, &mut self.meter);
        if order.trapped.is_empty() {
            order.trapped = order.claim.filled(false, graph.len())?;
        }
        loop {
            match &mut self.stage {
                // A search by turns numbers the states of many games in the direction of the flow.
                Stage::Scanning(state) if *state < graph.len() => {
                    let targets = graph.row(*state).targets;
                    let (mut least, mut most) = (u32::MAX, 0);
                    for &to in targets {
                        (least, most) = (if to < least { to } else { least }, if to > most { to } else { most });
                    }
                    if (least as usize) < *state {
                        self.stage = Stage::Components(Box::new(Components::new(graph, start, order)?));
                        continue;
                    }
                    order.trapped[*state] = !targets.is_empty() && most as usize == *state;
                    *state += 1;
                    meter.spend(5 + targets.len() as u64);
                    meter.check(0, 1)?;
                }
                Stage::Components(components) => {
                    components.run(graph, order, meter)?;
                    self.stage = Stage::Pivots(0, None);
                }
                Stage::Pivots(done, pivots) if *done < order.cycles.len() => {
                    let cycle = order.cycles[*done].clone();
                    let current = match pivots {
                        Some(current) => current,
                        None => pivots.insert(Box::new(Pivots::new(cycle, order.claim.another())?)),
                    };
                    current.run(graph, order, meter)?;
                    *pivots = None;
                    *done += 1;
                }
                _ => return Ok(Order { may_never_end: order.trapped.contains(&true), ..take(order) }),
            }
        }
    }
}
