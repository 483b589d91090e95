//! A file or pasted text, turned into two columns of numbers.

use serde::{Deserialize, Serialize};

use crate::text::Message;

pub const MAX_ROWS: usize = 200_000;
pub const MAX_BYTES: usize = 50_000_000;

/// The user's choices. An empty string leaves the choice to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// A name in any case, or a number from 1. The same goes for `x` and `y`.
    pub sheet: String,
    pub x: String,
    pub y: String,
    /// `point` or `comma`.
    pub decimal: String,
    /// `day-first` or `month-first`.
    pub dates: String,
}

/// The usable rows of the two chosen columns, in file order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub x_name: String,
    pub y_name: String,
    pub x: Vec<f64>,
    pub y: Vec<f64>,
    /// Whether x counts days since 1970-01-01.
    pub x_is_date: bool,
    pub left_out: usize,
}

/// The top of the table, for choosing columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub headers: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub x: Option<usize>,
    pub y: Option<usize>,
}

/// The preview is filled as far as the file allows, even when its columns are refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub preview: Preview,
    pub columns: Result<Columns, Message>,
}
