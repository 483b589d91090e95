//! The schedule itself.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};
use overfit_lab::analysis::Fits;
use overfit_lab::figure::scene::vec2;
use overfit_lab::lab::{self, Clock, Host, Lab, Step, Turn, WorkLimit};
use overfit_lab::modes;
use overfit_lab::settings::link::{self, Audience};
use overfit_lab::ui::input::plots::Touch;
use overfit_lab::views::OpenView;
use overfit_lab::views::action::{Action, Hover};

use crate::rig::{Rig, at, change, report, set, training};

/// The pairs of systems that touch the same data in no fixed order, as an error.
fn check_order(mut app: App) -> Result<(), String> {
    let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
    let mut schedules = app.world_mut().remove_resource::<Schedules>().unwrap();
    assert!(schedules.contains(Step) && schedules.contains(lab::Open) && schedules.contains(Update));
    schedules.iter_mut().try_for_each(|(_, schedule)| {
        schedule.set_build_settings(strict.clone());
        schedule.initialize(app.world_mut()).map(drop).map_err(|error| error.to_string(schedule.graph(), app.world()))
    })
}

#[test]
fn no_two_systems_run_in_an_ambiguous_order() {
    let whole = || {
        let mut app = modes::app();
        app.add_plugins(overfit_lab::ui::plugin_for(vec2(1600.0, 900.0)));
        #[cfg(feature = "app")]
        app.add_plugins(overfit_lab::platform::systems);
        app
    };
    assert_eq!(check_order(whole()), Ok(()));
    let mut careless = whole();
    careless.add_systems(Step, (|_: ResMut<Fits>| {}).in_set(Turn::Refit));
    assert!(check_order(careless).is_err());
}

#[test]
fn the_core_runs_without_the_modes_or_the_screen() {
    let mut app = App::new();
    app.add_plugins(lab::plugin);
    let mut core = Lab::launch(app, link::read("?degree=12&lesson=overfitting"), Host::default());
    [set("view", "cross-validation"), Action::NewData, Action::Undo].into_iter().for_each(|action| core.act(action));
    assert_eq!(report(&core.context()), report(&at("?view=cross-validation").context()));
    assert_eq!(core.link(Audience::Others).text, "?view=cross-validation&seed=26330");
}

#[derive(Resource, Default)]
struct Refits(usize);

#[test]
fn one_refit_for_a_change_one_for_a_frames_motion_and_none_at_rest() {
    let mut rig = Rig::new("");
    let count = |fits: Res<Fits>, mut refits: ResMut<Refits>| refits.0 += usize::from(fits.is_changed());
    rig.lab.0.init_resource::<Refits>().add_systems(Step, count.in_set(Turn::Supply));
    let refits_after = |rig: &mut Rig, actions: Vec<Action>| {
        rig.act(actions);
        (0..20).for_each(|_| rig.wait(0.02));
        std::mem::take(&mut change::<Refits>(&mut rig.lab).0)
    };
    refits_after(&mut rig, vec![]);
    assert_eq!(refits_after(&mut rig, vec![]), 0);
    assert_eq!(refits_after(&mut rig, vec![set("degree", 12)]), 1);
    assert_eq!(refits_after(&mut rig, vec![set("degree", 12), Action::Hover(None), set("theme", "dark")]), 0);
    let starts = [2, 3].map(|index| rig.point(training(index)));
    (0..2).for_each(|finger| rig.touch(finger as u64, Touch::Down, starts[finger]));
    for step in 1..=16_u8 {
        (0..2).for_each(|finger| {
            rig.feed_touch(finger as u64, Touch::Move, starts[finger] + vec2(0.0, 3.0 * f32::from(step)))
        });
    }
    assert_eq!(refits_after(&mut rig, vec![]), 2, "one for each finger");
}

#[test]
fn a_change_is_shown_in_its_own_frame() {
    let mut rig = Rig::new("");
    rig.lab.send(set("degree", 12));
    rig.lab.frame(Clock::default(), WorkLimit::steps(0));
    assert!(rig.screen().status.starts_with("Degree 12. Training error 0.015, validation error 4.36"));
}

#[test]
fn work_spread_over_frames_gives_what_report_gives() {
    let (mut rig, mut frames) = (Rig::new("?view=early-stopping"), 0);
    rig.lab.send(Action::NewData);
    while frames == 0 || rig.lab.get::<OpenView>().progress.is_some() {
        rig.lab.frame(Clock::default(), WorkLimit::steps(100));
        frames += 1;
    }
    assert_eq!((frames, &rig.screen().status), (31, &Rig::new("?view=early-stopping&seed=26331").screen().status));
}

#[test]
fn a_finger_on_the_last_views_chart_does_nothing_in_the_next() {
    let mut rig = Rig::new("?view=early-stopping");
    let (chart, tab) = (rig.drawing().plots[1].1, rig.widget("header/view=bias-variance"));
    rig.touch(1, Touch::Down, chart.lerp_inside([0.6, 0.5]));
    assert!(rig.lab.settings().view.at > Some(12));
    rig.feed_touch(2, Touch::Down, tab);
    rig.feed_touch(2, Touch::Up, tab);
    for across in [0.9, 0.2] {
        rig.touch(1, Touch::Move, chart.lerp_inside([across, 0.5]));
        let cx = rig.lab.context();
        assert_eq!((cx.settings.view.at, cx.settings.model.degree, cx.activity.hover), (None, 10, None));
    }
    let name = rig.screen().charts[1].name;
    rig.act([Action::Hover(Some(Hover::Step(name, [500.0, 0.0])))]);
    assert_eq!(rig.screen().charts, Rig::new("?view=bias-variance").screen().charts);
}

#[test]
fn each_action_of_a_frame_sees_what_the_one_before_did() {
    let actions = || {
        [
            set("points", 140),
            set("view", "cross-validation"),
            set("folds", 20),
            Action::Nudge(overfit_lab::settings::Key::Folds, 1),
        ]
    };
    let (mut together, mut apart) = (Rig::new(""), Rig::new(""));
    together.act(actions());
    actions().into_iter().for_each(|action| apart.act([action]));
    assert!(together.lab.settings().view.folds > Some(20));
    assert_eq!(together.screen(), apart.screen());
}

#[cfg(feature = "app")]
mod drawn {
    use bevy::prelude::*;

    use overfit_lab::lab::Phase;

    use overfit_lab::render::mesh;
    use overfit_lab::views::action::Action;

    use crate::rig::Rig;

    #[test]
    fn a_month_as_a_kiosk_adds_no_entities_and_no_meshes() {
        let mut rig = Rig::new("?kiosk");
        let app = &mut rig.lab.0;
        app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), mesh::plugin));
        app.init_asset::<Mesh>().init_asset::<ColorMaterial>().init_resource::<ClearColor>();
        app.add_systems(Update, mesh::draw.in_set(Phase::Draw)).world_mut().spawn(Window::default());
        let counts = |rig: &Rig| (rig.lab.world().entities().count_spawned(), rig.lab.get::<Assets<Mesh>>().len());
        let corners =
            |rig: &Rig| rig.lab.get::<Assets<Mesh>>().iter().map(|(_, mesh)| mesh.count_vertices()).sum::<usize>();
        let before = counts(&rig);
        rig.lab.0.update();
        let (first, attracting) = (counts(&rig), corners(&rig));
        assert!(first.0 >= before.0 + 2 && first.1 == 2, "the camera, the one mesh and its placeholder");
        for _ in 0..30 {
            rig.act([Action::Wake, Action::NewData]);
            assert_ne!(corners(&rig), attracting, "the mesh follows the screen");
            rig.wait(86_400.0);
            rig.lab.0.update();
        }
        assert_eq!(counts(&rig), first);
    }
}
