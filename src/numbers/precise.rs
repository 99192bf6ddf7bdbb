//! Floating point with as many bits as are asked for, for the results in which a double's digits cancel.

use super::Wide;
use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::IBig;

/// `mantissa` × 2^`exponent`. Each operation is off by less than one part in 2^`bits`.
#[derive(Clone, Debug, PartialEq)]
pub struct Precise {
    mantissa: IBig,
    exponent: i64,
    pub bits: u32,
}

fn length(n: &IBig) -> i64 {
    n.unsigned_abs().bit_len() as i64
}

impl Precise {
    pub fn new(mantissa: IBig, exponent: i64, bits: u32) -> Self {
        let dropped = (length(&mantissa) - i64::from(bits) - 4).max(0);
        Self { mantissa: mantissa >> dropped as usize, exponent: exponent + dropped, bits }
    }

    pub fn size(&self) -> Wide {
        Wide::scaled(&self.mantissa, self.exponent)
    }

    pub fn negated(&self) -> Self {
        Self { mantissa: -&self.mantissa, ..*self }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let (high, low) = if self.exponent > other.exponent { (self, other) } else { (other, self) };
        let gap = high.exponent - low.exponent;
        if high.mantissa.is_zero() {
            low.clone()
        } else if gap > 2 * i64::from(self.bits) + 8 {
            high.clone()
        } else {
            Self::new((&high.mantissa << gap as usize) + &low.mantissa, low.exponent, self.bits)
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::new(&self.mantissa * &other.mantissa, self.exponent + other.exponent, self.bits)
    }

    /// The divisor must not be 0.
    pub fn over(&self, other: &Self) -> Self {
        let shift = i64::from(self.bits) + 4 + (length(&other.mantissa) - length(&self.mantissa)).max(0);
        let quotient = (&self.mantissa << shift as usize) / &other.mantissa;
        Self::new(quotient, self.exponent - shift - other.exponent, self.bits)
    }
}
