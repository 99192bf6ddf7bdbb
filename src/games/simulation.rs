//! Games played with real hands, dice and HP. They share nothing with the DP, and so they check it.

use super::Game;
use crate::engine::{Budget, Sliced};
use oorandom::Rand32;

/// One turn of a played game.
#[derive(Clone, Copy)]
pub struct Played {
    pub state: usize,
    /// What was shown: both hands, or the die's face.
    pub shown: [u32; 2],
}

/// Each game has a stream of its own, so it stays the same game however many turns are asked for.
/// Links hold seeds, so this must never change.
pub fn dice(seed: u32, game: u32) -> Rand32 {
    let mixed = (u64::from(seed) << 32 | u64::from(game)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    Rand32::new((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9))
}

/// Where the first few games of a seed stand after some turn.
#[derive(Default)]
pub struct Tally {
    turn: u32,
    seed: u32,
    played: u32,
    counts: Vec<u32>,
}

impl Tally {
    /// The share of `games` games in each state. It goes on from the games already played, if it can.
    pub fn shares(&mut self, game: &dyn Game, turn: u32, seed: u32, games: u32) -> Sliced<Vec<f64>> {
        if (self.turn, self.seed) != (turn, seed) || self.played > games || self.counts.is_empty() {
            *self = Self { turn, seed, played: 0, counts: vec![0; game.states() as usize] };
        }
        let (mut budget, each) = (Budget::default(), game.play_cost());
        while self.played < games {
            budget.check(self.played.into(), games.into())?;
            let (mut state, mut cost) = (game.start(), 20);
            game.play(&mut dice(seed, self.played), turn, &mut |played| (state, cost) = (played.state, cost + each));
            self.counts[state] += 1;
            self.played += 1;
            budget.spend(cost);
        }
        Ok(self.counts.iter().map(|&count| f64::from(count) / f64::from(games.max(1))).collect())
    }
}

/// Where the share of `games` games falls 19 times out of 20, by the normal approximation.
pub fn confidence(chance: f64, games: u32) -> [f64; 2] {
    let margin = 1.96 * (chance * (1.0 - chance) / f64::from(games)).sqrt();
    [(chance - margin).max(0.0), (chance + margin).min(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::finish;
    use crate::games::Options;
    use crate::testing::open;

    #[test]
    fn played_games_settle_on_the_dp() {
        let inputs = [
            ("mukjjippa", "3 / 1 2 3 / 4 5 7 / 1e20 0 1 / 2 0 9 / 3 1 1 / 1 2 0", 3),
            ("vampiros", "7 5 2 4", 3),
            ("vampiros", "10 7 4 2", 12),
        ];
        for (problem, input, turn) in inputs {
            let mut run = open(problem, input, Options::default());
            let shares = finish(Tally::default(), |tally| tally.shares(&*run.game, turn, 1, 200_000)).unwrap();
            let chances = finish(&mut run, |run| run.timeline.floats(turn).map(<[f64]>::to_vec)).unwrap();
            for (share, chance) in shares.into_iter().zip(chances) {
                let [low, high] = confidence(chance, 200_000);
                assert!((share - chance).abs() <= high - low, "{input}: {share} is far from {chance}");
            }
        }
    }

    #[test]
    fn the_band_holds_about_nineteen_seeds_in_twenty() {
        let (run, [low, high]) = (open("vampiros", "7 5 2 4", Options::default()), confidence(4.0 / 9.0, 500));
        let share = |seed| finish(Tally::default(), |tally| tally.shares(&*run.game, 2, seed, 500)).unwrap()[0];
        assert!((930..=970).contains(&(0..1000).filter(|&seed| (low..=high).contains(&share(seed))).count()));
    }
}
