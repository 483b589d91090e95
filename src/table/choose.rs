//! Which columns become x and y.

use super::layout::{Layout, YEARS};
use super::row::{Kind, Row, shorten};
use super::{Preview, Request};
use crate::msg;
use crate::text::Message;

const LISTED_NAMES: usize = 12;

/// Notes the choice in `preview`, even when only half of it can be made.
pub fn columns(
    layout: &Layout,
    body: &[&Row],
    request: &Request,
    preview: &mut Preview,
) -> Result<[usize; 2], Message> {
    let asked = [&request.x, &request.y].map(|name| asked_column(layout, name));
    let [x, y] = fill_in(asked.each_ref().map(|column| column.clone().unwrap_or(None)), layout, body);
    (preview.x, preview.y) = (x, y);
    for column in asked {
        column?;
    }
    x.zip(y).map(Into::into).ok_or_else(|| {
        let count = usize::from(x.or(y).is_some());
        msg!("table-two-columns", count = count, columns = list(&layout.names))
    })
}

/// A name in any case, or else a number from 1.
pub fn find(names: &[String], wanted: &str) -> Option<usize> {
    let wanted = wanted.trim();
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    find_name(names, wanted).or_else(by_number)
}

fn find_name(names: &[String], wanted: &str) -> Option<usize> {
    let lowercase = wanted.to_lowercase();
    let in_any_case = || names.iter().position(|name| name.to_lowercase() == lowercase);
    names.iter().position(|name| name == wanted).or_else(in_any_case)
}

/// The name for a message. A column that has none goes by its number.
pub fn label(names: &[String], index: usize) -> String {
    names.get(index).filter(|name| !name.is_empty()).map_or_else(|| (index + 1).to_string(), |name| shorten(name))
}

pub fn list(names: &[String]) -> String {
    let quoted = (0..names.len().min(LISTED_NAMES)).map(|index| format!("“{}”", label(names, index)));
    quoted.chain((names.len() > LISTED_NAMES).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
}

fn asked_column(layout: &Layout, name: &str) -> Result<Option<usize>, Message> {
    if name.trim().is_empty() {
        return Ok(None);
    }
    let unknown = || msg!("table-no-column", name = shorten(name), columns = list(&layout.names));
    find(&layout.names, name).map(Some).ok_or_else(unknown)
}

fn fill_in(asked: [Option<usize>; 2], layout: &Layout, body: &[&Row]) -> [Option<usize>; 2] {
    let [called_x, called_y] = ["x", "y"].map(|name| find_name(&layout.names, name));
    let usable = usable_columns(layout, body);
    let is_date = |column: usize| layout.kinds[column] == Kind::Date;
    let x_beside = |y| called_x.into_iter().chain(usable.iter().copied()).find(|&x| x != y);
    let y_beside = |x| called_y.into_iter().chain(usable.iter().copied()).find(|&y| y != x && !is_date(y));
    match (asked, usable.as_slice()) {
        ([Some(x), y], _) => [Some(x), y.or_else(|| y_beside(x))],
        ([None, Some(y)], _) => [x_beside(y), Some(y)],
        _ if called_x.is_some() && called_y.is_some() => [called_x, called_y],
        (_, &[first, second, ..])
            if !is_date(first) && (is_date(second) || called_x == Some(second) || called_y == Some(first)) =>
        {
            [Some(second), Some(first)]
        }
        (_, [first, rest @ ..]) => [Some(*first), rest.iter().copied().find(|&y| !is_date(y))],
        (_, []) => [None, None],
    }
}

fn usable_columns(layout: &Layout, body: &[&Row]) -> Vec<usize> {
    let mut usable: Vec<usize> = (0..layout.names.len()).filter(|&column| layout.kinds[column].is_value()).collect();
    if starts_with_row_numbers(layout, body, &usable) {
        usable.remove(0);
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

fn starts_with_row_numbers(layout: &Layout, body: &[&Row], usable: &[usize]) -> bool {
    let Some(&column) = usable.first() else { return false };
    let is_leading = layout.kinds[..column].iter().all(|&kind| kind == Kind::Missing);
    let is_unnamed = matches!(layout.names[column].as_str(), "" | "Unnamed: 0");
    let cells = body
        .iter()
        .filter(|row| row.kind(column).is_value())
        .map(|row| row.text(column).trim_end_matches(".0").parse());
    let Ok(numbers) = cells.collect::<Result<Vec<u32>, _>>() else { return false };
    let look_like_row_numbers = if layout.has_header() {
        // Filtering and sorting leave them in any order, but years are data.
        !numbers.iter().all(|number| YEARS.contains(number))
    } else {
        usable.len() > 2 && [0, 1].into_iter().any(|first| numbers.iter().zip(first..).all(|(&a, b)| a == b))
    };
    is_leading && is_unnamed && look_like_row_numbers
}
