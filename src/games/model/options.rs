//! A model's options: those that a state has, and the one that it takes.

use super::Model;
use super::space::MOST_FOR_A_CALL;
use crate::engine::Meter;
use crate::error::Result;
use crate::graph::{Arrangement, Graph, Rows};
use crate::language::LANES;
use crate::limits::Limit;
use std::ops::Range;

impl Model {
    /// The numbers of a state's options in the menu. If the step reads `turn`, they hold only until the next call.
    pub(super) fn options(&self, turn: u32, state: usize, meter: &mut Meter) -> Result<Range<usize>> {
        let mut menu = self.menu.borrow_mut();
        if self.script.program.reads_turn {
            let (last_turn, last) = self.last_offered.replace((turn, state));
            if (last_turn, last) != (turn, state) {
                menu.forget(last);
            }
        }
        if menu.options(state).is_empty() {
            meter.spend(self.space.borrow_mut().offer(turn, state, &mut menu)?);
        }
        Ok(menu.options(state))
    }

    pub(super) fn option_taken(&self, turn: u32, state: usize, meter: &mut Meter) -> Result<Option<usize>> {
        let Some(place) = self.policy.as_ref().map_or(Some(0), |it| it.option(turn, state)) else { return Ok(None) };
        Ok(self.options(turn, state, meter)?.nth(place))
    }

    /// The moves of the options that the first few of some states take.
    pub(super) fn chosen_rows<'a>(&self, turn: u32, states: &[u32], scratch: &'a mut Graph) -> Result<Rows<'a>> {
        let (mut count, mut meter) = (0, Meter::new(Limit::ModelWork));
        scratch.clear();
        while count < states.len().min(LANES) && meter.spent() < MOST_FOR_A_CALL {
            let (option, menu) = (self.option_taken(turn, states[count] as usize, &mut meter)?, self.menu.borrow());
            match option.map(|option| menu.row(option)) {
                Some(row) => scratch.copy_row(count, &row).map(|()| meter.spend(100 + row.cost(60)))?,
                None => meter.spend(scratch.set_chances(count, &[])?),
            }
            count += 1;
        }
        Ok(Rows { graph: scratch, arrangement: Arrangement::InOrder, count, cost: meter.spent() })
    }
}
