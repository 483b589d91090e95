//! Reads a file's bytes. The site loads this part on demand.

mod choose;
mod collect;
mod column;
mod date;
mod delimited;
mod dialect;
mod header;
mod layout;
mod number;
mod points;
mod row;
mod sequence;
mod sideways;
mod summary;
mod workbook;

use super::{Columns, MAX_BYTES, MAX_ROWS, Preview, Reading, Remark, Request, names};
use crate::text::Message;
pub use delimited::decode;

/// Reads CSV, TSV, space-separated text or a workbook, told apart by content.
pub fn read(bytes: &[u8], request: &Request) -> Reading {
    let mut preview = Preview::default();
    let columns = if bytes.len() > MAX_BYTES {
        Err(too_large())
    } else if workbook::is_workbook(bytes) {
        workbook::read(bytes, request, &mut preview)
    } else {
        delimited::read(bytes, request, &mut preview)
    };
    Reading { request: request.clone(), preview, columns }
}

fn too_large() -> Message {
    crate::msg!("table-too-large", megabytes = MAX_BYTES / 1_000_000)
}
