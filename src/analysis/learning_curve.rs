//! The two errors as the training set grows.

use std::sync::Arc;

use crate::analysis::bias_variance::uniform_truth;
use crate::data::Sample;
use crate::data::generate::Truth;
use crate::math::random::{Purpose, Random};
use crate::math::{Job, spread, square, thinned};
use crate::models::Errors;
use crate::models::polynomial::design::{Design, Penalty};
use crate::models::polynomial::reduction::{MOST_POINTS_AT_ONCE, Reducing, Reduction};
use crate::models::polynomial::scorer::Scorer;

pub const REDRAWS: usize = 200;
pub const ROW_ORDERS: usize = 20;
/// What "more data" means for generated points.
const HORIZON: usize = 10_000;
/// The band stops here, since each redraw refits every size.
pub const MOST_BAND_POINTS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub degree: usize,
    pub penalty: Penalty,
    pub lambda: f64,
}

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
    train: Sample,
    validation: Reduction,
    model: Model,
    large_prefix: Option<Reducing>,
}

impl LearningCurve {
    pub fn new(train: Sample, validation: Reduction, sizes: Vec<usize>, model: Model) -> Self {
        Self { errors: Vec::with_capacity(sizes.len()), sizes, train, validation, model, large_prefix: None }
    }
}

impl Job for LearningCurve {
    fn step(&mut self) {
        let size = self.sizes[self.errors.len()];
        let design = if size > MOST_POINTS_AT_ONCE {
            let prefix = self.large_prefix.get_or_insert_with(|| Reducing::new(self.train.first(size)));
            let Some(reduction) = prefix.advance() else { return };
            self.large_prefix = None;
            Design::from_reduction(reduction)
        } else {
            Design::from_slices(&self.train.u[..size], &self.train.y[..size])
        };
        let fit = design.fit(self.model.degree, self.model.penalty, self.model.lambda);
        self.errors.push(Scorer::reduced(&design, &self.validation).errors(&design, &fit));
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
    validation: Reduction,
    model: Model,
    random: Random,
    curve: Option<LearningCurve>,
    done: usize,
}

impl Reordered {
    pub fn new(train: Arc<Sample>, validation: Reduction, marked: usize, model: Model, seed: u32) -> Self {
        let all = train.len();
        let halves = std::iter::successors(Some(all), |size| Some(size / 2).filter(|&half| half > 100));
        let mut sizes: Vec<usize> = halves.chain(2..=all.min(200)).chain([marked]).filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let typical = Typical(sizes.into_iter().map(|size| (size, 0.0)).collect());
        Self { typical, train, validation, model, random: Random::new(seed, Purpose::Redraws), curve: None, done: 0 }
    }
}

impl Job for Reordered {
    fn step(&mut self) {
        let (sizes, is_last) = (&mut self.typical.0, self.done + 1 == ROW_ORDERS);
        // All the rows give one fit in any order, so only the last order goes that far.
        let count = sizes.len().saturating_sub(usize::from(!is_last));
        match &mut self.curve {
            None => {
                let sizes: Vec<usize> = sizes[..count].iter().map(|&(size, _)| size).collect();
                let order = self.random.order(self.train.len()).into_iter().take(sizes.last().map_or(0, |&size| size));
                self.curve =
                    Some(LearningCurve::new(self.train.pick(order), self.validation.clone(), sizes, self.model));
            }
            Some(curve) if !curve.is_done() => curve.step(),
            Some(curve) => {
                for ((size, mean), errors) in sizes.iter_mut().zip(&curve.errors) {
                    *mean += errors.validation / if *size == self.train.len() { 1.0 } else { ROW_ORDERS as f64 };
                }
                (self.curve, self.done) = (None, self.done + 1);
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, ROW_ORDERS)
    }
}

/// Learning curves on fresh data sets, summed up by percentiles.
pub struct Band {
    pub sizes: Vec<usize>,
    /// The 10th, 50th and 90th percentiles at each size.
    pub train: Vec<[f64; 3]>,
    pub validation: Vec<[f64; 3]>,
    runs: Vec<Vec<Errors>>,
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
            let (seed, count) = (self.random.bits(), self.sizes[self.sizes.len() - 1]);
            let [train, other] = [Purpose::Train, Purpose::Validation].map(|set| self.truth.sample(seed, set, count));
            let curve = LearningCurve::new(train, Reduction::new(&other.u, &other.y), self.sizes.clone(), self.model);
            return self.runs.push(curve.finished().errors);
        }
        let Some(beyond) = &mut self.beyond else {
            let sizes = thinned(2 * self.sizes[self.sizes.len() - 1], self.horizon, 6);
            let train = self.truth.sample(self.random.bits(), Purpose::Train, self.horizon);
            self.beyond = Some(LearningCurve::new(train, uniform_truth(self.truth.curve), sizes, self.model));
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
