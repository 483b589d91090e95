//! One split against k-fold: which step each picks on many data sets, and how that turns out.

use std::sync::Arc;

use super::cross_validation::CrossValidation;
use super::folds::Folds;
use super::sweep::{Fitting, Sweep};
use super::uniform_truth;
use crate::data::generate::Truth;
use crate::data::{Dealing, Sample};
use crate::math::random::{Purpose, Random};
use crate::math::{Job, lowest, spread, square};
use crate::models::{FamilyName, Grid, Held, Loss, Model};

pub const TRIALS: usize = 100;
pub const MOST_POINTS: usize = 1000;
pub const MOST_FOLDS: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Pick {
    /// On the family's knob.
    pub value: f64,
    /// The error on new data of that step, refitted on all of the trial's training points.
    pub new_rmse: f64,
}

pub struct SplitTrial {
    pub one_split: Vec<Pick>,
    pub k_fold: Vec<Pick>,
    pub points: usize,
    pub folds: usize,
    pub family: FamilyName,
    /// The steps to pick from, at one λ.
    pub grid: Grid,
    loss: Loss,
    /// Without a truth, each trial trains on a random half of these and is scored on the rest.
    pool: Sample,
    /// With forward folds, the latest points: the trials are scored on these instead.
    later: Option<Arc<Held>>,
    truth: Option<Truth>,
    random: Random,
    current: Option<Trial>,
}

impl SplitTrial {
    pub fn new(
        train: &Sample,
        truth: Option<Truth>,
        (folds, dealing): (usize, Dealing),
        Model { family, hyper }: Model,
        loss: Loss,
        seed: u32,
    ) -> Self {
        let mut pool = match dealing {
            Dealing::Random => train.first(2 * MOST_POINTS),
            // A copy on the other side of a trial's split would be no new point.
            _ => train.first(20 * MOST_POINTS).distinct().first(2 * MOST_POINTS),
        };
        let points = (pool.len() / if truth.is_some() { 1 } else { 2 }).clamp(2, MOST_POINTS);
        let later = (dealing == Dealing::Forwards).then(|| {
            let [.., last_tenth] = spread(pool.u().to_vec());
            let later: Sample = pool.pairs().filter(|&(u, _)| u >= last_tenth).collect();
            pool = pool.pairs().filter(|&(u, _)| u < last_tenth).collect();
            Arc::new(Held::new(later))
        });
        Self {
            one_split: Vec::new(),
            k_fold: Vec::new(),
            points,
            folds: folds.min(points - usize::from(later.is_some())).min(MOST_FOLDS),
            grid: Grid::along(&family.knob(&pool.first(points)), hyper),
            pool,
            later,
            truth,
            family,
            loss,
            random: Random::new(seed, Purpose::Redraws),
            current: None,
        }
    }

    fn begin(&mut self) -> Trial {
        let seed = self.random.bits();
        let (train, new_data, noise) = match self.truth {
            Some(truth) => (truth.sample(seed, Purpose::Train, self.points), uniform_truth(truth.curve), truth.noise),
            None => {
                let mut order = self.random.order(self.pool.len());
                let rest = self.pool.pick(order.split_off(self.points.min(order.len())));
                (self.pool.pick(order), self.later.clone().unwrap_or_else(|| Arc::new(Held::new(rest))), 0.0)
            }
        };

        let dealing = if self.later.is_some() { Dealing::Forwards } else { Dealing::Random };
        // The one split holds out a fold's worth of points, but never less than a fifth.
        let split = Folds::new(&train, self.folds.min(if self.later.is_some() { 4 } else { 5 }), dealing, seed);
        let (kept, held) = split.split(&train, if self.later.is_some() { split.count - 1 } else { 0 });
        let folds = Folds::new(&train, self.folds, dealing, seed);
        let sweep = |fitted: Sample, held| {
            Sweep::new(Fitting::new(self.family, self.grid.clone(), fitted), held, self.loss).only_held_out()
        };
        Trial {
            refit: sweep(train.clone(), new_data),
            noise,
            one_split: sweep(kept, Arc::new(Held::new(held))),
            k_fold: CrossValidation::new(train, folds, self.family, self.grid.clone(), self.loss),
        }
    }
}

/// One data set, part of the way through its folds.
struct Trial {
    /// On all its points, and scored on new ones that lack this much noise.
    refit: Sweep,
    noise: f64,
    one_split: Sweep,
    k_fold: CrossValidation,
}

impl Trial {
    fn pick(&self, scores: impl Iterator<Item = f64> + Clone) -> Pick {
        let step = lowest(scores, self.k_fold.tie).unwrap_or(0);
        let new_rmse = (square(self.refit.errors[step].validation) + square(self.noise)).sqrt();
        Pick { value: self.k_fold.grid.values[step], new_rmse }
    }
}

impl Job for SplitTrial {
    fn step(&mut self) {
        match &mut self.current {
            None => self.current = Some(self.begin()),
            Some(trial) if !trial.refit.is_done() => trial.refit.step(),
            Some(trial) if !trial.one_split.is_done() => trial.one_split.step(),
            Some(trial) if !trial.k_fold.is_done() => trial.k_fold.step(),
            Some(trial) => {
                self.one_split.push(trial.pick(trial.one_split.scores()));
                self.k_fold.push(trial.pick(trial.k_fold.scores.iter().copied()));
                self.current = None;
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.k_fold.len(), TRIALS)
    }
}
