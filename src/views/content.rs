//! What a view shows, as plain data in the user's language.

use crate::analysis::claim::Claim;
use crate::choice::Choice;
use crate::figure::{Chart, ChartName, Unit};
use crate::settings::{Key, Setting};
use crate::theme::Ink;
use crate::views::action::Action;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    /// The data plot comes first.
    pub charts: Vec<Chart>,
    /// The chart that the headline is about.
    pub subject: ChartName,
    /// The one that gets the most room.
    pub largest: ChartName,
    /// The buttons on each chart's card.
    pub tools: Vec<Vec<Item>>,
    pub headline: Headline,
    /// How the model was fitted, where the plot's title does not say. Pictures print this.
    pub method: String,
    pub readouts: Vec<Readout>,
    pub controls: Vec<Item>,
    /// The main one among them, where that is not the first.
    pub lead: Option<Key>,
    /// What the headline or a note suggests. They stand under the controls, which so hold still as these come and go.
    pub offers: Vec<Button>,
    /// What a reader must know to trust the numbers. The report prints these too.
    pub notes: Vec<String>,
    /// Read under the controls.
    pub details: Vec<Item>,
    /// Behind "More settings".
    pub more: Vec<Item>,
    /// Replaces New data and Reset.
    pub footer: Vec<Button>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headline {
    pub claim: Claim,
    pub title: String,
    pub sentence: String,
    /// The sentence ends in a remark that stays whatever the claim, and needs a line of its own.
    pub has_remark: bool,
}

impl Headline {
    /// A sign backs the colour up.
    pub fn ink_and_sign(&self) -> (Ink, &'static str) {
        use Claim::*;
        match self.claim {
            Good | ClearWinner | Balanced | Chosen | NothingToGain | Level | StoppedEarly | FoundThePattern => {
                (Ink::Good, "✓ ")
            }
            Overfit | SlightlyOverfit | HighVariance | NoLongerHonest | Memorising | RateTooHigh | Diverged
            | ChasedLuck => (Ink::Overfit, "▲ "),
            Underfit | SlightlyUnderfit | HighBias | StillLearning | StoppedTooSoon | MissedThePattern => {
                (Ink::Underfit, "▼ ")
            }
            _ => (Ink::Text, ""),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub label: String,
    /// The label in a word, for a phone.
    pub brief: String,
    pub value: String,
    pub ink: Ink,
    pub subject: Subject,
}

/// What a number is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// The user's own model or score.
    Own,
    /// Points that the fit has not seen.
    HeldOut,
    Rival,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Headline(Headline),
    Readouts(Vec<Readout>),
    /// A number with a bar that fills this share of the row.
    Bar(Readout, f32),
    Slider(Slider),
    /// A named group of which one is on.
    Choice {
        setting: Key,
        label: String,
        show_label: bool,
        options: Vec<Button>,
    },
    Buttons(Vec<Button>),
    /// One under another, as in a menu.
    List(Vec<Button>),
    Tiles(Vec<Tile>),
    Search(Field),
    /// Words to be read from across a room.
    Banner(String),
    Heading(String),
    Text(String, Ink),
    /// Text with the marks of [`crate::text::emphasis`].
    Prose(String, Ink),
    /// Words in the chosen text size.
    Sample(String),
    Code(String),
    Folds(FoldsDiagram),
    /// The side of a QR code, and its modules row by row.
    Qr(usize, Vec<bool>),
    /// Rows under a header, and the columns to stress.
    Table(Vec<Vec<String>>, Vec<usize>),
}

impl Item {
    pub fn sets(&self, key: Key) -> bool {
        match self {
            Self::Slider(Slider { setting, .. }) | Self::Choice { setting, .. } => *setting == key,
            Self::Buttons(buttons) => buttons.iter().any(|button| button.setting == Some(key)),
            _ => false,
        }
    }
}

/// A button with a thumbnail.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub button: Button,
    pub story: String,
    pub dots: Vec<Unit>,
    pub curve: Vec<Unit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoldsDiagram {
    pub turns: usize,
    pub present: Option<usize>,
    /// Whether each turn fits only what lies before its fold.
    pub is_forwards: bool,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Taken when the field is left.
    Number(Key),
    /// Taken at each letter.
    Search,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub entry: Entry,
    pub label: String,
    /// What typing starts from.
    pub text: String,
}

impl Field {
    pub fn id(&self) -> String {
        match self.entry {
            Entry::Number(key) => format!("{}:typed", key.name()),
            Entry::Search => "search".to_owned(),
        }
    }

    pub fn action(&self, text: String) -> Action {
        match self.entry {
            Entry::Number(key) => Action::Type(key, text),
            Entry::Search => Action::Search(text),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub setting: Key,
    pub label: String,
    pub value: String,
    /// From left to right. They fall where lower values are more flexible.
    pub steps: Vec<f64>,
    /// The step nearest to the value.
    pub place: usize,
    /// Play or Pause, on a timeline.
    pub play: Option<Box<Button>>,
    pub field: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    Primary,
    Link,
    /// Stands out, though less than the primary one.
    Tinted,
    /// Names what is chosen, and opens the others.
    Picker,
    /// A tab or an option, on or off.
    Toggle(bool),
    Switch(bool),
    /// A whole row of wrapping text, such as an answer, edged in this ink.
    Row(Ink),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Sign(&'static str),
    /// Upright bars of these heights, for signs that the font lacks.
    Bars(&'static [f32]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Tells it from its neighbours, and stays the same when its label or its action changes.
    pub id: String,
    /// Its name, which a screen reader says.
    pub label: String,
    /// Drawn in place of the label.
    pub face: Option<Face>,
    pub action: Action,
    pub look: Look,
    pub enabled: bool,
    /// Whether both halves of a double tap count.
    pub repeats: bool,
    /// The setting that it switches.
    pub setting: Option<Key>,
}

impl Button {
    pub fn new(id: impl Into<String>, label: String, action: Action) -> Self {
        Self {
            id: id.into(),
            label,
            face: None,
            action,
            look: Look::Plain,
            enabled: true,
            repeats: false,
            setting: None,
        }
    }

    pub fn is_on(&self) -> Option<bool> {
        if let Look::Toggle(is_on) | Look::Switch(is_on) = self.look { Some(is_on) } else { None }
    }

    #[must_use]
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// One of a setting's values.
    pub fn choosing(label: String, setting: Setting) -> Self {
        Self::new([setting.key().name(), &setting.text()].join("="), label, Action::Set(setting))
    }

    #[must_use]
    pub fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    #[must_use]
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    #[must_use]
    pub fn face(self, sign: &'static str) -> Self {
        Self { face: Some(Face::Sign(sign)), ..self }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
