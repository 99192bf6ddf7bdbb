//! The model language of docs/models.md: text, then syntax, then a step that can be run. It knows nothing of solving.

mod code;
mod compile;
mod datum;
mod dependence;
mod evaluator;
mod expressions;
mod fold;
mod formula;
mod lexer;
mod literals;
mod machine;
mod names;
mod parameters;
mod parser;
mod source;
mod statements;
mod syntax;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod typed;

pub use datum::Datum;
pub use evaluator::Evaluator;
pub use formula::{Formulas, Term};
pub use machine::{Column, GaveUp, LANES, Machine, Taken};
pub use parameters::{Parameter, declared_parameters, with_defaults};
pub use syntax::{Expr, Operator, Program};

use crate::error::{Cause, Result};
use crate::limits::Limit;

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
    pub fn new(source: &str, parameters: &str) -> Result<Self> {
        let mut program = parser::parse(source)?;
        parser::set_parameters(&mut program, parameters)?;
        let mut evaluator = Evaluator::new(&program)?;
        let turns = program.turns.as_ref().map(|expr| turns(expr, &mut evaluator)).transpose()?;
        let mut start = program.variables.iter().map(|it| evaluator.whole(&it.value)).collect::<Result<Vec<_>>>()?;
        start.push(0);
        evaluator.load(&program, &start, 0);
        fold::fold(&mut program, &evaluator);
        let parameter = |it: &syntax::Binding| Some(Parameter { name: it.name.clone(), value: it.written.clone()? });
        let parameters = program.constants.iter().filter_map(parameter).collect();
        let formulas = Formulas::new(&program, &evaluator);
        Ok(Self { program, evaluator, parameters, turns, start, formulas })
    }

    /// A machine for the step. There is none where a list's items differ in type, or the step is huge.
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
        is_separable.then_some(evaluator.stated)
    }

    /// The condition of the headline, if that is a chance.
    pub fn headline_condition(&self) -> Option<&Expr> {
        let term = self.formulas.results[self.program.result("answer")?];
        if let (Term::Chance(condition), _) = &self.formulas.terms[term] { Some(condition) } else { None }
    }
}

fn turns(expr: &Expr, evaluator: &mut Evaluator) -> Result<u32> {
    let (turns, most) = (evaluator.whole(expr)?, Limit::Turns.most());
    let out_of_range =
        || expr.span.blame(Cause::OutOfRange { text: turns.to_string().as_str().into(), least: 0, most });
    u32::try_from(turns).ok().filter(|turns| u64::from(*turns) <= most).ok_or_else(out_of_range)
}
