//! What one setting accepts, and how it reads and writes as text.

use super::{SPECS, Settings};
use crate::choice::Choice;
use crate::msg;
use crate::text::Message;

pub struct Spec {
    pub name: &'static str,
    pub role: Role,
    pub kind: Kind,
    pub get: fn(&Settings) -> String,
    pub(super) put: fn(&mut Settings, &str) -> Option<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Lab,
    /// Describes the user's data, so a link keeps it after the `#`, which no server is sent.
    File,
    /// Outlasts Reset, Undo and lesson steps.
    Display,
}

/// Numbers carry their least and greatest value, then the slider's steps where those are fixed.
#[derive(Clone, Copy)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// One of the names, or nothing.
    Optional(&'static [&'static str]),
    /// Any of the names, with commas between.
    List(&'static [&'static str]),
    Whole(f64, f64, &'static [f64]),
    Number(f64, f64, &'static [f64]),
    Switch,
    Text,
}

impl Spec {
    pub fn named(name: &str) -> Result<&'static Self, Message> {
        SPECS.iter().find(|spec| spec.name == name).ok_or_else(|| {
            let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
            msg!("setting-unknown", name = name, names = names.join(", "))
        })
    }
}

impl Kind {
    pub(super) const fn of<C: Choice>() -> Self {
        Self::Choice(C::NAMES)
    }

    /// The plain form of `typed`, if it is allowed.
    pub(super) fn accept(self, typed: &str) -> Option<String> {
        let text = typed.trim().to_lowercase();
        let number = |low, high| text.parse::<f64>().ok().filter(|value| (low..=high).contains(value)).map(f64::abs);
        match self {
            Self::Text => Some(typed.to_owned()),
            Self::Optional(_) | Self::List(_) if text.is_empty() => Some(text),
            Self::Choice(names) | Self::Optional(names) => names.contains(&text.as_str()).then_some(text),
            Self::List(names) => {
                Some(text.replace(' ', "")).filter(|list| list.split(',').all(|name| names.contains(&name)))
            }
            Self::Whole(low, high, _) => {
                number(low, high).filter(|value| value.fract() == 0.0).map(|value| value.to_string())
            }
            Self::Number(low, high, _) => number(low, high).map(|value| value.to_string()),
            Self::Switch => match text.as_str() {
                "" | "true" | "on" | "yes" | "1" => Some("true".to_owned()),
                "false" | "off" | "no" | "0" => Some("false".to_owned()),
                _ => None,
            },
        }
    }

    pub fn refusal(self, name: &str, text: &str) -> Message {
        msg!("setting-refused", name = name, value = text, allowed = self.allowed(name))
    }

    pub fn allowed(self, name: &str) -> Message {
        match self {
            Self::Choice(names) | Self::Optional(names) => msg!("allowed-choice", names = names.join(", ")),
            Self::List(names) => msg!("allowed-list", names = names.join(", ")),
            Self::Whole(low, high, _) => msg!("allowed-whole", low = low.show(), high = high.show()),
            Self::Number(low, f64::MAX, _) => msg!("allowed-from", low = low.show()),
            Self::Number(low, high, _) => msg!("allowed-number", low = low.show(), high = high.show()),
            Self::Switch => msg!("allowed-switch"),
            Self::Text => msg!("allowed-text", name = name),
        }
    }
}

pub(super) trait Value: Sized {
    fn read(text: &str) -> Option<Self>;
    fn show(&self) -> String;
}

impl<C: Choice> Value for C {
    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn show(&self) -> String {
        self.name().to_owned()
    }
}

macro_rules! parsed_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn show(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

parsed_values!(usize, u32, f64, bool, String, crate::data::edits::Edits, super::looks::Looks);

impl Value for Option<usize> {
    fn read(text: &str) -> Option<Self> {
        Some(text.parse().ok())
    }

    fn show(&self) -> String {
        self.map(|value| value.to_string()).unwrap_or_default()
    }
}
