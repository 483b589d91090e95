//! The seam between models and everything that is done with them. Each analysis knows only these two traits.

mod grid;
mod held;
pub mod neighbours;
pub mod network;
pub mod polynomial;
mod probes;

use std::any::Any;
use std::sync::Arc;

use crate::data::Sample;
pub use grid::{Grid, Hyper, Knob, Penalty};
pub use held::{Errors, Held, Loss};
pub use probes::Probes;

crate::choices! {
    pub enum FamilyName { Polynomial = "polynomial", Neighbours = "neighbours" }
}

impl FamilyName {
    pub fn members(self) -> &'static dyn Family {
        match self {
            Self::Polynomial => &polynomial::Polynomials,
            Self::Neighbours => &neighbours::Neighbours,
        }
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
}

/// Takes one point's inputs.
pub type Predictor<'a> = Box<dyn Fn(&[f64]) -> f64 + 'a>;

/// Each call does a frame's worth of work, and the last gives the result.
pub type Stages = Box<dyn FnMut() -> Option<Box<dyn Prepared>> + Send + Sync>;

pub trait Family: Sync {
    fn nature(&self) -> Nature;

    /// The steps on offer for so many training points. The first is their plain average.
    fn knob(&self, points: usize) -> Knob;

    /// The work that every step shares, such as a factorisation or a sort.
    fn prepare(&self, train: &Sample) -> Box<dyn Prepared>;

    /// For very many points. A family whose `prepare`, or first `score` on `held`, can outlast a frame splits it up.
    fn prepare_in_stages(&'static self, train: Sample, _held: Arc<Held>) -> Stages {
        Box::new(move || Some(self.prepare(&train)))
    }

    /// The variance that a member keeps however many points it has, as a share of noise².
    fn lasting_variance(&self, _at: Hyper) -> f64 {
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
    fn noise_responses(&self, _grid: &Grid, _points: &Sample) -> Option<Vec<Vec<f64>>> {
        None
    }
}
