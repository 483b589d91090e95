//! The screen: what is on it, where that goes, how it moves, and what a touch or a key there does.

mod animation;
pub mod input;
pub mod layout;
pub mod screen;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use crate::figure::scene::Vec2;
use crate::lab::{Outdated, Phase};
pub use animation::{Animation, Drawing};
use screen::Screen;

/// The window in logical pixels. Without one, as for a report, no screen is made.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Viewport(pub Option<Vec2>);

pub fn plugin(app: &mut App) {
    let is_seen = |viewport: Res<Viewport>| viewport.0.is_some();
    let is_outdated = || resource_changed::<Outdated>.or_eager(resource_changed::<Viewport>).and_then(is_seen);
    let animating = (animation::retarget, input::follow_screen, layout::lay_out, animation::draw);
    app.init_resource::<Viewport>()
        .init_resource::<Screen>()
        .init_resource::<screen::Openers>()
        .init_resource::<layout::Layout>()
        .init_resource::<layout::Attention>()
        .init_resource::<input::Inputs>()
        .init_resource::<input::Hands>()
        .init_resource::<Animation>()
        .init_resource::<Drawing>()
        .configure_sets(Update, (Phase::Compose.run_if(is_outdated()), Phase::Decorate.run_if(is_outdated())))
        .add_systems(Update, (input::route.in_set(Phase::Route), compose.in_set(Phase::Compose)))
        .add_systems(Update, animating.chain().in_set(Phase::Animate).run_if(is_seen));
}

fn compose(world: &mut World) {
    *world.resource_mut() = Screen::new(world);
}
