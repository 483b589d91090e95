//! The charts that several views share.

pub mod errors;
pub mod knob;
pub mod plot;
pub mod weights;
