//! Finds a model's states, and so checks every step that can happen.

use super::Model;
use super::datum::{Datum, digits};
use super::interpreter::Interpreter;
use super::parser::{parse, set_parameters};
use super::space::Space;
use crate::engine::{Budget, NEGLIGIBLE, Sliced};
use crate::error::{Cause, Result};
use crate::games::{Input, Reader};
use crate::limits::Limit;
use crate::numbers::{System, lcm, log10};
use dashu_int::UBig;
use std::f64::consts::LOG2_10;
use std::mem::{swap, take};
use std::rc::Rc;

/// Estimated nanoseconds for one of the interpreter's operations.
pub const OPERATION: u64 = 12;

/// A turn whose common denominator passes this has no exact rows.
const ENOUGH_BITS: usize = 16_000;

/// What exploring learns besides the states.
#[derive(Default)]
pub struct Survey {
    /// Absent for a game that is played to its end.
    pub turns: Option<u32>,
    /// The parameters given from outside, as written.
    pub given: Vec<(String, String)>,
    /// With a last turn: the distribution after it in doubles, which comes free with the search.
    pub last_row: Vec<f64>,
    /// With a last turn: which states can occur after it.
    pub possible: Vec<bool>,
    /// The digits that each turn adds to exact rows; the last entry serves all later turns.
    pub digits: Vec<f32>,
    pub work: u64,
    /// The most work that one turn took.
    pub turn_work: u64,
}

pub struct Explorer {
    search: Option<Search>,
    model: Option<Rc<Model>>,
}

struct Search {
    space: Space,
    interpreter: Interpreter,
    survey: Survey,
    turn: u32,
    /// The states to step on this turn, the next of them to take, and those found for the turn after.
    frontier: Vec<u32>,
    taken: usize,
    found: Vec<u32>,
    /// The last turn on which each state was put in `found`.
    seen: Vec<u32>,
    next_row: Vec<f64>,
    /// The least common multiple of this turn's denominators, and a few that it is known to cover.
    common: UBig,
    covered: [i64; 16],
    stored_digits: u64,
    work_before_turn: u64,
}

impl Explorer {
    pub fn new(source: &str, parameters: &str) -> Result<Self> {
        let mut program = parse(source)?;
        let given = set_parameters(&mut program, parameters)?;
        let mut interpreter = Interpreter::new(&program)?;
        let turns = program.turns.as_ref().map(|expr| {
            let (turns, most) = (interpreter.whole(expr)?, Limit::Turns.most());
            let out_of_range =
                || expr.span.blame(Cause::OutOfRange { text: turns.to_string().as_str().into(), least: 0, most });
            u32::try_from(turns).ok().filter(|turns| u64::from(*turns) <= most).ok_or_else(out_of_range)
        });
        let survey = Survey { turns: turns.transpose()?, given, last_row: vec![1.0], ..Survey::default() };
        let space = Space::new(program, &mut interpreter)?;
        let search = Search {
            space,
            interpreter,
            survey,
            turn: 1,
            frontier: vec![0],
            taken: 0,
            found: Vec::new(),
            seen: vec![0],
            next_row: vec![0.0],
            common: UBig::ONE,
            covered: [1; 16],
            stored_digits: 0,
            work_before_turn: 0,
        };
        Ok(Self { search: Some(search), model: None })
    }
}

impl Reader for Explorer {
    fn read(&mut self, budget: &mut Budget) -> Sliced<Input> {
        if let Some(search) = &mut self.search {
            search.run(budget)?;
        }
        if let Some(Search { space, interpreter, survey, .. }) = self.search.take() {
            self.model = Some(Rc::new(Model::new(space, interpreter, survey)));
        }
        // The timeline's length is chosen by the mean length. A refusal is kept, and met again by each result.
        if let Some(model) = &self.model
            && let Err(pause @ crate::engine::Halt::Pause(_)) = model.solve(System::Float)
        {
            return Err(pause);
        }
        Ok(Input { cases: self.model.iter().map(|model| model.clone() as _).collect(), ..Input::default() })
    }
}

impl Search {
    fn run(&mut self, budget: &mut Budget) -> Sliced<()> {
        while !self.frontier.is_empty() && self.survey.turns.is_none_or(|turns| self.turn <= turns) {
            while let Some(&from) = self.frontier.get(self.taken) {
                let before = self.survey.work;
                self.visit(from as usize).map_err(|error| self.space.blame(error, from as usize).on_turn(self.turn))?;
                self.taken += 1;
                budget.spend((self.survey.work - before) * OPERATION);
                let (done, all) =
                    self.survey.turns.map_or((self.space.states.len() as u64, Limit::ModelStates.most()), |turns| {
                        (self.turn.into(), turns.into())
                    });
                budget.check(done, all)?;
            }
            self.end_turn();
        }
        if self.survey.turns.is_none() {
            self.close_digits();
        }
        self.survey.possible = self.space.endings.iter().map(|ending| *ending > 0).collect();
        for &state in &self.frontier {
            self.survey.possible[state as usize] = true;
        }
        Ok(())
    }

    fn close_digits(&mut self) {
        let digits = log10(&std::mem::replace(&mut self.common, UBig::ONE));
        self.survey.digits.push(if digits * LOG2_10 < ENOUGH_BITS as f64 - 1.0 {
            digits as f32
        } else {
            f32::INFINITY
        });
        self.survey.turn_work = self.survey.turn_work.max(self.survey.work - self.work_before_turn);
        (self.covered, self.work_before_turn) = ([1; 16], self.survey.work);
    }

    fn end_turn(&mut self) {
        swap(&mut self.frontier, &mut self.found);
        self.found.clear();
        if self.survey.turns.is_some() {
            for &state in &self.frontier {
                self.survey.last_row[state as usize] += take(&mut self.next_row[state as usize]);
            }
            self.close_digits();
            self.survey.work += 40;
        }
        (self.turn, self.taken) = (self.turn + 1, 0);
    }

    fn visit(&mut self, from: usize) -> Result<()> {
        if self.space.finished(from) {
            return Ok(());
        }
        let (endless, state) = (self.survey.turns.is_none(), self.space.states.get(from));
        let (width, first) = (state.len(), self.space.moves.len() as u32);
        self.interpreter.step(&self.space.program, self.turn, state)?;
        self.survey.work += 4 + self.interpreter.work;
        let before = take(&mut self.survey.last_row[from]);
        for index in 0..self.interpreter.chances.len() {
            let target = &self.interpreter.targets[index * width..][..width];
            let to = if let Some(to) = self.space.states.find(target) { to } else { self.discover(index, width)? };
            let chance = &self.interpreter.chances[index];
            if self.seen[to] != self.turn && !(endless && (self.seen[to] > 0 || to == 0)) {
                self.seen[to] = self.turn;
                self.found.push(to as u32);
            }
            if endless {
                self.space.moves.push((to as u32, chance.clone()));
            } else if before >= NEGLIGIBLE {
                self.next_row[to] += before * chance.float();
            }
            if !matches!(chance, Datum::Small(_, d) if self.covered[*d as usize % 16] == *d) {
                self.cover(&chance.clone())?;
            }
        }
        if endless {
            self.space.rows.resize(self.space.states.len(), 0..0);
            self.space.rows[from] = first..self.space.moves.len() as u32;
            Limit::Moves.check(self.space.moves.len() as u64)?;
        }
        if self.survey.work > Limit::ModelWork.most() { Limit::ModelWork.check(self.survey.work) } else { Ok(()) }
    }

    #[inline(never)]
    fn discover(&mut self, index: usize, width: usize) -> Result<usize> {
        let state = self.interpreter.targets[index * width..][..width].to_vec();
        let number = self.space.add(&state, &mut self.interpreter)?;
        self.survey.work += 20 + self.interpreter.work;
        self.seen.push(0);
        self.survey.last_row.push(0.0);
        self.next_row.push(0.0);
        Ok(number)
    }

    /// Takes a chance's denominator into `common`, until that is too long for exact rows anyway.
    #[inline(never)]
    fn cover(&mut self, chance: &Datum) -> Result<()> {
        let denominator = if let Datum::Small(_, d) = chance {
            self.covered[*d as usize % 16] = *d;
            UBig::from(d.unsigned_abs())
        } else {
            let value = chance.fraction()?;
            self.stored_digits += if self.survey.turns.is_none() { digits(&value) } else { 0 };
            Limit::TotalDigits.check(self.stored_digits)?;
            value.denominator().clone()
        };
        let bits = dashu_base::BitTest::bit_len(&self.common);
        if bits < ENOUGH_BITS && !(&self.common % &denominator).is_zero() {
            self.common = lcm(&self.common, &denominator);
        }
        self.survey.work += (bits % ENOUGH_BITS / 64) as u64 / 8;
        Ok(())
    }
}
