//! The charts that several views share.

pub mod along;
pub mod constraint;
pub mod data_axes;
pub mod errors;
pub mod knob;
pub mod network;
pub mod parts;
pub mod plot;
pub mod small_plots;
pub mod weights;
