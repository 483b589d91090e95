//! The kiosk's round, on a simulated clock.

use overfit_lab::figure::scene::vec2;
use overfit_lab::lab::Alarm;
use overfit_lab::lab::Effects;
use overfit_lab::lab::History;
use overfit_lab::lab::Overlay;
use overfit_lab::modes;
use overfit_lab::modes::kiosk::{Kiosk, Stage};
use overfit_lab::modes::lesson::Source;
use overfit_lab::settings::View;
use overfit_lab::settings::link;
use overfit_lab::ui::Viewport;

use overfit_lab::ui::input::plots::Touch::{Down, Move, Up};
use overfit_lab::views::action::{Action, Dialog, Effect};

use crate::rig::set;
use crate::rig::{Rig, training};

fn phase(rig: &Rig) -> Stage {
    rig.lab.get::<Kiosk>().stage().expect("a kiosk")
}

#[test]
fn the_waking_touch_presses_nothing() {
    let mut rig = Rig::new("?kiosk");
    assert_eq!(phase(&rig), Stage::Attract);
    rig.tap_widget("header/view=play");
    assert_eq!((phase(&rig), rig.lab.settings().view.name), (Stage::Visit, View::Fit));
}

#[test]
fn idling_counts_down_and_then_clears_the_visit() {
    let mut rig = Rig::new("?kiosk&idle=30&degree=5");
    rig.act([Action::Wake]);
    let opening = rig.lab.settings().copied();
    assert_eq!(opening.model.degree, 5);
    rig.tap_widget("header/lang=es");
    rig.tap(rig.in_plot([0.5, 0.1]));
    rig.wait(30.0);
    assert_eq!(phase(&rig), Stage::Countdown(20));
    rig.tap(rig.in_plot([0.2, 0.9]));
    assert_eq!((phase(&rig), rig.lab.context().data.train.len()), (Stage::Visit, 15));
    rig.wait(49.5);
    assert_eq!(phase(&rig), Stage::Countdown(1));
    rig.wait(0.5);
    assert_eq!(phase(&rig), Stage::Attract);
    rig.act([Action::Wake]);
    assert_eq!((&rig.lab.settings().copied(), rig.lab.get::<History>().depths()), (&opening, (0, 0)));
}

#[test]
fn a_stuck_trembling_touch_cannot_hold_the_reset_off() {
    let mut rig = Rig::new("?kiosk&idle=10");
    rig.act([Action::Wake]);
    let place = rig.point(training(0));
    rig.touch(1, Down, place);
    for second in 0..65_u8 {
        rig.wait(1.0);
        rig.touch(1, Move, place + vec2(0.0, 9.0 * f32::from(second % 2)));
    }
    assert_eq!(phase(&rig), Stage::Attract);
}

#[test]
fn a_visitor_has_no_way_out_but_staff_do() {
    let mut rig = Rig::new("?kiosk");
    rig.act([Action::Wake, Action::Show(Some(Dialog::Share)), Action::Do(Effect::PickFile)]);
    ["f", "?", "Ctrl+o", "Ctrl+v", "Escape"].iter().for_each(|key| rig.key(key));
    assert!(rig.lab.get::<Effects>().0.is_empty() && rig.lab.get::<Overlay>().dialog.is_none());
    rig.key("Ctrl+Shift+k");
    assert!(rig.lab.get::<Kiosk>().stage().is_none() && rig.screen().view_menu.is_some());
}

#[test]
fn the_operator_can_replace_the_loop() {
    let mut asked = link::read("?kiosk&lesson=own.toml");
    let script = "[[step]]\ntext = 'One'\ndegree = 7\nseconds = 2\n[[step]]\ntext = 'Two'\ndegree = 8";
    Source::offer_script(&mut asked, script.to_owned());
    let mut lab = modes::open(asked);
    let mut degrees = vec![lab.settings().model.degree];
    for seconds in [1.9, 0.2, 6.0] {
        lab.wait(seconds);
        degrees.push(lab.settings().model.degree);
    }
    assert_eq!(degrees, [7, 7, 8, 7]);
}

/// What must not grow, and the steps of one animation, measured at the start of a visit.
fn visit(rig: &mut Rig, visitor: usize) -> ([usize; 5], Vec<String>) {
    rig.tap(rig.in_plot([0.5, 0.5]));
    rig.lab.send(set("degree", 12));
    let frame = |_| {
        rig.draw(1.0 / 60.0);
        format!("{:?}", rig.drawing().scene.fills)
    };
    let animation = (0..24).map(frame).collect();
    let lab = &rig.lab;
    let counts = [
        rig.drawing().scene.fills.len(),
        rig.layout().widgets.len(),
        lab.get::<History>().depths().0,
        lab.get::<Effects>().0.len(),
        lab.notices().len(),
    ];
    let start = rig.point(training(visitor as u32 % 14));
    [(Down, 0.0), (Move, 40.0), (Up, 40.0)]
        .into_iter()
        .for_each(|(phase, down)| rig.touch(visitor as u64, phase, start + vec2(0.0, down)));
    rig.tap_widget("panel/new-data");
    rig.tap_widget(if visitor.is_multiple_of(2) { "header/view=play" } else { "header/lang=es" });
    (counts, animation)
}

/// Ten visits a day, with the attract loop running all the time between them.
fn soak(days: usize) {
    let mut rig = Rig::new("?kiosk");
    let first = visit(&mut rig, 0);
    for visitor in 1..=10 * days {
        // Drawing the loop all night would only make the test slow.
        let viewport = rig.lab.0.world_mut().remove_resource::<Viewport>().unwrap();
        while rig.seconds() < 8640.0 * visitor as f64 {
            rig.wait(rig.lab.get::<Alarm>().0.expect("a kiosk always has a next move") + 0.02);
        }
        rig.lab.0.insert_resource(viewport);
        rig.draw(1.0);
        assert_eq!(phase(&rig), Stage::Attract);
        let later = visit(&mut rig, visitor);
        assert_eq!(later.0, first.0, "visitor {visitor}");
        assert!(later.1 == first.1, "visitor {visitor} sees another animation");
    }
}

#[test]
fn a_day_of_visits_leaves_nothing_behind() {
    soak(1);
}

#[test]
#[ignore = "takes a minute"]
fn thirty_days_of_visits_leave_nothing_behind() {
    soak(30);
}
