//! One answer, as a judge takes it.

use super::split::Token;
use crate::check::case::Answer;
use crate::check::printed::{Printed, noise};
use crate::check::statement::Flaw;
use crate::language::Form;

#[derive(Clone, PartialEq)]
pub enum Grade {
    Accepted,
    /// Accepted, though rounded the other way from exactly halfway.
    Tie,
    /// The right value, which a judge would reject.
    Flawed(Flaw),
    Wrong,
}

pub fn judge(answer: &Answer, token: &Token) -> Grade {
    if token.text == answer.text {
        return Grade::Accepted;
    }
    let Some(printed) = token.number.as_ref().filter(|it| it.size.is_finite()) else { return Grade::Wrong };
    let distance = (printed.size - answer.value).abs();
    let is_allowed = distance <= answer.tolerance(answer.value);
    let notation = notation(printed);
    let flaw = match answer.form {
        Form::Residue(_) => return residue(answer, printed),
        Form::Within(..) if is_allowed && matches!(notation, None | Some(Flaw::Exponent)) => return Grade::Accepted,
        _ if !shows(answer, printed, answer.value) => return Grade::Wrong,
        Form::Within(..) => notation.filter(|it| *it != Flaw::Exponent).unwrap_or(Flaw::FewDigits),
        Form::Decimals(wanted) => match notation {
            Some(flaw) => flaw,
            None if printed.decimals() != wanted => Flaw::Decimals { found: printed.decimals(), wanted },
            None if answer.text.parse() == Ok(printed.size) => spelling(answer, printed),
            None if is_tie(answer)
                && printed.text == format!("{:.wanted$}", printed.size.abs().copysign(answer.value)) =>
            {
                return Grade::Tie;
            }
            None => return Grade::Wrong,
        },
    };
    Grade::Flawed(flaw)
}

/// Whether a number would be right for `value`, but for its format.
pub fn shows(answer: &Answer, printed: &Printed, value: f64) -> bool {
    let tolerance = answer.tolerance(value);
    let rounds_alike = || match answer.form {
        Form::Decimals(_) => {
            let rounded = (value / (2.0 * tolerance)).round() * 2.0 * tolerance;
            printed.half_unit() < tolerance * 0.9 && (printed.size - rounded).abs() < tolerance
        }
        _ => (printed.size - value).abs() <= tolerance,
    };
    let slack = if let Form::Within(..) = answer.form { tolerance / 100.0 } else { noise(value) };
    (printed.size - value).abs() <= printed.half_unit() + slack || rounds_alike()
}

/// Whether the exact value lies halfway between two that can be printed.
fn is_tie(answer: &Answer) -> bool {
    let (half, size) = (answer.tolerance(answer.value), answer.value.abs());
    let off = answer.text.parse().map_or(0.0, |rounded: f64| (rounded - answer.value).abs());
    half > 1e-11 * size && (off - half).abs() <= 1e-14 * size
}

fn residue(answer: &Answer, printed: &Printed) -> Grade {
    let expected = answer.text.parse::<u32>().ok();
    let stands_for = |value: f64| (printed.size - value).abs() <= printed.half_unit() + noise(value);
    let is_real = stands_for(answer.value * if printed.percent { 100.0 } else { 1.0 });
    let flaw = if printed.is_fraction() {
        (answer.modulus().and_then(|it| printed.residue(it)) == expected).then_some(Flaw::NotResidue)
    } else if !printed.is_decimal() && !printed.percent {
        (printed.whole() == expected.map(i64::from)).then(|| spelling(answer, printed))
    } else if expected.is_some_and(|it| stands_for(it.into()))
        && (printed.has_exponent() || !is_real || answer.value.fract() == 0.0)
    {
        Some(notation(printed).unwrap_or(Flaw::Decimals { found: printed.decimals(), wanted: 0 }))
    } else {
        is_real.then_some(Flaw::NotResidue)
    };
    flaw.map_or(Grade::Wrong, Grade::Flawed)
}

fn spelling(answer: &Answer, printed: &Printed) -> Flaw {
    Flaw::Spelling { printed: printed.excerpt(), expected: answer.text.clone() }
}

fn notation(printed: &Printed) -> Option<Flaw> {
    let marks = [
        (printed.text.contains(','), Flaw::Comma),
        (printed.percent, Flaw::PercentSign),
        (printed.is_fraction(), Flaw::Fraction),
        (printed.has_exponent(), Flaw::Exponent),
    ];
    marks.into_iter().find_map(|(has, flaw)| has.then_some(flaw))
}

/// By language, a line that prints `x` in a form.
pub fn recipes(form: Form) -> Vec<[String; 2]> {
    let lines = match form {
        Form::Residue(_) => [r#"printf("%lld\n", x);"#.into(), "print(x)".into(), "System.out.println(x);".to_string()],
        Form::Decimals(decimals) => with_decimals(decimals),
        Form::Within(_, decimals) => with_decimals(decimals + 3),
    };
    ["C++", "Python", "Java"].into_iter().zip(lines).map(|(language, line)| [language.into(), line]).collect()
}

fn with_decimals(decimals: usize) -> [String; 3] {
    [
        format!(r#"printf("%.{decimals}f\n", x);"#),
        format!(r#"print(f"{{x:.{decimals}f}}")"#),
        format!(r#"System.out.printf(Locale.ROOT, "%.{decimals}f%n", x);"#),
    ]
}
