//! A file or pasted text, turned into two columns of numbers.

mod codes;
pub mod names;
#[cfg(feature = "files")]
mod reader;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::msg;
use crate::text::Message;
pub use codes::{Codes, Nines};
#[cfg(feature = "files")]
pub use reader::{decode, read};

pub const MAX_ROWS: usize = 200_000;
pub const MAX_BYTES: usize = 50_000_000;

crate::choices! { pub enum DecimalMark { Open = "", Point = "point", Comma = "comma" } }
crate::choices! { pub enum DateOrder { Open = "", DayFirst = "day-first", MonthFirst = "month-first" } }

/// The user's choices. An empty string leaves the choice to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// As [`names::find`] takes it. The same goes for `x` and `y`.
    pub sheet: String,
    pub x: String,
    pub y: String,
    pub decimal: DecimalMark,
    pub dates: DateOrder,
}

impl Request {
    /// These choices, and those of `other` where these leave one open.
    #[must_use]
    pub fn or(self, other: &Self) -> Self {
        let or = |own: String, other: &String| if own.is_empty() { other.clone() } else { own };
        Self {
            sheet: or(self.sheet, &other.sheet),
            x: or(self.x, &other.x),
            y: or(self.y, &other.y),
            decimal: if self.decimal == DecimalMark::Open { other.decimal } else { self.decimal },
            dates: if self.dates == DateOrder::Open { other.dates } else { self.dates },
        }
    }
}

/// The usable rows of the two chosen columns, in file order. Links store these, so fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub x_name: String,
    pub y_name: String,
    pub x: Vec<f64>,
    pub y: Vec<f64>,
    /// Whether x counts days since 1970-01-01.
    pub x_is_date: bool,
    /// Whether x counts days since midnight, or since a start.
    #[serde(default)]
    pub x_is_time: bool,
    pub left_out: usize,
    #[serde(default)]
    pub remarks: Vec<Remark>,
    #[serde(skip)]
    pub known_fingerprint: Fingerprint,
}

/// Worked out when it is first asked for. It is no part of the table, so it is neither compared nor copied.
#[derive(Debug, Default)]
pub struct Fingerprint(OnceLock<u32>);

impl Clone for Fingerprint {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Fingerprint {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Something that the reader decided, and that the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    SummaryRows(usize),
    RowNames,
    UnnamedColumns(usize),
    Sideways,
}

impl Columns {
    /// Tells these numbers from those of other tables.
    pub fn fingerprint(&self) -> u32 {
        *self.known_fingerprint.0.get_or_init(|| {
            let mut hasher = crc32fast::Hasher::new();
            for chunk in self.x.chunks(1024).chain(self.y.chunks(1024)) {
                hasher.update(&chunk.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>());
            }
            hasher.finalize()
        })
    }

    /// Whether the reader could have given it. One from a link may have been tampered with.
    pub fn is_sound(&self) -> bool {
        let Self { x, y, .. } = self;
        x.len() == y.len()
            && x.len() <= MAX_ROWS
            && x.iter().any(|&value| value != x[0])
            && x.iter().chain(y).all(|value| value.abs() <= 1e100)
    }
    /// Tells the user which columns were taken, how many rows, and what the reader decided.
    pub fn summary(&self) -> Vec<Message> {
        let (x, y) = (self.x_name.as_str(), self.y_name.as_str());
        let remark = |remark: &Remark| match *remark {
            Remark::SummaryRows(count) => msg!("remark-summary-rows", count = count),
            Remark::RowNames => msg!("remark-row-names"),
            Remark::UnnamedColumns(count) => msg!("remark-unnamed-columns", count = count),
            Remark::Sideways => msg!("remark-sideways"),
        };
        let taken = msg!("columns-taken", x = x, y = y, used = self.x.len(), left = self.left_out);
        [taken].into_iter().chain(self.remarks.iter().map(remark)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    DecimalMark,
    DateOrder,
}

/// The two ends of the table, for choosing columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub headers: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Empty if the reader did not get that far.
    pub last_rows: Vec<Vec<String>>,
    /// Whether there are more rows than these.
    pub skips_rows: bool,
    pub x: Option<usize>,
    pub y: Option<usize>,
    /// What only the user can settle.
    pub doubt: Option<Doubt>,
}

/// The preview is filled as far as the file allows, even when its columns are refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The choices that it answers.
    pub request: Request,
    pub preview: Preview,
    pub columns: Result<Columns, Message>,
}
