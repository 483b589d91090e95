//! Whether bias and variance are in balance.

use super::{Claim, MARGIN, NEGLIGIBLE};
use crate::math::square;

/// The parts of one model's expected squared error.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    pub bias_squared: f64,
    pub variance: f64,
    pub noise_squared: f64,
}

impl Parts {
    pub fn total(self) -> f64 {
        self.bias_squared + self.variance + self.noise_squared
    }
}

/// Whether a part is too small to matter beside `spread`, the standard deviation of y.
pub fn is_negligible(part: f64, spread: f64) -> bool {
    part < square(NEGLIGIBLE * spread)
}

/// `lowest` is the lowest total of any step, at this λ or at none.
pub fn claim(parts: Parts, lowest: f64, spread: f64) -> Claim {
    let Parts { bias_squared, variance, .. } = parts;
    if bias_squared.is_nan() {
        Claim::Spread
    } else if parts.total() <= MARGIN * lowest || is_negligible(bias_squared.max(variance), spread) {
        Claim::Balanced
    } else if variance > bias_squared {
        Claim::HighVariance
    } else {
        Claim::HighBias
    }
}
