//! Checks a model's `verify` lines, or someone's attempt at its recurrence: on one input, and on small drawn ones.

use super::generate::{Generator, Items};
use super::problem::is_too_large;
use super::shrink::{Failure, shrink};
use crate::error::{Cause, Error, Fault, Result};
use crate::language::{Filled, Given, Layout};
use crate::model::{Comparison, Difference, Model};
use crate::work::Budget;
use std::collections::HashSet;

/// The work that the given input may take, and a drawn one. They are counts, so that a seed gives the same verdict everywhere.
const GIVEN_WORK: u64 = 600_000_000;
const DRAWN_WORK: u64 = 200_000_000;
/// How far the drawn inputs grow, where 1 is any size.
const GROWTH: f64 = 0.5;
/// After so many drawn inputs that are too large, they grow no more. After three times as many, none is drawn.
const TOO_LARGE: u32 = 3;
const MOST_SHRINKING_RUNS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Verified<'a> {
    pub source: &'a str,
    pub attempt: Option<&'a str>,
}

pub struct Verification {
    /// How the given input fared. It is absent if that was too large.
    pub given: Option<Comparison>,
    /// How many distinct inputs were drawn and compared, and how many comparisons they took.
    pub drawn: u32,
    pub compared: u64,
    /// The drawn inputs that were too large, or that the rules have no answer to.
    pub skipped: u32,
    pub has_input_line: bool,
    /// False where the claims only hold tables against each other.
    pub reads_rules: bool,
    /// The smallest drawn input on which the sides differ.
    pub smallest: Option<Counterexample>,
}

pub struct Counterexample {
    pub text: String,
    /// The same as values, such as `n = 2, a = [1]`.
    pub parameters: String,
    pub difference: Difference,
    size: (usize, u64),
}

impl Verification {
    /// That of the smallest input, or else of the given one.
    pub fn difference(&self) -> Option<&Difference> {
        self.smallest.as_ref().map(|it| &it.difference).or_else(|| self.given.as_ref()?.first.as_ref())
    }
}

impl Verified<'_> {
    async fn compare(self, given: Given<'_>, allowance: u64) -> Result<Comparison> {
        let budget = Budget::for_model(Some(allowance));
        budget.pace(500_000).await?;
        let model = match self.attempt {
            Some(attempt) => Model::attempted(self.source, attempt, given, &budget).await?,
            None => Model::load(self.source, given, &budget).await?,
        };
        model.compare_claims().await
    }

    /// It is an error if nothing at all could be compared.
    pub async fn verify(self, given: Given<'_>, seed: u64, cases: u32) -> Result<Verification> {
        let (given, refusal) = match self.compare(given, GIVEN_WORK).await {
            Err(error) if is_too_large(&error) => (None, Some(error)),
            outcome => (Some(outcome?), None),
        };
        let layout = Layout::of_inputs(self.source)?;
        let reads_rules = given.as_ref().is_some_and(|it| it.reads_rules);
        let mut verification = Verification {
            given,
            reads_rules,
            drawn: 0,
            compared: 0,
            skipped: 0,
            has_input_line: layout.is_some(),
            smallest: None,
        };
        if let Some(layout) = &layout {
            self.try_drawn(layout, seed, cases, &mut verification).await?;
        }
        if verification.compared + verification.given.as_ref().map_or(0, |it| it.compared) == 0 {
            return Err(refusal.unwrap_or_else(|| Cause::Model(Fault::NothingCompared).into()));
        }
        Ok(verification)
    }

    async fn try_drawn(self, layout: &Layout, seed: u64, cases: u32, verification: &mut Verification) -> Result<()> {
        let (mut generator, mut tried) = (Generator::new(layout, seed), HashSet::new());
        let (mut ceiling, mut too_large) = (GROWTH, 0);
        for round in 0..cases {
            let growth = (GROWTH * f64::from(round) / f64::from(cases)).min(ceiling);
            let drawn =
                if round == 0 { generator.edge(Items::Least, &|it| Some(it.low)) } else { generator.random(growth) };
            let Some(input) = drawn.ok().filter(|it| tried.insert(it.text.clone())) else { continue };
            match self.compare(Given::JudgeText(&input.text), DRAWN_WORK).await {
                Ok(comparison) => {
                    verification.drawn += u32::from(comparison.compared > 0);
                    verification.compared += comparison.compared;
                    verification.reads_rules |= comparison.reads_rules;
                    if let Some(difference) = comparison.first {
                        let mut search = Search {
                            verified: self,
                            layout,
                            best: counterexample(layout, &input, difference),
                            tried,
                            runs: 0,
                        };
                        shrink(layout, &mut search).await?;
                        verification.smallest = Some(search.best);
                        break;
                    }
                }
                Err(error) => {
                    verification.skipped += 1;
                    too_large += u32::from(is_too_large(&error));
                    ceiling = if too_large >= TOO_LARGE { ceiling.min(growth / 2.0) } else { ceiling };
                }
            }
            if too_large == 3 * TOO_LARGE {
                break;
            }
        }
        Ok(())
    }
}

fn counterexample(layout: &Layout, input: &Filled, difference: Difference) -> Counterexample {
    Counterexample {
        text: input.text.clone(),
        parameters: layout.parameters(input),
        difference,
        size: layout.size(input),
    }
}

struct Search<'a> {
    verified: Verified<'a>,
    layout: &'a Layout,
    best: Counterexample,
    /// The inputs that have been tried.
    tried: HashSet<String>,
    runs: u32,
}

impl Failure for Search<'_> {
    type Error = Error;

    fn text(&self) -> &str {
        &self.best.text
    }

    fn size(&self) -> (usize, u64) {
        self.best.size
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_SHRINKING_RUNS
    }

    async fn try_input(&mut self, input: Filled) -> Result<bool> {
        if input.text == self.best.text
            || self.layout.size(&input) > self.best.size
            || !self.tried.insert(input.text.clone())
        {
            return Ok(input.text == self.best.text);
        }
        self.runs += 1;
        let comparison = self.verified.compare(Given::JudgeText(&input.text), DRAWN_WORK).await;
        let Some(difference) = comparison.ok().and_then(|it| it.first) else { return Ok(false) };
        self.best = counterexample(self.layout, &input, difference);
        Ok(true)
    }
}
