//! Every step of the chosen family on the present data, which all views share.

use std::any::Any;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy_ecs::resource::Resource;

use super::claim::Claim;
use super::claim::verdict::{Candidate, Evidence, Judge, Verdict, is_clearly_worse};
use super::sweep::{Fitting, Sweep};
use crate::data::{Dataset, Sample};
use crate::math::{Job, mean, rounding, standard_deviation};
use crate::models::polynomial::design::Design;
use crate::models::{Errors, FamilyName, Grid, Held, Hyper, Knob, Loss, Model, Prepared, Unfitted};
use crate::shared::Shared;

/// Where the steps take longer than a frame, they are a [`Job`]. Until it is done there is no judge, and only the
/// model on screen may have a curve and errors.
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
    /// The validation points, with copies counted once.
    pub witnesses: Shared<Sample>,
    sets: [Shared<Sample>; 2],
    /// The mean and the standard deviation of the training y.
    average: (f64, f64),
    unfinished: Option<Arc<Mutex<Sweep>>>,
    /// For each step, at λ = 0 and at the present λ, once it has been asked. The last is the plain average.
    clearly_worse: Arc<[[OnceLock<bool>; 2]]>,
    best_misses: Arc<OnceLock<Vec<f64>>>,
}

impl Fits {
    pub fn new(model: Model, data: &Dataset) -> Self {
        let (train, validation, loss) = (&data.train, &data.validation, Loss::Rmse);
        let witnesses = data.copies().map_or_else(|| validation.sample.clone(), |_| Shared::new(validation.distinct()));
        let average = (mean(&train.y), standard_deviation(&train.y));
        let flat = validation.y.iter().map(|&y| loss.of_point(y, average.0)).sum::<f64>() / validation.len() as f64;
        let mut fits = Self {
            model,
            knob: Knob(Vec::new()),
            step: 0,
            loss,
            prepared: Arc::new(Unfitted),
            validation: Arc::new(Held::new(validation.sample.0.clone())),
            errors: Vec::new(),
            unpenalised: Vec::new(),
            lambdas: vec![0.0],
            evidence: Evidence {
                points: witnesses.len(),
                spread: standard_deviation(&validation.y),
                flat: loss.of_mean(flat),
                rounding: rounding(train.y.iter().chain(&validation.y).copied()),
                noise_free: data.truth().is_some_and(|truth| truth.noise == 0.0),
            },
            judge: None,
            sets: [train.sample.clone(), validation.sample.clone()],
            unfinished: None,
            clearly_worse: Arc::default(),
            best_misses: Arc::default(),
            average,
            witnesses,
        };
        fits.tune(model);
        fits
    }

    pub fn is_of(&self, data: &Dataset) -> bool {
        self.sets[0] == data.train.sample && self.sets[1] == data.validation.sample
    }

    /// Redoes only what the change touches.
    pub fn update(&mut self, model: Model, data: &Dataset) {
        if self.is_of(data) { self.tune(model) } else { *self = Self::new(model, data) }
    }

    fn tune(&mut self, Model { family, hyper }: Model) {
        let (knob, step) = family.knob_with(&self.sets[0], hyper.value);
        let before =
            std::mem::replace(&mut self.model, Model { family, hyper: Hyper { value: knob.0[step], ..hyper } });
        self.step = step;
        if (before.family, before.hyper.bag, &self.knob) != (family, hyper.bag, &knob) {
            self.knob = knob;
            let sweep = self.sweep(family, Grid { lambdas: vec![0.0], ..self.grid() }).hurried();
            if sweep.is_done() {
                return self.take_in(&sweep);
            }
            (self.unfinished, self.judge) = (Some(Arc::new(Mutex::new(sweep))), None);
        } else if before == self.model {
            return;
        }
        if self.unfinished.is_some() {
            self.preview();
        } else if (before.hyper.penalty, before.hyper.lambda) != (hyper.penalty, hyper.lambda) {
            self.compare();
        }
    }

    /// On the same points as these fits.
    pub fn sweep(&self, family: FamilyName, grid: Grid) -> Sweep {
        Sweep::new(Fitting::new(family, grid, self.sets[0].0.clone()), self.validation.clone(), self.loss)
    }

    /// The model on screen alone, if a frame can spare the time for that.
    fn preview(&mut self) {
        let alone = self.sweep(self.model.family, Grid::one(self.model.hyper)).hurried();
        self.unpenalised = vec![Errors::UNDEFINED; self.knob.0.len()];
        (self.prepared, self.errors, self.lambdas) = (alone.shared(), self.unpenalised.clone(), vec![0.0]);
        self.errors[self.step] = alone.errors.first().copied().unwrap_or(Errors::UNDEFINED);
    }

    fn take_in(&mut self, sweep: &Sweep) {
        (self.prepared, self.unpenalised, self.unfinished) = (sweep.shared(), sweep.errors.clone(), None);
        self.compare();
    }

    fn compare(&mut self) {
        let Model { family, hyper: Hyper { penalty, lambda, .. } } = self.model;
        self.errors = if lambda > 0.0 { self.errors_over(&self.grid()) } else { self.unpenalised.clone() };
        self.lambdas = self.prepared.lambda_steps(penalty);
        let judge = Judge::new(&self.errors, &self.unpenalised, self.evidence, family.nature().is_nested);
        self.judge = judge.filter(|_| self.sets[0].is_spread());
        self.clearly_worse = (0..=self.knob.0.len()).map(|_| Default::default()).collect();
        self.best_misses = Arc::default();
    }

    /// Every step at the present λ.
    pub fn grid(&self) -> Grid {
        Grid::along(&self.knob, self.model.hyper)
    }

    /// The model on screen at each step of the λ slider.
    pub fn lambda_path(&self) -> Grid {
        Grid { lambdas: self.lambdas.clone(), ..Grid::one(self.model.hyper) }
    }

    pub fn is_waiting(&self) -> bool {
        self.unfinished.is_some()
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

    /// For the pictures that only one family has.
    pub fn inside<P: Prepared>(&self) -> Option<&P> {
        (&*self.prepared as &dyn Any).downcast_ref()
    }

    pub fn polynomial(&self) -> Option<&Design> {
        self.inside()
    }

    /// Differences between errors below this are rounding.
    pub fn rounding(&self) -> f64 {
        self.evidence.rounding
    }

    /// An error at rounding level is the zero that it stands for.
    pub fn without_rounding(&self, error: f64) -> f64 {
        if error.abs() < 0.01 * self.rounding() { 0.0 } else { error }
    }

    /// The standard deviation of the training y, which is the error of their plain average.
    pub fn spread(&self) -> f64 {
        self.average.1
    }

    pub fn claim(&self, fit: Candidate) -> Option<Claim> {
        let judge = self.judge.as_ref()?;
        let is_worse = |fit: Option<Candidate>| {
            let (step, side) = fit.map_or((self.knob.0.len(), 0), |fit| (fit.step, usize::from(fit.penalised)));
            let best = || self.best_misses.get_or_init(|| self.misses(Some(judge.best)));
            *self.clearly_worse[step][side].get_or_init(|| is_clearly_worse(&self.misses(fit), best()))
        };
        Some(judge.claim(fit, is_worse))
    }

    /// The loss at each witness, of a fit or of the plain average.
    fn misses(&self, fit: Option<Candidate>) -> Vec<f64> {
        let predictions = |Candidate { step, penalised }| {
            let lambda = if penalised { self.model.hyper.lambda } else { 0.0 };
            let cell = Grid::one(Hyper { value: self.knob.0[step], lambda, ..self.model.hyper });
            self.prepared.predictions(&cell, &self.witnesses)
        };
        self.loss
            .of_points(&self.witnesses.y, fit.map_or_else(|| vec![self.average.0; self.witnesses.len()], predictions))
    }

    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        self.claim(Candidate { step, penalised: true }).and_then(Verdict::of)
    }
}

impl Job for Fits {
    fn step(&mut self) {
        let Some(unfinished) = self.unfinished.clone() else { return };
        let mut sweep = unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        if sweep.is_done() { self.take_in(&sweep) } else { sweep.step() }
    }

    fn progress(&self) -> (usize, usize) {
        let of = |sweep: &Arc<Mutex<Sweep>>| sweep.lock().unwrap_or_else(PoisonError::into_inner).progress();
        self.unfinished.as_ref().map(of).map_or((1, 1), |(done, all)| (done, all + 1))
    }
}
