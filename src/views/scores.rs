//! The folds' scores: along the knob with their standard errors, as a map over λ too, and beside single splits.

use super::Context;
use super::cached::Cached;
use super::charts::along::Along;
use super::charts::{errors, knob};
use crate::analysis::cross_validation::{Cell, CrossValidation};
use crate::analysis::single_splits::SingleSplits;
use crate::figure::{Axis, Chart, ChartName, Dot, Pick, Shape, Side, Steps, Tick};
use crate::math::{extent, lowest};
use crate::say;
use crate::settings::Key;
use crate::theme::Ink;

/// Scores this many times the best, and worse, share the faintest colour.
const WORST_SHADE: f64 = 4.0;

fn tip(cx: &Context, chart: &mut Chart, cell: Cell, at: (f64, f64)) {
    let name = cx.name_of(cx.family(), cell.value, Some(cell.lambda));
    let text = say!(cx.lang, "tip-cell", name = name, score = cx.error_text(cell.score));
    chart.write("tip", Shape::Tip, Ink::Text, at, text);
}

/// The folds' own scores set the scale, so that the single splits can be read against them.
fn frame(cx: &Context, name: ChartName, title: String, job: Option<&CrossValidation>) -> (Chart, Along) {
    let along = knob::along(cx, job.map_or(&cx.fits.knob.0, |job| &job.grid.values));
    let (best, worst) = extent(job.into_iter().flat_map(|job| job.scores.iter().copied()));
    let top = errors::top(cx, best, 1.2 * worst);
    let mut chart = errors::frame_between(cx, name, title, along.axis(), (0.0, top));
    along.mark(cx, &mut chart);
    (chart, along)
}

/// `scores` has one λ, and `chosen` is the best of any.
pub fn curve<K: PartialEq>(
    cx: &Context,
    scores: &Cached<K, CrossValidation>,
    chosen: Option<Cell>,
    title: &str,
) -> Chart {
    let title = say!(cx.lang, "title-scores", score = cx.lang.word(title), knob = cx.knob_name());
    let (mut chart, along) = frame(cx, ChartName::Errors, title, scores.latest());
    chart.stale = scores.is_stale();
    let Some((job, [best, simplest])) = scores.latest().and_then(|job| Some((job, job.best_and_simplest()?))) else {
        return chart;
    };
    if cx.family().nature().takes_penalty {
        chart.note += &format!(" · λ = {}", cx.lang.exact(job.grid.lambdas[0]));
    }
    let (bars, places): (_, Vec<(f64, f64)>) =
        (job.error_bars(), (0..).map(f64::from).zip(job.scores.iter().copied()).collect());
    let bar = |(&(x, _), &[low, high]): (&(f64, f64), &[f64; 2])| {
        let cap = |y| [(x - 0.12, y), (x + 0.12, y)];
        [[(x, low.max(f64::MIN_POSITIVE)), (x, high)], cap(low), cap(high)].into_iter().flatten()
    };
    chart.level("within-one", Shape::Line(1.2), Ink::Good, bars[best][1]).faded(0.7);
    chart.add("bars", Shape::Stems(1.6), Ink::Validation, places.iter().zip(&bars).flat_map(bar)).faded(0.8);
    chart.add("scores", Shape::Line(2.4), Ink::Validation, places.iter().copied());
    chart.add("dots", Shape::Dots(Dot::Hollow, 5.4), Ink::Validation, places.iter().copied());
    chart.add("beyond", Shape::Arrows, Ink::Validation, places.iter().copied());
    chart.add("best-ring", Shape::Dots(Dot::Halo, 10.0), Ink::Good, [places[best]]);
    chart.add("simplest-dot", Shape::Dots(Dot::Diamond, 6.0), Ink::Good, [places[simplest]]);
    if let Some(cell) = chosen.filter(|cell| cell.score < places[best].1 - job.tie) {
        let (at, text) = (
            (along.place(cell.value), cell.score),
            say!(cx.lang, "best-at-lambda", lambda = cx.lang.exact(cell.lambda)),
        );
        chart.add("chosen-dot", Shape::Dots(Dot::Filled, 4.5), Ink::Model, [at]);
        chart.write("chosen", Shape::Label(Side::Below), Ink::Model, at, text);
    }
    chart.legend = vec![
        (Shape::Stems(1.6), Ink::Validation, cx.lang.word("one-standard-error")),
        (Shape::Dots(Dot::Halo, 6.0), Ink::Good, cx.lang.word("lowest")),
        (Shape::Dots(Dot::Diamond, 6.0), Ink::Good, cx.lang.word("simplest-within")),
    ];
    if let Some((step, cell)) = along.hovered(cx, &chart).and_then(|step| job.cells().enumerate().nth(step)) {
        tip(cx, &mut chart, cell, places[step]);
    }
    chart
}

pub fn splits<K: PartialEq>(cx: &Context, splits: &Cached<K, SingleSplits>, folds: Option<&CrossValidation>) -> Chart {
    let (mut chart, along) = frame(cx, ChartName::Splits, cx.lang.word("title-single-splits"), folds);
    chart.stale = splits.is_stale();
    let Some(job) = splits.latest().filter(|job| job.grid.values == along.values) else { return chart };
    for (split, scores) in job.scores.iter().enumerate() {
        let places = || (0..).map(f64::from).zip(scores.iter().copied());
        let best = lowest(scores.iter().copied(), cx.fits.rounding()).and_then(|step| places().nth(step));
        chart.add(("split", split), Shape::Line(1.3), Ink::Validation, places()).faded(0.5);
        chart.add(("lowest", split), Shape::Dots(Dot::Diamond, 5.0), Ink::Good, best);
    }
    chart.legend = vec![
        (Shape::Line(1.3), Ink::Validation, say!(cx.lang, "each-split", count = job.scores.len())),
        (Shape::Dots(Dot::Diamond, 5.0), Ink::Good, cx.lang.word("lowest")),
    ];
    chart
}

pub fn map<K: PartialEq>(cx: &Context, scores: &Cached<K, CrossValidation>, title: &str) -> Chart {
    let job = scores.latest().and_then(|job| Some((job, job.chosen()?)));
    Chart { stale: scores.is_stale(), ..cells(cx, job, cx.lang.word(title)) }
}

fn cells(cx: &Context, job: Option<(&CrossValidation, Cell)>, title: String) -> Chart {
    let (values, lambdas) =
        job.map_or((&cx.fits.knob.0, &cx.fits.lambdas), |(job, _)| (&job.grid.values, &job.grid.lambdas));
    let mut chart = Chart::new(ChartName::Map, title, knob::axis(lambdas.len()), knob::axis(values.len()));
    (chart.y_title, chart.x_title) = (cx.lang.say(&cx.knob_name()), cx.label(Key::Lambda));
    chart.x_ticks(errors::lambda_ticks(cx, lambdas));
    let tick = |(step, &value): (usize, &f64)| Tick { at: step as f64, text: cx.lang.exact(value), rank: 1 };
    chart.y_ticks(values.iter().enumerate().step_by(2).map(tick));
    let Some((job, best)) = job else { return chart };
    let at = |value: f64, lambda| {
        let step = values.iter().position(|&step| step == value);
        (errors::lambda_place(lambdas, lambda), step.map_or(f64::NAN, |step| step as f64))
    };
    let least = best.score.max(cx.fits.rounding()).max(f64::MIN_POSITIVE);
    let level = |cell: Cell| (255.0 * libm::log(cell.score / least) / libm::log(WORST_SHADE)) as u8;
    let corners =
        job.cells().map(|cell| at(cell.value, cell.lambda)).flat_map(|(x, y)| [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)]);
    chart.add("cells", Shape::Cells(job.cells().map(level).collect()), Ink::Text, corners);
    let [least, most] = [best.score, WORST_SHADE * best.score].map(|score| cx.error_text(score));
    let key = say!(cx.lang, "map-key", least = least, most = most);
    chart.legend.push((Shape::Cells((0..=255).step_by(15).collect()), Ink::Text, key));

    let (best, present) = (at(best.value, best.lambda), at(cx.flexibility(), cx.fits.model.hyper.lambda));
    chart.add("best-dot", Shape::Dots(Dot::Diamond, 6.0), Ink::Heat(255), [best]);
    let side = if best.1 < 3.0 { Side::Above } else { Side::Below };
    chart.write("best", Shape::Label(side), Ink::Good, best, cx.lang.word("best"));
    for (key, radius, ink) in [("present", 10.0, Ink::Card), ("present-rim", 12.5, Ink::Text)] {
        chart.add(key, Shape::Dots(Dot::Halo, radius), ink, [present]);
    }
    if present != best {
        let side = if chart.x.unit(present.0) > 0.6 { Side::Left } else { Side::Right };
        let beside = (present.0 + if side == Side::Left { -0.5 } else { 0.5 }, present.1);
        chart.write("present-name", Shape::Label(side), Ink::Text, beside, cx.lang.word("this-model"));
    }
    let hovered = errors::hovered(cx, &chart);
    if let Some(cell) = job.cells().find(|cell| hovered == Some([cell.lambda, cell.value])) {
        tip(cx, &mut chart, cell, at(cell.value, cell.lambda));
    }
    let along = |setting, axis: Axis, values: &[f64]| {
        let stops = values.iter().enumerate().map(|(step, &value)| (axis.unit(step as f64) as f32, value));
        Steps { setting, stops: stops.collect() }
    };
    chart.pick = Pick::Steps(vec![along(Key::Lambda, chart.x, lambdas), along(cx.knob_key(), chart.y, values)]);
    chart
}
