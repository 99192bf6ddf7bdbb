//! A model played to its end, solved a component at a time in the direction of the flow.

use super::components::Components;
use super::datum::{Datum, digits};
use super::elimination::{Elimination, Node};
use super::explore::OPERATION;
use super::space::Space;
use crate::engine::{Budget, Halt, Sliced};
use crate::error::{Error, Result};
use crate::limits::Limit;
use crate::numbers::{System, Value};

pub struct Solver {
    pub system: System,
    /// Once solved: the expected visits to a live state, and the chance of reaching a finished one or of
    /// entering a trap there.
    pub visits: Vec<Value>,
    /// The states before this place in the components' order are yet to be solved.
    left: usize,
    elimination: Option<Elimination>,
    work: u64,
    digits: u64,
    refusal: Option<Error>,
}

impl Solver {
    pub fn new(space: &Space, system: System) -> Self {
        let mut visits = vec![system.whole(0); space.states.len()];
        visits[space.start] = system.whole(1);
        Self { system, left: visits.len(), visits, elimination: None, work: 0, digits: 0, refusal: None }
    }

    pub fn solve(&mut self, space: &Space, components: &Components) -> Sliced<()> {
        let mut budget = Budget::default();
        while self.left > 0 && self.refusal.is_none() {
            let before = self.work;
            self.refusal = self.advance(space, components).and_then(|()| Limit::ModelWork.check(self.work)).err();
            budget.spend((self.work - before) * OPERATION);
            budget.check((self.visits.len() - self.left) as u64, self.visits.len() as u64)?;
        }
        self.refusal.clone().map_or(Ok(()), |error| Err(Halt::Fail(error)))
    }

    fn convert(&self, chance: &Datum) -> Result<Value> {
        match self.system {
            System::Float => Ok(Value::chance(chance.float(), true)),
            // One chance without a residue leaves the result's own an open question.
            System::Mod(p) => {
                self.system.of(chance.fraction()?).map_err(|_| crate::error::Cause::UnknownResidue(p.get()).into())
            }
            System::Exact => self.system.of(chance.fraction()?),
        }
    }

    /// Counts some products of numbers about as long as `sample`.
    fn charge(&mut self, products: u64, sample: &Value) -> Result<u64> {
        let (length, each) = match sample {
            Value::Exact(value) => (digits(value), 100 + digits(value) + digits(value).pow(2) / 400),
            Value::Mod(..) => (0, 8),
            Value::Float(_) => (0, 3),
        };
        sample.check_finite()?;
        self.work += products * each;
        Limit::ExactDigits.check(length).map(|()| length)
    }

    fn advance(&mut self, space: &Space, components: &Components) -> Result<()> {
        if let Some((products, sample)) = self.elimination.as_mut().map(Elimination::advance).transpose()?.flatten() {
            let sample = sample.clone();
            self.digits += self.charge(products, &sample)?;
            return Limit::TotalDigits.check(self.digits);
        }
        let of = |state: u32| components.of[state as usize];
        let component = of(components.states[self.left - 1]);
        let size = components.states[..self.left].iter().rev().take_while(|&&state| of(state) == component).count();
        let members = &components.states[self.left - size..self.left];
        self.work += 2;
        if components.trapped[component as usize] || space.finished(members[0] as usize) {
            self.left -= size;
            return Ok(());
        }
        if let Some(Elimination { nodes, .. }) = self.elimination.take() {
            members.iter().zip(nodes).for_each(|(&state, node)| self.visits[state as usize] = node.mass);
        } else if let [state] = *members {
            let mut exit = self.system.whole(0);
            for (_, chance) in space.stored(state as usize).iter().filter(|(to, _)| *to != state) {
                exit = exit.plus(&self.convert(chance)?);
            }
            self.visits[state as usize] = self.visits[state as usize].over(&exit)?;
        } else {
            self.elimination = Some(self.system_of(space, components, self.left - size)?);
            return Ok(());
        }
        for &state in members {
            let (visits, moves) = (self.visits[state as usize].clone(), space.stored(state as usize));
            for (to, chance) in moves.iter().filter(|(to, _)| of(*to) != component) {
                self.visits[*to as usize] = self.visits[*to as usize].plus(&visits.times(&self.convert(chance)?));
            }
            self.digits += self.charge(2 * moves.len() as u64, &visits)?;
        }
        self.left -= size;
        Limit::TotalDigits.check(self.digits)
    }

    /// The equations of the component that starts at `first`.
    fn system_of(&self, space: &Space, components: &Components, first: usize) -> Result<Elimination> {
        let mut nodes = Vec::new();
        for &state in &components.states[first..self.left] {
            let (mut out, mut exit) = (Vec::new(), self.system.whole(0));
            for (to, chance) in space.stored(state as usize).iter().filter(|(to, _)| *to != state) {
                match components.place[*to as usize].checked_sub(first as u32) {
                    Some(node) => out.push((node, self.convert(chance)?)),
                    None => exit = exit.plus(&self.convert(chance)?),
                }
            }
            nodes.push(Node::new(&out, exit, self.visits[state as usize].clone()));
        }
        Ok(Elimination::new(nodes))
    }
}
