//! Questions about a run that only a model can answer.

use super::run::Run;
use super::to_js;
use crate::games::model::Model;
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Run {
    pub fn outline(&self) -> JsValue {
        to_js(&self.game::<Model>().outline())
    }

    #[wasm_bindgen(js_name = describeState)]
    pub fn describe_state(&self, state: usize) -> Float64Array {
        Float64Array::from(&self.game::<Model>().describe_state(state)[..])
    }
}
