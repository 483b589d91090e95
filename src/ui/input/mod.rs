//! Turns fingers, the mouse, keys and a screen reader's requests into actions.

mod controls;
mod keyboard;
pub mod plots;

use bevy_ecs::prelude::*;

use super::Drawing;
use super::layout::{Attention, Layout, Region};
use super::screen::{Screen, Topic};
use crate::choice::Choice;
use crate::figure::scene::Pos2;
use crate::lab::{Actions, Lockdown};
use crate::views::action::{Action, Keystroke, Pointer};
use plots::{MOUSE, Placed, PointerEvent, Touch};

/// On a screen that nobody watches over, a touch that lasts this long is a fault in the glass.
const STUCK_SECONDS: f64 = 30.0;

/// Places are in points, and widgets go by their id.
#[derive(Clone, Debug)]
pub enum Input {
    Pointer(PointerEvent),
    Wheel(Pos2, f32),
    Key(Keystroke),
    Press(String),
    /// To the slider's step with this number.
    Slide(String, usize),
    Focus(Option<String>),
    /// Passed on as it is, in its turn.
    Action(Action),
}

#[derive(Resource, Default)]
pub struct Inputs(pub Vec<Input>);

#[derive(Resource, Default)]
pub struct Hands {
    on_controls: controls::Presses,
    in_plots: plots::Pointers,
    /// When each pointer that is down came down.
    since: Vec<(Pointer, f64)>,
    topic: Topic,
}

/// The screen that the user was looking at.
struct Seen<'a> {
    screen: &'a Screen,
    layout: &'a Layout,
    drawing: &'a Drawing,
    lockdown: Lockdown,
}

pub(super) fn route(
    (screen, layout, drawing, lockdown): (Res<Screen>, Res<Layout>, Res<Drawing>, Res<Lockdown>),
    (mut inputs, mut hands, mut attention): (ResMut<Inputs>, ResMut<Hands>, ResMut<Attention>),
    mut queue: ResMut<Actions>,
) {
    let seen = Seen { screen: &screen, layout: &layout, drawing: &drawing, lockdown: *lockdown };
    let awake = |action: Option<Action>| [Action::Wake].into_iter().chain(action);
    for input in inputs.0.drain(..) {
        match input {
            Input::Pointer(event) => queue.extend(hands.point(event, &seen, &mut attention)),
            Input::Wheel(at, points) => {
                layout.scrollable_at(at).into_iter().for_each(|pane| attention.scroll(pane, points))
            }
            // The key that wakes the screen does nothing else, unless it is one that staff use.
            Input::Key(stroke) if lockdown.is_asleep && !stroke.ctrl => queue.push(Action::Wake),
            Input::Key(stroke) => queue.extend(awake(keyboard::key(stroke, &layout, &mut attention))),
            Input::Press(id) => queue.extend(awake(controls::press(&id, &layout, &mut attention))),
            Input::Slide(id, step) => {
                queue.extend(awake(layout.widget(&id).and_then(|widget| widget.setting_at(step)).map(Action::Set)));
            }
            Input::Focus(id) => attention.set_focus(id.as_deref(), &layout),
            Input::Action(action) => queue.push(action),
        }
    }
}

/// A new topic starts at its top, and fingers that were on another view hold nothing in this one.
pub(super) fn follow_screen(screen: Res<Screen>, mut hands: ResMut<Hands>, mut attention: ResMut<Attention>) {
    let (before, now) = (std::mem::replace(&mut hands.topic, screen.topic), screen.topic);
    if before.view != now.view {
        (hands.on_controls, hands.in_plots) = Default::default();
    }
    for &region in Region::ALL {
        let is_new = match region {
            Region::Dialog => before.dialog != now.dialog,
            _ => (before.view, before.part) != (now.view, now.part),
        };
        if is_new {
            attention.scroll(region, f32::NEG_INFINITY);
        }
    }
}

impl Hands {
    fn point(&mut self, event: PointerEvent, seen: &Seen, attention: &mut Attention) -> Vec<Action> {
        let mut actions = Vec::new();
        let Some(event) = self.admit(event, seen.lockdown, &mut actions) else { return actions };
        if event.touch != Touch::Move {
            self.since.retain(|entry| entry.0 != event.pointer);
            self.since.extend((event.touch == Touch::Down).then_some((event.pointer, event.seconds)));
        }
        self.mark(event, seen.layout, attention);
        if !self.in_plots.handle(event, &self.plots_open_to(event, seen), &mut actions) {
            self.on_controls.handle(event, seen.layout, attention, &mut actions);
        }
        actions
    }

    /// Under lockdown a touch is a sign of life. The one that wakes the screen presses nothing, and a stuck one ends.
    fn admit(&self, event: PointerEvent, lockdown: Lockdown, actions: &mut Vec<Action>) -> Option<PointerEvent> {
        if !lockdown.is_on {
            return Some(event);
        }
        if event.touch == Touch::Down {
            actions.push(Action::Wake);
            return Some(event).filter(|_| !lockdown.is_asleep);
        }
        let (_, since) = self.since.iter().find(|entry| entry.0 == event.pointer)?;
        if lockdown.is_asleep || event.seconds - since >= STUCK_SECONDS {
            return Some(PointerEvent { touch: Touch::Cancel, ..event });
        }
        actions.push(Action::Wake);
        Some(event)
    }

    /// Lights the control under the mouse or a landing finger. While something is held, the light stays.
    fn mark(&self, event: PointerEvent, layout: &Layout, attention: &mut Attention) {
        if event.touch == Touch::Down {
            attention.set_focus(None, layout);
        }
        if event.touch != Touch::Move || self.since.is_empty() {
            let is_over = event.touch == Touch::Down || event.pointer == MOUSE && event.touch != Touch::Cancel;
            attention.set_hover(layout.widget_at(event.at).filter(|_| is_over).map(|widget| widget.id.as_str()));
        }
    }

    /// None, where the pointer is on a control or on something that covers the plots.
    fn plots_open_to<'a>(&self, event: PointerEvent, seen: &Seen<'a>) -> Vec<Placed<'a>> {
        let is_taken = seen.layout.is_covered(event.at)
            || seen.layout.widget_at(event.at).is_some()
            || self.on_controls.is_pressing(event.pointer);
        if is_taken && !self.in_plots.is_pressing(event.pointer) {
            return Vec::new();
        }
        seen.drawing.plots.iter().filter_map(|&(place, plot)| Some((seen.screen.charts.get(place)?, plot))).collect()
    }
}
