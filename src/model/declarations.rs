//! What a model tells of itself, for a figure to name things by.

use super::Model;
use super::measures::Measures;
use crate::error::Result;
use crate::language::{Goal, Length, Measure, Named, Table, TypedModel, latex_name};
use crate::numbers::{System, Value};
use crate::query::capabilities::{
    Declarations, NamedResult, Objective, Offer, Outline, ResultKind, StateFacts, TableOutline, Variable,
};
use crate::solve::or_by_fraction;
use crate::work::Pending;

fn named_result(TypedModel { program, results, .. }: &TypedModel, result: &Named) -> NamedResult {
    let show = &program.results[result.show];
    let kind = match result.measure.as_ref().map(|it| &it.measure) {
        Some(Measure::Probability(_)) => ResultKind::Chance,
        Some(Measure::Expectation(_)) => ResultKind::Mean,
        Some(Measure::Turns | Measure::Total(_)) => ResultKind::Sum,
        None if !show.needs_rules => ResultKind::Computed,
        None => ResultKind::Formula,
    };
    // A list's texts go with its first result alone.
    let is_first = std::ptr::eq(&raw const results.all[results.shown_by(result.show).start], result);
    let [caption, written] = [&show.caption, &show.written].map(|it| if is_first { it.clone() } else { String::new() });
    NamedResult {
        name: result.name.clone(),
        index: show.index.as_ref().zip(result.index.as_ref()).map(|(header, it)| program.shown(header.symbol, it)),
        caption,
        written,
        kind,
    }
}

fn table_outline(table: &Table) -> TableOutline {
    let latex = [&table.name].into_iter().chain(&table.index_names).map(|it| latex_name(it)).collect();
    TableOutline {
        latex,
        name: table.name.clone(),
        caption: table.caption.clone(),
        indices: table.index_names.clone(),
        names: table.index_lists.iter().map(|it| it.as_ref().map(|it| it.0.to_vec()).unwrap_or_default()).collect(),
    }
}

impl Declarations for Model {
    fn outline(&self) -> Outline {
        let typed @ TypedModel { program, results, .. } = &*self.typed;
        let rules = self.solved_rules();
        let variables = typed.places().into_iter().enumerate().map(|(place, (name, symbol))| {
            let axis = rules.and_then(|it| it.listing.axes.get(place));
            let mut values = vec![Vec::new(); axis.map_or(0, |_| program.endings.len() + 1)];
            axis.iter()
                .flat_map(|it| &it.values)
                .for_each(|(ending, value)| values[usize::from(*ending)].push(value.to_string()));
            let unreached = axis.iter().flat_map(|it| &it.unreached).map(i64::to_string).collect();
            let names = program.named.get(&symbol).map(|it| it.0.to_vec()).unwrap_or_default();
            Variable {
                name,
                values,
                names,
                unreached,
                shown: program.results.iter().any(|result| result.value.reads(symbol)),
            }
        });
        let objective = program.objective.filter(|_| program.chooses).map(|(show, goal)| Objective {
            result: program.results[show].name.clone(),
            maximizes: goal == Goal::Maximize,
        });
        let (parts, named): (Vec<_>, Vec<_>) = results.all.iter().partition(|it| program.results[it.show].is_part);
        Outline {
            title: program.title.clone(),
            statement: typed.statement.clone(),
            parameters: typed.parameters(),
            names: program.variables.iter().map(|it| program.names[it.symbol].clone()).collect(),
            variables: variables.collect(),
            endings: program.endings.iter().map(|it| it.0.clone()).collect(),
            results: named.into_iter().map(|it| named_result(typed, it)).collect(),
            part: parts.first().map(|it| named_result(typed, it)),
            answer: results.find("answer").map(|it| results.all[it].name.clone()).unwrap_or_default(),
            objective,
            has_labels: !program.labels.is_empty(),
            has_marks: !program.marks.is_empty(),
            has_output: !program.outputs.is_empty(),
            has_else: program.outputs.iter().any(|it| it.otherwise.is_some()),
            may_never_end: rules.is_some_and(|it| it.may_never_end),
            tables: program.tables.iter().map(table_outline).collect(),
            has_rules: program.has_rules(),
            is_forever: program.is_forever(),
            huge_turns: if let Length::Turns(turns) = typed.length {
                typed.length.is_huge().then(|| turns.to_string())
            } else {
                None
            },
            claims: program.claims.iter().map(|it| it.written.clone()).collect(),
        }
    }

    fn state(&self, state: usize) -> StateFacts {
        let (typed, values, mut interpreter) =
            (&self.typed, self.rules().space.values(state), self.typed.interpreter());
        typed.load(&mut interpreter, &values, self.rules().space.ending(state));
        StateFacts {
            written: typed.variables.iter().map(|it| typed.program.shown(it.symbol, &it.value(&values))).collect(),
            values: values[..values.len() - 1].iter().map(i64::to_string).collect(),
            // A label or a mark that fails for a state only leaves it with its plain name.
            label: interpreter.label(&typed.program).ok().flatten(),
            marks: interpreter.marks(&typed.program).unwrap_or_default(),
            is_start: self.rules().space.starts().contains_key(&(state as u32)),
        }
    }

    fn marks(&self, values: &[i64]) -> Vec<String> {
        let (typed, mut interpreter) = (&self.typed, self.typed.interpreter());
        if values.len() + 1 != typed.start.len() {
            return Vec::new();
        }
        typed.load(&mut interpreter, values, 0);
        let ending = interpreter.ending(&typed.program).unwrap_or(0);
        typed.load(&mut interpreter, values, ending);
        interpreter.marks(&typed.program).unwrap_or_default()
    }

    fn state_with(&self, values: &[i64]) -> Option<usize> {
        self.rules().space.find(&[values, &[0]].concat())
    }

    fn offer(&self, turn: u32, state: usize) -> Result<Offer> {
        let Some(best @ [taken, ..]) = self.rules().policy.as_ref().map(|it| it.best(turn, state)) else {
            return Ok(Offer::default());
        };
        let names = self.typed.interpreter().action_names(&self.typed, turn, &self.rules().space.values(state))?;
        let mut tied: Vec<usize> = best.iter().map(|&place| place as usize).collect();
        tied.sort_unstable();
        Ok(Offer { names, best: *taken as usize, tied })
    }

    fn asked(&self) -> &[bool] {
        &self.rules().listing.asked
    }

    fn never_ends(&self, system: System) -> Pending<'_, Value> {
        let measures = Measures { model: self, rules: self.rules(), origin: None, known: &self.known };
        Box::pin(or_by_fraction(system, async move |system| measures.never_ends(system).await))
    }
}
