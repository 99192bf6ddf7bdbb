mod matrix;

use crate::games::listing;
use crate::judge;
use crate::query::Options;
use crate::testing::seeded;
use crate::work::complete;
use proptest::prelude::*;

const DUEL: &str = "326698152\n";
const FIGHTS: &str = "3.2\n20.0\n";

/// How reading with a transcript ends, and the transcript.
fn transcribe(problem: &str, input: &[u8]) -> (Result<(), crate::Error>, Option<String>) {
    match super::decode(input.to_vec())
        .map(|text| complete((listing(problem).unwrap().read)(text, Options::default(), true)))
    {
        Ok(read) => (read.input.map(drop), read.transcript),
        Err(error) => (Err(error), None),
    }
}

fn tidy(problem: &str, input: &[u8]) -> Result<String, crate::Error> {
    let (outcome, transcript) = transcribe(problem, input);
    outcome.map(|()| transcript.unwrap_or_default())
}

/// The input gives the clean file's output, and so does its tidy form.
#[track_caller]
fn reads(problem: &str, input: impl AsRef<[u8]>, output: &str) {
    assert_eq!(judge(problem, input.as_ref()).map_err(|error| error.to_string()), Ok(output.into()));
    assert_eq!(judge(problem, tidy(problem, input.as_ref()).unwrap().as_bytes()).unwrap(), output);
}

#[track_caller]
fn duel(input: impl AsRef<[u8]>) {
    reads("mukjjippa", input, DUEL);
}

#[track_caller]
fn fights(input: impl AsRef<[u8]>) {
    reads("vampiros", input, FIGHTS);
}

#[track_caller]
fn refuses(problem: &str, input: &str, start: &str) {
    let message = judge(problem, input.as_bytes()).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
    assert_eq!(transcribe(problem, input.as_bytes()).0.unwrap_err().to_string(), message);
}

#[track_caller]
fn transcribes(problem: &str, input: &str, expected: Option<&str>) {
    let (outcome, transcript) = transcribe(problem, input.as_bytes());
    assert!(outcome.is_err());
    assert_eq!(transcript.as_deref(), expected);
}

#[test]
fn a_text_with_only_wrong_cells_is_transcribed_whole() {
    transcribes(
        "mukjjippa",
        "1,2,3,4,5,6\n1,,3,0,0,0\nx y,2,3,4,5,6",
        Some("3\n1 2 3\n1 \"\" 3\n\"x y\" 2 3\n4 5 6\n0 0 0\n4 5 6"),
    );
    transcribes("mukjjippa", "1\n0 0 0\n1 1 1\n\n\n\n", Some("1\n0 0 0\n1 1 1"));
    transcribes("vampiros", "D;AT;HP1;HP2\n1;3;1;1\n1;9;8;5\n4;2;-7;5", Some("1 1 3 1\n8 5 9 1\n-7 5 2 4"));
}

#[test]
fn a_text_of_the_wrong_shape_or_with_a_cell_that_would_change_its_meaning_is_not() {
    transcribes("mukjjippa", "2\n1 x 1\n1 1 1\n1 1 1", None);
    transcribes("mukjjippa", "1\n1 1 1\n1 1 1\n1 1 1", None);
    transcribes("mukjjippa", "1.250;2;3;4;5;6", None);
    transcribes("vampiros", "1 1 3 1\n8 5 3", None);
}

#[test]
fn a_roll_above_the_die_names_the_sides() {
    refuses(
        "vampiros",
        "20 20 18 1",
        "line 1, AT: must be a whole number from 0 to 6, not 18; for a die with more sides",
    );
}

#[test]
fn judge_text_survives_editors_and_blogs() {
    duel("2\r\n1 2 3\r\n4 5 7\r\n2 0 9\r\n3 1 1\r\n");
    duel("2\r1 2 3\r4 5 7\r2 0 9\r3 1 1");
    duel("\u{feff}2\n\n 1  2\t3 \n4 5 7\n\n2 0 9\n3 1 1\n\n");
    duel("```text\n2\n1\u{a0}2\u{a0}3\u{200b}\n４　５　７\n2 0 9\n3 1 1\n```");
    duel("예제 입력 1\n2\n1 2 3\n4 5 7\n2 0 9\n3 1 1");
    duel("2 1 2 3 4 5 7 2 0 9 3 1 1");
    duel("2\n1 2 3 4 5 7 2 0 9 3 1 1");
    duel("2 1 2 3 4 5 7 2 0 9 3 1 1".replace(' ', "\n"));
    fights("1 2 1 1\n7 5 2 4");
    fights("예제 입력 1 복사\n1 2 1 1\n7 5 2 4");
    fights("1 2 1 1 7 5 2 4 0 0 0 0");
    fights("```\r\n1 2 1 1\r\n\r\n７ ５ ２ ４\r\n0 0 0 0\r\n```\r\n");
}

#[test]
fn a_note_may_hold_any_delimiter_and_quoted_line_breaks() {
    for note in ["first; easy", "a | b", "a\tb", "쉬움; 1", "\"two\nlines\"", "\"a \"\"b\"\",\r\n1,2,3\"", "5\" disk"]
    {
        duel(format!("A r,A s,A p,B r,B s,B p,notes\n1,2,3,2,0,9,{note}\n4,5,7,3,1,1,x"));
        fights(format!("EV1,EV2,AT,D,memo\n1,2,1,1,x\n7,5,2,4,{note}"));
    }
    duel("notes;r;s;p;r;s;p\na|b, c;0,1;0,2;0,3;2;0;9\nx;4;5;7;3;1;1");
    duel("\"Week 3\n2\n1 2 3\n4 5 7\n2 0 9\n3 1 1");
    refuses("vampiros", "EV1,EV2,AT,D,memo\n1,2,1,1,\"a\nb\"\n7,5,2,0,c", "line 4, D");
}

#[test]
fn a_whole_number_that_could_be_thousands_is_refused_unless_its_row_has_decimals() {
    refuses("vampiros", "1.000 2.000 2 1", "line 1, EV1 (player 1's HP): \"1.000\" could be a decimal or thousands");
    refuses("vampiros", "7;2,000;2;1", "line 1, EV2 (player 2's HP): \"2,000\" could be");
    fights("1.000 2.000 1.000 1.000\n7.0 5.00 2 4");
}

#[test]
fn six_numbers_beside_an_empty_column_are_refused_if_the_first_could_number_the_turns() {
    for rows in ["1,1,2,3,2,0,\n2,4,5,7,3,1,", "0\t1\t\t3\t2\t0\t9\n1\t4\t\t7\t3\t1\t1"] {
        refuses("mukjjippa", rows, "line 1: the first column could number the turns");
    }
    duel("1,2,3,,2,0,9\n4,5,7,,3,1,1");
    duel("|1|2|3|2|0|9|\n|2|2.5|3.5|3|1|1|");
}

#[test]
fn lists_in_brackets_are_refused_as_such() {
    for rows in ["[[1,2,3],[4,5,7]]", "[[1, 2, 3], [4, 5, 7]]", "a = [[1,2,3],\n[4,5,7]]", "[1,2,3]\n[4,5,7]"] {
        refuses("mukjjippa", rows, "line 1: lists in brackets");
    }
    refuses("vampiros", "[7, 5, 2, 4]", "line 1: lists in brackets");
    fights("[13686] Vampiros\n1 2 1 1\n7 5 2 4");
}

#[test]
fn windows_encodings_are_read() {
    let text = "묵,찌,빠,묵,찌,빠\r\n1,2,3,2,0,9\r\n4,5,7,3,1,1\r\n";
    duel(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    duel(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    duel(encoding_rs::EUC_KR.encode("바위,보,가위,바위,보,가위\r\n1,3,2,2,9,0\r\n4,7,5,3,1,1\r\n").0);
    fights(b"W\xfcrfel f\xfcr Anf\xe4nger\n1\xa02\xa01\xa01\n7 5 2 4");
    let undecodable = judge("vampiros", b"1\xa02\xa01\xa01\n7 5 2 4").unwrap_err();
    assert_eq!(undecodable.to_string(), "line 1: \"1\u{fffd}2\u{fffd}1\u{fffd}1\" is not a number");
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    duel("1 2 3 2 0 9\n4 5 7 3 1 1");
    duel("2\n1\t2\t3\t2\t0\t9\n4\t5\t7\t3\t1\t1");
    duel("1,1,2,3,2,0,9\n2,4,5,7,3,1,1");
    duel("2,,\n1,2,3\n4,5,7\n,,\n2,0,9\n3,1,1");
    duel("sep=;\n0,1;0,2;0,3;2;0;9\n1;1,25;1,750;3;1;1");
    duel("0,1 0,2 0,3 2 0 9\n4 5 7 3 1 1");
    duel(
        "Week 3,,,,,,\n,,,,,,\nTurn,\"A rock\",\"A scissors\",A paper,B rock,B scissors,B paper\n1,\"1\",2,3,2,0,9\n,,,,,,\n2,4,5,7,3,1,1",
    );
    duel(",r,s,p,r',s',p'\n0,1,2,3,2,0,9\n1,4,5,7,3,1,1");
    duel(
        "| 턴 | A 묵 | A 찌 | A 빠 | B 묵 | B 찌 | B 빠 |\n|---|---|---|---|---|---|---|\n| 1 | 1 | 2 | 3 | 2 | 0 | 9 |\n| 2 | 4 | 5 | 7 | 3 | 1 | 1 |",
    );
    fights("Fights\nEV1;EV2;AT;D\n1;2;1;1\n7,0;5;2;4");
    fights("case\t체력1\t체력2\tAT\tD\n1\t1\t2\t1\t1\n2\t7\t5\t2\t4");
}

#[test]
fn a_headers_order_wins() {
    duel("ROCK,Paper,scissors,rock,paper,scissors\n1,3,2,2,9,0\n4,7,5,3,1,1");
    duel("b_rock,b_paper,b_scissors,aRock,aPaper,aScissors\n2,9,0,1,3,2\n3,1,1,4,7,5");
    duel("ROCKB,SCISSORSB,PAPERB,arock,ascissors,apaper\n2,0,9,1,2,3\n3,1,1,4,5,7");
    duel("Player B,,,Player A,,\nr,s,p,r,s,p\n2,0,9,1,2,3\n3,1,1,4,5,7");
    duel("P1 rock\tP1 paper\tP1 scissors\tP2 rock\tP2 paper\tP2 scissors\n1\t3\t2\t2\t9\t0\n4\t7\t5\t3\t1\t1");
    duel("r1 r2 s1 s2 p1 p2\n1 2 2 0 3 9\n4 3 5 1 7 1");
    duel("2\n가위 바위 보\n2 1 3\n5 4 7\n0 2 9\n1 3 1");
    duel("r,s,p,r,s,p,턴,비고\n1,2,3,2,0,9,1,\n4,5,7,3,1,1,2,the last");
    fights("D,AT,HP2,HP1\n1,1,2,1\n4,2,5,7");
}

#[test]
fn weights_are_read_exactly() {
    duel("2\n1/6 1/3 1/2\n25% 31.25% 0.4375\n2e6 0 9E+6\n.3 1e-1 +0.1");
    duel("1,000,000\t2,000,000\t3,000,000\t2\t0\t9\n4\t5\t7\t3\t1\t1");
    duel(
        "2\n1e30 2e30 3e30\n4e-30 5e-30 7e-30\n222222222222222222222222222222 0 999999999999999999999999999999\n3 1 1",
    );
}

#[test]
fn a_wrong_duel_is_refused_with_its_place() {
    let refuses = |input, start| refuses("mukjjippa", input, start);
    refuses("2\n1 2 3\n4 5 7\n0 0 0\n3 1 1\n\n\n\n\n", "line 4, player B, turn 1: all three weights are 0");
    refuses("2\n1 2 3\n4 -5 7\n2 0 9\n3 1 1", "line 3, player A, turn 2, scissors: -5 is negative");
    refuses("2\n1 2 3\n4 5 7\n2 0 9\n3 1 one", "line 5, player B, turn 2, paper: \"one\" is not a number");
    refuses("1\nx y z\n1 1 1", "line 2");
    refuses("1\n\"\" 1 1\n1 1 1", "line 2, player A, turn 1, rock: a number is missing");
    refuses("1\nx 1 1\n1 1 1", "line 2, player A, turn 1, rock");
    refuses("1\n1/0 1 1\n1 1 1", "line 2, player A, turn 1, rock");
    refuses("2\n1 2 3\n4 5 7\n2 0 9", "line 4, player B, turn 2: too few rows");
    refuses("2\n1 2 3\n4 5\n7 2 0 9\n3 1 1", "line 3, player A, turn 2: expected 3 numbers");
    refuses("1\n1 2 3\n4 5 7\n2 0 9\n3 1 1", "line 4: numbers are left over");
    refuses("1 2 3\n4 5 7\n2 0 9\n3 1 1", "line 1: rows of three weights need");
    refuses("0\n", "line 1, number of turns: must be a whole number from 1");
    refuses("2000001\n1 1 1", "line 1, number of turns: 2,000,001 turns is over the limit");
    refuses("1\n1e31 1 1\n1 1 1", "line 2, player A, turn 1, rock: the exponent");
    refuses("1\n1e99999999999999999999999 1 1\n1 1 1", "line 2, player A, turn 1, rock: the exponent");
    refuses(
        "1\n1 1 1234567890123456789012345678901\n1 1 1",
        "line 2, player A, turn 1, paper: a number with 31 digits",
    );
    refuses(" \n", "the input has no numbers");
}

#[test]
fn an_ambiguous_table_is_refused() {
    let refuses = |input, start| refuses("mukjjippa", input, start);
    refuses("1,250\t2\t3\t2\t0\t9", "line 1, player A, turn 1, rock: \"1,250\" could be");
    refuses("1.250;2;3;2;0;9", "line 1, player A, turn 1, rock: \"1.250\" could be");
    refuses("piedra,papel,tijera,piedra,papel,tijera\n1,2,3,2,0,9", "line 1: \"piedra\"");
    refuses("r,s,p,r,s,p,sum\n1,2,3,2,0,9,17", "line 1: the column \"sum\"");
    refuses("r,s,p,r,s,p", "the input has no numbers");
    refuses("r,s,p,r,s,p\n1,2,3,2,0,9,1", "line 2, turn 1: expected 6 numbers");
    refuses("r,s,p,r,s\n1,2,3,2,0", "line 1, player B, paper: the header lacks this column");
    refuses("1,1,2,3,2,0,9\n3,4,5,7,3,1,1", "line 2: the turn column should say 2");
    refuses("turn,r,s,p,r,s,p\n1,1,2,3,2,0,9\n,4,5,7,3,1,1", "line 3: a number is missing");
    refuses("1,2,3,2,0,9\n4,,7,3,1,1", "line 2, player A, turn 2, scissors: a number is missing");
    refuses("turn,r,s,p,r,s,p\n1,2,,3,2,0,9", "line 2, player A, turn 1, scissors: a number is missing");
    refuses("3\n1,2,3,2,0,9\n4,5,7,3,1,1", "line 3, player A, turn 3: too few rows");
}

#[test]
fn a_wrong_fight_is_refused_with_its_place() {
    let refuses = |input, start| refuses("vampiros", input, start);
    refuses("EV1,EV2,D\n7,5,4", "line 1, AT: the header lacks this column");
    refuses("1 1 3 1\n7 5 2 0", "line 2, D: must be a whole number from 1 to 1,000,000,000, not 0");
    refuses("7 5 7 1", "line 1, AT: must be a whole number from 0 to 6, not 7");
    refuses("7 2.5 2 1", "line 1, EV2");
    refuses("seven 5 2 4\n1 1 3 1", "line 1, EV1 (player 1's HP): \"seven\" is not a number");
    refuses("[7,5,2,4]\n1 1 3 1", "line 1: \"[7\" is not a number");
    refuses("D AT EV1 EV2\n(from the sheet)\n4,2,3,5", "line 2:");
    refuses("hello", "line 1: \"hello\" is not a number");
    refuses("7 5 2\n4 1 1 3 1", "line 1: expected 4 numbers on this line, found 3");
    refuses("7 5 2 4 1 1 3 1 2", "line 1: too few numbers");
    refuses("7 5 2 4\n0 0 0 0\n1 1 3 1", "line 3: numbers are left over");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_result_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        for problem in ["mukjjippa", "vampiros"] {
            prop_assert!(judge(problem, &bytes).is_ok() || tidy(problem, &bytes).is_err());
        }
    }

    #[test]
    fn whatever_is_accepted_means_the_same_once_tidied(text in "((r,s,p|hp|턴|A 묵|[1-3])\n)?([0-9]{1,2}[ ,;\t]|[0-9]\r?\n|[0-9.,/%e\"|１\u{a0}-]){0,14}[1-9]") {
        for problem in ["mukjjippa", "vampiros"] {
            if let Ok(tidied) = tidy(problem, text.as_bytes()).map(|it| if it.is_empty() { "0 0 0 0".into() } else { it }) {
                prop_assert_eq!(judge(problem, tidied.as_bytes()), judge(problem, text.as_bytes()));
            }
        }
    }

    #[test]
    fn the_fast_path_reads_what_the_general_path_reads(rows in prop::collection::vec("[1-9][0-9]{0,8} [0-9]{1,9} [0-9]{1,9}\r?\n", 4)) {
        let text = format!("2\n{}", rows.concat());
        prop_assert_eq!(judge("mukjjippa", text.as_bytes()), judge("mukjjippa", text.replace(' ', "\t").as_bytes()));
    }
}
