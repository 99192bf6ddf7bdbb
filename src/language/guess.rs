//! A number as a student types it: a fraction, a decimal, a percentage, or a sum of products of those.

use super::interpreter::Interpreter;
use super::parser::parse_expression;
use crate::read::{Cell, plain, with_fractions_spelled};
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
    /// Arithmetic on decimals that may have been rounded, and how far off that may make it.
    Rounded(f64),
}

/// Of `1/2 * 1/3 = 1/6`, it takes the last side. There is none for a text that is no arithmetic.
pub fn read_guess(text: &str) -> Option<Guess> {
    let text = with_fractions_spelled(&plain(text));
    let text = text.rsplit(['=', '≈', '≡']).next()?.trim();
    let cell = Cell { text, ..Cell::EMPTY };
    let is_number = cell.signed().is_ok();
    let written = if is_number {
        cell.plainly()
    } else {
        text.replace(['×', '·', '⋅', 'x'], "*").replace('÷', "/").replace(',', ".")
    };
    let value = evaluate(&written)?;
    let form = if is_number && written.contains(['.', '%']) && !written.contains('/') {
        let (mantissa, exponent) = written.trim_end_matches('%').split_once(['e', 'E']).unwrap_or((&written, "0"));
        let places = mantissa.split_once('.').map_or(0, |it| decimals(it.1)) + 2 * usize::from(written.ends_with('%'));
        let digits = mantissa.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
        GuessForm::Decimal { places: places.saturating_add_signed(-exponent.parse().unwrap_or(0)), digits }
    } else {
        let moved = with_each_decimal_moved(&written).filter_map(|it| evaluate(&it));
        let shifts = moved.map(|it| (it - &value).to_f64().value().abs());
        shifts.reduce(|sum, it| sum + it).map_or(GuessForm::Exact, GuessForm::Rounded)
    };
    Some(Guess { value, form })
}

fn evaluate(text: &str) -> Option<RBig> {
    let (program, expr) = parse_expression(&with_signs(text).replace('%', "/100")).ok()?;
    Interpreter::new(&program).value(&expr).and_then(|it| it.fraction()).ok()
}

fn decimals(after_point: &str) -> usize {
    after_point.bytes().take_while(u8::is_ascii_digit).count()
}

/// For each decimal that is long enough to have been rounded, the text with that one a unit in its last place larger.
fn with_each_decimal_moved(text: &str) -> impl Iterator<Item = String> {
    text.match_indices('.').filter_map(move |(point, _)| {
        let places = decimals(&text[point + 1..]);
        let start = text[..point].trim_end_matches(|it: char| it.is_ascii_digit()).len();
        let (before, number, after) = (&text[..start], &text[start..=point + places], &text[point + 1 + places..]);
        (places >= 3 || after.starts_with('%')).then(|| format!("{before}({number} + 1e-{places}){after}"))
    })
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
