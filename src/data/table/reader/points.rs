//! Streams the rows of data into two columns.

use super::column::BadCell;
use super::column::Column;
use super::layout::Layout;
use super::names::label;
use super::row::{Format, Kind, Row};
use super::sequence;
use super::summary::{self, Foot, Label};
use super::{Columns, MAX_ROWS, Remark};
use crate::data::table::Doubt;
use crate::msg;
use crate::text::Message;

/// A stray separator, or a gap between spaces, would shift values into the wrong column.
pub fn check_width(row: &Row, layout: &Layout, last_chosen: usize) -> Result<(), Message> {
    let count = row.cells.len();
    let is_shifted = match layout.format {
        Format::Workbook => false,
        // A remark that runs on past its column moves nothing before it.
        _ if count > layout.names.len() => row.width() > layout.width && !row.is_word(last_chosen + 1),
        Format::Aligned => layout.kinds[count..].iter().any(|kind| kind.is_value()),
        Format::Separated { .. } => false,
    };
    if is_shifted {
        return Err(msg!("table-uneven-row", line = row.line(0), found = row.width(), expected = layout.width));
    }
    Ok(())
}

/// A row that may be a summary, by its place among the values.
struct Marked {
    place: usize,
    label: Option<Label>,
    /// What is wrong with it if it is not one.
    fault: Option<BadCell>,
}

impl Marked {
    fn message(&self) -> Option<Message> {
        self.fault.as_ref().map(|fault| fault.message.clone())
    }
}

pub struct Points<'a> {
    x: Column,
    y: Column,
    layout: &'a Layout,
    /// Rows with neither value.
    empty: usize,
    /// Words are a footnote under the table, but this fault if more data follows them.
    note: Option<BadCell>,
    marked: Vec<Marked>,
    /// The first of `marked` that has a fault.
    doubtful: Option<usize>,
}

impl<'a> Points<'a> {
    pub fn new(layout: &'a Layout, body: &[&Row], [x, y]: [usize; 2]) -> Self {
        let column = |index, kind| Column::new(index, label(&layout.names, index), kind);
        let (mut x, y) = (column(x, layout.kinds[x]), column(y, Kind::Number));
        // A logger writes the day and the time of day side by side.
        let day_repeats = body.windows(2).any(|rows| rows[0].text(x.index) == rows[1].text(x.index));
        if layout.kinds[x.index..].starts_with(&[Kind::Date, Kind::Time]) && day_repeats && y.index != x.index + 1 {
            x.clock = Some(x.index + 1);
        }
        Self { x, y, layout, empty: 0, note: None, marked: Vec::new(), doubtful: None }
    }

    pub fn add(&mut self, row: &Row) -> Result<(), Message> {
        let starts_with_digit = row.cells.as_slice().starts_with(|c: char| c.is_ascii_digit());
        if !starts_with_digit && (row.is_blank() || row.is_comment()) {
            return Ok(());
        }
        // Whatever else is wrong, a doubtful row that data follows was wrong first.
        let label = if starts_with_digit { None } else { Label::of(row.label()) };
        self.add_values(row, label).map_err(|fault| self.first_fault(usize::MAX).unwrap_or(fault))?;
        match self.first_fault(self.x.len().saturating_sub(summary::MOST_ROWS)) {
            Some(fault) => Err(fault),
            None if self.x.len() + self.empty > MAX_ROWS => Err(msg!("table-too-many-rows", limit = MAX_ROWS)),
            None => Ok(()),
        }
    }

    fn first_fault(&self, before: usize) -> Option<Message> {
        self.doubtful.map(|first| &self.marked[first]).filter(|row| row.place < before)?.message()
    }

    fn is_prose(&self, row: &Row) -> bool {
        let is_misplaced = |at: usize| row.is_word(at) && self.layout.kinds.get(at).is_some_and(|kind| kind.is_value());
        // Cut at its spaces, a sentence can put a number in any column.
        let goes_on = self.layout.format == Format::Aligned && (self.note.is_some() || is_misplaced(1));
        [self.x.index, self.y.index].iter().all(|&at| row.is_word(at) || row.text(at).is_empty())
            || goes_on && is_misplaced(0)
    }

    fn add_values(&mut self, row: &Row, label: Option<Label>) -> Result<(), Message> {
        let chosen = [self.x.index, self.y.index];
        let (x, y, fault) = match (self.x.read(row), self.y.read(row)) {
            (Ok(None), Ok(None)) if row.cells.len() <= self.layout.names.len() => {
                self.empty += 1;
                return Ok(());
            }
            (Ok(x), Ok(y)) => {
                let is_point = x.is_some() && y.is_some();
                let is_checked = is_point
                    || row.cells.len() > self.layout.names.len() && row.stored().any(|at| row.kind(at).is_value());
                let uneven =
                    is_checked.then(|| check_width(row, self.layout, chosen[0].max(chosen[1])).err()).flatten();
                (x, y, self.note.clone().filter(|_| is_point).or(uneven.map(BadCell::from)))
            }
            // A header repeats where files were joined.
            _ if chosen.iter().all(|&column| row.text(column) == self.layout.names[column]) => return Ok(()),
            (Err(fault), _) | (_, Err(fault)) if self.is_prose(row) => {
                self.note.get_or_insert(fault);
                return Ok(());
            }
            (Err(fault), y) if label.is_some() || row.is_word(chosen[0]) => (None, y.unwrap_or(None), Some(fault)),
            (x, Err(fault)) if label.is_some() => (x.unwrap_or(None), None, Some(fault)),
            (Err(fault), _) | (_, Err(fault)) => return Err(fault.message),
        };
        if label.is_some() || fault.is_some() {
            self.doubtful = self.doubtful.or(fault.is_some().then_some(self.marked.len()));
            self.marked.push(Marked { place: self.x.len(), label, fault });
        }
        self.x.push(x, row, y.is_some());
        self.y.push(y, row, x.is_some());
        Ok(())
    }

    /// The last few rows. A label that also stands higher up names a kind of row, and not a summary.
    fn feet(&self) -> Vec<Foot> {
        let is_bare = !self.layout.kinds.contains(&Kind::Text);
        let foot = |place: usize| {
            let Ok(at) = self.marked.binary_search_by_key(&place, |row| row.place) else {
                return Foot { is_bare, ..Foot::default() };
            };
            let Marked { label, fault, .. } = &self.marked[at];
            let is_a_kind =
                matches!(label, Some(Label::Telling(_))) && self.marked[..at].iter().any(|row| row.label == *label);
            let has_words = fault.as_ref().is_some_and(|fault| fault.is_words);
            Foot { label: label.filter(|_| !is_a_kind), has_words, is_bare }
        };
        (self.x.len().saturating_sub(summary::MOST_ROWS)..self.x.len()).map(foot).collect()
    }

    /// `decimal` and `dates` are the readings that the user asked for.
    pub fn finish(
        self,
        decimal: Option<usize>,
        dates: Option<usize>,
        to_settle: &mut Option<Doubt>,
    ) -> Result<Columns, Message> {
        let (feet, layout, chosen) = (self.feet(), self.layout, [self.x.index, self.y.index]);
        let telling = feet.iter().rev().take_while(|foot| matches!(foot.label, Some(Label::Telling(_)))).count();
        let unlabelled = self.x.len() - telling;
        let doubt = self.doubtful.map(|first| &self.marked[first]).map(|row| (row.place, row.message()));
        // Those who write 1.234 for a thousand do not separate cells with commas or spaces.
        let suits_points = layout.format == Format::Aligned || layout.format.is_comma_separated();
        let usual = |own: &Column, other: &Column| {
            other.decimal_mark().or((suits_points && own.doubts_only_points()).then_some(0))
        };
        let (x_kind, marks) = (layout.kinds[chosen[0]], [usual(&self.x, &self.y), usual(&self.y, &self.x)]);
        let mut x = match x_kind {
            Kind::Date => self.x.finish(dates, None, unlabelled, to_settle)?,
            _ => self.x.finish(decimal, marks[0], unlabelled, to_settle)?,
        };
        let mut y = self.y.finish(decimal, marks[1], unlabelled, to_settle)?;

        let subtotals = subtotals(&self.marked, [&x, &y]);
        subtotals.iter().for_each(|&place| (x[place], y[place]) = (f64::NAN, f64::NAN));
        // The foot starts under the last subtotal.
        let below = subtotals.last().map_or(feet.len(), |last| feet.len().min(x.len() - last - 1));
        let (all, summaries) = (x.len(), summary::count([&x, &y], &feet[feet.len() - below..]));
        if let Some((_, Some(fault))) = doubt.filter(|&(place, _)| place < all - summaries) {
            return Err(fault);
        }
        let mut kept = 0;
        for row in 0..all - summaries {
            (x[kept], y[kept]) = (x[row], y[row]);
            kept += usize::from(!x[row].is_nan() && !y[row].is_nan());
        }
        x.truncate(kept);
        y.truncate(kept);
        match x_kind {
            Kind::Time => sequence::carry_the_clock(&mut x),
            Kind::Date => sequence::mend_the_century(&mut x),
            _ => {}
        }
        let summaries = summaries + subtotals.len();
        let [x_label, y_label] = chosen.map(|index| label(&layout.names, index));
        match x.as_slice() {
            [] | [_] => {
                let too_few = || msg!("table-few-rows", count = kept, x = x_label, y = y_label);
                return Err(self.note.map_or_else(too_few, |note| note.message));
            }
            [first, rest @ ..] if rest.iter().all(|x| x == first) => {
                return Err(msg!("table-same-x", column = x_label));
            }
            _ => {}
        }
        let name = |index: usize, unnamed: &str| match layout.names[index].as_str() {
            "" => unnamed.to_owned(),
            name => name.to_owned(),
        };
        Ok(Columns {
            known_fingerprint: Default::default(),
            x_name: name(chosen[0], "x"),
            y_name: name(chosen[1], "y"),
            x_is_date: x_kind == Kind::Date,
            x_is_time: x_kind == Kind::Time,
            left_out: self.empty + all - kept,
            remarks: layout
                .remark
                .into_iter()
                .chain((summaries > 0).then_some(Remark::SummaryRows(summaries)))
                .collect(),
            x,
            y,
        })
    }
}

/// The places of labelled rows that sum up a group of rows, where a table has several such groups.
fn subtotals(marked: &[Marked], columns: [&[f64]; 2]) -> Vec<usize> {
    let (mut found, mut block, mut groups) = (Vec::<usize>::new(), 0..0, 0);
    for &Marked { place, .. } in marked.iter().filter(|row| matches!(row.label, Some(Label::Telling(_)))) {
        let start = found.last().map_or(0, |last| last + 1);
        if start < place {
            (block, groups) = (start..place, groups + 1);
        }
        if place - block.end >= summary::MOST_ROWS || !summary::sums_up(columns, block.clone(), place) {
            groups -= usize::from(start < place);
            break;
        }
        found.push(place);
    }
    let is_high_up = found.first().is_some_and(|first| first + summary::MOST_ROWS < columns[0].len());
    if groups > 1 || is_high_up { found } else { Vec::new() }
}
