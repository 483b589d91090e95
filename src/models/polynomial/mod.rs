//! Polynomials in one input, up to degree 12, with a ridge or lasso penalty.

pub mod basis;
pub mod design;
pub mod lasso;
pub mod legendre;
pub mod newton;
pub mod reduction;
pub mod scorer;
mod triangle;

use std::sync::Arc;

use super::{
    Cost, Errors, Family, Grid, Held, Hyper, Knob, Loss, Nature, Penalty, Predictor, Prepared, Probes, Stages,
};
use crate::data::Sample;
use crate::math::dot;
use design::Design;
use reduction::{MANY_POINTS, Reducing, Reduction};
use scorer::Scorer;

pub const MAX_DEGREE: usize = 12;
pub const TERMS: usize = MAX_DEGREE + 1;

/// One number for each degree, or for each term of a polynomial.
pub type Terms = [f64; TERMS];

pub struct Polynomials;

impl Family for Polynomials {
    fn nature(&self) -> Nature {
        Nature { is_smooth: true, takes_penalty: true, can_fly_off: true, is_nested: true, ..Nature::STEPS }
    }

    fn knob(&self, _: &Sample) -> Knob {
        Knob((0..TERMS).map(|degree| degree as f64).collect())
    }

    fn cost(&self, _: Hyper) -> Cost {
        Cost { preparing: 12, scoring: 0, can_overrun: false }
    }

    fn is_linear(&self, grid: &Grid) -> bool {
        grid.penalty == Penalty::Ridge || grid.lambdas == [0.0]
    }

    fn prepare(&self, train: &Sample, _: &Grid) -> Box<dyn Prepared> {
        Box::new(Design::new(train))
    }

    fn prepare_in_stages(&self, train: &Arc<Sample>, _: &Grid, held: Option<&Arc<Held>>) -> Stages {
        let is_large = |held: &&Arc<Held>| {
            held.sample.len() >= MANY_POINTS && held.weights.is_none() && !held.has_digest::<Reduction>()
        };
        let mut unread = held.filter(is_large).map(|held| (held.clone(), Reducing::new(held.sample.clone())));
        let mut train = Reducing::new(train.clone());
        Box::new(move || {
            let Some((held, reducing)) = &mut unread else {
                return train.advance().map(|reduction| Box::new(Design::from_reduction(reduction)) as _);
            };
            let reduction = reducing.advance()?;
            held.digest(|| reduction);
            unread = None;
            None
        })
    }

    fn probes(&self) -> &'static Probes {
        Probes::for_polynomials()
    }
}

impl Prepared for Design {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        let fit = self.fit_at(at);
        Box::new(move |point| self.predict(&fit, point[0]))
    }

    fn predictions(&self, grid: &Grid, points: &Sample) -> Vec<f64> {
        let (fits, count) = (self.over(grid, |fit| *fit), points.len());
        let mut all = vec![0.0; fits.len() * count];
        for (place, &u) in points.u().iter().enumerate() {
            let values = self.reduction.values(u);
            for (cell, fit) in fits.iter().enumerate() {
                all[cell * count + place] = dot(&values, &fit.coefficients);
            }
        }
        all
    }

    fn score(&self, grid: &Grid, held: &Held, loss: Loss) -> Vec<f64> {
        if loss != Loss::Rmse {
            return grid.cells().map(|cell| held.loss_of(&Prepared::fit(self, cell), loss)).collect();
        }
        let scorer = Scorer::on(self, held);
        self.over(grid, |fit| scorer.rmse(fit))
    }

    fn errors(&self, grid: &Grid, train: &Sample, held: &Held, loss: Loss) -> Vec<Errors> {
        if loss != Loss::Rmse {
            return Errors::paired(self.score(grid, &Held::new(train.clone()), loss), self.score(grid, held, loss));
        }
        let scorer = Scorer::on(self, held);
        self.over(grid, |fit| scorer.errors(self, fit))
    }

    fn lambda_steps(&self, penalty: Penalty) -> Vec<f64> {
        self.lambda_steps(penalty)
    }

    /// The noise is white in an orthonormal basis too, so ridge's spread is that of 13 unit fits.
    fn noise_responses(&self, grid: &Grid, points: &Sample) -> Vec<Vec<f64>> {
        let response = |k| self.with_target(std::array::from_fn(|j| f64::from(j == k))).predictions(grid, points);
        (0..self.reduction.rank).map(response).collect()
    }
}
