//! Which states hold mass, turn by turn.

#![expect(clippy::inline_always, reason = "the wasm build is optimised for size, and this is the hot path")]

/// The most moves that are kept for a steady frontier, which are then pushed in one slice.
const MOST_KEPT: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    InPlay,
    Finished,
    /// On this turn, or on any if it is finished.
    Reached,
}

/// A frontier is steady once its states all share their chances, and are all reached again. While the same moves are
/// made it can then only grow, so its old states need neither their rows nor their targets' marks.
#[derive(Default)]
pub struct Frontier {
    /// The states in play before this turn.
    pub states: Vec<u32>,
    /// The finished states that have been reached.
    pub ended: Vec<u32>,
    /// The states in play that have been reached on this turn.
    next: Vec<u32>,
    marks: Vec<Mark>,
    /// The targets of the first `covered` states, a row after another.
    pub kept: Vec<u32>,
    covered: usize,
    /// So many states were covered when the turn began, and all that they reach is marked.
    pub steady: usize,
}

impl Frontier {
    pub fn new(start: usize) -> Self {
        Self { states: vec![start as u32], ..Self::default() }
    }

    /// Adds the next state.
    pub fn admit(&mut self, finished: bool) {
        self.marks.push(if finished { Mark::Finished } else { Mark::InPlay });
    }

    #[inline(always)]
    pub fn reach(&mut self, state: u32) {
        let mark = std::mem::replace(&mut self.marks[state as usize], Mark::Reached);
        if mark != Mark::Reached {
            if mark == Mark::InPlay { &mut self.next } else { &mut self.ended }.push(state);
        }
    }

    /// Reaches the targets of the states from `first` on, whose rows are so wide and share their chances.
    pub fn reach_alike(&mut self, first: usize, targets: &[u32], width: usize) {
        for &state in targets {
            self.reach(state);
        }
        if first == self.covered && self.kept.len() < MOST_KEPT {
            self.kept.extend_from_slice(targets);
            self.covered += targets.len() / width;
        }
    }

    /// Forgets what this turn has reached.
    pub fn restart(&mut self) {
        for state in self.next.drain(..) {
            self.marks[state as usize] = Mark::InPlay;
        }
        self.kept.clear();
        (self.covered, self.steady) = (0, 0);
    }

    pub fn end_turn(&mut self) {
        let old = self.states.len();
        if self.covered < old || (self.steady == 0 && !self.put_old_states_first()) {
            self.states.clone_from(&self.next);
            return self.restart();
        }
        self.states.extend_from_slice(&self.next[old..]);
        // One state is always stepped, for the turn's chances.
        self.steady = old.min(self.states.len() - 1);
        self.kept.truncate(self.kept.len() / old * self.steady);
        self.covered = self.steady;
        if self.steady == 0 {
            self.restart();
        }
    }

    /// Tells whether they have all been reached again, and does nothing if not.
    fn put_old_states_first(&mut self) -> bool {
        if self.states.iter().any(|&state| self.marks[state as usize] != Mark::Reached) {
            return false;
        }
        let reached = std::mem::take(&mut self.next);
        for &state in &reached {
            self.marks[state as usize] = Mark::InPlay;
        }
        for state in self.states.clone().into_iter().chain(reached) {
            self.reach(state);
        }
        true
    }
}
