//! Several fits to the same points, each in a small plot of its own.

use super::plot::{CROWD, MODEL, TRUTH, fitted, points, truth};
use super::{data_axes, errors};
use crate::data::edits::Set;
use crate::figure::{Chart, ChartName, Shape};
use crate::models::FamilyName;
use crate::say;
use crate::settings::{Part, Setting};
use crate::theme::Ink;
use crate::views::Context;

/// An empty chart to be filled with them.
pub fn frame(cx: &Context, name: ChartName, title: String) -> Chart {
    Chart { name, marks: Vec::new(), ..data_axes::frame(cx, title) }
}

/// With the training points and one fit.
pub fn one(cx: &Context, family: FamilyName, ink: Ink, predict: &dyn Fn(f64) -> f64) -> Chart {
    let mut panel = frame(cx, ChartName::Data, String::new());
    truth(cx, &mut panel);
    points(cx, &mut panel, &[Set::Train], predict);
    // A crowd of points would hide the curve, and a tip would hide so small a plot.
    panel.marks.retain(|mark| mark.shape != Shape::Tip);
    if let Some(crowd) = panel.mark_mut("training").filter(|mark| mark.points.len() > CROWD) {
        crowd.faded(0.55);
    }
    if !cx.settings.hides(Part::Model) {
        fitted(&mut panel, "model", family, MODEL, ink, predict);
    }
    panel
}

/// Its points can be dragged in any panel. A tap beside them makes the `changes`, if there are any.
pub fn add(cx: &Context, chart: &mut Chart, mut panel: Chart, ink: Ink, changes: Vec<Setting>) {
    (chart.legend, chart.pick) = (std::mem::take(&mut panel.legend), std::mem::take(&mut panel.pick));
    chart.legend.retain(|entry| entry.0 == TRUTH);
    chart.note = say!(cx.lang, "both-errors", unit = errors::unit_name(cx));
    chart.panel_taps.push(changes);
    chart.add_panel(panel, ink);
}
