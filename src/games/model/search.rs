//! Finds a model's states, and so checks every step that can happen.

use super::denominators::Denominators;
use super::space::Space;
use crate::engine::solve::{Detail, Doubles, Forward, Outcome};
use crate::engine::{Halt, Meter, Sliced};
use crate::error::{Cause, Error, Fault};
use crate::graph::{Arrangement, Claim, Graph, Rows};
use crate::language::{LANES, Script};
use crate::limits::Limit;
use std::rc::Rc;

/// A game with a last turn stores no more moves than this. Past it, they are made anew on each turn.
const MOST_STORED: u64 = 256 << 20;

/// A variable that has gone this far when the states run out probably has no bound.
const FAR: u64 = 1000;

pub struct Search {
    script: Rc<Script>,
    pub space: Space,
    /// Every state's moves, if they don't depend on the turn.
    pub graph: Option<Graph>,
    pub denominators: Denominators,
    /// While moves are stored: the turn on which the next state is first in play, and where that turn's states end.
    turn: u32,
    next: usize,
    turn_end: usize,
    /// With a last turn: the game in doubles, which finds the states if the graph has not.
    forward: Option<Forward<Doubles>>,
    /// Rows made anew, and how many of them wait while the endings of the states that they lead to are found.
    scratch: Graph,
    stepped: Option<(usize, Arrangement)>,
    meter: Meter,
}

impl Search {
    pub fn new(script: Rc<Script>, space: Space, detail: Detail, claim: &Claim) -> Self {
        Self {
            space,
            graph: (!script.program.reads_turn).then(|| Graph::new(claim.another())),
            denominators: Denominators::default(),
            turn: 1,
            next: 0,
            turn_end: 1,
            forward: script.turns.map(|turns| Forward::new(Doubles, 0, turns, detail, claim.another())),
            scratch: Graph::new(claim.another()),
            stepped: None,
            meter: Meter::new(Limit::ModelWork),
            script,
        }
    }

    /// A game with a last turn is solved on the way.
    pub fn run(&mut self) -> Sliced<Option<Outcome>> {
        let outcome = self.store_moves().and_then(|()| self.play());
        outcome.map_err(|halt| if let Halt::Fail(error) = halt { self.advise(error).into() } else { halt })
    }

    /// Goes through the states in the order in which they were found, and so turn by turn.
    fn store_moves(&mut self) -> Sliced<()> {
        let mut batch = Vec::new();
        let turns = self.script.turns;
        while let Some(graph) = &mut self.graph {
            let progress = self.space.states.len() as u64;
            settle(&mut self.space, &mut self.meter, self.turn, [progress, Limit::ModelStates.most()])?;
            if self.next == self.turn_end {
                if self.next == self.space.states.len() || turns.is_some_and(|turns| self.turn >= turns) {
                    return Ok(graph.extend_to(self.space.states.len())?);
                }
                self.turn += 1;
                self.turn_end = self.space.states.len();
            }
            let end = self.turn_end.min(self.next + LANES);
            batch.clear();
            for state in self.next..if turns == Some(0) { 0 } else { end } {
                if self.space.endings[state] == 0 {
                    batch.push(state as u32);
                }
            }
            let rows = self
                .space
                .write_rows(self.turn, &batch, graph, Arrangement::ByState)
                .map_err(|error| error.on_turn(self.turn))?;
            self.next = batch.get(rows.count).map_or(end, |&state| state as usize);
            self.meter.spend(200 + rows.cost);
            if turns.is_none() && progress <= Limit::States.most() {
                self.meter.spend(self.denominators.cover(rows, &batch));
            }
            if turns.is_some() && graph.bytes() > MOST_STORED {
                self.graph = None;
            }
        }
        Ok(())
    }

    fn play(&mut self) -> Sliced<Option<Outcome>> {
        let Some(forward) = &mut self.forward else {
            self.denominators.end_turn();
            return Ok(None);
        };
        let (space, turns) = (&mut self.space, self.script.turns.unwrap_or(0));
        loop {
            let turn = forward.waiting().map_or(turns, |(turn, _)| turn);
            settle(space, &mut self.meter, turn, [turn.into(), turns.into()])?;
            forward.admit(space.states.len(), &|state| space.endings[state] > 0)?;
            let Some((turn, states)) = forward.waiting() else { return Ok(Some(forward.outcome()?)) };
            let rows = match (&self.graph, self.stepped.take()) {
                (Some(graph), _) => graph.rows(states),
                (None, Some((count, arrangement))) => Rows { graph: &self.scratch, arrangement, count, cost: 0 },
                (None, None) => {
                    let rows = space.rows(turn, states, &mut self.scratch).map_err(|error| error.on_turn(turn))?;
                    self.meter.spend(rows.cost);
                    self.stepped = Some((rows.count, rows.arrangement));
                    continue;
                }
            };
            self.meter.spend(self.denominators.cover(rows, states));
            let advanced = forward.advance(rows);
            if forward.waiting().is_none_or(|(next, _)| next > turn) {
                self.denominators.end_turn();
                self.meter.spend(150);
            }
            advanced?;
        }
    }

    fn advise(&self, error: Error) -> Error {
        if !matches!(error.cause(), Cause::Limit(Limit::ModelStates, _)) {
            return error;
        }
        let (script, last) = (&self.script, self.space.states.get(self.space.states.len() - 1));
        let variables = script.program.variables.iter().zip(last).zip(&script.start);
        match variables
            .map(|((variable, value), start)| (value.abs_diff(*start), variable, value))
            .max_by_key(|it| it.0)
        {
            Some((FAR.., variable, value)) if script.turns.is_none() => {
                Cause::Model(Fault::Unbounded(variable.name.as_str().into(), value)).into()
            }
            _ => error.cause().clone().into(),
        }
    }
}

/// Catches up with the states that the last moves led to, and pauses if the slice is used up.
fn settle(space: &mut Space, meter: &mut Meter, turn: u32, [done, all]: [u64; 2]) -> Sliced<()> {
    loop {
        meter.check(done, all)?;
        match space.states.maintain_table()? {
            0 if space.is_settled() => return Ok(()),
            0 => meter.spend(space.find_endings().map_err(|error| error.on_turn(turn))?),
            indexed => meter.spend(30 * indexed as u64),
        }
    }
}
