//! The Python that repeats each family's fit.

use crate::models::{FamilyName, Hyper, Model, Penalty};

const LEAST_SQUARES: &str = include_str!("../../../assets/python/least_squares.py");
const RIDGE: &str = include_str!("../../../assets/python/ridge.py");
const LASSO: &str = include_str!("../../../assets/python/lasso.py");
const NEIGHBOURS: &str = include_str!("../../../assets/python/neighbours.py");
const SPLINE: &str = include_str!("../../../assets/python/spline.py");
const STEPS: &str = include_str!("../../../assets/python/steps.py");
const TREE: &str = include_str!("../../../assets/python/tree.py");
const FOREST: &str = include_str!("../../../assets/python/forest.py");
const BOOSTING: &str = include_str!("../../../assets/python/boosting.py");
/// The files' imports of one another, which a script that holds them all leaves out.
pub const OWN_IMPORTS: [&str; 2] = ["from steps ", "from tree "];
pub const RESAMPLES: &str = include_str!("../../../assets/python/resamples.py");

/// The files that it needs, and an expression in `u`, `y`, `value` and `lam` that fits it.
pub fn fitting(Model { family, hyper: Hyper { penalty, bag, .. } }: Model) -> (&'static [&'static str], String) {
    let plain = "if lam else least_squares(u, y, value)";
    match (family, penalty) {
        (FamilyName::Polynomial, Penalty::Ridge) => {
            (&[RIDGE, LEAST_SQUARES], format!("ridge(u, y, value, lam) {plain}"))
        }
        (FamilyName::Polynomial, Penalty::Lasso) => {
            (&[LASSO, LEAST_SQUARES], format!("lasso(u, y, value, lam) {plain}"))
        }
        (FamilyName::Spline, _) => (&[SPLINE], "fit_spline(u, y, value)".to_owned()),
        (FamilyName::Neighbours, _) => (&[NEIGHBOURS], "fit_neighbours(u, y, value)".to_owned()),
        (FamilyName::Tree, _) => (&[STEPS, TREE], "fit_tree(u, y, value)".to_owned()),
        (FamilyName::Forest, _) => {
            let bags = format!("resamples(np.arange(len(u))[:, None], {}, seed={}, stream=8)", bag.trees, bag.seed);
            (&[STEPS, TREE, FOREST, RESAMPLES], format!("fit_forest(u, y, value, {bags})"))
        }
        (FamilyName::Boosting, _) => (&[STEPS, BOOSTING], "boosted(u, y, value)[-1]".to_owned()),
    }
}

/// Directions of the noise that between them cause all the variance, where the fit is linear and they are few.
pub fn noise_directions(Model { family, hyper }: Model) -> &'static str {
    match family {
        FamilyName::Polynomial if hyper.penalty == Penalty::Lasso && hyper.lambda > 0.0 => "None",
        FamilyName::Polynomial => "np.linalg.qr(np.polynomial.legendre.legvander(u, 12))[0].T",
        FamilyName::Neighbours => "[np.full(len(u), min(neighbours, len(u)) ** -0.5)]",
        FamilyName::Spline => "np.eye(len(u)) if len(u) <= 200 else None",
        FamilyName::Tree | FamilyName::Forest | FamilyName::Boosting => "None",
    }
}
