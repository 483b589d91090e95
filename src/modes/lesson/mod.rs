//! Lessons: steps of text and settings, with questions and tasks.

mod course;
mod expression;
mod parse;
mod search;
mod tables;
mod template;

use crate::choice::Choice;
use crate::msg;
use crate::settings::link::Pairs;
use crate::settings::{Settings, TableName};
use crate::text::{Lang, Message};
pub use course::{Course, Filled, Outcome};
pub use expression::{Condition, Scope};
pub use search::Search;
use template::Template;

/// The lessons on offer. `attract`, the kiosk's loop, is bundled too.
pub const OFFERED: [&str; 2] = ["overfitting", "interview"];
pub const ATTRACT: &str = "attract";
pub const MAX_BYTES: usize = 1_000_000;

pub fn bundled(name: &str) -> Option<&'static str> {
    match name {
        "overfitting" => Some(include_str!("../../../assets/lessons/overfitting.toml")),
        "interview" => Some(include_str!("../../../assets/lessons/interview.toml")),
        ATTRACT => Some(include_str!("../../../assets/lessons/attract.toml")),
        _ => None,
    }
}

/// One text in each language that it was written in.
#[derive(Default)]
pub struct Words(Vec<(String, Template)>);

impl Words {
    pub fn fill(&self, lang: Lang, scope: &Scope) -> String {
        let written_in = |code: &str| self.0.iter().find(|entry| entry.0 == code);
        let chosen = written_in(lang.name()).or(written_in(Lang::default().name())).or(self.0.first());
        chosen.map(|entry| entry.1.fill(lang, scope)).unwrap_or_default()
    }
}

pub struct Lesson {
    pub title: Words,
    pub steps: Vec<Step>,
    /// The user's own tables that its steps name.
    pub tables: Vec<TableName>,
}

#[derive(Default)]
pub struct Step {
    pub title: Words,
    pub text: Words,
    pub settings: Pairs,
    pub highlight: String,
    /// Whether the degree and λ become those that cross-validation chooses.
    pub choose: bool,
    /// Whether the view's animation plays.
    pub play: bool,
    /// How long the step stays in a kiosk's loop.
    pub seconds: f64,
    /// What the text takes for granted about the numbers.
    pub claims: Vec<Condition>,
    pub question: Option<Question>,
    pub task: Option<Task>,
}

#[derive(Default)]
pub struct Question {
    pub options: Vec<(Words, Condition)>,
    pub explain: Words,
    /// Applied once the learner has answered.
    pub reveal: Pairs,
    /// Applied by "Show me", which also puts `shown` in the place of the explanation.
    pub show: Pairs,
    pub shown: Words,
}

pub struct Task {
    pub goal: Condition,
    /// The settings that the lab tries, to check that the goal can be met.
    pub using: Vec<&'static str>,
    pub done: Words,
}

impl Lesson {
    /// The lesson that `settings` name.
    pub fn named(settings: &Settings) -> Result<Self, Message> {
        let text = settings.script.as_ref().map(|script| script.as_str()).or(bundled(&settings.lesson));
        let unknown = || msg!("lesson-unknown", name = settings.lesson.as_str(), names = OFFERED.join(", "));
        parse::lesson(text.ok_or_else(unknown)?)
            .map_err(|cause| msg!("in-file", file = settings.lesson.as_str(), cause = cause))
    }

    /// A lesson that asks anything ends with a summary, which counts as a step.
    pub fn step_count(&self) -> usize {
        self.steps.len() + usize::from(self.steps.iter().any(|step| step.question.is_some() || step.task.is_some()))
    }
}
