//! The distinct states met so far, numbered, in flat memory.

use super::interpreter::State;

pub struct States {
    width: usize,
    values: Vec<i64>,
    /// Open addressing, at most half full: a state's number plus 1, or 0.
    table: Vec<u32>,
    count: usize,
}

impl States {
    pub fn new(width: usize) -> Self {
        Self { width, values: Vec::new(), table: vec![0; 64], count: 0 }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, index: usize) -> &State {
        &self.values[index * self.width..][..self.width]
    }

    /// The state's number, or else the free place for it.
    #[inline]
    fn seek(&self, state: &State) -> Result<usize, usize> {
        let hash = state.iter().fold(0_u64, |hash, value| {
            (hash.rotate_left(26) ^ value.cast_unsigned()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let mut place = (hash >> 36) as usize;
        loop {
            place &= self.table.len() - 1;
            let Some(index) = (self.table[place] as usize).checked_sub(1) else { return Err(place) };
            if self.get(index).iter().zip(state).all(|(a, b)| a == b) {
                return Ok(index);
            }
            place += 1;
        }
    }

    #[inline]
    pub fn find(&self, state: &State) -> Option<usize> {
        self.seek(state).ok()
    }

    /// Adds a state that is not there yet.
    pub fn add(&mut self, state: &State) {
        self.values.extend_from_slice(state);
        self.count += 1;
        let grows = 2 * self.count > self.table.len();
        if grows {
            self.table = vec![0; 2 * self.table.len()];
        }
        for index in if grows { 0 } else { self.count - 1 }..self.count {
            if let Err(place) = self.seek(self.get(index)) {
                self.table[place] = index as u32 + 1;
            }
        }
    }
}
