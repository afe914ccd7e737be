//! Counts of layouts. They are only added and multiplied, never subtracted, and neither type can
//! overflow or underflow where it is used. So a count is zero exactly when it should be.

use std::ops::{Add, AddAssign, Mul};

use crate::board::SeededRng;

/// No count of layouts of this many cells passes 2^1000, so `f64` holds them all.
pub(crate) const MOST_CELLS_FOR_F64: usize = 1000;

pub(crate) trait Weight: Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> {
    const ZERO: Self;
    /// Converts `value`, which must be zero or of ordinary size.
    fn of(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn ratio(self, whole: Self) -> f64;
    fn ln(self) -> f64;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn ratio(self, whole: Self) -> f64 {
        self / whole
    }

    fn ln(self) -> f64 {
        f64::ln(self)
    }
}

/// 2 to the power `exponent`. Exact on every platform, which `powi` does not promise.
pub(crate) const fn power_of_two(exponent: u32) -> f64 {
    const EXPONENT_BIAS: u64 = 1023;
    const FRACTION_BITS: u32 = 52;
    f64::from_bits((EXPONENT_BIAS + exponent as u64) << FRACTION_BITS)
}

const UNIT: f64 = power_of_two(256);
const HIGH: f64 = power_of_two(128);
/// The scale of zero: below any count's, so that a sum keeps the other term, yet safe to double.
const SCALE_OF_ZERO: i32 = i32::MIN / 4;

/// `digits` x [`UNIT`]^`scale`, with `digits` zero or within a factor of [`HIGH`] of 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= HIGH {
            Self { digits: digits / UNIT, scale: scale + 1 }
        } else if digits >= 1.0 / HIGH {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * UNIT, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / UNIT, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: SCALE_OF_ZERO };

    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn ratio(self, whole: Self) -> f64 {
        self.digits / whole.digits * UNIT.powi(self.scale - whole.scale)
    }

    fn ln(self) -> f64 {
        self.digits.ln() + f64::from(self.scale) * UNIT.ln()
    }
}

/// The weight of the layouts in which a cell is a mine, and of those in which it is safe.
#[derive(Clone, Copy)]
pub(crate) struct Split<W> {
    pub mined: W,
    pub safe: W,
}

impl<W: Weight> Split<W> {
    pub(crate) const NONE: Self = Self { mined: W::ZERO, safe: W::ZERO };

    /// Adds layouts in which `mines` of `cells` alike cells are mined.
    pub(crate) fn add(&mut self, weight: W, mines: usize, cells: usize) {
        self.mined += weight * W::of(mines as f64);
        self.safe += weight * W::of((cells - mines) as f64);
    }

    /// The chance of a mine. Exactly 0 or 1 only for a certainty.
    pub(crate) fn chance(self) -> f64 {
        match (self.mined.is_zero(), self.safe.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => uncertain(self.mined.ratio(self.mined + self.safe)),
        }
    }
}

/// Draws a place in `weights`, each with a chance in proportion to its weight.
pub(crate) fn pick<W: Weight>(weights: impl IntoIterator<Item = W>, dice: &mut SeededRng) -> usize {
    let (mut sum, mut picked) = (W::ZERO, 0);
    for (place, weight) in weights.into_iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
        sum += weight;
        if dice.happens(weight.ratio(sum)) {
            picked = place;
        }
    }
    picked
}

/// Keeps rounding from turning a chance into a certainty.
pub(crate) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}
