//! What is worked out about a family of models on some data, and what may be claimed from it.

pub mod bias_variance;
pub mod claim;
pub mod cross_validation;
pub mod descent;
pub mod folds;
pub mod learning_curve;
pub mod split_trial;
