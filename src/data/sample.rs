//! Points, as every model and analysis takes them.

use crate::math::{equal_points, square};

/// Points in the model's own coordinate u, which runs from −1 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub u: Vec<f64>,
    pub y: Vec<f64>,
}

impl Sample {
    pub fn len(&self) -> usize {
        self.u.len()
    }

    pub fn is_empty(&self) -> bool {
        self.u.is_empty()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        self.u.iter().copied().zip(self.y.iter().copied())
    }

    pub fn pick(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        indices.into_iter().map(|i| (self.u[i], self.y[i])).collect()
    }

    /// Every set is in random order, so a prefix is a fair sample.
    pub fn first(&self, count: usize) -> Self {
        let count = count.min(self.len());
        Self { u: self.u[..count].to_vec(), y: self.y[..count].to_vec() }
    }

    /// One of each point and its copies.
    pub fn distinct(&self) -> Self {
        let mut firsts: Vec<usize> = equal_points(&self.u, &self.y).iter().map(|places| places[0]).collect();
        firsts.sort_unstable();
        self.pick(firsts)
    }

    pub fn rmse(&self, predict: impl Fn(f64) -> f64) -> f64 {
        let squares = self.pairs().map(|(u, y)| square(y - predict(u)));
        (squares.sum::<f64>() / self.len() as f64).sqrt()
    }
}

impl FromIterator<(f64, f64)> for Sample {
    fn from_iter<I: IntoIterator<Item = (f64, f64)>>(pairs: I) -> Self {
        let (u, y) = pairs.into_iter().unzip();
        Self { u, y }
    }
}
