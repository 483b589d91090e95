//! The separator and the quote of a text file, as csv-nose finds them in a sample of its data.

use csv_nose::{Quote, Sniffer};

use super::row::Format;
use super::{date, number};
use crate::msg;
use crate::text::Message;

const SAMPLE_LINES: usize = 12;
const SAMPLE_LINE_BYTES: usize = 4000;
/// Lines of a wide table are cut at a separator, so that they still have as many cells as each other.
const SAMPLE_SEPARATORS: usize = 60;

pub struct Dialect {
    pub separator: u8,
    pub quote: u8,
    pub format: Format,
}

/// `start` is the top of the file.
pub fn detect(start: &str) -> Result<Dialect, Message> {
    let lines: Vec<&str> =
        start.split(['\r', '\n']).map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty()).collect();
    let is_data = |line: &&str| line.contains(|c: char| c.is_ascii_digit()) && !line.starts_with("# ");
    let data: Vec<&str> =
        if lines.iter().any(is_data) { lines.iter().copied().filter(is_data).collect() } else { lines.clone() };
    // Titles come first, and the last line may be cut short.
    let middle = &data[data.len() / 2..data.len() - usize::from(data.len() > 2 * SAMPLE_LINES)];
    let (mut separator, quote) = match declared_separator(start) {
        Some(separator) => (separator, b'"'),
        None => {
            let found = Sniffer::new().sniff_bytes(sample(middle).as_bytes()).map_err(|_| msg!("table-empty"))?.dialect;
            (found.delimiter, if let Quote::Some(quote) = found.quote { quote } else { b'"' })
        }
    };
    let tabbed: Vec<&str> =
        lines.iter().copied().filter(|line| line.contains('\t') && !line.starts_with('#')).collect();
    let tabbed = &tabbed[..tabbed.len() - usize::from(tabbed.len() > 2 * SAMPLE_LINES)];
    if separator == b'\t' && mixes_tabs_and_spaces(middle) {
        separator = b' ';
    }
    let format = match separator {
        b' ' => Format::Aligned,
        b'\t' if is_padded_with_tabs(tabbed) => Format::Aligned,
        by => Format::Separated { by, quotes_labels: middle.iter().all(|line| line.as_bytes()[0] == quote) },
    };
    Ok(Dialect { separator, quote, format })
}

fn all_equal(mut counts: impl Iterator<Item = usize>) -> bool {
    counts.next().is_some_and(|first| counts.all(|count| count == first))
}

/// Whether most lines have as many cells as each other only once the blank ones are dropped.
fn is_padded_with_tabs(lines: &[&str]) -> bool {
    let cells = |line: &&str| line.trim_end().split('\t').count();
    let filled = |line: &&str| line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
    let mut counts: Vec<usize> = lines.iter().map(filled).collect();
    counts.sort_unstable();
    let usual = || lines.iter().copied().filter(|line| filled(line) == counts[counts.len() / 2]);
    // Where tabs only separate, the header fills every column, or else every line has them all.
    let has_spare_columns = lines.iter().map(cells).max() > counts.last().copied()
        && !all_equal(lines.iter().map(|line| line.matches('\t').count()));
    // In a line that lacks a value, padding would hide which one.
    let is_short = |line: &&str| filled(line) < counts[counts.len() / 2];
    let none_is_short = !lines.iter().copied().skip_while(is_short).any(|line| is_short(&line));
    !all_equal(usual().map(|line| cells(&line)))
        && none_is_short
        && (counts.first() == counts.last() || has_spare_columns)
        && !lines.is_empty()
}

/// Whether some cell between tabs is really several numbers, and any white space cuts the lines evenly.
fn mixes_tabs_and_spaces(lines: &[&str]) -> bool {
    let is_number = |text: &str| number::parse(text) != [None; 2];
    let is_several = |cell: &str| cell.contains(' ') && !is_number(cell) && cell.split_whitespace().all(is_number);
    let words = |line: &&str| {
        let count = |(place, part): (usize, &str)| if place % 2 == 1 { 1 } else { part.split_whitespace().count() };
        line.split('"').enumerate().map(count).sum()
    };
    lines.iter().flat_map(|line| line.split('\t')).map(str::trim).any(is_several) && all_equal(lines.iter().map(words))
}

/// Excel's `sep=;` line.
fn declared_separator(start: &str) -> Option<u8> {
    start.trim_start_matches('"').strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// The lines are repeated to fill the sample, because the sniffer distrusts a short one.
fn sample(lines: &[&str]) -> String {
    let shortened = |line: &&str| {
        let line = plain(&line[..line.floor_char_boundary(SAMPLE_LINE_BYTES)]);
        let end =
            line.match_indices([',', ';', '\t', '|', ' ']).nth(SAMPLE_SEPARATORS).map_or(line.len(), |found| found.0);
        format!("{}\n", &line[..end])
    };
    lines.iter().cycle().take(SAMPLE_LINES).map(shortened).collect()
}

/// The line with padding squeezed and each value written as 0, so that marks inside values are not counted.
fn plain(line: &str) -> String {
    let is_in_value = |c: char| c.is_ascii_digit() || ".,'/:".contains(c);
    // Only beside another separator can a comma set off the fractions of a second.
    let has_other_separator = line.contains([';', '\t']);
    let is_date = |text: &str| {
        (date::parse(text) != [None; 2] || date::time(text).is_some())
            && (has_other_separator || !text.contains(':') || !text.contains(','))
    };
    let mut plain = String::new();
    // The year of a date is not the whole part of a number, as in `5 Jan 2020,3`.
    let mut rest = line;
    if let Some((_, after)) = line.split_once(',').filter(|(first, _)| is_date(first) && !has_other_separator) {
        (plain, rest) = ("0,".to_owned(), after);
    }
    for piece in rest.split_inclusive(|c| !is_in_value(c)) {
        let run = piece.trim_end_matches(|c| !is_in_value(c));
        let value = run.trim_matches(',');
        if number::parse(value) != [None; 2] || is_date(value) {
            plain.push_str(&piece.replacen(value, "0", 1));
        } else if piece != " " || !plain.ends_with(' ') {
            plain.push_str(piece);
        }
    }
    plain
}
