//! The rows of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{Cell, DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxCellReader};
use zip::ZipArchive;

use super::row::{MAX_COLUMNS, Row, Rows, shorten};
use super::{Columns, MAX_BYTES, Preview, Request, choose, collect, too_large};
use crate::msg;
use crate::text::Message;

/// Cells can share one long string, so a row could unpack to far more than the file.
const MAX_CELL_CHARACTERS: usize = 256;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(bytes: &[u8], request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets: Vec<_> =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).cloned().collect();
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    preview.sheets.clone_from(&names);
    if !request.sheet.is_empty() {
        let unknown = || msg!("table-no-sheet", name = shorten(&request.sheet), sheets = choose::list(&names));
        preview.sheet = choose::find(&names, &request.sheet).ok_or_else(unknown)?;
        return read_sheet(&mut workbook, request, preview);
    }
    // A cover sheet is passed over, but not a table with a fault in it.
    let mut first_refusal = None;
    for sheet in (0..sheets.len()).filter(|&sheet| sheets[sheet].visible == SheetVisible::Visible) {
        *preview = Preview { sheets: names.clone(), sheet, ..Preview::default() };
        match read_sheet(&mut workbook, request, preview) {
            Err(refusal) if ["table-empty", "table-two-columns", "table-no-column"].contains(&refusal.id.as_str()) => {
                first_refusal.get_or_insert((refusal, preview.clone()));
            }
            columns => return columns,
        }
    }
    let (refusal, first_preview) = first_refusal.ok_or_else(|| msg!("table-empty"))?;
    *preview = first_preview;
    Err(refusal)
}

fn read_sheet(workbook: &mut Workbook, request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    let mut cells = workbook.worksheet_cells_reader(&preview.sheets[preview.sheet]).map_err(unreadable)?;
    let next = cells.next_cell().map_err(unreadable)?;
    collect::columns(&mut SheetRows { cells, next }, request, preview)
}

/// Unpacks to count, because the sizes that an archive declares can be wrong.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > room {
            return Err(too_large());
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn unreadable<E>(_: E) -> Message {
    msg!("table-bad-workbook")
}

struct SheetRows<'a, 'bytes> {
    cells: XlsxCellReader<'a, Cursor<&'bytes [u8]>>,
    next: Option<Cell<DataRef<'a>>>,
}

impl Rows for SheetRows<'_, '_> {
    fn next_into(&mut self, row: &mut Row) -> Result<bool, Message> {
        let Some((line, _)) = self.next.as_ref().map(Cell::get_position) else { return Ok(false) };
        row.last_line = u64::from(line) + 1;
        row.cells.clear();
        row.numbers.clear();
        while let Some(cell) = self.next.take_if(|cell| cell.get_position().0 == line) {
            let column = cell.get_position().1 as usize;
            if !(row.cells.len()..MAX_COLUMNS).contains(&column) {
                return Err(unreadable(()));
            }
            if *cell.get_value() != DataRef::Empty {
                let (text, number) = contents(cell.get_value());
                row.cells.extend((row.cells.len()..column).map(|_| ""));
                row.cells.push_field(&text);
                row.numbers.resize(column, None);
                row.numbers.push(number);
            }
            self.next = self.cells.next_cell().map_err(unreadable)?;
        }
        Ok(true)
    }

    fn separator(&self) -> Option<u8> {
        None
    }
}

fn contents(value: &DataRef) -> (String, Option<f64>) {
    let number = |number: f64| (number.to_string(), Some(number).filter(|number| !number.is_nan()));
    let text = |text: &str| (text.chars().take(MAX_CELL_CHARACTERS).collect::<String>().replace('\n', " "), None);
    match value {
        DataRef::Float(value) => number(*value),
        DataRef::Int(value) => number(*value as f64),
        // Durations and times of day are in days too, but from no date.
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => number(time.as_f64()),
        DataRef::DateTime(date) => (iso_date(date), None),
        DataRef::String(value) | DataRef::DateTimeIso(value) | DataRef::DurationIso(value) => text(value),
        DataRef::SharedString(value) => text(value),
        DataRef::Bool(value) => (value.to_string(), None),
        DataRef::Error(_) | DataRef::Empty => text("#N/A"),
    }
}

fn iso_date(date: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, milli) = date.to_ymd_hms_milli();
    let text = format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}");
    text.trim_end_matches(".000").trim_end_matches(" 00:00:00").to_owned()
}
