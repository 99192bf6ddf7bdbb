//! Where a paste into a model's fields belongs.

use super::parameters::declared_parameters;
use crate::error::Result;
use crate::read::{Block, Clipboard, Pasted, words};

/// A block has one row, with a parameter's whole value in each cell. `column` counts the parameters up to the cursor's.
pub fn place_paste(source: &str, text: &str, column: usize) -> Result<Pasted> {
    let fields = declared_parameters(source);
    let clipboard = Clipboard::new(text);
    if column >= fields.len() || is_formula(text) || clipboard.is_one_cell() {
        return Ok(Pasted::Cell);
    }
    let depth = |field: usize| depth_of(&fields[field].value);
    let named = |heading: &[String], _: &[usize]| fields.iter().position(|it| words(&it.name) == heading);
    if let Some((Block { rows, columns, header }, _)) = clipboard.under_header(&named, fields.len())? {
        let value = |(at, &field): (usize, &usize)| {
            let cells: Vec<String> = rows.iter().map(|row| row[at].clone()).collect();
            let is_number = depth(field) == 0 && cells[1..].iter().all(String::is_empty);
            if is_number { cells[0].clone() } else { list(&cells) }
        };
        return Ok(Pasted::Block(Block {
            rows: vec![columns.iter().enumerate().map(value).collect()],
            columns,
            header,
        }));
    }
    let mut rows = clipboard.rows(usize::MAX)?;
    let heading = match &rows[..] {
        [first, _, ..] if first.len() == 1 => named(&words(&first[0]), &[]),
        _ => None,
    };
    let (column, header) = (heading.unwrap_or(column), heading.is_some());
    rows.drain(..usize::from(header));
    let is_one_line = rows.len() == 1 || rows[0].len() == 1;
    let whole = |value| Pasted::Block(Block { rows: vec![vec![value]], columns: vec![column], header });
    Ok(match depth(column) {
        0 => {
            let first = (0..column).rfind(|&it| depth(it) > 0).map_or(0, |it| it + 1);
            let width = (first..fields.len()).take_while(|&it| depth(it) == 0).count();
            let cells = rows.concat();
            if !is_one_line || cells.len() > width {
                return Ok(Pasted::Input);
            }
            let mut block = Block::from_column(vec![cells], column - first, width);
            block.columns.iter_mut().for_each(|it| *it += first);
            Pasted::Block(block)
        }
        1 if is_one_line => whole(list(&rows.concat())),
        1 => Pasted::Input,
        _ => whole(format!("[{}]", rows.iter().map(|row| list(row)).collect::<Vec<_>>().join(", "))),
    })
}

/// 0 for a number, 1 for a list, and more for a list of lists.
fn depth_of(default: &str) -> usize {
    default.chars().filter(|c| !c.is_whitespace()).take_while(|&c| c == '[').count()
}

/// Such as `[1, 2]` or `2 * n + 1`, which are one field's value. Only a list has tabs or several lines, as cells do.
fn is_formula(text: &str) -> bool {
    let text = text.trim();
    let is_operator = |word: &str| word.chars().all(|c| "+-*/%^".contains(c));
    let looks_like_one = text.contains(['[', '(']) || text.split_whitespace().any(is_operator);
    text.starts_with('[') || looks_like_one && !text.contains(['\t', '\n'])
}

/// Empty cells at the end are no items. A cell with a comma is quoted, so that it is seen as wrong and not read as two.
fn list(cells: &[String]) -> String {
    let length = cells.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
    let item = |cell: &String| if cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() };
    format!("[{}]", cells[..length].iter().map(item).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODEL: &str = "param n = 3, m = 14, k = 1, p = [0.5], s = [[5, 9], [1]], len = 2";

    /// `columns: value; value`, with `|` for a tab in the text.
    #[track_caller]
    fn lands(text: &str, column: usize, expected: &str) {
        let found = match place_paste(MODEL, &text.replace('|', "\t"), column) {
            Ok(Pasted::Block(block)) => format!("{:?}: {}", block.columns, block.rows.concat().join("; ")),
            Ok(other) => format!("{other:?}"),
            Err(error) => error.to_string(),
        };
        assert!(found.starts_with(expected), "{text:?} at {column}: {found}");
    }

    #[test]
    fn a_number_or_a_formula_is_one_cell() {
        for text in ["7", "1,000,000", "10 ^ 9 + 7", "n - 1", "1 / 3", "[1, 2, 3]", "[[1, 2],\n [3, 4]]", "min(3, 4)"] {
            lands(text, 0, "Cell");
        }
    }

    #[test]
    fn a_row_fills_the_numbers_from_the_cursor_on() {
        lands("20 4 7", 1, "[0, 1, 2]: 20; 4; 7");
        lands("20|-|(7)", 0, "[0, 1, 2]: 20; -; (7)");
        lands("4x\n7\n", 1, "[1, 2]: 4x; 7");
        lands("K|n\n7|20", 4, "[0, 2]: 20; 7");
        lands("n|k|q\n7|20|1", 0, "line 1: ");
    }

    #[test]
    fn cells_make_a_list_in_a_field_that_holds_one() {
        lands("0.3|0.6x|0.8\r\n", 3, "[3]: [0.3, 0.6x, 0.8]");
        lands("p\n0.3\n0.6", 0, "[3]: [0.3, 0.6]");
        lands("n|p\n2|0,3\n|0,6", 0, "[0, 3]: 2; [0.3, 0.6]");
        lands("0,3 0,6 0,8", 3, "[3]: [\"0,3\", ");
        lands("5|9|\n1|2|4", 4, "[4]: [[5, 9], [1, 2, 4]]");
    }

    #[test]
    fn what_fits_no_field_is_a_contests_input() {
        lands("3\n0.3 0.6 0.8", 3, "Input");
        lands("1 2 3 4", 0, "Input");
        lands("1 2", 5, "Input");
    }

    #[test]
    fn a_block_has_one_value_for_each_field_that_it_names() {
        const PIECES: [&str; 8] = ["\n", "\t", " ", ",", "p", "n", "7", "a title\n"];
        for code in 0..PIECES.len().pow(5) {
            let text: String = (0..5).map(|place| PIECES[code >> (3 * place) & 7]).collect();
            if let Ok(Pasted::Block(Block { rows, columns, .. })) = place_paste(MODEL, &text, code % 5) {
                assert!(rows.len() == 1 && rows[0].len() == columns.len(), "{text:?}");
                assert!(!columns.is_empty() && columns.iter().all(|&it| it < 6), "{text:?}");
            }
        }
    }
}
