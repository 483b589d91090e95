//! The lab's systems, with no window.

use std::time::Duration;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_egui::egui;
use overfit_lab::app::Phase;
use overfit_lab::app::lab::{self, Act, FitResults, Refitted, Shown};
use overfit_lab::app::platform::access;
use overfit_lab::views::action::Action;
use overfit_lab::workbench::Workbench;

use crate::rig::Rig;

#[derive(Resource, Default)]
struct Refits(usize);

fn app(address: &str) -> App {
    let mut app = App::new();
    lab::install(&mut app, Workbench::at(address));
    let count = |mut refitted: MessageReader<Refitted>, mut refits: ResMut<Refits>| refits.0 += refitted.read().count();
    app.add_plugins(TimePlugin).init_resource::<Refits>().add_systems(Update, count.in_set(Phase::Tell));
    app.edit_schedule(Update, |schedule| {
        schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    });
    app.update();
    app
}

fn refits_after(app: &mut App, actions: Vec<Action>) -> usize {
    app.world_mut().write_message_batch(actions.into_iter().map(Act));
    (0..20).for_each(|_| app.update());
    std::mem::take(&mut app.world_mut().resource_mut::<Refits>().0)
}

#[test]
fn one_refit_for_a_change_and_none_at_rest() {
    let mut app = app("");
    assert_eq!(refits_after(&mut app, vec![]), 0);
    assert_eq!(refits_after(&mut app, vec![Action::set("degree", 12)]), 1);
    assert_eq!(refits_after(&mut app, vec![Action::set("degree", 12), Action::Hover(None)]), 0);
    assert_eq!(refits_after(&mut app, vec![Action::NewData, Action::set("lambda", 1)]), 1);
}

#[test]
fn a_change_is_shown_in_its_own_frame() {
    let mut app = app("");
    app.world_mut().write_message(Act(Action::set("degree", 12)));
    app.update();
    assert!(
        app.world()
            .resource::<Shown>()
            .screen
            .status
            .starts_with("Degree 12. Training error 0.015, validation error 4.36")
    );
}

#[test]
fn work_spread_over_frames_gives_what_report_gives() {
    let mut app = app("?view=early-stopping");
    refits_after(&mut app, vec![Action::NewData]);
    while app.world().resource::<FitResults>().progress.is_some() {
        app.update();
    }
    assert_eq!(
        app.world().resource::<Shown>().screen.status,
        Rig::new("?view=early-stopping&seed=26331").stage.screen.status
    );
}

#[test]
fn a_month_as_a_kiosk_adds_no_entities() {
    let mut app = app("?kiosk");
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3600)));
    let entities = app.world().entities().count_spawned();
    for _ in 0..36 {
        assert!(refits_after(&mut app, vec![Action::Wake, Action::NewData]) > 0);
    }
    assert_eq!(app.world().entities().count_spawned(), entities);
}

#[test]
fn screen_readers_are_told_the_status_and_every_control() {
    let (rig, context) = (Rig::new(""), egui::Context::default());
    context.enable_accesskit();
    let mut output = context.run_ui(egui::RawInput::default(), |ui| access::describe(ui.ctx(), &rig.stage));
    output.textures_delta.clear();
    let tree = output.platform_output.accesskit_update.unwrap();
    let role_of =
        |label: &str| tree.nodes.iter().find(|(_, node)| node.label() == Some(label)).map(|(_, node)| node.role());
    assert_eq!(role_of("Degree: 3"), Some(egui::accesskit::Role::Slider));
    assert_eq!(role_of("New data"), Some(egui::accesskit::Role::Button));
    assert_eq!(role_of(&rig.stage.screen.status), Some(egui::accesskit::Role::Status));
}
