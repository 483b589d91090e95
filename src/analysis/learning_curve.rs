//! The two errors as the training set grows.

use std::sync::Arc;

use super::sweep::{Fitting, Sweep};
use super::uniform_truth;
use crate::data::Sample;
use crate::data::generate::Truth;
use crate::math::random::{Purpose, Random};
use crate::math::{Job, spread, square, thinned};
use crate::models::{Errors, Grid, Held, Loss, Model};

pub const REDRAWS: usize = 200;
pub const ROW_ORDERS: usize = 20;
/// What "more data" means for generated points.
const HORIZON: usize = 10_000;
/// The band stops here, since each redraw refits every size.
pub const MOST_BAND_POINTS: usize = 1000;

/// Every size up to 200, then a log scale, with `marked` among them.
pub fn sizes(largest: usize, marked: usize) -> Vec<usize> {
    let mut sizes: Vec<usize> = (2.min(largest)..=largest.min(200)).collect();
    sizes.extend(thinned(201, largest, 60));
    if let Err(place) = sizes.binary_search(&marked) {
        sizes.insert(place, marked);
    }
    sizes
}

pub struct LearningCurve {
    pub sizes: Vec<usize>,
    pub errors: Vec<Errors>,
    train: Arc<Sample>,
    /// The points used so far.
    prefix: Arc<Sample>,
    validation: Arc<Held>,
    model: Model,
    loss: Loss,
    current: Option<Sweep>,
}

impl LearningCurve {
    /// The sizes must rise.
    pub fn new(
        train: impl Into<Arc<Sample>>,
        validation: Arc<Held>,
        sizes: Vec<usize>,
        model: Model,
        loss: Loss,
    ) -> Self {
        let (train, errors) = (train.into(), Vec::with_capacity(sizes.len()));
        let prefix = Arc::new(train.with_room_for(train.len()));
        Self { sizes, errors, train, prefix, validation, model, loss, current: None }
    }
}

impl Job for LearningCurve {
    fn step(&mut self) {
        let size = self.current.get_or_insert_with(|| {
            Arc::make_mut(&mut self.prefix).grow_into(&self.train, self.sizes[self.errors.len()]);
            let fitting = Fitting::new(self.model.family, Grid::one(self.model.hyper), self.prefix.clone());
            Sweep::new(fitting, self.validation.clone(), self.loss)
        });
        size.step();
        self.errors.extend(self.current.take_if(|size| size.is_done()).map(|size| size.errors[0]));
    }

    fn progress(&self) -> (usize, usize) {
        (self.errors.len(), self.sizes.len())
    }
}

/// The validation error to expect at each size, with the luck of one draw or one row order averaged away.
pub struct Typical(pub Vec<(usize, f64)>);

impl Typical {
    /// Between two sizes it follows the straight line that a log–log chart draws.
    pub fn at(&self, size: usize) -> f64 {
        let above = self.0.partition_point(|&(known, _)| known < size);
        match (above.checked_sub(1).map(|below| self.0[below]), self.0.get(above).copied()) {
            (Some((low, from)), Some((high, to))) if high > size => {
                let share = libm::log(size as f64 / low as f64) / libm::log(high as f64 / low as f64);
                libm::pow(from, 1.0 - share) * libm::pow(to, share)
            }
            (below, above) => above.or(below).map_or(f64::NAN, |(_, error)| error),
        }
    }

    pub fn last_size(&self) -> usize {
        self.0.last().map_or(0, |&(size, _)| size)
    }
}

/// A table's learning curve, averaged over random orders of its training rows.
pub struct Reordered {
    pub typical: Typical,
    train: Arc<Sample>,
    validation: Arc<Held>,
    model: Model,
    loss: Loss,
    random: Random,
    curve: Option<LearningCurve>,
    done: usize,
}

impl Reordered {
    pub fn new(train: Arc<Sample>, validation: Arc<Held>, marked: usize, model: Model, loss: Loss, seed: u32) -> Self {
        let all = train.len();
        let halves = std::iter::successors(Some(all), |size| Some(size / 2).filter(|&half| half > 100));
        let mut sizes: Vec<usize> = halves.chain(2..=all.min(200)).chain([marked]).filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let typical = Typical(sizes.into_iter().map(|size| (size, 0.0)).collect());
        let random = Random::new(seed, Purpose::Redraws);
        Self { typical, train, validation, model, loss, random, curve: None, done: 0 }
    }
}

impl Job for Reordered {
    fn step(&mut self) {
        // All the rows are fitted once, last, and in their own order, so that this ends where the curve on screen does.
        let (last, is_whole) = (self.typical.0.len().saturating_sub(1), self.done == ROW_ORDERS);
        let sizes = if is_whole { &mut self.typical.0[last..] } else { &mut self.typical.0[..last] };
        match &mut self.curve {
            None => {
                let sizes: Vec<usize> = sizes.iter().map(|&(size, _)| size).collect();
                let order = self.random.order(self.train.len()).into_iter().take(sizes.last().map_or(0, |&size| size));
                let train = if is_whole { self.train.clone() } else { Arc::new(self.train.pick(order)) };
                self.curve = Some(LearningCurve::new(train, self.validation.clone(), sizes, self.model, self.loss));
            }
            Some(curve) if !curve.is_done() => curve.step(),
            Some(curve) => {
                for ((_, mean), errors) in sizes.iter_mut().zip(&curve.errors) {
                    *mean += errors.validation / if is_whole { 1.0 } else { ROW_ORDERS as f64 };
                }
                (self.curve, self.done) = (None, self.done + 1);
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, ROW_ORDERS + 1)
    }
}

/// Learning curves on fresh data sets, summed up by percentiles.
pub struct Band {
    pub sizes: Vec<usize>,
    /// The 10th, 50th and 90th percentiles at each size.
    pub train: Vec<[f64; 3]>,
    pub validation: Vec<[f64; 3]>,
    runs: Vec<Vec<Errors>>,
    current: Option<LearningCurve>,
    /// One long run that carries the median on to the horizon. With so many points, luck hardly counts.
    beyond: Option<LearningCurve>,
    horizon: usize,
    truth: Truth,
    model: Model,
    random: Random,
}

impl Band {
    pub fn new(truth: Truth, largest: usize, model: Model, seed: u32) -> Self {
        let mut sizes: Vec<usize> = (2..16).collect();
        sizes.extend(thinned(16, largest.min(MOST_BAND_POINTS), 14));
        Self {
            sizes,
            train: Vec::new(),
            validation: Vec::new(),
            runs: Vec::new(),
            current: None,
            beyond: None,
            horizon: HORIZON.max(2 * largest),
            truth,
            model,
            random: Random::new(seed, Purpose::Redraws),
        }
    }

    pub fn typical(&self) -> Typical {
        let medians = self.sizes.iter().zip(&self.validation).map(|(&size, [_, median, _])| (size, *median));
        let with_noise = |errors: &Errors| (square(errors.validation) + square(self.truth.noise)).sqrt();
        let beyond =
            self.beyond.iter().flat_map(|run| run.sizes.iter().copied().zip(run.errors.iter().map(with_noise)));
        Typical(medians.chain(beyond).collect())
    }
}

impl Job for Band {
    fn step(&mut self) {
        if self.runs.len() < REDRAWS {
            let run = self.current.get_or_insert_with(|| {
                let (seed, count) = (self.random.bits(), self.sizes[self.sizes.len() - 1]);
                let [train, other] =
                    [Purpose::Train, Purpose::Validation].map(|set| self.truth.sample(seed, set, count));
                LearningCurve::new(train, Arc::new(Held::new(other)), self.sizes.clone(), self.model, Loss::Rmse)
            });
            run.step();
            return self.runs.extend(self.current.take_if(|run| run.is_done()).map(|run| run.errors));
        }
        let Some(beyond) = &mut self.beyond else {
            let sizes = thinned(2 * self.sizes[self.sizes.len() - 1], self.horizon, 6);
            let train = self.truth.sample(self.random.bits(), Purpose::Train, self.horizon);
            self.beyond =
                Some(LearningCurve::new(train, uniform_truth(self.truth.curve), sizes, self.model, Loss::Rmse));
            return;
        };
        if !beyond.is_done() {
            return beyond.step();
        }
        let errors = self.runs.iter().map(|run| run[self.train.len()]);
        let (train, validation) = errors.map(|errors| (errors.train, errors.validation)).unzip();
        self.train.push(spread(train));
        self.validation.push(spread(validation));
    }

    fn progress(&self) -> (usize, usize) {
        (self.runs.len() + self.train.len(), REDRAWS + self.sizes.len())
    }
}
