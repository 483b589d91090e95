//! Moves the charts towards what the screen now holds, and draws them.

use bevy_ecs::prelude::*;

use super::layout::Layout;
use super::screen::Screen;
use crate::figure::Chart;
use crate::figure::layout::{self, Slot};
use crate::figure::scene::{Rect, Scene};
use crate::figure::tween::Tween;
use crate::lab::{Clock, Pace};
use crate::settings::Preferences;
use crate::theme::TWEEN_SECONDS;

#[derive(Resource, Default)]
pub struct Animation {
    tween: Tween,
    target: Vec<Chart>,
}

impl Animation {
    pub fn is_moving(&self) -> bool {
        self.tween.is_moving()
    }
}

/// The cards and the charts as they look in this frame.
#[derive(Resource, Default)]
pub struct Drawing {
    pub scene: Scene,
    /// Each chart that is shown, by its place in the screen's list, with the rectangle of its plot.
    pub plots: Vec<(usize, Rect)>,
}

pub(super) fn retarget(
    (screen, prefs): (Res<Screen>, Res<Preferences>),
    mut animation: ResMut<Animation>,
    mut pace: ResMut<Pace>,
) {
    let seconds = pace.0.take().unwrap_or(TWEEN_SECONDS);
    if screen.is_changed() && screen.charts != animation.target {
        let is_instant = prefs.reduce_motion || animation.target.is_empty();
        animation.tween.retarget(&screen.charts, if is_instant { 0.0 } else { seconds });
        animation.target.clone_from(&screen.charts);
    }
}

pub(super) fn draw(
    (clock, prefs, layout): (Res<Clock>, Res<Preferences>, Res<Layout>),
    mut animation: ResMut<Animation>,
    mut drawing: ResMut<Drawing>,
) {
    if !animation.is_moving() && !layout.is_changed() {
        return;
    }
    animation.tween.advance(clock.motion);
    let mut scene = Scene::new(prefs.theme);
    layout.cards.iter().for_each(|&card| scene.card(card));
    let draw = |&(place, slot): &(usize, Slot)| (place, layout::draw(&animation.tween.shown[place], slot, &mut scene));
    let plots = layout.slots.iter().map(draw).collect();
    *drawing = Drawing { scene, plots };
}
