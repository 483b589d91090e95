//! Buttons, switches, lists, and a choice among a few.

use egui::{Align2, Rect, Response, Ui, Vec2, pos2, vec2};

use super::pen::Pen;
use super::words::{LEADING, Type, Words};
use crate::text::emphasis::{self, Span};
use crate::theme::{Ink, size};
use crate::ui::layout::{Region, Role};
use crate::ui::screen::Highlight;
use crate::views::action::Action;
use crate::views::content::{Button, Face, Look};

const SWITCH: Vec2 = vec2(40.0, 24.0);

/// How a button sits among its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Alone,
    /// In the header, where only the open tab has a face.
    Tab,
    /// On the track of a choice.
    Segment,
}

impl Pen<'_> {
    /// The width that a button asks for, with so much room at each side of its words.
    pub fn width(&self, ui: &Ui, button: &Button, padding: f32) -> f32 {
        let words = || Words::line(ui, &button.label, Type::bold(self.text_size())).size().x;
        match button.look {
            _ if button.face.is_some() => size::CONTROL,
            Look::Switch(_) => SWITCH.x + 10.0 + words(),
            Look::Link => words().max(size::CONTROL),
            Look::Picker => words() + 2.0 * padding + 14.0,
            _ => (words() + 2.0 * padding).max(size::CONTROL),
        }
    }

    /// Lists a button and carries out its action. The caller draws it.
    pub fn pressable(&mut self, ui: &Ui, button: &Button, rect: Rect) -> Response {
        let mut response = self.control(ui, &button.id, Role::Button(button.clone()), rect);
        if button.enabled && self.is_pressed(&response) {
            self.actions.push(button.action.clone());
        }
        if button.face.is_some() && !self.memory.is_touch {
            response = response.on_hover_text(&button.label);
        }
        // The settings that this uncovers would otherwise be out of sight.
        if self.is_pressed(&response) && button.action == Action::Set(crate::settings::Setting::More(true)) {
            self.memory.uncovered = Some(response.id);
        } else if self.memory.uncovered.take_if(|id| *id == response.id).is_some() {
            ui.scroll_to_rect(rect, Some(egui::Align::Min));
        }
        let part = button.setting.map(Highlight::Setting);
        if let Some(part) = part.or((button.action == Action::NewData).then_some(Highlight::NewData)) {
            self.point_out(ui, part, rect.expand(4.0));
        }
        response
    }

    /// A face answers the mouse, and more so a press.
    pub fn face(&self, ui: &Ui, response: &Response, rect: Rect, corner: f32, fill: egui::Color32) {
        let is_live = response.sense.senses_click();
        let lit = match () {
            () if is_live && response.is_pointer_button_down_on() => 0.14,
            () if is_live && response.hovered() => 0.07,
            () => 0.0,
        };
        ui.painter().rect_filled(rect, corner, fill.lerp_to_gamma(self.ink(Ink::Text), lit));
    }

    pub fn button(&mut self, ui: &Ui, button: &Button, rect: Rect, seat: Seat) {
        let response = self.pressable(ui, button, rect);
        let kind = Type { size: self.text_size(), bold: false };
        match button.look {
            Look::Switch(is_on) => return self.switch(ui, button, rect, is_on),
            Look::Link => {
                self.write_fitted(ui, &button.label, Type::bold(kind.size), rect, Align2::LEFT_CENTER, Ink::Model);
                return;
            }
            _ => {}
        }
        let is_on_page = self.region == Region::Header || self.region == Region::Guide && self.plan.small;
        let (fill, edge, ink) = match (button.look, seat) {
            _ if !button.enabled => (self.ink(Ink::Faint), None, Ink::Muted),
            (Look::Toggle(true), Seat::Segment) => (self.ink(Ink::Card), Some(Ink::Muted), Ink::Text),
            (Look::Toggle(false), Seat::Segment) => (self.ink(Ink::Faint), None, Ink::Muted),
            (Look::Toggle(false), Seat::Tab) => (self.ink(Ink::Page), None, Ink::Text),
            (Look::Primary | Look::Toggle(true), _) => (self.ink(Ink::Model), None, Ink::Card),
            (Look::Picker | Look::Tinted, _) => (self.tint(Ink::Model), None, Ink::Model),
            _ if button.face.is_some() && !is_on_page && !self.prefs.theme.outlines_cards() => {
                (self.ink(Ink::Faint), None, Ink::Text)
            }
            _ => (self.ink(Ink::Card), Some(Ink::Outline), Ink::Text),
        };
        let (rect, corner) = match (button.look, seat) {
            (Look::Picker, _) => (rect.shrink2(vec2(0.0, 3.0)), 10.0),
            (_, Seat::Segment) => (rect.shrink(3.0), size::CONTROL / 2.0 - 3.0),
            _ => (rect, size::CONTROL / 2.0),
        };
        self.face(ui, &response, rect, corner, fill);
        if let Some(edge) = edge {
            self.outline(ui, rect, corner, 1.3, edge);
        }
        let mut room = Rect::from_center_size(rect.center(), vec2(rect.width() - 14.0, 32.0));
        if button.look == Look::Picker {
            let tip = pos2(room.max.x - 7.0, room.center().y + 4.0);
            let corners = vec![tip, tip + vec2(-4.5, -7.0), tip + vec2(4.5, -7.0)];
            ui.painter().add(egui::Shape::convex_polygon(corners, self.ink(ink), egui::Stroke::NONE));
            room.max.x -= 14.0;
        }
        let is_bold = button.enabled && matches!(button.look, Look::Primary | Look::Toggle(true) | Look::Picker);
        let (text, kind) = match button.face {
            Some(Face::Bars(heights)) => {
                for (place, height) in heights.iter().enumerate() {
                    let foot = rect.center() + vec2(7.0 * place as f32 - 3.5 * heights.len() as f32 + 1.0, 8.0);
                    ui.painter().rect_filled(Rect::from_two_pos(foot, foot + vec2(5.0, -height)), 1.5, self.ink(ink));
                }
                return;
            }
            Some(Face::Sign(sign)) => (sign, Type::plain(size::TITLE)),
            None => (&*button.label, Type { bold: is_bold, ..kind }),
        };
        let rows = if button.face.is_some() { room.shrink2(vec2(0.0, 4.0)) } else { room };
        self.write_fitted(ui, text, kind, rows, Align2::CENTER_CENTER, ink);
    }

    fn switch(&mut self, ui: &Ui, button: &Button, rect: Rect, is_on: bool) {
        let track = Align2::LEFT_CENTER.align_size_within_rect(SWITCH, rect);
        let ink = match (button.enabled, is_on) {
            (false, _) => Ink::Outline,
            (true, true) => Ink::Model,
            (true, false) => Ink::Muted,
        };
        ui.painter().rect_filled(track, SWITCH.y / 2.0, self.ink(if is_on { ink } else { Ink::Faint }));
        self.outline(ui, track, SWITCH.y / 2.0, 1.5, ink);
        let knob = track.center() + vec2(if is_on { 8.0 } else { -8.0 }, 0.0);
        ui.painter().circle_filled(knob, if is_on { 9.0 } else { 7.0 }, self.ink(if is_on { Ink::Card } else { ink }));
        let (room, ink) = (rect.with_min_x(track.max.x + 10.0), if button.enabled { Ink::Text } else { Ink::Muted });
        self.write_fitted(ui, &button.label, Type::plain(self.text_size()), room, Align2::LEFT_CENTER, ink);
    }

    /// All on one line. Those with words share what is spare or lacking.
    pub fn button_row(&mut self, ui: &Ui, buttons: &[Button], row: Rect) {
        let widths: Vec<f32> = buttons.iter().map(|button| self.width(ui, button, 14.0)).collect();
        let stretchy = |(button, width): (&Button, &f32)| if button.face.is_none() { *width } else { 0.0 };
        let spare = row.width() + size::GAP - widths.iter().map(|width| width + size::GAP).sum::<f32>();
        let stretch = 1.0 + spare / buttons.iter().zip(&widths).map(stretchy).sum::<f32>();
        let mut left = row.min.x;
        for (button, width) in buttons.iter().zip(widths) {
            let width = if button.face.is_none() { (width * stretch).max(size::CONTROL) } else { width };
            self.button(ui, button, row.with_min_x(left).with_max_x(left + width), Seat::Alone);
            left += width + size::GAP;
        }
    }

    /// On as many lines as they need.
    pub fn buttons(&mut self, ui: &mut Ui, buttons: &[Button]) {
        let most = ui.available_width();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(size::GAP);
            for button in buttons {
                let (_, rect) = ui.allocate_space(vec2(self.width(ui, button, 16.0).min(most), size::CONTROL));
                self.button(ui, button, rect, Seat::Alone);
            }
        });
    }

    pub fn segments_width(&self, ui: &Ui, options: &[Button], padding: f32) -> f32 {
        options.iter().map(|button| self.width(ui, button, padding)).sum()
    }

    pub fn segments(&mut self, ui: &Ui, options: &[Button], track: Rect) {
        let stretch = track.width() / self.segments_width(ui, options, 10.0);
        ui.painter().rect_filled(track, size::CONTROL / 2.0, self.ink(Ink::Faint));
        let mut left = track.min.x;
        for button in options {
            let width = stretch * self.width(ui, button, 10.0);
            self.button(ui, button, track.with_min_x(left).with_max_x(left + width), Seat::Segment);
            left += width;
        }
    }

    /// A button as wide as the pane, whose words may wrap. Without an `edge` it is a line of a list.
    pub fn wide_button(&mut self, ui: &mut Ui, button: &Button, edge: Option<Ink>) {
        let is_chosen = button.look == Look::Toggle(true);
        let kind = Type { size: self.text_size(), bold: is_chosen };
        let spans = if edge.is_some() { emphasis::spans(&button.label) } else { vec![Span::plain(&button.label)] };
        let room = ui.available_width() - if edge.is_some() { 28.0 } else { 52.0 };
        let words = Words::wrapped(ui, &spans, kind, LEADING, room);
        let rect = Self::strip(ui, (words.size().y + 14.0).max(size::CONTROL));
        let (response, inner) = (self.pressable(ui, button, rect), rect.shrink2(vec2(14.0, 0.0)));
        self.face(ui, &response, rect, 12.0, if is_chosen { self.tint(Ink::Model) } else { self.ink(Ink::Card) });
        let ink = match edge {
            _ if !button.enabled => Ink::Muted,
            _ if is_chosen => Ink::Model,
            Some(Ink::Outline) | None => Ink::Text,
            Some(ink) => ink,
        };
        if let Some(edge) = edge {
            self.outline(ui, rect, 12.0, 1.3, edge);
        }
        self.write(ui, &words, inner, Align2::LEFT_CENTER, ink);
        if is_chosen {
            self.write(ui, &Words::line(ui, "✓", kind), inner, Align2::RIGHT_CENTER, ink);
        }
    }

    pub fn button_list(&mut self, ui: &mut Ui, buttons: &[Button]) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, button) in buttons.iter().enumerate() {
                if place > 0 {
                    let line = Self::strip(ui, 1.0).shrink2(vec2(14.0, 0.0));
                    ui.painter().rect_filled(line, 0.0, self.ink(Ink::Faint));
                }
                self.wide_button(ui, button, None);
            }
        });
    }
}
