//! One pass over the rows: the top settles the layout, and the rest streams into two columns.

use std::collections::VecDeque;

use super::choose::count_up;
use super::layout::Layout;
use super::names::shorten;
use super::points::{Points, check_width};
use super::row::{Format, Row, Rows};
use super::{Columns, Preview, Remark, Request, choose, date, sideways};
use crate::data::table::Doubt;
use crate::msg;
use crate::text::Message;

const HEAD_ROWS: usize = 500;
const HEAD_BYTES: usize = 2_000_000;
const FIRST_ROWS: usize = 6;
const LAST_ROWS: usize = 3;

pub fn columns(rows: &mut impl Rows, request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    let (head, is_whole) = read_head(rows)?;
    if let Some(turned) = is_whole.then(|| sideways::turned(&head)).flatten() {
        // Nothing is aligned any more, and no header can be short.
        let format = if rows.format() == Format::Aligned {
            Format::Separated { by: b',', quotes_labels: true }
        } else {
            rows.format()
        };
        let layout = Layout { remark: Some(Remark::Sideways), ..Layout::find(&turned, format, request) };
        match read(&turned, &layout, None::<&mut dyn Rows>, request, preview) {
            // The user has named a column of the table as it lies.
            Err(refusal) if refusal.id == "table-no-column" && request_fits(&head, request) => {}
            outcome => return outcome,
        }
    }
    let layout = Layout::find(&head, rows.format(), request);
    read(&head, &layout, (!is_whole).then_some(rows), request, preview)
}

fn request_fits(head: &[Row], request: &Request) -> bool {
    head.iter().flat_map(Row::texts).any(|cell| !cell.is_empty() && (cell == request.x || cell == request.y))
}

fn read(
    head: &[Row],
    layout: &Layout,
    rest: Option<&mut (impl Rows + ?Sized)>,
    request: &Request,
    preview: &mut Preview,
) -> Result<Columns, Message> {
    let body: Vec<&Row> = head[layout.start..].iter().filter(|row| !row.is_comment()).collect();
    fill_preview(preview, layout, &body, rest.is_none());
    if body.is_empty() {
        return Err(msg!("table-empty"));
    }
    // Each is the place of a reading, if the user has chosen one.
    let [decimal, dates] = [request.decimal as usize, request.dates as usize].map(|choice| choice.checked_sub(1));
    let chosen = choose::columns(layout, &body, request, preview);
    if decimal != Some(0) && is_one_column(head, layout, &body) {
        preview.doubt = Some(Doubt::DecimalMark);
        return Err(msg!(
            "table-one-column",
            line = body[0].line(0),
            value = shorten(&body[0].texts().collect::<Vec<_>>().join(","))
        ));
    }
    if chosen.is_err() {
        // A row that overruns the header says more than the lack of columns does.
        check_width(body[0], layout, 0)?;
    }
    let chosen = chosen?;
    if lacks_years(&body, chosen[0]) {
        return Err(msg!("table-no-year", line = body[0].line(chosen[0]), value = body[0].text(chosen[0])));
    }
    let mut points = Points::new(layout, &body, chosen);
    body.iter().try_for_each(|row| points.add(row))?;
    if let Some(rows) = rest {
        // The rows take turns in these, so that keeping the last few copies nothing.
        let mut last: VecDeque<Row> = body.iter().rev().take(LAST_ROWS).rev().map(|&row| row.clone()).collect();
        let mut row = Row::default();
        while rows.next_into(&mut row)? {
            points.add(&row)?;
            if !row.is_blank() && !row.is_comment() {
                last.push_back(row);
                row = last.pop_front().unwrap_or_default();
            }
        }
        preview.last_rows = last.iter().map(|row| cells(row, layout)).collect();
    }
    points.finish(decimal, dates, &mut preview.doubt)
}

/// The top of the table, and whether that is all of it.
fn read_head(rows: &mut impl Rows) -> Result<(Vec<Row>, bool), Message> {
    let (mut head, mut bytes, mut row) = (Vec::new(), 0, Row::default());
    while head.len() < HEAD_ROWS && bytes < HEAD_BYTES {
        if !rows.next_into(&mut row)? {
            return Ok((head, true));
        }
        if !row.is_blank() {
            bytes += row.cells.as_slice().len() + row.cells.len() * size_of::<usize>();
            head.push(std::mem::take(&mut row));
        }
    }
    Ok((head, false))
}

fn cells(row: &Row, layout: &Layout) -> Vec<String> {
    (0..layout.names.len()).map(|column| shorten(row.text(column))).collect()
}

fn fill_preview(preview: &mut Preview, layout: &Layout, body: &[&Row], is_whole: bool) {
    let (first, rest) = body.split_at(FIRST_ROWS.min(body.len()));
    let last = &rest[rest.len().saturating_sub(if is_whole { LAST_ROWS } else { 0 })..];
    preview.headers = layout.names.iter().map(|name| shorten(name)).collect();
    [preview.rows, preview.last_rows] = [first, last].map(|rows| rows.iter().map(|row| cells(row, layout)).collect());
    preview.skips_rows = last.len() < rest.len() || !is_whole;
}

/// Whether lines such as `7,25` are more likely one number with a decimal comma than two.
fn is_one_column(head: &[Row], layout: &Layout, body: &[&Row]) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let could_be_one = |row: &&Row| {
        row.cells.len() <= 2 && is_digits(row.text(0).trim_start_matches('-')) && row.cells.get(1).is_none_or(is_digits)
    };
    if !layout.format.is_comma_separated()
        || layout.names.len() != 2
        || layout.has_header()
        || !body.iter().all(could_be_one)
    {
        return false;
    }
    let fractions = || body.iter().map(|row| row.text(1)).filter(|digits| !digits.is_empty());
    let heading = head[..layout.start]
        .last()
        .filter(|row| row.cells.len() == 1 && row.last_line + 1 == body[0].last_line && !row.is_comment());
    let are_quarters = body.len() >= 4 && fractions().all(|digits| ["5", "25", "75"].contains(&digits));
    let is_one_word = heading.is_some_and(|row| !row.text(0).contains([' ', '=']));
    // Decimals either all have one length, or never end in zero.
    let is_ragged = fractions().any(|digits| digits.ends_with('0'))
        && fractions().any(|digits| digits.len() != body[0].text(1).len());
    let counts = choose::whole_numbers(body, 0).is_some_and(|numbers| count_up(&numbers));
    let has_leading_zero = fractions().any(|digits| digits.len() > 1 && digits.starts_with('0'));
    is_one_word || has_leading_zero || are_quarters && !counts || heading.is_some() && !is_ragged && !counts
}

/// Whether `Jan-30`, `Jan-31`, `Feb-01` are days with no year: they are in order as days, but not as years.
fn lacks_years(body: &[&Row], column: usize) -> bool {
    let Some(dates) = body.iter().map(|row| date::short_month(row.text(column))).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let as_years = || dates.iter().map(|&(month, year)| ((i16::from(year) + 31) % 100, month));
    let new_years = dates.windows(2).filter(|pair| pair[0] > pair[1]).count();
    dates.iter().all(|&(_, day)| (1..=31).contains(&day))
        && new_years <= usize::from(dates.windows(2).any(|pair| (pair[0].0, pair[1].0) == (12, 1)))
        && !as_years().is_sorted()
}
