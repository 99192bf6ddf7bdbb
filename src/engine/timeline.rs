//! Every row of a chain in every number system, computed when asked for.

use super::arrivals::EntrySearch;
use super::budget::{Budget, Halt, Sliced};
use super::chain::Chain;
use super::exact::{ExactCost, Fractions};
use super::explain::Sources;
use super::flow::{Flows, Gathering};
use super::grouping::{Lanes, Part, Places};
use super::rows::{Residues, first_row};
use super::shelf::Shelf;
use super::track::{Cursor, Track};
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::numbers::{Modulus, System, Value};
use dashu_base::BitTest;
use dashu_ratio::RBig;
use std::rc::Rc;

pub struct Timeline {
    pub(super) chain: Rc<dyn Chain>,
    turns: u32,
    pub(super) budget: Budget,
    floats: Option<Track<Vec<f64>>>,
    support: Option<Track<Vec<bool>>>,
    fractions: Option<Track<Fractions>>,
    exact_cost: ExactCost,
    /// A timeline serves one modulus: the first that it is asked for.
    residues: Option<Track<Residues>>,
    pub(super) flows: Shelf<(u32, Lanes), Flows>,
    pub(super) ribbons: Shelf<(u32, Places, Places, System), Gathering>,
    pub(super) sources: Shelf<(u32, usize), Sources>,
    pub(super) replays: Shelf<(u32, u32), Cursor<Vec<f64>>>,
    pub(super) entry_searches: Shelf<(u32, u32, Part), EntrySearch>,
}

impl Timeline {
    pub fn new(chain: Rc<dyn Chain>, turns: u32) -> Self {
        let (budget, exact_cost) = (Budget::default(), ExactCost::default());
        Self {
            chain,
            turns,
            budget,
            floats: None,
            support: None,
            fractions: None,
            exact_cost,
            residues: None,
            flows: Shelf::default(),
            ribbons: Shelf::default(),
            sources: Shelf::default(),
            replays: Shelf::default(),
            entry_searches: Shelf::default(),
        }
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Refuses at once if the rows up to `turn` are past a limit.
    pub fn check(&mut self, turn: u32, system: System) -> Result<()> {
        Limit::States.check(self.chain.states())?;
        Limit::Turns.check(turn.into())?;
        Limit::Cells.check(self.chain.states() * u64::from(turn))?;
        if system == System::Exact { self.exact_cost.check(&*self.chain, turn) } else { Ok(()) }
    }

    /// The length to space checkpoints for: a timeline too long to finish still serves its first rows.
    fn reach(&self) -> u32 {
        u64::from(self.turns).min(Limit::Turns.most()).min(Limit::Cells.most() / self.chain.states()) as u32
    }

    /// The row as the kernel left it: rounding may have taken a cell slightly above 1.
    pub fn floats(&mut self, turn: u32) -> Sliced<&[f64]> {
        self.check(turn, System::Float)?;
        self.float_row(turn)
    }

    fn float_row(&mut self, turn: u32) -> Sliced<&[f64]> {
        let (chain, reach) = (&*self.chain, self.reach());
        let track = self.floats.get_or_insert_with(|| Track::new(first_row(chain, 0.0, 1.0), reach));
        Ok(track.row(chain, turn, &mut self.budget)?)
    }

    pub(super) fn support_row(&mut self, turn: u32) -> Sliced<&[bool]> {
        let (chain, reach) = (&*self.chain, self.reach());
        let track = self.support.get_or_insert_with(|| Track::new(first_row(chain, false, true), reach));
        Ok(track.row(chain, turn, &mut self.budget)?)
    }

    /// The row in doubles, in which a state that is possible has more than 0 however unlikely it is.
    pub(super) fn sizes(&mut self, turn: u32) -> Sliced<Vec<f64>> {
        let mut row = self.floats(turn)?.to_vec();
        // No chance is less than one over the row's denominator, so an early row has lost none to underflow.
        let early = turn <= 64 && (1..=turn).map(|turn| self.chain.digits(turn)).sum::<f64>() < 290.0;
        if !early {
            for (cell, _) in row.iter_mut().zip(self.support_row(turn)?).filter(|(_, possible)| **possible) {
                *cell = cell.max(f64::MIN_POSITIVE);
            }
        }
        Ok(row)
    }

    /// The chance of being in `part` after `turn` turns.
    pub fn chance(&mut self, turn: u32, part: &Part, system: System) -> Sliced<Value> {
        self.check(turn, system)?;
        self.sum(turn, &part.members(&*self.chain), system)
    }

    pub(super) fn sum(&mut self, turn: u32, states: &[usize], system: System) -> Sliced<Value> {
        self.check(turn, system)?;
        match system {
            System::Float => self.float_sum(turn, states),
            System::Exact => Ok(Value::Exact(self.exact_sum(turn, states)?)),
            System::Mod(modulus) => match self.residue_sum(turn, states, modulus) {
                // The modulus may cancel, which the exact value tells where it is within reach.
                Err(Halt::Fail(error))
                    if matches!(error.cause(), Cause::UnknownResidue(_)) && self.check(turn, System::Exact).is_ok() =>
                {
                    Ok(system.of(self.exact_sum(turn, states)?)?)
                }
                outcome => outcome,
            },
        }
    }

    /// The row in doubles, summed into bins.
    pub fn histogram(&mut self, turn: u32, places: Places, width: usize) -> Sliced<Vec<f64>> {
        let chain = Rc::clone(&self.chain);
        Ok(places.bin(&*chain, self.floats(turn)?, width))
    }

    fn float_sum(&mut self, turn: u32, states: &[usize]) -> Sliced<Value> {
        let row = self.float_row(turn)?;
        let sum: f64 = states.iter().map(|&state| row[state]).sum();
        // All of the mass is exactly 1, whatever rounding has done to its parts.
        if sum > 0.999
            && states.iter().filter(|&&state| row[state] > 0.0).count()
                == row.iter().filter(|cell| **cell > 0.0).count()
        {
            return Ok(Value::Float(1.0));
        }
        if sum > 0.0 {
            return Ok(Value::chance(sum, true));
        }
        let possible = self.support_row(turn)?;
        Ok(Value::chance(0.0, states.iter().any(|&state| possible[state])))
    }

    fn exact_sum(&mut self, turn: u32, states: &[usize]) -> Sliced<RBig> {
        let chain = &*self.chain;
        // Exact rows stop far sooner than the others, so their checkpoints start close together.
        let track = self.fractions.get_or_insert_with(|| Track::new(Fractions::start(chain), self.turns.min(4096)));
        let (numerator, denominator) = track.row(chain, turn, &mut self.budget)?.sum(states);
        // A gcd is quadratic.
        self.budget.spend(500 + (denominator.bit_len() as u64).pow(2) / 400);
        Ok(RBig::from_parts(numerator.into(), denominator))
    }

    fn residue_sum(&mut self, turn: u32, states: &[usize], modulus: Modulus) -> Sliced<Value> {
        let (chain, reach) = (&*self.chain, self.reach());
        let track = self.residues.get_or_insert_with(|| Track::new(Residues::start(chain, modulus), reach));
        Ok(track.row(chain, turn, &mut self.budget)?.sum(states)?)
    }
}
