//! What is worked out once for a table, however it is then split.

use std::sync::OnceLock;

use crate::data::table::Codes;
use crate::data::table::{Columns, Nines};
use crate::math::{equal_points, extent};
use crate::shared::Shared;

pub struct Table {
    /// The rows that are used.
    pub columns: Shared<Columns>,
    pub x_range: (f64, f64),
    pub codes: Option<Codes>,
    /// The rows grouped with their copies, if the table has copies.
    pub copies: Option<Vec<Vec<usize>>>,
    read: (Shared<Columns>, Nines),
    rows_by_x: OnceLock<Vec<usize>>,
}

impl Table {
    /// Gives `earlier` back if it is of the same rows.
    pub(super) fn new(read: &Shared<Columns>, nines: Nines, earlier: Option<&Shared<Self>>) -> Shared<Self> {
        let read = (read.clone(), nines);
        if let Some(same) = earlier.filter(|table| table.read == read) {
            return same.clone();
        }
        let (codes, rest) = read.0.without_codes().unzip();
        let columns = rest.filter(|_| nines == Nines::Missing).map_or_else(|| read.0.clone(), Shared::new);
        let (x_range, copies) = (extent(columns.x.iter().copied()), copies(&columns.x, &columns.y));
        Shared::new(Self { columns, x_range, codes, copies, read, rows_by_x: OnceLock::new() })
    }

    pub(super) fn rows_by_x(&self) -> &[usize] {
        self.rows_by_x.get_or_init(|| {
            let x = &self.columns.x;
            let mut rows: Vec<usize> = (0..x.len()).collect();
            rows.sort_by(|&a, &b| x[a].total_cmp(&x[b]));
            rows
        })
    }
}

/// Tells rows that were pasted twice from scores and counts, which repeat by nature.
fn copies(x: &[f64], y: &[f64]) -> Option<Vec<Vec<usize>>> {
    if 10 * most_repeats(x, y) <= x.len() {
        return None;
    }
    let groups = equal_points(x, y);
    let in_company = |groups: &[Vec<usize>]| groups.iter().map(Vec::len).filter(|&size| size > 1).sum::<usize>();
    let all_repeat = groups.iter().all(|rows| rows.len() > 1);
    let many_repeat =
        || 10 * (x.len() - groups.len()) > x.len() && 10 * in_company(&groups) >= 9 * in_company(&equal_points(x, x));
    let y_varies = 2 * equal_points(y, y).len() >= groups.len();
    (y_varies && (all_repeat || many_repeat())).then_some(groups)
}

/// No more rows than this repeat an earlier one. It spares most tables the sorting.
fn most_repeats(x: &[f64], y: &[f64]) -> usize {
    const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
    let bits = (32 * x.len().max(2)).ilog2();
    let mut seen = vec![0_u64; 1 << (bits - 6)];
    let is_seen = |(x, y): &(&f64, &f64)| {
        // Adding zero makes −0 and 0 alike.
        let [x, y] = [x, y].map(|value| (*value + 0.0).to_bits());
        let mixed = (x ^ x >> 32).wrapping_mul(MIX) ^ y;
        let slot = ((mixed ^ mixed >> 32).wrapping_mul(MIX) >> (64 - bits)) as usize;
        let (word, bit) = (&mut seen[slot / 64], 1 << (slot % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    };
    x.iter().zip(y).filter(is_seen).count()
}
