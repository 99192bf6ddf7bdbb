//! Where an output with too many or too few answers falls out of step.

use super::judge::{Grade, judge};
use super::split::Token;
use super::{Attempt, example};
use crate::check::printed::shorten;
use crate::check::problem::Problem;
use crate::check::statement::Statement;
use crate::check::verdict::{Ruling, Verdict};
use crate::games::contest::Cases;

pub fn miscount(problem: &Problem, run: usize, attempt: &Attempt, tokens: &[Token]) -> Verdict {
    let due: Vec<(usize, usize)> = attempt.due().collect();
    let answer = |at: usize| &attempt.cases[due[at].0].answers[due[at].1];
    let fits = |at: usize, token: &Token| judge(answer(at), token) != Grade::Wrong;
    let right = tokens.iter().take(due.len()).enumerate().take_while(|(at, token)| fits(*at, token)).count();
    let headline = Statement::WrongCount { found: tokens.len(), expected: due.len() };
    let mut verdict = Verdict::new(Ruling::WrongCount, headline);
    let Some(token) = tokens.get(right) else {
        verdict.findings.push(Statement::EndsEarly { right });
        return verdict;
    };
    let repeats = right > 0 && tokens[right - 1].text == token.text;
    if right == due.len() {
        let closing = match problem.contest.cases {
            Cases::Many { closing, .. } if tokens.len() == right + 1 && !repeats => Some(closing.trim().into()),
            _ => None,
        };
        verdict.findings.push(Statement::GoesOn { line: token.line, text: shorten(&token.text), closing });
        return verdict;
    }
    verdict.findings.push(Statement::OutOfStep { right, line: token.line, repeats });
    verdict.example = Some(example(run, attempt, due[right], token));
    // Whether the shorter of the two lists is a part of the longer.
    if tokens.len() > due.len() {
        let mut rest = tokens.iter();
        if (0..due.len()).all(|at| rest.any(|token| fits(at, token))) {
            verdict.findings.push(Statement::RightWithout { numbers: tokens.len() - due.len() });
        }
    } else {
        let mut rest = 0..due.len();
        if 2 * tokens.len() > due.len() && tokens.iter().all(|token| rest.any(|at| fits(at, token))) {
            verdict.findings.push(Statement::RightButMissing { answers: due.len() - tokens.len() });
        }
    }
    verdict
}
