//! What the results ask for, as a list of terms in which each refers to earlier ones.

use super::datum::Datum;
use super::interpreter::{Interpreter, offset};
use super::syntax::{Clause, Expr, Function, Kind, Measure, Operator, Program, Span, Symbol};
use crate::error::{Cause, Fault, Result};
use crate::limits::Limit;
use crate::work::Budget;
use dashu_ratio::RBig;

const MOST_EXPONENT: u64 = 64;

pub enum Term {
    /// An error counts only once the term is asked for.
    Constant(Result<RBig>),
    Measure(BoundMeasure),
    /// `+ - * /`.
    Binary(Operator, usize, usize),
    Power(usize, Result<u64>),
    /// The second term where the first is above 0, and else the third.
    Select(usize, usize, usize),
}

/// A `P(…)` or an `E(…)`, with the values of the loops around it.
#[derive(Clone)]
pub struct BoundMeasure {
    pub measure: Measure,
    pub bindings: Vec<(Symbol, Datum)>,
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
    /// The measures whose sum is minimized or maximized, by their terms, each with its factor.
    pub objective: Vec<(usize, RBig)>,
}

struct Builder<'a> {
    program: &'a Program,
    formulas: Formulas,
    /// The names of the loops that are under way.
    bound: Vec<Symbol>,
    /// How many terms loops have made. The others are bounded by the model's length.
    looped: u64,
}

impl Formulas {
    pub async fn new(program: &Program, mut interpreter: Interpreter, budget: &Budget) -> Result<Self> {
        let mut builder = Builder { program, formulas: Self::default(), bound: Vec::new(), looped: 0 };
        for (show, result) in program.results.iter().enumerate() {
            builder.bound = result.index.iter().map(|header| header.symbol).collect();
            let mut add = |interpreter: &mut Interpreter| {
                let index = result.index.as_ref().map(|header| interpreter.get(header.symbol).to_string());
                let name = index.iter().fold(result.name.clone(), |name, index| format!("{name}[{index}]"));
                let term = builder.add(&result.value, interpreter)?;
                builder.formulas.results.push(Named { name, show, index, term });
                Limit::Terms.check(builder.formulas.results.len() as u64).map_err(|it| result.value.span.blame(it))
            };
            match &result.index {
                Some(header) => interpreter.each(header, &mut add)?,
                None => add(&mut interpreter)?,
            }
            budget.pace(interpreter.take_cost()).await?;
        }
        let mut formulas = builder.formulas;
        if let Some((show, _)) = program.objective {
            let term = formulas.shown_by(show)[0].term;
            formulas.objective =
                formulas.as_sum(term).map_err(|error| program.results[show].value.span.blame(error))?;
        }
        Ok(formulas)
    }

    /// A term as a sum of measures with constant factors. A constant that is added is left out.
    fn as_sum(&self, whole: usize) -> Result<Vec<(usize, RBig)>> {
        let not_a_sum = || Cause::Model(Fault::NotAnObjective).into();
        let constant = |term: usize| match &self.terms[term].0 {
            Term::Constant(value) => value.clone(),
            _ => Err(not_a_sum()),
        };
        // A term refers only to earlier ones, so its factor is complete once the later ones have been taken apart.
        let (mut factors, mut sum) = (std::collections::BTreeMap::from([(whole, RBig::ONE)]), Vec::new());
        while let Some((term, factor)) = factors.pop_last() {
            Limit::ModelDigits.check(crate::numbers::digits(&factor))?;
            let mut add = |part: usize, factor: RBig| *factors.entry(part).or_default() += factor;
            match self.terms[term].0 {
                Term::Constant(_) => {}
                Term::Measure(_) => sum.push((term, factor)),
                Term::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) => {
                    add(right, if operator == Operator::Add { factor.clone() } else { -&factor });
                    add(left, factor);
                }
                Term::Binary(Operator::Multiply, left, right) => match constant(left) {
                    Ok(by) => add(right, factor * by),
                    Err(_) => add(left, factor * constant(right)?),
                },
                Term::Binary(_, left, right) => match constant(right)? {
                    by if by.is_zero() => return Err(Cause::Model(Fault::ZeroResult).into()),
                    by => add(left, factor / by),
                },
                Term::Power(..) | Term::Select(..) => return Err(not_a_sum()),
            }
        }
        if sum.is_empty() { Err(not_a_sum()) } else { Ok(sum) }
    }

    /// Without a result named `answer`, the first is the answer. A list's is its first.
    pub fn result(&self, name: &str) -> Option<&Named> {
        let named = self.results.iter().find(|it| it.name == name);
        let listed = || self.results.iter().find(|it| it.name.starts_with("answer[")).or(self.results.first());
        if name == "answer" { named.or_else(listed) } else { named }
    }

    /// Those that one result of the program stands for.
    pub fn shown_by(&self, show: usize) -> &[Named] {
        let first = self.results.partition_point(|it| it.show < show);
        &self.results[first..self.results.partition_point(|it| it.show <= show)]
    }

    pub fn measure(&self, term: usize) -> Option<&BoundMeasure> {
        if let Term::Measure(measure) = &self.terms[term].0 { Some(measure) } else { None }
    }

    pub fn need_turns(&self) -> bool {
        (0..self.terms.len()).filter_map(|term| self.measure(term)).any(|it| matches!(it.measure, Measure::Turns))
    }
}

impl Builder<'_> {
    fn push(&mut self, term: Term, span: Span) -> Result<usize> {
        self.formulas.terms.push((term, span));
        self.looped += u64::from(!self.bound.is_empty());
        Limit::Terms.check(self.looped)?;
        Ok(self.formulas.terms.len() - 1)
    }

    fn add(&mut self, expr: &Expr, interpreter: &mut Interpreter) -> Result<usize> {
        self.add_unplaced(expr, interpreter).map_err(|error| expr.span.blame(error))
    }

    fn add_unplaced(&mut self, expr: &Expr, interpreter: &mut Interpreter) -> Result<usize> {
        let term = match &expr.kind {
            _ if !expr.measured => Term::Constant(interpreter.value(expr).and_then(|datum| datum.fraction())),
            Kind::Result(show) if self.program.results[*show].index.is_none() => {
                return Ok(self.formulas.shown_by(*show)[0].term);
            }
            Kind::Measure(measure) => {
                let bindings = self.bound.iter().map(|&symbol| (symbol, interpreter.get(symbol).clone())).collect();
                Term::Measure(BoundMeasure { measure: measure.clone(), bindings })
            }
            Kind::Negative(inner) => {
                let zero = self.push(Term::Constant(Ok(RBig::ZERO)), expr.span)?;
                Term::Binary(Operator::Subtract, zero, self.add(inner, interpreter)?)
            }
            Kind::Binary(Operator::Index, pair) => return self.item(&pair[0], &pair[1], interpreter),
            Kind::Binary(Operator::Power, pair) => {
                Term::Power(self.add(&pair[0], interpreter)?, interpreter.whole(&pair[1]).and_then(exponent))
            }
            Kind::Binary(operator, pair) => {
                Term::Binary(*operator, self.add(&pair[0], interpreter)?, self.add(&pair[1], interpreter)?)
            }
            Kind::Conditional(three) => return self.add(interpreter.branch(three)?, interpreter),
            Kind::Call(function, arguments) => {
                let mut terms = Vec::new();
                match &arguments[..] {
                    [list] => self.add_items(list, interpreter, &mut terms)?,
                    _ => self.add_all(arguments, interpreter, &mut terms)?,
                }
                return self.reduce(*function, &terms, expr.span);
            }
            _ => return Err(Cause::Model(Fault::IsAList).into()),
        };
        self.push(term, expr.span)
    }

    fn add_all(&mut self, exprs: &[Expr], interpreter: &mut Interpreter, terms: &mut Vec<usize>) -> Result<()> {
        for expr in exprs {
            terms.push(self.add(expr, interpreter)?);
        }
        Ok(())
    }

    /// Adds a term for each item of a list.
    fn add_items(&mut self, list: &Expr, interpreter: &mut Interpreter, terms: &mut Vec<usize>) -> Result<()> {
        match &list.kind {
            _ if !list.measured => {
                for item in interpreter.value(list)?.items()? {
                    terms.push(self.push(Term::Constant(item.fraction()), list.span)?);
                }
            }
            Kind::Result(show) if self.program.results[*show].index.is_some() => {
                terms.extend(self.formulas.shown_by(*show).iter().map(|it| it.term));
                self.looped += terms.len() as u64;
            }
            Kind::List(items) => self.add_all(items, interpreter, terms)?,
            Kind::Conditional(three) => self.add_items(interpreter.branch(three)?, interpreter, terms)?,
            Kind::Comprehension(item, clauses) => {
                let outer = self.bound.len();
                self.bound.extend(
                    clauses.iter().filter_map(|it| if let Clause::For(it) = it { Some(it.symbol) } else { None }),
                );
                interpreter
                    .each_of(clauses, &mut |interpreter| self.add(item, interpreter).map(|term| terms.push(term)))?;
                self.bound.truncate(outer);
            }
            _ => return Err(list.span.fault(Fault::NotAList)),
        }
        Ok(())
    }

    /// A list of results goes by its own indices, and any other counts from 1.
    fn item(&mut self, list: &Expr, index: &Expr, interpreter: &mut Interpreter) -> Result<usize> {
        if let Kind::Result(show) = list.kind {
            interpreter.spend(self.formulas.results.len() as u64 / 64)?;
            let index = Some(interpreter.value(index)?.to_string());
            let unknown = || format!("{}[{}]", self.program.results[show].name, index.clone().unwrap_or_default());
            let found = self.formulas.shown_by(show).iter().find(|it| it.index == index);
            return Ok(found.ok_or_else(|| Cause::UnknownResult(unknown().as_str().into()))?.term);
        }
        let mut terms = Vec::new();
        self.add_items(list, interpreter, &mut terms)?;
        Ok(terms[offset(interpreter.whole(index)?, terms.len())?])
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
