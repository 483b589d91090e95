//! Screens that are easy to say something false about.

use overfit_lab::analysis::claim::Claim;
use overfit_lab::choice::Choice;
use overfit_lab::figure::Shape;
use overfit_lab::lab::Lab;
use overfit_lab::settings::link::Audience;
use overfit_lab::text::Lang;
use overfit_lab::views::action::Action;

use crate::rig::Rig;
use crate::rig::at;
use crate::rig::report;
use crate::rig::set;
use crate::splits::{on, table};

pub fn claim(lab: &Lab) -> &'static str {
    lab.context().content().headline.claim.name()
}

fn status(lab: &Lab) -> String {
    lab.context().status(&lab.context().content())
}

#[test]
fn each_headline_says_what_its_numbers_show() {
    for (query, expected) in [
        ("view=learning-curve&lambda=1", "more-data-helps"),
        ("view=learning-curve&degree=1&seed=26347", "more-data-will-not-help"),
        ("view=learning-curve&data=engel&degree=1&seed=26331", "more-data-will-not-help"),
        ("view=learning-curve&points=10000&lambda=1000", "more-data-helps"),
        ("view=learning-curve&noise=0&curve=cubic&degree=3", "nothing-to-gain"),
        ("view=bias-variance&lambda=1", "high-bias"),
        ("view=bias-variance&noise=0&degree=9", "balanced"),
        ("view=early-stopping&seed=26351&at=1137", "memorising"),
        ("view=early-stopping&rate=3&stop-early", "rate-too-high"),
        ("view=early-stopping&rate=10", "rate-too-high"),
        ("view=early-stopping&at=0", "untrained"),
        ("view=early-stopping&seed=43&rate=3", "rate-too-high"),
        ("view=early-stopping&seed=92&at=20", "still-learning"),
        ("view=early-stopping&seed=9&at=12", "unsettled"),
        ("view=early-stopping&seed=17&rate=1", "unsettled"),
        ("view=early-stopping&seed=1&at=20", "unsettled"),
        ("view=cross-validation&curve=line&noise=0&degree=7&seed=101", "nearly-chosen"),
        ("view=double-descent&degree=3", "first-descent"),
        ("view=double-descent&degree=12", "climbing"),
        ("view=double-descent&degree=13", "hits-them-all"),
    ] {
        let lab = at(&format!("?{query}"));
        let (headline, reported) = (lab.context().content().headline, report(&lab.context())["headline"].clone());
        assert_eq!(
            reported,
            serde_json::json!({ "claim": expected, "title": headline.title, "text": headline.sentence }),
            "{query}"
        );
        assert!(!status(&lab).contains(": the fit "), "{query} makes one claim");
    }
}

#[test]
fn every_claim_but_a_rounds_result_has_a_title() {
    let untitled = Claim::NAMES.iter().filter(|name| !Lang::default().source().contains(&format!("\nclaim-{name} =")));
    assert_eq!(
        untitled.copied().collect::<Vec<_>>(),
        ["found-the-pattern", "chased-luck", "missed-the-pattern", "strayed"]
    );
}

#[test]
fn the_headline_does_not_follow_dropouts_jitter() {
    let mut lab = at("?view=early-stopping&dropout=0.1");
    for epoch in (1000..=3000).step_by(7) {
        lab.act(set("at", epoch));
        assert!(["level", "still-learning"].contains(&claim(&lab)), "epoch {epoch}: {}", claim(&lab));
    }
}

#[test]
fn stop_early_works_wherever_the_playhead_is() {
    let mut lab = at("?view=early-stopping&at=150");
    lab.act(set("stop-early", true));
    assert_eq!(status(&lab), status(&at("?view=early-stopping&stop-early")));
    assert_eq!(claim(&lab), "stopped-early");
}

#[test]
fn double_descent_draws_no_rounding() {
    for data in ["data=engel", "data=sunspots", "points=60"] {
        let mut lab = at(&format!("?view=double-descent&{data}"));
        let numbers = report(&lab.context());
        let errors: Vec<f64> =
            numbers["by_degree"].as_array().unwrap().iter().map(|row| row["train_rmse"].as_f64().unwrap()).collect();
        assert!(errors.is_sorted_by(|before, after| after <= &(before + 1e-4 * errors[0])), "{data}");
        lab.act(set("degree", &numbers["threshold"]));
        assert!(
            claim(&lab) == "hits-them-all"
                && lab.context().data.train.rmse(lab.context().model().predict) < 1e-3 * errors[0],
            "{data}"
        );
    }
    let crowded: Vec<String> = (0..12).map(|point| format!("t{point}_0.00{point:02}_{}", point % 2)).collect();
    let lab = at(&format!("?view=double-descent&edits={}", crowded.join("*")));
    assert!(claim(&lab) == "out-of-digits" && (lab.context().model().predict)(0.0).is_nan());
    let tied = table(60, |row, random| ((row % 5) as f64, random.normal()));
    assert_eq!(claim(&on(&tied, "view=double-descent&degree=4")), "shared-x");
}

#[test]
fn the_folds_choice_promises_nothing_about_the_test_error() {
    let mut rig = Rig::new("?view=cross-validation");
    rig.tap_widget("panel/choose-for-me");
    assert!(status(&rig.lab).contains("may score higher or lower"));
}

#[test]
fn a_score_is_final_only_while_the_test_set_has_judged_no_other_fit() {
    let open = |lab: &mut Lab| {
        lab.act(set("open-test", true));
        claim(lab)
    };
    let mut lab = at("?view=cross-validation&open-test");
    lab.act(set("open-test", false));
    assert_eq!(open(&mut lab), "final-score", "the same fit again");
    for change in [set("degree", 2), set("points", 20), set("edits", "t0")] {
        for then in [None, Some(Action::Undo), Some(Action::Reset)] {
            let mut lab = at("?view=cross-validation&open-test");
            lab.act(change.clone());
            assert_eq!(open(&mut lab), "no-longer-honest");
            then.iter().for_each(|action| lab.act(action.clone()));
            assert_eq!(open(&mut lab), "no-longer-honest", "{change:?}, then {then:?}");
            for link in [lab.link(Audience::AddressBar), lab.link(Audience::Others)] {
                assert_eq!(claim(&at(&link.text)), "no-longer-honest");
            }
            for other_data in [set("data", "co2"), Action::NewData] {
                lab.act(other_data);
                assert_eq!(open(&mut lab), "final-score");
            }
        }
    }
}

#[test]
fn a_new_seed_does_not_make_the_last_rows_a_fresh_test_set() {
    let mut lab = at("?view=cross-validation&data=co2&split=last&degree=1&open-test");
    for change in [set("degree", 2), Action::NewData] {
        lab.act(change);
        lab.act(set("open-test", true));
        assert_eq!(claim(&lab), "no-longer-honest");
    }
}

#[test]
fn errors_that_a_sentence_compares_never_read_alike() {
    let said = status(&at("?view=double-descent&seed=50&degree=34"));
    assert!(said.contains("fallen from 0.33") && !said.contains("0.33 at"), "{said}");
    assert!(status(&at("?degree=12")).contains("Training error 0.015,"));
}

#[test]
fn a_chart_through_many_lambdas_names_its_penalty() {
    for (query, method) in
        [("view=cross-validation", "Lasso (L1), λ = 0"), ("chart=lambda", "Lasso (L1), λ = 0"), ("", "")]
    {
        assert_eq!(at(&format!("?penalty=lasso&{query}")).context().content().method, method);
    }
}

#[test]
fn a_fit_that_has_memorised_few_points_is_offered_more() {
    let memorised =
        (0..500).map(|seed| at(&format!("?points=8&degree=7&seed={seed}"))).find(|lab| claim(lab) == "memorised");
    let mut lab = memorised.expect("some seed is kind to a fit through every point");
    assert_eq!(lab.context().model().verdict, None);
    lab.act(lab.context().content().offers[0].action.clone());
    assert_eq!(lab.context().data.validation.len(), 140);
}

#[test]
fn small_errors_keep_their_digits_in_the_status() {
    let sag = table(40, |row, random| (row as f64, 1e-4 * row as f64 + 1.8e-4 * random.normal()));
    let lab = on(&sag, "degree=1");
    let said = format!("Training error {:.5},", lab.context().model().errors.train);
    assert!(status(&lab).contains(&said) && !said.ends_with("000,"), "{}", status(&lab));
}

#[test]
fn the_status_holds_back_what_the_screen_does() {
    let said = |hide| status(&at(&format!("?degree=12&hide={hide}")));
    assert!(!said("verdict").to_lowercase().contains("overfit") && said("verdict").contains("4.36"));
    assert!(!said("validation,verdict").contains("4.36") && !said("model,verdict").contains("0.01"));
}

#[test]
fn end_labels_stand_in_the_order_of_their_lines() {
    for query in (0..40).flat_map(|seed| {
        ["points=500", "view=learning-curve&degree=1", "points=140&chart=lambda"]
            .map(|rest| format!("?seed={seed}&{rest}"))
    }) {
        let rig = Rig::new(&query);
        let mut ends: Vec<_> =
            rig.screen().charts[1].marks.iter().filter(|mark| mark.shape == Shape::EndLabel).collect();
        ends.sort_by(|a, b| b.points[0][1].total_cmp(&a.points[0][1]));
        let drawn = |text: &str| rig.drawing().scene.labels.iter().rfind(|label| label.text == text).unwrap().rect;
        assert!(
            ends.len() == 3 && ends.is_sorted_by(|a, b| drawn(&a.text).max.y <= drawn(&b.text).min.y + 0.1),
            "{query}"
        );
    }
}

#[test]
fn the_variance_axis_stays_near_the_variance_of_y() {
    let lab = at("?view=bias-variance&data=engel");
    assert_eq!(lab.context().content().charts[1].y.high, 100_000.0);
}
