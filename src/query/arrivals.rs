//! The probability that a game ends within some turns.

use super::grouping::Part;
use super::timeline::Timeline;
use super::track::advance;
use crate::error::Result;
use crate::numbers::{System, TINY, Value};
use crate::solve::or_by_fraction;

impl Timeline {
    /// The probability of entering an absorbing state of `part` on a turn from `since` to `turn`.
    pub async fn arrivals(&self, since: u32, turn: u32, part: &Part, system: System) -> Result<Value> {
        or_by_fraction(system, async |system| self.arrivals_in(since, turn, part, system).await).await
    }

    async fn arrivals_in(&self, since: u32, turn: u32, part: &Part, system: System) -> Result<Value> {
        self.check(turn, system)?;
        let mut absorbing = part.members(&*self.chain);
        absorbing.retain(|&state| self.chain.is_absorbing(state));
        let before = if since == 0 { system.whole(0) } else { self.sum(since - 1, &absorbing, system).await? };
        let after = self.sum(turn, &absorbing, system).await?;
        let difference = after.minus(&before);
        // Each turn rounds the running total, so a late difference of doubles has lost its digits.
        let is_sound = since < turn && difference.size() > after.size() * f64::from(turn - since + 1) * 1e-7;
        if system != System::Float || before == system.whole(0) || is_sound {
            return Ok(difference);
        }
        let sum = self.fresh_arrivals(since, turn, &absorbing).await?;
        Ok(Value::probability(sum, sum >= TINY || self.can_enter(since, turn, &absorbing).await?))
    }

    /// Plays the turns again from a row in which nothing has been absorbed yet.
    async fn fresh_arrivals(&self, since: u32, turn: u32, absorbing: &[usize]) -> Result<f64> {
        let (mut row, mut at) = (self.floats(since - 1).await?.to_vec(), since - 1);
        for (_, cell) in row.iter_mut().enumerate().filter(|(state, _)| self.chain.is_absorbing(*state)) {
            *cell = 0.0;
        }
        while at < turn {
            at = advance(&mut row, &*self.chain, at..turn, &self.budget).await?;
        }
        Ok(absorbing.iter().map(|&state| row[state]).sum())
    }

    /// Tells a probability that has underflowed from one that is 0.
    async fn can_enter(&self, since: u32, last: u32, absorbing: &[usize]) -> Result<bool> {
        let sources = absorbing.iter().map(|&state| self.chain.sources(state));
        let sources = sources.reduce(|hull, more| hull.start.min(more.start)..hull.end.max(more.end)).unwrap_or(0..0);
        let mut found = false;
        for turn in since..=last {
            let possible = self.support(turn - 1).await?;
            let in_play = |state: &usize| possible[*state] && !self.chain.is_absorbing(*state);
            self.each_row(turn, sources.clone().filter(in_play), &mut |_, row| {
                found |= row.transitions().any(|(to, weight)| weight != 0 && absorbing.binary_search(&to).is_ok());
                Ok(row.cost(20))
            })
            .await?;
            if found || !(0..possible.len()).any(|state| in_play(&state)) {
                break;
            }
        }
        Ok(found)
    }
}
