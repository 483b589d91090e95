//! Undo and redo. A whole gesture, or a whole sweep, is one step.

use std::any::Any;
use std::collections::VecDeque;

use bevy_app::App;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;

use super::state::{put_settings, settings};
use super::{Current, Playback};
use crate::settings::{Settings, ViewSpec};
use crate::views::action::Action;

const MOST_STEPS: usize = 200;

/// A mode's resource that Undo takes back along with the settings.
pub trait Undone: Resource<Mutability = Mutable> + Clone {
    /// Whether the change is worth a step of its own.
    fn is_step_from(&self, earlier: &Self) -> bool;

    fn go_back_to(&mut self, past: &Self);
}

trait Kept: Any + Send + Sync {
    fn is_outdated_in(&self, world: &World) -> bool;

    fn restore(&self, world: &mut World);
}

impl<T: Undone> Kept for T {
    fn is_outdated_in(&self, world: &World) -> bool {
        world.resource::<T>().is_step_from(self)
    }

    fn restore(&self, world: &mut World) {
        world.resource_mut::<T>().go_back_to(self);
    }
}

type Keep = fn(&World) -> Box<dyn Kept>;

#[derive(Resource, Default)]
struct Keepers(Vec<Keep>);

pub fn undo_with_settings<T: Undone>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Keepers>().0.push(|world| Box::new(world.resource::<T>().clone()));
}

struct Snapshot {
    settings: Settings,
    modes: Vec<Box<dyn Kept>>,
}

impl Snapshot {
    fn of(world: &World) -> Self {
        let keepers = world.get_resource::<Keepers>().into_iter().flat_map(|keepers| &keepers.0);
        Self { settings: settings(world).copied(), modes: keepers.map(|keep| keep(world)).collect() }
    }

    /// The playhead and the ways of looking are not worth a step.
    fn is_outdated_in(&self, world: &World) -> bool {
        let (then, now) = (&self.settings, settings(world));
        let view = ViewSpec { at: now.view.at, more: now.view.more, add: now.view.add, ..then.view.clone() };
        (&then.data, &then.model, &view) != (now.data, now.model, now.view)
            || self.modes.iter().any(|mode| mode.is_outdated_in(world))
    }
}

#[derive(Resource, Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    /// The state when the last gesture, sweep or single change ended.
    present: Option<Snapshot>,
    future: Vec<Snapshot>,
    in_gesture: bool,
    /// Whether a change is under way that will be a step if it stays.
    is_changing: bool,
}

impl History {
    /// How many steps can be undone, and how many redone.
    pub fn depths(&self) -> (usize, usize) {
        if self.is_changing { (self.past.len() + 1, 0) } else { (self.past.len(), self.future.len()) }
    }

    pub fn in_gesture(&self) -> bool {
        self.in_gesture
    }

    pub(super) fn set_gesture(&mut self, is_on: bool) {
        self.in_gesture = is_on;
    }

    fn has_changed(&self, world: &World) -> bool {
        self.present.as_ref().is_some_and(|present| present.is_outdated_in(world))
    }

    fn commit(&mut self, world: &World, is_step: bool) {
        if let Some(left) = self.present.replace(Snapshot::of(world)).filter(|_| is_step) {
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS - 1));
            self.past.push_back(left);
            self.future.clear();
        }
        self.is_changing = false;
    }
}

pub(super) fn record(world: &mut World) {
    world.resource_scope(|world, mut history: Mut<History>| {
        let (current, is_playing) = (world.resource::<Current>(), world.resource::<Playback>().is_playing());
        let is_idle = matches!(current.action, Some(Action::Pass(_) | Action::Hover(_) | Action::Wake));
        let is_step = !current.is_final && history.has_changed(world);
        if !current.is_final && (history.in_gesture || is_playing && is_idle) {
            history.is_changing = is_step;
        } else {
            history.commit(world, is_step);
        }
    });
}

pub(super) fn travel(world: &mut World) {
    let is_back = match world.resource::<Current>().action {
        Some(Action::Undo) => true,
        Some(Action::Redo) => false,
        _ => return,
    };
    world.resource_scope(|world, mut history: Mut<History>| {
        let is_step = history.has_changed(world);
        history.commit(world, is_step);
        let Some(target) = (if is_back { history.past.pop_back() } else { history.future.pop() }) else { return };
        let left = history.present.take();
        if is_back {
            history.future.extend(left)
        } else {
            history.past.extend(left)
        }
        put_settings(world, target.settings.lasting_from(settings(world)));
        target.modes.iter().for_each(|mode| mode.restore(world));
        world.resource_mut::<Current>().is_jump = true;
    });
}
