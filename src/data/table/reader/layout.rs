//! Where the titles end, and what each column is called and holds.

use std::ops::Range;

use super::choose::count_up;
use super::row::{Format, Kind, Row};
use super::{Remark, Request, header};

pub const YEARS: Range<u32> = 1800..2200;

pub struct Layout {
    /// One for each column, empty where the file gives none.
    pub names: Vec<String>,
    pub kinds: Vec<Kind>,
    /// The columns up to the last that is named or mostly filled.
    pub width: usize,
    /// The index of the first row of data.
    pub start: usize,
    pub format: Format,
    pub remark: Option<Remark>,
}

/// What the rows of data look like, before anything is known of a header.
pub struct Shape<'a> {
    pub format: Format,
    pub body: Vec<&'a Row>,
    pub value_columns: Vec<usize>,
    /// How many cells most rows fill, and how many the widest does.
    pub filled: usize,
    pub widest: usize,
}

impl Layout {
    /// `head` is the top of the table, without its blank rows.
    pub fn find(head: &[Row], format: Format, request: &Request) -> Self {
        let typical = typical_rows(head);
        let widest = typical.iter().map(|row| row.width()).max().unwrap_or(0);
        let usual_kinds = kinds_of(&typical, widest);
        let value_columns: Vec<usize> = (0..widest).filter(|&column| usual_kinds[column].is_value()).collect();
        let start = first_data_row(head, &value_columns, widest);
        let body = head[start..].iter().filter(|row| !row.is_comment()).collect();
        let shape = Shape { format, body, value_columns, filled: reached_by_most(&typical, Row::width), widest };

        let (mut names, remark) = header::find(&head[..start], &shape, request).unwrap_or_default();
        if format == Format::Workbook {
            names.resize(widest.max(names.len()), String::new());
        } else if names.is_empty() {
            // In text, an extra cell in a few rows is more likely a stray separator than a column.
            names.resize(reached_by_most(&typical, |row| row.cells.len()).min(widest), String::new());
        }
        let named = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let (kinds, width) = (kinds_of(&shape.body, names.len()), named.max(shape.filled).min(names.len()));
        Self { names, kinds, width, start, format, remark }
    }

    pub fn has_header(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

/// The later rows that hold values: titles can hold some too, but they come first.
fn typical_rows(head: &[Row]) -> Vec<&Row> {
    let holding = |count: usize| -> Vec<&Row> {
        let values = |row: &Row| row.stored().filter(|&column| row.kind(column).is_value()).take(count).count();
        head.iter().filter(|row| !row.is_comment() && values(row) == count).collect()
    };
    let mut rows = [2, 1, 0].into_iter().map(holding).find(|rows| !rows.is_empty()).unwrap_or_default();
    rows.split_off(rows.len() / 2)
}

fn reached_by_most(rows: &[&Row], length: impl Fn(&Row) -> usize) -> usize {
    let mut lengths: Vec<usize> = rows.iter().map(|row| length(row)).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// The majority decides, so that a typo is refused later instead of hiding its column.
fn kinds_of(rows: &[&Row], columns: usize) -> Vec<Kind> {
    let mut counts = vec![[0; 5]; columns];
    for row in rows {
        row.stored().take_while(|&column| column < columns).for_each(|at| counts[at][row.kind(at) as usize] += 1);
    }
    let commonest = |counts: [usize; 5]| {
        let present =
            [Kind::Text, Kind::Time, Kind::Date, Kind::Number].into_iter().filter(|&kind| counts[kind as usize] > 0);
        present.max_by_key(|&kind| counts[kind as usize]).unwrap_or(Kind::Missing)
    };
    counts.into_iter().map(commonest).collect()
}

fn first_data_row(head: &[Row], value_columns: &[usize], width: usize) -> usize {
    if value_columns.is_empty() {
        return head.len().min(1);
    }
    let values = |row: &Row| value_columns.iter().filter(|&&column| row.kind(column).is_value()).count();
    let words = |row: &Row| value_columns.iter().filter(|&&column| row.is_word(column)).count();
    let is_clean = |row: &Row| !row.is_comment() && values(row) >= value_columns.len().min(2) && words(row) == 0;
    let clean = head.iter().position(is_clean).unwrap_or(head.len());
    // Rows with gaps or typos just above the first clean one are data too.
    // A row of dashes there gives units.
    let is_faulty_data = |row: &Row| {
        !row.is_comment()
            && (values(row) > 0 && (words(row) == 0 || row.width() <= width)
                || words(row) == 0 && value_columns.iter().any(|&column| !matches!(row.text(column), "" | "-")))
    };
    let start = head[..clean].iter().rposition(|row| !is_faulty_data(row)).map_or(0, |above| above + 1);
    let is_named_above =
        head[..start].last().is_some_and(|row| words(row) >= value_columns.len().min(2) && row.width() >= width);
    // Titles with a date or a count in them can stand above such a header.
    let header = (start..head.len().min(clean + 1)).find(|&row| {
        [has_numbers_for_names, has_periods_for_names].iter().any(|is_header| is_header(&head[row], &head[row + 1..]))
    });
    header.filter(|_| !is_named_above).map_or(start, |header| header + 1)
}

/// Such as `Jan-21`, `2019/20` or `2000 [YR2000]`, over every column of numbers.
fn has_periods_for_names(row: &Row, below: &[Row]) -> bool {
    let over_numbers = |&column: &usize| below.iter().take(5).any(|next| next.kind(column) == Kind::Number);
    let starts_with_year =
        |text: &str| text.get(..4).and_then(|year| year.parse().ok()).is_some_and(|year| YEARS.contains(&year));
    let is_period = |&column: &usize| match row.kind(column) {
        Kind::Text => starts_with_year(row.text(column)),
        kind => kind == Kind::Date,
    };
    let columns: Vec<usize> = row.stored().filter(over_numbers).filter(|&column| !row.is_word(column)).collect();
    columns.len() >= 2 && columns.iter().all(is_period)
}

/// Such as `country,code,2019,2020`, or the `,0,1` and `0,1` that pandas writes.
fn has_numbers_for_names(row: &Row, below: &[Row]) -> bool {
    let labels = (0..row.width()).take_while(|&column| row.is_word(column) || row.text(column).is_empty()).count();
    let number = |column: usize| row.text(column).trim_end_matches(".0").parse::<u32>().ok();
    let numbers: Vec<u32> = (labels..row.width()).map_while(number).collect();
    let columns = labels..labels + numbers.len();
    if numbers.is_empty() || !(columns.end..row.width()).all(|column| row.is_word(column)) {
        return false;
    }
    if labels == 1 && row.text(0).is_empty() && numbers[0] == 0 {
        return numbers.len() >= 2 && count_up(&numbers);
    }
    let below = &below[..below.len().min(20)];
    if labels == 0 && numbers[0] == 0 {
        let has_points = |row: &Row| columns.clone().all(|column| row.text(column).contains('.'));
        let is_whole = !row.cells.as_slice().contains('.');
        return numbers.len() >= 2
            && count_up(&numbers)
            && is_whole
            && below.len() >= 5
            && below.iter().all(has_points);
    }
    let is_year = |row: &Row, column: usize| row.text(column).parse().is_ok_and(|number| YEARS.contains(&number));
    let years_below = 3 * below.iter().filter(|row| columns.clone().all(|at| is_year(row, at))).count() > below.len();
    let heads_numbers =
        (0..labels).any(|column| row.is_word(column) && below.first().is_some_and(|next| next.kind(column).is_value()));
    let in_order = numbers.len() >= 2 && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b));
    let first_runs_on = below.first().is_some_and(|next| is_year(next, labels));
    numbers.iter().all(|number| YEARS.contains(number))
        && (heads_numbers || in_order && !years_below && !first_runs_on || labels > 0 && in_order && count_up(&numbers))
}
