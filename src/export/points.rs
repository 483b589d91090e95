//! The points as CSV, each with its set and its prediction.

use super::Made;
use crate::views::Context;

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn plain_text(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) || name.starts_with(['\t', '\r']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}

pub fn csv(cx: &Context) -> Made {
    let (table, predict) = (cx.data.table(), cx.model().predict);
    let [x_name, y_name] = table.map_or(["x", "y"], |table| [&table.x_name, &table.y_name]).map(plain_text);
    // The byte order mark is how Excel knows UTF-8.
    let mark = if x_name.is_ascii() && y_name.is_ascii() { "" } else { "\u{FEFF}" };
    let mut writer = csv::Writer::from_writer(mark.as_bytes().to_vec());
    writer.write_record([&x_name, &y_name, "set", "prediction"])?;
    let samples = [&*cx.data.train, &*cx.data.validation, cx.data.test()];
    for ((set, points), sample) in ["training", "validation", "test"].into_iter().zip(cx.data.listed()).zip(samples) {
        for ([x, y], &u) in points.into_iter().zip(&sample.u) {
            let prediction = Some(predict(u)).filter(|value| value.is_finite());
            match table.filter(|table| table.x_is_date) {
                Some(_) => writer.serialize((cx.lang.date(x), y, set, prediction))?,
                None => writer.serialize((x, y, set, prediction))?,
            }
        }
    }
    Ok(writer.into_inner()?)
}
