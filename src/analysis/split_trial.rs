//! One split against k-fold: which degree each picks on many data sets, and how that turns out.

use crate::analysis::bias_variance::uniform_truth;
use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::folds::{Dealing, Folds};
use crate::data::Sample;
use crate::data::generate::Truth;
use crate::math::random::{Purpose, Random};
use crate::math::{Job, lowest, spread, square};
use crate::models::polynomial::Terms;
use crate::models::polynomial::design::{Design, Penalty};
use crate::models::polynomial::reduction::Reduction;
use crate::models::polynomial::scorer::Scorer;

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
    /// With forward folds, the latest points: the trials are scored on these instead.
    later: Option<Reduction>,
    truth: Option<(Truth, Reduction)>,
    model: (Penalty, f64),
    random: Random,
    current: Option<Trial>,
}

impl SplitTrial {
    pub fn new(
        train: &Sample,
        truth: Option<Truth>,
        (folds, dealing): (usize, Dealing),
        model: (Penalty, f64),
        seed: u32,
    ) -> Self {
        let mut pool = match dealing {
            Dealing::Random => train.first(2 * MOST_POINTS),
            // A copy on the other side of a trial's split would be no new point.
            _ => train.first(20 * MOST_POINTS).distinct().first(2 * MOST_POINTS),
        };
        let points = (pool.len() / if truth.is_some() { 1 } else { 2 }).clamp(2, MOST_POINTS);
        let later = (dealing == Dealing::Forwards).then(|| {
            let [.., last_tenth] = spread(pool.u.clone());
            let later: Sample = pool.pairs().filter(|&(u, _)| u >= last_tenth).collect();
            pool = pool.pairs().filter(|&(u, _)| u < last_tenth).collect();
            Reduction::new(&later.u, &later.y)
        });
        Self {
            one_split: Vec::new(),
            k_fold: Vec::new(),
            points,
            folds: folds.min(points - usize::from(later.is_some())).min(MOST_FOLDS),
            pool,
            later,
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
                (self.pool.pick(order), self.later.clone().unwrap_or_else(|| Reduction::new(&rest.u, &rest.y)), 0.0)
            }
        };
        let design = Design::new(&train);
        let scorer = Scorer::reduced(&design, &new_data);
        let dealing = if self.later.is_some() { Dealing::Forwards } else { Dealing::Random };
        // The one split holds out a fold's worth of points, but never less than a fifth.
        let split = Folds::new(&train, self.folds.min(if self.later.is_some() { 4 } else { 5 }), dealing, seed);
        let (kept, held) = split.split(&train, if self.later.is_some() { split.count - 1 } else { 0 });
        let kept = Design::new(&kept);
        let (held, folds) = (Scorer::new(&kept, &held), Folds::new(&train, self.folds, dealing, seed));
        Trial {
            new_rmse: design.sweep(penalty, lambda).map(|fit| (scorer.mean_squared_miss(&fit) + square(noise)).sqrt()),
            split_scores: kept.sweep(penalty, lambda).map(|fit| held.rmse(&fit)),
            k_fold: CrossValidation::new(train, folds, penalty, vec![lambda]),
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
        let degree = lowest(scores.iter().copied(), self.k_fold.tie).unwrap_or(0);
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
