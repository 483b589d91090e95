//! Whether a fit is good, overfits or underfits.

use super::{Errors, TERMS, lowest};

crate::choices! {
    pub enum Verdict { Good = "good", Overfit = "overfit", Underfit = "underfit" }
}

/// With fewer validation points than this, a verdict would be mostly luck.
pub const FEWEST_VALIDATION_POINTS: usize = 5;

/// The best fit on offer, against which any other is judged.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub best: Errors,
    pub best_degree: usize,
    /// Whether the best fit is one of those at λ = 0 and none at the current λ matches it.
    pub best_drops_penalty: bool,
    /// Differences below this are rounding.
    pub rounding: f64,
    negligible: f64,
}

impl Judge {
    pub fn new(
        at_lambda: &[Errors; TERMS],
        at_zero: &[Errors; TERMS],
        largest_y: f64,
        validation_spread: f64,
    ) -> Option<Self> {
        let rounding = 1e-9 * largest_y;
        let candidates = at_lambda.iter().chain(at_zero);
        let place = lowest(candidates.clone().map(|errors| errors.validation), rounding)?;
        Some(Self {
            best: *candidates.into_iter().nth(place)?,
            best_degree: place % TERMS,
            best_drops_penalty: place >= TERMS,
            rounding,
            negligible: 0.01 * validation_spread,
        })
    }

    pub fn verdict(&self, errors: Errors) -> Verdict {
        if errors.validation <= 1.25 * self.best.validation + self.rounding || errors.validation < self.negligible {
            Verdict::Good
        } else if errors.train <= self.best.train + self.rounding {
            Verdict::Overfit
        } else {
            Verdict::Underfit
        }
    }
}
