//! A file or pasted text, turned into two columns of numbers.

#[cfg(feature = "files")]
mod choose;
#[cfg(feature = "files")]
mod collect;
#[cfg(feature = "files")]
mod column;
#[cfg(feature = "files")]
mod date;
#[cfg(feature = "files")]
mod delimited;
#[cfg(feature = "files")]
mod dialect;
#[cfg(feature = "files")]
mod layout;
#[cfg(feature = "files")]
mod number;
#[cfg(feature = "files")]
mod row;
#[cfg(feature = "files")]
mod workbook;

use serde::{Deserialize, Serialize};

use crate::text::Message;
#[cfg(feature = "files")]
pub use delimited::decode;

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

impl Columns {
    /// Tells the user which columns were taken, and how many rows.
    pub fn summary(&self) -> Message {
        let Self { x_name, y_name, .. } = self.clone();
        crate::msg!("columns-taken", x = x_name, y = y_name, used = self.x.len(), left = self.left_out)
    }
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

/// Reads CSV, TSV, space-separated text or an xlsx workbook, told apart by content.
#[cfg(feature = "files")]
pub fn read(bytes: &[u8], request: &Request) -> Reading {
    let mut preview = Preview::default();
    let columns = if bytes.len() > MAX_BYTES {
        Err(too_large())
    } else if workbook::is_zip(bytes) {
        workbook::read(bytes, request, &mut preview)
    } else {
        delimited::read(bytes, request, &mut preview)
    };
    Reading { preview, columns }
}

#[cfg(feature = "files")]
fn too_large() -> Message {
    crate::msg!("table-too-large", megabytes = MAX_BYTES / 1_000_000)
}
