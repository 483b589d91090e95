//! The names that the modes take in links and as flags.

use crate::settings::{Flag, Kind, Role};

const fn record(name: &'static str, kind: Kind) -> Flag {
    Flag { name, role: Role::Record, kind }
}

const fn preference(name: &'static str, kind: Kind) -> Flag {
    Flag { name, role: Role::Preference, kind }
}

pub const LESSON: Flag = record("lesson", Kind::Text);
pub const STEP: Flag = record("step", Kind::Whole(1.0, 1e3, &[]));
pub const REPLIES: Flag = record("replies", Kind::Text);
pub const SHOW_ME: Flag = record("show-me", Kind::Switch);
pub const RETRY: Flag = record("retry", Kind::Switch);
pub const EARLIER_REPLIES: Flag = record("earlier-replies", Kind::Text);
pub const ANSWERS: Flag = preference("answers", Kind::Switch);
pub const OF_LESSONS: &[Flag] = &[LESSON, STEP, REPLIES, SHOW_ME, RETRY, EARLIER_REPLIES, ANSWERS];

pub const GAME: Flag = record("game", Kind::Text);

pub const KIOSK: Flag = record("kiosk", Kind::Switch);
pub const IDLE: Flag = preference("idle", Kind::Number(1.0, 86_400.0, &[]));
pub const SCREEN: Flag = preference("screen", Kind::Number(7.0, 120.0, &[]));
pub const OF_KIOSKS: &[Flag] = &[KIOSK, IDLE, SCREEN];

pub fn named(name: &str) -> Option<&'static Flag> {
    [OF_LESSONS, &[GAME], OF_KIOSKS].into_iter().flatten().find(|flag| flag.name == name)
}

pub fn pair(flag: Flag, value: impl ToString) -> (String, String) {
    (flag.name.to_owned(), value.to_string())
}
