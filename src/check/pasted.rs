//! Checks an output that was pasted into the page.

use super::answers::{Judged, tokens};
use super::case::Case;
use super::generate::{Generator, Items};
use super::problem::Problem;
use super::statement::Statement;
use super::tables::{self, Output};
use super::verdict::{Bound, Refusal, Ruling, Verdict};
use crate::error::{Cause, Field, Result};
use crate::games::contest::Cases;
use crate::language::{Filled, Given};
use crate::query::{Game, Options};
use crate::read::{plain, whole_option};
use std::rc::Rc;

/// A model's test inputs are run by hand, so they are few, and small.
const MODEL_INPUTS: usize = 5;
const DRAWS: usize = 60;

/// A text for each run of a program.
pub async fn test_inputs(problem: &Problem) -> Result<Vec<String>> {
    Ok(match problem.contest.cases {
        Cases::Many { all, .. } => vec![problem.input(all().iter().map(String::as_str))],
        Cases::One { .. } => test_cases(problem).await?.iter().map(|it| it.text.clone()).collect(),
    })
}

async fn test_cases(problem: &Problem) -> Result<Vec<Rc<Case>>> {
    let texts = match problem.contest.cases {
        Cases::Many { all, .. } => all(),
        Cases::One { telling: [] } => return drawn_cases(problem).await,
        Cases::One { telling } => telling.iter().map(ToString::to_string).collect(),
    };
    let mut cases = Vec::new();
    for text in texts {
        cases.push(problem.solve_text(&text).await?);
    }
    Ok(cases)
}

/// The least input, and small ones whose answers differ, and of which at most one is 0 or 1.
async fn drawn_cases(problem: &Problem) -> Result<Vec<Rc<Case>>> {
    let (mut generator, mut cases, mut failure) = (Generator::new(&problem.layout, 1), Vec::<Rc<Case>>::new(), None);
    let is_plain = |case: &Case| case.answers.iter().all(|it| [0.0, 1.0].contains(&it.value));
    let mut failures = 0;
    for draw in 0..DRAWS {
        let drawn = match draw {
            0 => generator.edge(Items::Least, &|place| Some(place.low)),
            _ => generator.random(0.5 * cases.len() as f64 / MODEL_INPUTS as f64),
        };
        let solved = match drawn {
            Ok(input) => problem.solve(&input).await,
            Err(error) => Err(error),
        };
        match solved {
            Ok(case) => {
                let is_alike =
                    |it: &Rc<Case>| it.answers.iter().map(|it| &it.text).eq(case.answers.iter().map(|it| &it.text));
                if !cases.iter().any(|it| is_alike(it) || is_plain(it) && is_plain(&case)) {
                    cases.push(case);
                }
            }
            Err(error) => {
                failures += if super::is_too_large(&error) { 10 } else { 1 };
                failure.get_or_insert(error);
            }
        }
        if cases.len() == MODEL_INPUTS || failures >= DRAWS / 2 {
            break;
        }
    }
    cases.sort_by_key(|it| it.size);
    failure.filter(|_| cases.is_empty()).map_or(Ok(cases), Err)
}

/// What a program reads for an input of the page: judge text, from a table or from a model's parameters too.
pub async fn judge_text(problem: &Problem, given: Given<'_>) -> Result<String> {
    let text = match given {
        Given::Values(values) if problem.is_model() => problem.layout.with_values(values)?.text,
        Given::JudgeText(text) if problem.is_model() => text.into(),
        Given::JudgeText(text) | Given::Values(text) => {
            problem.read(given, true).await?.1.unwrap_or_else(|| text.into())
        }
    };
    Ok(problem.input([text.trim(), "\n"]))
}

/// Checks the answers to [`test_inputs`], in their order.
pub async fn check_tests(problem: &Problem, output: &str) -> Result<Verdict> {
    let check = async {
        let output = tidied(output)?;
        let cases = test_cases(problem).await?;
        let mut verdict = Judged::of_one_run(problem, &cases, &output).verdict().await;
        let says_little = verdict.ruling == Ruling::Accepted || verdict.findings == [Statement::NoPattern];
        verdict.notes.extend((says_little && !problem.is_batch()).then_some(Statement::FewInputs));
        Ok(verdict)
    };
    refusal_as_verdict(check.await)
}

/// Checks an answer for each case of an input, or one case's table, or its table and then its answer.
/// Cases count from 1.
pub async fn check_input(
    problem: &Problem,
    given: Given<'_>,
    case: &str,
    modulus_is_given: bool,
    output: &str,
) -> Result<Verdict> {
    let check = async {
        let (Given::JudgeText(text) | Given::Values(text)) = given;
        Bound::InputBytes.check(text.len())?;
        let output = tidied(output)?;
        let (input, transcript) = problem.read(given, true).await?;
        let games = &input.cases;
        let chosen = whole_option(case, Field::Case, 1, games.len().max(1) as u64)? as usize - 1;
        let game = games.get(chosen).ok_or(crate::Error::from(Cause::EmptyInput))?;
        let texts: Vec<&str> = match (&transcript, given) {
            (Some(all), _) if problem.is_batch() => all.lines().collect(),
            (Some(all), _) => vec![all],
            (None, Given::JudgeText(text)) if !problem.is_batch() => vec![text],
            (None, _) => Vec::new(),
        };
        let pasted = Pasted {
            problem,
            games,
            texts,
            chosen,
            options: problem.options.for_game(&**game, modulus_is_given),
            output: &output,
        };
        pasted.check().await
    };
    refusal_as_verdict(check.await)
}

fn refusal_as_verdict(outcome: std::result::Result<Verdict, Refusal>) -> Result<Verdict> {
    match outcome {
        Ok(verdict) => Ok(verdict),
        Err(Refusal::Output(why)) => Ok(Verdict::new(Ruling::Refused, why)),
        Err(Refusal::Engine(error)) => Err(error),
    }
}

/// Undoes what saving and copying do to a text, for which the program is not to blame.
fn tidied(output: &str) -> std::result::Result<String, Refusal> {
    Bound::OutputBytes.check(output.len())?;
    let text = output.replace("\r\n", "\n").split(['\n', '\r']).map(plain).collect::<Vec<_>>().join("\n");
    Bound::Numbers.check(text.split_whitespace().count())?;
    Ok(text)
}

struct Pasted<'a> {
    problem: &'a Problem,
    games: &'a [Rc<dyn Game>],
    /// By case, as far as they are known.
    texts: Vec<&'a str>,
    chosen: usize,
    options: Options,
    output: &'a str,
}

impl Pasted<'_> {
    async fn check(&self) -> std::result::Result<Verdict, Refusal> {
        let one = [self.case(self.chosen).await?];
        let alone = self.judged(&one);
        let words = tokens(self.output);
        if words.len() == one[0].answers.len() && alone.is_all_numbers() {
            return self.answers(&one).await;
        }
        let table = match Output::read(self.output) {
            Ok(output) if output.rows.iter().flatten().count() > 1 => self.table(output, &one).await,
            Ok(_) => return self.answers(&one).await,
            Err(refusal) => Err(refusal),
        };
        let is_column = words.windows(2).all(|two| two[0].line < two[1].line);
        let is_one_each = words.len() == self.games.len() * one[0].answers.len();
        let is_line = words.first().map(|it| it.line) == words.last().map(|it| it.line);
        let are_answers = match &table {
            Ok(verdict) => {
                verdict.ruling != Ruling::Accepted
                    && (is_one_each && is_line || is_column && (is_one_each || self.games.len() > 1))
            }
            Err(_) => is_one_each || is_column && words.iter().all(|it| it.number.is_some()),
        };
        if table.is_err() && alone.ruling() != Ruling::WrongCount && alone.is_all_numbers() {
            return self.answers(&one).await;
        }
        if table.is_ok() && !are_answers {
            return table;
        }
        if self.games.len() > 1 || are_answers {
            let cases = self.cases(&one).await?;
            let all = self.judged(&cases);
            if all.is_all_numbers() || are_answers && words.iter().any(|it| it.number.is_some()) {
                return Ok(all.verdict().await);
            }
        }
        table
    }

    /// The whole output, taken as the answers to these cases.
    fn judged<'a>(&'a self, cases: &'a [Rc<Case>]) -> Judged<'a> {
        Judged::of_one_run(self.problem, cases, self.output)
    }

    async fn answers(&self, chosen: &[Rc<Case>; 1]) -> std::result::Result<Verdict, Refusal> {
        let cases = self.cases(chosen).await?;
        Ok(self.judged(&cases).verdict().await)
    }

    async fn cases(&self, [chosen]: &[Rc<Case>; 1]) -> std::result::Result<Vec<Rc<Case>>, Refusal> {
        Bound::Cases.check(self.games.len())?;
        let mut cases = Vec::new();
        for at in 0..self.games.len() {
            cases.push(if at == self.chosen { chosen.clone() } else { self.case(at).await? });
        }
        Ok(cases)
    }

    async fn case(&self, at: usize) -> Result<Rc<Case>> {
        let text = self.texts.get(at).map(|it| format!("{}\n", it.trim_end()));
        self.problem.pace(30_000).await;
        // A long text has no part in a diagnosis, and would take long to read.
        let input: Option<Filled> =
            text.filter(|it| it.len() <= 20_000).and_then(|it| self.problem.layout.read(&it).ok());
        let answers = self.problem.answers(&self.games[at]).await?;
        Ok(Rc::new(Case::new(self.problem, input.as_ref(), &self.games[at], answers)))
    }

    /// An answer under a right table is judged too.
    async fn table(&self, mut output: Output, case: &[Rc<Case>]) -> std::result::Result<Verdict, Refusal> {
        let answer = output.take_answer();
        let verdict = tables::check(self.problem, &self.games[self.chosen], self.options, output).await?;
        let (Some(answer), Ruling::Accepted) = (answer, verdict.ruling) else { return Ok(verdict) };
        let text = "\n".repeat(answer.line - 1) + &answer.text;
        let mut last = Judged::of_one_run(self.problem, case, &text).verdict().await;
        last.findings.extend((last.ruling == Ruling::WrongAnswer).then_some(Statement::AfterRightTable));
        last.notes.extend([verdict.headline].into_iter().chain(verdict.notes));
        Ok(last)
    }
}
