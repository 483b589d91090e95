//! The lab in a window or a page. Only this module knows Bevy and egui.

mod input;
pub mod lab;
mod paint;
pub mod platform;
#[cfg(not(target_arch = "wasm32"))]
mod recovery;
mod render;
mod wake;

use bevy::prelude::*;
use bevy::render::RenderPlugin;

use crate::workbench::Workbench;

/// The order of a frame. An input is drawn in the frame in which it arrives.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Input,
    Act,
    Refit,
    Show,
    Draw,
    Tell,
}

/// Bevy with only the plugins that the lab needs, which keeps the download small.
pub fn engine(window: Window) -> App {
    let mut app = App::new();
    app.add_plugins((
        bevy::app::TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
        RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
    ))
    .add_plugins((
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite_render::Mesh2dRenderPlugin,
        bevy::sprite_render::ColorMaterialPlugin,
    ));
    app
}

pub fn build(bench: Workbench) -> App {
    let mut app = engine(platform::window(&bench.settings));
    lab::install(&mut app, bench);
    app.add_plugins((input::plugin, render::plugin, paint::plugin, wake::plugin, platform::plugin));
    app
}
