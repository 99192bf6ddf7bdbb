//! Checks final answers, one for each case.

use super::printed::Printed;
use super::verdict::{Bound, Difference, Refusal, Verdict};
use crate::engine::finish;
use crate::games::mistake::{Mistake, WrongSolver};
use crate::games::{Game, Options, Run};
use crate::numbers::{System, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Enough for all of the Vampiros judge's cases.
const MOST_WORK: u64 = 10_000_000;

struct Case<'a> {
    printed: &'a Printed,
    system: System,
    percent: bool,
    expected: Value,
    right: bool,
}

impl<'a> Case<'a> {
    fn new(game: &Rc<dyn Game>, printed: &'a Printed, options: Options) -> Result<Self, Refusal> {
        let wants_percent = game.conventions().percent;
        let system = if printed.is_fraction() {
            let turns = game.turns().map_or(game.states(), u64::from);
            let digits: f64 = match game.turns() {
                Some(turns) => (1..=turns.min(5000)).map(|turn| game.digits(turn)).sum(),
                None => game.digits(1) * turns as f64,
            };
            Bound::FractionDigits.check((digits as usize).max((turns / 10) as usize))?;
            System::Exact
        } else if printed.is_decimal() || printed.percent || wants_percent && printed.size <= 100.0 {
            System::Float
        } else {
            System::Mod(options.modulus)
        };
        let percent = printed.percent || wants_percent && system == System::Float;
        let expected = finish(Run::new(game.clone(), options), |run| run.result("answer", system))?;
        Ok(Self { printed, system, percent, right: printed.matches(&expected, percent), expected })
    }

    fn shows(&self, mistake: Mistake, answer: &Value) -> bool {
        match mistake {
            Mistake::Overflow32 | Mistake::Overflow64 => self.printed.is_congruent(answer),
            _ => self.printed.matches(answer, self.percent),
        }
    }
}

pub fn check(games: &[Rc<dyn Game>], printed: &[&Printed], options: Options) -> Result<Verdict, Refusal> {
    if printed.len() != games.len() {
        return Err(Refusal::AnswerCount { found: printed.len(), expected: games.len() });
    }
    Bound::Cases.check(games.len())?;
    let cases: Vec<Case> =
        games.iter().zip(printed).map(|(game, printed)| Case::new(game, printed, options)).collect::<Result<_, _>>()?;
    let failing = || (0..cases.len()).filter(|&i| !cases[i].right);
    let difference = failing().min_by_key(|&i| (games[i].turns(), games[i].states())).map(|i| {
        let Case { printed, system, percent, expected, .. } = &cases[i];
        Difference {
            line: printed.line,
            printed: printed.excerpt(),
            expected: printed.corrected(expected, *percent),
            number: system.name(),
            case: (cases.len() > 1).then_some(i + 1),
            cell: None,
        }
    });
    let is_tie = |case: &&Case| case.right && case.percent && case.printed.is_tie(&case.expected);
    Ok(Verdict {
        compared: cases.len(),
        wrong: failing().count(),
        mistakes: difference.as_ref().and_then(|_| diagnose(games, &cases)),
        difference,
        ties: cases.iter().filter(is_tie).count(),
        ..Verdict::default()
    })
}

/// A wrong solver, and the cases that it answers alike.
type Group<'a> = (Box<dyn WrongSolver + 'a>, Vec<&'a Case<'a>>);

fn diagnose(games: &[Rc<dyn Game>], cases: &[Case]) -> Option<Vec<Mistake>> {
    let mut groups = BTreeMap::<_, Group>::new();
    for (i, (game, case)) in games.iter().zip(cases).enumerate() {
        let solver = game.wrong_solver()?;
        let key = (solver.likeness().ok_or(i), case.system.name());
        groups.entry(key).or_insert((solver, Vec::new())).1.push(case);
    }
    let groups: Vec<Group> = groups.into_values().collect();
    let work: u64 = groups.iter().map(|(solver, _)| solver.work()).sum();
    let mistakes = groups.first()?.0.mistakes().iter().copied();
    (work <= MOST_WORK).then(|| mistakes.filter(|&mistake| reproduces(mistake, &groups)).collect())
}

/// Whether one and the same way to make the mistake gives every answer that it settles, a wrong one among them.
fn reproduces(mistake: Mistake, groups: &[Group]) -> bool {
    let mut ways: Option<Vec<usize>> = None;
    let mut explains = false;
    for (solver, cases) in groups {
        let answers = solver.answers(mistake, cases[0].system);
        if answers.is_empty() {
            continue;
        }
        let ways = ways.get_or_insert_with(|| (0..answers.len()).collect());
        ways.retain(|&way| answers.get(way).is_some_and(|it| cases.iter().all(|case| case.shows(mistake, it))));
        if ways.is_empty() {
            return false;
        }
        explains |= cases.iter().any(|case| !case.right);
    }
    explains
}
