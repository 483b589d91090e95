//! The settings at a step. It keeps those of the steps before it, and the seed that the lab has now.

use super::study::Study;
use crate::settings::{ChartName, Setting, Settings, SettingsRef};
use crate::ui::screen::Highlight;
use crate::views::folds_choice;

/// How far the present step's question has come.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Moment {
    Asked,
    Answered,
    Shown,
}

impl Study<'_> {
    pub fn settings(self, now: SettingsRef) -> Settings {
        let answered = if self.position.is_showing { Moment::Shown } else { Moment::Answered };
        self.staged(if self.outcome().finished { answered } else { Moment::Asked }, now)
    }

    /// Before the question revealed anything.
    pub(super) fn settings_as_asked(self, now: SettingsRef) -> Settings {
        self.staged(Moment::Asked, now)
    }

    fn staged(self, present: Moment, now: SettingsRef) -> Settings {
        let mut settings = self.beginning(now.data.seed);
        for (number, step, _) in self.record().take(self.number()) {
            (settings.view.hide, settings.view.at, settings.view.open_test) = Default::default();
            if let Some(Highlight::Chart(name @ (ChartName::Map | ChartName::Folds | ChartName::Splits))) =
                step.highlight
            {
                settings.apply_all(name.brought_up_by().as_slice());
            }
            self.apply(&step.settings, &mut settings);
            if step.choose {
                settings.apply_all(&self.open.choices.get(number, settings.parts(), || folds_choice(settings.parts())));
            }
            let moment = if number == self.number() { present } else { Moment::Answered };
            if let Some(question) = step.question.as_ref().filter(|_| moment >= Moment::Answered) {
                settings.view.hide = Default::default();
                self.apply(&question.reveal, &mut settings);
                self.apply(if moment == Moment::Shown { &question.show } else { &[] }, &mut settings);
            }
        }
        settings.lasting_from(now)
    }

    /// A lesson that names no table may have been opened on one.
    fn beginning(self, seed: u32) -> Settings {
        let mut settings = Settings::default();
        settings.data.seed = seed;
        if let Some(table) = self.position.source.tables.first().filter(|_| self.lesson().tables.is_empty()) {
            settings.data.open_table(table.name.clone(), table.columns.clone());
        }
        settings
    }

    fn apply(self, changes: &[Setting], settings: &mut Settings) {
        settings.apply_all(changes);
        if let Some(name) = settings.data.table_name().filter(|_| !self.lesson().tables.is_empty()) {
            settings.data.table = self.position.source.table(&name).cloned();
        }
    }
}
