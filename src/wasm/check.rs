//! "Check my DP".

use super::{Thrown, receive, reply};
use crate::check::{self, Problem, Verdict};
use crate::engine::Task;
use crate::error::Result;
use crate::games::Options;
use crate::language::Given;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A game or a model, with the figure's input as it was typed.
#[derive(Deserialize, Tsify)]
pub struct CheckedProblem {
    problem: String,
    #[tsify(optional)]
    model: Option<String>,
    /// Without one, the test inputs are meant.
    #[tsify(optional)]
    input: Option<CheckedInput>,
}

#[derive(Deserialize, Tsify)]
pub struct CheckedInput {
    text: String,
    /// Whether the text is judge text, and not a model's `name=value` pairs.
    judge: bool,
    #[tsify(optional)]
    case: Option<String>,
    #[tsify(optional)]
    sides: Option<String>,
    #[tsify(optional)]
    modulus: Option<String>,
}

impl CheckedInput {
    fn given(&self) -> Given<'_> {
        if self.judge { Given::JudgeText(&self.text) } else { Given::Values(&self.text) }
    }
}

impl CheckedProblem {
    fn open(&self) -> Result<Problem> {
        let read = |it: &CheckedInput| Options::read(it.sides.as_deref(), None, it.modulus.as_deref());
        let options = self.input.as_ref().map_or(Ok(Options::default()), read)?;
        self.model.as_ref().map_or_else(|| Problem::game(&self.problem, options), |it| Problem::model(it, options))
    }
}

/// A text for each run of a program.
#[derive(Serialize, Tsify)]
pub struct Handouts {
    inputs: Vec<String>,
}

reply!(HandoutsReply, Handouts);
reply!(VerdictReply, Verdict);

#[wasm_bindgen]
pub struct HandoutsHandle(Task<Handouts>);

#[wasm_bindgen]
impl HandoutsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(checked: Ts<CheckedProblem>) -> Thrown<Self> {
        let checked = receive(checked)?;
        Ok(Self(Task::new(async move {
            let problem = checked.open()?;
            let inputs = match &checked.input {
                Some(input) => vec![check::judge_text(&problem, input.given()).await?],
                None => check::test_inputs(&problem).await?,
            };
            Ok(Handouts { inputs })
        })))
    }

    /// Not to be called again once it is done, or has thrown.
    pub fn step(&mut self) -> Thrown<Ts<HandoutsReply>> {
        HandoutsReply::of(self.0.run())
    }
}

#[wasm_bindgen]
pub struct CheckHandle(Task<Verdict>);

#[wasm_bindgen]
impl CheckHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(checked: Ts<CheckedProblem>, output: String) -> Thrown<Self> {
        let checked = receive(checked)?;
        Ok(Self(Task::new(async move {
            let problem = checked.open()?;
            let Some(input) = &checked.input else { return check::check_tests(&problem, &output).await };
            let case = input.case.as_deref().unwrap_or("1");
            check::check_input(&problem, input.given(), case, input.modulus.is_some(), &output).await
        })))
    }

    /// Not to be called again once it is done, or has thrown.
    pub fn step(&mut self) -> Thrown<Ts<VerdictReply>> {
        VerdictReply::of(self.0.run())
    }
}
