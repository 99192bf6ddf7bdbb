//! Which states can occur after each turn of a finite horizon, under any actions.

use super::arithmetic::Possible;
use super::forward::Forward;
use crate::error::Result;
use crate::mdp::Process;
use crate::work::{Budget, MemoryReservation, report_progress};
use std::rc::Rc;

const NEVER: u32 = u32::MAX;

pub struct Layers {
    /// The states in play after each turn, rising. The last layer serves all later turns.
    live: Vec<Rc<[u32]>>,
    /// The last turn that anything is played on.
    pub last: u32,
    /// By state: the first turn after which it can occur as an absorbing one.
    absorbed: Vec<u32>,
    memory: MemoryReservation,
}

impl Layers {
    pub async fn find(process: &dyn Process, turns: u32, budget: &Budget) -> Result<Self> {
        let mut forward = Forward::new(Possible, process, budget)?;
        let mut layers = Self { live: Vec::new(), last: 0, absorbed: Vec::new(), memory: budget.memory() };
        let mut known = 0;
        loop {
            layers.memory.reserve(&mut layers.absorbed, process.states() as usize)?;
            layers.absorbed.resize(process.states() as usize, NEVER);
            forward.absorbed[known..].iter().for_each(|&state| layers.absorbed[state as usize] = forward.turn);
            known = forward.absorbed.len();
            let mut live = forward.live.clone();
            live.sort_unstable();
            layers.push(&live)?;
            if forward.turn == turns || forward.live.is_empty() {
                return Ok(Self { last: forward.turn, ..layers });
            }
            report_progress(forward.turn as usize, turns as usize);
            budget.spend(100 + 20 * forward.live.len() as u64);
            forward.step(process, budget).await?;
        }
    }

    /// For a process whose every state has its actions on every turn.
    pub fn everywhere(process: &dyn Process, turns: u32) -> Self {
        let states = 0..process.states() as usize;
        let live = states.clone().filter(|&state| !process.is_absorbing(state)).map(|state| state as u32).collect();
        let absorbed = states.map(|state| if process.is_absorbing(state) { 0 } else { NEVER }).collect();
        Self { live: vec![live], last: turns, absorbed, memory: MemoryReservation::default() }
    }

    /// A layer that is the same as either of the last two shares its memory.
    fn push(&mut self, states: &[u32]) -> Result<()> {
        let same = self.live.iter().rev().take(2).find(|layer| layer[..] == *states).cloned();
        self.memory.add(48 + if same.is_some() { 0 } else { size_of_val(states) as u64 })?;
        self.live.push(same.unwrap_or_else(|| states.into()));
        Ok(())
    }

    pub fn live(&self, turn: u32) -> &[u32] {
        &self.live[(turn as usize).min(self.live.len() - 1)]
    }

    /// A state's place among those in play after a turn.
    pub fn place(&self, turn: u32, state: usize) -> Option<usize> {
        self.live(turn).binary_search(&(state as u32)).ok()
    }

    /// Whether this is an absorbing state that can occur after a turn.
    pub fn is_absorbed(&self, turn: u32, state: usize) -> bool {
        self.absorbed[state] <= turn
    }
}
