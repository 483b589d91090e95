//! Sums of regression trees. A tree, a forest and boosting differ only in how they plant theirs.

pub mod boosting;
pub mod forest;
mod growth;
pub mod tree;

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::sorted::Sorted;
use super::{Errors, Grid, Held, Hyper, Loss, Predictor, Prepared, Stages, Unfitted};
use crate::data::Sample;
pub use growth::Split;
use growth::{Grower, Row};

/// A stage visits about so many points. It may end in the middle of a tree, since data that repeats itself can make
/// every split visit nearly all of them.
const VISITS_A_STAGE: usize = 600_000;
/// What loading a point costs, in visits.
const LOADING: usize = 5;

/// Decides what each tree is grown on.
trait Planter: Send + Sync + 'static {
    /// Starts the next tree, and returns its height before any split.
    fn start(&mut self, grower: &mut Grower) -> f64;

    /// A split has moved the tree's height at these rows.
    fn shifted(&mut self, _rows: &[Row], _shift: f64) {}
}

/// What the knob counts.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    /// Each tree is cut back to so many leaves, and the trees are averaged.
    Leaves,
    /// So many whole trees are added up, each times [`boosting::RATE`].
    Rounds,
}

struct Tree {
    /// Before any split.
    height: f64,
    splits: Range<usize>,
}

/// A curve in one input. Each height holds up to its edge, and the last edge is infinite.
struct Staircase {
    edges: Vec<f64>,
    heights: Vec<f64>,
}

pub struct Trees {
    counted: Counted,
    centre: f64,
    trees: Vec<Tree>,
    /// Each tree's are in the order of their growth.
    splits: Vec<Split>,
    /// The training points, if they have one input.
    line: Option<Sorted>,
    /// A screen asks for the same curve many times.
    last_asked: Mutex<Option<(Hyper, Arc<Staircase>)>>,
}

fn plant<P: Planter>(train: &Sample, (counted, count): (Counted, usize), planter: impl FnOnce(&Grower) -> P) -> Stages {
    if train.is_empty() {
        return Box::new(|| Some(Box::new(Unfitted)));
    }
    let (grower, is_line, size) = (Grower::new(train), train.width() == 1, train.len());
    let (mut planter, mut growing) = (planter(&grower), Some((grower, Vec::<Tree>::with_capacity(count), Vec::new())));
    Box::new(move || {
        let ((grower, trees, splits), mut visits) = (growing.as_mut()?, 0);
        loop {
            if visits > VISITS_A_STAGE {
                return None;
            }
            if let Some(tree) = trees.last_mut()
                && let Some(divided) =
                    grower.split(splits, tree.splits.start, |rows, shift| planter.shifted(rows, shift))
            {
                (tree.splits.end, visits) = (splits.len(), visits + divided);
            } else if trees.len() < count {
                trees.push(Tree { height: planter.start(grower), splits: splits.len()..splits.len() });
                visits += LOADING * size;
            } else {
                break;
            }
        }
        let (Grower { points, centre, .. }, trees, mut splits) = growing.take()?;
        splits.shrink_to_fit();
        let line = is_line.then_some(points);
        Some(Box::new(Trees { counted, centre, trees, splits, line, last_asked: Mutex::default() }))
    })
}

impl Trees {
    /// The splits that a tree has with so many leaves.
    pub fn splits(&self, tree: usize, leaves: usize) -> &[Split] {
        let all = &self.splits[self.trees[tree].splits.clone()];
        &all[..all.len().min(leaves.saturating_sub(1))]
    }

    /// What one tree, with so many leaves, adds to the mean of y.
    pub fn offset(&self, tree: usize, leaves: usize, point: &[f64]) -> f64 {
        let (splits, mut height, mut place) = (self.splits(tree, leaves), self.trees[tree].height, 0);
        while let Some(split) = splits.get(place) {
            let side = usize::from(point[split.input as usize] > split.at);
            height += split.shifts[side];
            place = Some(split.next[side] as usize).filter(|&next| next > 0).unwrap_or(usize::MAX);
        }
        height
    }

    pub fn mean_y(&self) -> f64 {
        self.centre
    }

    /// How many trees a member has, the most leaves of each, and what each counts for.
    fn used_by(&self, at: Hyper) -> (usize, usize, f64) {
        match self.counted {
            Counted::Leaves => (at.bag.trees, at.value as usize, 1.0 / at.bag.trees as f64),
            Counted::Rounds => (at.value as usize, usize::MAX, boosting::RATE),
        }
    }

    /// Gives `each` the heights at rising `u`, cell by cell. A split changes two stretches by a constant each, so
    /// the splits are first noted as jumps, under the first cell that has them.
    fn along(&self, grid: &Grid, u: &[f64], mut each: impl FnMut(&[f64])) {
        debug_assert!(grid.values.is_sorted());
        let ((trees, leaves, share), width) = (self.used_by(grid.reach()), u.len() + 1);
        let (mut jumps, mut stretches) = (vec![0.0; grid.values.len() * width], Vec::new());
        for tree in 0..trees {
            let first_with = |value: usize| grid.values.partition_point(|&step| step < value as f64);
            let mut cell = if self.counted == Counted::Rounds { first_with(tree + 1) } else { 0 };
            jumps[cell * width] += self.trees[tree].height;
            stretches.resize(self.trees[tree].splits.len(), (0, 0));
            for (place, split) in self.splits(tree, leaves).iter().enumerate() {
                while self.counted == Counted::Leaves && grid.values[cell] < (place + 2) as f64 {
                    cell += 1;
                }
                let (start, end) = if place == 0 { (0, u.len()) } else { stretches[place] };
                let middle = start + u[start..end].partition_point(|&u| u <= split.at);
                let (row, [left, right]) = (&mut jumps[cell * width..], split.shifts);
                row[start] += left;
                row[middle] += right - left;
                row[end] -= right;
                stretches[split.next[0] as usize] = (start, middle);
                stretches[split.next[1] as usize] = (middle, end);
            }
        }
        let (mut offsets, mut heights) = (vec![0.0; u.len()], vec![0.0; u.len()]);
        for row in jumps.chunks_exact(width) {
            let mut sum = 0.0;
            for ((offset, height), jump) in offsets.iter_mut().zip(&mut heights).zip(row) {
                sum += jump;
                *offset += sum;
                *height = self.centre + share * *offset;
            }
            each(&heights);
        }
    }

    fn staircase(&self, at: Hyper) -> Arc<Staircase> {
        let mut last = self.last_asked.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| last.0 != at);
        let make = || {
            let ((trees, leaves, _), mut heights) = (self.used_by(at), Vec::new());
            let cuts = (0..trees).flat_map(|tree| self.splits(tree, leaves)).map(|split| split.at);
            let mut edges: Vec<f64> = cuts.chain([f64::INFINITY]).collect();
            edges.sort_unstable_by(f64::total_cmp);
            edges.dedup();
            self.along(&Grid::one(at), &edges, |row| heights = row.to_vec());
            (at, Arc::new(Staircase { edges, heights }))
        };
        last.get_or_insert_with(make).1.clone()
    }

    fn losses(&self, grid: &Grid, points: &Sorted, held: Option<&Held>, loss: Loss) -> Vec<f64> {
        let mut losses = Vec::with_capacity(grid.count());
        self.along(grid, &points.u, |heights| losses.push(points.loss(heights.iter().copied(), held, loss)));
        losses
    }
}

impl Prepared for Trees {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        if self.line.is_some() {
            let stairs = self.staircase(at);
            return Box::new(move |point| stairs.heights[stairs.edges.partition_point(|&edge| edge < point[0])]);
        }
        let (trees, leaves, share) = self.used_by(at);
        Box::new(move |point| {
            self.centre + share * (0..trees).map(|tree| self.offset(tree, leaves, point)).sum::<f64>()
        })
    }

    fn predictions(&self, grid: &Grid, points: &Sample) -> Vec<f64> {
        if self.line.is_none() {
            return grid.cells().flat_map(|cell| points.points().map(self.fit(cell))).collect();
        }
        let (sorted, mut all) = (Sorted::new(points), Vec::with_capacity(grid.count() * points.len()));
        self.along(grid, &sorted.u, |heights| sorted.put_back(heights.iter().copied(), &mut all));
        all
    }

    fn score(&self, grid: &Grid, held: &Held, loss: Loss) -> Vec<f64> {
        match self.line {
            Some(_) => self.losses(grid, &held.digest(|| Sorted::new(&held.sample)), Some(held), loss),
            None => grid.cells().map(|cell| held.loss_of(&self.fit(cell), loss)).collect(),
        }
    }

    fn errors(&self, grid: &Grid, train: &Sample, held: &Held, loss: Loss) -> Vec<Errors> {
        let own = match &self.line {
            Some(points) => self.losses(grid, points, None, loss),
            None => self.score(grid, &Held::new(train.clone()), loss),
        };
        Errors::paired(own, self.score(grid, held, loss))
    }
}
