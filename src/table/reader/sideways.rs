//! A table that lies on its side, with a line for each variable.

use super::row::{Kind, Row};

const MOST_VARIABLES: usize = 8;
/// Titles and notes around the table are no wider than this.
const TITLE_CELLS: usize = 2;

/// The rows that the whole table, `all`, gives when it is stood upright, if it needs that.
pub fn turned(all: &[Row]) -> Option<Vec<Row>> {
    let lines: Vec<&Row> =
        all.iter().filter(|row| !row.is_comment() && row.width() > TITLE_CELLS).take(MOST_VARIABLES + 1).collect();
    let first_value = |row: &&Row| row.stored().find(|&column| row.kind(column).is_value());
    let labels = lines.iter().map(first_value).min()??;
    let width = lines.iter().map(|row| row.width()).max()?;
    let is_variable = |row: &&Row| {
        let typos = row.stored().filter(|&column| column >= labels && row.kind(column) == Kind::Text).count();
        (labels == 0 || row.is_word(0)) && 5 * typos <= width - labels && 2 * row.width() > width
    };
    // Without names, only a far longer line than column shows which way the table lies.
    let (most_lines, points_a_line) = if labels == 0 { (3, 3) } else { (MOST_VARIABLES, 2) };
    if !(2..=most_lines).contains(&lines.len())
        || width - labels < points_a_line * lines.len()
        || !lines.iter().all(is_variable)
    {
        return None;
    }
    let row = |column: usize| Row {
        last_line: lines[0].last_line,
        cells: lines.iter().map(|line| line.text(column)).collect(),
        numbers: lines.iter().map(|line| line.stored_number(column)).collect(),
        is_turned: true,
        ..Row::default()
    };
    Some((0..labels.min(1)).chain(labels..width).map(row).filter(|row| !row.is_blank()).collect())
}
