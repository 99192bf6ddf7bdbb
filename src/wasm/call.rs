//! Questions that need no run, and are answered at once.

use super::answer::Confidence;
use super::{Answer, Thrown, receive, send};
use crate::language::{self, Parameter, Vocabulary};
use crate::limits::Limit;
use crate::numbers::Shown;
use crate::{games, practice, query, read, work};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    /// The bytes that all models hold.
    MemoryInUse(()),
    /// Lets a file be refused by its size, before it is loaded.
    CheckSize(f64),
    RandomWeights {
        turns: u32,
        seed: u32,
    },
    /// A small input for a game, or for a model.
    Exercise {
        problem: String,
        model: Option<String>,
        seed: u32,
    },
    Confidence {
        probability: f64,
        games: u32,
    },
    ShowProbability(f64),
    /// A model's parameters with their defaults, even while the rest of it is wrong.
    DeclaredParameters(String),
    WithDefaults {
        model: String,
        values: Vec<Parameter>,
    },
    ReadParameters {
        model: String,
        text: String,
        case: String,
    },
    /// `column` is the field that has the cursor.
    PlacePaste {
        problem: String,
        model: Option<String>,
        text: String,
        column: usize,
    },
    /// Gives nothing for a text that has no such shape.
    ReadMatrix(String),
    /// The tokens of one line of a model.
    Tokens(String),
    Vocabulary(()),
}

#[wasm_bindgen]
pub fn call(call: Ts<Call>) -> Thrown<Ts<Answer>> {
    Ok(send(&match receive(call)? {
        Call::MemoryInUse(()) => Answer::MemoryInUse(work::memory_in_use() as f64),
        Call::CheckSize(bytes) => Answer::CheckSize(Limit::InputBytes.check(bytes as u64)?),
        Call::RandomWeights { turns, seed } => Answer::RandomWeights(games::mukjjippa::random_input(turns, seed)),
        Call::Exercise { problem, model, seed } => Answer::Exercise(match model {
            Some(model) => work::complete(practice::model_exercise(&model, seed))?,
            None => work::complete(practice::game_exercise(&problem, seed))?,
        }),
        Call::Confidence { probability, games } => {
            let [low, high] = query::confidence(probability, games);
            Answer::Confidence(Confidence { low, high })
        }
        Call::ShowProbability(probability) => Answer::ShowProbability(Shown::of_probability(probability)),
        Call::DeclaredParameters(model) => Answer::DeclaredParameters(language::declared_parameters(&model)),
        Call::WithDefaults { model, values } => Answer::WithDefaults(language::with_defaults(&model, &values)),
        Call::ReadParameters { model, text, case } => {
            Answer::ReadParameters(language::read_parameters(&model, &text, &case)?)
        }
        Call::PlacePaste { problem, model, text, column } => Answer::PlacePaste(match model {
            Some(model) => language::place_paste(&model, &text, column)?,
            None => (games::listing(&problem)?.place_paste)(&text, column)?,
        }),
        Call::ReadMatrix(text) => Answer::ReadMatrix(read::transition_matrix(&text)?),
        Call::Tokens(line) => Answer::Tokens(language::highlight(&line)),
        Call::Vocabulary(()) => Answer::Vocabulary(Vocabulary::default()),
    }))
}
