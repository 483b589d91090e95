//! The families on screen: their pictures, the Models view, and work that takes several frames.

use overfit_lab::analysis::Fits;
use overfit_lab::choice::Choice;
use overfit_lab::figure::layout::screen_from_unit;
use overfit_lab::figure::scene::vec2;
use overfit_lab::figure::tween::Tween;
use overfit_lab::figure::{Chart, Mark, Pick};
use overfit_lab::lab::{Clock, Lab, WorkLimit};
use overfit_lab::models::FamilyName;
use overfit_lab::settings::View;
use overfit_lab::ui::input::plots::Touch::{Down, Move, Up};
use overfit_lab::views::action::Action;

use crate::claims::claim;
use crate::math::oracle::assert_close;
use crate::rig::{Rig, at, report, set};

fn mark<'a>(chart: &'a Chart, name: &str) -> &'a Mark {
    chart.marks.iter().find(|mark| mark.key.0 == name).unwrap_or_else(|| panic!("no {name} in {}", chart.title))
}

fn inside(address: &str) -> (Lab, Chart) {
    let lab = at(address);
    let chart = lab.context().content().charts.remove(2);
    (lab, chart)
}

fn heights(chart: &Chart, name: &str) -> Vec<f64> {
    mark(chart, name).points.iter().map(|point| chart.y.value(point[1])).collect()
}

#[test]
fn each_picture_adds_up_to_the_prediction() {
    let (lab, chart) = inside("?family=neighbours&neighbours=5&points=40&probe=-0.5");
    assert_close(
        heights(&chart, "nearest").iter().sum::<f64>() / 5.0,
        (lab.context().model().predict)(-0.5),
        1e-5,
        "neighbours",
    );

    let (lab, chart) = inside("?family=spline&freedom=6.5&points=40&probe=-0.5");
    let pulled: f64 = heights(&chart, "ends").iter().zip(&lab.context().data.train.y).map(|(pull, y)| pull * y).sum();
    assert_close(pulled, (lab.context().model().predict)(-0.5), 1e-5, "spline");

    let (lab, chart) = inside("?family=tree&leaves=7&points=40");
    let (predict, leaves) = (lab.context().model().predict, mark(&chart, "leaves").points.as_chunks::<2>().0);
    assert_eq!((leaves.len(), mark(&chart, "forks").points.len()), (7, 6));
    assert!(leaves.iter().all(|[from, to]| predict(chart.x.value(from[0])) == predict(chart.x.value(to[0]))));

    let (lab, chart) = inside("?family=forest&trees=4&points=40");
    let trees = chart.marks.iter().filter(|mark| mark.key.0 == "tree").map(|tree| chart.y.value(tree.points[160][1]));
    assert_close(trees.sum::<f64>() / 4.0, (lab.context().model().predict)(0.0), 1e-5, "forest");

    let (lab, chart) = inside("?family=boosting&rounds=6&points=40");
    let next = (at("?family=boosting&rounds=7&points=40").context().model().predict)(0.0);
    assert_close((lab.context().model().predict)(0.0) + 0.3 * heights(&chart, "next")[640], next, 1e-5, "boosting");
}

#[test]
fn the_picture_follows_a_finger_that_slides_over_the_plot() {
    let mut rig = Rig::new("?family=neighbours");
    for (touch, x) in [(Down, 0.5), (Move, 0.4), (Move, 0.25)] {
        rig.touch(1, touch, rig.in_plot([x, 0.95]));
    }
    for chart in [0, 2].map(|place| &rig.screen().charts[place]) {
        assert!((mark(chart, "prediction").points[0][0] - 0.25).abs() < 0.01);
    }
    rig.touch(1, Up, rig.in_plot([0.25, 0.95]));
    assert_eq!(rig.lab.context().data.train.len(), 14);
}

#[test]
fn the_curve_morphs_from_smooth_to_steps_without_moving_sideways() {
    let [smooth, steps] = ["?degree=1", "?family=tree"].map(|address| at(address).context().content().charts);
    let mut tween = Tween::default();
    tween.retarget(&smooth, 0.0);
    tween.retarget(&steps, 1.0);
    tween.advance(0.2);
    let [from, between, to] = [&smooth, &tween.shown, &steps].map(|charts| mark(&charts[0], "model"));
    assert!(between.alpha == 1.0 && between.points.iter().zip(&to.points).all(|(a, b)| a[0] == b[0]));
    let share = (between.points[640][1] - from.points[160][1]) / (to.points[640][1] - from.points[160][1]);
    assert!((0.4..0.6).contains(&share), "{share}");
}

#[test]
fn the_models_view_shows_each_familys_best_as_fit_does() {
    for data in ["", "points=140", "data=nile"] {
        let all = report(&at(&format!("?view=models&{data}")).context());
        for (row, family) in all["models"].as_array().unwrap().iter().zip(FamilyName::NAMES) {
            let steps = report(&at(&format!("?family={family}&{data}")).context())["by_flexibility"].clone();
            let errors = steps.as_array().unwrap().iter().map(|step| step["validation_rmse"].as_f64().unwrap());
            assert_close(
                row["validation_rmse"].as_f64().unwrap(),
                errors.fold(f64::MAX, f64::min),
                1e-9,
                (data, family),
            );
        }
    }
}

#[test]
fn a_winner_is_named_only_if_it_is_clearly_better() {
    let headline = |rest: &str| at(&format!("?view=models&{rest}")).context().content().headline;
    assert!(["", "points=140", "data=nile"].iter().all(|rest| headline(rest).title == "No clear winner"));
    assert!(headline("curve=cubic&noise=0&points=40").sentence.contains("degree 3"));
}

#[test]
fn a_point_dragged_in_one_panel_refits_all_six_and_a_tap_opens_one() {
    for pixels in [vec2(1600.0, 900.0), vec2(375.0, 553.0)] {
        let mut rig = Rig::sized("?view=models", pixels);
        let curves = |rig: &Rig| -> Vec<Mark> {
            rig.screen().charts[0].marks.iter().filter(|mark| mark.key.0 == "model").cloned().collect()
        };
        let (before, panels) = (curves(&rig), rig.drawing().panels[0].clone());
        let Pick::Points(spots) = rig.screen().charts[0].pick.clone() else { panic!("no points") };
        let start = screen_from_unit(panels[4], spots[3].1);
        [(Down, 0.0), (Move, 20.0), (Up, 20.0)]
            .into_iter()
            .for_each(|(touch, by)| rig.touch(1, touch, start + vec2(0.0, by)));
        assert!(before.len() == 6 && before.iter().zip(curves(&rig)).all(|(before, after)| *before != after));
        let best = report(&rig.lab.context())["models"][3].clone();
        rig.tap(screen_from_unit(panels[3], [0.05, 0.97]));
        let opened = report(&rig.lab.context());
        assert_eq!(
            [&opened["view"], &opened["family"], &opened["validation_rmse"]],
            [&"fit".into(), &best["family"], &best["validation_rmse"]]
        );
    }
}

#[test]
fn a_long_sweep_takes_several_frames_and_shows_no_stale_verdict() {
    for (view, family) in [("fit", "forest"), ("fit", "boosting"), ("models", "tree")] {
        let address = format!("?view={view}&family={family}&points=10000&trees=20");
        let (mut lab, mut frames) = (at(&address), 0);
        lab.send(Action::NewData);
        while frames == 0 || lab.context().open.progress.is_some() {
            lab.frame(Clock::default(), WorkLimit::steps(1));
            let is_waiting = lab.context().open.progress.is_some();
            assert_eq!(claim(&lab) == "working", is_waiting, "{address}, frame {frames}");
            assert!(
                lab.get::<Fits>().errors[lab.get::<Fits>().step].validation < 0.4,
                "the fit on screen is there at once"
            );
            frames += 1;
        }
        assert!(
            frames > 5 && report(&lab.context()) == report(&at(&format!("{address}&seed=26331")).context()),
            "{address}"
        );
    }
}

#[test]
fn an_old_headline_gives_way_while_a_long_job_runs() {
    for view in ["cross-validation", "bias-variance"] {
        let mut lab = at(&format!("?view={view}&family=forest&points=140"));
        lab.send(Action::NewData);
        (0..25).for_each(|_| lab.frame(Clock::default(), WorkLimit::steps(0)));
        assert_eq!(claim(&lab), "working");
        assert_ne!(claim(&lab.finished()), "working");
    }
}

#[test]
fn a_task_is_not_marked_while_the_verdict_is_awaited() {
    let mut lab = crate::lessons::own(
        "[[step]]\nfamily = 'forest'\npoints = 10000\nleaves = 1\ntext = 'x'\ntask = { goal = 'not underfit', using = 'leaves' }",
    );
    for action in [set("trees", 20), set("trees", 21)] {
        lab.send(action);
        lab.frame(Clock::default(), WorkLimit::steps(0));
    }
    assert!(!crate::lessons::study(&lab.finished()).outcome().finished);
}

#[test]
fn a_tree_on_data_that_repeats_itself_grows_over_many_stages() {
    let train =
        std::sync::Arc::new((0..60_000).map(|hour| (f64::from(hour) / 30_000.0 - 1.0, f64::from(hour % 24))).collect());
    let grid = overfit_lab::models::Grid::along(&FamilyName::Tree.knob(&train), Default::default());
    let mut stages = FamilyName::Tree.prepare_in_stages(&train, &grid, None);
    assert!(std::iter::repeat_with(&mut stages).take_while(Option::is_none).count() > 20);
}

#[test]
fn a_pinned_run_is_named_for_what_it_is() {
    for (rest, name) in [
        ("family=boosting&pin=model:network", "Neural network"),
        ("pin=family:boosting", "Boosting"),
        ("pin=rate:0.1", "rate 0.1"),
    ] {
        let legend = at(&format!("?view=early-stopping&{rest}")).context().content().charts.remove(1).legend;
        assert!(legend[0].2.contains(name), "{legend:?}");
    }
}

#[test]
fn the_models_that_are_called_worse_are_those_with_the_highest_errors() {
    for seed in 0..16 {
        let mut rows =
            report(&at(&format!("?view=models&seed={seed}")).context())["models"].as_array().unwrap().clone();
        rows.sort_by(|a, b| a["validation_rmse"].as_f64().partial_cmp(&b["validation_rmse"].as_f64()).unwrap());
        assert!(rows.is_sorted_by_key(|row| row["clearly_worse"] == true), "{seed}");
    }
}

#[test]
fn boosting_stops_early_as_a_network_does() {
    let address = "?view=early-stopping&family=boosting&points=60";
    assert_eq!(
        ["", "&at=3", "&stop-early"].map(|rest| claim(&at(&format!("{address}{rest}")))),
        ["memorising", "still-learning", "stopped-early"]
    );
    let lab = at(&format!("{address}&stop-early"));
    let (stopped, said) = (report(&lab.context()), lab.context().status(&lab.context().content()));
    let fitted = report(&at(&format!("?family=boosting&points=60&rounds={}", stopped["best_epoch"])).context());
    assert_close(
        stopped["validation_rmse"].as_f64().unwrap(),
        fitted["validation_rmse"].as_f64().unwrap(),
        1e-12,
        "the best round",
    );
    assert!(said.starts_with(&format!("{} rounds", stopped["best_epoch"])) && !said.contains("epoch"), "{said}");
}

#[test]
fn a_view_that_does_not_apply_says_why_and_offers_the_switch() {
    for (view, why, taken) in
        [("early-stopping", "fitted in one go", "boosting"), ("double-descent", "more weights", "polynomial")]
    {
        let mut rig = Rig::new(&format!("?view={view}&family=tree"));
        assert!(rig.lab.context().content().notes.iter().any(|note| note.contains(why)));
        rig.press("panel/switch-family");
        assert_eq!(
            (rig.lab.settings().view.name, rig.lab.context().family().name()),
            (View::named(view).unwrap(), taken)
        );
        assert!(rig.layout().widget("panel/switch-family").is_none());
    }
}

#[test]
fn too_few_points_to_overfit_are_named_and_more_are_one_tap_away() {
    let mut rig = Rig::new("?family=tree");
    assert!(rig.lab.context().content().notes[0].contains("14 training points"));
    rig.press("panel/use-points");
    rig.act([set("leaves", 140)]);
    assert!(rig.lab.context().content().notes.is_empty() && rig.lab.context().model().verdict.is_some());
}

#[test]
fn more_trees_keep_the_earlier_ones_and_are_another_look_at_the_test_set() {
    let by_trees = report(&at("?family=forest&chart=trees&points=140&leaves=140").context())["by_trees"].clone();
    let five = report(&at("?family=forest&trees=5&points=140&leaves=140").context());
    assert_close(
        by_trees[3]["validation_rmse"].as_f64().unwrap(),
        five["validation_rmse"].as_f64().unwrap(),
        1e-12,
        "five",
    );
    assert!(by_trees[9]["validation_rmse"].as_f64() < by_trees[0]["validation_rmse"].as_f64());
    let mut lab = at("?family=forest&view=cross-validation&open-test");
    [set("trees", 5), set("open-test", true)].into_iter().for_each(|action| lab.act(action));
    assert_eq!(claim(&lab), "no-longer-honest");
}
