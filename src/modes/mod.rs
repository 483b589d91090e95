//! Modes.

pub mod game;
pub mod lesson;
