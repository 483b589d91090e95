//! The one schedule. The window, the page, the commands and the tests all run it.
//!
//! A frame goes through each [`Phase`]. In [`Phase::Act`] every action gets a whole [`Step`] to itself, so the next
//! one finds the data and the fits already up to date.

mod changes;
mod handle;
mod history;
mod import;
mod keys;
mod launch;
mod overlay;
mod playback;
mod points;
mod queue;
mod refit;
mod saved;
mod state;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;

pub use handle::Lab;
pub use history::{History, Undone, undo_with_settings};
pub use import::{Import, Importing};
pub use launch::{Abilities, Host, Launch, Open, Opening, start_afresh};
pub use overlay::{Alarm, ChosenChart, Effects, Lockdown, Overlay};
pub use playback::{Pace, Playback};
pub use points::Pointing;
pub use queue::{Actions, Clock, Current, Outdated};
pub use refit::WorkLimit;
pub use saved::{Saved, draft, flags, link, save_with_settings};
pub use state::{Numbers, SettingsMut, context, put_settings, settings};

/// The order of a frame. An input is drawn in the frame in which it arrives.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The host passes on its events.
    Listen,
    /// Fingers and keys become actions.
    Route,
    Act,
    /// Longer work goes on, for as long as there is time.
    Work,
    /// Modes read the results.
    Settle,
    Compose,
    /// Modes add to the screen.
    Decorate,
    Animate,
    Draw,
    /// The host carries out effects, and is told what is on screen.
    Tell,
}

/// Runs once for each action.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The order of a [`Step`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A key becomes the action that it stands for.
    Translate,
    /// Modes act first, and may take the action away from the core.
    Intercept,
    Act,
    /// What depends on the settings is brought into line with them.
    Follow,
    /// The same, for the modes.
    React,
    Record,
    Refit,
    /// A mode puts its own view in place.
    Supply,
}

/// The core. It works with no modes, no screen and no window.
pub fn plugin(app: &mut App) {
    use Phase::{Animate, Compose, Decorate, Draw, Listen, Route, Settle, Tell, Work};
    use Turn::{Follow, Intercept, React, Record, Refit, Supply, Translate};
    let acting = (history::travel, changes::change, points::edit, playback::play, import::import, overlay::show);
    let following = (changes::follow_view, points::let_go, import::stop_waiting, queue::drop_stale);
    let recording = (changes::guard_test_set, history::record, queue::note_change);
    let refitting = (refit::rebuild_data, refit::refit, refit::analyse, points::keep_selection_real);
    app.configure_sets(
        Update,
        (Listen, Route, Phase::Act, Work, Settle, Compose, Decorate, Animate, Draw, Tell).chain(),
    )
    .configure_sets(Step, (Translate, Intercept, Turn::Act, Follow, React, Record, Refit, Supply).chain())
    .add_systems(Update, (queue::take_steps.in_set(Phase::Act), refit::work.in_set(Work)))
    .add_systems(Step, keys::translate.in_set(Translate))
    .add_systems(Step, acting.chain().in_set(Turn::Act))
    .add_systems(Step, following.chain().in_set(Follow))
    .add_systems(Step, recording.chain().in_set(Record))
    .add_systems(Step, refitting.chain().in_set(Refit))
    .add_plugins((state::plugin, launch::plugin));
    save_with_settings::<import::AwaitedTable>(app);
}
