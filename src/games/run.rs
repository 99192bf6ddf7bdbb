use super::{Game, Options};
use crate::engine::{Sliced, Timeline};
use crate::error::Result;
use crate::limits::Limit;
use crate::numbers::{System, Value};
use std::rc::Rc;

/// A game with its timeline.
pub struct Run {
    pub game: Rc<dyn Game>,
    pub options: Options,
    pub timeline: Timeline,
}

impl Run {
    pub fn new(game: Rc<dyn Game>, options: Options) -> Self {
        let timeline = Timeline::new(game.clone(), game.turns().unwrap_or(options.turns));
        Self { game, options, timeline }
    }

    pub fn result(&mut self, name: &str, system: System) -> Sliced<Value> {
        self.game.result(name, system, &mut self.timeline)
    }

    pub fn never_ends(&mut self, system: System) -> Sliced<Value> {
        self.game.declarations()?.never_ends(system, &mut self.timeline)
    }

    pub fn judge(&mut self) -> Sliced<String> {
        self.game.judge(self.options, &mut self.timeline)
    }

    pub fn state_ids(&self) -> Result<Vec<String>> {
        Limit::States.check(self.game.states())?;
        Ok((0..self.game.states() as usize).map(|state| self.game.state_id(state)).collect())
    }
}
