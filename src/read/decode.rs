//! Bytes to text, and typography to plain characters.

use crate::error::Result;
use crate::limits::Limit;
use std::borrow::Cow;

/// Reads UTF-8, UTF-16 with or without a byte order mark, CP949 or, failing those, Latin-1.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    Limit::InputBytes.check(bytes.len() as u64)?;
    Ok(match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            cp949(bytes).unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
        }),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    // Half a unit at the end is damage, and becomes a character that no reader accepts.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn cp949(bytes: &[u8]) -> Option<String> {
    encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).map(Cow::into_owned)
}

/// The host has the table already, and a copy would add a third to the module's size.
#[cfg(target_arch = "wasm32")]
fn cp949(bytes: &[u8]) -> Option<String> {
    let text = web_sys::TextDecoder::new_with_label("euc-kr").ok()?.decode_with_u8_array(bytes).ok()?;
    (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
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
