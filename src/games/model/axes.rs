//! The values that a model's variables take, for plotting by them.

use super::space::Space;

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
            let mut order: Vec<usize> = (0..ranks.len()).collect();
            order.sort_unstable_by_key(|&state| value(state));
            for state in order {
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

    pub fn rank(&self, variable: usize, state: usize) -> Option<(usize, usize)> {
        Some((self.ranks.get(variable)?[state] as usize, self.values[variable].len()))
    }
}
