//! The folds' scores for a whole grid: a map where there is a penalty, and a line where there is only the knob.

use super::Context;
use super::cached::Cached;
use super::charts::{errors, knob};
use crate::analysis::cross_validation::{Cell, CrossValidation};
use crate::figure::{Axis, Chart, ChartName, Dot, Pick, Shape, Side, Steps, Tick};
use crate::say;
use crate::settings::Key;
use crate::theme::Ink;

/// Scores this many times the best, and worse, share the faintest colour.
const WORST_SHADE: f64 = 4.0;

pub fn chart<K: PartialEq>(cx: &Context, scores: &Cached<K, CrossValidation>, title: &str) -> Chart {
    let draw = if cx.family().nature().takes_penalty { map } else { line };
    let job = scores.latest().and_then(|job| Some((job, job.chosen()?)));
    Chart { stale: scores.is_stale(), ..draw(cx, job, cx.lang.word(title)) }
}

fn tip(cx: &Context, chart: &mut Chart, cell: Cell, at: (f64, f64)) {
    let name = cx.name_of(cx.family(), cell.value, Some(cell.lambda));
    let text = say!(cx.lang, "tip-cell", name = name, score = cx.error_text(cell.score));
    chart.write("tip", Shape::Tip, Ink::Text, at, text);
}

fn line(cx: &Context, job: Option<(&CrossValidation, Cell)>, title: String) -> Chart {
    let values = job.map_or(&cx.fits.knob.0, |(job, _)| &job.grid.values);
    let mut chart = errors::frame(cx, ChartName::Map, title, knob::axis(values.len()), 1.0);
    chart.x_title = cx.label(cx.knob_key());
    knob::mark_present(cx, &mut chart, values);
    let Some((job, best)) = job else { return chart };
    let places: Vec<(f64, f64)> = job.scores.iter().enumerate().map(|(step, &score)| (step as f64, score)).collect();
    chart.add("scores", Shape::Line(2.4), Ink::Validation, places.iter().copied());
    chart.add("dots", Shape::Dots(Dot::Hollow, 5.4), Ink::Validation, places.iter().copied());
    chart.add("beyond", Shape::Arrows, Ink::Validation, places.iter().copied());
    let hovered = knob::hovered(cx, &chart, values);
    for (step, cell) in job.cells().enumerate() {
        if cell == best {
            errors::best(cx, &mut chart, places[step]);
        }
        if Some(step) == hovered {
            tip(cx, &mut chart, cell, places[step]);
        }
    }
    chart
}

fn map(cx: &Context, job: Option<(&CrossValidation, Cell)>, title: String) -> Chart {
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
