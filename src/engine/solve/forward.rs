//! A game with a last turn: the mass is pushed forward a turn at a time, from the states that hold some.

use super::arithmetic::Arithmetic;
use super::frontier::Frontier;
use super::outcome::{Account, Outcome, balance, numbers};
use super::{Detail, Solver};
use crate::engine::{Chain, Sliced};
use crate::error::Result;
use crate::graph::{Arrangement, Claim, Graph, Rows};
use crate::limits::Limit;
use std::mem::take;

pub struct Forward<A: Arithmetic> {
    arithmetic: A,
    turns: u32,
    /// The turn being played, from 1.
    turn: u32,
    detail: Detail,
    frontier: Frontier,
    /// The masses of the frontier's states, and the place of the next to be stepped.
    before: Vec<A::Number>,
    next: usize,
    /// By state, what has reached it: on this turn, or on any if it is finished.
    mass: Vec<A::Number>,
    played: A::Number,
    visits: Vec<A::Number>,
    scratch: Graph,
    account: Account,
}

impl<A: Arithmetic> Forward<A> {
    pub fn new(arithmetic: A, start: usize, turns: u32, detail: Detail, claim: Claim) -> Self {
        Self {
            turns,
            turn: 1,
            detail,
            frontier: Frontier::new(start),
            before: vec![arithmetic.whole(1)],
            next: 0,
            mass: Vec::new(),
            played: arithmetic.whole(0),
            visits: Vec::new(),
            scratch: Graph::new(claim.another()),
            account: Account::new(arithmetic.domain(), claim),
            arithmetic,
        }
    }

    /// Makes room for states that have been found since the last call.
    pub fn admit(&mut self, states: usize, finished: &dyn Fn(usize) -> bool) -> Result<()> {
        let known = self.mass.len();
        if states == known {
            return Ok(());
        }
        // Any state may also be in `before` and in the frontier's lists, and all these grow by doubling.
        let each = 2 * (9 + 2 * size_of::<A::Number>() as u64);
        self.account.claim.add((states - known) as u64 * each)?;
        self.account.keep(2 * (states - known), 0)?;
        self.mass.resize(states, self.arithmetic.whole(0));
        (known..states).for_each(|state| self.frontier.admit(finished(state)));
        if self.detail == Detail::Visits {
            self.visits.resize(states, self.arithmetic.whole(0));
        }
        if known == 0 && finished(self.frontier.states[0] as usize) {
            self.turns = 0;
        }
        Ok(())
    }

    /// The turn, and the states that have yet to be stepped on it. There are none once all is over.
    pub fn waiting(&self) -> Option<(u32, &[u32])> {
        (self.turn <= self.turns && !self.before.is_empty()).then(|| (self.turn, &self.frontier.states[self.next..]))
    }

    /// Takes the rows of the first waiting states, and pauses if that used up the slice.
    pub fn advance(&mut self, rows: Rows) -> Sliced<()> {
        let (is_alike, is_first) = (rows.arrangement == Arrangement::Alike, self.next == self.frontier.steady);
        if is_first && self.next > 0 && !is_alike {
            // Some move has no chance on this turn, so every state has to be stepped after all.
            self.frontier.restart();
            self.next = 0;
            return Ok(());
        }
        let cost = if is_alike { self.push_alike(rows, is_first) } else { self.push(rows) };
        self.account.meter.spend(50 + rows.cost + cost.map_err(|error| error.on_turn(self.turn))?);
        let digits = self.arithmetic.digits(&self.before[self.next]);
        Limit::TotalDigits.check(digits * self.mass.len() as u64)?;
        self.account.keep(0, digits)?;
        self.next += rows.count;
        if self.next == self.before.len() {
            self.end_turn();
        }
        self.account.meter.check(self.turn.into(), self.turns.into())
    }

    #[inline(never)]
    fn push(&mut self, rows: Rows) -> Result<u64> {
        let (arithmetic, mass) = (&mut self.arithmetic, &mut self.mass[..]);
        let mut cost = 0;
        for (index, before) in self.before[self.next..][..rows.count].iter().enumerate() {
            let row = rows.get(index, self.frontier.states[self.next + index]);
            arithmetic.enter(&row);
            let rate = arithmetic.rate(before, &arithmetic.weight(&row, row.total))?;
            for at in 0..row.targets.len() {
                let share = arithmetic.share(&rate, &arithmetic.weight(&row, row.weights[at]));
                arithmetic.add(&mut mass[row.targets[at] as usize], &share);
                self.frontier.reach(row.targets[at]);
            }
            cost += row.cost(8 + arithmetic.cost(before));
        }
        Ok(cost)
    }

    /// The same for rows that share their chances, a move at a time. The turn's first take the steady states along.
    fn push_alike(&mut self, rows: Rows, is_first: bool) -> Result<u64> {
        let (arithmetic, row) = (&mut self.arithmetic, rows.graph.row(0));
        let width = row.weights.len();
        let (targets, before) = (&rows.graph.alike[..rows.count * width], &self.before[self.next..][..rows.count]);
        let steady = &self.before[..if is_first { self.next } else { 0 }];
        self.frontier.reach_alike(self.next, targets, width);
        arithmetic.enter(&row);
        let rate = arithmetic.rate(&arithmetic.whole(1), &arithmetic.weight(&row, row.total))?;
        for (slot, &weight) in row.weights.iter().enumerate() {
            let chance = arithmetic.share(&rate, &arithmetic.weight(&row, weight));
            for (masses, targets) in [(steady, &self.frontier.kept[..]), (before, targets)] {
                let mut at = 0;
                while at < masses.len() {
                    at += scatter(
                        arithmetic,
                        &masses[at..],
                        &chance,
                        &targets[at * width + slot..],
                        width,
                        &mut self.mass,
                    );
                    if let Some(mass) = masses.get(at) {
                        arithmetic.add_product(&mut self.mass[targets[at * width + slot] as usize], mass, &chance);
                    }
                    at += 1;
                }
            }
        }
        Ok(((steady.len() + rows.count) * width) as u64 * arithmetic.cost(&before[0]))
    }

    fn end_turn(&mut self) {
        if self.detail > Detail::None {
            self.count_turn();
        }
        self.frontier.end_turn();
        self.before.resize(self.frontier.states.len(), self.arithmetic.whole(0));
        gather(&self.arithmetic, &mut self.mass, &self.frontier.states, &mut self.before);
        self.turn += 1;
        self.next = self.frontier.steady;
    }

    /// A turn is played for all the mass that has moved.
    fn count_turn(&mut self) {
        let mut sum = self.arithmetic.whole(0);
        for (&state, before) in self.frontier.states.iter().zip(&self.before) {
            self.arithmetic.add(&mut sum, before);
            if let Some(visits) = self.visits.get_mut(state as usize) {
                self.arithmetic.add(visits, before);
            }
        }
        self.arithmetic.add(&mut self.played, &sum);
        self.account.meter.spend(self.before.len() as u64 * self.arithmetic.cost(&sum));
    }

    pub fn outcome(&mut self) -> Result<Outcome> {
        let arithmetic = &self.arithmetic;
        let (mut ends, mut masses) = (take(&mut self.frontier.states), take(&mut self.before));
        for &state in &self.frontier.ended {
            ends.push(state);
            masses.push(arithmetic.take(&mut self.mass[state as usize]));
        }
        let mut total = arithmetic.whole(0);
        for mass in &masses {
            arithmetic.add(&mut total, mass);
        }
        let [zero, whole] = [0, 1].map(|n| arithmetic.general(&arithmetic.whole(n)));
        let depth = u64::from(self.turn) + self.mass.len() as u64;
        Ok(Outcome {
            error: balance(&arithmetic.general(&total), &whole, arithmetic.domain(), depth)?,
            _claim: self.account.settle(masses.capacity(), size_of::<A::Number>())?,
            ends,
            masses: numbers(arithmetic, masses),
            whole,
            trapped: zero,
            turns: arithmetic.general(&self.played),
            visits: (self.detail == Detail::Visits).then(|| numbers(arithmetic, take(&mut self.visits))),
        })
    }
}

impl<A: Arithmetic> Solver for Forward<A> {
    fn run(&mut self, chain: &dyn Chain) -> Sliced<Outcome> {
        self.admit(chain.states() as usize, &|state| chain.finished(state))?;
        let mut scratch = take(&mut self.scratch);
        let mut played = Ok(());
        while let (Some((turn, states)), Ok(())) = (self.waiting(), &played) {
            played = self.advance(chain.rows(turn, states, &mut scratch)?);
        }
        self.scratch = scratch;
        played.and_then(|()| Ok(self.outcome()?))
    }
}

// These two loops are functions of their own, so that all they need stays in registers.

/// Adds each mass × `chance` to the sum of every `stride`th target for as long as that is quick, and tells how many.
#[inline(never)]
fn scatter<A: Arithmetic>(
    arithmetic: &A,
    masses: &[A::Number],
    chance: &A::Number,
    targets: &[u32],
    stride: usize,
    sums: &mut [A::Number],
) -> usize {
    let (chance, mut at) = (chance.clone(), 0);
    for mass in masses {
        if !arithmetic.add_product_quickly(&mut sums[targets[at] as usize], mass, &chance) {
            break;
        }
        at += stride;
    }
    at / stride
}

/// Takes the sums of some states.
#[inline(never)]
fn gather<A: Arithmetic>(arithmetic: &A, sums: &mut [A::Number], states: &[u32], masses: &mut [A::Number]) {
    for at in 0..masses.len().min(states.len()) {
        masses[at] = arithmetic.take(&mut sums[states[at] as usize]);
    }
}
