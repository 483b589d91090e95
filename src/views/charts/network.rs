//! The network in training: one input, a row of hidden units and one output.

use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side};
use crate::theme::Ink;
use crate::views::Context;

/// `parameters` starts with each unit's weight in, and then each one's weight out.
pub fn chart(cx: &Context, width: usize, parameters: &[f64]) -> Chart {
    let side = Axis::linear(0.0, 1.0);
    let mut chart = Chart::new(ChartName::Weights, cx.lang.word("title-network-weights"), side, side);
    chart.note = cx.lang.word("thicker-is-larger");
    let (input, output) = ((0.5, 0.05), (0.5, 0.95));
    let units = || (0..width).map(|unit| ((unit as f64 + 0.5) / width as f64, 0.5));
    for (place, (unit, weight)) in units().chain(units()).zip(parameters).enumerate() {
        // A fixed scale, so that the lines are seen to grow.
        let strength = libm::tanh(weight.abs() / 4.0) as f32;
        let end = if place < width { input } else { output };
        chart
            .add(("link", place), Shape::Stems(0.6 + 3.4 * strength), Ink::Model, [end, unit])
            .faded(0.2 + 0.8 * strength);
    }
    chart.add("units", Shape::Dots(Dot::Filled, (120.0 / width as f32).clamp(2.5, 8.0)), Ink::Model, units());
    chart.add("ends", Shape::Dots(Dot::Filled, 9.0), Ink::Text, [input, output]);
    chart.write("input", Shape::Label(Side::Right), Ink::Text, (0.55, 0.0), "x".to_owned());
    chart.write("output", Shape::Label(Side::Right), Ink::Text, (0.55, 1.0), cx.lang.word("prediction"));
    chart
}
