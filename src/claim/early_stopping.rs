//! What a training run is doing, judged only by the epochs so far.

use super::Claim;
use crate::stats::descent::EPOCHS;
use crate::stats::{Errors, extent, thinned};

/// A validation error this far above its lowest has risen.
const RISEN: f64 = 1.1;
/// An error that has come down to this share of what it was has fallen.
const FALLEN: f64 = 0.97;
/// The lowest smoothed error is looked for at about this many epochs.
const TRIED_EPOCHS: usize = 80;

/// What a run's errors are measured against.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The training error of the plain average.
    pub flat: f64,
    /// Between errors below this, a ratio means nothing.
    pub negligible: f64,
}

pub struct Trend<'a> {
    /// From epoch 0 to the one that training has reached.
    pub errors: &'a [Errors],
    /// The one of them with the lowest validation error.
    pub best: usize,
    pub scale: Scale,
}

impl Trend<'_> {
    /// The median errors of the last quarter of the epochs up to this one. Dropout's jitter hardly moves them.
    pub fn smoothed(&self, epoch: usize) -> Errors {
        let median = |error: fn(&Errors) -> f64| {
            let mut window: Vec<f64> = self.errors[epoch - epoch / 4..=epoch].iter().map(error).collect();
            *window.select_nth_unstable_by(epoch / 8, f64::total_cmp).1
        };
        Errors { train: median(|errors| errors.train), validation: median(|errors| errors.validation) }
    }

    pub fn highest_training_error(&self, since: usize) -> f64 {
        extent(self.errors[since..].iter().map(|errors| errors.train)).1
    }

    fn beats_the_average(&self, errors: Errors) -> bool {
        errors.train < 0.99 * self.scale.flat
    }

    /// Whether the steps have thrown the training error far above where it started.
    fn has_overshot(&self, since: usize) -> bool {
        self.highest_training_error(since) > 2.0 * self.errors[0].train.max(self.scale.flat)
    }

    /// Whether the smoothed validation error has ended well above its lowest.
    pub fn has_risen(&self) -> bool {
        let epoch = self.errors.len() - 1;
        let earlier = thinned(1, EPOCHS, TRIED_EPOCHS).into_iter().filter(|&at| at < epoch);
        let lowest = extent([0].into_iter().chain(earlier).map(|at| self.smoothed(at).validation)).0;
        self.smoothed(epoch).validation > (RISEN * lowest).max(self.scale.negligible)
    }

    /// For a run that is under way, or was left to finish.
    pub fn claim(&self) -> Claim {
        let epoch = self.errors.len() - 1;
        let [now, halfway, lately] = [epoch, epoch / 2, 9 * epoch / 10].map(|at| self.smoothed(at));
        let has_risen = self.has_risen();
        let is_falling = now.validation < FALLEN * halfway.validation && now.validation <= lately.validation;
        let at_best = self.errors[self.best].train;
        let training_fell = now.train < FALLEN * at_best && !self.has_overshot(self.best);
        let has_learnt = self.beats_the_average(now);
        if epoch == 0 {
            Claim::Untrained
        } else if self.has_overshot(0) && !has_learnt || has_risen && self.has_overshot(self.best) {
            Claim::RateTooHigh
        } else if has_risen && training_fell && has_learnt {
            Claim::Memorising
        } else if has_risen {
            Claim::Unsettled
        } else if is_falling {
            Claim::StillLearning
        } else if has_learnt {
            Claim::Level
        } else {
            Claim::NoBetterThanAverage
        }
    }

    /// For a run that early stopping has ended, with the best epoch's weights.
    pub fn claim_on_stopping(&self, patience_ran_out: bool) -> Claim {
        match (self.best > 0 && self.beats_the_average(self.errors[self.best]), patience_ran_out) {
            (true, true) => Claim::StoppedEarly,
            (true, false) => Claim::RanToTheEnd,
            (false, _) if self.has_overshot(0) => Claim::RateTooHigh,
            (false, _) => Claim::StoppedTooSoon,
        }
    }
}
