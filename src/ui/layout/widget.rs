//! Buttons and sliders: how they look, and where they can be touched.

use super::{Attention, Region};
use crate::choice::Choice;
use crate::figure::scene::{Fill, Form, Rect, Scene, Vec2, pos2, vec2};
use crate::say;
use crate::settings::Setting;
use crate::text::Lang;
use crate::text::font;
use crate::theme::Ink;
use crate::theme::{mix, size};
use crate::ui::screen::Highlight;
use crate::views::action::Action;
use crate::views::content::{Button, Look, Slider};

const THUMB: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button(Button),
    Slider(Slider),
    /// Listed only for screen readers.
    Text(String),
    Heading(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// For screen readers and the page: its region's name, a slash, and its own id. The same in every frame.
    pub id: String,
    pub region: Region,
    pub role: Role,
    pub rect: Rect,
    /// The part of the window in which its pane shows.
    pub clip: Rect,
}

impl Widget {
    pub fn is_usable(&self) -> bool {
        match &self.role {
            Role::Button(button) => button.enabled,
            role => matches!(role, Role::Slider(_)),
        }
    }

    /// A slider's value at its step number `place`.
    pub fn setting_at(&self, place: usize) -> Option<Setting> {
        let Role::Slider(slider) = &self.role else { return None };
        slider.setting.at(*slider.steps.get(place)?)
    }

    pub fn setting_under(&self, x: f32) -> Option<Setting> {
        let Role::Slider(slider) = &self.role else { return None };
        let share = (x - self.rect.min.x - THUMB) / (self.rect.width() - 2.0 * THUMB);
        self.setting_at((share.clamp(0.0, 1.0) * slider.steps.len().saturating_sub(1) as f32).round() as usize)
    }
}

/// How a button sits among its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Alone,
    /// In the header, where only the open tab has a face.
    Tab,
    /// On the track of a choice.
    Segment,
}

/// Draws into one layer, and lists the widgets that it draws.
pub struct Pen<'a> {
    pub scene: Scene,
    pub widgets: Vec<Widget>,
    pub region: Region,
    pub clip: Rect,
    pub small: bool,
    pub lang: Lang,
    pub attention: &'a Attention,
    pub highlight: Option<Highlight>,
}

pub fn button_width(button: &Button, text: f32, padding: f32) -> f32 {
    if button.face.is_some() {
        size::CONTROL
    } else {
        (font::width(&button.label, text, true) + 2.0 * padding).max(size::CONTROL)
    }
}

impl Pen<'_> {
    pub fn text_size(&self) -> f32 {
        match self.region {
            _ if self.small => 15.0,
            Region::Guide => size::TITLE,
            _ => size::TEXT,
        }
    }

    pub fn round(&mut self, rect: Rect, corner: f32, colour: crate::theme::Rgb) {
        self.scene.fills.push(Fill { form: Form::Rect { rect, corner }, colour, alpha: 1.0 });
    }

    pub fn outline(&mut self, rect: Rect, corner: f32, width: f32, ink: Ink) {
        self.scene.fill(Form::Outline { rect, corner, width }, ink, 1.0);
    }

    /// Rings `rect` if `part` is what is pointed at.
    pub fn point_out(&mut self, part: Highlight, rect: Rect) {
        if self.highlight == Some(part) {
            self.outline(rect, size::CORNER, 3.0, Ink::Model);
        }
    }

    /// Returns whether the pointer is over it.
    pub fn list(&mut self, key: &str, role: Role, rect: Rect) -> bool {
        let mut id = format!("{}/{key}", self.region.name());
        while self.widgets.iter().any(|widget| widget.id == id) {
            id.push('\'');
        }
        if self.attention.focus() == Some(&id) {
            self.outline(rect.expand(3.0), rect.height().min(size::CONTROL) / 2.0, 2.5, Ink::Text);
        }
        let hovered = self.attention.hover() == Some(&id);
        self.widgets.push(Widget { id, region: self.region, role, rect, clip: self.clip });
        hovered
    }

    /// One line, made smaller if it would not fit.
    pub fn fitted(&mut self, rect: Rect, align: f32, text: &str, size: f32, bold: bool, ink: Ink) {
        let size = (size * rect.width() / font::width(text, size, bold)).floor().clamp(size.min(12.0), size);
        let text = font::shortened(text, size, bold, rect.width() + 0.5);
        let left = rect.min.x + align * (rect.width() - font::width(&text, size, bold));
        self.scene.write(pos2(left, rect.center().y), text, size, bold, ink);
    }

    /// A button's face, without its text. Returns the ink for that.
    pub fn button_face(&mut self, button: &Button, rect: Rect, seat: Seat) -> Ink {
        let hovered = self.list(&button.id, Role::Button(button.clone()), rect) && button.enabled;
        let (theme, on_page) = (self.scene.theme, matches!(self.region, Region::Header | Region::Switcher));
        let (face, edge, ink) = match (button.look, seat) {
            _ if !button.enabled => (Ink::Faint, None, Ink::Muted),
            (Look::Toggle(true), Seat::Segment) => (Ink::Card, Some(Ink::Muted), Ink::Text),
            (Look::Toggle(false), Seat::Segment) => (Ink::Faint, None, Ink::Muted),
            (Look::Toggle(false), Seat::Tab) => (Ink::Page, None, Ink::Text),
            (Look::Primary | Look::Toggle(true), _) => (Ink::Model, None, Ink::Card),
            (Look::Link, _) => (Ink::Card, None, Ink::Model),
            (Look::Row(edge), _) => (Ink::Card, Some(edge), if edge == Ink::Outline { Ink::Text } else { edge }),
            _ if button.face.is_some() && !on_page => {
                (Ink::Faint, theme.outlines_cards().then_some(Ink::Outline), Ink::Text)
            }
            _ => (Ink::Card, Some(Ink::Outline), Ink::Text),
        };
        let corner = if matches!(button.look, Look::Row(_)) { 12.0 } else { rect.height() / 2.0 };
        let rect = if seat == Seat::Segment { rect.shrink(3.0) } else { rect };
        let ground = match seat {
            Seat::Segment => Ink::Faint,
            _ if on_page => Ink::Page,
            _ => Ink::Card,
        };
        if hovered || face != ground {
            self.round(rect, corner, mix(theme.rgb(face), theme.rgb(Ink::Text), if hovered { 0.08 } else { 0.0 }));
        }
        if let Some(edge) = edge {
            self.outline(rect, corner, 1.3, edge);
        }
        if button.action == Action::NewData {
            self.point_out(Highlight::NewData, rect.expand(4.0));
        }
        ink
    }

    pub fn button(&mut self, button: &Button, rect: Rect, seat: Seat) {
        let ink = self.button_face(button, rect, seat);
        let bold = button.enabled && matches!(button.look, Look::Primary | Look::Toggle(true));
        match button.face.as_deref() {
            // The font has no pause sign.
            Some("‖") => {
                for side in [-4.5, 4.5] {
                    self.round(
                        Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(5.0, 16.0)),
                        1.5,
                        self.scene.theme.rgb(ink),
                    );
                }
            }
            Some(face) => self.fitted(rect.shrink(9.0), 0.5, face, size::TITLE, false, ink),
            None if button.look == Look::Link => self.fitted(rect, 0.0, &button.label, self.text_size(), true, ink),
            None => self.fitted(rect.shrink2(vec2(8.0, 0.0)), 0.5, &button.label, self.text_size(), bold, ink),
        }
    }

    /// `rect` holds a line for the label, and below it a row of controls.
    pub fn slider(&mut self, slider: &Slider, rect: Rect) {
        let (heading, mut row) = rect.split_top_bottom_at_y(rect.max.y - size::CONTROL);
        let value_room = font::width(&slider.value, size::TITLE, true) + size::GAP;
        self.fitted(
            heading.with_max_x(heading.max.x - value_room),
            0.0,
            &slider.label,
            self.text_size(),
            false,
            Ink::Text,
        );
        self.fitted(heading, 1.0, &slider.value, size::TITLE, true, Ink::Text);
        let (lang, falls) = (self.lang, slider.steps.first() > slider.steps.last());
        // Where the values fall to the right, a plus there would lie.
        let nudge = |by: i32| {
            let (id, sign) = if (by > 0) == falls { ("lower", "−") } else { ("raise", "+") };
            let label = say!(lang, id, setting = slider.label.as_str());
            Button::new(format!("{}{by:+}", slider.setting.name()), label, Action::Nudge(slider.setting, by)).face(sign)
        };
        for button in slider.play.as_deref().into_iter().chain([&nudge(-1)]) {
            self.button(button, Rect::from_min_size(row.min, Vec2::splat(size::CONTROL)), Seat::Alone);
            row.min.x += size::CONTROL + 6.0;
        }
        let (track, raise) =
            (row.with_max_x(row.max.x - size::CONTROL - 6.0), row.with_min_x(row.max.x - size::CONTROL));
        let hovered = self.list(slider.setting.name(), Role::Slider(slider.clone()), track);
        let share = slider.place as f32 / slider.steps.len().saturating_sub(1).max(1) as f32;
        let rail = Rect::from_center_size(track.center(), vec2(track.width() - 2.0 * THUMB + 7.0, 7.0));
        let thumb = Rect::from_center_size(
            pos2(track.min.x + THUMB + share * (track.width() - 2.0 * THUMB), track.center().y),
            Vec2::splat(2.0 * THUMB),
        );
        let theme = self.scene.theme;
        self.round(rail, 3.5, mix(theme.rgb(Ink::Faint), theme.rgb(Ink::Outline), 0.5));
        self.round(rail.with_max_x(thumb.center().x), 3.5, theme.rgb(Ink::Model));
        self.round(thumb, THUMB, theme.rgb(Ink::Model));
        self.round(thumb.shrink(if hovered { 5.5 } else { 3.5 }), THUMB, theme.rgb(Ink::Card));
        self.button(&nudge(1), raise, Seat::Alone);
        self.point_out(Highlight::Setting(slider.setting), rect.expand2(vec2(8.0, 4.0)));
    }
}
