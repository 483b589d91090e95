//! Starts each frame: the time, the window's size, and how long longer work may go on.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

use crate::data::Dataset;
use crate::figure::scene::vec2;
use crate::lab::{Clock, WorkLimit};
use crate::ui::{Animation, Viewport};

/// After a sleep the first step counts as one frame, and a late frame cannot swallow an animation.
const FIRST_STEP: f32 = 1.0 / 60.0;
const LONGEST_STEP: f32 = 0.05;

/// From here to the end of egui's pass is the lab's own work in a frame.
#[derive(Resource)]
pub struct FrameStart(pub Instant);

pub fn plugin(app: &mut App) {
    app.insert_resource(FrameStart(Instant::now())).add_systems(First, read_the_clock.before(TimeSystems));
}

/// Bevy would take the time at which the last frame was drawn. After a sleep, that makes a tap look like a long press.
fn read_the_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

pub fn start_frame(
    (time, animation, window): (Res<Time<Real>>, Res<Animation>, Single<&Window>),
    (mut start, mut clock, mut limit): (ResMut<FrameStart>, ResMut<Clock>, ResMut<WorkLimit>),
    mut viewport: ResMut<Viewport>,
) {
    let began = Instant::now();
    let motion = if animation.is_moving() { time.delta_secs().min(LONGEST_STEP) } else { FIRST_STEP };
    *start = FrameStart(began);
    *clock = Clock { now: time.elapsed_secs_f64(), delta: time.delta_secs_f64(), motion };
    *limit = WorkLimit(Box::new(move |data| began.elapsed() < work_budget(data)));
    viewport.set_if_neq(Viewport { size: vec2(window.width(), window.height()), pixel_ratio: window.scale_factor() });
}

/// Longer work stops this far into a frame, so a frame with a heavy refit does none.
fn work_budget(data: &Dataset) -> Duration {
    let micros = if data.all_train.len() <= 200 { 700 } else { 3500 };
    Duration::from_micros(if cfg!(target_arch = "wasm32") { 2 * micros } else { micros })
}
