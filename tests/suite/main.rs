//! Every integration test, in one binary, since each binary links Bevy.
#![cfg(feature = "files")]

mod audit;
mod claims;
mod commands;
mod controls;
mod ecs;
mod editing;
mod exports;
mod families;
mod family_views;
mod figures;
mod files;
mod format_1;
mod formulas;
mod game;
mod import;
mod kiosk;
mod layout;
mod lesson_sentences;
mod lessons;
mod links;
mod math;
mod monkey;
mod phones;
mod rig;
mod scripts;
mod splits;
mod state;
mod structure;
mod table;
mod table_doubts;
mod table_layouts;
mod text;
mod typed_in;
mod views;
