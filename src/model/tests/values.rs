//! The value of each state, for the two games and for models.

use super::*;
use crate::language::testing::Grammar;
use crate::query::Origin;

/// Each state's value as a fraction that its double and its residue agree with, and `-` where it has none.
#[track_caller]
fn values(run: &Run, result: &str, turn: u32) -> String {
    let states = 0..run.game.states() as usize;
    let value = |state| {
        let from = Origin { turn, state, action: None };
        match complete(run.value(result, from, System::Float)) {
            Err(error) if error.code() == "no-value" => "-".into(),
            _ => agreed_on(run, async |run, system| run.value(result, from, system).await).to_string(),
        }
    };
    states.map(value).collect::<Vec<String>>().join(" ")
}

#[test]
fn the_two_games_have_a_value_for_every_state() {
    let fight = open("vampiros", "7 5 2 4", Options::default());
    assert_eq!(values(&fight, "answer", 0), "0 1/15 1/5 7/15 1");
    assert_eq!(values(&fight, "expectedTurns", 9), "0 11/5 18/5 17/5 0");
    let duel = open("mukjjippa", "2 / 1 2 3 / 4 5 7 / 2 0 9 / 3 1 1", Options::default());
    assert_eq!(
        [2, 1, 0].map(|turn| values(&duel, "answer", turn)),
        ["0 0 0 1 0", "0 3/10 0 1 0", "6/55 181/330 6/55 1 0"]
    );
    assert_eq!(values(&duel, "nobody", 1), "1 7/10 7/10 0 0");
    assert_eq!(values(&open("vampiros", "2 1 0 1", Options::default()), "answer", 0), "0 0 0 1");
}

#[test]
fn each_hp_has_the_closed_forms_chance_and_length() {
    let fight = open("vampiros", "9 31 4 1", Options::default());
    for name in ["answer", "expectedTurns"] {
        let closed = (1..40).map(|hp| {
            result(&open("vampiros", &format!("{hp} {} 4 1", 40 - hp), Options::default()), name, System::Exact)
        });
        assert!(values(&fight, name, 0).contains(&format!(" {} ", written(&closed.collect::<Vec<_>>()))));
    }
}

#[test]
fn a_long_game_makes_its_rows_again_from_checkpoints() {
    let turns = 60_000;
    let rows: String =
        (0..2 * turns).fold(String::new(), |rows, turn| rows + ["9000 1 1 / ", "9000 2 1 / ", "7000 1 3 / "][turn % 3]);
    let duel = open("mukjjippa", &format!("{turns} / {rows}"), Options::default());
    let answer = result(&duel, "answer", judges_mod());
    for turn in [59_999, 0, 31_000, 245, 244, 50_000, 7, 12_345, 31_001, 60_000] {
        assert_eq!(complete(duel.meeting("answer", turn, judges_mod())).unwrap(), answer, "turn {turn}");
    }
}

#[test]
fn a_model_has_no_value_where_a_state_cannot_occur_or_a_result_is_undefined() {
    assert_eq!(values(&example("sugoroku3-rules", ""), "answer", 0), "13/3 9/2 5/2 2 0");
    let coins = example("coins", "p=[0.3,0.6,0.8]");
    assert_eq!([0, 1, 3].map(|turn| values(&coins, "answer", turn)), ["153/250 - - -", "12/25 23/25 - -", "0 0 1 1"]);
    let source = "state x = 1\nend top when x == 3\nstep\n  if x == 0: 1 -> stay\n  else if x == 2: 1 -> x = 3\n  else:
    1/2 -> x = 0\n    1/2 -> x = 2\nshow answer = P(top), length = E(turns), odds = answer / (1 - answer)";
    let run = try_model(source, "").unwrap();
    assert_eq!(["answer", "length", "odds"].map(|it| values(&run, it, 0)), ["0 1/2 1 1", "- - 1 0", "0 1 - -"]);
}

#[test]
fn a_value_whose_digits_cancel_is_still_right() {
    let source = "state x = 0\nend out when abs(x) == 3\nstep\n  1/3 -> x = x + 1\n  1/3 -> x = x - 1\n  rest -> stay
show answer = E(x), near = E(x + 1e-14)";
    let run = try_model(source, "").unwrap();
    assert_eq!(values(&run, "answer", 0), "-3 -2 -1 0 1 2 3");
    assert_eq!(values(&run, "near", 0).split(' ').nth(3), Some("1/100000000000000"));
}

#[test]
fn a_total_counts_only_what_is_still_to_come() {
    let source = "state x = 0\ntotal paid, won\nturns 2\nstep\n  1/4 -> x = x + 1, paid += 2 * turn, won += 1/3\n  rest -> paid += -x
show answer = E(paid), prize = E(won)";
    let run = try_model(source, "").unwrap();
    assert_eq!([0, 1].map(|turn| values(&run, "answer", turn)), ["21/16 - -", "1 1/4 -"]);
    assert_eq!(["answer", "prize"].map(|it| agreed(&run, it).to_string()), ["21/16", "1/6"]);
}

#[test]
fn values_can_be_computed_from_the_endings_a_cycle_at_a_time() {
    let steps = |run: Run| {
        written(
            &complete(run.stages())
                .unwrap()
                .iter()
                .map(|it| format!("{}×{}", it.step, it.together))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(steps(example("sugoroku3-rules", "")), "4×1 3×1 2×1 1×1 0×1");
    // HHH's path waits for the cycle of the two states after a tail.
    assert_eq!(steps(example("penney", "")), "4×1 3×1 2×1 0×1 1×2 1×2 0×1");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn forward_meets_backward_on_every_turn_of_a_generated_program(seed: u64) {
        let source = Grammar::new(seed).program().replace("total paid", "total paid, count").replace(" -> ", " -> count += 2, ");
        let run = try_model(&format!("{source}show counted = E(count) / 2"), "").unwrap();
        let length = agreed_within(&run, "length", 1e-9);
        prop_assert_eq!(&agreed_within(&run, "counted", 1e-9), &length, "{}", source);
        let mut played = RBig::ZERO;
        for turn in 0..=run.game.turns().unwrap_or(2) {
            for (name, answer) in [("probability", None), ("mean", None), ("length", Some(&length - &played))] {
                let answer = answer.unwrap_or_else(|| exact(result(&run, name, System::Exact)));
                let meeting = |system| complete(run.meeting(name, turn, system)).unwrap();
                prop_assert_eq!(&exact(meeting(System::Exact)), &answer, "{} on turn {} of\n{}", name, turn, source);
                prop_assert!((meeting(System::Float).size() - answer.to_f64().value()).abs() < 1e-9 * (1.0 + answer.to_f64().value().abs()));
                prop_assert_eq!(meeting(judges_mod()), judges_mod().of(answer).unwrap());
            }
            played += exact(complete(run.timeline.probability(turn, &Part::InPlay, System::Exact)).unwrap());
        }
    }
}
