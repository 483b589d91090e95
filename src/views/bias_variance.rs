//! The Bias and variance view: the same model fitted again and again.

use serde_json::json;

use super::cached::{Cached, Work};
use super::report::Report;
use super::{Analysis, Context, Facts, Inputs, Timeline, Workings, errors, plot};
use crate::analysis::bias_variance::{BiasVariance, MOST_POINTS, REDRAWS, SHOWN_REDRAWS};
use crate::analysis::claim::bias_variance::{Parts, claim, is_negligible};
use crate::analysis::claim::verdict::Candidate;
use crate::analysis::claim::{Claim, MARGIN};
use crate::choice::Choice;
use crate::data::Sample;
use crate::data::edits::Set;
use crate::figure::{Axis, Chart, Dot, Key, Shape, Side, round_up};
use crate::math::{lowest, spread, square};
use crate::models::polynomial::TERMS;
use crate::models::polynomial::design::Penalty;
use crate::shared::Shared;
use crate::theme::Ink;
use crate::views::content::{Content, Headline, Readout};
use crate::{msg, say};

#[derive(Default)]
pub struct BiasVarianceView(Cached<(Shared<Sample>, Penalty, f64), BiasVariance>);

/// Bias², variance and noise². Without a true curve only the variance is known.
fn parts(cx: &Context, result: Option<&BiasVariance>, degree: usize) -> [f64; 3] {
    let Some(result) = result.filter(|_| !cx.data.train.is_empty()) else { return [f64::NAN; 3] };
    [
        result.bias_squared[degree],
        result.variance[degree],
        cx.data.truth().map_or(f64::NAN, |truth| square(truth.noise)),
    ]
}

/// Beside a variance of 0.5, a bias² of 1.3×10⁻¹⁰ is best read as nothing.
fn bias_text(cx: &Context, bias: f64) -> String {
    if is_negligible(bias, cx.fits.spread()) { "≈ 0".to_owned() } else { cx.squared_text(bias) }
}

/// The degree with the lowest sum, and that sum.
fn lowest_total(cx: &Context, result: Option<&BiasVariance>) -> Option<(usize, f64)> {
    let total = |degree| parts(cx, result, degree).iter().sum::<f64>();
    lowest((0..TERMS).map(total), 1e-15).map(|degree| (degree, total(degree)))
}

/// The same, with λ = 0 allowed too: a penalty can flatten every degree alike.
fn lowest_of_all(cx: &Context, result: &BiasVariance) -> Option<(Candidate, f64)> {
    let (degree, total) = lowest_total(cx, Some(result))?;
    let plain = lowest(result.unpenalised_totals.into_iter(), 1e-15)?;
    Some(match result.unpenalised_totals[plain] {
        least if cx.settings.lambda > 0.0 && least < total => (Candidate { degree: plain, penalised: false }, least),
        _ => (Candidate { degree, penalised: true }, total),
    })
}

impl Analysis for BiasVarianceView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, .. } = inputs;
        self.0.ensure(inputs, (data.train.sample.clone(), settings.penalty, settings.lambda), || {
            let job = BiasVariance::new(
                &data.train.first(MOST_POINTS),
                data.truth(),
                settings.penalty,
                settings.lambda,
                settings.seed,
            );
            if data.copies().is_some() { job.keeping_copies_together() } else { job }
        });
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.0]
    }

    fn content(&self, cx: &Context) -> Content {
        let [bias, variance, noise] = parts(cx, self.0.latest(), cx.settings.degree);
        let readout = |id, value, ink| Readout { label: cx.lang.word(id), value, ink };
        let mut readouts = vec![readout("variance", cx.squared_text(variance), Ink::Model)];
        let mut notes = Vec::new();
        if cx.data.truth().is_some() {
            readouts.insert(0, readout("bias-squared", bias_text(cx, bias), Ink::Bias));
            readouts.push(readout("noise-squared", cx.squared_text(noise), Ink::Muted));
            let exact = self.0.newest().is_some_and(|result| result.exact);
            notes.push(if exact { msg!("note-exact") } else { msg!("note-simulated", count = REDRAWS) });
            notes.extend((!cx.settings.edits.0.is_empty()).then(|| msg!("note-edited-x-only")));
        } else {
            notes.push(msg!("note-bootstrap", count = REDRAWS));
        }
        notes.extend((cx.data.train.len() > MOST_POINTS).then(|| msg!("note-sample", count = MOST_POINTS)));
        Content {
            charts: vec![self.pile(cx), self.stack(cx)],
            tools: vec![plot::tools(cx, false)],
            headline: cx.too_few_points().unwrap_or_else(|| self.headline(cx)),
            method: cx.polynomial_method(false),
            controls: [
                vec![cx.playhead("refits", None)],
                cx.controls(&["degree", "lambda"]),
                vec![cx.amount_control()],
            ]
            .concat(),
            more: [cx.controls(&["penalty"]), cx.data_controls(), cx.controls(&["speed"])].concat(),
            notes: notes.iter().map(|note| cx.lang.say(note)).collect(),
            readouts,
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let now = cx.settings.at.unwrap_or(SHOWN_REDRAWS).clamp(1, SHOWN_REDRAWS);
        Timeline { setting: "at", values: (1..=SHOWN_REDRAWS).collect(), now, seconds: 8.0, introduces: true }
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let row = |degree: usize| {
            let [bias, variance, noise] = parts(cx, self.0.fresh(), degree);
            json!({ "degree": degree, "bias_squared": bias, "variance": variance, "noise_squared": noise })
        };
        report.insert("bias_variance".into(), (0..TERMS).map(row).collect());
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        Some(Workings::BiasVariance)
    }

    fn facts(&self, cx: &Context) -> Facts {
        let [bias, variance, noise] = parts(cx, self.0.fresh(), cx.settings.degree);
        let (degree, total) =
            lowest_total(cx, self.0.fresh()).map_or((f64::NAN, f64::NAN), |best| (best.0 as f64, best.1));
        let sum = bias + variance + noise;
        vec![
            ("bias_squared", bias),
            ("variance", variance),
            ("noise_squared", noise),
            ("total", sum),
            ("lowest_degree", degree),
            ("lowest_total", total),
        ]
    }
}

impl BiasVarianceView {
    fn headline(&self, cx: &Context) -> Headline {
        let Some(result) = self.0.latest() else { return cx.working() };
        let [bias_squared, variance, noise_squared] = parts(cx, Some(result), cx.settings.degree);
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
        cx.headline(claim, why.with("total", total).with("least", least).with("best", cx.name_of(best)))
    }

    fn pile(&self, cx: &Context) -> Chart {
        let (degree, count) = (cx.settings.degree, cx.timeline().now);
        let title = if cx.data.truth().is_some() { "title-redraws" } else { "title-bootstrap" };
        let mut chart = plot::frame(cx, say!(cx.lang, title, degree = degree, count = count));
        let result = self.0.latest().filter(|_| !cx.data.train.is_empty() && !cx.settings.hides("model"));
        let mut redrawn = None;
        if let Some(result) = result {
            let strength = if self.0.is_stale() { 0.45 } else { 1.0 };
            let mean = |u| result.design.predict(&result.mean[degree], u);
            let across: Vec<f64> = plot::across(&chart, 161).collect();
            let band = across.iter().flat_map(|&u| {
                let (middle, spread) = (mean(u), result.spread(degree, u));
                [(u, middle - spread), (u, middle + spread)]
            });
            chart.add("spread", Shape::Band, Ink::Model, band).faded(0.15 * strength);
            for (index, redraw) in result.shown.iter().take(count).enumerate() {
                let newest = index + 1 == count && count < SHOWN_REDRAWS;
                let height = |u| result.design.predict(&redraw.sweep[degree], u);
                plot::curve(&mut chart, ("redraw", index), Shape::Line(1.0), Ink::Model, height)
                    .faded(strength * if newest { 1.0 } else { 0.26 });
                redrawn = Some(&redraw.points).filter(|_| newest);
            }
            if let Some(truth) = cx.data.truth() {
                let gap = across.iter().flat_map(|&u| [(u, mean(u)), (u, truth.curve.at(u))]);
                chart.add("bias", Shape::Band, Ink::Bias, gap).faded(0.4 * strength);
                chart.legend.push((Shape::Band, Ink::Bias, cx.lang.word("bias")));
            }
            plot::curve(&mut chart, "model", plot::MODEL, Ink::Model, mean).faded(strength);
            chart.legend.insert(0, (Shape::Band, Ink::Model, cx.lang.word("one-deviation")));
            chart.legend.insert(0, (plot::MODEL, Ink::Model, cx.lang.word("average-fit")));
        }
        plot::truth(cx, &mut chart);
        plot::points(cx, &mut chart, &[Set::Train], &cx.model().predict);
        if let Some(points) = redrawn.filter(|_| cx.data.truth().is_some()) {
            chart.marks.retain(|mark| ![Key("training", 0), Key("tip", 0), Key("selected", 0)].contains(&mark.key));
            chart.add(
                "training",
                plot::dots(Dot::Filled, points.len()),
                Ink::Text,
                points.pairs().take(plot::MOST_DRAWN),
            );
            chart.pick = Default::default();
        }
        chart
    }

    fn stack(&self, cx: &Context) -> Chart {
        let all: [[f64; 3]; TERMS] = std::array::from_fn(|degree| parts(cx, self.0.latest(), degree));
        let (title, cap) = match cx.data.truth() {
            Some(truth) => ("title-decomposition", round_up(0.4 + 1.5 * square(truth.noise))),
            None => {
                // A variance past that of y itself is only worth seeing as off the scale.
                let usual = (3.0 * spread(all.map(|parts| parts[1]).to_vec())[1]).min(square(cx.fits.spread()));
                ("title-variance", round_up(usual.max(square(cx.fits.rounding())).max(1e-300)))
            }
        };
        let mut chart = Chart::new("errors", cx.lang.word(title), errors::degree_axis(), Axis::linear(0.0, cap));
        chart.stale = self.0.is_stale();
        chart.y_ticks(chart.y.ticks(5, cx.lang));
        errors::degree_ticks(cx, &mut chart);
        errors::present_column(&mut chart, cx.settings.degree as f64);
        let mut tops = [0.0; TERMS];
        for (part, name, ink) in
            [(2, "noise-squared", Ink::Outline), (0, "bias-squared", Ink::Bias), (1, "variance", Ink::Model)]
        {
            if all[0][part].is_nan() {
                continue;
            }
            let boxes = (0..TERMS).flat_map(|degree| {
                let bottom = tops[degree];
                tops[degree] += all[degree][part];
                [(degree as f64 - 0.32, bottom), (degree as f64 + 0.32, tops[degree])]
            });
            chart.add(name, Shape::Boxes(0.0), ink, boxes);
            chart.legend.insert(0, (Shape::Boxes(2.0), ink, cx.lang.word(name)));
        }
        chart.add("beyond", Shape::Arrows, Ink::Text, (0..TERMS).map(|degree| (degree as f64, tops[degree])));
        if let Some((degree, total)) = lowest_total(cx, self.0.latest()) {
            let (bar, flag) = ((degree as f64, total), (degree as f64, total + 0.3 * cap));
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
        for degree in (0..TERMS).filter(|&degree| tops[degree] > cap) {
            chart.write(
                ("total", degree),
                Shape::Label(Side::Below),
                Ink::Text,
                (degree as f64, tops[degree]),
                cx.lang.brief(tops[degree]),
            );
        }
        if let Some([degree, _]) = errors::hovered(cx, &chart).filter(|_| cx.data.truth().is_some()) {
            let [bias, variance, _] = all[degree as usize].map(|part| cx.squared_text(part));
            chart.write(
                "tip",
                Shape::Tip,
                Ink::Text,
                (degree, tops[degree as usize]),
                say!(cx.lang, "tip-parts", bias = bias, variance = variance),
            );
        }
        chart
    }
}
