//! Every step of the chosen family on the present data, which all views share.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use bevy_ecs::resource::Resource;

use super::claim::Claim;
use super::claim::verdict::{Candidate, Evidence, Judge, Verdict, is_clearly_worse};
use crate::data::{Dataset, Sample};
use crate::math::{rounding, standard_deviation};
use crate::models::polynomial::design::Design;
use crate::models::{Errors, Grid, Held, Hyper, Knob, Loss, Model, Prepared};
use crate::shared::Shared;

#[derive(Resource, Clone)]
pub struct Fits {
    /// With its value brought into the knob's range.
    pub model: Model,
    /// The model's own value is always one of the steps.
    pub knob: Knob,
    pub step: usize,
    pub loss: Loss,
    pub prepared: Arc<dyn Prepared>,
    pub validation: Arc<Held>,
    /// Each step at the present λ.
    pub errors: Vec<Errors>,
    /// Each step at λ = 0.
    pub unpenalised: Vec<Errors>,
    /// The steps of the λ slider.
    pub lambdas: Vec<f64>,
    pub evidence: Evidence,
    pub judge: Option<Judge>,
    sets: [Shared<Sample>; 2],
    /// The validation points, with copies counted once.
    witnesses: Shared<Sample>,
    /// For each step, at λ = 0 and at the present λ, once it has been asked.
    clearly_worse: Arc<[[OnceLock<bool>; 2]]>,
}

impl Fits {
    pub fn new(model: Model, data: &Dataset) -> Self {
        let (train, validation) = (&data.train, &data.validation);
        let witnesses = data.copies().map_or_else(|| validation.sample.clone(), |_| Shared::new(validation.distinct()));
        let mut fits = Self {
            model,
            knob: Knob(Vec::new()),
            step: 0,
            loss: Loss::Rmse,
            prepared: model.family.prepare(train).into(),
            validation: Arc::new(Held::new(validation.sample.0.clone())),
            errors: Vec::new(),
            unpenalised: Vec::new(),
            lambdas: Vec::new(),
            evidence: Evidence {
                points: witnesses.len(),
                spread: standard_deviation(&validation.y),
                rounding: rounding(train.y.iter().chain(&validation.y).copied()),
                noise_free: data.truth().is_some_and(|truth| truth.noise == 0.0),
            },
            judge: None,
            sets: [train.sample.clone(), validation.sample.clone()],
            clearly_worse: Arc::default(),
            witnesses,
        };
        fits.tune(model.hyper);
        fits
    }

    pub fn is_of(&self, data: &Dataset) -> bool {
        self.sets[0] == data.train.sample && self.sets[1] == data.validation.sample
    }

    /// Redoes only what the change touches.
    pub fn update(&mut self, model: Model, data: &Dataset) {
        if self.is_of(data) && self.model.family == model.family {
            self.tune(model.hyper);
        } else {
            *self = Self::new(model, data);
        }
    }

    fn tune(&mut self, hyper: Hyper) {
        let (Model { family, hyper: before }, Hyper { penalty, lambda, .. }) = (self.model, hyper);
        let mut knob = family.knob(self.sets[0].len());
        self.step = knob.include(hyper.value);
        self.model.hyper = Hyper { value: knob.0[self.step], ..hyper };
        if knob != self.knob {
            self.unpenalised = self.errors_over(&Grid::along(&knob, penalty, 0.0));
            self.knob = knob;
        } else if (before.penalty, before.lambda) == (penalty, lambda) {
            return;
        }
        self.errors = if lambda > 0.0 { self.errors_over(&self.grid()) } else { self.unpenalised.clone() };
        self.lambdas = self.prepared.lambda_steps(penalty);
        let judge = Judge::new(&self.errors, &self.unpenalised, self.evidence, family.nature().is_nested);
        self.judge = judge.filter(|_| self.sets[0].is_spread());
        self.clearly_worse = self.knob.0.iter().map(|_| Default::default()).collect();
    }

    /// Every step at the present λ.
    pub fn grid(&self) -> Grid {
        Grid::along(&self.knob, self.model.hyper.penalty, self.model.hyper.lambda)
    }

    /// With no training points there is no fit, and so no error.
    pub fn errors_over(&self, grid: &Grid) -> Vec<Errors> {
        if self.sets[0].is_empty() {
            return vec![Errors::UNDEFINED; grid.count()];
        }
        self.prepared.errors(grid, &self.sets[0], &self.validation, self.loss)
    }

    pub fn score(&self, at: Hyper, held: &Held) -> f64 {
        if self.sets[0].is_empty() { f64::NAN } else { self.prepared.score(&Grid::one(at), held, self.loss)[0] }
    }

    pub fn curve(&self, at: Hyper) -> impl Fn(f64) -> f64 {
        let predict = (!self.sets[0].is_empty()).then(|| self.prepared.fit(at));
        move |u| predict.as_ref().map_or(f64::NAN, |predict| predict(&[u]))
    }

    /// For the pictures and formulas that only a polynomial has.
    pub fn polynomial(&self) -> Option<&Design> {
        (&*self.prepared as &dyn Any).downcast_ref()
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
        let is_worse = |fit: Candidate| {
            *self.clearly_worse[fit.step][usize::from(fit.penalised)].get_or_init(|| self.is_worse(fit, judge.best))
        };
        Some(judge.claim(fit, is_worse))
    }

    fn is_worse(&self, fit: Candidate, best: Candidate) -> bool {
        let [own, best] = [fit, best].map(|Candidate { step, penalised }| {
            let lambda = if penalised { self.model.hyper.lambda } else { 0.0 };
            let cell = Grid::one(Hyper { value: self.knob.0[step], lambda, ..self.model.hyper });
            self.prepared.predictions(&cell, &self.witnesses)
        });
        let difference = |((own, best), &y)| self.loss.of_point(y, own) - self.loss.of_point(y, best);
        is_clearly_worse(&own.into_iter().zip(best).zip(&self.witnesses.y).map(difference).collect::<Vec<_>>())
    }

    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        self.claim(Candidate { step, penalised: true }).and_then(Verdict::of)
    }
}
