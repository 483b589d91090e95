//! Every integration test, in one binary, since each binary links Bevy.
#![cfg(feature = "files")]

mod commands;
#[cfg(feature = "app")]
mod ecs;
mod editing;
mod exports;
mod game;
mod kiosk;
mod layout;
mod lessons;
mod links;
mod monkey;
mod rig;
mod stats;
mod table;
mod text;
mod views;
