//! What a model tells of itself, for a figure to name things by.

use super::Model;
use crate::error::Result;
use crate::language::{Goal, Measure, Named, TypedModel};
use crate::numbers::{System, Value};
use crate::query::capabilities::{
    Declarations, NamedResult, Objective, Offer, Outline, ResultKind, StateFacts, Variable,
};
use crate::solve::or_by_fraction;
use crate::work::Pending;

fn named_result(TypedModel { program, formulas, .. }: &TypedModel, result: &Named) -> NamedResult {
    let show = &program.results[result.show];
    let kind = match formulas.measure(result.term).map(|it| &it.measure) {
        Some(Measure::Probability(_)) => ResultKind::Chance,
        Some(Measure::Expectation(_)) => ResultKind::Mean,
        Some(Measure::Turns | Measure::Total(_)) => ResultKind::Sum,
        None => ResultKind::Formula,
    };
    // A list's texts go with its first result alone.
    let is_first = formulas.shown_by(result.show).first().is_some_and(|first| std::ptr::eq(first, result));
    let [caption, written] = [&show.caption, &show.written].map(|it| if is_first { it.clone() } else { String::new() });
    NamedResult { name: result.name.clone(), index: result.index.clone(), caption, written, kind }
}

impl Declarations for Model {
    fn outline(&self) -> Outline {
        let typed @ TypedModel { program, formulas, .. } = &*self.typed;
        let variables = typed.places().into_iter().enumerate().map(|(place, (name, symbol))| {
            let axis = self.listing.axes.get(place);
            let mut values = vec![Vec::new(); axis.map_or(0, |_| program.endings.len() + 1)];
            axis.iter()
                .flat_map(|it| &it.values)
                .for_each(|(ending, value)| values[usize::from(*ending)].push(value.to_string()));
            Variable { name, values, shown: program.results.iter().any(|result| result.value.reads(symbol)) }
        });
        let objective = program.objective.filter(|_| program.chooses).map(|(show, goal)| Objective {
            result: program.results[show].name.clone(),
            maximizes: goal == Goal::Maximize,
        });
        Outline {
            title: program.title.clone(),
            statement: typed.statement.clone(),
            parameters: typed.parameters(),
            names: program.variables.iter().map(|it| program.names[it.symbol].clone()).collect(),
            variables: variables.collect(),
            endings: program.endings.iter().map(|it| it.0.clone()).collect(),
            results: formulas.results.iter().map(|it| named_result(typed, it)).collect(),
            answer: formulas.result("answer").map(|it| it.name.clone()).unwrap_or_default(),
            objective,
            has_labels: !program.labels.is_empty(),
            has_output: !program.outputs.is_empty(),
            may_never_end: self.may_never_end,
        }
    }

    fn state(&self, state: usize) -> StateFacts {
        let (typed, values, mut interpreter) = (&self.typed, self.space.values(state), self.typed.interpreter());
        typed.load(&mut interpreter, &values, self.space.ending(state));
        StateFacts {
            written: typed.variables.iter().map(|it| it.value(&values).to_string()).collect(),
            values: values[..values.len() - 1].iter().map(i64::to_string).collect(),
            // A label that fails for a state only leaves it with its plain name.
            label: interpreter.label(&typed.program).ok().flatten(),
        }
    }

    fn state_with(&self, values: &[i64]) -> Option<usize> {
        self.space.find(&[values, &[0]].concat())
    }

    fn offer(&self, turn: u32, state: usize) -> Result<Offer> {
        let Some(best @ [taken, ..]) = self.policy.as_ref().map(|it| it.best(turn, state)) else {
            return Ok(Offer::default());
        };
        let names = self.typed.interpreter().action_names(&self.typed, turn, &self.space.values(state))?;
        let mut tied: Vec<usize> = best.iter().map(|&place| place as usize).collect();
        tied.sort_unstable();
        Ok(Offer { names, best: *taken as usize, tied })
    }

    fn asked(&self) -> &[bool] {
        &self.listing.asked
    }

    fn never_ends(&self, system: System) -> Pending<'_, Value> {
        Box::pin(or_by_fraction(system, async |system| self.results().never_ends(system).await))
    }
}
