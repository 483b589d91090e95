//! What every widget draws with, and the list that it signs.

use egui::{Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::Memory;
use super::style::colour;
use crate::choice::Choice;
use crate::settings::Preferences;
use crate::theme::{Ink, size};
use crate::ui::arrange::Arrangement;
use crate::ui::layout::{Layout, Region, Role, Widget};
use crate::ui::screen::{Highlight, Screen, Topic};
use crate::views::action::Action;

pub struct Pen<'a> {
    pub screen: &'a Screen,
    pub prefs: &'a Preferences,
    pub plan: &'a Arrangement,
    /// How much larger than usual text is.
    pub text_scale: f32,
    pub memory: &'a mut Memory,
    pub actions: &'a mut Vec<Action>,
    pub layout: Layout,
    pub region: Region,
    /// What the last pass was about.
    before: Topic,
}

impl<'a> Pen<'a> {
    pub fn new(
        screen: &'a Screen,
        prefs: &'a Preferences,
        plan: &'a Arrangement,
        text_scale: f32,
        memory: &'a mut Memory,
        actions: &'a mut Vec<Action>,
    ) -> Self {
        let before = std::mem::replace(&mut memory.topic, screen.topic);
        let (layout, region) = (Layout::default(), Region::Panel);
        let pen = Self { screen, prefs, plan, text_scale, memory, actions, layout, region, before };
        if pen.is_new_topic() {
            (pen.memory.page, pen.memory.revealed, pen.memory.typing, pen.memory.has_shown_options) =
                Default::default();
        }
        pen
    }

    pub fn finish(self) -> Layout {
        self.memory.pressed = None;
        self.memory.typing.take_if(|typing| self.layout.widgets.iter().all(|widget| Id::new(&widget.id) != typing.id));
        self.memory.focused.take_if(|_| self.layout.focus.is_none());
        self.layout
    }

    /// Whether this region's pane should start again from its top.
    pub fn is_new_topic(&self) -> bool {
        let (before, now) = (self.before, self.screen.topic);
        match self.region {
            Region::Dialog => (before.dialog, before.dialog_part) != (now.dialog, now.dialog_part),
            _ => (before.view, before.part) != (now.view, now.part),
        }
    }

    pub fn text_size(&self) -> f32 {
        let usual = match self.region {
            Region::Guide if self.plan.small => 14.0,
            _ if self.plan.small => 15.0,
            Region::Guide => 18.0,
            _ => size::TEXT,
        };
        (usual * self.text_scale).round()
    }

    pub fn gap(&self) -> f32 {
        if self.plan.small { 6.0 } else { 12.0 }
    }

    pub fn ink(&self, ink: Ink) -> Color32 {
        colour(self.prefs.theme.rgb(ink))
    }

    pub fn tint(&self, ink: Ink) -> Color32 {
        colour(self.prefs.theme.tint(ink))
    }

    pub fn outline(&self, ui: &Ui, rect: Rect, corner: f32, width: f32, ink: Ink) {
        ui.painter().rect_stroke(rect, corner, Stroke::new(width, self.ink(ink)), StrokeKind::Inside);
    }

    /// Rings `rect` if `part` is what is pointed at.
    pub fn point_out(&self, ui: &Ui, part: Highlight, rect: Rect) {
        if self.screen.highlight == Some(part) {
            self.outline(ui, rect, size::CORNER, 3.0, Ink::Model);
        }
    }

    /// Takes the whole width, and so much height.
    pub fn strip(ui: &mut Ui, height: f32) -> Rect {
        ui.allocate_space(vec2(ui.available_width(), height)).1
    }

    pub fn within(&self, ui: &mut Ui, rect: Rect) -> Ui {
        let mut inner = ui.new_child(UiBuilder::new().max_rect(rect));
        inner.spacing_mut().item_spacing = vec2(size::GAP, self.gap());
        inner
    }

    /// Tells screen readers of words that have been drawn.
    pub fn tell(&mut self, ui: &Ui, role: Role, rect: Rect) {
        let id = format!("{}/words-{}", self.region.name(), self.layout.widgets.len());
        self.layout.widgets.push(Widget { id, region: self.region, role, rect, clip: ui.clip_rect() });
    }

    /// Lists a control, and returns the id that egui knows it by.
    pub fn list(&mut self, ui: &Ui, key: &str, role: Role, rect: Rect) -> Id {
        let mut name = format!("{}/{key}", self.region.name());
        while self.layout.widgets.iter().any(|widget| widget.id == name) {
            name.push('\'');
        }
        let id = Id::new(&name);
        if ui.memory(|memory| memory.has_focus(id)) {
            self.outline(ui, rect.expand(3.0), 12.0, 2.5, Ink::Text);
            if self.memory.focused.replace(id) != Some(id) {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, 30.0)), None);
            }
            self.layout.focus = Some(name.clone());
        }
        self.layout.widgets.push(Widget { id: name, region: self.region, role, rect, clip: ui.clip_rect() });
        id
    }

    /// Lists a control, and lets it be pressed.
    pub fn control(&mut self, ui: &Ui, key: &str, role: Role, rect: Rect) -> Response {
        let id = self.list(ui, key, role, rect);
        match self.layout.widgets.last().is_some_and(Widget::is_usable) {
            true => ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand),
            false => ui.interact(rect, id, Sense::hover()),
        }
    }

    pub fn is_pressed(&self, response: &Response) -> bool {
        response.clicked() || self.memory.pressed == Some(response.id)
    }
}
