//! Draws the cards and charts as one Bevy mesh.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::Phase;
use super::lab::{ModelSettings, Shown, Visit};
use crate::figure::scene::vec2;
use crate::figure::triangles::Triangles;
use crate::theme::Ink;

/// After a sleep the first step counts as one frame, and a late frame cannot swallow an animation.
const FIRST_STEP: f32 = 1.0 / 60.0;
const LONGEST_STEP: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, draw.in_set(Phase::Draw));
}

fn spawn(mut commands: Commands, meshes: Res<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>) {
    // The triangles feather their own edges.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    commands.spawn((Mesh2d(meshes.reserve_handle()), MeshMaterial2d(material), NoFrustumCulling));
}

fn draw(
    (mut shown, settings, visit): (ResMut<Shown>, Res<ModelSettings>, Res<Visit>),
    (window, time): (Single<&Window>, Res<Time<Real>>),
    (mut meshes, mut clear): (ResMut<Assets<Mesh>>, ResMut<ClearColor>),
    mut drawing: Single<(&Mesh2d, &mut Transform)>,
    (mut was_moving, mut last_scale): (Local<bool>, Local<f32>),
) -> Result {
    let seconds = if *was_moving { time.delta_secs().min(LONGEST_STEP) } else { FIRST_STEP };
    let changed = shown.update(seconds, vec2(window.width(), window.height()), &settings, visit.chart);
    *was_moving = shown.is_moving();
    let scale = shown.zoom * window.scale_factor();
    // While a new device starts up, sending the mesh again also renews its pipeline.
    if std::mem::replace(&mut *last_scale, scale) == scale && !changed && super::wake::is_drawn() {
        return Ok(());
    }
    let Triangles { positions, colours, indices } = Triangles::new(&shown.scene, shown.window, scale);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices));
    meshes.insert(drawing.0.id(), mesh)?;
    *drawing.1 =
        Transform::from_xyz(-window.width() / 2.0, window.height() / 2.0, 0.0).with_scale(Vec3::splat(shown.zoom));
    let [red, green, blue] = settings.theme.rgb(Ink::Card);
    clear.0 = Color::srgb_u8(red, green, blue);
    Ok(())
}
