//! Turns each finger in a plot into actions. Fingers know nothing of one another.

use crate::data::edits::PointId;
use crate::figure::Pick;
use crate::figure::layout::{screen_from_unit, unit_from_screen};
use crate::figure::scene::{Pos2, Rect, Vec2};
use crate::figure::{Chart, ChartName, Steps};
use crate::settings::Key;
use crate::views::action::{Action, Hover, PointAction, Pointer};

/// How near a point a finger, or the more exact mouse, must come to take it.
const FINGER_REACH: f32 = 24.0;
const MOUSE_REACH: f32 = 14.0;
/// A press that moves less than this is still a tap.
pub const SLOP: f32 = 5.0;
/// A longer press in empty space is a resting hand, and adds no point.
pub const TAP_SECONDS: f64 = 0.8;
pub const MOUSE: Pointer = Pointer::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub pointer: Pointer,
    pub touch: Touch,
    pub at: Pos2,
    pub seconds: f64,
}

/// A chart and the frame of its plot, or of one of its panels.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub chart: &'a Chart,
    pub panel: usize,
    pub plot: Rect,
}

struct Press {
    start: PointerEvent,
    last: Pos2,
    place: (ChartName, usize),
    /// From the finger to the point that it holds.
    holds: Option<Vec2>,
    moved: bool,
}

#[derive(Default)]
pub struct Pointers {
    presses: Vec<Press>,
    hover: Option<Hover>,
}

fn in_data(Placed { chart, plot, .. }: Placed, at: Pos2) -> (f64, f64) {
    let [x, y] = unit_from_screen(plot, plot.clamp(at));
    (chart.x.value(x), chart.y.value(y))
}

fn nearest_point(Placed { chart, plot, .. }: Placed, event: PointerEvent) -> Option<(PointId, Pos2)> {
    let Pick::Points(spots) = &chart.pick else { return None };
    let reach = if event.pointer == MOUSE { MOUSE_REACH } else { FINGER_REACH };
    let near = spots
        .iter()
        .map(|&(id, unit)| (id, screen_from_unit(plot, unit)))
        .filter(|spot| spot.1.distance(event.at) <= reach);
    near.min_by(|a, b| a.1.distance(event.at).total_cmp(&b.1.distance(event.at)))
}

fn nearest_steps(Placed { chart, plot, .. }: Placed, at: Pos2) -> Vec<(Key, f64)> {
    let Pick::Steps(axes) = &chart.pick else { return Vec::new() };
    let nearest = |(steps, unit): (&Steps, f32)| {
        let stop = steps.stops.iter().min_by(|a, b| (a.0 - unit).abs().total_cmp(&(b.0 - unit).abs()))?;
        Some((steps.setting, stop.1))
    };
    axes.iter().zip(unit_from_screen(plot, at)).filter_map(nearest).collect()
}

fn hover_over(placed: Placed, event: PointerEvent) -> Option<Hover> {
    match nearest_steps(placed, event.at)[..] {
        [] => nearest_point(placed, event).map(|spot| Hover::Point(spot.0)).or_else(|| {
            let u = (100.0 * in_data(placed, event.at).0).round() / 100.0;
            placed.chart.follows_pointer.then_some(Hover::Step(placed.chart.name, [u, 0.0]))
        }),
        [x] => Some(Hover::Step(placed.chart.name, [x.1, 0.0])),
        [x, y, ..] => Some(Hover::Step(placed.chart.name, [x.1, y.1])),
    }
}

impl Pointers {
    pub fn is_pressing(&self, pointer: Pointer) -> bool {
        self.presses.iter().any(|press| press.start.pointer == pointer)
    }

    /// Returns whether a plot took the event. With no `plots`, as under a dialog, none does.
    pub fn handle(&mut self, event: PointerEvent, plots: &[Placed], actions: &mut Vec<Action>) -> bool {
        let distance = |placed: &Placed| placed.plot.distance_to_pos(event.at);
        let near =
            plots.iter().copied().filter(|placed| distance(placed) <= if event.pointer == MOUSE { 6.0 } else { 12.0 });
        let under = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if event.touch == Touch::Down {
            self.handle(PointerEvent { touch: Touch::Cancel, ..event }, plots, actions);
            if let Some(placed) = under {
                let spot = nearest_point(placed, event);
                actions.extend(spot.map(|spot| Action::Point(PointAction::Grab(event.pointer, spot.0))));
                actions.extend(matches!(placed.chart.pick, Pick::Steps(_)).then_some(Action::BeginGesture));
                self.presses.push(Press {
                    start: event,
                    last: event.at,
                    place: (placed.chart.name, placed.panel),
                    holds: spot.map(|spot| spot.1 - event.at),
                    moved: false,
                });
            }
        }
        let Some(place) = self.presses.iter().position(|press| press.start.pointer == event.pointer) else {
            if event.pointer == MOUSE || event.touch == Touch::Down {
                self.set_hover(
                    under.filter(|_| event.touch == Touch::Move).and_then(|placed| hover_over(placed, event)),
                    actions,
                );
            }
            return false;
        };
        let press = &mut self.presses[place];
        press.moved |= press.start.at.distance(event.at) > SLOP;
        if let Some(placed) = plots
            .iter()
            .copied()
            .find(|placed| (placed.chart.name, placed.panel) == press.place)
            .filter(|_| event.touch != Touch::Cancel)
        {
            actions.extend(press.actions(placed, event));
            let is_tracing = placed.chart.follows_pointer && press.moved && press.holds.is_none();
            if is_tracing || matches!(placed.chart.pick, Pick::Steps(_)) {
                self.set_hover(hover_over(placed, event), actions);
            }
        }
        self.presses[place].last = event.at;
        if matches!(event.touch, Touch::Up | Touch::Cancel) {
            let end = if event.touch == Touch::Up { PointAction::Drop } else { PointAction::Cancel };
            let press = self.presses.remove(place);
            actions
                .extend(press.holds.map(|_| Action::Point(end(event.pointer))).into_iter().chain([Action::EndGesture]));
            self.hover = self.hover.filter(|_| press.holds.is_none());
        }
        true
    }

    fn set_hover(&mut self, hover: Option<Hover>, actions: &mut Vec<Action>) {
        if std::mem::replace(&mut self.hover, hover) != hover {
            actions.push(Action::Hover(hover));
        }
    }
}

impl Press {
    fn actions(&self, placed: Placed, event: PointerEvent) -> Vec<Action> {
        let is_tap = event.touch == Touch::Up && !self.moved && event.seconds - self.start.seconds < TAP_SECONDS;
        match (&placed.chart.pick, self.holds) {
            (_, Some(offset)) if self.moved => {
                vec![Action::Point(PointAction::Drag(event.pointer, in_data(placed, event.at + offset)))]
            }
            (Pick::Points(_), None) if is_tap => match placed.chart.panel_taps.get(placed.panel) {
                Some(changes) if !changes.is_empty() => vec![Action::SetAll(changes.clone())],
                _ => vec![Action::Point(PointAction::Add(Some(in_data(placed, self.start.at))))],
            },
            (Pick::Steps(_), _) if event.touch == Touch::Down || self.moved => nearest_steps(placed, event.at)
                .into_iter()
                .filter_map(|(key, value)| key.at(value).map(Action::Slide))
                .collect(),
            (Pick::Sketch, _) if event.touch == Touch::Down || event.at != self.last => {
                vec![Action::Stroke(in_data(placed, self.last), in_data(placed, event.at))]
            }
            _ => Vec::new(),
        }
    }
}
