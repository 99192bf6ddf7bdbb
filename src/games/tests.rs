use super::listing;
use crate::read::Pasted;

/// `columns: row / row`, with `|` for a tab in the text.
#[track_caller]
fn lands(problem: &str, text: &str, column: usize, expected: &str) {
    let found = match (listing(problem).unwrap().place_paste)(&text.replace('|', "\t"), column) {
        Ok(Pasted::Cell) => "cell".into(),
        Ok(Pasted::Input) => "input".into(),
        Ok(Pasted::Block(block)) => {
            let rows: Vec<String> = block.rows.iter().map(|row| row.join(",")).collect();
            format!("{:?}: {}", block.columns, rows.join(" / "))
        }
        Err(error) => error.to_string(),
    };
    assert!(found.starts_with(expected), "{text:?} at {column}: {found}");
}

#[track_caller]
fn grid(text: &str, column: usize, expected: &str) {
    lands("mukjjippa", text, column, expected);
}

#[test]
fn one_number_in_pieces_is_one_cell() {
    for text in ["7", "1,000,000", "20 %", "1 / 3", "1 000", "0,5", "two words", "5\r\n", "|5|", ""] {
        grid(text, 2, "cell");
    }
}

#[test]
fn a_wrong_cell_anywhere_lands_where_a_right_one_would() {
    for (wrong, at) in ["2x", "x", "-1", "1e", "#N/A"].into_iter().flat_map(|it| (0..12).map(move |at| (it, at))) {
        let mut cells = ["1"; 12];
        cells[at] = wrong;
        for delimiter in ["\t", " ", ",", ";"] {
            let text = format!("{}\n{}", cells[..6].join(delimiter), cells[6..].join(delimiter));
            grid(&text, 0, &format!("[0, 1, 2, 3, 4, 5]: {} / {}", cells[..6].join(","), cells[6..].join(",")));
        }
    }
}

#[test]
fn numbers_as_spreadsheets_write_them_are_cells() {
    grid("1,000,000|2|3", 0, "[0, 1, 2]: 1000000,2,3");
    grid("1,000,000 2 3", 0, "[0, 1, 2]: 1,000,000,2,3");
    grid("20 %|30 %|50 %", 3, "[3, 4, 5]: 20%,30%,50%");
    grid("20 % 1 / 3 5", 3, "[3, 4, 5]: 20%,1/3,5");
    grid("0,5;1;2", 0, "[0, 1, 2]: 0.5,1,2");
    grid("1.250;1;2", 0, "line 1: ");
}

#[test]
fn rows_start_at_the_cursor_or_as_near_it_as_they_fit() {
    grid("1|2\n3|4", 1, "[1, 2]: 1,2 / 3,4");
    grid("1|2|3", 4, "[3, 4, 5]: 1,2,3");
    grid("1|2|3|4|5|6", 1, "[0, 1, 2, 3, 4, 5]: 1,2,3,4,5,6");
    grid("|1|2|3||4|5|6|", 0, "[0, 1, 2, 3, 4, 5]: 1,2,3,4,5,6");
    grid("4|1|2|3|4|5|6\n5|1|1|1|2|2|2", 0, "[0, 1, 2, 3, 4, 5]: 1,2,3,4,5,6 / 1,1,1,2,2,2");
    grid("5\n6\n7", 4, "[4]: 5 / 6 / 7");
    grid("My weights\n# Saved on 2021-09-09\n1|2|3", 0, "[0, 1, 2]: 1,2,3");
}

#[test]
fn a_hole_stays_a_hole_and_what_is_too_much_stays_in_sight() {
    grid("1||3\n4|5", 0, "[0, 1, 2]: 1,,3 / 4,5,");
    grid("9|1|2|3|4|5|6\n9|1|2|3|4|5|6", 0, "[0, 1, 2, 3, 4, 5]: 9,1,2,3,4,5 | 6 / ");
}

#[test]
fn a_header_orders_the_columns_and_the_cursor_picks_the_player_that_it_does_not_name() {
    grid("rock|paper|scissors\n1|2|3", 4, "[3, 4, 5]: 1,3,2");
    grid("rock|paper|scissors\n1|2x|3", 1, "[0, 1, 2]: 1,3,2x");
    grid("B rock|B scissors|B paper\n1|2|3", 0, "[3, 4, 5]: 1,2,3");
    grid("Player B\n묵|찌|빠\n1|2|3", 0, "[3, 4, 5]: 1,2,3");
    grid("r,s,p,r,s,p\n1,2,3,4,5,6", 5, "[0, 1, 2, 3, 4, 5]: 1,2,3,4,5,6");
    grid("rock|scisors|paper\n1|2|3", 0, "line 1: ");
}

#[test]
fn judge_text_is_a_whole_input_however_it_was_copied() {
    for text in ["1\n1 2 3\n4 x 6", "1||\n1|2|3\n4|5|6", "1 1 2 3 4 5 6", "1\n1\n2\n3\n4\n5\n6", "Sample 1\n2\n1 2 3"] {
        grid(text, 3, "input");
    }
}

#[test]
fn one_fight_fills_the_fields_and_several_are_an_input() {
    lands("vampiros", "7 5x 2 4", 2, "[0, 1, 2, 3]: 7,5x,2,4");
    lands("vampiros", "2\n4", 2, "[2, 3]: 2,4");
    lands("vampiros", "D,AT,HP1,HP2\n4,2,7,5", 0, "[0, 1, 2, 3]: 7,5,2,4");
    lands("vampiros", "7 5 2 4\n0 0 0 0", 0, "input");
    lands("vampiros", "1,000,000", 0, "cell");
}
