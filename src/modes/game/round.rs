//! One round: its hidden curve, its points and its rivals.

use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::folds::Folds;
use crate::data::generate::noisy_sample;
use crate::data::{Dealing, Sample};
use crate::math::random::{Purpose, Random};
use crate::math::{Job, extent, largest_size, square};
use crate::models::polynomial::design::{Design, Fit};
use crate::models::polynomial::{MAX_DEGREE, TERMS};
use crate::models::{Errors, FamilyName, Grid, Held, Loss, Penalty, Prepared};

pub const ROUNDS: usize = 5;
pub const HIDDEN_POINTS: usize = 120;
/// The values of λ on offer, which the player knows as levels of calm.
pub const CALM_STEPS: [f64; 8] = [0.0, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0];
/// The curve stays within this, so that noisy points stay inside ±2.
const CURVE_REACH: f64 = 1.05;

/// For each round: how fast the curve waves, the noise, and the number of points.
const DIFFICULTY: [(f64, f64, usize); ROUNDS] =
    [(2.0, 0.2, 12), (2.6, 0.22, 13), (3.6, 0.26, 13), (4.2, 0.26, 13), (5.2, 0.3, 13)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Draw,
    Tune,
}

/// Every setting of the two sliders.
fn on_offer() -> Grid {
    Grid {
        lambdas: CALM_STEPS.to_vec(),
        ..Grid::along(&FamilyName::Polynomial.knob(&Default::default()), Default::default())
    }
}

pub struct Round {
    pub task: Task,
    pub train: Sample,
    pub hidden: Sample,
    pub design: Design,
    /// A straight line, the polynomial that joins the dots, and the cross-validated fit.
    pub rivals: [Fit; 3],
    /// The lowest error within reach: the true curve's when drawing, the best setting's when tuning.
    pub best: Errors,
    /// The size, speed and phase of each wave in the hidden curve.
    waves: [[f64; 3]; 2],
}

impl Round {
    pub fn new(seed: u32, index: usize) -> Self {
        let mut random = Random::new(seed, Purpose::Game);
        let own_seed = (0..=index).fold(0, |_, _| random.bits());
        let mut random = Random::new(own_seed, Purpose::Game);
        let (speed, noise, points) = DIFFICULTY[index];
        let mut waves = [(1.0, speed), (0.45, speed / 2.0)].map(|(size, speed)| {
            [size, speed * random.between(0.85, 1.15), random.between(0.0, std::f64::consts::TAU)]
        });
        let heights: Vec<f64> = (-20..=20).map(|step| wave_sum(&waves, f64::from(step) / 20.0)).collect();
        waves.iter_mut().for_each(|wave| wave[0] *= CURVE_REACH / largest_size(&heights));
        let draw = |purpose, count| {
            let sample = noisy_sample(|u| wave_sum(&waves, u), noise, Random::new(own_seed, purpose), count);
            // Nobody counts fewer than no visitors.
            sample.pairs().map(|(u, y)| (u, y.clamp(-1.95, 1.95))).collect::<Sample>()
        };
        let (train, hidden) = (draw(Purpose::Train, points), draw(Purpose::Test, HIDDEN_POINTS));
        let design = Design::new(&train);
        let folds = Folds::new(&train, points, Dealing::Random, own_seed);
        let folds = CrossValidation::new(train.clone(), folds, FamilyName::Polynomial, on_offer(), Loss::Rmse);
        let chosen = folds.finished().chosen().map_or((1, 0.0), |cell| (cell.value as usize, cell.lambda));
        let rivals =
            [(1, 0.0), (MAX_DEGREE, 0.0), chosen].map(|(degree, lambda)| design.fit(degree, Penalty::Ridge, lambda));
        let task = if index.is_multiple_of(2) { Task::Draw } else { Task::Tune };
        let mut round =
            Self { task, train, hidden, design, rivals, best: Errors { train: 0.0, validation: 0.0 }, waves };
        round.best = if task == Task::Draw { round.errors(|u| round.truth(u)) } else { round.best_setting() };
        round
    }

    fn best_setting(&self) -> Errors {
        let errors = self.design.errors(&on_offer(), &self.train, &Held::new(self.hidden.clone()), Loss::Rmse);
        let (least, _) = extent(errors.iter().map(|errors| errors.validation));
        *errors.iter().find(|errors| errors.validation == least).unwrap_or(&errors[TERMS])
    }

    pub fn truth(&self, u: f64) -> f64 {
        wave_sum(&self.waves, u)
    }

    /// On the points that were shown, and on the hidden ones.
    pub fn errors(&self, curve: impl Fn(f64) -> f64) -> Errors {
        Errors { train: self.train.rmse(&curve), validation: self.hidden.rmse(&curve) }
    }

    /// Out of 100, which goes to any curve as good as the best within reach.
    pub fn score(&self, errors: Errors) -> usize {
        (100.0 * square(self.best.validation / errors.validation)).min(100.0).round() as usize
    }
}

fn wave_sum(waves: &[[f64; 3]], u: f64) -> f64 {
    waves.iter().map(|[size, speed, phase]| size * libm::sin(speed * u + phase)).sum()
}
