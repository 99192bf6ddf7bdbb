//! The distinct states met so far, numbered. A state is a few integers, packed into as few words as hold them.

#![expect(clippy::inline_always, reason = "the wasm build is optimised for size, and these loops are the hot path")]

use super::Claim;
use crate::error::Result;
use crate::limits::Limit;
use std::cell::Cell;

/// Every place has the same number of bits. It starts as few as fit one word, and grows when a value needs it.
#[derive(Clone)]
struct Layout {
    fields: Vec<Field>,
    per_word: usize,
    words: usize,
}

/// Where one place lies in a key.
#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    /// 64 less its bits.
    spare: u32,
}

impl Layout {
    fn new(places: usize, per_word: usize) -> Self {
        let bits = 64 / per_word as u32;
        let field = |place| Field { word: place / per_word, shift: (place % per_word) as u32 * bits, spare: 64 - bits };
        Self { fields: (0..places).map(field).collect(), per_word, words: places.div_ceil(per_word) }
    }
}

impl Field {
    #[inline(always)]
    fn get(self, word: u64) -> i64 {
        (word << (self.spare - self.shift)).cast_signed() >> self.spare
    }

    /// Tells whether the value fits.
    #[inline(always)]
    fn set(self, word: &mut u64, value: i64) -> bool {
        let mask = u64::MAX >> self.spare << self.shift;
        *word = *word & !mask | value.cast_unsigned() << self.shift & mask;
        value << self.spare >> self.spare == value
    }
}

pub struct States {
    layout: Layout,
    keys: Vec<u64>,
    count: usize,
    /// Open addressing: a state's number plus 1, or 0. It covers the first `indexed` states.
    table: Vec<u32>,
    indexed: usize,
    /// The keys of states that are being looked up.
    drafts: Vec<u64>,
    /// Whether a state that isn't known is added.
    pub open: bool,
    claim: Claim,
}

impl States {
    pub fn new(places: usize, mut claim: Claim) -> Result<Self> {
        let layout = Layout::new(places, places.min(64));
        let table = claim.filled(0, 64)?;
        Ok(Self { layout, keys: Vec::new(), count: 0, table, indexed: 0, drafts: Vec::new(), open: true, claim })
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn places(&self) -> usize {
        self.layout.fields.len()
    }

    pub fn value(&self, state: usize, place: usize) -> i64 {
        let field = self.layout.fields[place];
        field.get(self.keys[state * self.layout.words + field.word])
    }

    pub fn get(&self, state: usize) -> Vec<i64> {
        (0..self.layout.fields.len()).map(|place| self.value(state, place)).collect()
    }

    /// One place of many states.
    pub fn read(&self, place: usize, states: &[u32], out: &[Cell<i64>]) {
        let (field, words, keys) = (self.layout.fields[place], self.layout.words, &self.keys[..]);
        let mut lane = 0;
        while lane < states.len() {
            out[lane].set(field.get(keys[states[lane] as usize * words + field.word]));
            lane += 1;
        }
    }

    /// A state's number, if it is known or can be added.
    pub fn number(&mut self, state: &[i64]) -> Result<Option<u32>> {
        loop {
            self.drafts.clear();
            self.drafts.resize(self.layout.words, 0);
            if state.iter().enumerate().all(|(place, value)| self.change(place, &[0], |_| *value)) {
                let mut number = [0];
                return Ok(self.number_drafts(&[0], &mut number)?.then_some(number[0]));
            }
            if !self.widen()? {
                return Ok(None);
            }
        }
    }

    /// Starts a draft for each lane, as a copy of the state in that lane.
    pub fn draft(&mut self, states: &[u32], lanes: &[u8]) {
        let words = self.layout.words;
        self.drafts.resize(lanes.len() * words, 0);
        let (drafts, keys) = (&mut self.drafts[..], &self.keys[..]);
        for word in 0..words {
            let mut at = word;
            for &lane in lanes {
                drafts[at] = keys[states[usize::from(lane)] as usize * words + word];
                at += words;
            }
        }
    }

    /// Sets a place in every draft, and tells whether the values fit. If not, the drafts are void.
    #[inline(never)]
    pub fn change(&mut self, place: usize, lanes: &[u8], value: impl Fn(u8) -> i64) -> bool {
        let (field, words, drafts) = (self.layout.fields[place], self.layout.words, &mut self.drafts[..]);
        let mut at = field.word;
        let mut fit = true;
        for &lane in lanes {
            fit &= field.set(&mut drafts[at], value(lane));
            at += words;
        }
        fit
    }

    /// Puts each draft's number in its lane, and tells whether all have one.
    pub fn number_drafts(&mut self, lanes: &[u8], numbers: &mut [u32]) -> Result<bool> {
        let words = self.layout.words;
        if self.open {
            let most = self.count + lanes.len();
            if 4 * most > 3 * self.table.len() {
                self.start_table(2 * most.next_power_of_two())?;
            }
            self.claim.reserve(&mut self.keys, most * words)?;
            self.keys.resize(most * words, 0);
        }
        self.index(usize::MAX);
        // Nearly every model has keys of one word, and the loops over words then fall away.
        let found = if words == 1 { self.look_up(1, lanes, numbers) } else { self.look_up(words, lanes, numbers) };
        self.indexed = self.count;
        Limit::ModelStates.check(self.count as u64).map(|()| found)
    }

    #[inline(always)]
    fn look_up(&mut self, words: usize, lanes: &[u8], numbers: &mut [u32]) -> bool {
        let (keys, table, drafts) = (&mut self.keys[..], &mut self.table[..], &self.drafts[..]);
        let mut at = 0;
        for &lane in lanes {
            let key = &drafts[at..at + words];
            at += words;
            let place = seek(table, keys, key);
            if table[place] == 0 {
                if !self.open {
                    return false;
                }
                let mut word = 0;
                while word < words {
                    keys[self.count * words + word] = key[word];
                    word += 1;
                }
                self.count += 1;
                table[place] = self.count as u32;
            }
            numbers[usize::from(lane)] = table[place] - 1;
        }
        true
    }

    /// Gives each place more bits, if states can still be added.
    pub fn widen(&mut self) -> Result<bool> {
        if self.open {
            let order: Vec<u32> = (0..self.count as u32).collect();
            self.repack(Layout::new(self.layout.fields.len(), self.layout.per_word.div_ceil(2)), &order)?;
        }
        Ok(self.open)
    }

    /// Renumbers the states: `order` has the old number of each.
    pub fn reorder(&mut self, order: &[u32]) -> Result<()> {
        self.repack(self.layout.clone(), order)
    }

    fn repack(&mut self, layout: Layout, order: &[u32]) -> Result<()> {
        let mut keys = self.claim.filled(0, self.count * layout.words)?;
        for place in 0..layout.fields.len() {
            let (from, to) = (self.layout.fields[place], layout.fields[place]);
            for (new, &old) in order.iter().enumerate() {
                let value = from.get(self.keys[old as usize * self.layout.words + from.word]);
                to.set(&mut keys[new * layout.words + to.word], value);
            }
        }
        self.claim.release(8 * self.keys.capacity() as u64);
        (self.keys, self.layout) = (keys, layout);
        self.start_table(self.table.len())
    }

    /// Keeps the table at most half full, a piece of the work at a time. Tells how many states that took.
    pub fn maintain_table(&mut self) -> Result<usize> {
        if 2 * self.count > self.table.len() {
            self.start_table(2 * self.table.len())?;
        }
        Ok(self.index(20_000))
    }

    fn start_table(&mut self, size: usize) -> Result<()> {
        self.claim.release(4 * std::mem::take(&mut self.table).len() as u64);
        self.indexed = 0;
        self.table = self.claim.filled(0, size)?;
        Ok(())
    }

    fn index(&mut self, most: usize) -> usize {
        let (words, count) = (self.layout.words, most.min(self.count - self.indexed));
        let (keys, table) = (&self.keys[..], &mut self.table[..]);
        for state in self.indexed..self.indexed + count {
            let mut place = home(table, &keys[state * words..][..words]);
            while table[place] != 0 {
                place = (place + 1) & (table.len() - 1);
            }
            table[place] = state as u32 + 1;
        }
        self.indexed += count;
        count
    }
}

/// Where the search for a key starts.
#[inline(always)]
fn home(table: &[u32], key: &[u64]) -> usize {
    let mut hash = 0_u64;
    for word in key {
        hash = (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (hash >> (64 - table.len().trailing_zeros())) as usize
}

/// The key's place in the table, or else the free place for it.
#[inline(always)]
fn seek(table: &[u32], keys: &[u64], key: &[u64]) -> usize {
    let mut place = home(table, key);
    'probe: while table[place] != 0 {
        let mut at = (table[place] as usize - 1) * key.len();
        for word in key {
            if keys[at] != *word {
                place = (place + 1) & (table.len() - 1);
                continue 'probe;
            }
            at += 1;
        }
        break;
    }
    place
}
