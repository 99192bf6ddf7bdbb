//! Any row of one number system, in bounded memory: evenly spaced checkpoints and a few recent rows.

use super::budget::{Budget, Sliced};
use super::chain::Chain;
use crate::error::Result;
use std::collections::VecDeque;
use std::ops::Range;

const CHECKPOINT_BYTES: usize = 12 << 20;
const RECENT_BYTES: usize = 6 << 20;
const CHECKPOINTS: u32 = 512;
const RECENT: usize = 48;

pub trait Row: Clone {
    /// Work always passes through multiples of this, so that a row's rounding does not depend on
    /// which rows were asked for before it.
    const GRAIN: u32 = 1;

    fn advance(&mut self, chain: &dyn Chain, rows: Range<u32>) -> Result<()>;
    /// Estimated nanoseconds for the next turn.
    fn cost(&self, chain: &dyn Chain) -> u64;
    fn bytes(&self) -> usize;
}

pub struct Track<R> {
    /// Checkpoint `i` is row `i * spacing`.
    checkpoints: Vec<R>,
    spacing: u32,
    recent: VecDeque<(u32, R)>,
}

impl<R: Row> Track<R> {
    pub fn new(start: R, turns: u32) -> Self {
        let spacing = (turns / CHECKPOINTS).next_power_of_two().max(R::GRAIN);
        Self { checkpoints: vec![start], spacing, recent: VecDeque::new() }
    }

    pub fn row(&mut self, chain: &dyn Chain, turn: u32, budget: &mut Budget) -> Sliced<&R> {
        if let Some(index) = self.recent.iter().position(|(at, _)| *at == turn) {
            return Ok(&self.recent[index].1);
        }
        let (mut at, mut row) = self.nearest(turn);
        let aligned = turn - turn % R::GRAIN;
        while at < aligned {
            let stop = aligned.min((at / self.spacing + 1) * self.spacing);
            let grains = budget.take((stop - at) / R::GRAIN, row.cost(chain) * u64::from(R::GRAIN));
            row.advance(chain, at..at + grains * R::GRAIN)?;
            at += grains * R::GRAIN;
            if at == self.checkpoints.len() as u32 * self.spacing {
                self.keep_checkpoint(&row);
            }
            if at < aligned {
                budget.check(at.into(), turn.into()).inspect_err(|_| self.remember(at, row.clone()))?;
            } else if at < turn {
                self.remember(at, row.clone());
            }
        }
        if at < turn {
            row.advance(chain, at..turn)?;
        }
        self.remember(turn, row);
        Ok(&self.recent[0].1)
    }

    /// The latest known row from which work towards `turn` may start.
    fn nearest(&self, turn: u32) -> (u32, R) {
        let index = (turn / self.spacing).min(self.checkpoints.len() as u32 - 1);
        let checkpoint = (index * self.spacing, &self.checkpoints[index as usize]);
        let usable = |at: u32| at <= turn && (at.is_multiple_of(R::GRAIN) || at / R::GRAIN == turn / R::GRAIN);
        let recent = self.recent.iter().filter(|(at, _)| usable(*at)).map(|(at, row)| (*at, row));
        let (at, row) = recent.fold(checkpoint, |best, other| if other.0 > best.0 { other } else { best });
        (at, row.clone())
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
