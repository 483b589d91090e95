//! Every family on the same points, each at its best.

use super::Fits;
use super::claim::verdict::{BEYOND_DOUBT, SLIGHT, is_clearly_worse};
use super::sweep::{IN_A_FRAME, Sweep};
use crate::data::Sample;
use crate::math::{Job, extent, lowest};
use crate::models::{Errors, Grid, Loss, Model};
use crate::shared::Shared;

pub struct Entry {
    pub sweep: Sweep,
    /// The step with the lowest validation error. Without validation points, the one that was asked for.
    pub step: usize,
    /// That step's loss at each witness.
    misses: Vec<f64>,
}

impl Entry {
    pub fn model(&self) -> Model {
        let grid = &self.sweep.fitting.grid;
        Model { family: self.sweep.fitting.family, hyper: grid.cells().nth(self.step).unwrap_or(grid.reach()) }
    }

    pub fn errors(&self) -> Errors {
        self.sweep.errors[self.step]
    }
}

pub struct Contest {
    pub entries: Vec<Entry>,
    witnesses: Shared<Sample>,
    highest_unbeaten: f64,
    rounding: f64,
    loss: Loss,
    done: usize,
}

impl Contest {
    /// `train` are the points of `fits`. It is finished already if a frame can spare the time.
    pub fn new(models: &[Model], train: &Sample, fits: &Fits) -> Self {
        let entry = |&model: &Model| {
            let (knob, step) = model.family.knob_with(train, model.hyper.value);
            Entry { sweep: fits.sweep(model.family, Grid::along(&knob, model.hyper)), step, misses: Vec::new() }
        };
        let entries: Vec<Entry> = models.iter().map(entry).collect();
        let is_quick = entries.iter().map(|entry| entry.sweep.work()).fold(0, usize::saturating_add) <= IN_A_FRAME / 2;
        let contest = Self {
            entries,
            witnesses: fits.witnesses.clone(),
            rounding: fits.rounding(),
            highest_unbeaten: f64::NAN,
            loss: fits.loss,
            done: 0,
        };
        if is_quick { contest.finished() } else { contest }
    }

    /// The entry with the lowest validation error.
    pub fn leader(&self) -> Option<&Entry> {
        Some(&self.entries[lowest(self.entries.iter().map(|entry| entry.errors().validation), self.rounding)?])
    }

    /// Whether these points show `entry`, and every entry with a higher error, to be worse than the leader. Otherwise a
    /// steady small gap would count while a larger, more erratic one did not.
    pub fn is_beaten(&self, entry: &Entry) -> bool {
        entry.errors().validation > self.highest_unbeaten
    }

    fn is_worse(&self, entry: &Entry) -> bool {
        self.leader().is_some_and(|leader| {
            let exceeds = |ratio: f64| entry.errors().validation > ratio * leader.errors().validation + self.rounding;
            exceeds(BEYOND_DOUBT) || exceeds(SLIGHT) && is_clearly_worse(&entry.misses, &leader.misses)
        })
    }
}

impl Job for Contest {
    fn step(&mut self) {
        let entry = &mut self.entries[self.done];
        if !entry.sweep.is_done() {
            return entry.sweep.step();
        }
        if let Some(best) = lowest(entry.sweep.scores(), self.rounding) {
            entry.step = best;
            let predictions = entry.sweep.prepared().predictions(&Grid::one(entry.model().hyper), &self.witnesses);
            entry.misses = self.loss.of_points(&self.witnesses.y, predictions);
        }
        self.done += 1;
        if self.is_done() {
            let unbeaten = self.entries.iter().filter(|entry| !self.is_worse(entry));
            self.highest_unbeaten = extent(unbeaten.map(|entry| entry.errors().validation)).1;
        }
    }

    fn progress(&self) -> (usize, usize) {
        (self.done, self.entries.len())
    }
}
