//! Overfit Lab.

pub mod choice;
pub mod stats;
pub mod table;
pub mod text;
