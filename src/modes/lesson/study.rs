//! A lesson together with the learner's place in it.

use std::sync::{Mutex, PoisonError};

use bevy_ecs::prelude::*;

use super::file::{Lesson, Question, Step};
use super::progress::{Outcome, Position, Progress};
use super::source::Source;
use super::wording::Filled;
use crate::data::DataSpec;
use crate::settings::{ModelSpec, Setting, SettingsRef, ViewSpec};
use crate::views::facts::Facts;

/// The open lesson, as it was read. It follows [`Progress`].
#[derive(Resource, Default)]
pub struct Course(pub Option<OpenLesson>);

pub struct OpenLesson {
    pub lesson: Lesson,
    pub(super) fingerprint: u32,
    /// A step's number, and its words.
    pub(super) filled: Option<(usize, Filled)>,
    /// What the folds choose, the numbers, and whether the task can be done.
    pub(super) choices: Memo<Vec<Setting>>,
    pub(super) facts: Memo<Facts>,
    pub(super) possible: Memo<bool>,
}

impl OpenLesson {
    pub fn new(lesson: Lesson, source: &Source) -> Self {
        let (choices, facts, possible) = Default::default();
        Self { lesson, fingerprint: source.fingerprint(), filled: None, choices, facts, possible }
    }
}

type Staged = (usize, DataSpec, ModelSpec, ViewSpec);

/// The last few slow results, each for a step and its settings.
#[derive(Default)]
pub(super) struct Memo<T>(Mutex<Vec<(Staged, T)>>);

impl<T: Clone> Memo<T> {
    const MOST: usize = 32;

    pub fn get(&self, step: usize, settings: SettingsRef, work_out: impl FnOnce() -> T) -> T {
        let key = (step, settings.data.clone(), *settings.model, settings.view.clone());
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, result)) = known.iter().find(|entry| entry.0 == key) {
            return result.clone();
        }
        if known.len() == Self::MOST {
            known.remove(0);
        }
        known.push_mut((key, work_out())).1.clone()
    }
}

#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub(super) open: &'a OpenLesson,
    pub position: &'a Position,
}

impl<'a> Study<'a> {
    pub fn of(world: &'a World) -> Option<Self> {
        Self::new(world.resource(), world.resource())
    }

    pub(super) fn new(course: &'a Course, progress: &'a Progress) -> Option<Self> {
        Some(Self { open: course.0.as_ref()?, position: progress.open.as_ref()? })
    }

    pub fn lesson(self) -> &'a Lesson {
        &self.open.lesson
    }

    pub fn number(self) -> usize {
        self.position.step
    }

    /// Nothing at the summary.
    pub fn step(self) -> Option<&'a Step> {
        self.lesson().steps.get(self.number() - 1)
    }

    pub fn question(self) -> Option<&'a Question> {
        self.step()?.question.as_ref()
    }

    pub fn outcome(self) -> Outcome {
        self.position.sheet.outcome(self.number())
    }

    /// Nothing while the step's numbers are being worked out.
    pub fn words(self) -> Option<&'a Filled> {
        self.open.filled.as_ref().filter(|filled| filled.0 == self.number()).map(|filled| &filled.1)
    }

    /// Each step with its number and what the learner did at it.
    pub fn record(self) -> impl Iterator<Item = (usize, &'a Step, Outcome)> {
        (1..).zip(&self.lesson().steps).map(move |(number, step)| (number, step, self.position.sheet.outcome(number)))
    }

    /// The number of the first missed question after the step with this one.
    pub fn first_missed(self, after: usize) -> Option<usize> {
        let mut later = self.record().skip(after);
        later.find(|(_, step, outcome)| step.question.is_some() && !outcome.succeeded(step)).map(|(number, ..)| number)
    }
}
