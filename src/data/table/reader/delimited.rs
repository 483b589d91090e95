//! The rows of a text file.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::StringRecord;
use encoding_rs::{Decoder, Encoding};

use super::dialect::{self, Dialect};
use super::row::{Format, MAX_COLUMNS, Row, Rows};
use super::{Columns, Preview, Request, collect};
use crate::msg;
use crate::text::Message;

const CHUNK_BYTES: usize = 1 << 16;
const ENCODING_SAMPLE_BYTES: usize = 4096;
/// A row costs several times its length in memory.
const MAX_ROW_BYTES: usize = 250_000;

pub fn read(bytes: &[u8], request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    let encoding = detect_encoding(bytes);
    let (start, ..) = encoding.decode(&bytes[..bytes.len().min(CHUNK_BYTES)]);
    if start.contains('\0') {
        return Err(msg!("table-unknown-format"));
    }
    if start.lines().any(|line| line.trim() == "[[step]]") {
        return Err(msg!("table-is-steps"));
    }
    let Dialect { separator, quote, format } = dialect::detect(&start)?;
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quote(quote)
        .buffer_capacity(CHUNK_BYTES)
        .from_reader(Decoded::new(bytes, encoding, separator == b' '));
    collect::columns(&mut TextRows { reader, format, spare: StringRecord::new() }, request, preview)
}

/// A whole text file, in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    detect_encoding(bytes).decode(bytes).0.into_owned()
}

/// A byte order mark overrides this when the text is decoded.
fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A table has few letters to judge by, so the hint leans towards Windows-1252.
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}

struct TextRows<'a> {
    reader: csv::Reader<Decoded<'a>>,
    format: Format,
    spare: StringRecord,
}

impl Rows for TextRows<'_> {
    fn next_into(&mut self, row: &mut Row) -> Result<bool, Message> {
        let line = self.reader.position().line();
        self.reader.get_mut().row_bytes = 0;
        match self.reader.read_record(&mut row.cells) {
            Ok(false) => return Ok(false),
            Ok(true) if row.cells.len() <= MAX_COLUMNS => {}
            Err(error) if !error.is_io_error() => return Err(msg!("table-unknown-format")),
            Ok(true) => return Err(msg!("table-too-many-columns", line = line.to_string(), limit = MAX_COLUMNS)),
            Err(_) => {
                return Err(msg!(
                    "table-long-row",
                    line = line.to_string(),
                    kilobytes = MAX_ROW_BYTES / 1000,
                    columns = MAX_COLUMNS
                ));
            }
        }
        row.last_line = self.reader.position().line() - 1;
        // The text ends with a line break, so only an open quote reads on past it.
        if self.reader.get_ref().exhausted {
            row.last_line += 1;
            return Err(msg!("table-open-quote", line = row.line(row.cells.len().saturating_sub(1))));
        }
        row.set_apart.clear();
        if self.format == Format::Aligned && row.cells.iter().any(|cell| cell.trim().is_empty()) {
            self.spare.clear();
            for cell in &row.cells {
                if cell.trim().is_empty() { row.set_apart.push(self.spare.len()) } else { self.spare.push_field(cell) }
            }
            std::mem::swap(&mut row.cells, &mut self.spare);
        }
        Ok(true)
    }

    fn format(&self) -> Format {
        self.format
    }
}

/// The file as UTF-8 with every line ended by `\n`, a chunk at a time so that it is never copied whole.
struct Decoded<'a> {
    rest: &'a [u8],
    decoder: Decoder,
    tabs_are_spaces: bool,
    after_return: bool,
    last_line_ended: bool,
    exhausted: bool,
    row_bytes: usize,
}

impl<'a> Decoded<'a> {
    fn new(rest: &'a [u8], encoding: &'static Encoding, tabs_are_spaces: bool) -> Self {
        let decoder = encoding.new_decoder();
        Self {
            rest,
            decoder,
            tabs_are_spaces,
            after_return: false,
            last_line_ended: false,
            exhausted: false,
            row_bytes: 0,
        }
    }

    /// Returns the new length. The CSV parser counts only `\n` as a line.
    fn unify_line_ends(&mut self, text: &mut [u8]) -> usize {
        if !self.after_return && !text.contains(&b'\r') {
            return text.len();
        }
        let mut length = 0;
        for index in 0..text.len() {
            let byte = text[index];
            text[length] = if byte == b'\r' { b'\n' } else { byte };
            length += usize::from(!(self.after_return && byte == b'\n'));
            self.after_return = byte == b'\r';
        }
        length
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > MAX_ROW_BYTES {
            return Err(io::ErrorKind::InvalidData.into());
        }
        while !self.rest.is_empty() {
            let (_, read, written, _) = self.decoder.decode_to_utf8(self.rest, buffer, true);
            self.rest = &self.rest[read..];
            let length = self.unify_line_ends(&mut buffer[..written]);
            if self.tabs_are_spaces {
                buffer[..length].iter_mut().filter(|byte| **byte == b'\t').for_each(|byte| *byte = b' ');
            }
            self.row_bytes += length;
            if length > 0 {
                return Ok(length);
            }
        }
        self.exhausted = std::mem::replace(&mut self.last_line_ended, true);
        if self.exhausted { Ok(0) } else { b"\n".as_slice().read(buffer) }
    }
}
