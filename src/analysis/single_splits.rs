//! The same training points, split once in each of several ways. Each split has its own idea of the best step.

use std::sync::Arc;

use super::folds::Folds;
use super::sweep::{Fitting, Sweep};
use crate::data::{Dealing, Sample};
use crate::math::Job;
use crate::models::{FamilyName, Grid, Held, Loss};

pub const SPLITS: usize = 10;

pub struct SingleSplits {
    /// It has one λ.
    pub grid: Grid,
    /// For each split, each step's loss on the points that it holds out.
    pub scores: Vec<Vec<f64>>,
    family: FamilyName,
    train: Arc<Sample>,
    /// Those of the cross-validation that the splits are compared with.
    folds: Arc<Folds>,
    loss: Loss,
    seed: u32,
    current: Option<Sweep>,
}

impl SingleSplits {
    pub fn new(
        train: Arc<Sample>,
        folds: Arc<Folds>,
        (family, grid): (FamilyName, Grid),
        loss: Loss,
        seed: u32,
    ) -> Self {
        Self { grid, scores: Vec::new(), family, train, folds, loss, seed, current: None }
    }

    /// A split holds out a fold's worth, and at least a fifth. Looking forwards leaves nothing to chance, so there the
    /// splits are the latest folds.
    fn next_split(&self) -> (Sample, Sample) {
        let (Folds { count, dealing, .. }, done) = (&*self.folds, self.scores.len());
        if *dealing == Dealing::Forwards {
            return self.folds.split(&self.train, count - 1 - done);
        }
        Folds::new(&self.train, (*count).min(5), *dealing, self.seed.wrapping_add(1 + done as u32))
            .split(&self.train, 0)
    }
}

impl Job for SingleSplits {
    fn step(&mut self) {
        let Some(sweep) = &mut self.current else {
            let (kept, held) = self.next_split();
            let fitting = Fitting::new(self.family, self.grid.clone(), kept);
            self.current = Some(Sweep::new(fitting, Arc::new(Held::new(held)), self.loss).only_held_out());
            return;
        };
        sweep.step();
        self.scores.extend(self.current.take_if(|sweep| sweep.is_done()).map(|sweep| sweep.scores().collect()));
    }

    fn progress(&self) -> (usize, usize) {
        (self.scores.len(), if self.folds.dealing == Dealing::Forwards { SPLITS.min(self.folds.count) } else { SPLITS })
    }
}
