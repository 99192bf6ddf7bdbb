//! What a `names` line declares, and where its names show.

use super::*;
use crate::language::Direction;
use crate::query::capabilities::CellName;

const RATINGS: &str = "names grade = [A, \"B+ & up\", 부도] | param first = A | state now in grade = first, last in grade = [A, A] \
    | turns 2 | label \"{now}!\" when now == 부도 | step |   for next in grade: 1/3 -> now = next, last = [now, last[1]] \
    | table T[g in grade] = g * g | show at[g in grade] = P(now == g) | show start = E(last[2]), square = T[grade[2]]";

#[test]
fn states_results_and_cells_go_by_name() {
    let run = opened(RATINGS);
    complete(run.game.find_states()).unwrap();
    assert_eq!(run.game.state_id(run.game.start()), "now=A last=[A,A]");
    assert_eq!(written(&["at[B+ & up]", "at[부도]", "square"].map(|it| agreed(&run, it))), "1/3 1/3 4");
    let last = run.game.declarations().unwrap().state(run.game.states() as usize - 1);
    assert_eq!((last.written.join("; "), last.label), ("부도; [부도, A]".into(), Some("부도!".into())));
    let cell = CellName { table: "T".into(), indices: vec!["부도".into()] };
    assert_eq!(complete(run.game.tables().unwrap().cell(&cell, System::Exact)).unwrap().to_string(), "9");
}

#[test]
fn a_parameter_can_be_set_to_a_name() {
    assert_eq!(agreed(&try_model(&RATINGS.replace(" | ", "\n"), "first=부도").unwrap(), "start"), RBig::from(3));
}

#[test]
fn a_name_is_text_in_a_formula() {
    let latex = opened(RATINGS).game.recurrence("at[B+ & up]", Direction::Backward).unwrap().latex;
    assert!(latex.contains(r"\mathit{at}[\text{B+ \& up}]") && latex.contains(r"(A,"), "{latex}");
}

#[test]
fn a_wrong_list_of_names_is_refused_where_it_is_wrong() {
    refuses("names sky = [rain, 2]", "line 1, column 20: write each item as a word or in quotes");
    refuses("names sky = []", "line 1, column 14: write each item");
    refuses("names sky = [rain, \"rain\"]", "line 1, column 20: the name rain is taken");
    refuses("let sky = [1, 2] | state x in sky = 1", "line 2, column 16: expected .. here");
    refuses(
        "names sky = [rain] | state x in sky = rain | turns 1 | step: 1 -> x = x + 1 | show a = E(x)",
        "line 4, column 7",
    );
}
