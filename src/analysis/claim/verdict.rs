//! Whether a fit is good, overfits or underfits.

use super::{Claim, MARGIN, NEGLIGIBLE};
use crate::math::{lowest, mean, standard_deviation};
use crate::models::Errors;

crate::choices! {
    pub enum Verdict { Good = "good", Overfit = "overfit", Underfit = "underfit" }
}

/// With fewer validation points than this, a verdict would be mostly luck.
pub const FEWEST_VALIDATION_POINTS: usize = 5;
/// With this many validation points the margin alone decides. With fewer it invents differences, and with more it
/// hides real ones.
const SUITS_THE_MARGIN: std::ops::Range<usize> = 14..30;
/// Fewer validation points than this can miss what memorising costs.
pub const SHOWS_MEMORISING: usize = 100;

/// An error within this ratio of the best is never worse, however many points there are.
pub const SLIGHT: f64 = 1.02;
/// One beyond this ratio always is, however few.
pub const BEYOND_DOUBT: f64 = 2.0;

impl Verdict {
    pub fn of(claim: Claim) -> Option<Self> {
        match claim {
            Claim::Good => Some(Self::Good),
            Claim::Overfit | Claim::SlightlyOverfit => Some(Self::Overfit),
            Claim::Underfit | Claim::SlightlyUnderfit => Some(Self::Underfit),
            _ => None,
        }
    }
}

/// What the points allow a judge to tell.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// The validation points, with copies counted once.
    pub points: usize,
    /// The standard deviation of their y.
    pub spread: f64,
    /// The error on them of the plain average of the training y.
    pub flat: f64,
    pub rounding: f64,
    pub noise_free: bool,
}

/// One of the fits that are compared: a step of the knob, at the present λ or at none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub step: usize,
    pub penalised: bool,
}

/// The best fit on offer, against which any other is judged.
#[derive(Clone, Debug)]
pub struct Judge {
    /// It is unpenalised only if no fit at the present λ matches it.
    pub best: Candidate,
    pub evidence: Evidence,
    /// At λ = 0, and at the present λ.
    errors: [Vec<Errors>; 2],
    /// Whether the training error tells which of two fits is freer. Otherwise their steps do.
    is_nested: bool,
}

/// Whether a fit's squared misses exceed the best's, point for point, by a mean of over two standard errors.
pub fn is_clearly_worse(own: &[f64], best: &[f64]) -> bool {
    let differences = &own.iter().zip(best).map(|(own, best)| own - best).collect::<Vec<_>>();
    // The deviation divides by n, so n − 1 here gives the usual standard error.
    mean(differences) > 2.0 * standard_deviation(differences) / (differences.len() as f64 - 1.0).sqrt()
}

impl Judge {
    pub fn new(at_lambda: &[Errors], at_zero: &[Errors], evidence: Evidence, is_nested: bool) -> Option<Self> {
        let place = lowest(at_lambda.iter().chain(at_zero).map(|errors| errors.validation), evidence.rounding)?;
        let best = Candidate { step: place % at_lambda.len(), penalised: place < at_lambda.len() };
        let errors = [at_zero, at_lambda].map(<[Errors]>::to_vec);
        (evidence.points >= FEWEST_VALIDATION_POINTS).then_some(Self { best, evidence, errors, is_nested })
    }

    pub fn errors(&self, fit: Candidate) -> Errors {
        self.errors[usize::from(fit.penalised)][fit.step]
    }

    pub fn is_negligible(&self, error: f64) -> bool {
        error < NEGLIGIBLE * self.evidence.spread || error <= self.evidence.rounding
    }

    /// Whether the fit's validation error is over `ratio` times the best's.
    pub fn exceeds(&self, fit: Candidate, ratio: f64) -> bool {
        self.is_over(self.errors(fit).validation, ratio)
    }

    fn is_over(&self, error: f64, ratio: f64) -> bool {
        error > ratio * self.errors(self.best).validation + self.evidence.rounding
    }

    /// `clearly_worse` looks at every validation point, so it is asked only when it matters. Its `None` is the plain average.
    pub fn claim(&self, fit: Candidate, clearly_worse: impl Fn(Option<Candidate>) -> bool) -> Claim {
        let Errors { train, validation } = self.errors(fit);
        let is_freer = match self.is_nested {
            true => train <= self.errors(self.best).train + self.evidence.rounding,
            false => fit.step > self.best.step,
        };
        let has_noise = !self.evidence.noise_free && !self.is_negligible(validation);
        match self.against_best(validation, is_freer, || clearly_worse(Some(fit))) {
            Claim::Good if self.against_best(self.evidence.flat, false, || clearly_worse(None)) == Claim::Good => {
                Claim::NoBetterThanAverage
            }
            Claim::Good if has_noise && self.evidence.points < SHOWS_MEMORISING && train < validation / 5.0 => {
                Claim::Memorised
            }
            claim => claim,
        }
    }

    fn against_best(&self, error: f64, is_freer: bool, clearly_worse: impl Fn() -> bool) -> Claim {
        let points = self.evidence.points;
        let [plainly, slightly] = match is_freer {
            true => [Claim::Overfit, Claim::SlightlyOverfit],
            false => [Claim::Underfit, Claim::SlightlyUnderfit],
        };
        if self.is_negligible(error) {
            Claim::Good
        } else if self.is_over(error, MARGIN) {
            let in_doubt = points < SUITS_THE_MARGIN.start && !self.is_over(error, BEYOND_DOUBT) && !clearly_worse();
            if in_doubt { Claim::TooFewToTell } else { plainly }
        } else if points >= SUITS_THE_MARGIN.end && self.is_over(error, SLIGHT) && clearly_worse() {
            slightly
        } else {
            Claim::Good
        }
    }
}
