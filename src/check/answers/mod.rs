//! Judges final answers, and says what the wrong ones have in common.

pub mod condition;
mod count;
mod judge;
mod naming;
mod neighbours;
mod relation;
mod split;

pub use split::tokens;

use super::case::{Answer, Case};
use super::printed::{Printed, share_precision, shorten, take_as_rounded};
use super::problem::Problem;
use super::statement::{Flaw, Relation, Statement};
use super::verdict::{Example, Ruling, Spot, Verdict};
use crate::numbers::{Modulus, NumberSystem};
use judge::{Grade, judge};
use split::{Token, split};
use std::mem::discriminant;
use std::rc::Rc;

/// One run of a program.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub cases: &'a [Rc<Case>],
    pub output: &'a str,
}

impl Attempt<'_> {
    /// The case of each answer, and its place in that.
    fn due(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cases.iter().enumerate().flat_map(|(case, it)| (0..it.answers.len()).map(move |at| (case, at)))
    }
}

/// What a program printed for one answer.
struct Response<'a> {
    run: usize,
    /// Its case's place in the run, and its own in the case.
    due: (usize, usize),
    case: &'a Case,
    answer: &'a Answer,
    token: Token,
    grade: Grade,
}

impl Response<'_> {
    fn is_wrong(&self) -> bool {
        self.grade == Grade::Wrong
    }

    fn flaw(&self) -> Option<&Flaw> {
        if let Grade::Flawed(flaw) = &self.grade { Some(flaw) } else { None }
    }

    /// Absent for a word, `nan` and `inf`.
    fn number(&self) -> Option<&Printed> {
        self.token.number.as_ref().filter(|it| it.size.is_finite())
    }

    /// About how many bits of coincidence it would take for a guess to match what was printed.
    fn evidence(&self) -> f64 {
        self.number().map_or(0.0, |printed| {
            let unit = 2.0 * printed.half_unit().max(self.answer.tolerance(printed.size));
            let is_sure = self.answer.modulus().is_none() && [1.0, 100.0].contains(&printed.size);
            if is_sure {
                0.0
            } else {
                (printed.size.abs() / if unit > 0.0 { unit } else { 1.0 }).log2().clamp(0.0, 30.0)
            }
        })
    }

    /// Whether the difference is more than a matter of the last digit.
    fn is_clearly_wrong(&self) -> bool {
        let least = 10.0 * self.answer.tolerance(self.answer.value);
        self.is_wrong() && self.number().is_none_or(|it| (it.size - self.answer.value).abs() >= least)
    }
}

/// The sum of [`Response::evidence`], with each pair of a printed and a right answer counted once.
fn evidence(responses: &[&Response]) -> f64 {
    let mut seen = std::collections::BTreeSet::new();
    responses.iter().filter(|it| seen.insert((&it.token.text, &it.answer.text))).map(|it| it.evidence()).sum()
}

/// Attempts as a judge sees them, before any diagnosis.
pub struct Judged<'a> {
    problem: &'a Problem,
    attempts: Vec<Attempt<'a>>,
    responses: Vec<Response<'a>>,
    /// Of the text around the answers, by run.
    flaws: Vec<(usize, Flaw)>,
    miscounts: Vec<(usize, Vec<Token>)>,
}

impl<'a> Judged<'a> {
    pub fn new(problem: &'a Problem, attempts: Vec<Attempt<'a>>) -> Self {
        let (mut responses, mut flaws, mut miscounts) = (Vec::new(), Vec::new(), Vec::new());
        for (run, attempt) in attempts.iter().enumerate() {
            let answers: Vec<&Answer> = attempt.cases.iter().flat_map(|it| &it.answers).collect();
            match split(attempt.output, &answers, problem.is_batch()) {
                Err(tokens) => miscounts.push((run, tokens)),
                Ok(found) => {
                    flaws.extend(found.flaw.map(|flaw| (run, flaw)));
                    for ((due, answer), token) in attempt.due().zip(answers).zip(found.tokens) {
                        let case = &attempt.cases[due.0];
                        responses.push(Response { run, due, case, answer, token, grade: Grade::Wrong });
                    }
                }
            }
        }
        let is_real = |it: &&mut Response| it.answer.modulus().is_none();
        let mut reals: Vec<_> =
            responses.iter_mut().filter(is_real).filter_map(|it| it.token.number.as_mut()).collect();
        take_as_rounded(&mut reals);
        share_precision(&mut reals);
        for response in &mut responses {
            response.grade = judge(response.answer, &response.token);
        }
        Self { problem, attempts, responses, flaws, miscounts }
    }

    pub fn of_one_run(problem: &'a Problem, cases: &'a [Rc<Case>], output: &'a str) -> Self {
        Self::new(problem, vec![Attempt { cases, output }])
    }

    pub fn ruling(&self) -> Ruling {
        if !self.miscounts.is_empty() {
            Ruling::WrongCount
        } else if self.responses.iter().any(Response::is_wrong) {
            Ruling::WrongAnswer
        } else if self.all_flaws().next().is_some() {
            Ruling::WrongFormat
        } else {
            Ruling::Accepted
        }
    }

    /// Whether a number stands in the place of each answer.
    pub fn is_all_numbers(&self) -> bool {
        self.miscounts.is_empty() && self.responses.iter().all(|it| it.token.number.is_some())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_clearly_wrong(&self) -> bool {
        self.responses.iter().any(Response::is_clearly_wrong)
    }

    pub async fn verdict(&self) -> Verdict {
        let size = |run: usize| (self.attempts[run].cases.len(), self.attempts[run].cases[0].size);
        if let Some((run, tokens)) = self.miscounts.iter().min_by_key(|(run, _)| size(*run)) {
            return count::miscount(self.problem, *run, &self.attempts[*run], tokens);
        }
        let mut verdict = match self.ruling() {
            Ruling::WrongAnswer => self.wrong_answer().await,
            Ruling::WrongFormat => self.wrong_format(),
            ruling => Verdict::new(ruling, Statement::Accepted { answers: self.responses.len() }),
        };
        let ties = self.responses.iter().filter(|it| it.grade == Grade::Tie).count();
        verdict.notes.extend((ties > 0 && verdict.ruling == Ruling::Accepted).then_some(Statement::Ties(ties)));
        verdict
    }

    fn all_flaws(&self) -> impl Iterator<Item = &Flaw> {
        self.responses.iter().filter_map(Response::flaw).chain(self.flaws.iter().map(|(_, flaw)| flaw))
    }

    fn wrong_format(&self) -> Verdict {
        let mut verdict = Verdict::new(Ruling::WrongFormat, Statement::WrongFormat);
        let flawed = self.responses.iter().filter(|it| it.flaw().is_some());
        let shown = flawed.min_by_key(|it| (it.answer.value == 0.0, it.case.size));
        let own = shown.and_then(Response::flaw);
        let mut kinds = Vec::new();
        for flaw in own.into_iter().chain(self.all_flaws()) {
            if !kinds.contains(&discriminant(flaw)) {
                kinds.push(discriminant(flaw));
                verdict.findings.push(Statement::Flaw(flaw.clone()));
            }
        }
        verdict.example = shown.map(|it| self.example(it));
        if let Some(Answer { form, .. }) = shown.or(self.responses.first()).map(|it| it.answer) {
            verdict.findings.push(Statement::Wanted { form: *form, percent: self.problem.contest.conventions.percent });
            verdict.recipes = judge::recipes(*form);
        }
        verdict
    }

    async fn wrong_answer(&self) -> Verdict {
        let mut wrong: Vec<&Response> = self.responses.iter().filter(|it| it.is_wrong()).collect();
        wrong.sort_by_key(|it| (!it.is_clearly_wrong(), it.case.size));
        let headline = Statement::WrongAnswer { wrong: wrong.len(), all: self.responses.len() };
        let mut verdict = Verdict::new(Ruling::WrongAnswer, headline);
        let relation = relation::find(self.problem, &self.responses, &wrong).await;
        let is_about_order = matches!(relation, Some((Relation::PreviousAdded | Relation::PreviousAnswer, _)));
        let is_unexplained = relation.as_ref().is_none_or(|(it, _)| relation::is_loose(it));
        let order = self.right_until_second_case().filter(|_| is_about_order || is_unexplained);
        if let Some(order) = order {
            verdict.findings.push(order);
        } else if !is_about_order {
            let cases: Vec<_> = self.cases().map(|it| (it[0].case, it.iter().any(Response::is_wrong))).collect();
            verdict.findings.extend(condition::find(self.problem, &cases).await.map(Statement::Condition));
        }
        let name = &wrong[0].answer.name;
        if wrong.len() > 2 && wrong[0].case.answers.len() > 1 && wrong.iter().all(|it| it.answer.name == *name) {
            verdict.findings.push(Statement::OnlyResult(name.clone()));
        }
        verdict.findings.extend(relation.map(|(relation, tried)| Statement::Relation {
            relation,
            tried,
            wrong: wrong.len(),
        }));
        if let Some((mistakes, cases)) = naming::find(self.problem, &self.responses).await {
            verdict
                .findings
                .retain(|it| !matches!(it, Statement::Condition(it) if it.both < it.meeting.max(it.failing)));
            verdict.findings.push(Statement::SameAsMistake {
                cases,
                all: self.responses.len(),
                twins: mistakes.len() > 1,
            });
            verdict.name_mistakes(&mistakes);
        }
        if verdict.findings.is_empty() && wrong.len() > 1 {
            verdict.findings.push(Statement::NoPattern);
        }
        // A lone `nan` among wrong numbers is an accident of its case.
        let are_numbers = 2 * wrong.iter().filter(|it| it.number().is_some()).count() > wrong.len();
        let shown = wrong.iter().find(|it| it.number().is_some() == are_numbers).unwrap_or(&wrong[0]);
        verdict.example = Some(self.example(shown));
        verdict.notes.extend(as_fractions(shown));
        verdict
            .notes
            .extend(self.all_flaws().next().filter(|it| **it != Flaw::FewDigits).cloned().map(Statement::Flaw));
        verdict
    }

    fn cases(&self) -> impl Iterator<Item = &[Response<'a>]> {
        self.responses.chunk_by(|a, b| (a.run, a.due.0) == (b.run, b.due.0))
    }

    /// One right answer among many wrong ones could be luck, unless nearly all the others are wrong.
    fn right_until_second_case(&self) -> Option<Statement> {
        let (first, later): (Vec<_>, Vec<_>) = self.responses.iter().partition(|it| it.due.0 == 0);
        let wrong = later.iter().filter(|it| it.is_wrong()).count();
        let holds = self.problem.is_batch() && wrong >= 10 && 20 * wrong >= 19 * later.len();
        (holds && !first.iter().any(|it| it.is_wrong()))
            .then_some(Statement::RightUntilSecondCase { wrong, later: later.len() })
    }

    fn example(&self, response: &Response) -> Example {
        example(response.run, &self.attempts[response.run], response.due, &response.token)
    }
}

fn example(run: usize, attempt: &Attempt, (case, at): (usize, usize), token: &Token) -> Example {
    let Case { text, answers, .. } = &*attempt.cases[case];
    let answer = &answers[at];
    Example {
        line: token.line,
        printed: shorten(&token.text),
        expected: answer.text.clone(),
        number: if answer.modulus().is_some() { NumberSystem::Mod } else { NumberSystem::Float },
        place: Spot::Answer {
            run,
            case,
            cases: attempt.cases.len(),
            input: text.clone(),
            result: (answers.len() > 1).then(|| answer.name.clone()),
        },
    }
}

/// A residue tells a reader nothing, but the fraction behind it may.
fn as_fractions(response: &Response) -> Option<Statement> {
    let modulus: Modulus = response.answer.modulus()?;
    let written = |residue: u32| relation::small_fraction(residue, modulus).map(relation::fraction_text);
    let printed =
        written(response.number()?.whole().and_then(|it| u32::try_from(it).ok()).filter(|it| *it < modulus.get())?)?;
    let expected = written(response.answer.text.parse().ok()?)?;
    (printed != response.token.text || expected != response.answer.text)
        .then_some(Statement::StandsFor { printed, expected })
}
