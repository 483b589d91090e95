//! What boosting still misses, and the small tree that its next round fits to that.

use crate::figure::{Axis, Chart, ChartName, Dot, Shape};
use crate::math::{largest_size, mean};
use crate::models::trees::Trees;
use crate::models::trees::boosting::RATE;
use crate::models::{Hyper, Prepared};
use crate::say;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::data_axes;
use crate::views::charts::plot::{self, MOST_DRAWN};

pub fn chart(cx: &Context, trees: Option<&Trees>, at: Hyper) -> Chart {
    // The misses before the first round set the scale, so that they are seen to shrink.
    let drawn = cx.data.train.first(MOST_DRAWN);
    let centre = mean(&drawn.y);
    let reach = 1.1 * largest_size(&drawn.y.iter().map(|y| y - centre).collect::<Vec<_>>());
    let y = if reach > cx.fits.rounding() { Axis::linear(-reach, reach) } else { Axis::linear(-1.0, 1.0) };
    let mut chart = data_axes::across_the_data(cx, ChartName::Inside, cx.lang.word("title-still-missed"), y);
    chart.y_ticks(y.ticks(5, cx.lang));
    chart.level("zero", Shape::Line(1.2), Ink::Outline, 0.0);
    let Some(trees) = trees else { return chart };
    let predict = trees.fit(at);
    let misses: Vec<(f64, f64)> = drawn.pairs().map(|(u, y)| (u, y - predict(&[u]))).collect();
    chart.add("stems", Shape::Stems(1.2), Ink::Text, misses.iter().flat_map(|&miss| [(miss.0, 0.0), miss])).faded(0.25);
    chart.add("misses", plot::dots(Dot::Filled, 4 * drawn.len()), Ink::Text, misses.iter().copied());
    chart.add("beyond", Shape::Arrows, Ink::Text, misses);
    let next = |u| trees.offset(at.value as usize, usize::MAX, &[u]);
    plot::fitted(&mut chart, "next", cx.family(), Shape::Line(3.0), Ink::Model, next);
    chart.legend.push((Shape::Line(3.0), Ink::Model, say!(cx.lang, "next-tree", rate = cx.lang.exact(RATE))));
    chart
}
