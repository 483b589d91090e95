//! Which row above the data names the columns, and which column each name belongs to.

use super::choose::{count_up, whole_numbers};
use super::layout::{Shape, YEARS};
use super::row::{Format, Kind, Row};
use super::{Remark, Request, number};

const UNITS: &str = "s|ms|sec|min|h|hr|mm|cm|m|km|mg|g|kg|ml|l|m/s|°c|°f|deg c|degc|v|mv|volts|ma|hz|hpa|kpa|%|$|€|ppm|\
unit|units|yyyy|dd|ts|rn|smp|avg|-|#";
/// Over 1, 2, 3 these name that column, which is then no list of row names.
const COUNTS: [&str; 8] = ["day", "week", "month", "trial", "run", "step", "día", "semana"];

/// `above` is the rows before the data.
pub fn find(above: &[Row], shape: &Shape, request: &Request) -> Option<(Vec<String>, Option<Remark>)> {
    let asked_for = |names: &[String]| {
        let is_asked = |name: &&String| [&request.x, &request.y].iter().any(|asked| asked.eq_ignore_ascii_case(name));
        given(names).filter(is_asked).count()
    };
    let candidate = |(place, row): (usize, &Row)| {
        let names = names_in(row, shape);
        // A comment, or a line cut at its spaces, is likely prose unless it stands right over the data.
        let is_passed_over =
            |later: &Row| are_units(&names_in(later, shape)) || later.is_comment() && !row.is_comment();
        let may_be_prose = (shape.format == Format::Aligned || row.is_comment())
            && asked_for(&names) == 0
            && !above[place + 1..].iter().all(is_passed_over);
        let touches_data = shape.body.first().is_some_and(|first| first.last_line == row.last_line + 1);
        let fits = match names.len() < shape.filled {
            true => touches_data,
            false => shape.format != Format::Aligned || names.len() <= shape.widest,
        };
        (fits && !may_be_prose && is_more_than_a_title(&names, shape.filled)).then_some(names)
    };
    let rank = |names: &Vec<String>| {
        let is_named = |&&column: &&usize| column > 0 && names.get(column).is_some_and(|name| !name.is_empty());
        (asked_for(names), !are_units(names), shape.value_columns.iter().filter(is_named).count())
    };
    // Of rows that rank the same, the last is the header.
    let mut names = above.iter().enumerate().filter_map(candidate).max_by_key(rank)?;

    let extra =
        shape.body.iter().map(|row| row.cells.len()).min().unwrap_or(0).min(shape.filled).saturating_sub(names.len());
    let remark = if extra == 0 || shape.format == Format::Workbook || may_split_a_number(shape) {
        None
    } else if extra == 1 && starts_with_row_names(shape, &names[0]) {
        names.insert(0, String::new());
        Some(Remark::RowNames)
    } else if shape.format == Format::Aligned && asked_for(&names) == 0 {
        // Too few words over aligned columns are as likely a title.
        return None;
    } else {
        names.resize(shape.filled, String::new());
        Some(Remark::UnnamedColumns(extra))
    };
    Some((names, remark))
}

fn given(names: &[String]) -> impl Iterator<Item = &String> {
    names.iter().filter(|name| !name.is_empty())
}

fn names_in(row: &Row, shape: &Shape) -> Vec<String> {
    let cells = row.texts().enumerate().map(|(column, text)| {
        // NumPy and gnuplot put the header in a comment, but a lone # may head the row numbers.
        let is_name = text.starts_with("# of") || text == "#" && shape.format != Format::Aligned;
        let text = if column == 0 && !is_name { text.trim_start_matches(['#', ' ']) } else { text };
        (column, text.split_whitespace().collect::<Vec<_>>().join(" "))
    });
    if shape.format != Format::Aligned {
        return cells.map(|(_, name)| name).collect();
    }
    let words: Vec<(usize, String)> = cells.filter(|(_, word)| !word.is_empty()).collect();
    let joined = |goes_on: &dyn Fn(&str, &(usize, String)) -> bool| {
        let mut names: Vec<String> = Vec::new();
        for word in &words {
            match names.last_mut() {
                Some(name) if goes_on(name, word) => name.extend([" ", &word.1]),
                _ => names.push(word.1.clone()),
            }
        }
        // NIST writes `Data:` before the names.
        let has_lead_in = names.len() == shape.filled + 1 && names[0].ends_with(':');
        names.split_off(usize::from(has_lead_in))
    };
    let names = joined(&|name, (_, word)| is_in_brackets(word) && !is_in_brackets(name));
    // Names that hold spaces are told apart by the wider gaps between them.
    let by_gaps = joined(&|_, (column, _)| !row.set_apart.contains(column));
    if names.len() > shape.widest && by_gaps.len() == shape.filled { by_gaps } else { names }
}

/// A title is one cell at the left. One name at the right heads a column beside unnamed row labels.
fn is_more_than_a_title(names: &[String], width: usize) -> bool {
    names.get(width.saturating_sub(1)).is_some_and(|name| !name.is_empty()) || given(names).count() >= 2
}

fn is_in_brackets(name: &str) -> bool {
    name.starts_with(['(', '['])
}

fn are_units(names: &[String]) -> bool {
    let is_unit = |name: &&String| {
        is_in_brackets(name) || name.contains("10^") || UNITS.split('|').any(|unit| unit == name.to_lowercase())
    };
    4 * given(names).filter(is_unit).count() >= 3 * given(names).count()
}

/// Whether a comma inside a number could be what makes every row longer than the header.
fn may_split_a_number(shape: &Shape) -> bool {
    let Format::Separated { by: b',', quotes_labels: false } = shape.format else { return false };
    let has_points = |row: &&Row| row.stored().any(|at| row.kind(at) == Kind::Number && row.text(at).contains('.'));
    let marks = if shape.body.iter().any(has_points) { 1 } else { 2 };
    let joins = |row: &Row, column: usize| {
        let joined = format!("{},{}", row.text(column - 1), row.text(column));
        number::parse(&joined)[..marks].iter().any(Option::is_some)
    };
    (1..shape.filled).any(|column| shape.body.iter().all(|row| joins(row, column)))
}

/// R leaves out the heading of its row names, which are words or row numbers, and all different.
fn starts_with_row_names(Shape { format, body, filled, .. }: &Shape, first_name: &str) -> bool {
    let all = |column: usize, kind: Kind| body.iter().all(|row| row.kind(column) == kind);
    let mut labels: Vec<&str> = body.iter().map(|row| row.text(0)).collect();
    labels.sort_unstable();
    let is_unquoted_csv = *format == Format::Separated { by: b',', quotes_labels: false };
    let are_row_numbers = |numbers: Vec<u32>| {
        let steps_evenly = numbers.len() > 2
            && !count_up(&numbers)
            && numbers.windows(3).all(|three| u64::from(three[0]) + u64::from(three[2]) == 2 * u64::from(three[1]));
        let is_counted = numbers[0] <= 1 && count_up(&numbers) && !COUNTS.contains(&first_name.to_lowercase().as_str());
        matches!(format, Format::Separated { quotes_labels: true, .. })
            || !numbers.iter().all(|number| YEARS.contains(number)) && !steps_evenly && (!is_unquoted_csv || is_counted)
    };
    labels.is_sorted_by(|a, b| a < b)
        && (all(0, Kind::Text) && !(is_unquoted_csv && all(filled - 1, Kind::Text))
            || all(0, Kind::Number) && whole_numbers(body, 0).is_some_and(are_row_numbers))
}
