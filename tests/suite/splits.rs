//! How a table is split, and what the verdict then says of it.

use overfit_lab::data::table::Columns;
use overfit_lab::lab::Lab;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::modes;
use overfit_lab::settings::link;
use overfit_lab::shared::Shared;
use overfit_lab::views::content::Item;

use crate::claims::claim;
use crate::rig::at;
use crate::rig::report;
use crate::rig::set;

/// `point` is given the row's number and a source of luck.
pub fn table(rows: usize, mut point: impl FnMut(usize, &mut Random) -> (f64, f64)) -> Columns {
    let mut random = Random::new(7, Purpose::Game);
    let (x, y) = (0..rows).map(|row| point(row, &mut random)).unzip();
    Columns { x_name: "x".into(), y_name: "y".into(), x, y, ..Columns::default() }
}

pub fn on(columns: &Columns, query: &str) -> Lab {
    let mut asked = link::read(&format!("?data=own.csv&{query}"));
    asked.table = Some(Shared::new(columns.clone()));
    let lab = modes::open(asked);
    assert_eq!(lab.notices(), []);
    lab
}

/// How many of 100 splits give one of these claims.
fn share(columns: &Columns, query: &str, claims: &[&str]) -> usize {
    (0..100).filter(|seed| claims.contains(&claim(&on(columns, &format!("{query}&seed={seed}"))))).count()
}

#[test]
fn many_rows_show_a_weak_pattern_and_a_slight_bend() {
    let pay = table(3000, |_, random| {
        let age = random.between(18.0, 80.0);
        (age, 120.0 - 0.04 * (age - 50.0).powi(2) + 40.0 * random.normal())
    });
    assert!(share(&pay, "degree=0", &["slightly-underfit"]) >= 95 && share(&pay, "degree=2", &["good"]) >= 95);
    let bent = table(1000, |_, random| {
        let x = random.between(-1.0, 1.0);
        (x, 24.0 - 10.0 * x + 7.0 * x * x + 4.0 * random.normal())
    });
    assert!(share(&bent, "degree=1", &["slightly-underfit", "underfit"]) >= 80);
}

#[test]
fn few_rows_seldom_make_a_cubic_underfit_a_line() {
    let line = table(30, |row, random| (row as f64, row as f64 + 3.0 * random.normal()));
    assert!(share(&line, "degree=3", &["underfit"]) <= 5);
}

#[test]
fn an_offset_in_y_changes_no_claim() {
    let wave = |offset: f64| {
        table(60, |row, random| (row as f64, offset + (row as f64 / 10.0).sin() + 0.25 * random.normal()))
    };
    for query in (0..13)
        .map(|degree| format!("degree={degree}"))
        .chain(["view=cross-validation&degree=3".into(), "view=double-descent&degree=3".into()])
    {
        assert_eq!(claim(&on(&wave(1e9), &query)), claim(&on(&wave(0.0), &query)), "{query}");
    }
}

#[test]
fn copies_stay_in_one_set_and_one_fold() {
    let once = table(40, |row, random| (row as f64, random.normal()));
    let thrice = Columns { x: once.x.repeat(3), y: once.y.repeat(3), ..once };
    let lab = on(&thrice, "view=cross-validation");
    assert_eq!((lab.context().data.split_sizes(), lab.context().data.most_folds()), ([72, 24, 24], 24));
    assert!(lab.context().content().notes.iter().any(|note| note.starts_with("80 rows are copies")));
    let (train, fold_of) = (&lab.context().data.train, report(&lab.context())["cross_validation"]["fold_of"].clone());
    assert!(
        lab.context()
            .data
            .clone()
            .validation
            .u()
            .iter()
            .chain(lab.context().data.test().u())
            .all(|u| !train.u().contains(u))
    );
    assert!((0..72).all(|a| (0..72).all(|b| train.u()[a] != train.u()[b] || fold_of[a] == fold_of[b])));
    assert!(share(&thrice, "degree=12", &["good"]) <= 10, "these y are pure noise");
}

#[test]
fn scores_and_counts_repeat_without_being_copies() {
    let survey = table(300, |_, random| (random.below(5) as f64, random.below(5) as f64));
    let counts = table(300, |row, random| ((row % 20) as f64, (row % 20 * 3 + random.below(12)) as f64));
    let passes = table(300, |row, _| ((row % 50) as f64, f64::from(row % 50 > 20)));
    assert!([survey, counts, passes].iter().all(|columns| on(columns, "").context().data.clone().copies().is_none()));
    let mut partly = table(100, |row, random| (row as f64, random.normal()));
    partly.x.extend_from_within(..20);
    partly.y.extend_from_within(..20);
    assert_eq!(on(&partly, "").context().data.clone().copies(), Some(20));
}

fn random_walk() -> Columns {
    let mut price = 100.0;
    let walk = table(250, |row, random| {
        price += random.normal();
        (18_262.0 + row as f64, price)
    });
    Columns { x_is_date: true, ..walk }
}

#[test]
fn on_dates_the_verdict_says_where_it_tested_and_offers_to_test_forwards() {
    let mut lab = on(&random_walk(), "degree=12");
    let page = lab.context().content();
    assert!(
        claim(&lab) == "good" && page.headline.sentence.contains("only between known dates"),
        "{:?}",
        page.headline
    );
    lab.act(page.offers[0].action.clone());
    assert!(claim(&lab) == "overfit" && lab.context().content().offers.is_empty());
    let spans = lab.context().data.listed().map(|set| {
        set.iter().fold((f64::MAX, f64::MIN), |(low, high), [x, _]| (low.min(*x - 18_262.0), high.max(*x - 18_262.0)))
    });
    assert_eq!(spans, [(0.0, 149.0), (150.0, 199.0), (200.0, 249.0)]);
}

#[test]
fn forward_folds_predict_only_what_comes_later() {
    let lab = on(&random_walk(), "split=last&view=cross-validation&compare=trials");
    let fold_of = report(&lab.context())["cross_validation"]["fold_of"].clone();
    for (place, [x, _]) in lab.context().data.listed()[0].iter().enumerate() {
        assert_eq!(fold_of[place].as_u64(), ((x - 18_262.0) as u64 / 25).checked_sub(1));
    }
    assert!(!lab.context().content().headline.sentence.contains('–'));
}

#[test]
fn the_last_split_keeps_equal_x_together() {
    let tied = table(60, |row, random| ((row / 7) as f64, random.normal()));
    assert_eq!(on(&tied, "split=last").context().data.clone().split_sizes(), [35, 14, 11]);
    assert_eq!(
        on(&table(20, |row, _| ((row % 2) as f64, row as f64)), "split=last").context().data.clone().split_sizes(),
        [20, 0, 0]
    );
}

#[test]
fn fewer_rows_start_with_the_ends_and_make_real_data_overfit() {
    let [few, more, all] =
        ["rows=14", "rows=28", ""].map(|rows| at(&format!("?data=co2&degree=12&holdout=0.3&{rows}")));
    assert_eq!(
        (&few.context().data.train.u()[..2], few.context().data.train.u()),
        (&[-1.0, 1.0][..], &more.context().data.train.u()[..14])
    );
    assert_eq!(
        (few.context().data.validation.sample.y.clone(), claim(&few)),
        (all.context().data.validation.y.clone(), "overfit")
    );
    // An edit stays with its row.
    let edited = at("?data=co2&holdout=0.3&rows=14&edits=t0").context().data.clone().train;
    assert!(edited.len() == 13 && !edited.y.contains(&all.context().data.train.y[0]));
}

#[test]
fn every_row_is_accounted_for_and_the_slider_counts_what_is_drawn() {
    let notes = on(&table(30, |row, _| (row as f64, (row * row) as f64)), "").context().content().notes.join(" ");
    assert!(
        notes.contains("30 rows used") && notes.contains("18 are for training, 6 for validation, and 6 sealed"),
        "{notes}"
    );
    let mut lab = at("");
    lab.act(set("edits", "T0_0_0"));
    let page = lab.context().content();
    let Some(Item::Slider(slider)) = page.controls.iter().find(|item| item.sets(overfit_lab::settings::Key::Points))
    else {
        panic!("there is a slider for the number of points")
    };
    assert_eq!((&*slider.value, &*page.charts[0].title), ("15", "A degree-3 curve fitted to 15 points"));
}
