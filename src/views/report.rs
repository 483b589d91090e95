//! A view's numbers, for scripts.

use serde_json::{Map, Value, json};

use super::{Context, formula};
use crate::analysis::claim::verdict::Verdict;
use crate::choice::Choice;
use crate::data::Sample;
use crate::models::Errors;
use crate::views::content::{Content, Headline};

pub type Report = Map<String, Value>;

/// One object for each whole number in `series`, which goes under `name`.
pub(super) fn rows(name: &str, series: impl Iterator<Item = (f64, Errors)>) -> Value {
    series.map(|(at, errors)| json!({ name: at as usize, "train_rmse": errors.train, "validation_rmse": errors.validation })).collect()
}

pub fn report(cx: &Context) -> Report {
    let (model, Content { headline: Headline { claim, title, sentence, .. }, mut notes, .. }) =
        (cx.model(), cx.content());
    let weights = model.weights.as_ref().filter(|_| model.errors.train.is_finite()).map(|[weights, _]| weights);
    let raw_weights = formula::sound_raw_weights(cx, &model);
    notes.extend((weights.is_some() && raw_weights.is_none()).then(|| cx.lang.word("note-raw-weights")));
    let by_degree = cx.fits.errors.iter().enumerate().map(|(degree, &errors)| (degree as f64, errors));
    let mut entries = vec![
        ("view", json!(cx.settings.view.name())),
        ("weights", json!(weights)),
        ("raw_weights", json!(raw_weights)),
        ("train_rmse", json!(model.errors.train)),
        ("validation_rmse", json!(model.errors.validation)),
        ("verdict", json!(model.verdict.map(Verdict::name))),
        ("by_degree", rows("degree", by_degree)),
        (
            "sizes",
            json!({ "train": cx.data.train.len(), "validation": cx.data.validation.len(), "test": cx.data.test().len() }),
        ),
        ("notes", json!(notes)),
        ("headline", json!({ "claim": claim.name(), "title": title, "text": sentence })),
        ("formula", json!(formula::exact(cx, "x"))),
    ];
    if !cx.data.is_large() {
        entries.extend(["train", "validation", "test"].into_iter().zip(cx.data.listed().map(|points| json!(points))));
        let predicted = |set: &Sample| set.u.iter().map(|&u| (model.predict)(u)).collect::<Vec<f64>>();
        entries.push((
            "predictions",
            json!({ "train": predicted(&cx.data.train), "validation": predicted(&cx.data.validation) }),
        ));
    }
    let mut report = entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    cx.results.analysis.report(cx, &mut report);
    report
}
