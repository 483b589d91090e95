//! Nearest neighbours: the mean y of the k nearest training points. The earlier point wins a tie.

use std::ops::Range;

use super::sorted::{InOnePass, Sorted};
use super::{Cost, Family, Grid, Hyper, Knob, Nature, Predictor, Prepared};
use crate::data::{SAME_INPUT, Sample};
use crate::math::{mean, square};

/// So few are added up afresh, so that one neighbour gives its y to the last digit.
const FEW: usize = 4;

pub struct Neighbours;

impl Family for Neighbours {
    fn nature(&self) -> Nature {
        Nature::STEPS
    }

    fn knob(&self, train: &Sample) -> Knob {
        let points = train.len();
        let ladder: &[usize] = match points {
            ..=16 => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12],
            17..=300 => &[1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200],
            _ => &[1, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000],
        };
        let fewer = ladder.iter().rev().copied().filter(|&k| k < points);
        Knob([points.max(1)].into_iter().chain(fewer).map(|k| k as f64).collect())
    }

    fn cost(&self, _: Hyper) -> Cost {
        Cost { preparing: 25, scoring: 13, can_overrun: false }
    }

    fn is_linear(&self, _: &Grid) -> bool {
        true
    }

    fn lasting_variance(&self, at: Hyper, _: f64) -> f64 {
        1.0 / at.value
    }

    fn prepare(&self, train: &Sample, _: &Grid) -> Box<dyn Prepared> {
        if train.width() == 1 && !train.is_empty() {
            Box::new(InLine::new(train))
        } else {
            Box::new(Scattered(train.clone()))
        }
    }
}

/// With fewer points than k, all of them are the neighbours.
fn count(at: Hyper, points: usize) -> usize {
    (at.value as usize).max(1).min(points)
}

/// The places of the points that a prediction averages, found by looking at them all.
pub fn nearest(train: &Sample, at: Hyper, point: &[f64]) -> Vec<usize> {
    let distance = |other: &[f64]| point.iter().zip(other).map(|(a, b)| square(a - b)).sum::<f64>().sqrt();
    let (k, distances) = (count(at, train.len()), train.points().map(distance).collect::<Vec<f64>>());
    let Some(last) = k.checked_sub(1) else { return Vec::new() };
    let reach = *distances.clone().select_nth_unstable_by(last, f64::total_cmp).1;
    let (inner, tied): (Vec<usize>, Vec<usize>) = (0..train.len())
        .filter(|&place| distances[place] <= reach + SAME_INPUT)
        .partition(|&place| distances[place] < reach - SAME_INPUT);
    inner.into_iter().chain(tied).take(k).collect()
}

/// Points of any width.
struct Scattered(Sample);

impl Prepared for Scattered {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        let k = count(at, self.0.len()) as f64;
        Box::new(move |point| nearest(&self.0, at, point).into_iter().map(|place| self.0.y[place]).sum::<f64>() / k)
    }
}

/// With one input, the neighbours are a stretch of the sorted points, whatever k is.
struct InLine {
    points: Sorted,
    /// Running sums of y less `centre`.
    sums: Vec<f64>,
    centre: f64,
    /// For each point, the stretch of those at the same u.
    ties: Vec<Range<u32>>,
}

impl InLine {
    fn new(train: &Sample) -> Self {
        let (points, centre) = (Sorted::new(train), mean(&train.y));
        let (mut sums, mut ties) = (Vec::with_capacity(train.len() + 1), Vec::with_capacity(train.len()));
        sums.push(0.0);
        for (place, y) in points.y.iter().enumerate() {
            sums.push(sums[place] + (y - centre));
        }
        for tied in points.u.chunk_by(|a, b| a == b) {
            let start = ties.len() as u32;
            ties.extend(std::iter::repeat_n(start..start + tied.len() as u32, tied.len()));
        }
        Self { points, sums, centre, ties }
    }

    #[inline(always)]
    fn sum(&self, stretch: Range<usize>) -> f64 {
        if stretch.len() <= FEW {
            return self.points.y[stretch].iter().sum();
        }
        self.sums[stretch.end] - self.sums[stretch.start] + self.centre * stretch.len() as f64
    }

    /// Whether the k points from `start` would come nearer to `at` by moving one to the right.
    #[inline(always)]
    fn lags(&self, start: usize, k: usize, at: f64) -> bool {
        self.points.u.get(start + k).is_some_and(|next| next - at < at - self.points.u[start])
    }

    /// The k points from `start` are as near to `at` as any.
    #[inline(always)]
    fn mean_near(&self, start: usize, k: usize, at: f64) -> f64 {
        let (u, end) = (&self.points.u, start + k);
        let reach = (at - u[start]).max(u[end - 1] - at);
        // Rescaling x rounds it, which must not break a tie.
        let is_left_tied = start > 0 && at - u[start - 1] <= reach + SAME_INPUT;
        let is_right_tied = end < u.len() && u[end] - at <= reach + SAME_INPUT;
        if !is_left_tied && !is_right_tied {
            return self.sum(start..end) / k as f64;
        }
        let tied = |place: usize| self.ties[place].start as usize..self.ties[place].end as usize;
        let left = match () {
            () if at - u[start] >= reach - SAME_INPUT => tied(start),
            () if is_left_tied => tied(start - 1),
            () => start..start,
        };
        let right = match () {
            () if u[end - 1] - at >= reach - SAME_INPUT && end > left.end => tied(end - 1),
            () if is_right_tied && end >= left.end => tied(end),
            () => end.max(left.end)..end.max(left.end),
        };
        let inner = left.end..right.start;
        (self.sum(inner.clone()) + self.sum_of_earliest(left, right, k - inner.len())) / k as f64
    }

    /// Each of the two stretches is in the sample's own order.
    fn sum_of_earliest(&self, left: Range<usize>, right: Range<usize>, count: usize) -> f64 {
        let places = &self.points.places;
        let from_left = first_failing(count.saturating_sub(right.len())..count.min(left.len()), |taken| {
            places[left.start + taken] < places[right.start + count - taken - 1]
        });
        self.sum(left.start..left.start + from_left) + self.sum(right.start..right.start + count - from_left)
    }
}

/// `holds` is true up to some number in the range, and false from there on.
fn first_failing(Range { mut start, mut end }: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while start < end {
        let middle = start.midpoint(end);
        if holds(middle) { start = middle + 1 } else { end = middle }
    }
    start
}

impl InOnePass for InLine {
    fn training_points(&self) -> &Sorted {
        &self.points
    }

    /// The stretch only ever moves on.
    #[inline(always)]
    fn along(&self, points: &Sorted, at: Hyper) -> impl Iterator<Item = f64> {
        let (k, mut start) = (count(at, self.points.u.len()), 0);
        points.u.iter().map(move |&u| {
            // Most moves are of a few places. Counting those spares the processor a guess at each.
            if let Some((near, far)) =
                self.points.u[start..].first_chunk::<4>().zip(self.points.u[start + k..].first_chunk::<4>())
            {
                start += near.iter().zip(far).filter(|&(near, far)| far - u < u - near).count();
            }
            while self.lags(start, k, u) {
                start += 1;
            }
            self.mean_near(start, k, u)
        })
    }

    fn predictor(&self, at: Hyper) -> Predictor<'_> {
        let (all, k) = (self.points.u.len(), count(at, self.points.u.len()));
        Box::new(move |point| {
            self.mean_near(first_failing(0..all - k, |start| self.lags(start, k, point[0])), k, point[0])
        })
    }

    /// A mean of k noisy values has 1/k of their variance, wherever it is taken.
    fn deviations(&self, at: Hyper, points: &Sample) -> Vec<f64> {
        vec![(count(at, self.points.u.len()) as f64).sqrt().recip(); points.len()]
    }
}
