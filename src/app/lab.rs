//! The lab's resources, and the systems that act, refit and compose. None of them needs a window.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Phase;
use crate::data::Dataset;
use crate::session::{Now, Session};
use crate::settings::Settings;
use crate::ui::layout::Stage;
use crate::views::action::Action;
use crate::views::{self, Results};
use crate::workbench::Workbench;

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct ModelSettings(pub Settings);

#[derive(Resource, Deref, DerefMut)]
pub struct Data(pub Dataset);

#[derive(Resource, Deref, DerefMut)]
pub struct FitResults(pub Results);

#[derive(Resource, Deref, DerefMut)]
pub struct Visit(pub Session);

#[derive(Resource, Deref, DerefMut, Default)]
pub struct Shown(pub Stage);

/// From here to the end of egui's pass is the lab's own work in a frame.
#[derive(Resource)]
pub struct FrameStart(pub Instant);

#[derive(Message)]
pub struct Act(pub Action);

/// The only thing that causes a refit.
#[derive(Message)]
pub struct SettingsChanged;

#[derive(Message)]
pub struct Refitted;

/// What is on screen is out of date.
#[derive(Message)]
pub struct Changed;

pub fn install(app: &mut App, Workbench { settings, data, results, session }: Workbench) {
    let refit = refit.run_if(on_message::<SettingsChanged>);
    app.insert_resource(ModelSettings(settings))
        .insert_resource(Data(data))
        .insert_resource(FitResults(results))
        .insert_resource(Visit(session))
        .init_resource::<Shown>()
        .add_message::<Act>()
        .add_message::<SettingsChanged>()
        .add_message::<Refitted>()
        .add_message::<Changed>()
        .configure_sets(Update, (Phase::Input, Phase::Act, Phase::Refit, Phase::Show, Phase::Draw, Phase::Tell).chain())
        .insert_resource(FrameStart(Instant::now()))
        .add_systems(Update, (|mut start: ResMut<FrameStart>| start.0 = Instant::now()).before(Phase::Input))
        .add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, (refit, work).chain().in_set(Phase::Refit))
        .add_systems(Update, compose.run_if(on_message::<Changed>).in_set(Phase::Show));
    app.world_mut().write_message(Changed);
}

fn act(
    mut actions: MessageReader<Act>,
    (mut settings, mut visit): (ResMut<ModelSettings>, ResMut<Visit>),
    (data, results, time): (Res<Data>, Res<FitResults>, Res<Time<Real>>),
    (mut settings_changed, mut changed): (MessageWriter<SettingsChanged>, MessageWriter<Changed>),
) {
    let (mut next, was_dragging) = (settings.clone(), visit.history.in_gesture());
    let mut now = Now { settings: &mut next, data: &data, results: &results };
    // Time passes first, so that a long sleep does not count against the touch that ends it.
    let mut acted = visit.tick(time.delta_secs_f64(), &mut now);
    for Act(action) in actions.read() {
        visit.apply(action.clone(), &mut now);
        acted = true;
    }
    let ends_drag = was_dragging && !visit.history.in_gesture() && results.progress.is_some();
    if settings.set_if_neq(ModelSettings(next)) || ends_drag {
        settings_changed.write(SettingsChanged);
    }
    if acted {
        changed.write(Changed);
    }
}

fn refit(
    settings: Res<ModelSettings>,
    visit: Res<Visit>,
    mut data: ResMut<Data>,
    mut results: ResMut<FitResults>,
    mut refitted: MessageWriter<Refitted>,
) {
    data.0 = Dataset::new(&settings, Some(&data));
    results.refit(&settings, &data, visit.history.in_gesture());
    refitted.write(Refitted);
}

fn work(start: Res<FrameStart>, data: Res<Data>, mut results: ResMut<FitResults>, mut changed: MessageWriter<Changed>) {
    if results.progress.is_some() {
        let budget = work_budget(&data);
        if results.work(|| start.0.elapsed() < budget) {
            changed.write(Changed);
        }
    }
}

/// Longer work stops this far into a frame, so a frame with a heavy refit does none.
fn work_budget(data: &Dataset) -> Duration {
    let micros = if data.all_train.len() <= 200 { 700 } else { 3500 };
    Duration::from_micros(if cfg!(target_arch = "wasm32") { 2 * micros } else { micros })
}

fn compose(
    mut settings: ResMut<ModelSettings>,
    data: Res<Data>,
    results: Res<FitResults>,
    mut visit: ResMut<Visit>,
    mut shown: ResMut<Shown>,
) {
    visit.settle(&mut Now { settings: &mut settings, data: &data, results: &results });
    shown.show(&views::Context::new(&settings, &data, &results, &visit.activity), &visit);
    visit.tween_seconds = None;
}
