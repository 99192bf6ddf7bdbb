//! `probdp check`, on real programs.
#![cfg(all(unix, feature = "check"))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Compiles each source once.
fn program(source: &str) -> String {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let path = scratch(&source.replace(['/', '.'], "-")).to_str().unwrap().to_owned();
    let mut built = BUILT.lock().unwrap();
    if !built.contains(&path) {
        assert!(Command::new("g++").args(["-O1", "-fwrapv", "-w", source, "-o", &path]).status().unwrap().success());
        built.push(path.clone());
    }
    path
}

fn command(arguments: &str, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probdp"));
    command.arg("check").args(arguments.split(' ')).arg("--").args(words);
    command
}

#[track_caller]
fn reports(arguments: &str, words: &[&str], status: i32, parts: &[&str]) -> String {
    let output = command(arguments, words).output().unwrap();
    let text = String::from_utf8(if status == 2 { output.stderr } else { output.stdout }).unwrap();
    assert_eq!(output.status.code(), Some(status), "{text}");
    for part in parts {
        assert!(text.contains(part), "no “{part}” in:\n{text}");
    }
    text
}

#[track_caller]
fn unruly(fault: &str, parts: &[&str]) -> String {
    reports("vampiros", &[&program("tests/check/unruly.cpp"), fault], 1, parts)
}

fn saved_input(report: &str) -> &str {
    report.lines().find_map(|it| it.strip_prefix("  All of it is in ")).unwrap()
}

#[test]
fn right_programs_are_accepted() {
    reports("vampiros", &[&program("examples/solutions/vampiros.cpp")], 0, &["all 5,000 answers"]);
    reports("mukjjippa --cases 30", &[&program("examples/solutions/mukjjippa.cpp")], 0, &["Accepted"]);
    reports("examples/coins.dp --cases 30 --seed 9", &[&program("tests/check/coins.cpp")], 0, &["Accepted"]);
}

#[test]
fn mukjjippa_goes_up_to_the_judges_size_and_a_long_input_is_saved() {
    let only_when_long = "read n; [ $n -lt 200000 ] || exit 3; { echo $n; cat; } | \"$0\"";
    let words = ["sh", "-c", only_when_long, &program("examples/solutions/mukjjippa.cpp")];
    let text = reports("mukjjippa --cases 1", &words, 1, &["Crash", "Input\n  200000\n", "too long for a link"]);
    let path = saved_input(&text);
    assert_eq!(std::fs::read_to_string(path).unwrap().lines().count(), 400_001);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn a_failure_is_shrunk_within_the_ranges_and_gets_a_link() {
    let parts =
        ["when n ≥ 5", "for n − 1, without the last item", "Input\n  5\n  0.01 ", "#v=1&problem=model&model=%23+Coin"];
    reports("examples/coins.dp", &[&program("tests/check/coins.cpp"), "forgetful"], 1, &parts);
    let parts =
        ["F4 is not carried forward", "Input\n  3\n", "#v=1&problem=mukjjippa&input=3%0A", "&number=mod&check=input"];
    reports("mukjjippa --cases 40", &[&program("tests/check/mukjjippa.cpp"), "WinsNotCarried"], 1, &parts);
}

#[test]
fn a_residue_is_never_said_to_be_large_or_small() {
    let above_half = "x=$(\"$0\"); [ $x -lt 499122177 ] || x=7; echo $x";
    let words = ["sh", "-c", above_half, &program("examples/solutions/mukjjippa.cpp")];
    let text = reports("mukjjippa --cases 100", &words, 1, &["Each wrong answer is 7."]);
    assert!(!["≥", ">"].iter().any(|sign| text.contains(&format!("answer {sign}"))), "{text}");
}

#[test]
fn a_wrong_format_comes_with_lines_that_print_the_right_one() {
    unruly("format", &["Wrong format", "printf(\"%.1f\\n\", x);", "{x:.1f}", "Locale.ROOT", "Got\n  16.666667"]);
}

#[test]
fn what_one_case_leaves_behind_is_shown_on_two() {
    unruly("carries", &["right when it is run alone", "a sum is not reset", "&case=2&"]);
}

#[test]
fn each_way_to_break_has_its_own_verdict() {
    let text = unruly(
        "crash",
        &["SIGABRT", "a failed assertion", "exactly when AT = 5", "Input\n  1 1 5 1\n  0 0 0 0", "index"],
    );
    assert!(!text.contains('\u{1b}'));
    unruly("twice", &["Wrong count", "exactly when AT = 3"]);
    unruly("endless", &["Endless output", "Input\n  1 1 1 4\n"]);
    unruly("deaf", &["Input not read"]);
    reports("mukjjippa --cases 1", &["sh", "-c", "read n"], 1, &["Wrong count", "no number at all"]);
    let slow_when_long = "read n; [ $n -lt 200000 ] || sleep 600; { echo $n; cat; } | \"$0\"";
    let words = ["sh", "-c", slow_when_long, &program("examples/solutions/mukjjippa.cpp")];
    let text = reports("mukjjippa --cases 1 --time-limit 2", &words, 1, &["Time-out", "It answered in time in "]);
    std::fs::remove_file(saved_input(&text)).unwrap();
    let words = [&program("tests/check/unruly.cpp"), "slow"];
    reports("vampiros --time-limit 1", &words, 1, &["Time-out", "after 1 s", "Input\n  7 5 2 4\n"]);
}

/// A zombie is only waiting for the system to take note of it.
fn is_running(process: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", process]).output().unwrap().stdout;
    String::from_utf8_lossy(&state).trim().chars().next().is_some_and(|it| it != 'Z')
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let has_come = |_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(50));
            false
        }
    };
    assert!((0..600).any(has_come), "{what}");
}

#[track_caller]
fn leaves_nothing(name: &str, run: impl FnOnce(&str)) {
    let log = scratch(name);
    std::fs::write(&log, "").unwrap();
    run(log.to_str().unwrap());
    let processes = std::fs::read_to_string(log).unwrap();
    assert!(is_running(&std::process::id().to_string()) && !processes.is_empty());
    eventually("all are gone", || !processes.split_whitespace().any(is_running));
}

#[test]
fn no_process_is_left_behind() {
    let unruly = program("tests/check/unruly.cpp");
    leaves_nothing("after-exit", |log| drop(reports("vampiros --cases 10", &[&unruly, "parent", log], 0, &[])));
    leaves_nothing("after-time-out", |log| {
        reports("vampiros --time-limit 1", &[&unruly, "stuck parent", log], 1, &["Time-out", "read none"]);
    });
    leaves_nothing("after-interrupt", |log| {
        let mut checker = command("vampiros --time-limit 600", &[&unruly, "stuck parent", log]).spawn().unwrap();
        eventually("it has started", || std::fs::metadata(log).unwrap().len() > 0);
        rustix::process::kill_process(rustix::process::Pid::from_child(&checker), rustix::process::Signal::INT)
            .unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));
    });
}

#[test]
fn no_shell_reads_the_command() {
    reports("vampiros", &["echo", "$HOME;*"], 1, &["Got\n  $HOME;*"]);
}

#[test]
fn a_case_too_large_for_the_model_is_skipped_and_counted() {
    let model = scratch("long.dp");
    let source = "param n = 2\ninput n in 1..1000000000000\nstate x = 0\nturns n\nstep: 1 -> stay\nshow answer = P(x == 0)\noutput answer mod";
    std::fs::write(&model, source).unwrap();
    let arguments = format!("{} --cases 2", model.display());
    reports(&arguments, &["sh", "-c", "read n; echo 1"], 0, &["Skipped 1 case too large for the model"]);
}

#[test]
fn a_check_that_cannot_run_has_status_2() {
    reports("vampiros", &["no-such-program"], 2, &["can't run no-such-program"]);
    reports("vampiros", &[], 2, &["<COMMAND>"]);
    reports("vampiros", &["Cargo.toml"], 2, &["write ./Cargo.toml"]);
    reports("vampiro", &["cat"], 2, &["vampiro: ", "mukjjippa, vampiros or a model file"]);
    reports("examples/craps.dp", &["cat"], 2, &["input n in"]);
    reports("vampiros --time-limit 0", &["cat"], 2, &["seconds"]);
}

#[test]
fn a_command_without_two_dashes_before_it_is_told_so() {
    let is_told = |arguments: &str| {
        let output = Command::new(env!("CARGO_BIN_EXE_probdp")).args(arguments.split(' ')).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        output.stderr.starts_with(b"probdp: -- goes before the command, as in: probdp check vampiros -- ./a.out")
    };
    assert!(is_told("check vampiros ./a.out"));
    assert!(is_told("check --seed 2 examples/coins.dp python3 -u coins.py"));
    assert!(!is_told("check vampiros --sed 2"));
    assert!(!is_told("check vampiros --seed two"));
    assert!(!is_told("check vampiros mukjjippa -- ./a.out"));
    assert!(!is_told("vampiros first.txt second.txt"));
}

#[test]
fn tables_judge_where_the_rules_are_too_slow_but_not_if_they_disagree_with_them() {
    let own = [env!("CARGO_BIN_EXE_probdp"), "judge", "examples/sugoroku3.dp"];
    let source = std::fs::read_to_string("examples/sugoroku3.dp").unwrap();
    let check = |name: &str, source: String, status: i32, part: &str| {
        std::fs::write(scratch(name), source).unwrap();
        reports(&format!("{} --cases 8", scratch(name).display()), &own, status, &[part])
    };
    let by_rules = source.replace("= E[1]", "= E(turns)");
    assert!(!check("by-rules.dp", by_rules.clone(), 0, "Accepted").contains("too large"));
    check("unverified.dp", by_rules.replace("verify", "# verify"), 0, "too large");
    check("wrong.dp", source.replace(") / a[i]", ") / (a[i] + 1)"), 2, "disagrees with the rules");
    // Only the last input, which no verification draws, is this long. Its rules are quick, since every die is small.
    let late = source
        .replace("2..200000", "2..300")
        .replace("in 1..n - i", "in 1..1")
        .replace("0 when i == n\n", "n > 299 when i == n\n");
    check("wrong-late.dp", late, 2, "The first wrong cell: E[300] is 1");
}
