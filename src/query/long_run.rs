//! What a run tells of the long-run distribution of `turns forever`.

use super::{Places, Run};
use crate::error::{Cause, Result};
use crate::limits::Limit;
use crate::numbers::{System, Value};
use crate::solve::{Detail, Horizon, Outcome, or_by_fraction};
use crate::work::Budget;
use std::rc::Rc;

impl Run {
    async fn limit(&self, system: System) -> Result<Rc<Outcome>> {
        Limit::States.check(self.game.states())?;
        if !matches!(self.solver().horizon.clone().await?, Horizon::LongRun(..)) {
            return Err(Cause::BadCall("only a model with turns forever has a long run".into()).into());
        }
        self.solver().outcome(system.domain(), Detail::None, &Budget::default().separate(system.work_limit())).await
    }

    /// The share of the turns that is spent among some places.
    pub async fn long_run(&self, places: Places, system: System) -> Result<Value> {
        or_by_fraction(system, async |system| {
            let (outcome, mut sum) = (self.limit(system).await?, system.domain().integer(0.into()));
            for (_, share) in outcome.probabilities(&|state| places.holds(&*self.game, state)) {
                let share = share?;
                self.timeline.budget.pace(sum.cost(&share)).await?;
                sum = sum.plus(&share);
            }
            Ok(sum.into_value().at_most_one())
        })
        .await
    }

    /// The same in doubles, summed into bins.
    pub async fn long_run_histogram(&self, places: Places, width: usize) -> Result<Vec<f64>> {
        let (outcome, mut row) = (self.limit(System::Float).await?, vec![0.0; self.game.states() as usize]);
        for (state, share) in outcome.probabilities(&|_| true) {
            row[state] = share?.size().to_f64();
        }
        Ok(places.bin(&*self.game, &row, width))
    }
}
