//! The charts that several views share.

pub mod errors;
pub mod knob;
pub mod network;
pub mod plot;
pub mod weights;
