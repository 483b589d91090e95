//! A least-squares problem in the weights w₁ … w₁₂, kept triangular by Givens rotations.

use crate::models::polynomial::{MAX_DEGREE, TERMS, Terms};

/// Column 0 holds the right-hand side, and column k goes with wₖ.
#[derive(Clone)]
pub struct Triangle(pub [Terms; MAX_DEGREE]);

impl Triangle {
    /// Adds the equation `size`·wₖ = 0 for every k. Rotations stay accurate however much the
    /// rows differ in size, so a tiny `size` gives the limit of ridge.
    pub fn penalise(&mut self, size: f64) {
        let mut extra = [[0.0; TERMS]; MAX_DEGREE];
        for k in 1..TERMS {
            extra[k - 1][k] = size;
            for row in &mut extra[..k] {
                rotate(&mut self.0[k - 1], row, k);
            }
        }
    }

    /// The weights of the best polynomial of `degree`, with w₀ left at zero.
    pub fn solve(&self, degree: usize) -> Terms {
        let mut weights = [0.0; TERMS];
        for k in (1..=degree).rev() {
            let row = &self.0[k - 1];
            let mut rest = row[0];
            for j in (k + 1..=degree).rev() {
                rest -= row[j] * weights[j];
            }
            weights[k] = if row[k] == 0.0 { 0.0 } else { rest * (1.0 / row[k]) };
        }
        weights
    }
}

/// Rotates two rows so that the second is zero in `column`.
#[inline(always)]
pub fn rotate(keep: &mut Terms, clear: &mut Terms, column: usize) {
    let length = (keep[column] * keep[column] + clear[column] * clear[column]).sqrt();
    if clear[column] == 0.0 || length == 0.0 {
        return;
    }
    let (cos, sin) = (keep[column] / length, clear[column] / length);
    for j in 0..TERMS {
        (keep[j], clear[j]) = (cos * keep[j] + sin * clear[j], cos * clear[j] - sin * keep[j]);
    }
    clear[column] = 0.0;
}
