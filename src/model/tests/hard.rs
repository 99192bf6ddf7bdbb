//! Chains that are built to take doubles out of their range, or to cancel their digits.

use super::*;
use crate::numbers::Value;

#[track_caller]
fn gives(source: &str, expected: f64) {
    assert_close(answer(&source.replace(" | ", "\n"), "", System::Float).unwrap().parse().unwrap(), expected, 1e-9);
}

#[track_caller]
fn shows(source: &str, expected: &str) {
    assert_eq!(answer(&source.replace(" | ", "\n"), "", System::Float).unwrap(), expected);
}

const URN: &str = "state x = 550 | end empty when x == 0 | end full when x == 1100 | step |   x / 1100 -> x = x - 1 |   rest -> x = x + 1 | show answer = ";
const TOSSES: &str = "state k = 0 | turns 1500 | step |   1/1000 -> k = k + 1 |   rest -> stay | show answer = ";
const STREAK: &str =
    "state k = 0 | turns 1100 | end bust | step |   1/2 -> k = k + 1 |   rest -> bust, k = 0 | show answer = ";

#[test]
fn values_on_the_way_may_leave_the_range_of_doubles() {
    gives(&format!("{URN}P(full)"), 0.5);
    gives(&format!("{TOSSES}E(2^k)"), 1.001_f64.powi(1500));
    gives(&format!("{STREAK}E(if bust then 0 else 2^k)"), 1.0);
    gives(&format!("{STREAK}P(k == 1100) / P(not bust)"), 1.0);
    gives(
        "state s = 0 | end a | end b | step |   3e-400 -> a |   1e-400 -> b |   rest -> stay | show answer = P(a)",
        0.75,
    );
    shows(
        "state x = 0 | end done when x == 1100 | step |   1/2 -> x = x + 1 |   rest -> x = 0 | show answer = P(done)",
        "1",
    );
}

#[test]
fn a_result_that_no_double_holds_is_shown_as_such() {
    shows(&format!("{URN}E(turns)"), "> 1e308");
    shows(&format!("{URN}0 - E(turns)"), "< -1e308");
    shows(&format!("{STREAK}P(not bust)"), "< 1e-300");
    shows(&format!("{STREAK}P(bust) - 1"), "> -1e-300");
    shows(&format!("{STREAK}P(not bust) * 2^1500"), "2.5822498780869086e120");
    gives(&format!("{STREAK}P(not bust) * 2^80 * 1e300"), 2_f64.powi(-1020) * 1e300);
    shows(&format!("{STREAK}P(not bust) * 2^80"), &format!("{:e}", 2_f64.powi(-1020)));
}

#[test]
fn digits_that_cancel_are_computed_again() {
    let walk =
        "state x = 10^9 | turns 300 | step |   1/3 -> x = x + 1 |   1/3 -> x = x - 1 |   rest -> stay | show answer = ";
    gives(&format!("{walk}E(x^2) - E(x)^2"), 200.0);
    gives(&format!("{walk}1 - P(x < 10^9 + 300)"), 3_f64.powi(-300));
    gives(&format!("{walk}1e-140 / (1 - P(x < 10^9 + 300))"), 3_f64.powi(300) * 1e-140);
    shows(&format!("{walk}E(x - 10^9)"), "0");
    let error = answer(&format!("{walk}1 / (E(x) - 10^9)").replace(" | ", "\n"), "", System::Float).unwrap_err();
    assert!(error.to_string().contains("division by zero"), "{error}");
}

#[test]
fn a_tiny_difference_is_not_taken_for_zero_whatever_its_numerator() {
    for prime in [4_294_966_297_u32, 998_244_353] {
        let step = format!("state x = 0 | turns 1 | step |  1/2 + {prime}/10^30 -> x = 1 |  rest -> x = 2");
        gives(&format!("{step} | show answer = P(x == 1) - P(x == 2)"), f64::from(prime) * 2e-30);
    }
}

#[test]
fn a_difference_that_all_but_vanishes_is_shown_as_too_small() {
    shows(
        "state x = 0 | turns 700 | step |   1/3 -> x = x + 1 |   rest -> stay | show answer = P(x % 2 == 0) - P(x % 2)",
        "< 1e-300",
    );
    shows(
        "state x = 0 | turns 20000 | step |   0.3 -> x = 1 - x |   rest -> stay | show answer = E(1 - 2 * x)^2",
        "< 1e-300",
    );
    gives(
        "state x = 0 | turns 20000 | step |   0.005 -> x = 1 - x |   rest -> stay | show answer = E(1 - 2 * x)",
        0.99_f64.powi(20_000),
    );
}

#[test]
fn a_million_turns_keep_nine_digits() {
    let source = "state x = 0 | turns 10^6 | end out | step |   1e-5 / 3 -> out |   1/3 -> x = 1 - x |   rest -> stay | show answer = P(not out)";
    gives(source, (1e6 * (-1e-5_f64 / 3.0).ln_1p()).exp());
}

#[test]
fn a_late_ending_of_a_large_model_keeps_its_digits() {
    let run =
        try_model("state x = 0\nturns 150\nend e\nstep\n 1/2 -> e\n rest -> x = x + 1\nshow a = P(e)", "").unwrap();
    let every_state = Part::Among(Places::states(0..run.game.states() as usize));
    let late = complete(run.timeline.arrivals(150, 150, &every_state, System::Float)).unwrap();
    assert_eq!(late, Value::Float(2_f64.powi(-150)));
}

/// A chance from 1/3 down to 1e-400.
fn rare() -> impl Strategy<Value = String> {
    (1..4, prop_oneof![0..3, 0..40, 300..=400]).prop_map(|(digit, zeros)| format!("{digit}e-{zeros} / 10"))
}

/// A payoff of either sign, up to 1e400.
fn payoff() -> impl Strategy<Value = String> {
    (-3..4, prop_oneof![0..2, 0..=400]).prop_map(|(digit, zeros)| format!("{digit}e{zeros}"))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn doubles_match_fractions_on_rare_moves_and_huge_payoffs(
        moves in prop::collection::vec([(rare(), 0..6), (rare(), 0..6)], 4),
        exits in prop::collection::vec(rare(), 4),
        payoffs in prop::collection::vec(payoff(), 6),
        turns in prop::option::of(0..12),
    ) {
        let mut source = format!("let pay = [{}]\nstate x = 0\nend won when x >= 4\nend out\n", payoffs.join(", "));
        source.extend(turns.map(|turns| format!("turns {turns}\n")));
        source += "step\n";
        for (x, ([(p, a), (q, b)], exit)) in moves.iter().zip(&exits).enumerate() {
            writeln!(source, "  if x == {x}:\n    {p} -> x = {a}\n    {q} -> x = {b}\n    {exit} -> out").unwrap();
        }
        source += "  rest -> x = x // 2\nshow a = P(won), b = E(pay[x + 1]), c = E(turns), d = 1 - P(out) - P(x == 4), e = b / (c + 1) - a";
        let run = try_model(&source, "").unwrap();
        for name in ["a", "b", "c", "d", "e"] {
            agreed_within(&run, name, 1e-9);
        }
    }

    #[test]
    fn doubles_match_fractions_in_deep_wells(n in 20..120, start in 1..20, pull in 2..100_000_000, middle in 0..120) {
        let source = format!(
            "state x = {start}\nend low when x == 0\nend high when x == {n}\nstep\n  (if x < {middle} then {pull} else 1) / ({pull} + 1) -> x = x + 1\n  rest -> x = x - 1\nshow a = P(low), b = P(high), c = E(turns), d = b * c, e = 1 - a"
        );
        let run = try_model(&source, "").unwrap();
        for name in ["a", "b", "c", "d", "e"] {
            agreed_within(&run, name, 1e-9);
        }
    }

    #[test]
    fn doubles_match_fractions_over_long_horizons(turns in 1000..2500, odds in 2..9, base in 2..9) {
        let source = format!(
            "state k = 0\nturns {turns}\nend out\nstep\n  1/{odds} -> k = (k + 1) % 3\n  1/{odds} / {base} -> stay\n  rest -> out, k = 0\nshow a = P(k == 1) / P(not out), b = E(k * {odds}^{turns}), c = E(turns)"
        );
        let run = try_model(&source, "").unwrap();
        for name in ["a", "b", "c"] {
            agreed_within(&run, name, 1e-9);
        }
    }
}

#[test]
fn a_row_whose_denominators_share_little_is_not_put_over_a_common_one() {
    let source =
        "param n = 1\nstate x = 0\nend e when x > 0\nstep\n  for i in 1..n: 1 / (i * (i + 1)) -> x = i\n  rest -> stay
show answer = P(x == 1), length = E(turns)";
    // The chances sum to n / (n + 1), of which 1/2 leads to x = 1.
    let run = try_model(source, "n=30000").unwrap();
    assert!(crate::work::memory_in_use() < 50 << 20);
    assert_eq!(agreed_within(&run, "answer", 1e-9).to_string(), "30001/60000");
    assert_eq!(agreed_within(&run, "length", 1e-9).to_string(), "30001/30000");
    assert_eq!(row(&run.timeline, 2, 1, System::Float)[1].to_string(), "0.5");
    assert_eq!(row(&run.timeline, 2, 1, judges_mod())[1].to_string(), "499122177");
    // 7 divides a chance's denominator, and not the answer's.
    assert_eq!(answer(source, "n=12000", modulo(7)).unwrap(), "6");
}
