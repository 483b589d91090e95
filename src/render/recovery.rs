//! Brings the picture back after the GPU has failed, or says that it cannot. A page reloads instead.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::view::{ExtractedWindow, SurfaceData};
use bevy::render::{RenderApp, RenderStartup};
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};

use crate::files::tell;

/// So many restarts within so long mean that restarting does not help.
const MOST_RESTARTS: usize = 3;
const WHILE: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
struct Restarts(Vec<Instant>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Restarts>().insert_resource(RenderErrorHandler(|error, world, _| recover(error, world)));
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, forget_old_device);
}

fn recover(error: &RenderError, world: &mut World) -> RenderErrorPolicy {
    let restarts = &mut world.resource_mut::<Restarts>().0;
    restarts.retain(|then| then.elapsed() < WHILE);
    if restarts.len() >= MOST_RESTARTS {
        tell(&format!("overfit-lab: the graphics keep failing, so the lab is closing. {}", error.description));
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    restarts.push(Instant::now());
    tell(&format!("overfit-lab: restarting the graphics after {:?}. {}", error.ty, error.description));
    super::wake::draw_afresh();
    RenderErrorPolicy::Recover(default())
}

/// Bevy renews most GPU resources, but would keep the window's surface, and bevy_egui all of its own.
fn forget_old_device(mut commands: Commands, windows: Query<(Entity, &mut ExtractedWindow)>) {
    for (entity, mut window) in windows {
        (window.swap_chain_texture_view, window.swap_chain_texture) = (None, None);
        commands.entity(entity).remove::<SurfaceData>();
    }
    commands.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    commands.insert_resource(EguiTransforms::default());
    commands.insert_resource(EguiRenderData::default());
}
