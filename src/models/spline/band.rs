//! Least squares whose rows each touch four neighbouring unknowns, by Givens rotations with no square roots.
//!
//! The normal equations would square the effect of close knots, and lose the straight lines that the penalty spares.

use crate::math::add_scaled;

/// One weighted equation. In a [`Band`] its first factor is one.
#[derive(Clone, Copy, Default)]
pub struct Equation {
    pub weight: f64,
    pub factors: [f64; 4],
    pub target: f64,
}

impl Equation {
    /// An unknown that no equation touches stays zero.
    fn inverse_weight(&self) -> f64 {
        if self.weight > 0.0 { self.weight.recip() } else { 0.0 }
    }
}

/// A triangle of equations, one starting at each unknown, that stands for all those added to it.
#[derive(Clone)]
pub struct Band(pub Vec<Equation>);

impl Band {
    /// Three more rows spare every loop its edge case.
    pub fn new(unknowns: usize) -> Self {
        Self(vec![Equation { factors: [1.0, 0.0, 0.0, 0.0], ..Equation::default() }; unknowns + 3])
    }

    pub fn unknowns(&self) -> usize {
        self.0.len() - 3
    }

    /// `first` must never fall from one call to the next, or the band would widen.
    #[inline(always)]
    pub fn add(&mut self, first: usize, Equation { mut weight, mut factors, mut target }: Equation) {
        for (i, row) in self.0[first..first + 4].iter_mut().enumerate() {
            let lead = factors[i];
            let total = row.weight + weight * lead * lead;
            if total == row.weight && (weight == 0.0 || lead == 0.0 || total == 0.0) {
                continue;
            }
            let inverse = total.recip();
            let (kept, taken) = (row.weight * inverse, weight * lead * inverse);
            (row.weight, weight) = (total, weight * kept);
            for k in i + 1..4 {
                let own = row.factors[k - i];
                (row.factors[k - i], factors[k]) = (kept * own + taken * factors[k], factors[k] - lead * own);
            }
            (row.target, target) = (kept * row.target + taken * target, target - lead * row.target);
        }
    }

    pub fn solution(&self) -> Vec<f64> {
        let mut solved = vec![0.0; self.0.len()];
        for (i, Equation { factors, target, .. }) in self.0.iter().enumerate().rev().skip(3) {
            solved[i] = target - (1..4).map(|k| factors[k] * solved[i + k]).sum::<f64>();
        }
        solved
    }

    /// Multiplies columns by the inverse of the normal matrix. `matrix` has a row of `width` for each of the band's.
    pub fn divide(&self, matrix: &mut [f64], width: usize) {
        for (i, equation) in self.0.iter().enumerate().take(self.unknowns()) {
            let (row, later) = matrix[i * width..].split_at_mut(width);
            for (later, factor) in later.chunks_exact_mut(width).zip(&equation.factors[1..]) {
                add_scaled(later, -factor, row);
            }
            row.iter_mut().for_each(|value| *value *= equation.inverse_weight());
        }
        for (i, equation) in self.0.iter().enumerate().rev().skip(3) {
            let (row, later) = matrix[i * width..].split_at_mut(width);
            for (later, factor) in later.chunks_exact(width).zip(&equation.factors[1..]) {
                add_scaled(row, -factor, later);
            }
        }
    }

    /// The trace of `part`'s normal matrix times the inverse of this one's. Only the inverse's band is needed, and
    /// each row of that follows from the three below it.
    pub fn share_of(&self, part: &Self) -> f64 {
        let (mut inverse, mut trace) = ([[0.0; 4]; 4], 0.0);
        for (own, other) in self.0.iter().zip(&part.0).rev() {
            let below = inverse;
            for j in 1..4 {
                inverse[j][1..].copy_from_slice(&below[j - 1][..3]);
                inverse[0][j] = -(1..4).map(|k| own.factors[k] * below[k - 1][j - 1]).sum::<f64>();
                inverse[j][0] = inverse[0][j];
            }
            inverse[0][0] = own.inverse_weight() - (1..4).map(|k| own.factors[k] * inverse[0][k]).sum::<f64>();
            let across = |row: &[f64; 4]| (0..4).map(|k| row[k] * other.factors[k]).sum::<f64>();
            trace += other.weight * across(&inverse.each_ref().map(across));
        }
        trace
    }
}
