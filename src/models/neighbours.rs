//! Nearest neighbours: the mean y of the k nearest training points. The earlier point wins a tie.

use std::ops::Range;

use super::{Errors, Family, Grid, Held, Hyper, Knob, Loss, Nature, Predictor, Prepared};
use crate::data::{SAME_INPUT, Sample};
use crate::math::{mean, square};

/// So few are added up afresh, so that one neighbour gives its y to the last digit.
const FEW: usize = 4;

pub struct Neighbours;

impl Family for Neighbours {
    fn nature(&self) -> Nature {
        Nature { is_smooth: false, takes_penalty: false, can_fly_off: false, is_nested: false }
    }

    fn knob(&self, points: usize) -> Knob {
        let ladder: &[usize] = match points {
            ..=16 => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12],
            17..=300 => &[1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200],
            _ => &[1, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000],
        };
        let fewer = ladder.iter().rev().copied().filter(|&k| k < points);
        Knob([points.max(1)].into_iter().chain(fewer).map(|k| k as f64).collect())
    }

    fn lasting_variance(&self, at: Hyper) -> f64 {
        1.0 / at.value
    }

    fn prepare(&self, train: &Sample) -> Box<dyn Prepared> {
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

/// Points of any width, which are all looked at for each prediction.
struct Scattered(Sample);

impl Prepared for Scattered {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        let k = count(at, self.0.len());
        Box::new(move |point| {
            let distance = |other: &[f64]| point.iter().zip(other).map(|(a, b)| square(a - b)).sum::<f64>();
            let mut near: Vec<(f64, usize)> = self.0.points().map(distance).zip(0..).collect();
            if k < near.len() {
                near.select_nth_unstable_by(k, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            }
            near[..k].iter().map(|&(_, place)| self.0.y[place]).sum::<f64>() / k as f64
        })
    }
}

/// Points with one input, from left to right. Equal ones keep their order.
struct Sorted {
    u: Vec<f64>,
    y: Vec<f64>,
    /// Where each stood in its sample.
    places: Vec<u32>,
}

impl Sorted {
    fn new(sample: &Sample) -> Self {
        // As whole numbers in the order of u, the keys sort several times as fast.
        let rank = |u: f64| if u < 0.0 { !u.to_bits() } else { u.to_bits() | 1 << 63 };
        // A key's last bits give way to its place. The few u that differ only there are put in order afterwards.
        let (u, low) = (sample.u(), sample.len().next_power_of_two() as u64 - 1);
        let mut keys: Vec<u64> = u.iter().zip(0..).map(|(&u, place)| rank(u) & !low | place).collect();
        keys.sort_unstable();
        for close in keys.chunk_by_mut(|a, b| a & !low == b & !low).filter(|close| close.len() > 1) {
            close.sort_by_key(|key| rank(u[(key & low) as usize]));
        }
        let places: Vec<u32> = keys.into_iter().map(|key| (key & low) as u32).collect();
        let in_order = |values: &[f64]| places.iter().map(|&place| values[place as usize]).collect();
        Self { u: in_order(sample.u()), y: in_order(&sample.y), places }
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

    /// The predictions from left to right, in one pass in which the stretch only ever moves on.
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

    fn loss_on(&self, points: &Sorted, weight: impl Fn(usize) -> f64, at: Hyper, loss: Loss) -> f64 {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for ((predicted, &y), &place) in self.along(points, at).zip(&points.y).zip(&points.places) {
            let weight = weight(place as usize);
            sum += weight * loss.of_point(y, predicted);
            total_weight += weight;
        }
        loss.of_mean(sum / total_weight)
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

impl Prepared for InLine {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        let (all, k) = (self.points.u.len(), count(at, self.points.u.len()));
        Box::new(move |point| {
            self.mean_near(first_failing(0..all - k, |start| self.lags(start, k, point[0])), k, point[0])
        })
    }

    fn predictions(&self, grid: &Grid, points: &Sample) -> Vec<f64> {
        let (sorted, mut all) = (Sorted::new(points), vec![0.0; grid.count() * points.len()]);
        for (cell, row) in grid.cells().zip(all.chunks_mut(points.len().max(1))) {
            self.along(&sorted, cell)
                .zip(&sorted.places)
                .for_each(|(predicted, &place)| row[place as usize] = predicted);
        }
        all
    }

    fn score(&self, grid: &Grid, held: &Held, loss: Loss) -> Vec<f64> {
        let sorted = held.digest(|| Sorted::new(&held.sample));
        grid.cells().map(|cell| self.loss_on(&sorted, |place| held.weight(place), cell, loss)).collect()
    }

    fn errors(&self, grid: &Grid, _train: &Sample, held: &Held, loss: Loss) -> Vec<Errors> {
        let train = grid.cells().map(|cell| self.loss_on(&self.points, |_| 1.0, cell, loss));
        Errors::paired(train.collect(), self.score(grid, held, loss))
    }

    /// A mean of k noisy values has 1/k of their variance, wherever it is taken.
    fn noise_responses(&self, grid: &Grid, points: &Sample) -> Option<Vec<Vec<f64>>> {
        let spread = |cell| std::iter::repeat_n((count(cell, self.points.u.len()) as f64).sqrt().recip(), points.len());
        Some(vec![grid.cells().flat_map(spread).collect()])
    }
}
