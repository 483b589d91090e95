//! Takes a native screen reader's requests.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use egui::accesskit::{Action, ActionData};

use super::events::{Sent, send};
use crate::ui::layout::{Layout, Role};

/// How often to look for a screen reader, and then for its requests.
const LOOKS: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(40)];

/// Bevy queues a request without waking the app, so a thread watches the queue.
pub(super) fn watch(
    mut created: MessageReader<WindowCreated>,
    (handlers, requested): (Res<WinitActionRequestHandlers>, Res<AccessibilityRequested>),
    proxy: Res<EventLoopProxyWrapper>,
) {
    for queue in created.read().filter_map(|event| handlers.get(&event.window).cloned()) {
        let (requested, proxy) = (requested.clone(), (**proxy).clone());
        std::thread::spawn(move || {
            let (mut was_on, mut was_asked) = (false, false);
            loop {
                std::thread::sleep(LOOKS[usize::from(was_on)]);
                let (is_on, is_asked) = (requested.get(), queue.lock().is_ok_and(|queue| !queue.is_empty()));
                // One frame takes a request off the queue, and the next acts on it.
                if (is_on != was_on || is_asked || was_asked) && proxy.send_event(WinitUserEvent::WakeUp).is_err() {
                    return;
                }
                (was_on, was_asked) = (is_on, is_asked);
            }
        });
    }
}

/// bevy_egui would have the tree built in every frame, for nobody.
pub(super) fn describe_if_wanted(requested: Res<AccessibilityRequested>, gui: Res<crate::ui::gui::Gui>) {
    if requested.get() { gui.context.enable_accesskit() } else { gui.context.disable_accesskit() }
}

pub(super) fn forward(mut requests: MessageReader<ActionRequest>, layout: Res<Layout>) {
    for ActionRequest(request) in requests.read() {
        let Some(widget) =
            layout.widgets.iter().find(|widget| egui::Id::new(&widget.id).accesskit_id() == request.target_node)
        else {
            continue;
        };
        let (id, place) = (widget.id.clone(), if let Role::Slider(slider) = &widget.role { slider.place } else { 0 });
        send(match (request.action, &request.data) {
            (Action::Click, _) => Sent::Press(id),
            (Action::Focus, _) => Sent::Focus(Some(id)),
            (Action::Increment, _) => Sent::Slide(id, place + 1),
            (Action::Decrement, _) => Sent::Slide(id, place.saturating_sub(1)),
            (Action::SetValue, Some(ActionData::NumericValue(value))) => Sent::Slide(id, *value as usize),
            (Action::SetValue, Some(ActionData::Value(text))) => Sent::Fill(id, text.to_string()),
            _ => continue,
        });
    }
}
