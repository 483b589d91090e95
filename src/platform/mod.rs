//! The lab in a window or a page.

#[cfg(not(target_arch = "wasm32"))]
mod access;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
pub mod device;
mod engine;
mod events;
#[cfg(not(target_arch = "wasm32"))]
#[path = "native.rs"]
mod host;
#[cfg(target_arch = "wasm32")]
#[path = "web.rs"]
mod host;

use bevy::prelude::*;

use crate::lab::{Lab, Phase};
use crate::render::{mesh, paint, wake};
pub use engine::add_engine;
pub use host::*;

/// Gives a lab that has been launched its window.
pub fn build(lab: Lab) -> App {
    let (window, Lab(mut app)) = (window(&lab), lab);
    app.add_plugins(crate::ui::plugin_for(crate::figure::scene::vec2(window.width(), window.height())));
    add_engine(&mut app, window);
    app.add_plugins((clock::plugin, mesh::plugin, paint::plugin, wake::plugin, systems, host_plugin));
    app.add_systems(PostUpdate, report_frame.after(bevy_egui::EguiPostUpdateSet::ProcessOutput));
    app
}

/// All that a window adds to a frame, in order. They can be checked without one.
pub fn systems(app: &mut App) {
    let listening = (
        clock::start_frame,
        events::read_pointers,
        events::read_typing,
        events::read_keys,
        host::listen(),
        events::read_sent,
    );
    app.add_systems(Update, listening.chain().in_set(Phase::Listen))
        .add_systems(Update, mesh::draw.in_set(Phase::Draw))
        .add_systems(Update, (host::tell_host(), paint::hand_over, wake::keep_awake).chain().in_set(Phase::Tell));
}
