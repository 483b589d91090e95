//! Sliders, and the fields in which their numbers can be typed.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Align, Align2, Id, Rect, Response, TextEdit, Ui, Vec2, pos2, vec2};

use super::buttons::Seat;
use super::pen::Pen;
use super::style;
use super::words::{Type, Words};
use crate::choice::Choice;
use crate::say;
use crate::theme::{Ink, size};
use crate::ui::layout::{Region, Role};
use crate::ui::screen::Highlight;
use crate::views::action::Action;
use crate::views::content::{Button, Entry, Field, Slider};
use crate::views::nearest;

pub const THUMB: f32 = 14.0;
const FIELD_WIDTH: f32 = 76.0;
/// How far a finger goes before it counts as sliding, or as scrolling.
const SLIDE: f32 = 4.0;
const SCROLL: f32 = 9.0;

/// A finger on a slider.
pub struct Grip {
    id: Id,
    /// In a pane that scrolls, it must first show which it means.
    pub is_sliding: bool,
    value: Option<f64>,
}

/// The field that has the keyboard.
pub struct Typing {
    pub id: Id,
    text: String,
    /// Otherwise the field goes on showing its setting, and leaving it changes nothing.
    is_edited: bool,
}

impl Pen<'_> {
    /// With its name above it, and its number beside it.
    pub fn slider(&mut self, ui: &mut Ui, slider: &Slider) {
        let text = self.text_size();
        let rect = Self::strip(ui, (1.3 * text).round() + size::CONTROL);
        let (mut heading, mut row) = rect.split_top_bottom_at_y(rect.max.y - size::CONTROL);
        let field = slider.field.as_ref().filter(|_| self.screen.has_menu);
        if field.is_none() {
            let value =
                self.write_fitted(ui, &slider.value, Type::bold(1.15 * text), heading, Align2::RIGHT_CENTER, Ink::Text);
            heading.max.x = value.min.x - size::GAP;
        }
        self.write_fitted(ui, &slider.label, Type::plain(text), heading, Align2::LEFT_CENTER, Ink::Text);
        let beside = row.with_min_x(row.max.x - FIELD_WIDTH * self.text_scale.min(1.5));
        if let Some(field) = field {
            row.max.x = beside.min.x - size::GAP;
            self.slider_row(ui, slider, row, false);
            self.field(ui, field, &slider.value, beside);
        } else {
            self.slider_row(ui, slider, row, true);
        }
        self.point_out(ui, Highlight::Setting(slider.setting), rect.expand2(vec2(8.0, 4.0)));
    }

    /// The track, with Play before it and, if wanted, a step each way.
    pub fn slider_row(&mut self, ui: &Ui, slider: &Slider, mut row: Rect, has_nudges: bool) {
        let (lang, falls) = (self.prefs.lang, slider.steps.first() > slider.steps.last());
        // Where the values fall to the right, a plus there would lie.
        let nudge = |by: i32| {
            let (id, sign) = if (by > 0) == falls { ("lower", "−") } else { ("raise", "+") };
            let (label, action) = (say!(lang, id, setting = slider.label.as_str()), Action::Nudge(slider.setting, by));
            has_nudges
                .then(|| Button::new(format!("{}{by:+}", slider.setting.name()), label, action).face(sign).repeating())
        };
        for button in slider.play.as_deref().into_iter().chain(&nudge(-1)) {
            self.button(ui, button, row.with_max_x(row.min.x + size::CONTROL), Seat::Alone);
            row.min.x += size::CONTROL + 6.0;
        }
        let track = row.with_max_x(row.max.x - if has_nudges { size::CONTROL + 6.0 } else { 0.0 });
        let last = slider.steps.len().saturating_sub(1).max(1) as f32;
        let stops: Vec<_> =
            slider.steps.iter().enumerate().map(|(place, &value)| (place as f32 / last, value)).collect();
        self.track(ui, slider, &stops, track, None);
        if let Some(button) = nudge(1) {
            self.button(ui, &button, row.with_min_x(row.max.x - size::CONTROL), Seat::Alone);
        }
    }

    /// Each stop has its share of the way along, and its value. A `picture` above the track takes touches for it.
    pub fn track(&mut self, ui: &Ui, slider: &Slider, stops: &[(f32, f64)], rect: Rect, picture: Option<Rect>) {
        let reach = picture.map_or(rect, |picture| rect.union(picture));
        let response = self.control(ui, slider.setting.name(), Role::Slider(slider.clone()), reach);
        let way = rect.x_range().shrink(THUMB);
        if let Some(x) = self.finger_on(ui, &response) {
            let distance = |stop: &&(f32, f64)| (egui::lerp(way, stop.0) - x).abs();
            let value = stops.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|stop| stop.1);
            if self.memory.grip.as_mut().is_none_or(|grip| std::mem::replace(&mut grip.value, value) != value) {
                self.actions.extend(value.and_then(|value| slider.setting.at(value)).map(Action::Slide));
            }
        }
        let values: Vec<f64> = stops.iter().map(|stop| stop.1).collect();
        let share = slider.steps.get(slider.place).and_then(|&value| stops.get(nearest(&values, value)));
        let thumb = pos2(egui::lerp(way, share.map_or(0.0, |stop| stop.0)), rect.center().y);
        let rail = Rect::from_center_size(rect.center(), vec2(way.span() + 7.0, 7.0));
        let (painter, model) = (ui.painter(), self.ink(Ink::Model));
        painter.rect_filled(rail, 3.5, self.ink(Ink::Faint).lerp_to_gamma(self.ink(Ink::Outline), 0.5));
        painter.rect_filled(rail.with_max_x(thumb.x), 3.5, model);
        painter.circle_filled(thumb, THUMB, model);
        let words = Words::line(ui, &slider.value, Type::bold(size::SMALL_TEXT));
        if picture.is_some() && words.size().x < 2.0 * THUMB - 2.0 {
            self.write(ui, &words, Rect::from_center_size(thumb, Vec2::ZERO), Align2::CENTER_CENTER, Ink::Card);
        } else {
            painter.circle_filled(thumb, THUMB - if response.hovered() { 5.5 } else { 3.5 }, self.ink(Ink::Card));
        }
    }

    /// Where along it the finger is, if it is sliding or has tapped.
    fn finger_on(&mut self, ui: &Ui, response: &Response) -> Option<f32> {
        let (is_new, origin, at) = ui.input(|input| {
            (input.pointer.primary_pressed(), input.pointer.press_origin(), input.pointer.interact_pos())
        });
        if is_new && response.is_pointer_button_down_on() {
            self.memory.grip = Some(Grip { id: response.id, is_sliding: false, value: None });
        }
        let is_docked = self.region == Region::Panel && self.plan.dock.is_some();
        let may_scroll = self.memory.is_touch && !is_docked;
        let (grip, at) = (self.memory.grip.as_mut().filter(|grip| grip.id == response.id)?, at?);
        let travel = origin.map_or(Vec2::ZERO, |origin| (at - origin).abs());
        if !grip.is_sliding && (!may_scroll || travel.x > SLIDE.max(travel.y) || response.clicked()) {
            grip.is_sliding = true;
            self.actions.push(Action::BeginGesture);
            ui.ctx().stop_dragging();
        }
        let is_sliding = grip.is_sliding;
        self.memory.grip.take_if(|_| !is_sliding && travel.y > SCROLL);
        is_sliding.then_some(at.x)
    }

    /// It reads `shown` until it has the keyboard.
    pub fn field(&mut self, ui: &mut Ui, field: &Field, shown: &str, rect: Rect) {
        let id = self.list(ui, &field.id(), Role::Field(field.clone()), rect);
        let is_search = field.entry == Entry::Search;
        let (face, size) = (rect.shrink2(vec2(0.0, if is_search { 0.0 } else { 5.0 })), self.text_size());
        let (inner, anchor) = (face.shrink2(vec2(if is_search { 12.0 } else { 4.0 }, 2.0)), field.anchor());
        self.outline(ui, face, 8.0, 1.3, Ink::Outline);
        let typed = self.memory.typing.take_if(|typing| typing.id == id);
        if !ui.memory(|memory| memory.has_focus(id)) {
            let is_dropped = is_search || ui.input(|input| input.key_pressed(egui::Key::Escape));
            self.actions
                .extend(typed.filter(|typed| typed.is_edited && !is_dropped).map(|typed| field.action(typed.text)));
            let response = ui.interact(rect, id, egui::Sense::click()).on_hover_cursor(egui::CursorIcon::Text);
            if self.is_pressed(&response) {
                response.request_focus();
            }
            let (text, ink) = if shown.is_empty() { (&*field.label, Ink::Muted) } else { (shown, Ink::Text) };
            self.write_fitted(ui, text, Type { size, bold: !is_search }, inner, anchor, ink);
            return;
        }
        let mut typing = typed.filter(|typed| typed.is_edited || typed.text == field.text).unwrap_or_else(|| {
            let (mut state, end) = (TextEditState::default(), CCursor::new(field.text.chars().count()));
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            state.store(ui.ctx(), id);
            Typing { id, text: field.text.clone(), is_edited: false }
        });
        let edit =
            TextEdit::singleline(&mut typing.text).id(id).frame(egui::Frame::NONE).font(style::font(size, !is_search));
        let edit = edit.horizontal_align(anchor.x()).vertical_align(Align::Center).char_limit(60);
        if ui.place(inner, edit).changed() {
            typing.is_edited = true;
            self.actions.extend(is_search.then(|| field.action(typing.text.clone())));
        }
        // A field that has just lost the keyboard to this one has yet to be taken.
        if self.memory.typing.is_some() {
            ui.ctx().request_discard("another field was left");
        }
        self.memory.typing.get_or_insert(typing);
        // Enter has taken the keyboard away, and the next pass takes the number.
        if !ui.memory(|memory| memory.has_focus(id)) {
            ui.ctx().request_discard("a field was left");
        }
    }
}

impl Field {
    fn anchor(&self) -> Align2 {
        if self.entry == Entry::Search { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER }
    }
}
