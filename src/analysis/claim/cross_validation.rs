//! How a model stands among the folds' scores, and what its test score is worth.

use super::Claim;
use crate::analysis::cross_validation::Cell;

pub fn claim(model: Cell, chosen: Cell, rounding: f64) -> Claim {
    // A flat line has no weight for λ to act on.
    if model.degree == chosen.degree && (model.lambda == chosen.lambda || model.degree == 0) {
        Claim::Chosen
    } else if model.rmse <= 1.1 * chosen.rmse + rounding {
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
