//! A run that goes on in epochs or rounds and keeps every one, so that any of them can be shown again.

use super::descent::{Descent, EPOCHS};
use super::sweep::Sweep;
use crate::math::{Job, lowest};
use crate::models::{Errors, Grid, Hyper, Knob};

pub enum Training {
    Descent(Box<Descent>),
    /// Of a family whose knob counts rounds, over [`Training::rounds`].
    Rounds(Sweep),
}

impl Training {
    /// Every round from none to as many as there are epochs.
    pub fn rounds(like: Hyper) -> Grid {
        Grid::along(&Knob((0..=EPOCHS).map(|round| round as f64).collect()), like)
    }

    /// After 0, 1, 2, … epochs.
    pub fn errors(&self) -> &[Errors] {
        match self {
            Self::Descent(run) => &run.errors,
            Self::Rounds(sweep) => &sweep.errors,
        }
    }

    pub fn descent(&self) -> Option<&Descent> {
        if let Self::Descent(run) = self { Some(run) } else { None }
    }

    pub fn curve(&self, epoch: usize) -> Box<dyn Fn(f64) -> f64 + '_> {
        match self {
            Self::Descent(run) => Box::new(move |u| run.predict(epoch, u)),
            Self::Rounds(sweep) => Box::new(sweep.curve(epoch)),
        }
    }

    pub fn has_diverged(&self) -> bool {
        self.descent().is_some_and(|run| run.diverged)
    }

    pub fn last_epoch(&self) -> usize {
        self.errors().len() - 1
    }

    /// The epoch with the lowest validation error, up to `last`.
    pub fn best_epoch(&self, last: usize) -> Option<usize> {
        best_epoch(&self.errors()[..=last])
    }
}

pub fn best_epoch(errors: &[Errors]) -> Option<usize> {
    lowest(errors.iter().map(|errors| errors.validation), 0.0)
}

/// Where training stops if `patience` epochs may pass without a better validation error.
pub fn stopping_epoch(all: &[Errors], patience: usize) -> usize {
    let mut best = 0;
    for (epoch, errors) in all.iter().enumerate() {
        if errors.validation < all[best].validation {
            best = epoch;
        } else if epoch - best >= patience && errors.validation.is_finite() {
            return epoch;
        }
    }
    all.len() - 1
}

impl Job for Training {
    fn step(&mut self) {
        match self {
            Self::Descent(run) => run.step(),
            Self::Rounds(sweep) => sweep.step(),
        }
    }

    fn progress(&self) -> (usize, usize) {
        match self {
            Self::Descent(run) => run.progress(),
            Self::Rounds(sweep) => sweep.progress(),
        }
    }
}
