//! The resources that hold the settings and the results, and ways to reach several at once.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Actions, Clock, Current, Outdated, Playback, Pointing, WorkLimit, launch};
use crate::analysis::Fits;
use crate::data::{DataSpec, Dataset};
use crate::settings::looks::Looks;
use crate::settings::{ModelSpec, Preferences, Settings, SettingsRef, ViewSpec};
use crate::views::{Activity, Context, OpenView};

pub(super) fn plugin(app: &mut App) {
    let opening = Settings::default();
    let data = opening.parts().dataset(None);
    app.insert_resource(Fits::new(opening.parts().fitted_model(), &data))
        .insert_resource(data)
        .init_resource::<Actions>()
        .init_resource::<Clock>()
        .init_resource::<Current>()
        .init_resource::<Outdated>()
        .init_resource::<WorkLimit>();
    launch::start_afresh(app.world_mut(), opening);
}

pub fn settings(world: &World) -> SettingsRef<'_> {
    let (data, model, view) = (world.resource(), world.resource(), world.resource());
    SettingsRef { data, model, view, looks: world.resource(), prefs: world.resource() }
}

pub fn put_settings(world: &mut World, Settings { data, model, view, looks, prefs }: Settings) {
    world.insert_resource(data);
    world.insert_resource(model);
    world.insert_resource(view);
    world.insert_resource(looks);
    world.insert_resource(prefs);
}

pub fn context(world: &World) -> Context<'_> {
    let &Pointing { hover, selected, .. } = world.resource();
    let activity = Activity { is_playing: world.resource::<Playback>().is_playing(), hover, selected };
    Context { activity, ..Context::new(settings(world), world.resource(), world.resource(), world.resource()) }
}

#[derive(SystemParam)]
pub struct SettingsMut<'w> {
    pub data: ResMut<'w, DataSpec>,
    pub model: ResMut<'w, ModelSpec>,
    pub view: ResMut<'w, ViewSpec>,
    pub looks: ResMut<'w, Looks>,
    pub prefs: ResMut<'w, Preferences>,
}

impl SettingsMut<'_> {
    pub fn parts(&self) -> SettingsRef<'_> {
        SettingsRef { data: &self.data, model: &self.model, view: &self.view, looks: &self.looks, prefs: &self.prefs }
    }

    /// Only the parts that differ count as changed, so only what hangs on them is worked out again.
    pub fn put(&mut self, Settings { data, model, view, looks, prefs }: Settings) {
        self.data.set_if_neq(data);
        self.model.set_if_neq(model);
        self.view.set_if_neq(view);
        self.looks.set_if_neq(looks);
        self.prefs.set_if_neq(prefs);
    }

    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut settings = self.parts().copied();
        let outcome = change(&mut settings);
        self.put(settings);
        outcome
    }
}

/// The data and all that is worked out from it.
#[derive(SystemParam)]
pub struct Numbers<'w> {
    pub data: Res<'w, Dataset>,
    fits: Res<'w, Fits>,
    open: Res<'w, OpenView>,
}

impl Numbers<'_> {
    pub fn context<'a>(&'a self, settings: SettingsRef<'a>) -> Context<'a> {
        Context::new(settings, &self.data, &self.fits, &self.open)
    }
}
