//! From a link or a command line to the first state.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;

use super::import::AwaitedTable;
use super::state::put_settings;
use super::{Alarm, ChosenChart, Effects, History, Importing, Lockdown, Overlay, Pace, Playback, Pointing};
use super::{changes, flags, saved};
use crate::msg;
use crate::settings::link::Asked;
use crate::settings::{Preferences, Settings, near_miss};
use crate::text::Message;
use crate::views::OpenView;

/// What the window or the page brings along.
#[derive(Resource, Default)]
pub struct Host {
    /// For whatever should differ from one visit to the next.
    pub entropy: u32,
    /// What holds unless the address says otherwise, and so need not be in it.
    pub ambient: Preferences,
    pub can: Abilities,
}

/// The lab offers only what works here.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub fill_screen: bool,
    pub drop_files: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self { fill_screen: true, drop_files: true }
    }
}

/// Runs once, before the first frame. It opens whatever it can, and leaves notices of the rest.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Open;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    Settings,
    /// Modes read their own names, and may start the settings from somewhere else.
    Modes,
    Install,
    /// The state is in place.
    Started,
}

#[derive(Resource, Default)]
pub struct Launch {
    pub asked: Asked,
    pub settings: Settings,
    /// The settings that could not be used.
    refused: Vec<Message>,
}

impl Launch {
    /// What was asked for changes `baseline`.
    pub fn start_from(&mut self, baseline: Settings) {
        self.settings = baseline;
        self.refused = self.settings.set_all(&self.asked.pairs);
        if self.settings.data.is_own() {
            self.settings.data.table = self.asked.table.clone().or(self.settings.data.table.take());
        }
    }

    /// Reads one of a mode's names. A value that it refuses is told of, and counts as absent.
    pub fn read<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Result<T, Message>) -> Option<T> {
        let value = read(self.asked.get(name)?);
        value.map_err(|refusal| self.asked.refused.push(refusal)).ok()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Open, (Opening::Settings, Opening::Modes, Opening::Install, Opening::Started).chain())
        .add_systems(Open, (read_settings.in_set(Opening::Settings), install.in_set(Opening::Install)));
}

/// Mail and social sites add names of their own to a link. Only one that looks like a slip is worth a word.
fn read_settings(world: &mut World) {
    world.resource_scope(|world, mut launch: Mut<Launch>| {
        let known = || flags(world).map(|flag| flag.name);
        let slip = |(name, _): &(String, String)| {
            let meant = near_miss(name, known()).filter(|_| !known().any(|known| known == name))?;
            Some(msg!("setting-near-miss", name = name.as_str(), meant = meant))
        };
        let slips: Vec<Message> = launch.asked.pairs.iter().filter_map(slip).collect();
        launch.asked.refused.extend(slips);
        launch.start_from(Settings { prefs: world.resource::<Host>().ambient.clone(), ..Settings::default() });
    });
}

fn install(world: &mut World) {
    let Launch { asked, mut settings, refused } = std::mem::take(&mut *world.resource_mut::<Launch>());
    let mut notices = [asked.refused, refused].concat();
    if settings.data.lacks_table() {
        notices.push(msg!("data-not-here", file = settings.data.name.as_str()));
        world.insert_resource(AwaitedTable(Some(settings.data.clone())));
        settings.data.close_table();
    }
    put_settings(world, settings);
    world.resource_mut::<Overlay>().notices = notices;
}

/// Forgets everything that was done, in the core and in what the modes save.
pub fn start_afresh(world: &mut World, settings: Settings) {
    world.insert_resource(OpenView::new(settings.view.name));
    put_settings(world, settings);
    saved::clear(world);
    world.insert_resource(History::default());
    world.insert_resource(changes::LeftAt::default());
    world.insert_resource(Playback::default());
    world.insert_resource(Pace::default());
    world.insert_resource(Pointing::default());
    world.insert_resource(Importing::default());
    world.insert_resource(Overlay::default());
    world.insert_resource(ChosenChart::default());
    world.insert_resource(Effects::default());
    world.insert_resource(Lockdown::default());
    world.insert_resource(Alarm::default());
}
