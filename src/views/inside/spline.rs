//! How much each point pulls on one prediction.

use super::Probe;
use crate::figure::{Axis, Chart, ChartName, Dot, Shape};
use crate::math::{extent, largest_size};
use crate::models::spline::Smoother;
use crate::say;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::data_axes;
use crate::views::charts::plot::{self, MOST_DRAWN};

pub(super) fn chart(cx: &Context, Probe { u, plot }: Probe) -> Chart {
    let (hyper, train) = (cx.fits.model.hyper, &cx.data.train);
    let pull = cx.fits.inside::<Smoother>().map(|smoother| smoother.pull_on(hyper, u));
    let pulls: Vec<(f64, f64)> =
        pull.iter().flat_map(|pull| train.u().iter().take(MOST_DRAWN).map(|&u| (u, pull(u)))).collect();
    // The points' pulls on themselves add up to the freedom, which keeps this axis still as the finger moves.
    let usual = (1.4 * hyper.value / train.len() as f64).min(1.0);
    let (lowest, highest) = extent(pulls.iter().map(|pull| pull.1));
    let top = 1.1 * usual.max(highest);
    let y = Axis::linear((-0.2 * top).min(1.1 * lowest), top);
    let mut chart = data_axes::across_the_data(cx, ChartName::Inside, cx.lang.word("title-pulls"), y);
    chart.note = say!(cx.lang, "pulls-on", x = data_axes::x_text(cx, u));
    chart.y_ticks(y.ticks(4, cx.lang));
    chart.level("zero", Shape::Line(1.2), Ink::Outline, 0.0);
    chart.upright("probe", Shape::Line(2.0), Ink::Model, u);
    chart.add("pulls", Shape::Stems(1.4), Ink::Text, pulls.iter().flat_map(|&pull| [(pull.0, 0.0), pull])).faded(0.4);
    chart.add("ends", plot::dots(Dot::Filled, 4 * train.len()), Ink::Text, pulls.iter().copied());
    if let Some(plot) = plot {
        let (height, strongest) = ((cx.model().predict)(u), largest_size(&[lowest, highest]));
        // A thread's strength is its point's pull, in a few shades.
        for shade in 1..=4_u8 {
            let is_of_shade = |pull: f64| (4.0 * pull.abs() / strongest).round() == f64::from(shade);
            let points = train.pairs().zip(&pulls).filter(|(_, pull)| is_of_shade(pull.1));
            let threads = points.flat_map(|(point, _)| [point, (u, height)]);
            plot.add(("threads", usize::from(shade)), Shape::Stems(0.6 * f32::from(shade)), Ink::Model, threads)
                .faded(0.13 * f32::from(shade));
        }
        plot.add("prediction", Shape::Dots(Dot::Diamond, 9.0), Ink::Model, [(u, height)]);
    }
    chart
}
