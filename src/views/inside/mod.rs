//! How each family comes to its prediction. Some pictures follow the finger, and mark the data plot too.

pub mod boosting;
mod forest;
mod neighbours;
mod spline;
mod tree;

use super::Context;
use super::action::Hover;
use crate::figure::{Chart, ChartName};
use crate::models::FamilyName;
use crate::settings::{Key, Part};

/// Nothing for the polynomial, which has its weights. `plot` is the data plot.
pub fn chart(cx: &Context, plot: &mut Chart) -> Option<Chart> {
    let pointed = pointed_at(cx).filter(|_| !cx.settings.hides(Part::Model));
    let probe = Probe { u: pointed.unwrap_or(cx.settings.view.probe), plot: pointed.map(|_| &mut *plot) };
    let mut chart = match cx.family() {
        FamilyName::Polynomial => return None,
        FamilyName::Forest => return Some(forest::chart(cx)),
        FamilyName::Boosting => return Some(boosting::chart(cx, cx.fits.inside(), cx.fits.model.hyper)),
        FamilyName::Spline => spline::chart(cx, probe),
        FamilyName::Neighbours => neighbours::chart(cx, probe),
        FamilyName::Tree => tree::chart(cx, probe),
    };
    chart.pick_along_x(Key::Probe, (-100..=100).map(|step| f64::from(step) / 100.0).map(|u| (u, u)));
    plot.follows_pointer = true;
    Some(chart)
}

/// Where the prediction is explained.
struct Probe<'a> {
    u: f64,
    /// The data plot, while the user points.
    plot: Option<&'a mut Chart>,
}

fn pointed_at(cx: &Context) -> Option<f64> {
    match cx.activity.hover {
        Some(Hover::Step(ChartName::Data | ChartName::Inside, [u, _])) => Some(u),
        Some(Hover::Point(point)) => Some(cx.data.find(point)?.0),
        _ => Some(cx.data.find(cx.activity.selected?)?.0),
    }
}
