//! What a lesson file holds.

use super::expression::{Condition, Scope};
use super::template::Template;
use crate::choice::Choice;
use crate::data::TableName;
use crate::settings::{Key, Setting};
use crate::text::Lang;
use crate::ui::screen::Highlight;

/// The lessons on offer. `attract`, the kiosk's loop, is bundled too.
pub const OFFERED: [&str; 3] = ["overfitting", "models", "interview"];
pub const ATTRACT: &str = "attract";
pub const MOST_STEPS: usize = 200;
pub const MOST_OPTIONS: usize = 8;

pub fn bundled(name: &str) -> Option<&'static str> {
    match name {
        "overfitting" => Some(include_str!("../../../assets/lessons/overfitting.toml")),
        "models" => Some(include_str!("../../../assets/lessons/models.toml")),
        "interview" => Some(include_str!("../../../assets/lessons/interview.toml")),
        ATTRACT => Some(include_str!("../../../assets/lessons/attract.toml")),
        _ => None,
    }
}

/// One text in each language that it was written in.
#[derive(Default)]
pub struct Words(pub(super) Vec<(String, Template)>);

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

pub struct Step {
    pub title: Words,
    pub text: Words,
    pub settings: Vec<Setting>,
    pub highlight: Option<Highlight>,
    /// Whether the model becomes the one that cross-validation chooses.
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

pub struct Question {
    pub options: Vec<Answer>,
    pub explain: Words,
    /// Applied once the learner has answered.
    pub reveal: Vec<Setting>,
    /// Applied by "Show me", which also puts `shown` in the place of the explanation.
    pub show: Vec<Setting>,
    pub shown: Words,
}

pub struct Answer {
    pub text: Words,
    pub right: Condition,
}

pub struct Task {
    pub goal: Condition,
    /// The settings that the lab tries, to check that the goal can be met.
    pub using: Vec<Key>,
    pub done: Words,
}

impl Step {
    pub fn asks_anything(&self) -> bool {
        self.question.is_some() || self.task.is_some()
    }
}

impl Lesson {
    /// A lesson that asks anything ends with a summary, which counts as a step.
    pub fn step_count(&self) -> usize {
        self.steps.len() + usize::from(self.steps.iter().any(Step::asks_anything))
    }
}
