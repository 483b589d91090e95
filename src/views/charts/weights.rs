//! The weights: as bars, as paths against λ, and as an equation.

use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side, Tick};
use crate::math::{largest_size, square};
use crate::models::Penalty;
use crate::models::polynomial::TERMS;
use crate::models::polynomial::design::{Design, Fit};
use crate::say;

use crate::text::subscript;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::along::Along;
use crate::views::charts::knob;
use crate::views::content::Item;

/// The axis is fixed: scaled to fit, weights of 2,500 and of 2 would look alike.
pub fn frame(cx: &Context, name: ChartName, title: &str, x: Axis) -> Chart {
    frame_up_to(cx, name, title, x, f64::INFINITY)
}

fn frame_up_to(cx: &Context, name: ChartName, title: &str, x: Axis, reach: f64) -> Chart {
    let unit = libm::exp10(libm::log10(cx.data.y_units().1).round());
    let mut chart =
        Chart::new(name, cx.lang.word(title), x, Axis::signed_log(0.1 * unit, reach.clamp(1.5 * unit, 1e4 * unit)));
    chart.y_ticks(chart.y.ticks(5, cx.lang));
    chart
}

/// One bar a weight. The first is grey, since no penalty acts on it.
pub fn bars(cx: &Context, chart: &mut Chart, weights: &[f64], slots: usize) {
    let bar = |k: usize| [(k as f64 - 0.36, 0.0), (k as f64 + 0.36, weights.get(k).copied().unwrap_or(0.0))];
    chart.level("zero", Shape::Line(1.2), Ink::Outline, 0.0);
    chart.add("constant", Shape::Boxes(2.0), Ink::Muted, bar(0));
    chart.add("bars", Shape::Boxes(2.0), Ink::Model, (1..slots).flat_map(bar));
    chart.add("beyond", Shape::Arrows, Ink::Text, (0..slots).map(|k| (k as f64, bar(k)[1].1)));
    chart.note = say!(
        cx.lang,
        "largest-weight",
        size = largest_size(weights.get(1..).filter(|rest| !rest.is_empty()).unwrap_or(weights))
    );
}

pub fn bar_chart(cx: &Context, fit: &Fit) -> Chart {
    let weights = &fit.weights[..=fit.degree];
    let mut chart = frame(cx, ChartName::Weights, "title-weights", knob::axis(TERMS));
    let rank = |k: usize| 1 + u8::from(!k.is_multiple_of(4)) + u8::from(!k.is_multiple_of(2));
    chart.x_ticks((0..fit.weights.len()).step_by(2).map(|k| Tick {
        at: k as f64,
        text: format!("w{}", subscript(k)),
        rank: rank(k),
    }));
    bars(cx, &mut chart, weights, fit.weights.len());
    if cx.settings.model.lambda > 0.0 {
        chart.write(
            "free",
            Shape::Label(Side::Right),
            Ink::Muted,
            (chart.x.low - 1.0, chart.y.low),
            cx.lang.word("constant-free"),
        );
    }
    if cx.settings.model.penalty == Penalty::Lasso {
        for k in (1..weights.len()).filter(|&k| weights[k] == 0.0) {
            chart.add(("zeroed", k), Shape::Dots(Dot::Hollow, 4.5), Ink::Model, [(k as f64, 0.0)]);
        }
        let left = weights[1..].iter().filter(|&&weight| weight != 0.0).count();
        chart.note = format!("{} · {}", say!(cx.lang, "weights-left", left = left, all = fit.degree), chart.note);
    }
    chart
}

/// `path` has a fit for each step of the λ slider.
pub fn path_chart(cx: &Context, path: &[Fit], present: &Fit) -> Chart {
    let along = Along::lambda(cx);
    // The paths do not move with λ, so they can set the scale.
    let (largest, place) = (path.iter().map(|fit| largest_size(&fit.weights)).fold(0.0, f64::max), along.present(cx));
    let mut chart = frame_up_to(cx, ChartName::Weights, "title-weight-paths", along.axis(), 2.0 * largest);
    along.mark(cx, &mut chart);
    let ink = |k: usize| if k == 0 { Ink::Muted } else { Ink::Series((k - 1) as u8 % 6) };
    let mut named: Vec<(f64, f64)> = Vec::new();
    for k in (0..=present.degree).rev() {
        let points = path.iter().enumerate().map(|(step, fit)| (step as f64, fit.weights[k]));
        chart.add(("path", k), Shape::Line(1.8), ink(k), points.clone()).faded(0.8);
        // Each name goes where its path is furthest from the other paths and names.
        let room = |&(x, weight): &(f64, f64)| {
            let apart = |other: f64| (chart.y.unit(other) - chart.y.unit(weight)).abs();
            let paths = path[x as usize].weights[..=present.degree].iter().enumerate().filter(|&(j, _)| j != k);
            let names = named.iter().map(|name| apart(name.1).max((name.0 - x).abs() / path.len() as f64) / 3.0);
            paths.map(|(_, &other)| apart(other)).chain(names).fold(f64::MAX, f64::min)
        };
        let inside = points.skip(1).filter(|point| chart.y.holds(point.1));
        if let Some(at) = inside.max_by(|a, b| room(a).total_cmp(&room(b))) {
            chart.write(("name", k), Shape::Tag, ink(k), at, format!("w{}", subscript(k)));
            named.push(at);
        }
    }
    let now = || present.weights[1..=present.degree].iter().map(|&weight| (place, weight));
    chart.add("now", Shape::Dots(Dot::Diamond, 4.5), Ink::Text, now());
    chart.add("beyond", Shape::Arrows, Ink::Text, now());
    chart.note = [cx.lang.word("squeezed-scale"), bar_chart(cx, present).note].join(" · ");
    chart
}

/// The objective, and why the lab does not solve the normal equations.
pub fn details(cx: &Context, design: &Design, fit: &Fit) -> Vec<Item> {
    let lasso = cx.settings.model.penalty == Penalty::Lasso;
    let size: f64 = fit.weights[1..].iter().map(|&weight| if lasso { weight.abs() } else { square(weight) }).sum();
    let (misses, penalty) = (design.squared_misses(fit), cx.settings.model.lambda * size);
    let condition = design.condition_number(fit.degree);
    let objective = if lasso { "objective-lasso" } else { "objective-ridge" };
    vec![
        Item::Heading(cx.lang.word("details")),
        Item::Text(
            say!(
                cx.lang,
                objective,
                misses = cx.squared_text(misses),
                penalty = penalty,
                total = cx.squared_text(misses + penalty)
            ),
            Ink::Text,
        ),
        Item::Text(say!(cx.lang, "condition", x = condition, squared = square(condition)), Ink::Muted),
    ]
}
