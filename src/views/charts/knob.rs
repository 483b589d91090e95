//! The axis of a family's knob. Each step has the same room, and the simplest comes first.

use super::errors;
use crate::figure::{Axis, Chart, Tick};
use crate::views::Context;

pub fn axis(steps: usize) -> Axis {
    Axis::linear(-0.5, steps as f64 - 0.5)
}

/// Where the model on screen stands among `values`, if it is one of them.
pub fn present(cx: &Context, values: &[f64]) -> Option<usize> {
    values.iter().position(|&value| value == cx.fits.model.hyper.value)
}

/// The ticks, with the present one stressed, and the touch that picks a step.
pub fn mark_steps(cx: &Context, chart: &mut Chart, values: &[f64]) {
    let rank = |step: usize| if Some(step) == present(cx, values) { 0 } else { 1 + (step % 2) as u8 };
    let tick = |(step, &value): (usize, &f64)| Tick { at: step as f64, text: cx.lang.exact(value), rank: rank(step) };
    chart.x_ticks(values.iter().enumerate().map(tick));
    chart.pick_along_x(cx.knob_key(), values.iter().enumerate().map(|(step, &value)| (step as f64, value)));
}

/// The same, with a column behind the present step.
pub fn mark_present(cx: &Context, chart: &mut Chart, values: &[f64]) {
    mark_steps(cx, chart, values);
    if let Some(step) = present(cx, values) {
        errors::present_column(chart, step as f64);
    }
}

/// The step under the pointer.
pub fn hovered(cx: &Context, chart: &Chart, values: &[f64]) -> Option<usize> {
    let [hovered, _] = errors::hovered(cx, chart)?;
    values.iter().position(|&value| value == hovered)
}
