//! Points from left to right, on which a curve in one input is scored in a single pass.

use super::{Errors, Grid, Held, Hyper, Loss, Predictor, Prepared};
use crate::data::Sample;

/// A prepared family that gives each member's heights from left to right. That is all that [`Prepared`] needs.
pub trait InOnePass: Send + Sync + 'static {
    fn training_points(&self) -> &Sorted;

    fn along(&self, points: &Sorted, at: Hyper) -> impl Iterator<Item = f64>;

    fn predictor(&self, at: Hyper) -> Predictor<'_>;

    /// The standard deviation that noise of size one gives the prediction at each of the points.
    fn deviations(&self, at: Hyper, points: &Sample) -> Vec<f64>;
}

impl<Family: InOnePass> Prepared for Family {
    fn fit(&self, at: Hyper) -> Predictor<'_> {
        self.predictor(at)
    }

    fn predictions(&self, grid: &Grid, points: &Sample) -> Vec<f64> {
        let (sorted, mut all) = (Sorted::new(points), Vec::with_capacity(grid.count() * points.len()));
        grid.cells().for_each(|cell| sorted.put_back(self.along(&sorted, cell), &mut all));
        all
    }

    fn score(&self, grid: &Grid, held: &Held, loss: Loss) -> Vec<f64> {
        let sorted = held.digest(|| Sorted::new(&held.sample));
        grid.cells().map(|cell| sorted.loss(self.along(&sorted, cell), Some(held), loss)).collect()
    }

    fn errors(&self, grid: &Grid, _train: &Sample, held: &Held, loss: Loss) -> Vec<Errors> {
        let own = self.training_points();
        let train = grid.cells().map(|cell| own.loss(self.along(own, cell), None, loss));
        Errors::paired(train.collect(), self.score(grid, held, loss))
    }

    fn noise_responses(&self, grid: &Grid, points: &Sample) -> Vec<Vec<f64>> {
        vec![grid.cells().flat_map(|cell| self.deviations(cell, points)).collect()]
    }
}

/// Equal inputs keep their order.
pub struct Sorted {
    pub u: Vec<f64>,
    pub y: Vec<f64>,
    /// Where each stood in its sample.
    pub places: Vec<u32>,
}

impl Sorted {
    pub fn new(sample: &Sample) -> Self {
        Self::by(sample.u(), &sample.y)
    }

    pub fn by(u: &[f64], y: &[f64]) -> Self {
        // As whole numbers in the order of u, the keys sort several times as fast.
        let rank = |u: f64| if u < 0.0 { !u.to_bits() } else { u.to_bits() | 1 << 63 };
        // A key's last bits give way to its place. The few u that differ only there are put in order afterwards.
        let low = u.len().next_power_of_two() as u64 - 1;
        let mut keys: Vec<u64> = u.iter().zip(0..).map(|(&u, place)| rank(u) & !low | place).collect();
        keys.sort_unstable();
        for close in keys.chunk_by_mut(|a, b| a & !low == b & !low).filter(|close| close.len() > 1) {
            close.sort_by_key(|key| rank(u[(key & low) as usize]));
        }
        let places: Vec<u32> = keys.into_iter().map(|key| (key & low) as u32).collect();
        let in_order = |values: &[f64]| places.iter().map(|&place| values[place as usize]).collect();
        Self { u: in_order(u), y: in_order(y), places }
    }

    /// `heights` run from left to right. Without `held`, every point counts alike.
    #[inline(always)]
    pub fn loss(&self, heights: impl Iterator<Item = f64>, held: Option<&Held>, loss: Loss) -> f64 {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for ((height, &y), &place) in heights.zip(&self.y).zip(&self.places) {
            let weight = held.map_or(1.0, |held| held.weight(place as usize));
            sum += weight * loss.of_point(y, height);
            total_weight += weight;
        }
        loss.of_mean(sum / total_weight)
    }

    /// Adds `heights`, which run from left to right, in the sample's own order.
    pub fn put_back(&self, heights: impl Iterator<Item = f64>, all: &mut Vec<f64>) {
        let start = all.len();
        all.resize(start + self.u.len(), 0.0);
        heights.zip(&self.places).for_each(|(height, &place)| all[start + place as usize] = height);
    }
}
