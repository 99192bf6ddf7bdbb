//! Errors in English.

use super::{Cause, Field, Grouped, Place};
use crate::limits::Limit;

pub fn place(place: Place) -> String {
    let parts = [
        place.line.map(|line| format!("line {line}")),
        place.player.map(|player| format!("player {player:?}")),
        place.turn.map(|turn| format!("turn {turn}")),
        place.field.map(|it| field(it).to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn field(field: Field) -> &'static str {
    match field {
        Field::Count => "number of turns",
        Field::Ev1 => "EV1 (player 1's HP)",
        Field::Ev2 => "EV2 (player 2's HP)",
        Field::At => "AT",
        Field::D => "D",
        other => other.id(),
    }
}

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::UnknownProblem(name) => format!("there is no problem \"{name}\"; use mukjjippa or vampiros"),
        Cause::UnknownResult(name) => format!("there is no result named \"{name}\""),
        Cause::EmptyInput => "the input has no numbers".into(),
        Cause::EmptyCell => "a number is missing".into(),
        Cause::NotANumber(text) => format!("\"{text}\" is not a number"),
        Cause::AmbiguousNumber(text) => {
            format!("\"{text}\" could be a decimal or thousands; drop the thousands separator, or add a decimal digit")
        }
        Cause::Negative(text) => format!("{text} is negative; it must be 0 or more"),
        Cause::OutOfRange { text, least, most } => {
            format!("must be a whole number from {least} to {}, not {text}", Grouped(*most))
        }
        Cause::ZeroRow => "all three weights are 0; at least one must be above 0".into(),
        Cause::RowWidth { expected, found } => format!("expected {expected} numbers on this line, found {found}"),
        Cause::RowCount { expected, found } => {
            format!("too few rows: the number of turns calls for {expected} rows of weights, found {found}")
        }
        Cause::NumberCount { expected, found } => format!("too few numbers: expected {expected}, found {found}"),
        Cause::LeftOver => "numbers are left over after the input's end".into(),
        Cause::MissingCount => {
            "rows of three weights need the number of turns on a line above them, then all of A's rows, then all of B's"
                .into()
        }
        Cause::UnknownColumn(name) => format!("the column \"{name}\" is unknown or repeated; rename or remove it"),
        Cause::IncompleteHeader => "the header lacks a column".into(),
        Cause::TurnOrder { expected, found } => format!("the turn column should say {expected} here, not {found}"),
        Cause::NotPrime(n) => format!("{n} is not prime; try 998244353 or 1000000007"),
        Cause::NoResidue(p) => format!(
            "this value has no residue: its denominator is a multiple of {p}. Another modulus, or decimals, still work"
        ),
        Cause::UnknownResidue(p) => format!(
            "the residue can't be determined: a denominator is a multiple of {p}. Another modulus, or decimals, still work"
        ),
        Cause::Limit(it, wanted) => limit(*it, &Grouped(*wanted)),
    }
}

fn limit(limit: Limit, wanted: &Grouped) -> String {
    let most = Grouped(limit.most());
    let answer = "The answer itself, and shorter timelines, still work";
    let others = "Earlier turns, decimals and residues still work";
    match limit {
        Limit::InputBytes => format!("the input is over the limit of {} MB; split it", limit.most() >> 20),
        Limit::MukjjippaTurns => format!("{wanted} turns is over the limit of {most}; use fewer"),
        Limit::WeightDigits => format!("a number with {wanted} digits is over the limit of {most}; round it"),
        Limit::WeightExponent => format!("the exponent is outside the limit of ±{most}; scale the whole row"),
        Limit::States => {
            format!("a timeline of {wanted} states is over the limit of {most}. The answer itself still works")
        }
        Limit::Turns => format!("a timeline of {wanted} turns is over the limit of {most}. {answer}"),
        Limit::Cells => format!("{wanted} states × turns is over the limit of {most}. {answer}"),
        Limit::ExactDigits => {
            format!("the exact value could pass the limit of {most} digits. Decimals and residues still work")
        }
        Limit::ExactWork => format!("exact rows this far are over the limit of work, about 10 seconds. {others}"),
        Limit::ExactMemory => format!("this exact row is over the memory limit of {most} digits a row. {others}"),
    }
}
