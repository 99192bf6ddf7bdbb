//! Expected visits to the states of one cycle-ridden component, by sparse elimination.
//!
//! Removing a state reroutes every path through it. A pivot is the sum of the ways out, never 1 minus
//! a self-loop, so nothing is subtracted and doubles keep their digits.

use crate::error::Result;
use crate::limits::Limit;
use crate::numbers::Value;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

pub struct Node {
    /// Chances of moving to other remaining nodes, in their order.
    pub out: Vec<(u32, Value)>,
    /// The chance of leaving the component; once removed, of leaving the node.
    pub exit: Value,
    /// Mass that enters from outside; at the very end, the expected visits.
    pub mass: Value,
    /// Who may lead here, removed nodes included.
    sources: Vec<u32>,
    /// Once removed: the chances with which the remaining nodes led here.
    feeders: Option<Vec<(u32, Value)>>,
}

impl Node {
    pub fn new(out: &[(u32, Value)], exit: Value, mass: Value) -> Self {
        let mut merged: Vec<(u32, Value)> = Vec::new();
        let mut in_order: Vec<_> = out.iter().collect();
        in_order.sort_unstable_by_key(|(to, _)| *to);
        for (to, chance) in in_order {
            match merged.last_mut().filter(|(last, _)| last == to) {
                Some((_, sum)) => *sum = sum.plus(chance),
                None => merged.push((*to, chance.clone())),
            }
        }
        Self { out: merged, exit, mass, sources: Vec::new(), feeders: None }
    }

    /// At most how many entries its removal adds.
    fn price(&self) -> u32 {
        (self.sources.len() as u32).saturating_mul(self.out.len() as u32)
    }
}

pub struct Elimination {
    pub nodes: Vec<Node>,
    /// Cheapest first. A price may be out of date, and is checked when it comes up.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    removed: Vec<u32>,
    entries: u64,
}

impl Elimination {
    pub fn new(mut nodes: Vec<Node>) -> Self {
        let mut queue = BinaryHeap::new();
        for from in 0..nodes.len() {
            for place in 0..nodes[from].out.len() {
                let to = nodes[from].out[place].0;
                nodes[to as usize].sources.push(from as u32);
            }
            queue.push(Reverse((0, from as u32)));
        }
        Self { nodes, queue, removed: Vec::new(), entries: 0 }
    }

    /// Does a piece of the work and returns its size in products, or `None` once `nodes` hold the visits.
    pub fn advance(&mut self) -> Result<Option<(u64, &Value)>> {
        if let Some(Reverse((price, k))) = self.queue.pop() {
            let mut sources = take(&mut self.nodes[k as usize].sources);
            sources.retain(|&from| self.nodes[from as usize].feeders.is_none());
            self.nodes[k as usize].sources = sources;
            let now = self.nodes[k as usize].price();
            let products = if now > price {
                self.queue.push(Reverse((now, k)));
                1
            } else {
                Limit::FillIn.check(self.entries + u64::from(now))?;
                self.remove(k)?
            };
            return Ok(Some((products, &self.nodes[k as usize].exit)));
        }
        let Some(k) = self.removed.pop() else { return Ok(None) };
        let node = &self.nodes[k as usize];
        let feeders = node.feeders.as_deref().unwrap_or_default();
        let entering = feeders
            .iter()
            .fold(node.mass.clone(), |sum, (from, chance)| sum.plus(&self.nodes[*from as usize].mass.times(chance)));
        let products = 1 + feeders.len() as u64;
        self.nodes[k as usize].mass = entering.over(&node.exit)?;
        Ok(Some((products, &self.nodes[k as usize].mass)))
    }

    fn remove(&mut self, k: u32) -> Result<u64> {
        let node = &mut self.nodes[k as usize];
        let (mut out, sources) = (take(&mut node.out), take(&mut node.sources));
        let pivot = out.iter().fold(node.exit.clone(), |sum, (_, chance)| sum.plus(chance));
        let (exit, mass) = (std::mem::replace(&mut node.exit, pivot.clone()).over(&pivot)?, node.mass.clone());
        for (to, chance) in &mut out {
            *chance = chance.over(&pivot)?;
            self.nodes[*to as usize].mass = self.nodes[*to as usize].mass.plus(&mass.times(chance));
        }
        let (mut feeders, mut products) = (Vec::new(), 1 + out.len() as u64);
        for from in sources {
            let mut old = take(&mut self.nodes[from as usize].out);
            let Some(place) = old.iter().position(|(to, _)| *to == k) else { unreachable!("a source has a move here") };
            let (_, through) = old.remove(place);
            products += out.len() as u64 + old.len() as u64 / 4;
            let (mut merged, mut old) = (Vec::with_capacity(old.len() + out.len()), old.into_iter().peekable());
            for (to, chance) in out.iter().filter(|(to, _)| *to != from) {
                merged.extend(std::iter::from_fn(|| old.next_if(|(earlier, _)| earlier < to)));
                let added = through.times(chance);
                merged.push((
                    *to,
                    if let Some((_, direct)) = old.next_if(|(same, _)| same == to) {
                        direct.plus(&added)
                    } else {
                        self.nodes[*to as usize].sources.push(from);
                        self.entries += 1;
                        added
                    },
                ));
            }
            merged.extend(old);
            let source = &mut self.nodes[from as usize];
            (source.out, source.exit) = (merged, source.exit.plus(&through.times(&exit)));
            feeders.push((from, through));
        }
        self.nodes[k as usize].feeders = Some(feeders);
        self.removed.push(k);
        Ok(products)
    }
}
