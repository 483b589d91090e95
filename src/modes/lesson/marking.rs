//! Marks answers and checks tasks, from the numbers.

use super::expression::Scope;
use super::file::Question;
use super::progress::Outcome;
use super::search::{Search, search};
use super::study::Study;
use crate::settings::Settings;
use crate::views::Context;

impl Question {
    /// A bit for each option that the numbers make right.
    pub(super) fn right_options(&self, scope: &Scope) -> u32 {
        self.options.iter().enumerate().map(|(place, option)| u32::from(option.right.holds(scope)) << place).sum()
    }
}

impl<'a> Study<'a> {
    /// The numbers that the step speaks of. In another view, or before they are in, they are those of `at_rest`.
    pub(super) fn scope(self, cx: Context<'a>, at_rest: &'a Settings) -> Scope<'a> {
        if at_rest.view.name != cx.settings.view.name || cx.open.progress.is_some() {
            return self.off_screen(cx, at_rest);
        }
        // They may be wanted again once the screen has moved on.
        if cx.settings.copied() == *at_rest {
            self.open.facts.get(0, cx.settings, || cx.facts());
        }
        Scope::new(cx)
    }

    pub(super) fn off_screen(self, cx: Context<'a>, settings: &'a Settings) -> Scope<'a> {
        Scope::off_screen(Context { settings: settings.parts(), ..cx }, &self.open.facts)
    }

    /// A mark stands, once it has been given.
    pub(super) fn marked(self, cx: Context) -> Outcome {
        let (outcome, Some(step)) = (self.outcome(), self.step()) else { return self.outcome() };
        let is_due = if step.question.is_some() { outcome.finished && outcome.right == 0 } else { !outcome.finished };
        let at_rest = (is_due && step.asks_anything() && !self.position.is_showing).then(|| self.settings(cx.settings));
        let Some(at_rest) = at_rest.filter(|at_rest| !at_rest.data.lacks_table()) else { return outcome };
        match (&step.question, &step.task) {
            (Some(question), _) => Outcome { right: question.right_options(&self.scope(cx, &at_rest)), ..outcome },
            // A goal needs only the fit, and waits for that.
            (None, Some(task)) if at_rest.view.name == cx.settings.view.name && !cx.fits.is_waiting() => {
                Outcome { finished: task.goal.holds(&Scope::new(cx)), ..outcome }
            }
            _ => outcome,
        }
    }

    /// Looks for changes to the present step's own settings that meet its task, if it has one.
    pub fn search(self, cx: Context) -> Option<Search> {
        Some(search(self.step()?.task.as_ref()?, &self.settings(cx.settings), cx.data))
    }

    pub(super) fn is_possible(self, cx: Context, at_rest: &Settings) -> bool {
        self.open.possible.get(self.number(), at_rest.parts(), || self.search(cx) != Some(Search::Impossible))
    }
}
