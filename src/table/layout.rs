//! Where the titles end, which row names the columns, and what each column holds.

use std::ops::Range;

use super::Request;
use super::row::{Kind, Row};

pub const YEARS: Range<u32> = 1800..2200;
const UNITS: [&str; 24] = [
    "s", "ms", "sec", "min", "h", "hr", "mm", "cm", "m", "km", "mg", "g", "kg", "ml", "l", "m/s", "°c", "°f", "%", "$",
    "€", "ppm", "unit", "units",
];

pub struct Layout {
    /// One for each column, empty where the file gives none.
    pub names: Vec<String>,
    pub kinds: Vec<Kind>,
    /// The columns up to the last that is named or mostly filled.
    pub width: usize,
    /// The index of the first row of data.
    pub start: usize,
}

impl Layout {
    /// `head` is the top of the table, without its blank rows.
    pub fn find(head: &[Row], separator: Option<u8>, request: &Request) -> Self {
        let typical = typical_rows(head);
        let widest = typical.iter().map(|row| row.width()).max().unwrap_or(0);
        let value_columns: Vec<usize> = (0..widest).filter(|&column| kind_of(&typical, column).is_value()).collect();
        let start = first_data_row(head, &value_columns, widest);
        let body: Vec<&Row> = head[start..].iter().filter(|row| !row.is_comment()).collect();
        let filled = reached_by_most(&typical, Row::width);

        let is_aligned = separator == Some(b' ');
        let header_in = |row: &Row| {
            let names = names_in(row, is_aligned);
            let touches_data = head.get(start).is_some_and(|first| first.last_line == row.last_line + 1);
            let fits = if names.len() < filled { touches_data } else { !is_aligned || names.len() <= widest };
            let is_header =
                is_more_than_a_title(&names, filled) || separator == Some(b',') && splits_one_column(&names, &typical);
            (fits && is_header).then_some(names)
        };
        let header =
            head[..start].iter().filter_map(header_in).max_by_key(|names| header_rank(names, &value_columns, request));
        let is_named = header.is_some();
        let mut names = header.unwrap_or_default();
        if is_named && separator.is_some_and(|separator| separator != b',') && lacks_row_name_heading(&names, &body) {
            names.insert(0, String::new());
        }
        if !is_named || separator.is_none() {
            // In text, an extra cell in a few rows is more likely a stray separator than a column.
            let count =
                if separator.is_some() { reached_by_most(&typical, |row| row.cells.len()).min(widest) } else { widest };
            names.resize(count.max(names.len()), String::new());
        }
        let kinds = (0..names.len()).map(|column| kind_of(&body, column)).collect();
        let named = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        Self { width: named.max(filled).min(names.len()), names, kinds, start }
    }

    pub fn has_header(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

/// The later rows that hold values: titles can hold some too, but they come first.
fn typical_rows(head: &[Row]) -> Vec<&Row> {
    let holding = |count: usize| -> Vec<&Row> {
        let values = |row: &Row| (0..row.cells.len()).filter(|&column| row.kind(column).is_value()).take(count).count();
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
fn kind_of(rows: &[&Row], column: usize) -> Kind {
    let mut counts = [0; 4];
    for row in rows {
        counts[row.kind(column) as usize] += 1;
    }
    let present = [Kind::Text, Kind::Date, Kind::Number].into_iter().filter(|&kind| counts[kind as usize] > 0);
    present.max_by_key(|&kind| counts[kind as usize]).unwrap_or(Kind::Missing)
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
    let is_named_above = head[..start].last().is_some_and(|row| words(row) >= value_columns.len().min(2));
    start + usize::from(!is_named_above && head.get(start).is_some_and(|row| has_numbers_for_names(row, words(row))))
}

/// Such as `country,2019,2020`, or the `,0,1` that pandas writes.
fn has_numbers_for_names(row: &Row, words_over_values: usize) -> bool {
    let Ok(numbers) = (1..row.width()).map(|column| row.text(column).parse()).collect::<Result<Vec<u32>, _>>() else {
        return false;
    };
    let counts_up = numbers.len() >= 2 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    if row.text(0).is_empty() && numbers.first() == Some(&0) {
        return counts_up;
    }
    let are_years = numbers.iter().all(|number| YEARS.contains(number));
    are_years && row.is_word(0) && (counts_up || words_over_values > 0)
}

fn names_in(row: &Row, is_aligned: bool) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (column, text) in row.texts().enumerate() {
        // NumPy and gnuplot put the header in a comment.
        let text = if column == 0 && !text.starts_with("# of") { text.trim_start_matches(['#', ' ']) } else { text };
        match names.last_mut() {
            Some(name) if is_aligned && text.starts_with(['(', '[']) && !is_unit_in_brackets(name) => {
                name.extend([" ", text]);
            }
            _ if is_aligned && text.is_empty() => {}
            _ => names.push(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        }
    }
    names
}

/// A title is one cell at the left. One name at the right heads a column beside unnamed row labels.
fn is_more_than_a_title(names: &[String], width: usize) -> bool {
    let names_the_last = names.get(width.saturating_sub(1)).is_some_and(|name| !name.is_empty());
    names_the_last || names.iter().filter(|name| !name.is_empty()).count() >= 2
}

/// One word above whole numbers heads a column with decimal commas, and is not the title of two columns.
fn splits_one_column(names: &[String], rows: &[&Row]) -> bool {
    matches!(names, [name] if !name.contains([' ', '=']))
        && rows.iter().all(|row| row.width() == 2 && row.texts().all(|text| !text.contains('.')))
}

/// Of rows that rank the same, the last is the header.
fn header_rank(names: &[String], value_columns: &[usize], request: &Request) -> (usize, bool, usize) {
    let is_asked_for = |name: &&String| [&request.x, &request.y].iter().any(|asked| asked.eq_ignore_ascii_case(name));
    let given = || names.iter().filter(|name| !name.is_empty());
    let is_unit =
        |name: &String| is_unit_in_brackets(name) || name == "-" || UNITS.contains(&name.to_lowercase().as_str());
    let named =
        value_columns.iter().filter(|&&column| column > 0 && names.get(column).is_some_and(|name| !name.is_empty()));
    (given().filter(is_asked_for).count(), !given().all(is_unit), named.count())
}

fn is_unit_in_brackets(name: &str) -> bool {
    name.starts_with(['(', '['])
}

/// R leaves out the heading of its row names, so every row is one cell longer than the header.
fn lacks_row_name_heading(names: &[String], body: &[&Row]) -> bool {
    !body.is_empty()
        && body.iter().all(|row| row.width() == names.len() + 1 && row.kind(0) != Kind::Date)
        && body.iter().all(|row| row.kind(0) == Kind::Text || row.text(0).parse::<u32>().is_ok())
}
