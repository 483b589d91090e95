//! Which of a file's columns are worth taking as x and y.

use super::layout::{Layout, YEARS};
use super::names::Offer;
use super::row::{Format, Kind, Row};
use super::{Preview, Request};
use super::{date, sequence};
use crate::text::Message;

const INDEX_NAMES: [&str; 17] = [
    "record",
    "index",
    "idx",
    "id",
    "row",
    "rows",
    "rowid",
    "rowname",
    "rownames",
    "rownumber",
    "no",
    "nr",
    "nº",
    "obs",
    "fila",
    "índice",
    "",
];

/// Notes the choice in `preview`, even when only half of it can be made.
pub fn columns(
    layout: &Layout,
    body: &[&Row],
    request: &Request,
    preview: &mut Preview,
) -> Result<[usize; 2], Message> {
    // A workbook stores a duration as a number, which can be y.
    let is_moment = |&column: &usize| {
        matches!(layout.kinds[column], Kind::Date | Kind::Time)
            && !(layout.format == Format::Workbook && is_duration(layout, body, column))
    };
    let moments: Vec<usize> = (0..layout.names.len()).filter(is_moment).collect();
    let offer = Offer { names: &layout.names, usable: &usable_columns(layout, body), moments: &moments };
    let ([x, y], chosen) = offer.choose(request);
    (preview.x, preview.y) = (x, y);
    chosen
}

fn usable_columns(layout: &Layout, body: &[&Row]) -> Vec<usize> {
    let mut usable: Vec<usize> = (0..layout.names.len()).filter(|&column| layout.kinds[column].is_value()).collect();
    if starts_with_row_numbers(layout, body, &usable) {
        usable.remove(0);
    }
    let is_poor = |column| {
        is_named_index(layout, body, column) || layout.format != Format::Workbook && is_duration(layout, body, column)
    };
    let others: Vec<usize> = usable.iter().copied().filter(|&column| !is_poor(column)).collect();
    if others.len() >= 2 && others.iter().any(|&column| layout.kinds[column] == Kind::Number) {
        usable = others;
    }
    if usable.len() == 1 {
        // Its values may begin below the rows seen so far.
        let is_empty_so_far =
            |&column: &usize| layout.kinds[column] == Kind::Missing && !layout.names[column].is_empty();
        usable.extend((0..layout.names.len()).find(is_empty_so_far));
        usable.sort_unstable();
    }
    usable
}

/// Times that follow a column of numbers and are in no order, such as runners' results.
fn is_duration(layout: &Layout, body: &[&Row], column: usize) -> bool {
    let is_in_order = || {
        let mut days: Vec<f64> = body.iter().filter_map(|row| date::time(row.text(column))).collect();
        sequence::carry_the_clock(&mut days);
        days.is_sorted()
    };
    layout.kinds[column] == Kind::Time && layout.kinds[..column].contains(&Kind::Number) && !is_in_order()
}

/// The column's values, if they are all whole numbers.
pub fn whole_numbers(body: &[&Row], column: usize) -> Option<Vec<u32>> {
    let cells = body.iter().filter(|row| row.kind(column).is_value());
    cells.map(|row| row.text(column).trim_end_matches(".0").parse().ok()).collect()
}

pub fn count_up(numbers: &[u32]) -> bool {
    numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}

/// Such as `Index`, `No.` or `#`, over 1, 2, 3.
fn is_named_index(layout: &Layout, body: &[&Row], column: usize) -> bool {
    let name = &layout.names[column];
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    (name == "#" || !letters.is_empty())
        && INDEX_NAMES.contains(&letters.to_lowercase().as_str())
        && whole_numbers(body, column).is_some_and(|numbers| count_up(&numbers))
}

fn starts_with_row_numbers(layout: &Layout, body: &[&Row], usable: &[usize]) -> bool {
    let Some(&column) = usable.first() else { return false };
    let is_leading = layout.kinds[..column].iter().all(|&kind| kind == Kind::Missing);
    let is_unnamed = matches!(layout.names[column].as_str(), "" | "Unnamed: 0");
    let Some(numbers) = whole_numbers(body, column) else { return false };
    let look_like_row_numbers = if layout.has_header() {
        // Filtering and sorting leave them in any order, but years are data.
        !numbers.iter().all(|number| YEARS.contains(number))
    } else {
        usable.len() > 2 && numbers.first().is_some_and(|&first| first <= 1) && count_up(&numbers)
    };
    is_leading && is_unnamed && look_like_row_numbers
}
