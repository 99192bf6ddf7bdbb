//! Where a paste into the grid of weights belongs.

use super::layout::{players_named, slot_of};
use crate::error::Result;
use crate::read::{Block, Clipboard, Head, Line, Pasted};

/// `column` is the cursor's, from 0 to 5.
pub fn place(text: &str, column: usize) -> Result<Pasted> {
    let clipboard = Clipboard::new(text);
    if clipboard.is_one_cell() {
        return Ok(Pasted::Cell);
    }
    if starts_with_a_count(text, &clipboard) {
        return Ok(Pasted::Input);
    }
    let under_header = |b_first| clipboard.under_header(&|words, taken| slot_of(words, taken, b_first), 6);
    if let Some((block, above)) = under_header(false)? {
        // Headings that name no player are those of the player above them, or else of the one under the cursor.
        let named = above.and_then(|line| players_named(line).first().copied());
        let b_first = named.map_or(block.columns.len() <= 3 && column >= 3, |player| player == 1);
        return Ok(Pasted::Block(if b_first { under_header(true)?.map_or(block, |it| it.0) } else { block }));
    }
    let mut rows = clipboard.rows(6)?;
    if rows[0].len() == 7 && counts_up(rows.iter().map(|row| &row[0])) {
        for row in &mut rows {
            row.remove(0);
        }
    }
    // Three weights are one player's, whichever of that player's cells has the cursor.
    let first = if rows[0].len() == 3 { column - column % 3 } else { column };
    Ok(Pasted::Block(Block::from_column(rows, first, 6)))
}

/// A lone number above wider rows, or one that counts the numbers after it, however they are broken into lines.
fn starts_with_a_count(text: &str, clipboard: &Clipboard) -> bool {
    let head = Head::read(text, true);
    let is_above_rows = head.count.is_some() && head.first.is_some_and(|line| line.filled().count() > 1);
    let mut cells = clipboard.lines.iter().flat_map(Line::filled);
    let count = cells.next().and_then(|cell| cell.whole(1, u32::MAX.into()).ok());
    let is_stream = clipboard.lines.len() == 1 || clipboard.lines[0].filled().count() == 1;
    is_above_rows || is_stream && count.is_some_and(|count| cells.count() as u64 == 6 * count)
}

fn counts_up<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Option<Vec<u32>> = cells.map(|cell| cell.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)))
}
