//! What is worked out about a family of models on some data, and what may be claimed from it.

pub mod bias_variance;
pub mod claim;
pub mod contest;
pub mod cross_validation;
pub mod descent;
mod fits;
pub mod folds;
pub mod learning_curve;
pub mod single_splits;
pub mod split_trial;
pub mod sweep;
pub mod training;

use std::sync::{Arc, OnceLock};

use crate::choice::Choice;
use crate::data::generate::Curve;
use crate::models::{Held, Probes};
pub use fits::Fits;

/// The true curve over uniform x, as weighted points.
pub fn uniform_truth(curve: Curve) -> Arc<Held> {
    static TRUTHS: [OnceLock<Arc<Held>>; Curve::ALL.len()] = [const { OnceLock::new() }; _];
    let make = || {
        let Probes { points, weights, .. } = Probes::fine();
        Arc::new(Held::weighted(points.with_y(points.u().iter().map(|&u| curve.at(u))), weights.clone()))
    };
    TRUTHS[curve as usize].get_or_init(make).clone()
}
