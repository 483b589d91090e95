//! Which of the training points a view takes, before they are edited.

use super::edits::Set;
use super::points::Points;
use super::source::{Origin, Source};
use crate::math::extent;
use crate::shared::Shared;

/// Well-spread rows are looked for among this many.
const MOST_CANDIDATES: usize = 2000;

/// What a view takes of the data.
pub struct Demand {
    /// The sets that it draws, and that can be edited in it.
    pub drawn: &'static [Set],
    /// The most training and validation points that it works on.
    pub most: [usize; 2],
    /// Set if the playhead adds training points. Generated data then goes on to at least this many.
    pub grows_to: Option<usize>,
    pub thinning: Option<Thinning>,
}

impl Demand {
    pub const ALL: Self =
        Self { drawn: &[Set::Train, Set::Validation], most: [usize::MAX; 2], grows_to: None, thinning: None };
}

/// For a fit that runs out of digits where points lie close.
pub struct Thinning {
    pub most: usize,
    /// Takes the u, and whether they are a table's.
    pub keeps_digits: fn(&[f64], bool) -> bool,
}

pub struct Selection {
    pub source: Shared<Source>,
    pub demand: &'static Demand,
    /// The value of `points` or `rows`.
    wanted: usize,
    /// Where the playhead adds points, these go on past `count`.
    pub points: Points,
    pub count: usize,
    /// Whether fewer points were taken so as to keep the digits.
    pub thinned: bool,
}

impl Selection {
    pub fn is_of(&self, source: &Shared<Source>, wanted: usize, demand: &Demand) -> bool {
        self.source == *source && self.wanted == wanted && std::ptr::eq(self.demand, demand)
    }

    pub fn new(source: Shared<Source>, wanted: usize, demand: &'static Demand) -> Self {
        let is_table = matches!(source.origin, Origin::Imported { .. });
        let mut points = Points::new(&source.sets[0], Set::Train);
        let mut count = wanted.min(points.len());
        if is_table && count < points.len() {
            let kept = if demand.grows_to.is_some() { points.len() } else { count };
            points = points.picked(ends_first(points.u()).take(kept));
        }
        let is_needed =
            |thinning: &&Thinning| !(thinning.keeps_digits)(&points.u()[..count.min(demand.most[0])], is_table);
        let thinning = demand.thinning.as_ref().filter(is_needed);
        if let Some(&Thinning { most, keeps_digits }) = thinning {
            // Any prefix of generated points is well spread already.
            if is_table {
                points = points.picked(far_apart(points.u(), most));
            }
            let keeps = |&count: &usize| keeps_digits(&points.u()[..count], is_table);
            count = (1..=points.len().min(most)).rev().find(keeps).unwrap_or(0);
            points = points.first(count);
        }
        Self { source, demand, wanted, points, count, thinned: thinning.is_some() }
    }
}

/// Every place, starting with the leftmost and the rightmost. A few rows then still span the data.
fn ends_first(u: &[f64]) -> impl Iterator<Item = usize> + use<> {
    let ends = <[f64; 2]>::from(extent(u.iter().copied())).map(|end| u.iter().position(|&u| u == end));
    ends.into_iter().flatten().chain((0..u.len()).filter(move |&place| !ends.contains(&Some(place))))
}

/// Places of different u, each as far as can be from those before it.
fn far_apart(u: &[f64], most: usize) -> Vec<usize> {
    let mut candidates: Vec<(usize, f64)> =
        ends_first(u).take(MOST_CANDIDATES).map(|place| (place, f64::INFINITY)).collect();
    let mut chosen = Vec::new();
    while chosen.len() < most
        && let Some(&(next, _)) = candidates.iter().min_by(|a, b| b.1.total_cmp(&a.1))
    {
        chosen.push(next);
        candidates.retain_mut(|(place, distance)| {
            *distance = distance.min((u[*place] - u[next]).abs());
            *distance > 0.0
        });
    }
    chosen
}
