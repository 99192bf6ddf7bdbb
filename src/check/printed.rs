//! One number as a program printed it, and whether it stands for a value.

use crate::numbers::{System, Value};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// Longer than any double in full, and than any fraction within the checker's bounds.
const LONGEST: usize = 1100;

pub struct Printed {
    pub line: usize,
    text: String,
    pub size: f64,
    pub percent: bool,
    /// A whole number or a fraction. A decimal has none.
    exact: Option<RBig>,
    /// The power of ten of the last digit, where the number may have been rounded.
    place: Option<i32>,
}

impl Printed {
    pub fn read(text: &str, line: usize) -> Option<Self> {
        let bare = text.strip_suffix('%').unwrap_or(text);
        if bare.len() > LONGEST {
            return None;
        }
        let (over, under) = bare.split_once('/').unwrap_or((bare, "1"));
        let is_whole = |part: &str| part.bytes().all(|c| c.is_ascii_digit() || c == b'-');
        let (size, exact, place) = if is_whole(over) && is_whole(under) {
            let under = under.parse::<UBig>().ok().filter(|under| !under.is_zero())?;
            let exact = RBig::from_parts(over.parse::<IBig>().ok()?, under);
            (exact.to_f64().value(), Some(exact), None)
        } else {
            let size: f64 = bare.parse().ok()?;
            let (digits, exponent) = bare.split_once(['e', 'E']).unwrap_or((bare, "0"));
            let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let place = i32::from(exponent.parse::<i16>().ok()?) - i32::try_from(decimals).ok()?;
            (size, None, size.is_finite().then_some(place))
        };
        Some(Self { line, text: text.into(), size, percent: bare.len() < text.len(), exact, place })
    }

    pub fn excerpt(&self) -> String {
        shorten(&self.text)
    }

    pub fn is_decimal(&self) -> bool {
        self.exact.is_none()
    }

    pub fn is_fraction(&self) -> bool {
        self.text.contains('/')
    }

    pub fn whole(&self) -> Option<i64> {
        self.text.parse().ok()
    }

    fn half_unit(&self) -> f64 {
        self.place.map_or(0.0, |place| 0.5 * 10_f64.powi(place.min(300)))
    }

    /// The power of ten of the first digit.
    fn magnitude(&self) -> Option<i32> {
        self.size.is_normal().then(|| self.size.abs().log10().floor() as i32)
    }

    /// Whether this is `value` to the last digit printed. As a percentage it is 100 times as large.
    pub fn matches(&self, value: &Value, percent: bool) -> bool {
        let scale = if percent { 100_u32 } else { 1 };
        match value {
            Value::Exact(value) => self.exact.as_ref() == Some(&(value * RBig::from(scale))),
            Value::Mod(residue, p) => self.whole() == Some(p.mul(*residue, p.of(scale.into())).into()),
            Value::Float(_) => {
                let (scale, value) = (f64::from(scale), value.size() * f64::from(scale));
                // Programs add in different orders, which shows in a double's last digits.
                (self.size - value).abs() <= self.half_unit() + 1e-11 * value.abs() + 1e-14 * scale
            }
        }
    }

    /// An overflow may leave a negative number in place of its residue.
    pub fn is_congruent(&self, value: &Value) -> bool {
        let Value::Mod(residue, p) = value else { return false };
        self.whole().is_some_and(|whole| whole.rem_euclid(p.get().into()) == i64::from(*residue))
    }

    /// Whether `value`, as a percentage, is halfway between this and its neighbour.
    pub fn is_tie(&self, value: &Value) -> bool {
        self.half_unit() > 1e-6 && ((self.size - 100.0 * value.size()).abs() - self.half_unit()).abs() < 1e-12
    }

    /// `value` as this number should have been printed.
    pub fn corrected(&self, value: &Value, percent: bool) -> String {
        let scale = if percent { 100 } else { 1 };
        let text = match value {
            Value::Exact(_) => value.times(&System::Exact.whole(scale)).to_string(),
            Value::Mod(_, p) => value.times(&System::Mod(*p).whole(scale)).to_string(),
            Value::Float(_) => {
                let size = value.size() * f64::from(scale);
                match self.place {
                    Some(..-17) if size > 0.0 && size < 1e-4 => format!("{size:.10e}"),
                    Some(place @ ..0) => format!("{size:.*}", place.unsigned_abs().min(17) as usize),
                    _ => format!("{size:.*}", if percent { 1 } else { 6 }),
                }
            }
        };
        shorten(&text) + if self.percent { "%" } else { "" }
    }
}

/// Numbers are ASCII, so any index is a character's edge.
fn shorten(text: &str) -> String {
    if text.len() <= 40 { text.into() } else { format!("{}…{}", &text[..12], &text[text.len() - 12..]) }
}

/// `cout` and `print` drop trailing zeros, so 0.5 beside 0.333333 means 0.500000: every number is
/// held to as many decimals or as many digits as the longest has, whichever asks less of it.
pub fn share_precision(rows: &mut [Vec<Printed>]) {
    let all = || rows.iter().flatten();
    let Some(finest) = all().filter_map(|it| it.place).min() else { return };
    let digits = all().filter_map(|it| Some(it.magnitude()? - it.place?)).max().unwrap_or(0);
    for it in rows.iter_mut().flatten().filter(|it| !it.is_fraction()) {
        let shared = it.magnitude().map_or(finest, |magnitude| finest.max(magnitude - digits));
        it.place = Some(shared.min(it.place.unwrap_or(0)));
    }
}
