//! Whether more data would help.

use super::{Claim, NEGLIGIBLE};
use crate::analysis::learning_curve::Typical;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub points: usize,
    pub error: f64,
}

/// The stretch of the typical learning curve that speaks for what more data would do.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub from: Stage,
    pub to: Stage,
}

impl Outlook {
    /// From `points` to the curve's end. Near the end of a table, its last doubling stands in.
    pub fn new(typical: &Typical, points: usize) -> Self {
        let (stage, end) = (|points| Stage { points, error: typical.at(points) }, typical.last_size());
        Self { from: stage(points.min(end / 2).max(2)), to: stage(end) }
    }

    /// `spread` is the standard deviation of y.
    pub fn claim(self, spread: f64) -> Claim {
        if self.from.error <= NEGLIGIBLE * spread {
            Claim::NothingToGain
        } else if self.from.error - self.to.error > 0.1 * self.from.error {
            Claim::MoreDataHelps
        } else {
            Claim::MoreDataWillNotHelp
        }
    }
}
