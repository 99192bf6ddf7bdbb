//! The chance that a game ends within some turns.

use super::budget::Sliced;
use super::grouping::Part;
use super::solve::or_by_fraction;
use super::step::Sweep;
use super::timeline::Timeline;
use super::track::Cursor;
use crate::graph::Row;
use crate::numbers::{System, TINY, Value};
use std::rc::Rc;

/// A search for a turn on which some finished states can be entered.
pub(super) struct EntrySearch {
    turn: u32,
    sweep: Option<Sweep>,
    found: bool,
}

impl Timeline {
    /// The chance of entering a finished state of `part` on a turn from `since` to `turn`.
    pub fn arrivals(&mut self, since: u32, turn: u32, part: &Part, system: System) -> Sliced<Value> {
        or_by_fraction(system, &mut |system| self.arrivals_in(since, turn, part, system))
    }

    fn arrivals_in(&mut self, since: u32, turn: u32, part: &Part, system: System) -> Sliced<Value> {
        self.check(turn, system)?;
        let chain = Rc::clone(&self.chain);
        let finished: Vec<usize> = part.members(&*chain).into_iter().filter(|&state| chain.finished(state)).collect();
        let before = if since == 0 { system.whole(0) } else { self.sum(since - 1, &finished, system)? };
        let after = self.sum(turn, &finished, system)?;
        let difference = after.minus(&before);
        // Each turn rounds the running total, so a late difference of doubles has lost its digits.
        let is_sound = since < turn && difference.size() > after.size() * f64::from(turn - since + 1) * 1e-7;
        if system != System::Float || before == system.whole(0) || is_sound {
            return Ok(difference);
        }
        let sum = self.fresh_arrivals(since, turn, &finished)?;
        Ok(Value::chance(sum, sum >= TINY || self.can_enter(since, turn, part, &finished)?))
    }

    /// Plays the turns again from a row in which nothing has finished yet.
    fn fresh_arrivals(&mut self, since: u32, turn: u32, finished: &[usize]) -> Sliced<f64> {
        let mut cursor = if let Some(cursor) = self.replays.take(&(since, turn)) {
            cursor
        } else {
            let mut row = self.floats(since - 1)?.to_vec();
            for (_, cell) in row.iter_mut().enumerate().filter(|(state, _)| self.chain.finished(*state)) {
                *cell = 0.0;
            }
            Cursor::new(since - 1, row)
        };
        let played = cursor.go(&*self.chain, turn, &mut self.budget);
        let sum = finished.iter().map(|&state| cursor.row[state]).sum();
        self.replays.put((since, turn), cursor);
        played.map(|()| sum)
    }

    /// Tells a chance that has underflowed from one that is 0.
    fn can_enter(&mut self, since: u32, turn: u32, part: &Part, finished: &[usize]) -> Sliced<bool> {
        let question = (since, turn, part.clone());
        let mut search =
            self.entry_searches.take(&question).unwrap_or(EntrySearch { turn: since, sweep: None, found: false });
        let searched = self.search_entry(&mut search, turn, finished);
        let found = search.found;
        self.entry_searches.put(question, search);
        searched.map(|()| found)
    }

    fn search_entry(&mut self, search: &mut EntrySearch, last: u32, finished: &[usize]) -> Sliced<()> {
        let chain = Rc::clone(&self.chain);
        let sources = finished.iter().map(|&state| chain.sources(state));
        let sources = sources.reduce(|hull, more| hull.start.min(more.start)..hull.end.max(more.end)).unwrap_or(0..0);
        while search.turn <= last && !search.found {
            let possible = self.support_row(search.turn - 1)?.to_vec();
            let in_play = |state: usize| possible[state] && !chain.finished(state);
            let sweep = search.sweep.get_or_insert_with(|| Sweep::over(sources.clone()));
            sweep.run(&*chain, search.turn, &mut self.budget, &in_play, &mut |_, row: &Row| {
                search.found |= row.moves().any(|(to, weight)| weight != 0 && finished.binary_search(&to).is_ok());
                Ok(20 * row.targets.len() as u64)
            })?;
            search.sweep = None;
            search.turn = if (0..possible.len()).any(in_play) { search.turn } else { last } + 1;
        }
        Ok(())
    }
}
