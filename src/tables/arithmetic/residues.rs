//! Residues alone, for tables that never ask which of two cells is greater.

use super::{Calculator, Tracked, undecided};
use crate::error::Result;
use crate::numbers::{Estimate, Modulus, Number};
use dashu_int::IBig;
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// The inverses of so many divisors are kept, each in the place that its last bits give.
const KEPT_INVERSES: usize = 1 << 10;

pub struct Residues {
    prime: Modulus,
    inverses: Vec<[u32; 2]>,
}

impl Residues {
    pub fn new(prime: Modulus) -> Self {
        Self { prime, inverses: vec![[1, 1]; KEPT_INVERSES] }
    }

    #[inline(always)]
    fn of(&self, n: i64) -> u32 {
        match u32::try_from(n) {
            Ok(small) if small < self.prime.get() => small,
            _ => n.rem_euclid(self.prime.get().into()) as u32,
        }
    }
}

impl Calculator for Residues {
    type Number = u32;

    #[inline(always)]
    fn ratio(&mut self, numerator: i64, denominator: i64) -> Result<u32> {
        if denominator == 1 { Ok(self.of(numerator)) } else { self.over(&self.of(numerator), &self.of(denominator)) }
    }

    fn fraction(&mut self, value: &RBig) -> Result<u32> {
        self.prime.of_fraction(value)
    }

    #[inline(always)]
    fn plus(&mut self, a: &u32, b: &u32) -> Result<u32> {
        Ok(self.prime.add(*a, *b))
    }

    #[inline(always)]
    fn negated(&self, a: &u32) -> u32 {
        self.prime.sub(0, *a)
    }

    #[inline(always)]
    fn times(&mut self, a: &u32, b: &u32) -> Result<u32> {
        Ok(self.prime.mul(*a, *b))
    }

    fn over(&mut self, a: &u32, b: &u32) -> Result<u32> {
        let kept = &mut self.inverses[*b as usize % KEPT_INVERSES];
        if kept[0] != *b {
            *kept = [*b, self.prime.divide(1, *b)?];
        }
        Ok(self.prime.mul(*a, kept[1]))
    }

    fn sign(&self, _: &u32) -> Result<Ordering> {
        Err(undecided())
    }

    #[inline(always)]
    fn is_zero(&self, a: &u32) -> Option<bool> {
        (*a != 0).then_some(false)
    }

    fn near(&self, _: &u32) -> Result<IBig> {
        Err(undecided())
    }

    fn greater(&mut self, _: &u32, _: &u32) -> Result<u32> {
        Err(undecided())
    }

    fn export(&self, a: &u32) -> Tracked {
        Tracked::of(Estimate::exactly(Number::Mod(*a, self.prime)))
    }

    fn import(&mut self, a: &Tracked) -> u32 {
        if let Number::Mod(residue, _) = a.estimate().value {
            residue
        } else {
            unreachable!("it was solved for this prime")
        }
    }
}
