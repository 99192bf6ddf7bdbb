//! "Check my DP". Its work is bounded, so no call here comes in slices.

use super::{Reply, to_js};
use crate::check::{self, Refusal, Verdict};
use crate::error::Field;
use crate::games::{Options, read_all};
use crate::read::whole_option;
use wasm_bindgen::prelude::*;

fn answer(outcome: Result<Verdict, Refusal>) -> Reply {
    match outcome {
        Ok(verdict) => Ok(to_js(&verdict)),
        Err(Refusal::Engine(error)) => Err(error.into()),
        Err(refusal) => Ok(to_js(&refusal)),
    }
}

/// The inputs to run a program on, one for each run.
#[wasm_bindgen(js_name = testInputs)]
pub fn test_inputs(problem: &str) -> Vec<String> {
    check::test_inputs(problem)
}

#[wasm_bindgen(js_name = checkTests)]
pub fn check_tests(problem: &str, output: &str) -> Reply {
    answer(check::check_tests(problem, output))
}

#[wasm_bindgen(js_name = checkInput)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no Option<&str>")]
pub fn check_input(
    problem: &str,
    input: String,
    case: &str,
    sides: Option<String>,
    modulus: Option<String>,
    output: &str,
) -> Reply {
    if let Err(refusal) = check::Bound::InputBytes.check(input.len()) {
        return answer(Err(refusal));
    }
    let options = Options::read(sides.as_deref(), None, modulus.as_deref())?;
    let cases = read_all(problem, input.into(), options)?;
    let case = whole_option(case, Field::Case, 1, cases.len().max(1) as u64)?;
    answer(check::check_input(&cases, case as usize - 1, options, output))
}
