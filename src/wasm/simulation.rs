//! Played games.

use super::run::{BinsReply, RunHandle};
use super::{Thrown, receive, send};
use crate::engine::Places;
use crate::games;
use crate::numbers::{Shown, System};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Played {
    turn: u32,
    state: usize,
    /// Both hands, or the die's face.
    shown: [u32; 2],
}

/// Where the share of some games falls 19 times out of 20.
#[derive(Serialize, Tsify)]
pub struct Confidence {
    low: f64,
    high: f64,
}

#[wasm_bindgen]
impl RunHandle {
    /// A seed's first game: every `stride`th turn from `from` to `to`, and the last that was played.
    pub fn play(&self, seed: u32, from: u32, to: u32, stride: u32) -> Vec<Ts<Played>> {
        let game = &self.run.game;
        let mut last = Played { turn: 0, state: game.start(), shown: [0, 0] };
        let mut log = Vec::new();
        game.play(&mut games::dice(seed, 0), to, &mut |played| {
            if last.turn >= from && (last.turn - from).is_multiple_of(stride) {
                log.push(last);
            }
            last = Played { turn: last.turn + 1, state: played.state, shown: played.shown };
        });
        log.push(last);
        log.iter().map(send).collect()
    }

    /// Like `histogram`, for the shares of a seed's first `games` games.
    pub fn tally(
        &mut self,
        turn: u32,
        seed: u32,
        games: u32,
        places: Ts<Places>,
        width: usize,
    ) -> Thrown<Ts<BinsReply>> {
        self.check_turn(turn, 0)?;
        self.run.timeline.check(turn, System::Float)?;
        let places = receive(places)?;
        let game = &*self.run.game;
        BinsReply::of(
            self.tally.shares(game, turn, seed, games).map(|shares| places.bin(game, &shares, width)[..].into()),
        )
    }
}

#[wasm_bindgen]
pub fn confidence(chance: f64, games: u32) -> Ts<Confidence> {
    let [low, high] = games::confidence(chance, games);
    send(&Confidence { low, high })
}

#[wasm_bindgen(js_name = showChance)]
pub fn show_chance(chance: f64) -> Ts<Shown> {
    send(&Shown::of_chance(chance))
}
