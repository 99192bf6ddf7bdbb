//! Finds the best option of each state. The model then plays by those, and is solved like any other.
//!
//! Options are compared in doubles. Where that leaves it open which is best, they are compared again in fractions.

mod induction;
mod iteration;
mod ranking;
mod routes;

use super::Model;
use crate::engine::values::Layers;
use crate::error::Result;
use crate::language::Goal;
use std::rc::Rc;

/// In place of an option: the objective has no value in this state, whatever is chosen.
const NONE: u32 = u32::MAX;

pub struct Policy {
    /// Each option by its place among those of its state. With a last turn there is a row for each layer, in the
    /// layer's order, and otherwise a single row by state.
    rows: Vec<Vec<u32>>,
    pub layers: Option<Rc<Layers>>,
    /// Whether it is the best for certain, and not only as far as doubles can tell.
    pub is_certain: bool,
}

impl Policy {
    /// The option that is taken in a state on a turn.
    pub fn option(&self, turn: u32, state: usize) -> Option<usize> {
        let option = match &self.layers {
            Some(layers) => {
                let at = layers.live(turn - 1).binary_search(&(state as u32)).ok()?;
                self.rows.get(turn as usize - 1)?[at]
            }
            None => self.rows[0][state],
        };
        (option != NONE).then_some(option as usize)
    }
}

/// Takes a model whose moves lead wherever any option does, and makes it play by the best.
pub async fn choose(mut model: Model, term: usize, goal: Goal) -> Result<Model> {
    let chosen = match model.script.turns {
        Some(turns) => induction::choose(&mut model, turns, term, goal).await,
        None => iteration::choose(&mut model, term, goal).await,
    };
    chosen.map_err(|error| model.script.formulas.terms[term].1.blame(error))?;
    Ok(model)
}

/// A pass in fractions that is past a limit leaves the choice in doubles standing.
fn unless_past_limit<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.is_past_limit() => Ok(None),
        other => other.map(Some),
    }
}
