//! The Bias and variance view: the same model fitted again and again.

use serde_json::json;

use super::cached::{Cached, Work};
use crate::analysis::bias_variance::{BiasVariance, MOST_POINTS, REDRAWS, SHOWN_REDRAWS};
use crate::analysis::claim::bias_variance::{Parts, claim, is_negligible};
use crate::analysis::claim::{Claim, MARGIN};
use crate::choice::Choice;
use crate::data::Sample;
use crate::data::edits::Set;
use crate::figure::round_up;
use crate::figure::{Axis, Chart, ChartName, Shape, Side};
use crate::math::{lowest, spread, square};
use crate::models::{FamilyName, Grid};
use crate::settings::{Key, Part};
use crate::shared::Shared;
use crate::text::Message;
use crate::theme::Ink;
use crate::views::charts::{knob, plot};
use crate::views::content::{Content, Headline};
use crate::views::facts::Facts;
use crate::views::report::Report;
use crate::views::{Analysis, Context, Inputs, Timeline, Workings};
use crate::{msg, say};

#[derive(Default)]
pub struct BiasVarianceView(Cached<(Shared<Sample>, FamilyName, Grid), BiasVariance>);

/// Bias², variance and noise² at a value of the knob. Without a true curve only the variance is known.
fn parts(cx: &Context, result: Option<&BiasVariance>, value: f64) -> [f64; 3] {
    let Some((result, step)) = at(result, value).filter(|_| !cx.data.train.is_empty()) else { return [f64::NAN; 3] };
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
        self.0.ensure(inputs, (data.train.sample.clone(), fits.model.family, fits.grid()), || {
            let train = data.train.first(MOST_POINTS);
            let job = BiasVariance::new(&train, data.truth(), fits.model.family, fits.grid(), settings.data.seed);
            if data.copies().is_some() { job.keeping_copies_together() } else { job }
        });
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.0]
    }

    fn content(&self, cx: &Context) -> Content {
        let [bias, variance, noise] = parts(cx, self.0.latest(), cx.flexibility());
        let readout = |id, value, ink| cx.readout(id, value, ink);
        let mut readouts = vec![readout("variance", cx.squared_text(variance), Ink::Model)];
        let mut notes = Vec::new();
        if cx.data.truth().is_some() {
            readouts.insert(0, readout("bias-squared", bias_text(cx, bias), Ink::Bias));
            readouts.push(readout("noise-squared", cx.squared_text(noise), Ink::Muted));
            let exact = self.0.newest().is_some_and(|result| result.exact);
            notes.push(if exact { msg!("note-exact") } else { msg!("note-simulated", count = REDRAWS) });
            notes.extend((!cx.settings.data.edits.0.is_empty()).then(|| msg!("note-edited-x-only")));
        } else {
            notes.push(msg!("note-bootstrap", count = REDRAWS));
        }
        notes.extend((cx.data.train.len() > MOST_POINTS).then(|| msg!("note-sample", count = MOST_POINTS)));
        Content {
            charts: vec![self.pile(cx), self.stack(cx)],
            tools: vec![plot::tools(cx, false)],
            headline: cx.too_few_points().unwrap_or_else(|| self.headline(cx)),
            method: cx.method(false),
            subject: ChartName::Errors,
            lead: Some(cx.knob_key()),
            controls: [vec![cx.playhead("refits", None)], cx.model_controls(), vec![cx.amount_control()]].concat(),
            more: [cx.penalty_control(), cx.data_controls(), cx.controls(&[Key::Speed])].concat(),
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
            let ([bias, variance, noise], knob) = (parts(cx, self.0.fresh(), value), cx.knob_key().name());
            json!({ knob: value as usize, "bias_squared": bias, "variance": variance, "noise_squared": noise })
        };
        report.add("bias_variance", cx.fits.knob.0.iter().map(row).collect());
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        Some(Workings::BiasVariance)
    }

    fn facts(&self, cx: &Context) -> Facts {
        let [bias, variance, noise] = parts(cx, self.0.fresh(), cx.flexibility());
        let (value, total) = lowest_total(cx, self.0.fresh()).unwrap_or((f64::NAN, f64::NAN));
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
        let Some((result, _)) = at(self.0.latest(), cx.flexibility()) else { return cx.working() };
        let [bias_squared, variance, noise_squared] = parts(cx, Some(result), cx.flexibility());
        let Some((best, least)) = lowest_of_all(cx, result) else {
            let (size, is_wild) = (cx.error_text(variance.sqrt()), variance > square(10.0 * cx.fits.spread()));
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
        let mut chart = plot::frame(cx, say!(cx.lang, title, model = cx.heading(cx.flexibility()), count = count));
        let result = at(self.0.latest(), cx.flexibility())
            .filter(|_| !cx.data.train.is_empty() && !cx.settings.hides(Part::Model));
        let mut redrawn = None;
        if let Some((result, step)) = result {
            let strength = if self.0.is_stale() { 0.45 } else { 1.0 };
            let mean = |u| result.height(&result.mean, step, u);
            let across: Vec<f64> = plot::across(&chart, 161).collect();
            let band = across.iter().flat_map(|&u| {
                let (middle, spread) = (mean(u), result.spread(step, u));
                [(u, middle - spread), (u, middle + spread)]
            });
            chart.add("spread", Shape::Band, Ink::Model, band).faded(0.15 * strength);
            for (index, redraw) in result.shown.iter().take(count).enumerate() {
                let newest = index + 1 == count && count < SHOWN_REDRAWS;
                let height = |u| result.height(&redraw.curves, step, u);
                plot::curve(&mut chart, ("redraw", index), Shape::Line(1.0), Ink::Model, height)
                    .faded(strength * if newest { 1.0 } else { cx.settings.prefs.theme.faint() });
                redrawn = newest.then_some(&redraw.points);
            }
            if let Some(truth) = cx.data.truth() {
                let gap = across.iter().flat_map(|&u| [(u, mean(u)), (u, truth.curve.at(u))]);
                chart.add("bias", Shape::Band, Ink::Bias, gap).faded(0.4 * strength);
                chart.legend.push((Shape::Band, Ink::Bias, cx.lang.word("bias")));
            }
            plot::curve(&mut chart, "model", plot::MODEL, Ink::Model, mean).faded(strength);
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

    fn stack(&self, cx: &Context) -> Chart {
        let values = &cx.fits.knob.0;
        let all: Vec<[f64; 3]> = values.iter().map(|&value| parts(cx, self.0.latest(), value)).collect();
        let (title, cap) = match cx.data.truth() {
            Some(truth) => ("title-decomposition", round_up(0.4 + 1.5 * square(truth.noise))),
            None => {
                // A variance past that of y itself is only worth seeing as off the scale.
                let usual = (3.0 * spread(all.iter().map(|parts| parts[1]).collect())[1]).min(square(cx.fits.spread()));
                ("title-variance", round_up(usual.max(square(cx.fits.rounding())).max(1e-300)))
            }
        };
        let title = say!(cx.lang, title, knob = cx.knob_name());
        let mut chart = Chart::new(ChartName::Errors, title, knob::axis(values.len()), Axis::linear(0.0, cap));
        chart.stale = self.0.is_stale();
        chart.y_ticks(chart.y.ticks(5, cx.lang));
        knob::mark_present(cx, &mut chart, values);
        let mut tops = vec![0.0; values.len()];
        for (part, name, ink) in
            [(2, "noise-squared", Ink::Outline), (0, "bias-squared", Ink::Bias), (1, "variance", Ink::Model)]
        {
            if all.iter().all(|parts| parts[part].is_nan()) {
                continue;
            }
            let boxes = (0..values.len()).flat_map(|step| {
                let bottom = tops[step];
                tops[step] += all[step][part];
                [(step as f64 - 0.32, bottom), (step as f64 + 0.32, tops[step])]
            });
            chart.add(name, Shape::Boxes(0.0), ink, boxes);
            chart.legend.insert(0, (Shape::Boxes(2.0), ink, cx.lang.word(name)));
        }
        chart.add("beyond", Shape::Arrows, Ink::Text, (0..values.len()).map(|step| (step as f64, tops[step])));
        let best = lowest_total(cx, self.0.latest());
        if let Some((step, total)) = best.and_then(|(value, total)| Some((cx.fits.knob.place(value)?, total))) {
            let (bar, flag) = ((step as f64, total), (step as f64, total + 0.3 * cap));
            let least = self.0.latest().and_then(|result| lowest_of_all(cx, result)).map_or(total, |(_, least)| least);
            let ink = if total <= MARGIN * least { Ink::Good } else { Ink::Muted };
            chart.add("best-pole", Shape::Stems(2.0), ink, [bar, flag]);
            chart.write(
                "best",
                Shape::Label(Side::Above),
                ink,
                (flag.0, flag.1 - 0.05 * cap),
                say!(cx.lang, "lowest-sum", total = cx.squared_text(total)),
            );
        }
        for step in (0..values.len()).filter(|&step| tops[step] > cap) {
            chart.write(
                ("total", step),
                Shape::Label(Side::Below),
                Ink::Text,
                (step as f64, tops[step]),
                cx.lang.brief(tops[step]),
            );
        }
        if let Some(step) = knob::hovered(cx, &chart, values).filter(|_| cx.data.truth().is_some()) {
            let [bias, variance, _] = all[step].map(|part| cx.squared_text(part));
            chart.write(
                "tip",
                Shape::Tip,
                Ink::Text,
                (step as f64, tops[step]),
                say!(cx.lang, "tip-parts", bias = bias, variance = variance),
            );
        }
        chart
    }
}
