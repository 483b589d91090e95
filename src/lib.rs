//! Overfit Lab: fit a model to noisy points, and watch the curve, the errors and the verdict move.
//!
//! `docs/architecture.md` shows how the modules fit together.

// `eprintln!` panics where standard error is full or closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]
// Indexed loops stay fast in the web build, where iterator adapters are not inlined.
#![allow(clippy::needless_range_loop)]

pub mod analysis;
pub mod choice;
#[cfg(all(feature = "files", not(target_arch = "wasm32")))]
pub mod cli;
pub mod data;
pub mod export;
pub mod figure;
#[cfg(all(feature = "files", not(target_arch = "wasm32")))]
pub mod files;
pub mod lab;
pub mod math;
pub mod models;
pub mod modes;
#[cfg(feature = "app")]
pub mod platform;
#[cfg(feature = "app")]
pub mod render;
pub mod settings;
pub mod shared;
pub mod text;
pub mod theme;
pub mod ui;
pub mod views;
