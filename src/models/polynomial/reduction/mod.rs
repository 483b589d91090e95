//! Boils any number of points down to 13 numbers, in polynomials orthonormal on those points.
//!
//! Three methods give the same answer. From the fastest to the most robust they are `moments`,
//! `recurrence` and `arnoldi`; the first two check their own accuracy and decline when it is poor.

mod arnoldi;
mod moments;
mod pair;
mod recurrence;

use std::sync::Arc;

use self::arnoldi::Arnoldi;
use crate::data::SAME_INPUT;
use crate::data::Sample;
use crate::math::square;
use crate::models::polynomial::basis::Basis;
use crate::models::polynomial::{TERMS, Terms};

/// From this many points on, the plain recurrence is usually accurate, and much faster.
pub const MANY_POINTS: usize = 40;

#[derive(Clone, Debug)]
pub struct Reduction {
    /// Orthonormal on the points up to `rank`; the later polynomials vanish on them.
    pub basis: Basis,
    /// The number of distinct x, at most 13.
    pub rank: usize,
    /// y's coefficient on each orthonormal polynomial.
    pub target: Terms,
    /// The squared misses that no polynomial of degree 12 can remove.
    pub leftover: f64,
    pub total_weight: f64,
    /// Isolated u in rising order, with the polynomials' values there. The recurrence can lose
    /// every digit at such a point, so the values found while reducing are kept.
    isolated: Vec<(f64, Terms)>,
    /// The points themselves, kept only when some are isolated.
    merged: Merged,
}

/// Distinct u in rising order, with the total weight and the mean y of each.
#[derive(Clone, Debug, Default)]
pub struct Merged {
    pub points: Vec<[f64; 3]>,
    /// The squared misses of repeated points about their means.
    pub scatter: f64,
}

impl Merged {
    /// Takes `[u, weight, y]` triples.
    pub fn new(mut points: Vec<[f64; 3]>) -> Self {
        points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
        let mut scatter = 0.0;
        points.dedup_by(|[u, weight, y], [kept_u, kept_weight, kept_y]| {
            let same = *u - *kept_u <= SAME_INPUT;
            if same {
                let share = *weight / (*kept_weight + *weight);
                scatter += *kept_weight * share * square(*y - *kept_y);
                *kept_y += share * (*y - *kept_y);
                *kept_weight += *weight;
            }
            same
        });
        Self { points, scatter }
    }

    pub fn unweighted(u: &[f64], y: &[f64]) -> Self {
        Self::new(u.iter().zip(y).map(|(&u, &y)| [u, 1.0, y]).collect())
    }
}

impl Reduction {
    pub fn new(u: &[f64], y: &[f64]) -> Self {
        Self::quickly(u, y).unwrap_or_else(|| Arnoldi::new(Merged::unweighted(u, y)).finish())
    }

    /// Takes `[u, weight, y]` triples.
    pub fn weighted(points: Vec<[f64; 3]>) -> Self {
        Arnoldi::new(Merged::new(points)).finish()
    }

    fn quickly(u: &[f64], y: &[f64]) -> Option<Self> {
        if u.len() < MANY_POINTS {
            return None;
        }
        moments::reduce(u, y).or_else(|| recurrence::reduce(u, y))
    }

    fn empty(total_weight: f64, rank: usize) -> Self {
        let first = if rank == 0 { 1.0 } else { 1.0 / total_weight.sqrt() };
        Self {
            basis: Basis { first, ..Basis::POWERS },
            rank,
            target: [0.0; TERMS],
            leftover: 0.0,
            total_weight,
            isolated: Vec::new(),
            merged: Merged::default(),
        }
    }

    /// The polynomials' values at `u`.
    pub fn values(&self, u: f64) -> Terms {
        find_u(&self.isolated, |point| point.0, u).map_or_else(|| self.basis.values(u), |place| self.isolated[place].1)
    }

    /// Takes out the `[u, weight, y]` that lie on isolated points of `other`, if there are any,
    /// and reduces the rest.
    pub(crate) fn apart_from_isolated(&self, other: &Self) -> Option<(Vec<[f64; 3]>, Self)> {
        let find = |&(u, _): &(f64, Terms)| find_u(&self.merged.points, |point| point[0], u);
        let mut places: Vec<usize> = other.isolated.iter().filter_map(find).collect();
        if places.is_empty() {
            return None;
        }
        places.dedup();
        let mut rest = self.merged.clone();
        let shared = places.into_iter().rev().map(|place| rest.points.remove(place)).collect();
        Some((shared, Arnoldi::new(rest).finish()))
    }
}

fn find_u<T>(sorted: &[T], u_of: impl Fn(&T) -> f64, u: f64) -> Option<usize> {
    let place = sorted.partition_point(|point| u_of(point) < u - SAME_INPUT);
    (u_of(sorted.get(place)?) <= u + SAME_INPUT).then_some(place)
}

/// [`Reduction::new`], in stages short enough for a frame.
pub(crate) struct Reducing {
    points: Arc<Sample>,
    stage: Stage,
}

enum Stage {
    Fresh,
    Declined,
    Careful(Box<Arnoldi>),
}

impl Reducing {
    pub fn new(points: impl Into<Arc<Sample>>) -> Self {
        Self { points: points.into(), stage: Stage::Fresh }
    }

    /// Runs one stage. The last one returns the result.
    pub fn advance(&mut self) -> Option<Reduction> {
        let (u, y) = (self.points.u(), &self.points.y);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Declined) {
            Stage::Fresh => return Reduction::quickly(u, y),
            Stage::Declined => Stage::Careful(Box::new(Arnoldi::new(Merged::unweighted(u, y)))),
            Stage::Careful(process) if process.is_done() => return Some(process.finish()),
            Stage::Careful(mut process) => {
                process.advance();
                Stage::Careful(process)
            }
        };
        None
    }
}
