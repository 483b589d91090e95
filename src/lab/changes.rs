//! Actions that change the settings, and what follows from them.

use bevy_ecs::prelude::*;

use super::{ChosenChart, Current, Numbers, Overlay, Playback, SettingsMut};
use crate::data::DataSpec;
use crate::settings::looks::Look;
use crate::settings::{Against, Key, Kind, Setting, Settings, View};
use crate::views::action::{Action, Dialog, KeyName};
use crate::views::{Context, nearest};

/// The degree and λ that each view was left at.
#[derive(Resource, Default)]
pub(super) struct LeftAt(Vec<(View, usize, f64)>);

pub(super) fn change(
    mut current: ResMut<Current>,
    mut settings: SettingsMut,
    numbers: Numbers,
    (mut overlay, mut playback, mut left_at): (ResMut<Overlay>, ResMut<Playback>, ResMut<LeftAt>),
) {
    let cx = numbers.context(settings.parts());
    let changes = match (&current.action, current.key().map(|stroke| stroke.key)) {
        (Some(Action::Set(setting) | Action::Slide(setting)), _) => vec![setting.clone()],
        (Some(Action::SetAll(changes)), _) => changes.clone(),
        (Some(Action::Type(key, text)), _) => match typed(&cx, *key, text) {
            Ok(setting) => vec![setting],
            Err(refusal) => return overlay.pop_up(refusal),
        },
        (Some(Action::ChartAgainst(key)), _) if settings.view.name == View::Fit => {
            vec![Setting::Chart(match key {
                Key::Lambda => Against::Lambda,
                Key::Trees => Against::Trees,
                _ => Against::Flexibility,
            })]
        }
        (Some(Action::Nudge(key, by)), _) => nudged(&cx, *key, *by),
        (_, Some(KeyName::Arrow(0, up))) if cx.family().nature().takes_penalty => nudged(&cx, Key::Lambda, up),
        (_, Some(KeyName::Arrow(across, 0))) => nudged(&cx, cx.knob_key(), across),
        (Some(Action::NewData), _) => {
            vec![Setting::Edits(Default::default()), Setting::Seed(settings.data.seed.wrapping_add(1))]
        }
        (Some(Action::Reset), _) => {
            (current.is_jump, left_at.0) = (true, Vec::new());
            return settings.edit(reset);
        }
        _ => return,
    };
    for setting in changes {
        if matches!(setting, Setting::View(_) | Setting::Data(_)) || overlay.dialog == Some(Dialog::Model) {
            overlay.dialog = None;
        }
        // Any complaint was about the data that this replaces.
        if matches!(setting, Setting::Data(_)) {
            overlay.notices.clear();
        }
        if let Err(refusal) = settings.edit(|settings| set(settings, setting, &mut playback, &mut left_at)) {
            overlay.notices = vec![refusal];
        }
    }
}

fn typed(cx: &Context, key: Key, text: &str) -> Result<Setting, crate::text::Message> {
    let (kind, per) = (cx.settings.copied().kind_of(key), if key.is_share() { 100.0 } else { 1.0 });
    let number = cx.lang.typed_number(text, matches!(kind, Kind::Whole(..))).map(|number| number / per);
    number.filter(|&number| kind.holds(number)).and_then(|number| key.at(number)).ok_or_else(|| {
        let shown = if let Kind::Number(low, high, _) = kind { Kind::Number(per * low, per * high, &[]) } else { kind };
        shown.refusal(&cx.label(key), text)
    })
}

/// From between two steps, the first nudge goes to the nearer one that way.
fn nudged(cx: &Context, key: Key, by: i32) -> Vec<Setting> {
    let (steps, value) = cx.steps(key);
    let rightwards = if steps.first() > steps.last() { -1.0 } else { 1.0 };
    let is_ahead = |step: &&f64| (*step - value) * rightwards * f64::from(by) > 0.0;
    let near = nearest(&steps, value);
    let passed = i32::from(steps.get(near).filter(is_ahead).is_some());
    let place = near.saturating_add_signed((by - by.signum() * passed) as isize);
    steps.get(place).or(steps.last()).filter(is_ahead).and_then(|&step| key.at(step)).into_iter().collect()
}

/// A change that the user makes does a little more than the same one in a link.
fn set(
    settings: &mut Settings,
    setting: Setting,
    playback: &mut Playback,
    left_at: &mut LeftAt,
) -> Result<(), crate::text::Message> {
    let (key, left) = (setting.key(), (settings.view.name, settings.model.degree, settings.model.lambda));
    if key != Key::At && key.of(settings.parts()) == setting {
        return Ok(());
    }
    settings.apply(setting)?;
    let view = &mut settings.view;
    // The playhead counts points or stands for the end of training, so these take it over.
    let moves_playhead = match key {
        Key::Points | Key::Rows => view.name.demand().grows_to.is_some(),
        Key::StopEarly => view.stop_early,
        _ => false,
    };
    let deals_anew = matches!(key, Key::Holdout | Key::Split | Key::Nines | Key::Data);
    if deals_anew {
        settings.data.edits = Default::default();
    }
    if deals_anew || moves_playhead {
        view.at = None;
    }
    if moves_playhead || key == Key::Family || playback.moves(key) {
        playback.stop();
    }
    if key == Key::View {
        left_at.0.retain(|entry| entry.0 != left.0);
        left_at.0.push(left);
        if let Some(&(_, degree, lambda)) = left_at.0.iter().find(|entry| entry.0 == view.name) {
            (settings.model.degree, settings.model.lambda) = (degree, lambda);
        }
        view.hide = Default::default();
    }
    Ok(())
}

/// Back to the view's opening screen. The user's table stays, and so does the family.
fn reset(settings: &mut Settings) {
    let DataSpec { name, request, table, nines, .. } = settings.data.clone();
    let mut opening = Settings::default().lasting_from(settings.parts());
    opening.data = DataSpec { name, request, table, nines, ..opening.data };
    opening.apply_all(&[Setting::View(settings.view.name), Setting::Family(settings.model.family)]);
    *settings = opening;
}

pub(super) fn follow_view(
    current: Res<Current>,
    settings: SettingsMut,
    (mut playback, mut chart): (ResMut<Playback>, ResMut<ChosenChart>),
) {
    if current.before.view.name != settings.view.name && !current.is_jump {
        *playback = if settings.prefs.reduce_motion { Playback::default() } else { Playback::introduction() };
        *chart = ChosenChart::default();
    } else if current.is_jump && matches!(current.action, Some(Action::Undo | Action::Redo | Action::Reset)) {
        playback.stop();
    }
}

/// Any change to the fit seals the test set again, and each fit that it judges is noted.
pub(super) fn guard_test_set(current: Res<Current>, mut settings: SettingsMut, mut playback: ResMut<Playback>) {
    if !settings.view.open_test {
        return;
    }
    if !current.before.view.open_test {
        settings.view.at = None;
        playback.stop();
    } else if !current.is_jump && Look::of(current.before.parts()) != Look::of(settings.parts()) {
        settings.view.open_test = false;
    }
    settings.edit(Settings::record_look);
}
