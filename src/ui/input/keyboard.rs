//! The keyboard's way round the controls.

use super::controls::press;
use crate::ui::layout::{Attention, Layout, Region, Role};
use crate::views::action::{Action, KeyName, Keystroke};

/// How far an arrow scrolls a dialog, in points.
const LINE: f32 = 80.0;

/// A focused control gets a key first.
pub fn key(stroke: Keystroke, layout: &Layout, attention: &mut Attention) -> Option<Action> {
    let focused = attention.focus().and_then(|id| layout.widget(id));
    match (stroke.key, focused.map(|widget| (widget, &widget.role))) {
        _ if stroke.ctrl => Some(Action::Key(stroke)),
        (KeyName::Tab, _) => {
            move_focus(if stroke.shift { -1 } else { 1 }, layout, attention);
            None
        }
        (KeyName::Enter | KeyName::Character(' '), Some((widget, Role::Button(_)))) => {
            press(&widget.id, layout, attention)
        }
        (KeyName::Arrow(across, up), Some((_, Role::Slider(slider)))) => {
            Some(Action::Nudge(slider.setting, across + up))
        }
        (KeyName::Home, Some((widget, Role::Slider(_)))) => widget.setting_at(0).map(Action::Set),
        (KeyName::End, Some((widget, Role::Slider(slider)))) => {
            widget.setting_at(slider.steps.len().saturating_sub(1)).map(Action::Set)
        }
        (KeyName::Arrow(0, up), _) if layout.dialog.is_some() => {
            attention.scroll(Region::Dialog, -LINE * up as f32);
            None
        }
        _ => Some(Action::Key(stroke)),
    }
}

fn move_focus(by: isize, layout: &Layout, attention: &mut Attention) {
    let ids: Vec<&str> = layout.widgets.iter().filter(|widget| widget.is_usable()).map(|widget| &*widget.id).collect();
    let place = ids.iter().position(|&id| Some(id) == attention.focus()).map_or(by.min(0), |place| place as isize + by);
    attention.set_focus(ids.get(place.rem_euclid(ids.len().max(1) as isize) as usize).copied(), layout);
}
