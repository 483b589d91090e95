//! Which mode goes first, wherever several act.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use crate::lab::{Open, Opening, Phase, Step, Turn};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Kiosk,
    Lesson,
    Game,
}

/// A mode's place within one of the core's sets.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Open(Mode),
    Intercept(Mode),
    React(Mode),
    Decorate(Mode),
}

/// The kiosk sees each action first, and has the last word on the screen.
pub fn plugin(app: &mut App) {
    let in_turn = |place: fn(Mode) -> Place| (place(Mode::Kiosk), place(Mode::Lesson), place(Mode::Game)).chain();
    let decorating = (Place::Decorate(Mode::Lesson), Place::Decorate(Mode::Kiosk)).chain();
    app.configure_sets(Open, in_turn(Place::Open).in_set(Opening::Modes))
        .configure_sets(
            Step,
            (in_turn(Place::Intercept).in_set(Turn::Intercept), in_turn(Place::React).in_set(Turn::React)),
        )
        .configure_sets(Update, decorating.in_set(Phase::Decorate));
}
