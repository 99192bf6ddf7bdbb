//! A model's text, with what editors, blogs and keyboards do to it undone.

use crate::error::Result;
use crate::limits::Limit;
use crate::read::plain_char;
use std::ops::Range;

pub struct Source<'a> {
    pub typed: &'a str,
    /// With `\n` for every line end, plain digits and signs, whole Hangul syllables, and nothing invisible.
    pub plain: String,
    /// For each byte of `plain`, where its character starts and ends in `typed`.
    origins: Vec<[u32; 2]>,
}

impl<'a> Source<'a> {
    pub fn new(typed: &'a str) -> Result<Self> {
        Limit::ModelBytes.check(typed.len() as u64)?;
        let mut source = Self { typed, plain: String::new(), origins: Vec::new() };
        for (at, c) in typed.char_indices() {
            let mut origin = [at as u32, (at + c.len_utf8()) as u32];
            let Some(mut plain) = (match c {
                '\r' if typed[at..].starts_with("\r\n") => None,
                '\r' | '\n' => Some('\n'),
                '\u{1a}' => None,
                // These would close a title, which is free to hold them.
                '＂' | '“' => Some(c),
                _ => plain_char(c),
            }) else {
                continue;
            };
            if let Some(syllable) = source.plain.chars().next_back().and_then(|last| compose(last, plain)) {
                source.plain.pop();
                origin[0] = source.origins[source.plain.len()][0];
                plain = syllable;
                source.origins.truncate(source.plain.len());
            }
            source.plain.push(plain);
            source.origins.resize(source.plain.len(), origin);
        }
        Ok(source)
    }

    /// Where the plain character at this byte was typed.
    pub fn start_of(&self, at: usize) -> usize {
        self.origins.get(at).map_or(self.typed.len(), |origin| origin[0] as usize)
    }

    /// The typed bytes that some plain ones came from.
    pub fn origin(&self, plain: Range<usize>) -> [usize; 2] {
        [self.start_of(plain.start), self.origins[plain.end - 1][1] as usize]
    }
}

/// Joins Hangul letters that are stored apart, as macOS stores them, by Unicode's arithmetic.
fn compose(first: char, second: char) -> Option<char> {
    let (a, b) = (first as u32, second as u32);
    match (first, second) {
        ('\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}') => {
            char::from_u32(0xac00 + ((a - 0x1100) * 21 + b - 0x1161) * 28)
        }
        ('가'..='힣', '\u{11a8}'..='\u{11c2}') if (a - 0xac00).is_multiple_of(28) => char::from_u32(a + b - 0x11a7),
        _ => None,
    }
}
