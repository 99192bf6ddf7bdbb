//! The ways to group a model's states for plotting.
//!
//! Grouping 0 is the bands: the first ending, in play, then the other endings. With V variables,
//! grouping 1 + i is variable i by the rank of its value, and 1 + V + iV + j is the grid of i against j.

use super::space::{Space, sorted};

/// A grid has at most this many cells a side; past that, a cell sums several values.
pub const GRID: usize = 32;

#[derive(Default)]
pub struct Axes {
    /// Each variable's distinct values, rising.
    pub values: Vec<Vec<i64>>,
    ranks: Vec<Vec<u32>>,
}

impl Axes {
    pub fn new(space: &Space) -> Self {
        let mut axes = Self::default();
        for variable in 0..space.program.variables.len() {
            let value = |state: usize| space.states.get(state)[variable];
            let (mut values, mut ranks) = (Vec::new(), vec![0; space.states.len()]);
            for state in sorted(ranks.len(), &|a, b| value(a).cmp(&value(b))) {
                if values.last() != Some(&value(state)) {
                    values.push(value(state));
                }
                ranks[state] = values.len() as u32 - 1;
            }
            axes.values.push(values);
            axes.ranks.push(ranks);
        }
        axes
    }

    pub fn place(&self, space: &Space, grouping: usize, state: usize) -> usize {
        let count = self.ranks.len();
        let cell = |variable: usize| self.ranks[variable][state] as usize / self.values[variable].len().div_ceil(GRID);
        match (grouping, usize::from(space.endings[state])) {
            (0, 0) => usize::from(!space.program.endings.is_empty()),
            (0, 1) => 0,
            (0, ending) => ending,
            _ if grouping <= count => self.ranks[grouping - 1][state] as usize,
            _ => cell((grouping - 1 - count) / count) * GRID + cell((grouping - 1) % count),
        }
    }
}
