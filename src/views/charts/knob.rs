//! The axis of a family's knob, for results that may have been made with other steps than the fits now have.

use super::along::Along;
use crate::figure::Axis;
use crate::views::Context;

pub fn axis(steps: usize) -> Axis {
    Axis::linear(-0.5, steps as f64 - 0.5)
}

pub fn along(cx: &Context, values: &[f64]) -> Along {
    Along { values: values.to_vec(), ..Along::knob(cx) }
}

/// Where the model on screen stands among `values`, if it is one of them.
pub fn present(cx: &Context, values: &[f64]) -> Option<usize> {
    values.iter().position(|&value| value == cx.fits.model.hyper.value)
}
