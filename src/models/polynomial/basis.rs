//! Polynomials q₀ … q₁₂ given by a three-term recurrence.

use crate::math::add_scaled;
use crate::models::polynomial::{MAX_DEGREE, TERMS, Terms};

/// u·qₖ = down\[k\]·qₖ₋₁ + centre\[k\]·qₖ + up\[k\]·qₖ₊₁, starting from the constant `first`.
#[derive(Clone, Debug)]
pub struct Basis {
    pub first: f64,
    pub down: Terms,
    pub centre: Terms,
    pub up: Terms,
}

impl Basis {
    /// 1, u, u², …
    pub const POWERS: Self = Self { first: 1.0, down: [0.0; TERMS], centre: [0.0; TERMS], up: [1.0; TERMS] };

    #[inline]
    pub fn values(&self, u: f64) -> Terms {
        let mut values = [self.first; TERMS];
        let mut before = 0.0;
        for k in 0..MAX_DEGREE {
            let inverse = 1.0 / self.up[k];
            values[k + 1] = ((u - self.centre[k]) * values[k] - self.down[k] * before) * inverse;
            before = values[k];
        }
        values
    }

    /// Each of these polynomials as a combination of those of `other`.
    pub fn expressed_in(&self, other: &Self) -> [Terms; TERMS] {
        let mut images = [[0.0; TERMS]; TERMS];
        images[0][0] = self.first / other.first;
        for k in 0..MAX_DEGREE {
            let (image, inverse) = (images[k], 1.0 / self.up[k]);
            let before = images[k.saturating_sub(1)];
            for j in 0..=k + 1 {
                let mut value = (other.centre[j] - self.centre[k]) * image[j] - self.down[k] * before[j];
                if j > 0 {
                    value += other.up[j - 1] * image[j - 1];
                }
                if j < MAX_DEGREE {
                    value += other.down[j + 1] * image[j + 1];
                }
                images[k + 1][j] = value * inverse;
            }
        }
        images
    }

    /// The weights of 1, x, x², … for a combination of this basis, where u = slope·x + offset.
    pub fn power_weights(&self, coefficients: &[f64], slope: f64, offset: f64) -> Vec<f64> {
        let powers_of_x = Self { centre: [offset; TERMS], up: [slope; TERMS], ..Self::POWERS };
        let mut weights = vec![0.0; coefficients.len()];
        for (image, &coefficient) in self.expressed_in(&powers_of_x).iter().zip(coefficients) {
            add_scaled(&mut weights, coefficient, image);
        }
        weights
    }
}
