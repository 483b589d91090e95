//! The points as CSV, each with its set and its prediction.

use super::Made;
use crate::text::Grain;
use crate::views::{Context, OwnPoint};

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that expects
/// semicolons or tabs starts a cell after each of those, and after a line break, whatever is quoted.
fn plain_text(name: &str) -> String {
    let is_formula = |cell: &str| {
        cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guarded = |cell: &str| if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() };
    name.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}

pub fn csv(cx: &Context) -> Made {
    let (table, columns) = (cx.data.table(), cx.predictors());
    let [x_name, y_name] = table.map_or(["x", "y"], |table| [&table.x_name, &table.y_name]).map(plain_text);
    // The byte order mark is how Excel knows UTF-8.
    let mark = if x_name.is_ascii() && y_name.is_ascii() { "" } else { "\u{FEFF}" };
    let mut writer = csv::Writer::from_writer(mark.as_bytes().to_vec());
    writer.write_record([&x_name, &y_name, "set"].into_iter().chain(columns.iter().map(|column| column.0)))?;
    if let Some(points) = cx.open.analysis.own_points() {
        for OwnPoint { x, y, is_held_out, prediction } in points {
            writer.serialize((x, y, if is_held_out { "test" } else { "training" }, prediction))?;
        }
        return Ok(writer.into_inner()?);
    }
    let grain = Grain::of(
        table.into_iter().filter(|table| table.x_is_date || table.x_is_time).flat_map(|table| table.x.iter().copied()),
    );
    let samples = [&*cx.data.train, &*cx.data.validation, cx.data.test()];
    for ((set, points), sample) in ["training", "validation", "test"].into_iter().zip(cx.data.listed()).zip(samples) {
        for ([x, y], &u) in points.into_iter().zip(sample.u()) {
            let prediction: Vec<_> =
                columns.iter().map(|(_, predict)| Some(predict(u)).filter(|value| value.is_finite())).collect();
            match table {
                Some(table) if table.x_is_date => writer.serialize((grain.date(x), y, set, prediction))?,
                Some(table) if table.x_is_time => writer.serialize((grain.clock(x), y, set, prediction))?,
                _ => writer.serialize((x, y, set, prediction))?,
            }
        }
    }
    Ok(writer.into_inner()?)
}
