//! Where the learner is, and what they have answered. Answers outlast the lesson that they belong to.

use bevy_ecs::resource::Resource;

use super::file::Step;
use super::source::Source;
use crate::lab::Undone;

/// The answers to so many lessons are kept. The oldest go first.
const MOST_SHEETS: usize = 8;

/// What the learner did at one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    pub picked: Option<usize>,
    /// Whether the answer is out, or the task is done.
    pub finished: bool,
    /// A bit for each right option, once the numbers have decided.
    pub right: u32,
    pub tries: u32,
}

impl Outcome {
    pub fn is_right(&self, option: usize) -> bool {
        self.right >> option & 1 == 1
    }

    pub fn succeeded(&self, step: &Step) -> bool {
        if step.question.is_some() { self.picked.is_some_and(|option| self.is_right(option)) } else { self.finished }
    }
}

/// One lesson's answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The lesson's fingerprint.
    pub lesson: u32,
    /// That of the data on which the last of them was given.
    pub seed: u32,
    /// Counts the times that answers were wiped. Undo brings wiped answers back, but takes no answer back.
    pub wipes: u32,
    outcomes: Vec<Outcome>,
}

impl Sheet {
    /// Steps are numbered from 1.
    pub fn outcome(&self, number: usize) -> Outcome {
        self.outcomes.get(number - 1).copied().unwrap_or_default()
    }

    pub fn set(&mut self, number: usize, outcome: Outcome) {
        self.outcomes.resize(self.outcomes.len().max(number), Outcome::default());
        self.outcomes[number - 1] = outcome;
    }

    /// Each step at which the learner did anything, with its number.
    pub fn touched(&self) -> impl Iterator<Item = (usize, Outcome)> {
        (1..).zip(self.outcomes.iter().copied()).filter(|(_, outcome)| *outcome != Outcome::default())
    }

    pub fn is_blank(&self) -> bool {
        self.touched().next().is_none()
    }

    pub fn wipe(&mut self) {
        self.outcomes.clear();
        self.wipes += 1;
    }
}

/// Where the learner is in the open lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub source: Source,
    pub step: usize,
    /// Whether "Show me" is on.
    pub is_showing: bool,
    /// Whether Next goes only to the missed questions.
    pub is_retrying: bool,
    pub sheet: Sheet,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub open: Option<Position>,
    /// The answers to lessons that have been left.
    pub earlier: Vec<Sheet>,
    /// Whether a handout gets its answer key.
    pub with_answers: bool,
}

impl Progress {
    pub(super) fn leave(&mut self) {
        self.earlier.extend(self.open.take().map(|position| position.sheet).filter(|sheet| !sheet.is_blank()));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_SHEETS));
    }

    fn take_sheet(&mut self, lesson: u32) -> Option<Sheet> {
        self.earlier.extract_if(.., |sheet| sheet.lesson == lesson).last()
    }

    /// At its first step, with any answers that it had.
    pub(super) fn enter(&mut self, source: Source, seed: u32) -> &mut Position {
        self.leave();
        let lesson = source.fingerprint();
        let sheet = self.take_sheet(lesson).unwrap_or(Sheet { lesson, seed, ..Sheet::default() });
        self.open.insert(Position { source, step: 1, is_showing: false, is_retrying: false, sheet })
    }
}

impl Undone for Progress {
    fn is_step_from(&self, earlier: &Self) -> bool {
        let place = |at: &Position| (at.sheet.lesson, at.sheet.wipes, at.step, at.is_showing, at.is_retrying);
        self.open.as_ref().map(place) != earlier.open.as_ref().map(place)
    }

    fn go_back_to(&mut self, past: &Self) {
        self.leave();
        self.open = past.open.clone();
        let Some(lesson) = past.open.as_ref().map(|position| position.sheet.lesson) else { return };
        let (since, sheet) = (self.take_sheet(lesson), self.open.as_mut().map(|position| &mut position.sheet));
        if let Some((sheet, since)) = sheet.zip(since).filter(|(sheet, since)| sheet.wipes == since.wipes) {
            *sheet = since;
        }
    }
}
