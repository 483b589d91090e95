//! Plays a view's timeline.

use super::{Now, Session};
use crate::settings::View;
use crate::theme::TWEEN_SECONDS;

/// A frame that comes late must not skip the animation.
const LONGEST_STEP: f64 = 0.1;

impl Session {
    pub(super) fn play_or_pause(&mut self, now: &mut Now) {
        self.introduce = false;
        if self.activity.playing.take().is_none() && now.settings.view != View::Play {
            let timeline = self.context(now).timeline();
            let place = timeline.values.partition_point(|&value| value < timeline.now);
            self.activity.playing = Some(if place + 1 < timeline.values.len() { place as f64 } else { 0.0 });
        }
    }

    pub(super) fn advance_playback(&mut self, seconds: f64, now: &mut Now) -> bool {
        if self.introduce && now.results.is_for(now.settings) {
            self.introduce = false;
            let asked = self
                .course
                .as_ref()
                .and_then(|course| course.step(now.settings.step))
                .is_some_and(|(step, _)| step.play);
            self.activity.playing = (asked || self.context(now).timeline().introduces).then_some(0.0);
        }
        let Some(played) = self.activity.playing.filter(|_| now.results.is_for(now.settings)) else { return false };
        let timeline = self.context(now).timeline();
        let step_seconds = timeline.seconds / timeline.values.len() as f64 / now.settings.speed;
        let played = played + seconds.min(LONGEST_STEP) / step_seconds;
        let place = (played as usize).min(timeline.values.len() - 1);
        let ended = place + 1 == timeline.values.len();
        self.activity.playing = Some(played).filter(|_| !ended);
        if timeline.values[place] == timeline.now && !ended {
            return false;
        }
        now.settings.set(timeline.setting, &timeline.values[place].to_string()).ok();
        if ended && (timeline.introduces || now.settings.view == View::Play) {
            now.settings.at = None;
        }
        // The game's points fall slowly; elsewhere the picture keeps up with the numbers.
        self.tween_seconds =
            Some(if now.settings.view == View::Play { 0.6 } else { TWEEN_SECONDS.min(1.5 * step_seconds as f32) });
        true
    }
}
