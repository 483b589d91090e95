//! Asks for frames only while something moves.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};

use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::lab::{Alarm, Overlay, Playback};
use crate::ui::Animation;
use crate::views::OpenView;

const SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// The picture is whole once this many frames in a row have waited for no pipeline.
const SETTLED: u32 = 4;

static READY_FRAMES: AtomicU32 = AtomicU32::new(0);

pub fn is_drawn() -> bool {
    READY_FRAMES.load(Relaxed) >= SETTLED
}

#[cfg(not(target_arch = "wasm32"))]
pub fn draw_afresh() {
    READY_FRAMES.store(0, Relaxed);
}

pub fn plugin(app: &mut App) {
    app.insert_resource(waiting(SLEEP));
    app.sub_app_mut(RenderApp).add_systems(Render, count_ready_frames.in_set(RenderSystems::Cleanup));
}

fn count_ready_frames(pipelines: Res<PipelineCache>) {
    // Under WebGL2 one of Bevy's compute pipelines waits for ever. The lab uses none of those.
    let draws = |cached: &&CachedPipeline| matches!(cached.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_));
    let mut drawing = pipelines.pipelines().filter(draws).peekable();
    let ready = drawing.peek().is_some() && drawing.all(|cached| matches!(cached.state, CachedPipelineState::Ok(_)));
    READY_FRAMES.store(if ready { (READY_FRAMES.load(Relaxed) + 1).min(SETTLED) } else { 0 }, Relaxed);
}

fn waiting(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

pub fn keep_awake(
    (animation, playback, open, wanted): (Res<Animation>, Res<Playback>, Res<OpenView>, Res<Alarm>),
    (time, overlay, mut alarm): (Res<Time<Real>>, Res<Overlay>, Local<Option<Duration>>),
    (mut winit, mut redraw): (ResMut<WinitSettings>, MessageWriter<RequestRedraw>),
) {
    if animation.is_moving() || *playback != Playback::Still || open.progress.is_some() || !is_drawn() {
        redraw.write(RequestRedraw);
        return;
    }
    // A change of wait costs a frame, so it is made only when the moment to wake has moved.
    let soonest = wanted.0.into_iter().chain(overlay.toast.as_ref().map(|toast| toast.seconds_left)).reduce(f64::min);
    let wait = soonest.map(|seconds| Duration::from_secs_f64(seconds.max(0.0) + 0.02));
    let due = wait.map(|wait| time.elapsed() + wait);
    if due.zip(*alarm).map_or(due != *alarm, |(due, alarm)| due.abs_diff(alarm) > Duration::from_millis(15)) {
        (*alarm, *winit) = (due, waiting(wait.unwrap_or(SLEEP)));
    }
}
