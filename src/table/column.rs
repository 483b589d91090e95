//! The values of one column. A cell can have two readings, and the whole column decides between them.

use super::row::{Row, is_missing, shorten};
use super::{date, number};
use crate::msg;
use crate::text::Message;

const LARGEST: f64 = 1e100;

/// A cell's value with a decimal point or the day first, and with a decimal comma or the month first.
pub type Readings = [Option<f64>; 2];

pub struct Column {
    pub index: usize,
    label: String,
    holds_dates: bool,
    values: Vec<f64>,
    /// The position and the second reading of each value that has two.
    alternatives: Vec<(usize, f64)>,
    first_ambiguous: Option<Place>,
    /// For each reading, the first cell that allows no other.
    proofs: [Option<Place>; 2],
}

struct Place {
    line: String,
    value: String,
}

impl Column {
    pub fn new(index: usize, label: String, holds_dates: bool) -> Self {
        let (values, alternatives) = (Vec::new(), Vec::new());
        Self { index, label, holds_dates, values, alternatives, first_ambiguous: None, proofs: [None, None] }
    }

    /// None for a missing value.
    #[inline(always)]
    pub fn read(&mut self, row: &Row) -> Result<Option<Readings>, Message> {
        let text = row.text(self.index);
        let readings = match row.stored_number(self.index) {
            _ if self.holds_dates => date::parse(text),
            Some(number) => [Some(number); 2],
            None => number::parse(text),
        };
        match readings {
            [None, None] if is_missing(text) => return Ok(None),
            [None, None] => {
                return Err(self.fault(self.either("table-not-a-number", "table-not-a-date"), &self.place(row)));
            }
            [Some(value), _] | [_, Some(value)] if value.abs() > LARGEST => {
                return Err(self.fault("table-huge-number", &self.place(row)));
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

    #[inline]
    pub fn push(&mut self, readings: Readings, row: &Row) {
        if let [Some(first), Some(second)] = readings
            && first != second
        {
            self.alternatives.push((self.values.len(), second));
            if self.first_ambiguous.is_none() {
                self.first_ambiguous = Some(self.place(row));
            }
        }
        self.values.extend(readings[0].or(readings[1]));
    }

    pub fn shows_decimal_point(&self) -> bool {
        !self.holds_dates && self.proofs[0].is_some()
    }

    /// `setting` is the reading that the user asked for. With `trust_points`, 1.234 needs no settling.
    pub fn finish(mut self, setting: Option<usize>, trust_points: bool) -> Result<Vec<f64>, Message> {
        let Some(ambiguous) = &self.first_ambiguous else { return Ok(self.values) };
        let proof = self.proofs.iter().enumerate().find_map(|(reading, place)| Some((reading, place.as_ref()?)));
        // Taking a point for a thousands mark can only make a number larger.
        let has_only_points = || self.alternatives.iter().all(|&(at, second)| second.abs() > self.values[at].abs());
        let reading = match (proof, setting) {
            (Some((reading, place)), Some(asked)) if reading != asked => {
                return Err(self.fault(self.either("table-against-decimal", "table-against-dates"), place));
            }
            (Some((reading, _)), _) | (None, Some(reading)) => reading,
            (None, None) if trust_points && !self.holds_dates && has_only_points() => 0,
            (None, None) => {
                return Err(self.fault(self.either("table-ambiguous-number", "table-ambiguous-date"), ambiguous));
            }
        };
        if reading == 1 {
            for (at, second) in self.alternatives {
                self.values[at] = second;
            }
        }
        Ok(self.values)
    }

    fn place(&self, row: &Row) -> Place {
        Place { line: row.line(self.index), value: shorten(row.text(self.index)) }
    }

    fn either(&self, for_numbers: &'static str, for_dates: &'static str) -> &'static str {
        if self.holds_dates { for_dates } else { for_numbers }
    }

    fn fault(&self, id: &str, place: &Place) -> Message {
        msg!(id, line = place.line.as_str(), column = self.label.as_str(), value = place.value.as_str())
    }
}
