//! Shapes and labels placed in points, ready to become triangles or SVG.

pub use epaint::emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::text::font;
use crate::theme::{Ink, Rgb, Theme, size};

/// The lengths of a dash and of the gap after it.
pub const DASH: [f32; 2] = [7.0, 6.0];

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Path {
        points: Vec<Pos2>,
        width: f32,
        dashed: bool,
    },
    Segments {
        ends: Vec<[Pos2; 2]>,
        width: f32,
    },
    /// Each disc has a smaller one of the `core` colour and radius on top.
    Discs {
        centres: Vec<Pos2>,
        radius: f32,
        core: (Rgb, f32),
    },

    Rect {
        rect: Rect,
        corner: f32,
    },
    /// A line just inside the rectangle's edge.
    Outline {
        rect: Rect,
        corner: f32,
        width: f32,
    },
    /// The area swept from each pair of points to the next.
    Strip(Vec<[Pos2; 2]>),
    /// Convex, and clockwise.
    Polygon(Vec<Pos2>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    pub form: Form,
    pub colour: Rgb,
    pub alpha: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub colour: Rgb,
    pub alpha: f32,
}

impl Label {
    /// Where its first letter stands.
    pub fn baseline(&self) -> Pos2 {
        pos2(self.rect.min.x, self.rect.center().y + 0.36 * self.size)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub theme: Theme,
    /// Whether the charts lie straight on the cards' colour, with no cards.
    pub is_plain: bool,
    /// These lie on the page, under the fills.
    pub cards: Vec<Rect>,
    pub fills: Vec<Fill>,
    pub labels: Vec<Label>,
}

impl Scene {
    pub fn new(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }

    pub fn fill(&mut self, form: Form, ink: Ink, alpha: f32) {
        self.fills.push(Fill { form, colour: self.theme.rgb(ink), alpha });
    }

    pub fn card(&mut self, rect: Rect) {
        if self.is_plain {
            return;
        }
        self.cards.push(rect);
        if self.theme.outlines_cards() {
            self.fill(Form::Outline { rect, corner: size::CORNER, width: 1.5 }, Ink::Outline, 1.0);
        }
    }

    /// A label with its left edge and its middle at `at`.
    pub fn label(&self, at: Pos2, text: String, size: f32, bold: bool, ink: Ink) -> Label {
        let extent = vec2(font::width(&text, size, bold), 1.2 * size);
        let rect = Rect::from_min_size(at - vec2(0.0, extent.y / 2.0), extent);
        Label { rect, text, size, bold, colour: self.theme.rgb(ink), alpha: 1.0 }
    }

    /// Writes a label, and returns its right edge.
    pub fn write(&mut self, at: Pos2, text: String, size: f32, bold: bool, ink: Ink) -> f32 {
        let label = self.label(at, text, size, bold, ink);
        self.labels.push_mut(label).rect.right()
    }
}
