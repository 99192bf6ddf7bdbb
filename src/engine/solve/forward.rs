//! A game with a last turn: the mass is pushed forward a turn at a time, from the states that hold some.

use super::arithmetic::Arithmetic;
use super::outcome::{Account, Outcome, balance, numbers};
use super::{Detail, Solver};
use crate::engine::{Chain, Sliced};
use crate::error::Result;
use crate::graph::{Claim, Graph, Rows};
use crate::limits::Limit;
use std::mem::{swap, take};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    InPlay,
    Finished,
    /// Its place in `mass` holds what it has been given: on this turn, or for good if it is finished.
    Reached,
}

pub struct Forward<A: Arithmetic> {
    arithmetic: A,
    turns: u32,
    /// The turn being played, from 1.
    turn: u32,
    detail: Detail,
    /// The states in play before this turn, with their masses, and how many of them have moved.
    frontier: Vec<u32>,
    before: Vec<A::Number>,
    moved: usize,
    mass: Vec<A::Number>,
    marks: Vec<Mark>,
    /// The states that have been reached: in play on this turn, and finished on any.
    found: Vec<u32>,
    ended: Vec<u32>,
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
            frontier: vec![start as u32],
            before: vec![arithmetic.whole(1)],
            moved: 0,
            mass: Vec::new(),
            marks: Vec::new(),
            found: Vec::new(),
            ended: Vec::new(),
            played: arithmetic.whole(0),
            visits: Vec::new(),
            scratch: Graph::new(claim.another()),
            account: Account::new(arithmetic.domain(), claim),
            arithmetic,
        }
    }

    /// Makes room for states that have been found since the last call.
    pub fn admit(&mut self, states: usize, finished: &dyn Fn(usize) -> bool) -> Result<()> {
        let known = self.marks.len();
        if states == known {
            return Ok(());
        }
        // Any state may also be in `before`, `frontier` and `found`, and all these grow by doubling.
        let each = 2 * (9 + 2 * size_of::<A::Number>() as u64);
        self.account.claim.add((states - known) as u64 * each)?;
        self.account.keep(2 * (states - known), 0)?;
        self.mass.resize(states, self.arithmetic.whole(0));
        self.marks.extend((known..states).map(|state| if finished(state) { Mark::Finished } else { Mark::InPlay }));
        if self.detail == Detail::Visits {
            self.visits.resize(states, self.arithmetic.whole(0));
        }
        if known == 0 && finished(self.frontier[0] as usize) {
            self.turns = 0;
        }
        Ok(())
    }

    /// The turn, and the states that have yet to move on it. There are none once all is over.
    pub fn waiting(&self) -> Option<(u32, &[u32])> {
        (self.turn <= self.turns && !self.frontier.is_empty()).then(|| (self.turn, &self.frontier[self.moved..]))
    }

    /// Moves the first of the waiting states, and pauses if that used up the slice.
    pub fn advance(&mut self, rows: Rows) -> Sliced<()> {
        let cost = self.push(rows).map_err(|error| error.on_turn(self.turn))?;
        self.account.meter.spend(50 + rows.cost + cost);
        let digits = self.arithmetic.digits(&self.before[self.moved]);
        Limit::TotalDigits.check(digits * self.marks.len() as u64)?;
        self.account.keep(0, digits)?;
        self.count(rows.count);
        self.moved += rows.count;
        if self.moved == self.frontier.len() {
            self.end_turn();
        }
        self.account.meter.check(self.turn.into(), self.turns.into())
    }

    #[inline(never)]
    fn push(&mut self, rows: Rows) -> Result<u64> {
        let arithmetic = &mut self.arithmetic;
        let (mass, marks) = (&mut self.mass[..], &mut self.marks[..]);
        let (states, before) = (&self.frontier[self.moved..][..rows.count], &self.before[self.moved..][..rows.count]);
        let mut cost = 0;
        for index in 0..rows.count {
            let row = rows.get(index, states[index]);
            arithmetic.enter(&row);
            let rate = arithmetic.rate(&before[index], &arithmetic.weight(&row, row.total))?;
            for at in 0..row.targets.len() {
                let to = row.targets[at] as usize;
                let share = arithmetic.share(&rate, &arithmetic.weight(&row, row.weights[at]));
                match std::mem::replace(&mut marks[to], Mark::Reached) {
                    Mark::Reached => arithmetic.add(&mut mass[to], &share),
                    mark => {
                        mass[to] = share;
                        if mark == Mark::InPlay { &mut self.found } else { &mut self.ended }.push(to as u32);
                    }
                }
            }
            cost += row.cost(arithmetic.cost(&before[index]));
        }
        Ok(cost)
    }

    /// A turn is played for all the mass that moves.
    fn count(&mut self, states: usize) {
        if self.detail == Detail::None {
            return;
        }
        let mut sum = self.arithmetic.whole(0);
        for index in self.moved..self.moved + states {
            self.arithmetic.add(&mut sum, &self.before[index]);
            if let Some(visits) = self.visits.get_mut(self.frontier[index] as usize) {
                self.arithmetic.add(visits, &self.before[index]);
            }
        }
        self.arithmetic.add(&mut self.played, &sum);
    }

    #[inline(never)]
    fn end_turn(&mut self) {
        swap(&mut self.frontier, &mut self.found);
        self.found.clear();
        self.before.resize(self.frontier.len(), self.arithmetic.whole(0));
        let (before, mass, marks) = (&mut self.before[..], &mut self.mass[..], &mut self.marks[..]);
        for index in 0..before.len() {
            let state = self.frontier[index] as usize;
            before[index] = mass[state].clone();
            marks[state] = Mark::InPlay;
        }
        self.turn += 1;
        self.moved = 0;
    }

    pub fn outcome(&mut self) -> Result<Outcome> {
        let arithmetic = &self.arithmetic;
        let (mut ends, mut masses) = (take(&mut self.frontier), take(&mut self.before));
        for &state in &self.ended {
            ends.push(state);
            masses.push(self.mass[state as usize].clone());
        }
        let mut total = arithmetic.whole(0);
        for mass in &masses {
            arithmetic.add(&mut total, mass);
        }
        let [zero, whole] = [0, 1].map(|n| arithmetic.general(&arithmetic.whole(n)));
        let depth = u64::from(self.turn) + self.marks.len() as u64;
        Ok(Outcome {
            error: balance(&arithmetic.general(&total), &whole, arithmetic.domain(), depth)?,
            claim: self.account.settle(masses.capacity(), size_of::<A::Number>())?,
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
