//! Sends each finger to the control, the pane or the plot that it lands on.

use super::pointers::{MOUSE, Phase, Placed, PointerEvent, Pointers};
use super::{Role, Stage, Widget};
use crate::figure::scene::Pos2;
use crate::session::Session;
use crate::views::action::{Action, Pointer};

/// How far a finger goes before it counts as sliding, or as scrolling.
const SLIDE: f32 = 4.0;
const SCROLL: f32 = 9.0;
/// At a kiosk, a touch that lasts this long is a fault in the screen.
const STUCK_SECONDS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Undecided,
    Sliding,
    Scrolling,
}

struct Press {
    start: PointerEvent,
    last: Pos2,
    widget: Option<Widget>,
    /// The pane under it, if that can scroll.
    pane: Option<&'static str>,
    motion: Motion,
}

#[derive(Default)]
pub struct Hands {
    presses: Vec<Press>,
    in_plots: Pointers,
    /// When each pointer that is down came down.
    since: Vec<(Pointer, f64)>,
    pub hover: Option<String>,
}

impl Stage {
    fn widget_at(&self, at: Pos2) -> Option<&Widget> {
        let covered =
            |widget: &Widget| self.frame.notice.is_some_and(|notice| notice.contains(at) && widget.pane() != "notice");
        self.frame
            .widgets
            .iter()
            .rev()
            .find(|widget| widget.is_usable() && widget.rect.intersect(widget.clip).contains(at) && !covered(widget))
    }

    fn scrollable_at(&self, at: Pos2) -> Option<&'static str> {
        self.frame.panes.iter().rev().find(|pane| pane.1.contains(at)).filter(|pane| pane.2 > 0.0).map(|pane| pane.0)
    }

    /// Whether the mouse is over something that it can press.
    pub fn is_hovering(&self) -> bool {
        self.hands.hover.is_some()
    }

    pub fn wheel(&mut self, at: Pos2, points: f32) {
        if let Some(pane) = self.scrollable_at(at) {
            self.scrolls.scroll(pane, points);
            self.needs_layout = true;
        }
    }

    /// `event` is in points.
    pub fn pointer(&mut self, mut event: PointerEvent, session: &Session) -> Vec<Action> {
        let mut actions = Vec::new();
        if session.kiosk.is_some() {
            let since = self.hands.since.iter().find(|entry| entry.0 == event.pointer).map(|entry| entry.1);
            match (event.phase, since) {
                // The touch that wakes the kiosk presses nothing.
                (Phase::Down, _) if session.is_asleep() => return vec![Action::Wake],
                (Phase::Down, _) => actions.push(Action::Wake),
                (_, Some(since)) if event.seconds - since < STUCK_SECONDS && !session.is_asleep() => {
                    actions.push(Action::Wake)
                }
                (_, Some(_)) => event.phase = Phase::Cancel,
                (_, None) => return actions,
            }
        }
        if event.phase != Phase::Move {
            self.hands.since.retain(|entry| entry.0 != event.pointer);
            self.hands.since.extend((event.phase == Phase::Down).then_some((event.pointer, event.seconds)));
        }
        let widget = self.widget_at(event.at).cloned();
        let held = self.hands.presses.iter().position(|press| press.start.pointer == event.pointer);
        let hover = widget
            .as_ref()
            .filter(|_| event.phase == Phase::Down || event.pointer == MOUSE && event.phase != Phase::Cancel);
        if event.phase != Phase::Move || self.hands.since.is_empty() {
            let hover = hover.map(|widget| widget.id.clone());
            self.needs_layout |= self.hands.hover != hover || event.phase == Phase::Down && self.focus.take().is_some();
            self.hands.hover = hover;
        }
        let covered = self.frame.dialog.is_some() || self.frame.notice.is_some_and(|notice| notice.contains(event.at));
        let is_free = self.hands.in_plots.is_pressing(event.pointer) || !covered && widget.is_none() && held.is_none();
        let plots = self
            .plots
            .iter()
            .filter(|_| is_free)
            .filter_map(|&(place, plot)| Some((self.screen.charts.get(place)?, plot)));
        if self.hands.in_plots.handle(event, &plots.collect::<Vec<Placed>>(), &mut actions) {
            return actions;
        }
        let press = match (event.phase, held.map(|place| self.hands.presses.remove(place))) {
            (Phase::Down, _)
                if widget.is_none() && self.frame.dialog.is_some_and(|dialog| !dialog.contains(event.at)) =>
            {
                actions.push(Action::Show(None));
                None
            }
            (Phase::Down, _) => Some(Press {
                start: event,
                last: event.at,
                pane: self.scrollable_at(event.at),
                motion: Motion::Undecided,
                widget,
            }),
            (_, press) => press,
        };
        if let Some(press) = press {
            self.follow(press, event, &mut actions);
        }
        actions
    }

    fn follow(&mut self, mut press: Press, event: PointerEvent, actions: &mut Vec<Action>) {
        let travel = (event.at - press.start.at).abs();
        let slide = press
            .widget
            .as_ref()
            .and_then(|widget| widget.slide_under(event.at.x))
            .filter(|_| event.phase != Phase::Cancel);
        // Where the pane can scroll, a finger on a slider must first show which it means.
        let means_slider = event.pointer == MOUSE
            || press.pane.is_none()
            || travel.x > SLIDE.max(travel.y)
            || event.phase == Phase::Up;
        if press.motion == Motion::Undecided && slide.is_some() && means_slider {
            press.motion = Motion::Sliding;
            actions.push(Action::BeginGesture);
        } else if press.motion == Motion::Undecided && press.pane.is_some() && travel.y > SCROLL {
            press.motion = Motion::Scrolling;
        }
        match (press.motion, press.pane, &press.widget) {
            (Motion::Sliding, ..) => actions.extend(slide),
            (Motion::Scrolling, Some(pane), _) => {
                self.scrolls.scroll(pane, press.last.y - event.at.y);
                self.needs_layout = true;
            }
            (_, _, Some(widget)) if event.phase == Phase::Up && widget.rect.expand(12.0).contains(event.at) => {
                actions.extend(self.press(&widget.id))
            }
            _ => {}
        }
        match event.phase {
            Phase::Down | Phase::Move => self.hands.presses.push(Press { last: event.at, ..press }),
            Phase::Up | Phase::Cancel => {
                actions.extend((press.motion == Motion::Sliding).then_some(Action::EndGesture))
            }
        }
    }

    pub fn widget(&self, id: &str) -> Option<&Widget> {
        self.frame.widgets.iter().find(|widget| widget.id == id && widget.is_usable())
    }

    /// Presses a button, as a finger, a key or a screen reader does.
    pub fn press(&mut self, id: &str) -> Option<Action> {
        let Widget { role: Role::Button(button), rect, clip, .. } = self.widget(id)?.clone() else { return None };
        // The settings that this uncovers would otherwise be out of sight.
        if button.action == Action::set("more", true) {
            self.scrolls.scroll("panel", rect.min.y - clip.center().y + clip.height() / 6.0);
        }
        Some(button.action)
    }
}
