//! What stands above a table's numbers, and which column holds what.

use super::lines::{Cell, Delimiter, Line, Lines};
use crate::error::{Cause, Error, Result};
use serde::Serialize;

/// How a text was read, for the page to report.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub delimiter: Delimiter,
    /// How many lines were skipped as a title.
    pub titles: u32,
    pub header: bool,
    pub turn_column: bool,
    /// The columns' meanings, left to right; empty for the judge's own layout.
    pub order: Vec<&'static str>,
}

/// The lines above the first row of numbers.
pub struct Head<'a> {
    pub text: &'a str,
    /// Lines of words, top to bottom. The last may be a header.
    pub worded: Vec<Line<'a>>,
    /// A lone number on a line before the rows.
    pub count: Option<Line<'a>>,
    /// The first row, and the position just before it.
    pub first: Option<Line<'a>>,
    pub rows: Lines,
}

impl<'a> Head<'a> {
    const MOST_TITLES: usize = 20;

    pub fn read(text: &'a str, counted: bool) -> Self {
        let mut head = Self { text, worded: Vec::new(), count: None, first: None, rows: Lines::default() };
        let mut lines = head.rows;
        while let Some(line) = lines.next(text) {
            let cells: Vec<bool> =
                line.filled().take(16).map(|cell| cell.looks_numeric() || cell.text.is_empty()).collect();
            let numbers = cells.iter().filter(|numeric| **numeric).count();
            if cells == [true] && counted && head.count.is_none() {
                head.count = Some(line);
            } else if cells.first() != Some(&true)
                && numbers * 2 <= cells.len()
                && !line.is_typed_row(cells.len())
                && head.worded.len() < Self::MOST_TITLES
            {
                head.worded.push(line);
            } else {
                head.first = Some(line);
                break;
            }
            head.rows = lines;
        }
        head
    }

    /// Lets the worded lines pass as a title, unless one could be a damaged row or an unknown header.
    pub fn titles(&self, width: usize) -> Result<u32> {
        let counted = self.count.as_ref().map(|line| line.number);
        let delimiter = self.first.as_ref().map(|line| line.delimiter);
        for line in &self.worded {
            let row_like = Some(line.delimiter) == delimiter && line.filled().count() == width;
            let suspect = counted.map_or(row_like || delimiter.is_none(), |counted| line.number > counted);
            if let Some(word) = line.filled().find(|cell| !cell.looks_numeric()).filter(|_| suspect) {
                return Err(Error::from(Cause::NotANumber(word.text.into())).on_line(line.number));
            }
        }
        Ok(self.worded.len() as u32)
    }
}

/// A heading in lower case, as runs of letters, runs of digits, and primes.
pub fn words(heading: &str) -> Vec<String> {
    let kind = |c: char| match c {
        'a'..='z' => 1,
        '0'..='9' => 2,
        '가'..='힣' => 3,
        '\'' => 4,
        _ if c.is_ascii() => 0,
        _ => 5,
    };
    let mut words: Vec<String> = Vec::new();
    let (mut last, mut last_was_lower) = (0, false);
    for original in heading.chars() {
        let c = original.to_ascii_lowercase();
        let camel_hump = last_was_lower && original.is_ascii_uppercase();
        match words.last_mut() {
            _ if kind(c) == 0 => {}
            Some(word) if kind(c) == last && !camel_hump => word.push(c),
            _ => words.push(c.into()),
        }
        (last, last_was_lower) = (kind(c), original.is_ascii_lowercase());
    }
    words
}

/// Which slot of a row each column fills.
pub struct Columns {
    slots: Vec<usize>,
    /// The first column numbers the rows, and fills no slot.
    pub numbered: bool,
    /// Where the first row has its cells, so that a hole in a later row is not mistaken for a shift.
    positions: Vec<usize>,
}

impl Columns {
    pub fn in_order(width: usize, numbered: bool, first: &Line) -> Self {
        Self::new((0..width).collect(), numbered, first)
    }

    fn new(slots: Vec<usize>, numbered: bool, first: &Line) -> Self {
        let filled = first.cells().take(64).enumerate().filter(|(_, cell)| !cell.text.is_empty());
        let mut positions: Vec<usize> = filled.map(|(position, _)| position).collect();
        if positions.len() < slots.len() + usize::from(numbered) {
            let start = positions.first().copied().unwrap_or(0);
            positions = (start..start + slots.len() + usize::from(numbered)).collect();
        }
        Self { slots, numbered, positions }
    }

    /// Reads a header. `slot_of` maps a heading's words to a slot, given the slots taken so far.
    /// A line where fewer than two headings are known is no header.
    pub fn from_header(
        header: &Line,
        first: &Line,
        slot_of: impl Fn(&[String], &[usize]) -> Option<usize>,
    ) -> Result<Option<Self>> {
        let (mut slots, mut numbered, mut unknown) = (Vec::new(), false, None);
        for (index, cell) in header.filled().take(64).enumerate() {
            let words = words(cell.text);
            match slot_of(&words, &slots).filter(|slot| !slots.contains(slot)) {
                Some(slot) => slots.push(slot),
                None if index == 0 && words.iter().all(|word| NUMBERING.contains(&word.as_str())) => numbered = true,
                None => unknown = unknown.or(Some(cell)),
            }
        }
        let width = first.filled().count();
        let is_prose = header.delimiter == Delimiter::Space && first.delimiter != Delimiter::Space;
        match unknown {
            _ if slots.len() < 2 => Ok(None),
            Some(_) if is_prose => Ok(None),
            Some(cell) => Err(Error::from(Cause::UnknownColumn(cell.text.into())).on_line(header.number)),
            None => {
                let unnamed_index =
                    header.cells().next().is_some_and(|cell| cell.text.is_empty()) && width == slots.len() + 1;
                Ok(Some(Self::new(slots, numbered || unnamed_index, first)))
            }
        }
    }

    pub fn slots(&self) -> &[usize] {
        &self.slots
    }

    /// Puts a line's cells in their slots, and returns its row number if it has one.
    pub fn pick<'l>(&self, line: &'l Line, row: &mut [Cell<'l>]) -> Result<Option<Cell<'l>>> {
        let expected = self.slots.len() + usize::from(self.numbered);
        let found = line.filled().count();
        let mut cells: Vec<Cell> = if found == expected {
            line.filled().collect()
        } else {
            let placed = line.cells().take(64).enumerate().filter(|(position, _)| self.positions.contains(position));
            placed.map(|(_, cell)| cell).collect()
        };
        if found > expected || cells.len() != expected {
            return Err(Cause::RowWidth { expected: expected as u64, found: found as u64 }.into());
        }
        let number = self.numbered.then(|| cells.remove(0));
        for (&slot, cell) in self.slots.iter().zip(cells) {
            row[slot] = cell;
        }
        Ok(number)
    }
}

const NUMBERING: [&str; 18] = [
    "turn",
    "turns",
    "round",
    "t",
    "i",
    "n",
    "no",
    "number",
    "index",
    "id",
    "case",
    "row",
    "턴",
    "번호",
    "라운드",
    "차례",
    "회차",
    "케이스",
];
