//! Measures a design's fits on other points, at a cost that does not grow with their number.

use crate::data::Sample;
use crate::math::{dot, square};
use crate::models::Errors;
use crate::models::polynomial::design::{Design, Fit};
use crate::models::polynomial::reduction::{MANY_POINTS, Reduction};
use crate::models::polynomial::{TERMS, Terms};

use crate::models::Held;

#[derive(Clone)]
pub struct Scorer {
    /// The design's polynomials at each point, and the value to hit there.
    rows: Vec<(Terms, f64)>,
    leftover: f64,
    total_weight: f64,
}

impl Scorer {
    pub fn new(design: &Design, points: &Sample) -> Self {
        if points.len() >= MANY_POINTS {
            return Self::reduced(design, &Reduction::new(points.u(), &points.y));
        }
        let rows = points.pairs().map(|(u, y)| (design.reduction.values(u), y)).collect();
        Self { rows, leftover: 0.0, total_weight: points.len() as f64 }
    }

    /// Many points are reduced once, for every design that is scored on them.
    pub fn on(design: &Design, held: &Held) -> Self {
        let points = &held.sample;
        let reduce = || match &held.weights {
            Some(weights) => Reduction::weighted(points.pairs().zip(weights).map(|((u, y), &w)| [u, w, y]).collect()),
            None => Reduction::new(points.u(), &points.y),
        };
        if points.len() < MANY_POINTS && held.weights.is_none() {
            Self::new(design, points)
        } else {
            Self::reduced(design, &held.digest(reduce))
        }
    }

    /// Reduced points act like 13 points, one for each of their own orthonormal polynomials.
    pub fn reduced(design: &Design, points: &Reduction) -> Self {
        let Some((shared, rest)) = points.apart_from_isolated(&design.reduction) else {
            return Self::by_change_of_basis(design, points);
        };
        // A change of basis uses the recurrence, which fails at a far-out x that both sets hold.
        let mut scorer = Self { total_weight: points.total_weight, ..Self::by_change_of_basis(design, &rest) };
        for [u, weight, y] in shared {
            scorer.rows.push((design.reduction.values(u).map(|value| value * weight.sqrt()), y * weight.sqrt()));
        }
        scorer
    }

    fn by_change_of_basis(design: &Design, points: &Reduction) -> Self {
        let images = design.reduction.basis.expressed_in(&points.basis);
        let row = |i: usize| (std::array::from_fn::<_, TERMS, _>(|k| images[k][i]), points.target[i]);
        Self { rows: (0..points.rank).map(row).collect(), leftover: points.leftover, total_weight: points.total_weight }
    }

    pub fn mean_squared_miss(&self, fit: &Fit) -> f64 {
        let misses = self.rows.iter().map(|(values, y)| square(y - dot(values, &fit.coefficients)));
        (misses.sum::<f64>() + self.leftover) / self.total_weight
    }

    pub fn rmse(&self, fit: &Fit) -> f64 {
        self.mean_squared_miss(fit).sqrt()
    }

    pub fn errors(&self, design: &Design, fit: &Fit) -> Errors {
        Errors { train: design.train_rmse(fit), validation: self.rmse(fit) }
    }
}
