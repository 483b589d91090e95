//! The rows of an xlsx, xls or ods workbook.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};

use calamine::{
    Cell, Data, DataRef, ExcelDateTime, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError,
    XlsOptions, Xlsx, XlsxError,
};
use zip::ZipArchive;

use super::names::{find, list, shorten};
use super::row::{Format, MAX_COLUMNS, Row, Rows};
use super::{Columns, MAX_BYTES, Preview, Request, collect, too_large};
use crate::msg;
use crate::text::Message;

/// Cells can share one long string, so a row could unpack to far more than the file.
const MAX_CELL_CHARACTERS: usize = 256;

/// An xls sheet is held whole, empty cells and all.
const MAX_XLS_CELLS: usize = 20_000_000;

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of an xls file, and of an xlsx file that has a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, Message> {
    let (file, locked) = (Cursor::new(bytes), || msg!("table-password"));
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
    }
    match Xlsx::new(file.clone()) {
        Ok(workbook) => Ok(Sheets::Xlsx(workbook)),
        Err(XlsxError::Password) => Err(locked()),
        Err(_) if bytes.starts_with(ZIP) => match Ods::new(file) {
            Err(OdsError::Password) => Err(locked()),
            Err(OdsError::CellLimitExceeded { max, .. }) => Err(msg!("table-too-many-cells", limit = max)),
            opened => opened.map(Sheets::Ods).map_err(unreadable),
        },
        Err(_) => {
            let mut options = XlsOptions::default();
            options.max_cells = MAX_XLS_CELLS;
            match Xls::new_with_options(file, options) {
                Err(XlsError::Password) => Err(locked()),
                Err(XlsError::CellLimitExceeded { max, .. }) => Err(msg!("table-too-many-cells", limit = max)),
                opened => opened.map(Sheets::Xls).map_err(unreadable),
            }
        }
    }
}

pub fn read(bytes: &[u8], request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    let mut workbook = open(bytes)?;
    let sheets: Vec<_> =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).cloned().collect();
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    preview.sheets.clone_from(&names);
    if !request.sheet.is_empty() {
        let unknown = || msg!("table-no-sheet", name = shorten(&request.sheet), sheets = list(&names));
        preview.sheet = find(&names, &request.sheet).ok_or_else(unknown)?;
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
    let name = preview.sheets[preview.sheet].clone();
    // Only xlsx can be read a cell at a time.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let cells = std::iter::from_fn(|| reader.next_cell().map_err(unreadable).transpose());
        return collect::columns(&mut SheetRows(cells.peekable(), BTreeSet::new()), request, preview);
    }
    let range = workbook.worksheet_range(&name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let cells = range
        .used_cells()
        .map(|(row, column, value)| Ok(Cell::new((top + row as u32, left + column as u32), borrowed(value))));
    collect::columns(&mut SheetRows(cells.peekable(), BTreeSet::new()), request, preview)
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(value) => DataRef::Int(*value),
        Data::Float(value) => DataRef::Float(*value),
        Data::Bool(value) => DataRef::Bool(*value),
        Data::DateTime(value) => DataRef::DateTime(*value),
        Data::String(text) | Data::DateTimeIso(text) => DataRef::SharedString(text),
        Data::DurationIso(text) => DataRef::DurationIso(text.clone()),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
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

/// The cells, and the columns that have held a time of day.
struct SheetRows<Cells: Iterator>(std::iter::Peekable<Cells>, BTreeSet<usize>);

impl<'a, Cells: Iterator<Item = Result<Cell<DataRef<'a>>, Message>>> Rows for SheetRows<Cells> {
    fn next_into(&mut self, row: &mut Row) -> Result<bool, Message> {
        let Some(first) = self.0.peek() else { return Ok(false) };
        let (line, _) = first.as_ref().map_err(Clone::clone)?.get_position();
        row.last_line = u64::from(line) + 1;
        row.cells.clear();
        row.numbers.clear();
        row.columns.clear();
        while let Some(Ok(cell)) = self.0.next_if(|cell| cell.as_ref().is_ok_and(|cell| cell.get_position().0 == line))
        {
            let column = cell.get_position().1 as usize;
            if column >= MAX_COLUMNS {
                return Err(msg!("table-too-many-columns", line = row.last_line.to_string(), limit = MAX_COLUMNS));
            }
            if row.columns.last().is_some_and(|&last| last >= column) {
                return Err(unreadable(()));
            }
            if *cell.get_value() != DataRef::Empty {
                if matches!(cell.get_value(), DataRef::DateTime(time) if time.as_f64() < 1.0) {
                    self.1.insert(column);
                }
                let (text, number) = contents(cell.get_value(), self.1.contains(&column));
                row.cells.push_field(&text);
                row.numbers.push(number);
                row.columns.push(column);
            }
        }
        Ok(true)
    }

    fn format(&self) -> Format {
        Format::Workbook
    }
}

fn contents(value: &DataRef, among_times: bool) -> (String, Option<f64>) {
    let number = |number: f64| (number.to_string(), Some(number).filter(|number| !number.is_nan()));
    let text = |text: &str| (text.chars().take(MAX_CELL_CHARACTERS).collect::<String>().replace('\n', " "), None);
    let clock = |days: f64| {
        if (0.0..2000.0).contains(&days) {
            (crate::text::Grain::of([days]).clock(days), Some(days))
        } else {
            number(days)
        }
    };
    match value {
        DataRef::Float(value) => number(*value),
        DataRef::Int(value) => number(*value as f64),
        // Durations and times of day are in days too, but from no date.
        DataRef::DateTime(time) if time.is_duration() || among_times && time.as_f64() < 2000.0 => clock(time.as_f64()),
        DataRef::DurationIso(value) => value
            .parse::<jiff::SignedDuration>()
            .map_or_else(|_| text(value), |time| clock(time.as_secs_f64() / 86_400.0)),
        DataRef::DateTime(date) => (iso_date(date), None),
        DataRef::String(value) | DataRef::DateTimeIso(value) => text(value),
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
