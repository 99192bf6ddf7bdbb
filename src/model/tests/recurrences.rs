//! The equations that are derived from a step, evaluated, hold for the solved values.

use super::*;
use crate::language::testing::{Grammar, unfolded};
use crate::language::{Direction, backward_value, forward_targets};
use crate::query::Origin;
use std::collections::BTreeMap;

/// Tells how many equations it has seen to hold. The result must be the one that the backward equation is for.
#[track_caller]
fn check(source: &str, result: &str) -> usize {
    let (run, (model, mut interpreter)) = (try_model(source, "").unwrap(), unfolded(source));
    complete(run.game.find_states()).unwrap();
    let declarations = run.game.declarations().unwrap();
    let value =
        |turn, state| complete(run.value(result, Origin { turn, state, action: None }, System::Exact)).ok().map(exact);
    let solved = |turn: u32, state: &[i64]| value(turn, declarations.state_with(state)?);
    let mut held = 0;
    for (turn, state) in (0..=model.length.played().unwrap_or(0))
        .flat_map(|turn| (0..run.game.states() as usize).map(move |it| (turn, it)))
    {
        let mut values: Vec<i64> = declarations.state(state).values.iter().map(|it| it.parse().unwrap()).collect();
        // An ending that a transition names has no equation: its value stands where it is named.
        let Some(expected) = value(turn, state).filter(|_| declarations.state_with(&values) == Some(state)) else {
            continue;
        };
        values.push(0);
        assert_eq!(
            backward_value(&model, result, turn, &values, &solved),
            Some(expected),
            "{values:?} after turn {turn} in\n{source}"
        );
        held += 1;
        if model.program.chooses || run.game.is_absorbing(state) || model.length.played() == Some(turn) {
            continue;
        }
        let merged = |targets: Vec<(Vec<i64>, RBig)>| {
            targets.into_iter().fold(BTreeMap::<_, RBig>::new(), |mut all, (to, probability)| {
                *all.entry(to).or_default() += probability;
                all
            })
        };
        interpreter.take_cost();
        let stepped = interpreter.step(&model, turn + 1, &values).unwrap().swap_remove(0).transitions;
        let named = |(mut to, it): (Vec<i64>, crate::language::Datum)| {
            (if to.pop() == Some(0) { to } else { Vec::new() }, it.fraction().unwrap())
        };
        assert_eq!(
            merged(forward_targets(&model, turn, &values).unwrap()),
            merged(stepped.into_iter().map(named).collect()),
            "{source}"
        );
    }
    held
}

#[test]
fn every_example_s_derived_equations_hold() {
    let mut measures = BTreeMap::from([
        ("sugoroku3", "E(turns)"),
        ("salary", "E(pay)"),
        ("highest", "E(top)"),
        ("streaks", "E(score)"),
    ]);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap() {
        let name = entry.unwrap().file_name().to_string_lossy().into_owned();
        let Some(stem) = name.strip_suffix(".dp") else { continue };
        let source = file(&format!("examples/{name}"));
        let held = match measures.remove(stem) {
            Some(measure) => check(&format!("{source}show by_rules = {measure}"), "by_rules"),
            None => check(&source, "answer"),
        };
        // The weather has only three states.
        assert!(held >= if stem == "weather" { 3 } else { 5 }, "{name}");
    }
    assert!(measures.is_empty());
}

#[test]
fn the_equations_of_programs_from_the_grammar_hold() {
    let mut held = 0;
    for seed in 0..120 {
        let source = Grammar::new(seed).program();
        let results =
            if source.contains("choose") { &["best"][..] } else { &["probability", "mean", "length", "cost"] };
        let run = try_model(&source, "").unwrap();
        if run.game.recurrence("best", Direction::Forward).is_ok() {
            held += results
                .iter()
                .filter(|it| run.game.recurrence(it, Direction::Backward).is_ok())
                .map(|it| check(&source, it))
                .sum::<usize>();
        }
    }
    assert!(held > 2000, "{held}");
}

#[track_caller]
fn reads(source: &str, line: &str) {
    let latex = opened(source).game.recurrence("answer", Direction::Backward).unwrap().latex;
    assert!(latex.contains(line), "{latex}");
}

#[test]
fn a_self_loop_is_divided_out_as_an_editorial_does_it() {
    let start = "param n = 5, a = [3, 1, 2, 1], p = 1/3 | state x = 1 | end goal when x == n | step |   ";
    let mean = " | show answer = E(turns)";
    reads(
        &format!("{start}for y in 0..a[x]: 1 / (a[x] + 1) -> x = x + y{mean}"),
        r"\dfrac{a[x] + 1 + \sum_{y=1}^{a[x]} E[x + y]}{a[x]}",
    );
    reads(&format!("{start}x / n -> stay |   rest -> x = x + 1{mean}"), r"}{n - x}");
    reads(&format!("{start}p -> x = x + 1 |   rest -> stay{mean}"), r"\dfrac{1 + p \cdot E[x + 1]}{p}");
}

#[test]
fn the_constants_that_tables_need_are_defined() {
    let source = "let p = 1/3, q = 1 - p, unused = 5\ntable T[i in 0..1] = q^i\nshow answer = T[1]";
    reads(source, "p &= ");
    reads(source, "q &= 1 - p");
}
