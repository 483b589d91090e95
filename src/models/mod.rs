//! The seam between models and everything that is done with them. Each analysis knows only these two traits.

mod grid;
mod held;
pub mod neighbours;
pub mod network;
pub mod polynomial;
mod probes;
mod sorted;
pub mod spline;
pub mod trees;

use std::any::Any;
use std::sync::Arc;

use crate::data::Sample;
pub use grid::{Bag, Grid, Hyper, Knob, Penalty};
pub use held::{Errors, Held, Loss};
pub use probes::Probes;

crate::choices! {
    pub enum FamilyName {
        Polynomial = "polynomial",
        Spline = "spline",
        Neighbours = "neighbours",
        Tree = "tree",
        Forest = "forest",
        Boosting = "boosting",
    }
}

impl FamilyName {
    pub fn members(self) -> &'static dyn Family {
        match self {
            Self::Polynomial => &polynomial::Polynomials,
            Self::Spline => &spline::Splines,
            Self::Neighbours => &neighbours::Neighbours,
            Self::Tree => &trees::tree::OneTree,
            Self::Forest => &trees::forest::Forest,
            Self::Boosting => &trees::boosting::Boosting,
        }
    }

    /// The knob with a step at `value`, or at the nearest value in range, and that step's place.
    pub fn knob_with(self, train: &Sample, value: f64) -> (Knob, usize) {
        let mut knob = self.knob(train);
        let last = knob.0[knob.0.len() - 1];
        let limit = (value > last).then(|| self.limit(train)).flatten();
        knob.0.extend(limit.filter(|&limit| limit > last).map(|limit| limit.min(value)));
        let step = knob.include(value);
        (knob, step)
    }
}

impl std::ops::Deref for FamilyName {
    type Target = dyn Family;

    fn deref(&self) -> &Self::Target {
        self.members()
    }
}

/// One member of a family, before it has seen any points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub family: FamilyName,
    pub hyper: Hyper,
}

/// What pictures and sentences must know of a family.
#[derive(Clone, Copy, Debug)]
pub struct Nature {
    /// Whether its curves are free of steps.
    pub is_smooth: bool,
    pub takes_penalty: bool,
    /// Whether a curve can go far beyond the y that it was fitted to. Its errors then need a log axis.
    pub can_fly_off: bool,
    /// Whether each step can do all that the simpler ones can. The training error then tells which fit is freer.
    pub is_nested: bool,
    /// Whether a member is the mean of fits to random samples, and so needs a [`Bag`].
    pub is_bagged: bool,
    /// Whether its knob counts rounds of training, which can be stopped early.
    pub is_trained_in_rounds: bool,
}

impl Nature {
    const STEPS: Self = Self {
        is_smooth: false,
        takes_penalty: false,
        can_fly_off: false,
        is_nested: false,
        is_bagged: false,
        is_trained_in_rounds: false,
    };
}

/// The work for each point, roughly in nanoseconds. It decides only how the work is spread over frames.
#[derive(Clone, Copy)]
pub struct Cost {
    pub preparing: usize,
    /// For one member.
    pub scoring: usize,
    /// Whether some data makes preparing take many times as long.
    pub can_overrun: bool,
}

/// Takes one point's inputs.
pub type Predictor<'a> = Box<dyn Fn(&[f64]) -> f64 + 'a>;

/// Each call does a frame's worth of work, and the last gives the result.
pub type Stages = Box<dyn FnMut() -> Option<Box<dyn Prepared>> + Send + Sync>;

fn finish(mut stages: Stages) -> Box<dyn Prepared> {
    loop {
        if let Some(prepared) = stages() {
            return prepared;
        }
    }
}

pub trait Family: Sync {
    fn nature(&self) -> Nature;

    /// The steps on offer for these training points.
    fn knob(&self, train: &Sample) -> Knob;

    /// How far a value that is asked for may go beyond the last of rising steps.
    fn limit(&self, _train: &Sample) -> Option<f64> {
        None
    }

    /// For a grid whose most flexible member is `reach`.
    fn cost(&self, reach: Hyper) -> Cost;

    /// The work that the grid's cells share, such as a sort or a growth. The result serves any member within its reach.
    fn prepare(&self, train: &Sample, grid: &Grid) -> Box<dyn Prepared>;

    /// A family whose `prepare`, or first `score` on `held`, can outlast a frame splits it up.
    fn prepare_in_stages(&self, train: &Arc<Sample>, grid: &Grid, _held: Option<&Arc<Held>>) -> Stages {
        let mut prepared = Some(self.prepare(train, grid));
        Box::new(move || prepared.take())
    }

    /// Whether these fits are linear in y, and so have [`Prepared::noise_responses`].
    fn is_linear(&self, _grid: &Grid) -> bool {
        false
    }

    /// Roughly the variance that a member still has with very many points, as a share of noise².
    fn lasting_variance(&self, _at: Hyper, _points: f64) -> f64 {
        0.0
    }

    /// The places at which its curves are kept, so that they can be averaged.
    fn probes(&self) -> &'static Probes {
        Probes::fine()
    }
}

/// A family with its training points. All but `fit` have defaults, which a family may replace with faster ways.
pub trait Prepared: Any + Send + Sync {
    fn fit(&self, at: Hyper) -> Predictor<'_>;

    /// For each cell of the grid in turn, the prediction at each of the points.
    fn predictions(&self, grid: &Grid, points: &Sample) -> Vec<f64> {
        let mut all = Vec::with_capacity(grid.count() * points.len());
        grid.cells().for_each(|cell| all.extend(points.points().map(self.fit(cell))));
        all
    }

    /// The loss of each cell of the grid.
    fn score(&self, grid: &Grid, held: &Held, loss: Loss) -> Vec<f64> {
        grid.cells().map(|cell| held.loss_of(&self.fit(cell), loss)).collect()
    }

    /// `train` has the points that this was prepared with.
    fn errors(&self, grid: &Grid, train: &Sample, held: &Held, loss: Loss) -> Vec<Errors> {
        Errors::paired(self.score(grid, &Held::new(train.clone()), loss), self.score(grid, held, loss))
    }

    /// The values of λ that are worth offering, from zero up.
    fn lambda_steps(&self, _penalty: Penalty) -> Vec<f64> {
        vec![0.0]
    }

    /// Only for fits that are linear in y. Each is laid out like [`Self::predictions`], and their squares add up to
    /// the variance that noise of size one causes.
    fn noise_responses(&self, _grid: &Grid, _points: &Sample) -> Vec<Vec<f64>> {
        Vec::new()
    }
}

/// Stands in where there are no points, or no fit yet.
pub struct Unfitted;

impl Prepared for Unfitted {
    fn fit(&self, _: Hyper) -> Predictor<'_> {
        Box::new(|_| f64::NAN)
    }
}
