//! The values that a model's variables take, for plotting by them.

use super::space::Space;

#[derive(Default)]
pub struct Axes {
    /// For each variable, its distinct values, rising: in play, and then in each ending.
    pub values: Vec<Vec<Vec<i64>>>,
    /// For each variable, each state's place among all of those.
    ranks: Vec<Vec<u32>>,
}

impl Axes {
    pub fn new(space: &Space) -> Self {
        let mut axes = Self::default();
        for variable in 0..space.program.variables.len() {
            let key = |state: usize| (usize::from(space.endings[state]), space.states.get(state)[variable]);
            let mut values = vec![Vec::new(); space.program.endings.len() + 1];
            let mut ranks = vec![0; space.states.len()];
            let mut order: Vec<usize> = (0..ranks.len()).collect();
            order.sort_unstable_by_key(|&state| key(state));
            for (rank, states) in order.chunk_by(|&a, &b| key(a) == key(b)).enumerate() {
                let (ending, value) = key(states[0]);
                values[ending].push(value);
                for &state in states {
                    ranks[state] = rank as u32;
                }
            }
            axes.values.push(values);
            axes.ranks.push(ranks);
        }
        axes
    }

    pub fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        Some((self.ranks.get(variable)?[state] as usize, self.values[variable][0].len()))
    }
}
