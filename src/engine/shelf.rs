//! Work that was paused, or lately finished, kept under what was asked so that the same question goes on with it.

/// The page has a few questions under way at once.
const CAPACITY: usize = 6;

pub struct Shelf<Question, Work>(Vec<(Question, Work)>);

impl<Question, Work> Default for Shelf<Question, Work> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Question: PartialEq, Work> Shelf<Question, Work> {
    pub fn take(&mut self, question: &Question) -> Option<Work> {
        self.0.iter().position(|(asked, _)| asked == question).map(|at| self.0.remove(at).1)
    }

    pub fn put(&mut self, question: Question, work: Work) {
        if self.0.len() == CAPACITY {
            self.0.remove(0);
        }
        self.0.push((question, work));
    }
}
