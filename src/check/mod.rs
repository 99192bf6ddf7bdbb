//! "Check my DP": compares what a program printed with the engine, and with solvers that are wrong on purpose.

mod answers;
mod output;
mod printed;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Bound, Refusal, Verdict};

use crate::error::{Cause, Error};
use crate::games::{Game, Options, listing, read_all};
use output::Output;
use std::rc::Rc;

/// A text for each run of a program.
pub fn test_inputs(problem: &str) -> Result<Vec<String>, Error> {
    Ok((listing(problem)?.test_inputs)())
}

/// Checks the answers to [`test_inputs`], in their order.
pub fn check_tests(problem: &str, output: &str) -> Result<Verdict, Refusal> {
    let (options, mut cases) = (Options::default(), Vec::new());
    for input in test_inputs(problem)? {
        cases.extend(read_all(problem, input.into(), options)?);
    }
    let output = Output::read(output)?;
    let printed: Vec<_> = output.rows.iter().flatten().collect();
    Ok(Verdict { skipped: output.skipped, ..answers::check(&cases, &printed, options)? })
}

/// Checks an answer for each of `cases`, or the chosen case's answer, table, or table and then answer.
pub fn check_input(cases: &[Rc<dyn Game>], chosen: usize, options: Options, output: &str) -> Result<Verdict, Refusal> {
    let case = cases.get(chosen..=chosen).ok_or(Error::from(Cause::EmptyInput))?;
    let Output { rows, skipped } = Output::read(output)?;
    let is_list = rows.iter().all(|row| row.len() == 1);
    let verdict = match &rows[..] {
        [row] if is_list => answers::check(case, &[&row[0]], options)?,
        // With three states, a column of numbers is a table without its ends.
        _ if is_list && (case[0].states() > 3 || cases.len() > 1) => {
            answers::check(cases, &rows.iter().flatten().collect::<Vec<_>>(), options)?
        }
        [table @ .., last] if last.len() == 1 && !is_list => {
            let verdict = table::check(&case[0], table, options)?;
            if verdict.is_right() {
                Verdict { reading: verdict.reading, ..answers::check(case, &[&last[0]], options)? }
            } else {
                verdict
            }
        }
        _ => table::check(&case[0], &rows, options)?,
    };
    Ok(Verdict { skipped, ..verdict })
}
