//! What `show` asks for.

use super::Model;
use super::datum::{Datum, digits};
use super::limit::Solver;
use super::syntax::{Expr, Kind, Operator};
use crate::engine::{Budget, Chain, Halt, Sliced, Timeline};
use crate::error::{Cause, Fault, Result};
use crate::limits::Limit;
use crate::numbers::{System, Value};
use dashu_base::BitTest;
use dashu_int::UBig;
use std::cmp::Ordering;

impl Model {
    /// Makes sure that `solvers` holds the solved limit in this system, if the model has one.
    pub(super) fn solve(&self, system: System) -> Sliced<()> {
        let Some(components) = &self.components else { return Ok(()) };
        let mut solvers = self.solvers.borrow_mut();
        let index = solvers.iter().position(|solver| solver.system == system).unwrap_or_else(|| {
            solvers.push(Solver::new(&self.space, system));
            solvers.len() - 1
        });
        solvers[index].solve(&self.space, components)
    }

    /// The expected visits to some states, summed.
    pub(super) fn visits(&self, states: &[usize], system: System) -> Sliced<Value> {
        self.solve(system)?;
        let solvers = self.solvers.borrow();
        let visits = solvers
            .iter()
            .filter(|solver| solver.system == system)
            .flat_map(|solver| states.iter().map(|&state| &solver.visits[state]));
        Ok(visits.fold(system.whole(0), |sum, visits| sum.plus(visits)))
    }

    pub(super) fn states_where(&self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.space.states.len()).filter(|&state| keep(state)).collect()
    }

    pub(super) fn is_trapped(&self, state: usize) -> bool {
        self.components.as_ref().is_some_and(|it| it.trapped[it.of[state] as usize])
    }

    /// The chance of being in one of some states when all is over.
    pub(super) fn final_chance(&self, states: &[usize], system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let value = match self.survey.turns {
            None => self.visits(states, system)?,
            Some(_) if system == System::Float => {
                let sum = states.iter().map(|&state| self.survey.last_row[state]).sum();
                Value::chance(sum, states.iter().any(|&state| self.survey.possible[state]))
            }
            Some(turns) => timeline.sum(turns, states, system)?,
        };
        Ok(if let Value::Float(chance) = value { Value::Float(chance.min(1.0)) } else { value })
    }

    /// A residue that a part of the work lacks may cancel in the whole, which the exact value tells.
    pub(super) fn or_by_fraction(system: System, mut compute: impl FnMut(System) -> Sliced<Value>) -> Sliced<Value> {
        match (compute(system), system) {
            (Err(Halt::Fail(error)), System::Mod(p))
                if matches!(error.cause(), Cause::NoResidue(_) | Cause::UnknownResidue(_)) =>
            {
                match compute(System::Exact) {
                    Ok(Value::Exact(value)) => Ok(system.of(value)?),
                    Err(Halt::Fail(error)) if matches!(error.cause(), Cause::Limit(..)) => {
                        Err(Cause::UnknownResidue(p.get()).into())
                    }
                    other => other,
                }
            }
            (outcome, _) => outcome,
        }
    }

    /// Every node's value is kept, so that after a pause the work goes on from where it was.
    pub(super) fn evaluate(&self, expr: &Expr, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let known = &self.known[match system {
            System::Float => 0,
            System::Exact => 1,
            System::Mod(_) => 2,
        }];
        let node = std::ptr::from_ref(expr).addr();
        if let Some(value) = known.borrow().get(&node) {
            return Ok(value.clone());
        }
        let value = match &expr.kind {
            _ if !expr.measured => {
                self.constant(expr).and_then(|datum| system.of(datum.fraction()?)).map_err(Halt::Fail)
            }
            Kind::Result(index) => self.evaluate(&self.space.program.results[*index].value, system, timeline),
            Kind::Chance(inner) => self.mean(inner, true, system, timeline),
            Kind::Mean(inner) => self.check_ends(timeline).and_then(|()| self.mean(inner, false, system, timeline)),
            Kind::MeanTurns => self.check_ends(timeline).and_then(|()| self.mean_turns(system, timeline)),
            Kind::Binary(operator, pair) => self.arithmetic(*operator, pair, system, timeline),
            _ => unreachable!("the parser allows results in arithmetic alone"),
        };
        let value =
            value.map_err(|halt| if let Halt::Fail(error) = halt { expr.span.blame(error).into() } else { halt })?;
        value.check_finite().map_err(|error| expr.span.blame(error))?;
        known.borrow_mut().insert(node, value.clone());
        Ok(value)
    }

    fn constant(&self, expr: &Expr) -> Result<Datum> {
        let mut interpreter = self.interpreter.borrow_mut();
        interpreter.work = 0;
        interpreter.value(expr)
    }

    fn arithmetic(
        &self,
        operator: Operator,
        [left, right]: &[Expr; 2],
        system: System,
        timeline: &mut Timeline,
    ) -> Sliced<Value> {
        let left = self.evaluate(left, system, timeline)?;
        let length = |value: &Value| if let Value::Exact(value) = value { digits(value) } else { 0 };
        let value = if operator == Operator::Power {
            let exponent = self.constant(right)?.whole()?;
            if !(0..=64).contains(&exponent) {
                return Err(Cause::OutOfRange { text: exponent.to_string().as_str().into(), least: 0, most: 64 }.into());
            }
            Limit::ExactDigits.check(length(&left) * exponent.unsigned_abs())?;
            (0..exponent).fold(system.whole(1), |power, _| power.times(&left))
        } else {
            let right = self.evaluate(right, system, timeline)?;
            match operator {
                Operator::Add => left.plus(&right),
                Operator::Subtract => left.minus(&right),
                _ => {
                    let scaled = if operator == Operator::Multiply { left.times(&right) } else { left.over(&right)? };
                    if (left.is_tiny() || right.is_tiny()) && scaled.size() != 0.0 {
                        return Err(Cause::Model(Fault::PastDoubles).into());
                    }
                    scaled
                }
            }
        };
        Limit::ExactDigits.check(length(&value))?;
        Ok(value)
    }

    fn check_ends(&self, timeline: &mut Timeline) -> Sliced<()> {
        let trapped = self.states_where(|state| self.is_trapped(state));
        if trapped.is_empty() {
            return Ok(());
        }
        Err(Cause::Model(Fault::MayNeverEnd(self.final_chance(&trapped, System::Float, timeline)?.to_string())).into())
    }

    /// Σ value × chance, with the states of one value summed first: that is one division in exact rows.
    fn mean(&self, expr: &Expr, as_condition: bool, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        // Any pause comes here, before the pass over the states.
        self.final_chance(&[], system, timeline)?;
        let (space, mut work, mut valued) = (&self.space, 0, Vec::new());
        for state in self.states_where(|state| {
            if self.survey.turns.is_some() { self.survey.possible[state] } else { space.finished(state) }
        }) {
            let mut interpreter = self.interpreter.borrow_mut();
            interpreter.load(&space.program, space.states.get(state), space.endings[state]);
            let value = if as_condition {
                interpreter.holds(expr).map(|holds| Datum::integer(holds.into()))
            } else {
                interpreter.value(expr)
            };
            let value = value
                .and_then(|value| Ok(value.is_true()?.then_some(value)))
                .map_err(|error| space.blame(expr.span.blame(error), state))?;
            // This pass can't pause, so it gets a tenth of the work that a search does.
            work += 10 * interpreter.work;
            Limit::ModelWork.check(work)?;
            valued.extend(value.map(|value| (state, value)));
        }
        let compare = |(_, a): &(usize, Datum), (_, b): &(usize, Datum)| a.compare(b).unwrap_or(Ordering::Equal);
        valued.sort_unstable_by(compare);
        let mut mean = system.whole(0);
        for group in valued.chunk_by(|a, b| compare(a, b).is_eq()) {
            let states: Vec<usize> = group.iter().map(|(state, _)| *state).collect();
            mean = mean.plus(&self.final_chance(&states, system, timeline)?.times(&system.of(group[0].1.fraction()?)?));
        }
        Ok(mean)
    }

    /// The result named `answer`, or else the first.
    pub(super) fn headline(&self) -> &Expr {
        let results = &self.space.program.results;
        &results.iter().find(|it| it.name == "answer").unwrap_or(&results[0]).value
    }

    /// Whether each state meets the headline's condition, if it is a chance and the pass is quick.
    pub(super) fn states_asked(&self) -> Option<Vec<bool>> {
        let Kind::Chance(condition) = &self.headline().kind else { return None };
        let (space, mut interpreter, mut work) = (&self.space, self.interpreter.borrow_mut(), 0);
        let asked = (0..space.states.len()).map(|state| {
            interpreter.load(&space.program, space.states.get(state), space.endings[state]);
            let counts = self.survey.turns.is_some() || space.finished(state);
            let holds = counts && interpreter.holds(condition).unwrap_or(false);
            work += 100 * interpreter.work;
            Limit::ModelWork.check(work).is_ok().then_some(holds)
        });
        asked.collect()
    }

    /// A turn is played for each visit to a live state, or for each row in which the game is still on.
    fn mean_turns(&self, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let live = self.states_where(|state| !self.space.finished(state));
        let Some(turns) = self.survey.turns else { return self.visits(&live, system) };
        timeline.check_work(turns, system)?;
        let mut sums = self.live_sums.borrow_mut();
        let index = sums.iter().position(|it| it.system == system).unwrap_or_else(|| {
            sums.push(LiveSum { system, rows: 0, sum: system.whole(0), unreduced: (UBig::ZERO, UBig::ONE) });
            sums.len() - 1
        });
        let (LiveSum { rows, sum, unreduced: (over, under), .. }, mut budget) = (&mut sums[index], Budget::default());
        while *rows < turns {
            if system == System::Exact {
                let (numerator, denominator) = timeline.unreduced_sum(*rows, &live)?;
                *over = &*over * (&denominator / &*under) + numerator;
                *under = denominator;
            } else {
                *sum = sum.plus(&timeline.sum(*rows, &live, system)?);
            }
            *rows += 1;
            budget.spend(self.cost(system) * 4 + under.bit_len() as u64);
            budget.check((*rows).into(), turns.into())?;
        }
        Ok(if system == System::Exact { system.fraction(over, under)? } else { sum.clone() })
    }
}

/// `E(turns)` on its way, for a model with a last turn: the live mass of the first `rows` rows.
pub struct LiveSum {
    system: System,
    rows: u32,
    sum: Value,
    /// Takes the place of `sum` for fractions: each row's denominator divides the next, so one gcd at the end does.
    unreduced: (UBig, UBig),
}
