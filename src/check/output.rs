//! Splits a program's output into rows of numbers. Words may stand above them, and nowhere else.

use super::printed::{Printed, share_precision};
use super::{Bound, Refusal};
use crate::read::plain;

pub struct Output {
    /// At least one, and none is empty.
    pub rows: Vec<Vec<Printed>>,
    pub skipped: usize,
}

impl Output {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        Bound::OutputBytes.check(text.len())?;
        let (mut rows, mut skipped, mut numbers) = (Vec::new(), 0, 0);
        let mut first_word = None;
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let text = plain(text).replace(" %", "%");
            let cells = text.split(|c: char| c.is_whitespace() || ",;:|[]'\"".contains(c));
            let is_rule = text.chars().all(|c| "-=+|: ".contains(c));
            let row: Result<Vec<_>, _> =
                cells.filter(|cell| !cell.is_empty()).map(|cell| Printed::read(cell, line).ok_or(cell)).collect();
            match row {
                Ok(row) if row.is_empty() => {}
                Ok(row) => {
                    numbers += row.len();
                    Bound::Numbers.check(numbers)?;
                    rows.push(row);
                }
                Err(_) if is_rule => {}
                Err(word) => {
                    let refusal = Refusal::NotANumber { line, text: word.chars().take(24).collect() };
                    if !rows.is_empty() || !word.starts_with(|c: char| c.is_alphabetic() || c == '#') {
                        return Err(refusal);
                    }
                    first_word.get_or_insert(refusal);
                    skipped += 1;
                }
            }
        }
        if rows.is_empty() {
            return Err(first_word.unwrap_or(Refusal::NoNumbers));
        }
        // A lone number under a table is the answer, which has a format of its own.
        let answer_apart = rows[0].len() > 1 && rows[rows.len() - 1].len() == 1;
        let alike = rows.len() - usize::from(answer_apart);
        share_precision(&mut rows[..alike]);
        Ok(Self { rows, skipped })
    }
}
