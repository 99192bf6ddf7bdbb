//! `probdp check`: runs a program on many inputs, and reports the smallest that it fails on.

mod inputs;
mod process;
mod report;
mod shrink;
mod trial;

use super::progress::with_progress;
use super::{Outcome, read_input, verify};
use crate::check::{Problem, Verified};
use crate::games::listing;
use crate::language::Given;
use crate::query::Options;
use crate::read::decode;
use clap::Args;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use process::Program;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use trial::Tester;

pub const SEPARATOR_HINT: &str = "-- goes before the command, as in: probdp check vampiros -- ./a.out";

#[derive(Args)]
pub struct Arguments {
    /// mukjjippa, vampiros, or a model file that has input and output lines
    problem: PathBuf,
    /// Another seed gives other random inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many random cases follow the samples and the edge cases [default: 200, or all 5000 of Vampiros]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    cases: Option<u32>,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=86_400.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("a number of seconds from 0.001 to 86400 is needed")
}

/// Says why nothing can be checked.
pub fn refuse(reason: &dyn Display) -> ExitCode {
    eprintln!("probdp: {reason}");
    ExitCode::from(2)
}

/// Whether the arguments were refused because a check's command follows its problem with no `--` between them.
pub fn lacks_separator(error: &clap::Error) -> bool {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let is_stray = matches!(error.get(ContextKind::InvalidArg), Some(ContextValue::String(it)) if !it.starts_with('-'));
    error.kind() == ErrorKind::UnknownArgument
        && is_stray
        && words.first().is_some_and(|it| it == "check")
        && !words.iter().any(|it| it == "--")
}

/// The report, and whether the program is accepted.
pub fn check(arguments: &Arguments) -> Outcome<(String, bool)> {
    let (problem, link) = open(arguments)?;
    let mut tester = Tester::new(&problem, Program::new(&arguments.command, arguments.time_limit)?);
    let skipped = inputs::try_all(&mut tester, arguments.seed, arguments.cases)?;
    report::conclude(&mut tester, &skipped, &link).map(|it| (it.text, it.is_accepted))
}

/// With the parameters of a link that name it.
fn open(Arguments { problem: path, .. }: &Arguments) -> Outcome<(Problem, Vec<(&'static str, String)>)> {
    let name = path.to_string_lossy();
    if listing(&name).is_ok() {
        return Ok((Problem::game(&name, Options::default())?, vec![("problem", name.into())]));
    }
    let bytes = read_input(Some(path))
        .map_err(|error| format!("{error}; the problem is mukjjippa, vampiros or a model file"))?;
    let source = decode(bytes)?;
    let problem = Problem::model(&source, Options::default()).map_err(|error| format!("{name}: {error}"))?;
    if problem.layout.has_claims() {
        let verified = Verified { source: &source, attempt: None };
        let verification = with_progress("verifying", verified.verify(Given::Values(""), 1, verify::USUAL_CASES))?;
        if verification.difference().is_some() {
            return Err(format!("{name} can't judge a program. {}", verify::report(&verification)?.trim_end()).into());
        }
    }
    Ok((problem, vec![("problem", "model".into()), ("model", source)]))
}
