//! The Bias and variance view: the same model fitted again and again.

use serde_json::json;

use super::cached::{Cached, Work};
use crate::analysis::bias_variance::{BiasVariance, MOST_POINTS, REDRAWS, SHOWN_REDRAWS};
use crate::analysis::claim::bias_variance::{Parts, claim, is_negligible};
use crate::analysis::claim::{Claim, MARGIN};
use crate::choice::Choice;
use crate::data::Sample;
use crate::data::edits::Set;
use crate::figure::{Chart, ChartName, Shape};
use crate::math::{lowest, square};
use crate::models::{FamilyName, Grid};
use crate::settings::{Key, Part, PartsChart, Setting, SettingsRef};
use crate::shared::Shared;
use crate::text::Message;
use crate::theme::Ink;
use crate::views::charts::along::Along;
use crate::views::charts::data_axes;
use crate::views::charts::parts::Decomposition;
use crate::views::charts::plot;
use crate::views::content::{Content, Headline};
use crate::views::facts::Facts;
use crate::views::report::{self, Report};
use crate::views::{Analysis, Context, Inputs, Timeline, Workings};
use crate::{msg, say};

type Decomposed = Cached<(Shared<Sample>, FamilyName, Grid), BiasVariance>;

#[derive(Default)]
pub struct BiasVarianceView {
    by_knob: Decomposed,
    by_lambda: Decomposed,
}

fn choices_of_chart(settings: SettingsRef) -> Vec<Setting> {
    let all = Key::Parts.options().into_iter();
    all.filter(|chart| *chart != Setting::Parts(PartsChart::ByLambda) || settings.family().nature().takes_penalty)
        .collect()
}

fn chart_kind(settings: SettingsRef) -> PartsChart {
    let is_on_offer = choices_of_chart(settings).contains(&Setting::Parts(settings.view.parts));
    if is_on_offer { settings.view.parts } else { PartsChart::Lines }
}

/// Bias², variance and noise² at a value of the knob. Without a true curve only the variance is known.
fn parts(cx: &Context, result: Option<&BiasVariance>, value: f64) -> [f64; 3] {
    let found = at(result, value).filter(|_| !cx.data.train.is_empty());
    found.map_or([f64::NAN; 3], |(result, step)| parts_of_cell(cx, result, step))
}

fn parts_of_cell(cx: &Context, result: &BiasVariance, step: usize) -> [f64; 3] {
    let noise_squared = cx.data.truth().map_or(f64::NAN, |truth| square(truth.noise));
    [result.bias_squared[step], result.variance[step], noise_squared]
}

/// An earlier result may lack the step.
fn at(result: Option<&BiasVariance>, value: f64) -> Option<(&BiasVariance, usize)> {
    Some((result?, result?.grid.values.iter().position(|&step| step == value)?))
}

/// Beside a variance of 0.5, a bias² of 1.3×10⁻¹⁰ is best read as nothing.
fn bias_text(cx: &Context, bias: f64) -> String {
    if is_negligible(bias, cx.fits.spread()) { "≈ 0".to_owned() } else { cx.squared_text(bias) }
}

/// The knob's value with the lowest of these sums, and that sum.
fn least(result: &BiasVariance, totals: &[f64]) -> Option<(f64, f64)> {
    lowest(totals.iter().copied(), 1e-15).map(|step| (result.grid.values[step], totals[step]))
}

fn lowest_total(cx: &Context, result: Option<&BiasVariance>) -> Option<(f64, f64)> {
    result.filter(|_| !cx.data.train.is_empty()).and_then(|result| least(result, &result.totals()))
}

/// The same, with λ = 0 allowed too: a penalty can flatten every step alike.
fn lowest_of_all(cx: &Context, result: &BiasVariance) -> Option<(Message, f64)> {
    let (penalised, plain) = (lowest_total(cx, Some(result))?, least(result, &result.unpenalised_totals)?);
    let (value, total) = if plain.1 < penalised.1 { plain } else { penalised };
    Some((cx.name_best(value, total == penalised.1), total))
}

impl Analysis for BiasVarianceView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        let ensure = |cached: &mut Decomposed, grid: Grid| {
            cached.ensure(inputs, (data.train.sample.clone(), fits.model.family, grid.clone()), || {
                let train = data.train.first(MOST_POINTS);
                let job = BiasVariance::new(&train, data.truth(), fits.model.family, grid, settings.data.seed);
                if data.copies().is_some() { job.keeping_copies_together() } else { job }
            });
        };
        ensure(&mut self.by_knob, fits.grid());
        match chart_kind(settings) {
            PartsChart::ByLambda => ensure(&mut self.by_lambda, fits.lambda_path()),
            _ => self.by_lambda = Cached::default(),
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.by_knob, &mut self.by_lambda]
    }

    fn content(&self, cx: &Context) -> Content {
        let [bias, variance, noise] = parts(cx, self.by_knob.latest(), cx.flexibility());
        let readout = |id, value, ink| cx.readout(id, value, ink);
        let mut readouts = vec![readout("variance", cx.squared_text(variance), Ink::Model)];
        let mut notes = Vec::new();
        if cx.data.truth().is_some() {
            readouts.insert(0, readout("bias-squared", bias_text(cx, bias), Ink::Bias));
            readouts.push(readout("noise-squared", cx.squared_text(noise), Ink::Muted));
            let exact = self.by_knob.newest().is_some_and(|result| result.exact);
            notes.push(if exact { msg!("note-exact") } else { msg!("note-simulated", count = REDRAWS) });
            notes.extend((!cx.settings.data.edits.0.is_empty()).then(|| msg!("note-edited-x-only")));
        } else {
            notes.push(msg!("note-bootstrap", count = REDRAWS));
        }
        notes.extend((cx.data.train.len() > MOST_POINTS).then(|| msg!("note-sample", count = MOST_POINTS)));
        let kind = chart_kind(cx.settings);
        Content {
            charts: vec![self.pile(cx), self.parts(cx, kind)],
            tools: vec![plot::tools(cx, false), cx.choice_among(&choices_of_chart(cx.settings), &Setting::Parts(kind))],
            headline: cx.too_few_points().unwrap_or_else(|| self.headline(cx)),
            method: cx.method(kind == PartsChart::ByLambda),
            subject: ChartName::Errors,
            lead: Some(if kind == PartsChart::ByLambda { Key::Lambda } else { cx.knob_key() }),
            controls: [vec![cx.playhead("refits", None)], cx.model_controls(), vec![cx.amount_control()]].concat(),
            more: [
                cx.penalty_control(),
                cx.data_controls(),
                cx.controls(if kind == PartsChart::Bars { &[Key::Speed] } else { &[Key::Scale, Key::Speed] }),
            ]
            .concat(),
            notes: notes.iter().map(|note| cx.lang.say(note)).collect(),
            readouts,
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let now = cx.settings.view.at.unwrap_or(SHOWN_REDRAWS).clamp(1, SHOWN_REDRAWS);
        Timeline::of_playhead((1..=SHOWN_REDRAWS).collect(), now, 8.0)
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let row = |&value: &f64| {
            let ([bias, variance, noise], knob) = (parts(cx, self.by_knob.fresh(), value), cx.knob_key().name());
            json!({ knob: report::step(value), "bias_squared": bias, "variance": variance, "noise_squared": noise })
        };
        report.add("bias_variance", cx.fits.knob.0.iter().map(row).collect());
        if let Some(result) = self.by_lambda.fresh() {
            let row = |(cell, lambda)| json!({ "lambda": lambda, "bias_squared": result.bias_squared[cell], "variance": result.variance[cell] });
            report.add("bias_variance_by_lambda", result.grid.lambdas.iter().enumerate().map(row).collect());
        }
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        Some(Workings::BiasVariance)
    }

    fn facts(&self, cx: &Context) -> Facts {
        let [bias, variance, noise] = parts(cx, self.by_knob.fresh(), cx.flexibility());
        let (value, total) = lowest_total(cx, self.by_knob.fresh()).unwrap_or((f64::NAN, f64::NAN));
        Facts::default().with_step("lowest", cx.family(), value).with([
            ("bias_squared", bias),
            ("variance", variance),
            ("noise_squared", noise),
            ("total", bias + variance + noise),
            ("lowest_total", total),
        ])
    }
}

impl BiasVarianceView {
    fn headline(&self, cx: &Context) -> Headline {
        let Some((result, _)) = at(self.by_knob.latest(), cx.flexibility()) else { return cx.working() };
        let [bias_squared, variance, noise_squared] = parts(cx, Some(result), cx.flexibility());
        let Some((best, least)) = lowest_of_all(cx, result) else {
            let (size, is_wild) = (cx.miss_text(variance.sqrt()), variance > square(10.0 * cx.fits.spread()));
            return cx
                .headline(Claim::Spread, msg!(if is_wild { "why-wild-spread" } else { "why-spread" }, size = size));
        };
        let parts = Parts { bias_squared, variance, noise_squared };
        let claim = claim(parts, least, cx.fits.spread());
        let why = match claim {
            Claim::Balanced if parts.total() > MARGIN * least => msg!("why-both-negligible"),
            _ => msg!(format!("why-{}", claim.name())),
        };
        let [total, least] = [parts.total(), least].map(|sum| cx.squared_text(sum));
        cx.headline(claim, why.with("total", total).with("least", least).with("best", best))
    }

    fn pile(&self, cx: &Context) -> Chart {
        let count = cx.timeline().now;
        let title = if cx.data.truth().is_some() { "title-redraws" } else { "title-bootstrap" };
        let mut chart = data_axes::frame(cx, say!(cx.lang, title, model = cx.heading(cx.flexibility()), count = count));
        let result = at(self.by_knob.latest(), cx.flexibility())
            .filter(|_| !cx.data.train.is_empty() && !cx.settings.hides(Part::Model));
        let mut redrawn = None;
        if let Some((result, step)) = result {
            let strength = if self.by_knob.is_stale() { 0.45 } else { 1.0 };
            let mean = |u| result.height(&result.mean, step, u);
            let across: Vec<f64> =
                plot::across(&chart, if cx.family().nature().is_smooth { 161 } else { plot::SAMPLES }).collect();
            let band = across.iter().flat_map(|&u| {
                let (middle, spread) = (mean(u), result.spread(step, u));
                [(u, middle - spread), (u, middle + spread)]
            });
            chart.add("spread", Shape::Band, Ink::Model, band).faded(0.15 * strength);
            for (index, redraw) in result.shown.iter().take(count).enumerate() {
                let newest = index + 1 == count && count < SHOWN_REDRAWS;
                let height = |u| result.height(&redraw.curves, step, u);
                plot::fitted(&mut chart, ("redraw", index), cx.family(), Shape::Line(1.0), Ink::Model, height)
                    .faded(strength * if newest { 1.0 } else { cx.settings.prefs.theme.faint() });
                redrawn = newest.then_some(&redraw.points);
            }
            if let Some(truth) = cx.data.truth() {
                let gap = across.iter().flat_map(|&u| [(u, mean(u)), (u, truth.curve.at(u))]);
                chart.add("bias", Shape::Band, Ink::Bias, gap).faded(0.4 * strength);
                chart.legend.push((Shape::Band, Ink::Bias, cx.lang.word("bias")));
            }
            plot::fitted(&mut chart, "model", cx.family(), plot::MODEL, Ink::Model, mean).faded(strength);
            chart.legend.insert(0, (Shape::Line(1.0), Ink::Model, cx.lang.word("one-refit")));
            chart.legend.insert(0, (Shape::Band, Ink::Model, cx.lang.word("one-deviation")));
            chart.legend.insert(0, (plot::MODEL, Ink::Model, cx.lang.word("average-fit")));
        }
        plot::truth(cx, &mut chart);
        match redrawn.filter(|_| cx.data.truth().is_some()) {
            Some(points) => plot::stand_in_points(cx, &mut chart, points),
            None => plot::points(cx, &mut chart, &[Set::Train], &cx.model().predict),
        }
        chart
    }

    fn parts(&self, cx: &Context, kind: PartsChart) -> Chart {
        let least = self.by_knob.latest().and_then(|result| lowest_of_all(cx, result)).map(|(_, least)| least);
        let (along, cached) = match kind {
            PartsChart::ByLambda => (Along::lambda(cx), &self.by_lambda),
            _ => (Along::knob(cx), &self.by_knob),
        };
        let of_value = |&value: &f64| match cached.latest().filter(|_| !cx.data.train.is_empty()) {
            Some(result) if kind == PartsChart::ByLambda => {
                let cell = result.grid.lambdas.iter().position(|&lambda| lambda == value);
                cell.map_or([f64::NAN; 3], |cell| parts_of_cell(cx, result, cell))
            }
            result => parts(cx, result, value),
        };
        let decomposition = Decomposition { parts: along.values.iter().map(of_value).collect(), along, least };
        let chart = if kind == PartsChart::Bars { decomposition.bars(cx) } else { decomposition.lines(cx) };
        Chart { stale: cached.is_stale(), ..chart }
    }
}
