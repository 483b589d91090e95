//! Hands what egui has drawn, the text and the controls, to bevy_egui to paint over the mesh.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet,
    PrimaryEguiContext,
};

use crate::ui::gui::Gui;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    let shader = Shader::from_wgsl(include_str!("../../assets/controls.wgsl"), "controls.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&EGUI_SHADER_HANDLE, shader)
        .expect("a fixed handle is always valid");
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise a new letter reaches the GPU a frame late, and at rest that frame never comes.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems));
    app.add_systems(PostStartup, share_context);
}

fn share_context(mut commands: Commands, camera: Single<Entity, With<Camera>>, gui: Res<Gui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = gui.context.clone();
    commands.entity(*camera).insert((
        context,
        PrimaryEguiContext,
        EguiContextSettings { run_manually: true, ..default() },
    ));
}

pub fn hand_over(mut output: Single<&mut EguiFullOutput>, mut gui: ResMut<Gui>) {
    output.0 = Some(std::mem::take(&mut gui.output));
}
