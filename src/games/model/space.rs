//! A program with its states: who leads to whom, and which states are over.

use super::datum::Datum;
use super::interpreter::{Interpreter, State};
use super::states::States;
use super::syntax::Program;
use crate::error::{Error, Result};
use crate::limits::Limit;
use std::ops::Range;

pub struct Space {
    pub program: Program,
    /// A state's last place tells only an ending that a move named.
    pub states: States,
    /// Each state's ending, whether named or met by a condition: its index plus 1, or 0.
    pub endings: Vec<u16>,
    pub start: usize,
    /// Kept for a game without a last turn, whose moves never change. `rows` are ranges of `moves`.
    pub moves: Vec<(u32, Datum)>,
    pub rows: Vec<Range<u32>>,
}

impl Space {
    pub fn new(program: Program, interpreter: &mut Interpreter) -> Result<Self> {
        let mut start = program.variables.iter().map(|it| interpreter.whole(&it.value)).collect::<Result<Vec<_>>>()?;
        start.push(0);
        let mut space = Self {
            states: States::new(start.len()),
            program,
            endings: Vec::new(),
            start: 0,
            moves: Vec::new(),
            rows: Vec::new(),
        };
        space.add(&start, interpreter)?;
        Ok(space)
    }

    /// Numbers a new state.
    pub fn add(&mut self, state: &State, interpreter: &mut Interpreter) -> Result<usize> {
        Limit::ModelStates.check(self.states.len() as u64 + 1)?;
        let ending = match state[state.len() - 1] {
            0 => interpreter.ending_of(&self.program, state).map_err(|error| error.in_state(self.written(state)))?,
            named => named,
        };
        self.states.add(state);
        self.endings.push(ending as u16);
        Ok(self.states.len() - 1)
    }

    pub fn finished(&self, state: usize) -> bool {
        self.endings[state] > 0
    }

    pub fn stored(&self, state: usize) -> &[(u32, Datum)] {
        &self.moves[self.rows[state].start as usize..self.rows[state].end as usize]
    }

    /// Visits a live state's moves. A state that can't occur on this turn may have none.
    #[inline]
    pub fn each_move(
        &self,
        interpreter: &mut Interpreter,
        turn: u32,
        from: usize,
        visit: &mut dyn FnMut(usize, &Datum),
    ) {
        let state = self.states.get(from);
        if !self.rows.is_empty() {
            self.stored(from).iter().for_each(|(to, chance)| visit(*to as usize, chance));
        } else if interpreter.step(&self.program, turn, state).is_ok() {
            let mut moves = interpreter.targets.chunks(state.len()).map(|target| self.states.find(target));
            if moves.all(|to| to.is_some()) {
                for (target, chance) in interpreter.targets.chunks(state.len()).zip(&interpreter.chances) {
                    self.states.find(target).into_iter().for_each(|to| visit(to, chance));
                }
            }
        }
    }

    /// Such as `w=3 b=2`, followed by the ending if a move named one.
    pub fn written(&self, state: &State) -> String {
        let variables =
            self.program.variables.iter().zip(state).map(|(variable, value)| format!("{}={value}", variable.name));
        let ending =
            (state[state.len() - 1] as usize).checked_sub(1).map(|index| self.program.endings[index].0.clone());
        variables.chain(ending).collect::<Vec<_>>().join(" ")
    }

    pub fn blame(&self, error: Error, state: usize) -> Error {
        error.in_state(self.written(self.states.get(state)))
    }

    /// Renumbers the states in order of their variables, and returns the old number of each.
    pub fn sort(&mut self) -> Vec<usize> {
        let states = &self.states;
        let mut order: Vec<usize> = (0..states.len()).collect();
        order.sort_unstable_by_key(|&state| states.get(state));
        let (mut renumbered, mut new_number) = (States::new(states.get(0).len()), vec![0; order.len()]);
        for (new, &old) in order.iter().enumerate() {
            renumbered.add(states.get(old));
            new_number[old] = new as u32;
        }
        self.states = renumbered;
        self.start = new_number[self.start] as usize;
        self.endings = order.iter().map(|&old| self.endings[old]).collect();
        self.rows = order.iter().filter_map(|&old| self.rows.get(old).cloned()).collect();
        self.moves.iter_mut().for_each(|(to, _)| *to = new_number[*to as usize]);
        order
    }
}
