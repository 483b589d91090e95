//! Moves the charts towards what the screen now holds, and draws them.

use bevy_ecs::prelude::*;

use super::layout::Layout;
use super::screen::Screen;
use crate::figure::Chart;
use crate::figure::layout::{self, Dress};
use crate::figure::scene::{Rect, Scene};
use crate::figure::tween::Tween;
use crate::lab::Pace;
use crate::settings::Preferences;
use crate::theme::{TWEEN_SECONDS, Theme};

#[derive(Resource, Default)]
pub struct Animation {
    tween: Tween,
    target: Vec<Chart>,
}

impl Animation {
    pub fn is_moving(&self) -> bool {
        self.tween.is_moving()
    }

    /// Returns whether anything moved.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let was_moving = self.is_moving();
        self.tween.advance(seconds);
        was_moving
    }

    pub(super) fn draw(&self, layout: &Layout, theme: Theme) -> Drawing {
        let (mut scene, mut plots, mut panels) = (Scene::new(theme), Vec::new(), Vec::new());
        layout.cards.iter().for_each(|&card| scene.card(card));
        for &(place, slot) in &layout.slots {
            let (plot, parts) = layout::draw(&self.tween.shown[place], slot, &mut scene);
            if slot.dress != Dress::Bare {
                plots.push((place, plot));
                panels.push(parts);
            }
        }
        Drawing { scene, plots, panels }
    }
}

/// The cards and the charts as they look in this frame.
#[derive(Resource, Default)]
pub struct Drawing {
    pub scene: Scene,
    /// Each chart that can be touched, by its place in the screen's list, with the rectangle of its plot.
    pub plots: Vec<(usize, Rect)>,
    /// For each of those, the frames in which its marks lie.
    pub panels: Vec<Vec<Rect>>,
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
