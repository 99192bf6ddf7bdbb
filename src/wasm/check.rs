//! "Check my DP". Its work is bounded, so no call here comes in slices.

use super::{Thrown, receive, send};
use crate::check::{self, Refusal, Verdict};
use crate::error::Field;
use crate::games::{Options, read_all};
use crate::read::whole_option;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "camelCase")]
pub enum CheckReply {
    Checked { verdict: Verdict },
    Refused { refusal: Refusal },
}

/// What a program was run on, as it was typed.
#[derive(Deserialize, Tsify)]
pub struct CheckedInput {
    problem: String,
    text: String,
    #[tsify(optional)]
    case: Option<String>,
    #[tsify(optional)]
    sides: Option<String>,
    #[tsify(optional)]
    modulus: Option<String>,
}

fn reply(outcome: Result<Verdict, Refusal>) -> Thrown<Ts<CheckReply>> {
    match outcome {
        Ok(verdict) => Ok(send(&CheckReply::Checked { verdict })),
        Err(Refusal::Engine(error)) => Err(error.into()),
        Err(refusal) => Ok(send(&CheckReply::Refused { refusal })),
    }
}

/// The inputs to run a program on, one for each run.
#[wasm_bindgen(js_name = testInputs)]
pub fn test_inputs(problem: &str) -> Thrown<Vec<String>> {
    Ok(check::test_inputs(problem)?)
}

#[wasm_bindgen(js_name = checkTests)]
pub fn check_tests(problem: &str, output: &str) -> Thrown<Ts<CheckReply>> {
    reply(check::check_tests(problem, output))
}

#[wasm_bindgen(js_name = checkInput)]
pub fn check_input(input: Ts<CheckedInput>, output: &str) -> Thrown<Ts<CheckReply>> {
    let CheckedInput { problem, text, case, sides, modulus } = receive(input)?;
    if let Err(refusal) = check::Bound::InputBytes.check(text.len()) {
        return reply(Err(refusal));
    }
    let options = Options::read(sides.as_deref(), None, modulus.as_deref())?;
    let cases = read_all(&problem, text.into(), options)?;
    let case = whole_option(case.as_deref().unwrap_or("1"), Field::Case, 1, cases.len().max(1) as u64)?;
    reply(check::check_input(&cases, case as usize - 1, options, output))
}
