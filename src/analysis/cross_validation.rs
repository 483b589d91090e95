//! k-fold cross-validation over a grid of one family's settings.

use std::sync::Arc;

use super::folds::Folds;
use super::sweep::{Fitting, Sweep};
use crate::data::Sample;
use crate::math::{Job, extent, lowest, mean, square, standard_deviation};
use crate::models::{FamilyName, Grid, Held, Loss};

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
    /// Whether the folds' squared errors are averaged. The scores are then the roots of those means.
    pub averages_squares: bool,
    current: Option<Sweep>,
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
            averages_squares: false,
            current: None,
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

    /// At the first λ, for each step: its score less one standard error, and plus one.
    pub fn error_bars(&self) -> Vec<[f64; 2]> {
        let bar = |step: usize| {
            let scores: Vec<f64> = self.fold_scores.iter().map(|scores| self.averaged(scores[step])).collect();
            let (middle, error) = (mean(&scores), standard_deviation(&scores) / (scores.len() as f64 - 1.0).sqrt());
            [middle - error, middle + error].map(|end| if self.averages_squares { end.max(0.0).sqrt() } else { end })
        };
        (0..self.grid.values.len()).map(bar).collect()
    }

    /// At the first λ: the best step, and the simplest whose score is within the best's standard error.
    pub fn best_and_simplest(&self) -> Option<[usize; 2]> {
        let scores = self.scores[..self.grid.values.len()].iter().copied();
        let best = lowest(scores.clone(), self.tie)?;
        let limit = self.error_bars()[best][1] + self.tie;
        Some([best, scores.take(best).position(|score| score <= limit).unwrap_or(best)])
    }

    fn averaged(&self, score: f64) -> f64 {
        if self.averages_squares { square(score) } else { score }
    }

    fn add_fold(&mut self, fold: &Sweep) {
        let share = 1.0 / self.folds.scored() as f64;
        for (cell, score) in fold.scores().enumerate() {
            self.scores[cell] += share * self.averaged(score);
        }
        self.fold_scores.push(fold.scores().take(self.grid.values.len()).collect());
        if self.averages_squares && self.is_done() {
            self.scores.iter_mut().for_each(|score| *score = score.sqrt());
        }
    }
}

impl Job for CrossValidation {
    fn step(&mut self) {
        let is_new = self.current.is_none();
        let fold = self.current.get_or_insert_with(|| {
            let (kept, held) = self.folds.split(&self.train, self.fold_scores.len());
            let fitting = Fitting::new(self.family, self.grid.clone(), kept);
            Sweep::new(fitting, Arc::new(Held::new(held)), self.loss).only_held_out()
        });
        // Dealing very many points is a step's work in itself.
        if !is_new || fold.fitting.is_quick() {
            fold.step();
        }
        if let Some(fold) = self.current.take_if(|fold| fold.is_done()) {
            self.add_fold(&fold);
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.fold_scores.len(), self.folds.scored())
    }
}
