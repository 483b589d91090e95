//! What each key does. Arrows and the keys that the core has no use for are left for the modes to claim.

use bevy_ecs::prelude::*;

use super::{Current, Overlay, Pointing};
use crate::views::action::{Action, Dialog, Effect, KeyName, Keystroke, PointAction};

pub(super) fn translate(mut current: ResMut<Current>, overlay: Res<Overlay>, pointing: Res<Pointing>) {
    if let Some(Action::Key(stroke)) = current.action {
        current.action = meaning(stroke, &overlay, pointing.selected.is_some());
    }
}

fn meaning(stroke: Keystroke, overlay: &Overlay, has_selection: bool) -> Option<Action> {
    use KeyName::{Arrow, Character, Delete, Escape};
    const CTRL: bool = true;
    const PLAIN: bool = false;
    Some(match (stroke.ctrl, stroke.key) {
        (PLAIN, Escape) if overlay.dialog.is_some() => Action::Show(None),
        (PLAIN, Escape) if !overlay.notices.is_empty() => Action::DismissNotice,
        (PLAIN, Escape) => Action::Point(PointAction::Deselect),
        (PLAIN, Character('?')) => Action::Show((overlay.dialog != Some(Dialog::Help)).then_some(Dialog::Help)),
        (PLAIN, Character('f')) => Action::Do(Effect::FullScreen),
        (CTRL, Character('v')) => Action::Do(Effect::Paste),
        _ if overlay.dialog.is_some() => return None,
        (PLAIN, Arrow(across, up)) if has_selection => Action::Point(PointAction::Move(across, up)),
        (PLAIN, Character(' ')) => Action::PlayOrPause,
        (PLAIN, Character('n')) => Action::NewData,
        (PLAIN, Character('r')) => Action::Reset,
        (PLAIN, Character('a')) => Action::Point(PointAction::Add(None)),
        (PLAIN, Character('p')) => Action::Point(PointAction::SelectNext(if stroke.shift { -1 } else { 1 })),
        (PLAIN, Delete) => Action::Point(PointAction::Remove),
        (CTRL, Character('z')) if !stroke.shift => Action::Undo,
        (CTRL, Character('y' | 'z')) => Action::Redo,
        (CTRL, Character('o')) => Action::Do(Effect::PickFile),
        _ => Action::Key(stroke),
    })
}
