//! The plain evaluator's way through a step: from one state to its moves, option by option.

use super::datum::Datum;
use super::evaluator::{Evaluator, State, offset};
use super::syntax::{Change, Move, Operator, Program, Span, Statement, TURN, Variable};
use crate::error::{Cause, Excerpt, Fault, Result};
use crate::numbers::System;
use dashu_ratio::RBig;
use std::cmp::Ordering;

#[derive(Clone, Default)]
pub struct Moves {
    /// `targets` holds a state for each chance.
    pub chances: Vec<Datum>,
    pub targets: Vec<i64>,
    /// Where each option's moves end. A state with plain moves has one option.
    pub ends: Vec<usize>,
    /// For each option, what it adds to each total on average.
    pub gains: Vec<Datum>,
    /// The name of each option, if this is set before the step. Plain moves have none.
    pub names: Option<Vec<String>>,
    /// How many moves were stated, those without a chance included.
    pub stated: usize,
}

impl Moves {
    /// Whether some moves are in no option yet.
    fn are_open(&self) -> bool {
        self.chances.len() > self.ends.last().map_or(0, |end| *end)
    }
}

struct Step<'a> {
    program: &'a Program,
    state: &'a State,
    /// Of the open moves' chances.
    sum: Datum,
}

impl Evaluator {
    /// Fills `moves`. Endings that come by a condition are left to the caller.
    pub fn step(&mut self, program: &Program, turn: u32, state: &State) -> Result<()> {
        self.load(program, state, 0);
        self.slots[TURN] = Datum::integer(turn.into());
        let moves = &mut self.moves;
        moves.chances.clear();
        moves.targets.clear();
        moves.ends.clear();
        moves.gains.clear();
        moves.gains.resize(program.totals.len(), Datum::integer(0));
        moves.stated = 0;
        let mut step = Step { program, state, sum: Datum::integer(0) };
        step.run(self, &program.step)?;
        match (self.moves.ends.is_empty(), self.moves.are_open()) {
            (true, _) => step.close(self, program.step_span),
            (false, true) => Err(program.step_span.fault(Fault::OptionsAndMoves)),
            (false, false) => Ok(()),
        }
    }
}

impl Step<'_> {
    fn run(&mut self, evaluator: &mut Evaluator, statements: &[Statement]) -> Result<()> {
        for statement in statements {
            match statement {
                Statement::Let(slot, value) => evaluator.slots[*slot] = evaluator.value(value)?,
                Statement::If(arms) => {
                    for (condition, body) in arms {
                        if condition.as_ref().map_or(Ok(true), |condition| evaluator.holds(condition))? {
                            self.run(evaluator, body)?;
                            break;
                        }
                    }
                }
                Statement::For { slot, over, body } => evaluator.each(*slot, over, &mut |it| self.run(it, body))?,
                Statement::Choose { span, .. } if evaluator.moves.are_open() => {
                    return Err(span.fault(Fault::OptionsAndMoves));
                }
                Statement::Choose { name, body, span } => {
                    self.run(evaluator, body)?;
                    if evaluator.moves.are_open() {
                        self.close(evaluator, *span)?;
                        if let Some(mut names) = evaluator.moves.names.take() {
                            names.push(evaluator.fill(name)?);
                            evaluator.moves.names = Some(names);
                        }
                    }
                }
                Statement::Move(it) => self.add_move(evaluator, it).map_err(|error| it.span.blame(error))?,
            }
        }
        Ok(())
    }

    /// Makes the open moves an option.
    fn close(&mut self, evaluator: &mut Evaluator, span: Span) -> Result<()> {
        if !matches!(self.sum, Datum::Small(numerator, denominator) if numerator == denominator) {
            return Err(span.fault(wrong_sum(&self.sum.fraction()?)?));
        }
        let moves = &mut evaluator.moves;
        moves.ends.push(moves.chances.len());
        moves.gains.resize(moves.gains.len() + self.program.totals.len(), Datum::integer(0));
        self.sum = Datum::integer(0);
        Ok(())
    }

    /// A move that can't happen is dropped before its changes are looked at, so they may be nonsense.
    fn add_move(&mut self, evaluator: &mut Evaluator, it: &Move) -> Result<()> {
        evaluator.spend(2 + self.state.len() as u64 / 16)?;
        evaluator.moves.stated += 1;
        let chance = match &it.chance {
            Some(chance) => evaluator.value(chance)?,
            None => Datum::integer(1).apply(Operator::Subtract, &self.sum)?,
        };
        match chance.compare(&Datum::integer(0))? {
            Ordering::Greater => {}
            Ordering::Less if it.chance.is_some() => {
                return Err(Cause::Negative(Excerpt::of(&chance.fraction()?)).into());
            }
            _ => return Ok(()),
        }
        self.sum = self.sum.apply(Operator::Add, &chance)?;
        evaluator.spend(self.sum.effort())?;
        for (total, amount) in &it.amounts {
            let share = chance.apply(Operator::Multiply, &evaluator.value(amount)?);
            let gain = &mut evaluator.moves.gains[evaluator.moves.ends.len() * self.program.totals.len() + total];
            *gain = gain.apply(Operator::Add, &share.map_err(|error| amount.span.blame(error))?)?;
            let effort = gain.effort();
            evaluator.spend(2 + effort)?;
        }
        evaluator.moves.chances.push(chance);
        let at = evaluator.moves.targets.len();
        evaluator.moves.targets.extend_from_slice(self.state);
        let mut items_set = Vec::new();
        for change in &it.changes {
            let variable = &self.program.variables[change.variable];
            if let (None, None) = (variable.length, &change.index) {
                evaluator.moves.targets[at + variable.place] = evaluator.whole(&change.value)?;
            } else {
                change_list(evaluator, change, variable, at, &mut items_set)?;
            }
        }
        evaluator.moves.targets[at + self.state.len() - 1] = it.ending.map_or(0, |index| index as i64 + 1);
        Ok(())
    }
}

/// Changes the target that starts at `at`. A swap of an item with itself sets it twice, which is fine if the values agree.
fn change_list(
    evaluator: &mut Evaluator,
    Change { index, value, .. }: &Change,
    variable: &Variable,
    at: usize,
    items_set: &mut Vec<usize>,
) -> Result<()> {
    let (first, length) = (at + variable.place, variable.length);
    let Some(index) = index else {
        let items = integers(&evaluator.value(value)?).map_err(|error| value.span.blame(error))?;
        if Some(items.len()) != length {
            return Err(value.span.fault(Fault::Length(items.len(), length.unwrap_or(0))));
        }
        evaluator.moves.targets[first..][..items.len()].copy_from_slice(&items);
        return Ok(());
    };
    let length = length.ok_or_else(|| index.span.fault(Fault::NotAList))?;
    let (item, value) = (evaluator.whole(index)?, evaluator.whole(value)?);
    let place = first + offset(item, length).map_err(|error| index.span.blame(error))?;
    if std::mem::replace(&mut evaluator.moves.targets[place], value) != value && items_set.contains(&place) {
        return Err(index.span.fault(Fault::NotChangeable(format!("{}[{item}]", variable.name).as_str().into())));
    }
    items_set.push(place);
    Ok(())
}

pub fn integers(list: &Datum) -> Result<Vec<i64>> {
    list.items()?.iter().map(Datum::whole).collect()
}

/// A long fraction is written as a decimal, and the gap says what that rounds away.
fn wrong_sum(sum: &RBig) -> Result<Fault> {
    let written = |value: &RBig| -> Result<_> {
        let text = value.to_string();
        Ok(if text.len() <= 13 { text } else { System::Float.of(value.clone())?.to_string() }.as_str().into())
    };
    if sum.is_zero() {
        return Ok(Fault::NoMoves);
    }
    let gap = &RBig::ONE + &-sum;
    Ok(if gap.sign() == dashu_base::Sign::Negative {
        Fault::SumAbove(written(sum)?, written(&-gap)?)
    } else {
        Fault::SumBelow(written(sum)?, written(&gap)?)
    })
}
