//! The values of one column. A cell can have two readings, and the whole column decides between them.

use super::names::shorten;
use super::row::{Kind, Row, is_missing};
use super::{date, number};
use crate::data::table::Doubt;
use crate::msg;
use crate::text::Message;

const LARGEST: f64 = 1e100;

/// A cell's value with a decimal point or the day first, and with a decimal comma or the month first.
pub type Readings = [Option<f64>; 2];

pub struct Column {
    pub index: usize,
    label: String,
    kind: Kind,
    /// The column that gives these dates their times of day.
    pub clock: Option<usize>,
    /// `NaN` where one is missing.
    values: Vec<f64>,
    /// The position and the second reading of each value that has two.
    alternatives: Vec<(usize, f64)>,
    first_ambiguous: Option<(usize, Place)>,
    /// For each reading, the first cell that allows no other.
    proofs: [Option<Place>; 2],
}

struct Place {
    line: String,
    value: String,
}

impl Column {
    pub fn new(index: usize, label: String, kind: Kind) -> Self {
        let (values, alternatives) = (Vec::new(), Vec::new());
        Self { index, label, kind, clock: None, values, alternatives, first_ambiguous: None, proofs: [None, None] }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// None for a missing value.
    #[inline(always)]
    pub fn read(&mut self, row: &Row) -> Result<Option<Readings>, BadCell> {
        let text = row.text(self.index);
        let readings = match (self.kind, row.stored_number(self.index)) {
            (Kind::Date, _) => match self.clock.map(|clock| row.text(clock)) {
                Some(time) if is_missing(time) && date::parse(text) != [None; 2] => return Ok(None),
                Some(time) => date::parse(text).map(|day| Some(day? + date::time(time)?)),
                None => date::parse(text),
            },
            (_, Some(number)) => [Some(number); 2],
            (Kind::Time, None) => [date::time(text); 2],
            (_, None) => number::parse(text),
        };
        match readings {
            [None, None] if is_missing(text) => return Ok(None),
            [None, None] => {
                let id = self.either("table-not-a-number", "table-not-a-date");
                let message =
                    self.fault(if self.kind == Kind::Time { "table-not-a-time" } else { id }, &self.place(row));
                return Err(BadCell { message, is_words: true });
            }
            [Some(value), _] | [_, Some(value)] if value.abs() > LARGEST => {
                return Err(self.fault("table-huge-number", &self.place(row)).into());
            }
            [Some(_), None] if self.proofs[0].is_none() => self.prove(0, row)?,
            [None, Some(_)] if self.proofs[1].is_none() => self.prove(1, row)?,
            _ => {}
        }
        Ok(Some(readings))
    }

    #[cold]
    fn prove(&mut self, reading: usize, row: &Row) -> Result<(), Message> {
        if let Some(other) = &self.proofs[1 - reading] {
            let mixed = self.fault(self.either("table-mixed-numbers", "table-mixed-dates"), &self.place(row));
            return Err(mixed.with("other_line", other.line.as_str()).with("other", other.value.as_str()));
        }
        self.proofs[reading] = Some(self.place(row));
        Ok(())
    }

    /// Only a cell of a row that `counts` can make the column ambiguous.
    #[inline]
    pub fn push(&mut self, readings: Option<Readings>, row: &Row, counts: bool) {
        let [first, second] = readings.unwrap_or_default();
        if let Some(second) = second.filter(|&second| first.is_some_and(|first| first != second)) {
            self.alternatives.push((self.values.len(), second));
            if counts && self.first_ambiguous.is_none() {
                self.first_ambiguous = Some((self.values.len(), self.place(row)));
            }
        }
        self.values.push(first.or(second).unwrap_or(f64::NAN));
    }

    /// The decimal mark that a cell has proved: 0 for a point, 1 for a comma.
    pub fn decimal_mark(&self) -> Option<usize> {
        self.proofs.iter().position(Option::is_some).filter(|_| self.kind != Kind::Date)
    }

    /// Taking a point for a thousands mark can only make a number larger.
    pub fn doubts_only_points(&self) -> bool {
        self.alternatives.iter().all(|&(at, second)| second.abs() > self.values[at].abs())
    }

    /// `setting` is the reading that the user asked for, and `usual` the one that the rest of the file suggests.
    /// A doubt after the first `rows` values needs no settling.
    pub fn finish(
        mut self,
        setting: Option<usize>,
        usual: Option<usize>,
        rows: usize,
        doubt: &mut Option<Doubt>,
    ) -> Result<Vec<f64>, Message> {
        let ambiguous = self.first_ambiguous.as_ref().filter(|(at, _)| *at < rows).map(|(_, place)| place);
        let proof = self.proofs.iter().enumerate().find_map(|(reading, place)| Some((reading, place.as_ref()?)));
        let reading = match (proof, setting, ambiguous) {
            (Some((reading, place)), Some(asked), Some(_)) if reading != asked => {
                return Err(self.fault(self.either("table-against-decimal", "table-against-dates"), place));
            }
            (Some((reading, _)), ..) | (None, Some(reading), _) => reading,
            (None, None, Some(place)) if usual.is_none() => {
                *doubt = Some(if self.kind == Kind::Date { Doubt::DateOrder } else { Doubt::DecimalMark });
                return Err(self.fault(self.either("table-ambiguous-number", "table-ambiguous-date"), place));
            }
            (None, None, _) => usual.unwrap_or(0),
        };
        if reading == 1 {
            for (at, second) in self.alternatives {
                self.values[at] = second;
            }
        }
        Ok(self.values)
    }

    fn place(&self, row: &Row) -> Place {
        let cells: Vec<&str> = [self.index].into_iter().chain(self.clock).map(|column| row.text(column)).collect();
        Place { line: row.line(self.index), value: shorten(&cells.join(" ")) }
    }

    fn either(&self, for_numbers: &'static str, for_dates: &'static str) -> &'static str {
        if self.kind == Kind::Date { for_dates } else { for_numbers }
    }

    fn fault(&self, id: &str, place: &Place) -> Message {
        msg!(id, line = place.line.as_str(), column = self.label.as_str(), value = place.value.as_str())
    }
}

#[derive(Clone)]
pub struct BadCell {
    pub message: Message,
    /// Whether it holds no value at all, as a label does.
    pub is_words: bool,
}

impl From<Message> for BadCell {
    fn from(message: Message) -> Self {
        Self { message, is_words: false }
    }
}
