//! The two errors as the training set grows.

use super::design::{Design, Penalty};
use super::generate::Truth;
use super::random::{Purpose, Random};
use super::reduction::{MOST_POINTS_AT_ONCE, Reducing, Reduction};
use super::scorer::Scorer;
use super::{Errors, Job, Sample, spread, thinned};

pub const REDRAWS: usize = 200;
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

/// Learning curves on fresh data sets, summed up by percentiles.
pub struct Band {
    pub sizes: Vec<usize>,
    /// The 10th, 50th and 90th percentiles at each size.
    pub train: Vec<[f64; 3]>,
    pub validation: Vec<[f64; 3]>,
    runs: Vec<Vec<Errors>>,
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
            truth,
            model,
            random: Random::new(seed, Purpose::Redraws),
        }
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
        let errors = self.runs.iter().map(|run| run[self.train.len()]);
        let (train, validation) = errors.map(|errors| (errors.train, errors.validation)).unzip();
        self.train.push(spread(train));
        self.validation.push(spread(validation));
    }

    fn progress(&self) -> (usize, usize) {
        (self.runs.len() + self.train.len(), REDRAWS + self.sizes.len())
    }
}
