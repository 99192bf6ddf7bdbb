//! Policies that doubles can't find: each is the best, or the model is refused by name.

use super::*;
use crate::query::Origin;

#[track_caller]
fn gives(run: &Run, name: &str, expected: f64, share: f64) {
    assert_close(result(run, name, System::Float).size(), expected, share);
}

/// The names of the best actions of the state with this id.
fn best(run: &Run, turn: u32, id: &str) -> Vec<String> {
    let state = run.state_ids().unwrap().iter().position(|it| it == id).unwrap();
    let offer = run.game.declarations().unwrap().offer(turn, state).unwrap();
    offer.tied.iter().map(|&action| offer.names[action].clone()).collect()
}

#[test]
fn the_cheaper_of_two_prices_is_taken_where_values_have_72_digits() {
    for prices in ["[2, 1]", "[1, 2]"] {
        let run = opened(&format!(
            "state x = 0 | total cost | end out when x == 800 | step |  choose price in {prices}: |   0.45 -> x = x + 1, cost += price \
            |   rest -> x = max(x - 1, 0), cost += price | minimize answer = E(cost) | show steps = E(turns)"
        ));
        // From x, the next square takes t(x) = (1 + 0.55 t(x − 1)) / 0.45 turns.
        let steps = (0..800)
            .fold((0.0, 0.0), |(sum, last): (f64, f64), _| {
                (sum + (1.0 + 0.55 * last) / 0.45, (1.0 + 0.55 * last) / 0.45)
            })
            .0;
        assert_close(steps, 2.887_375_483_660_1e71, 1e-12);
        for name in ["answer", "steps"] {
            gives(&run, name, steps, 1e-9);
        }
        assert_eq!(result(&run, "answer", judges_mod()), result(&run, "steps", judges_mod()));
    }
}

#[test]
fn with_a_thousand_throws_a_six_is_kept_at_once() {
    let run = try_model(&format!("{}show length = E(turns)", file("examples/die.dp")), "n=1000").unwrap();
    gives(&run, "length", 7.0, 1e-9);
    assert_eq!([best(&run, 2, "face=5"), best(&run, 2, "face=6")], [["throw"], ["keep"]]);
}

#[test]
fn a_gambler_with_the_odds_on_his_side_stakes_the_least() {
    let run = opened(
        "state x = 100 | end win when x >= 2000 | end ruin when x <= 0 | step |  choose bet in [2, 1]: |   if bet <= x: |    0.6 -> x = x + bet \
        |    rest -> x = x - bet | maximize answer = P(win) | show lost = P(ruin), length = E(turns)",
    );
    gives(&run, "lost", (2.0_f64 / 3.0).powi(100), 1e-9);
    gives(&run, "length", 1900.0 / 0.2, 1e-9);
}

#[test]
fn every_stake_that_ties_is_among_the_best() {
    let run = opened(
        "state cash = 64 | end won when cash == 100 | end broke when cash == 0 | step |  choose bet in 1..min(cash, 100 - cash): \
        |   0.4 -> cash = cash + bet |   rest -> cash = cash - bet | maximize answer = P(won)",
    );
    assert_eq!(best(&run, 1, "cash=64"), ["bet = 11", "bet = 14", "bet = 36"]);
}

#[test]
fn actions_that_always_tie_give_every_number_system() {
    let run = opened(
        "state x = 0 | turns 1500 | step |  choose k in 1..2: |   1 / (1000003 + turn) -> x = (x + 1) % 40 |   rest -> stay | maximize answer = E(x + 1)",
    );
    gives(&run, "answer", 1.0 + 0.001_498_87, 1e-7);
    let single = opened(
        "state x = 0 | turns 1500 | step |  1 / (1000003 + turn) -> x = (x + 1) % 40 |  rest -> stay | show answer = E(x + 1)",
    );
    assert_eq!(result(&run, "answer", judges_mod()), result(&single, "answer", judges_mod()));
}

#[test]
fn actions_too_close_for_the_limits_are_refused_by_name() {
    // Throwing again falls short of keeping a six by (5/6)^turns, which has a quarter of a million bits at the start.
    let budget = Budget::for_model(Some(1_000_000_000));
    let refusal = complete(Model::load(&file("examples/die.dp"), Given::Values("n=100000"), &budget)).err().unwrap();
    assert!(
        refusal.code() == "limit" && refusal.to_string().contains("the actions of state face=6 are so close"),
        "{refusal}"
    );
}

#[test]
fn an_objective_may_be_a_sum_of_terms() {
    let floor = "state x = 1, y = 1 | total score | end good when x == 4 and y == 3 | end bad when x == 4 and y == 2 \
        | let dx = [0, 1, 0, -1], dy = [1, 0, -1, 0] | step |  choose d in 0..3: |   for slip in -1..1: \
        |    let u = x + dx[(d + slip) % 4 + 1], v = y + dy[(d + slip) % 4 + 1] \
        |    let free = u in [1, 2, 3, 4] and v in [1, 2, 3] and (u != 2 or v != 2) \
        |    0.1 + 0.7 * (slip == 0) -> x = x + free * (u - x), y = y + free * (v - y), score += -3";
    for objective in [
        "maximize answer = E(score) + 100 * P(good) - 100 * P(bad)",
        "minimize answer = (P(bad) - P(good)) * 100 - E(score)",
    ] {
        assert_close(
            agreed_within(&opened(&format!("{floor} | {objective}")), "answer", 1e-9).to_f64().value().abs(),
            77.213_184_9,
            1e-9,
        );
    }
}

#[test]
fn a_difference_of_probabilities_may_be_best_served_by_never_ending() {
    let source = |odds: &str| {
        format!(
            "state x = 0 | end good | end bad | step |  choose \"risk\": |   {odds} -> good |   rest -> bad |  choose \"wait\": 1 -> x = 1 - x \
            | maximize answer = P(good) - P(bad)"
        )
    };
    assert_eq!(["1/3", "2/3"].map(|odds| agreed(&opened(&source(odds)), "answer").to_string()), ["0", "1/3"]);
}

#[test]
fn a_model_of_512_states_with_choices_has_fractions() {
    // A lamp that is off lights with its own probability, and the policy tries each until all nine are on.
    let run = opened(
        "state on = [0 for i in 1..9] | end lit when sum(on) == 9 | step |  choose i in 1..9: |   if not on[i]: |    1 / (i + 1) -> on[i] = 1 \
        |    rest -> stay | minimize answer = E(turns)",
    );
    assert_eq!((run.game.states(), agreed(&run, "answer").to_string()), (512, "54".into()));
    assert_eq!(best(&run, 1, "on=[0,0,0,0,0,0,0,0,0]").len(), 9);
}

#[test]
fn actions_under_a_loop_have_distinct_names() {
    let run = opened(
        "state x = 0 | end e | step |  for a in 1..2: |   choose b in 1..2: 1 -> e |  choose \"wait\": 1 -> e | maximize answer = P(e)",
    );
    assert_eq!(best(&run, 1, "x=0"), ["a = 1, b = 1", "a = 1, b = 2", "a = 2, b = 1", "a = 2, b = 2", "wait"]);
}

/// For each state in play, each action's cost above 10^100 and two targets. The target 3 ends the game.
type Hard = Vec<Vec<(i32, usize, usize)>>;

fn hard() -> impl Strategy<Value = Hard> {
    prop::collection::vec(prop::collection::vec((0..2, 0..4_usize, 0..4_usize), 1..=3), 3)
}

/// Each action goes on to its two targets alike, and ends the game once in `odds` times.
fn source(actions: &Hard, order: &[usize], odds: u32, turns: &str) -> String {
    let mut source = format!("state x = 0\ntotal cost\nend done when x == 3\n{turns}\nstep\n");
    for (state, actions) in actions.iter().enumerate() {
        writeln!(source, "  if x == {state}:").unwrap();
        for (name, (cost, a, b)) in order.iter().filter_map(|&it| Some((it, actions.get(it)?))) {
            writeln!(source, "    choose \"{name}\":\n      1/{odds} -> x = 3, cost += (1e100 + {cost}) * {odds}")
                .unwrap();
            writeln!(source, "      (1 - 1/{odds}) / 2 -> x = {a}\n      rest -> x = {b}").unwrap();
        }
    }
    source + "minimize answer = E(cost)"
}

/// Each action's value in fractions, given those of the states.
fn worths(actions: &[(i32, usize, usize)], odds: u32, values: &[RBig]) -> Vec<RBig> {
    let (base, share) =
        (RBig::from(dashu_int::UBig::from(10_u8).pow(100)), RBig::from(odds - 1) / RBig::from(2 * odds));
    actions.iter().map(|&(cost, a, b)| &base + RBig::from(cost) + &share * (&values[a] + &values[b])).collect()
}

#[track_caller]
fn assert_best(run: &Run, turn: u32, state: usize, worths: &[RBig]) {
    let expected: Vec<String> =
        (0..worths.len()).filter(|&it| Some(&worths[it]) == worths.iter().min()).map(|it| it.to_string()).collect();
    if run.state_ids().unwrap().contains(&format!("x={state}")) {
        let mut found = best(run, turn, &format!("x={state}"));
        found.sort();
        assert!(
            found == expected || found.is_empty() && run.game.turns().is_some() && (turn, state) != (1, 0),
            "x={state} on turn {turn}"
        );
    }
}

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn values_of_1e100_whose_actions_differ_by_1_give_the_best_of_all_policies_in_every_order(actions in hard(), odds in 2..1_000_000_u32) {
        let values_of = |policy: usize| {
            let equation = |state: usize| {
                let action = [actions[state][policy / 3_usize.pow(state as u32) % 3 % actions[state].len()]];
                let unit = |at: usize| worths(&action, odds, &[0, 1, 2, 3].map(|it| u8::from(it == at).into())).remove(0);
                (0..3).map(|to| RBig::from(u8::from(to == state)) - unit(to) + unit(4)).chain([unit(4)]).collect()
            };
            solved((0..3).map(equation).collect())
        };
        let all: Vec<Vec<RBig>> = (0..27).map(values_of).collect();
        let least: Vec<RBig> = (0..3).map(|state| all.iter().map(|it| it[state].clone()).min().unwrap()).chain([RBig::ZERO]).collect();
        for order in ORDERS {
            let run = try_model(&source(&actions, &order, odds, ""), "").unwrap();
            prop_assert_eq!(&agreed_within(&run, "answer", 1e-9), &least[0]);
            (0..3).for_each(|state| assert_best(&run, 1, state, &worths(&actions[state], odds, &least)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_thousand_turns_of_near_ties_give_the_policy_that_fractions_do(actions in hard(), odds in 2..5_u32, order in 0..6_usize) {
        let run = try_model(&source(&actions, &ORDERS[order], odds, "turns 1000"), "").unwrap();
        let mut values = vec![RBig::ZERO; 4];
        for turn in (1..=1000).rev() {
            let rows: Vec<Vec<RBig>> = actions.iter().map(|it| worths(it, odds, &values)).collect();
            for (state, row) in rows.into_iter().enumerate() {
                assert_best(&run, turn, state, &row);
                values[state] = row.into_iter().min().unwrap();
            }
        }
        let from = Origin { turn: 0, state: run.game.start(), action: None };
        prop_assert_eq!(&exact(complete(run.value("answer", from, System::Exact)).unwrap()), &values[0]);
        prop_assert_eq!(result(&run, "answer", judges_mod()), judges_mod().of(values[0].clone()).unwrap());
    }
}
