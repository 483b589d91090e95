//! Points, as every model and analysis takes them.

use crate::math::{equal_points, square};

/// Each point has `width` inputs, scaled to run from −1 to 1, and a y.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// Point by point.
    inputs: Vec<f64>,
    width: usize,
    pub y: Vec<f64>,
}

impl Sample {
    pub fn new(width: usize, inputs: Vec<f64>, y: Vec<f64>) -> Self {
        assert_eq!(inputs.len(), width * y.len());
        Self { inputs, width, y }
    }

    /// An empty sample of the same width.
    pub fn with_room_for(&self, count: usize) -> Self {
        Self { inputs: Vec::with_capacity(count * self.width), width: self.width, y: Vec::with_capacity(count) }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn len(&self) -> usize {
        self.y.len()
    }

    pub fn is_empty(&self) -> bool {
        self.y.is_empty()
    }

    /// The inputs of a sample that has one.
    #[inline]
    pub fn u(&self) -> &[f64] {
        debug_assert_eq!(self.width, 1);
        &self.inputs
    }

    /// The (u, y) of a sample that has one input.
    pub fn pairs(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        self.u().iter().copied().zip(self.y.iter().copied())
    }

    #[inline]
    pub fn point(&self, place: usize) -> &[f64] {
        &self.inputs[place * self.width..][..self.width]
    }

    pub fn points(&self) -> impl Iterator<Item = &[f64]> {
        self.inputs.chunks_exact(self.width)
    }

    #[inline]
    pub fn push_from(&mut self, other: &Self, place: usize) {
        // A copy of unknown length is a call, which would double the cost of dealing folds.
        match other.point(place) {
            &[u] => self.inputs.push(u),
            point => self.inputs.extend_from_slice(point),
        }
        self.y.push(other.y[place]);
    }

    /// Goes on through `whole`, of which this is the start, until it has `count` points.
    pub fn grow_into(&mut self, whole: &Self, count: usize) {
        self.inputs.extend_from_slice(&whole.inputs[self.inputs.len()..count * self.width]);
        self.y.extend_from_slice(&whole.y[self.y.len()..count]);
    }

    pub fn pick(&self, places: impl IntoIterator<Item = usize>) -> Self {
        let places = places.into_iter();
        let mut picked = self.with_room_for(places.size_hint().0);
        places.for_each(|place| picked.push_from(self, place));
        picked
    }

    /// Every set is in random order, so a prefix is a fair sample.
    pub fn first(&self, count: usize) -> Self {
        let mut first = self.with_room_for(0);
        first.grow_into(self, count.min(self.len()));
        first
    }

    pub fn with_y(&self, y: impl IntoIterator<Item = f64>) -> Self {
        Self::new(self.width, self.inputs.clone(), y.into_iter().collect())
    }

    /// The places of equal points, grouped, in rising order.
    pub fn copies(&self) -> Vec<Vec<usize>> {
        if self.width == 1 {
            return equal_points(&self.inputs, &self.y);
        }
        let values = |place: usize| (self.point(place), self.y[place]);
        let mut places: Vec<usize> = (0..self.len()).collect();
        places.sort_by(|&a, &b| values(a).partial_cmp(&values(b)).expect("points are finite"));
        places.chunk_by(|&a, &b| values(a) == values(b)).map(<[usize]>::to_vec).collect()
    }

    /// One of each point and its copies.
    pub fn distinct(&self) -> Self {
        let mut firsts: Vec<usize> = self.copies().iter().map(|places| places[0]).collect();
        firsts.sort_unstable();
        self.pick(firsts)
    }

    /// How many different places the points are at, counted no further than `most`.
    pub fn places(&self, most: usize) -> usize {
        // Adding zero makes −0 and 0 alike.
        let key = |point: &[f64]| point.iter().fold(0, |key: u64, u| key.rotate_left(29) ^ (u + 0.0).to_bits());
        let mut seen = std::collections::BTreeSet::new();
        self.points().filter(|point| seen.insert(key(point))).take(most).count()
    }

    /// Whether any two points lie apart.
    pub fn is_spread(&self) -> bool {
        self.points().any(|point| point.iter().zip(self.point(0)).any(|(a, b)| (a - b).abs() > SAME_INPUT))
    }

    pub fn rmse(&self, curve: impl Fn(f64) -> f64) -> f64 {
        let squares = self.pairs().map(|(u, y)| square(y - curve(u)));
        (squares.sum::<f64>() / self.len() as f64).sqrt()
    }
}

/// Inputs closer than this count as one.
pub const SAME_INPUT: f64 = 1e-12;

impl Default for Sample {
    fn default() -> Self {
        Self::new(1, Vec::new(), Vec::new())
    }
}

impl FromIterator<(f64, f64)> for Sample {
    fn from_iter<I: IntoIterator<Item = (f64, f64)>>(pairs: I) -> Self {
        let (u, y) = pairs.into_iter().unzip();
        Self::new(1, u, y)
    }
}
