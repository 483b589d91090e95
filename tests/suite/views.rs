//! What each view says and shows.

use overfit_lab::figure::Shape;
use overfit_lab::lab::Lab;
use overfit_lab::ui::Animation;
use overfit_lab::views::action::Action;

use crate::rig::Rig;
use crate::rig::at;
use crate::rig::report;
use crate::rig::set;

fn title(lab: &Lab) -> String {
    lab.context().content().headline.title
}

#[test]
fn headlines_follow_the_numbers() {
    for (query, expected) in [
        ("degree=1", "Underfits"),
        ("", "Good fit"),
        ("degree=12", "Overfits"),
        ("degree=12&lambda=10", "Underfits"),
        ("degree=12&noise=0&curve=cubic", "Good fit"),
        ("points=2", "No verdict"),
        ("data=co2&holdout=0", "No verdict"),
        ("data=sunspots", "No better than the average"),
        ("view=bias-variance", "High variance"),
        ("view=bias-variance&degree=1", "High bias"),
        ("view=bias-variance&degree=4", "Well balanced"),
        ("view=bias-variance&data=engel", "How far it swings"),
        ("view=learning-curve", "More data will help"),
        ("view=learning-curve&degree=1&points=140", "More data will not help"),
        ("view=learning-curve&points=140", "More data will not help"),
        ("view=learning-curve&data=sunspots&degree=1", "More data will not help"),
        ("view=early-stopping&at=3", "Still learning"),
        ("view=early-stopping", "Memorising"),
        ("view=early-stopping&stop-early", "Stopped early"),
        ("view=early-stopping&optimiser=sgd&rate=3", "Training blew up"),
        ("view=double-descent", "At the threshold"),
    ] {
        assert_eq!(title(&at(&format!("?{query}"))), expected, "{query}");
    }
}

#[test]
fn imported_data_has_no_true_curve_and_no_noise_level() {
    for view in ["fit", "bias-variance", "cross-validation", "learning-curve", "early-stopping", "double-descent"] {
        let page = at(&format!("?view={view}&data=engel")).context().content();
        assert!(
            page.charts.iter().flat_map(|chart| &chart.marks).all(|mark| !matches!(mark.shape, Shape::Dashed(_))),
            "{view}"
        );
        assert!(!page.headline.sentence.contains("noise level"), "{view}");
    }
}

#[test]
fn holdout_keeps_the_outermost_rows_for_training() {
    for seed in 0..30 {
        let data = at(&format!("?data=engel&holdout=0.8&seed={seed}")).context().data.clone();
        assert_eq!([data.train.len(), data.validation.len(), data.test().len()], [47, 94, 94]);
        assert!([-1.0, 1.0].iter().all(|end| data.train.u().iter().any(|u| (u - end).abs() < 1e-12)));
    }
}

#[test]
fn the_test_set_is_sealed_and_peeks_are_counted() {
    let mut rig = Rig::new("?view=cross-validation");
    let shows_test = |rig: &Rig| rig.screen().charts[0].marks.iter().any(|mark| mark.key.0 == "test");
    rig.tap_widget("panel/choose-for-me");
    assert_eq!((title(&rig.lab).as_str(), shows_test(&rig)), ("The folds' choice", false));
    rig.tap_widget("panel/open-test");
    assert_eq!((title(&rig.lab).as_str(), shows_test(&rig)), ("Final score", true));
    let reported = report(&rig.lab.context())["cross_validation"]["test_rmse"].as_f64().unwrap();
    assert_eq!(rig.lab.context().content().readouts[1].value, format!("{reported:.2}"));
    rig.key("ArrowRight");
    assert!(!shows_test(&rig));
    rig.tap_widget("panel/open-test");
    assert_eq!(title(&rig.lab), "No longer honest");
}

#[test]
fn validation_points_never_change_the_choice() {
    let choice =
        |edits| report(&at(&format!("?view=cross-validation&edits={edits}")).context())["cross_validation"].clone();
    assert_eq!(choice(""), choice("v0*v1_0.3_1.9*V0_0_-1.9"));
}

#[test]
fn the_learning_curve_and_the_panel_show_one_error() {
    let report = report(&at("?view=learning-curve&points=42&edits=t3*T0_0.1_0.2*T1_0.3_0").context());
    let marked = report["learning_curve"].as_array().unwrap().iter().find(|row| row["points"] == 43).unwrap();
    assert!((marked["validation_rmse"].as_f64().unwrap() - report["validation_rmse"].as_f64().unwrap()).abs() < 1e-9);
    assert_eq!(report["validation"].as_array().unwrap().len(), 140);
}

#[test]
fn stopping_early_restores_the_best_weights() {
    let report = report(&at("?view=early-stopping&stop-early&patience=50").context());
    let (best, epochs) = (report["best_epoch"].as_u64().unwrap() as usize, report["by_epoch"].as_array().unwrap());
    assert_eq!((epochs.len(), &report["validation_rmse"]), (best + 51, &epochs[best]["validation_rmse"]));
}

#[test]
fn new_data_leaves_ghosts_until_the_model_changes() {
    let mut rig = Rig::new("?degree=12");
    let ghosts = |rig: &Rig| rig.screen().charts[0].marks.iter().filter(|mark| mark.key.0 == "ghost").count();
    rig.act(vec![Action::NewData; 5]);
    assert_eq!(ghosts(&rig), 5);
    rig.act([set("degree", 1)]);
    assert_eq!(ghosts(&rig), 0);
}

#[test]
fn a_view_plays_when_opened_unless_motion_is_reduced() {
    for (query, moves) in [("", true), ("?reduce-motion", false)] {
        let mut rig = Rig::new(query);
        rig.lab.send(set("view", "bias-variance"));
        (0..2).for_each(|_| rig.lab.wait(0.02));
        assert_eq!((rig.lab.context().activity.is_playing, rig.lab.get::<Animation>().is_moving()), (moves, moves));
        (0..100).for_each(|_| rig.wait(0.1));
        assert!(!rig.lab.context().activity.is_playing && rig.lab.settings().view.at.is_none());
    }
}
