//! The polynomial of every degree on the present data, which all views share.

use super::{Facts, Model};
use crate::data::Dataset;
use crate::settings::{Settings, Shared};
use crate::stats::design::{Design, Fit, Penalty, Sweep};
use crate::stats::reduction::Reduction;
use crate::stats::scorer::Scorer;
use crate::stats::verdict::{FEWEST_VALIDATION_POINTS, Judge, Verdict};
use crate::stats::{Errors, MAX_DEGREE, Sample, TERMS, largest_size, mean, standard_deviation};

pub struct Fits {
    pub design: Design,
    pub scorer: Scorer,
    /// Each degree at the present λ.
    pub sweep: Sweep,
    pub errors: [Errors; TERMS],
    /// Each degree at λ = 0.
    pub unpenalised: [Errors; TERMS],
    pub judge: Option<Judge>,
    /// The steps of the λ slider.
    pub lambdas: Vec<f64>,
    sets: [Shared<Sample>; 2],
    /// The largest size of a y, and the standard deviation of the validation y.
    scales: (f64, f64),
    penalty: Option<(Penalty, f64)>,
}

impl Fits {
    pub fn new(settings: &Settings, data: &Dataset) -> Self {
        let design = Design::new(&data.train);
        let scorer = Scorer::new(&design, &data.validation);
        let unpenalised = design.sweep(Penalty::Ridge, 0.0).map(|fit| scorer.errors(&design, &fit));
        let mut fits = Self {
            sweep: Sweep::default(),
            errors: unpenalised,
            judge: None,
            lambdas: Vec::new(),
            sets: [data.train.sample.clone(), data.validation.sample.clone()],
            scales: (
                largest_size(&data.train.y).max(largest_size(&data.validation.y)),
                standard_deviation(&data.validation.y),
            ),
            penalty: None,
            design,
            scorer,
            unpenalised,
        };
        fits.update(settings, data);
        fits
    }

    pub fn update(&mut self, settings: &Settings, data: &Dataset) {
        let Settings { penalty, lambda, .. } = *settings;
        if self.sets[0] != data.train.sample || self.sets[1] != data.validation.sample {
            *self = Self::new(settings, data);
        } else if self.penalty.replace((penalty, lambda)) != Some((penalty, lambda)) {
            self.sweep = self.design.sweep(penalty, lambda);
            self.errors = self.sweep.map(|fit| self.errors_of(&fit));
            self.lambdas = self.design.lambda_steps(penalty);
            let can_judge = !data.train.is_empty() && data.validation.len() >= FEWEST_VALIDATION_POINTS;
            self.judge =
                Judge::new(&self.errors, &self.unpenalised, self.scales.0, self.scales.1).filter(|_| can_judge);
        }
    }

    /// With no training points there is no fit, and so no error.
    pub fn errors_of(&self, fit: &Fit) -> Errors {
        let errors = self.scorer.errors(&self.design, fit);
        if self.sets[0].is_empty() { Errors { train: f64::NAN, validation: f64::NAN } } else { errors }
    }

    pub fn curve(&self, fit: Fit) -> impl Fn(f64) -> f64 {
        move |u| if self.sets[0].is_empty() { f64::NAN } else { self.design.predict(&fit, u) }
    }

    pub fn rmse_on(&self, fit: &Fit, points: &Sample) -> f64 {
        Scorer::new(&self.design, points).rmse(fit)
    }

    pub fn reduced_validation(&self) -> Reduction {
        Reduction::new(&self.sets[1].u, &self.sets[1].y)
    }

    /// Differences between errors below this are rounding.
    pub fn rounding(&self) -> f64 {
        1e-9 * self.scales.0
    }

    pub fn verdict(&self, degree: usize) -> Option<Verdict> {
        self.judge.map(|judge| judge.verdict(self.errors[degree]))
    }

    pub fn model(&self, degree: usize, data: &Dataset) -> Model<'_> {
        let degree = degree.min(MAX_DEGREE);
        let (fit, (slope, offset)) = (self.sweep[degree], data.u_from_x());
        let weights = fit.weights[..=degree].to_vec();
        // Converting straight from the fit's own basis keeps more digits, but would blur lasso's zeros.
        let raw = if data.truth().is_some() {
            weights.clone()
        } else {
            let top = weights.iter().rposition(|&weight| weight != 0.0).unwrap_or(0);
            let mut raw = self.design.reduction.basis.power_weights(&fit.coefficients[..=top], slope, offset);
            raw.resize(degree + 1, 0.0);
            raw
        };
        Model {
            predict: Box::new(self.curve(fit)),
            errors: self.errors[degree],
            verdict: self.verdict(degree),
            weights: Some([weights, raw]),
        }
    }
}

pub fn facts(settings: &Settings, data: &Dataset, fits: &Fits, model: &Model) -> Facts {
    let weights = model.weights.as_ref().map_or(&[f64::NAN][..], |[weights, _]| weights);
    let is = |verdict| f64::from(model.verdict == Some(verdict));
    vec![
        ("degree", settings.degree as f64),
        ("lambda", settings.lambda),
        ("lasso", f64::from(settings.penalty == Penalty::Lasso)),
        ("points", data.train.len() as f64),
        ("validation_points", data.validation.len() as f64),
        ("noise", data.truth().map_or(f64::NAN, |truth| truth.noise)),
        ("train", model.errors.train),
        ("validation", model.errors.validation),
        ("good", is(Verdict::Good)),
        ("overfit", is(Verdict::Overfit)),
        ("underfit", is(Verdict::Underfit)),
        ("best_degree", fits.judge.map_or(f64::NAN, |judge| judge.best_degree as f64)),
        ("best_validation", fits.judge.map_or(f64::NAN, |judge| judge.best.validation)),
        ("intercept", weights[0]),
        ("largest_weight", largest_size(&weights[1..])),
        ("weights_left", weights[1..].iter().filter(|&&weight| weight != 0.0).count() as f64),
        ("mean_y", mean(&data.train.y)),
    ]
}
