//! Chooses the order in which a cycle's states are eliminated, which decides how many new moves that makes.
//!
//! By Markowitz's rule, the next is the state with the least product of moves in and moves out. The elimination is
//! played through without numbers, so a cycle that is too large is refused before any are computed.

use super::order::Order;
use crate::engine::{Meter, Sliced};
use crate::error::Result;
use crate::graph::{Claim, Graph};
use crate::limits::Limit;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;
use std::ops::Range;

/// Bytes for a node with its two allocations, and for a move in two growing lists and the queue.
const NODE_BYTES: u64 = size_of::<Node>() as u64 + 64;
const MOVE_BYTES: u64 = 24;

#[derive(Clone, Default)]
struct Node {
    /// The remaining nodes that it leads to.
    targets: Vec<u32>,
    /// Who leads here, removed nodes included, and how many of them remain.
    sources: Vec<u32>,
    fed_by: u32,
    /// It leads to so many that following its moves would cost more than the rest, and so it goes last.
    is_hub: bool,
    removed: bool,
}

impl Node {
    fn price(&self) -> u32 {
        if self.is_hub { u32::MAX } else { self.fed_by.saturating_mul(self.targets.len() as u32) }
    }
}

pub struct Pivots {
    cycle: Range<usize>,
    /// One for each place of the cycle, and how many have had their moves read.
    nodes: Vec<Node>,
    read: usize,
    /// A price and a node each, cheapest first. One whose price has changed since is passed over.
    queue: BinaryHeap<Reverse<u64>>,
    queued: usize,
    /// A node is among the targets in hand while its mark is `mark`.
    marks: Vec<u32>,
    mark: u32,
    /// The states, as they are removed.
    chosen: Vec<u32>,
    fill_in: u64,
    claim: Claim,
}

impl Pivots {
    pub fn new(cycle: Range<usize>, mut claim: Claim) -> Result<Self> {
        claim.add(cycle.len() as u64 * NODE_BYTES)?;
        Ok(Self {
            nodes: vec![Node::default(); cycle.len()],
            read: 0,
            queue: BinaryHeap::new(),
            queued: 0,
            marks: vec![0; cycle.len()],
            mark: 0,
            chosen: Vec::with_capacity(cycle.len()),
            fill_in: 0,
            cycle,
            claim,
        })
    }

    /// Rearranges the cycle's places in the order.
    pub fn run(&mut self, graph: &Graph, order: &mut Order, meter: &mut Meter) -> Sliced<()> {
        let count = self.nodes.len();
        while self.chosen.len() < count {
            meter.check(self.chosen.len() as u64, count as u64)?;
            meter.spend(150);
            if self.read < count {
                meter.spend(self.read_moves(graph, order)?);
            } else if self.queued < count {
                self.enqueue(self.queued as u32);
                self.queued += 1;
            } else if let Some(Reverse(entry)) = self.queue.pop() {
                let node = &self.nodes[entry as u32 as usize];
                if !node.removed && node.price() == (entry >> 32) as u32 {
                    self.chosen.push(order.states[self.cycle.start + entry as u32 as usize]);
                    meter.spend(self.remove(entry as u32)?);
                }
            }
        }
        for (place, &state) in self.cycle.clone().zip(&self.chosen) {
            order.states[place] = state;
            order.places[state as usize] = place as u32;
        }
        Ok(())
    }

    fn enqueue(&mut self, node: u32) {
        self.queue.push(Reverse(u64::from(self.nodes[node as usize].price()) << 32 | u64::from(node)));
    }

    /// Reads the next node's moves, and gives the cost.
    fn read_moves(&mut self, graph: &Graph, order: &Order) -> Result<u64> {
        let from = self.read;
        self.read += 1;
        let places = graph.row(order.state(self.cycle.start + from)).targets.iter().map(|&to| order.place(to as usize));
        let within = places.filter(|place| self.cycle.contains(place));
        let targets: Vec<u32> = within.map(|place| (place - self.cycle.start) as u32).collect();
        self.nodes[from].is_hub = targets.len() > (10 * self.nodes.len().isqrt()).max(1000);
        if !self.nodes[from].is_hub {
            self.link(from as u32, from as u32, &targets)?;
        }
        Ok(60 * targets.len() as u64)
    }

    /// Replaces the move from one node to another by moves to some targets, and tells how many of those are new.
    #[inline(never)]
    fn link(&mut self, from: u32, past: u32, targets: &[u32]) -> Result<u64> {
        self.mark += 1;
        let (mark, marks) = (self.mark, &mut self.marks[..]);
        let mut own = take(&mut self.nodes[from as usize].targets);
        let mut gone = None;
        for (at, &to) in own.iter().enumerate() {
            marks[to as usize] = mark;
            if to == past {
                gone = Some(at);
            }
        }
        gone.map(|at| own.swap_remove(at));
        marks[from as usize] = mark;
        let before = own.len();
        for &to in targets {
            if marks[to as usize] != mark {
                marks[to as usize] = mark;
                own.push(to);
                let target = &mut self.nodes[to as usize];
                target.sources.push(from);
                target.fed_by += 1;
            }
        }
        let added = (own.len() - before) as u64;
        self.nodes[from as usize].targets = own;
        self.claim.add(added * MOVE_BYTES).map(|()| added)
    }

    /// Reroutes every path through a node. The cost that it gives covers doing so with numbers too.
    fn remove(&mut self, node: u32) -> Result<u64> {
        let Node { targets, mut sources, .. } =
            std::mem::replace(&mut self.nodes[node as usize], Node { removed: true, ..Node::default() });
        sources.retain(|&source| !self.nodes[source as usize].removed);
        let mut cost = 0;
        for &source in &sources {
            cost += 100 + (self.nodes[source as usize].targets.len() + 3 * targets.len()) as u64;
            let added = self.link(source, node, &targets)?;
            cost += 40 * added;
            self.fill_in += added;
            Limit::FillIn.check(self.fill_in)?;
        }
        // The mark keeps a node that is both a source and a target from being queued twice.
        self.mark += 1;
        for &target in &targets {
            self.nodes[target as usize].fed_by -= 1;
        }
        for &neighbour in targets.iter().chain(&sources) {
            if std::mem::replace(&mut self.marks[neighbour as usize], self.mark) != self.mark {
                self.enqueue(neighbour);
            }
        }
        Ok(cost)
    }
}
