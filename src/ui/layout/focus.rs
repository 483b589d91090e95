//! The keyboard's way round the controls.

use super::{Role, Stage};
use crate::session::Session;
use crate::views::action::Action;

impl Stage {
    /// Gives a control the keyboard, and scrolls it into sight.
    pub fn set_focus(&mut self, id: Option<String>) {
        let hidden = id.as_deref().and_then(|id| self.widget(id)).and_then(|widget| {
            let pane = self.frame.panes.iter().find(|pane| pane.0 == widget.pane())?;
            let (rect, clip) = (widget.rect, widget.clip);
            Some((pane.0, (rect.max.y + 8.0 - clip.max.y).max(0.0) + (rect.min.y - 36.0 - clip.min.y).min(0.0)))
        });
        if let Some((pane, by)) = hidden {
            self.scrolls.scroll(pane, by);
        }
        (self.focus, self.needs_layout) = (id, true);
    }

    /// A focused control gets a key first. Keys are named as in [`Action::Key`].
    pub fn key(&mut self, key: &str, session: &Session) -> Vec<Action> {
        let focused = self.focus.as_deref().and_then(|id| self.widget(id)).cloned();
        let action = match (key, focused.as_ref().map(|widget| (widget, &widget.role))) {
            _ if session.is_asleep() && !key.starts_with("Ctrl+") => None,
            ("Tab" | "Shift+Tab", _) => {
                let ids: Vec<&String> =
                    self.frame.widgets.iter().filter(|widget| widget.is_usable()).map(|widget| &widget.id).collect();
                let by = if key == "Tab" { 1 } else { -1 };
                let place = ids
                    .iter()
                    .position(|id| Some(*id) == self.focus.as_ref())
                    .map_or(by.min(0), |place| place as isize + by);
                self.set_focus(ids.get(place.rem_euclid(ids.len().max(1) as isize) as usize).map(|&id| id.clone()));
                None
            }
            ("Enter" | " ", Some((widget, Role::Button(_)))) => self.press(&widget.id),
            ("ArrowLeft" | "ArrowDown", Some((_, Role::Slider(slider)))) => Some(Action::Nudge(slider.setting, -1)),
            ("ArrowRight" | "ArrowUp", Some((_, Role::Slider(slider)))) => Some(Action::Nudge(slider.setting, 1)),
            ("Home", Some((widget, Role::Slider(_)))) => widget.slide_to(0),
            ("End", Some((widget, Role::Slider(slider)))) => widget.slide_to(slider.steps.len().saturating_sub(1)),
            ("ArrowUp" | "ArrowDown", _) if self.frame.dialog.is_some() => {
                self.scrolls.scroll("dialog", if key == "ArrowUp" { -80.0 } else { 80.0 });
                self.needs_layout = true;
                None
            }
            _ => Some(Action::Key(key.to_owned())),
        };
        [Action::Wake].into_iter().chain(action).collect()
    }
}
