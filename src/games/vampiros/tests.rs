use crate::judge;
use crate::numbers::{System, Value};
use crate::query::capabilities::Cutoff;
use crate::query::{Grouping, Lanes, Options, Part, Places, Run};
use crate::testing::*;
use crate::work::complete;
use dashu_ratio::RBig;
use proptest::prelude::*;
use std::collections::BTreeMap;

fn on_die(text: &str, sides: u32) -> Run {
    open("vampiros", text, Options { sides, turns: 1_000_000, ..Options::default() })
}

fn fight(text: &str) -> Run {
    on_die(text, 6)
}

fn judged(text: &str) -> String {
    judge("vampiros", text.as_bytes()).unwrap().trim_end().into()
}

fn won_within(run: &Run, turn: u32) -> f64 {
    let won = Part::state(run.game.states() as usize - 1);
    complete(run.timeline.probability(turn, &won, System::Float)).unwrap().size()
}

#[test]
fn a_lane_that_has_underflowed_is_still_told_from_an_impossible_one() {
    // After 5,000 turns the middle has (4/9)^2500, and by parity its neighbours have nothing.
    let lanes = Lanes { grouping: Grouping::State, bounds: vec![1, 2, 2, 3, 3, 4] };
    let sizes = complete(fight("7 5 2 4").timeline.lanes(5000, &lanes)).unwrap();
    assert_eq!(sizes, [0.0, f64::MIN_POSITIVE, 0.0]);
}

/// Solves x(a) = cost + w x(a+1) + l x(a−1), with x(0) = 0 and x(last) = top, by elimination.
fn solve(start: usize, last: usize, w: &RBig, cost: u8, top: u8) -> RBig {
    let l = RBig::ONE - w;
    // x(a) = slope × x(a+1) + offset.
    let mut lines = vec![(RBig::ZERO, RBig::ZERO)];
    for a in 1..last {
        let scale = RBig::ONE - &l * &lines[a - 1].0;
        lines.push((w / &scale, (RBig::from(cost) + &l * &lines[a - 1].1) / scale));
    }
    lines[start..].iter().rev().fold(top.into(), |above, (slope, offset)| slope * above + offset)
}

/// Rolls every sequence of faces with real HP, and counts player 1's HP at the end.
fn roll_all(hp: [i64; 2], at: i64, d: i64, rolls: u32, counts: &mut BTreeMap<i64, u64>) {
    if rolls == 0 || hp[0] <= 0 || hp[1] <= 0 {
        *counts.entry(hp[0]).or_default() += 6_u64.pow(rolls);
        return;
    }
    for face in 1..=6 {
        let gain = if face <= at { d } else { -d };
        roll_all([hp[0] + gain, hp[1] - gain], at, d, rolls - 1, counts);
    }
}

#[test]
fn known_fights_give_their_output_and_exact_value() {
    let known = [
        ("1 1 3 1", "50.0", "1/2"),
        ("1 2 1 1", "3.2", "1/31"),
        ("8 5 3 1", "61.5", "8/13"),
        ("7 5 2 4", "20.0", "1/5"),
        ("7 9 3 1", "43.8", "7/16"),
        ("9 7 3 1", "56.2", "9/16"),
    ];
    for (input, output, chance) in known {
        assert_eq!(judged(input), output);
        assert_eq!(result(&fight(input), "answer", System::Exact).to_string(), chance);
    }
    assert_eq!(judged("2000 3 1 1"), "0.8");
    assert!(exact(result(&fight("2000 3 1 1"), "answer", System::Exact)) < RBig::ONE / RBig::from(125));
}

#[test]
fn the_first_rows_of_the_fourth_sample_are_known() {
    let run = fight("7 5 2 4");
    assert_eq!(written(&run.state_ids().unwrap()), "-1 3 7 11 15");
    let rows = [0, 1, 2, 3].map(|turn| written(&exact_row(&run, turn)));
    assert_eq!(rows, ["0 0 1 0 0", "0 2/3 0 1/3 0", "4/9 0 4/9 0 1/9", "4/9 8/27 0 4/27 1/9"]);
    let deaths = |since, turn| {
        complete(run.timeline.arrivals(since, turn, &Part::Among(Places::states(0..5)), System::Exact)).unwrap()
    };
    assert_eq!(
        written(&[deaths(0, 0), deaths(2, 2), deaths(3, 3), deaths(4, 4), deaths(3, 5), deaths(0, 4)]),
        "0 5/9 0 20/81 20/81 65/81"
    );
}

#[test]
fn all_5000_judge_inputs_match_a_linear_solve_and_all_but_one_match_1000_rounds() {
    let mut cut_off_differs = Vec::new();
    for case in 0..5000_usize {
        let (ev1, ev2, d, at) = (case % 10 + 1, case / 10 % 10 + 1, case / 100 % 10 + 1, case / 1000 + 1);
        let input = format!("{ev1} {ev2} {at} {d}");
        let chance = solve(ev1.div_ceil(d), ev1.div_ceil(d) + ev2.div_ceil(d), &(RBig::from(at) / RBig::from(6)), 0, 1);
        // Both ties are exact in doubles, and Rust's formatter rounds them to even.
        let expected = format!("{:.1}", (chance * RBig::from(100)).to_f64().value());
        assert_eq!(judged(&input), expected, "{input}");
        if format!("{:.1}", 100.0 * won_within(&fight(&input), 1000)) != expected {
            cut_off_differs.push(input);
        }
    }
    assert_eq!(cut_off_differs, ["7 9 3 1"]);
}

#[test]
fn a_cut_off_falls_short_of_the_limit() {
    assert_eq!(format!("{:.8}", 100.0 * won_within(&fight("7 9 3 1"), 1000)), "43.74999976");
    assert_eq!(format!("{:.1}", 100.0 * won_within(&fight("50 50 3 1"), 1000)), "11.4");
}

#[test]
fn the_shortfall_is_the_limit_less_the_wins_and_its_estimate_is_near() {
    for (ev1, ev2, at, sides) in
        [(7, 9, 3, 6), (50, 50, 3, 6), (30, 4, 2, 6), (3, 200, 5, 6), (20, 20, 18, 38), (4, 9, 6, 6)]
    {
        let game = super::Vampiros { ev1, ev2, at, d: 1, sides };
        let run = on_die(&format!("{ev1} {ev2} {at} 1"), sides);
        let gap = result(&run, "answer", System::Float).size() - won_within(&run, 8);
        let error = |turn| game.shortfall(&complete(run.timeline.floats(turn)).unwrap()).error;
        assert_close(error(8), gap, 1e-12);
        let estimate = game.rounds_estimate(1e-6) as u32;
        assert!(error(estimate * 2 / 3) > 1e-6 && error(estimate * 3 / 2) < 1e-6, "{game:?}: {estimate}");
    }
}

#[test]
fn a_limit_just_beside_a_tie_rounds_to_its_own_side() {
    // These tend to 0.15% from below and to 99.85% from above; ties to even would say 0.2 and 99.8.
    let judged = |text| complete(on_die(text, 2003).judge()).unwrap();
    assert_eq!([judged("1000000000 1 3 1"), judged("1 1000000000 2000 1")], ["0.1", "99.9"]);
}

#[test]
fn rounding_never_takes_a_chance_above_one() {
    let run = fight("2000 2000 4 1");
    assert!((0.999_999..=1.0).contains(&won_within(&run, 50_000)));
    assert_eq!(result(&fight("1000000000 1000000000 1 1"), "answer", System::Float).to_string(), "< 1e-300");
}

#[test]
fn a_nearly_fair_die_keeps_twelve_digits() {
    let run = on_die("1 2 500000000 1", 1_000_000_001);
    assert_eq!(format!("{:.10}", result(&run, "expectedTurns", System::Float).size()), "1.9999999993");
    // With ρ = 1 + 1/499999999 and A = B, the chance is 1/(1 + ρ^A).
    let run = on_die("1000000000 1000000000 499999999 1", 999_999_999);
    let win = 1.0 / (1.0 + (1e9 * (1.0 / 499_999_999_f64).ln_1p()).exp());
    assert_close(result(&run, "answer", System::Float).size(), win, 1e-14);
    assert_close(result(&run, "expectedTurns", System::Float).size(), 999_999_999e9 * (1.0 - 2.0 * win), 1e-14);
}

#[test]
fn a_residue_is_found_where_the_prime_cancels_and_refused_where_it_does_not() {
    assert_eq!(complete(fight("1 998244352 3 1").result("answer", judges_mod())).unwrap_err().code(), "no-residue");
    assert_eq!(result(&fight("499122176 499122176 2 1"), "answer", judges_mod()).to_string(), "499122177");
}

#[test]
fn the_answer_works_where_a_timeline_is_refused() {
    let run = fight("1000000000 3000000 3 1");
    assert_eq!(result(&run, "answer", System::Exact).to_string(), "1000/1003");
    assert!(run.timeline.check(0, System::Float).unwrap_err().to_string().contains("100,000"));
    assert_eq!(fight("40000 40000 3 1").timeline.check(1_000_000, System::Float).unwrap_err().code(), "limit");
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_dp_matches_every_sequence_of_rolls(ev1 in 1..12_i64, ev2 in 1..12_i64, at in 0..=6_i64, d in 1..6_i64, rolls in 0..6_u32) {
        let mut counts = BTreeMap::new();
        roll_all([ev1, ev2], at, d, rolls, &mut counts);
        let run = fight(&format!("{ev1} {ev2} {at} {d}"));
        let chance = |hp: &String| RBig::from(counts.get(&hp.parse().unwrap()).copied().unwrap_or(0)) / RBig::from(6_u64.pow(rolls));
        prop_assert_eq!(exact_row(&run, rolls), run.state_ids().unwrap().iter().map(chance).collect::<Vec<_>>());
    }

    #[test]
    fn rows_sum_to_one_and_the_number_systems_agree(ev1 in 1..60, ev2 in 1..60, at in 0..=6, turn in 0..120_u32) {
        assert_systems_agree(&fight(&format!("{ev1} {ev2} {at} 1")), turn);
    }

    #[test]
    fn the_kernels_match_the_plain_path(ev1 in 1..90, ev2 in 1..90, at in prop_oneof![0..=1000, Just(1), Just(0), Just(1000)], turn in 0..400_u32) {
        assert_kernels_match_the_plain_path(&on_die(&format!("{ev1} {ev2} {at} 1"), 1000), turn, modulo(4_294_967_291));
    }

    #[test]
    fn a_row_does_not_depend_on_what_was_asked_before(earlier in prop::collection::vec(0..3000_u32, 1..9), turn in 0..3000_u32) {
        let run = fight("70 61 2 1");
        for turn in earlier {
            won_within(&run, turn);
        }
        prop_assert_eq!(row(&run.timeline, 132, turn, System::Float), row(&fight("70 61 2 1").timeline, 132, turn, System::Float));
    }

    #[test]
    fn swapping_the_players_mirrors_the_result(ev1 in 1..30, ev2 in 1..30, at in 0..=6, d in 1..5, turn in 0..30_u32) {
        let (run, swapped) = (fight(&format!("{ev1} {ev2} {at} {d}")), fight(&format!("{ev2} {ev1} {} {d}", 6 - at)));
        prop_assert!(exact_row(&run, turn).iter().eq(exact_row(&swapped, turn).iter().rev()));
        prop_assert_eq!(result(&run, "answer", System::Exact).plus(&result(&swapped, "answer", System::Exact)), Value::Exact(RBig::ONE));
    }

    #[test]
    fn the_closed_forms_match_a_linear_solve(a in 1..70_usize, b in 1..70_usize, sides in prop_oneof![2..12_u32, 2..1_000_000_u32], share in 0.0..1.0, p in prop::sample::select(vec![2, 3, 5, 7, 13, 998_244_353])) {
        let at = 1 + (share * f64::from(sides - 1)) as u32;
        let run = on_die(&format!("{a} {b} {at} 1"), sides);
        for (name, cost, top) in [("answer", 0, 1), ("expectedTurns", 1, 0)] {
            let expected = solve(a, a + b, &(RBig::from(at) / RBig::from(sides)), cost, top);
            assert_close(result(&run, name, System::Float).size(), expected.to_f64().value(), 1e-15);
            prop_assert_eq!(complete(run.result(name, modulo(p))).ok(), modulo(p).of(expected.clone()).ok());
            prop_assert_eq!(exact(result(&run, name, System::Exact)), expected);
        }
    }
}
