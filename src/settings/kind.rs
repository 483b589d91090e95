//! What one setting accepts, and how it reads and writes as text.

use super::looks::Looks;
use super::{ChartName, Part, Pins, Pixels, Several};
use crate::choice::Choice;
use crate::data::edits::Edits;
use crate::msg;
use crate::text::Message;

/// A name that the command line and links take. Modes have some of their own.
#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    pub role: Role,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Lab,
    /// Describes the model, so that it can be pinned.
    Model,
    /// Describes the user's data, so a link keeps it after the `#`, which no server is sent.
    File,
    Preference,
    /// No lesson may set it.
    Record,
}

/// Numbers carry their least and greatest value, then the slider's steps where those are fixed.
#[derive(Clone, Copy)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// Any of the names, with commas between.
    List(&'static [&'static str]),
    Whole(f64, f64, &'static [f64]),
    Number(f64, f64, &'static [f64]),
    Switch,
    Text,
}

impl Flag {
    fn read<T: Value>(&self, typed: &str) -> Result<T, Message> {
        let in_range = |value: &T| value.number().is_none_or(|number| self.kind.holds(number));
        T::read(&self.kind.tidy(typed)).filter(in_range).ok_or_else(|| self.kind.refusal(self.name, typed))
    }

    pub fn switch(&self, typed: &str) -> Result<bool, Message> {
        self.read(typed)
    }

    pub fn whole(&self, typed: &str) -> Result<usize, Message> {
        self.read(typed)
    }

    pub fn number(&self, typed: &str) -> Result<f64, Message> {
        self.read(typed)
    }
}

/// The known name that `typed` is most likely a slip for.
pub fn near_miss(typed: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    // Short names are near everything, so they must match but for case.
    let slips_allowed = |name: &str| usize::from(name.len().min(typed.len()) > 3) + usize::from(name.len() > 7);
    let similar = known.filter(|name| name.len().abs_diff(typed.len()) <= 2);
    let slips = similar.map(|name| (strsim::osa_distance(&typed, name), name));
    slips.filter(|&(slips, name)| slips <= slips_allowed(name)).min().map(|(_, name)| name)
}

impl Kind {
    pub(super) const fn of<C: Choice>() -> Self {
        Self::Choice(C::NAMES)
    }

    pub(super) fn tidy(self, typed: &str) -> String {
        if matches!(self, Self::Text) { typed.to_owned() } else { typed.trim().to_lowercase() }
    }

    pub fn holds(self, number: f64) -> bool {
        match self {
            Self::Whole(low, high, _) | Self::Number(low, high, _) => (low..=high).contains(&number),
            _ => true,
        }
    }

    pub fn refusal(self, name: &str, text: &str) -> Message {
        msg!("setting-refused", name = name, value = text, allowed = self.allowed(name))
    }

    pub fn allowed(self, name: &str) -> Message {
        match self {
            Self::Choice(names) => msg!("allowed-choice", names = names.join(", ")),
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
    fn read(text: &str) -> Option<Self> {
        Self::from_number(text.parse().ok()?)
    }

    fn show(&self) -> String;

    fn number(&self) -> Option<f64> {
        None
    }

    fn from_number(_number: f64) -> Option<Self> {
        None
    }
}

impl<C: Choice> Value for C {
    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn show(&self) -> String {
        self.name().to_owned()
    }
}

macro_rules! texts {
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
texts!(String, Edits, Looks, Pins, Pixels, Several<Part>, Several<ChartName>);

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn show(&self) -> String {
                self.to_string()
            }

            fn number(&self) -> Option<f64> {
                Some(*self as f64)
            }

            /// Adding zero turns −0 into 0.
            fn from_number(number: f64) -> Option<Self> {
                Some((number + 0.0) as Self).filter(|&value| value as f64 == number)
            }
        }
    )+};
}
numbers!(usize, u32, f64);

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        match text {
            "" | "true" | "on" | "yes" | "1" => Some(true),
            "false" | "off" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn number(&self) -> Option<f64> {
        Some(f64::from(*self))
    }

    fn from_number(number: f64) -> Option<Self> {
        Some(number != 0.0)
    }
}

impl Value for Option<usize> {
    fn read(text: &str) -> Option<Self> {
        if matches!(text, "" | "all") { Some(None) } else { usize::read(text).map(Some) }
    }

    fn show(&self) -> String {
        self.map(|value| value.to_string()).unwrap_or_default()
    }

    fn number(&self) -> Option<f64> {
        self.map(|value| value as f64)
    }

    fn from_number(number: f64) -> Option<Self> {
        usize::from_number(number).map(Some)
    }
}
