//! What the solvers need of a number. Doubles and residues get code of their own, and the slow domains share one.

#![expect(clippy::inline_always, reason = "the wasm build is optimised for size, and these are the hot path")]

use crate::error::Result;
use crate::graph::Row;
use crate::numbers::{Domain, Modulus, Number, Wide};
use dashu_int::UBig;

pub trait Arithmetic: Clone + 'static {
    type Number: Clone;
    /// A mass for each unit of weight.
    type Rate;

    fn domain(&self) -> Domain;
    fn whole(&self, n: u8) -> Self::Number;
    /// Comes before any weight of the row is asked for.
    fn enter(&mut self, _row: &Row) {}
    fn weight(&self, row: &Row, weight: i64) -> Self::Number;
    fn add(&self, sum: &mut Self::Number, term: &Self::Number);
    /// A sum that this has added to must be read with [`Self::take`].
    fn add_product(&self, sum: &mut Self::Number, a: &Self::Number, b: &Self::Number);
    /// The same unless that would take a call, which it tells. A loop without calls keeps its values in registers.
    #[inline(always)]
    fn add_product_quickly(&self, sum: &mut Self::Number, a: &Self::Number, b: &Self::Number) -> bool {
        self.add_product(sum, a, b);
        true
    }
    /// Gives a sum, and leaves 0.
    fn take(&self, sum: &mut Self::Number) -> Self::Number;
    fn rate(&mut self, mass: &Self::Number, total: &Self::Number) -> Result<Self::Rate>;
    fn share(&self, rate: &Self::Rate, weight: &Self::Number) -> Self::Number;
    fn general(&self, n: &Self::Number) -> Number;
    /// Estimated nanoseconds to multiply and add numbers like this one.
    fn cost(&self, like: &Self::Number) -> u64;

    fn digits(&self, _n: &Self::Number) -> u64 {
        0
    }
}

#[derive(Clone)]
pub struct Doubles;

impl Arithmetic for Doubles {
    type Number = Wide;
    /// The division waits for the weight, so that 3/10 of 1 is the double nearest to 0.3.
    type Rate = (Wide, Wide);

    fn domain(&self) -> Domain {
        Domain::Wide
    }

    fn whole(&self, n: u8) -> Wide {
        Wide::whole(n.into())
    }

    #[inline(always)]
    fn weight(&self, row: &Row, weight: i64) -> Wide {
        if weight >= 0 { Wide::whole(weight) } else { Wide::of_fraction(&row.fraction(weight)) }
    }

    #[inline(always)]
    fn add(&self, sum: &mut Wide, term: &Wide) {
        *sum = *sum + *term;
    }

    #[inline(always)]
    fn add_product(&self, sum: &mut Wide, a: &Wide, b: &Wide) {
        sum.add_product(*a, *b);
    }

    #[inline(always)]
    fn add_product_quickly(&self, sum: &mut Wide, a: &Wide, b: &Wide) -> bool {
        sum.add_product_quickly(*a, *b)
    }

    #[inline(always)]
    fn take(&self, sum: &mut Wide) -> Wide {
        sum.take()
    }

    #[inline(always)]
    fn rate(&mut self, mass: &Wide, total: &Wide) -> Result<Self::Rate> {
        Ok((*mass, *total))
    }

    #[inline(always)]
    fn share(&self, (mass, total): &Self::Rate, weight: &Wide) -> Wide {
        mass.share(*weight, *total)
    }

    fn general(&self, n: &Wide) -> Number {
        Number::Wide(*n)
    }

    fn cost(&self, _: &Wide) -> u64 {
        4
    }
}

#[derive(Clone)]
pub struct Modular {
    p: Modulus,
    /// The last total that was divided by, and its inverse. Neighbouring states tend to share it.
    inverse: (u32, u32),
    /// The last total that was seen to be no multiple of the prime.
    plain_total: i64,
    /// Where the prime divides a row's total: what all its weights share, which may take the prime with it.
    factor: Option<UBig>,
    /// Whether the row holds a chance that has no residue. All its weights are then 0, so that dividing by them fails.
    lacks_residue: bool,
}

impl Modular {
    pub fn new(p: Modulus) -> Self {
        Self { p, inverse: (1, 1), plain_total: 1, factor: None, lacks_residue: false }
    }

    #[inline(never)]
    fn reduced(&self, row: &Row, weight: i64) -> u32 {
        if row.holds_chances() {
            return self.p.of_fraction(&row.fraction(weight)).ok().filter(|_| !self.lacks_residue).unwrap_or(0);
        }
        self.p.of_big(&(row.integer(weight) / self.factor.as_ref().unwrap_or(&UBig::ONE)))
    }

    #[inline(never)]
    fn examine(&mut self, row: &Row) {
        self.factor = None;
        if row.holds_chances() {
            self.lacks_residue = row.weights.iter().any(|&it| self.p.of_big(row.fraction(it).denominator()) == 0);
        } else if self.weight(row, row.total) == 0 {
            self.factor = Some(row.common_factor());
        } else if row.total > 0 {
            self.plain_total = row.total;
        }
    }
}

impl Arithmetic for Modular {
    type Number = u32;
    type Rate = u32;

    fn domain(&self) -> Domain {
        Domain::Mod(self.p)
    }

    fn whole(&self, n: u8) -> u32 {
        self.p.of(n.into())
    }

    #[inline(always)]
    fn enter(&mut self, row: &Row) {
        if row.total != self.plain_total || self.factor.is_some() {
            self.examine(row);
        }
    }

    #[inline(always)]
    fn weight(&self, row: &Row, weight: i64) -> u32 {
        match u64::try_from(weight) {
            Ok(word) if self.factor.is_none() => {
                if word < self.p.get().into() {
                    word as u32
                } else {
                    self.p.of(word)
                }
            }
            _ => self.reduced(row, weight),
        }
    }

    #[inline(always)]
    fn add(&self, sum: &mut u32, term: &u32) {
        *sum = self.p.add(*sum, *term);
    }

    #[inline(always)]
    fn add_product(&self, sum: &mut u32, a: &u32, b: &u32) {
        *sum = self.p.of(u64::from(*sum) + u64::from(*a) * u64::from(*b));
    }

    #[inline(always)]
    fn take(&self, sum: &mut u32) -> u32 {
        std::mem::take(sum)
    }

    #[inline(always)]
    fn rate(&mut self, mass: &u32, total: &u32) -> Result<u32> {
        if self.inverse.0 != *total {
            self.inverse = (*total, self.p.divide(1, *total)?);
        }
        Ok(self.p.mul(*mass, self.inverse.1))
    }

    #[inline(always)]
    fn share(&self, rate: &u32, weight: &u32) -> u32 {
        self.p.mul(*rate, *weight)
    }

    fn general(&self, n: &u32) -> Number {
        Number::Mod(*n, self.p)
    }

    /// As for doubles, so that a model which fits in those fits in residues.
    fn cost(&self, _: &u32) -> u64 {
        4
    }
}

impl Arithmetic for Domain {
    type Number = Number;
    type Rate = Number;

    fn domain(&self) -> Domain {
        *self
    }

    fn whole(&self, n: u8) -> Number {
        self.integer(n.into())
    }

    fn weight(&self, row: &Row, weight: i64) -> Number {
        // Only a residue can fail, and those have an arithmetic of their own.
        self.of(row.fraction(weight)).unwrap_or_else(|_| self.whole(0))
    }

    fn add(&self, sum: &mut Number, term: &Number) {
        *sum = sum.plus(term);
    }

    fn add_product(&self, sum: &mut Number, a: &Number, b: &Number) {
        *sum = sum.plus(&a.times(b));
    }

    fn take(&self, sum: &mut Number) -> Number {
        std::mem::replace(sum, self.whole(0))
    }

    fn rate(&mut self, mass: &Number, total: &Number) -> Result<Number> {
        mass.over(total)
    }

    fn share(&self, rate: &Number, weight: &Number) -> Number {
        rate.times(weight)
    }

    fn general(&self, n: &Number) -> Number {
        n.clone()
    }

    fn cost(&self, like: &Number) -> u64 {
        like.cost()
    }

    fn digits(&self, n: &Number) -> u64 {
        n.digits()
    }
}
