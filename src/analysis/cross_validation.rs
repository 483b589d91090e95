//! k-fold cross-validation over a grid of one family's settings.

use std::sync::Arc;

use super::MOST_POINTS_AT_ONCE;
use super::folds::Folds;
use crate::data::Sample;
use crate::math::{Job, add_scaled, extent, lowest};
use crate::models::{FamilyName, Grid, Held, Loss, Prepared, Stages};

pub struct CrossValidation {
    pub family: FamilyName,
    pub grid: Grid,
    pub folds: Arc<Folds>,
    /// Each cell's mean loss on the held-out points.
    pub scores: Vec<f64>,
    /// For each fold so far, each step's loss at the first λ.
    pub fold_scores: Vec<Vec<f64>>,
    /// Scores closer than this are a tie.
    pub tie: f64,
    pub train: Arc<Sample>,
    loss: Loss,
    /// A fold that takes several steps.
    large_fold: Option<(Stages, Arc<Held>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// On the family's knob.
    pub value: f64,
    pub lambda: f64,
    pub score: f64,
}

impl CrossValidation {
    pub fn new(
        train: impl Into<Arc<Sample>>,
        folds: impl Into<Arc<Folds>>,
        family: FamilyName,
        grid: Grid,
        loss: Loss,
    ) -> Self {
        let train = train.into();
        let (low, high) = extent(train.y.iter().copied());
        Self {
            scores: vec![0.0; grid.count()],
            fold_scores: Vec::new(),
            tie: 1e-15 * low.abs().max(high.abs()) + 1e-12 * (high - low),
            folds: folds.into(),
            large_fold: None,
            family,
            grid,
            train,
            loss,
        }
    }

    /// In order of preference: the simplest step first, then the largest λ.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        let Grid { values, lambdas, .. } = &self.grid;
        values.iter().enumerate().flat_map(move |(step, &value)| {
            let cell = move |(at, &lambda)| Cell { value, lambda, score: self.scores[at * values.len() + step] };
            lambdas.iter().enumerate().rev().map(cell)
        })
    }

    pub fn chosen(&self) -> Option<Cell> {
        self.cells().nth(lowest(self.cells().map(|cell| cell.score), self.tie)?)
    }

    fn add_fold(&mut self, prepared: &dyn Prepared, held: &Held) {
        // A fold that holds every point leaves nothing to fit.
        let share = if held.sample.len() == self.train.len() { f64::NAN } else { 1.0 / self.folds.scored() as f64 };
        let mut scores = prepared.score(&self.grid, held, self.loss);
        add_scaled(&mut self.scores, share, &scores);
        scores.truncate(self.grid.values.len());
        scores.shrink_to_fit();
        self.fold_scores.push(scores);
    }
}

impl Job for CrossValidation {
    fn step(&mut self) {
        let Some((mut stages, held)) = self.large_fold.take() else {
            let (kept, held) = self.folds.split(&self.train, self.fold_scores.len());
            if self.train.len() <= MOST_POINTS_AT_ONCE {
                return self.add_fold(&*self.family.prepare(&kept), &Held::new(held));
            }
            let held = Arc::new(Held::new(held));
            self.large_fold = Some((self.family.members().prepare_in_stages(kept, held.clone()), held));
            return;
        };
        match stages() {
            Some(prepared) => self.add_fold(&*prepared, &held),
            None => self.large_fold = Some((stages, held)),
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.fold_scores.len(), self.folds.scored())
    }
}
