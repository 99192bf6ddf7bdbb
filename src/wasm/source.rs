//! From text, or from numbers, to runs.

use super::answer::Contents;
use super::run::RunHandle;
use super::{Answer, Reply, Thrown, receive};
use crate::error::{Cause, Error, Field, Result};
use crate::games::{Input, Transcribed, listing};
use crate::language::Given;
use crate::limits::VAMPIROS_VALUE;
use crate::model::Model;
use crate::query::{Options, Run};
use crate::read::{self, Written, whole_option};
use crate::work::{Budget, Task};
use serde::Deserialize;
use std::rc::Rc;
use std::task::Poll;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a text is to be read as.
#[derive(Clone, Deserialize, Tsify)]
#[serde(tag = "as", rename_all = "camelCase")]
pub enum TextKind {
    /// Judge text or a table.
    Game {
        problem: String,
        #[tsify(optional)]
        sides: Option<String>,
        /// Whether `transcript` will be called.
        transcribe: bool,
    },
    /// The values of this model's parameters: judge text if `judge` is set, and else a list of `name=value`.
    Parameters { model: String, judge: bool },
}

/// What judge text has no place for, as it was typed.
#[derive(Deserialize, Tsify)]
pub struct RunOptions {
    #[tsify(optional)]
    turns: Option<String>,
    #[tsify(optional)]
    modulus: Option<String>,
}

/// One case of a game, as data.
#[derive(Deserialize, Tsify)]
pub struct Case {
    problem: String,
    /// In the judge's order, without a count.
    numbers: Vec<Written>,
    #[tsify(optional)]
    sides: Option<String>,
}

impl RunOptions {
    fn read(&self, sides: Option<&str>) -> Result<Options> {
        Options::read(sides, self.turns.as_deref(), self.modulus.as_deref())
    }
}

#[wasm_bindgen]
pub struct SourceHandle {
    kind: TextKind,
    /// The text, until reading begins.
    bytes: Option<Vec<u8>>,
    /// Dropped, with its text, once reading has stopped.
    task: Option<Task<'static, Transcribed>>,
    transcript: Option<String>,
    input: Input,
}

async fn read_text(kind: TextKind, bytes: Vec<u8>) -> Result<Transcribed> {
    let text = read::decode(bytes)?;
    match kind {
        TextKind::Parameters { model, judge } => {
            let given = if judge { Given::JudgeText(&text) } else { Given::Values(&text) };
            let model = Model::load(&model, given, &Budget::for_model(None)).await?;
            Ok(Ok(Input { cases: vec![Rc::new(model)], ..Input::default() }).into())
        }
        TextKind::Game { problem, sides, transcribe } => {
            // Wrong sides are reported after the reading, which still gives the text's cells.
            let options = Options::read(sides.as_deref(), None, None);
            let any_sides = Options { sides: VAMPIROS_VALUE as u32, ..Options::default() };
            let read = (listing(&problem)?.read)(text, options.clone().unwrap_or(any_sides), transcribe).await;
            Ok(Transcribed { input: options.and(read.input), ..read })
        }
    }
}

#[wasm_bindgen]
impl SourceHandle {
    /// `size` is about how many bytes will be appended.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<TextKind>, size: usize) -> Thrown<Self> {
        Ok(Self {
            kind: receive(kind)?,
            bytes: Some(Vec::with_capacity(size)),
            task: None,
            transcript: None,
            input: Input::default(),
        })
    }

    /// The text comes in pieces, since encoding a large one in one go would hold the thread.
    pub fn append(&mut self, piece: &[u8]) {
        self.bytes.get_or_insert_default().extend_from_slice(piece);
    }

    pub fn read(&mut self) -> Thrown<Ts<Reply>> {
        let begun = self.bytes.take().map(|bytes| Task::new(read_text(self.kind.clone(), bytes)));
        if let Some(mut task) = begun.or(self.task.take()) {
            let Poll::Ready(read) = task.resume() else { return Ok(Reply::pending(self.task.insert(task))) };
            let Transcribed { input, transcript } = read?;
            self.transcript = transcript;
            self.input = input?;
        }
        Ok(Reply::done(Answer::Contents(Contents {
            cases: self.input.cases.len(),
            reading: self.input.reading.clone(),
        })))
    }

    /// The text's rows and cells, if it has such a shape. It is handed over once.
    pub fn transcript(&mut self) -> Option<String> {
        self.transcript.take()
    }

    /// Cases count from 1.
    pub fn run(&self, case: &str, options: Ts<RunOptions>) -> Thrown<RunHandle> {
        let typed = receive(options)?;
        let options = typed.read(None)?;
        let cases = &self.input.cases;
        if cases.is_empty() {
            return Err(Error::from(Cause::EmptyInput).into());
        }
        let case = whole_option(case, Field::Case, 1, cases.len() as u64)?;
        let game = &cases[case as usize - 1];
        Ok(RunHandle::new(Run::new(game.clone(), options.for_game(&**game, typed.modulus.is_some()))))
    }
}

#[wasm_bindgen(js_name = runCase)]
pub fn run_case(case: Ts<Case>, options: Ts<RunOptions>) -> Thrown<RunHandle> {
    let Case { problem, numbers, sides } = receive(case)?;
    let options = receive(options)?.read(sides.as_deref())?;
    Ok(RunHandle::new(Run::new((listing(&problem)?.from_numbers)(&numbers, options)?, options)))
}

#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Thrown<String> {
    Ok(read::decode(bytes)?)
}
