//! Grows regression trees: the best split first, by squared error, cutting midway between points.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::data::{SAME_INPUT, Sample};
use crate::math::{mean, rounding, square};
use crate::models::sorted::Sorted;

/// A later cut must gain this many times as much, so that rounding breaks no tie.
const CLEARLY_MORE: f64 = 1.0 + 1e-12;

#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub input: u32,
    /// A point at the cut goes left.
    pub at: f64,
    /// What the left and the right side add to the height that they shared.
    pub shifts: [f64; 2],
    /// The place in the tree of the split that divides each side, or zero.
    pub next: [u32; 2],
}

#[derive(Clone, Copy)]
pub struct Row {
    u: f64,
    weighted_y: f64,
    weight: f32,
    /// The point's place in [`Grower::points`].
    pub rank: u32,
}

#[derive(Clone, Copy)]
struct Totals {
    weight: f64,
    sum: f64,
}

impl Totals {
    fn mean(self) -> f64 {
        self.sum / self.weight
    }
}

/// A leaf, with its best cut.
struct Bud {
    rows: Range<usize>,
    totals: Totals,
    /// The split that made it, and on which side.
    parent: Option<(usize, usize)>,
    input: usize,
    first_right: usize,
    left: Totals,
}

pub struct Grower {
    /// In the order of their first input.
    pub points: Sorted,
    /// Trees are grown on y less this, so that an offset costs no digits.
    pub centre: f64,
    /// Each further input, sorted, with ranks for places.
    others: Vec<Sorted>,
    /// The points in use, once for each input. A leaf is the same range of each, in that input's order.
    rows: Vec<Vec<Row>>,
    /// What a cut must gain, for each point, to be more than rounding.
    least_gain: f64,
    leaves: usize,
    buds: Vec<Bud>,
    /// Gains are positive, so their bits sort as they do.
    by_gain: BinaryHeap<(u64, Reverse<usize>)>,
}

impl Grower {
    pub fn new(train: &Sample) -> Self {
        let points = Sorted::by(&train.points().map(|point| point[0]).collect::<Vec<_>>(), &train.y);
        let other = |input: usize| {
            let u: Vec<f64> = points.places.iter().map(|&place| train.point(place as usize)[input]).collect();
            Sorted::by(&u, &points.y)
        };
        Self {
            centre: mean(&train.y),
            others: (1..train.width()).map(other).collect(),
            rows: vec![Vec::with_capacity(train.len()); train.width()],
            least_gain: square(0.1 * rounding(train.y.iter().copied())),
            leaves: 1,
            buds: Vec::new(),
            by_gain: BinaryHeap::new(),
            points,
        }
    }

    /// The y of `points`, less the centre.
    pub fn centred(&self) -> Vec<f64> {
        self.points.y.iter().map(|y| y - self.centre).collect()
    }

    /// Takes the next tree's points by rank: each one's y, and how many times it counts.
    #[inline(always)]
    pub fn load(&mut self, y: &[f64], count: impl Fn(usize) -> u32) {
        let row = |u: f64, rank: u32| {
            let weight = count(rank as usize) as f32;
            Row { u, weighted_y: f64::from(weight) * y[rank as usize], weight, rank }
        };
        self.rows.iter_mut().for_each(Vec::clear);
        self.rows[0].extend(self.points.u.iter().zip(0..).map(|(&u, rank)| row(u, rank)));
        for (rows, other) in self.rows[1..].iter_mut().zip(&self.others) {
            rows.extend(other.u.iter().zip(&other.places).map(|(&u, &rank)| row(u, rank)));
        }
    }

    /// Leaves out the points that do not count. No branch hangs on that, since it cannot be foreseen.
    pub fn drop_unused(&mut self) {
        for rows in &mut self.rows {
            let mut kept = 0;
            for place in 0..rows.len() {
                rows[kept] = rows[place];
                kept += usize::from(rows[kept].weight > 0.0);
            }
            rows.truncate(kept);
        }
    }

    /// Starts a tree of up to so many leaves on the points that are loaded. Returns its height before any split.
    pub fn start(&mut self, leaves: usize) -> f64 {
        let add = |Totals { weight, sum }, row: &Row| Totals {
            weight: weight + f64::from(row.weight),
            sum: sum + row.weighted_y,
        };
        let whole = self.rows[0].iter().fold(Totals { weight: 0.0, sum: 0.0 }, add);
        self.buds.clear();
        self.by_gain.clear();
        self.leaves = leaves;
        if leaves > 1 {
            self.bud(0..self.rows[0].len(), whole, None);
        }
        whole.mean()
    }

    /// Makes the best split, unless the tree is whole, and returns how many points it divided. The tree's splits are
    /// those of `all` from `first` on. `shifted` is told of each new leaf's rows.
    pub fn split(&mut self, all: &mut Vec<Split>, first: usize, mut shifted: impl FnMut(&[Row], f64)) -> Option<usize> {
        let (_, Reverse(bud)) = self.by_gain.pop()?;
        let Bud { ref rows, totals, parent, input, first_right, left } = self.buds[bud];
        let (place, count, sides) = (all.len() - first, rows.len(), [rows.start..first_right, first_right..rows.end]);
        let parts = [left, Totals { weight: totals.weight - left.weight, sum: totals.sum - left.sum }];
        let [before, after] = [first_right - 1, first_right].map(|row| self.rows[input][row].u);
        // Rescaling x rounds it, which must not move a point that lies on the cut.
        let at = before.midpoint(after) + SAME_INPUT.min((after - before) / 4.0);
        let shifts = parts.map(|part| part.mean() - totals.mean());
        all.push(Split { input: input as u32, at, shifts, next: [0; 2] });
        if let Some((parent, side)) = parent {
            all[first + parent].next[side] = place as u32;
        }
        sides.iter().zip(shifts).for_each(|(rows, shift)| shifted(&self.rows[input][rows.clone()], shift));
        if place + 2 == self.leaves {
            self.by_gain.clear();
        } else {
            self.follow_cut(input, &sides);
            sides.into_iter().enumerate().for_each(|(side, rows)| self.bud(rows, parts[side], Some((place, side))));
        }
        Some(count)
    }

    /// Divides the other inputs' rows as this one's are divided.
    fn follow_cut(&mut self, input: usize, [left, right]: &[Range<usize>; 2]) {
        if self.rows.len() > 1 {
            let mut lefts: Vec<u32> = self.rows[input][left.clone()].iter().map(|row| row.rank).collect();
            lefts.sort_unstable();
            for rows in &mut self.rows {
                rows[left.start..right.end].sort_by_cached_key(|row| lefts.binary_search(&row.rank).is_err());
            }
        }
    }

    fn bud(&mut self, rows: Range<usize>, totals: Totals, parent: Option<(usize, usize)>) {
        let (height, mut to_beat, mut best) = (totals.mean(), self.least_gain, None);
        for (input, column) in self.rows.iter().enumerate() {
            let mut left = Totals { weight: 0.0, sum: 0.0 };
            for (place, [row, next]) in column[rows.clone()].array_windows().enumerate() {
                left = Totals { weight: left.weight + f64::from(row.weight), sum: left.sum + row.weighted_y };
                // Their ratio is the gain for each point. Only a new best pays for the division.
                let excess = square(left.sum - height * left.weight);
                let sizes = left.weight * (totals.weight - left.weight);
                if excess > to_beat * sizes && next.u - row.u > SAME_INPUT {
                    (to_beat, best) = (CLEARLY_MORE * excess / sizes, Some((input, rows.start + place + 1, left)));
                }
            }
        }
        if let Some((input, first_right, left)) = best {
            self.by_gain.push(((to_beat * totals.weight).to_bits(), Reverse(self.buds.len())));
            self.buds.push(Bud { rows, totals, parent, input, first_right, left });
        }
    }
}
