//! The Learning curve view: would more data help?

use super::cached::{Cached, Work};
use super::report::{self, Report};
use super::{Analysis, Context, Inputs, Timeline, errors, plot};
use crate::figure::{Axis, Chart, Shape};
use crate::page::{Headline, Item, Page, Tone};
use crate::settings::{Settings, Shared};
use crate::stats::generate::Truth;
use crate::stats::learning_curve::{Band, LearningCurve, Model, REDRAWS, sizes};
use crate::stats::{Errors, Sample, thinned};
use crate::theme::Ink;
use crate::{msg, say};

/// Two errors within this ratio of each other have met.
const MET: f64 = 1.25;

type Key = ([Shared<Sample>; 2], Model);

#[derive(Default)]
pub struct LearningCurveView {
    run: Cached<Key, LearningCurve>,
    pinned: Cached<Key, LearningCurve>,
    band: Cached<(Truth, usize, Model, u32), Band>,
}

fn model(&Settings { degree, penalty, lambda, .. }: &Settings) -> Model {
    Model { degree, penalty, lambda }
}

fn series(curve: &LearningCurve) -> impl Iterator<Item = (f64, Errors)> {
    curve.sizes.iter().map(|&size| size as f64).zip(curve.errors.iter().copied())
}

impl Analysis for LearningCurveView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        let largest = data.all_train.len();
        let ensure = |cached: &mut Cached<Key, _>, model| {
            cached.ensure(inputs, ([data.all_train.clone(), data.validation.sample.clone()], model), || {
                let sizes = sizes(largest, data.marked).into_iter().filter(|&size| size > 0).collect();
                LearningCurve::new(Sample::clone(&data.all_train), fits.reduced_validation(), sizes, model)
            });
        };
        ensure(&mut self.run, model(settings));
        match settings.pinned() {
            Some(pinned) => ensure(&mut self.pinned, model(&pinned)),
            None => self.pinned = Cached::default(),
        }
        match data.truth() {
            Some(truth) => {
                let (largest, model, seed) = (settings.points.max(140), model(settings), settings.seed);
                self.band.ensure(inputs, (truth, largest, model, seed), || Band::new(truth, largest, model, seed));
            }
            None => self.band = Cached::default(),
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.run, &mut self.pinned, &mut self.band]
    }

    fn page(&self, cx: &Context) -> Page {
        let (now, pinned) = (cx.model(), cx.settings.pinned());
        let data = plot::standard(cx, plot::polynomial_title(cx), &now.predict, |chart| {
            if let Some(Settings { degree, penalty, lambda, .. }) = pinned {
                plot::curve(
                    chart,
                    "pinned",
                    Shape::Line(2.4),
                    Ink::Bias,
                    cx.fits.curve(cx.fits.design.fit(degree, penalty, lambda)),
                );
                chart.legend.push((Shape::Line(2.4), Ink::Bias, cx.lang.word("pinned")));
            }
        });
        let mut notes = vec![say!(cx.lang, "note-validation-size", count = cx.data.validation.len())];
        notes.extend(cx.data.truth().map(|_| say!(cx.lang, "note-band", count = REDRAWS)));
        Page {
            charts: vec![data, self.chart(cx, now.errors, pinned.as_ref())],
            tools: vec![plot::tools(cx, true)],
            headline: cx.cannot_judge().unwrap_or_else(|| diagnosis(cx, now.errors)),
            readouts: cx.error_readouts(now.errors),
            controls: [
                vec![cx.playhead("points-used", None)],
                cx.controls(&["degree", "lambda"]),
                vec![Item::Buttons(vec![cx.pin_button()])],
            ]
            .concat(),
            more: [vec![cx.control("penalty"), cx.amount_control()], cx.data_controls(), cx.controls(&["speed"])]
                .concat(),
            notes,
            ..Page::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let largest = cx.data.all_train.len().max(2);
        let mut values = thinned(2, largest, 150);
        values.push(cx.data.marked.max(2));
        values.sort_unstable();
        values.dedup();
        Timeline { setting: "at", values, now: cx.data.train.len(), seconds: 14.0, introduces: false }
    }

    fn report(&self, _: &Context, report: &mut Report) {
        for (name, curve) in [("learning_curve", &self.run), ("pinned_learning_curve", &self.pinned)] {
            report.extend(curve.fresh().map(|curve| (name.into(), report::rows("points", series(curve)))));
        }
    }
}

fn diagnosis(cx: &Context, Errors { train, validation }: Errors) -> Headline {
    let slack = cx.fits.rounding().max(1e-3 * cx.data.y_units().1);
    let above = |error: f64, level: f64| error > MET * level + slack;
    let noise = cx.data.truth().map(|truth| truth.noise);
    let (tone, id) = match (above(validation, train), noise) {
        (_, Some(noise)) if !above(validation, noise) => (Tone::Good, "at-noise-level"),
        (true, Some(noise)) if above(train, noise) => (Tone::Underfit, "gap-and-bias"),
        (true, _) => (Tone::Overfit, "gap"),
        (false, Some(_)) => (Tone::Underfit, "met-high"),
        (false, None) => (Tone::Neutral, "met"),
    };
    let [train, validation] = [train, validation].map(|error| cx.error_text(error));
    cx.headline(
        tone,
        id,
        msg!(format!("why-{id}"), train = train, validation = validation, noise = cx.lang.exact(noise.unwrap_or(0.0))),
    )
}

impl LearningCurveView {
    fn chart(&self, cx: &Context, now: Errors, pinned: Option<&Settings>) -> Chart {
        let x = Axis::log(2.0, cx.data.all_train.len().max(3) as f64);
        let mut chart = errors::frame(cx, "errors", "title-by-points", x, 1.0);
        let size = cx.data.train.len() as f64;
        chart.stale = self.run.is_stale();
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
        errors::playhead(&mut chart, size);
        errors::noise_level(cx, &mut chart);
        if let Some((curve, pinned)) = self.pinned.latest().zip(pinned) {
            errors::rival(
                &mut chart,
                say!(cx.lang, "pinned-polynomial", degree = pinned.degree, lambda = cx.lang.exact(pinned.lambda)),
                series(curve),
            );
        }
        let run: Vec<_> = self.run.latest().into_iter().flat_map(series).collect();
        errors::lines(cx, &mut chart, &run, false);
        errors::present(cx, &mut chart, size, now);
        errors::pickable(cx, &mut chart, "at", &run, |size| size);
        chart
    }
}
