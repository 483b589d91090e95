//! Fingers on buttons, sliders and scrolling panes.

use super::plots::{MOUSE, PointerEvent, Touch};
use crate::figure::scene::Pos2;
use crate::settings::Setting;
use crate::ui::layout::{Attention, Layout, Region, Role, Widget};
use crate::views::action::{Action, Pointer};

/// How far a finger goes before it counts as sliding, or as scrolling.
const SLIDE: f32 = 4.0;
const SCROLL: f32 = 9.0;
/// How far off a button a finger may lift, and still press it.
const STRAY: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Undecided,
    Sliding,
    Scrolling(Region),
}

struct Press {
    start: PointerEvent,
    last: Pos2,
    widget: Option<Widget>,
    /// The pane under it, if that can scroll.
    pane: Option<Region>,
    motion: Motion,
}

#[derive(Default)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn is_pressing(&self, pointer: Pointer) -> bool {
        self.0.iter().any(|press| press.start.pointer == pointer)
    }

    pub fn handle(
        &mut self,
        event: PointerEvent,
        layout: &Layout,
        attention: &mut Attention,
        actions: &mut Vec<Action>,
    ) {
        let mut press = self.0.extract_if(.., |press| press.start.pointer == event.pointer).next();
        if event.touch == Touch::Down {
            // Its last lift was lost.
            actions.extend(press.filter(|press| press.motion == Motion::Sliding).map(|_| Action::EndGesture));
            let (widget, pane) = (layout.widget_at(event.at).cloned(), layout.scrollable_at(event.at));
            if widget.is_none() && layout.dialog.is_some_and(|dialog| !dialog.contains(event.at)) {
                return actions.push(Action::Show(None));
            }
            press = Some(Press { start: event, last: event.at, widget, pane, motion: Motion::Undecided });
        }
        let Some(mut press) = press else { return };
        press.follow(event, layout, attention, actions);
        match event.touch {
            Touch::Down | Touch::Move => self.0.push(Press { last: event.at, ..press }),
            Touch::Up | Touch::Cancel => {
                actions.extend((press.motion == Motion::Sliding).then_some(Action::EndGesture))
            }
        }
    }
}

impl Press {
    /// Where the pane can scroll, a finger on a slider must first show which it means.
    fn decide(&self, event: PointerEvent, is_on_slider: bool) -> Motion {
        let travel = (event.at - self.start.at).abs();
        let means_slider = event.pointer == MOUSE || travel.x > SLIDE.max(travel.y) || event.touch == Touch::Up;
        match self.pane {
            pane if is_on_slider && (pane.is_none() || means_slider) => Motion::Sliding,
            Some(pane) if travel.y > SCROLL => Motion::Scrolling(pane),
            _ => Motion::Undecided,
        }
    }

    fn follow(&mut self, event: PointerEvent, layout: &Layout, attention: &mut Attention, actions: &mut Vec<Action>) {
        let widget = self.widget.as_ref().filter(|_| event.touch != Touch::Cancel);
        let slid_to = widget.and_then(|widget| widget.setting_under(event.at.x));
        if self.motion == Motion::Undecided {
            self.motion = self.decide(event, slid_to.is_some());
            actions.extend((self.motion == Motion::Sliding).then_some(Action::BeginGesture));
        }
        match (self.motion, widget) {
            (Motion::Sliding, _) => actions.extend(slid_to.map(Action::Slide)),
            (Motion::Scrolling(pane), _) => attention.scroll(pane, self.last.y - event.at.y),
            (Motion::Undecided, Some(widget))
                if event.touch == Touch::Up && widget.rect.expand(STRAY).contains(event.at) =>
            {
                actions.extend(press(&widget.id, layout, attention));
            }
            _ => {}
        }
    }
}

/// Presses a button, as a finger, a key or a screen reader does.
pub fn press(id: &str, layout: &Layout, attention: &mut Attention) -> Option<Action> {
    let Widget { role: Role::Button(button), rect, clip, region, .. } = layout.widget(id)? else { return None };
    // The settings that this uncovers would otherwise be out of sight.
    if button.action == Action::Set(Setting::More(true)) {
        attention.scroll(*region, rect.min.y - clip.center().y + clip.height() / 6.0);
    }
    Some(button.action.clone())
}
