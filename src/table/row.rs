//! One row of cells, whichever kind of file it came from.

use csv::StringRecord;

use super::{date, number};
use crate::text::Message;

/// Excel's own limit.
pub const MAX_COLUMNS: usize = 16_384;
const SHOWN_CHARACTERS: usize = 40;
const MISSING_WORDS: [&str; 16] = [
    "na", "n/a", "n.a.", "nan", "-nan", "<na>", "nat", "null", "none", "nil", "missing", "nd", "n/d", "n.d.", "s/d",
    "\\n",
];
const TOTAL_WORDS: [&str; 6] = ["total", "totals", "grand total", "total general", "sum", "suma"];

/// Rows in file order, so that a large file is never held as a table.
pub trait Rows {
    /// Overwrites `row` with the next one. False at the end.
    fn next_into(&mut self, row: &mut Row) -> Result<bool, Message>;

    /// None for a workbook.
    fn separator(&self) -> Option<u8>;
}

#[derive(Clone, Default)]
pub struct Row {
    /// The line it ends on, from 1.
    pub last_line: u64,
    pub cells: StringRecord,
    /// By column, what a workbook stores as a number. These have no decimal mark to doubt.
    pub numbers: Vec<Option<f64>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Missing,
    Number,
    Date,
    Text,
}

impl Kind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number | Self::Date)
    }
}

impl Row {
    #[inline]
    pub fn text(&self, column: usize) -> &str {
        let text = self.cells.get(column).unwrap_or_default();
        let is_bare = |byte: Option<&u8>| byte.is_some_and(|byte| (b'#'..=b'~').contains(byte));
        if is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last()) { text } else { unpadded(text) }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.text(column))
    }

    pub fn stored_number(&self, column: usize) -> Option<f64> {
        self.numbers.get(column).copied().flatten()
    }

    pub fn kind(&self, column: usize) -> Kind {
        match self.text(column) {
            text if number::parse(text) != [None; 2] => Kind::Number,
            text if is_missing(text) => Kind::Missing,
            text if date::parse(text) != [None; 2] => Kind::Date,
            _ => Kind::Text,
        }
    }

    /// Text that is no mistyped number.
    pub fn is_word(&self, column: usize) -> bool {
        let text = self.text(column);
        self.kind(column) == Kind::Text
            && text.chars().filter(|c| c.is_alphabetic()).count() >= text.matches(char::is_numeric).count()
    }

    /// Trailing empty cells do not count.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.text(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// The line a cell starts on, since quoted cells may hold line breaks.
    pub fn line(&self, column: usize) -> String {
        let breaks: usize = self.cells.iter().skip(column).map(|cell| cell.matches('\n').count()).sum();
        self.last_line.saturating_sub(breaks as u64).to_string()
    }

    /// Also true of ruled lines and Markdown fences.
    pub fn is_blank(&self) -> bool {
        self.width() == 0 || is_decoration(self.cells.as_slice())
    }

    pub fn is_comment(&self) -> bool {
        let first = self.text(0);
        let Some(rest) = first.strip_prefix('#') else { return first.starts_with("//") };
        let labels_a_point = rest.starts_with(char::is_alphanumeric)
            && (1..self.cells.len()).filter(|&column| self.kind(column).is_value()).count() >= 2;
        !is_missing(first) && !labels_a_point
    }

    pub fn is_total(&self) -> bool {
        let label = self.texts().find(|text| !text.is_empty()).unwrap_or_default().trim_end_matches(':');
        TOTAL_WORDS.iter().any(|word| word.eq_ignore_ascii_case(label))
    }
}

fn unpadded(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'));
    // Quotes outlive the CSV parser when a space comes before them.
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

fn is_decoration(line: &str) -> bool {
    let is_rule = line.chars().all(|c| "-=+:| \t".contains(c)) && (line.contains("---") || line.contains("==="));
    is_rule || line.starts_with("```")
}

pub fn is_missing(text: &str) -> bool {
    // Such as #N/A, #DIV/0! and #¿NOMBRE?, in any language.
    let is_spreadsheet_error = text.starts_with('#')
        && !text.contains(char::is_lowercase)
        && (text.starts_with("#N/") || text.ends_with(['!', '?']));
    is_spreadsheet_error
        || text.chars().all(|c| "-–—.?…".contains(c))
        || MISSING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Text cut to fit on one line of a preview or a message.
pub fn shorten(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(SHOWN_CHARACTERS).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}
