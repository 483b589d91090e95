//! Every way to change the lab. Fingers, keys, lessons, the kiosk and the tests all send these.

use crate::data::edits::PointId;
use crate::data::table::{Nines, Reading, Request};
use crate::settings::LessonTable;
use crate::text::Message;

/// A finger, or the mouse.
pub type Pointer = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(&'static str, String),
    /// Moves a setting along its slider by so many steps.
    Nudge(&'static str, i32),
    /// Sets the degree and λ together.
    Choose(usize, f64),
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
    Lesson(LessonAction),
    Game(GameAction),
    Show(Option<Dialog>),
    DismissNotice,
    /// Which chart a small screen shows.
    SwitchChart(usize),
    Import(ImportAction),
    /// A file's name, and what the table reader first made of it.
    OpenedTable(String, Box<Reading>),
    /// What it made of that file with other choices.
    RereadTable(Box<Reading>),
    /// A lesson file's name and text, and the tables that were found beside it.
    OpenedLesson(String, String, Vec<LessonTable>),
    CopyFormula,
    Notify(Message),
    /// A key that no focused control took, named as browsers do, after any `Ctrl+` or `Shift+`.
    Key(String),
    /// A sign that somebody is at the kiosk.
    Wake,
    Do(Effect),
}

impl Action {
    pub fn set(name: &'static str, value: impl ToString) -> Self {
        Self::Set(name, value.to_string())
    }
}

/// A choice in the preview of a file. Sheets and columns go by their place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportAction {
    Sheet(usize),
    X(usize),
    Y(usize),
    Decimal(&'static str),
    Dates(&'static str),
    Nines(Nines),
    /// Lists the columns from this one on.
    ListFrom(usize),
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
pub enum LessonAction {
    Next,
    Previous,
    Restore,
    Answer(usize),
    ShowMe,
    /// Goes back to the missed questions.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// A stretch of a stroke, from one (u, y) to another.
    Stroke((f64, f64), (f64, f64)),
    /// Moves the handle across, and the curve at the handle up.
    Shape(i32, i32),
    Clear,
    /// Reveals the hidden points, or moves to the next round.
    Advance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hover {
    Point(PointId),
    /// A chart's name, and the nearest step on each of its axes.
    Step(&'static str, [f64; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Views,
    Data,
    Import,
    Lessons,
    Share,
    Code,
    Qr,
    Help,
}

/// What only the window or the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    FullScreen,
    PickFile,
    Paste,
    Copy(String),
    /// Saves an export with this extension.
    Save(&'static str),
    /// Reads the file being opened again, with these choices.
    ReadTable(Request),
}
