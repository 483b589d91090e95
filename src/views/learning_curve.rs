//! The Learning curve view: would more data help?

use serde_json::json;

use super::cached::{Cached, Work};
use super::pins::PinnedFits;
use super::report;
use crate::analysis::claim::learning_curve::Outlook;
use crate::analysis::claim::{Claim, MARGIN};
use crate::analysis::learning_curve::{Band, LearningCurve, REDRAWS, ROW_ORDERS, Reordered, sizes};
use crate::data::Sample;
use crate::data::generate::Truth;
use crate::figure::{Axis, Chart, ChartName, Shape};
use crate::math::thinned;
use crate::models::{Errors, Model};
use crate::settings::{Key, LEARNING_CURVE_POINTS, SettingsRef};
use crate::shared::Shared;
use crate::theme::Ink;
use crate::views::charts::{errors, plot};
use crate::views::content::{Content, Headline, Item};
use crate::views::report::Report;
use crate::views::{Analysis, Context, Inputs, Timeline, Workings};
use crate::{msg, say};

type Learnt = ([Shared<Sample>; 2], Model);

#[derive(Default)]
pub struct LearningCurveView {
    run: Cached<Learnt, LearningCurve>,
    pinned: Cached<Learnt, LearningCurve>,
    /// The same model, on the points up to the playhead.
    pinned_fit: PinnedFits,
    band: Cached<(Truth, usize, Model, u32), Band>,
    reordered: Cached<Learnt, Reordered>,
}

fn pinned_model(settings: SettingsRef) -> Option<Model> {
    settings.pinned().next().map(|pinned| pinned.member_of(pinned.family, settings.data.seed))
}

fn series(curve: &LearningCurve) -> impl Iterator<Item = (f64, Errors)> {
    curve.sizes.iter().map(|&size| size as f64).zip(curve.errors.iter().copied())
}

impl Analysis for LearningCurveView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        // As it was asked for: the fits bring it into the range of the points up to the playhead.
        let (model, seed, train) = (settings.fitted_model(), settings.data.seed, &data.all_train.sample.0);
        let largest = train.len();
        let key = |model| ([data.all_train.sample.clone(), data.validation.sample.clone()], model);
        let ensure = |cached: &mut Cached<Learnt, _>, model| {
            cached.ensure(inputs, key(model), || {
                let sizes = sizes(largest, data.marked).into_iter().filter(|&size| size > 0).collect();
                LearningCurve::new(train.clone(), fits.validation.clone(), sizes, model, fits.loss)
            });
        };
        ensure(&mut self.run, model);
        self.pinned_fit.refit(inputs, pinned_model(settings).as_slice());
        match pinned_model(settings) {
            Some(pinned) => ensure(&mut self.pinned, pinned),
            None => self.pinned = Cached::default(),
        }
        match data.truth() {
            Some(truth) => {
                let largest = settings.data.points.max(LEARNING_CURVE_POINTS);
                self.reordered = Cached::default();
                self.band.ensure(inputs, (truth, largest, model, seed), || Band::new(truth, largest, model, seed));
            }
            None => {
                self.band = Cached::default();
                self.reordered.ensure(inputs, key(model), || {
                    Reordered::new(train.clone(), fits.validation.clone(), data.marked, model, fits.loss, seed)
                });
            }
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        let curves: [&mut dyn Work; _] = [&mut self.run, &mut self.pinned, &mut self.band, &mut self.reordered];
        self.pinned_fit.work().chain(curves).collect()
    }

    fn content(&self, cx: &Context) -> Content {
        let (now, pinned) = (cx.model(), pinned_model(cx.settings));
        let data = plot::standard(cx, plot::fit_title(cx), &now.predict, |chart| {
            for fit in self.pinned_fit.all() {
                plot::fitted(chart, "pinned", fit.model.family, Shape::Line(2.4), Ink::Bias, fit.sweep.curve(0));
                chart.legend.push((Shape::Line(2.4), Ink::Bias, cx.lang.word("pinned")));
            }
        });
        let mut notes = vec![say!(cx.lang, "note-validation-size", count = cx.data.validation.len())];
        notes.push(match cx.data.truth() {
            Some(_) => say!(cx.lang, "note-band", count = REDRAWS),
            None => say!(cx.lang, "note-row-orders", count = ROW_ORDERS),
        });
        Content {
            charts: vec![data, self.chart(cx, now.errors, pinned)],
            tools: vec![plot::tools(cx, true)],
            headline: cx.cannot_judge().unwrap_or_else(|| self.headline(cx)),
            method: cx.method(false),
            subject: ChartName::Errors,
            readouts: cx.error_readouts(now.errors),
            controls: [
                vec![cx.playhead("points-used", None)],
                cx.model_controls(),
                vec![Item::Buttons(vec![cx.pin_button()])],
            ]
            .concat(),
            more: cx.further_controls(),
            notes,
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let largest = cx.data.all_train.len().max(2);
        let mut values = thinned(2, largest, 150);
        values.push(cx.data.marked.max(2));
        values.sort_unstable();
        values.dedup();
        Timeline::of_setting(Key::At, values, cx.data.train.len(), 14.0)
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        self.run.fresh().map(|curve| Workings::LearningCurve(&curve.sizes))
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        if let Some(Outlook { from, to }) = self.outlook(cx) {
            let [from, to] = [from, to].map(|stage| json!({ "points": stage.points, "validation_rmse": stage.error }));
            report.add("outlook", json!({ "from": from, "to": to }));
        }
        for (name, curve) in [("learning_curve", &self.run), ("pinned_learning_curve", &self.pinned)] {
            curve.fresh().inspect(|curve| report.add(name, report::rows("points", series(curve))));
        }
    }
}

impl LearningCurveView {
    fn outlook(&self, cx: &Context) -> Option<Outlook> {
        let points = cx.data.train.len();
        let of_table = || self.reordered.latest().map(|job| Outlook::new(&job.typical, points));
        self.band.latest().map(|band| Outlook::new(&band.typical(), points)).or_else(of_table)
    }

    fn headline(&self, cx: &Context) -> Headline {
        let Some(outlook @ Outlook { from, to }) = self.outlook(cx) else { return cx.working() };
        let claim = outlook.claim(cx.fits.evidence.spread);
        let lasting = |points: f64| cx.family().lasting_variance(cx.settings.fitted_model().hyper, points);
        let is_mostly_variance =
            |noise: f64| to.error > 1.05 * noise && to.error <= noise * (1.0 + 2.0 * lasting(to.points as f64)).sqrt();
        let id = match (claim, cx.data.truth()) {
            (Claim::NothingToGain, _) => "why-nothing-to-gain",
            (Claim::MoreDataHelps, Some(_)) if cx.fits.model.hyper.lambda > 0.0 => "why-penalty-fades",
            (Claim::MoreDataHelps, Some(_)) if lasting(f64::INFINITY) > 0.0 => "why-bias-fades",
            (Claim::MoreDataHelps, Some(_)) => "why-variance-fades",
            (_, Some(truth)) if is_mostly_variance(truth.noise) => "why-variance-stays",
            (_, Some(truth)) if to.error > MARGIN * truth.noise => "why-bias-stays",
            (_, Some(_)) => "why-near-noise",
            (Claim::MoreDataHelps, None) if from.points < cx.data.train.len() => "why-last-doubling",
            (Claim::MoreDataHelps, None) => "why-more-rows",
            (_, None) => "why-rows-level",
        };
        let [here, there] = cx.error_texts([from.error, to.error]);
        let noise = cx.noise_text(cx.data.truth().map_or(0.0, |truth| truth.noise));
        cx.headline(claim, msg!(id, few = from.points, here = here, many = to.points, there = there, noise = noise))
    }
    fn chart(&self, cx: &Context, now: Errors, pinned: Option<Model>) -> Chart {
        let x = Axis::log(2.0, cx.data.all_train.len().max(3) as f64);
        let mut chart = errors::frame(cx, ChartName::Errors, cx.lang.word("title-by-points"), x, 1.0);
        let size = cx.data.train.len() as f64;
        (chart.stale, chart.x_name) = (self.run.is_stale(), cx.label(Key::Points));
        chart.x_ticks(x.ticks(6, cx.lang));
        if let Some(band) = self.band.latest() {
            let strength = if self.band.is_stale() { 0.4 } else { 1.0 };
            for (name, ink, spreads) in
                [("training-band", Ink::Text, &band.train), ("validation-band", Ink::Validation, &band.validation)]
            {
                let sized = || band.sizes.iter().map(|&size| size as f64).zip(spreads);
                chart
                    .add(
                        (name, 0),
                        Shape::Band,
                        ink,
                        sized().flat_map(|(size, [low, _, high])| [(size, *low), (size, *high)]),
                    )
                    .faded(0.13 * strength);
                chart
                    .add((name, 1), Shape::Line(1.2), ink, sized().map(|(size, [_, median, _])| (size, *median)))
                    .faded(0.5 * strength);
            }
            chart.legend.push((Shape::Band, Ink::Muted, cx.lang.word("band")));
        }
        if let Some(job) = self.reordered.latest() {
            let mean = job.typical.0.iter().map(|&(size, error)| (size as f64, error));
            chart.add("typical", Shape::Line(1.2), Ink::Validation, mean).faded(if self.reordered.is_stale() {
                0.25
            } else {
                0.6
            });
            chart.legend.push((Shape::Line(1.0), Ink::Validation, say!(cx.lang, "mean-of-orders", count = ROW_ORDERS)));
        }
        errors::playhead(&mut chart, size);
        errors::noise_level(cx, &mut chart);
        if let Some((curve, model)) = self.pinned.latest().zip(pinned) {
            let name = cx.full_name(model);
            errors::rival(&mut chart, say!(cx.lang, "pinned-run", settings = name), series(curve));
        }
        let run: Vec<_> = self.run.latest().into_iter().flat_map(series).collect();
        errors::lines(cx, &mut chart, &run, false);
        errors::present(cx, &mut chart, size, now);
        errors::pickable(cx, &mut chart, Key::At, &run, |size| size);
        chart
    }
}
