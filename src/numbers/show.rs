//! Values at a length that fits a figure.

use super::{TINY, Value};
use dashu_base::{DivRem, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;
use serde::Serialize;
use std::cmp::Ordering;

/// A value, formatted.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shown {
    /// In the chosen system. Unless asked for whole, a long numerator or denominator loses its middle.
    text: String,
    shortened: bool,
    decimal: String,
    percent: String,
    size: f64,
    /// Exactly 0, as opposed to too small for a double, or a residue of 0.
    zero: bool,
    /// Too small for a double, so that `decimal` is a bound.
    tiny: bool,
}

impl Shown {
    pub fn of_chance(chance: f64) -> Self {
        let value = Value::chance(chance, chance > 0.0);
        Self::new(&value, &value, false)
    }

    /// `float` is the same quantity in doubles, which gives a residue its size.
    pub fn new(value: &Value, float: &Value, whole: bool) -> Self {
        let x = if let Value::Float(x) = float { *x } else { float.size() };
        let text = match value {
            _ if whole => value.to_string(),
            Value::Float(_) => decimal(x),
            _ => value.to_string().split('/').map(shorten).collect::<Vec<_>>().join("/"),
        };
        let tiny = x != 0.0 && x.abs() < TINY;
        let shortened = text.contains('…');
        Self { text, shortened, decimal: decimal(x), percent: percent(x), size: float.size(), zero: x == 0.0, tiny }
    }
}

fn shorten(digits: &str) -> String {
    if digits.len() <= 12 { digits.into() } else { format!("{}…{}", &digits[..4], &digits[digits.len() - 4..]) }
}

fn decimal(x: f64) -> String {
    match x.abs() {
        size if size.fract() == 0.0 && size < 1e12 => format!("{x}"),
        ..TINY => Value::Float(x).to_string(),
        ..1e-3 | 1e12.. => format!("{x:.2e}"),
        ..=1.0 => format!("{x:.4}"),
        size => format!("{x:.*}", if size < 10.0 { 4 } else { 2 }).trim_end_matches('0').trim_end_matches('.').into(),
    }
}

/// Rounding never turns a possible thing into 0%, nor an uncertain one into 100%.
fn percent(x: f64) -> String {
    match x {
        ..=0.0 => "0%".into(),
        ..0.0005 => "< 0.1%".into(),
        0.9995..1.0 => "> 99.9%".into(),
        1.0.. => "100%".into(),
        _ => format!("{:.1}%", x * 100.0),
    }
}

/// A chance as a percentage with one decimal, ties to even.
pub fn rounded_percent(chance: &RBig) -> String {
    let (tenths, rest) = (chance.numerator().unsigned_abs() * UBig::from(1000_u32)).div_rem(chance.denominator());
    let down = tenths % 10_000_u32;
    let tenths = match (rest << 1).cmp(chance.denominator()) {
        Ordering::Less => down,
        Ordering::Equal => down + down % 2,
        Ordering::Greater => down + 1,
    };
    format!("{}.{}", tenths / 10, tenths % 10)
}
