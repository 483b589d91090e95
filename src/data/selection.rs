//! Which of the training points a view takes, before they are edited.

use super::points::Points;
use super::source::{Origin, Source};
use crate::analysis::descent;
use crate::data::edits::Set;
use crate::math::extent;
use crate::models::polynomial::legendre;
use crate::settings::View;

/// Double descent looks for well-spread rows among this many.
const MOST_CANDIDATES: usize = 2000;

#[derive(Clone)]
pub struct Selection {
    /// In the learning curve, these go on past `count`.
    pub points: Points,
    pub count: usize,
    /// Whether double descent took fewer points so as to keep its digits.
    pub thinned: bool,
}

/// The most training and validation points that a view works on.
pub fn limits(view: View) -> [usize; 2] {
    match view {
        View::DoubleDescent => [legendre::MOST_TRAINING_POINTS, legendre::MOST_VALIDATION_POINTS],
        View::EarlyStopping => [descent::MOST_POINTS; 2],
        _ => [usize::MAX; 2],
    }
}

impl Selection {
    /// `count` is the value of `points` or `rows`.
    pub fn new(source: &Source, count: usize, view: View) -> Self {
        let is_table = matches!(source.origin, Origin::Imported { .. });
        let mut points = Points::new(&source.sets[0], Set::Train);
        let count = count.min(points.len());
        if is_table && count < points.len() {
            let kept = if view == View::LearningCurve { points.len() } else { count };
            points = points.picked(ends_first(&points.u).take(kept));
        }
        let worst = if is_table { legendre::EASY_CONDITION } else { legendre::WORST_CONDITION };
        let keeps_digits = |u: &[f64]| legendre::hardest_condition(u) <= worst;
        if view != View::DoubleDescent || keeps_digits(&points.u[..count.min(limits(view)[0])]) {
            return Self { points, count, thinned: false };
        }
        // Any prefix of generated points is well spread already.
        let points = if is_table { points.picked(far_apart(&points.u)) } else { points };
        let counts = (1..=points.len().min(legendre::MOST_SPREAD_POINTS)).rev();
        let count = counts.into_iter().find(|&count| keeps_digits(&points.u[..count])).unwrap_or(0);
        Self { points: points.first(count), count, thinned: true }
    }
}

/// Every place, starting with the leftmost and the rightmost. A few rows then still span the data.
fn ends_first(u: &[f64]) -> impl Iterator<Item = usize> + use<> {
    let ends = <[f64; 2]>::from(extent(u.iter().copied())).map(|end| u.iter().position(|&u| u == end));
    ends.into_iter().flatten().chain((0..u.len()).filter(move |&place| !ends.contains(&Some(place))))
}

/// Places of different u, each as far as can be from those before it.
fn far_apart(u: &[f64]) -> Vec<usize> {
    let mut candidates: Vec<(usize, f64)> =
        ends_first(u).take(MOST_CANDIDATES).map(|place| (place, f64::INFINITY)).collect();
    let mut chosen = Vec::new();
    while chosen.len() < legendre::MOST_SPREAD_POINTS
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
