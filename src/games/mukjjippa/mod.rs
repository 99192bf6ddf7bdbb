//! Mukjjippa (BOJ 32469), under the editorial's names: events E1 to E3, and states F1 to F5.

#[cfg(feature = "check")]
mod contest;
mod hands;
mod kernel;
mod layout;
#[cfg(feature = "check")]
mod mistakes;
mod play;
mod read;
#[cfg(test)]
mod tests;
mod weights;

pub use hands::random_input;
pub use weights::{Events, Hands};

use super::backward::Pays;
use super::capabilities::HandChances;
use super::{Backward, Game, Listing, Options, Origin, Played, Standing};
use crate::engine::solve::Course;
use crate::engine::values::Payoff;
use crate::engine::{Chain, Kernel, Moves, Part, Residues, Sliced, Timeline};
use crate::error::{Cause, Player, Result};
use crate::numbers::{System, Value, log10};
use std::ops::Range;
use std::rc::Rc;

pub const LISTING: Listing = Listing {
    name: "mukjjippa",
    reader: |text, _, keeps_transcript| Ok(Box::new(read::TextReader::new(text, keeps_transcript)?)),
    from_numbers: |numbers, _| Ok(Rc::new(read::from_numbers(numbers)?)),
    #[cfg(feature = "check")]
    contest: contest::CONTEST,
};

/// No attacker yet.
pub const F1: usize = 0;
/// A attacks.
pub const F2: usize = 1;
/// B attacks.
pub const F3: usize = 2;
/// A has won.
pub const F4: usize = 3;
/// B has won.
pub const F5: usize = 4;

/// Both players have weights for the same number of turns.
pub struct Mukjjippa {
    pub a: Hands,
    pub b: Hands,
}

impl Mukjjippa {
    pub fn events(&self, turn: u32) -> Events<dashu_int::UBig> {
        Events::of(&self.a.weights(turn), &self.b.weights(turn))
    }
}

impl Chain for Mukjjippa {
    fn states(&self) -> u64 {
        5
    }

    fn start(&self) -> usize {
        F1
    }

    fn finished(&self, state: usize) -> bool {
        matches!(state, F4 | F5)
    }

    /// The stronger hand attacks next; equal hands end the game in the attacker's favour.
    fn moves(&self, turn: u32, from: usize, moves: &mut Moves) {
        let Events { e1, e2, e3 } = self.events(turn);
        let on_equal_hands = match from {
            F2 => F4,
            F3 => F5,
            _ => F1,
        };
        moves.add(on_equal_hands, e1);
        moves.add(F2, e2);
        moves.add(F3, e3);
    }

    fn band(&self, state: usize) -> usize {
        use Player::{A, B};
        use Standing::{Ahead, Level, Won};
        [Level, Ahead(A), Ahead(B), Won(A), Won(B)][state].band()
    }

    fn digits(&self, turn: u32) -> f64 {
        let mut moves = Moves::default();
        moves.load(self, turn, F1);
        moves.reduce();
        log10(&moves.total)
    }

    fn kernel(&self) -> Option<&dyn Kernel> {
        Some(self)
    }
}

impl Kernel for Mukjjippa {
    fn float_cost(&self) -> u64 {
        if self.a.all_small() && self.b.all_small() { 30 } else { 1500 }
    }

    fn residue_cost(&self) -> u64 {
        self.float_cost()
    }

    fn advance_floats(&self, row: &mut Vec<f64>, rows: Range<u32>) -> Result<()> {
        kernel::floats(self, row, rows)
    }

    fn advance_residues(&self, row: &mut Residues, rows: Range<u32>) -> Result<()> {
        kernel::residues(self, row, rows)
    }

    fn advance_support(&self, row: &mut [bool], rows: Range<u32>) {
        kernel::support(self, row, rows);
    }
}

impl Game for Mukjjippa {
    fn turns(&self) -> Option<u32> {
        Some(self.a.turns())
    }

    fn settling_turns(&self) -> u32 {
        const MOST_TO_TRY: u32 = 5000;
        let mut row = vec![1.0, 0.0, 0.0, 0.0, 0.0];
        let settled = (1..=self.a.turns().min(MOST_TO_TRY))
            .find(|&turn| self.advance_floats(&mut row, turn - 1..turn).is_ok() && row[F4] + row[F5] > 0.999);
        settled.unwrap_or(self.a.turns())
    }

    fn course(&self) -> Result<Course> {
        Ok(Course::Turns(self.a.turns()))
    }

    fn state_id(&self, state: usize) -> String {
        format!("F{}", state + 1)
    }

    fn result(&self, name: &str, system: System, timeline: &mut Timeline) -> Sliced<Value> {
        let part = match name {
            "answer" => Part::state(F4),
            "b" => Part::state(F5),
            "nobody" => Part::InPlay,
            _ => return Err(Cause::UnknownResult(name.into()).into()),
        };
        timeline.chance(self.a.turns(), &part, system)
    }

    fn payoff(&self, result: &str) -> Result<Box<dyn Payoff + '_>> {
        Ok(Box::new(match result {
            "answer" | "a" => Pays::At(F4),
            "b" => Pays::At(F5),
            "nobody" => Pays::Among(&[F1, F2, F3]),
            _ => return Err(Cause::UnknownResult(result.into()).into()),
        }))
    }

    fn value(&self, result: &str, from: Origin, system: System, backward: &mut Backward) -> Sliced<Value> {
        backward.value(self, result, from, system)
    }

    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) {
        play::play(self, random, turns, log);
    }

    fn judge(&self, options: Options, timeline: &mut Timeline) -> Sliced<String> {
        Ok(self.result("answer", System::Mod(options.modulus), timeline)?.to_string())
    }

    fn hand_chances(&self) -> Result<&dyn HandChances> {
        Ok(self)
    }

    #[cfg(feature = "check")]
    fn judged(&self) -> Vec<(String, crate::language::Form)> {
        vec![("answer".into(), crate::language::Form::Residue(None))]
    }

    #[cfg(feature = "check")]
    fn wrong_solver(&self) -> Option<Box<dyn super::mistake::WrongSolver + '_>> {
        Some(Box::new(mistakes::Solver(self)))
    }
}
