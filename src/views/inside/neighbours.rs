//! The points that one prediction averages.

use super::Probe;
use crate::figure::{Chart, ChartName, Dot, Shape};
use crate::math::{extent, mean};
use crate::models::neighbours::nearest;
use crate::say;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::data_axes;
use crate::views::charts::plot::{self, MOST_DRAWN};

pub(super) fn chart(cx: &Context, Probe { u, plot }: Probe) -> Chart {
    let train = &cx.data.train;
    let near = train.pick(nearest(train, cx.fits.model.hyper, &[u]));
    let (height, (from, to)) = (mean(&near.y), extent(near.u().iter().copied().chain([u])));
    let mut chart = Chart { name: ChartName::Inside, ..data_axes::frame(cx, cx.lang.word("title-nearest")) };
    chart.note = say!(cx.lang, "mean-of-nearest", count = near.len(), value = data_axes::y_text(cx, height));
    let dots = plot::dots(Dot::Filled, 2 * train.len());
    chart.add("others", dots.clone(), Ink::Text, train.pairs().take(MOST_DRAWN)).faded(0.25);
    for chart in [&mut chart].into_iter().chain(plot) {
        let drawn = || near.pairs().take(MOST_DRAWN);
        chart.column("reach", Ink::Model, from, to).faded(0.1);
        chart.add("threads", Shape::Stems(1.2), Ink::Model, drawn().flat_map(|point| [point, (u, height)])).faded(0.45);
        chart.add("nearest", dots.clone(), Ink::Text, drawn());
        chart.add("prediction", Shape::Dots(Dot::Diamond, 9.0), Ink::Model, [(u, height)]);
    }
    chart.legend.push((Shape::Dots(Dot::Diamond, 6.0), Ink::Model, cx.lang.word("prediction")));
    chart
}
