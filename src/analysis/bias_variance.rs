//! Expected squared error = bias² + variance + noise², with the training x held still.

use rand_distr::{Distribution, StandardNormal};

use crate::data::Sample;
use crate::data::generate::{Curve, Truth};
use crate::math::random::{Purpose, Random};
use crate::math::{Job, add_scaled, dot, equal_points, square};
use crate::models::polynomial::design::{Design, Fit, Penalty, Sweep};
use crate::models::polynomial::reduction::Reduction;
use crate::models::polynomial::scorer::Scorer;
use crate::models::polynomial::{TERMS, Terms};

pub const REDRAWS: usize = 200;
/// Every redraw refits this many points at most.
pub const MOST_POINTS: usize = 10_000;
/// How many of the redraws are kept for drawing.
pub const SHOWN_REDRAWS: usize = 40;

/// The true curve over uniform x, as Gauss–Legendre points on 128 panels.
pub fn uniform_truth(curve: Curve) -> Reduction {
    const PANELS: usize = 128;
    const RULE: [(f64, f64); 2] =
        [(0.339_981_043_584_856_3, 0.652_145_154_862_546_1), (0.861_136_311_594_052_6, 0.347_854_845_137_453_8)];
    let panel = |panel: usize| {
        RULE.into_iter().flat_map(|(node, weight)| [(-node, weight), (node, weight)]).map(move |(node, weight)| {
            let x = (2.0 * panel as f64 + 1.0 + node) / PANELS as f64 - 1.0;
            [x, weight, curve.at(x)]
        })
    };
    Reduction::weighted((0..PANELS).flat_map(panel).collect())
}

/// One refit: to redrawn noise, or to a bootstrap sample where the truth is unknown.
pub struct Redraw {
    pub points: Sample,
    /// In the basis of [`BiasVariance::design`].
    pub sweep: Sweep,
}

pub struct BiasVariance {
    pub design: Design,
    pub shown: Vec<Redraw>,
    /// Whether the numbers are exact, as they are for ridge with a known truth.
    pub exact: bool,
    /// The average fit of each degree.
    pub mean: Sweep,
    /// `NaN` without a true curve.
    pub bias_squared: Terms,
    pub variance: Terms,
    /// What the parts add up to at λ = 0.
    pub unpenalised_totals: Terms,
    /// Departures from the mean whose squares add up to the variance.
    departures: Vec<Sweep>,
    clean: Sample,
    /// The places of points that a bootstrap draws together.
    groups: Option<Vec<Vec<usize>>>,
    truth: Option<Truth>,
    model: (Penalty, f64),
    random: Random,
    done: usize,
}

impl BiasVariance {
    pub fn new(train: &Sample, truth: Option<Truth>, penalty: Penalty, lambda: f64, seed: u32) -> Self {
        let clean = match truth {
            Some(truth) => train.u.iter().map(|&u| (u, truth.curve.at(u))).collect(),
            None => train.clone(),
        };
        Self {
            design: Design::new(&clean),
            shown: Vec::new(),
            exact: truth.is_some() && (penalty == Penalty::Ridge || lambda == 0.0),
            mean: Sweep::default(),
            bias_squared: [f64::NAN; TERMS],
            variance: [0.0; TERMS],
            unpenalised_totals: [f64::NAN; TERMS],
            departures: Vec::new(),
            groups: None,
            clean,
            truth,
            model: (penalty, lambda),
            random: Random::new(seed, Purpose::Redraws),
            done: 0,
        }
    }

    /// Drawing a point apart from its copies would make the fits look steadier than they are.
    #[must_use]
    pub fn keeping_copies_together(self) -> Self {
        Self { groups: Some(equal_points(&self.clean.u, &self.clean.y)), ..self }
    }

    /// Bias² + variance + noise² of each degree with no penalty.
    fn unpenalised_totals(&self) -> Terms {
        let Some(truth) = self.truth else { return [f64::NAN; TERMS] };
        let mut plain = Self::new(&self.clean, self.truth, Penalty::Ridge, 0.0, 0);
        plain.conclude();
        plain.totals(truth.noise)
    }

    pub fn totals(&self, noise: f64) -> Terms {
        std::array::from_fn(|degree| self.bias_squared[degree] + self.variance[degree] + square(noise))
    }

    /// The standard deviation of the fits of `degree` at `u`.
    pub fn spread(&self, degree: usize, u: f64) -> f64 {
        let values = self.design.reduction.values(u);
        let squares = self.departures.iter().map(|sweep| square(dot(&values, &sweep[degree].coefficients)));
        squares.sum::<f64>().sqrt()
    }

    fn redraw(&mut self) -> Redraw {
        let (count, random) = (self.clean.len(), &mut self.random);
        let points: Sample = match self.truth {
            Some(truth) => {
                let noise = StandardNormal.sample_iter(&mut random.0);
                self.clean.pairs().zip(noise).map(|((u, y), noise): (_, f64)| (u, y + truth.noise * noise)).collect()
            }
            None => match &self.groups {
                Some(groups) => {
                    self.clean.pick(groups.iter().flat_map(|_| &groups[random.below(groups.len())]).copied())
                }
                None => self.clean.pick((0..count).map(|_| random.below(count))),
            },
        };
        let design = Design::new(&points);
        let mut sweep = design.sweep(self.model.0, self.model.1);
        if self.truth.is_none() {
            let images = design.reduction.basis.expressed_in(&self.design.reduction.basis);
            for fit in &mut sweep {
                let own = std::mem::take(&mut fit.coefficients);
                images.iter().zip(own).for_each(|(image, share)| add_scaled(&mut fit.coefficients, share, image));
            }
        }
        Redraw { points, sweep }
    }

    /// The noise is white in an orthonormal basis too, so ridge's spread is that of 13 unit fits.
    fn solve_exactly(&mut self, noise: f64) {
        let (penalty, lambda) = self.model;
        self.mean = self.design.sweep(penalty, lambda);
        let unit_fit = |k: usize| {
            let target = std::array::from_fn(|j| if j == k { noise } else { 0.0 });
            self.design.with_target(target).sweep(penalty, lambda)
        };
        self.departures = (0..self.design.reduction.rank).map(unit_fit).collect();
    }

    fn centre_simulation(&mut self) {
        for degree in 0..TERMS {
            let mut mean = [0.0; TERMS];
            for sweep in &self.departures {
                add_scaled(&mut mean, 1.0 / REDRAWS as f64, &sweep[degree].coefficients);
            }
            for sweep in &mut self.departures {
                let own = &mut sweep[degree].coefficients;
                *own = std::array::from_fn(|k| (own[k] - mean[k]) / (REDRAWS as f64 - 1.0).sqrt());
            }
            self.mean[degree] = Fit { degree, coefficients: mean, ..Fit::default() };
        }
    }

    fn conclude(&mut self) {
        match self.truth {
            Some(truth) if self.exact => self.solve_exactly(truth.noise),
            _ => self.centre_simulation(),
        }
        let curve = self.truth.map_or(Curve::Line, |truth| truth.curve);
        let scorer = Scorer::reduced(&self.design, &uniform_truth(curve));
        for degree in 0..TERMS {
            self.variance[degree] =
                self.departures.iter().map(|sweep| scorer.mean_square(&sweep[degree].coefficients)).sum();
            if self.truth.is_some() {
                self.bias_squared[degree] = scorer.mean_squared_miss(&self.mean[degree]);
            }
        }
    }
}

impl Job for BiasVariance {
    fn step(&mut self) {
        self.done += 1;
        if self.is_done() {
            return self.conclude();
        }
        if self.done == 1 {
            self.unpenalised_totals = self.unpenalised_totals();
        }
        let mut redraw = self.redraw();
        if !self.exact {
            self.departures.push(redraw.sweep);
        }
        if self.shown.len() < SHOWN_REDRAWS {
            redraw.points = redraw.points.first(1000);
            self.shown.push(redraw);
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, 1 + if self.exact { SHOWN_REDRAWS } else { REDRAWS })
    }
}
