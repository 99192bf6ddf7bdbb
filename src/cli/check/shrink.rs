//! Finds the smallest input on which a program fails in the same way.

use super::Outcome;
use super::trial::{Tester, Trial};
use crate::check::{self, Failure};
use crate::language::Filled;
use crate::work::complete;
use std::rc::Rc;
use std::time::{Duration, Instant};

const MOST_RUNS: u32 = 400;
const PATIENCE: Duration = Duration::from_secs(10);

pub fn shrink(tester: &mut Tester, trial: Rc<Trial>) -> Outcome<Rc<Trial>> {
    tester.bar.set_message("shrinking");
    let mut shrinker = Shrinker { tester, best: trial, runs: 0, start: Instant::now() };
    if shrinker.best.is_slow() {
        shrinker.find_slow_case()?;
        return Ok(shrinker.best);
    }
    shrinker.drop_cases()?;
    if shrinker.best.cases.len() == 1 {
        complete(check::shrink(&shrinker.tester.problem.layout, &mut shrinker))?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    best: Rc<Trial>,
    runs: u32,
    start: Instant,
}

impl Shrinker<'_, '_> {
    /// Keeps a trial that fails as the best one does, and as clearly.
    fn keep(&mut self, trial: Rc<Trial>) -> bool {
        self.runs += u32::from(self.tester.trials.last().is_some_and(|it| Rc::ptr_eq(it, &trial)));
        let fails_alike = trial.class == self.best.class && trial.is_clear >= self.best.is_clear;
        if fails_alike {
            self.best = trial;
        }
        fails_alike
    }

    /// Each time-out takes the whole time limit, so this stops at the first.
    fn find_slow_case(&mut self) -> Outcome {
        let mut cases = self.best.cases.clone();
        cases.sort_by_key(|it| it.size);
        for case in cases {
            let trial = self.tester.test(&[case])?;
            if self.keep(trial) || self.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Leaves out halves, then quarters, and so on down to single cases.
    fn drop_cases(&mut self) -> Outcome {
        let mut length = self.best.cases.len();
        while length > 1 {
            length = length.min(self.best.cases.len()).div_ceil(2);
            let mut start = 0;
            while start < self.best.cases.len() && length < self.best.cases.len() && !self.is_spent() {
                let mut cases = self.best.cases.clone();
                cases.drain(start..cases.len().min(start + length));
                let trial = self.tester.test(&cases)?;
                start += if self.keep(trial) { 0 } else { length };
            }
        }
        Ok(())
    }
}

impl Failure for Shrinker<'_, '_> {
    type Error = Box<dyn std::error::Error>;

    fn text(&self) -> &str {
        &self.best.cases[0].text
    }

    fn size(&self) -> (usize, u64) {
        self.best.cases[0].size
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.start.elapsed() > PATIENCE
    }

    async fn try_input(&mut self, input: Filled) -> Outcome<bool> {
        let trial = match self.tester.earlier(&input.text) {
            Some(trial) => trial,
            None => match self.tester.problem.solve(&input).await {
                Ok(case) => self.tester.test(&[case])?,
                Err(_) => return Ok(false),
            },
        };
        Ok(trial.size() <= self.best.size() && self.keep(trial))
    }
}
