//! What wrong answers have in common.

use super::super::Ruling::WrongAnswer;
use super::super::Spot;
use super::*;

#[track_caller]
fn finds(mut program: impl FnMut(i32, i32, i32, i32) -> f64, parts: &[&str]) -> Verdict {
    let verdict = fights(|a, b, at, d| format!("{:.1}", program(a, b, at, d)));
    says(&verdict, WrongAnswer, parts);
    verdict
}

#[test]
fn a_condition_is_exact_on_both_sides_or_says_on_which() {
    finds(
        |a, b, at, d| if at == 3 { f64::NAN } else { ruin(a, b, at, d) },
        &["1,000 of", "exactly when AT = 3.", "is nan"],
    );
    finds(|a, b, at, d| if a % d == 0 { -1.0 } else { ruin(a, b, at, d) }, &["exactly when D divides EV1."]);
    finds(|a, b, at, d| if a > 7 && d == 2 { -1.0 } else { ruin(a, b, at, d) }, &["exactly when EV1 ≥ 8 and D = 2."]);
    finds(|a, b, at, d| ruin(a + 1, b, at, d), &["only when D divides EV1: in 1,079 of those 1,350"]);
}

#[test]
fn a_condition_on_the_answer_alone_must_be_exact() {
    finds(|_, _, _, _| 0.0, &["exactly when the right answer ≠ 0."]);
    let mut random = oorandom::Rand32::new(1);
    let blurred = |a, b, at, d| {
        let right = ruin(a, b, at, d);
        if right > 50.0 && random.rand_range(0..2) == 0 { right - 7.0 } else { right }
    };
    let is_alone = |line: &str| line.starts_with("Wrong only when the right answer") && !line.contains(" and ");
    assert!(!text(&finds(blurred, &[])).lines().any(is_alone));
}

#[test]
fn scattered_failures_get_no_condition() {
    let mut random = oorandom::Rand32::new(1);
    for one_in in [2, 50, 1000] {
        let mut noise =
            || if random.rand_range(0..one_in) == 0 { f64::from(random.rand_float()) * 40.0 - 20.0 } else { 0.0 };
        let verdict = finds(|a, b, at, d| ruin(a, b, at, d) + noise(), &["No simple pattern"]);
        assert!(verdict.mistakes.is_empty());
    }
}

#[test]
fn a_relation_to_the_right_answer_is_found() {
    finds(|a, b, at, d| 100.0 - ruin(a, b, at, d), &["100 minus the right one"]);
    finds(|a, b, at, d| ruin(a, b, at, d) / 100.0, &["divided by 100", "not a percentage"]);
    finds(|a, b, at, d| ruin(a, b, at, d) * 1.01, &["times 1.01"]);
    finds(|a, b, at, d| ruin(a, b, at, d) + 0.5, &["plus 0.5"]);
    finds(|a, b, at, d| (ruin(a, b, at, d) * 10.0).floor() / 10.0, &["cut off after 1 decimal"]);
    finds(|a, b, at, d| ruin(a, b, at, d).round(), &["rounded to 0 decimals"]);
}

#[test]
fn so_is_the_answer_to_a_neighbouring_input() {
    finds(|a, b, at, d| ruin(a, b, at, d + 1), &["with D + 1 in place of D"]);
    finds(|a, b, at, d| ruin(b, a, at, d), &["with EV1 and EV2 swapped"]);
    finds(|a, b, at, d| ruin(a, b, 6 - at, d), &["with 6 − AT in place of AT"]);
    finds(|a, b, at, _| ruin(a, b, at, 1), &["with 1 in place of D"]);
    finds(|a, b, _, d| ruin(a, b, 3, d), &["exactly when AT ≠ 3", "with 3 in place of AT"]);
    finds(|a, _, at, d| ruin(a, a, at, d), &["with EV1 in place of EV2"]);
}

#[test]
fn so_is_what_is_left_over_from_the_case_before() {
    let mut sum = 0.0;
    let unreset = |a, b, at, d| {
        sum += ruin(a, b, at, d);
        sum
    };
    finds(unreset, &["Right until the second case", "a sum is not reset"]);
}

#[test]
fn the_example_is_the_smallest_with_a_clear_difference() {
    let verdict = finds(|a, b, at, d| ruin(a, b, at, d) + if a + b > 4 { 9.0 } else { 0.1 }, &[]);
    assert!(matches!(verdict.example.unwrap().place, Spot::Answer { input, .. } if input == "1 4 1 1\n"));
}

fn residue(input: &str, modulus: &str) -> i64 {
    let options = Options::read(None, None, Some(modulus)).unwrap();
    let game = complete(crate::games::read_all("mukjjippa", input.into(), options)).unwrap().remove(0);
    complete(crate::query::Run::new(game, options).judge()).unwrap().parse().unwrap()
}

#[test]
fn a_residue_may_be_unreduced_or_by_another_prime_and_neither_is_an_overflow() {
    const P: i64 = 998_244_353;
    type Program = fn(&str) -> i64;
    let slips: [(Program, &str); 5] = [
        (|input| residue(input, "998244353") + 3 * P, "not reduced"),
        (|input| residue(input, "998244353") - P, "negative"),
        (|input| residue(input, "1000000007"), "modulo 1000000007, not 998244353"),
        (|input| (P + 1 - residue(input, "998244353")) % P, "1 minus the right one"),
        (|input| residue(input, "998244353") * 9 % P, "times 9"),
    ];
    for (program, sentence) in slips {
        let verdict = tested("mukjjippa", |input| format!("{}\n", program(input)));
        says(&verdict, WrongAnswer, &[sentence]);
        assert!(verdict.mistakes.is_empty());
    }
}

#[test]
fn a_small_residue_is_told_as_its_fraction() {
    assert_eq!(272_248_460_u64 * 11 % 998_244_353, 1);
    says(&check(DUEL, "272248460"), WrongAnswer, &["it printed 1/11 where 6/55 is right"]);
}

#[test]
fn one_percentage_names_no_mistake() {
    // With < for ≤, AT = 2 plays as AT = 1.
    let verdict = check(FIGHT, &format!("{:.1}", ruin(7, 5, 1, 4)));
    assert_eq!(text(&verdict), "Wrong answer.");
}
