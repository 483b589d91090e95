//! Sums, spreads and random numbers, in f64. `NaN` stands for "undefined", such as the error on no points.

pub mod random;
mod ziggurat;
/// Work that is too long for one frame. Its result does not depend on how the steps are spread.
pub trait Job {
    fn step(&mut self);

    /// Parts done, and parts in all. A large part takes several steps.
    fn progress(&self) -> (usize, usize);

    fn is_done(&self) -> bool {
        let (done, all) = self.progress();
        done >= all
    }

    fn share_done(&self) -> f32 {
        let (done, all) = self.progress();
        done as f32 / all.max(1) as f32
    }

    #[must_use]
    fn finished(mut self) -> Self
    where
        Self: Sized,
    {
        while !self.is_done() {
            self.step();
        }
        self
    }
}

#[inline(always)]
pub fn square(value: f64) -> f64 {
    value * value
}

/// Four running sums let the compiler use vector instructions, in an order fixed on every platform.
#[inline(always)]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let ((a, a_rest), (b, b_rest)) = (a[..length].as_chunks::<4>(), b[..length].as_chunks::<4>());
    let mut sums = [0.0; 4];
    for i in 0..a.len().min(b.len()) {
        sums[0] += a[i][0] * b[i][0];
        sums[1] += a[i][1] * b[i][1];
        sums[2] += a[i][2] * b[i][2];
        sums[3] += a[i][3] * b[i][3];
    }
    let mut sum = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    for i in 0..a_rest.len().min(b_rest.len()) {
        sum += a_rest[i] * b_rest[i];
    }
    sum
}

#[inline(always)]
pub fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    for i in 0..target.len().min(source.len()) {
        target[i] += factor * source[i];
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn standard_deviation(values: &[f64]) -> f64 {
    let centre = mean(values);
    (values.iter().map(|v| square(v - centre)).sum::<f64>() / values.len() as f64).sqrt()
}

pub fn largest_size(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |most, v| most.max(v.abs()))
}

/// The lowest and highest value, passing over `NaN`.
pub fn extent(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let empty = (f64::INFINITY, f64::NEG_INFINITY);
    // Like `min` and `max` this passes over NaN, but in one instruction each.
    values.into_iter().fold(empty, |(low, high), v| (if v < low { v } else { low }, if v > high { v } else { high }))
}

/// Differences between errors on these y that are below this are rounding. An offset in y hardly raises it.
pub fn rounding(y: impl IntoIterator<Item = f64>) -> f64 {
    let (low, high) = extent(y);
    if low <= high { 1e-13 * low.abs().max(high.abs()) + 1e-9 * (high - low) } else { 0.0 }
}

/// The places of equal points, grouped, in rising order of x and then y.
pub fn equal_points(x: &[f64], y: &[f64]) -> Vec<Vec<usize>> {
    // Adding zero makes −0 and 0 alike.
    let mut points: Vec<_> = (0..x.len()).map(|place| (x[place] + 0.0, y[place] + 0.0, place)).collect();
    points.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
    let groups = points.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
    groups.map(|group| group.iter().map(|point| point.2).collect()).collect()
}

/// The first position whose value is within `tolerance` of the lowest.
pub fn lowest(values: impl Iterator<Item = f64> + Clone, tolerance: f64) -> Option<usize> {
    let (least, _) = extent(values.clone());
    values.into_iter().position(|value| value <= least + tolerance)
}

/// The 10th, 50th and 90th percentiles.
pub fn spread(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_unstable_by(f64::total_cmp);
    [0.1, 0.5, 0.9].map(|share| {
        let place = share * values.len().saturating_sub(1) as f64;
        let at = |index: f64| values.get(index as usize).copied().unwrap_or(f64::NAN);
        at(place) + place.fract() * (at(place.ceil()) - at(place))
    })
}

/// Whole numbers from `first` to `last`: all of them, or about `most` on a log scale.
pub fn thinned(first: usize, last: usize, most: usize) -> Vec<usize> {
    if last < first + most {
        return (first..=last).collect();
    }
    let ratio = last as f64 / first as f64;
    let at = |i| first as f64 * libm::pow(ratio, i as f64 / (most - 1) as f64);
    let mut numbers: Vec<usize> = (0..most).map(|i| at(i).round() as usize).collect();
    numbers.dedup();
    numbers
}
