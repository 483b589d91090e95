//! The circle and the diamond: where the contours of a quadratic's error first touch each penalty's limit.

use std::f64::consts::TAU;

use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side};
use crate::math::square;
use crate::models::Penalty;
use crate::models::polynomial::design::Design;
use crate::say;
use crate::settings::Setting;
use crate::theme::Ink;
use crate::views::Context;

pub const DEGREE: usize = 2;
const AROUND: usize = 96;

type Weights = (f64, f64);

fn weights(design: &Design, penalty: Penalty, lambda: f64) -> Weights {
    let [_, first, second, ..] = design.fit(DEGREE, penalty, lambda).weights;
    (first, second)
}

fn turn() -> impl Iterator<Item = (f64, f64)> {
    (0..=AROUND).map(|step| libm::sincos(TAU * step as f64 / AROUND as f64))
}

pub fn chart(cx: &Context, design: &Design) -> Chart {
    let best = weights(design, Penalty::Ridge, 0.0);
    // Any larger diamond would hold the best weights.
    let reach = 1.2 * (best.0.abs() + best.1.abs());
    let side = Axis::linear(-reach, reach);
    let mut chart = Chart::new(ChartName::Constraint, cx.lang.word("title-constraint"), side, side);
    if cx.data.train.is_empty() || design.is_underdetermined(DEGREE) || reach <= cx.fits.rounding() {
        return Chart { note: cx.lang.word("no-two-weights"), ..chart };
    }
    (chart.is_square, chart.note) = (true, format!("λ = {}", cx.lang.exact(cx.settings.model.lambda)));
    for penalty in [Penalty::Ridge, Penalty::Lasso] {
        chart.add_panel(panel(cx, design, penalty, side), Ink::Text);
    }
    chart.legend = vec![
        (Shape::Line(1.2), Ink::Text, cx.lang.word("equal-error")),
        (Shape::Band, Ink::Model, cx.lang.word("within-the-limit")),
        (Shape::Dots(Dot::Filled, 5.0), Ink::Text, cx.lang.word("no-penalty")),
    ];
    chart
}

fn panel(cx: &Context, design: &Design, penalty: Penalty, side: Axis) -> Chart {
    let mut chart = Chart::new(ChartName::Constraint, cx.option_label(&Setting::Penalty(penalty)), side, side);
    let (best, now) = (weights(design, penalty, 0.0), weights(design, penalty, cx.settings.model.lambda));
    chart.note = say!(cx.lang, "two-weights", first = now.0, second = now.1);
    chart.level("across", Shape::Line(1.0), Ink::Outline, 0.0);
    chart.upright("up", Shape::Line(1.0), Ink::Outline, 0.0);

    let size = |(a, b): Weights| if penalty == Penalty::Lasso { a.abs() + b.abs() } else { a.hypot(b) };
    let rim: Vec<Weights> = turn().map(|way| (way.0 * size(now) / size(way), way.1 * size(now) / size(way))).collect();
    chart
        .add("inside", Shape::Band, Ink::Model, rim[..=AROUND / 2].iter().flat_map(|&(a, b)| [(-a, b), (a, b)]))
        .faded(0.16);
    chart.add("rim", Shape::Line(2.2), Ink::Model, rim);

    let [[first, shared], [_, second]] = design.bowl();
    let height =
        |(a, b): Weights| (square(first * (a - best.0) + shared * (b - best.1)) + square(second * (b - best.1))).sqrt();
    let contour = |height: f64| {
        turn().map(move |(along, across)| {
            let b = height * across / second;
            (best.0 + (height * along - shared * b) / first, best.1 + b)
        })
    };
    for ring in 1..=4 {
        let points = contour(height((0.0, 0.0)) * ring as f64 / 4.0);
        chart.add(("contour", ring), Shape::Line(1.0), Ink::Muted, points).faded(0.4);
    }
    chart.add("touching", Shape::Line(1.8), Ink::Text, contour(height(now)));
    chart.add("best", Shape::Dots(Dot::Filled, 5.0), Ink::Text, [best]);
    chart.add("now", Shape::Dots(Dot::Diamond, 8.0), Ink::Model, [now]);
    // Each name goes at the end that is away from the contours.
    let [across, up] = [best.0, best.1].map(|weight| -0.95 * side.high.copysign(weight));
    chart.write("first", Shape::Label(Side::Above), Ink::Muted, (across, 0.0), "w₁".to_owned());
    chart.write("second", Shape::Label(Side::Right), Ink::Muted, (0.0, up), "w₂".to_owned());
    chart
}
