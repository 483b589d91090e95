//! Which model the user has asked for.

use bevy_ecs::resource::Resource;

use super::{Key, Setting};
use crate::analysis::descent::Optimiser;
use crate::choice::Choice;
use crate::models::{Bag, FamilyName, Hyper, Model, Penalty};

crate::choices! { pub enum Trained { Network = "network", Polynomial = "polynomial" } }

/// Each family keeps its own flexibility, so that a switch and back changes nothing.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ModelSpec {
    pub family: FamilyName,
    pub degree: usize,
    pub freedom: f64,
    pub neighbours: usize,
    pub leaves: usize,
    pub trees: usize,
    pub rounds: usize,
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
            freedom: 5.0,
            neighbours: 3,
            leaves: 6,
            trees: 30,
            rounds: 20,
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
            FamilyName::Spline => (Key::Freedom, self.freedom),
            FamilyName::Neighbours => (Key::Neighbours, self.neighbours as f64),
            FamilyName::Tree | FamilyName::Forest => (Key::Leaves, self.leaves as f64),
            FamilyName::Boosting => (Key::Rounds, self.rounds as f64),
        }
    }

    /// It has only the settings that its family heeds.
    pub fn member_of(&self, family: FamilyName, seed: u32) -> Model {
        let (penalty, lambda) =
            if family.nature().takes_penalty { (self.penalty, self.lambda) } else { Default::default() };
        let bag = if family.nature().is_bagged { Bag { trees: self.trees, seed } } else { Bag::default() };
        Model { family, hyper: Hyper { value: self.flexibility(family).1, penalty, lambda, bag } }
    }
}

impl Setting {
    /// Those that make this member of a family the one on screen.
    pub fn choosing(family: FamilyName, value: f64, lambda: f64) -> Vec<Self> {
        let lambda = family.nature().takes_penalty.then_some(Self::Lambda(lambda));
        Key::knob_of(family).at(value).into_iter().chain(lambda).collect()
    }
}

impl Key {
    pub fn knob_of(family: FamilyName) -> Self {
        ModelSpec::default().flexibility(family).0
    }

    /// Every family's knob, each once.
    pub fn knobs() -> Vec<Self> {
        let mut knobs: Vec<Self> = FamilyName::ALL.iter().copied().map(Self::knob_of).collect();
        knobs.dedup();
        knobs
    }
}
