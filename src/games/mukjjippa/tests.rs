use crate::judge;
use crate::numbers::{System, Value};
use crate::query::{Options, Part, Run};
use crate::testing::*;
use crate::work::complete;
use dashu_ratio::RBig;
use proptest::prelude::*;

type Turns = Vec<([u64; 3], [u64; 3])>;

fn text(turns: &Turns) -> String {
    let (a, b): (Vec<_>, Vec<_>) = turns.iter().map(|(a, b)| (written(a), written(b))).unzip();
    format!("{}\n{}\n{}\n", turns.len(), a.join("\n"), b.join("\n"))
}

fn duel(text: &str) -> Run {
    open("mukjjippa", text, Options::default())
}

fn turns(most_weight: u64, most_turns: usize) -> impl Strategy<Value = Turns> {
    let row = || {
        prop::array::uniform3(prop_oneof![0..=2_u64, 0..=most_weight]).prop_filter("not all zero", |row| *row != [0; 3])
    };
    prop::collection::vec((row(), row()), 1..=most_turns)
}

/// Plays every sequence of hands by the rules, adding each one's chance to the state it ends in.
fn play_all(turns: &[([u64; 3], [u64; 3])], attacker: Option<usize>, chance: &RBig, ends: &mut [RBig]) {
    let Some(((a, b), later)) = turns.split_first() else {
        ends[attacker.map_or(0, |player| 1 + player)] += chance;
        return;
    };
    let names = ["rock", "scissors", "paper"];
    for (i, j) in (0..3).flat_map(|i| (0..3).map(move |j| (i, j))) {
        let chance = chance * RBig::from(a[i] * b[j]) / RBig::from(a.iter().sum::<u64>() * b.iter().sum::<u64>());
        match (names[i], names[j], attacker) {
            (x, y, Some(winner)) if x == y => ends[3 + winner] += chance,
            (x, y, None) if x == y => play_all(later, None, &chance, ends),
            ("rock", "scissors", _) | ("scissors", "paper", _) | ("paper", "rock", _) => {
                play_all(later, Some(0), &chance, ends);
            }
            _ => play_all(later, Some(1), &chance, ends),
        }
    }
}

#[test]
fn the_samples_give_the_judges_output() {
    assert_eq!(judge("mukjjippa", b"2\n1 0 0\n0 1 0\n0 1 0\n0 1 0\n").unwrap(), "1\n");
    assert_eq!(judge("mukjjippa", b"2\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n").unwrap(), "443664157\n");
    assert_eq!(judge("mukjjippa", b"2\n1 2 3\n4 5 7\n2 0 9\n3 1 1\n").unwrap(), "326698152\n");
}

#[test]
fn every_row_is_there_as_fractions() {
    let run = duel("2 / 1 2 3 / 4 5 7 / 2 0 9 / 3 1 1");
    let rows = [0, 1, 2].map(|turn| written(&exact_row(&run, turn)));
    assert_eq!(rows, ["1 0 0 0 0", "29/66 4/11 13/66 0 0", "29/220 3/8 13/40 6/55 13/220"]);
    assert_eq!(
        written(&["answer", "b", "nobody"].map(|name| result(&run, name, System::Exact))),
        "6/55 13/220 183/220"
    );
}

#[test]
fn the_largest_judge_input_matches_a_dp_with_an_inverse_a_turn() {
    const P: u64 = 998_244_353;
    let mut random = oorandom::Rand32::new(1);
    let mut row = || [0; 3].map(|least| u64::from(random.rand_range(least..1_000_001)));
    let turns: Turns = (0..200_000).map(|_| (row(), row())).collect();
    let inverse = |x: u64| (0..30).rev().fold(1, |y, bit| y * y % P * if (P - 2) >> bit & 1 == 1 { x } else { 1 } % P);
    let (mut free, mut a_attacks, mut b_attacks, mut won) = (1, 0, 0, 0);
    for (a, b) in &turns {
        let scale = inverse(a.iter().sum::<u64>() * b.iter().sum::<u64>() % P);
        let [equal, stronger, weaker] =
            [0, 1, 2].map(|shift| (0..3).map(|i| a[i] * b[(i + shift) % 3]).sum::<u64>() % P * scale % P);
        let all = free + a_attacks + b_attacks;
        won = (won + a_attacks * equal) % P;
        (free, a_attacks, b_attacks) = (free * equal % P, all * stronger % P, all * weaker % P);
    }
    assert_eq!(judge("mukjjippa", text(&turns).as_bytes()).unwrap(), format!("{won}\n"));
}

#[test]
fn a_chance_too_small_for_doubles_is_not_shown_as_impossible() {
    let run = duel(&text(&vec![([1; 3], [1; 3]); 3000]));
    assert_eq!(result(&run, "nobody", System::Float).to_string(), "< 1e-300");
    assert_eq!(result(&duel("2 / 1 0 0 / 0 1 0 / 0 1 0 / 0 1 0"), "nobody", System::Float).to_string(), "0");
}

#[test]
fn a_modulus_that_divides_a_denominator_gives_the_right_residue_or_none() {
    let run = duel("2 / 1 2 3 / 4 5 7 / 2 0 9 / 3 1 1");
    assert_eq!(result(&run, "answer", modulo(3)), modulo(3).of(RBig::from(6) / RBig::from(55)).unwrap());
    let run = duel("2 / 1 2 3 / 4 5 7 / 2 0 9 / 3 1 1");
    assert_eq!(complete(run.result("answer", modulo(11))).unwrap_err().code(), "no-residue");
    let run = duel(&text(&vec![([999_983, 5, 1], [3, 4, 999_999]); 20_000]));
    assert_eq!(complete(run.result("answer", modulo(7))).unwrap_err().code(), "unknown-residue");
}

#[test]
fn exact_rows_past_the_limit_are_refused_and_earlier_ones_still_work() {
    let run = duel(&text(&vec![([999_983, 5, 1], [3, 4, 999_999]); 20_000]));
    let error = complete(run.result("answer", System::Exact)).unwrap_err();
    assert!(error.to_string().contains("100,000 digits"), "{error}");
    assert_systems_agree(&run, 40);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_dp_matches_every_sequence_of_hands(turns in turns(9, 4)) {
        let mut ends = vec![RBig::ZERO; 5];
        play_all(&turns, None, &RBig::ONE, &mut ends);
        prop_assert_eq!(exact_row(&duel(&text(&turns)), turns.len() as u32), ends);
    }

    #[test]
    fn rows_sum_to_one_and_the_number_systems_agree(turns in turns(1 << 33, 30)) {
        let run = duel(&text(&turns));
        (0..=turns.len() as u32).rev().for_each(|turn| assert_systems_agree(&run, turn));
    }

    #[test]
    fn the_kernels_match_the_plain_path(turns in turns(1 << 31, 60), p in prop::sample::select(vec![998_244_353, 1_000_000_007, 4_294_967_291, 999_983])) {
        assert_kernels_match_the_plain_path(&duel(&text(&turns)), turns.len() as u32, modulo(p));
    }

    #[test]
    fn swapping_the_players_mirrors_the_result(turns in turns(1000, 12)) {
        let swapped = turns.iter().map(|(a, b)| (*b, *a)).collect();
        let [f1, f2, f3, f4, f5] = exact_row(&duel(&text(&turns)), turns.len() as u32).try_into().unwrap();
        prop_assert_eq!(exact_row(&duel(&text(&swapped)), turns.len() as u32), [f1, f3, f2, f5, f4]);
    }

    #[test]
    fn scaling_a_row_changes_nothing(turns in turns(1000, 12), at: prop::sample::Index, by in prop_oneof![2..1000_u64, Just(998_244_353)]) {
        let mut scaled = turns.clone();
        at.get_mut(&mut scaled).0.iter_mut().for_each(|weight| *weight *= by);
        for system in [System::Exact, judges_mod()] {
            prop_assert_eq!(result(&duel(&text(&scaled)), "answer", system), result(&duel(&text(&turns)), "answer", system));
        }
    }

    #[test]
    fn a_cell_is_the_sum_of_its_terms(turns in turns(9, 6), state in 0..5_usize) {
        let (run, turn) = (duel(&text(&turns)), turns.len() as u32);
        let terms = complete(run.timeline.sources(turn, state, System::Exact)).unwrap();
        let sum = terms.iter().fold(Value::Exact(RBig::ZERO), |sum, [_, term]| sum.plus(&term.flow()));
        prop_assert_eq!(sum, complete(run.timeline.probability(turn, &Part::state(state), System::Exact)).unwrap());
    }
}
