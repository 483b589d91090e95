//! A forest's trees, and their mean.

use crate::figure::{Chart, ChartName, Shape};
use crate::models::trees::Trees;
use crate::say;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::data_axes;
use crate::views::charts::plot;

const MOST_DRAWN: usize = 30;
const SAMPLES: usize = 321;

pub(super) fn chart(cx: &Context) -> Chart {
    let mut chart = Chart { name: ChartName::Inside, ..data_axes::frame(cx, cx.lang.word("title-trees")) };
    let (hyper, Some(forest)) = (cx.fits.model.hyper, cx.fits.inside::<Trees>()) else { return chart };
    let (drawn, all) = (hyper.bag.trees.min(MOST_DRAWN), hyper.bag.trees);
    for tree in 0..drawn {
        let points = plot::across(&chart, SAMPLES)
            .map(|u| (u, forest.mean_y() + forest.offset(tree, hyper.value as usize, &[u])));
        chart.add(("tree", tree), Shape::Line(1.0), Ink::Model, points).faded(cx.settings.prefs.theme.faint());
    }
    plot::fitted(&mut chart, "mean", cx.family(), Shape::Line(3.0), Ink::Model, cx.model().predict);
    let trees = if drawn < all { say!(cx.lang, "one-of", index = drawn, all = all) } else { cx.lang.word("each-tree") };
    chart.legend =
        vec![(Shape::Line(1.0), Ink::Model, trees), (Shape::Line(3.0), Ink::Model, cx.lang.word("their-mean"))];
    chart
}
