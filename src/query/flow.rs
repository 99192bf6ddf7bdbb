//! The recurrence seen from afar: states gathered in a few lanes, and the mass that a turn moves between them.

use super::grouping::{Lanes, Part, Places};
use super::timeline::Timeline;
use crate::error::Result;
use crate::numbers::{System, Value};

/// The work of finding a state's lane.
const PLACE_COST: u64 = 60;

/// What a turn moves from some places to others.
#[derive(Clone)]
pub struct Flow {
    /// How many states it comes from.
    pub sources: usize,
    /// Their probability a turn earlier and that of the transition, if they share the latter.
    pub factors: Option<[Value; 2]>,
    pub amount: Value,
}

impl Timeline {
    /// The probability of each lane. Only an impossible lane has 0.
    pub async fn lanes(&self, turn: u32, lanes: &Lanes) -> Result<Vec<f64>> {
        Ok(lanes.sum(&*self.chain, &self.sizes(turn).await?))
    }

    /// What a turn moves from each lane to each, with the source changing slowest. Only an impossible flow is 0.
    pub async fn flows(&self, turn: u32, lanes: &Lanes) -> Result<Vec<f64>> {
        let (chain, before, mut sums) = (&*self.chain, self.sizes(turn - 1).await?, vec![0.0; lanes.count().pow(2)]);
        self.each_row(turn, (0..before.len()).filter(|&from| before[from] > 0.0), &mut |from, row| {
            let Some(source) = lanes.of(chain, from) else { return Ok(PLACE_COST) };
            for (to, weight) in row.transitions().filter(|(_, weight)| *weight != 0) {
                if let Some(target) = lanes.of(chain, to) {
                    sums[source * lanes.count() + target] +=
                        (before[from] * row.probability(weight)).max(f64::MIN_POSITIVE);
                }
            }
            Ok(row.cost(PLACE_COST))
        })
        .await?;
        Ok(sums)
    }

    pub async fn flow(&self, turn: u32, from: Places, to: Places, system: System) -> Result<Flow> {
        self.check(turn, system)?;
        let (chain, before) = (&*self.chain, self.sizes(turn - 1).await?);
        // Runs of states that share the probability of the transition.
        let mut strands: Vec<(Value, Vec<usize>)> = Vec::new();
        let sources = (0..before.len()).filter(|&state| before[state] > 0.0 && from.holds(chain, state));
        self.each_row(turn, sources, &mut |state, row| {
            let probability = row.probability_into(&|target| to.holds(chain, target));
            if !probability.is_zero() {
                let probability = system.of(probability)?;
                match strands.last_mut() {
                    Some((shared, states)) if *shared == probability => states.push(state),
                    _ => strands.push((probability, vec![state])),
                }
            }
            Ok(300 + row.cost(PLACE_COST))
        })
        .await?;
        let mut flow = Flow { sources: 0, factors: None, amount: system.whole(0) };
        for (probability, states) in &strands {
            let before = self.sum(turn - 1, states, system).await?;
            flow.sources += states.len();
            flow.amount = flow.amount.plus(&before.times(probability));
            flow.factors = (strands.len() == 1).then(|| [before, probability.clone()]);
            self.budget.pace(if system == System::Exact { 50_000 } else { 200 }).await?;
        }
        Ok(flow)
    }

    /// The state among `places` with the most mass, if any is there.
    pub async fn likeliest(&self, turn: u32, places: Places) -> Result<Option<usize>> {
        let row = self.sizes(turn).await?;
        Ok(Part::Among(places).members(&*self.chain).into_iter().max_by(|&a, &b| row[a].total_cmp(&row[b])))
    }
}
