//! Charts of the training and validation error against a family's knob, a λ, a size or an epoch.

use super::plot;
use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::Candidate;
use crate::figure::round_up;
use crate::figure::{Axis, Chart, ChartName, Dot, MarkKey, Shape, Side, Tick};
use crate::math::extent;
use crate::models::Errors;
use crate::say;
use crate::settings::{ErrorScale, Key, Part};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::Hover;

/// An empty chart whose axis depends on the data alone, so that it holds still as the model moves.
/// `headroom` stretches the top of a log axis.
pub fn frame(cx: &Context, name: ChartName, title: String, x: Axis, headroom: f64) -> Chart {
    let (best, _) = extent(cx.fits.unpenalised.iter().map(|errors| errors.validation));
    let (_, worst) = extent(cx.fits.unpenalised.iter().flat_map(|errors| [errors.train, errors.validation]));
    // The learning curve's fits change with its playhead.
    let is_steady = cx.settings.view.name.demand().grows_to.is_none() && best <= worst;
    let top = if is_steady { top(cx, best, worst) } else { top(cx, f64::NAN, 1.2 * cx.fits.evidence.spread) };
    with_axis(
        cx,
        Chart::new(name, title, x, x),
        (0.0, top * headroom.min(1.5)),
        headroom,
        cx.family().nature().can_fly_off,
    )
}

/// One with an axis over this range, unless a log axis is asked for.
pub fn frame_between(cx: &Context, name: ChartName, title: String, x: Axis, range: (f64, f64)) -> Chart {
    with_axis(cx, Chart::new(name, title, x, x), range, 1.0, false)
}

pub fn is_log(cx: &Context, suits_log: bool) -> bool {
    cx.settings.view.scale == ErrorScale::Log || cx.settings.view.scale == ErrorScale::Suiting && suits_log
}

fn with_axis(cx: &Context, mut chart: Chart, (low, high): (f64, f64), headroom: f64, suits_log: bool) -> Chart {
    let is_log = is_log(cx, suits_log);
    let unit = unit_name(cx);
    chart.y = if is_log { in_unit(cx, log_axis(cx, headroom)) } else { linear(cx, low, high) };
    chart.note = if is_log { say!(cx.lang, "on-log-scale", unit = unit) } else { unit };
    chart.y_ticks(chart.y.ticks(if is_log { 5 } else { 7 }, cx.lang));
    chart
}

pub fn unit_name(cx: &Context) -> String {
    cx.option_label(&Key::Error.of(cx.settings))
}

fn in_unit(cx: &Context, axis: Axis) -> Axis {
    if cx.shows_squares() { axis.squared() } else { axis }
}

pub fn linear(cx: &Context, low: f64, high: f64) -> Axis {
    in_unit(cx, Axis::linear(low, high))
}

/// The top of a linear axis that holds the worst error, unless that would flatten the U around the best.
pub fn top(cx: &Context, best: f64, worst: f64) -> f64 {
    let usable = |size: &f64| size.is_finite() && *size > cx.fits.rounding();
    let spread = Some(cx.fits.spread()).filter(usable).unwrap_or(cx.data.y_units().1);
    let roomy = best * if cx.shows_squares() { 2.6 } else { 3.6 };
    let top = (1.12 * Some(worst).filter(usable).unwrap_or(spread)).min(if best > 0.02 * spread {
        roomy
    } else {
        2.0 * spread
    });
    top.max(1.5 * Some(best).filter(usable).unwrap_or(0.0))
}

/// Both errors, behind their marks.
pub fn in_brief(cx: &Context, errors: Errors) -> String {
    let validation =
        if cx.settings.hides(Part::Validation) { "?".to_owned() } else { cx.error_text(errors.validation) };
    format!("●\u{A0}{}\u{A0}\u{A0}○\u{A0}{validation}", cx.error_text(errors.train))
}

fn log_axis(cx: &Context, headroom: f64) -> Axis {
    let (low, high) = if cx.data.truth().is_some() {
        (0.01, 10.0)
    } else {
        let size = cx.data.y_units().1;
        let (low, high) = extent(cx.fits.unpenalised.iter().flat_map(|errors| [errors.train, errors.validation]));
        (round_up(low.min(size).max(size / 1e3) / 3.0), round_up(high.max(size).min(size * 30.0) * 1.3))
    };
    Axis::log(low, high * headroom)
}

pub fn noise_level(cx: &Context, chart: &mut Chart) {
    if let Some(truth) = cx.data.truth().filter(|truth| chart.y.holds(truth.noise)) {
        chart.level("noise", plot::TRUTH, Ink::Muted, truth.noise);
        chart.write("noise-name", Shape::EndLabel, Ink::Muted, (chart.x.high, truth.noise), cx.lang.word("noise"));
    }
}

/// Shades the gap between the two errors.
pub fn gap(cx: &Context, chart: &mut Chart, series: &[(f64, Errors)]) {
    if !cx.settings.hides(Part::Validation) {
        let edges =
            series.iter().flat_map(|&(x, errors)| [(x, errors.train), (x, errors.validation.max(errors.train))]);
        chart.add("gap", Shape::Band, Ink::Validation, edges).faded(0.11);
        chart.legend.push((Shape::Band, Ink::Validation, cx.lang.word("gap")));
    }
}

/// Shades the steps that plainly underfit or overfit, and names the widest stretch of each.
pub fn zones(cx: &Context, chart: &mut Chart) {
    let Some(judge) =
        cx.fits.judge.as_ref().filter(|_| !cx.settings.hides(Part::Verdict) && !cx.settings.hides(Part::Validation))
    else {
        return;
    };
    let claim = |step| (step as f64, judge.claim(Candidate { step, penalised: true }, |_| false));
    let claims: Vec<_> = (0..cx.fits.errors.len()).map(claim).collect();
    for (name, ink, wanted) in
        [("too-simple", Ink::Underfit, Claim::Underfit), ("too-flexible", Ink::Overfit, Claim::Overfit)]
    {
        let runs = || claims.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == wanted);
        let (low, high) = (chart.y.low, chart.y.high);
        let corners = runs().flat_map(|run| [(run[0].0 - 0.5, low), (run[run.len() - 1].0 + 0.5, high)]);
        chart.add(MarkKey(name, 0), Shape::Boxes(6.0), ink, corners).faded(0.07);
        if let Some(widest) = runs().max_by_key(|run| run.len()) {
            chart.write(MarkKey(name, 1), Shape::Caption, ink, (widest[0].0 - 0.5, high), cx.lang.word(name));
        }
    }
}

/// Both errors as lines, named where they end. A short series gets a dot on every value.
pub fn lines(cx: &Context, chart: &mut Chart, series: &[(f64, Errors)], dotted: bool) {
    for (name, ink, dot, error) in sides(cx) {
        let points = || series.iter().map(|(x, errors)| (*x, error(errors)));
        let Some(last) = points().next_back().filter(|last| !last.1.is_nan()) else { continue };
        chart.add(MarkKey(name, 0), Shape::Line(2.4), ink, points());
        if dotted {
            chart.add(MarkKey(name, 1), Shape::Dots(dot, if series.len() > 15 { 4.2 } else { 5.4 }), ink, points());
            chart.add(MarkKey(name, 2), Shape::Arrows, ink, points());
        } else {
            let peaks = series.windows(3).map(|near| [0, 1, 2].map(|i| (near[i].0, error(&near[i].1))));
            let highest =
                peaks.filter(|[a, b, c]| b.1 >= a.1.max(c.1)).map(|near| near[1]).max_by(|a, b| a.1.total_cmp(&b.1));
            // A line that spends long off the scale gets arrows all along, so that it does not seem to be missing.
            let along = points()
                .enumerate()
                .filter(|(place, _)| place % series.len().div_ceil(10) == 0)
                .map(|(_, point)| point);
            chart.add(MarkKey(name, 2), Shape::Arrows, ink, highest.into_iter().chain([last]).chain(along));
        }
        chart.write(MarkKey(name, 3), Shape::EndLabel, ink, last, cx.lang.word(name));
    }
}

type Series = (&'static str, Ink, Dot, fn(&Errors) -> f64);

fn sides(cx: &Context) -> impl Iterator<Item = Series> + use<> {
    let both: [Series; 2] = [
        ("training", Ink::Text, Dot::Filled, |errors| errors.train),
        ("validation", Ink::Validation, Dot::Hollow, |errors| errors.validation),
    ];
    both.into_iter().take(if cx.settings.hides(Part::Validation) { 1 } else { 2 })
}

/// Marks the present errors, and gives the size of one that is off the scale.
pub fn present(cx: &Context, chart: &mut Chart, x: f64, errors: Errors) {
    for (name, ink, dot, error) in sides(cx) {
        let at = (x, error(&errors));
        chart.add(MarkKey(name, 4), Shape::Dots(dot, 7.0), ink, [at]);
        chart.add(MarkKey(name, 5), Shape::Arrows, ink, [at]);
        if !chart.y.holds(at.1) && !at.1.is_nan() {
            let side = if chart.x.unit(x) > 0.5 { Side::Left } else { Side::Right };
            chart.write(MarkKey(name, 6), Shape::Label(side), ink, at, cx.error_text(at.1));
        }
    }
}

pub fn playhead(chart: &mut Chart, x: f64) {
    chart.upright("present", Shape::Line(9.0), Ink::Model, x).faded(0.16);
}

pub fn best(cx: &Context, chart: &mut Chart, at: (f64, f64)) {
    if !cx.settings.hides(Part::Validation) {
        chart.add("best-ring", Shape::Dots(Dot::Halo, 10.0), Ink::Good, [at]);
        chart.write("best", Shape::Label(Side::Above), Ink::Good, at, cx.lang.word("best"));
    }
}

/// Another model's validation error, to compare with.
pub fn rival(chart: &mut Chart, name: String, series: impl Iterator<Item = (f64, Errors)>) {
    let series: Vec<_> = series.collect();
    chart.add("rival-training", Shape::Line(1.2), Ink::Bias, series.iter().map(|(x, errors)| (*x, errors.train)));
    chart.add("rival", Shape::Line(2.4), Ink::Bias, series.iter().map(|(x, errors)| (*x, errors.validation)));
    chart.legend.push((Shape::Line(2.4), Ink::Bias, name));
}

/// The step under the pointer in this chart.
pub fn hovered(cx: &Context, chart: &Chart) -> Option<[f64; 2]> {
    match cx.activity.hover {
        Some(Hover::Step(name, values)) if name == chart.name => Some(values),
        _ => None,
    }
}

/// Lets a touch choose among `series`, and a hover read it. `value` turns an x into the setting's value.
pub fn pickable(cx: &Context, chart: &mut Chart, setting: Key, series: &[(f64, Errors)], value: impl Fn(f64) -> f64) {
    chart.pick_along_x(setting, series.iter().map(|&(x, _)| (x, value(x))));
    let found = hovered(cx, chart).and_then(|[hovered, _]| series.iter().find(|(x, _)| value(*x) == hovered));
    if let Some(&(x, errors)) = found.filter(|_| !cx.settings.hides(Part::Validation)) {
        let [train, validation] = [errors.train, errors.validation].map(|error| cx.error_text(error));
        let text = say!(cx.lang, "tip-errors", at = cx.lang.exact(value(x)), train = train, validation = validation);
        chart.write("tip", Shape::Tip, Ink::Text, (x, errors.validation.max(errors.train)), text);
    }
}

/// For an axis that gives each the same room.
pub fn by_place(errors: &[Errors]) -> Vec<(f64, Errors)> {
    errors.iter().enumerate().map(|(place, &errors)| (place as f64, errors)).collect()
}

pub fn present_column(chart: &mut Chart, x: f64) {
    chart.column("present", Ink::Model, x - 0.46, x + 0.46).faded(0.12);
}

/// λ axes give each slider step the same room. This is where `lambda` falls among `steps`.
pub fn lambda_place(steps: &[f64], lambda: f64) -> f64 {
    let above = steps.partition_point(|&step| step < lambda).min(steps.len() - 1);
    match above.checked_sub(1).map(|below| steps[below]) {
        None => 0.0,
        Some(0.0) => 1.0 - 0.5 * f64::from(lambda < steps[1]),
        Some(below) => above as f64 - (libm::log(steps[above] / lambda) / libm::log(steps[above] / below)).max(0.0),
    }
}

pub fn lambda_ticks(cx: &Context, steps: &[f64]) -> Vec<Tick> {
    let tick = |(place, &lambda): (usize, &f64)| {
        let power = libm::log10(lambda);
        let rank = if lambda == 0.0 || power.round() % 2.0 == 0.0 { 1 } else { 3 };
        (lambda == 0.0 || (power - power.round()).abs() < 1e-9).then(|| Tick {
            at: place as f64,
            text: cx.lang.exact(lambda),
            rank,
        })
    };
    steps.iter().enumerate().filter_map(tick).collect()
}
