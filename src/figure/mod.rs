//! Charts as plain data. The screen, the exports and the hit tests all start from these.

mod axis;
mod clip;
mod heading;
mod labels;
pub mod layout;
pub mod panels;
pub mod scene;
pub mod svg;
pub mod triangles;
pub mod tween;

use crate::data::edits::PointId;
pub use crate::settings::ChartName;
use crate::settings::{Key, Setting};
use crate::theme::Ink;
pub use axis::{Axis, Tick, round_up};

/// A place in a plot: (0, 0) is its bottom left and (1, 1) its top right.
pub type Unit = [f32; 2];

/// How far outside the plot a value is kept. Degree-12 curves reach 10⁶ and would blend badly.
const REACH: f64 = 3.0;

/// Names a mark from one figure to the next, so that it can move between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkKey(pub &'static str, pub u64);

impl From<&'static str> for MarkKey {
    fn from(name: &'static str) -> Self {
        Self(name, 0)
    }
}

impl From<(&'static str, usize)> for MarkKey {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self(name, index as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dot {
    Filled,
    Hollow,
    Diamond,
    /// An open ring, to go round another dot.
    Halo,
}

/// Widths and radii are in points.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line(f32),
    Dashed(f32),
    Dots(Dot, f32),
    /// A triangle at the frame for each point that is above or below it.
    Arrows,
    /// A line between each pair of points.
    Stems(f32),
    /// The area between each pair of points and the next pair.
    Band,
    /// A rectangle from each pair of corners, with this much rounding.
    Boxes(f32),
    /// Boxes, each with its place on the score scale.
    Cells(Vec<u8>),
    /// Text beside its point, in the given direction.
    Label(Side),
    /// Text on its point, which is left out where it would cover other text.
    Tag,
    PanelTitle,
    PanelNote,
    /// Names a shaded stretch, in its top left corner.
    Caption,
    /// Text in the right margin, level with its point.
    EndLabel,
    Tip,
    /// Where labels collide, those of lower rank stay. Rank 0 is bold.
    XTick(u8),
    YTick(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Above,
    Below,
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub key: MarkKey,
    pub shape: Shape,
    pub ink: Ink,
    pub alpha: f32,
    pub points: Vec<Unit>,
    pub text: String,
    pub panel: u8,
}

impl Mark {
    pub fn faded(&mut self, alpha: f32) -> &mut Self {
        self.alpha = alpha;
        self
    }
}

/// A setting that a plot's axis chooses, with the place and value of each step.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    pub setting: Key,
    pub stops: Vec<(f32, f64)>,
}

/// What a touch in the plot means.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pick {
    #[default]
    Nothing,
    Points(Vec<(PointId, Unit)>),
    /// Along x, and for a map along y too.
    Steps(Vec<Steps>),
    Sketch,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub name: ChartName,
    pub title: String,
    pub note: String,
    pub x_title: String,
    pub y_title: String,
    /// Stands in for a missing x title where the chart is shown alone.
    pub x_name: String,
    pub legend: Vec<(Shape, Ink, String)>,
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<Mark>,
    pub pick: Pick,
    /// Whether a pointer's x matters even where there is no point.
    pub follows_pointer: bool,
    /// How many small plots it is divided into, if any.
    pub panels: u8,
    pub is_square: bool,
    /// What a tap beside the points sets, for each panel.
    pub panel_taps: Vec<Vec<Setting>>,
    /// Whether it shows an old result while the new one is worked out.
    pub stale: bool,
}

impl Chart {
    pub fn new(name: ChartName, title: String, x: Axis, y: Axis) -> Self {
        Self { name, title, x, y, ..Self::default() }
    }

    pub fn unit(&self, (x, y): (f64, f64)) -> Unit {
        [self.x.unit(x), self.y.unit(y)].map(|unit| unit.clamp(-REACH, 1.0 + REACH) as f32)
    }

    /// Adds a mark at `points`, which are in data space. Undefined points are not drawn.
    pub fn add(
        &mut self,
        key: impl Into<MarkKey>,
        shape: Shape,
        ink: Ink,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> &mut Mark {
        let points = points.into_iter().map(|point| self.unit(point)).collect();
        self.marks.push_mut(Mark { key: key.into(), shape, ink, alpha: 1.0, points, text: String::new(), panel: 0 })
    }

    pub fn mark_mut(&mut self, key: impl Into<MarkKey>) -> Option<&mut Mark> {
        let key = key.into();
        self.marks.iter_mut().find(|mark| mark.key == key)
    }

    pub fn write(&mut self, key: impl Into<MarkKey>, shape: Shape, ink: Ink, at: (f64, f64), text: String) {
        self.add(key, shape, ink, [at]).text = text;
    }

    /// A strip of the plot's whole height.
    pub fn column(&mut self, key: &'static str, ink: Ink, from: f64, to: f64) -> &mut Mark {
        self.add(key, Shape::Boxes(6.0), ink, [(from, self.y.low), (to, self.y.high)])
    }

    pub fn upright(&mut self, key: &'static str, shape: Shape, ink: Ink, x: f64) -> &mut Mark {
        self.add(key, shape, ink, [(x, self.y.low), (x, self.y.high)])
    }

    pub fn level(&mut self, key: &'static str, shape: Shape, ink: Ink, y: f64) -> &mut Mark {
        self.add(key, shape, ink, [(self.x.low, y), (self.x.high, y)])
    }

    pub fn x_ticks(&mut self, ticks: impl IntoIterator<Item = Tick>) {
        for Tick { at, text, rank } in ticks {
            let ink = if rank == 0 { Ink::Model } else { Ink::Muted };
            self.write(MarkKey("x", at.to_bits()), Shape::XTick(rank), ink, (at, self.y.low), text);
        }
    }

    pub fn y_ticks(&mut self, ticks: impl IntoIterator<Item = Tick>) {
        for Tick { at, text, rank } in ticks {
            let ink = if rank == 0 { Ink::Model } else { Ink::Muted };
            self.write(MarkKey("y", at.to_bits()), Shape::YTick(rank), ink, (self.x.low, at), text);
        }
    }

    /// Lets a touch choose `setting` among `values`, each at its x.
    pub fn pick_along_x(&mut self, setting: Key, values: impl IntoIterator<Item = (f64, f64)>) {
        let stops = values.into_iter().map(|(x, value)| (self.x.unit(x) as f32, value)).collect();
        self.pick = Pick::Steps(vec![Steps { setting, stops }]);
    }
}
