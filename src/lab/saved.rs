//! The one place that a reload, a link and an export take the state from: the settings, and what each mode saves.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Host, settings};
use crate::choice::Choice;
use crate::settings::link::{Audience, Draft, Link};
use crate::settings::{Flag, Key};

/// A resource that changes what the screen means. Its owner reads it back in [`super::Open`].
pub trait Saved: Resource + Default {
    /// The names that it takes in a link or as flags.
    const FLAGS: &[Flag];

    fn write(&self, world: &World, draft: &mut Draft);
}

#[derive(Clone, Copy)]
struct Part {
    flags: &'static [Flag],
    write: fn(&World, &mut Draft),
    clear: fn(&mut World),
}

#[derive(Resource, Default)]
struct Parts(Vec<Part>);

pub fn save_with_settings<T: Saved>(app: &mut App) {
    app.init_resource::<T>().world_mut().get_resource_or_init::<Parts>().0.push(Part {
        flags: T::FLAGS,
        write: |world, draft| world.resource::<T>().write(world, draft),
        clear: |world| world.insert_resource(T::default()),
    });
}

fn parts(world: &World) -> impl Iterator<Item = &Part> {
    world.get_resource::<Parts>().into_iter().flat_map(|parts| &parts.0)
}

/// Every name that this lab takes.
pub fn flags(world: &World) -> impl Iterator<Item = Flag> {
    Key::ALL.iter().map(|key| key.flag()).chain(parts(world).flat_map(|part| part.flags).copied())
}

pub(super) fn clear(world: &mut World) {
    parts(world).copied().collect::<Vec<_>>().into_iter().for_each(|part| (part.clear)(world));
}

pub fn draft(world: &World, audience: Audience) -> Draft {
    let mut draft = Draft::new(settings(world).copied(), &world.resource::<Host>().ambient, audience);
    parts(world).for_each(|part| (part.write)(world, &mut draft));
    draft
}

pub fn link(world: &World, audience: Audience) -> Link {
    draft(world, audience).finish()
}
