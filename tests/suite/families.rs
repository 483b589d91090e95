//! The checks that every family must pass, and those that only nearest neighbours need.

use std::sync::Arc;

use overfit_lab::analysis::bias_variance::BiasVariance;
use overfit_lab::analysis::cross_validation::CrossValidation;
use overfit_lab::analysis::folds::Folds;
use overfit_lab::analysis::learning_curve::LearningCurve;
use overfit_lab::choice::Choice;
use overfit_lab::data::{Dealing, Sample};
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::math::{Job, mean, standard_deviation};
use overfit_lab::models::{FamilyName, Grid, Held, Hyper, Loss, Model, Prepared};
use overfit_lab::settings::{Key, ModelSpec, View};
use overfit_lab::views::action::Action;

use crate::claims::claim;
use crate::math::oracle::{assert_close, noisy, repeated};
use crate::math::story::SINE;
use crate::rig::{Rig, at, report, set};

fn steps(family: FamilyName, train: &Sample) -> Grid {
    Grid::along(&family.knob(train), ModelSpec { trees: 5, ..ModelSpec::default() }.member_of(family, 7).hyper)
}

fn prepare(family: FamilyName, train: &Sample) -> Box<dyn Prepared> {
    family.prepare(train, &steps(family, train))
}

fn at_value(value: usize) -> Hyper {
    Hyper { value: value as f64, ..Hyper::default() }
}

/// Every step's predictions at these points.
fn predicted(family: FamilyName, train: &Sample, points: &Sample) -> Vec<f64> {
    prepare(family, train).predictions(&steps(family, train), points)
}

fn oracle(train: &Sample, model: Model) -> crate::math::families::Fitted {
    let curve = crate::audit::fits::of_model(train, model);
    Box::new(move |point| curve(point[0]))
}

fn samples() -> Vec<Sample> {
    vec![noisy(0, 1), noisy(1, 2), noisy(2, 14), noisy(3, 60), noisy(4, 400), repeated(5, 50, 6)]
}

#[test]
fn every_family_agrees_with_its_oracle_and_ends_closer_to_its_points() {
    let beyond: Sample = [-1.5, 1.2].into_iter().map(|u| (u, 0.0)).chain(noisy(9, 20).pairs()).collect();
    for (&family, train) in
        FamilyName::ALL.iter().flat_map(|family| samples().into_iter().map(move |train| (family, train.first(150))))
    {
        let (prepared, grid) = (prepare(family, &train), steps(family, &train));
        for hyper in grid.cells() {
            let (ours, plain) = (prepared.fit(hyper), oracle(&train, Model { family, hyper }));
            for point in beyond.points().chain(train.points()) {
                let size = plain(point).abs().max(1.0);
                assert_close(ours(point) / size, plain(point) / size, 1e-6, (family, train.len(), hyper.value, point));
            }
        }
        let errors = prepared.errors(&grid, &train, &Held::new(noisy(9, 20)), Loss::Rmse);
        assert!(train.len() < 3 || errors[errors.len() - 1].train < errors[0].train, "{family:?} {}", train.len());
    }
}

#[test]
fn trees_of_two_inputs_agree_with_their_oracle() {
    let mut random = Random::new(5, Purpose::Game);
    let mut points = |count: usize| {
        let inputs: Vec<f64> = (0..2 * count).map(|_| random.below(12) as f64 / 6.0 - 1.0).collect();
        Sample::new(2, inputs.clone(), inputs.chunks(2).map(|at| at[0] * at[1] + 0.2 * random.normal()).collect())
    };
    let (train, new) = (points(80), points(30));
    for family in [FamilyName::Tree, FamilyName::Forest, FamilyName::Boosting] {
        for hyper in steps(family, &train).cells().take(6) {
            let (prepared, plain) =
                (prepare(family, &train), crate::math::families::fit(&train, Model { family, hyper }));
            new.points()
                .for_each(|point| assert_close(prepared.fit(hyper)(point), plain(point), 1e-9, (family, hyper)));
        }
    }
}

#[test]
fn every_family_gives_back_a_constant_y_or_its_only_point() {
    let level = |train: Sample| train.with_y(train.y.iter().map(|_| 0.7));
    for &family in FamilyName::ALL {
        for train in [noisy(1, 1), noisy(2, 2), noisy(3, 300), std::iter::repeat_n((0.3, 0.0), 30).collect()].map(level)
        {
            predicted(family, &train, &noisy(9, 9))
                .into_iter()
                .for_each(|y| assert_close(y, 0.7, 1e-9, (family, train.len())));
        }
    }
}

#[test]
fn an_offset_in_y_moves_every_familys_fit_by_just_that() {
    // In sixty-fourths, y loses no digit to the offset.
    let train = noisy(3, 60).with_y(
        noisy(3, 60).y.iter().enumerate().map(|(place, y)| (64.0 * y).round() / 64.0 + place as f64 / 65_536.0),
    );
    for &family in FamilyName::ALL {
        let [plain, moved] =
            [0.0, 1e9].map(|offset| predicted(family, &train.with_y(train.y.iter().map(|y| y + offset)), &train));
        assert!(plain.iter().zip(moved).all(|(plain, moved)| (moved - 1e9 - plain).abs() < 1e-5), "{family:?}");
    }
}

#[test]
fn a_far_out_x_leaves_every_family_its_view_of_the_rest() {
    for (&family, side, count) in
        FamilyName::ALL.iter().flat_map(|family| [(family, 1.0, 60), (family, -1.0, 60), (family, 1.0, 900)])
    {
        let squeezed =
            |points: Sample| points.pairs().map(move |(u, y)| (side * (1e-7 * (u + 1.0) - 1.0), y)).collect::<Vec<_>>();
        let train: Sample = squeezed(noisy(3, count)).into_iter().chain([(side, 0.5)]).collect();
        let (grid, held) = (steps(family, &train), Held::new(squeezed(noisy(9, 200)).into_iter().collect::<Sample>()));
        let errors = prepare(family, &train).errors(&grid, &train, &held, Loss::Rmse);
        assert!(errors.iter().all(|errors| errors.train < 0.9), "{family:?} {side}: {errors:?}");
        assert!(errors.iter().any(|errors| errors.validation < 0.36), "{family:?} {side}: {errors:?}");
    }
}

#[test]
fn a_splines_freedom_is_the_trace_of_its_smoother() {
    let skewed: Sample = noisy(4, 260).pairs().map(|(u, y)| (2.0 * (u / 2.0 + 0.5).powi(4) - 1.0, y)).collect();
    for (train, freedom) in
        [(noisy(2, 14), 2.0), (noisy(2, 14), 13.5), (repeated(5, 50, 6), 3.3), (skewed.clone(), 7.0), (skewed, 200.0)]
    {
        let grid = Grid::one(Hyper { value: freedom, ..Hyper::default() });
        let own_pull = |place: usize| {
            let alone = train.with_y((0..train.len()).map(|other| f64::from(other == place)));
            FamilyName::Spline.prepare(&alone, &grid).fit(grid.reach())(train.point(place))
        };
        assert_close((0..train.len()).map(own_pull).sum(), freedom, 1e-6, (train.len(), freedom));
    }
}

#[test]
fn preparing_in_stages_changes_no_fit() {
    let (train, points) = (Arc::new(noisy(1, 50_000)), noisy(9, 20));
    for &family in FamilyName::ALL {
        let grid = Grid { values: steps(family, &train).values[2..4].to_vec(), ..steps(family, &train) };
        let mut stages = family.prepare_in_stages(&train, &grid, None);
        let staged = std::iter::repeat_with(&mut stages).flatten().next().unwrap();
        assert_eq!(
            staged.predictions(&grid, &points),
            family.prepare(&train, &grid).predictions(&grid, &points),
            "{family:?}"
        );
    }
}

#[test]
fn no_analysis_names_a_family() {
    assert!(!crate::text::sources(std::path::Path::new("src/analysis")).contains("FamilyName::"));
}

#[test]
fn every_fast_path_agrees_with_predicting_point_by_point() {
    let classes = |sample: &Sample| sample.with_y(sample.y.iter().map(|&y| f64::from(y > 0.0)));
    for &family in FamilyName::ALL {
        for (train, loss) in
            samples().into_iter().flat_map(|train| [(classes(&train), Loss::ShareWrong), (train, Loss::Rmse)])
        {
            let points = if loss == Loss::Rmse { noisy(9, 70) } else { classes(&noisy(9, 70)) };
            let weights = (0..70).map(|place| 1.0 + f64::from(place % 3)).collect();
            let (prepared, grid, own) = (prepare(family, &train), steps(family, &train), Held::new(train.clone()));
            let predictions = prepared.predictions(&grid, &points);
            for held in [Held::new(points.clone()), Held::weighted(points.clone(), weights)] {
                let (scores, errors) =
                    (prepared.score(&grid, &held, loss), prepared.errors(&grid, &train, &held, loss));
                for (step, cell) in grid.cells().enumerate() {
                    let (predict, case) = (prepared.fit(cell), (family, train.len(), loss, cell));
                    assert_close(scores[step], held.loss_of(&predict, loss), 1e-8, case);
                    assert_close(errors[step].train, own.loss_of(&predict, loss), 1e-8, case);
                    assert_close(predictions[70 * step + 5], predict(points.point(5)), 1e-10, case);
                    assert_eq!(errors[step].validation, scores[step], "{case:?}");
                }
            }
        }
    }
}

#[test]
fn every_familys_bias_and_variance_agree_with_a_simulation() {
    let (train, places) = (noisy(4, 30), (0..300).map(|place| (f64::from(place) + 0.5) / 150.0 - 1.0));
    for &family in FamilyName::ALL {
        let (grid, mut random) = (steps(family, &train), Random::new(3, Purpose::Game));
        let job = BiasVariance::new(&train, Some(SINE), family, grid.clone(), 4).finished();
        let redraw = |seed| {
            let y = train.u().iter().map(|&u| SINE.curve.at(u) + SINE.noise * random.normal());
            family
                .prepare(&train.with_y(y), &Grid { bag: overfit_lab::models::Bag { seed, ..grid.bag }, ..grid.clone() })
        };
        let redraws: Vec<_> = (0..if job.exact { 1500 } else { 600 }).map(redraw).collect();
        for (step, cell) in grid.cells().enumerate().step_by(3) {
            let fits: Vec<_> = redraws.iter().map(|prepared| prepared.fit(cell)).collect();
            let parts = |u: f64| {
                let heights: Vec<f64> = fits.iter().map(|fit| fit(&[u])).collect();
                ((mean(&heights) - SINE.curve.at(u)).powi(2), standard_deviation(&heights).powi(2))
            };
            let (bias, variance): (Vec<f64>, Vec<f64>) = places.clone().map(parts).unzip();
            // Where the lab simulates too, its own 200 draws add their luck.
            let luck = if job.exact { 1.0 } else { 2.5 };
            assert_close(job.variance[step] / mean(&variance), 1.0, 0.1 * luck, (family, cell));
            assert_close(job.bias_squared[step].sqrt(), mean(&bias).sqrt(), 0.015 * luck, (family, cell));
        }
    }
}

#[test]
fn every_family_works_in_every_view_that_takes_any() {
    for (family, view) in FamilyName::ALL.iter().flat_map(|family| View::ALL.iter().map(move |view| (family, view))) {
        for data in ["", "data=engel&split=last", "points=2&edits=t0", "points=2&edits=t0*t1"] {
            let address = format!("?family={}&view={}&{data}", family.name(), view.name());
            let rig = Rig::new(&address);
            let is_applied = view.takes(*family);
            assert_eq!(report(&rig.lab.context())["family"] == family.name(), is_applied, "{address}");
            assert!(claim(&rig.lab) != "working" && !rig.screen().status.contains("NaN"), "{address}");
            let knob = format!("panel/{}", Key::knob_of(*family).name());
            let has_knob = matches!(view, View::Fit | View::BiasVariance | View::CrossValidation | View::LearningCurve);
            assert!(!has_knob || rig.layout().widget(&knob).is_some(), "{address}");
        }
    }
}

/// By sorting all the points. Whole inputs keep the distances exact.
fn nearest_mean(train: &Sample, k: usize, point: &[f64]) -> f64 {
    let distance = |place: &usize| train.point(*place).iter().zip(point).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
    let mut places: Vec<usize> = (0..train.len()).collect();
    places.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    mean(&places.iter().take(k).map(|&place| train.y[place]).collect::<Vec<_>>())
}

#[test]
fn neighbours_are_the_nearest_and_the_earlier_point_wins_a_tie() {
    let mut random = Random::new(1, Purpose::Game);
    for case in 0..400 {
        let (width, count, spots) = (1 + case % 4 / 3, 1 + random.below(40), 1 + random.below(12));
        let inputs: Vec<f64> = (0..width * count).map(|_| 2.0 * random.below(spots) as f64).collect();
        let whole = Sample::new(width, inputs.clone(), (0..count).map(|_| random.normal()).collect());
        // With one input, ties must outlast the rounding that rescaling x brings.
        let scaled = |x: f64| if width == 1 { (2.0 * x - 23.0) / 23.0 } else { x };
        let prepared = prepare(
            FamilyName::Neighbours,
            &Sample::new(width, inputs.into_iter().map(scaled).collect(), whole.y.clone()),
        );
        for (k, x) in (1..=count + 1).flat_map(|k| (-2..25).map(move |x| (k, f64::from(x)))) {
            let point = &[x, 3.0][..width];
            let predicted = prepared.fit(at_value(k))(&point.iter().map(|&x| scaled(x)).collect::<Vec<_>>());
            assert_close(predicted, nearest_mean(&whole, k, point), 1e-12, (case, k, x));
        }
    }
}

#[test]
fn the_analyses_take_two_inputs_and_the_share_wrong() {
    let mut random = Random::new(2, Purpose::Game);
    let mut rings = |count: usize| {
        let inputs: Vec<f64> = (0..2 * count).map(|_| random.between(-1.0, 1.0)).collect();
        Sample::new(
            2,
            inputs.clone(),
            inputs.chunks(2).map(|point| f64::from(point[0].hypot(point[1]) < 0.7)).collect(),
        )
    };
    let (train, held, family) = (rings(60), Arc::new(Held::new(rings(80))), FamilyName::Neighbours);
    let wrong = |kept: &Sample, k, held: &Sample| {
        let is_wrong = |(point, &y)| f64::from(f64::from(nearest_mean(kept, k, point) > 0.5) != y);
        mean(&held.points().zip(&held.y).map(is_wrong).collect::<Vec<_>>())
    };
    let folds = Arc::new(Folds::new(&train, 4, Dealing::CopiesTogether, 0));
    let job =
        CrossValidation::new(train.clone(), folds.clone(), family, steps(family, &train), Loss::ShareWrong).finished();
    for cell in job.cells() {
        let scores: Vec<f64> = (0..4)
            .map(|fold| folds.split(&train, fold))
            .map(|(kept, held)| wrong(&kept, cell.value as usize, &held))
            .collect();
        assert_close(cell.score, mean(&scores), 1e-12, cell);
    }
    assert!(job.chosen().unwrap().score < 0.25);
    let model = Model { family, hyper: at_value(3) };
    let curve = LearningCurve::new(train.clone(), held.clone(), vec![5, 60], model, Loss::ShareWrong).finished();
    assert_close(curve.errors[0].validation, wrong(&train.first(5), 3, &held.sample), 1e-12, "five points");
}

#[test]
fn neighbours_tell_the_same_story_as_the_polynomial() {
    for (query, expected) in [
        ("", "good"),
        ("neighbours=14", "underfit"),
        ("neighbours=1&points=140", "overfit"),
        ("neighbours=15&points=140", "good"),
        ("neighbours=70&points=140", "underfit"),
        ("view=bias-variance&neighbours=1&points=140", "high-variance"),
        ("view=bias-variance&neighbours=9", "high-bias"),
        ("view=learning-curve&neighbours=10", "more-data-helps"),
        ("view=learning-curve&neighbours=1&points=140", "more-data-will-not-help"),
    ] {
        let lab = at(&format!("?family=neighbours&{query}"));
        let said = lab.context().status(&lab.context().content()).to_lowercase();
        assert_eq!(claim(&lab), expected, "{query}: {said}");
        assert!(!said.contains("degree") && !said.contains('λ') && !said.contains("is bias"), "{query}: {said}");
    }
}

#[test]
fn a_change_of_family_keeps_the_points_and_each_familys_flexibility() {
    let mut rig = Rig::new("?degree=9&lambda=0.1#edits=t3_0.5_1.2");
    let before = report(&rig.lab.context());
    ["tools/pick-model", "dialog/family=neighbours"].iter().for_each(|id| rig.tap_widget(id));
    let after = report(&rig.lab.context());
    assert!(
        after["train"] == before["train"] && after["formula"].is_null() && after["by_flexibility"][0]["value"] == 14
    );
    // To the right is more flexible, whichever way the numbers run.
    rig.key("ArrowRight");
    rig.key("ArrowUp");
    assert_eq!(rig.lab.settings().model.neighbours, 2);
    rig.act([set("family", "polynomial")]);
    assert_eq!(report(&rig.lab.context()), before);
}

#[test]
fn the_folds_choose_among_neighbours_and_another_family_is_another_look() {
    let mut rig = Rig::new("?view=cross-validation&open-test&points=60");
    rig.act([set("family", "neighbours")]);
    rig.tap_widget("panel/choose-for-me");
    assert_eq!(claim(&rig.lab), "chosen");
    rig.act([set("open-test", true)]);
    assert_eq!(claim(&rig.lab), "no-longer-honest");
    rig.act([Action::Reset]);
    assert_eq!(rig.lab.settings().model.family, FamilyName::Neighbours);
}

#[test]
fn a_lesson_can_teach_with_neighbours() {
    let lab = crate::lessons::own(
        "[[step]]\nfamily = 'neighbours'\nneighbours = 1\npoints = 140\ntext = '{neighbours}: {train}, {train[neighbours=140]}'\n\
         task = { goal = 'good', using = 'neighbours' }",
    );
    let (words, solution) = (crate::lessons::filled(&lab), crate::lessons::study(&lab).search(lab.context()));
    assert!(words.text.starts_with("1: 0, 0.7") && !words.impossible, "{words:?}");
    assert!(matches!(solution, Some(overfit_lab::modes::lesson::Search::Solved(_))));
}

#[test]
fn the_learning_curve_blames_few_neighbours_only_when_they_are_few() {
    let sentence =
        |rest| at(&format!("?view=learning-curve&family=neighbours&{rest}")).context().content().headline.sentence;
    assert!(sentence("neighbours=1&points=140").contains("averages too few"));
    assert!(!sentence("curve=step&points=10000&neighbours=1000").contains("averages too few"));
}

#[test]
fn a_fit_is_said_to_chase_its_points_only_if_its_training_error_shows_that() {
    let sentence = |address| at(address).context().content().headline.sentence;
    assert!(sentence("?degree=12").starts_with("It has learnt the noise"));
    assert!(!sentence("?family=neighbours&neighbours=2&noise=0.02&seed=1").contains("noise"));
}

#[test]
fn a_lesson_knows_when_it_is_shown_with_another_family() {
    let lab = at("?lesson=overfitting&step=10&family=neighbours");
    assert!(crate::lessons::filled(&lab).strayed);
    assert!(["largest_weight", "weights_left"].iter().all(|name| lab.context().facts().get(name).is_nan()));
}

#[test]
fn more_neighbours_than_points_show_as_they_are_used() {
    let shown =
        |view| at(&format!("?view={view}&family=neighbours&neighbours=100")).context().slider(Key::Neighbours).value;
    assert_eq!(["fit", "learning-curve"].map(shown), ["14", "100"]);
}
