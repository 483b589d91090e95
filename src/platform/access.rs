//! Tells screen readers what is in the window, through egui's AccessKit tree, and takes their requests.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, accesskit};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::events::{Sent, send};
use crate::ui::layout::{Attention, Layout, Role};
use crate::ui::screen::Screen;
use crate::views::content::Look;

pub fn plugin(app: &mut App) {
    let is_wanted = |requested: Res<AccessibilityRequested>| requested.get();
    let describe =
        |mut egui: Single<&mut EguiContext>, screen: Res<Screen>, layout: Res<Layout>, attention: Res<Attention>| {
            describe(egui.get_mut(), &screen, &layout, &attention);
        };
    app.add_systems(EguiPrimaryContextPass, describe.run_if(is_wanted));
}

pub fn describe(context: &egui::Context, screen: &Screen, layout: &Layout, attention: &Attention) {
    context.accesskit_node_builder(Id::new("status"), |node| {
        node.set_role(accesskit::Role::Status);
        node.set_live(accesskit::Live::Polite);
        node.set_label(screen.status.as_str());
    });
    for widget in &layout.widgets {
        let id = Id::new(&widget.id);
        context.accesskit_node_builder(id, |node| {
            let egui::Rect { min, max } = widget.rect;
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
            describe_role(&widget.role, node);
            if widget.is_usable() {
                node.add_action(accesskit::Action::Focus);
            }
        });
        if attention.focus() == Some(&widget.id) {
            context.memory_mut(|memory| memory.request_focus(id));
        }
    }
}

fn describe_role(role: &Role, node: &mut accesskit::Node) {
    match role {
        Role::Button(button) => {
            node.set_role(accesskit::Role::Button);
            node.set_label(button.label.as_str());
            if button.enabled {
                node.add_action(accesskit::Action::Click)
            } else {
                node.set_disabled()
            }
            if let Look::Toggle(on) = button.look {
                node.set_toggled(on.into());
            }
        }
        Role::Slider(slider) => {
            node.set_role(accesskit::Role::Slider);
            node.set_label(format!("{}: {}", slider.label, slider.value));
            node.set_numeric_value(slider.place as f64);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(slider.steps.len().saturating_sub(1) as f64);
            node.set_numeric_value_step(1.0);
            [accesskit::Action::Increment, accesskit::Action::Decrement, accesskit::Action::SetValue]
                .into_iter()
                .for_each(|action| node.add_action(action));
        }
        Role::Text(text) | Role::Heading(text) => {
            node.set_role(accesskit::Role::Label);
            node.set_value(text.as_str());
        }
    }
}

pub(super) fn forward(mut requests: MessageReader<ActionRequest>, layout: Res<Layout>) {
    for ActionRequest(request) in requests.read() {
        let Some(widget) =
            layout.widgets.iter().find(|widget| Id::new(&widget.id).accesskit_id() == request.target_node)
        else {
            continue;
        };
        let (id, place) = (widget.id.clone(), if let Role::Slider(slider) = &widget.role { slider.place } else { 0 });
        send(match (request.action, &request.data) {
            (accesskit::Action::Click, _) => Sent::Press(id),
            (accesskit::Action::Focus, _) => Sent::Focus(Some(id)),
            (accesskit::Action::Increment, _) => Sent::Slide(id, place + 1),
            (accesskit::Action::Decrement, _) => Sent::Slide(id, place.saturating_sub(1)),
            (accesskit::Action::SetValue, Some(accesskit::ActionData::NumericValue(value))) => {
                Sent::Slide(id, *value as usize)
            }
            _ => continue,
        });
    }
}
