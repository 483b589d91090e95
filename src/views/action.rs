//! Every way to change the lab. Fingers, keys, modes and the tests all send these.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;

use crate::data::edits::PointId;
use crate::data::table::{DateOrder, DecimalMark, Nines, Reading, Request};
use crate::figure::ChartName;
use crate::settings::{Key, Setting};
use crate::text::Message;

/// A finger, or the mouse.
pub type Pointer = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// So many seconds have passed. Each frame starts with this.
    Pass(f64),
    Set(Setting),
    /// From a finger that is still on a slider or a chart.
    Slide(Setting),
    /// Several settings as one change.
    SetAll(Vec<Setting>),
    /// Moves a setting along its slider by so many steps to the right.
    Nudge(Key, i32),
    /// A slider's number, as it was typed.
    Type(Key, String),
    /// Turns the error chart to this setting, if it can be drawn against that.
    ChartAgainst(Key),
    /// From here until [`Action::EndGesture`], all changes are one step of Undo.
    BeginGesture,
    EndGesture,
    NewData,
    Reset,
    Undo,
    Redo,
    PlayOrPause,
    Hover(Option<Hover>),
    Point(PointAction),
    /// A stretch of a stroke in a chart that can be drawn in, from one (u, y) to another.
    Stroke((f64, f64), (f64, f64)),
    Show(Option<Dialog>),
    DismissNotice,
    /// Which chart a small screen shows.
    SwitchChart(ChartName),
    Import(ImportAction),
    /// Narrows the preview's list of columns or sheets.
    Search(String),
    /// A file's name, and what the table reader first made of it.
    OpenedTable(String, Box<Reading>),
    /// What it made of that file with other choices.
    RereadTable(Box<Reading>),
    CopyFormula,
    /// Stays until it is dismissed, or its cause goes.
    Notify(Message),
    /// Passes by itself.
    Toast(Message),
    /// A key that no focused control took.
    Key(Keystroke),
    /// A sign that somebody is there.
    Wake,
    Do(Effect),
    /// One that only a mode understands.
    Mode(ModeAction),
}

impl Action {
    pub fn of_mode(action: impl Any + Debug + PartialEq + Send + Sync) -> Self {
        Self::Mode(ModeAction(Arc::new(action)))
    }

    pub fn as_mode<T: Any>(&self) -> Option<&T> {
        let Self::Mode(ModeAction(action)) = self else { return None };
        (&**action as &dyn Any).downcast_ref()
    }

    /// Whether it only follows a moving pointer, and so makes sense only on the screen that it was made on.
    pub fn is_continuous(&self) -> bool {
        matches!(self, Self::Slide(_) | Self::Hover(_) | Self::Point(PointAction::Drag(..)) | Self::Stroke(..))
    }

    /// Whether it leaves no trace of `earlier`.
    pub fn overrides(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Slide(own), Self::Slide(other)) => own.key() == other.key(),
            (Self::Point(PointAction::Drag(own, _)), Self::Point(PointAction::Drag(other, _))) => own == other,
            (own, other) => matches!((own, other), (Self::Hover(_), Self::Hover(_))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct ModeAction(Arc<dyn Comparable>);

trait Comparable: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq + Send + Sync> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for ModeAction {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

/// A choice in the preview of a file. Sheets and columns go by their place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportAction {
    Sheet(usize),
    X(usize),
    Y(usize),
    Decimal(DecimalMark),
    Dates(DateOrder),
    Nines(Nines),
    /// Opens the list for the sheet, x or y, or closes it.
    Pick(Option<Key>),
    Use,
}

/// Places are (u, y).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointAction {
    Grab(Pointer, PointId),
    Drag(Pointer, (f64, f64)),
    Drop(Pointer),
    /// Puts the point back where it was grabbed.
    Cancel(Pointer),
    /// Without a place, the point goes in the middle.
    Add(Option<(f64, f64)>),
    /// Steps the selection through the points, from left to right.
    SelectNext(i32),
    Deselect,
    /// Moves the selected point by so many steps across and up.
    Move(i32, i32),
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hover {
    Point(PointId),
    /// The nearest step on each axis of a chart. A view looks it up, since the chart may have changed.
    Step(ChartName, [f64; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Views,
    Charts,
    Model,
    Data,
    Import,
    Share,
    Code,
    Qr,
    Help,
    /// One that a mode fills, named by a type of its own.
    Mode(TypeId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    pub key: KeyName,
    pub ctrl: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyName {
    /// In lower case.
    Character(char),
    /// With its steps across and up.
    Arrow(i32, i32),
    Enter,
    Escape,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    Delete,
    Other,
}

impl KeyName {
    /// As browsers name keys.
    pub fn named(name: &str) -> Self {
        match name {
            "ArrowLeft" => Self::Arrow(-1, 0),
            "ArrowRight" => Self::Arrow(1, 0),
            "ArrowUp" => Self::Arrow(0, 1),
            "ArrowDown" => Self::Arrow(0, -1),
            "Enter" => Self::Enter,
            "Escape" => Self::Escape,
            "Tab" => Self::Tab,
            "Home" => Self::Home,
            "End" => Self::End,
            "PageUp" => Self::PageUp,
            "PageDown" => Self::PageDown,
            "Delete" | "Backspace" => Self::Delete,
            _ => name.parse().map_or(Self::Other, |character: char| Self::Character(character.to_ascii_lowercase())),
        }
    }
}

crate::choices! {
    /// Named by their extensions.
    pub enum Format { Svg = "svg", Png = "png", Pdf = "pdf", Gif = "gif", Csv = "csv", Python = "py", Html = "html" }
}

/// What only the window or the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    FullScreen,
    PickFile,
    Paste,
    Copy(String),
    Save(Format),
    /// Keeps a preference for the next visit.
    Remember(Setting),
    /// Reads the file being opened again, with these choices.
    ReadTable(Request),
}
