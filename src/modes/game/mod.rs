//! The game: five rounds of guessing a hidden curve from a few noisy points.

use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::folds::{Dealing, Folds};
use crate::data::Sample;
use crate::data::generate::noisy_sample;
use crate::math::random::{Purpose, Random};
use crate::math::{Job, extent, largest_size, square};
use crate::models::Errors;
use crate::models::polynomial::design::{Design, Fit, Penalty};
use crate::models::polynomial::scorer::Scorer;
use crate::models::polynomial::{MAX_DEGREE, TERMS};
use crate::views::action::GameAction;

pub const ROUNDS: usize = 5;
pub const HIDDEN_POINTS: usize = 120;
/// The values of λ on offer, which the player knows as levels of calm.
pub const CALM_STEPS: [f64; 8] = [0.0, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0];
/// The curve stays within this, so that noisy points stay inside ±2.
const CURVE_REACH: f64 = 1.05;
pub const KNOTS: usize = 65;
/// The knots between two of the handles that keys and taps move.
const HANDLE_SPACING: usize = 8;

/// For each round: how fast the curve waves, the noise, and the number of points.
const DIFFICULTY: [(f64, f64, usize); ROUNDS] =
    [(2.0, 0.2, 12), (2.6, 0.22, 13), (3.6, 0.26, 13), (4.2, 0.26, 13), (5.2, 0.3, 13)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Draw,
    Tune,
}

/// The player's drawn curve: a height at each of the evenly spaced knots that a stroke has passed.
#[derive(Clone)]
pub struct Sketch([Option<f64>; KNOTS]);

impl Sketch {
    fn knot(u: f64) -> f64 {
        (u.clamp(-1.0, 1.0) + 1.0) / 2.0 * (KNOTS - 1) as f64
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// A stroke that doubles back replaces what it passes.
    fn stroke(&mut self, from: (f64, f64), to: (f64, f64)) {
        let [start, end] = [from.0, to.0].map(|u| Self::knot(u).round() as usize);
        if from == to {
            self.0[start.saturating_sub(2)..(start + 3).min(KNOTS)].fill(None);
        }
        for knot in start.min(end)..=start.max(end) {
            let share = if start == end { 1.0 } else { knot.abs_diff(start) as f64 / end.abs_diff(start) as f64 };
            self.0[knot] = Some((from.1 + share * (to.1 - from.1)).clamp(-2.0, 2.0));
        }
    }

    fn lift(&mut self, handle: usize, rise: f64) {
        self.0 = std::array::from_fn(|knot| {
            let pull = (1.0 - knot.abs_diff(handle * HANDLE_SPACING) as f64 / HANDLE_SPACING as f64).max(0.0);
            Some((self.at(2.0 * knot as f64 / (KNOTS - 1) as f64 - 1.0) + pull * rise).clamp(-2.0, 2.0))
        });
    }

    /// Gaps are bridged, and a curve that stops short carries on level.
    pub fn at(&self, u: f64) -> f64 {
        let place = Self::knot(u);
        let drawn = |knot: usize| Some((knot as f64, self.0[knot]?));
        match ((0..=place as usize).rev().find_map(drawn), (place as usize + 1..KNOTS).find_map(drawn)) {
            (Some(left), Some(right)) => left.1 + (right.1 - left.1) * (place - left.0) / (right.0 - left.0),
            (left, right) => left.or(right).map_or(0.0, |knot| knot.1),
        }
    }
}

pub struct Round {
    pub mode: Mode,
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
        let folds = CrossValidation::new(train.clone(), folds, Penalty::Ridge, CALM_STEPS.to_vec());
        let chosen = folds.finished().chosen().map_or((1, 0.0), |cell| (cell.degree, cell.lambda));
        let rivals =
            [(1, 0.0), (MAX_DEGREE, 0.0), chosen].map(|(degree, lambda)| design.fit(degree, Penalty::Ridge, lambda));
        let mode = if index.is_multiple_of(2) { Mode::Draw } else { Mode::Tune };
        let mut round =
            Self { mode, train, hidden, design, rivals, best: Errors { train: 0.0, validation: 0.0 }, waves };
        round.best = if mode == Mode::Draw { round.errors(|u| round.truth(u)) } else { round.best_setting() };
        round
    }

    fn best_setting(&self) -> Errors {
        let scorer = Scorer::new(&self.design, &self.hidden);
        let sweeps = self.design.sweeps(Penalty::Ridge, &CALM_STEPS);
        let errors: Vec<Errors> = sweeps.iter().flatten().map(|fit| scorer.errors(&self.design, fit)).collect();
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

pub struct Game {
    pub seed: u32,
    pub index: usize,
    pub round: Round,
    pub sketch: Sketch,
    /// The handle that keys move, once they have been used.
    pub handle: Option<usize>,
    /// The player's errors in each round that has been revealed.
    pub results: Vec<(Errors, usize)>,
}

impl Game {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            index: 0,
            round: Round::new(seed, 0),
            sketch: Sketch([None; KNOTS]),
            handle: None,
            results: Vec::new(),
        }
    }

    pub fn is_revealed(&self) -> bool {
        self.results.len() > self.index
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == ROUNDS
    }

    pub fn handle_u(&self) -> Option<f64> {
        self.handle.map(|handle| 2.0 * (handle * HANDLE_SPACING) as f64 / (KNOTS - 1) as f64 - 1.0)
    }

    /// The player's curve. `tuned` is the degree and λ that a Tune round uses.
    pub fn guess(&self, (degree, lambda): (usize, f64)) -> impl Fn(f64) -> f64 {
        let fit = self.round.design.fit(degree, Penalty::Ridge, lambda);
        move |u| if self.round.mode == Mode::Draw { self.sketch.at(u) } else { self.round.design.predict(&fit, u) }
    }

    pub fn act(&mut self, action: GameAction, tuned: (usize, f64)) {
        let drawing = self.round.mode == Mode::Draw && !self.is_revealed();
        match action {
            GameAction::Stroke(from, to) if drawing => {
                self.sketch.stroke(from, to);
                self.handle = None;
            }
            GameAction::Shape(across, up) if drawing => {
                let handle = self.handle.map_or(0, |handle| handle.saturating_add_signed(across as isize));
                let handle = *self.handle.insert(handle.min(KNOTS / HANDLE_SPACING));
                self.sketch.lift(handle, 0.2 * f64::from(up));
            }
            GameAction::Clear if drawing => (self.sketch, self.handle) = (Sketch([None; KNOTS]), None),
            GameAction::Advance if drawing && self.sketch.is_empty() => {}
            GameAction::Advance if !self.is_revealed() => {
                let errors = self.round.errors(self.guess(tuned));
                self.results.push((errors, self.round.score(errors)));
            }
            GameAction::Advance if !self.is_over() => {
                self.index += 1;
                (self.round, self.sketch, self.handle) =
                    (Round::new(self.seed, self.index), Sketch([None; KNOTS]), None);
            }
            _ => {}
        }
    }
}
