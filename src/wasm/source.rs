//! From text to runs.

use super::run::Run;
use super::{Reply, reply, to_js};
use crate::engine::Budget;
use crate::error::Field;
use crate::games::{self, Input, Options, Reader};
use crate::read::whole_option;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Source {
    problem: String,
    /// For a model, whose parameters are then the text.
    model: Option<String>,
    tidy: bool,
    /// The text, until reading begins.
    bytes: Option<Vec<u8>>,
    /// Dropped, with its text, once `input` is read.
    reader: Option<Box<dyn Reader>>,
    input: Input,
    options: Options,
}

#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no Option<&str>")]
impl Source {
    /// `size` is about how many bytes will be appended.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: String,
        model: Option<String>,
        size: usize,
        sides: Option<String>,
        turns: Option<String>,
        modulus: Option<String>,
        tidy: bool,
    ) -> Result<Self, JsValue> {
        let options = Options::read(sides.as_deref(), turns.as_deref(), modulus.as_deref())?;
        Ok(Self {
            problem,
            model,
            tidy,
            bytes: Some(Vec::with_capacity(size)),
            reader: None,
            input: Input::default(),
            options,
        })
    }

    /// The text comes in pieces, since encoding a large one in one go would hold the thread.
    pub fn append(&mut self, piece: &[u8]) {
        self.bytes.get_or_insert_default().extend_from_slice(piece);
    }

    /// Gives the number of cases, and how they were read.
    pub fn read(&mut self) -> Reply {
        let mut read = || {
            if let Some(bytes) = self.bytes.take() {
                self.reader = Some(match &self.model {
                    Some(model) => Box::new(games::model::Explorer::new(model, &crate::read::decode(bytes)?)?),
                    None => games::reader(&self.problem, bytes, self.options, self.tidy)?,
                });
            }
            if let Some(reader) = &mut self.reader {
                self.input = reader.read(&mut Budget::default())?;
                self.reader = None;
            }
            Ok(to_js(&(self.input.cases.len(), &self.input.reading)))
        };
        reply(read())
    }

    pub fn tidy(&mut self) -> String {
        std::mem::take(&mut self.input.tidy)
    }

    /// Cases count from 1. `turns` replaces the option of that name.
    pub fn run(&self, case: &str, turns: Option<u32>) -> Result<Run, JsValue> {
        if self.input.cases.is_empty() {
            return Err(crate::Error::from(crate::error::Cause::EmptyInput).into());
        }
        let case = whole_option(case, Field::Case, 1, self.input.cases.len() as u64)?;
        let options = Options { turns: turns.unwrap_or(self.options.turns), ..self.options };
        Ok(Run::new(games::Run::new(self.input.cases[case as usize - 1].clone(), options)))
    }
}

#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Result<String, JsValue> {
    Ok(crate::read::decode(bytes)?)
}

/// Lets a file be refused by its size, before it is loaded.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    Ok(crate::limits::Limit::InputBytes.check(bytes as u64)?)
}

#[wasm_bindgen(js_name = randomWeights)]
pub fn random_weights(turns: u32, seed: u32) -> String {
    games::mukjjippa::random_input(turns, seed)
}
