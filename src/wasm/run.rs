//! Questions that any run answers.

use super::{Thrown, receive, reply, send};
use crate::engine::{Chain, Halt, Part, Places, Sliced};
use crate::error::{Cause, Error, Field, Result};
use crate::games::{Origin, Run, Tally};
use crate::numbers::{NumberSystem, Shown, System, Value};
use js_sys::Float64Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RunHandle {
    pub(super) run: Run,
    pub(super) tally: Tally,
}

#[derive(Tsify)]
#[serde(tag = "of", rename_all = "camelCase")]
pub enum Quantity {
    Result {
        name: String,
    },
    NeverEnding,
    /// The expected number of turns that begin in a state.
    Visits {
        state: usize,
    },
    /// A result from a state after so many turns, perhaps with one of its options taken first.
    Value {
        result: String,
        turn: u32,
        state: usize,
        #[tsify(optional)]
        option: Option<usize>,
    },
    /// A state's chance after a turn, times its value then.
    Share {
        result: String,
        turn: u32,
        state: usize,
    },
    /// The sum of every state's share.
    Meeting {
        result: String,
        turn: u32,
    },
    /// The chance of still being in play after a turn.
    InPlay {
        turn: u32,
    },
    /// The chance of being among `places` after a turn.
    Places {
        turn: u32,
        places: Places,
    },
    /// The chance of finishing among `places` on a turn from `since` to `turn`.
    Arrivals {
        since: u32,
        turn: u32,
        places: Places,
    },
    /// A hundred times as much.
    Percentage {
        quantity: Box<Quantity>,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    states: f64,
    start: usize,
    turns: u32,
    /// Whether the input settles `turns`.
    finite: bool,
    /// About how many turns it takes for nearly every game to end.
    settling_turns: u32,
    modulus: u32,
}

/// One source of a cell: `flow` is `before` × `chance`.
#[derive(Serialize, Tsify)]
pub struct Term {
    from: usize,
    before: Shown,
    chance: Shown,
    flow: Shown,
}

/// The next few of a cell's terms, and how many it has in all.
#[derive(Serialize, Tsify)]
pub struct Terms {
    next: Vec<Term>,
    count: usize,
}

reply!(TextReply, String);
reply!(ValueReply, Shown);
reply!(TermsReply, Terms);
reply!(BinsReply, Float64Array, #[serde(with = "serde_wasm_bindgen::preserve")]);

impl RunHandle {
    pub(super) fn new(run: Run) -> Self {
        Self { run, tally: Tally::default() }
    }

    pub(super) fn system(&self, number: Ts<NumberSystem>) -> Result<System> {
        Ok(receive(number)?.with(self.run.options.modulus))
    }

    pub(super) fn check_turn(&self, turn: u32, least: u32) -> Result<()> {
        let most = self.run.timeline.turns();
        if (least..=most).contains(&turn) {
            return Ok(());
        }
        Err(Error::from(Cause::out_of_range(&turn, least.into(), most.into())).in_field(Field::Turn))
    }

    fn evaluate(&mut self, quantity: &Quantity, system: System) -> Sliced<Value> {
        if let Quantity::InPlay { turn }
        | Quantity::Places { turn, .. }
        | Quantity::Arrivals { turn, .. }
        | Quantity::Value { turn, .. }
        | Quantity::Share { turn, .. }
        | Quantity::Meeting { turn, .. } = *quantity
        {
            self.check_turn(turn, 0)?;
        }
        let timeline = &mut self.run.timeline;
        match quantity {
            Quantity::Result { name } => self.run.result(name, system),
            Quantity::NeverEnding => self.run.never_ends(system),
            Quantity::Visits { state } => self.run.visits(*state, system),
            &Quantity::Value { ref result, turn, state, option } => {
                self.run.value(result, Origin { turn, state, option }, system)
            }
            Quantity::Share { result, turn, state } => self.run.share(result, *turn, *state, system),
            Quantity::Meeting { result, turn } => self.run.meeting(result, *turn, system),
            Quantity::InPlay { turn } => timeline.chance(*turn, &Part::InPlay, system),
            Quantity::Places { turn, places } => timeline.chance(*turn, &Part::Among(*places), system),
            Quantity::Arrivals { since, turn, places } => {
                timeline.arrivals(*since, *turn, &Part::Among(*places), system)
            }
            Quantity::Percentage { quantity } => {
                let value = self.evaluate(quantity, system)?;
                // What is too small to trust stays so.
                Ok(if value.is_tiny() { value } else { value.times(&system.whole(100)) })
            }
        }
    }

    fn show(&mut self, quantity: &Quantity, system: System, whole: bool) -> Sliced<Shown> {
        // A fraction or a residue may exist where doubles fail, and then gives its own size.
        let float = match self.evaluate(quantity, System::Float) {
            Err(Halt::Fail(_)) if system != System::Float => None,
            other => Some(other?),
        };
        let value = match &float {
            Some(float) if system == System::Float => float.clone(),
            _ => self.evaluate(quantity, system)?,
        };
        Ok(Shown::new(&value, float.as_ref().unwrap_or(&value), whole))
    }

    fn show_terms(&mut self, turn: u32, state: usize, system: System, whole: bool, skip: usize) -> Sliced<Terms> {
        let (terms, count) = self.run.timeline.terms(turn, state, system, skip)?;
        let shown = terms.iter().map(|[float, term]| Term {
            from: term.from,
            before: Shown::new(&term.before, &float.before, whole),
            chance: Shown::new(&term.chance, &float.chance, whole),
            flow: Shown::new(&term.flow(), &float.flow(), whole),
        });
        Ok(Terms { next: shown.collect(), count })
    }
}

#[wasm_bindgen]
impl RunHandle {
    pub fn describe(&self) -> Ts<Description> {
        let game = &self.run.game;
        send(&Description {
            states: game.states() as f64,
            start: game.start(),
            turns: self.run.timeline.turns(),
            finite: game.turns().is_some(),
            settling_turns: game.settling_turns(),
            modulus: self.run.options.modulus.get(),
        })
    }

    #[wasm_bindgen(js_name = stateIds)]
    pub fn state_ids(&self) -> Thrown<Vec<String>> {
        Ok(self.run.state_ids()?)
    }

    pub fn band(&self, state: usize) -> usize {
        Chain::band(&*self.run.game, state)
    }

    /// Throws if the rows up to `turn` are past a limit.
    pub fn check(&mut self, turn: u32, number: Ts<NumberSystem>) -> Thrown<()> {
        let system = self.system(number)?;
        Ok(self.run.timeline.check(turn, system)?)
    }

    pub fn judge(&mut self) -> Thrown<Ts<TextReply>> {
        TextReply::of(self.run.judge())
    }

    /// Sums a row in doubles into bins of `width` places.
    pub fn histogram(&mut self, turn: u32, places: Ts<Places>, width: usize) -> Thrown<Ts<BinsReply>> {
        self.check_turn(turn, 0)?;
        let bins = self.run.timeline.histogram(turn, receive(places)?, width);
        BinsReply::of(bins.map(|bins| bins[..].into()))
    }

    /// Unless `whole` is set, a long fraction is shortened.
    pub fn value(&mut self, quantity: Ts<Quantity>, number: Ts<NumberSystem>, whole: bool) -> Thrown<Ts<ValueReply>> {
        let system = self.system(number)?;
        ValueReply::of(self.show(&receive(quantity)?, system, whole))
    }

    /// Leaves out the first `skip`.
    pub fn terms(
        &mut self,
        turn: u32,
        state: usize,
        number: Ts<NumberSystem>,
        whole: bool,
        skip: usize,
    ) -> Thrown<Ts<TermsReply>> {
        self.check_turn(turn, 0)?;
        let system = self.system(number)?;
        TermsReply::of(self.show_terms(turn, state, system, whole, skip))
    }
}
