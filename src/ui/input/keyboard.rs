//! Decides whether a key is for a control, or for the lab.

use egui::{Event, Modifiers};

use crate::ui::gui::{Gui, Sources};
use crate::ui::layout::{Layout, Role};
use crate::views::action::{Action, KeyName, Keystroke};

pub fn key(stroke: Keystroke, gui: &mut Gui, sources: &Sources, layout: &Layout) -> Vec<Action> {
    let focused = layout.focused();
    // A selected point has the arrows, wherever the focus is.
    let is_for_point = sources.screen.has_selection && layout.dialog.is_none();
    let action = match (stroke.key, focused.map(|widget| (widget, &widget.role))) {
        (KeyName::Tab, _) if !stroke.ctrl => {
            let modifiers = if stroke.shift { Modifiers::SHIFT } else { Modifiers::NONE };
            let tab =
                |pressed| Event::Key { key: egui::Key::Tab, physical_key: None, pressed, repeat: false, modifiers };
            // The focus may wrap round, or go back, only in the pass after.
            return [gui.take([tab(true), tab(false)], sources), gui.take([], sources)].concat();
        }
        // It has had the key already, as typing.
        (_, Some((_, Role::Field(_)))) => None,
        (KeyName::Character('c'), _) if stroke.ctrl => return gui.take([Event::Copy], sources),
        _ if stroke.ctrl => Some(Action::Key(stroke)),
        (KeyName::Enter | KeyName::Character(' '), Some((widget, Role::Button(_)))) => {
            return super::press(&widget.id, gui, sources);
        }
        (KeyName::Arrow(across, up), Some((_, Role::Slider(slider)))) if !is_for_point => {
            Some(Action::Nudge(slider.setting, across + up))
        }
        (KeyName::Home, Some((widget, Role::Slider(_)))) => widget.setting_at(0).map(Action::Set),
        (KeyName::End, Some((widget, Role::Slider(slider)))) => {
            widget.setting_at(slider.steps.len().saturating_sub(1)).map(Action::Set)
        }
        (KeyName::Arrow(0, up), _) if layout.dialog.is_some() => {
            gui.memory.dialog_scroll += up as f32;
            None
        }
        _ => Some(Action::Key(stroke)),
    };
    action.into_iter().collect()
}
