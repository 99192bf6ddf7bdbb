//! What a figure asks of a model's tables.

use super::Model;
use super::results::Subject;
use crate::error::{Cause, Error, Excerpt, Fault, Result};
use crate::language::{Address, Kind, Table, worked};
use crate::numbers::{System, Value};
use crate::query::capabilities::{CellName, Derivation, Filling, Stretch, Tabulated};
use crate::tables::Root;
use crate::work::{Budget, Pending};
use std::collections::BTreeMap;

/// Tables with up to so many cells together are filled in whole. Of larger ones, only what the answer needs counts.
const MOST_FILLED: usize = 20_000;

/// A derivation lists no more stretches of cells.
const MOST_READS: usize = 2000;

impl Model {
    fn address(&self, CellName { table, indices }: &CellName) -> Result<Address> {
        let table = self.table_named(table)?;
        let declared = &self.typed.program.tables[table];
        let indices = whole_numbers(declared, indices)?;
        if indices.len() != declared.indices.len() {
            return Err(Cause::Model(Fault::Indices(declared.name.as_str().into(), declared.indices.len())).into());
        }
        Ok(Address::new(table, &indices))
    }

    fn table_named(&self, name: &str) -> Result<usize> {
        let found = self.typed.program.tables.iter().rposition(|it| it.name == name);
        found.ok_or_else(|| Cause::UnknownTable(name.into()).into())
    }

    pub(super) fn cell_name(&self, cell: Address) -> CellName {
        let table = &self.typed.program.tables[cell.table];
        CellName {
            table: table.name.clone(),
            indices: cell.indices[..table.indices.len()].iter().map(i64::to_string).collect(),
        }
    }

    /// Every cell of every table, unless they are too many.
    fn all_cells(&self) -> Option<Vec<Address>> {
        let (mut interpreter, mut cells) = (self.typed.interpreter(), Vec::new());
        for (table, declared) in self.typed.program.tables.iter().enumerate() {
            let mut rows = vec![Vec::new()];
            for _ in &declared.indices {
                let mut longer = Vec::new();
                for row in rows {
                    let [first, last] = interpreter.bounds(table, &row).ok()?;
                    longer.extend((first..=last).take(MOST_FILLED + 1).map(|index| [&row[..], &[index]].concat()));
                    (cells.len() + longer.len() <= MOST_FILLED).then_some(())?;
                }
                rows = longer;
            }
            cells.extend(rows.iter().map(|row| Address::new(table, row)));
        }
        Some(cells)
    }

    /// The cells that a result reads itself, unless it needs the rules too.
    async fn cells_of(&self, result: usize) -> Result<Vec<Address>> {
        let (expr, bindings) = self.definition(result);
        if expr.measured || !expr.reads_cells {
            return Ok(Vec::new());
        }
        let (_, precision) = self.results().decided(Subject::Result(result)).await?;
        let reads = self.results().engine(&precision).reads(&Root { expr, bindings: &bindings, state: None }).await?;
        Ok(reads.into_iter().map(|it| it.0).collect())
    }

    pub(super) async fn derivation(&self, cell: Address) -> Result<(Derivation, Vec<Address>)> {
        let (_, precision) = self.results().decided(Subject::Cell(cell)).await?;
        let trace = self.results().engine(&precision).trace(cell).await?;
        let mut stretches: Vec<(Address, u32, String)> = Vec::new();
        for (read, span) in trace.reads {
            let along = self.typed.program.tables[read.table].indices.len() - 1;
            let moved = |from: &Address, by: i64| {
                let mut to = *from;
                to.indices[along] = to.indices[along].wrapping_add(by);
                to
            };
            match stretches.last_mut().filter(|it| it.2 == span.term()) {
                Some((first, length, _)) if moved(first, (*length).into()) == read => *length += 1,
                Some((first, length, _)) if moved(first, -1) == read => (*first, *length) = (read, *length + 1),
                _ => stretches.extend((stretches.len() < MOST_READS).then(|| (read, 1, span.term()))),
            }
        }
        let reads =
            stretches.into_iter().map(|(first, length, term)| Stretch { first: self.cell_name(first), length, term });
        let (worked, operands) = worked(&self.typed, cell, trace.case);
        let names = operands.iter().map(|it| self.cell_name(*it)).collect();
        Ok((Derivation { worked, operands: names, reads: reads.collect() }, operands))
    }
}

/// An index that is shown by names may be given by one.
fn whole_numbers(table: &Table, texts: &[String]) -> Result<Vec<i64>> {
    let whole = |(place, text): (usize, &String)| {
        let number = text.parse().ok().or_else(|| table.index_lists.get(place)?.as_ref()?.number_of(text));
        number.ok_or_else(|| Error::from(Cause::Model(Fault::NotWhole(Excerpt::of(text)))))
    };
    texts.iter().enumerate().map(whole).collect()
}

impl Tabulated for Model {
    fn cell<'a>(&'a self, cell: &'a CellName, system: System) -> Pending<'a, Value> {
        Box::pin(async move { self.results().value(Subject::Cell(self.address(cell)?), system).await })
    }

    fn bounds(&self, CellName { table, indices }: &CellName) -> Result<[String; 2]> {
        let table = self.table_named(table)?;
        let before = whole_numbers(&self.typed.program.tables[table], indices)?;
        if before.len() >= self.typed.program.tables[table].indices.len() {
            return Err(Cause::BadCall("the table has no more indices".into()).into());
        }
        Ok(self.typed.interpreter().bounds(table, &before)?.map(|it| it.to_string()))
    }

    fn step<'a>(&'a self, cell: &'a CellName) -> Pending<'a, u32> {
        Box::pin(async move { Ok(self.results().decided(Subject::Cell(self.address(cell)?)).await?.0.depth) })
    }

    fn filling(&self) -> Pending<'_, Filling> {
        Box::pin(async move {
            let answer = self.typed.results.find("answer");
            let read = match answer {
                Some(answer) => self.cells_of(answer).await.unwrap_or_default(),
                None => Vec::new(),
            };
            let budget = Budget::default();
            // Its step and its size, whose bits are in the order of the sizes.
            let rank_of = async |cell: &Address| {
                budget.pace(500).await.ok()?;
                let (computed, _) = self.results().decided(Subject::Cell(*cell)).await.ok()?;
                Some((computed.depth, computed.value.estimate().value.size().to_f64().to_bits()))
            };
            let (mut firsts, mut deepest) = (BTreeMap::new(), None);
            for cell in &read {
                deepest = deepest.max(rank_of(cell).await.map(|rank| (rank, *cell)));
            }
            let deepest = deepest.map(|((depth, _), cell)| (depth, cell));
            let all = self.all_cells();
            let cells = all.as_ref().map_or(u32::MAX, |it| it.len() as u32);
            for cell in all.unwrap_or_default() {
                if let Some((depth, _)) = rank_of(&cell).await {
                    firsts.entry(depth).or_insert(cell);
                }
            }
            let is_a_cell = answer.is_some_and(|it| matches!(self.definition(it).0.kind, Kind::Cell(..)));
            let answer_step = deepest.map(|(depth, _)| depth + u32::from(!is_a_cell));
            Ok(Filling {
                steps: firsts.keys().last().copied().max(deepest.map(|it| it.0)).unwrap_or(0),
                cells,
                answer_step,
                last_read: deepest.map(|(_, cell)| self.cell_name(cell)),
                firsts: (0..).map_while(|step| firsts.range(step..).next()).map(|it| self.cell_name(*it.1)).collect(),
            })
        })
    }

    fn derive<'a>(&'a self, cell: &'a CellName) -> Pending<'a, Derivation> {
        Box::pin(async move { Ok(self.derivation(self.address(cell)?).await?.0) })
    }
}
