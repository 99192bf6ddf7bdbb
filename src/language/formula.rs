//! What the results ask for, as a list of terms in which each refers to earlier ones.

use super::datum::Datum;
use super::evaluator::{Evaluator, offset};
use super::syntax::{Expr, Function, Kind, Operator, Program, Span};
use crate::error::{Cause, Fault, Result};
use crate::limits::Limit;
use dashu_ratio::RBig;

const MOST_EXPONENT: u64 = 64;

pub enum Term {
    /// An error counts only once the term is asked for.
    Constant(Result<RBig>),
    Measure(Measure),
    /// `+ - * /`.
    Binary(Operator, usize, usize),
    Power(usize, Result<u64>),
    /// The second term where the first is above 0, and else the third.
    Select(usize, usize, usize),
}

pub enum Measure {
    Chance(Expr),
    Mean(Expr),
    Turns,
    Total(usize),
}

/// A result, or one of a list of them.
pub struct Named {
    pub name: String,
    /// Which result of the program it is, or is in.
    pub show: usize,
    /// Its index, as written.
    pub index: Option<String>,
    pub term: usize,
}

#[derive(Default)]
pub struct Formulas {
    pub terms: Vec<(Term, Span)>,
    pub results: Vec<Named>,
}

struct Builder<'a> {
    program: &'a Program,
    formulas: Formulas,
    /// The slots of the loops that are under way.
    bound: Vec<usize>,
    /// How many terms loops have made. The others are bounded by the model's length.
    looped: u64,
}

impl Formulas {
    pub fn new(program: &Program, evaluator: &Evaluator) -> Result<Self> {
        let mut builder = Builder { program, formulas: Self::default(), bound: Vec::new(), looped: 0 };
        let evaluator = &mut evaluator.clone();
        for (show, result) in program.results.iter().enumerate() {
            let mut add = |builder: &mut Builder, evaluator: &mut Evaluator| {
                let index = result.index.as_ref().map(|(slot, _)| evaluator.slot(*slot).to_string());
                let name = index.iter().fold(result.name.clone(), |name, index| format!("{name}[{index}]"));
                let term = builder.add(&result.value, evaluator)?;
                builder.formulas.results.push(Named { name, show, index, term });
                Limit::Terms.check(builder.formulas.results.len() as u64).map_err(|it| result.value.span.blame(it))
            };
            evaluator.work = 0;
            match &result.index {
                Some((slot, over)) => builder.each(*slot, over, evaluator, &mut add)?,
                None => add(&mut builder, evaluator)?,
            }
        }
        if builder.formulas.results.is_empty() {
            return Err(program.results[0].value.span.fault(Fault::Index(1, 0)));
        }
        Ok(builder.formulas)
    }

    /// Without a result named `answer`, the first is the answer. A list's is its first.
    pub fn result(&self, name: &str) -> Option<&Named> {
        let named = self.results.iter().find(|it| it.name == name);
        let listed = || self.results.iter().find(|it| it.name.starts_with("answer[")).or(self.results.first());
        if name == "answer" { named.or_else(listed) } else { named }
    }

    /// Those that one result of the program stands for.
    pub fn shown_by(&self, show: usize) -> impl Iterator<Item = &Named> {
        self.results.iter().filter(move |it| it.show == show)
    }

    pub fn measure(&self, term: usize) -> Option<&Measure> {
        if let Term::Measure(measure) = &self.terms[term].0 { Some(measure) } else { None }
    }

    pub fn need_mean_turns(&self) -> bool {
        self.terms.iter().any(|(term, _)| matches!(term, Term::Measure(Measure::Turns)))
    }
}

impl Builder<'_> {
    fn each(
        &mut self,
        slot: usize,
        over: &[Expr],
        evaluator: &mut Evaluator,
        body: &mut dyn FnMut(&mut Self, &mut Evaluator) -> Result<()>,
    ) -> Result<()> {
        self.bound.push(slot);
        evaluator.each(slot, over, &mut |evaluator| body(self, evaluator))?;
        self.bound.pop();
        Ok(())
    }

    fn push(&mut self, term: Term, span: Span) -> Result<usize> {
        self.formulas.terms.push((term, span));
        self.looped += u64::from(!self.bound.is_empty());
        Limit::Terms.check(self.looped)?;
        Ok(self.formulas.terms.len() - 1)
    }

    /// A copy with the values of the loops' names written in.
    fn bind(&self, expr: &Expr, evaluator: &mut Evaluator) -> Result<Expr> {
        fn write_in(expr: &mut Expr, bound: &[usize], evaluator: &mut Evaluator) -> Result<()> {
            evaluator.spend(u64::from(!bound.is_empty()))?;
            match expr.kind {
                Kind::Slot(slot) if bound.contains(&slot) => expr.kind = Kind::Constant(evaluator.slot(slot).clone()),
                _ => expr.kind.parts_mut().iter_mut().try_for_each(|part| write_in(part, bound, evaluator))?,
            }
            Ok(())
        }
        let mut copy = expr.clone();
        write_in(&mut copy, &self.bound, evaluator).map(|()| copy)
    }

    fn add(&mut self, expr: &Expr, evaluator: &mut Evaluator) -> Result<usize> {
        self.add_unplaced(expr, evaluator).map_err(|error| expr.span.blame(error))
    }

    fn add_unplaced(&mut self, expr: &Expr, evaluator: &mut Evaluator) -> Result<usize> {
        let term = match &expr.kind {
            _ if !expr.measured => Term::Constant(evaluator.value(expr).and_then(|datum| datum.fraction())),
            Kind::Result(show) if self.program.results[*show].index.is_none() => {
                return Ok(self.formulas.shown_by(*show).next().map_or(0, |it| it.term));
            }
            Kind::Chance(condition) => Term::Measure(Measure::Chance(self.bind(condition, evaluator)?)),
            Kind::Mean(value) => Term::Measure(Measure::Mean(self.bind(value, evaluator)?)),
            Kind::MeanTurns => Term::Measure(Measure::Turns),
            Kind::MeanTotal(total) => Term::Measure(Measure::Total(*total)),
            Kind::Binary(Operator::Index, pair) => return self.item(&pair[0], &pair[1], evaluator),
            Kind::Binary(Operator::Power, pair) => {
                Term::Power(self.add(&pair[0], evaluator)?, evaluator.whole(&pair[1]).and_then(exponent))
            }
            Kind::Binary(operator, pair) => {
                Term::Binary(*operator, self.add(&pair[0], evaluator)?, self.add(&pair[1], evaluator)?)
            }
            Kind::Choice(three) => return self.add(evaluator.branch(three)?, evaluator),
            Kind::Call(function, arguments) => {
                let mut terms = Vec::new();
                match &arguments[..] {
                    [list] => self.add_items(list, evaluator, &mut terms)?,
                    _ => self.add_all(arguments, evaluator, &mut terms)?,
                }
                return self.reduce(*function, &terms, expr.span);
            }
            _ => return Err(Cause::Model(Fault::IsAList).into()),
        };
        self.push(term, expr.span)
    }

    fn add_all(&mut self, exprs: &[Expr], evaluator: &mut Evaluator, terms: &mut Vec<usize>) -> Result<()> {
        for expr in exprs {
            terms.push(self.add(expr, evaluator)?);
        }
        Ok(())
    }

    /// Adds a term for each item of a list.
    fn add_items(&mut self, list: &Expr, evaluator: &mut Evaluator, terms: &mut Vec<usize>) -> Result<()> {
        match &list.kind {
            _ if !list.measured => {
                for item in evaluator.value(list)?.items()? {
                    terms.push(self.push(Term::Constant(item.fraction()), list.span)?);
                }
            }
            Kind::Result(show) if self.program.results[*show].index.is_some() => {
                terms.extend(self.formulas.shown_by(*show).map(|it| it.term));
                self.looped += terms.len() as u64;
            }
            Kind::List(items) => self.add_all(items, evaluator, terms)?,
            Kind::Choice(three) => self.add_items(evaluator.branch(three)?, evaluator, terms)?,
            Kind::Each(slot, parts) => {
                let (over, body) = parts.split_at(parts.len() - 1);
                self.each(*slot, over, evaluator, &mut |this, evaluator| this.add_items(&body[0], evaluator, terms))?;
            }
            _ => return Err(list.span.fault(Fault::NotAList)),
        }
        Ok(())
    }

    /// A list of results goes by its own indices, and any other counts from 1.
    fn item(&mut self, list: &Expr, index: &Expr, evaluator: &mut Evaluator) -> Result<usize> {
        if let Kind::Result(show) = list.kind {
            evaluator.spend(self.formulas.results.len() as u64 / 64)?;
            let index = Some(evaluator.value(index)?.to_string());
            let unknown = || format!("{}[{}]", self.program.results[show].name, index.clone().unwrap_or_default());
            let found = self.formulas.shown_by(show).find(|it| it.index == index);
            return Ok(found.ok_or_else(|| Cause::UnknownResult(unknown().as_str().into()))?.term);
        }
        let mut terms = Vec::new();
        self.add_items(list, evaluator, &mut terms)?;
        Ok(terms[offset(evaluator.whole(index)?, terms.len())?])
    }

    /// By halves, so that whatever walks the terms stays shallow.
    fn reduce(&mut self, function: Function, terms: &[usize], span: Span) -> Result<usize> {
        let term = match (terms, function) {
            ([term], _) => return Ok(*term),
            ([], Function::Min | Function::Max) => return Err(span.fault(Fault::Index(1, 0))),
            ([], _) => Term::Constant(Datum::integer((function == Function::Prod).into()).fraction()),
            _ => {
                let (left, right) = terms.split_at(terms.len() / 2);
                let (left, right) = (self.reduce(function, left, span)?, self.reduce(function, right, span)?);
                if let Function::Sum | Function::Prod = function {
                    Term::Binary(
                        if function == Function::Sum { Operator::Add } else { Operator::Multiply },
                        left,
                        right,
                    )
                } else {
                    let lead = self.push(Term::Binary(Operator::Subtract, left, right), span)?;
                    if function == Function::Max {
                        Term::Select(lead, left, right)
                    } else {
                        Term::Select(lead, right, left)
                    }
                }
            }
        };
        self.push(term, span)
    }
}

fn exponent(n: i64) -> Result<u64> {
    let out_of_range = || Cause::out_of_range(&n, 0, MOST_EXPONENT).into();
    u64::try_from(n).ok().filter(|n| *n <= MOST_EXPONENT).ok_or_else(out_of_range)
}
