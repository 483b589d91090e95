//! What each key does.

use super::{Now, Session};
use crate::modes::game::Mode;
use crate::views::action::{Action, Dialog, Effect, GameAction, LessonAction, PointAction};

/// Staff leave a kiosk with this.
const STAFF_KEY: &str = "Ctrl+Shift+k";

impl Session {
    pub(super) fn key_action(&self, key: &str, now: &Now) -> Option<Action> {
        let arrow = match key {
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            "ArrowUp" => Some((0, 1)),
            "ArrowDown" => Some((0, -1)),
            _ => None,
        };
        let game = self.activity.game.as_ref();
        Some(match (key, arrow) {
            (STAFF_KEY, _) if now.settings.kiosk => Action::set("kiosk", false),
            ("Escape", _) if self.dialog.is_some() => Action::Show(None),
            ("Escape", _) if !self.notices.is_empty() => Action::DismissNotice,
            ("Escape", _) => Action::Point(PointAction::Deselect),
            ("?", _) => Action::Show(Some(Dialog::Help).filter(|_| self.dialog != Some(Dialog::Help))),
            ("f", _) => Action::Do(Effect::FullScreen),
            ("Ctrl+v", _) => Action::Do(Effect::Paste),
            _ if self.dialog.is_some() => return None,
            (_, Some((across, up))) if self.activity.selected.is_some() => Action::Point(PointAction::Move(across, up)),
            (_, Some((across, up))) if self.course.is_some() => {
                Action::Lesson(if across > up { LessonAction::Next } else { LessonAction::Previous })
            }
            (_, Some((across, up))) if game.is_some_and(|game| game.round.mode == Mode::Draw) => {
                Action::Game(GameAction::Shape(across, up))
            }
            (_, Some((0, up))) => Action::Nudge("lambda", up),
            (_, Some((across, _))) => Action::Nudge("degree", across),
            ("PageDown", _) => Action::Lesson(LessonAction::Next),
            ("PageUp", _) => Action::Lesson(LessonAction::Previous),
            ("Enter", _) => Action::Game(GameAction::Advance),
            (" ", _) => Action::PlayOrPause,
            ("n", _) => Action::NewData,
            ("r", _) => Action::Reset,
            ("a", _) => Action::Point(PointAction::Add(None)),
            ("p", _) => Action::Point(PointAction::SelectNext(1)),
            ("Shift+p", _) => Action::Point(PointAction::SelectNext(-1)),
            ("Delete" | "Backspace", _) => Action::Point(PointAction::Remove),
            ("Ctrl+z", _) => Action::Undo,
            ("Ctrl+y" | "Ctrl+Shift+z", _) => Action::Redo,
            ("Ctrl+o", _) => Action::Do(Effect::PickFile),
            _ => return None,
        })
    }
}
