//! A user's own problem, written in the language of docs/models.md.

mod axes;
mod components;
mod datum;
mod elimination;
mod explore;
mod expressions;
mod fast_path;
mod interpreter;
mod lexer;
mod limit;
mod names;
mod parameters;
mod parser;
mod results;
mod space;
mod statements;
mod states;
mod syntax;
#[cfg(test)]
mod tests;

pub use explore::Explorer;
pub use parameters::{declared_parameters, with_defaults};

use super::capabilities::{Declarations, NamedResult, Outline, Parameter, Variable};
use super::{Game, Options, Played};
use crate::engine::{Chain, Moves, NEGLIGIBLE, Sliced, Timeline};
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::numbers::{System, Value, lcm};
use axes::Axes;
use components::{Components, components};
use dashu_base::UnsignedAbs;
use dashu_int::UBig;
use explore::{OPERATION, Survey};
use interpreter::Interpreter;
use limit::Solver;
use space::Space;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use syntax::Kind;

pub struct Model {
    space: Space,
    survey: Survey,
    /// Empty where there are too many states to plot.
    axes: Axes,
    /// For a game that is played to its end.
    components: Option<Components>,
    interpreter: RefCell<Interpreter>,
    solvers: RefCell<Vec<Solver>>,
    /// The values of results' nodes by address, in doubles, fractions and the run's residues.
    known: [RefCell<BTreeMap<usize, Value>>; 3],
    live_sums: RefCell<Vec<results::LiveSum>>,
    asked: OnceCell<Vec<bool>>,
}

impl Model {
    fn new(mut space: Space, interpreter: Interpreter, mut survey: Survey) -> Self {
        let mut axes = Axes::default();
        if survey.turns.is_none() {
            space.rows.resize(space.states.len(), 0..0);
        }
        if Limit::States.check(space.states.len() as u64).is_ok() {
            let order = space.sort();
            survey.last_row = order.iter().map(|&old| survey.last_row[old]).collect();
            survey.possible = order.iter().map(|&old| survey.possible[old]).collect();
            axes = Axes::new(&space);
        }
        let components = survey.turns.is_none().then(|| components(&space));
        Self {
            space,
            survey,
            axes,
            components,
            interpreter: interpreter.into(),
            solvers: RefCell::default(),
            known: Default::default(),
            live_sums: RefCell::default(),
            asked: OnceCell::new(),
        }
    }
}

impl Declarations for Model {
    fn outline(&self) -> Outline {
        let program = &self.space.program;
        let given = |name: &str| self.survey.given.iter().rev().find(|it| it.0 == name).map(|it| &it.1);
        let parameters = program.constants.iter().filter_map(|it| {
            let value = given(&it.name).or(it.default.as_ref())?;
            Some(Parameter { name: it.name.clone(), value: value.clone() })
        });
        let as_floats = |values: &Vec<i64>| values.iter().map(|&value| value as f64).collect();
        let variables = program.variables.iter().enumerate().map(|(index, it)| Variable {
            name: it.name.clone(),
            values: self.axes.values.get(index).into_iter().flatten().map(as_floats).collect(),
            shown: program.results.iter().any(|result| result.value.reads(it.slot)),
        });
        let results = program.results.iter().map(|it| NamedResult {
            name: it.name.clone(),
            written: it.written.clone(),
            is_chance: matches!(it.value.kind, Kind::Chance(_)),
        });
        Outline {
            title: program.title.clone(),
            parameters: parameters.collect(),
            variables: variables.collect(),
            endings: program.endings.iter().map(|it| it.0.clone()).collect(),
            results: results.collect(),
            may_never_end: self.components.as_ref().is_some_and(|it| it.trapped.contains(&true)),
        }
    }

    fn variables(&self, state: usize) -> Vec<i64> {
        self.space.states.get(state)[..self.space.program.variables.len()].into()
    }

    fn asked(&self) -> &[bool] {
        self.asked.get_or_init(|| self.states_asked().unwrap_or_default())
    }

    fn never_ends(&self, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let trapped = self.states_where(|state| self.is_trapped(state));
        if trapped.is_empty() {
            return Ok(system.whole(0));
        }
        Self::or_by_fraction(system, |system| self.final_chance(&trapped, system, timeline))
    }
}

impl Chain for Model {
    fn states(&self) -> u64 {
        self.space.states.len() as u64
    }

    fn start(&self) -> usize {
        self.space.start
    }

    fn finished(&self, state: usize) -> bool {
        self.space.finished(state)
    }

    fn moves(&self, turn: u32, from: usize, moves: &mut Moves) {
        let mut chances = Vec::new();
        self.space.each_move(&mut self.interpreter.borrow_mut(), turn, from, &mut |to, chance| {
            chances.extend(chance.parts().map(|parts| (to, parts)));
        });
        let common = chances.iter().fold(UBig::ONE, |common, (_, (_, denominator))| lcm(denominator, &common));
        for (to, (numerator, denominator)) in chances {
            moves.add(to, numerator.unsigned_abs() * (&common / denominator));
        }
    }

    /// The first ending, in play, then the other endings.
    fn band(&self, state: usize) -> usize {
        match usize::from(self.space.endings[state]) {
            0 => usize::from(!self.space.program.endings.is_empty()),
            1 => 0,
            ending => ending,
        }
    }

    fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        self.axes.rank(variable, state)
    }

    fn digits(&self, turn: u32) -> f64 {
        let digits = &self.survey.digits;
        digits.get(turn as usize - 1).or(digits.last()).map_or(0.0, |digits| f64::from(*digits))
    }

    fn cost(&self, system: System) -> u64 {
        let work = if self.components.is_some() { self.space.moves.len() as u64 } else { self.survey.turn_work };
        100 + self.states() * 2 + work * OPERATION * if system == System::Float { 1 } else { 8 }
    }

    fn advance_floats(&self, row: &mut [f64], rows: Range<u32>) {
        let (mut interpreter, mut next) = (self.interpreter.borrow_mut(), vec![0.0; row.len()]);
        for done in rows {
            for (from, &before) in row.iter().enumerate().filter(|(_, before)| **before >= NEGLIGIBLE) {
                if self.space.finished(from) {
                    next[from] += before;
                } else {
                    self.space.each_move(&mut interpreter, done + 1, from, &mut |to, chance| {
                        next[to] += before * chance.float();
                    });
                }
            }
            row.copy_from_slice(&next);
            next.fill(0.0);
        }
    }

    fn advance_support(&self, row: &mut [bool], rows: Range<u32>) {
        let mut interpreter = self.interpreter.borrow_mut();
        for done in rows {
            let mut next: Vec<bool> = (0..row.len()).map(|state| row[state] && self.finished(state)).collect();
            for from in (0..row.len()).filter(|&from| row[from] && !self.finished(from)) {
                self.space.each_move(&mut interpreter, done + 1, from, &mut |to, _| next[to] = true);
            }
            row.copy_from_slice(&next);
        }
    }
}

impl Game for Model {
    fn turns(&self) -> Option<u32> {
        self.survey.turns
    }

    /// Four times the mean length, if a timeline that long is quick.
    fn settling_turns(&self) -> u32 {
        self.survey.turns.unwrap_or_else(|| {
            let live = self.states_where(|state| !self.finished(state) && !self.is_trapped(state));
            let mean = self.visits(&live, System::Float).map_or(100.0, |mean| mean.size());
            (4.0 * mean).min(2e9 / self.cost(System::Float) as f64).ceil() as u32
        })
    }

    fn state_id(&self, state: usize) -> String {
        self.space.written(self.space.states.get(state))
    }

    /// Without a result named `answer`, the first is the answer.
    fn result(&self, name: &str, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let named = self.space.program.results.iter().find(|it| it.name == name).map(|it| &it.value);
        let expr = named.or((name == "answer").then(|| self.headline()));
        let expr = expr.ok_or_else(|| Cause::UnknownResult(name.into()))?;
        Self::or_by_fraction(system, |system| self.evaluate(expr, system, timeline))
    }

    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) {
        let (mut interpreter, mut state) = (self.interpreter.borrow_mut(), self.start());
        for turn in 1..=turns {
            if self.finished(state) {
                return;
            }
            let (from, mut draw) = (state, (f64::from(random.rand_u32()) + 0.5) / 2_f64.powi(32));
            self.space.each_move(&mut interpreter, turn, from, &mut |to, chance| {
                state = if draw >= 0.0 { to } else { state };
                draw -= chance.float();
            });
            log(Played { state, shown: [0, 0] });
        }
    }

    fn judge(&self, _: Options, timeline: &mut Timeline) -> Sliced<String> {
        Ok(self.result("answer", System::Float, timeline)?.to_string())
    }

    fn declarations(&self) -> Result<&dyn Declarations> {
        Ok(self)
    }
}
