//! The first screen asks for one thing, until anything has been done.

use bevy_ecs::world::World;

use super::Screen;
use crate::figure::{Chart, Dot, MarkKey, Shape};
use crate::lab::History;
use crate::settings::Settings;
use crate::theme::Ink;
use crate::views::Context;

const KEY: &str = "invitation";

pub fn add(cx: &Context, world: &World, plot: &mut Chart) {
    let is_untouched = world.resource::<History>().depths() == (0, 0)
        && cx.settings.copied() == Settings::default().lasting_from(cx.settings)
        && (cx.activity.hover, cx.activity.selected) == (None, None);
    // Left of the middle, where the wave leaves room above it.
    let nearest = cx.data.train.pairs().min_by(|a, b| (a.0 + 0.3).abs().total_cmp(&(b.0 + 0.3).abs()));
    if let Some(point) = nearest.filter(|_| is_untouched) {
        plot.add(MarkKey(KEY, 0), Shape::Dots(Dot::Halo, 17.0), Ink::Model, [point]);
        plot.write(MarkKey(KEY, 1), Shape::Tip, Ink::Text, point, cx.lang.word(KEY));
    }
}

impl Screen {
    /// For a mode that has its own things to ask.
    pub fn withdraw_invitation(&mut self) {
        self.charts[0].marks.retain(|mark| mark.key.0 != KEY);
    }
}
