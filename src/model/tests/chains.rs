//! The long run, huge horizons and a chain's matrices, against dense solutions in fractions.

use super::*;
use crate::query::{MatrixKind, Origin};

const WEATHER: &str = "param k = 1 | names sky = [rain, nice, snow] \
    | param P = [[1/2, 1/4, 1/4], [1/2, 0, 1/2], [1/4, 1/4, 1/2]] | state today in sky = nice | turns forever \
    | step |   for next in sky: P[today][next] -> today = next | show share[s in sky] = P(today == s) \
    | show back = 1 / P(today == nice)";

const KNIGHT: &str = "state r = 1, c = 1 | turns forever | step \
    |   let to = [[r + a, c + b] for a in [-2,-1,1,2] for b in [-2,-1,1,2] if abs(a * b) == 2 and min(r + a, c + b) >= 1 and max(r + a, c + b) <= 8] \
    |   for t in to: 1 / len(to) -> r = t[1], c = t[2] | show answer = P(r == 1 and c == 1)";

type Dense = Vec<Vec<RBig>>;

fn fraction(text: &str) -> RBig {
    text.parse().unwrap()
}

/// Most weights are 0, so that many chains are periodic or reducible.
fn chains() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let of_size = |size: usize| {
        let row = proptest::collection::vec((0..size, 1..6_u32), 1..3);
        proptest::collection::vec(row, size).prop_map(move |rows| {
            let weight = |row: &[(usize, u32)], to| row.iter().filter(|it| it.0 == to).map(|it| it.1).sum();
            rows.iter().map(|row| (0..size).map(|to| weight(row, to)).collect()).collect()
        })
    };
    (2..8_usize).prop_flat_map(of_size)
}

fn dense(weights: &[Vec<u32>]) -> Dense {
    let row = |row: &Vec<u32>| row.iter().map(|it| RBig::from(*it) / RBig::from(row.iter().sum::<u32>())).collect();
    weights.iter().map(row).collect()
}

/// It starts anywhere, and a transition pays the number of its target.
fn model_of(weights: &[Vec<u32>], turns: &str) -> Run {
    opened(&format!(
        "param w = {weights:?} | let n = len(w) | state x = 0 | total paid | start |   for i in 1..n: 1 / n -> x = i \
         | turns {turns} | step |   for y in 1..n: w[x][y] / sum(w[x]) -> x = y, paid += y \
         | show share[i in 1..n] = P(x == i) | show square = E(x^2) | show pay = E(paid)"
    ))
}

fn times(row: &[RBig], matrix: &Dense) -> Vec<RBig> {
    (0..row.len()).map(|to| row.iter().zip(matrix).fold(RBig::ZERO, |sum, (it, from)| sum + it * &from[to])).collect()
}

fn mean(row: &[RBig], value: impl Fn(usize) -> usize) -> RBig {
    row.iter().enumerate().fold(RBig::ZERO, |sum, (state, it)| sum + it * RBig::from(value(state + 1)))
}

fn unit(size: usize, state: usize) -> Vec<RBig> {
    (0..size).map(|it| RBig::from(u8::from(it == state))).collect()
}

/// The long run x of a start m is settled by x (I - P) = 0 and x + y (I - P) = m, whatever the classes. Any y will do.
fn long_run(matrix: &Dense, start: &[RBig]) -> Vec<RBig> {
    let size = matrix.len();
    let column =
        |to: usize| -> Vec<RBig> { unit(size, to).iter().zip(matrix).map(|(it, row)| it - &row[to]).collect() };
    let mut equations: Dense = (0..size).map(|to| [unit(size, size), column(to), vec![RBig::ZERO]].concat()).collect();
    equations.extend((0..size).map(|to| [column(to), unit(size, to), vec![start[to].clone()]].concat()));
    let mut done = 0;
    for unknown in 0..2 * size {
        let Some(found) = (done..2 * size).find(|&it| !equations[it][unknown].is_zero()) else { continue };
        equations.swap(done, found);
        let pivot: Vec<RBig> = equations[done].iter().map(|it| it / &equations[done][unknown]).collect();
        for equation in &mut equations {
            let factor = equation[unknown].clone();
            equation.iter_mut().zip(&pivot).for_each(|(cell, by)| *cell -= by * &factor);
        }
        equations[done] = pivot;
        done += 1;
    }
    equations[done - size..done].iter().map(|it| it[2 * size].clone()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_long_run_is_that_of_a_dense_solve(weights in chains()) {
        let (run, matrix, size) = (model_of(&weights, "forever"), dense(&weights), weights.len());
        let expected = long_run(&matrix, &vec![RBig::ONE / RBig::from(size); size]);
        for (state, share) in expected.iter().enumerate() {
            assert_eq!(agreed(&run, &format!("share[{}]", state + 1)), *share);
            assert_eq!(agreed_on(&run, async |run, system| run.long_run(Places::states(state..state + 1), system).await), *share);
            let from = Origin { turn: 0, state, action: None };
            let value = agreed_on(&run, async |run, system| run.value("pay", from, system).await);
            assert_eq!(value, mean(&long_run(&matrix, &unit(size, state)), |it| it));
        }
        assert_eq!(agreed(&run, "square"), mean(&expected, |it| it * it));
        assert_eq!(agreed(&run, "pay"), mean(&expected, |it| it));
    }

    #[test]
    fn a_class_has_the_states_that_always_come_back_and_their_period(weights in chains()) {
        let (run, matrix, size) = (model_of(&weights, "forever"), dense(&weights), weights.len());
        let classes = run.game.classes().unwrap();
        for state in 0..size {
            let (limit, mut row, mut period) = (long_run(&matrix, &unit(size, state)), unit(size, state), 0);
            for turn in 1..=3 * size as u64 {
                row = times(&row, &matrix);
                period = if row[state].is_zero() { period } else { crate::numbers::word_gcd(period, turn) };
            }
            let members: Vec<u32> = (0..size as u32).filter(|&it| !limit[it as usize].is_zero()).collect();
            let found = classes.0.iter().find(|it| it.states.contains(&(state as u32)));
            let expected = (!limit[state].is_zero()).then_some((members, period as u32));
            assert_eq!(found.map(|it| (it.states.clone(), it.period)), expected);
        }
    }

    /// 420 is a multiple of every period, so the mean over one period of the last turns is the long run.
    #[test]
    fn a_huge_horizon_circles_the_long_run(weights in chains()) {
        let (run, matrix, size) = (model_of(&weights, "10^18"), dense(&weights), weights.len());
        let start = vec![RBig::ONE / RBig::from(size); size];
        let mut row: Vec<f64> = start.iter().map(|it| it.to_f64().value()).collect();
        for _ in 0..420 * 50 + 10_u64.pow(18) % 420 {
            row = (0..size).map(|to| (0..size).map(|it| row[it] * matrix[it][to].to_f64().value()).sum()).collect();
        }
        for (state, expected) in row.iter().enumerate() {
            let found = result(&run, &format!("share[{}]", state + 1), System::Float).size();
            assert!((found - expected).abs() < 1e-7, "{found} is not {expected}");
        }
        let pay = mean(&long_run(&matrix, &start), |it| it).to_f64().value();
        assert_close(result(&run, "pay", System::Float).size(), 1e18 * pay, 1e-10);
    }

    #[test]
    fn a_power_is_the_matrix_multiplied_out(weights in chains(), turns in 0..12_u32) {
        let (run, matrix, size) = (model_of(&weights, "forever"), dense(&weights), weights.len());
        for system in [System::Exact, judges_mod()] {
            let found = complete(run.matrix(MatrixKind::Power(turns), system)).unwrap();
            for (state, cells) in found.cells.iter().enumerate() {
                let expected = (0..turns).fold(unit(size, state), |row, _| times(&row, &matrix));
                assert_eq!(*cells, expected.into_iter().map(|it| system.of(it).unwrap()).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn the_weather_has_its_stationary_distribution_and_return_time() {
    let run = opened(WEATHER);
    let shares = ["share[rain]", "share[nice]", "share[snow]", "back"].map(|it| agreed(&run, it));
    assert_eq!(written(&shares), "2/5 1/5 2/5 5");
}

#[test]
fn a_periodic_chain_has_its_average_and_not_twice_that() {
    let run = opened(KNIGHT);
    assert_eq!(agreed(&run, "answer"), fraction("1/168"));
    assert_eq!(run.game.classes().unwrap().0[0].period, 2);
    let after = |turns| result(&opened(&KNIGHT.replace("forever", turns)), "answer", System::Float).size();
    assert_close(after("10^18"), 1.0 / 84.0, 1e-11);
    assert_close(after("10^18 - 1"), 0.0, 0.0);
}

#[test]
fn an_absorbing_state_counts_in_the_long_run_and_adds_nothing_to_a_total() {
    let run = opened(
        "state x = 0 | total cost | turns forever | end out when x == 3 | step |   if x == 0: |     1/3 -> x = 3, cost += 100 \
         |     rest -> x = 1 |   else: 1 -> x = 3 - x, cost += x | show gone = P(out), mean = E(x), pay = E(cost)",
    );
    assert_eq!(written(&["gone", "mean", "pay"].map(|it| agreed(&run, it))), "1/3 2 1");
}

#[test]
fn what_needs_a_last_turn_or_an_end_is_refused_by_name() {
    let model = |step: &str, result: &str| format!("state x = 0 | turns forever | step |   {step} | {result}");
    refuses(
        &model("1 -> x = turn % 2", "show a = E(x)"),
        "line 4, column 12: with turns forever every turn has the same rules, so turn",
    );
    refuses(&model("1 -> stay", "show a = E(turns)"), "line 5, column 10: with turns forever the game has no length");
    refuses(
        &model("choose \"a\": 1 -> stay", "maximize a = E(x)"),
        "line 4, column 3: turns forever can't have choices",
    );
    refuses("state x = 0 | turns forever | turns 3", "line 3, column 1: a model has only one turns");
    let huge = |step, result| model(step, result).replace("forever", "10^18");
    refuses(
        &huge("1 -> x = turn % 2", "show a = E(x)"),
        "line 2, column 7: more than 10,000,000 turns are solved by repeated squaring, which a step with turn",
    );
    refuses(&huge("choose \"a\": 1 -> stay", "maximize a = E(x)"), "line 2, column 7: more than 10,000,000");
    refuses(
        &huge("1 -> x = x + 1", "show a = E(x)"),
        "more than 10,000,000 turns are solved by repeated squaring, and the model is over its limit of 300",
    );
    refuses(&huge("1 -> stay", "show a = E(x)").replace("10^18", "10^30"), "line 2, column 7: ");
}

#[test]
fn a_model_that_names_something_forever_or_names_keeps_its_meaning() {
    let run = opened(
        "param forever = 3, names = 2 | state x = 0 | turns forever | step |   names / 2 -> x = x + names | show a = E(x)",
    );
    assert_eq!(agreed(&run, "a"), RBig::from(6));
}

#[test]
fn a_huge_horizon_is_squared_in_doubles_and_residues() {
    let run = opened(&WEATHER.replace("forever", "10^18"));
    assert_close(result(&run, "share[rain]", System::Float).size(), 0.4, 1e-14);
    // From a nice day, another is n days later with probability (1 + 4 (-1/4)^n) / 5, and n counts modulo p - 1.
    let formula = opened(
        "show answer = (1 + 4 * T[0]) / 5".replace("show", "table T[i in 0..0] = (-1/4 + i)^(10^18) | show").as_str(),
    );
    assert_eq!(result(&run, "share[nice]", judges_mod()), result(&formula, "answer", judges_mod()));
    assert!(complete(run.result("share[rain]", System::Exact)).unwrap_err().is_past_limit());

    let swap = "state x = 1 | turns 10^18 - 1 | step: 1 -> x = 3 - x | show answer = P(x == 2), other = E(1 / (x - 1))";
    assert_eq!(written(&["answer", "other"].map(|it| agreed(&opened(swap), it))), "1 1");
}

#[test]
fn squaring_keeps_a_leak_that_is_too_small_for_a_row_of_doubles() {
    let leak = |turns: &str, rate: &str| {
        opened(&format!(
            "state x = 0 | total cost | turns {turns} | end out when x == 2 | step |   {rate} -> x = 2 |   rest -> x = 1 - x, cost += 3 \
             | show alive = P(not out), gone = P(out), length = E(turns), paid = E(cost), odd = P(x == 1) / alive"
        ))
    };
    let float = |run: &Run, name| result(run, name, System::Float);
    let run = leak("10^18", "5 / 10^18");
    assert_close(float(&run, "alive").size(), (-5.0_f64).exp(), 1e-11);
    assert_close(float(&run, "length").size(), 2e17 * (1.0 - (-5.0_f64).exp()), 1e-11);
    assert_close(float(&run, "paid").size(), 6e17 * (1.0 - (-5.0_f64).exp()), 1e-11);
    assert_close(float(&leak("10^18", "600 / 10^18"), "alive").size(), (-600.0_f64).exp(), 1e-10);

    let run = leak("10^18", "1/2");
    assert!(float(&run, "alive").is_tiny());
    assert_close(float(&run, "gone").size(), 1.0, 1e-15);
    assert_close(float(&run, "length").size(), 2.0, 1e-13);
    // Far below any double, a ratio is right or refused.
    assert_close(float(&leak("10^7 + 1", "1/2"), "odd").size(), 1.0, 1e-9);
    let ratio = complete(leak("10^18 - 1", "1/2").result("odd", System::Float));
    assert!(ratio.as_ref().map_or_else(|it| it.code() == "limit", |it| it.size().total_cmp(&1.0).is_eq()), "{ratio:?}");
}

#[test]
fn a_long_horizon_that_could_be_played_gives_the_same_when_it_is_squared() {
    let walk = |zero: &str| {
        opened(&format!(
            "state x = 0 | total cost | turns 500000 | step |   1/3 + {zero} -> x = (x + 1) % 5, cost += x |   rest -> x = 2 * x % 5 \
             | show at = P(x == 3), paid = E(cost), length = E(turns)"
        ))
    };
    let (squared, played) = (walk("0"), walk("0 * turn"));
    assert!(matches!(
        complete(squared.game.solver().unwrap().horizon.clone()),
        Ok(crate::solve::Horizon::Finite { squared: Some(_), .. })
    ));
    for name in ["at", "paid", "length"] {
        assert_eq!(result(&squared, name, judges_mod()), result(&played, name, judges_mod()));
        assert_close(result(&squared, name, System::Float).size(), result(&played, name, System::Float).size(), 1e-9);
    }
}

#[test]
fn an_absorbing_chain_has_its_fundamental_matrix_whether_or_not_it_declares_endings() {
    let walk = "state x = 2 | step |   if x % 4 == 0: 1 -> stay |   else: |     1/2 -> x = x + 1 |     rest -> x = x - 1 | show a = P(x == 4)";
    for line in ["turns forever", "turns 2", "end out when x % 4 == 0"] {
        let run = opened(&walk.replace("step", &format!("{line} | step")));
        let rows = |kind| {
            complete(run.matrix(kind, System::Exact)).unwrap().cells.iter().map(|it| written(it)).collect::<Vec<_>>()
        };
        assert_eq!(rows(MatrixKind::Fundamental), ["3/2 1 1/2", "1 2 1", "1/2 1 3/2"]);
        assert_eq!(rows(MatrixKind::Turns), ["3", "4", "3"]);
        assert_eq!(rows(MatrixKind::Absorption), ["3/4 1/4", "1/2 1/2", "1/4 3/4"]);
    }
    assert!(complete(opened(WEATHER).matrix(MatrixKind::Fundamental, System::Exact)).unwrap().rows.is_empty());
    let cut_off = opened("state x = 0 | turns 2 | step: 1 -> x = x + 1 | show a = E(x)");
    assert!(complete(cut_off.matrix(MatrixKind::Power(1), System::Float)).is_err());
}
