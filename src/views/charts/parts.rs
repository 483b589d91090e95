//! Bias², variance and noise² at each step: stacked as bars, or as lines that cross.

use super::along::Along;
use super::{errors, plot};
use crate::analysis::claim::MARGIN;
use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side, round_up};
use crate::math::{extent, lowest, spread, square};
use crate::say;
use crate::theme::Ink;
use crate::views::Context;

const BIAS: (usize, &str, Ink) = (0, "bias-squared", Ink::Bias);
const VARIANCE: (usize, &str, Ink) = (1, "variance", Ink::Model);
const NOISE: (usize, &str, Ink) = (2, "noise-squared", Ink::Outline);

pub struct Decomposition {
    pub along: Along,
    /// For each step. Without a true curve, only the variance is defined.
    pub parts: Vec<[f64; 3]>,
    /// The lowest sum that the headline compares with.
    pub least: Option<f64>,
}

impl Decomposition {
    fn totals(&self) -> impl Iterator<Item = f64> + Clone {
        self.parts.iter().map(|parts| parts.iter().sum())
    }

    /// The top of bars holds still as λ moves. That of lines closes in on where they cross.
    fn frame(&self, cx: &Context, has_lines: bool) -> Chart {
        let (title, cap) = match cx.data.truth() {
            Some(truth) => ("title-decomposition", round_up(0.4 + 1.5 * square(truth.noise))),
            None => {
                // A variance past that of y itself is only worth seeing as off the scale.
                let usual = 3.0 * spread(self.parts.iter().map(|parts| parts[1]).collect())[1];
                (
                    "title-variance",
                    round_up(usual.min(square(cx.fits.spread())).max(square(cx.fits.rounding())).max(1e-300)),
                )
            }
        };
        let (least, most) = extent(self.parts.iter().map(|parts| parts.iter().filter(|part| !part.is_nan()).sum()));
        let cap = match cx.data.truth() {
            _ if !has_lines || most <= square(cx.fits.rounding()) => cap,
            Some(_) => (1.1 * most).min((5.0 * least).max(0.1 * cap)),
            None if cx.family().nature().can_fly_off => cap,
            None => 1.1 * most.min(square(2.0 * cx.fits.spread())),
        };
        let y = if has_lines && errors::is_log(cx, false) {
            Axis::log(cap / 1e4, 10.0 * cap)
        } else {
            Axis::linear(0.0, cap)
        };
        let mut chart =
            Chart::new(ChartName::Errors, say!(cx.lang, title, knob = self.along.name.clone()), self.along.axis(), y);
        chart.y_ticks(y.ticks(5, cx.lang));
        self.along.mark(cx, &mut chart);
        chart
    }

    /// The lowest sum's place, and a colour that says whether it is a good one.
    fn lowest(&self) -> Option<((f64, f64), Ink)> {
        let step = lowest(self.totals(), 1e-15)?;
        let total = self.totals().nth(step)?;
        Some(((step as f64, total), if total <= MARGIN * self.least.unwrap_or(total) { Ink::Good } else { Ink::Muted }))
    }

    fn tip(&self, cx: &Context, chart: &mut Chart) {
        if let Some(step) = self.along.hovered(cx, chart).filter(|_| cx.data.truth().is_some()) {
            let ([bias, variance, _], top) =
                (self.parts[step].map(|part| cx.squared_text(part)), self.parts[step].iter().sum());
            let text = say!(cx.lang, "tip-parts", bias = bias, variance = variance);
            chart.write("tip", Shape::Tip, Ink::Text, (step as f64, top), text);
        }
    }

    fn is_known(&self, part: usize) -> bool {
        self.parts.iter().any(|parts| !parts[part].is_nan())
    }

    pub fn bars(&self, cx: &Context) -> Chart {
        let (mut chart, mut tops) = (self.frame(cx, false), vec![0.0; self.parts.len()]);
        for (part, name, ink) in [NOISE, BIAS, VARIANCE].into_iter().filter(|(part, ..)| self.is_known(*part)) {
            let boxes = tops.iter_mut().zip(&self.parts).enumerate().flat_map(|(step, (top, parts))| {
                let bottom = std::mem::replace(top, *top + parts[part]);
                [(step as f64 - 0.32, bottom), (step as f64 + 0.32, *top)]
            });
            chart.add(name, Shape::Boxes(0.0), ink, boxes);
            chart.legend.insert(0, (Shape::Boxes(2.0), ink, cx.lang.word(name)));
        }
        let (cap, tops) = (chart.y.high, || (0..).map(f64::from).zip(tops.iter().copied()));
        chart.add("beyond", Shape::Arrows, Ink::Text, tops());
        if let Some(((x, total), ink)) = self.lowest() {
            chart.add("best-pole", Shape::Stems(2.0), ink, [(x, total), (x, total + 0.3 * cap)]);
            let text = say!(cx.lang, "lowest-sum", total = cx.squared_text(total));
            chart.write("best", Shape::Label(Side::Above), ink, (x, total + 0.25 * cap), text);
        }
        for (step, top) in tops().enumerate().filter(|(_, top)| top.1 > cap) {
            chart.write(("total", step), Shape::Label(Side::Below), Ink::Text, top, cx.lang.brief(top.1));
        }
        self.tip(cx, &mut chart);
        chart
    }

    pub fn lines(&self, cx: &Context) -> Chart {
        let mut chart = self.frame(cx, true);
        if let Some(noise) = self.parts.first().map(|parts| parts[NOISE.0]).filter(|&noise| noise > chart.y.low) {
            chart.level("noise-level", plot::TRUTH, Ink::Muted, noise);
            chart.write("noise-name", Shape::EndLabel, Ink::Muted, (chart.x.high, noise), cx.lang.word(NOISE.1));
        }
        let of_part =
            |(part, name, ink): (usize, _, _)| (name, ink, self.parts.iter().map(|parts| parts[part]).collect());
        let all: [(_, _, Vec<f64>); 3] =
            [of_part(BIAS), of_part(VARIANCE), ("sum-of-parts", Ink::Validation, self.totals().collect())];
        for (name, ink, values) in all.into_iter().filter(|line| line.2.iter().any(|value| !value.is_nan())) {
            let points = || (0..values.len()).map(|step| (step as f64, values[step]));
            chart.add((name, 1), Shape::Line(2.8), ink, points());
            chart.add(
                (name, 2),
                Shape::Arrows,
                ink,
                points().filter(|point| point.1 > chart.y.high).collect::<Vec<_>>(),
            );
            chart.write((name, 3), Shape::EndLabel, ink, (chart.x.high, values[values.len() - 1]), cx.lang.word(name));
        }
        if let Some((at, ink)) = self.lowest() {
            chart.add("best-ring", Shape::Dots(Dot::Halo, 9.0), ink, [at]);
            chart.write(
                "best",
                Shape::Label(Side::Above),
                ink,
                at,
                say!(cx.lang, "lowest-sum", total = cx.squared_text(at.1)),
            );
        }
        self.tip(cx, &mut chart);
        chart
    }
}
