//! Hands on the data.

use overfit_lab::figure::scene::{pos2, vec2};
use overfit_lab::lab::History;
use overfit_lab::ui::Animation;
use overfit_lab::ui::input::plots::Touch::{Cancel, Down, Move, Up};
use overfit_lab::views::action::{Action, PointAction};

use crate::rig::at;
use crate::rig::{Rig, training};

#[test]
fn a_drag_refits_at_once_is_not_tweened_and_is_one_undo_step() {
    let mut rig = Rig::new("?degree=12");
    let (start, before) = (rig.point(training(2)), rig.screen().status.clone());
    rig.touch(1, Down, start);
    for step in 1..=5_u8 {
        rig.touch(1, Move, start + vec2(0.0, 12.0 * f32::from(step)));
    }
    assert!(rig.point(training(2)).distance(start + vec2(0.0, 60.0)) < 0.5);
    assert_ne!(rig.screen().status, before);
    rig.lab.send(Action::Point(PointAction::Drag(1, (0.1, 0.1))));
    rig.draw(0.0);
    assert!(!rig.lab.get::<Animation>().is_moving());
    rig.touch(1, Up, start + vec2(0.0, 60.0));
    let dragged = rig.screen().status.clone();
    assert_eq!(rig.lab.get::<History>().depths(), (1, 0));
    rig.key("Ctrl+z");
    assert_eq!(rig.screen().status, before);
    rig.key("Ctrl+y");
    assert_eq!(rig.screen().status, dragged);
}

#[test]
fn two_fingers_drag_two_points_and_a_cancelled_one_goes_back() {
    let mut rig = Rig::new("");
    let starts = [2, 3].map(|index| rig.point(training(index)));
    for phase in [Down, Move] {
        let shift = if phase == Move { vec2(0.0, 50.0) } else { vec2(0.0, 0.0) };
        (0..2).for_each(|finger| rig.touch(finger as u64, phase, starts[finger] + shift));
    }
    assert_eq!(rig.lab.settings().data.edits.0.len(), 2);
    rig.touch(0, Cancel, starts[0]);
    rig.touch(1, Up, starts[1] + vec2(0.0, 50.0));
    assert_eq!(rig.point(training(2)), starts[0]);
    assert!(rig.point(training(3)).y > starts[1].y + 49.0);
    assert_eq!(rig.lab.get::<History>().depths(), (1, 0));
}

#[test]
fn reset_and_new_data_end_a_drag() {
    for action in [Action::Reset, Action::NewData] {
        let mut rig = Rig::new("");
        let start = rig.point(training(2));
        rig.touch(1, Down, start);
        rig.touch(1, Move, start + vec2(0.0, 40.0));
        rig.act([action]);
        rig.touch(1, Move, start + vec2(0.0, 80.0));
        rig.touch(1, Up, start + vec2(0.0, 80.0));
        assert!(rig.lab.settings().data.edits.0.is_empty());
        assert!(!rig.lab.get::<History>().in_gesture());
    }
}

#[test]
fn a_resting_palm_blocks_nothing_and_adds_nothing() {
    let mut rig = Rig::new("");
    let palm = rig.in_plot([0.5, 0.1]);
    rig.touch(1, Down, palm);
    rig.slide_to("panel/degree", 4);
    assert_eq!(rig.lab.settings().model.degree, 4);
    rig.wait(3.0);
    rig.touch(1, Up, palm);
    assert_eq!(rig.lab.context().data.train.len(), 14);
}

#[test]
fn taps_add_select_move_and_remove() {
    let mut rig = Rig::sized("", vec2(390.0, 844.0));
    rig.tap_widget("header/menu");
    ["dialog/add=validation", "dialog/close"].iter().for_each(|id| rig.press(id));
    let place = rig.in_plot([0.6, 0.1]);
    rig.tap(place);
    assert_eq!((rig.lab.context().data.train.len(), rig.lab.context().data.validation.len()), (14, 15));
    rig.tap(place);
    let height = rig.lab.context().data.validation.y[14];
    rig.tap_widget("tools/move-up");
    assert!(rig.lab.context().data.validation.y[14] > height);
    rig.tap_widget("tools/remove");
    assert_eq!(rig.lab.context().data.validation.len(), 14);
}

#[test]
fn a_point_cannot_leave_the_plot() {
    for address in ["", "?data=engel", "?noise=1&points=140"] {
        let mut rig = Rig::new(address);
        let start = rig.point(training(0));
        rig.touch(1, Down, start);
        rig.touch(1, Move, pos2(5000.0, -5000.0));
        let (point, _) = rig.lab.settings().data.edits.0[0];
        assert!(rig.drawing().plots[0].1.expand(0.1).contains(rig.point(point)), "{address}");
    }
}

#[test]
fn the_keyboard_alone_edits_points_and_works_the_controls() {
    let mut rig = Rig::new("");
    ["a", "ArrowUp", "ArrowRight", "Escape", "p", "Delete", "ArrowRight"].iter().for_each(|key| rig.key(key));
    // One training point was added, and the leftmost point, a validation one, removed.
    assert_eq!(
        (rig.lab.context().data.train.len(), rig.lab.context().data.validation.len(), rig.lab.settings().model.degree),
        (15, 13, 4)
    );
    for _ in 0..40 {
        if rig.layout().focus.as_deref() != Some("panel/points") {
            rig.key("Tab");
        }
    }
    rig.key("ArrowRight");
    assert_eq!((rig.lab.settings().data.points, rig.lab.settings().model.degree), (17, 4));
}

#[test]
fn tapping_the_error_chart_selects_a_degree() {
    let mut rig = Rig::new("");
    let plot = rig.drawing().plots[1].1;
    rig.tap(plot.lerp_inside([9.5 / 13.0, 0.5]));
    assert_eq!(rig.lab.settings().model.degree, 9);
    assert!(rig.drawing().scene.labels.iter().any(|label| label.text.starts_with("9: training")));
}

#[test]
fn too_few_points_get_a_helpful_sentence_in_every_view() {
    let cases = [("t0*t1", "no training points"), ("t0", "One training point"), ("t0_0.5_1*t1_0.5_0", "share one x")];
    for view in ["fit", "bias-variance", "cross-validation", "early-stopping", "double-descent"] {
        for (edits, words) in cases {
            let lab = at(&format!("?view={view}&points=2&edits={edits}"));
            let page = lab.context().content();
            assert!(page.headline.sentence.contains(words), "{view} {edits}: {:?}", page.headline);
            assert!(!lab.context().status(&page).contains("NaN"));
        }
    }
}
