//! Bevy with only the plugins that the lab needs, which keeps the download small.

use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub fn add_engine(app: &mut App, window: Window) {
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
        bevy::sprite_render::Materials2dPlugin,
        bevy::sprite_render::ColorMaterialPlugin,
    ));
}
