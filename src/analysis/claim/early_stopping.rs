//! What a training run is doing, judged only by the epochs so far.

use super::Claim;
use crate::analysis::descent::EPOCHS;
use crate::math::{extent, thinned};
use crate::models::Errors;

/// A validation error this far above its lowest has risen.
const RISEN: f64 = 1.1;
/// An error that has come down to this share of what it was has fallen.
const FALLEN: f64 = 0.97;
/// An error this far above the lowest of any epoch is no longer near it.
const NEAR: f64 = 1.2;
/// A single epoch this far above its neighbours is more than jitter.
const JUMP: f64 = 1.5;
/// Until this epoch the optimiser is still swinging to and fro.
const FIRST_SWINGS: usize = 50;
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

fn median(errors: &[Errors]) -> Errors {
    let of = |error: fn(&Errors) -> f64| {
        let mut window: Vec<f64> = errors.iter().map(error).collect();
        *window.select_nth_unstable_by((errors.len() - 1) / 2, f64::total_cmp).1
    };
    Errors { train: of(|errors| errors.train), validation: of(|errors| errors.validation) }
}

impl Trend<'_> {
    /// The median errors of the last quarter of the epochs up to this one. Dropout's jitter hardly moves them.
    pub fn smoothed(&self, epoch: usize) -> Errors {
        median(&self.errors[epoch - epoch / 4..=epoch])
    }

    /// The errors on screen, less their jitter. The smoothed ones lag, so no claim may go against these.
    pub fn present(&self) -> Errors {
        let epoch = self.errors.len() - 1;
        let (shown, lately) = (self.errors[epoch], median(&self.errors[epoch - epoch / 50..]));
        let has_jumped = shown.validation > JUMP * lately.validation || lately.validation > JUMP * shown.validation;
        if has_jumped { shown } else { lately }
    }

    fn is_above_best(&self, ratio: f64) -> bool {
        let least = self.errors[self.best].validation;
        self.best + 1 < self.errors.len() && self.present().validation > (ratio * least).max(self.scale.negligible)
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
        self.smoothed(epoch).validation > RISEN * lowest && self.is_above_best(RISEN)
    }

    /// For a run that is under way, or was left to finish.
    pub fn claim(&self) -> Claim {
        let epoch = self.errors.len() - 1;
        let [now, halfway, lately] = [epoch, epoch / 2, 9 * epoch / 10].map(|at| self.smoothed(at));
        let (present, has_risen) = (self.present(), self.has_risen());
        let is_above_best = has_risen || self.is_above_best(NEAR);
        let is_falling =
            now.validation.max(present.validation) < FALLEN * halfway.validation && now.validation <= lately.validation;
        let at_best = self.errors[self.best].train;
        let training_fell = now.train.max(present.train) < FALLEN * at_best && !self.has_overshot(self.best);
        let has_learnt = self.beats_the_average(now);
        let has_forgotten = present.train > self.scale.flat;
        if epoch == 0 {
            Claim::Untrained
        } else if self.has_overshot(0) && !has_learnt || is_above_best && self.has_overshot(self.best) {
            Claim::RateTooHigh
        } else if has_risen && training_fell && has_learnt && epoch >= FIRST_SWINGS {
            Claim::Memorising
        } else if is_above_best {
            Claim::Unsettled
        } else if is_falling {
            Claim::StillLearning
        } else if has_learnt && !has_forgotten {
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
