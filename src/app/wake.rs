//! Asks for frames only while something moves.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::Phase;
use super::lab::{FitResults, ModelSettings, Shown, Visit};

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
    app.insert_resource(waiting(SLEEP)).add_systems(Update, keep_awake.in_set(Phase::Tell));
    app.add_systems(First, read_the_clock.before(TimeSystems));
    app.sub_app_mut(RenderApp).add_systems(Render, count_ready_frames.in_set(RenderSystems::Cleanup));
}

/// Bevy would take the time at which the last frame was drawn. After a sleep, that makes a tap look like a long press.
fn read_the_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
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

fn keep_awake(
    (shown, visit, results, settings): (Res<Shown>, Res<Visit>, Res<FitResults>, Res<ModelSettings>),
    (time, mut alarm): (Res<Time<Real>>, Local<Option<Duration>>),
    (mut winit, mut redraw): (ResMut<WinitSettings>, MessageWriter<RequestRedraw>),
) {
    if shown.is_moving() || visit.is_animating() || results.progress.is_some() || !is_drawn() {
        redraw.write(RequestRedraw);
        return;
    }
    // A change of wait costs a frame, so it is made only when the moment to wake has moved.
    let wait = visit.kiosk_wait(&settings).map(|seconds| Duration::from_secs_f64(seconds.max(0.0) + 0.02));
    let due = wait.map(|wait| time.elapsed() + wait);
    if due.zip(*alarm).map_or(due != *alarm, |(due, alarm)| due.abs_diff(alarm) > Duration::from_millis(15)) {
        (*alarm, *winit) = (due, waiting(wait.unwrap_or(SLEEP)));
    }
}
