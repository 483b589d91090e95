//! Which model the user has asked for.

use std::{fmt, str::FromStr};

use bevy_ecs::resource::Resource;

use super::{Key, Role, Setting, SettingsRef};
use crate::analysis::descent::Optimiser;
use crate::choice::Choice;
use crate::models::{FamilyName, Hyper, Model, Penalty};

crate::choices! { pub enum Trained { Network = "network", Polynomial = "polynomial" } }

/// Each family keeps its own flexibility, so that a switch and back changes nothing.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ModelSpec {
    pub family: FamilyName,
    pub degree: usize,
    pub neighbours: usize,
    pub lambda: f64,
    pub penalty: Penalty,
    /// What gradient descent trains, and from here on how.
    pub trained: Trained,
    pub width: usize,
    pub rate: f64,
    pub optimiser: Optimiser,
    pub decay: f64,
    pub dropout: f64,
    pub jitter: f64,
}

impl Default for ModelSpec {
    fn default() -> Self {
        Self {
            family: FamilyName::Polynomial,
            degree: 3,
            neighbours: 3,
            lambda: 0.0,
            penalty: Penalty::Ridge,
            trained: Trained::Network,
            width: 32,
            rate: 0.01,
            optimiser: Optimiser::Adam,
            decay: 0.0,
            dropout: 0.0,
            jitter: 0.0,
        }
    }
}

impl ModelSpec {
    /// The setting that turns a family's knob, and its value.
    fn flexibility(&self, family: FamilyName) -> (Key, f64) {
        match family {
            FamilyName::Polynomial => (Key::Degree, self.degree as f64),
            FamilyName::Neighbours => (Key::Neighbours, self.neighbours as f64),
        }
    }

    pub fn member_of(&self, family: FamilyName) -> Model {
        let (penalty, lambda) =
            if family.nature().takes_penalty { (self.penalty, self.lambda) } else { Default::default() };
        Model { family, hyper: Hyper { value: self.flexibility(family).1, penalty, lambda } }
    }
}

impl Key {
    pub fn knob_of(family: FamilyName) -> Self {
        ModelSpec::default().flexibility(family).0
    }
}

/// A model to compare with, as changes to the present one. As text: `degree:1,lambda:0`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pin(pub Vec<Setting>);

impl Pin {
    pub fn of(settings: SettingsRef) -> Self {
        Self(Key::ALL.iter().filter(|key| key.role() == Role::Model).map(|key| key.of(settings)).collect())
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pair = |setting: &Setting| format!("{}:{}", setting.key().name(), setting.text());
        out.write_str(&self.0.iter().map(pair).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Pin {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let setting = |pair: &str| {
            let (name, text) = pair.split_once(':')?;
            Key::named(name.trim()).filter(|key| key.role() == Role::Model)?.read(text)
        };
        text.split_terminator(',').map(setting).collect::<Option<_>>().map(Self).ok_or(())
    }
}
