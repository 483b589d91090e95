//! Expected squared error = bias² + variance + noise², with the training x held still.

use super::sweep::Fitting;
use super::uniform_truth;
use crate::data::Sample;
use crate::data::generate::Truth;
use crate::math::random::{Purpose, Random};
use crate::math::{Job, add_scaled, square};
use crate::models::{FamilyName, Grid, Probes};

pub const REDRAWS: usize = 200;
/// Every redraw refits this many points at most.
pub const MOST_POINTS: usize = 10_000;
/// How many of the redraws are kept for drawing.
pub const SHOWN_REDRAWS: usize = 40;

/// A curve for each step of the grid, as its heights at the family's probes.
pub type Curves = Vec<f64>;

/// One refit: to redrawn noise, or to a bootstrap sample where the truth is unknown.
pub struct Redraw {
    pub points: Sample,
    pub curves: Curves,
}

pub struct BiasVariance {
    pub family: FamilyName,
    /// It has one λ, or one value. A step below is one of its cells.
    pub grid: Grid,
    pub shown: Vec<Redraw>,
    /// Whether the numbers are exact, as they are with a known truth for fits that are linear in y.
    pub exact: bool,
    /// The average fit.
    pub mean: Curves,
    /// For each step. `NaN` without a true curve.
    pub bias_squared: Vec<f64>,
    pub variance: Vec<f64>,
    /// What the parts add up to at λ = 0.
    pub unpenalised_totals: Vec<f64>,
    /// Departures from the mean whose squares add up to the variance.
    departures: Vec<Curves>,
    clean: Sample,
    /// The places of points that a bootstrap draws together.
    groups: Option<Vec<Vec<usize>>>,
    truth: Option<Truth>,
    random: Random,
    current: Option<Fitting>,
    done: usize,
}

impl BiasVariance {
    pub fn new(train: &Sample, truth: Option<Truth>, family: FamilyName, grid: Grid, seed: u32) -> Self {
        let clean = match truth {
            Some(truth) => train.with_y(train.u().iter().map(|&u| truth.curve.at(u))),
            None => train.clone(),
        };
        Self {
            shown: Vec::new(),
            exact: truth.is_some() && family.is_linear(&grid),
            bias_squared: vec![f64::NAN; grid.count()],
            variance: Vec::new(),
            unpenalised_totals: Vec::new(),
            groups: None,
            random: Random::new(seed, Purpose::Redraws),
            current: None,
            done: 0,
            family,
            grid,
            mean: Vec::new(),
            departures: Vec::new(),
            clean,
            truth,
        }
    }

    /// Drawing a point apart from its copies would make the fits look steadier than they are.
    #[must_use]
    pub fn keeping_copies_together(self) -> Self {
        Self { groups: Some(self.clean.copies()), ..self }
    }

    /// Bias² + variance + noise² at each step.
    pub fn totals(&self) -> Vec<f64> {
        let noise = self.truth.map_or(f64::NAN, |truth| truth.noise);
        self.bias_squared.iter().zip(&self.variance).map(|(bias, variance)| bias + variance + square(noise)).collect()
    }

    fn heights<'a>(&self, curves: &'a Curves, step: usize) -> &'a [f64] {
        let count = self.family.probes().points.len();
        &curves[step * count..][..count]
    }

    pub fn height(&self, curves: &Curves, step: usize, u: f64) -> f64 {
        self.family.probes().blend(u).of(self.heights(curves, step))
    }

    /// The standard deviation of the fits at `u`.
    pub fn spread(&self, step: usize, u: f64) -> f64 {
        let blend = self.family.probes().blend(u);
        self.departures.iter().map(|curves| square(blend.of(self.heights(curves, step)))).sum::<f64>().sqrt()
    }

    fn redraw(&mut self) -> Fitting {
        let (clean, random) = (&self.clean, &mut self.random);
        let points = match (self.truth, &self.groups) {
            (Some(truth), _) => clean.with_y(clean.y.iter().map(|y| y + truth.noise * random.normal())),
            (None, Some(groups)) => {
                clean.pick(groups.iter().flat_map(|_| &groups[random.below(groups.len())]).copied())
            }
            (None, None) => clean.pick((0..clean.len()).map(|_| random.below(clean.len()))),
        };
        // A family's own chance is part of its variance.
        let mut grid = self.grid.clone();
        grid.bag.seed = grid.bag.seed.wrapping_add(self.done as u32);
        Fitting::new(self.family, grid, points)
    }

    /// The fit to the true curve is the average fit, and the rest is the response to the noise.
    fn solve(&mut self, noise: f64) {
        let (prepared, probes) = (self.family.prepare(&self.clean, &self.grid), &self.family.probes().points);
        (self.mean, self.departures) =
            (prepared.predictions(&self.grid, probes), prepared.noise_responses(&self.grid, probes));
        self.departures.iter_mut().flatten().for_each(|response| *response *= noise);
    }

    /// Turns the redrawn curves into their mean and their departures from it.
    fn centre_simulation(&mut self) {
        self.mean = vec![0.0; self.departures[0].len()];
        self.departures.iter().for_each(|curves| add_scaled(&mut self.mean, 1.0 / REDRAWS as f64, curves));
        let scale = (REDRAWS as f64 - 1.0).sqrt().recip();
        for curves in &mut self.departures {
            curves.iter_mut().zip(&self.mean).for_each(|(height, mean)| *height = (*height - mean) * scale);
        }
    }

    fn measure(&mut self) {
        let (probes, steps) = (self.family.probes(), 0..self.grid.count());
        let variance = |step| self.departures.iter().map(|curves| probes.mean_square(self.heights(curves, step))).sum();
        self.variance = steps.clone().map(variance).collect();
        let Some(truth) = self.truth else { return };
        let mut bias_squared = vec![0.0; steps.len()];
        for ((u, y), weight) in uniform_truth(truth.curve).sample.pairs().zip(&Probes::fine().weights) {
            let blend = probes.blend(u);
            for (sum, heights) in bias_squared.iter_mut().zip(self.mean.chunks_exact(probes.points.len())) {
                *sum += weight * square(blend.of(heights) - y);
            }
        }
        self.bias_squared = bias_squared;
    }

    fn conclude(&mut self) {
        match self.truth.filter(|_| self.exact) {
            Some(truth) => self.solve(truth.noise),
            None => self.centre_simulation(),
        }
        self.measure();
        self.unpenalised_totals = self.totals();
        if self.truth.is_some() && matches!(self.grid.lambdas[..], [lambda] if lambda > 0.0) {
            let grid = Grid { lambdas: vec![0.0], ..self.grid.clone() };
            let mut plain = Self::new(&self.clean, self.truth, self.family, grid, 0);
            // Only a simulation needs the redraws.
            if plain.exact {
                plain.conclude()
            } else {
                plain = plain.finished()
            }
            self.unpenalised_totals = plain.totals();
        }
    }
}

impl Job for BiasVariance {
    fn step(&mut self) {
        if self.done + 1 == self.progress().1 {
            self.done += 1;
            return self.conclude();
        }
        let mut redraw = self.current.take().unwrap_or_else(|| self.redraw());
        let Some(prepared) = redraw.advance(None) else { return self.current = Some(redraw) };
        let (points, curves) = (redraw.train, prepared.predictions(&redraw.grid, &self.family.probes().points));
        self.done += 1;
        if self.shown.len() < SHOWN_REDRAWS {
            self.shown.push(Redraw { points: points.first(1000), curves: curves.clone() });
        }
        if !self.exact {
            self.departures.push(curves);
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, 1 + if self.exact { SHOWN_REDRAWS } else { REDRAWS })
    }
}
