//! Models to compare with.

use std::{fmt, str::FromStr};

use super::{Key, ModelSpec, Role, Setting, Settings, SettingsRef, View};
use crate::choice::Choice;
use crate::models::FamilyName;

pub const MOST_PINS: usize = 4;

/// Each is some changes to the present model. As text: `degree:1,lambda:0;family:tree`. A name that comes again,
/// or a family after another's knob, starts the next one too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pins(pub Vec<Vec<Setting>>);

impl SettingsRef<'_> {
    /// All that the model on screen hangs on.
    pub fn as_pin(self) -> Vec<Setting> {
        let (family, nature) = (self.family(), self.family().nature());
        let matters = |key: &&Key| match **key {
            _ if self.view.name == View::EarlyStopping => key.role() == Role::Model,
            Key::Lambda | Key::Penalty => nature.takes_penalty,
            Key::Trees => nature.is_bagged,
            key => key == Key::Family || key == Key::knob_of(family),
        };
        Key::ALL.iter().filter(matters).map(|key| key.of(self)).collect()
    }

    pub fn pinned(self) -> impl Iterator<Item = ModelSpec> {
        self.view.pin.0.iter().map(move |changes| {
            let mut pinned = Settings { model: *self.model, ..Settings::default() };
            // Another family's knob would do nothing by itself, so it means that family.
            let is_named = |family: &FamilyName| changes.iter().any(|change| change.key() == Key::knob_of(*family));
            let families = [self.model.family].into_iter().chain(FamilyName::ALL.iter().copied());
            pinned.model.family = families.into_iter().find(is_named).unwrap_or(self.model.family);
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
            let is_ours = |knob: Key| !matches!(setting, Setting::Family(family) if knob != Key::knob_of(family));
            let clashes = |earlier: Key| earlier == key || Key::knobs().contains(&earlier) && !is_ours(earlier);
            match pins.last_mut().filter(|last| place > 0 && !last.iter().any(|earlier| clashes(earlier.key()))) {
                Some(last) => last.push(setting),
                None => pins.push(vec![setting]),
            }
        }
        if pins.len() > MOST_PINS { Err(()) } else { Ok(Self(pins)) }
    }
}
