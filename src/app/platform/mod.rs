//! All that differs between a window and a page.

#[cfg(not(target_arch = "wasm32"))]
pub mod access;
#[cfg(not(target_arch = "wasm32"))]
#[path = "native.rs"]
mod host;
#[cfg(target_arch = "wasm32")]
#[path = "web.rs"]
mod host;

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;

use crate::data::table::Reading;
use crate::settings::LessonTable;
use crate::text::Message;
pub use host::*;

/// What a page, a screen reader or a background thread sends to the lab.
#[derive(serde::Deserialize)]
pub enum Sent {
    Key {
        key: String,
        ctrl: bool,
        shift: bool,
    },
    /// These three name a widget by its id.
    Press(String),
    Slide(String, usize),
    Focus(Option<String>),
    /// These two carry a file's name.
    Table(String, Box<Reading>),
    Lesson(String, String, Vec<LessonTable>),
    /// The last table again, with other choices.
    Reread(Box<Reading>),
    Notice(Message),
}

static INBOX: Mutex<Vec<Sent>> = Mutex::new(Vec::new());

pub fn send(sent: Sent) {
    INBOX.lock().unwrap_or_else(PoisonError::into_inner).push(sent);
}

pub fn take_sent() -> Vec<Sent> {
    std::mem::take(&mut INBOX.lock().unwrap_or_else(PoisonError::into_inner))
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report_frame.after(bevy_egui::EguiPostUpdateSet::ProcessOutput))
        .add_plugins(host_plugin);
}
