//! Starting a lesson and moving through it.

use bevy_ecs::prelude::*;

use super::progress::{Outcome, Position, Progress};
use super::source::Source;
use super::study::{Course, OpenLesson, Study};
use crate::data::DataSpec;
use crate::lab::{ChosenChart, Current, Numbers, Overlay, Playback, SettingsMut};
use crate::views::action::{Action, KeyName};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    /// A lesson with a mistake in it changes nothing.
    Open(Source),
    Leave,
    Next,
    Previous,
    GoTo(usize),
    Restore,
    Answer(usize),
    ShowMe,
    /// Goes back to the missed questions.
    Retry,
    StartAgain,
    AnswerKey(bool),
}

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::of_mode(action)
    }
}

/// The keys and buttons of the core that mean something else in a lesson.
fn claim(current: &mut Current, study: Study) -> Option<LessonAction> {
    let action = match (&current.action, current.key().map(|stroke| stroke.key)) {
        (Some(Action::Reset), _) => LessonAction::Restore,
        // The summary is of the data on which the answers were given.
        (Some(Action::NewData), _) if study.step().is_none() && current.before.view.name.shows_data() => {
            current.action = None;
            return None;
        }
        (_, Some(KeyName::PageDown | KeyName::Arrow(1, _) | KeyName::Arrow(_, -1))) => LessonAction::Next,
        (_, Some(KeyName::PageUp | KeyName::Arrow(..))) => LessonAction::Previous,
        _ => return None,
    };
    current.action = None;
    Some(action)
}

pub fn act(
    mut current: ResMut<Current>,
    (mut progress, mut course): (ResMut<Progress>, ResMut<Course>),
    (mut settings, numbers): (SettingsMut, Numbers),
    (mut overlay, mut playback, mut chart): (ResMut<Overlay>, ResMut<Playback>, ResMut<ChosenChart>),
) {
    let claimed = Study::new(&course, &progress).and_then(|study| claim(&mut current, study));
    let Some(action) = claimed.or_else(|| current.take_mode()) else { return };
    // The learner may move on before a frame has marked the step.
    progress.mark(&course, numbers.context(settings.parts()));
    match action {
        LessonAction::AnswerKey(is_wanted) => return progress.with_answers = is_wanted,
        LessonAction::Leave => {
            progress.leave();
            return settings.edit(|settings| settings.view.hide = Default::default());
        }
        LessonAction::Open(mut source) => {
            overlay.dialog = None;
            let lesson = match source.open(&settings.data) {
                Ok(lesson) => lesson,
                Err(mistake) => return overlay.notices = vec![mistake],
            };
            // Any notice is likely about the last try at a file.
            overlay.notices.retain(|_| source.script.is_none());
            let missing = source.missing_table(&lesson).filter(|missing| !overlay.notices.contains(missing));
            overlay.notices.extend(missing);
            course.0 = Some(OpenLesson::new(lesson, &source));
            settings.data.seed = progress.enter(source, settings.data.seed).sheet.seed;
        }
        _ => match Study::new(&course, &progress).and_then(|study| study.after(&action)) {
            Some(position) => progress.open = Some(position),
            None => return,
        },
    }
    if let Some(study) = Study::new(&course, &progress) {
        current.is_jump = true;
        study.take_the_stage(&mut settings, &mut playback, &mut chart);
    }
}

impl Study<'_> {
    /// Where the action leads, if anywhere.
    fn after(self, action: &LessonAction) -> Option<Position> {
        let (mut next, number, last) = (self.position.clone(), self.number(), self.lesson().step_count());
        let open_options = self.question().filter(|_| !self.outcome().finished).map(|question| question.options.len());
        // Seeing the answer uses up a try, so that a later right answer does not pass for a first one.
        let answered =
            |picked| Outcome { picked, finished: true, right: 0, tries: self.outcome().tries.saturating_add(1) };
        match (action, open_options) {
            (LessonAction::Next, Some(_)) => next.sheet.set(number, answered(None)),
            (&LessonAction::Answer(option), Some(options)) if option < options => {
                next.sheet.set(number, answered(Some(option)))
            }
            (LessonAction::Next, None) if next.is_retrying => next.step = self.first_missed(number).unwrap_or(last),
            (LessonAction::Next, None) if number < last => next.step += 1,
            (LessonAction::Previous, _) if number > 1 => next.step -= 1,
            (&LessonAction::GoTo(step), _) => next.step = step.clamp(1, last),
            (LessonAction::Restore, _) => {}
            (LessonAction::ShowMe, None) if self.question().is_some() => next.is_showing ^= true,
            (LessonAction::Retry, _) => {
                next.sheet.wipe();
                for (number, step, outcome) in self.record() {
                    let missed = Outcome { tries: outcome.tries, ..Outcome::default() };
                    next.sheet.set(number, if outcome.succeeded(step) { outcome } else { missed });
                }
                (next.step, next.is_retrying) = (self.first_missed(0).unwrap_or(last), true);
            }
            (LessonAction::StartAgain, _) => {
                next.sheet.wipe();
                (next.step, next.is_showing, next.is_retrying) = (1, false, false);
            }
            _ => return None,
        }
        next.is_retrying &= next.step != last;
        next.is_showing &= next.step == number;
        Some(next)
    }

    fn take_the_stage(self, settings: &mut SettingsMut, playback: &mut Playback, chart: &mut ChosenChart) {
        let mut staged = self.settings(settings.parts());
        if staged.data.lacks_table() {
            staged.data.close_table();
        }
        let waits = self.question().is_some() && !self.outcome().finished;
        let plays = self.step().is_some_and(|step| step.play) && !waits && !staged.prefs.reduce_motion;
        *playback = if plays { Playback::Introducing { must: true } } else { Playback::Still };
        *chart = ChosenChart::default();
        settings.put(staged);
    }
}

/// Undo can move into or out of a lesson, and a table that is opened may be one that the lesson lacks.
pub fn follow(current: Res<Current>, data: Res<DataSpec>, mut progress: ResMut<Progress>, mut course: ResMut<Course>) {
    let Some(position) = &mut progress.open else { return course.0 = None };
    if course.0.as_ref().is_none_or(|open| open.fingerprint != position.sheet.lesson) {
        course.0 = position.source.parse().ok().map(|lesson| OpenLesson::new(lesson, &position.source));
    }
    if position.sheet.is_blank() {
        position.sheet.seed = data.seed;
    }
    if let Some(open) = course.0.as_ref().filter(|_| current.before.data.table != data.table) {
        position.source.adopt(&open.lesson, &data);
    }
}
