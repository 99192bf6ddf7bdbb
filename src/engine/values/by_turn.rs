//! The values of a game with a last turn: a row for each turn, from the last to the first.
//!
//! Rows come in blocks. A long game keeps only the first row of most, and makes the others again when they are wanted.

use super::layers::Layers;
use super::worth::{Payoff, Pull, Worth};
use crate::engine::solve::Account;
use crate::engine::{Chain, Meter, Sliced};
use crate::error::Result;
use crate::graph::{Claim, Graph};
use crate::limits::Limit;
use crate::numbers::Domain;
use std::rc::Rc;

/// A table with up to so many cells is one block.
const MOST_IN_ONE_BLOCK: u64 = 200_000;
/// How many blocks are kept whole.
const WHOLE_BLOCKS: usize = 4;

/// The values of a layer's states, in its order.
struct Row {
    values: Vec<Worth>,
    account: Account,
}

pub struct ByTurn {
    layers: Rc<Layers>,
    domain: Domain,
    /// Row `i` of block `b` is `b × length + i` turns before the last.
    blocks: Vec<Vec<Row>>,
    length: usize,
    recent: Vec<usize>,
    /// By state: a finished one's value, or its value in the row that is being read.
    known: Vec<Option<Worth>>,
    /// How many states have been looked at for the first of those.
    ended: usize,
    /// The row that is being made, with how many turns it is before the last.
    open: Option<(usize, Row)>,
    scratch: Graph,
    /// For rows that are made for the first time.
    meter: Meter,
    /// For rows that are made again. Each block gets a new one.
    replay_meter: Meter,
    claim: Claim,
}

impl ByTurn {
    pub fn new(chain: &dyn Chain, layers: Rc<Layers>, domain: Domain, mut claim: Claim) -> Result<Self> {
        let rows = u64::from(layers.last()) + 1;
        Ok(Self {
            length: if rows * chain.states() <= MOST_IN_ONE_BLOCK { rows } else { rows.isqrt() } as usize,
            layers,
            domain,
            blocks: Vec::new(),
            recent: Vec::new(),
            known: claim.filled(None, chain.states() as usize)?,
            ended: 0,
            open: None,
            scratch: Graph::new(claim.another()),
            meter: Meter::for_solve(domain),
            replay_meter: Meter::new(Limit::ModelWork),
            claim,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.claim.bytes() + self.blocks.iter().flatten().map(|row| row.account.claim.bytes()).sum::<u64>()
    }

    fn row(&self, back: usize) -> Option<&Row> {
        self.blocks.get(back / self.length)?.get(back % self.length)
    }

    fn back(&self, turn: u32) -> usize {
        self.layers.last().saturating_sub(turn) as usize
    }

    pub fn at(&self, turn: u32, state: usize) -> Option<&Worth> {
        match self.layers.live(turn).binary_search(&(state as u32)) {
            Ok(at) => self.row(self.back(turn))?.values.get(at),
            Err(_) => self.known[state].as_ref().filter(|_| self.layers.can_have_ended_in(state, turn)),
        }
    }

    pub fn run(&mut self, chain: &dyn Chain, payoff: &dyn Payoff, turn: u32) -> Sliced<()> {
        while self.ended < self.known.len() {
            self.meter.check(0, 1)?;
            if chain.finished(self.ended) {
                self.known[self.ended] = Some(Worth::of(payoff.at_end(self.ended, &mut self.meter)?, self.domain)?);
            }
            self.meter.spend(20);
            self.ended += 1;
        }
        let wanted = self.back(turn);
        while self.row(wanted).is_none() {
            // A row that was begun is finished first, whoever asked for it, so that two askers can't undo each other.
            let (back, mut row) = self.open.take().unwrap_or_else(|| self.begin(wanted));
            if let Err(halt) = self.fill(chain, payoff, back, &mut row) {
                self.open = Some((back, row));
                return Err(halt.at(back as f64 / wanted.max(back).max(1) as f64));
            }
            if back / self.length == self.blocks.len() {
                self.blocks.push(Vec::new());
            }
            self.blocks[back / self.length].push(row);
        }
        Ok(())
    }

    /// The next row on the way to the one that is wanted.
    fn begin(&mut self, wanted: usize) -> (usize, Row) {
        let block = (wanted / self.length).min(self.blocks.len().saturating_sub(1));
        let back = block * self.length + self.blocks.get(block).map_or(0, Vec::len);
        if !self.recent.contains(&block) {
            self.recent.push(block);
            self.replay_meter = Meter::new(Limit::ModelWork);
            if self.recent.len() > WHOLE_BLOCKS {
                self.blocks[self.recent.remove(0)].truncate(1);
            }
        }
        if back > 0 {
            let (states, after) = (self.layers.live(self.layers.last() + 1 - back as u32), &self.blocks[block]);
            for (&state, value) in states.iter().zip(&after[after.len() - 1].values) {
                self.known[state as usize] = Some(value.clone());
            }
        }
        (back, Row { values: Vec::new(), account: Account::new(self.domain, self.claim.another()) })
    }

    fn fill(&mut self, chain: &dyn Chain, payoff: &dyn Payoff, back: usize, row: &mut Row) -> Sliced<()> {
        let turn = self.layers.last() - back as u32;
        let states = self.layers.live(turn);
        let meter = if back / self.length + 1 < self.blocks.len() { &mut self.replay_meter } else { &mut self.meter };
        row.account.claim.reserve(&mut row.values, states.len())?;
        while let waiting @ [first, ..] = &states[row.values.len()..] {
            meter.check(0, 1)?;
            if back == 0 {
                row.push(Worth::of(payoff.at_end(*first as usize, meter)?, self.domain)?)?;
                continue;
            }
            // A fraction's step is slow, so few are taken between two looks at the meter.
            let batch = &waiting[..waiting.len().min(if self.domain == Domain::Exact { 8 } else { 256 })];
            let rows = chain.rows(turn + 1, batch, &mut self.scratch)?;
            meter.spend(200 + rows.cost);
            for (index, &state) in batch[..rows.count].iter().enumerate() {
                let (moves, gain) = (rows.get(index, state), payoff.gain(turn + 1, state as usize, meter)?);
                let pull = Pull::of(&moves, gain, self.domain, &|to| self.known[to].as_ref(), &|_| false)?;
                meter.spend(Pull::cost(pull.as_ref(), &moves));
                row.push(pull.expect("the next layer has every state that this one leads to").solve()?)?;
            }
        }
        Ok(())
    }
}

impl Row {
    fn push(&mut self, value: Worth) -> Result<()> {
        self.account.keep(1, value.value.digits())?;
        self.values.push(value);
        Ok(())
    }
}
