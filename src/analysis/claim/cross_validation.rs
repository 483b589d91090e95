//! How a model stands among the folds' scores, and what its test score is worth.

use super::Claim;
use crate::analysis::cross_validation::Cell;

/// `flat` is the knob's value for the plain average, which has no weight for λ to act on.
pub fn claim(model: Cell, chosen: Cell, flat: f64, rounding: f64) -> Claim {
    if model.value == chosen.value && (model.lambda == chosen.lambda || model.value == flat) {
        Claim::Chosen
    } else if model.score <= 1.1 * chosen.score + rounding {
        Claim::NearlyChosen
    } else {
        Claim::NotChosen
    }
}

pub fn on_the_test_set(test_points: usize, other_fits_judged: usize) -> Claim {
    match (test_points, other_fits_judged) {
        (0, _) => Claim::NoVerdict,
        (_, 0) => Claim::FinalScore,
        _ => Claim::NoLongerHonest,
    }
}
