//! Questions about one run.

use super::{Reply, reply, to_js};
use crate::engine::{Axis, Halt, Part, Sliced};
use crate::error::{Cause, Error, Field, Result};
use crate::games;
use crate::numbers::{Shown, System, Value};
use serde::{Deserialize, Serialize};
use std::any::Any;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Run {
    pub(super) run: games::Run,
    pub(super) tally: games::Tally,
}

/// A named result, or a chance on a turn: of a range of places on an axis, or else of being in play.
#[derive(Deserialize)]
struct Quantity {
    result: Option<String>,
    turn: Option<u32>,
    grouping: Option<u32>,
    from: Option<u32>,
    to: Option<u32>,
    /// Counts only what finishes from this turn on.
    since: Option<u32>,
    times: Option<u32>,
}

#[derive(Serialize)]
struct Description {
    states: f64,
    start: u32,
    turns: u32,
    /// Whether the input settles `turns`.
    finite: bool,
    lively: u32,
    facts: Vec<(&'static str, u32)>,
}

#[derive(Serialize)]
struct Term {
    from: u32,
    before: Shown,
    chance: Shown,
    flow: Shown,
}

pub(super) fn axis(grouping: Option<u32>) -> Axis {
    grouping.map_or(Axis::State, |by| Axis::Grouping(by as usize))
}

impl Run {
    pub(super) fn new(run: games::Run) -> Self {
        Self { run, tally: games::Tally::default() }
    }

    pub(super) fn system(&self, name: &str) -> System {
        match name {
            "exact" => System::Exact,
            "mod" => System::Mod(self.run.options.modulus),
            _ => System::Float,
        }
    }

    /// The game as its own type, for a question that only it can answer.
    pub(super) fn game<G: Any>(&self) -> &G {
        (&*self.run.game as &dyn Any).downcast_ref().unwrap_throw()
    }

    pub(super) fn check_turn(&self, turn: u32, least: u32) -> Result<()> {
        let most = self.run.timeline.turns();
        if (least..=most).contains(&turn) {
            return Ok(());
        }
        let cause =
            Cause::OutOfRange { text: turn.to_string().as_str().into(), least: least.into(), most: most.into() };
        Err(Error::from(cause).in_field(Field::Turn))
    }

    fn evaluate(&mut self, quantity: &Quantity, system: System) -> Sliced<Value> {
        if let Some(name) = &quantity.result {
            return self.run.result(name, system);
        }
        let turn = quantity.turn.unwrap_or(0);
        self.check_turn(turn, 0)?;
        let places = quantity.from.map(|from| from as usize..quantity.to.unwrap_or(from + 1) as usize);
        let part = places.map_or(Part::InPlay, |places| Part::Along(axis(quantity.grouping), places));
        let timeline = &mut self.run.timeline;
        let value = match quantity.since {
            Some(since) => timeline.arrivals(since, turn, &part, system)?,
            None => timeline.chance(turn, &part, system)?,
        };
        Ok(match quantity.times {
            // What is too small to trust stays so.
            Some(factor) if system != System::Float || value.size() > 0.0 => value.times(&system.whole(factor)),
            _ => value,
        })
    }
}

#[wasm_bindgen]
impl Run {
    pub fn describe(&self) -> JsValue {
        let game = &self.run.game;
        to_js(&Description {
            states: game.states() as f64,
            start: game.start() as u32,
            turns: self.run.timeline.turns(),
            finite: game.turns().is_some(),
            lively: game.lively_turns(),
            facts: game.facts(),
        })
    }

    #[wasm_bindgen(js_name = stateIds)]
    pub fn state_ids(&self) -> Reply {
        Ok(to_js(&self.run.state_ids()?))
    }

    /// Throws if the rows up to `turn` are past a limit.
    pub fn check(&mut self, turn: u32, number: &str) -> std::result::Result<(), JsValue> {
        let system = self.system(number);
        Ok(self.run.timeline.check(turn, system)?)
    }

    pub fn judge(&mut self) -> Reply {
        reply(self.run.judge().map(JsValue::from))
    }

    /// Sums a row in doubles into bins of `width` places.
    pub fn histogram(&mut self, turn: u32, grouping: Option<u32>, from: usize, to: usize, width: usize) -> Reply {
        self.check_turn(turn, 0)?;
        let bins = self.run.timeline.histogram(turn, axis(grouping), from..to, width);
        reply(bins.map(|bins| js_sys::Float64Array::from(&bins[..]).into()))
    }

    pub fn value(&mut self, quantity: JsValue, number: &str, whole: bool) -> Reply {
        let quantity: Quantity = serde_wasm_bindgen::from_value(quantity).unwrap_throw();
        let system = self.system(number);
        let mut shown = || {
            // A fraction or a residue may exist where doubles fail, and then gives its own size.
            let float = match self.evaluate(&quantity, System::Float) {
                Err(Halt::Fail(_)) if system != System::Float => None,
                other => Some(other?),
            };
            let value = self.evaluate(&quantity, system)?;
            Ok(to_js(&Shown::new(&value, float.as_ref().unwrap_or(&value), whole)))
        };
        reply(shown())
    }

    pub fn terms(&mut self, turn: u32, state: usize, number: &str, whole: bool) -> Reply {
        self.check_turn(turn, 0)?;
        let system = self.system(number);
        let mut terms = || {
            let floats = self.run.timeline.terms(turn, state, System::Float)?;
            let terms = self.run.timeline.terms(turn, state, system)?;
            let shown = terms.iter().zip(&floats).map(|(term, float)| Term {
                from: term.from as u32,
                before: Shown::new(&term.before, &float.before, whole),
                chance: Shown::new(&term.chance, &float.chance, whole),
                flow: Shown::new(&term.flow(), &float.flow(), whole),
            });
            Ok(to_js(&shown.collect::<Vec<_>>()))
        };
        reply(terms())
    }
}
