//! The screen: what is on it, where that goes, how it moves, and what a touch or a key there does.

mod animation;
mod arrange;
pub mod gui;
pub mod input;
pub mod layout;
pub mod screen;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use crate::figure::scene::Vec2;
use crate::lab::{Outdated, Phase};
pub use animation::{Animation, Drawing};
use screen::Screen;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// In logical pixels.
    pub size: Vec2,
    /// The device's pixels to a logical one.
    pub pixel_ratio: f32,
}

/// What modes add to. Without [`plugin_for`], as for a report, no screen is made.
pub fn plugin(app: &mut App) {
    let is_outdated = || resource_exists::<Viewport>.and_then(resource_changed::<Outdated>);
    app.init_resource::<Screen>()
        .init_resource::<screen::Openers>()
        .configure_sets(Update, (Phase::Compose.run_if(is_outdated()), Phase::Decorate.run_if(is_outdated())));
}

/// Gives a lab a screen of this size, and the fingers and keys that work it.
pub fn plugin_for(size: Vec2) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        let animating = (animation::retarget, input::follow_screen, gui::show);
        app.insert_resource(Viewport { size, pixel_ratio: 1.0 })
            .insert_resource(Outdated)
            .init_resource::<gui::Gui>()
            .init_resource::<layout::Layout>()
            .init_resource::<input::Inputs>()
            .init_resource::<input::Hands>()
            .init_resource::<Animation>()
            .init_resource::<Drawing>()
            .configure_sets(Update, (Phase::Route, Phase::Animate).run_if(resource_exists::<Viewport>))
            .add_systems(Update, (input::route.in_set(Phase::Route), compose.in_set(Phase::Compose)))
            .add_systems(Update, animating.chain().in_set(Phase::Animate));
    }
}

fn compose(world: &mut World) {
    *world.resource_mut() = Screen::new(world);
}
