//! Any row of one number system, in bounded memory: evenly spaced checkpoints and a few recent rows.

use super::budget::{Budget, Halt, Sliced};
use super::chain::{Chain, Kernel};
use super::step::{Cells, Step};
use crate::error::Result;
use std::collections::VecDeque;
use std::ops::Range;

const CHECKPOINT_BYTES: usize = 12 << 20;
const RECENT_BYTES: usize = 6 << 20;
const CHECKPOINTS: u32 = 512;
const RECENT: usize = 48;

/// A row that a [`Track`] can keep and advance.
pub trait Tracked: Cells + Clone {
    /// Work always passes through multiples of this, so that a row's rounding does not depend on
    /// which rows were asked for before it.
    const GRAIN: u32 = 1;
    /// How a kernel advances such a row, if kernels do.
    const TUNED: Option<Tuned<Self>> = None;

    fn bytes(&self) -> usize;
}

pub struct Tuned<R> {
    pub advance: fn(&dyn Kernel, &mut R, Range<u32>) -> Result<()>,
    pub cost: fn(&dyn Kernel) -> u64,
}

/// A row on its way to a later turn.
pub struct Cursor<R> {
    pub at: u32,
    pub row: R,
    step: Step<R>,
}

impl<R: Tracked> Cursor<R> {
    pub fn new(at: u32, row: R) -> Self {
        Self { at, row, step: Step::default() }
    }

    pub fn go(&mut self, chain: &dyn Chain, turn: u32, budget: &mut Budget) -> Sliced<()> {
        while self.at < turn {
            budget.check(self.at.into(), turn.into())?;
            if let (Some(kernel), Some(tuned)) = (chain.kernel(), R::TUNED) {
                let grains =
                    budget.take((turn - self.at).div_ceil(R::GRAIN), (tuned.cost)(kernel) * u64::from(R::GRAIN));
                let stop = turn.min((self.at / R::GRAIN + grains) * R::GRAIN);
                (tuned.advance)(kernel, &mut self.row, self.at..stop)?;
                self.at = stop;
            } else {
                self.row = self.step.run(&self.row, chain, self.at + 1, budget)?;
                self.at += 1;
            }
        }
        Ok(())
    }
}

pub struct Track<R> {
    /// Checkpoint `i` is row `i * spacing`.
    checkpoints: Vec<R>,
    spacing: u32,
    recent: VecDeque<(u32, R)>,
    /// Where a slice ran out in the middle of a turn.
    paused: Option<Cursor<R>>,
}

impl<R: Tracked> Track<R> {
    pub fn new(start: R, turns: u32) -> Self {
        let spacing = (turns / CHECKPOINTS).next_power_of_two().max(R::GRAIN);
        Self { checkpoints: vec![start], spacing, recent: VecDeque::new(), paused: None }
    }

    pub fn row(&mut self, chain: &dyn Chain, turn: u32, budget: &mut Budget) -> Sliced<&R> {
        loop {
            if let Some(index) = self.recent.iter().position(|(at, _)| *at == turn) {
                return Ok(&self.recent[index].1);
            }
            // A turn that was begun is finished first, whoever asked for it, so that two askers can't undo each other.
            let (mut cursor, goal) = match self.paused.take() {
                Some(cursor @ Cursor { at, .. }) => (cursor, at + 1),
                None => (self.nearest(chain, turn), turn),
            };
            let reached = self.walk(&mut cursor, chain, goal, budget);
            let progress = f64::from(cursor.at.min(turn)) / f64::from(turn.max(1));
            match reached {
                Err(Halt::Fail(_)) => {}
                Err(Halt::Pause(_)) if cursor.step.is_begun() => self.paused = Some(cursor),
                _ => self.remember(cursor.at, cursor.row),
            }
            reached.map_err(|halt| halt.at(progress))?;
        }
    }

    fn walk(&mut self, cursor: &mut Cursor<R>, chain: &dyn Chain, turn: u32, budget: &mut Budget) -> Sliced<()> {
        let aligned = turn - turn % R::GRAIN;
        while cursor.at < aligned {
            cursor.go(chain, aligned.min((cursor.at / self.spacing + 1) * self.spacing), budget)?;
            if cursor.at == self.checkpoints.len() as u32 * self.spacing {
                self.keep_checkpoint(&cursor.row);
            }
            if cursor.at == aligned && aligned < turn {
                self.remember(aligned, cursor.row.clone());
            }
        }
        cursor.go(chain, turn, budget)
    }

    /// The latest known row from which work towards `turn` may start.
    fn nearest(&self, chain: &dyn Chain, turn: u32) -> Cursor<R> {
        let index = (turn / self.spacing).min(self.checkpoints.len() as u32 - 1);
        let checkpoint = (index * self.spacing, &self.checkpoints[index as usize]);
        let grain = if chain.kernel().is_some() { R::GRAIN } else { 1 };
        let usable = |at: u32| at <= turn && (at.is_multiple_of(grain) || at / grain == turn / grain);
        let recent = self.recent.iter().filter(|(at, _)| usable(*at)).map(|(at, row)| (*at, row));
        let (at, row) = recent.fold(checkpoint, |best, other| if other.0 > best.0 { other } else { best });
        Cursor::new(at, row.clone())
    }

    fn keep_checkpoint(&mut self, row: &R) {
        self.checkpoints.push(row.clone());
        // Rows never shrink much, so the newest one bounds them all.
        if self.checkpoints.len() > (CHECKPOINT_BYTES / row.bytes()).clamp(2, 2 * CHECKPOINTS as usize) {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Keeps at least three rows: an explanation reads two, and a third may be on its way.
    fn remember(&mut self, turn: u32, row: R) {
        self.recent.truncate((RECENT_BYTES / row.bytes()).clamp(2, RECENT));
        self.recent.push_front((turn, row));
    }
}
