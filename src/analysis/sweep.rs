//! Fits a family and scores a grid of its members, in steps that each fit in a frame.

use std::sync::Arc;

use crate::data::Sample;
use crate::math::Job;
use crate::models::{Cost, Errors, FamilyName, Grid, Held, Loss, Prepared, Stages, Unfitted};

/// Work is counted as in [`Cost`]. One step of a job does about this much.
const A_STEP: usize = 1_000_000;
/// A frame can spare this much for what is on screen.
pub const IN_A_FRAME: usize = 4_500_000;
/// More points than this are prepared in stages, however cheap they are as a rule.
const MOST_POINTS_AT_ONCE: usize = 10_000;

/// A family that is being prepared for a grid.
pub struct Fitting {
    pub family: FamilyName,
    pub grid: Grid,
    pub train: Arc<Sample>,
    stages: Option<Stages>,
    prepared: Option<Arc<dyn Prepared>>,
}

impl Fitting {
    pub fn new(family: FamilyName, grid: Grid, train: impl Into<Arc<Sample>>) -> Self {
        Self { family, grid, train: train.into(), stages: None, prepared: None }
    }

    fn cost(&self) -> Cost {
        self.family.cost(self.grid.reach())
    }

    fn work(&self) -> usize {
        self.train.len().saturating_mul(self.cost().preparing)
    }

    /// Whether one step prepares it.
    pub fn is_quick(&self) -> bool {
        self.train.len() <= MOST_POINTS_AT_ONCE && self.work() <= A_STEP
    }

    fn prepare_at_once(&mut self) {
        self.prepared = Some(self.family.prepare(&self.train, &self.grid).into());
    }

    /// One step on. `held` are the points that it will be scored on.
    pub fn advance(&mut self, held: Option<&Arc<Held>>) -> Option<Arc<dyn Prepared>> {
        let is_quick = self.is_quick();
        match &mut self.stages {
            _ if self.prepared.is_some() => {}
            Some(stages) => self.prepared = stages().map(Into::into),
            None if is_quick => self.prepare_at_once(),
            None => self.stages = Some(self.family.prepare_in_stages(&self.train, &self.grid, held)),
        }
        self.stages.take_if(|_| self.prepared.is_some());
        self.prepared.clone()
    }
}

pub struct Sweep {
    pub fitting: Fitting,
    pub held: Arc<Held>,
    /// For each cell so far.
    pub errors: Vec<Errors>,
    /// What is scored, a step each, unless that is the whole grid at once.
    parts: Vec<Grid>,
    done: usize,
    loss: Loss,
    scores_training: bool,
}

impl Sweep {
    pub fn new(fitting: Fitting, held: Arc<Held>, loss: Loss) -> Self {
        let a_cell = fitting.cost().scoring * (fitting.train.len() + held.sample.len());
        let (grid, cells) = (&fitting.grid, (A_STEP / a_cell.max(1)).max(1));
        let part = |values: &[f64]| Grid { values: values.to_vec(), ..grid.clone() };
        let is_long = cells < grid.values.len() && grid.lambdas.len() == 1;
        let parts = if is_long { grid.values.chunks(cells).map(part).collect() } else { Vec::new() };
        Self { fitting, held, errors: Vec::new(), parts, done: 0, loss, scores_training: true }
    }

    /// The training errors are left undefined.
    #[must_use]
    pub fn only_held_out(self) -> Self {
        Self { scores_training: false, ..self }
    }

    /// Scores these instead. None may reach beyond the grid that is prepared.
    #[must_use]
    pub fn scoring(self, parts: Vec<Grid>) -> Self {
        Self { parts, ..self }
    }

    pub fn work(&self) -> usize {
        let Fitting { train, grid, .. } = &self.fitting;
        self.fitting
            .work()
            .saturating_add(self.fitting.cost().scoring * grid.count() * (train.len() + self.held.sample.len()))
    }

    /// Finished already, if this frame can spare the time.
    #[must_use]
    pub fn hurried(mut self) -> Self {
        if self.work() > IN_A_FRAME {
            return self;
        }
        if !self.fitting.cost().can_overrun {
            self.fitting.prepare_at_once();
        }
        let is_prepared = (0..2 * IN_A_FRAME / A_STEP).any(|_| self.fitting.advance(Some(&self.held)).is_some());
        if is_prepared { self.finished() } else { self }
    }

    /// Until it is prepared, it predicts nothing.
    pub fn prepared(&self) -> &dyn Prepared {
        self.fitting.prepared.as_deref().unwrap_or(&Unfitted)
    }

    /// For the pictures that only one family has.
    pub fn inside<P: Prepared>(&self) -> Option<&P> {
        (self.prepared() as &dyn std::any::Any).downcast_ref()
    }

    pub fn shared(&self) -> Arc<dyn Prepared> {
        self.fitting.prepared.clone().unwrap_or_else(|| Arc::new(Unfitted))
    }

    /// The fit at one cell. With no training points there is none.
    pub fn curve(&self, cell: usize) -> impl Fn(f64) -> f64 {
        let at = self.fitting.grid.cells().nth(cell).filter(|_| !self.fitting.train.is_empty());
        let predict = at.map(|at| self.prepared().fit(at));
        move |u| predict.as_ref().map_or(f64::NAN, |predict| predict(&[u]))
    }

    pub fn scores(&self) -> impl Iterator<Item = f64> + Clone {
        self.errors.iter().map(|errors| errors.validation)
    }
}

impl Job for Sweep {
    fn step(&mut self) {
        let was_staged = self.fitting.stages.is_some();
        let Some(prepared) = self.fitting.advance(Some(&self.held)).filter(|_| !was_staged) else { return };
        let (grid, train) = (self.parts.get(self.done).unwrap_or(&self.fitting.grid), &self.fitting.train);
        if train.is_empty() {
            self.errors.extend(grid.cells().map(|_| Errors::UNDEFINED));
        } else if self.scores_training {
            self.errors.extend(prepared.errors(grid, train, &self.held, self.loss));
        } else {
            let scores = prepared.score(grid, &self.held, self.loss);
            self.errors.extend(scores.into_iter().map(|validation| Errors { validation, ..Errors::UNDEFINED }));
        }
        self.done += 1;
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, self.parts.len().max(1))
    }
}
