//! Plays a view's timeline.

use bevy_ecs::prelude::*;

use super::{Current, Numbers, Outdated, SettingsMut};
use crate::settings::Key;
use crate::theme::TWEEN_SECONDS;
use crate::views::action::Action;
use crate::views::{Timeline, nearest};

/// A frame that comes late must not skip the animation.
const LONGEST_STEP: f64 = 0.1;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Playback {
    #[default]
    Still,
    /// Plays from the start once time passes, if the view introduces itself or if it must.
    Introducing { must: bool },
    /// So many steps along the timeline of this setting.
    Playing { setting: Key, steps: f64 },
}

impl Playback {
    pub fn introduction() -> Self {
        Self::Introducing { must: false }
    }

    pub fn is_playing(self) -> bool {
        matches!(self, Self::Playing { .. })
    }

    pub fn stop(&mut self) {
        *self = Self::Still;
    }

    /// Whether the user, by setting this, takes over from the animation.
    pub(super) fn moves(self, key: Key) -> bool {
        key == Key::At || matches!(self, Self::Playing { setting, .. } if setting == key)
    }
}

/// How long the next change of figure should take, if not the usual time.
#[derive(Resource, Default)]
pub struct Pace(pub Option<f32>);

pub(super) fn play(
    current: Res<Current>,
    mut settings: SettingsMut,
    numbers: Numbers,
    (mut playback, mut pace, mut outdated): (ResMut<Playback>, ResMut<Pace>, ResMut<Outdated>),
) {
    let timeline = || numbers.context(settings.parts()).timeline();
    match (&current.action, *playback) {
        (Some(Action::PlayOrPause), Playback::Playing { .. }) => playback.stop(),
        (Some(Action::PlayOrPause), _) => *playback = resumed(&timeline()),
        (&Some(Action::Pass(seconds)), state) if seconds > 0.0 && state != Playback::Still => {
            let timeline = timeline();
            let steps = match state {
                Playback::Playing { steps, .. } => steps,
                Playback::Introducing { must } if must || timeline.introduces => 0.0,
                _ => return playback.stop(),
            };
            let step_seconds = timeline.seconds / timeline.values.len() as f64 / settings.view.speed;
            *playback = advance(&timeline, steps + seconds.min(LONGEST_STEP) / step_seconds, &mut settings);
            if playback.is_playing() != state.is_playing() {
                outdated.set_changed();
            }
            if current.before != settings.parts().copied() {
                pace.0 = timeline.tween_seconds.or(Some(TWEEN_SECONDS.min(1.5 * step_seconds as f32)));
            }
        }
        _ => {}
    }
}

/// From the value on screen, or from the start if that is the last.
fn resumed(timeline: &Timeline) -> Playback {
    let values: Vec<f64> = timeline.values.iter().map(|&value| value as f64).collect();
    let place = nearest(&values, timeline.now as f64);
    Playback::Playing { setting: timeline.setting, steps: if place + 1 < values.len() { place as f64 } else { 0.0 } }
}

fn advance(timeline: &Timeline, steps: f64, settings: &mut SettingsMut) -> Playback {
    let last = timeline.values.len() - 1;
    let (value, has_ended) = (timeline.values[last.min(steps as usize)], steps as usize >= last);
    settings.edit(|settings| match has_ended && timeline.ends_at_rest {
        true => settings.view.at = None,
        false => settings.apply_all(timeline.setting.at(value as f64).as_slice()),
    });
    if has_ended { Playback::Still } else { Playback::Playing { setting: timeline.setting, steps } }
}
