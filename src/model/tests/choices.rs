//! Choices, against published answers and against every policy of small random models.

use super::*;
use crate::query::Origin;
use oorandom::Rand32;

const GAMBLER: &str = "param start = 50, least = 1\nstate x = start\nend rich when x == 100\nend broke when x == 0\nstep
  choose stake in least..min(x, 100 - x):\n    2/5 -> x = x + stake\n    rest -> x = x - stake\nmaximize answer = P(rich)";

/// The name of the option that each state takes on a turn, with `-` where there is none.
fn taken(run: &Run, turn: u32) -> String {
    let name = |state| {
        let offer = run.game.declarations().unwrap().offer(turn, state).unwrap();
        offer.names.get(offer.best).map_or("-".into(), Clone::clone)
    };
    (0..run.game.states() as usize).map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn roulettes_have_the_published_answer_and_each_wheel_its_worth() {
    let run = example("roulettes", "");
    assert_eq!(agreed(&run, "answer").to_string(), "452803125/2097152");
    let worth = |option| {
        let from = Origin { turn: 0, state: 0, action: Some(option) };
        format!(
            "{:.3}",
            agreed_on(&run, async |run, system| run.value("answer", from, system).await).to_f64().value() - 0.0005
        )
    };
    assert_eq!([0, 1, 2].map(worth), ["221.289", "215.913", "222.410"]);
    assert!(taken(&run, 1).starts_with("i = 2 "));
}

#[test]
fn a_die_is_kept_once_it_beats_what_the_throws_left_are_worth() {
    let score = |n| agreed(&example("die", &format!("n={n}")), "answer").to_f64().value();
    assert_eq!(written(&[score(1), score(2)]), "3.5 4.25");
    assert_close(score(10), 5.650_217_668_8, 1e-10);
    let run = example("die", "n=3");
    assert_eq!(taken(&run, 2).replace(" -", ""), "- throw throw throw throw keep keep");
    assert_eq!(taken(&run, 3).replace(" -", ""), "- throw throw throw keep keep keep");
}

#[test]
fn options_too_close_for_doubles_are_told_apart() {
    // With 400 throws left, throwing again is within 1e-30 of keeping a six.
    let keep = "  if face > 0:\n    choose \"keep\": 1 -> kept\n";
    let source = file("examples/die.dp").replace(keep, "").replace("maximize", &format!("{keep}maximize"));
    let run = try_model(&source, "n=400").unwrap();
    assert_eq!(taken(&run, 2).replace(" -", ""), "- throw throw throw throw throw keep");
    let close = "state x = 0 | end a | end b | step |  choose e in [0, 1e-30]: |   1/2 + e -> a |   rest -> b | maximize answer = P(a)";
    assert_eq!(
        agreed(&opened(close), "answer") - RBig::from_parts(1.into(), 2_u8.into()),
        "1/1000000000000000000000000000000".parse().unwrap()
    );
}

#[test]
fn a_gambler_who_may_stake_nothing_does_no_better_and_still_ends() {
    for (start, expected) in [(25, "4/25"), (50, "2/5"), (75, "16/25")] {
        for least in [0, 1] {
            let run = try_model(GAMBLER, &format!("start={start} least={least}")).unwrap();
            assert_eq!(agreed(&run, "answer").to_string(), expected);
            assert!(agreed_on(&run, Run::never_ends).is_zero());
        }
    }
}

#[test]
fn the_first_of_equal_options_wins_unless_it_keeps_the_game_from_ending() {
    let source = "state x = 0 | total cost | end done | step |  if x == 0: |   choose \"on\": 1 -> x = 1 |   choose \"out\": 1 -> done \
        |  else: |   choose \"wait\": 1 -> stay |   choose \"leave\": 1 -> done |   choose \"too\": 1 -> done | minimize answer = E(cost)";
    assert_eq!(taken(&opened(source), 1), "on - leave -");
}

#[test]
fn other_results_and_played_games_follow_the_best_policy() {
    let run = try_model(&format!("{GAMBLER}\nshow bets = E(turns)"), "start=25").unwrap();
    assert_eq!(agreed(&run, "bets").to_string(), "7/5");
    assert_systems_agree(&run, 2);
    let mut states = Vec::new();
    for game in 0..20 {
        run.game.play(&mut crate::query::dice(1, game), 5, &mut |played| states.push(run.game.state_id(played.state)));
    }
    states.sort();
    states.dedup();
    assert_eq!(states, ["x=0", "x=100", "x=50"]);
}

#[test]
fn what_cannot_be_chosen_says_why() {
    let step = |lines: &str, last: &str| format!("state x = 0 | total t | end e | step |  {lines} | {last}");
    let least = "minimize answer = E(t)";
    refuses(&step("choose \"a\": 1 -> stay", least), "line 6, column 19: no way of choosing ends");
    refuses(
        &step("choose \"a\": 1 -> t += -1 |  choose \"b\": 1 -> e", least),
        "line 7, column 19: the best is unbounded: going round a cycle through x=0",
    );
    refuses(
        &step("choose \"a\": 1/2 -> e", least),
        "line 5, column 2, state x=0, turn 1: the probabilities sum to 1/2",
    );
    refuses(
        &step("choose \"a\": 1 -> e |  1 -> e", least),
        "line 4, column 1, state x=0, turn 1: a state has actions or plain",
    );
    refuses(
        &step("1 -> e |  choose \"a\": 1 -> e", least),
        "line 6, column 2, state x=0, turn 1: a state has actions or plain",
    );
    refuses(&step("choose \"a\": choose \"b\": 1 -> e", least), "line 5, column 14: an action can't hold");
    refuses(&step("choose \"a\": 1 -> e", "show answer = E(t)"), "line 6, column 15: choose needs a goal");
    refuses(&step("1 -> e", "minimize answer = P(e) * E(t)"), "line 6, column 19: minimize and maximize take a sum");
    refuses(
        &step("if x == 1: 1 -> e", least),
        "line 4, column 1, state x=0, turn 1: the probabilities sum to 0: this state has no transition",
    );
    refuses(&step("1 -> e, t = 1", least), "line 5, column 10: t is a total");
    refuses(&step("1 -> e, x = t", least), "line 5, column 14: t is a total");
    refuses(&step("1 -> e", "show answer = E(t + 1)"), "line 6, column 17: t is a total");
    refuses(&step("1 -> e, x += 1", least), "line 5, column 12: write x = x + 1 instead");
}

/// A move's weight, target and cost. The two targets past the states in play are the endings.
type Move = (u32, usize, i32);

struct Process {
    options: Vec<Vec<Vec<Move>>>,
}

impl Process {
    fn random(random: &mut Rand32, costs: &[i32]) -> Self {
        let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
        let states = 1 + below(4);
        let mut options = vec![Vec::new(); states];
        for options in &mut options {
            for _ in 0..=below(3) {
                options.push(
                    (0..=below(2))
                        .map(|_| (1 + below(2) as u32, below(states + 2), costs[below(costs.len())]))
                        .collect(),
                );
            }
        }
        Self { options }
    }

    fn source(&self, turns: Option<u32>, objective: &str) -> String {
        let n = self.options.len();
        let mut source = format!("state x = 0\ntotal cost\nend win when x == {n}\nend lose when x > {n}\n");
        source.extend(turns.map(|turns| format!("turns {turns}\n")));
        source += "step\n";
        for (state, options) in self.options.iter().enumerate() {
            writeln!(source, "  if x == {state}:").unwrap();
            for (option, moves) in options.iter().enumerate() {
                writeln!(source, "    choose \"{option}\":").unwrap();
                for (weight, to, cost) in moves {
                    writeln!(source, "      {weight}/{} -> x = {to}, cost += {cost}", total(moves)).unwrap();
                }
            }
        }
        source + objective
    }

    fn policies(&self) -> Vec<Vec<usize>> {
        let longer = |policies: Vec<Vec<usize>>, options: &Vec<Vec<Move>>| {
            policies.iter().flat_map(|policy| (0..options.len()).map(move |it| [&policy[..], &[it]].concat())).collect()
        };
        self.options.iter().fold(vec![Vec::new()], longer)
    }

    /// The states that some of their options lead to from one, itself included.
    fn reach(&self, from: usize, takes: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
        let mut found = vec![from];
        for at in 0..self.options.len() + 2 {
            let Some(&state) = found.get(at).filter(|state| **state < self.options.len()) else { continue };
            for (_, moves) in self.options[state].iter().enumerate().filter(|(option, _)| takes(state, *option)) {
                for &(_, to, _) in moves {
                    found.extend((!found.contains(&to)).then_some(to));
                }
            }
        }
        found
    }

    fn can_end(&self, from: usize, policy: &[usize]) -> bool {
        self.reach(from, &|state, option| policy[state] == option).iter().any(|&state| state >= policy.len())
    }

    fn must_end(&self, from: usize, policy: &[usize]) -> bool {
        self.reach(from, &|state, option| policy[state] == option).iter().all(|&state| self.can_end(state, policy))
    }

    /// Each state's chance of winning or its cost, by Gauss–Jordan elimination. Without a discount, a state that can't end is worth 0.
    fn values(&self, policy: &[usize], is_chance: bool, discount: &RBig) -> Vec<RBig> {
        let n = policy.len();
        let mut equations: Vec<Vec<RBig>> =
            (0..n).map(|i| (0..=n).map(|j| u8::from(i == j).into()).collect()).collect();
        for state in (0..n).filter(|&state| !discount.is_one() || self.can_end(state, policy)) {
            let moves = &self.options[state][policy[state]];
            for &(weight, to, cost) in moves {
                let chance = RBig::from(weight) / RBig::from(total(moves));
                equations[state][n] += &chance * RBig::from(if is_chance { (to == n).into() } else { cost });
                if to < n {
                    equations[state][to] -= chance * discount;
                }
            }
        }
        solved(equations)
    }

    /// By trying every option on every turn, with nothing remembered.
    fn search(&self, state: usize, turns: u32, is_chance: bool, sign: &RBig) -> RBig {
        if turns == 0 || state >= self.options.len() {
            return u8::from(is_chance && state == self.options.len()).into();
        }
        let worth = |moves: &Vec<Move>| {
            let paid = |&(weight, to, cost): &Move| {
                (self.search(to, turns - 1, is_chance, sign) + RBig::from(if is_chance { 0 } else { cost }))
                    * RBig::from(weight)
            };
            moves.iter().map(paid).fold(RBig::ZERO, |sum, it| sum + it) / RBig::from(total(moves)) * sign
        };
        self.options[state].iter().map(worth).max().unwrap() * sign
    }

    /// The best from a state over all policies, or the code of why there is none.
    fn best(&self, from: usize, is_chance: bool, sign: &RBig) -> std::result::Result<RBig, &'static str> {
        let (policies, n) = (self.policies(), self.options.len());
        let counted = policies.iter().filter(|policy| is_chance || self.must_end(from, policy));
        let best = counted.map(|policy| &self.values(policy, is_chance, &RBig::ONE)[from] * sign).max();
        let best = best.ok_or("may-never-end")? * sign;
        let is_sure = |state: usize| state >= n || policies.iter().any(|policy| self.must_end(state, policy));
        let keeps_sure = |state: usize, option: usize| self.options[state][option].iter().all(|it| is_sure(it.1));
        // All but undiscounted, a cycle that pays on average is worth millions.
        let almost_one = RBig::ONE - RBig::from_parts(1.into(), 1_000_000_000_000_u64.into());
        let pays_for_ever = |state: usize, policy: &Vec<usize>| {
            self.reach(state, &|state, option| policy[state] == option).into_iter().all(is_sure)
                && &self.values(policy, false, &almost_one)[state] * sign > RBig::from(1_000_000)
        };
        let mut within_reach = self.reach(from, &keeps_sure).into_iter().filter(|&state| state < n && !is_chance);
        if within_reach.any(|state| policies.iter().any(|it| pays_for_ever(state, it))) {
            Err("unbounded")
        } else {
            Ok(best)
        }
    }
}

fn total(moves: &[Move]) -> u32 {
    moves.iter().map(|it| it.0).sum()
}

#[test]
fn the_best_policy_is_the_best_of_all_policies_of_random_models() {
    let (random, mut met) = (&mut Rand32::new(13686), std::collections::BTreeMap::<&str, u32>::new());
    for case in 0..1200 {
        let process = Process::random(random, [&[0, 0, 1][..], &[0, 0, 1, 2, -1], &[0, -1]][case % 3]);
        let (is_chance, sign) = (case % 4 < 2, RBig::from(if case % 2 == 0 { 1 } else { -1 }));
        let objective = format!(
            "{} answer = {}",
            ["maximize", "minimize"][case % 2],
            ["E(cost)", "P(win)"][usize::from(is_chance)]
        );
        let source = process.source(Some(3), &objective);
        assert_eq!(
            agreed_within(&try_model(&source, "").unwrap(), "answer", 1e-9),
            process.search(0, 3, is_chance, &sign),
            "{source}"
        );
        let source = process.source(None, &objective);
        let run = match (try_model(&source, ""), process.best(0, is_chance, &sign)) {
            (Ok(run), Ok(best)) => {
                assert_eq!(agreed_within(&run, "answer", 1e-9), best, "{source}");
                run
            }
            (found, best) => {
                assert_eq!(found.map(|_| ()).map_err(|error| error.code()), best.clone().map(|_| ()), "{source}");
                *met.entry(best.unwrap_err()).or_default() += 1;
                continue;
            }
        };
        assert!(is_chance || agreed_on(&run, Run::never_ends).is_zero(), "{source}");
        for (state, id) in run
            .state_ids()
            .unwrap()
            .iter()
            .enumerate()
            .filter(|(state, _)| !run.game.is_absorbing(*state))
            .collect::<Vec<_>>()
        {
            let value = |run: &Run, option| {
                complete(run.value("answer", Origin { turn: 0, state, action: option }, System::Exact)).ok().map(exact)
            };
            let best = process.best(id[2..].parse().unwrap(), is_chance, &sign).ok();
            assert_eq!(value(&run, None), best, "{id} of\n{source}");
            let offer = run.game.declarations().unwrap().offer(1, state).unwrap();
            let tied: Vec<usize> = (0..offer.names.len()).filter(|&it| value(&run, Some(it)) == best).collect();
            assert!(best.is_none() || (tied == offer.tied && tied.contains(&offer.best)), "{id} of\n{source}");
            *met.entry("no value").or_default() += u32::from(best.is_none());
            *met.entry("tie").or_default() += u32::from(tied.len() > 1);
            *met.entry("first passed over").or_default() += u32::from(best.is_some() && tied[0] != offer.best);
        }
    }
    assert!(met.len() == 5 && met.values().all(|count| *count >= 10), "{met:?}");
}
