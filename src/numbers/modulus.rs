use crate::error::{Cause, Error, Field, Result};
use dashu_base::{Sign, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// A prime below 2^32, and arithmetic on its residues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modulus(u32);

impl Default for Modulus {
    fn default() -> Self {
        Self(998_244_353)
    }
}

impl Modulus {
    pub fn new(p: u32) -> Result<Self> {
        if p < 2 || (2..=p.isqrt()).any(|d| p.is_multiple_of(d)) {
            return Err(Error::from(Cause::NotPrime(p.into())).in_field(Field::Modulus));
        }
        Ok(Self(p))
    }

    /// Primes from 2^31 up that a seed draws, for telling an exact 0 from a number that is merely small.
    ///
    /// There are 98 million such primes, and a numerator of a million bits is a multiple of at most 32,000. So one that is
    /// not 0 has the residue 0 by all four less than once in 10^13 draws.
    pub fn fingerprint(seed: u64) -> [Self; 4] {
        let mut random = oorandom::Rand32::new(seed);
        std::array::from_fn(|_| {
            loop {
                if let Ok(prime) = Self::new(random.rand_u32() | 1 << 31 | 1) {
                    return prime;
                }
            }
        })
    }

    pub fn get(self) -> u32 {
        self.0
    }

    pub fn of(self, n: u64) -> u32 {
        (n % u64::from(self.0)) as u32
    }

    pub fn of_big(self, n: &UBig) -> u32 {
        n % self.0
    }

    pub fn of_signed(self, n: &IBig) -> u32 {
        let size = self.of_big(&n.unsigned_abs());
        if n.sign() == Sign::Negative { self.sub(0, size) } else { size }
    }

    pub fn of_fraction(self, value: &RBig) -> Result<u32> {
        let inverse = self.inverse(self.of_big(value.denominator())).ok_or(Cause::NoResidue(self.0))?;
        Ok(self.mul(self.of_signed(value.numerator()), inverse))
    }

    pub fn add(self, a: u32, b: u32) -> u32 {
        self.sub(a, self.0 - b)
    }

    pub fn sub(self, a: u32, b: u32) -> u32 {
        if a >= b { a - b } else { a + (self.0 - b) }
    }

    pub fn mul(self, a: u32, b: u32) -> u32 {
        self.of(u64::from(a) * u64::from(b))
    }

    pub fn pow(self, mut base: u32, mut exponent: u64) -> u32 {
        let mut result = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = self.mul(result, base);
            }
            base = self.mul(base, base);
            exponent /= 2;
        }
        result
    }

    /// By Euclid's algorithm, which is quick for the small denominators that games have.
    pub fn inverse(self, a: u32) -> Option<u32> {
        let (mut r0, mut r1, mut t0, mut t1) = (self.0, a, 0_i64, 1_i64);
        while r1 != 0 {
            let q = r0 / r1;
            (r0, r1, t0, t1) = (r1, r0 - q * r1, t1, t0 - i64::from(q) * t1);
        }
        (r0 == 1).then(|| t0.rem_euclid(self.0.into()) as u32)
    }

    /// For a denominator met on the way, where a zero leaves the residue unknown, not absent.
    pub fn divide(self, a: u32, b: u32) -> Result<u32> {
        Ok(self.mul(a, self.inverse(b).ok_or(Cause::UnknownResidue(self.0))?))
    }
}
