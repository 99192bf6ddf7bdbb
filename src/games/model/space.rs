//! A script with its states. It runs the step on the machine where that can, and else on the plain evaluator.

use super::batch::Batch;
use super::targets::Targets;
use crate::error::{Error, Result};
use crate::graph::{Arrangement, Claim, Graph, Menu, Rows, States};
use crate::language::{Datum, Evaluator, GaveUp, LANES, Machine, Script};
use dashu_base::UnsignedAbs;
use dashu_int::UBig;
use std::mem::swap;
use std::rc::Rc;

/// Estimated nanoseconds that one call aims to stay under.
pub const MOST_FOR_A_CALL: u64 = 1_000_000;

pub struct Space {
    script: Rc<Script>,
    /// While they are open, every step must be sound, and the states that it leads to are added. After that, a state
    /// that can't occur on some turn may have no moves on it.
    pub states: States,
    /// Each state's ending, whether named or met by a condition: its index plus 1, or 0.
    pub endings: Vec<u8>,
    evaluator: Evaluator,
    step: Option<Machine>,
    ending: Option<Machine>,
    /// How many states the step's machine is given at a time.
    lanes: usize,
    batch: Batch,
    targets: Option<Targets>,
    claim: Claim,
}

impl Space {
    pub fn new(script: Rc<Script>, mut claim: Claim) -> Result<Self> {
        let (step, ending) = (script.step_machine(), script.ending_machine());
        let targets = script.separable_moves().map(|moves| Targets::new(moves, claim.another()));
        claim.add(step.iter().chain(&ending).map(Machine::bytes).sum())?;
        let mut states = States::new(script.start.len(), claim.another())?;
        states.number(&script.start)?;
        let evaluator = script.evaluator.clone();
        let mut space = Self {
            script,
            states,
            endings: Vec::new(),
            evaluator,
            step,
            ending,
            lanes: LANES,
            batch: Batch::default(),
            targets,
            claim,
        };
        space.find_endings()?;
        Ok(space)
    }

    pub fn blame(&self, error: Error, state: usize) -> Error {
        error.in_state(self.script.program.written(&self.states.get(state)))
    }

    /// The rows of the first few of some states in play, written to `scratch`.
    pub fn rows<'a>(&mut self, turn: u32, states: &[u32], scratch: &'a mut Graph) -> Result<Rows<'a>> {
        if let Some(targets) = self.targets.as_mut().filter(|_| !states.is_empty()) {
            let to_run = targets.look_up(states, self.states.len())?;
            let Rows { count, cost, .. } = self.write_rows(turn, &to_run, scratch, Arrangement::InOrder)?;
            if let Some(targets) = &mut self.targets
                && let Some(count) = targets.learn(states, scratch, count)
            {
                swap(&mut scratch.alike, &mut targets.found);
                let cost = cost + scratch.alike.len() as u64;
                return Ok(Rows { graph: scratch, arrangement: Arrangement::Alike, count, cost });
            }
        }
        self.write_rows(turn, states, scratch, Arrangement::InOrder)
    }

    /// Gives the states new numbers: `order` has the old number of each.
    pub fn reorder(&mut self, order: &[u32]) -> Result<()> {
        let endings: Vec<u8> = order.iter().map(|&old| self.endings[old as usize]).collect();
        self.endings.copy_from_slice(&endings);
        self.targets.iter_mut().for_each(Targets::forget);
        self.states.reorder(order)
    }

    /// Runs the step for the first few of some states in play.
    pub fn write_rows<'a>(
        &mut self,
        turn: u32,
        states: &[u32],
        graph: &'a mut Graph,
        arrangement: Arrangement,
    ) -> Result<Rows<'a>> {
        let by_state = arrangement == Arrangement::ByState;
        let index = |lane: usize| if by_state { states[lane] as usize } else { lane };
        let (mut count, mut cost) = (0, 0);
        if !by_state {
            graph.clear();
        }
        while let Some(machine) = self.step.as_mut().filter(|_| count == 0 && !states.is_empty()) {
            let lanes = states.len().min(self.lanes);
            let outcome = self.batch.run(machine, turn, &states[..lanes], &mut self.states)?;
            cost += machine.cost;
            match outcome {
                Ok(()) => {
                    self.batch.write(graph, index(lanes - 1) + 1, index)?;
                    self.lanes = if machine.cost < MOST_FOR_A_CALL { LANES.min(2 * self.lanes) } else { lanes };
                    count = lanes;
                }
                Err(GaveUp::TooLong) if lanes > 1 => self.lanes = lanes.div_ceil(8),
                Err(GaveUp::Unable) if self.batch.overflowed && self.states.widen()? => {}
                Err(_) => break,
            }
        }
        if count == 0 {
            // The plain evaluator takes enough states to be worth the machine's vain attempt.
            let enough = MOST_FOR_A_CALL.max(4 * cost);
            while count < states.len().min(LANES) && cost <= enough {
                cost += self.plain_row(turn, states[count] as usize, graph, index(count))?;
                count += 1;
            }
        }
        Ok(Rows { graph, arrangement, count, cost })
    }

    /// The evaluator, with a state loaded whose ending is known.
    pub fn load(&mut self, state: usize) -> &mut Evaluator {
        self.evaluator.load(&self.script.program, &self.states.get(state), self.endings[state]);
        &mut self.evaluator
    }

    /// Each move of all of a state's options, with its numerator and denominator. A step that is nonsense has none.
    fn plain_moves(&mut self, turn: u32, state: usize) -> Result<Vec<(u32, UBig, UBig)>> {
        let from = self.states.get(state);
        match self.evaluator.step(&self.script.program, turn, &from) {
            Err(error) if self.states.open => return Err(self.blame(error, state)),
            Err(_) => return Ok(Vec::new()),
            Ok(()) => {}
        }
        let (stated, mut moves) = (&self.evaluator.moves, Vec::new());
        for (target, (numerator, denominator)) in
            stated.targets.chunks(from.len()).zip(stated.chances.iter().filter_map(Datum::parts))
        {
            let Some(to) = self.states.number(target)? else { return Ok(Vec::new()) };
            moves.push((to, numerator.unsigned_abs(), denominator));
        }
        Ok(moves)
    }

    /// With choices to make, the row only says where the options lead.
    fn plain_row(&mut self, turn: u32, state: usize, graph: &mut Graph, index: usize) -> Result<u64> {
        let mut moves = self.plain_moves(turn, state)?;
        let count = moves.len();
        for (_, numerator, denominator) in moves.iter_mut().filter(|_| self.script.program.chooses) {
            (*numerator, *denominator) = (UBig::ONE, count.into());
        }
        Ok(self.evaluator.cost() + graph.set_chances(index, &moves)?)
    }

    /// Adds a state's options to a menu, and gives the cost.
    pub fn offer(&mut self, turn: u32, state: usize, menu: &mut Menu) -> Result<u64> {
        let (moves, totals) = (self.plain_moves(turn, state)?, self.script.program.totals.len());
        let (stated, mut start, mut cost) = (&self.evaluator.moves, 0, self.evaluator.cost());
        for (option, &end) in stated.ends.iter().enumerate().filter(|_| !moves.is_empty()) {
            let gains = stated.gains[option * totals..][..totals].iter().map(Datum::fraction);
            cost += 200 + menu.add(state, &moves[start..end], gains.collect::<Result<_>>()?)?;
            start = end;
        }
        Ok(cost)
    }

    pub fn option_names(&mut self, turn: u32, state: usize) -> Result<Vec<String>> {
        self.evaluator.moves.names = Some(Vec::new());
        let stepped = self.evaluator.step(&self.script.program, turn, &self.states.get(state));
        let names = self.evaluator.moves.names.take().unwrap_or_default();
        stepped.map(|()| names).map_err(|error| self.blame(error, state))
    }

    /// Finds out which of the first few new states are finished, and gives the cost.
    pub fn find_endings(&mut self) -> Result<u64> {
        let (first, named) = (self.endings.len(), self.states.places() - 1);
        let states: Vec<u32> = (first as u32..self.states.len().min(first + LANES) as u32).collect();
        self.claim.reserve(&mut self.endings, first + states.len())?;
        let mut cost = 30 * states.len() as u64;
        if let Some(machine) = &mut self.ending {
            for place in 0..=named {
                self.states.read(place, &states, machine.variable(place));
            }
            if let Ok(endings) = machine.evaluate(states.len()) {
                let ending = endings.reader();
                self.endings.extend((0..states.len()).map(|lane| ending(lane as u8) as u8));
            }
            cost += machine.cost;
        }
        let enough = MOST_FOR_A_CALL.max(4 * cost);
        while self.endings.len() < first + states.len() && cost <= enough {
            let state = self.states.get(self.endings.len());
            let ending = match state[named] {
                0 => self.evaluator.ending_of(&self.script.program, &state),
                ending => Ok(ending as u8),
            };
            self.endings.push(ending.map_err(|error| self.blame(error, self.endings.len()))?);
            cost += if state[named] == 0 { self.evaluator.cost() } else { 0 };
        }
        Ok(cost)
    }

    /// Whether every state's ending is known.
    pub fn is_settled(&self) -> bool {
        self.endings.len() == self.states.len()
    }
}
