//! One split against k-fold: which degree each picks on many data sets, and how that turns out.

use super::bias_variance::uniform_truth;
use super::cross_validation::CrossValidation;
use super::design::{Design, Penalty};
use super::generate::Truth;
use super::random::{Purpose, Random};
use super::reduction::Reduction;
use super::scorer::Scorer;
use super::{Job, Sample, Terms, lowest, square};

pub const TRIALS: usize = 100;
pub const MOST_POINTS: usize = 1000;
pub const MOST_FOLDS: usize = 20;

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Pick {
    pub degree: usize,
    /// The error on new data of that degree, refitted on all of the trial's training points.
    pub new_rmse: f64,
}

pub struct SplitTrial {
    pub one_split: Vec<Pick>,
    pub k_fold: Vec<Pick>,
    pub points: usize,
    pub folds: usize,
    /// Without a truth, each trial trains on a random half of these and is scored on the rest.
    pool: Sample,
    truth: Option<(Truth, Reduction)>,
    model: (Penalty, f64),
    random: Random,
    current: Option<Trial>,
}

impl SplitTrial {
    pub fn new(train: &Sample, truth: Option<Truth>, folds: usize, model: (Penalty, f64), seed: u32) -> Self {
        let points = (train.len() / if truth.is_some() { 1 } else { 2 }).clamp(2, MOST_POINTS);
        Self {
            one_split: Vec::new(),
            k_fold: Vec::new(),
            points,
            folds: folds.min(points).min(MOST_FOLDS),
            pool: train.first(2 * MOST_POINTS),
            truth: truth.map(|truth| (truth, uniform_truth(truth.curve))),
            model,
            random: Random::new(seed, Purpose::Redraws),
            current: None,
        }
    }

    fn begin(&mut self) -> Trial {
        let (seed, (penalty, lambda)) = (self.random.bits(), self.model);
        let (train, new_data, noise) = match &self.truth {
            Some((truth, uniform)) => (truth.sample(seed, Purpose::Train, self.points), uniform.clone(), truth.noise),
            None => {
                let mut order = self.random.order(self.pool.len());
                let rest = self.pool.pick(order.split_off(self.points.min(order.len())));
                (self.pool.pick(order), Reduction::new(&rest.u, &rest.y), 0.0)
            }
        };
        let design = Design::new(&train);
        let scorer = Scorer::reduced(&design, &new_data);
        let validation = |folds| CrossValidation::new(train.clone(), folds, seed, penalty, vec![lambda]);
        // The one split holds out a fold's worth of points, but never less than a fifth.
        let mut split = validation(self.folds.min(5));
        split.step();
        Trial {
            new_rmse: design.sweep(penalty, lambda).map(|fit| (scorer.mean_squared_miss(&fit) + square(noise)).sqrt()),
            split_scores: split.fold_scores[0],
            k_fold: validation(self.folds),
        }
    }
}

/// One data set, part of the way through its folds.
struct Trial {
    new_rmse: Terms,
    split_scores: Terms,
    k_fold: CrossValidation,
}

impl Trial {
    fn pick(&self, scores: &Terms) -> Pick {
        let degree = lowest(scores.iter().copied(), self.k_fold.rounding()).unwrap_or(0);
        Pick { degree, new_rmse: self.new_rmse[degree] }
    }
}

impl Job for SplitTrial {
    fn step(&mut self) {
        match &mut self.current {
            None => self.current = Some(self.begin()),
            Some(trial) if !trial.k_fold.is_done() => trial.k_fold.step(),
            Some(trial) => {
                self.one_split.push(trial.pick(&trial.split_scores));
                self.k_fold.push(trial.pick(&trial.k_fold.scores[0]));
                self.current = None;
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.k_fold.len(), TRIALS)
    }
}
