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
    let (variables, words): (Vec<&Row>, Vec<&Row>) = lines.iter().partition(|row| first_value(row).is_some());
    let labels = variables.iter().filter_map(first_value).min()?;
    let width = lines.iter().map(|row| row.width()).max()?;
    let name_column = (0..labels).find(|&column| variables.iter().any(|row| row.is_word(column)));
    let is_variable = |row: &&Row| {
        let typos = row.stored().filter(|&column| column >= labels && row.kind(column) == Kind::Text).count();
        let is_named = name_column.is_none_or(|column| row.is_word(column) || row.text(column).is_empty());
        is_named && 5 * typos <= width - labels && 2 * row.width() > width
    };
    // Without names, or under what may be a header, only lines far longer than the columns show how the table lies.
    let fewest_points = match (name_column, words.len(), variables.len()) {
        (Some(_), 0, count @ 2..=3) => count + 1,
        (Some(_), 0, count @ 4..=MOST_VARIABLES) => 2 * count,
        (Some(_), 1, count @ 2..=3) | (None, 0, count @ 2..=3) => 2 * count + 1,
        _ => return None,
    };
    if width - labels < fewest_points || !variables.iter().all(is_variable) {
        return None;
    }
    let row = |column: usize| Row {
        last_line: lines[0].last_line,
        cells: lines.iter().map(|line| line.text(column)).collect(),
        numbers: lines.iter().map(|line| line.stored_number(column)).collect(),
        is_turned: true,
        ..Row::default()
    };
    Some(name_column.into_iter().chain(labels..width).map(row).filter(|row| !row.is_blank()).collect())
}
