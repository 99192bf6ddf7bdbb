//! Where a paste into a fight's fields belongs.

use super::read::slot_of;
use crate::error::Result;
use crate::read::{Block, Clipboard, Pasted};

/// One fight, or part of one, fills the fields. Several are an input. `column` is the cursor's field, from 0 to 3.
pub fn place(text: &str, column: usize) -> Result<Pasted> {
    let clipboard = Clipboard::new(text);
    if clipboard.is_one_cell() {
        return Ok(Pasted::Cell);
    }
    if let Some((block, _)) = clipboard.under_header(&slot_of, 4)? {
        return Ok(if block.rows.len() == 1 { Pasted::Block(block) } else { Pasted::Input });
    }
    let rows = clipboard.rows(4)?;
    // The fields stand in a column, so a column of cells fills them as a row does.
    let is_one_line = rows.len() == 1 || rows[0].len() == 1;
    let cells = rows.concat();
    let is_one_fight = is_one_line && cells.len() < if rows.len() == 1 { 8 } else { 5 };
    Ok(if is_one_fight { Pasted::Block(Block::from_column(vec![cells], column, 4)) } else { Pasted::Input })
}
