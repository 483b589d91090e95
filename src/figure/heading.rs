//! A chart's title, note and legend.

use super::layout::{SMALL_LEGEND, Slot, draw_mark};
use super::scene::{Pos2, Rect, Scene, pos2, vec2};
use super::{Chart, Mark, Shape};
use crate::text::font;
use crate::theme::{Ink, size};

/// Some words, after the mark that they explain, if any.
struct Entry<'a> {
    key: Option<(&'a Shape, Ink)>,
    words: String,
    text: f32,
}

impl<'a> Entry<'a> {
    /// `first` are plain words, which may be empty.
    fn all(chart: &'a Chart, first: &[String], text: f32, room: f32) -> Vec<Self> {
        let plain = |words: &String| {
            (!words.is_empty()).then(|| Self { key: None, words: font::shortened(words, text, false, room), text })
        };
        let keys = chart.legend.iter().map(|(shape, ink, words)| Self {
            key: Some((shape, *ink)),
            words: words.clone(),
            text,
        });
        first.iter().filter_map(plain).chain(plain(&chart.note)).chain(keys).collect()
    }

    fn key_width(&self) -> f32 {
        match self.key {
            None => 0.0,
            Some((Shape::Line(_) | Shape::Dashed(_), _)) => 26.0,
            Some((Shape::Cells(_), _)) => 3.0 * self.text,
            Some(_) => 18.0,
        }
    }

    fn width(&self) -> f32 {
        self.key_width() + font::width(&self.words, self.text, false)
    }

    /// Returns where the next may start.
    fn draw(&self, at: Pos2, scene: &mut Scene) -> f32 {
        if let Some((shape, ink)) = self.key {
            draw_key(shape, ink, Rect::from_min_size(at - vec2(0.0, 6.0), vec2(self.key_width() - 6.0, 12.0)), scene);
        }
        scene.write(at + vec2(self.key_width(), 0.0), self.words.clone(), self.text, false, Ink::Muted) + self.text
    }
}

fn axis_name(arrow: &str, name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("{arrow} {name}") }
}

/// Takes as many lines as it needs, and returns where the plot may start.
pub fn full(chart: &Chart, slot: Slot, inner: Rect, scene: &mut Scene) -> f32 {
    let (text, has_controls) = (slot.text_size(), slot.tools + slot.pickers > 0.0);
    let mut pen = pos2(inner.min.x, inner.min.y + size::CONTROL / 2.0 + 2.0 * f32::from(has_controls));
    let (mut limit, mut first) = (inner.max.x - slot.tools, vec![axis_name("↑", &chart.y_title)]);
    if slot.pickers > 0.0 {
        pen.x += slot.pickers + 12.0;
        first.insert(0, if slot.has_title { chart.title.clone() } else { String::new() });
    } else if slot.tools == 0.0 || font::width(&chart.title, size::TITLE, true) < limit - pen.x {
        // Beside wide tools a stump of a title would say nothing.
        let title = font::shortened(&chart.title, size::TITLE, true, limit - pen.x);
        pen.x = scene.write(pen, title, size::TITLE, true, Ink::Text) + 14.0;
    }
    let entries = Entry::all(chart, &first, text, inner.width());
    let mut bottom = inner.min.y + size::CONTROL + 6.0 * f32::from(has_controls);
    let slack = number_slack(&chart.title, size::TITLE)
        + entries.iter().map(|entry| number_slack(&entry.words, text)).sum::<f32>();
    // Under pickers the legend always has its own line, so that the plot holds still as entries come and go.
    let all_fit = slot.pickers == 0.0
        && entries.iter().map(|entry| entry.width() + text).sum::<f32>() - text + slack <= limit - pen.x;
    let beside = usize::from(slot.pickers > 0.0 && slot.has_title && entries[0].width() + slack <= limit - pen.x);
    for (count, entry) in entries.iter().enumerate() {
        if (count == beside && !all_fit) || pen.x + entry.width() > limit {
            (pen, limit) = (pos2(inner.min.x, bottom + 0.55 * text), inner.max.x);
            bottom += 1.35 * text;
        }
        pen.x = entry.draw(pen, scene);
    }
    bottom + 0.6 * text
}

/// Two lines between the controls, and perhaps one under them.
pub fn small(chart: &Chart, slot: Slot, inner: Rect, has_legend: bool, scene: &mut Scene) {
    let (text, right) = (slot.text_size(), inner.max.x - slot.tools);
    let left = inner.min.x + if slot.pickers > 0.0 { slot.pickers + 6.0 } else { 0.0 };
    let [upper, lower] = [10.0, 31.0].map(|down| (pos2(left, inner.min.y + down), right));
    let mut lines = vec![upper, lower];
    if slot.has_title && right - left > 100.0 {
        let fitting = (15.0 * (right - left) / font::width(&chart.title, 15.0, true)).floor().clamp(text, 15.0);
        let rows = font::wrapped(&chart.title, fitting, true, right - left);
        for (row, (at, _)) in rows.iter().zip(&mut lines) {
            at.x = scene.write(*at, row.clone(), fitting, true, Ink::Text) + text;
        }
    }

    lines.extend(has_legend.then_some((pos2(inner.min.x, lower.0.y + SMALL_LEGEND + 2.0), inner.max.x)));
    // What the title leaves of its line is the last resort.
    lines.rotate_left(usize::from(slot.has_title));
    let names = [axis_name("↑", &chart.y_title), axis_name("→", &chart.x_title)];
    for entry in Entry::all(chart, &names, text, 0.6 * inner.width()) {
        if let Some((at, _)) = lines.iter_mut().find(|(at, right)| at.x + entry.width() <= *right) {
            at.x = entry.draw(*at, scene);
        }
    }
}

/// How much wider `words` would be with four digits in each number. Allowing for that keeps a
/// legend on the same line, and so the plot in the same place, while the numbers change.
fn number_slack(words: &str, size: f32) -> f32 {
    let numbers = words.split([' ', '-']).filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    numbers.map(|number| font::width("0000", size, true) - font::width(number, size, true)).sum()
}

/// A legend's key is a tiny plot of the mark that it stands for.
fn draw_key(shape: &Shape, ink: Ink, frame: Rect, scene: &mut Scene) {
    let (points, alpha) = match shape {
        Shape::Dots(..) => (vec![[0.5, 0.5]], 1.0),
        Shape::Band => (vec![[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]], 0.3),
        Shape::Stems(_) => (vec![[0.5, 0.0], [0.5, 1.0], [0.2, 0.0], [0.8, 0.0], [0.2, 1.0], [0.8, 1.0]], 1.0),
        Shape::Boxes(_) => (vec![[0.0, 0.0], [1.0, 1.0]], 1.0),
        Shape::Cells(levels) => {
            let edge = |step: usize| step as f32 / levels.len() as f32;
            ((0..levels.len()).flat_map(|step| [[edge(step), 0.0], [edge(step + 1), 1.0]]).collect(), 1.0)
        }
        _ => (vec![[0.0, 0.5], [1.0, 0.5]], 1.0),
    };
    draw_mark(
        &Mark { key: "key".into(), shape: shape.clone(), ink, alpha, points, text: String::new(), panel: 0 },
        frame,
        1.0,
        scene,
    );
}
