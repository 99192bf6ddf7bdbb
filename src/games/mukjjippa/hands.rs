//! What the weights mean, hand by hand.

use super::Mukjjippa;
use crate::error::Result;
use crate::numbers::{System, Value};
use dashu_int::UBig;
use std::fmt::Write;

impl Mukjjippa {
    /// A's three chances on a turn, B's three, then the nine pairs with A's hand changing slowest.
    pub fn hand_chances(&self, turn: u32, system: System) -> Result<Vec<Value>> {
        let mut chances = Vec::new();
        for weights in [self.a.weights(turn), self.b.weights(turn)] {
            let total = weights.iter().fold(UBig::ZERO, |total, weight| total + weight);
            for weight in &weights {
                chances.push(system.fraction(weight, &total)?);
            }
        }
        for pair in 0..9 {
            chances.push(chances[pair / 3].times(&chances[3 + pair % 3]));
        }
        Ok(chances)
    }
}

/// Judge text with weights from 0 to 9, the same for the same seed.
pub fn random_input(turns: u32, seed: u32) -> String {
    let mut random = oorandom::Rand32::new(seed.into());
    let mut text = turns.to_string();
    for _ in 0..2 * turns {
        let digits = random.rand_range(1..1000);
        // Writing to a string can't fail.
        let _ = write!(text, "\n{} {} {}", digits / 100, digits / 10 % 10, digits % 10);
    }
    text
}
