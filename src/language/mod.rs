//! The model language of docs/models.md: text, then syntax, then a step that can be run. It knows nothing of solving.

mod code;
mod compile;
mod contest;
mod datum;
mod dependence;
mod evaluator;
mod expressions;
mod fold;
mod formula;
mod input;
#[cfg(feature = "check")]
mod layout;
mod lexer;
mod literals;
mod machine;
mod names;
mod parameters;
mod parser;
mod results;
mod source;
mod statements;
mod step;
mod syntax;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod typed;

pub use datum::Datum;
pub use evaluator::Evaluator;
pub use formula::{Formulas, Measure, Named, Term};
#[cfg(feature = "check")]
pub use layout::{Field, Filled, Layout, Place};
pub use machine::{Column, GaveUp, LANES, Machine, Taken};
pub use parameters::{Parameter, declared_parameters, with_defaults};
pub use syntax::{Expr, Form, Goal, Operator, Program};

use crate::error::{Cause, Error, Fault, Result};
use crate::limits::Limit;

/// What sets a model's parameters.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    /// Such as `n=10 p=[1/2, 1/3]`.
    Values(&'a str),
    JudgeText(&'a str),
}

/// A model with its parameters set and its constants computed.
pub struct Script {
    pub program: Program,
    /// Holds the constants. Each user takes a copy.
    pub evaluator: Evaluator,
    /// With the values in use, as written.
    pub parameters: Vec<Parameter>,
    /// Absent for a game that is played to its end.
    pub turns: Option<u32>,
    pub start: Vec<i64>,
    pub formulas: Formulas,
}

impl Script {
    pub fn new(source: &str, given: Given) -> Result<Self> {
        let mut program = parser::parse(source)?;
        match given {
            Given::Values(text) => parser::set_parameters(&mut program, text)?,
            Given::JudgeText(text) => input::read_input(&mut program, text)?,
        }
        let mut evaluator = Evaluator::new(&program)?;
        check_requirements(&program, &mut evaluator, given)?;
        let turns = program.turns.as_ref().map(|expr| turns(expr, &mut evaluator)).transpose()?;
        let start = lay_out_start(&mut program, &mut evaluator)?;
        evaluator.load(&program, &start, 0);
        evaluator.label(&program)?;
        fold::fold(&mut program, &evaluator);
        let parameter = |it: &syntax::Binding| Some(Parameter { name: it.name.clone(), value: it.written.clone()? });
        let parameters = program.constants.iter().filter_map(parameter).collect();
        let formulas = Formulas::new(&program, &evaluator)?;
        Ok(Self { program, evaluator, parameters, turns, start, formulas })
    }

    /// A machine for the step. There is none for a step that the compiler leaves to the plain evaluator.
    pub fn step_machine(&self) -> Option<Machine> {
        compile::compile_step(&self.program).map(Machine::new)
    }

    /// The same for a state's ending.
    pub fn ending_machine(&self) -> Option<Machine> {
        compile::compile_endings(&self.program).map(Machine::new)
    }

    /// How many moves the step states, if their chances depend on the turn alone and their targets on the state alone.
    pub fn separable_moves(&self) -> Option<usize> {
        let mut evaluator = self.evaluator.clone();
        let is_separable =
            dependence::is_separable(&self.program) && evaluator.step(&self.program, 1, &self.start).is_ok();
        is_separable.then_some(evaluator.moves.stated)
    }

    /// The condition of the headline, if that is a chance.
    pub fn headline_condition(&self) -> Option<&Expr> {
        let measure = self.formulas.measure(self.formulas.result("answer").filter(|it| it.index.is_none())?.term)?;
        if let Measure::Chance(condition) = measure { Some(condition) } else { None }
    }

    /// The term that choices are made for, if there are any to make.
    pub fn objective(&self) -> Option<(usize, Goal)> {
        let (show, goal) = self.program.objective.filter(|_| self.program.chooses)?;
        Some((self.formulas.shown_by(show).next()?.term, goal))
    }

    /// The name of each integer of a state, such as `x` or `p[2]`, with its variable's slot.
    pub fn places(&self) -> Vec<(String, usize)> {
        let mut places = Vec::new();
        for syntax::Variable { name, slot, length, .. } in &self.program.variables {
            match length {
                Some(length) => places.extend((1..=*length).map(|index| (format!("{name}[{index}]"), *slot))),
                None => places.push((name.clone(), *slot)),
            }
        }
        places
    }
}

/// A broken requirement is the fault of what was given, if anything was.
fn check_requirements(program: &Program, evaluator: &mut Evaluator, given: Given) -> Result<()> {
    for (condition, written) in &program.requirements {
        evaluator.work = 0;
        if !evaluator.holds(condition)? {
            let unmet = Cause::Model(Fault::Unmet(written.clone()));
            return Err(match given {
                Given::Values(text) if text.trim().is_empty() => condition.span.blame(unmet),
                _ => Error::from(unmet).in_input(None, None),
            });
        }
    }
    evaluator.work = 0;
    Ok(())
}

/// Gives the first state, which settles where each variable lies in any.
fn lay_out_start(program: &mut Program, evaluator: &mut Evaluator) -> Result<Vec<i64>> {
    let mut start = Vec::new();
    for (variable, expr) in program.variables.iter_mut().zip(&program.start) {
        let value = evaluator.value(expr)?;
        variable.place = start.len();
        variable.length = value.items().ok().map(<[Datum]>::len);
        let items = if variable.length.is_some() { step::integers(&value) } else { value.whole().map(|it| vec![it]) };
        start.extend(items.map_err(|error| expr.span.blame(error))?);
        Limit::Places.check(start.len() as u64).map_err(|error| expr.span.blame(error))?;
        if variable.length == Some(0) {
            return Err(expr.span.fault(Fault::Index(1, 0)));
        }
    }
    start.push(0);
    Ok(start)
}

fn turns(expr: &Expr, evaluator: &mut Evaluator) -> Result<u32> {
    let (turns, most) = (evaluator.whole(expr)?, Limit::Turns.most());
    let out_of_range = || expr.span.blame(Cause::out_of_range(&turns, 0, most));
    u32::try_from(turns).ok().filter(|turns| u64::from(*turns) <= most).ok_or_else(out_of_range)
}
