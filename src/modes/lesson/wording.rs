//! The present step's words, with their numbers filled in.

use bevy_ecs::prelude::*;

use super::expression::Scope;
use super::file::Step;
use super::progress::Progress;
use super::source::wanted;
use super::study::{Course, Study};
use crate::lab::{Numbers, SettingsMut};
use crate::text::Lang;
use crate::views::Context;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filled {
    pub lesson: String,
    pub title: String,
    pub text: String,
    pub options: Vec<String>,
    /// The explanation of an answer, or the praise for a task.
    pub feedback: String,
    /// Whether the lab has been changed so far that the text no longer describes it.
    pub strayed: bool,
    /// Whether no setting would meet the task on this data.
    pub impossible: bool,
}

/// Once the results are all in.
pub fn settle(settings: SettingsMut, numbers: Numbers, mut course: ResMut<Course>, mut progress: ResMut<Progress>) {
    let cx = numbers.context(settings.parts());
    if cx.open.progress.is_some() {
        return;
    }
    progress.mark(&course, cx);
    let filled = Study::new(&course, &progress).map(|study| (study.number(), study.fill(cx)));
    if let Some(open) = &mut course.0 {
        open.filled = filled;
    }
}

impl Progress {
    pub(super) fn mark(&mut self, course: &Course, cx: Context) {
        let outcome = Study::new(course, self).map(|study| study.marked(cx));
        if let Some((position, outcome)) = self.open.as_mut().zip(outcome)
            && outcome != position.sheet.outcome(position.step)
        {
            position.sheet.seed = cx.settings.data.seed;
            position.sheet.set(position.step, outcome);
        }
    }
}

impl Step {
    fn wording(&self, lang: Lang, scope: &Scope) -> Filled {
        let options = self.question.iter().flat_map(|question| &question.options);
        Filled {
            title: self.title.fill(lang, scope),
            text: self.text.fill(lang, scope),
            options: options.map(|option| option.text.fill(lang, scope)).collect(),
            ..Filled::default()
        }
    }
}

impl Study<'_> {
    fn fill(self, cx: Context) -> Filled {
        let (lang, at_rest) = (cx.lang, self.settings(cx.settings));
        let scope = self.scope(cx, &at_rest);
        let lesson = self.lesson().title.fill(lang, &scope);
        let Some(step) = self.step() else {
            return Filled {
                lesson,
                title: lang.word("summary"),
                text: self.summary(lang, &scope),
                ..Filled::default()
            };
        };
        if let Some(name) = at_rest.data.table_name().filter(|_| at_rest.data.lacks_table()) {
            return Filled {
                lesson,
                title: step.title.fill(lang, &scope),
                text: lang.say(&wanted(&name)),
                ..Filled::default()
            };
        }
        let (outcome, is_showing) = (self.outcome(), self.position.is_showing);
        let answered = step.question.as_ref().filter(|_| outcome.finished);
        // A question keeps the words that it was asked in, whatever its answer has revealed.
        let asked = answered.map(|_| self.settings_as_asked(cx.settings));
        let as_asked = asked.as_ref().map(|asked| self.off_screen(cx, asked));
        let mut filled = Filled { lesson, ..step.wording(lang, as_asked.as_ref().unwrap_or(&scope)) };
        let is_untrue = || {
            // The mark stands, though other numbers may now favour another option.
            answered.is_some_and(|question| question.right_options(&scope) != outcome.right)
                || !step.claims.iter().all(|claim| claim.holds(&scope))
        };
        let is_elsewhere = (at_rest.view.name, at_rest.parts().family()) != (cx.settings.view.name, cx.family());
        filled.strayed = is_elsewhere || !is_showing && is_untrue();
        if let Some(question) = answered {
            filled.feedback = if is_showing { &question.shown } else { &question.explain }.fill(lang, &scope);
        } else if let (None, Some(task)) = (&step.question, &step.task) {
            if task.goal.holds(&scope) {
                filled.feedback = format!("✓ {} {}", lang.word("task-done"), task.done.fill(lang, &scope));
            } else {
                filled.impossible = !self.is_possible(cx, &at_rest);
            }
        }
        filled
    }
}
