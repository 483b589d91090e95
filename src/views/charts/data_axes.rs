//! The data's own axes, and places on them in words. A chart's x is the model's u, and its ticks are in the data's units.

use crate::data::table::Columns;
use crate::figure::{Axis, Chart, ChartName, Tick};
use crate::text::Grain;
use crate::views::Context;
use crate::views::charts::plot::MOST_DRAWN;

fn axis_title(cx: &Context, column: &str) -> String {
    if cx.settings.data.is_own() { column.to_owned() } else { cx.lang.word(&format!("column-{column}")) }
}

/// An empty chart with the data's x, and any y.
pub fn across_the_data(cx: &Context, name: ChartName, title: String, y: Axis) -> Chart {
    let reach = 1.0 + 2.0 * cx.settings.view.extend + cx.data.table().map_or(0.0, |_| 0.03);
    let mut chart = Chart { x_name: "x".to_owned(), ..Chart::new(name, title, Axis::linear(-reach, reach), y) };
    chart.x_ticks(x_ticks(cx, chart.x, 8));
    if let Some(table) = cx.data.table() {
        chart.x_title = axis_title(cx, &table.x_name);
        if table.x_is_date && cx.data.x_at(reach) - cx.data.x_at(-reach) < 1.0 {
            chart.x_title += &format!(" ({})", Grain::Day.date((cx.data.x_at(-1.0) + 1e-9).floor()));
        }
    }
    chart
}

pub fn x_ticks(cx: &Context, u: Axis, most: usize) -> Vec<Tick> {
    let own_units = Axis::linear(cx.data.x_at(u.low), cx.data.x_at(u.high));
    let mut ticks = match cx.data.table() {
        Some(table) if table.x_is_date => own_units.date_ticks(),
        Some(table) if table.x_is_time => own_units.clock_ticks(Grain::clock),
        _ => own_units.ticks(most, cx.lang),
    };
    let (slope, offset) = cx.data.u_from_x();
    for tick in &mut ticks {
        tick.text = if is_year(cx, tick.at) { tick.at.to_string() } else { std::mem::take(&mut tick.text) };
        tick.at = slope * tick.at + offset;
    }
    ticks
}

/// The data's own axes, empty.
pub fn frame(cx: &Context, title: String) -> Chart {
    let (low, high) = cx.data.y_range();
    let margin = cx.settings.view.extend * (high - low) / 2.0;
    let mut chart = across_the_data(cx, ChartName::Data, title, Axis::linear(low - margin, high + margin));
    chart.y_ticks(chart.y.ticks(6, cx.lang));
    chart.y_title = cx.data.table().map_or(String::new(), |table| axis_title(cx, &table.y_name));
    chart
}

/// Four-digit x may be years, which take no thousands mark.
pub fn is_year(cx: &Context, x: f64) -> bool {
    x.fract() == 0.0
        && cx.data.x_at(-1.0) >= 1000.0
        && cx.data.x_at(1.0) < 3000.0
        && !cx.data.table().is_some_and(|table| table.x_is_date)
}

pub fn x_text(cx: &Context, u: f64) -> String {
    let (x, grain) = (cx.data.x_at(u), |table: &Columns| Grain::of(table.x.iter().copied().take(MOST_DRAWN)));
    match cx.data.table() {
        Some(table) if table.x_is_date => grain(table).date(x),
        Some(table) if table.x_is_time => grain(table).clock(x),
        _ if is_year(cx, x.round()) && (x - x.round()).abs() < 1e-6 => x.round().to_string(),
        _ => cx.lang.coordinate(x, cx.data.x_at(1.0) - cx.data.x_at(-1.0)),
    }
}

pub fn y_text(cx: &Context, y: f64) -> String {
    let (low, high) = cx.data.y_range();
    cx.lang.coordinate(y, high - low)
}
