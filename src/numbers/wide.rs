//! A double with an exponent of its own, so that nothing on the way to a result underflows or overflows.

#![expect(clippy::inline_always, reason = "the wasm build is optimised for size, and these are the solvers' hot path")]

use dashu_base::{BitTest, Sign, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::ops::{Add, Div, Mul, Neg};

const BLOCK_BITS: i64 = 512;
pub(super) const BLOCK: f64 = power_of_two(BLOCK_BITS);
const HIGH: f64 = power_of_two(BLOCK_BITS / 2);

const fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// `mantissa` × 2^(512 × `blocks`). The mantissa is 0 or within 2^±256, so three of them multiply safely.
///
/// Scaling by a power of two is exact, so where plain doubles stay in range these round just as they do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wide {
    pub(super) mantissa: f64,
    pub(super) blocks: i64,
}

impl Wide {
    pub const ZERO: Self = Self { mantissa: 0.0, blocks: 0 };
    /// Larger than any value that the limits allow.
    pub const HUGE: Self = Self { mantissa: 1.0, blocks: 1 << 50 };

    #[inline(always)]
    #[expect(clippy::manual_range_contains, reason = "`contains` stays a call in the wasm build")]
    pub(super) fn new(mantissa: f64, blocks: i64) -> Self {
        let size = mantissa.abs();
        if size >= 1.0 / HIGH && size < HIGH { Self { mantissa, blocks } } else { Self::rescaled(mantissa, blocks) }
    }

    #[cold]
    fn rescaled(mantissa: f64, blocks: i64) -> Self {
        Self::normalised(mantissa, blocks)
    }

    /// [`Self::new`] without a call, for a loop that would otherwise save its registers around one.
    #[inline(always)]
    fn normalised(mut mantissa: f64, mut blocks: i64) -> Self {
        while mantissa.abs() < 1.0 / HIGH {
            if mantissa == 0.0 {
                return Self::ZERO;
            }
            (mantissa, blocks) = (mantissa * BLOCK, blocks - 1);
        }
        while mantissa.abs() >= HIGH {
            (mantissa, blocks) = (mantissa / BLOCK, blocks + 1);
        }
        Self { mantissa, blocks }
    }

    /// From a finite double.
    pub fn of(x: f64) -> Self {
        Self::new(x, 0)
    }

    #[inline(always)]
    pub fn whole(n: i64) -> Self {
        Self { mantissa: n as f64, blocks: 0 }
    }

    /// `n` × 2^`exponent`.
    pub fn scaled(n: &IBig, exponent: i64) -> Self {
        if let (Ok(word), 0) = (i64::try_from(n), exponent) {
            return Self::whole(word);
        }
        let size = n.unsigned_abs();
        let dropped = size.bit_len().saturating_sub(64);
        let exponent = exponent + dropped as i64;
        let leading = u64::try_from(size >> dropped).unwrap_or(u64::MAX) as f64;
        let size = Self::new(leading * power_of_two(exponent.rem_euclid(BLOCK_BITS)), exponent.div_euclid(BLOCK_BITS));
        if n.sign() == Sign::Negative { -size } else { size }
    }

    pub fn of_fraction(n: &RBig) -> Self {
        Self::scaled(n.numerator(), 0) / Self::scaled(n.denominator().as_ibig(), 0)
    }

    /// `self` × (`part` / `whole`).
    #[inline(always)]
    pub fn share(self, part: Self, whole: Self) -> Self {
        Self::new(self.mantissa * (part.mantissa / whole.mantissa), self.blocks + part.blocks - whole.blocks)
    }

    /// Adds a product, but leaves the mantissa as it comes. The sum can be added to, and must be read with [`Self::take`].
    #[inline(always)]
    pub fn add_product(&mut self, a: Self, b: Self) {
        self.accumulate(a.mantissa * b.mantissa, a.blocks + b.blocks);
    }

    /// The same for a [share](Self::share).
    #[inline(always)]
    pub fn add_share(&mut self, mass: Self, part: Self, whole: Self) {
        self.accumulate(mass.mantissa * (part.mantissa / whole.mantissa), mass.blocks + part.blocks - whole.blocks);
    }

    /// [`Self::add_product`], unless the exponents differ, which it tells.
    #[inline(always)]
    pub fn add_product_quickly(&mut self, a: Self, b: Self) -> bool {
        let is_alike = self.blocks == a.blocks + b.blocks;
        if is_alike {
            self.mantissa += a.mantissa * b.mantissa;
        }
        is_alike
    }

    #[inline(always)]
    fn accumulate(&mut self, mantissa: f64, blocks: i64) {
        if self.blocks == blocks {
            self.mantissa += mantissa;
        } else if self.mantissa == 0.0 {
            *self = Self { mantissa, blocks };
        } else {
            *self = self.add_apart(Self { mantissa, blocks });
        }
    }

    /// Gives a sum, and leaves 0 with its exponent, which the next sum there is likely to have.
    #[inline(always)]
    pub fn take(&mut self) -> Self {
        Self::normalised(std::mem::take(&mut self.mantissa), self.blocks)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self { mantissa: self.mantissa.abs(), ..self }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    pub fn exceeds(self, other: Self) -> bool {
        (self + -other).mantissa > 0.0
    }

    pub fn max(self, other: Self) -> Self {
        if other.exceeds(self) { other } else { self }
    }

    /// About how many decimal places lie between the leading digit and the point.
    pub fn places(self) -> u64 {
        self.blocks.unsigned_abs().saturating_mul(154)
    }

    /// The binary logarithm of its size.
    pub fn log2(self) -> f64 {
        self.mantissa.abs().log2() + self.blocks as f64 * BLOCK_BITS as f64
    }

    /// Its exact value, unless that is far below any double, and so taken as 0.
    pub fn fraction(self) -> RBig {
        if self.is_zero() || self.blocks < -3 {
            return RBig::ZERO;
        }
        let bits = self.mantissa.to_bits();
        let exponent = (bits >> 52 & 0x7ff) as i64 - 1075 + BLOCK_BITS * self.blocks;
        let digits = IBig::from((bits << 12 >> 12 | 1 << 52) as i64 * self.mantissa.signum() as i64);
        RBig::from_parts(digits << exponent.max(0) as usize, UBig::ONE << (-exponent).max(0) as usize)
    }

    /// The nearest double, which may be 0 or infinite.
    pub fn to_f64(self) -> f64 {
        let factor = if self.blocks < 0 { 1.0 / BLOCK } else { BLOCK };
        (0..self.blocks.abs().min(3)).fold(self.mantissa, |x, _| x * factor)
    }

    #[inline(never)]
    fn add_apart(self, other: Self) -> Self {
        let (a, b) = (Self::new(self.mantissa, self.blocks), Self::new(other.mantissa, other.blocks));
        let (large, small) = if a.blocks > b.blocks { (a, b) } else { (b, a) };
        if large.is_zero() {
            small
        } else if large.blocks == small.blocks {
            Self::new(large.mantissa + small.mantissa, large.blocks)
        } else if large.blocks - small.blocks == 1 {
            Self::new(large.mantissa + small.mantissa / BLOCK, large.blocks)
        } else {
            large
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        if self.blocks == other.blocks {
            Self::new(self.mantissa + other.mantissa, self.blocks)
        } else {
            self.add_apart(other)
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.blocks + other.blocks)
    }
}

/// The divisor must not be 0.
impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.blocks - other.blocks)
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}
