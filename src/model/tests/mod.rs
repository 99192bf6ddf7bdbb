mod bounds;
mod cases;
mod chains;
mod choices;
mod contest;
mod generated;
mod hard;
mod lists;
mod names;
mod policies;
mod recurrences;
mod starts;
mod tables;
mod values;

use super::Model;
use crate::error::Result;
use crate::language::Given;
use crate::numbers::System;
use crate::query::{Options, Part, Places, Run};
use crate::testing::*;
use crate::work::{Budget, complete};
use dashu_ratio::RBig;
use proptest::prelude::*;
use std::fmt::Write;

fn load(source: &str, given: Given) -> Result<Run> {
    Ok(Run::new(std::rc::Rc::new(complete(Model::load(source, given, &Budget::for_model(None)))?), Options::default()))
}

fn try_model(source: &str, parameters: &str) -> Result<Run> {
    load(source, Given::Values(parameters))
}

/// In `source`, " | " is a line break.
#[track_caller]
fn opened(source: &str) -> Run {
    try_model(&source.replace(" | ", "\n"), "").unwrap()
}

fn answer(source: &str, parameters: &str, system: System) -> Result<String> {
    Ok(complete(try_model(source, parameters)?.result("answer", system))?.to_string())
}

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn example(name: &str, parameters: &str) -> Run {
    try_model(&file(&format!("examples/{name}.dp")), parameters).unwrap()
}

/// The result's fraction, once its double and its residue are seen to agree with it.
#[track_caller]
fn agreed(run: &Run, name: &str) -> RBig {
    agreed_on(run, async |run, system| run.result(name, system).await)
}

/// The same at any size: a double is right to this share, or says that it can't hold the result.
#[track_caller]
fn agreed_within(run: &Run, name: &str, share: f64) -> RBig {
    let fraction = exact(result(run, name, System::Exact));
    let (float, expected) = (result(run, name, System::Float), fraction.to_f64().value());
    assert_eq!(
        float.is_tiny(),
        !fraction.is_zero() && expected.abs() < f64::MIN_POSITIVE,
        "{name} is {float}, not {expected:e}"
    );
    let is_close = float.size().total_cmp(&expected).is_eq() || (float.size() / expected - 1.0).abs() <= share;
    assert!(is_close || float.is_tiny(), "{name} is {float}, not {expected:e}");
    assert_eq!(result(run, name, judges_mod()), judges_mod().of(fraction.clone()).unwrap());
    fraction
}

#[track_caller]
fn agreed_on(run: &Run, ask: impl AsyncFn(&Run, System) -> Result<crate::numbers::Value> + Copy) -> RBig {
    let value = |system| complete(ask(run, system)).unwrap();
    let fraction = exact(value(System::Exact));
    assert_close(value(System::Float).size(), fraction.to_f64().value(), 1e-12);
    assert_eq!(value(judges_mod()), judges_mod().of(fraction.clone()).unwrap());
    fraction
}

/// By Gauss–Jordan elimination. Each equation ends in its known side.
fn solved(mut equations: Vec<Vec<RBig>>) -> Vec<RBig> {
    for k in 0..equations.len() {
        let pivot: Vec<RBig> = equations[k].iter().map(|it| it / &equations[k][k]).collect();
        for equation in &mut equations {
            let factor = equation[k].clone();
            equation.iter_mut().zip(&pivot).for_each(|(cell, by)| *cell -= by * &factor);
        }
        equations[k] = pivot;
    }
    equations.into_iter().filter_map(|mut equation| equation.pop()).collect()
}

/// In `source`, " | " is a line break.
#[track_caller]
fn refuses(source: &str, start: &str) {
    let message = answer(&source.replace(" | ", "\n"), "", System::Exact).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[track_caller]
fn computes(expression: &str, expected: &str) {
    let source = format!("let l = [3, 1/2, 3]\nstate x = 0\nturns 0\nstep: 1 -> stay\nshow answer = {expression}");
    assert_eq!(answer(&source, "", System::Exact).unwrap(), expected, "{expression}");
}

#[test]
fn the_gallery_gives_the_published_answers() {
    let published = [
        ("coins", "p=[0.3,0.6,0.8]", 0.612),
        ("sushi", "a=[1,1,1]", 5.5),
        ("knight", "n=3 k=2 row=0 col=0", 0.0625),
        ("mice", "w=5, b=5", 0.658_730_159),
        ("island", "r=2\ns=1\np=2", 0.15),
        ("craps", "", 244.0 / 495.0),
        ("penney", "", 0.875),
    ];
    for (name, parameters, expected) in published {
        assert_close(agreed(&example(name, parameters), "answer").to_f64().value(), expected, 1e-9);
    }
    assert_eq!(result(&example("sugoroku", "n=10 m=5 k=6"), "answer", judges_mod()).to_string(), "184124175");
}

#[test]
fn the_gallery_copes_with_edge_cases() {
    let cases = [
        ("mice", "w=0 b=0", "0"),
        ("mice", "w=1 b=3", "1/2"),
        ("mice", "w=1 b=0", "1"),
        ("knight", "n=1 k=0 row=0 col=0", "1"),
        ("sushi", "a=[3]", "3"),
        ("sushi", "a=[1,2]", "9/2"),
    ];
    for (name, parameters, expected) in cases {
        assert_eq!(agreed(&example(name, parameters), "answer").to_string(), expected);
    }
}

#[test]
fn every_example_in_the_reference_gives_what_its_comment_says() {
    let reference = file("docs/models.md");
    let sources: Vec<&str> = reference.split("```dp\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(sources.len(), 11);
    for source in sources {
        let run = try_model(source, "").unwrap();
        for line in source.lines().filter_map(|line| {
            line.strip_prefix("show ").or(line.strip_prefix("minimize ")).or(line.strip_prefix("maximize "))
        }) {
            let name = line.split(' ').next().unwrap();
            if !name.contains('[') {
                assert_eq!(agreed(&run, name).to_string(), line.split("# ").nth(1).unwrap());
            }
        }
    }
}

#[test]
fn expressions_follow_the_reference() {
    computes("1 + 2 * 3 ^ 2 - -1", "20");
    computes("-2 ^ 2 + 2 ^ 3 ^ 2 + 2 ^ -1", "1017/2");
    computes("0.1 + .2 + 1e-1", "2/5");
    computes("-7 // 2 * 10 + -7 % 2 + 7 % -2 + (7/2) % 1", "-79/2");
    computes("(not 1 == 2 and 0 or 3 in l) + (1 ≤ 1/2)", "1");
    computes("if l[2] > 0 then l[3] else 1 / 0", "3");
    computes(
        "min(l) + max(1, 4, 2) + abs(-2) + floor(-1/2) + ceil(1/2) + gcd(12, -18) + len(l) + sum(l) + count(l, 3)",
        "24",
    );
    computes("(2^63 - 1) * 3 / 2^64 + (-1) ^ 9007199254740991", "9223372036854775805/18446744073709551616");
    computes("P(x == 0) / 4 + E(turns)", "1/4");
}

#[test]
fn a_game_that_may_never_end_says_so_with_the_chance() {
    let source = "state x = 0\nend home\nstep\n  if x == 0:\n    1/3 -> home\n    rest -> x = 1\n  else: 1 -> x = 3 - x\nshow answer = E(turns)";
    assert_eq!(agreed_on(&try_model(source, "").unwrap(), Run::never_ends).to_string(), "2/3");
    refuses(source, "line 8, column 15: the game may never end, with probability 0.666");
}

#[test]
fn a_list_may_hold_both_numbers_and_lists() {
    let source = "let l = [1, [2, 3]]\nstate x = 0\nturns 2\nstep\n  for i in 1..2: 1/2 -> x = x + (if i == 1 then l[i] else l[i][turn])\nshow answer = E(x)";
    assert_eq!(answer(source, "", System::Exact).unwrap(), "7/2");
}

#[test]
fn a_sure_coin_among_others_adds_no_state() {
    let run = example("coins", "p=[0.5, 0.5, 0.5, 0.5, 0, 0.5, 1, 0.5, 0.5, 0.5, 0]");
    assert_eq!((run.game.states(), agreed(&run, "answer").to_string()), (10, "93/256".into()));
}

#[test]
fn a_prime_that_cancels_in_the_whole_result_gives_its_residue() {
    let thirds = "state x = 0\nend a\nend b\nstep\n 1/3 -> a, x = 3\n 1/3 -> b\n rest -> stay";
    let modulo_three = |rest: &str| answer(&format!("{thirds}\n{rest}"), "", modulo(3)).map_err(|error| error.code());
    assert_eq!(modulo_three("show answer = P(a)"), Ok("2".into()));
    assert_eq!(modulo_three("turns 1\nshow answer = E(x)"), Ok("1".into()));
    assert_eq!(modulo_three("turns 1\nshow answer = P(a)"), Err("no-residue"));
}

#[test]
fn a_turns_endings_have_a_residue_where_the_totals_have_none() {
    let run =
        try_model("state x = 0\nturns 3\nend w\nstep\n 1/(turn + 4) -> stay\n rest -> w\nshow a = P(w)", "").unwrap();
    // 1/5 × 1/6 × 6/7 = 1/35.
    let third = complete(run.timeline.arrivals(3, 3, &Part::state(1), modulo(2))).unwrap();
    assert_eq!(third.to_string(), "1");
}

#[test]
fn a_state_first_reached_on_the_last_turn_is_among_a_cells_sources() {
    let run = try_model("state x = 0\nturns 1\nstep\n 1/2 -> x = 1\n rest -> stay\nshow a = E(x)", "").unwrap();
    assert_eq!(complete(run.timeline.sources(1, 1, System::Exact)).unwrap().len(), 2);
}

#[test]
fn the_mean_length_of_a_cut_off_game_adds_up_its_live_rows() {
    let run =
        try_model("state x = 0\nturns 3\nend e\nstep\n 1/3 -> e\n rest -> stay\nshow answer = P(e) * E(turns)", "")
            .unwrap();
    // (1 − 8/27) × (1 + 2/3 + 4/9).
    assert_eq!(agreed(&run, "answer").to_string(), "361/243");
}

#[test]
fn a_mistake_is_placed_and_its_fix_suggested() {
    let step =
        |body: &str| format!("param p = [1/2] | state pos = 0 | turns 2 | step |   {body} | show answer = P(pos > 0)");
    refuses(&step("1 -> pos = pso + 1"), "line 5, column 14: this name is unknown; did you mean pos?");
    refuses(&step("if pos = 0: 1 -> stay"), "line 5, column 10: write == instead");
    refuses(&step("if 0 < pos < 2: 1 -> stay"), "line 5, column 14: write a < b and b < c");
    refuses(&step("if pos && 1: 1 -> stay"), "line 5, column 10: write and instead");
    refuses(&step("1 -> pos += 1"), "line 5, column 12: write x = x + 1 instead");
    refuses(&step("50% -> stay"), "line 5, column 5: write / 100 instead");
    refuses(&step("else -> stay"), "line 5, column 3: write rest -> instead");
    refuses(&step("// a comment"), "line 5, column 3: write # instead");
    refuses(&step("/ 2 -> stay"), "line 5, column 3: expected");
    refuses("show E(turns)", "line 1, column 6: write show answer = …");
    refuses(&step("pos = pos + 1"), "line 5, column 7: expected ->");
    refuses(
        &step("1 / (pos + 1) -> pos = 2"),
        "line 4, column 1, state pos=2, turn 2: the probabilities sum to 1/3, not 1",
    );
    refuses(
        &step("0.3333333333333333 * 3 -> stay"),
        "line 4, column 1, state pos=0, turn 1: the probabilities sum to 0.9999999999999999, not 1: 1e-16 is missing",
    );
    refuses(
        &step("2/3 -> stay |   2/3 -> stay |   rest -> stay"),
        "line 4, column 1, state pos=0, turn 1: the probabilities sum to 4/3, not 1: that is 1/3 too much",
    );
    refuses(
        &step("1 -> pos = pos + 2^62"),
        "line 5, column 14, state pos=4611686018427387904, turn 2: 9223372036854775808 is outside the limit",
    );
    refuses(&step("let unused = 1 / pos |   1 -> stay"), "line 5, column 16, state pos=0, turn 1: division by zero");
    refuses(&step("p[turn] -> stay |   rest -> stay"), "line 5, column 3, state pos=0, turn 2: there is no item 2");
    refuses(&step("1 -> pos = 1/2"), "line 5, column 14, state pos=0, turn 1: 1/2 is not a whole number");
    refuses(&step("-1 -> stay |   2 -> stay"), "line 5, column 3, state pos=0, turn 1: -1 is negative");
    refuses(&step("1 -> p = 1"), "line 5, column 8: a transition can't set p");
    refuses("stat x = 0", "line 1, column 1: this name is unknown; did you mean state?");
    refuses("state x = 0 | end e | step | 1 -> e", "line 4, column 1: indent");
    refuses(
        "state x = 0 | end e | step: 1/turn -> e | show a = P(e)",
        "line 3, column 9: turn needs a fixed number of turns",
    );
    refuses("state x = 0 | end e | step: 1 -> e | show a = x", "line 4, column 10: x can't be used here");
    refuses(
        "state x = 0 | end e | step: 1 -> e | show a = [[P(e)]][1][1]",
        "line 4, column 10: a result can't stand here",
    );
    let error = try_model(&file("examples/sugoroku.dp"), "n=3\nkk=2").err().unwrap();
    assert_eq!(error.to_string(), "line 2, column 1, in the parameters: this name is unknown; did you mean k?");
}

/// A row by state id, without the impossible states.
fn named_row(run: &Run, turn: u32, prefix: &str) -> Vec<(String, RBig)> {
    let ids = run.state_ids().unwrap().into_iter().map(|id| id.trim_start_matches(prefix).to_owned());
    ids.zip(exact_row(run, turn)).filter(|(_, chance)| !chance.is_zero()).collect()
}

const WORDS: [&str; 44] = [
    "\n", "\n  ", "\n    ", "state", "param", "let", "turns", "end", "when", "step", "show", "if", "then", "else",
    "for", "in", "rest", "stay", "turn", "P", "E", "min", "x", "n", "goal", "=", "==", "->", "..", ",", ":", "(", ")",
    "[", "]", "-", "/", "//", "^", "0", "1", "1/2", "9e18", "\"",
];

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn vampiros_as_a_model_matches_the_solver_row_by_row(ev1 in 1..14, ev2 in 1..14, at in 0..=6, d in 1..5) {
        let model = example("vampiros", &format!("ev1={ev1} ev2={ev2} at={at} d={d}"));
        let game = open("vampiros", &format!("{ev1} {ev2} {at} {d}"), Options::default());
        for turn in 0..20 {
            prop_assert_eq!(named_row(&model, turn, "hp="), named_row(&game, turn, "hp="));
        }
        assert_systems_agree(&model, 20);
        prop_assert_eq!([agreed(&model, "answer"), agreed(&model, "length")], [agreed(&game, "answer"), agreed(&game, "expectedTurns")]);
    }

    #[test]
    fn mukjjippa_as_a_model_matches_the_solver_row_by_row(rows in prop::collection::vec([0..3_u32, 0..1_000_000, 1..9], 12)) {
        let model = example("mukjjippa", &format!("a={:?} b={:?}", &rows[..6], &rows[6..]));
        let game = open("mukjjippa", &format!("6 {}", written(&rows.concat())), Options::default());
        for turn in 0..=6 {
            prop_assert_eq!(named_row(&model, turn, "f="), named_row(&game, turn, "F"));
            assert_systems_agree(&model, turn);
        }
        prop_assert_eq!(agreed(&model, "answer"), agreed(&game, "answer"));
    }

    /// The live states settle while every transition is made, and are upset by a turn on which one has no probability.
    #[test]
    fn probabilities_that_depend_on_the_turn_alone_match_a_dense_table(
        edges in prop::collection::vec([0..9_usize, 0..9], 8),
        odds in prop::collection::vec(prop_oneof![8 => 1..5_u32, 1 => Just(0), 1 => Just(5)], 30),
    ) {
        let step = "step |  odds[turn] / 5 -> x = edges[x + 1][1] |  rest -> x = edges[x + 1][2]";
        let run = opened(&format!("let edges = {edges:?}, odds = {odds:?} | state x = 0 | turns 30 | end out when x == 8 | {step} | show answer = E(x)"));
        let mut masses = vec![RBig::ZERO; 9];
        masses[0] = RBig::ONE;
        for (turn, &odds) in (1..).zip(&odds) {
            let first = RBig::from(odds) / RBig::from(5);
            let moving: Vec<RBig> = masses[..8].iter_mut().map(std::mem::take).collect();
            for (mass, [one, other]) in moving.iter().zip(&edges) {
                masses[*one] += mass * &first;
                masses[*other] += mass * (RBig::ONE - &first);
            }
            let held = masses.iter().enumerate().filter(|(_, mass)| !mass.is_zero());
            prop_assert_eq!(named_row(&run, turn, "x="), held.map(|(x, mass)| (x.to_string(), mass.clone())).collect::<Vec<_>>());
        }
        assert_systems_agree(&run, 30);
        prop_assert_eq!(agreed(&run, "answer"), (0..9).fold(RBig::ZERO, |mean, x| mean + &masses[x] * RBig::from(x)));
    }

    #[test]
    fn the_limit_of_any_graph_is_where_its_rows_tend(edges in prop::collection::vec([0..10_u8, 0..10, 0..10], 8)) {
        let mut source = String::from("state x = 0\nend won when x == 8\nend lost when x == 9\nstep\n");
        writeln!(source, "  for to in {edges:?}[x + 1]: 1/3 -> x = to").unwrap();
        let results = "show answer = P(won), ended = P(1)\n";
        let limit = try_model(&format!("{source}{results}"), "").unwrap();
        let long = try_model(&format!("{source}{results}turns 6000"), "").unwrap();
        prop_assert!((agreed(&limit, "answer").to_f64().value() - result(&long, "answer", System::Float).size()).abs() < 1e-9);
        prop_assert_eq!(agreed(&limit, "ended") + agreed_on(&limit, Run::never_ends), RBig::ONE);
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gives_a_model_or_a_placed_error(source in "(\\PC|\n| ){0,40}", parameters in "\\PC{0,8}") {
        prop_assert!(try_model(&source, &parameters).err().is_none_or(|error| error.place().line.is_some()));
    }

    #[test]
    fn any_slip_in_a_good_model_gives_the_same_result_or_the_same_placed_error_in_doubles_and_fractions(slips in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&WORDS[..]), any::<bool>()), 1..4)) {
        let good = "param n = 3 \nstate x = 0 \nturns n \nend goal when x == n \nstep \n\tfor i in [ 1 , 2 ] : \n\t\t1/2 -> x = min ( n , x + i // turn ) \nshow answer = P ( goal ) / E ( turns ) - E ( x ^ 2 )";
        let mut words: Vec<&str> = good.split(' ').collect();
        for (at, word, replace) in slips {
            let at = at.index(words.len());
            words.splice(at..at + usize::from(replace), [word]);
        }
        let source = words.join(" ");
        match answer(&source, "", System::Exact) {
            Ok(_) => drop(agreed_within(&try_model(&source, "").unwrap(), "answer", 1e-9)),
            Err(error) => {
                prop_assert!(error.place().line.is_some(), "{}", error);
                prop_assert_eq!(answer(&source, "", System::Float), Err(error));
            }
        }
    }
}
