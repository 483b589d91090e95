//! Turns a chart and a size into a scene.

use super::scene::{Form, Pos2, Rect, Scene, pos2, vec2};
use super::{Chart, Dot, Mark, Shape, Unit, clip, heading, labels, panels};
use crate::text::font;
use crate::theme::{Ink, size};

/// The height that a small card takes from its plot, and what a line more for the legend takes.
pub const SMALL_MARGINS: f32 = SMALL_TOP + SMALL_BOTTOM;
pub const SMALL_LEGEND: f32 = 17.0;
const SMALL_TOP: f32 = 50.0;
const SMALL_BOTTOM: f32 = 23.0;

/// How much a chart has around its plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dress {
    Full,
    /// For a phone. The margins are fixed, and words that they have no room for are left out.
    Small {
        has_legend: bool,
    },
    /// Only the marks.
    Bare,
}

/// Where a chart goes, and how much room there is for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub card: Rect,
    pub dress: Dress,
    /// The widths that controls take from the left and the right of the title's row.
    pub pickers: f32,
    pub tools: f32,
    pub has_title: bool,
}

impl Slot {
    pub fn new(card: Rect) -> Self {
        Self { card, dress: Dress::Full, pickers: 0.0, tools: 0.0, has_title: true }
    }

    pub fn text_size(&self) -> f32 {
        match self.dress {
            Dress::Full => size::TEXT,
            Dress::Small { .. } => size::SMALL_TEXT,
            Dress::Bare => size::SMALL_TEXT - 2.0,
        }
    }
}

/// The data plot on top, and the other charts side by side below it.
pub fn share_out(area: Rect, charts: &[Chart], gap: f32) -> Vec<Rect> {
    let count = charts.len();
    // Small plots are best in rows, which leaves a tall place for the other chart.
    if count == 2 && charts[0].panels > 0 && area.aspect_ratio() > 1.2 {
        let (left, right) = area.split_left_right_at_fraction(0.58);
        return vec![left.with_max_x(left.max.x - gap / 2.0), right.with_min_x(right.min.x + gap / 2.0)];
    }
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

/// Adds the chart to the scene. Returns its plot's frame, and the frames in which its marks lie: that, or its panels'.
pub fn draw(chart: &Chart, slot: Slot, scene: &mut Scene) -> (Rect, Vec<Rect>) {
    let area = if slot.dress == Dress::Bare { slot.card } else { frame(chart, slot, scene) };
    if chart.panels == 0 {
        draw_plot(chart, slot, area, area, scene);
        return (area, vec![area]);
    }
    let plots = panels::frames(chart, slot, area, scene);
    let outer = plots.iter().fold(Rect::NOTHING, |outer, &plot| outer.union(plot));
    (0..).zip(&plots).for_each(|(panel, &plot)| draw_plot(&chart.panel(panel), slot, plot, outer, scene));
    (area, plots)
}

/// `outer` holds all the plots that share its axes.
fn draw_plot(chart: &Chart, slot: Slot, plot: Rect, outer: Rect, scene: &mut Scene) {
    let least = if plot == outer { 0.78 } else { 0.5 };
    let zoom = if slot.dress == Dress::Bare { 0.62 } else { (plot.area().sqrt() / 420.0).clamp(least, 1.0) };
    if slot.dress != Dress::Bare {
        labels::ticks(chart, slot, plot, outer, scene);
    }
    for mark in chart.marks.iter().filter(|mark| mark.alpha > 0.004) {
        draw_mark(mark, plot, zoom, scene);
    }
    labels::annotations(chart, slot, plot, scene);
}

/// Draws the card, the heading and the axis title. Returns the room that they and the ticks leave.
fn frame(chart: &Chart, slot: Slot, scene: &mut Scene) -> Rect {
    scene.card(slot.card);
    let (text, is_full) = (slot.text_size(), slot.dress == Dress::Full);
    let inner = slot.card.shrink2(vec2(if is_full { 20.0 } else { 10.0 }, 6.0));
    let top = match slot.dress {
        Dress::Small { has_legend } => {
            heading::small(chart, slot, inner, has_legend, scene);
            slot.card.min.y + SMALL_TOP + SMALL_LEGEND * f32::from(has_legend)
        }
        _ => heading::full(chart, slot, inner, scene),
    };
    // Weighing a label by its strength keeps the frame from jumping as ticks fade.
    let widest = |wanted: fn(&Shape) -> bool, bold| {
        let strength = |mark: &Mark| (mark.alpha * 2.5).min(1.0);
        let marks = chart.marks.iter().filter(|mark| wanted(&mark.shape));
        marks.map(|mark| strength(mark) * (font::width(&mark.text, text, bold) + 9.0)).fold(0.0, f32::max)
    };
    let left = inner.min.x + widest(|shape| matches!(shape, Shape::YTick(_)), false);
    let right = inner.max.x - widest(|shape| *shape == Shape::EndLabel, true).max(2.0);
    let mut bottom = if is_full { inner.max.y - 1.9 * text } else { slot.card.max.y - SMALL_BOTTOM };
    if is_full && chart.panels > 0 && !chart.marks.iter().any(|mark| matches!(mark.shape, Shape::XTick(_))) {
        bottom = inner.max.y - 0.6 * text;
    }
    if is_full && !chart.x_title.is_empty() {
        let title = font::shortened(&chart.x_title, text, false, inner.width());
        let start = ((left + right - font::width(&title, text, false)) / 2.0).max(inner.min.x);
        scene.write(pos2(start, inner.max.y - 0.75 * text), title, text, false, Ink::Muted);
        bottom -= 1.2 * text;
    }
    Rect::from_min_max(pos2(left, top), pos2(right.max(left + 20.0), bottom.max(top + 20.0)))
}

pub(super) fn draw_mark(mark: &Mark, plot: Rect, zoom: f32, scene: &mut Scene) {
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
        Shape::Band => scene.fill(Form::Strip(clip::band(pairs).iter().map(framed).collect()), ink, alpha),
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
        Shape::Label(_) | Shape::Tag | Shape::Caption | Shape::EndLabel | Shape::Tip => {}
        Shape::PanelTitle | Shape::PanelNote | Shape::XTick(_) | Shape::YTick(_) => {}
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
