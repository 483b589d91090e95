//! k-fold cross-validation over every degree and a list of λ.

use std::sync::Arc;

use crate::analysis::folds::Folds;
use crate::data::Sample;
use crate::math::{Job, extent, lowest};
use crate::models::polynomial::design::{Design, Penalty};
use crate::models::polynomial::reduction::{MOST_POINTS_AT_ONCE, Reducing};
use crate::models::polynomial::scorer::Scorer;
use crate::models::polynomial::{TERMS, Terms};

pub struct CrossValidation {
    pub train: Arc<Sample>,
    pub folds: Arc<Folds>,
    pub lambdas: Vec<f64>,
    /// For each λ, each degree's mean held-out RMSE.
    pub scores: Vec<Terms>,
    /// For each fold so far, each degree's held-out RMSE at the first λ.
    pub fold_scores: Vec<Terms>,
    /// Scores closer than this are a tie.
    pub tie: f64,
    penalty: Penalty,
    large_fold: Option<LargeFold>,
}

/// A fold that takes several steps.
struct LargeFold {
    kept: Reducing,
    held: Reducing,
    design: Option<Design>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Cell {
    pub degree: usize,
    pub lambda: f64,
    pub rmse: f64,
}

impl CrossValidation {
    pub fn new(
        train: impl Into<Arc<Sample>>,
        folds: impl Into<Arc<Folds>>,
        penalty: Penalty,
        lambdas: Vec<f64>,
    ) -> Self {
        let train = train.into();
        let (low, high) = extent(train.y.iter().copied());
        Self {
            scores: vec![[0.0; TERMS]; lambdas.len()],
            fold_scores: Vec::new(),
            tie: 1e-15 * low.abs().max(high.abs()) + 1e-12 * (high - low),
            folds: folds.into(),
            train,
            lambdas,
            penalty,
            large_fold: None,
        }
    }

    /// In order of preference: the lowest degree first, then the largest λ.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        (0..TERMS).flat_map(move |degree| {
            let columns = self.lambdas.iter().zip(&self.scores).rev();
            columns.map(move |(&lambda, scores)| Cell { degree, lambda, rmse: scores[degree] })
        })
    }

    pub fn chosen(&self) -> Option<Cell> {
        self.cells().nth(lowest(self.cells().map(|cell| cell.rmse), self.tie)?)
    }

    fn add_fold(&mut self, design: &Design, scorer: &Scorer) {
        let share = if design.reduction.rank == 0 { f64::NAN } else { 1.0 / self.folds.scored() as f64 };
        for (index, sweep) in design.sweeps(self.penalty, &self.lambdas).iter().enumerate() {
            let scores = std::array::from_fn(|degree| scorer.rmse(&sweep[degree]));
            crate::math::add_scaled(&mut self.scores[index], share, &scores);
            if index == 0 {
                self.fold_scores.push(scores);
            }
        }
    }
}

impl Job for CrossValidation {
    fn step(&mut self) {
        match &mut self.large_fold {
            None => {
                let (kept, held) = self.folds.split(&self.train, self.fold_scores.len());
                if self.train.len() > MOST_POINTS_AT_ONCE {
                    self.large_fold =
                        Some(LargeFold { kept: Reducing::new(kept), held: Reducing::new(held), design: None });
                } else {
                    let design = Design::new(&kept);
                    self.add_fold(&design, &Scorer::new(&design, &held));
                }
            }
            Some(LargeFold { kept, design: design @ None, .. }) => *design = kept.advance().map(Design::from_reduction),
            Some(LargeFold { held, .. }) => {
                if let Some(held) = held.advance()
                    && let Some(design) = self.large_fold.take().and_then(|fold| fold.design)
                {
                    self.add_fold(&design, &Scorer::reduced(&design, &held));
                }
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.fold_scores.len(), self.folds.scored())
    }
}
