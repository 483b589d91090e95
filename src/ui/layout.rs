//! Where egui has put things, for routing touches and for screen readers.

use bevy_ecs::prelude::*;

use crate::figure::layout::Slot;
use crate::figure::scene::{Pos2, Rect, Vec2};
use crate::settings::Setting;
use crate::views::content::{Button, Field, Slider};

crate::choices! {
    pub enum Region {
        Header = "header",
        Tools = "tools",
        Summary = "summary",
        Guide = "guide",
        Panel = "panel",
        Dialog = "dialog",
        Notice = "notice",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button(Button),
    Slider(Slider),
    Field(Field),
    Text(String),
    Heading(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// Its region's name, a slash, and its own id. The same in every frame.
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
            role => matches!(role, Role::Slider(_) | Role::Field(_)),
        }
    }

    /// A slider's value at its step number `place`.
    pub fn setting_at(&self, place: usize) -> Option<Setting> {
        let Role::Slider(slider) = &self.role else { return None };
        slider.setting.at(*slider.steps.get(place)?)
    }
}

/// In points.
#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    /// The logical pixels to a point.
    pub zoom: f32,
    /// Under a dialog, only the dialog's.
    pub widgets: Vec<Widget>,
    /// The id of the widget that has the keyboard.
    pub focus: Option<String>,
    pub cards: Vec<Rect>,
    /// Each chart that is shown, by its place in the screen's list.
    pub slots: Vec<(usize, Slot)>,
    /// The panes that have more than they show.
    pub scrollers: Vec<Rect>,
    pub dialog: Option<Rect>,
    pub notice: Option<Rect>,
}

impl Layout {
    pub fn widget(&self, id: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.id == id && widget.is_usable())
    }

    pub fn focused(&self) -> Option<&Widget> {
        self.widget(self.focus.as_ref()?)
    }

    pub fn widget_at(&self, at: Pos2) -> Option<&Widget> {
        let is_under = |widget: &&Widget| widget.is_usable() && widget.rect.intersect(widget.clip).contains(at);
        self.widgets.iter().rfind(is_under)
    }

    /// Whether a control, a dialog or a notice keeps a touch from the plots.
    pub fn is_covered(&self, at: Pos2) -> bool {
        self.dialog.is_some() || self.notice.is_some_and(|notice| notice.contains(at)) || self.widget_at(at).is_some()
    }
}
