//! Draws the cards and charts as one Bevy mesh.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use crate::figure::triangles::Triangles;
use crate::theme::Ink;
use crate::ui::Drawing;
use crate::ui::layout::Layout;

/// Bevy frees a GPU buffer that holds no mesh, and would otherwise make a new one in every frame that moves.
#[derive(Resource)]
struct Placeholder {
    _mesh: Handle<Mesh>,
}

fn mesh(Triangles { positions, colours, indices }: Triangles) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>) {
    let nothing = Triangles { positions: vec![[0.0; 3]], colours: vec![[0.0; 4]], indices: vec![0; 3] };
    commands.insert_resource(Placeholder { _mesh: meshes.add(mesh(nothing)) });
    // The triangles feather their own edges.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    commands.spawn((Mesh2d(meshes.reserve_handle()), MeshMaterial2d(material), NoFrustumCulling));
}

pub fn draw(
    (drawing, layout, window): (Res<Drawing>, Res<Layout>, Single<&Window>),
    (mut meshes, mut clear): (ResMut<Assets<Mesh>>, ResMut<ClearColor>),
    mut sheet: Single<(&Mesh2d, &mut Transform)>,
    mut last_scale: Local<f32>,
) -> Result {
    let scale = layout.zoom * window.scale_factor();
    // While a new device starts up, sending the mesh again also renews its pipeline.
    if std::mem::replace(&mut *last_scale, scale) == scale && !drawing.is_changed() && super::wake::is_drawn() {
        return Ok(());
    }
    meshes.insert(sheet.0.id(), mesh(Triangles::new(&drawing.scene, layout.window, scale)))?;
    *sheet.1 =
        Transform::from_xyz(-window.width() / 2.0, window.height() / 2.0, 0.0).with_scale(Vec3::splat(layout.zoom));
    let [red, green, blue] = drawing.scene.theme.rgb(Ink::Card);
    clear.0 = Color::srgb_u8(red, green, blue);
    Ok(())
}
