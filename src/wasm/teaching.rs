//! Questions about a run that only the teaching views ask.

use super::run::{Run, axis};
use super::{Reply, reply, to_js};
use crate::games::{self, mukjjippa::Mukjjippa, vampiros::Vampiros};
use crate::numbers::{Shown, System, Value};
use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Run {
    /// Mukjjippa alone: each player's hands on a turn, then the nine pairs.
    pub fn hands(&self, turn: u32, number: &str) -> Reply {
        self.check_turn(turn, 1)?;
        let game = self.game::<Mukjjippa>();
        let (values, floats) = (game.hand_chances(turn, self.system(number))?, game.hand_chances(turn, System::Float)?);
        Ok(to_js(&values.iter().zip(&floats).map(|(value, float)| Shown::new(value, float, false)).collect::<Vec<_>>()))
    }

    /// A seed's first game: turn, state and what was shown, for every `stride`th turn and the last.
    pub fn play(&self, seed: u32, from: u32, to: u32, stride: u32) -> Uint32Array {
        let game = &self.run.game;
        let mut last = [0, game.start() as u32, 0, 0];
        let mut log = Vec::new();
        game.play(&mut games::dice(seed, 0), to, &mut |played| {
            if last[0] >= from && (last[0] - from).is_multiple_of(stride) {
                log.extend(last);
            }
            last = [last[0] + 1, played.state as u32, played.shown[0], played.shown[1]];
        });
        log.extend(last);
        Uint32Array::from(&log[..])
    }

    /// Like `histogram`, for the shares of games played.
    #[expect(clippy::too_many_arguments, reason = "the boundary takes plain numbers")]
    pub fn tally(
        &mut self,
        turn: u32,
        seed: u32,
        games: u32,
        grouping: Option<u32>,
        from: usize,
        to: usize,
        width: usize,
    ) -> Reply {
        self.check_turn(turn, 0)?;
        self.run.timeline.check(turn, System::Float)?;
        let shares = self.tally.shares(&*self.run.game, turn, seed, games);
        reply(shares.map(|shares| {
            Float64Array::from(&axis(grouping).bin(&*self.run.game, &shares, from..to, width)[..]).into()
        }))
    }

    /// Vampiros alone: the cut-off's error, the mass in play and the wins so far, after any turn.
    pub fn shortfall(&mut self, turn: u32) -> Reply {
        let fight = *self.game::<Vampiros>();
        reply(self.run.timeline.floats(turn).map(|row| {
            let [error, in_play] = fight.shortfall(row).map(|x| Value::chance(x, x > 0.0));
            let percent = 100.0 * row[fight.last()].min(1.0);
            to_js(&(
                Shown::of_float(&error),
                Shown::of_float(&in_play),
                format!("{percent:.8}"),
                format!("{percent:.1}"),
            ))
        }))
    }

    /// Vampiros alone.
    #[wasm_bindgen(js_name = roundsEstimate)]
    pub fn rounds_estimate(&self, error: f64) -> f64 {
        self.game::<Vampiros>().rounds_estimate(error)
    }
}

/// The least and the most share of `games` games that is no surprise.
#[wasm_bindgen]
pub fn confidence(chance: f64, games: u32) -> Float64Array {
    Float64Array::from(&games::confidence(chance, games)[..])
}

#[wasm_bindgen(js_name = showChance)]
pub fn show_chance(chance: f64) -> JsValue {
    to_js(&Shown::of_float(&Value::chance(chance, chance > 0.0)))
}
