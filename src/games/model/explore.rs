//! From a model's text to a game, in slices: find the states, list them, make any choices, plan the solving, and solve in doubles.

use super::Model;
use super::choices::choose;
use super::listing::Lister;
use super::results::Results;
use super::search::Search;
use super::space::Space;
use crate::engine::solve::{Course, Detail, Outcome, Planner};
use crate::engine::{Budget, Halt, Sliced, Task};
use crate::error::Result;
use crate::games::{Input, Reader};
use crate::graph::{Claim, Graph, Menu};
use crate::language::{Given, Script};
use crate::limits::Limit;
use std::mem::take;
use std::rc::Rc;

pub struct Explorer {
    script: Rc<Script>,
    claim: Claim,
    /// Absent after a refusal, which so gives its memory back.
    phase: Option<Phase>,
}

enum Phase {
    Searching(Box<Search>),
    Listing(Box<Found>),
    Planning(Box<Found>, Box<Planner>),
    Choosing(Task<Model>),
    Solving(Rc<Model>),
}

/// What a search leaves.
struct Found {
    space: Space,
    graph: Option<Graph>,
    digits: Vec<f32>,
    outcome: Option<Outcome>,
    lister: Lister,
}

impl Explorer {
    pub fn new(source: &str, given: Given) -> Result<Self> {
        let (script, claim) = (Rc::new(Script::new(source, given)?), Claim::default());
        let detail = if script.formulas.need_mean_turns() { Detail::Turns } else { Detail::None };
        let search = Search::new(script.clone(), Space::new(script.clone(), claim.another())?, detail, &claim);
        Ok(Self { script, claim, phase: Some(Phase::Searching(Box::new(search))) })
    }

    /// Works on a phase, and gives the next, or the same with why it stopped.
    fn advance(&self, phase: Phase) -> (Phase, Sliced<()>) {
        let next = match phase {
            Phase::Searching(mut search) => match search.run() {
                Ok(outcome) => {
                    let Search { mut space, graph, denominators, .. } = *search;
                    space.states.open = false;
                    Phase::Listing(Box::new(Found {
                        space,
                        graph,
                        digits: denominators.digits,
                        outcome,
                        lister: Lister::default(),
                    }))
                }
                Err(halt) => return (Phase::Searching(search), Err(halt)),
            },
            Phase::Listing(mut found) => match (found.list(&self.script), self.script.turns, self.script.objective()) {
                (Err(halt), ..) => return (Phase::Listing(found), Err(halt)),
                (Ok(()), _, Some((term, goal))) => {
                    found.outcome = None;
                    Phase::Choosing(Task::new(choose(self.model(*found, &|_| Ok(Course::Turns(0))), term, goal)))
                }
                (Ok(()), Some(turns), None) => Phase::Solving(self.model(*found, &|_| Ok(Course::Turns(turns))).into()),
                (Ok(()), None, None) => Phase::Planning(found, Box::new(Planner::new(self.claim.another()))),
            },
            Phase::Planning(mut found, mut planner) => {
                let start = found.start();
                let order = match planner.run(found.graph.get_or_insert_default(), start) {
                    Err(Halt::Pause(progress)) => return (Phase::Planning(found, planner), Err(Halt::Pause(progress))),
                    Err(Halt::Fail(error)) => Err(error),
                    Ok(order) => Ok(Rc::new(order)),
                };
                // A refusal is kept, and met again by each result. The timeline may still work.
                if order.is_err() && !found.is_listed() {
                    found.graph = None;
                }
                let model =
                    self.model(*found, &|graph| Ok(Course::ToTheEnd(graph.unwrap_or_default(), order.clone()?)));
                Phase::Solving(model.into())
            }
            Phase::Choosing(mut task) => match task.run() {
                Ok(model) => Phase::Solving(model.into()),
                Err(halt) => return (Phase::Choosing(task), Err(halt)),
            },
            Phase::Solving(model) => {
                let solved = model.solve_in_doubles();
                return (Phase::Solving(model), solved);
            }
        };
        (next, Ok(()))
    }

    fn model(&self, mut found: Found, course: &dyn Fn(Option<Rc<Graph>>) -> Result<Course>) -> Model {
        let graph = found.graph.take().map(Rc::new);
        Model {
            script: self.script.clone(),
            start: found.start(),
            listing: take(&mut found.lister.listing),
            course: course(graph.clone()),
            graph,
            digits: found.digits,
            space: found.space.into(),
            results: Results::new(found.outcome, self.claim.another()).into(),
            values: Results::new(None, self.claim.another()).into(),
            tables: None.into(),
            menu: Menu::new(self.script.program.totals.len(), self.claim.another()).into(),
            last_offered: (0, 0).into(),
            policy: None,
            stages: Rc::default(),
            claim: self.claim.another(),
        }
    }
}

impl Found {
    fn is_listed(&self) -> bool {
        Limit::States.check(self.space.states.len() as u64).is_ok()
    }

    fn start(&self) -> usize {
        self.lister.numbers.first().map_or(0, |start| *start as usize)
    }

    fn list(&mut self, script: &Script) -> Sliced<()> {
        if self.is_listed() {
            self.lister.run(script, &mut self.space, self.graph.as_mut())?;
            for state in self.outcome.iter_mut().flat_map(|outcome| &mut outcome.ends) {
                *state = self.lister.numbers[*state as usize];
            }
        }
        Ok(())
    }
}

impl Reader for Explorer {
    fn read(&mut self, _: &mut Budget) -> Sliced<Input> {
        while let Some(phase) = self.phase.take() {
            // The share of the whole work at which the phase starts, and its own.
            let (from, share) = match phase {
                Phase::Searching(_) => (0.0, 0.6),
                Phase::Listing(_) => (0.6, 0.0),
                Phase::Planning(..) | Phase::Choosing(_) => (0.6, 0.2),
                Phase::Solving(_) => (0.8, 0.2),
            };
            let was_solving = matches!(phase, Phase::Solving(_));
            match self.advance(phase) {
                (Phase::Solving(model), Ok(())) if was_solving => {
                    return Ok(Input { cases: vec![model], ..Input::default() });
                }
                (phase, Ok(())) => self.phase = Some(phase),
                (phase, Err(Halt::Pause(progress))) => {
                    self.phase = Some(phase);
                    return Err(Halt::Pause(from + share * progress));
                }
                (_, Err(refusal)) => return Err(refusal),
            }
        }
        Ok(Input::default())
    }
}
