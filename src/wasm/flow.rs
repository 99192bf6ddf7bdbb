//! Questions about lanes, and the flows between them.

use super::run::{BinsReply, RunHandle};
use super::{Thrown, receive, reply};
use crate::engine::{Grouping, Lanes, Places, Sliced};
use crate::numbers::{NumberSystem, Shown, System};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a turn moves from some places to others.
#[derive(Serialize, Tsify)]
pub struct Ribbon {
    /// How many states it comes from.
    sources: usize,
    /// Their chance a turn earlier and that of the move, if they share the latter. Otherwise it is empty.
    factors: Vec<Shown>,
    flow: Shown,
}

reply!(RibbonReply, Ribbon);
reply!(StateReply, Option<usize>);

impl RunHandle {
    fn show_ribbon(&mut self, turn: u32, from: Places, to: Places, system: System) -> Sliced<Ribbon> {
        let floats = self.run.timeline.ribbon(turn, from, to, System::Float)?;
        let ribbon = self.run.timeline.ribbon(turn, from, to, system)?;
        let factors = ribbon.factors.iter().flatten().zip(floats.factors.iter().flatten());
        Ok(Ribbon {
            sources: ribbon.sources,
            factors: factors.map(|(value, float)| Shown::new(value, float, false)).collect(),
            flow: Shown::new(&ribbon.flow, &floats.flow, false),
        })
    }
}

#[wasm_bindgen]
impl RunHandle {
    /// A state's place in a grouping, if it has one.
    pub fn place(&self, grouping: Ts<Grouping>, state: usize) -> Thrown<Option<usize>> {
        Ok(receive(grouping)?.place(&*self.run.game, state))
    }

    pub fn lanes(&mut self, turn: u32, lanes: Ts<Lanes>) -> Thrown<Ts<BinsReply>> {
        self.check_turn(turn, 0)?;
        BinsReply::of(self.run.timeline.lanes(turn, &receive(lanes)?).map(|sums| sums[..].into()))
    }

    pub fn flows(&mut self, turn: u32, lanes: Ts<Lanes>) -> Thrown<Ts<BinsReply>> {
        self.check_turn(turn, 1)?;
        BinsReply::of(self.run.timeline.flows(turn, &receive(lanes)?).map(|sums| sums[..].into()))
    }

    pub fn ribbon(
        &mut self,
        turn: u32,
        from: Ts<Places>,
        to: Ts<Places>,
        number: Ts<NumberSystem>,
    ) -> Thrown<Ts<RibbonReply>> {
        self.check_turn(turn, 1)?;
        let system = self.system(number)?;
        RibbonReply::of(self.show_ribbon(turn, receive(from)?, receive(to)?, system))
    }

    pub fn likeliest(&mut self, turn: u32, places: Ts<Places>) -> Thrown<Ts<StateReply>> {
        self.check_turn(turn, 0)?;
        StateReply::of(self.run.timeline.likeliest(turn, receive(places)?))
    }
}
