//! Limits, memory and slices.

use super::*;
use crate::work::{MemoryReservation, Task, memory_in_use};
use std::task::Poll;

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
    named(
        &format!("state x = 0\nend top when x > 10^18\n{tree}"),
        System::Float,
        "distinct states; use smaller parameters",
    );
    assert_eq!(memory_in_use(), 0);
}

#[test]
fn memory_is_refused_before_it_is_taken_and_given_back_after() {
    // Each move's weight has 900 digits.
    let source =
        "state x = 0\nend e when x == 10^6\nstep\n 1e-900 -> e\n for i in 1..50: 1/51 -> x = x + 1\n rest -> stay";
    let mut others = MemoryReservation::default();
    others.add(1 << 30).unwrap();
    assert!(others.another().add(1).unwrap_err().to_string().contains("memory limit of 1024 MB"));
    let mut more = [MemoryReservation::default(), MemoryReservation::default()];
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
    let message = complete(run.result("a", System::Float)).unwrap_err().to_string();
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

#[test]
fn constants_count_towards_a_models_memory() {
    let mut others = [MemoryReservation::default(), MemoryReservation::default(), MemoryReservation::default()];
    for other in &mut others {
        other.add(830 << 20).unwrap();
    }
    let constants: String =
        (0..190).fold(String::new(), |all, i| all + &format!("let q{i} = [i for i in 1..400000]\n"));
    named(&format!("{constants}state x = 0\nend e\nstep: 1 -> e"), System::Float, "over the memory limit");
}

#[test]
fn all_of_a_models_results_share_its_work() {
    let source = "state x = 0\nturns 1\nstep\n  for i in 1..2000: 1/2000 -> x = i\nshow d[i in 1..2000] = P(x == i)";
    let budget = Budget::for_model(None);
    let run = Run::new(
        std::rc::Rc::new(complete(Model::load(source, Given::Values(""), &budget)).unwrap()),
        Options::default(),
    );
    budget.spend(crate::limits::Limit::ModelWork.most() - 20_000_000);
    let found = |i: &u32| complete(run.result(&format!("d[{i}]"), System::Float)).is_ok();
    assert!((100..2000).contains(&(1..=2000).take_while(found).count()));
    assert_eq!(result(&run, "d[2000]", System::Exact).to_string(), "1/2000");
}

#[test]
fn the_advice_for_a_discount_and_for_the_spread_of_the_length_works() {
    let pay = "let move = [[[0.5, 0.5], [0.8, 0.2]], [[0, 1], [0.1, 0.9]]], pay = [[5, 10], [-1, 2]] | state s = 1 | total gain";
    let step = "step |  choose a in 1..2: |   for t in 1..2:";
    refuses(
        &format!(
            "{pay} | {step} move[a][s][t] -> s = t, gain += 0.99^(turn - 1) * pay[s][a] | maximize answer = E(gain)"
        ),
        "line 6, column 56: turn needs a fixed number of turns; add a turns line. To discount",
    );
    let advised = format!(
        "{pay} | end stop | {step} 0.99 * move[a][s][t] -> s = t, gain += pay[s][a] / 0.99 |   rest -> stop | maximize answer = E(gain)"
    );
    assert_eq!(agreed(&opened(&advised), "answer").to_string(), "87875/224");
    let counted = "state x = 2, t = 0 | end done when x == 0 or x == 4 | step |  for d in [-1, 1]: 1/2 -> x = x + d, t = min(t + 1, 1000)";
    assert_close(
        result(&opened(&format!("{counted} | show answer = E(t^2) - E(t)^2")), "answer", System::Float).size(),
        8.0,
        1e-9,
    );
}

#[test]
fn a_search_tells_how_many_states_it_has_found_and_gives_them_back_when_it_is_dropped() {
    let (source, budget) = (
        "state x = 0\nend e when x == 9\nstep\n 1/2 -> x = x + 1\n rest -> x = x - 1\nshow a = P(e)",
        Budget::for_model(None),
    );
    let mut task = Task::new(Model::load(source, Given::Values(""), &budget));
    while task.progress.states.is_none_or(|found| found < 50_000) {
        assert!(task.resume().is_pending());
    }
    assert!(memory_in_use() > 1 << 20);
    drop(task);
    assert_eq!(memory_in_use(), 0);
}

#[test]
fn questions_that_take_turns_and_are_dropped_half_way_all_get_their_answers() {
    let source = "state x = 0\nturns 12\nstep\n  for i in 0..(if x == 0 then 29999 else 9):\n    1 / (if x == 0 then 30000 else 10) -> x = (x + i) % 30000\nshow a = P(x == 0)";
    let (run, alone) = (&try_model(source, "").unwrap(), try_model(source, "").unwrap());
    let ask = async |run: &Run, turn| run.meeting("a", turn, judges_mod()).await;
    let _ = Task::new(ask(run, 7)).resume();
    let (mut waiting, expected) =
        (Vec::from([12, 3].map(|turn| Task::new(ask(run, turn)))), result(&alone, "a", judges_mod()));
    while !waiting.is_empty() {
        waiting.retain_mut(|task| match task.resume() {
            Poll::Ready(answer) => {
                assert_eq!(answer.unwrap(), expected);
                false
            }
            Poll::Pending => true,
        });
    }
}
