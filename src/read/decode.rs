//! Bytes to text, and typography to plain characters.

use crate::error::Result;
use crate::limits::Limit;
use std::borrow::Cow;
use std::string::FromUtf8Error;

pub fn decode(bytes: Vec<u8>) -> Result<String> {
    Limit::InputBytes.check(bytes.len() as u64)?;
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| not_utf8(&error)))
}

/// Where the bytes leave it open, they are Korean Excel's.
#[cfg(feature = "encodings")]
fn not_utf8(error: &FromUtf8Error) -> String {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    /// The detector is too slow for the whole of a large file.
    const SAMPLE: usize = 1 << 16;
    let bytes = error.as_bytes();
    let end = bytes.len().min(error.utf8_error().valid_up_to() + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Deny).decode(bytes).0.into_owned()
}

#[cfg(not(feature = "encodings"))]
fn not_utf8(error: &FromUtf8Error) -> String {
    String::from_utf8_lossy(error.as_bytes()).into_owned()
}

/// Undoes what blogs, word processors and Korean keyboards do to numbers.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    line.chars().filter_map(plain_char).collect::<String>().into()
}

/// A character's plain form. An invisible one has none.
pub fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' | '′' => Some('\''),
        '⁄' => Some('/'),
        '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Writes `½` as `1/2`, unless it ends a mixed number.
pub fn with_fractions_spelled(text: &str) -> String {
    let spelled = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8 5/8 7/8";
    let mut written = String::new();
    for character in text.chars() {
        match "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞".chars().zip(spelled.split(' ')).find(|it| it.0 == character)
        {
            Some((_, fraction)) if !written.ends_with(|it: char| it.is_ascii_digit()) => written += fraction,
            _ => written.push(character),
        }
    }
    written
}
