//! Turns a chart and a size into a scene.

use super::scene::{Form, Pos2, Rect, Scene, pos2, vec2};
use super::{Chart, Dot, Mark, Shape, Unit, clip, labels};
use crate::text::font;
use crate::theme::{Ink, size};

/// Where a chart goes, and how much room there is for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub card: Rect,
    /// Smaller text and margins, for a phone.
    pub small: bool,
    /// The width that buttons take from the right of the title's row.
    pub tools: f32,
}

impl Slot {
    pub fn text_size(&self) -> f32 {
        if self.small { size::SMALL_TEXT } else { size::TEXT }
    }
}

/// The data plot on top, and the other charts side by side below it.
pub fn share_out(area: Rect, count: usize, gap: f32) -> Vec<Rect> {
    let (top, bottom) = area.split_top_bottom_at_fraction(if count == 2 { 0.54 } else { 0.575 });
    let (top, bottom) = (top.with_max_y(top.max.y - gap / 2.0), bottom.with_min_y(bottom.min.y + gap / 2.0));
    let (left, right) = bottom.split_left_right_at_fraction(0.62);
    match count {
        ..=1 => vec![area],
        2 => vec![top, bottom],
        _ => vec![top, left.with_max_x(left.max.x - gap / 2.0), right.with_min_x(right.min.x + gap / 2.0)],
    }
}

pub fn screen_from_unit(plot: Rect, unit: Unit) -> Pos2 {
    pos2(plot.min.x + unit[0] * plot.width(), plot.max.y - unit[1] * plot.height())
}

pub fn unit_from_screen(plot: Rect, at: Pos2) -> Unit {
    [(at.x - plot.min.x) / plot.width(), (plot.max.y - at.y) / plot.height()]
}

/// Adds the chart to the scene, and returns its plot's frame.
pub fn draw(chart: &Chart, slot: Slot, scene: &mut Scene) -> Rect {
    scene.card(slot.card);
    let text = slot.text_size();
    let inner = slot.card.shrink2(vec2(if slot.small { 10.0 } else { 20.0 }, 6.0));
    let top = heading(chart, slot, inner, scene);
    // Weighing a label by its strength keeps the frame from jumping as ticks fade.
    let widest = |wanted: fn(&Shape) -> bool, bold| {
        let strength = |mark: &Mark| (mark.alpha * 2.5).min(1.0);
        let marks = chart.marks.iter().filter(|mark| wanted(&mark.shape));
        marks.map(|mark| strength(mark) * (font::width(&mark.text, text, bold) + 9.0)).fold(0.0, f32::max)
    };
    let left = inner.min.x + widest(|shape| matches!(shape, Shape::YTick(_)), false);
    let right = inner.max.x - widest(|shape| *shape == Shape::EndLabel, true).max(2.0);
    let mut bottom = inner.max.y - 1.9 * text;
    if !chart.x_title.is_empty() {
        let title = font::shortened(&chart.x_title, text, false, inner.width());
        let start = ((left + right - font::width(&title, text, false)) / 2.0).max(inner.min.x);
        scene.write(pos2(start, inner.max.y - 0.75 * text), title, text, false, Ink::Muted);
        bottom -= 1.2 * text;
    }
    let plot = Rect::from_min_max(pos2(left, top), pos2(right.max(left + 20.0), bottom.max(top + 20.0)));
    labels::ticks(chart, slot, plot, scene);
    let zoom = (plot.area().sqrt() / 420.0).clamp(0.78, 1.0);
    for mark in chart.marks.iter().filter(|mark| mark.alpha > 0.004) {
        draw_mark(mark, plot, zoom, scene);
    }
    labels::annotations(chart, slot, plot, scene);
    plot
}

/// Draws the title, the note and the legend. Returns where the plot may start.
fn heading(chart: &Chart, slot: Slot, inner: Rect, scene: &mut Scene) -> f32 {
    let (text, title_size) = (slot.text_size(), if slot.small { size::TEXT } else { size::TITLE });
    let row = if slot.small && slot.tools == 0.0 { 30.0 } else { size::CONTROL };
    let mut pen = pos2(inner.min.x, inner.min.y + row / 2.0);
    let mut limit = inner.max.x - slot.tools;
    // Beside wide tools a stump of a title would say nothing.
    if slot.tools == 0.0 || font::width(&chart.title, title_size, true) < limit - pen.x {
        let title = font::shortened(&chart.title, title_size, true, limit - pen.x);
        pen.x = scene.write(pen, title, title_size, true, Ink::Text) + 14.0;
    }
    let plain =
        |words: &String| (!words.is_empty()).then(|| (None, font::shortened(words, text, false, inner.width())));
    let axis = if chart.y_title.is_empty() { String::new() } else { format!("↑ {}", chart.y_title) };
    let keys = chart.legend.iter().map(|(shape, ink, words)| (Some((shape, *ink)), words.clone()));
    let entries: Vec<_> = plain(&axis).into_iter().chain(keys).chain(plain(&chart.note)).collect();
    let width = |(key, words): &(Option<(&Shape, Ink)>, String)| {
        font::width(words, text, false) + key.map_or(0.0, |key| key_width(key.0, text))
    };
    let mut bottom = inner.min.y + row + if slot.tools > 0.0 { 4.0 } else { 0.0 };
    let slack =
        number_slack(&chart.title, title_size) + entries.iter().map(|entry| number_slack(&entry.1, text)).sum::<f32>();
    let all_fit = entries.iter().map(|entry| width(entry) + text).sum::<f32>() - text + slack <= limit - pen.x;
    for (count, entry) in entries.iter().enumerate() {
        if (count == 0 && !all_fit) || pen.x + width(entry) > limit {
            (pen, limit) = (pos2(inner.min.x, bottom + 0.55 * text), inner.max.x);
            bottom += 1.35 * text;
        }
        if let Some((shape, ink)) = entry.0 {
            let room = key_width(shape, text);
            draw_key(shape, ink, Rect::from_min_size(pen - vec2(0.0, 6.0), vec2(room - 6.0, 12.0)), scene);
            pen.x += room;
        }
        pen.x = scene.write(pen, entry.1.clone(), text, false, Ink::Muted) + text;
    }
    bottom + 0.6 * text
}

/// How much wider `words` would be with four digits in each number. Allowing for that keeps a
/// legend on the same line, and so the plot in the same place, while the numbers change.
fn number_slack(words: &str, size: f32) -> f32 {
    let numbers = words.split([' ', '-']).filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    numbers.map(|number| font::width("0000", size, true) - font::width(number, size, true)).sum()
}

fn key_width(shape: &Shape, text: f32) -> f32 {
    match shape {
        Shape::Line(_) | Shape::Dashed(_) => 26.0,
        Shape::Cells(_) => 5.0 * text,
        _ => 18.0,
    }
}

/// A legend's key is a tiny plot of the mark that it stands for.
fn draw_key(shape: &Shape, ink: Ink, frame: Rect, scene: &mut Scene) {
    let (points, alpha) = match shape {
        Shape::Dots(..) => (vec![[0.5, 0.5]], 1.0),
        Shape::Band => (vec![[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]], 0.3),
        Shape::Boxes(_) => (vec![[0.0, 0.0], [1.0, 1.0]], 1.0),
        Shape::Cells(levels) => {
            let edge = |step: usize| step as f32 / levels.len() as f32;
            ((0..levels.len()).flat_map(|step| [[edge(step), 0.0], [edge(step + 1), 1.0]]).collect(), 1.0)
        }
        _ => (vec![[0.0, 0.5], [1.0, 0.5]], 1.0),
    };
    draw_mark(
        &Mark { key: "key".into(), shape: shape.clone(), ink, alpha, points, text: String::new() },
        frame,
        1.0,
        scene,
    );
}

fn draw_mark(mark: &Mark, plot: Rect, zoom: f32, scene: &mut Scene) {
    let Mark { ink, alpha, .. } = *mark;
    let place = |unit: Unit| screen_from_unit(plot, unit);
    let pairs = mark.points.as_chunks::<2>().0.iter().filter(|pair| pair.iter().all(clip::is_defined));
    let framed = |pair: &[Unit; 2]| pair.map(|unit| place(clip::clamped(unit)));
    match mark.shape {
        Shape::Line(width) | Shape::Dashed(width) => {
            for run in clip::runs(&mark.points) {
                let points = clip::simplified(run.into_iter().map(place));
                let dashed = matches!(mark.shape, Shape::Dashed(_));
                scene.fill(Form::Path { points, width: width * zoom, dashed }, ink, alpha);
            }
        }
        Shape::Dots(dot, radius) => {
            let centres = mark.points.iter().filter(|unit| clip::is_inside(unit)).map(|&unit| place(unit)).collect();
            draw_dots(dot, centres, radius * zoom, mark, scene);
        }
        Shape::Arrows => {
            for &unit in mark.points.iter().filter(|unit| clip::is_defined(unit) && !clip::is_inside(&[0.5, unit[1]])) {
                let (tip, inward) = (place(clip::clamped(unit)), if unit[1] > 0.5 { zoom } else { -zoom });
                let corners = [(0.0, -3.0), (6.5, 8.0), (-6.5, 8.0)].map(|(x, y)| tip + inward * vec2(x, y));
                scene.fill(Form::Polygon(corners.to_vec()), ink, alpha);
            }
        }
        Shape::Stems(width) => {
            let ends = pairs.filter_map(|&[from, to]| clip::segment(from, to)).map(|pair| pair.map(place));
            scene.fill(
                Form::Segments { ends: ends.filter(|[a, b]| a.distance_sq(*b) > 0.25).collect(), width },
                ink,
                alpha,
            );
        }
        Shape::Band => scene.fill(Form::Strip(pairs.map(framed).collect()), ink, alpha),
        Shape::Boxes(corner) => {
            for rect in
                pairs.map(framed).map(|[a, b]| Rect::from_two_pos(a, b)).filter(|rect| rect.size().min_elem() > 0.05)
            {
                scene.fill(Form::Rect { rect, corner: corner.min(rect.size().min_elem() / 2.0) }, ink, alpha);
            }
        }
        Shape::Cells(ref levels) => {
            for ([a, b], &level) in pairs.map(framed).zip(levels) {
                // A sliver of overlap hides the seams between cells.
                scene.fill(
                    Form::Rect { rect: Rect::from_two_pos(a, b).expand(0.4), corner: 0.0 },
                    Ink::Heat(level),
                    alpha,
                );
            }
        }
        Shape::Label(_) | Shape::EndLabel | Shape::Tip | Shape::XTick(_) | Shape::YTick(_) => {}
    }
}

fn draw_dots(dot: Dot, centres: Vec<Pos2>, radius: f32, &Mark { ink, alpha, .. }: &Mark, scene: &mut Scene) {
    let theme = scene.theme;
    match dot {
        // A rim of the card's colour keeps touching dots apart.
        Dot::Filled => {
            scene.fill(Form::Discs { centres, radius: radius * 1.2, core: (theme.rgb(ink), radius) }, Ink::Card, alpha)
        }
        Dot::Hollow => scene.fill(
            Form::Discs { centres, radius: radius * 1.1, core: (theme.rgb(Ink::Card), radius * 0.7) },
            ink,
            alpha,
        ),
        Dot::Halo => centres.into_iter().for_each(|centre| {
            scene.fill(
                Form::Outline {
                    rect: Rect::from_center_size(centre, vec2(2.0, 2.0) * radius.round()),
                    corner: radius.round(),
                    width: 2.5,
                },
                ink,
                alpha,
            )
        }),
        Dot::Diamond => {
            for centre in centres {
                let corners =
                    [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| centre + radius * vec2(x, y));
                scene.fill(Form::Polygon(corners.to_vec()), ink, alpha);
            }
        }
    }
}
