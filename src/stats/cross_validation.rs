//! k-fold cross-validation over every degree and a list of λ.

use super::design::{Design, Penalty};
use super::random::{Purpose, Random};
use super::reduction::{MOST_POINTS_AT_ONCE, Reducing};
use super::scorer::Scorer;
use super::{Job, Sample, TERMS, Terms, largest_size, lowest};

/// Past this many points fitted in all, only a sample of the folds is scored.
const MOST_POINTS_FITTED: usize = 10_000_000;

pub struct CrossValidation {
    pub train: Sample,
    pub folds: usize,
    pub fold_of: Vec<usize>,
    pub lambdas: Vec<f64>,
    /// For each λ, each degree's mean held-out RMSE.
    pub scores: Vec<Terms>,
    /// For each fold so far, each degree's held-out RMSE at the first λ.
    pub fold_scores: Vec<Terms>,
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
    pub fn new(train: Sample, folds: usize, seed: u32, penalty: Penalty, lambdas: Vec<f64>) -> Self {
        let folds = folds.min(train.len()).max(1);
        let order = Random::new(seed, Purpose::Folds).order(train.len());
        Self {
            fold_of: order.into_iter().map(|place| place % folds).collect(),
            scores: vec![[0.0; TERMS]; lambdas.len()],
            fold_scores: Vec::new(),
            train,
            folds,
            lambdas,
            penalty,
            large_fold: None,
        }
    }

    /// The folds are random, so the first few are a fair sample of them.
    pub fn scored_folds(&self) -> usize {
        self.folds.min(MOST_POINTS_FITTED / self.train.len().max(1))
    }

    /// The points kept, and those held out.
    pub fn split(&self, fold: usize) -> (Sample, Sample) {
        let (count, most_held) = (self.train.len(), self.train.len().div_ceil(self.folds));
        let mut sides =
            [count, most_held].map(|room| Sample { u: Vec::with_capacity(room), y: Vec::with_capacity(room) });
        for i in 0..count {
            let side = &mut sides[usize::from(self.fold_of[i] == fold)];
            side.u.push(self.train.u[i]);
            side.y.push(self.train.y[i]);
        }
        sides.into()
    }

    /// In order of preference: the lowest degree first, then the largest λ.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        (0..TERMS).flat_map(move |degree| {
            let columns = self.lambdas.iter().zip(&self.scores).rev();
            columns.map(move |(&lambda, scores)| Cell { degree, lambda, rmse: scores[degree] })
        })
    }

    pub fn chosen(&self) -> Option<Cell> {
        self.cells().nth(lowest(self.cells().map(|cell| cell.rmse), self.rounding())?)
    }

    /// Scores closer than this are a tie.
    pub(super) fn rounding(&self) -> f64 {
        1e-12 * largest_size(&self.train.y)
    }

    fn add_fold(&mut self, design: &Design, scorer: &Scorer) {
        let share = if design.reduction.rank == 0 { f64::NAN } else { 1.0 / self.scored_folds() as f64 };
        for (index, sweep) in design.sweeps(self.penalty, &self.lambdas).iter().enumerate() {
            let scores = std::array::from_fn(|degree| scorer.rmse(&sweep[degree]));
            super::add_scaled(&mut self.scores[index], share, &scores);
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
                let (kept, held) = self.split(self.fold_scores.len());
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
        (self.fold_scores.len(), self.scored_folds())
    }
}
