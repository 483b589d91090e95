//! Models to compare with.

use std::{fmt, str::FromStr};

use super::{Key, ModelSpec, Role, Setting, Settings, SettingsRef, View};
use crate::choice::Choice;
use crate::models::FamilyName;

pub const MOST_PINS: usize = 4;

/// Each is some changes to the present model. As text: `degree:1,lambda:0;family:tree`. A name that comes again,
/// or belongs to another family, starts the next one too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pins(pub Vec<Vec<Setting>>);

/// The knob of the only families to which this makes a difference.
fn knob_meant_by(setting: &Setting) -> Option<Key> {
    match setting {
        Setting::Family(family) => Some(Key::knob_of(*family)),
        _ => Some(setting.key()).filter(|key| Key::knobs().contains(key)),
    }
}

impl SettingsRef<'_> {
    /// All that the model on screen hangs on.
    pub fn as_pin(self) -> Vec<Setting> {
        let (family, nature) = (self.family(), self.family().nature());
        let matters = |key: &&Key| match **key {
            key if key == Key::Family || Key::knobs().contains(&key) => {
                key == Key::Family || key == Key::knob_of(family)
            }
            _ if self.view.name == View::EarlyStopping => key.role() == Role::Model && **key != Key::Trees,
            Key::Lambda | Key::Penalty => nature.takes_penalty,
            Key::Trees => nature.is_bagged,
            _ => false,
        };
        let fitted = SettingsRef { model: &ModelSpec { family, ..*self.model }, ..self };
        Key::ALL.iter().filter(matters).map(|key| key.of(fitted)).collect()
    }

    pub fn pinned(self) -> impl Iterator<Item = ModelSpec> {
        self.view.pin.0.iter().map(move |changes| {
            let mut pinned = Settings { model: *self.model, ..Settings::default() };
            // Another family's knob would do nothing by itself, so it means that family.
            let is_named =
                |&family: &FamilyName| changes.iter().any(|change| knob_meant_by(change) == Some(Key::knob_of(family)));
            let families = [self.model.family].into_iter().chain(FamilyName::ALL.iter().copied());
            let is_descent = changes.iter().any(|change| change.key() == Key::Trained);
            let otherwise = if is_descent { FamilyName::Polynomial } else { self.model.family };
            pinned.model.family = families.into_iter().find(is_named).unwrap_or(otherwise);
            changes.iter().for_each(|change| change.clone().put(&mut pinned));
            pinned.model
        })
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pair = |setting: &Setting| format!("{}:{}", setting.key().name(), setting.text());
        let pin = |changes: &Vec<Setting>| changes.iter().map(pair).collect::<Vec<_>>().join(",");
        out.write_str(&self.0.iter().map(pin).collect::<Vec<_>>().join(";"))
    }
}

impl FromStr for Pins {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut pins: Vec<Vec<Setting>> = Vec::new();
        for (place, pair) in text.split(';').flat_map(|pin| pin.split_terminator(',').enumerate()) {
            let (name, text) = pair.split_once(':').ok_or(())?;
            let key = Key::named(name.trim()).filter(|key| key.role() == Role::Model).ok_or(())?;
            let setting = key.read(text).ok_or(())?;
            let clashes = |earlier: &Setting| {
                earlier.key() == key || knob_meant_by(earlier).zip(knob_meant_by(&setting)).is_some_and(|(a, b)| a != b)
            };
            match pins.last_mut().filter(|last| place > 0 && !last.iter().any(clashes)) {
                Some(last) => last.push(setting),
                None => pins.push(vec![setting]),
            }
        }
        if pins.len() > MOST_PINS { Err(()) } else { Ok(Self(pins)) }
    }
}
