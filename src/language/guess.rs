//! A number as a student types it: a fraction, a decimal, a percentage, or a sum of products of those.

use super::interpreter::Interpreter;
use super::parser::parse_expression;
use crate::read::{Cell, plain};
use dashu_ratio::RBig;

pub struct Guess {
    pub value: RBig,
    pub form: GuessForm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GuessForm {
    /// Whole numbers and fractions, and decimals too short to have been rounded, in any arithmetic.
    Exact,
    /// One decimal or percentage, with so many places and significant digits.
    Decimal { places: usize, digits: usize },
    /// Arithmetic on decimals that may have been rounded.
    Rounded,
}

/// Of `1/2 * 1/3 = 1/6`, it takes the last side. There is none for a text that is no arithmetic.
pub fn read_guess(text: &str) -> Option<Guess> {
    let text = plain(text);
    let text = text.rsplit(['=', '≈', '≡']).next()?.trim();
    let cell = Cell { text, ..Cell::EMPTY };
    let is_number = cell.signed().is_ok();
    let written = if is_number {
        cell.plainly()
    } else {
        text.replace(['×', '·', '⋅', 'x'], "*").replace('÷', "/").replace(',', ".")
    };
    let (program, expr) = parse_expression(&with_signs(&written).replace('%', "/100")).ok()?;
    let value = Interpreter::new(&program).value(&expr).and_then(|it| it.fraction()).ok()?;
    let decimals = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count();
    let form = if is_number && written.contains(['.', '%']) && !written.contains('/') {
        let (mantissa, exponent) = written.trim_end_matches('%').split_once(['e', 'E']).unwrap_or((&written, "0"));
        let places = mantissa.split_once('.').map_or(0, |it| decimals(it.1)) + 2 * usize::from(written.ends_with('%'));
        let digits = mantissa.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
        GuessForm::Decimal { places: places.saturating_add_signed(-exponent.parse().unwrap_or(0)), digits }
    } else if written.split('.').skip(1).any(|it| decimals(it) >= 3 || it[decimals(it)..].starts_with('%')) {
        GuessForm::Rounded
    } else {
        GuessForm::Exact
    };
    Some(Guess { value, form })
}

/// Writes `2(1/3)(1/2)` with its signs of multiplication.
fn with_signs(text: &str) -> String {
    let mut written = String::new();
    for character in text.chars() {
        let follows_a_number = written.trim_end().ends_with(|it: char| it.is_ascii_digit() || it == ')');
        written.extend((character == '(' && follows_a_number).then_some('*').into_iter().chain([character]));
    }
    written
}
