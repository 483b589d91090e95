//! Brings the picture back after the GPU device is lost. A page reloads instead.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::{RenderApp, RenderStartup};
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crate::files::tell(&format!(
            "overfit-lab: restarting the graphics after {:?}. {}",
            error.ty, error.description
        ));
        super::wake::draw_afresh();
        RenderErrorPolicy::Recover(default())
    }));
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, forget_old_device);
}

/// Bevy renews its own GPU resources, but bevy_egui would keep those of the lost device.
fn forget_old_device(mut commands: Commands) {
    commands.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    commands.insert_resource(EguiTransforms::default());
    commands.insert_resource(EguiRenderData::default());
}
