//! What is lost by stopping the DP after some number of rounds.

use super::Vampiros;
use crate::numbers::System;
use std::f64::consts::PI;

impl Vampiros {
    /// How far a row's wins fall short of the limit, and the mass still in play.
    ///
    /// The shortfall is summed as what the live states will yet win. As a difference from the limit
    /// it would drown in rounding below 1e-16.
    pub fn shortfall(&self, row: &[f64]) -> [f64; 2] {
        let (w, l) = self.odds();
        let rho = w.min(l) / w.max(l);
        let live = &row[1..self.last()];
        // From state a, player 1 wins with series(a) / series(last), times ρ^b as the underdog.
        let (mut series, mut will_win) = (1.0, 0.0);
        for chance in live {
            will_win = (will_win + chance * series) * if w < l { rho } else { 1.0 };
            series = series * rho + 1.0;
        }
        [will_win / series, live.iter().sum::<f64>().min(1.0)]
    }

    /// Roughly how many rounds bring the shortfall under `error`, for a fight too long to step through.
    /// Three approximations each hold in a regime of their own, and overshoot outside it.
    pub fn rounds_estimate(&self, error: f64) -> f64 {
        let limit = self.ruin().win(System::Float).map_or(0.0, |win| win.size());
        let ((w, l), b, angle) = (self.odds(), f64::from(self.b()), PI / self.last() as f64);
        if limit <= error {
            return 0.0;
        }
        // A loaded die: the length of a win is nearly normal.
        let (drift, deviations) = ((w - l).abs(), (2.0 * (limit / error).ln()).sqrt());
        let by_drift = b / drift + deviations * (4.0 * w * l * b / drift.powi(3)).sqrt();
        // Otherwise the slowest mode of the walk decays at this rate, from this height.
        let rate = -0.5 * (-drift * drift).ln_1p() - (-2.0 * (angle / 2.0).sin().powi(2)).ln_1p();
        let height =
            (2.0 * (w * l).sqrt() * angle / PI * angle.sin() * (angle * b).sin() / rate).ln() + b / 2.0 * (w / l).ln();
        // Unless player 2 starts so near defeat that the far end never matters.
        let by_decay = if height > error.ln() { (height - error.ln()) / rate } else { 2.0 / PI * (b / error).powi(2) };
        by_drift.min(by_decay).max(b).ceil()
    }
}
