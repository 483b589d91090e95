//! A long job that restarts when its inputs change, and keeps its last result meanwhile.

use super::Inputs;
use crate::data::Sample;
use crate::math::Job;
use crate::models::FamilyName;
use crate::shared::Shared;

/// The training and the validation points, as part of a key.
pub type Sets = [Shared<Sample>; 2];

impl Inputs<'_> {
    pub(super) fn sets(&self) -> Sets {
        [self.data.train.sample.clone(), self.data.validation.sample.clone()]
    }
}

pub trait Work {
    /// Returns whether that step finished a job.
    fn step(&mut self) -> bool;

    /// Whether a result for older inputs is standing in.
    fn is_standing_in(&self) -> bool;

    /// From 0 to 1, or nothing when there is no work left.
    fn progress(&self) -> Option<f32>;
}

pub struct Cached<K, J> {
    key: Option<K>,
    /// That of the fits on screen when the work began.
    family: FamilyName,
    done: Option<J>,
    running: Option<J>,
    waiting: Option<J>,
}

impl<K, J> Default for Cached<K, J> {
    fn default() -> Self {
        Self { key: None, family: FamilyName::default(), done: None, running: None, waiting: None }
    }
}

impl<K: PartialEq, J: Job> Cached<K, J> {
    pub(super) fn ensure(&mut self, inputs: &Inputs, key: K, start: impl FnOnce() -> J) {
        // Another family's result is no stand-in: its steps mean something else.
        if self.family != inputs.fits.model.family {
            *self = Self { family: inputs.fits.model.family, ..Self::default() };
        }
        if self.key.as_ref() != Some(&key) {
            (self.key, self.waiting) = (Some(key), Some(start()));
        }
        if let Some(done) = self.waiting.take_if(|job| job.is_done()) {
            (self.done, self.running) = (Some(done), None);
        } else if self.waiting.is_some() && (self.running.is_none() || !inputs.dragging) {
            self.running = self.waiting.take();
        }
    }

    /// The last finished job, which may be for older inputs.
    pub fn latest(&self) -> Option<&J> {
        self.done.as_ref()
    }

    /// The finished job for the present inputs.
    pub fn fresh(&self) -> Option<&J> {
        self.latest().filter(|_| !self.is_stale())
    }

    /// The job for the present inputs, finished or not.
    pub fn newest(&self) -> Option<&J> {
        self.waiting.as_ref().or(self.running.as_ref()).or(self.latest())
    }

    pub fn is_stale(&self) -> bool {
        self.running.is_some()
    }
}

impl<K, J: Job> Work for Cached<K, J> {
    fn step(&mut self) -> bool {
        let Some(job) = &mut self.running else { return false };
        if !job.is_done() {
            job.step();
        }
        let finished = job.is_done();
        if finished {
            self.done = std::mem::replace(&mut self.running, self.waiting.take());
        }
        finished
    }

    fn is_standing_in(&self) -> bool {
        self.done.is_some() && self.running.is_some()
    }

    fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(Job::share_done)
    }
}
