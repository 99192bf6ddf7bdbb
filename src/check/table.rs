//! Checks a table, under whichever reading suits it best.

use super::printed::Printed;
use super::verdict::{Bound, Difference, Refusal, TableReading, Verdict};
use crate::engine::{Part, Timeline, finish};
use crate::games::mistake::{Mistake, Table};
use crate::games::{Game, Options};
use crate::numbers::{System, Value};
use std::rc::Rc;

type Rows = [Vec<Printed>];

/// A printed cell, its turn and state, and the value that a table has there.
type Pair<'a> = (&'a Printed, usize, usize, &'a Value);

pub fn check(game: &Rc<dyn Game>, rows: &Rows, options: Options) -> Result<Verdict, Refusal> {
    let width = rows[0].len();
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(Refusal::Ragged { line: row[0].line, found: row.len(), expected: width });
    }
    let system = system_of(&**game, rows, options)?;
    let readings = readings(&**game, rows, system);
    let Some(last) = readings.iter().map(|reading| reading.last).max() else {
        let turns = game.turns().unwrap_or(0) as usize;
        return Err(Refusal::ExtraRows { line: rows[rows.len() - 1][0].line, turns });
    };
    let states = usize::try_from(game.states()).unwrap_or(usize::MAX);
    Bound::Numbers.check(states.saturating_mul(rows.len()) / 2)?;
    let kept = right_table(game, last, system)?;
    let tables = [&kept, &editorial_form(&kept)];
    let compare = |reading: &TableReading| {
        let pairs = pairs(rows, reading, tables[usize::from(reading.editorial)])?;
        let compared = pairs.clone().count();
        let mut wrong = pairs.filter(|(printed, .., value)| !printed.matches(value, reading.percent));
        let first = wrong.next();
        Some((*reading, compared, first, usize::from(first.is_some()) + wrong.count()))
    };
    // The most rows right from the top, then the fewest cells wrong.
    let best = |readings: &[TableReading]| {
        readings.iter().filter_map(compare).min_by_key(|(reading, _, first, wrong)| {
            (std::cmp::Reverse(first.map_or(usize::MAX, |(_, turn, ..)| turn - reading.first)), *wrong)
        })
    };
    let mut found = best(&readings);
    let mut mistakes = None;
    if found.is_none_or(|(.., wrong)| wrong > 0) {
        let (named, fitting): (Vec<_>, Vec<_>) = diagnose(&**game, rows, &readings, last, system).into_iter().unzip();
        // A wrong solver that prints the very same table shows how the table was meant.
        if !fitting.is_empty() {
            found = best(&fitting);
        }
        mistakes = Some(named);
    }
    let Some((reading, compared, first, wrong)) = found else {
        return Ok(Verdict { misfit: Some((width, states)), mistakes, ..Verdict::default() });
    };
    let difference = first.map(|(printed, turn, state, value)| Difference {
        line: printed.line,
        printed: printed.excerpt(),
        expected: printed.corrected(value, reading.percent),
        number: reading.number,
        case: None,
        cell: Some((turn, state, game.state_id(state))),
    });
    Ok(Verdict { compared, wrong, difference, mistakes, reading: Some(reading), ..Verdict::default() })
}

fn system_of(game: &dyn Game, rows: &Rows, options: Options) -> Result<System, Refusal> {
    let any = |test: fn(&Printed) -> bool| rows.iter().flatten().any(test);
    if any(Printed::is_decimal) {
        return Ok(System::Float);
    }
    if any(Printed::is_fraction) {
        Bound::Fractions.check(rows.len() * rows[0].len().max(game.states().min(10_000) as usize))?;
        let turns = (rows.len() as u32).min(game.turns().unwrap_or(u32::MAX));
        Bound::FractionDigits.check((1..=turns).map(|turn| game.digits(turn)).sum::<f64>() as usize)?;
        return Ok(System::Exact);
    }
    let past_percent = rows.iter().flat_map(|row| &row[1..]).any(|it| it.size.abs() > 100.0);
    let residues = !any(|it| it.percent) && (!game.conventions().percent || past_percent);
    Ok(if residues { System::Mod(options.modulus) } else { System::Float })
}

/// Every way to take the table, the plainest first.
fn readings(game: &dyn Game, rows: &Rows, system: System) -> Vec<TableReading> {
    let counts_from = |start: i64| rows.iter().zip(start..).all(|(row, turn)| row[0].whole() == Some(turn));
    let mut starts = vec![(false, 0), (false, 1)];
    // The editorial numbers a row by the turn that it begins, which is one more than ours.
    for (label, first) in [(0, 0), (1, 1), (1, 0), (2, 1)] {
        if rows[0].len() > 1 && counts_from(label) {
            starts.push((true, first));
        }
    }
    starts.retain(|(turn_column, _)| *turn_column || rows.len() < 3 || !(0..3).any(counts_from));
    let any_form = game.conventions().editorial_table;
    let marked = rows.iter().flatten().any(|it| it.percent);
    let mut readings = Vec::new();
    for (turn_column, first) in starts {
        let last = first + rows.len() - 1;
        for (editorial, ends) in [(false, true), (true, true), (false, false)] {
            for percent in [false, true] {
                let in_game = game.turns().is_none_or(|turns| last <= turns as usize);
                if in_game && (any_form || ends && !editorial) && (percent || !marked) {
                    let number = system.name();
                    readings.push(TableReading { turn_column, first, last, percent, editorial, ends, number });
                }
            }
        }
    }
    readings
}

/// `None` if the widths differ.
fn pairs<'a>(
    rows: &'a Rows,
    reading: &TableReading,
    table: &'a Table,
) -> Option<impl Iterator<Item = Pair<'a>> + Clone + use<'a>> {
    let (labels, left_out) = (usize::from(reading.turn_column), usize::from(!reading.ends));
    (rows[0].len() - labels + 2 * left_out == table[0].len()).then_some(rows.iter().zip(reading.first..).flat_map(
        move |(row, turn)| {
            row[labels..].iter().zip(left_out..).map(move |(it, state)| (it, turn, state, &table[turn][state]))
        },
    ))
}

fn right_table(game: &Rc<dyn Game>, last: usize, system: System) -> Result<Table, Refusal> {
    let mut timeline = Timeline::new(game.clone(), last as u32);
    let mut table = vec![Vec::new(); last + 1];
    for (turn, row) in (0..).zip(&mut table) {
        if system == System::Float {
            *row = finish(&mut timeline, |it| Ok(it.floats(turn)?.iter().copied().map(Value::Float).collect()))?;
            continue;
        }
        for state in 0..game.states() as usize {
            row.push(finish(&mut timeline, |it| it.chance(turn, &Part::state(state), system))?);
        }
    }
    Ok(table)
}

/// The end cells hold only what arrived on their own turn.
fn editorial_form(kept: &Table) -> Table {
    let mut table = kept.clone();
    for (row, before) in table[1..].iter_mut().zip(kept) {
        for end in [0, row.len() - 1] {
            row[end] = row[end].minus(&before[end]);
        }
    }
    table
}

/// Each mistake that gives the whole table, with the reading under which it does.
fn diagnose(
    game: &dyn Game,
    rows: &Rows,
    readings: &[TableReading],
    last: usize,
    system: System,
) -> Vec<(Mistake, TableReading)> {
    let Some(solver) = game.wrong_solver() else { return Vec::new() };
    let reproduce = |mistake: Mistake, editorial: bool| {
        let overflows = matches!(mistake, Mistake::Overflow32 | Mistake::Overflow64);
        let readings = || readings.iter().filter(move |reading| reading.editorial == editorial);
        readings().next()?;
        solver.tables(mistake, system, last, editorial).iter().find_map(|table| {
            let reading = readings().find(|reading| {
                let shows = |(it, .., value): Pair| {
                    if overflows { it.is_congruent(value) } else { it.matches(value, reading.percent) }
                };
                pairs(rows, reading, table).is_some_and(|mut pairs| pairs.all(shows))
            })?;
            Some((mistake, *reading))
        })
    };
    solver.mistakes().iter().filter_map(|&it| reproduce(it, false).or_else(|| reproduce(it, true))).collect()
}
