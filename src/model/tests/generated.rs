//! Programs from the grammar, against a reference that shares only the interpreter with the engine.

use super::*;
use crate::language::testing::{Grammar, unfolded};
use crate::language::{Goal, Interpreter, TypedModel};
use std::collections::{BTreeMap, BTreeSet};

type State = Vec<i64>;

#[derive(Clone)]
struct Step {
    transitions: Vec<(State, RBig)>,
    paid: RBig,
}

/// Where the game stops, how long it takes, and what it has paid, on average.
#[derive(Default)]
struct Ending {
    row: BTreeMap<State, RBig>,
    length: RBig,
    paid: RBig,
}

struct Reference {
    model: TypedModel,
    interpreter: Interpreter,
    /// The states that can occur after each turn or, without a last turn, after any.
    layers: Vec<BTreeSet<State>>,
}

impl Reference {
    fn new(source: &str) -> Self {
        let (model, interpreter) = unfolded(source);
        let mut this = Self { layers: vec![[model.start.clone()].into()], model, interpreter };
        for turn in 1..=this.model.length.played().unwrap_or(40) {
            let (before, mut next) = (this.layers[this.layers.len() - 1].clone(), BTreeSet::new());
            for state in &before {
                let steps = this.steps(turn, state);
                next.extend((steps.is_empty() || this.model.length.played().is_none()).then(|| state.clone()));
                next.extend(steps.into_iter().flat_map(|step| step.transitions).map(|(to, _)| to));
            }
            match this.model.length.played() {
                Some(_) => this.layers.push(next),
                None if next == before => break,
                None => this.layers = vec![next],
            }
        }
        this
    }

    fn load(&mut self, state: &State) -> u8 {
        self.interpreter.take_cost();
        self.model.load(&mut self.interpreter, state, 0);
        let named = state[state.len() - 1] as u8;
        let ending = if named > 0 { named } else { self.interpreter.ending(&self.model.program).unwrap() };
        self.model.load(&mut self.interpreter, state, ending);
        ending
    }

    /// One for each action. An absorbing state has none.
    fn steps(&mut self, turn: u32, state: &State) -> Vec<Step> {
        let actions =
            if self.load(state) == 0 { self.interpreter.step(&self.model, turn, state).unwrap() } else { Vec::new() };
        let step = |action: crate::language::Action| Step {
            transitions: action.transitions.into_iter().map(|(to, it)| (to, it.fraction().unwrap())).collect(),
            paid: action.rewards[0].fraction().unwrap(),
        };
        actions.into_iter().map(step).collect()
    }

    /// What the `P` or `E` of the result in this place finds in a last state.
    fn measure(&mut self, result: usize, state: &State) -> RBig {
        self.load(state);
        self.interpreter.value(self.model.program.results[result].value.kind.parts()[0]).unwrap().fraction().unwrap()
    }

    /// The terminal reward of the grammar's objective.
    fn prize(&mut self, state: &State) -> RBig {
        self.measure(1, state) - RBig::from(3) * self.measure(0, state)
    }

    fn by_turns(&mut self, turns: u32, taken: &dyn Fn(u32, &State) -> usize) -> Ending {
        let mut ending = Ending { row: [(self.model.start.clone(), RBig::ONE)].into(), ..Ending::default() };
        for turn in 1..=turns {
            for (state, mass) in std::mem::take(&mut ending.row) {
                let step = self.steps(turn, &state).into_iter().nth(taken(turn, &state));
                ending.length += &mass * RBig::from(u8::from(step.is_some()));
                let step = step.unwrap_or(Step { transitions: vec![(state, RBig::ONE)], paid: RBig::ZERO });
                ending.paid += &mass * step.paid;
                for (to, probability) in step.transitions {
                    *ending.row.entry(to).or_default() += &mass * probability;
                }
            }
        }
        ending
    }

    /// The states in play with their steps, and the matrix I − P among them with a spare column.
    fn equations(&mut self, taken: &dyn Fn(u32, &State) -> usize) -> (Vec<(State, Step)>, Vec<Vec<RBig>>) {
        let states = self.layers[0].clone();
        let step = |state: State| self.steps(1, &state).into_iter().nth(taken(1, &state)).map(|step| (state, step));
        let live: Vec<(State, Step)> = states.into_iter().filter_map(step).collect();
        let cell = |(from, step): &(State, Step), to: &State| {
            let into = step.transitions.iter().filter(|it| it.0 == *to);
            into.fold(RBig::from(u8::from(from == to)), |cell, it| cell - &it.1)
        };
        let matrix =
            live.iter().map(|from| live.iter().map(|(to, _)| cell(from, to)).chain([RBig::ZERO]).collect()).collect();
        (live, matrix)
    }

    /// By Gauss–Jordan elimination of visits = start + visits × P.
    fn played_out(&mut self, taken: &dyn Fn(u32, &State) -> usize) -> Ending {
        let ((live, matrix), start) = (self.equations(taken), self.model.start.clone());
        let column = |at: usize| {
            matrix.iter().map(|row| row[at].clone()).chain([u8::from(live[at].0 == start).into()]).collect()
        };
        let mut ending = Ending {
            row: live.is_empty().then(|| (start.clone(), RBig::ONE)).into_iter().collect(),
            ..Ending::default()
        };
        for ((_, step), visits) in live.iter().zip(solved((0..live.len()).map(column).collect())) {
            ending.paid += &visits * &step.paid;
            for (to, probability) in step.transitions.iter().filter(|it| live.iter().all(|(state, _)| *state != it.0)) {
                *ending.row.entry(to.clone()).or_default() += &visits * probability;
            }
            ending.length += visits;
        }
        ending
    }

    /// Each state's objective under a policy, where there is no last turn.
    fn stationary_values(&mut self, taken: &dyn Fn(u32, &State) -> usize) -> BTreeMap<State, RBig> {
        let (live, mut matrix) = self.equations(taken);
        let mut values = self.prizes();
        values.extend(live.iter().map(|(state, _)| (state.clone(), RBig::ZERO)));
        matrix.iter_mut().zip(&live).for_each(|(row, (_, step))| row[live.len()] = worth(step, &values));
        values.extend(live.into_iter().map(|it| it.0).zip(solved(matrix)));
        values
    }

    fn prizes(&mut self) -> BTreeMap<State, RBig> {
        self.layers[self.layers.len() - 1]
            .clone()
            .into_iter()
            .map(|state| (state.clone(), self.prize(&state)))
            .collect()
    }

    /// The best actions of each state in play on each turn. Only the optimal policy's values make its own actions best.
    fn best_actions(&mut self, taken: &dyn Fn(u32, &State) -> usize) -> Vec<(u32, State, Vec<usize>)> {
        let mut values =
            if self.model.length.played().is_some() { self.prizes() } else { self.stationary_values(taken) };
        let (mut found, maximizes) = (Vec::new(), self.model.program.objective.unwrap().1 == Goal::Maximize);
        for turn in (1..=self.model.length.played().unwrap_or(1)).rev() {
            let after = values.clone();
            for state in self.layers[turn as usize - 1].clone() {
                let worths: Vec<RBig> = self.steps(turn, &state).iter().map(|step| worth(step, &after)).collect();
                if let Some(best) = if maximizes { worths.iter().max() } else { worths.iter().min() } {
                    found.push((turn, state.clone(), (0..worths.len()).filter(|&it| worths[it] == *best).collect()));
                    values.insert(state, best.clone());
                }
            }
        }
        found
    }
}

fn worth(step: &Step, values: &BTreeMap<State, RBig>) -> RBig {
    step.transitions.iter().fold(step.paid.clone(), |sum, (to, probability)| sum + probability * &values[to])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_generated_program_has_the_references_states_policy_and_results_in_every_system(seed: u64) {
        let mut grammar = Grammar::new(seed);
        grammar.huge = seed.is_multiple_of(4);
        let source = grammar.program();
        let (mut reference, run) = (Reference::new(&source), try_model(&source, "").unwrap());
        let states = Vec::from_iter(reference.layers.iter().flatten().cloned().collect::<BTreeSet<_>>());
        let ids: Vec<String> = states.iter().map(|state| reference.model.state_id(state)).collect();
        prop_assert_eq!(run.state_ids().unwrap(), ids, "{}", source);
        let offer = |turn, state: &State| run.game.declarations().unwrap().offer(turn, states.binary_search(state).unwrap()).unwrap();
        let taken = |turn, state: &State| offer(turn, state).best;
        if reference.model.program.chooses {
            for (turn, state, best) in reference.best_actions(&taken) {
                prop_assert_eq!((taken(turn, &state), offer(turn, &state).tied), (best[0], best), "{:?} on turn {} of\n{}", state, turn, source);
            }
        }
        let turns = reference.model.length.played();
        let Ending { row, length, paid } = if let Some(turns) = turns { reference.by_turns(turns, &taken) } else { reference.played_out(&taken) };
        let [probability, mean] = [0, 1].map(|result| row.iter().fold(RBig::ZERO, |sum, (state, mass)| sum + reference.measure(result, state) * mass));
        for (name, expected) in [("probability", probability), ("mean", mean), ("length", length), ("cost", paid)] {
            prop_assert_eq!(agreed_within(&run, name, 1e-9), expected, "{} of\n{}", name, source);
        }
        assert_systems_agree(&run, turns.unwrap_or(3));
        if let Some(turns) = turns {
            let cells = states.iter().map(|state| row.get(state).cloned().unwrap_or_default());
            prop_assert_eq!(exact_row(&run, turns), cells.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_grammar_writes_every_feature() {
    let programs: Vec<String> = (0..100).map(|seed| Grammar::new(seed).program()).collect();
    for feature in ["choose \"", "choose v", "paid +=", "q[1] =", "q = [", " for w", "turn !=", "minimize", "maximize"]
    {
        assert!(programs.iter().filter(|it| it.contains(feature)).count() >= 5, "{feature}");
    }
}
