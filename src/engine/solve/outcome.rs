//! What a solver finds, and how it keeps within the limits on the way.

use super::arithmetic::Arithmetic;
use crate::engine::Meter;
use crate::error::{Cause, Excerpt, Fault, Result};
use crate::graph::Claim;
use crate::limits::Limit;
use crate::numbers::{Domain, Number, Wide};

/// Numbers in a solver's own form, read as general ones.
pub type Numbers = Box<dyn Fn(usize) -> Number>;

pub fn numbers<A: Arithmetic>(arithmetic: &A, numbers: Vec<A::Number>) -> Numbers {
    let arithmetic = arithmetic.clone();
    Box::new(move |index| arithmetic.general(&numbers[index]))
}

pub struct Outcome {
    /// The states that the game can stop in.
    pub ends: Vec<u32>,
    /// The mass of each of those, by its place in `ends`, out of `whole`.
    pub masses: Numbers,
    pub whole: Number,
    /// The chance of never stopping.
    pub trapped: Number,
    /// The expected number of turns, if that was asked for. Those after the game is trapped don't count.
    pub turns: Number,
    /// The same by state.
    pub visits: Option<Numbers>,
    /// How far rounding may have taken any of these, as a share of it.
    pub error: Wide,
    pub(super) _claim: Claim,
}

/// Checks that no mass was lost or made, and gives [`Outcome::error`]. `depth` bounds the operations behind a number.
///
/// A chance that is rounded the same way at every step adds less than 0.75 of a rounding each time, on average over a
/// row. Any further drift shows in the total.
pub fn balance(total: &Number, whole: &Number, domain: Domain, depth: u64) -> Result<Wide> {
    let excess = total.plus(&whole.negated());
    let is_rounded = !domain.rounding().is_zero();
    if !excess.is_zero() && (!is_rounded || excess.size().exceeds(Wide::of(1e-7))) {
        let sum = Excerpt::of(&total.over(whole)?.into_value());
        return Err(Cause::Model(Fault::Unbalanced(sum)).into());
    }
    let (expected, seen) = (domain.rounding() * Wide::of(0.75 * depth as f64 + 32.0), excess.size() * Wide::of(2.0));
    Ok(if seen.exceeds(expected) { seen } else { expected })
}

/// A solver's work and memory so far.
pub struct Account {
    pub meter: Meter,
    pub claim: Claim,
    /// The bytes that a number takes outside its vector, whatever its value.
    each: u64,
    digits: u64,
}

impl Account {
    pub fn new(domain: Domain, claim: Claim) -> Self {
        let each = match domain {
            Domain::Precise(bits) => 32 + u64::from(bits) / 6,
            Domain::Exact => 32,
            Domain::Wide | Domain::Pair | Domain::Mod(_) => 0,
        };
        Self { meter: Meter::for_solve(domain), claim, each, digits: 0 }
    }

    /// Gives back all but the memory of so many ends, whose masses have this size, and hands that over.
    pub fn settle(&mut self, ends: usize, size: usize) -> Result<Claim> {
        let bytes = (ends as u64 * (4 + size as u64 + self.each) + self.digits).min(self.claim.bytes());
        let mut claim = self.claim.another();
        self.claim = claim.another();
        claim.add(bytes).map(|()| claim)
    }

    /// Counts numbers that are about to be kept, each with about so many digits if it is a fraction.
    #[inline]
    pub fn keep(&mut self, count: usize, digits: u64) -> Result<()> {
        if self.each == 0 { Ok(()) } else { self.keep_long(count, digits) }
    }

    #[inline(never)]
    fn keep_long(&mut self, count: usize, digits: u64) -> Result<()> {
        Limit::ExactDigits.check(digits)?;
        self.digits += count as u64 * digits;
        Limit::TotalDigits.check(self.digits)?;
        self.claim.add(count as u64 * (self.each + digits))
    }
}
