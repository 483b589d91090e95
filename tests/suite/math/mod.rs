//! The mathematics, against naive oracles that share no code with it.

mod bias_variance;
mod cross_validation;
mod degenerate;
mod descent;
pub mod families;
mod generate;
mod lasso;
mod learning_curve;
mod legendre;
pub mod oracle;
mod random;
mod reduction;
mod ridge;
pub mod story;
mod verdict;
