//! Makes a failing input smaller while it stays legal, and fails in the same way.

use super::Outcome;
use super::trial::{Tester, Trial};
use crate::check::simplest;
use crate::language::{Filled, Place};
use crate::work::complete;
use std::rc::Rc;
use std::time::{Duration, Instant};

const MOST_RUNS: u32 = 400;
const PATIENCE: Duration = Duration::from_secs(10);
/// In a longer input, the items of a list are only lowered together.
const FEW_NUMBERS: usize = 60;

pub fn shrink(tester: &mut Tester, trial: Rc<Trial>) -> Outcome<Rc<Trial>> {
    tester.bar.set_message("shrinking");
    let mut shrinker = Shrinker { tester, best: trial, runs: 0, start: Instant::now() };
    if shrinker.best.is_slow() {
        shrinker.find_slow_case()?;
        return Ok(shrinker.best);
    }
    shrinker.drop_cases()?;
    while shrinker.best.cases.len() == 1 {
        let before = shrinker.best.size();
        shrinker.lower_numbers()?;
        if shrinker.best.size() >= before {
            break;
        }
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
    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.start.elapsed() > PATIENCE
    }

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

    fn lower_numbers(&mut self) -> Outcome {
        let layout = &self.tester.problem.layout;
        for (field, it) in layout.fields.iter().enumerate() {
            if !it.is_list() {
                self.drop_items(field)?;
            }
        }
        self.lower(&|place| layout.fields[place.field].is_list())?;
        for field in 0..layout.fields.len() {
            self.lower(&|place| place.field == field)?;
        }
        if self.best.cases[0].size.0 <= FEW_NUMBERS {
            for (field, indices, _) in self.places()? {
                self.lower(&|place| place.field == field && place.indices == indices)?;
            }
        }
        Ok(())
    }

    /// Each number's field and indices, and how far it is from the simplest of its range.
    fn places(&self) -> Outcome<Vec<(usize, Vec<i64>, u64)>> {
        let layout = &self.tester.problem.layout;
        let (input, mut places) = (layout.read(&self.best.cases[0].text)?, Vec::new());
        layout.write(true, &mut |place| {
            let units = layout.units(&input, place.field, place.indices)?;
            places.push((place.field, place.indices.into(), units.abs_diff(simplest(place))));
            Some(units)
        })?;
        Ok(places)
    }

    /// Brings some numbers within the least distance of their simplest that still fails: 0, 1, or one found by bisection.
    fn lower(&mut self, is_chosen: &dyn Fn(&Place) -> bool) -> Outcome {
        if self.is_spent() {
            return Ok(());
        }
        let layout = &self.tester.problem.layout;
        let is_at = |(field, indices, _): &&(usize, Vec<i64>, u64)| {
            is_chosen(&Place { field: *field, indices, low: 0, high: 0 })
        };
        let (mut passes_below, mut fails_at) =
            (0, self.places()?.iter().filter(is_at).map(|it| it.2).max().unwrap_or(0));
        // An exact edge is worth its runs only for a small number.
        while fails_at - passes_below > fails_at / 8 && !self.is_spent() {
            let reach =
                if passes_below < 3 { passes_below } else { (passes_below as f64 * fails_at as f64).sqrt() as u64 };
            let reach = reach.clamp(passes_below, fails_at - 1);
            let is_kept = self.try_edit(&|input, place| {
                let (units, centre) = (layout.units(input, place.field, place.indices)?, simplest(place));
                let within = [centre.saturating_sub_unsigned(reach), centre.saturating_add_unsigned(reach)];
                Some(if is_chosen(place) { units.clamp(within[0], within[1]) } else { units })
            })?;
            if is_kept { fails_at = reach } else { passes_below = reach + 1 }
        }
        Ok(())
    }

    /// Takes stretches out of the lists whose length is this field.
    fn drop_items(&mut self, field: usize) -> Outcome {
        let layout = &self.tester.problem.layout;
        let is_counted = |list: usize| layout.fields[list].is_counted_by(field);
        let count = |best: &Trial| layout.units(&layout.read(&best.cases[0].text).ok()?, field, &[]);
        let mut length = count(&self.best).filter(|_| (0..layout.fields.len()).any(is_counted)).unwrap_or(0);
        while length > 1 && !self.is_spent() {
            length = (length + 1) / 2;
            // From the end, and only a few times for each length: a failure that needs a long input needs all of it.
            let mut end = count(&self.best).unwrap_or(0);
            for _ in 0..8 {
                let start = end - length;
                if start < 0 {
                    break;
                }
                self.try_edit(&|input, place| match place.indices {
                    [] if place.field == field => Some(layout.units(input, field, &[])? - length),
                    [first, rest @ ..] if is_counted(place.field) && *first > start => {
                        layout.units(input, place.field, &[&[first + length], rest].concat())
                    }
                    indices => layout.units(input, place.field, indices),
                })?;
                end = start;
            }
        }
        Ok(())
    }

    /// Whether the input that `edit` makes of the best one is kept. A number that leaves its range is moved back in.
    fn try_edit(&mut self, edit: &dyn Fn(&Filled, &Place) -> Option<i64>) -> Outcome<bool> {
        if self.is_spent() {
            return Ok(false);
        }
        let problem = self.tester.problem;
        let before = problem.layout.read(&self.best.cases[0].text)?;
        let choose =
            &mut |place: &Place| Some(edit(&before, place).unwrap_or(simplest(place)).clamp(place.low, place.high));
        let Ok(input) = problem.layout.write(true, choose) else { return Ok(false) };
        let trial = match self.tester.earlier(&input.text) {
            Some(trial) => trial,
            None => match complete(problem.solve(&input)) {
                Ok(case) => self.tester.test(&[case])?,
                Err(_) => return Ok(false),
            },
        };
        Ok(trial.size() <= self.best.size() && self.keep(trial))
    }
}
