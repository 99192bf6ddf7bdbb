//! The interpreter's fast path: an expression on machine words, with nothing to allocate, drop or report.
//!
//! It gives up on anything else, errors included, and the general path then starts over.

use super::datum::{Datum, apply_in_words};
use super::syntax::{Expr, Function, Kind, Operator};

/// A numerator and a positive denominator.
pub type WordFraction = (i64, i64);

#[inline(always)]
#[expect(clippy::inline_always, reason = "the wasm build is optimised for size, and would call this for each leaf")]
pub fn evaluate_in_words(expr: &Expr, slots: &[Datum]) -> Option<WordFraction> {
    match &expr.kind {
        Kind::Constant(datum) => datum.words(),
        Kind::Slot(slot) => slots[*slot].words(),
        _ => compound(expr, slots),
    }
}

fn compound(expr: &Expr, slots: &[Datum]) -> Option<WordFraction> {
    let truth = |holds: bool| Some((holds.into(), 1));
    match &expr.kind {
        Kind::Binary(Operator::Index, pair) => {
            let (Kind::Slot(slot), (index @ 1.., 1)) = (&pair[0].kind, evaluate_in_words(&pair[1], slots)?) else {
                return None;
            };
            let Datum::List(items, _) = &slots[*slot] else { return None };
            items.get(usize::try_from(index - 1).ok()?)?.words()
        }
        Kind::Binary(operator, pair) => {
            let (a, b) = evaluate_in_words(&pair[0], slots)?;
            if *operator == if a == 0 { Operator::And } else { Operator::Or } {
                return truth(a != 0);
            }
            let (c, d) = evaluate_in_words(&pair[1], slots)?;
            match operator {
                Operator::And | Operator::Or => truth(c != 0),
                Operator::Equal if b == d => truth(a == c),
                Operator::Unequal if b == d => truth(a != c),
                Operator::Less if b == d => truth(a < c),
                Operator::AtMost if b == d => truth(a <= c),
                Operator::Greater if b == d => truth(a > c),
                Operator::AtLeast if b == d => truth(a >= c),
                _ => apply_in_words(*operator, a, b, c, d),
            }
        }
        Kind::Choice(three) => {
            evaluate_in_words(&three[if evaluate_in_words(&three[0], slots)?.0 == 0 { 2 } else { 1 }], slots)
        }
        Kind::Call(function @ (Function::Min | Function::Max), arguments) => {
            let [left, right] = &arguments[..] else { return None };
            let ((a, 1), (c, 1)) = (evaluate_in_words(left, slots)?, evaluate_in_words(right, slots)?) else {
                return None;
            };
            Some((if *function == Function::Min { a.min(c) } else { a.max(c) }, 1))
        }
        _ => None,
    }
}
