//! One row of cells, whichever kind of file it came from.

use csv::StringRecord;

use super::{date, number};
use crate::text::Message;

/// Excel's own limit.
pub const MAX_COLUMNS: usize = 16_384;
const MISSING_WORDS: [&str; 16] = [
    "na", "n/a", "n.a.", "nan", "-nan", "<na>", "nat", "null", "none", "nil", "missing", "nd", "n/d", "n.d.", "s/d",
    "\\n",
];
/// How a file's rows are cut into cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Workbook,
    /// `quotes_labels` is whether each row's first cell is in quotation marks, as R writes its row names.
    Separated {
        by: u8,
        quotes_labels: bool,
    },
    /// By runs of white space, so no cell is empty.
    Aligned,
}

impl Format {
    pub fn is_comma_separated(self) -> bool {
        matches!(self, Self::Separated { by: b',', .. })
    }
}

/// Rows in file order, so that a large file is never held as a table.
pub trait Rows {
    /// Overwrites `row` with the next one. False at the end.
    fn next_into(&mut self, row: &mut Row) -> Result<bool, Message>;

    fn format(&self) -> Format;
}

#[derive(Clone, Default)]
pub struct Row {
    /// The line it ends on, from 1.
    pub last_line: u64,
    pub cells: StringRecord,
    /// For each cell, what a workbook stores as a number. These have no decimal mark to doubt.
    pub numbers: Vec<Option<f64>>,
    /// The column of each cell, where the empty ones are not stored.
    pub columns: Vec<usize>,
    /// In aligned text, the cells that have more than one space before them.
    pub set_apart: Vec<usize>,
    /// Whether it was a column of the file, so that each cell is a line further down.
    pub is_turned: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Missing,
    Number,
    Date,
    Time,
    Text,
}

impl Kind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number | Self::Date | Self::Time)
    }
}

impl Row {
    #[inline]
    fn place(&self, column: usize) -> Option<usize> {
        if self.columns.is_empty() { Some(column) } else { self.columns.binary_search(&column).ok() }
    }

    /// The columns that may hold something.
    pub fn stored(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.cells.len()).map(|place| self.columns.get(place).copied().unwrap_or(place))
    }

    #[inline]
    pub fn text(&self, column: usize) -> &str {
        let text = self.place(column).and_then(|place| self.cells.get(place)).unwrap_or_default();
        let is_bare = |byte: Option<&u8>| byte.is_some_and(|byte| (b'#'..=b'~').contains(byte));
        if is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last()) { text } else { unpadded(text) }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.stored().next_back().map_or(0, |last| last + 1)).map(|column| self.text(column))
    }

    pub fn stored_number(&self, column: usize) -> Option<f64> {
        *self.numbers.get(self.place(column)?)?
    }

    pub fn kind(&self, column: usize) -> Kind {
        match self.text(column) {
            text if number::parse(text) != [None; 2] => Kind::Number,
            text if is_missing(text) => Kind::Missing,
            text if date::parse(text) != [None; 2] => Kind::Date,
            text if date::time(text).is_some() => Kind::Time,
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
        self.stored().rfind(|&column| !self.text(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// The line a cell starts on, since quoted cells may hold line breaks.
    pub fn line(&self, column: usize) -> String {
        if self.is_turned {
            return (self.last_line + column as u64).to_string();
        }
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
            && self.stored().filter(|&column| self.kind(column).is_value()).count() >= 2;
        !is_missing(first) && !labels_a_point
    }

    /// Its first cell that holds anything.
    pub fn label(&self) -> &str {
        self.stored().map(|column| self.text(column)).find(|text| !text.is_empty()).unwrap_or_default()
    }
}

fn unpadded(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'));
    // Quotes outlive the CSV parser when a space comes before them.
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

fn is_decoration(line: &str) -> bool {
    let is_rule = line.chars().all(|c| "-=+:| \t".contains(c)) && (line.contains("---") || line.contains("==="));
    let is_banner = line.len() >= 10 && line.chars().all(|c| "*_ ".contains(c));
    is_rule || is_banner || line.starts_with("```")
}

pub fn is_missing(text: &str) -> bool {
    // Such as #N/A, #DIV/0! and #¿NOMBRE?, in any language.
    let is_spreadsheet_error = text.starts_with('#')
        && !text.contains(char::is_lowercase)
        && (text.starts_with("#N/") || text.ends_with(['!', '?']));
    is_spreadsheet_error
        || text.chars().all(|c| "-–—.?…*:".contains(c))
        || MISSING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}
