//! The inputs that the checker writes.

use super::super::{Generator, judge_text};
use super::*;
use crate::language::TypedModel;
use crate::work::Budget;

const WITH_INPUT: [&str; 13] = [
    "coins",
    "die",
    "highest",
    "island",
    "knight",
    "mice",
    "roulettes",
    "salary",
    "sort",
    "streaks",
    "sugoroku",
    "sugoroku3",
    "sushi",
];

#[test]
fn every_drawn_input_is_one_that_the_model_reads() {
    for name in WITH_INPUT {
        let (problem, source) = (problem(name), std::fs::read_to_string(format!("examples/{name}.dp")).unwrap());
        let mut generator = Generator::new(&problem.layout, 7);
        let texts: Vec<String> =
            (0..40).filter_map(|at| generator.random(f64::from(at) / 50.0).ok()).map(|it| it.text).collect();
        assert!(texts.len() > 30, "{name}");
        for text in texts {
            assert!(
                complete(TypedModel::new(&source, Given::JudgeText(&text), &Budget::default())).is_ok(),
                "{name}: {text}"
            );
        }
    }
}

#[test]
fn a_model_has_five_small_test_inputs() {
    for name in WITH_INPUT {
        let inputs = complete(test_inputs(&problem(name))).unwrap();
        assert!(inputs.len() == 5 && inputs.iter().all(|it| it.len() < 500), "{name}: {inputs:?}");
    }
    assert_eq!(complete(test_inputs(&problem("mice"))).unwrap()[0], "0 0\n");
}

#[test]
fn the_figures_input_is_written_as_a_judge_would() {
    let written = |name: &str, given: Given| complete(judge_text(&problem(name), given)).unwrap();
    assert_eq!(written("coins", Given::Values("p=[0.3,0.6,0.8]")), "3\n0.30 0.60 0.80\n");
    assert_eq!(written("mice", Given::Values("b=7")), "2 7\n");
    assert_eq!(written("vampiros", Given::JudgeText("EV1,EV2,AT,D\n7,5,2,4")), "7 5 2 4\n0 0 0 0\n");
    assert_eq!(written("vampiros", Given::JudgeText("7 5 2 4\n0 0 0 0")), "7 5 2 4\n0 0 0 0\n");
    assert_eq!(written("mukjjippa", Given::JudgeText("2 1 2 3 4 5 7 2 0 9 3 1 1")), format!("{DUEL}\n"));
}
