//! Several small plots in one chart, all on the same axes.

use super::layout::{Dress, Slot};
use super::scene::{Form, Rect, Scene, Vec2, vec2};
use super::{Chart, Shape};
use crate::text::font;
use crate::theme::Ink;

/// Equal cells, row by row, in as many columns as make them nearest to `shape`, their width over their height.
pub fn tiles(area: Rect, count: usize, shape: f32, gap: Vec2) -> Vec<Rect> {
    let size_with = |columns: usize| (area.size() + gap) / vec2(columns as f32, count.div_ceil(columns) as f32) - gap;
    let fitting = |columns: &usize| {
        let empty = (count.div_ceil(*columns) * columns - count) as f32;
        (size_with(*columns).x / shape).min(size_with(*columns).y) / (1.0 + 0.15 * empty)
    };
    let columns = (1..=count).max_by(|a, b| fitting(a).total_cmp(&fitting(b))).unwrap_or(1);
    let cell = |place: usize| {
        let corner = area.min + (size_with(columns) + gap) * vec2((place % columns) as f32, (place / columns) as f32);
        Rect::from_min_size(corner, size_with(columns))
    };
    (0..count).map(cell).collect()
}

impl Chart {
    /// Takes over the marks, the title and the note of `part`, which has this chart's axes.
    pub fn add_panel(&mut self, mut part: Self, ink: Ink) {
        let (corner, title, note) = ((part.x.low, part.y.high), part.title.clone(), part.note.clone());
        part.write("title", Shape::PanelTitle, ink, corner, title);
        part.write("note", Shape::PanelNote, Ink::Text, corner, note);
        self.marks.extend(part.marks.into_iter().map(|mark| super::Mark { panel: self.panels, ..mark }));
        self.panels += 1;
    }

    pub(super) fn panel(&self, panel: u8) -> Self {
        Self { marks: self.marks.iter().filter(|mark| mark.panel == panel).cloned().collect(), ..Self::default() }
    }
}

/// Draws each panel's title and rim, and returns the frames of their plots.
pub(super) fn frames(chart: &Chart, slot: Slot, area: Rect, scene: &mut Scene) -> Vec<Rect> {
    let (is_full, count) = (slot.dress == Dress::Full, usize::from(chart.panels));
    let text = slot.text_size() - 1.0;
    let gap = if is_full { vec2(14.0, 6.0) } else { vec2(6.0, 2.0) };
    // Four are a square, unless that would leave no room to read them.
    let shape = match count {
        4 if area.height() > 260.0 => area.aspect_ratio(),
        _ if chart.is_square => 1.0,
        _ => 1.4,
    };
    let frame = |(panel, cell): (u8, Rect)| {
        let is_one_line = cell.width() > 22.0 * text && !chart.is_square;
        let lines = if slot.dress == Dress::Bare { 0.0 } else { 2.0 - f32::from(is_one_line) };
        let mut plot = cell.with_min_y((cell.min.y + lines * 1.25 * text + 2.0).min(cell.max.y - 8.0));
        if chart.is_square {
            plot = Rect::from_center_size(plot.center(), Vec2::splat(plot.size().min_elem()));
        }
        let left = (plot.min.x - 40.0).max(cell.min.x).min(plot.min.x);
        let (left, top) = (if plot.width() > 14.0 * text { plot.min.x } else { left }, plot.min.y - 2.0);
        for mark in chart.marks.iter().filter(|mark| mark.panel == panel && lines > 0.0) {
            let (is_title, room) = (mark.shape == Shape::PanelTitle, cell.max.x - left);
            if is_title || mark.shape == Shape::PanelNote {
                let size = (text * room / font::width(&mark.text, text, is_title)).floor().clamp(text - 3.0, text);
                let words = font::shortened(&mark.text, size, is_title, room);
                let x = if is_one_line && !is_title { cell.max.x - font::width(&words, size, false) } else { left };
                let line = if is_title { lines - 0.5 } else { 0.5 };
                scene.write([x, top - 1.25 * text * line].into(), words, size, is_title, mark.ink);
            }
        }
        scene.fill(Form::Outline { rect: plot, corner: 4.0, width: 1.0 }, Ink::Outline, 1.0);
        plot
    };
    (0..).zip(tiles(area, count, shape, gap)).map(frame).collect()
}
