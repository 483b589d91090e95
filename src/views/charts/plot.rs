//! The data plot: points, the true curve, a model and its misses.

use super::data_axes::{frame, x_text, y_text};
use crate::choice::Choice;
use crate::data::edits::Set;
use crate::data::{Points, Sample};
use crate::figure::Pick;
use crate::figure::{Axis, Chart, Dot, Mark, MarkKey, Shape, Side};
use crate::math::extent;
use crate::models::FamilyName;
use crate::say;
use crate::settings::{Key, Part};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Hover, PointAction};
use crate::views::content::Item;

/// The most points of one set that are drawn.
pub const MOST_DRAWN: usize = 500;
/// More points than this get in the way of a curve.
pub const CROWD: usize = 42;
pub const SAMPLES: usize = 321;
/// About one a pixel, so that a step is upright.
const STEP_SAMPLES: usize = 1281;
pub const MODEL: Shape = Shape::Line(3.6);
pub const TRUTH: Shape = Shape::Dashed(1.8);

/// Smaller as the points get more.
pub fn dots(dot: Dot, count: usize) -> Shape {
    Shape::Dots(dot, (7.0 * (28.0 / count.max(28) as f32).powf(0.3)).max(2.6))
}

pub fn across(chart: &Chart, samples: usize) -> impl Iterator<Item = f64> + use<> {
    let Axis { low, high, .. } = chart.x;
    (0..samples).map(move |step| low + (high - low) * step as f64 / (samples - 1) as f64)
}

pub fn curve(
    chart: &mut Chart,
    key: impl Into<MarkKey>,
    shape: Shape,
    ink: Ink,
    height: impl Fn(f64) -> f64,
) -> &mut Mark {
    // Faint curves come by the dozen, and need fewer samples.
    let samples = if matches!(shape, Shape::Line(..1.5)) { 81 } else { SAMPLES };
    let points = across(chart, samples).map(|u| (u, height(u)));
    chart.add(key, shape, ink, points)
}

/// A curve of this family, whose steps stay upright.
pub fn fitted(
    chart: &mut Chart,
    key: impl Into<MarkKey>,
    family: FamilyName,
    shape: Shape,
    ink: Ink,
    height: impl Fn(f64) -> f64,
) -> &mut Mark {
    if family.nature().is_smooth {
        return curve(chart, key, shape, ink, height);
    }
    let samples = if matches!(shape, Shape::Line(..1.5)) { SAMPLES } else { STEP_SAMPLES };
    chart.add(key, shape, ink, across(chart, samples).map(|u| (u, height(u))))
}

pub fn fit_title(cx: &Context) -> String {
    if cx.settings.hides(Part::Model) {
        return cx.lang.word("chart-data");
    }
    say!(
        cx.lang,
        format!("{}-title", cx.family().name()),
        value = cx.knob_value(cx.flexibility()),
        points = cx.data.train.len()
    )
}

/// Shades where the curve has no training point to hold it.
pub fn margins(cx: &Context, chart: &mut Chart) {
    let (first, last) = extent(cx.data.train.u().iter().copied());
    if first <= last {
        let (x, y) = (chart.x, chart.y);
        let corners = [(x.low, y.low), (first, y.high), (last, y.low), (x.high, y.high)];
        chart.add("margins", Shape::Boxes(0.0), Ink::Muted, corners).faded(0.08);
        chart.legend.push((Shape::Band, Ink::Muted, cx.lang.word("no-points-here")));
    }
}

pub fn truth(cx: &Context, chart: &mut Chart) {
    if let Some(truth) = cx.data.truth().filter(|_| !cx.settings.hides(Part::Truth)) {
        curve(chart, "truth", TRUTH, Ink::Muted, |u| truth.curve.at(u));
        chart.legend.push((TRUTH, Ink::Muted, cx.lang.word("true-curve")));
    }
}

/// A line from each point to the curve. One that leaves the plot ends in an arrow and its size.
pub fn misses(
    cx: &Context,
    chart: &mut Chart,
    name: &'static str,
    points: &Sample,
    ink: Ink,
    predict: &dyn Fn(f64) -> f64,
) {
    let drawn: Vec<_> = points.pairs().take(MOST_DRAWN).map(|(u, y)| (u, y, predict(u))).collect();
    let stems = drawn.iter().flat_map(|&(u, y, fitted)| [(u, y), (u, fitted)]);
    chart.add(MarkKey(name, 0), Shape::Stems(1.4), ink, stems).faded(if drawn.len() > 60 { 0.16 } else { 0.4 });
    chart.add(MarkKey(name, 1), Shape::Arrows, ink, drawn.iter().map(|&(u, _, fitted)| (u, fitted)));
    let mut beyond: Vec<_> =
        drawn.iter().enumerate().filter(|(_, point)| point.2.is_finite() && !chart.y.holds(point.2)).collect();
    beyond.sort_by(|(_, a), (_, b)| (b.1 - b.2).abs().total_cmp(&(a.1 - a.2).abs()));
    for (place, &(u, y, fitted)) in beyond.into_iter().take(3) {
        let (side, inward) = if u > 0.0 { (Side::Left, -0.01) } else { (Side::Right, 0.01) };
        // The label steps aside, so as not to hide where the curve leaves the frame.
        let is_clear = |&u: &f64| (chart.y.unit(predict(u)) - 0.5) * (chart.y.unit(fitted) - 0.5).signum() < 0.4;
        let beside = (0..16).map(|step| u + inward * f64::from(step)).find(is_clear).unwrap_or(u);
        chart.write(
            (name, 2 + place),
            Shape::Label(side),
            ink,
            (beside, fitted),
            say!(cx.lang, "miss-size", size = (y - fitted).abs()),
        );
    }
}

pub fn model(cx: &Context, chart: &mut Chart, predict: &dyn Fn(f64) -> f64) {
    if cx.settings.hides(Part::Model) {
        return;
    }
    fitted(chart, "model", cx.family(), MODEL, Ink::Model, predict);
    chart.legend.push((MODEL, Ink::Model, cx.lang.word("model")));
}

fn drawn_places(points: &Points) -> impl Iterator<Item = usize> {
    let added = (MOST_DRAWN..points.len()).rev().take_while(|&place| points.id(place).added);
    (0..points.len().min(MOST_DRAWN)).chain(added)
}

/// Draws the sets, and lets a touch take hold of their points.
pub fn points(cx: &Context, chart: &mut Chart, sets: &[Set], predict: &dyn Fn(f64) -> f64) {
    let mut spots = Vec::new();
    for &set in sets.iter().rev() {
        let (name, dot, ink) = if set == Set::Train {
            ("training", Dot::Filled, Ink::Text)
        } else {
            ("validation", Dot::Hollow, Ink::Validation)
        };
        let points = cx.data.set(set);
        let places = drawn_places(points).map(|place| (points.u()[place], points.y[place]));
        let mark = chart.add(name, dots(dot, cx.data.train.len().max(points.len())), ink, places);
        spots.extend(drawn_places(points).map(|place| points.id(place)).zip(mark.points.iter().copied()));
        if !points.is_empty() {
            chart.legend.insert(0, (Shape::Dots(dot, 6.0), ink, cx.lang.word(name)));
        }
    }
    let hovered = cx.activity.hover.and_then(|hover| if let Hover::Point(id) = hover { Some(id) } else { None });
    let shown = |id| cx.data.find(id).filter(|_| spots.iter().any(|spot| spot.0 == id));
    if let Some(place) = cx.activity.selected.and_then(shown) {
        chart.add("selected", Shape::Dots(Dot::Halo, 15.0), Ink::Model, [place]);
    }
    if let Some(place) = hovered.or(cx.activity.selected).and_then(shown) {
        chart.write("tip", Shape::Tip, Ink::Text, place, describe(cx, place, predict(place.0)));
    }
    chart.pick = Pick::Points(spots);
}

/// Shows other points in the place of the training points. They cannot be touched.
pub fn stand_in_points(cx: &Context, chart: &mut Chart, points: &Sample) {
    chart.add("training", dots(Dot::Filled, points.len()), Ink::Text, points.pairs().take(MOST_DRAWN));
    chart.legend.insert(0, (Shape::Dots(Dot::Filled, 6.0), Ink::Text, cx.lang.word("training")));
}

/// What a screen reader says of the selected point.
pub fn selection(cx: &Context) -> Option<String> {
    let id = cx.activity.selected?;
    let (place, set) = (cx.data.find(id)?, if id.set == Set::Train { "training" } else { "validation" });
    Some(say!(cx.lang, "selected", set = cx.lang.word(set), place = describe(cx, place, (cx.model().predict)(place.0))))
}

fn describe(cx: &Context, (u, y): (f64, f64), fitted: f64) -> String {
    say!(cx.lang, "tip-point", x = x_text(cx, u), y = y_text(cx, y), miss = cx.miss_text((y - fitted).abs()))
}

/// The whole plot for one model. `beneath` adds what lies under it.
pub fn standard(cx: &Context, title: String, predict: &dyn Fn(f64) -> f64, beneath: impl FnOnce(&mut Chart)) -> Chart {
    let mut chart = frame(cx, title);
    let sets = if cx.settings.hides(Part::Validation) { &[Set::Train][..] } else { &[Set::Train, Set::Validation] };
    if !cx.settings.hides(Part::Model) {
        margins(cx, &mut chart);
        beneath(&mut chart);
        misses(cx, &mut chart, "training-misses", &cx.data.train, Ink::Text, predict);
        if sets.len() > 1 {
            misses(cx, &mut chart, "validation-misses", &cx.data.validation, Ink::Validation, predict);
        }
    }
    truth(cx, &mut chart);
    model(cx, &mut chart, predict);
    points(cx, &mut chart, sets, predict);
    // A crowd of points would bury the curve.
    if cx.data.train.len() > CROWD {
        chart.marks.sort_by_key(|mark| matches!(mark.key.0, "model" | "pinned"));
    }
    // The points and the curves come before what lies under them, for a legend that has to stop short.
    chart.legend.sort_by_key(|entry| entry.0 == Shape::Band);
    chart
}

/// What a tap adds, or the ways to move and remove the selected point.
pub fn tools(cx: &Context, with_validation: bool) -> Vec<Item> {
    let act = |id, action| cx.button(id, Action::Point(action));
    if cx.data.is_large() {
        Vec::new()
    } else if cx.activity.selected.is_some() {
        let moves = cx.arrow_buttons("move", |across, up| Action::Point(PointAction::Move(across, up)));
        vec![Item::Buttons(moves.into_iter().chain([act("remove", PointAction::Remove)]).collect())]
    } else if with_validation {
        vec![cx.control(Key::Add)]
    } else {
        Vec::new()
    }
}
