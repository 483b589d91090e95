//! A screen in a window of some size: where everything goes, and what a touch or a key there does.

pub mod arrange;
mod focus;
mod frame;
mod input;
mod items;
pub mod pointers;
mod widget;

use crate::figure::layout::{self, Slot};
use crate::figure::scene::{Rect, Scene, Vec2};
use crate::figure::tween::Tween;
use crate::session::Session;
use crate::settings::Settings;
use crate::theme::TWEEN_SECONDS;
use crate::ui::screen::Screen;
use crate::views::Context;
pub use frame::{Frame, Layer};
pub use widget::{Role, Widget};

#[derive(Default)]
pub struct Stage {
    pub screen: Screen,
    /// Cards and charts, which become meshes.
    pub scene: Scene,
    /// Controls and text, which are drawn over them.
    pub frame: Frame,
    /// Each chart that is shown, by its place in the screen's list, with the frame of its plot.
    pub plots: Vec<(usize, Rect)>,
    /// The window in points, and the logical pixels to a point.
    pub window: Vec2,
    pub zoom: f32,
    tween: Tween,
    hands: input::Hands,
    /// The control that has the keyboard.
    pub focus: Option<String>,
    scrolls: frame::Scrolls,
    /// Counts layouts, so that a page can tell when its controls are out of date.
    pub layouts: u64,
    needs_layout: bool,
    needs_drawing: bool,
}

impl Stage {
    /// Moves towards what the lab now shows.
    pub fn show(&mut self, cx: &Context, session: &Session) {
        let screen = Screen::new(cx, session);
        let is_first = self.screen.charts.is_empty();
        let seconds =
            if cx.settings.reduce_motion || is_first { 0.0 } else { session.tween_seconds.unwrap_or(TWEEN_SECONDS) };
        if screen.charts != self.screen.charts {
            self.tween.retarget(&screen.charts, seconds);
        }
        self.scrolls.follow(cx.settings, session);
        (self.screen, self.needs_layout) = (screen, true);
    }

    pub fn is_moving(&self) -> bool {
        self.tween.is_moving()
    }

    /// Lets `seconds` pass, and lays out what has changed. Returns whether the scene did.
    pub fn update(&mut self, seconds: f32, pixels: Vec2, settings: &Settings, chosen_chart: usize) -> bool {
        let zoom = arrange::zoom(pixels, settings);
        self.needs_layout |= (self.window, self.zoom) != (pixels / zoom, zoom);
        (self.window, self.zoom) = (pixels / zoom, zoom);
        self.needs_drawing |= self.tween.is_moving() || self.needs_layout;
        self.tween.advance(seconds);
        // Keeping the scroll in range may take a second pass.
        while std::mem::take(&mut self.needs_layout) {
            let marked = frame::Marked { focus: self.focus.as_deref(), hover: self.hands.hover.as_deref() };
            self.frame = Frame::new(&self.screen, settings, self.window, chosen_chart, &self.scrolls, marked);
            self.layouts += 1;
            self.needs_layout = self.scrolls.keep_in_range(&self.frame);
        }
        if !std::mem::take(&mut self.needs_drawing) {
            return false;
        }
        self.scene = Scene::new(settings.theme);
        self.frame.cards.iter().for_each(|&card| self.scene.card(card));
        let draw =
            |&(place, slot): &(usize, Slot)| (place, layout::draw(&self.tween.shown[place], slot, &mut self.scene));
        self.plots = self.frame.slots.iter().map(draw).collect();
        true
    }
}
