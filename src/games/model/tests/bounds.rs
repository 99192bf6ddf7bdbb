//! Limits, memory and slices.

use super::*;
use crate::engine::Halt;
use crate::graph::{Claim, memory_in_use};

#[track_caller]
fn named(source: &str, system: System, part: &str) {
    let message = answer(&format!("{source}\nshow answer = P(e)"), "", system).unwrap_err().to_string();
    assert!(message.contains(part), "{message}");
}

#[test]
fn limits_refuse_by_name() {
    let named = |source: &str, part| named(source, System::Exact, part);
    named("state x = 0\nend e\nstep\n  for i in 1..10^15: 0 -> e", "work for one state");
    named("state x = 9^9^9\nend e\nstep: 1 -> e", "10,000 digits");
    named(&format!("state x = {}0", "(".repeat(5000)), "nesting");
    named(&format!("state x = 0{}", " + 1".repeat(5000)), "nesting");
}

#[test]
fn too_many_states_get_the_advice_that_fits() {
    let tree = "end e\nstep\n for i in 1..100: 1/100 -> x = 100 * x + i";
    named(&format!("state x = 0\n{tree}"), System::Float, "8,000,000 distinct states, and x has reached");
    named(&format!("state x = 0\nturns 4\n{tree}"), System::Float, "8,000,000 distinct states; use smaller parameters");
    assert_eq!(memory_in_use(), 0);
}

#[test]
fn memory_is_refused_before_it_is_taken_and_given_back_after() {
    // Each move's weight has 900 digits.
    let source =
        "state x = 0\nend e when x == 10^6\nstep\n 1e-900 -> e\n for i in 1..50: 1/51 -> x = x + 1\n rest -> stay";
    let mut others = Claim::default();
    others.add(1 << 30).unwrap();
    assert!(others.another().add(1).unwrap_err().to_string().contains("memory limit of 1024 MB"));
    let mut more = [Claim::default(), Claim::default()];
    more[0].add(1 << 30).unwrap();
    more[1].add(508 << 20).unwrap();
    let held = memory_in_use();
    named(source, System::Float, "together are over the memory limit");
    assert_eq!(memory_in_use(), held);
}

#[test]
fn a_refused_solve_keeps_only_the_states() {
    let source =
        "state x = 1\nend e when x == 0\nstep\n for i in 2..9: 1/8 -> x = (x * i * i + i) % 200003\nshow a = P(e)";
    let run = try_model(source, "").unwrap();
    assert!(memory_in_use() < 8 << 20);
    let message = finish(run, |run| run.result("a", System::Float)).unwrap_err().to_string();
    assert!(message.contains("solving the cycles is over") && !message.contains("decimals"), "{message}");
}

#[test]
fn a_million_states_in_one_cycle_are_solved_without_recursion() {
    let source = "state x = 1\nend top when x == 10^6 + 1\nend low when x == 0\nstep\n  1/2 -> x = x + 1\n  rest -> x = x - 1\nshow answer = E(turns)";
    assert_close(answer(source, "", System::Float).unwrap().parse().unwrap(), 1e6, 1e-9);
}

#[test]
fn a_state_that_leads_to_all_others_is_eliminated_last() {
    let source = "state x = 0\nend e\nstep\n  if x == 0:\n    for i in 1..60000: 1/60000 -> x = i\n  else:\n    1/4 -> e\n    rest -> x = 0\nshow answer = E(turns)";
    assert_close(answer(source, "", System::Float).unwrap().parse().unwrap(), 8.0, 1e-9);
}

#[test]
fn a_constant_costs_the_same_inside_a_loop() {
    let ones = vec!["1"; 3000].join(",");
    let source = format!(
        "let t = [{ones}]\nstate x = 0\nturns 2\nstep\n  for v in t: 1/sum(t) -> x = x + v\nshow answer = E(x)"
    );
    assert_eq!(answer(&source, "", System::Exact).unwrap(), "2");
}

/// The value, and how often the work paused.
fn pauses<T>(run: &mut Run, mut work: impl FnMut(&mut Run) -> Sliced<T>) -> (T, usize) {
    for pauses in 0.. {
        match work(run) {
            Ok(value) => return (value, pauses),
            Err(Halt::Fail(error)) => panic!("{error}"),
            Err(Halt::Pause(_)) => {}
        }
    }
    unreachable!()
}

#[test]
fn exact_sums_rows_and_explanations_come_in_slices() {
    let source = "state x = 0\nturns 2\nend e\nstep\n  if x == 0:\n    for i in 1..20000: 1/20000 -> x = i\n  else: 1 -> e, x = 0\nshow a = P(e)";
    let mut run = try_model(source, "").unwrap();
    let (chance, paused) = pauses(&mut run, |run| run.timeline.chance(2, &Part::state(1), System::Exact));
    assert!(paused > 2 && exact(chance) == RBig::ONE);
    let (mut flow, mut taken, mut pieces) = (RBig::ZERO, 0, 0);
    while taken < 20_001 {
        let ((terms, count), _) = pauses(&mut run, |run| run.timeline.terms(2, 1, System::Exact, taken));
        flow = terms.iter().fold(flow, |sum, [_, term]| sum + exact(term.flow()));
        (taken, pieces) = (taken + terms.len(), pieces + 1);
        assert_eq!(count, 20_001);
    }
    assert!(pieces > 50 && flow == RBig::ONE);
    let mut run =
        try_model("state x = 0\nend g when x > 0\nstep\n for i in 1..5000: 1/5000 -> x = i\nshow a = E(1/x)", "")
            .unwrap();
    let (mean, paused) = pauses(&mut run, |run| run.result("a", System::Exact));
    let harmonic = (1..=5000).fold(RBig::ZERO, |sum, i| sum + RBig::ONE / RBig::from(i));
    assert!(paused > 2 && exact(mean) == harmonic / RBig::from(5000));
}

#[test]
fn two_askers_who_take_turns_both_get_their_rows() {
    let source = "state x = 0\nturns 12\nstep\n  for i in 0..(if x == 0 then 29999 else 9):\n    1 / (if x == 0 then 30000 else 10) -> x = (x + i) % 30000\nshow a = P(x == 0)";
    let mut run = try_model(source, "").unwrap();
    let mut waiting = vec![12, 3];
    for _ in 0..5000 {
        waiting.retain(|&turn| run.timeline.chance(turn, &Part::InPlay, judges_mod()).is_err());
    }
    assert_eq!(waiting, []);
}
