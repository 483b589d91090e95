//! The screen.

pub mod layout;
pub mod screen;
