use super::{Refusal, Verdict, check_input, check_tests, test_inputs};
use crate::games::mistake::Mistake::{self, *};
use crate::games::{Options, read_all};
use crate::testing::seeded;
use proptest::prelude::*;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const DUEL: &str = "2\n1 2 3\n4 5 7\n2 0 9\n3 1 1";
const FIGHT: &str = "7 5 2 4";

/// In `output`, " / " is a line break.
fn check(input: &str, output: &str) -> Result<Verdict, Refusal> {
    let problem = if input.trim().contains('\n') { "mukjjippa" } else { "vampiros" };
    let cases = read_all(problem, input.into(), Options::default()).unwrap();
    check_input(&cases, 0, Options::default(), &output.replace(" / ", "\n"))
}

#[track_caller]
fn accepts(input: &str, output: &str) -> Verdict {
    let verdict = check(input, output).unwrap();
    assert!(verdict.is_right() && verdict.compared > 0, "{output}: {verdict:?}");
    verdict
}

#[test]
fn an_answer_may_come_in_any_number_system() {
    for output in ["326698152", "6/55", "0.1091", "10.9 %", "\u{feff}１０.９％\r\n"] {
        accepts(DUEL, output);
    }
    for output in ["20.0", "20", "1/5", "598946612"] {
        accepts(FIGHT, output);
    }
}

#[test]
fn a_tie_may_round_either_way_and_no_further() {
    assert_eq!(["43.7", "43.8", "43.75"].map(|output| accepts("7 9 3 1", output).ties), [1, 1, 0]);
    assert!(!check("7 9 3 1", "43.9").unwrap().is_right());
}

#[test]
fn a_table_may_come_in_any_layout() {
    accepts(DUEL, "i F1 F2 F3 F4 F5 / 1 1 0 0 0 0 / 2 29/66 4/11 13/66 0 0");
    accepts(DUEL, "[0.44, 0.36, 0.2, 0, 0]");
    accepts(FIGHT, "1: 66.7% 0% 33.3% / 2: 0% 44.4% 0%");
    assert!(!accepts(FIGHT, "0 2/3 0 1/3 0 / 4/9 0 4/9 0 1/9 / 4/9 8/27 0 4/27 1/9").reading.unwrap().editorial);
    assert!(accepts(FIGHT, "0 2/3 0 1/3 0 / 4/9 0 4/9 0 1/9 / 0 8/27 0 4/27 0").reading.unwrap().editorial);
}

#[test]
fn the_first_wrong_cell_is_judged_at_the_precision_of_its_table() {
    let verdict = check(FIGHT, "0 0 1 0 0 / 0 0.666667 0 0.333333 0 / 0.444444 0 0.4 0 0.111111").unwrap();
    let difference = verdict.difference.unwrap();
    assert_eq!((difference.line, difference.cell, &*difference.expected), (3, Some((2, 2, "7".into())), "0.444444"));
    assert_eq!(verdict.mistakes, Some(vec![]));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    assert!(matches!(check(FIGHT, "0 0 1 0 0 / 0 x 0 0 0"), Err(Refusal::NotANumber { line: 2, .. })));
    assert!(matches!(check(FIGHT, "0 0 1 0 0 / 0 1 0"), Err(Refusal::Ragged { line: 2, .. })));
    assert!(matches!(check(DUEL, &"1 0 0 0 0\n".repeat(4)), Err(Refusal::ExtraRows { line: 4, turns: 2 })));
    assert!(matches!(check_tests("vampiros", "50.0"), Err(Refusal::AnswerCount { found: 1, expected: 5000 })));
    assert!(matches!(check(FIGHT, &"0 ".repeat(100_001)), Err(Refusal::TooLarge { .. })));
}

#[test]
fn a_huge_fight_is_judged_without_a_diagnosis_and_its_table_is_refused() {
    let verdict = check("1000000000 1000000000 3 1", "11.4").unwrap();
    assert_eq!((verdict.wrong, verdict.mistakes), (1, None));
    assert!(matches!(check("1000000000 1000000000 3 1", "0 1 0"), Err(Refusal::TooLarge { .. })));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_output_gives_a_verdict_or_a_refusal(
        bytes in any::<Vec<u8>>(),
        numbers in r"(((0|1|2|-7|1/3|1/0|0\.5|50%|nan|inf|1e999|1e-32768|9{30}) ){1,6}\n){1,3}",
    ) {
        for output in [&*String::from_utf8_lossy(&bytes), &numbers] {
            for verdict in [DUEL, FIGHT, "1 1 0 1"].iter().filter_map(|input| check(input, output).ok()) {
                prop_assert_eq!(verdict.wrong > 0, verdict.difference.is_some());
            }
        }
    }
}

fn compile(problem: &str) -> PathBuf {
    let program = std::env::current_exe().unwrap().with_file_name(format!("wrong-{problem}"));
    let source = format!("tests/check/{problem}.cpp");
    assert!(
        Command::new("g++").args(["-O1", "-fwrapv", "-w", &source, "-o"]).arg(&program).status().unwrap().success()
    );
    program
}

fn run(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a real program without a mistake and then with each, on the test inputs and for a table of `input`.
#[track_caller]
fn assert_names(problem: &str, input: &str, in_tables: &[Mistake], in_answers_only: &[Mistake]) {
    let program = compile(problem);
    let answers = |mistake: &str| {
        let output: String =
            test_inputs(problem).unwrap().iter().map(|it| run(Command::new(&program).arg(mistake), it)).collect();
        check_tests(problem, &output).unwrap()
    };
    let table = |mistake: &str| run(Command::new(&program).args([mistake, "table"]), input);
    assert!(answers("none").is_right());
    accepts(input, &table("none"));
    accepts(input, &run(Command::new("python3").args(["tests/check/tables.py", problem]), input));
    // Reading the hands backwards reverses who beats whom, and so does swapping the players.
    let expected = |mistake| match (problem, mistake) {
        ("mukjjippa", HandOrder | PlayersSwapped) => Some(vec![HandOrder, PlayersSwapped]),
        // A power computed in `int` collapses to 0, and so does everything after it.
        ("mukjjippa", IntegerDivision) => Some(vec![IntegerDivision, Overflow32]),
        _ => Some(vec![mistake]),
    };
    for &mistake in in_tables.iter().chain(in_answers_only) {
        // End cells that are emptied and never summed also print nothing but 0.0.
        let all_zero = (problem, mistake) == ("vampiros", IntegerDivision);
        let expected = if all_zero { Some(vec![IntegerDivision, LeavesFinished]) } else { expected(mistake) };
        assert_eq!(answers(&format!("{mistake:?}")).mistakes, expected);
    }
    for &mistake in in_tables {
        assert_eq!(check(input, &table(&format!("{mistake:?}"))).unwrap().mistakes, expected(mistake));
    }
}

#[test]
fn really_wrong_vampiros_programs_get_their_mistakes_named() {
    let in_tables = [RoundedDown, StrictAt, PlayersSwapped, IntegerDivision, UnclearedBuffer, LeavesFinished];
    assert_names("vampiros", "9 5 2 2", &in_tables, &[FewRounds, NotPercent]);
}

#[test]
fn really_wrong_mukjjippa_programs_get_their_mistakes_named() {
    let in_tables = [
        HandOrder,
        PlayersSwapped,
        Interleaved,
        FirstAttacker,
        WinsNotCarried,
        LeavesFinished,
        IntegerDivision,
        Overflow32,
        Overflow64,
    ];
    assert_names("mukjjippa", &test_inputs("mukjjippa").unwrap()[2], &in_tables, &[RowEarly]);
}
