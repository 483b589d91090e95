//! One learner's way through a lesson.

use std::sync::{Mutex, PoisonError};

use super::search::search;
use super::{Condition, Lesson, Scope, Search, Step};
use crate::analysis::cross_validation::Cell;
use crate::settings::Settings;
use crate::text::{Lang, Message};
use crate::views::{Context, folds_choice};
use crate::{msg, say};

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

/// The present step's words, with their numbers filled in.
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

impl Step {
    fn wording(&self, lang: Lang, scope: &Scope) -> Filled {
        let options = self.question.iter().flat_map(|question| &question.options);
        Filled {
            title: self.title.fill(lang, scope),
            text: self.text.fill(lang, scope),
            options: options.map(|(text, _)| text.fill(lang, scope)).collect(),
            ..Filled::default()
        }
    }
}

pub struct Course {
    pub lesson: Lesson,
    pub outcomes: Vec<Outcome>,
    /// Nothing while the step's numbers are being worked out.
    pub filled: Option<Filled>,
    pub showing: bool,
    /// Whether Next goes only to the missed questions.
    pub retrying: bool,
    /// The settings that it was opened with, which name it.
    opened: Settings,
    /// What the folds chose at each step that asks, with the settings that they chose for.
    choices: Mutex<Vec<(usize, Settings, Option<Cell>)>>,
    /// The step and seed for which the task was checked, and whether it can be done.
    checked: Option<(usize, u32, bool)>,
    /// The seed and language that `filled` is for.
    filled_for: Option<(u32, Lang)>,
}

impl Course {
    pub fn open(settings: &mut Settings) -> Result<Self, Message> {
        let lesson = Lesson::named(settings)?;
        lesson.take_tables(settings);
        let mut outcomes = vec![Outcome::default(); lesson.steps.len()];
        for reply in settings.replies.split('*') {
            let numbers: Vec<u32> = reply.split('.').filter_map(|number| number.parse().ok()).collect();
            let [step, picked, finished, right, tries] = numbers[..] else { continue };
            let options = lesson
                .steps
                .get(step as usize)
                .and_then(|step| step.question.as_ref())
                .map_or(0, |question| question.options.len());
            let picked = (picked as usize).checked_sub(1).filter(|&picked| picked < options);
            outcomes
                .iter_mut()
                .skip(step as usize)
                .take(1)
                .for_each(|outcome| *outcome = Outcome { picked, finished: finished == 1, right, tries });
        }
        Ok(Self {
            lesson,
            outcomes,
            filled: None,
            showing: false,
            retrying: false,
            opened: settings.clone(),
            choices: Mutex::default(),
            checked: None,
            filled_for: None,
        })
    }

    pub fn is_of(&self, settings: &Settings) -> bool {
        (&self.opened.lesson, &self.opened.script) == (&settings.lesson, &settings.script)
    }

    /// The outcomes as the value of `replies`, so that a reload loses nothing.
    pub fn replies(&self) -> String {
        let touched = self.outcomes.iter().enumerate().filter(|(_, outcome)| **outcome != Outcome::default());
        let reply = |(step, &Outcome { picked, finished, right, tries }): (usize, &Outcome)| {
            format!("{step}.{}.{}.{right}.{tries}", picked.map_or(0, |picked| picked + 1), u8::from(finished))
        };
        touched.map(reply).collect::<Vec<_>>().join("*")
    }

    /// The step with this number, from 1, unless that is the summary.
    pub fn step(&self, number: usize) -> Option<(&Step, Outcome)> {
        Some((self.lesson.steps.get(number - 1)?, self.outcomes[number - 1]))
    }

    /// A step keeps the settings of those before it, and the seed that the lab has `now`.
    pub fn settings_at(&self, number: usize, now: &Settings) -> Settings {
        self.staged(number, now, self.step(number).is_some_and(|(_, outcome)| outcome.finished))
    }

    /// The step's settings before or after its question is answered.
    fn staged(&self, number: usize, now: &Settings, answered: bool) -> Settings {
        let Settings { lesson, script, .. } = self.opened.clone();
        let lesson_tables = now.lesson_tables.clone();
        let mut settings = Settings { lesson, script, lesson_tables, seed: now.seed, ..Settings::default() };
        if let Some(table) = now.lesson_tables.first().filter(|_| self.lesson.tables.is_empty()) {
            settings.open_table(table.name.clone(), table.columns.clone());
        }
        let apply = |settings: &mut Settings, changes| {
            settings.set_all(changes);
            if let Some(name) = settings.table_name().filter(|_| !self.lesson.tables.is_empty()) {
                settings.table = now.lesson_table(&name).cloned();
            }
        };
        for (place, step) in self.lesson.steps.iter().enumerate().take(number) {
            (settings.hide, settings.at, settings.open_test) = Default::default();
            apply(&mut settings, &step.settings[..]);
            if let Some(chosen) = step.choose.then(|| self.choice(place, &settings)).flatten() {
                (settings.degree, settings.lambda) = (chosen.degree, chosen.lambda);
            }
            let is_present = place + 1 == number;
            if let Some(question) = step.question.as_ref().filter(|_| !is_present || answered) {
                settings.hide.clear();
                apply(&mut settings, &question.reveal);
                apply(&mut settings, if is_present && self.showing { &question.show } else { &[] });
            }
        }
        Settings { step: number, ..settings }.displayed_like(now)
    }

    fn choice(&self, place: usize, settings: &Settings) -> Option<Cell> {
        let mut choices = self.choices.lock().unwrap_or_else(PoisonError::into_inner);
        // A bundled table is read anew at each staging, so its name stands for it.
        let key = Settings { table: None, ..settings.clone() };
        if let Some(known) = choices.iter().find(|known| known.0 == place && known.1 == key) {
            return known.2;
        }
        choices.retain(|known| known.0 != place);
        choices.push_mut((place, key, folds_choice(settings))).2
    }

    /// Fills in the text, marks the answer and checks the task, from the live numbers.
    pub fn settle(&mut self, cx: Context) {
        let (lang, number, scope) = (cx.lang, cx.settings.step, Scope::new(cx));
        let lesson = self.lesson.title.fill(lang, &scope);
        let Some(step) = self.lesson.steps.get(number - 1) else {
            self.filled = Some(Filled {
                title: lang.word("summary"),
                text: self.summary(cx, &scope),
                lesson,
                ..Filled::default()
            });
            return;
        };
        let (seed, at_rest) = (cx.settings.seed, self.settings_at(number, cx.settings));
        if let Some(name) = at_rest.table_name().filter(|_| at_rest.table.is_none()) {
            let (title, text) = (step.title.fill(lang, &scope), lang.say(&name.wanted()));
            (self.filled, self.filled_for) = (Some(Filled { lesson, title, text, ..Filled::default() }), None);
            return;
        }
        let filled_for = self.filled_for.replace((seed, lang));
        let earlier = self.filled.take().filter(|_| filled_for == self.filled_for);
        // In another view the step's numbers do not exist, so the text stays as it is in the step's own.
        let elsewhere = at_rest.view != cx.settings.view;
        if let (Some(earlier), true) = (&earlier, elsewhere) {
            self.filled = Some(Filled { strayed: true, ..earlier.clone() });
            return;
        }
        let scope = if elsewhere { Scope::off_screen(Context { settings: &at_rest, ..cx }) } else { scope };
        let mut outcome = self.outcomes[number - 1];
        // A question keeps the words that it was asked in, whatever its answer has revealed.
        let mut filled = match (step.question.is_some() && outcome.finished, earlier) {
            (false, _) => step.wording(lang, &scope),
            (true, Some(earlier)) => earlier,
            (true, None) => {
                let asked = self.staged(number, cx.settings, false);
                step.wording(lang, &Scope::off_screen(Context { settings: &asked, ..cx }))
            }
        };
        filled.lesson = lesson;
        filled.strayed = elsewhere || !self.showing && !step.claims.iter().all(|claim| claim.holds(&scope));
        if let Some(question) = step.question.as_ref().filter(|_| outcome.finished) {
            if !self.showing {
                let bit = |(place, (_, right)): (usize, &(_, Condition))| u32::from(right.holds(&scope)) << place;
                let right = question.options.iter().enumerate().map(bit).sum();
                outcome.right = if outcome.right == 0 { right } else { outcome.right };
                // The mark stands, though other numbers may now favour another option.
                filled.strayed |= outcome.right != right;
            }
            filled.feedback = if self.showing { &question.shown } else { &question.explain }.fill(lang, &scope);
        } else if let (None, Some(task)) = (&step.question, &step.task) {
            let met = task.goal.holds(&scope);
            outcome.finished |= met;
            if met {
                filled.feedback = format!("✓ {} {}", lang.word("task-done"), task.done.fill(lang, &scope));
            }
            if self.checked.is_none_or(|checked| (checked.0, checked.1) != (number, seed)) {
                self.checked = Some((number, seed, self.search(cx) != Some(Search::Impossible)));
            }
            filled.impossible = !met && self.checked.is_some_and(|checked| !checked.2);
        }
        (self.outcomes[number - 1], self.filled) = (outcome, Some(filled));
    }

    /// Looks for changes to the present step's own settings that meet its task, if it has one.
    pub fn search(&self, cx: Context) -> Option<Search> {
        let (number, at_rest) = (cx.settings.step, self.settings_at(cx.settings.step, cx.settings));
        Some(search(self.step(number)?.0.task.as_ref()?, Context { settings: &at_rest, ..cx }))
    }

    pub fn first_missed(&self, after: usize) -> Option<usize> {
        let is_missed = |&number: &usize| {
            self.step(number).is_some_and(|(step, outcome)| step.question.is_some() && !outcome.succeeded(step))
        };
        (after + 1..=self.lesson.steps.len()).find(is_missed)
    }

    fn summary(&self, cx: Context, scope: &Scope) -> String {
        let asked = self
            .lesson
            .steps
            .iter()
            .zip(&self.outcomes)
            .enumerate()
            .filter(|(_, (step, _))| step.question.is_some() || step.task.is_some());
        let (mut lines, mut right) = (Vec::new(), 0);
        for (place, (step, outcome)) in asked {
            let answer = step
                .question
                .as_ref()
                .zip(outcome.picked)
                .map(|(question, picked)| question.options[picked].0.fill(cx.lang, scope));
            let result = match (answer, outcome.succeeded(step)) {
                (Some(answer), true) => msg!("summary-right", answer = answer, tries = outcome.tries as usize),
                (Some(answer), false) => msg!("summary-wrong", answer = answer),
                (None, true) => msg!("summary-done"),
                (None, false) => msg!("summary-skipped"),
            };
            right += usize::from(outcome.succeeded(step));
            lines.push(say!(
                cx.lang,
                "summary-line",
                step = place + 1,
                title = step.title.fill(cx.lang, scope),
                result = result
            ));
        }
        let total =
            say!(cx.lang, "summary-total", right = right, all = lines.len(), seed = cx.settings.seed.to_string());
        format!("{total}\n\n{}", lines.join("\n"))
    }
}
