//! Values such as −999, which stand for "not measured".

use super::Columns;
use crate::math::extent;
use crate::text::Message;

crate::choices! {
    pub enum Nines { Missing = "missing", Keep = "keep" }
}

/// The rows of a table that hold a code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Codes {
    pub rows: usize,
    pub example: f64,
}

impl Codes {
    pub fn note(self, nines: Nines) -> Message {
        let id = if nines == Nines::Keep { "note-codes-kept" } else { "note-codes-missing" };
        crate::msg!(id, count = self.rows, example = self.example.to_string().replace('-', "−"))
    }
}

/// −9.9, −99, −999.99 and so on, or 9999 and longer. A mark of 99 is data.
fn is_nines(value: f64) -> bool {
    let size = value.abs();
    // Only a value just under a power of ten is worth writing out.
    (value <= -9.9 || value >= 9999.0)
        && libm::log10(size).fract() > 0.995
        && size.to_string().bytes().all(|byte| matches!(byte, b'9' | b'.'))
}

/// The codes among `values`: those further from the other values than their whole range.
fn codes_in(values: &[f64]) -> Vec<f64> {
    if !<[f64; 2]>::from(extent(values.iter().copied())).into_iter().any(is_nines) {
        return Vec::new();
    }
    let (mut codes, others): (Vec<f64>, Vec<f64>) = values.iter().partition(|&&value| is_nines(value));
    let (low, high) = extent(others);
    codes.retain(|&code| low <= high && (low - code).max(code - high) > high - low);
    codes.sort_by(f64::total_cmp);
    codes.dedup();
    codes
}

impl Columns {
    /// The codes, and the table without their rows. Nothing if there are none, or if no curve would be left to fit.
    pub fn without_codes(&self) -> Option<(Codes, Self)> {
        let in_x = if self.x_is_date || self.x_is_time { Vec::new() } else { codes_in(&self.x) };
        let in_y = codes_in(&self.y);
        let example = *in_y.first().or(in_x.first())?;
        let rows = self.x.iter().zip(&self.y).filter(|(x, y)| !in_x.contains(x) && !in_y.contains(y));
        let (x, y): (Vec<f64>, Vec<f64>) = rows.unzip();
        let (rows, has_curve) = (self.x.len() - x.len(), x.iter().any(|&other| other != x[0]));
        has_curve.then(|| (Codes { rows, example }, Self { x, y, left_out: self.left_out + rows, ..self.clone() }))
    }
}
