//! egui follows one pointer. The fingers that are not in a plot take turns to be it, so a resting palm blocks nothing.

use egui::{Event, Modifiers, PointerButton};

use super::plots::{MOUSE, PointerEvent, TAP_SECONDS, Touch};
use crate::figure::scene::Pos2;
use crate::ui::gui::{Gui, Sources};
use crate::ui::layout::{Layout, Role};
use crate::views::action::{Action, Pointer};

/// A finger that has slid this lately keeps the controls from the others.
const BUSY_SECONDS: f64 = 0.5;
/// A palm trembles by less than this.
const STIR: f32 = 8.0;
/// How far a finger may roll and still press a button: little where it could mean to scroll.
const ROLL: [f32; 2] = [30.0, 12.0];

#[derive(Clone, Copy)]
struct Finger {
    landed: PointerEvent,
    /// Where and when it last really moved.
    stirred: PointerEvent,
    at: Pos2,
    /// Whether it has ever been on the move.
    has_stirred: bool,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// The one that egui follows.
    lead: Option<Pointer>,
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

impl Fingers {
    pub fn holds(&self, pointer: Pointer) -> bool {
        self.find(pointer).is_some()
    }

    fn find(&self, pointer: Pointer) -> Option<&Finger> {
        self.down.iter().find(|finger| finger.landed.pointer == pointer)
    }

    pub fn handle(&mut self, event: PointerEvent, gui: &mut Gui, sources: &Sources, layout: &Layout) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.lead == Some(event.pointer) && matches!(event.touch, Touch::Down | Touch::Cancel) {
            actions = self.step_down(gui, sources);
        }
        let known = self.down.extract_if(.., |finger| finger.landed.pointer == event.pointer).next();
        let new = Finger { landed: event, stirred: event, at: event.at, has_stirred: false };
        let Some(mut finger) = (event.touch == Touch::Down).then_some(new).or(known) else {
            if event.pointer == MOUSE && event.touch == Touch::Move && self.lead.is_none() {
                gui.memory.is_touch = false;
                gui.events.push(Event::PointerMoved(event.at));
            }
            return actions;
        };
        let stirs = finger.stirred.at.distance(event.at) > STIR;
        let wants_the_lead = match event.touch {
            Touch::Down => true,
            Touch::Move => stirs,
            Touch::Up => !finger.has_stirred && event.seconds - finger.landed.seconds < TAP_SECONDS,
            Touch::Cancel => false,
        };
        if wants_the_lead && self.lead != Some(event.pointer) && !self.is_busy(event.seconds) {
            actions.extend(self.step_down(gui, sources));
            actions.extend(self.take_the_lead(finger, stirs, gui, sources, layout));
        }
        if stirs {
            (finger.stirred, finger.has_stirred) = (event, true);
        }
        if matches!(event.touch, Touch::Down | Touch::Move) {
            self.down.push(Finger { at: event.at, ..finger });
        }
        match event.touch {
            _ if self.lead != Some(event.pointer) => {}
            Touch::Move => gui.events.push(Event::PointerMoved(event.at)),
            Touch::Up => {
                actions.extend(self.catch_up(gui, sources));
                actions.extend(gui.take([button(event.at, false)], sources));
                gui.events.extend((event.pointer != MOUSE).then_some(Event::PointerGone));
                actions.extend(self.let_go(gui));
            }
            Touch::Down | Touch::Cancel => {}
        }
        actions
    }

    /// A finger's moves wait, so that many in a frame cost one pass.
    pub fn catch_up(&self, gui: &mut Gui, sources: &Sources) -> Vec<Action> {
        if self.lead.is_some() && !gui.events.is_empty() { gui.take([], sources) } else { Vec::new() }
    }

    fn is_busy(&self, now: f64) -> bool {
        let lead = self.lead.and_then(|lead| self.find(lead));
        lead.is_some_and(|lead| lead.has_stirred && now - lead.stirred.seconds < BUSY_SECONDS)
    }

    /// egui sees the finger land. One that is on the move goes on with its slider or its pane, and presses nothing.
    fn take_the_lead(
        &mut self,
        finger: Finger,
        is_moving: bool,
        gui: &mut Gui,
        sources: &Sources,
        layout: &Layout,
    ) -> Vec<Action> {
        let has_slider =
            layout.widget_at(finger.landed.at).is_some_and(|widget| matches!(widget.role, Role::Slider(_)));
        let at = if has_slider { finger.landed.at } else { finger.at };
        let may_scroll = layout.scrollers.iter().any(|pane| pane.contains(at));
        let roll = if is_moving { 0.0 } else { ROLL[usize::from(may_scroll)] };
        gui.context.options_mut(|options| options.input_options.max_click_dist = roll);
        (self.lead, gui.memory.is_touch) = (Some(finger.landed.pointer), finger.landed.pointer != MOUSE);
        // Otherwise a pane would take the leap from the last place for a drag.
        let parted = gui.take([Event::PointerGone], sources);
        [parted, gui.take([Event::PointerMoved(at), button(at, true)], sources)].concat()
    }

    /// egui knows no cancelled touch, so it gets a release that is too late to be a click.
    fn step_down(&mut self, gui: &mut Gui, sources: &Sources) -> Vec<Action> {
        let Some(at) = self.lead.and_then(|lead| self.find(lead)).map(|lead| lead.at) else { return Vec::new() };
        let mut actions = self.catch_up(gui, sources);
        actions.extend(self.let_go(gui));
        let limit =
            |gui: &Gui, seconds| gui.context.options_mut(|options| options.input_options.max_click_duration = seconds);
        limit(gui, -1.0);
        actions.extend(gui.take([button(at, false), Event::PointerGone], sources));
        limit(gui, f64::INFINITY);
        actions
    }

    fn let_go(&mut self, gui: &mut Gui) -> Option<Action> {
        self.lead = None;
        gui.memory.grip.take().filter(|grip| grip.is_sliding).map(|_| Action::EndGesture)
    }
}
