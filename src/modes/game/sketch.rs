//! The player's drawn curve.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

pub const KNOTS: usize = 65;
/// The knots between two of the handles that keys and taps move.
pub const HANDLE_SPACING: usize = 8;
/// Heights are kept in whole parts of this many, so that a link holds them exactly.
const PARTS: f64 = 10_000.0;
const UNDRAWN: i16 = i16::MIN;

/// A height at each of the evenly spaced knots that a stroke has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sketch([i16; KNOTS]);

impl Default for Sketch {
    fn default() -> Self {
        Self([UNDRAWN; KNOTS])
    }
}

fn kept(height: f64) -> i16 {
    (PARTS * height.clamp(-2.0, 2.0)).round() as i16
}

impl Sketch {
    fn knot(u: f64) -> f64 {
        (u.clamp(-1.0, 1.0) + 1.0) / 2.0 * (KNOTS - 1) as f64
    }

    pub fn u_of(knot: usize) -> f64 {
        2.0 * knot as f64 / (KNOTS - 1) as f64 - 1.0
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A stroke that doubles back replaces what it passes.
    pub fn stroke(&mut self, from: (f64, f64), to: (f64, f64)) {
        let [start, end] = [from.0, to.0].map(|u| Self::knot(u).round() as usize);
        if from == to {
            self.0[start.saturating_sub(2)..(start + 3).min(KNOTS)].fill(UNDRAWN);
        }
        for knot in start.min(end)..=start.max(end) {
            let share = if start == end { 1.0 } else { knot.abs_diff(start) as f64 / end.abs_diff(start) as f64 };
            self.0[knot] = kept(from.1 + share * (to.1 - from.1));
        }
    }

    pub fn lift(&mut self, handle: usize, rise: f64) {
        self.0 = std::array::from_fn(|knot| {
            let pull = (1.0 - knot.abs_diff(handle * HANDLE_SPACING) as f64 / HANDLE_SPACING as f64).max(0.0);
            kept(self.at(Self::u_of(knot)) + pull * rise)
        });
    }

    /// Gaps are bridged, and a curve that stops short carries on level.
    pub fn at(&self, u: f64) -> f64 {
        let place = Self::knot(u);
        let drawn = |knot: usize| (self.0[knot] != UNDRAWN).then(|| (knot as f64, f64::from(self.0[knot]) / PARTS));
        match ((0..=place as usize).rev().find_map(drawn), (place as usize + 1..KNOTS).find_map(drawn)) {
            (Some(left), Some(right)) => left.1 + (right.1 - left.1) * (place - left.0) / (right.0 - left.0),
            (left, right) => left.or(right).map_or(0.0, |knot| knot.1),
        }
    }
}

/// As text: nothing if it is empty, or two bytes a knot in base64.
impl fmt::Display for Sketch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            Ok(())
        } else {
            out.write_str(&URL_SAFE_NO_PAD.encode(self.0.map(i16::to_le_bytes).as_flattened()))
        }
    }
}

impl FromStr for Sketch {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(drop)?;
        let knots: [[u8; 2]; KNOTS] = bytes.as_chunks().0.try_into().map_err(drop)?;
        Ok(Self(knots.map(i16::from_le_bytes)))
    }
}
