//! A view's numbers, for scripts.

use serde_json::{Map, Value, json};

use super::content::{Content, Headline};
use super::{Context, formula};
use crate::choice::Choice;
use crate::data::Sample;
use crate::models::{Errors, Model};

#[derive(Default)]
pub struct Report {
    /// What is worth printing as text.
    pub brief: Map<String, Value>,
    /// What only JSON has, such as the points. A section in both is joined.
    pub bulk: Map<String, Value>,
    pub notes: Vec<String>,
}

/// A whole number is written as one.
pub(super) fn step(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as usize) } else { json!(value) }
}

pub(super) fn member(Model { family, hyper }: Model, errors: Errors) -> Value {
    let (value, Errors { train, validation }) = (step(hyper.value), errors);
    json!({ "family": family, "value": value, "lambda": hyper.lambda, "train_rmse": train, "validation_rmse": validation })
}

/// One object for each number in `series`, which goes under `name`.
pub(super) fn rows(name: &str, series: impl Iterator<Item = (f64, Errors)>) -> Value {
    let row = |(at, errors): (f64, Errors)| json!({ name: step(at), "train_rmse": errors.train, "validation_rmse": errors.validation });
    series.map(row).collect()
}

impl Report {
    pub fn new(cx: &Context) -> Self {
        let (model, Content { headline: Headline { claim, title, sentence, .. }, notes, .. }) =
            (cx.model(), cx.content());
        let weights = model.weights.as_ref().filter(|_| model.errors.train.is_finite()).map(|[weights, _]| weights);
        let raw_weights = formula::sound_raw_weights(cx, &model);
        let mut report = Self { notes, ..Self::default() };
        report.notes.extend((weights.is_some() && raw_weights.is_none()).then(|| cx.lang.word("note-raw-weights")));
        let (data, sizes) = (cx.data, [cx.data.train.len(), cx.data.validation.len(), cx.data.test().len()]);
        report.add("view", json!(cx.settings.view.name));
        report.add("family", json!(cx.family()));
        report.add("weights", json!(weights));
        report.add("raw_weights", json!(raw_weights));
        report.add("train_rmse", json!(model.errors.train));
        report.add("validation_rmse", json!(model.errors.validation));
        report.add("verdict", json!(model.verdict));
        report.add("sizes", json!({ "train": sizes[0], "validation": sizes[1], "test": sizes[2] }));
        report.add("formula", json!(formula::exact(cx, "x")));
        report.add_bulk("headline", json!({ "claim": claim, "title": title, "text": sentence }));
        report.add_steps(cx, cx.fits.knob.0.iter().copied().zip(cx.fits.errors.iter().copied()));
        if !data.is_large() {
            for (name, points) in ["train", "validation", "test"].into_iter().zip(data.listed()) {
                report.add_bulk(name, json!(points));
            }
            let predicted = |set: &Sample| set.u().iter().map(|&u| (model.predict)(u)).collect::<Vec<f64>>();
            let predictions = json!({ "train": predicted(&data.train), "validation": predicted(&data.validation) });
            report.add_bulk("predictions", predictions);
        }
        cx.open.analysis.report(cx, &mut report);
        report
    }

    pub fn add(&mut self, name: &str, value: Value) {
        self.brief.insert(name.to_owned(), value);
    }

    pub fn add_bulk(&mut self, name: &str, value: Value) {
        self.bulk.insert(name.to_owned(), value);
    }

    /// The errors from simple to flexible: under the knob's own name, and under one that suits every family.
    pub(super) fn add_steps(&mut self, cx: &Context, series: impl Iterator<Item = (f64, Errors)> + Clone) {
        let knob = cx.knob_key().name();
        self.add(&["by", knob].join("_"), rows(knob, series.clone()));
        self.add_bulk("by_flexibility", rows("value", series));
    }

    pub fn json(self) -> Map<String, Value> {
        let mut all = self.brief;
        all.insert("notes".to_owned(), json!(self.notes));
        for (name, value) in self.bulk {
            match (all.get_mut(&name), value) {
                (Some(Value::Object(section)), Value::Object(more)) => section.extend(more),
                (_, value) => _ = all.insert(name, value),
            }
        }
        all
    }
}
