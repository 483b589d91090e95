//! Places a plot's text so that it covers neither other text nor, where there is room, a mark.

use super::layout::{Dress, Slot, screen_from_unit};
use super::scene::{Form, Label, Pos2, Rect, Scene, Vec2, pos2, vec2};
use super::{Chart, Mark, MarkKey, Shape, Side, clip};
use crate::theme::Ink;

fn label(mark: &Mark, slot: Slot, bold: bool, scene: &Scene) -> Label {
    Label { alpha: mark.alpha, ..scene.label(Pos2::ZERO, mark.text.clone(), slot.text_size(), bold, mark.ink) }
}

/// Centres `rect` on `at`, then slides it into `bounds`.
fn placed(rect: Rect, at: Pos2, bounds: Rect) -> Rect {
    let room = bounds.shrink2(rect.size() / 2.0);
    Rect::from_center_size(at.max(room.min).min(room.max.max(room.min)), rect.size())
}

/// Draws the grid, and those tick labels that have room. Only a plot at the edge of `outer` has labels there.
pub fn ticks(chart: &Chart, slot: Slot, plot: Rect, outer: Rect, scene: &mut Scene) {
    let mut ticks = Vec::new();
    for mark in &chart.marks {
        let (Shape::XTick(rank) | Shape::YTick(rank)) = mark.shape else { continue };
        let Some(&unit) = mark.points.first().filter(|unit| clip::is_inside(unit)) else { continue };
        let (at, mut label) = (screen_from_unit(plot, unit), label(mark, slot, rank == 0, scene));
        let upright = mark.shape == Shape::YTick(rank);
        let offset = if upright { vec2(-label.rect.width() / 2.0 - 9.0, 0.0) } else { vec2(0.0, 1.05 * label.size) };
        let bounds = if plot == outer || upright { slot.card.shrink(3.0) } else { plot.expand2(vec2(4.0, 99.0)) };
        label.rect = placed(label.rect, at + offset, bounds);
        let room = label.rect.expand2(if upright { vec2(0.0, -1.0) } else { vec2(2.5, -2.0) });
        ticks.push(PlacedTick { rank, upright, at, room, label });
    }
    // The ticks in between along x go in all together or not at all, which keeps the spacing even.
    let is_between = |tick: &PlacedTick| tick.rank == 2 && !tick.upright;
    let collides = |tick: &PlacedTick| {
        ticks.iter().any(|other| other.rank == 1 && other.at != tick.at && other.room.intersects(tick.room))
    };
    if ticks.iter().any(|tick| is_between(tick) && collides(tick)) {
        ticks.retain(|tick| !is_between(tick));
    }
    ticks.sort_by_key(|tick| tick.rank);
    let mut taken: Vec<Rect> = Vec::new();
    for PlacedTick { upright, at, room, label, .. } in ticks {
        if taken.iter().any(|other| other.intersects(room)) {
            continue;
        }
        if upright {
            scene.fill(
                Form::Segments { ends: vec![[at, pos2(plot.max.x, at.y)]], width: 1.2 },
                Ink::Faint,
                label.alpha,
            );
        }
        taken.push(room);
        let is_at_edge = if upright { plot.min.x < outer.min.x + 1.0 } else { plot.max.y > outer.max.y - 1.0 };
        scene.labels.extend(is_at_edge.then_some(label));
    }
}

struct PlacedTick {
    rank: u8,
    upright: bool,
    at: Pos2,
    room: Rect,
    label: Label,
}

/// The height of each end label's middle. Where they crowd they spread about their lines' ends, in the same order.
fn end_heights(chart: &Chart, plot: Rect, spacing: f32) -> Vec<(MarkKey, f32)> {
    let is_shown =
        |mark: &&Mark| mark.shape == Shape::EndLabel && mark.alpha > 0.3 && mark.points.iter().all(clip::is_defined);
    let mut ends: Vec<(MarkKey, f32)> =
        chart.marks.iter().filter(is_shown).filter_map(|mark| Some((mark.key, mark.points.first()?[1]))).collect();
    ends.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Each pile has its number of labels, and the sum of the heights at which each would put its first.
    let mut piles: Vec<(f32, f32)> = Vec::new();
    let top = |(count, sum): (f32, f32)| (sum / count).min(plot.max.y - (count - 1.0) * spacing).max(plot.min.y);
    for &(_, unit) in &ends {
        let mut pile = (1.0, screen_from_unit(plot, [1.0, unit.clamp(0.0, 1.0)]).y);
        while let Some(above) = piles.pop_if(|above| top(*above) + above.0 * spacing > top(pile)) {
            pile = (above.0 + pile.0, above.1 + pile.1 - pile.0 * above.0 * spacing);
        }
        piles.push(pile);
    }
    let heights =
        piles.into_iter().flat_map(|pile| (0..pile.0 as u8).map(move |row| top(pile) + f32::from(row) * spacing));
    ends.into_iter().map(|(key, _)| key).zip(heights).collect()
}

/// The dots, and places all along the strong lines.
fn obstacles(chart: &Chart, plot: Rect) -> Vec<Pos2> {
    let mut places = Vec::new();
    for mark in chart.marks.iter().filter(|mark| mark.alpha > 0.6) {
        let on_screen = |unit| screen_from_unit(plot, unit);
        match mark.shape {
            Shape::Dots(..) => places.extend(mark.points.iter().copied().filter(clip::is_inside).map(on_screen)),
            Shape::Line(_) | Shape::Dashed(_) => {
                for run in clip::runs(&mark.points) {
                    for &[from, to] in run.array_windows() {
                        let [from, to] = [from, to].map(on_screen);
                        let steps = (from.distance(to) / 8.0) as u16 + 1;
                        places.extend((0..steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps))));
                    }
                }
            }
            _ => {}
        }
    }
    places
}

/// Draws the labels in the plot and at the ends of its lines. Earlier ones keep their place.
pub fn annotations(chart: &Chart, slot: Slot, plot: Rect, scene: &mut Scene) {
    let mut taken: Vec<Rect> = Vec::new();
    let (tips, others): (Vec<&Mark>, _) = chart.marks.iter().partition(|mark| mark.shape == Shape::Tip);
    let (mut boxes, ends) = (Vec::new(), end_heights(chart, plot, 1.2 * slot.text_size()));
    let obstacles = std::cell::LazyCell::new(|| obstacles(chart, plot));
    let is_shown = |mark: &&Mark| mark.alpha > 0.02 && (slot.dress != Dress::Bare || mark.shape == Shape::Caption);
    for mark in tips.into_iter().chain(others).filter(is_shown) {
        let Some(&unit) = mark.points.first().filter(|unit| clip::is_defined(unit)) else { continue };
        let side = match mark.shape {
            Shape::Label(side) => side,
            Shape::EndLabel | Shape::Caption | Shape::Tag => Side::Right,
            Shape::Tip if unit[1] > 0.7 => Side::Below,
            Shape::Tip => Side::Above,
            _ => continue,
        };
        let mut label =
            label(mark, slot, mark.ink != Ink::Muted && !matches!(mark.shape, Shape::Tip | Shape::Caption), scene);
        let (mut at, half) = (screen_from_unit(plot, clip::clamped(unit)), label.rect.size() / 2.0);
        let (gap, bounds) = match mark.shape {
            Shape::EndLabel => {
                at = pos2(plot.max.x, ends.iter().find(|end| end.0 == mark.key).map_or(at.y, |end| end.1));
                (9.0, Rect::EVERYTHING)
            }
            Shape::Tip if 2.0 * half.x < plot.width() - 16.0 => (26.0, plot.shrink2(vec2(8.0, 0.0))),
            Shape::Tip => (26.0, slot.card.shrink(10.0)),
            Shape::Caption => (6.0, plot.shrink(2.0)),
            Shape::Tag => (-half.x, plot),
            _ => (10.0, plot.expand2(vec2(-2.0, 4.0))),
        };
        let away = match side {
            Side::Above => vec2(0.0, -half.y - gap),
            Side::Below => vec2(0.0, half.y + gap),
            Side::Left => vec2(-half.x - gap, 0.0),
            Side::Right => vec2(half.x + gap, 0.0),
        };
        let padding = if mark.shape == Shape::Tip { vec2(8.0, 5.0) } else { vec2(3.0, -1.0) };
        let nudged = |nudge: f32| placed(label.rect, at + away + nudge * Vec2::Y, bounds);
        let rect = if mark.shape == Shape::EndLabel {
            Some(nudged(0.0))
        } else if mark.shape == Shape::Tag {
            Some(nudged(0.0)).filter(|rect| !taken.iter().any(|other| other.intersects(*rect)))
        } else {
            let step = if mark.shape == Shape::Caption { (plot.height() / 23.0).max(3.0) } else { 3.0 };
            let nudges = (0..24_u8).flat_map(|count| [-step, step].map(|way| way * f32::from(count)));
            // A caption has no backing, so a mark may come right up to its letters.
            let clearance = if mark.shape == Shape::Caption { vec2(1.0, -1.0) } else { padding + vec2(6.0, 6.0) };
            let column = nudged(0.0).x_range().expand(clearance.x);
            let near: Vec<f32> =
                obstacles.iter().filter(|place| column.contains(place.x)).map(|place| place.y).collect();
            let covered =
                |rect: &Rect| near.iter().filter(|&&y| rect.y_range().expand(clearance.y).contains(y)).count();
            // Of the places that cover least, the first is the nearest.
            nudges
                .map(nudged)
                .filter(|rect| !taken.iter().any(|other| other.intersects(*rect)))
                .min_by_key(covered)
                // A caption only repeats its colour, so it gives way.
                .filter(|rect| mark.shape != Shape::Caption || covered(rect) == 0)
        };
        let Some(rect) = rect else { continue };
        label.rect = rect;
        let backing = rect.expand2(padding);
        if mark.shape == Shape::Tip {
            label.colour = scene.theme.rgb(Ink::Card);
            let edge = backing.clamp(at);
            let ends = (edge.distance(at) > 14.0).then(|| [edge, at + 12.0 * (edge - at).normalized()]);
            scene.fill(Form::Segments { ends: ends.into_iter().collect(), width: 2.0 }, Ink::Text, mark.alpha);
            boxes.push((backing, Ink::Text, mark.alpha));
        } else if matches!(mark.shape, Shape::Label(_) | Shape::Tag) {
            boxes.push((backing, Ink::Card, 0.92 * mark.alpha));
        }
        if mark.alpha > 0.3 {
            taken.push(backing);
        }
        scene.labels.push(label);
    }
    for (rect, ink, alpha) in boxes.into_iter().rev() {
        scene.fill(Form::Rect { rect, corner: 6.0 }, ink, alpha);
    }
}
