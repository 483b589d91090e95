//! Turns fingers, the mouse, keys and a screen reader's requests into actions.

mod controls;
mod keyboard;
pub mod plots;

use bevy_ecs::prelude::*;

use super::Drawing;
use super::gui::{Gui, Sources};
use super::layout::{Layout, Role};
use super::screen::Screen;
use crate::figure::scene::{Pos2, vec2};
use crate::lab::{Actions, Lockdown};
use crate::settings::View;
use crate::views::action::{Action, Keystroke, PointAction, Pointer};
use plots::{Placed, PointerEvent, Touch};

/// On a screen that nobody watches over, a touch that lasts this long is a fault in the glass.
const STUCK_SECONDS: f64 = 30.0;
/// A touch this soon after a tap, and this near it, is the second half of a double tap.
const DOUBLE_TAP: (f64, f32) = (0.35, 32.0);

/// Places are in points, and widgets go by their id.
#[derive(Clone, Debug)]
pub enum Input {
    Pointer(PointerEvent),
    Wheel(Pos2, f32),
    Key(Keystroke),
    /// Keys and text as egui takes them, for a field that has the keyboard.
    Typing(Vec<egui::Event>),
    Press(String),
    /// To the slider's step with this number.
    Slide(String, usize),
    /// A field's whole text.
    Fill(String, String),
    Focus(Option<String>),
    /// Passed on as it is, in its turn.
    Action(Action),
}

#[derive(Resource, Default)]
pub struct Inputs(pub Vec<Input>);

#[derive(Resource, Default)]
pub struct Hands {
    on_controls: controls::Fingers,
    in_plots: plots::Pointers,
    /// How each pointer that is down came down.
    landings: Vec<PointerEvent>,
    /// The end of the last tap that should not count twice.
    last_tap: Option<PointerEvent>,
    is_tap_fresh: bool,
    view: View,
}

pub(super) fn route(
    sources: Sources,
    (layout, drawing): (Res<Layout>, Res<Drawing>),
    (mut inputs, mut hands, mut gui): (ResMut<Inputs>, ResMut<Hands>, ResMut<Gui>),
    mut queue: ResMut<Actions>,
) {
    let (gui, awake) = (&mut *gui, |actions: Vec<Action>| [vec![Action::Wake], actions].concat());
    // Events wait while a frame is made, so a slow one must not make a double tap look like two.
    if std::mem::take(&mut hands.is_tap_fresh) {
        hands.last_tap = hands.last_tap.map(|tap| PointerEvent { seconds: sources.clock.now, ..tap });
    }
    for input in inputs.0.drain(..) {
        queue.extend(match input {
            Input::Pointer(event) => hands.point(event, gui, &sources, &layout, &drawing),
            Input::Wheel(at, points) => {
                let (unit, delta) = (egui::MouseWheelUnit::Point, vec2(0.0, -points));
                let (phase, modifiers) = (egui::TouchPhase::Move, egui::Modifiers::NONE);
                gui.events
                    .extend([egui::Event::PointerMoved(at), egui::Event::MouseWheel { unit, delta, phase, modifiers }]);
                continue;
            }
            // The key that wakes the screen does nothing else, unless it is one that staff use.
            Input::Key(stroke) if sources.lockdown.is_asleep && !stroke.ctrl => vec![Action::Wake],
            Input::Key(stroke) => awake(keyboard::key(stroke, gui, &sources, &layout)),
            Input::Typing(events) if layout.focused().is_some_and(|widget| matches!(widget.role, Role::Field(_))) => {
                gui.take(events, &sources)
            }
            Input::Typing(_) => continue,
            Input::Press(id) => awake(layout.widget(&id).map_or_else(Vec::new, |_| press(&id, gui, &sources))),
            Input::Slide(id, step) => awake(
                layout.widget(&id).and_then(|widget| widget.setting_at(step)).map(Action::Set).into_iter().collect(),
            ),
            Input::Fill(id, text) => match layout.widget(&id).map(|widget| &widget.role) {
                Some(Role::Field(field)) => vec![field.action(text)],
                _ => continue,
            },
            Input::Focus(id) => {
                gui.focus(id.as_deref().filter(|id| layout.widget(id).is_some()));
                continue;
            }
            Input::Action(action) => vec![action],
        });
    }
    queue.extend(hands.on_controls.catch_up(gui, &sources));
}

/// Presses a button, as a key or a screen reader does.
fn press(id: &str, gui: &mut Gui, sources: &Sources) -> Vec<Action> {
    gui.memory.pressed = Some(egui::Id::new(id));
    gui.take([], sources)
}

/// Fingers that were on another view hold nothing in this one.
pub(super) fn follow_screen(screen: Res<Screen>, mut hands: ResMut<Hands>, mut gui: ResMut<Gui>) {
    if std::mem::replace(&mut hands.view, screen.topic.view) != screen.topic.view {
        (hands.in_plots, gui.memory.grip) = Default::default();
    }
}

impl Hands {
    fn point(
        &mut self,
        event: PointerEvent,
        gui: &mut Gui,
        sources: &Sources,
        layout: &Layout,
        drawing: &Drawing,
    ) -> Vec<Action> {
        let mut actions = Vec::new();
        let Some(event) = self.admit(event, *sources.lockdown, &mut actions) else { return actions };
        let is_still = self.landing(event.pointer).is_some_and(|landing| landing.at.distance(event.at) <= plots::SLOP);
        if event.touch != Touch::Move {
            self.landings.retain(|landing| landing.pointer != event.pointer);
            self.landings.extend((event.touch == Touch::Down).then_some(event));
        }
        if event.touch == Touch::Down {
            let is_echo = |tap: PointerEvent| {
                event.seconds - tap.seconds < DOUBLE_TAP.0 && tap.at.distance(event.at) < DOUBLE_TAP.1
            };
            if self.last_tap.take().is_some_and(is_echo) {
                return actions;
            }
        }
        let is_taken = layout.is_covered(event.at) || self.on_controls.holds(event.pointer);
        let is_open = !is_taken || self.in_plots.is_pressing(event.pointer);
        let shown = drawing.plots.iter().zip(&drawing.panels).filter(|_| is_open);
        let charts = shown.filter_map(|((place, _), frames)| Some((sources.screen.charts.get(*place)?, frames)));
        let plots: Vec<Placed> = charts
            .flat_map(|(chart, frames)| {
                frames.iter().enumerate().map(move |(panel, &plot)| Placed { chart, panel, plot })
            })
            .collect();
        let is_in_plot = self.in_plots.handle(event, &plots, &mut actions);
        if !is_in_plot {
            actions.extend(self.on_controls.handle(event, gui, sources, layout));
        } else if event.touch == Touch::Down {
            gui.focus(None);
            actions.splice(0..0, gui.take([], sources));
        }
        let is_once = |action: &Action| match layout.widget_at(event.at).map(|widget| &widget.role) {
            Some(Role::Button(button)) => button.action == *action && !button.repeats,
            _ => {
                is_still
                    && matches!(action, Action::Point(PointAction::Add(_) | PointAction::Drop(_)) | Action::Show(None))
            }
        };
        if event.touch == Touch::Up && actions.iter().any(is_once) {
            (self.last_tap, self.is_tap_fresh) = (Some(event), true);
        }
        actions
    }

    fn landing(&self, pointer: Pointer) -> Option<&PointerEvent> {
        self.landings.iter().find(|landing| landing.pointer == pointer)
    }

    /// Under lockdown a touch is a sign of life. The one that wakes the screen presses nothing, and a stuck one ends.
    fn admit(&self, event: PointerEvent, lockdown: Lockdown, actions: &mut Vec<Action>) -> Option<PointerEvent> {
        if !lockdown.is_on {
            return Some(event);
        }
        if event.touch == Touch::Down {
            actions.push(Action::Wake);
            return (!lockdown.is_asleep).then_some(event);
        }
        let since = self.landing(event.pointer)?.seconds;
        if lockdown.is_asleep || event.seconds - since >= STUCK_SECONDS {
            return Some(PointerEvent { touch: Touch::Cancel, ..event });
        }
        actions.push(Action::Wake);
        Some(event)
    }
}
