//! The separator and the quote of a text file, as csv-nose finds them in a sample of its data.

use csv_nose::{Quote, Sniffer};

use super::{date, number};
use crate::msg;
use crate::text::Message;

const SAMPLE_LINES: usize = 12;
const SAMPLE_LINE_BYTES: usize = 1000;

pub struct Dialect {
    pub separator: u8,
    pub quote: u8,
}

/// `start` is the top of the file.
pub fn detect(start: &str) -> Result<Dialect, Message> {
    if let Some(separator) = declared_separator(start) {
        return Ok(Dialect { separator, quote: b'"' });
    }
    let found = Sniffer::new().sniff_bytes(sample(start).as_bytes()).map_err(|_| msg!("table-empty"))?.dialect;
    Ok(Dialect { separator: found.delimiter, quote: if let Quote::Some(quote) = found.quote { quote } else { b'"' } })
}

/// Excel's `sep=;` line.
fn declared_separator(start: &str) -> Option<u8> {
    start.trim_start_matches('"').strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// Lines from below the titles. They are repeated to fill the sample, because the sniffer distrusts a short one.
fn sample(start: &str) -> String {
    let lines = || start.split(['\r', '\n']).map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty());
    let is_data = |line: &&str| line.contains(|c: char| c.is_ascii_digit()) && !line.starts_with("# ");
    let data: Vec<&str> =
        if lines().any(|line| is_data(&line)) { lines().filter(is_data).collect() } else { lines().collect() };
    let middle = &data[data.len() / 2..];
    middle
        .iter()
        .cycle()
        .take(SAMPLE_LINES)
        .map(|line| plain(&line[..line.floor_char_boundary(SAMPLE_LINE_BYTES)]) + "\n")
        .collect()
}

/// The line with padding squeezed and each value written as 0, so that marks inside values are not counted.
fn plain(line: &str) -> String {
    let is_in_value = |c: char| c.is_ascii_digit() || ".,'/:".contains(c);
    let is_date = |text: &str| date::parse(text) != [None; 2];
    let mut plain = String::new();
    // The year of a date is not the whole part of a number, as in `5 Jan 2020,3`.
    let mut rest = line;
    if let Some((_, after)) = line.split_once(',').filter(|(first, _)| is_date(first)) {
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
