//! The training, validation and test sets, before anything is edited or left out.

use super::imported::Table;
use super::{Demand, split};
use crate::data::generate::Truth;
use crate::data::{DataSpec, Sample, Split};
use crate::math::random::Purpose;
use crate::math::{extent, largest_size};
use crate::shared::Shared;

const TEST_POINTS: usize = 200;

#[derive(Clone, PartialEq)]
pub enum Origin {
    Generated { truth: Truth, points: usize, seed: u32 },
    Imported { table: Shared<Table>, split: Split, holdout: f64, seed: u32 },
}

pub struct Source {
    pub origin: Origin,
    pub sets: [Shared<Sample>; 3],
    /// For imported data, each point's row in the table.
    pub rows: split::Sets,
    pub x_range: (f64, f64),
    /// A range of y that holds the points, with a margin.
    pub y_range: (f64, f64),
}

impl Origin {
    pub fn new(spec: &DataSpec, demand: &Demand, earlier: Option<&Self>) -> Self {
        let DataSpec { seed, split, holdout, curve, noise, .. } = *spec;
        match spec.table.as_ref().filter(|_| !demand.drawn.is_empty()) {
            Some(read) => Self::Imported {
                table: Table::new(read, spec.nines, earlier.and_then(Self::table)),
                split,
                holdout,
                seed,
            },
            None => {
                let points = spec.points.max(demand.grows_to.unwrap_or(0));
                Self::Generated { truth: Truth { curve, noise }, points, seed }
            }
        }
    }

    pub fn table(&self) -> Option<&Shared<Table>> {
        match self {
            Self::Imported { table, .. } => Some(table),
            Self::Generated { .. } => None,
        }
    }
}

impl Source {
    pub fn new(origin: Origin) -> Self {
        match origin {
            Origin::Generated { truth, points, seed } => {
                let sizes = [(Purpose::Train, points), (Purpose::Validation, points), (Purpose::Test, TEST_POINTS)];
                let sets = sizes.map(|(set, count)| Shared::new(truth.sample(seed, set, count)));
                let shown = largest_size(&sets[0].y).max(largest_size(&sets[1].y));
                let reach = ((shown + 0.05) * 2.0).ceil().max(4.0) / 2.0;
                Self { origin, sets, rows: Default::default(), x_range: (-1.0, 1.0), y_range: (-reach, reach) }
            }
            Origin::Imported { ref table, split, holdout, seed } => {
                let (columns, x_range @ (left, right)) = (&table.columns, table.x_range);
                let point = |&row: &usize| ((2.0 * columns.x[row] - left - right) / (right - left), columns.y[row]);
                let rows = split::rows(table, split, holdout, seed);
                let sets = rows.each_ref().map(|rows| Shared::new(rows.iter().map(point).collect()));
                let (low, high) = extent(columns.y.iter().copied());
                let margin = if high > low { 0.12 * (high - low) } else { 1.0 }.max(high.abs() * 1e-12).max(1e-100);
                Self { origin, sets, rows, x_range, y_range: (low - margin, high + margin) }
            }
        }
    }
}
