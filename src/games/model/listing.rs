//! For a model that is small enough to plot: its states in order of their variables, and what the plots ask about them.

use super::space::Space;
use crate::engine::{Budget, Sliced};
use crate::error::Result;
use crate::graph::Graph;
use crate::language::Script;

/// Estimated nanoseconds: to sort by one state, and the most to spend on marking the states that are asked about.
const SORT_COST: u64 = 100;
const MOST_FOR_MARKS: u64 = 200_000_000;

#[derive(Default)]
pub struct Listing {
    /// For each variable, its distinct values, rising: in play, and then in each ending.
    pub values: Vec<Vec<Vec<i64>>>,
    /// For each variable, each state's place among all of those.
    ranks: Vec<Vec<u32>>,
    /// Whether each state meets the headline's condition, if that is a chance and the pass is quick.
    pub asked: Vec<bool>,
}

impl Listing {
    pub fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        Some((self.ranks.get(variable)?[state] as usize, self.values[variable][0].len()))
    }
}

/// Renumbers the states and makes their [`Listing`], in slices.
#[derive(Default)]
pub struct Lister {
    pub listing: Listing,
    /// The old number of each state, once it is sorted by so many of its places from the last.
    order: Vec<u32>,
    sorted: usize,
    /// The new number of each, and how many pages of the graph have them.
    pub numbers: Vec<u32>,
    pages: usize,
    spent_on_marks: u64,
    budget: Budget,
}

/// Positions from 0 to `count`, by group, then by value, and then in their own order.
fn sorted(count: usize, key: &dyn Fn(usize) -> (u8, i64)) -> impl Iterator<Item = usize> + use<> {
    let packed = |at: usize| {
        let (group, value) = key(at);
        i128::from(group) << 100 | (i128::from(value) - i128::from(i64::MIN)) << 32 | at as i128
    };
    let mut keys: Vec<i128> = (0..count).map(packed).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize)
}

impl Lister {
    pub fn run(&mut self, script: &Script, space: &mut Space, mut graph: Option<&mut Graph>) -> Sliced<()> {
        let (count, places) = (space.states.len(), space.states.places());
        if self.order.is_empty() {
            self.order = (0..count as u32).collect();
        }
        while self.sorted < places {
            self.sorted += 1;
            let value = |at: usize| (0, space.states.value(self.order[at] as usize, places - self.sorted));
            self.order = sorted(count, &value).map(|at| self.order[at]).collect();
            if self.sorted == places {
                self.renumber(space, graph.as_deref_mut())?;
            }
            self.spend(SORT_COST * count as u64)?;
        }
        while let Some(moves) = graph.as_mut().and_then(|graph| graph.renumber_page(self.pages, &self.numbers)) {
            self.pages += 1;
            self.spend(3 * moves as u64)?;
        }
        while self.listing.ranks.len() < places - 1 {
            self.add_axis(script, space);
            self.spend(SORT_COST * count as u64)?;
        }
        self.mark_asked(script, space)
    }

    fn spend(&mut self, cost: u64) -> Sliced<()> {
        self.budget.spend(cost);
        self.budget.check(0, 1)
    }

    fn renumber(&mut self, space: &mut Space, graph: Option<&mut Graph>) -> Result<()> {
        self.numbers = vec![0; self.order.len()];
        for (new, &old) in self.order.iter().enumerate() {
            self.numbers[old as usize] = new as u32;
        }
        if let Some(graph) = graph {
            graph.reorder(&self.order);
        }
        space.reorder(&self.order)
    }

    fn add_axis(&mut self, script: &Script, space: &Space) {
        let variable = self.listing.ranks.len();
        let key = |state: usize| (space.endings[state], space.states.value(state, variable));
        let mut values = vec![Vec::new(); script.program.endings.len() + 1];
        let mut ranks = vec![0; space.states.len()];
        let mut distinct = 0;
        for state in sorted(ranks.len(), &key) {
            let (ending, value) = key(state);
            if values[usize::from(ending)].last() != Some(&value) {
                values[usize::from(ending)].push(value);
                distinct += 1;
            }
            ranks[state] = distinct - 1;
        }
        self.listing.values.push(values);
        self.listing.ranks.push(ranks);
    }

    fn mark_asked(&mut self, script: &Script, space: &Space) -> Sliced<()> {
        let Some(condition) = script.headline_condition() else { return Ok(()) };
        let mut evaluator = script.evaluator.clone();
        for state in self.listing.asked.len()..space.states.len() {
            let ending = space.endings[state];
            evaluator.load(&script.program, &space.states.get(state), ending);
            let counts = script.turns.is_some() || ending > 0;
            self.listing.asked.push(counts && evaluator.holds(condition).unwrap_or(false));
            self.spent_on_marks += evaluator.cost();
            if self.spent_on_marks > MOST_FOR_MARKS {
                self.listing.asked.clear();
                break;
            }
            self.spend(evaluator.cost())?;
        }
        Ok(())
    }
}
