//! Models.

pub mod network;
pub mod polynomial;

/// Training and validation RMSE.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Errors {
    #[serde(rename = "train_rmse")]
    pub train: f64,
    #[serde(rename = "validation_rmse")]
    pub validation: f64,
}
