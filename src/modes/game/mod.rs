//! The game: five rounds of guessing a hidden curve from a few noisy points.

mod outcome;
mod play;
mod round;
mod sketch;
mod view;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::flags::{self, GAME};
use super::order::{Mode, Place};
use crate::choice::Choice;
use crate::lab::{self, Current, Host, Launch, Open, Pace, Playback, Saved, SettingsMut, Step, Turn};
use crate::settings::link::{Audience, Draft};
use crate::settings::{Flag, Key, ModelSpec, Setting, View, ViewSpec};
use crate::views::OpenView;
use crate::views::action::{Action, KeyName};
pub use play::{Game, GameAction};
pub use round::{ROUNDS, Round, Task};

/// It has a seed of its own, and waits while another view is open.
#[derive(Resource, Default)]
pub struct Playing(pub Option<Game>);

impl Saved for Playing {
    const FLAGS: &[Flag] = &[GAME];

    fn write(&self, _: &World, draft: &mut Draft) {
        let is_wanted = draft.settings.view.name == View::Play || draft.audience == Audience::Reload;
        draft.private.extend(self.0.as_ref().filter(|_| is_wanted).map(|game| flags::pair(GAME, game)));
    }
}

pub fn plugin(app: &mut App) {
    lab::save_with_settings::<Playing>(app);
    app.add_systems(Open, open.in_set(Place::Open(Mode::Game)))
        .add_systems(Step, (act.in_set(Place::Intercept(Mode::Game)), follow.in_set(Place::React(Mode::Game))))
        .add_systems(Step, supply_view.in_set(Turn::Supply));
}

fn fresh_seed(host: &mut Host) -> u32 {
    host.entropy = host.entropy.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    host.entropy % 1_000_000
}

/// A Tune round is played with the lab's own sliders.
fn set_sliders(game: &Game, model: &mut ModelSpec) {
    (model.degree, model.lambda) = game.tuned;
}

fn open(
    mut launch: ResMut<Launch>,
    mut playing: ResMut<Playing>,
    mut host: ResMut<Host>,
    mut playback: ResMut<Playback>,
) {
    playing.0 = launch.read(GAME.name, |text| text.parse().map_err(|()| GAME.kind.refusal(GAME.name, text)));
    let is_seeded = launch.asked.get(Key::Seed.name()).is_some();
    let settings = &mut launch.settings;
    if settings.view.name == View::Play {
        let seed = if is_seeded { settings.data.seed } else { fresh_seed(&mut host) };
        let game = playing.0.get_or_insert_with(|| Game::new(seed));
        set_sliders(game, &mut settings.model);
        // A reveal has no button to go on with.
        if let Some(at) = settings.view.at.filter(|_| game.is_revealed()) {
            *playback = Playback::Playing { setting: Key::At, steps: at as f64 };
        }
    }
}

fn act(
    mut current: ResMut<Current>,
    mut playing: ResMut<Playing>,
    mut settings: SettingsMut,
    (mut host, mut playback, mut pace): (ResMut<Host>, ResMut<Playback>, ResMut<Pace>),
) {
    let Some(game) = playing.0.as_mut().filter(|_| settings.view.name == View::Play) else { return };
    let action = match (&current.action, current.key().map(|stroke| stroke.key)) {
        (Some(Action::Stroke(from, to)), _) => GameAction::Stroke(*from, *to),
        (Some(Action::NewData), _) => GameAction::Start(fresh_seed(&mut host)),
        (Some(Action::Reset), _) => GameAction::Start(game.seed),
        (Some(Action::PlayOrPause), _) => return current.action = None,
        (_, Some(KeyName::Enter)) => GameAction::Advance,
        (_, Some(KeyName::Arrow(across, up))) if game.round.task == Task::Draw => GameAction::Shape(across, up),
        (action, _) => match action.as_ref().and_then(Action::as_mode) {
            Some(action) => *action,
            None => return,
        },
    };
    current.action = None;
    let was_revealed = game.is_revealed();
    game.act(action);
    set_sliders(game, &mut settings.model);
    if !game.is_revealed() {
        (settings.view.at, *playback) = (None, Playback::Still);
    } else if !was_revealed && !settings.prefs.reduce_motion {
        (settings.view.at, *playback) = (Some(0), Playback::Playing { setting: Key::At, steps: 0.0 });
    }
    if matches!(action, GameAction::Stroke(..)) {
        pace.0 = Some(0.0);
    }
}

fn follow(
    mut current: ResMut<Current>,
    mut playing: ResMut<Playing>,
    mut settings: SettingsMut,
    mut host: ResMut<Host>,
) {
    if settings.view.name != View::Play {
        return;
    }
    let stays = current.before.view.name == View::Play;
    // Undo cannot take a guess back.
    current.is_final |= stays;
    let is_tuning = stays
        && !current.is_jump
        && playing.0.as_ref().is_some_and(|game| game.round.task == Task::Tune && !game.is_revealed());
    // The tab gives a fresh game. Whatever else leads here, such as a lesson, gives that of its seed.
    let by_tab = current.action == Some(Action::Set(Setting::View(View::Play)));
    let is_staged = !stays && current.is_jump && current.action.is_none();
    playing.0.take_if(|_| is_staged);
    let game =
        playing.0.get_or_insert_with(|| Game::new(if by_tab { fresh_seed(&mut host) } else { settings.data.seed }));
    if is_tuning {
        game.tuned = (settings.model.degree, settings.model.lambda);
    } else {
        settings.edit(|settings| set_sliders(game, &mut settings.model));
    }
}

fn supply_view(playing: Res<Playing>, view: Res<ViewSpec>, mut open: ResMut<OpenView>) {
    if let Some(game) = playing.0.as_ref().filter(|_| view.name == View::Play) {
        open.analysis = Box::new(view::PlayView(game.clone()));
    }
}
