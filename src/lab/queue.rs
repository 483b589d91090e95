//! Actions wait here, and each then gets a [`Step`] to itself.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::{SettingsMut, Step, settings};
use crate::settings::{Settings, ViewSpec};
use crate::views::action::{Action, Keystroke, PointAction};

#[derive(Resource, Default)]
pub struct Actions(VecDeque<Action>);

impl Actions {
    /// A pointer reports many places in a frame, and only the last needs a refit.
    pub fn push(&mut self, action: Action) {
        let is_motion = |earlier: &&Action| earlier.is_continuous() || **earlier == Action::Wake;
        if let Some(age) = self.0.iter().rev().take_while(is_motion).position(|earlier| action.overrides(earlier)) {
            self.0.remove(self.0.len() - 1 - age);
        }
        self.0.push_back(action);
    }

    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.push(action));
    }
}

/// The host sets it as each frame starts.
#[derive(Resource, Default)]
pub struct Clock {
    pub now: f64,
    /// The seconds since the frame before.
    pub delta: f64,
    /// The seconds that the picture moves on by. After a sleep or a stall they are fewer.
    pub motion: f32,
}

/// The action that this step is for.
#[derive(Resource, Default)]
pub struct Current {
    /// Nothing once a mode has taken it.
    pub action: Option<Action>,
    pub before: Settings,
    /// Set where the settings were replaced wholesale, as by Undo. Whatever was under way then ends.
    pub is_jump: bool,
    /// Set to keep the change out of the history.
    pub is_final: bool,
}

impl Current {
    /// Takes the action away from the core, if it is a mode's action of this type.
    pub fn take_mode<T: Clone + 'static>(&mut self) -> Option<T> {
        self.action.take_if(|action| action.as_mode::<T>().is_some())?.as_mode().cloned()
    }

    /// The key, if nothing has claimed it.
    pub fn key(&self) -> Option<Keystroke> {
        if let Some(Action::Key(key)) = self.action { Some(key).filter(|key| !key.ctrl) } else { None }
    }
}

/// Marked as changed when what is on screen is out of date.
#[derive(Resource, Default)]
pub struct Outdated;

pub(super) fn take_steps(world: &mut World) {
    // Time passes first, so that a long sleep does not count against the touch that ends it.
    let mut next = Some(Action::Pass(world.resource::<Clock>().delta));
    while next.is_some() {
        let before = settings(world).copied();
        *world.resource_mut() = Current { action: next, before, is_jump: false, is_final: false };
        world.run_schedule(Step);
        next = world.resource_mut::<Actions>().0.pop_front();
    }
}

/// What a pointer did on the last view's screen means nothing in this one.
pub(super) fn drop_stale(current: Res<Current>, view: Res<ViewSpec>, mut actions: ResMut<Actions>) {
    if current.before.view.name != view.name {
        let takes_hold =
            |action: &Action| matches!(action, Action::BeginGesture | Action::Point(PointAction::Grab(..)));
        actions.0.retain(|action| !action.is_continuous() && !takes_hold(action));
    }
}

pub(super) fn note_change(current: Res<Current>, settings: SettingsMut, mut outdated: ResMut<Outdated>) {
    if !matches!(current.action, Some(Action::Pass(_))) || current.before != settings.parts().copied() {
        outdated.set_changed();
    }
}
