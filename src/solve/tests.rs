use super::outcome::balance;
use crate::numbers::{Domain, Number, System, Value, Wide};
use crate::query::{Options, Part, Places, Run};
use crate::testing::*;
use crate::work::complete;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use proptest::prelude::*;

fn visits(run: &Run, system: System) -> Vec<Value> {
    (0..run.game.states() as usize).map(|state| complete(run.visits(state, system)).unwrap()).collect()
}

/// The visits in fractions, once the doubles and the residues are seen to agree with them.
#[track_caller]
fn agreed_visits(run: &Run) -> Vec<RBig> {
    let fractions: Vec<RBig> = visits(run, System::Exact).into_iter().map(exact).collect();
    for ((fraction, float), residue) in fractions.iter().zip(visits(run, System::Float)).zip(visits(run, judges_mod()))
    {
        assert_close(float.size(), fraction.to_f64().value(), 1e-12);
        assert_eq!(residue, judges_mod().of(fraction.clone()).unwrap());
    }
    fractions
}

#[test]
fn the_solvers_give_a_fights_visits() {
    assert_eq!(written(&agreed_visits(&open("vampiros", "7 5 2 4", Options::default()))), "0 6/5 9/5 3/5 0");
}

#[test]
fn endings_that_do_not_sum_to_one_are_an_error() {
    let third: RBig = RBig::ONE / RBig::from(3);
    for domain in [Domain::Wide, Domain::Pair, Domain::Precise(120), Domain::Exact, judges_mod().domain()] {
        let [whole, lacking] = [RBig::ONE, RBig::ONE - &third / RBig::from(10_000)].map(|it| domain.of(it).unwrap());
        assert!(balance(&whole, &whole, domain, 1).is_ok());
        assert!(balance(&lacking, &whole, domain, 1).unwrap_err().to_string().starts_with("the endings sum to"));
    }
}

/// ±m × 2^e, for exponents far past a double's.
fn far_number() -> impl Strategy<Value = RBig> {
    (-(1_i64 << 53)..1 << 53, 0..3000_usize, 0..3000_usize)
        .prop_map(|(m, up, down)| RBig::from_parts(IBig::from(m | 1) << up, UBig::ONE << down))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rounded_numbers_are_off_by_their_last_bits_at_any_size(a in far_number(), b in far_number()) {
        for domain in [Domain::Wide, Domain::Pair, Domain::Precise(120)] {
            let of = |value: &RBig| domain.of(value.clone()).unwrap();
            let (x, y) = (of(&a), of(&b));
            let results: [(Number, RBig); 3] = [(x.plus(&y), &a + &b), (x.times(&y), &a * &b), (x.over(&y).unwrap(), &a / &b)];
            for (found, expected) in results {
                let error = found.plus(&of(&expected).negated()).size();
                prop_assert!(!error.exceeds(found.size() * domain.rounding() * Wide::of(8.0)));
                // The comparison above is made in the same numbers, and this one is not.
                assert_close(found.into_value().size().clamp(-1e308, 1e308), expected.to_f64().value().clamp(-1e308, 1e308), 1e-14);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_fights_closed_form_is_what_the_solver_finds(ev1 in 1..40, ev2 in 1..40, at in 0..=6, d in 1..4) {
        let run = open("vampiros", &format!("{ev1} {ev2} {at} {d}"), Options::default());
        let visits = agreed_visits(&run);
        prop_assert_eq!(visits.iter().fold(RBig::ZERO, |sum, it| sum + it), exact(result(&run, "expectedTurns", System::Exact)));
        prop_assert_eq!(&visits[visits.len() - 2] * RBig::from(at) / RBig::from(6), exact(result(&run, "answer", System::Exact)));
    }

    #[test]
    fn a_duels_visits_are_the_sums_of_its_rows(rows in prop::collection::vec([0..3_u32, 0..1_000_000, 1..9], 10)) {
        let run = open("mukjjippa", &format!("5 {}", written(&rows.concat())), Options::default());
        for (state, visits) in agreed_visits(&run).into_iter().enumerate() {
            let sum = (0..5).fold(RBig::ZERO, |sum, turn| sum + &exact_row(&run, turn)[state]);
            prop_assert_eq!(visits, if run.game.is_absorbing(state) { RBig::ZERO } else { sum });
        }
    }
}

#[test]
fn a_late_ending_keeps_its_digits_and_is_told_from_an_impossible_one() {
    // `7 5 2 4` ends on even turns alone, with the chance (4/9)^(t/2 − 1) × 5/9.
    let run = open("vampiros", "7 5 2 4", Options { turns: 3000, ..Options::default() });
    let every_state = Part::Among(Places::states(0..5));
    let ends = |since, turn| complete(run.timeline.arrivals(since, turn, &every_state, System::Float)).unwrap();
    assert_close(ends(200, 200).size(), (4.0_f64 / 9.0).powi(99) * 5.0 / 9.0, 1e-12);
    assert_close(ends(199, 400).size(), (4.0_f64 / 9.0).powi(99), 1e-12);
    assert_eq!([ends(201, 201), ends(2999, 2999)], [Value::Float(0.0), Value::Float(0.0)]);
    assert!(ends(3000, 3000).is_tiny() && ends(2901, 2999).is_tiny());
}
