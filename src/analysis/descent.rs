//! Full-batch gradient descent that keeps every epoch, so that any of them can be shown again.

use crate::data::Sample;
use crate::math::Job;
use crate::math::random::{Purpose, Random};
use crate::math::square;
use crate::models::Errors;
use crate::models::network::{Learner, MAX_WIDTH};

crate::choices! {
    pub enum Optimiser { Adam = "adam", Sgd = "sgd" }
}

pub const EPOCHS: usize = 3000;
/// Larger sets are sampled, since every epoch visits every point.
pub const MOST_POINTS: usize = 300;
/// A training error this many times the first one has run away.
const DIVERGED: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub learner: Learner,
    pub optimiser: Optimiser,
    pub rate: f64,
    /// Each step shrinks the weights by `rate` × `decay`, outside the optimiser.
    pub decay: f64,
    /// Adds `l2`/2 × the squared weights to the loss, inside the optimiser.
    pub l2: f64,
    pub dropout: f64,
    /// The standard deviation of the noise added to each input, afresh in each epoch.
    pub jitter: f64,
    pub seed: u32,
}

pub struct Descent {
    pub recipe: Recipe,
    /// The errors after 0, 1, 2, … epochs.
    pub errors: Vec<Errors>,
    pub diverged: bool,
    /// Training sees (y − level) / size, so that one learning rate suits any units.
    level: f64,
    size: f64,
    train: Sample,
    validation: Sample,
    parameters: Vec<f64>,
    history: Vec<f64>,
    gradient: Vec<f64>,
    moments: [Vec<f64>; 2],
    faded: [f64; 2],
    random: Random,
}

impl Descent {
    pub fn new(recipe: Recipe, train: &Sample, validation: &Sample, (level, size): (f64, f64)) -> Self {
        let scaled = |set: &Sample| set.pairs().take(MOST_POINTS).map(|(u, y)| (u, (y - level) / size)).collect();
        let mut random = Random::new(recipe.seed, Purpose::Network);
        let parameters = recipe.learner.initial(&mut random);
        let zeros = vec![0.0; parameters.len()];
        Self {
            errors: Vec::with_capacity(EPOCHS + 1),
            diverged: false,
            train: scaled(train),
            validation: scaled(validation),
            history: Vec::with_capacity((EPOCHS + 1) * parameters.len()),
            moments: [zeros.clone(), zeros.clone()],
            gradient: zeros,
            faded: [1.0; 2],
            recipe,
            level,
            size,
            parameters,
            random,
        }
    }

    pub fn parameters_at(&self, epoch: usize) -> &[f64] {
        &self.history[epoch * self.parameters.len()..][..self.parameters.len()]
    }

    pub fn predict(&self, epoch: usize, u: f64) -> f64 {
        self.level + self.size * self.recipe.learner.predict(self.parameters_at(epoch), u)
    }

    /// Fills in the gradient, and returns the training RMSE of the undisturbed model.
    fn find_gradient(&mut self) -> f64 {
        let Recipe { learner, dropout, jitter, l2, .. } = self.recipe;
        let share = 1.0 / self.train.len() as f64;
        let (mut mask, mut squares) = ([1.0; MAX_WIDTH], 0.0);
        self.gradient.fill(0.0);
        for (mut u, y) in self.train.pairs() {
            if let (Learner::Network { width }, true) = (learner, dropout > 0.0) {
                mask[..width].fill_with(|| if self.random.unit() < dropout { 0.0 } else { 1.0 / (1.0 - dropout) });
            }
            if jitter > 0.0 {
                u += jitter * self.random.normal();
            }
            squares += square(learner.add_gradient(&self.parameters, (u, y), &mask, share, &mut self.gradient));
        }
        crate::math::add_scaled(&mut self.gradient[learner.weights()], l2, &self.parameters[learner.weights()]);
        if dropout > 0.0 || jitter > 0.0 {
            return self.train.rmse(|u| learner.predict(&self.parameters, u));
        }
        (squares * share).sqrt()
    }

    fn descend(&mut self) {
        let Recipe { learner, optimiser, rate, decay, .. } = self.recipe;
        self.parameters[learner.weights()].iter_mut().for_each(|weight| *weight *= 1.0 - rate * decay);
        if optimiser == Optimiser::Sgd {
            return crate::math::add_scaled(&mut self.parameters, -rate, &self.gradient);
        }
        self.faded = [self.faded[0] * 0.9, self.faded[1] * 0.999];
        let [mean_scale, square_scale] = self.faded.map(|faded| 1.0 / (1.0 - faded));
        let count = self.parameters.len();
        let [means, squares] = self.moments.each_mut().map(|moment| &mut moment[..count]);
        let gradient = &self.gradient[..count];
        for (i, parameter) in self.parameters.iter_mut().enumerate() {
            means[i] = 0.9 * means[i] + 0.1 * gradient[i];
            squares[i] = 0.999 * squares[i] + 0.001 * square(gradient[i]);
            *parameter -= rate * mean_scale * means[i] / ((square_scale * squares[i]).sqrt() + 1e-8);
        }
    }
}

impl Job for Descent {
    fn step(&mut self) {
        let train = self.size * self.find_gradient();
        if let Some(first) = self.errors.first().filter(|_| !self.train.is_empty()) {
            self.diverged = train.is_nan() || train > DIVERGED * first.train.max(self.size);
            if self.diverged {
                return;
            }
        }
        let validation = self.size * self.validation.rmse(|u| self.recipe.learner.predict(&self.parameters, u));
        self.errors.push(Errors { train, validation });
        self.history.extend_from_slice(&self.parameters);
        self.descend();
    }

    fn progress(&self) -> (usize, usize) {
        (if self.diverged { EPOCHS + 1 } else { self.errors.len() }, EPOCHS + 1)
    }
}
