//! Starting a lesson and moving through it.

use super::Session;
use crate::modes::lesson::{Course, Outcome};
use crate::settings::{LessonTable, Settings};
use crate::shared::Shared;
use crate::views::action::LessonAction;

impl Session {
    /// With no name, leaves the lesson. A lesson with a mistake in it changes nothing.
    pub(super) fn start_lesson(
        &mut self,
        name: String,
        text: Option<String>,
        lesson_tables: Vec<LessonTable>,
        settings: &mut Settings,
    ) {
        let mut asked = Settings {
            lesson_tables,
            lesson: name,
            script: text.map(Shared::new),
            step: 1,
            replies: String::new(),
            hide: String::new(),
            ..settings.clone()
        };
        self.dialog = None;
        if asked.lesson.is_empty() {
            (*settings, self.course) = (asked, None);
            return;
        }
        match Course::open(&mut asked) {
            Ok(course) => {
                self.notices = course.lesson.missing_table(&asked).map(|name| name.wanted()).into_iter().collect();
                (self.course, *settings) = (Some(course), asked);
                self.go_to(1, settings);
            }
            Err(mistake) => self.notices = vec![mistake],
        }
    }

    pub(super) fn go_to(&mut self, number: usize, settings: &mut Settings) {
        self.let_go();
        let Some(course) = &mut self.course else { return };
        if number != settings.step {
            (course.filled, course.showing) = (None, false);
        }
        *settings = course.settings_at(number, settings);
        self.activity.playing = None;
        let step = course.step(number);
        let waits = step.is_some_and(|(step, outcome)| step.question.is_some() && !outcome.finished);
        self.introduce = step.is_some_and(|(step, _)| step.play) && !waits && !settings.reduce_motion;
        self.chart = step.map_or(0, |(step, _)| match step.highlight.as_str() {
            "errors" | "map" | "picks" if !settings.hides("charts") => 1,
            "weights" | "folds" | "outcomes" if !settings.hides("charts") => 2,
            _ => 0,
        });
        if settings.has_own_data() && settings.table.is_none() {
            settings.set("data", "").ok();
        }
    }

    pub(super) fn lesson_action(&mut self, action: LessonAction, settings: &mut Settings) {
        let Some(course) = &mut self.course else { return };
        let (number, last) = (settings.step, course.lesson.step_count());
        let open = course.step(number).and_then(|(step, outcome)| step.question.as_ref().filter(|_| !outcome.finished));
        let target = match (action, open.map(|question| question.options.len())) {
            (LessonAction::Next, Some(_)) => {
                // Seeing the answer uses up a try, so that a later right answer does not pass for a first one.
                let outcome = &mut course.outcomes[number - 1];
                (outcome.finished, outcome.tries) = (true, outcome.tries.saturating_add(1));
                number
            }
            (LessonAction::Answer(option), Some(options)) if option < options => {
                let outcome = &mut course.outcomes[number - 1];
                *outcome =
                    Outcome { picked: Some(option), finished: true, right: 0, tries: outcome.tries.saturating_add(1) };
                number
            }
            (LessonAction::Next, None) if course.retrying => course.first_missed(number).unwrap_or(last),
            (LessonAction::Next, None) if number < last => number + 1,
            (LessonAction::Previous, _) if number > 1 => number - 1,
            (LessonAction::Restore, _) => number,
            (LessonAction::ShowMe, None) => {
                course.showing = !course.showing;
                number
            }
            (LessonAction::Retry, _) => {
                for (step, outcome) in course
                    .lesson
                    .steps
                    .iter()
                    .zip(&mut course.outcomes)
                    .filter(|(step, outcome)| !outcome.succeeded(step))
                {
                    *outcome =
                        Outcome { tries: outcome.tries * u32::from(step.question.is_some()), ..Outcome::default() };
                }
                course.retrying = true;
                course.first_missed(0).unwrap_or(last)
            }
            _ => return,
        };
        course.retrying &= target != last;
        self.go_to(target, settings);
    }

    /// Undo can move between steps, and into or out of a lesson.
    pub(super) fn follow_lesson(&mut self, before: &Settings, settings: &mut Settings) {
        if !self.course.as_ref().is_some_and(|course| course.is_of(settings)) {
            self.course = (!settings.lesson.is_empty()).then(|| Course::open(settings).ok()).flatten();
        }
        if let Some(course) = self.course.as_ref().filter(|_| before.table != settings.table) {
            course.lesson.adopt_open_table(settings);
        }
        if let Some(course) = self.course.as_mut().filter(|_| before.step != settings.step) {
            (course.filled, course.showing) = (None, false);
        }
    }
}
