//! What the `show` lines ask for, as a list of terms in which each refers to earlier ones.

use super::evaluator::Evaluator;
use super::syntax::{Expr, Kind, Operator, Program, Span};
use crate::error::{Cause, Result};
use dashu_ratio::RBig;

const MOST_EXPONENT: u64 = 64;

pub enum Term {
    /// An error counts only once the term is asked for.
    Constant(Result<RBig>),
    Chance(Expr),
    Mean(Expr),
    MeanTurns,
    /// `+ - * /`.
    Binary(Operator, usize, usize),
    Power(usize, Result<u64>),
}

#[derive(Default)]
pub struct Formulas {
    pub terms: Vec<(Term, Span)>,
    /// Each result's term.
    pub results: Vec<usize>,
}

impl Formulas {
    pub fn new(program: &Program, evaluator: &Evaluator) -> Self {
        let mut formulas = Self::default();
        let mut evaluator = evaluator.clone();
        for result in &program.results {
            evaluator.load(program, &[], 0);
            let term = formulas.add(&result.value, &mut evaluator);
            formulas.results.push(term);
        }
        formulas
    }

    fn add(&mut self, expr: &Expr, evaluator: &mut Evaluator) -> usize {
        let term = match &expr.kind {
            Kind::Result(index) => return self.results[*index],
            Kind::Chance(condition) => Term::Chance((**condition).clone()),
            Kind::Mean(value) => Term::Mean((**value).clone()),
            Kind::MeanTurns => Term::MeanTurns,
            Kind::Binary(Operator::Power, pair) if expr.measured => {
                Term::Power(self.add(&pair[0], evaluator), evaluator.whole(&pair[1]).and_then(exponent))
            }
            Kind::Binary(operator, pair) if expr.measured => {
                Term::Binary(*operator, self.add(&pair[0], evaluator), self.add(&pair[1], evaluator))
            }
            _ => Term::Constant(evaluator.value(expr).and_then(|datum| datum.fraction())),
        };
        self.terms.push((term, expr.span));
        self.terms.len() - 1
    }

    pub fn count_turns(&self) -> bool {
        self.terms.iter().any(|(term, _)| matches!(term, Term::MeanTurns))
    }
}

fn exponent(n: i64) -> Result<u64> {
    let out_of_range =
        || Cause::OutOfRange { text: n.to_string().as_str().into(), least: 0, most: MOST_EXPONENT }.into();
    u64::try_from(n).ok().filter(|n| *n <= MOST_EXPONENT).ok_or_else(out_of_range)
}
