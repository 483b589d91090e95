//! The polynomial of every degree on the present data, which all views share.

use std::sync::{Arc, OnceLock};

use super::{Facts, Model};
use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::{Candidate, Evidence, Judge, Verdict, is_clearly_worse};
use crate::data::{Dataset, Sample};
use crate::math::{largest_size, mean, rounding, square, standard_deviation};
use crate::models::Errors;
use crate::models::polynomial::design::{Design, Fit, Penalty, Sweep};
use crate::models::polynomial::reduction::Reduction;
use crate::models::polynomial::scorer::Scorer;
use crate::models::polynomial::{MAX_DEGREE, TERMS};
use crate::settings::Settings;
use crate::shared::Shared;

#[derive(Clone)]
pub struct Fits {
    pub design: Design,
    pub scorer: Scorer,
    /// Each degree at the present λ.
    pub sweep: Sweep,
    pub errors: [Errors; TERMS],
    /// Each degree at λ = 0.
    pub unpenalised: [Errors; TERMS],
    pub evidence: Evidence,
    pub judge: Option<Judge>,
    /// The steps of the λ slider.
    pub lambdas: Vec<f64>,
    sets: [Shared<Sample>; 2],
    /// The validation points, with copies counted once.
    witnesses: Shared<Sample>,
    /// For each degree at λ = 0 and at the present λ, once it has been asked.
    clearly_worse: Arc<[[OnceLock<bool>; TERMS]; 2]>,
    penalty: Option<(Penalty, f64)>,
}

impl Fits {
    pub fn new(settings: &Settings, data: &Dataset) -> Self {
        let (train, validation) = (&data.train, &data.validation);
        let design = Design::new(train);
        let scorer = Scorer::new(&design, validation);
        let unpenalised = design.sweep(Penalty::Ridge, 0.0).map(|fit| scorer.errors(&design, &fit));
        let witnesses = data.copies().map_or_else(|| validation.sample.clone(), |_| Shared::new(validation.distinct()));
        let mut fits = Self {
            sweep: Sweep::default(),
            errors: unpenalised,
            evidence: Evidence {
                points: witnesses.len(),
                spread: standard_deviation(&validation.y),
                rounding: rounding(train.y.iter().chain(&validation.y).copied()),
                noise_free: data.truth().is_some_and(|truth| truth.noise == 0.0),
            },
            judge: None,
            lambdas: Vec::new(),
            sets: [train.sample.clone(), validation.sample.clone()],
            clearly_worse: Arc::default(),
            penalty: None,
            witnesses,
            design,
            scorer,
            unpenalised,
        };
        fits.update(settings, data);
        fits
    }

    pub fn is_of(&self, data: &Dataset) -> bool {
        self.sets[0] == data.train.sample && self.sets[1] == data.validation.sample
    }

    pub fn update(&mut self, settings: &Settings, data: &Dataset) {
        let Settings { penalty, lambda, .. } = *settings;
        if !self.is_of(data) {
            *self = Self::new(settings, data);
        } else if self.penalty.replace((penalty, lambda)) != Some((penalty, lambda)) {
            self.sweep = self.design.sweep(penalty, lambda);
            self.errors = self.sweep.map(|fit| self.errors_of(&fit));
            self.lambdas = self.design.lambda_steps(penalty);
            self.judge =
                Judge::new(self.errors, self.unpenalised, self.evidence).filter(|_| self.design.reduction.rank > 1);
            self.clearly_worse = Arc::default();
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
        self.evidence.rounding
    }

    /// The standard deviation of the training y, which is the error of their plain average.
    pub fn spread(&self) -> f64 {
        self.unpenalised[0].train
    }

    pub fn claim(&self, fit: Candidate) -> Option<Claim> {
        let judge = self.judge.as_ref()?;
        let compare = |fit: Candidate| {
            let [own, best] = [fit, judge.best].map(|Candidate { degree, penalised }| match penalised {
                true => self.sweep[degree],
                false => self.design.fit(degree, Penalty::Ridge, 0.0),
            });
            let differences = self.design.predict_both([&own, &best], &self.witnesses.u).zip(&self.witnesses.y);
            is_clearly_worse(
                &differences.map(|([own, best], y)| square(y - own) - square(y - best)).collect::<Vec<_>>(),
            )
        };
        Some(
            judge.claim(fit, |fit| {
                *self.clearly_worse[usize::from(fit.penalised)][fit.degree].get_or_init(|| compare(fit))
            }),
        )
    }

    pub fn verdict(&self, degree: usize) -> Option<Verdict> {
        self.claim(Candidate { degree, penalised: true }).and_then(Verdict::of)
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
            degree: Some(degree),
            weights: Some([weights, raw]),
        }
    }

    pub fn facts(&self, settings: &Settings, data: &Dataset, model: &Model) -> Facts {
        let weights = model.weights.as_ref().map_or(&[f64::NAN][..], |[weights, _]| weights);
        let is = |verdict| f64::from(model.verdict == Some(verdict));
        let of_best = |number: fn(&Judge) -> f64| self.judge.as_ref().map_or(f64::NAN, number);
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
            ("best_degree", of_best(|judge| judge.best.degree as f64)),
            ("best_validation", of_best(|judge| judge.errors(judge.best).validation)),
            ("intercept", weights[0]),
            ("largest_weight", largest_size(&weights[1..])),
            ("weights_left", weights[1..].iter().filter(|&&weight| weight != 0.0).count() as f64),
            ("mean_y", mean(&data.train.y)),
        ]
    }
}
