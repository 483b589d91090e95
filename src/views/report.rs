//! A view's numbers, for scripts.

use serde_json::{Map, Value, json};

use super::Context;
use crate::choice::Choice;
use crate::stats::Errors;
use crate::stats::verdict::Verdict;

pub type Report = Map<String, Value>;

/// One object for each whole number in `series`, which goes under `name`.
pub(super) fn rows(name: &str, series: impl Iterator<Item = (f64, Errors)>) -> Value {
    series.map(|(at, errors)| json!({ name: at as usize, "train_rmse": errors.train, "validation_rmse": errors.validation })).collect()
}

pub fn report(cx: &Context) -> Report {
    let model = cx.model();
    let [weights, raw_weights] =
        model.weights.filter(|_| !cx.data.train.is_empty()).map_or([None, None], |both| both.map(Some));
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
        ("notes", json!(cx.page().notes)),
    ];
    if !cx.data.is_large() {
        entries.extend(["train", "validation", "test"].into_iter().zip(cx.data.listed().map(|points| json!(points))));
    }
    let mut report = entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    cx.results.analysis.report(cx, &mut report);
    report
}
