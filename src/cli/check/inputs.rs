//! Which inputs the program is run on: the samples, the edges of the ranges, and random ones that grow.

use super::Outcome;
use super::trial::{ACCEPTED, Class, Tester, WRONG_FORMAT};
use crate::check::{Case, Generator, Items, Problem, is_too_large};
use crate::error::{Error, Result};
use crate::games::contest::Cases;
use crate::language::{Filled, Place};
use crate::work::complete;
use oorandom::Rand64;
use std::rc::Rc;
use std::time::{Duration, Instant};

const RANDOM_CASES: u32 = 200;
/// Few enough for a slow language to answer within the time limit.
const CASES_A_RUN: usize = 250;
/// After a failure, more cases only serve the diagnosis. They get this long, and are no larger than it takes.
const FOR_EVIDENCE: Duration = Duration::from_secs(5);
const EVIDENCE_GROWTH: f64 = 0.6;
/// After so many cases in a row that are too large, the larger ones are not even drawn.
const LARGE_IN_A_ROW: u32 = 8;

/// The cases that the program was not run on.
#[derive(Default)]
pub struct Skipped {
    pub too_large: usize,
    /// Legal by the `input` lines, but without an answer. With the first reason.
    pub unanswered: usize,
    pub reason: Option<Error>,
}

pub fn try_all(tester: &mut Tester, seed: u64, cases: Option<u32>) -> Outcome<Skipped> {
    let mut campaign = Campaign { tester, skipped: Skipped::default(), failed: None, large_in_a_row: 0 };
    match campaign.tester.problem.contest.cases {
        Cases::Many { .. } => campaign.try_batches(seed, cases)?,
        Cases::One { telling } => campaign.try_growing(telling, seed, cases.unwrap_or(RANDOM_CASES))?,
    }
    let Campaign { tester, skipped, .. } = campaign;
    match (&skipped.reason, tester.trials.is_empty()) {
        (Some(reason), true) => Err(format!("no input could be drawn that the model answers: {reason}").into()),
        (None, true) => Err("every case was too large for the model".into()),
        _ => Ok(skipped),
    }
}

/// All of a problem's cases but the samples. Out of order, what one case leaves behind shows in the next.
pub fn shuffled(problem: &Problem, seed: u64) -> Vec<String> {
    let Cases::Many { all, .. } = problem.contest.cases else { return Vec::new() };
    let (mut all, mut random) = (all(), Rand64::new(seed.into()));
    all.retain(|it| !problem.contest.samples.contains(&it.as_str()));
    for at in (1..all.len()).rev() {
        all.swap(at, random.rand_range(0..at as u64 + 1) as usize);
    }
    all
}

struct Campaign<'a, 'b> {
    tester: &'a mut Tester<'b>,
    skipped: Skipped,
    /// When the program first failed.
    failed: Option<Instant>,
    large_in_a_row: u32,
}

impl Campaign<'_, '_> {
    fn try_batches(&mut self, seed: u64, most: Option<u32>) -> Outcome {
        let problem = self.tester.problem;
        let samples: Vec<String> = problem.contest.samples.iter().map(ToString::to_string).collect();
        let mut all = shuffled(problem, seed);
        all.truncate(most.map_or(usize::MAX, |it| it as usize));
        self.tester.bar.set_length((samples.len() + all.len()) as u64);
        for texts in [&samples[..]].into_iter().chain(all.chunks(CASES_A_RUN)) {
            let cases: Vec<Rc<Case>> =
                texts.iter().map(|it| complete(problem.solve_text(it))).collect::<Result<_>>()?;
            if !self.tester.test(&cases)?.class.has_answers() {
                break;
            }
            self.tester.bar.inc(cases.len() as u64);
        }
        Ok(())
    }

    fn try_growing(&mut self, telling: &[&str], seed: u64, count: u32) -> Outcome {
        let problem = self.tester.problem;
        let mut generator = Generator::new(&problem.layout, seed);
        let singles: Vec<usize> =
            (0..problem.layout.fields.len()).filter(|&at| !problem.layout.fields[at].is_list()).collect();
        let fixed = problem.contest.samples.len() + telling.len();
        self.tester.bar.set_length(u64::from(count) + (fixed + singles.len() + 7) as u64);
        for text in problem.contest.samples {
            self.try_one(|| problem.layout.read(text))?;
        }
        // A model's defaults are its sample, where they are legal.
        if let Some(defaults) = problem.is_model().then(|| problem.layout.defaults().ok()).flatten() {
            self.try_one(|| Ok(defaults))?;
        }
        for items in [Items::Least, Items::Most] {
            self.try_one(|| generator.edge(items, &|place| Some(place.low)))?;
            self.try_one(|| generator.edge(items, &|_| None))?;
        }
        for text in telling {
            self.try_one(|| problem.layout.read(text))?;
        }
        let mut ceiling = 1.0_f64;
        for at in 0..count {
            let planned = f64::from(at) / f64::from(count);
            if self.failed.is_some() {
                ceiling = ceiling.min(planned.max(EVIDENCE_GROWTH));
            }
            if self.large_in_a_row >= LARGE_IN_A_ROW {
                (ceiling, self.large_in_a_row) = (0.9 * ceiling.min(planned), 0);
            }
            self.try_one(|| generator.random(planned.min(ceiling)))?;
        }
        if self.failed.is_none() {
            for &field in singles.iter().filter(|_| singles.len() > 1) {
                self.try_one(|| {
                    generator.edge(Items::Any, &|place: &Place| (place.field == field).then_some(place.high))
                })?;
            }
            self.try_one(|| generator.edge(Items::Any, &|place| Some(place.high)))?;
        }
        Ok(())
    }

    fn try_one(&mut self, draw: impl FnOnce() -> Result<Filled>) -> Outcome {
        let is_hopeless = self.tester.trials.last().is_some_and(|it| it.is_slow() || it.class == Class::InputUnread);
        if is_hopeless || self.failed.is_some_and(|it| it.elapsed() > FOR_EVIDENCE) {
            return Ok(());
        }
        self.tester.bar.inc(1);
        let solved = match draw() {
            Ok(input) if self.tester.earlier(&input.text).is_some() => return Ok(()),
            Ok(input) => complete(self.tester.problem.solve(&input)),
            Err(error) if is_too_large(&error) => Err(error),
            // A draw that breaks a requirement is no case.
            Err(error) => {
                self.skipped.reason.get_or_insert(error);
                return Ok(());
            }
        };
        match solved {
            Ok(case) => {
                self.large_in_a_row = 0;
                if ![ACCEPTED, WRONG_FORMAT].contains(&self.tester.test(&[case])?.class) {
                    self.failed.get_or_insert_with(Instant::now);
                }
            }
            Err(error) if is_too_large(&error) => {
                self.skipped.too_large += 1;
                self.large_in_a_row += 1;
            }
            Err(error) => {
                if self.skipped.unanswered == 0 {
                    self.skipped.reason = Some(error);
                }
                self.skipped.unanswered += 1;
            }
        }
        Ok(())
    }
}
