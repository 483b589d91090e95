//! Overfit Lab: fit a polynomial to noisy points, and watch the curve, the errors and the verdict move.
//!
//! `docs/architecture.md` shows how the modules fit together.

// `eprintln!` panics where standard error is full or closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]

pub mod action;
#[cfg(feature = "app")]
pub mod app;
pub mod choice;
pub mod claim;
#[cfg(all(feature = "files", not(target_arch = "wasm32")))]
pub mod commands;
pub mod data;
pub mod export;
pub mod figure;
#[cfg(all(feature = "files", not(target_arch = "wasm32")))]
pub mod files;
pub mod game;
pub mod lesson;
pub mod page;
pub mod screen;
pub mod session;
pub mod settings;
pub mod stage;
pub mod stats;
pub mod table;
pub mod text;
pub mod theme;
pub mod views;
pub mod workbench;
#[cfg(all(feature = "files", target_arch = "wasm32"))]
mod worker;
