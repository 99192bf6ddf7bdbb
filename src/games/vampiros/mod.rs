//! Vampiros (BOJ 13686), under the editorial's names. State `a` is how many more hits player 1 can take.

#[cfg(feature = "check")]
mod contest;
mod cutoff;
mod kernel;
#[cfg(feature = "check")]
mod mistakes;
mod play;
mod read;
mod ruin;
#[cfg(test)]
mod tests;

use super::backward::Pays;
use super::capabilities::Cutoff;
use super::{Backward, Game, Listing, Options, Origin, Played, Standing};
use crate::engine::solve::Course;
use crate::engine::values::Payoff;
use crate::engine::{Chain, Kernel, Moves, Residues, Sliced, Timeline};
use crate::error::{Cause, Player, Result};
use crate::numbers::{System, Value, rounded_percent};
use ruin::Ruin;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

pub const LISTING: Listing = Listing {
    name: "vampiros",
    reader: |text, options, keeps_transcript| {
        Ok(Box::new(read::TextReader::new(text, options.sides, keeps_transcript)?))
    },
    from_numbers: |numbers, options| Ok(Rc::new(read::from_numbers(numbers, options.sides)?)),
    #[cfg(feature = "check")]
    contest: contest::CONTEST,
};

/// HP and D are at least 1, and `at` is at most `sides`.
#[derive(Clone, Copy, Debug)]
pub struct Vampiros {
    pub ev1: u32,
    pub ev2: u32,
    pub at: u32,
    pub d: u32,
    pub sides: u32,
}

impl Vampiros {
    /// A = ⌈EV1/D⌉.
    pub fn a(&self) -> u32 {
        self.ev1.div_ceil(self.d)
    }

    /// B = ⌈EV2/D⌉.
    pub fn b(&self) -> u32 {
        self.ev2.div_ceil(self.d)
    }

    /// The state in which player 2 is dead: a + b never changes.
    pub fn last(&self) -> usize {
        (self.a() + self.b()) as usize
    }

    /// w and l: the chances that player 1 wins and loses a round.
    pub fn odds(&self) -> (f64, f64) {
        let sides = f64::from(self.sides);
        (f64::from(self.at) / sides, f64::from(self.sides - self.at) / sides)
    }

    pub fn ruin(&self) -> Ruin {
        Ruin::new(self.a(), self.b(), self.at, self.sides - self.at)
    }
}

impl Chain for Vampiros {
    fn states(&self) -> u64 {
        self.last() as u64 + 1
    }

    fn start(&self) -> usize {
        self.a() as usize
    }

    fn finished(&self, a: usize) -> bool {
        a == 0 || a == self.last()
    }

    /// dp(r+1, a, b) = dp(r, a−1, b+1) × w + dp(r, a+1, b−1) × l, pushed forward.
    fn moves(&self, _: u32, a: usize, moves: &mut Moves) {
        moves.add(a + 1, self.at.into());
        moves.add(a - 1, (self.sides - self.at).into());
    }

    fn band(&self, a: usize) -> usize {
        let b = self.last() - a;
        let standing = match a.cmp(&b) {
            Ordering::Greater if b == 0 => Standing::Won(Player::A),
            Ordering::Greater => Standing::Ahead(Player::A),
            Ordering::Equal => Standing::Level,
            Ordering::Less if a == 0 => Standing::Won(Player::B),
            Ordering::Less => Standing::Ahead(Player::B),
        };
        standing.band()
    }

    fn digits(&self, _: u32) -> f64 {
        // A fight of one hit each is over after a turn, but a bound is all that is needed.
        self.ruin().sides().log10()
    }

    fn sources(&self, a: usize) -> Range<usize> {
        a.saturating_sub(1)..self.last().min(a + 1) + 1
    }

    fn kernel(&self) -> Option<&dyn Kernel> {
        Some(self)
    }
}

impl Kernel for Vampiros {
    fn float_cost(&self) -> u64 {
        20 + self.states() / 4
    }

    fn residue_cost(&self) -> u64 {
        20 + self.states() * 5
    }

    fn advance_floats(&self, row: &mut Vec<f64>, rows: Range<u32>) -> Result<()> {
        kernel::floats(self, row, rows);
        Ok(())
    }

    fn advance_residues(&self, row: &mut Residues, rows: Range<u32>) -> Result<()> {
        kernel::residues(self, row, rows)
    }

    fn advance_support(&self, row: &mut [bool], rows: Range<u32>) {
        kernel::support(self, row, rows.end);
    }
}

impl Game for Vampiros {
    fn turns(&self) -> Option<u32> {
        None
    }

    /// Five times the mean length or, where a loaded die bunches the lengths, five deviations past it.
    fn settling_turns(&self) -> u32 {
        let (w, l) = self.odds();
        let mean = self.ruin().length(System::Float).map_or(1.0, |length| length.size());
        let deviation = (4.0 * w * l * mean).sqrt() / (w - l).abs();
        (5.0 * mean).min(mean + 5.0 * deviation).ceil() as u32
    }

    fn course(&self) -> Result<Course> {
        Course::to_the_end(self)
    }

    /// Player 1's real HP.
    fn state_id(&self, a: usize) -> String {
        (i64::from(self.ev1) + (a as i64 - i64::from(self.a())) * i64::from(self.d)).to_string()
    }

    fn result(&self, name: &str, system: System, _: &mut Timeline) -> Sliced<Value> {
        Ok(match name {
            "answer" => self.ruin().win(system)?,
            "expectedTurns" => self.ruin().length(system)?,
            _ => return Err(Cause::UnknownResult(name.into()).into()),
        })
    }

    fn payoff(&self, result: &str) -> Result<Box<dyn Payoff + '_>> {
        Ok(Box::new(match result {
            "answer" => Pays::At(self.last()),
            "expectedTurns" => Pays::EachTurn,
            _ => return Err(Cause::UnknownResult(result.into()).into()),
        }))
    }

    fn value(&self, result: &str, from: Origin, system: System, backward: &mut Backward) -> Sliced<Value> {
        backward.value(self, result, from, system)
    }

    fn play(&self, random: &mut oorandom::Rand32, turns: u32, log: &mut dyn FnMut(Played)) {
        play::play(self, random, turns, log);
    }

    fn judge(&self, _: Options, _: &mut Timeline) -> Sliced<String> {
        Ok(rounded_percent(&self.ruin().close_win()))
    }

    fn cutoff(&self) -> Result<&dyn Cutoff> {
        Ok(self)
    }

    #[cfg(feature = "check")]
    fn judged(&self) -> Vec<(String, crate::language::Form)> {
        vec![("answer".into(), crate::language::Form::Decimals(1))]
    }

    #[cfg(feature = "check")]
    fn wrong_solver(&self) -> Option<Box<dyn super::mistake::WrongSolver + '_>> {
        Some(Box::new(mistakes::Solver(*self)))
    }
}
