use super::marking::Mark;
use super::*;
use crate::numbers::Modulus;
use crate::work::complete;
use dashu_ratio::RBig;
use std::collections::BTreeSet;

#[track_caller]
fn marks(value: &str, guesses: &[&str], expected: Mark) {
    let value: RBig = value.parse().unwrap();
    for guess in guesses {
        let marked = complete(mark(guess, (Modulus::default(), false), async |system| system.of(value.clone())));
        assert_eq!(marked.unwrap().mark, expected, "{guess} for {value}");
    }
}

#[test]
fn a_value_is_right_in_any_form() {
    marks(
        "1/9",
        &[
            "1/9",
            " 2 / 18",
            "443664157",
            "443,664,157",
            "1/3*1/3",
            "(1/3)(1/3)",
            "1/3 × 1/6 + 1/18",
            "１／９",
            "3^-2",
            "= 1/3 x 1/3 = 1/9",
        ],
        Mark::Right,
    );
    marks("1/4", &["0.25", ".25", "0,25", "25%", "25 %", "50% · 0.5", "2.5e-1", "1 − 3/4"], Mark::Right);
    marks("-3/2", &["-1.5", "−3/2"], Mark::Right);
    marks("0", &["0", "0.0", "0%"], Mark::Right);
}

#[test]
fn a_decimal_needs_three_digits_rounded_or_cut_off() {
    marks("2/3", &["0.667", "0.666", "66.7%", "0.6666666666666667", "0.3333 + 0.3333", "6.67e-1"], Mark::Rounded);
    marks("2/3", &["0.67", "0.7", "67%", "0.66"], Mark::Rough);
    marks("1/3", &["0.334", "0.332", "0.3334", "33.4%", "333/1000", "0.33 + 0", "33", "0", "-0.333"], Mark::Wrong);
    marks("1/8", &["0.124", "0.126"], Mark::Wrong);
}

#[test]
fn arithmetic_may_be_off_by_what_its_rounding_explains() {
    marks("1/36", &["0.167 * 0.167", ".166(.166)", "16.7% * 16.7%"], Mark::Rounded);
    marks("1/36", &["½ × ⅓ × ⅙"], Mark::Right);
    marks("1/36", &["0.168 * 0.169", "0.1670 * 0.1670"], Mark::Wrong);
    marks("155/156", &["0.995", "0.995 * 1"], Mark::Wrong);
    marks("1/600", &["0.002 * 1"], Mark::Rough);
    marks("31/2", &["3½"], Mark::Unreadable);
}

#[test]
fn a_fraction_that_is_only_close_is_wrong() {
    marks("1/3", &["1000000000000/3000000000001"], Mark::Wrong);
    marks(&format!("1/1{}", "0".repeat(400)), &["0"], Mark::Wrong);
}

#[test]
fn what_is_no_arithmetic_is_not_marked() {
    marks(
        "1/2",
        &["", "half", "1/0", "1/2 +", "[1/2]", "1 1/2", "P(1)", "turn", "1/2\n3", "10^10^10"],
        Mark::Unreadable,
    );
}

#[test]
fn by_a_small_prime_a_residue_counts_only_where_residues_are_on_show() {
    let marked =
        |shown| complete(mark("4", (Modulus::new(7).unwrap(), shown), async |it| it.of("1/2".parse().unwrap())));
    assert_eq!([true, false].map(|it| marked(it).unwrap().mark), [Mark::Right, Mark::Wrong]);
}

#[test]
fn the_games_get_many_exercises_that_can_be_worked_by_hand() {
    for problem in ["mukjjippa", "vampiros"] {
        let texts: BTreeSet<String> = (0..40).map(|seed| complete(game_exercise(problem, seed)).unwrap()).collect();
        assert!(texts.len() >= 30, "{problem}: {}", texts.len());
        for text in texts {
            let run = crate::testing::open(problem, &text, Options::default());
            let answer = crate::testing::result(&run, "answer", System::Exact).to_string();
            assert!(answer.contains('/') && answer.len() <= 7 && run.game.states() <= 5, "{text}: {answer}");
        }
    }
}

#[test]
fn every_example_gets_a_small_exercise() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap();
    for path in folder.map(|it| it.unwrap().path()).filter(|it| it.extension().is_some_and(|it| it == "dp")) {
        let source = std::fs::read_to_string(&path).unwrap();
        for seed in 1..4 {
            let text = complete(model_exercise(&source, seed)).unwrap();
            let model = complete(Model::load(&source, Given::Values(&text), &Budget::for_model(None))).unwrap();
            let found = complete(difficulty(Rc::new(model))).unwrap();
            // A game of tennis has its 18 states whatever the parameter.
            let most = if path.ends_with("tennis.dp") { 25 } else { 8 };
            assert!(found <= most, "{}: {text} has {found}", path.display());
        }
    }
}
