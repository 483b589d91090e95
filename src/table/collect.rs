//! One pass over the rows: the top settles the layout, and the rest streams into two columns.

use super::column::Column;
use super::layout::Layout;
use super::row::{Kind, Row, Rows, shorten};
use super::{Columns, MAX_ROWS, Preview, Request, choose};
use crate::msg;
use crate::text::Message;

const HEAD_ROWS: usize = 500;
const HEAD_BYTES: usize = 2_000_000;
const PREVIEW_ROWS: usize = 6;

pub fn columns(rows: &mut impl Rows, request: &Request, preview: &mut Preview) -> Result<Columns, Message> {
    let separator = rows.separator();
    let head = read_head(rows)?;
    let layout = Layout::find(&head, separator, request);
    let body: Vec<&Row> = head[layout.start..].iter().filter(|row| !row.is_comment()).collect();
    fill_preview(preview, &layout, &body);
    if body.is_empty() {
        return Err(msg!("table-empty"));
    }
    let decimal = setting("decimal", &request.decimal, ["point", "comma"])?;
    let dates = setting("dates", &request.dates, ["day-first", "month-first"])?;
    let chosen = choose::columns(&layout, &body, request, preview);
    if chosen.is_err() {
        // A row that overruns the header says more than the lack of columns does.
        check_width(body[0], &layout, separator, 0)?;
    }
    let [x, y] = chosen?;

    let x_is_date = layout.kinds[x] == Kind::Date;
    let column = |index, holds_dates| Column::new(index, choose::label(&layout.names, index), holds_dates);
    let mut points = Points {
        x: column(x, x_is_date),
        y: column(y, false),
        layout: &layout,
        separator,
        used: 0,
        left_out: 0,
        note: None,
        total: None,
    };
    body.iter().try_for_each(|row| points.add(row))?;
    let mut row = Row::default();
    while rows.next_into(&mut row)? {
        points.add(&row)?;
    }

    // Those who write 1.234 for a thousand do not separate cells with commas or spaces.
    let trust_points =
        matches!(separator, Some(b',' | b' ')) || points.x.shows_decimal_point() || points.y.shows_decimal_point();
    let name = |index: usize, unnamed: &str| match layout.names[index].as_str() {
        "" => unnamed.to_owned(),
        name => name.to_owned(),
    };
    let columns = Columns {
        x_name: name(x, "x"),
        y_name: name(y, "y"),
        x: points.x.finish(if x_is_date { dates } else { decimal }, trust_points)?,
        y: points.y.finish(decimal, trust_points)?,
        x_is_date,
        left_out: points.left_out + usize::from(points.total.is_some()),
    };
    let [x, y] = [x, y].map(|index| choose::label(&layout.names, index));
    match columns.x.as_slice() {
        [] | [_] => Err(points.note.unwrap_or_else(|| msg!("table-few-rows", count = columns.x.len(), x = x, y = y))),
        [first, rest @ ..] if rest.iter().all(|x| x == first) => Err(msg!("table-same-x", column = x)),
        _ => Ok(columns),
    }
}

fn read_head(rows: &mut impl Rows) -> Result<Vec<Row>, Message> {
    let (mut head, mut bytes, mut row) = (Vec::new(), 0, Row::default());
    while head.len() < HEAD_ROWS && bytes < HEAD_BYTES && rows.next_into(&mut row)? {
        if !row.is_blank() {
            bytes += row.cells.as_slice().len() + row.cells.len() * size_of::<usize>();
            head.push(std::mem::take(&mut row));
        }
    }
    Ok(head)
}

fn fill_preview(preview: &mut Preview, layout: &Layout, body: &[&Row]) {
    let cells = |row: &&Row| (0..layout.names.len()).map(|column| shorten(row.text(column))).collect();
    preview.headers = layout.names.iter().map(|name| shorten(name)).collect();
    preview.rows = body.iter().take(PREVIEW_ROWS).map(cells).collect();
}

/// Which of a cell's two readings the user asked for.
fn setting(name: &str, value: &str, choices: [&str; 2]) -> Result<Option<usize>, Message> {
    match choices.iter().position(|choice| *choice == value) {
        None if !value.is_empty() => {
            Err(msg!("table-bad-setting", name = name, value = shorten(value), first = choices[0], second = choices[1]))
        }
        reading => Ok(reading),
    }
}

/// A stray separator, or a gap between spaces, would shift values into the wrong column.
fn check_width(row: &Row, layout: &Layout, separator: Option<u8>, last_chosen: usize) -> Result<(), Message> {
    let count = row.cells.len();
    let is_shifted = if count > layout.names.len() {
        // A remark that runs on past its column moves nothing before it.
        separator.is_some() && row.width() > layout.width && !row.is_word(last_chosen + 1)
    } else {
        separator == Some(b' ') && layout.kinds[count..].iter().any(|kind| kind.is_value())
    };
    if is_shifted {
        return Err(msg!("table-uneven-row", line = row.line(0), found = row.width(), expected = layout.width));
    }
    Ok(())
}

struct Points<'a> {
    x: Column,
    y: Column,
    layout: &'a Layout,
    separator: Option<u8>,
    used: usize,
    left_out: usize,
    /// Words are a footnote under the table, but this fault if more data follows them.
    note: Option<Message>,
    /// A row labelled as a total is left out if it is the last, and is data like any other if not.
    total: Option<Row>,
}

impl Points<'_> {
    fn add(&mut self, row: &Row) -> Result<(), Message> {
        let starts_with_digit = row.cells.as_slice().starts_with(|c: char| c.is_ascii_digit());
        if !starts_with_digit && (row.is_blank() || row.is_comment()) {
            return Ok(());
        }
        if self.total.is_some() && row.width() > 1 {
            self.total.take().map_or(Ok(()), |total| self.add_point(&total))?;
        }
        if !starts_with_digit && row.is_total() {
            self.total = Some(row.clone());
            return Ok(());
        }
        self.add_point(row)
    }

    fn add_point(&mut self, row: &Row) -> Result<(), Message> {
        match (self.x.read(row), self.y.read(row)) {
            (Ok(Some(x)), Ok(Some(y))) => {
                if let Some(fault) = &self.note {
                    return Err(fault.clone());
                }
                check_width(row, self.layout, self.separator, self.x.index.max(self.y.index))?;
                self.x.push(x, row);
                self.y.push(y, row);
                self.used += 1;
            }
            (Ok(_), Ok(_)) => self.left_out += 1,
            (Err(fault), _) | (_, Err(fault)) => self.excuse(row, fault)?,
        }
        if self.used + self.left_out > MAX_ROWS {
            return Err(msg!("table-too-many-rows", limit = MAX_ROWS));
        }
        Ok(())
    }

    /// Lets a footnote pass, and a header that repeats because files were joined.
    fn excuse(&mut self, row: &Row, fault: Message) -> Result<(), Message> {
        let chosen = [self.x.index, self.y.index];
        if chosen.iter().all(|&column| row.text(column) == self.layout.names[column]) {
            return Ok(());
        }
        if !chosen.iter().all(|&column| row.is_word(column) || row.text(column).is_empty()) {
            return Err(fault);
        }
        self.note.get_or_insert(fault);
        Ok(())
    }
}
