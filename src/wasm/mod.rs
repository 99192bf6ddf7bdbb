//! The boundary with JavaScript, typed on the other side by www/engine.
//!
//! A call that can take long returns a number, the share done, until it is called often enough to
//! return its result. An error is thrown as a plain object.

#[cfg(feature = "check")]
mod check;
mod model;
mod run;
mod source;
mod teaching;

use crate::engine::{Halt, Sliced};
use crate::error::Error;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Reply = Result<JsValue, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[derive(Serialize)]
struct Thrown {
    code: &'static str,
    line: Option<u32>,
    column: Option<u32>,
    length: Option<u32>,
    player: Option<&'static str>,
    turn: Option<u32>,
    field: Option<&'static str>,
    wordings: [(String, String); 2],
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let place = error.place();
        to_js(&Thrown {
            code: error.code(),
            line: place.line,
            column: place.columns.map(|it| it.0),
            length: place.columns.map(|it| it.1),
            player: place.player.map(|player| ["a", "b"][player as usize]),
            turn: place.turn,
            field: place.field.map(crate::error::Field::id),
            wordings: error.wordings(),
        })
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

fn reply(outcome: Sliced<JsValue>) -> Reply {
    match outcome {
        Ok(value) => Ok(value),
        Err(Halt::Pause(done)) => Ok(done.into()),
        Err(Halt::Fail(error)) => Err(error.into()),
    }
}
