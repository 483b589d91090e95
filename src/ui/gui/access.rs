//! Tells screen readers what is in the window, through egui's AccessKit tree.

use egui::{Id, accesskit};

use crate::ui::layout::{Layout, Role};
use crate::ui::screen::Screen;

/// Does nothing unless the context has AccessKit turned on.
pub fn describe(context: &egui::Context, screen: &Screen, layout: &Layout) {
    for (name, words) in [("status", &screen.status), ("news", &screen.news)] {
        let is_on = context.accesskit_node_builder(Id::new(name), |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Polite);
            node.set_label(words.as_str());
        });
        if is_on.is_none() {
            return;
        }
    }
    for widget in &layout.widgets {
        context.accesskit_node_builder(Id::new(&widget.id), |node| {
            let egui::Rect { min, max } = widget.rect;
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
            describe_role(&widget.role, node);
        });
    }
}

fn describe_role(role: &Role, node: &mut accesskit::Node) {
    match role {
        Role::Button(button) => {
            node.set_role(accesskit::Role::Button);
            node.set_label(button.label.as_str());
            if !button.enabled {
                node.set_disabled();
            }
            if let Some(is_on) = button.is_on() {
                node.set_toggled(is_on.into());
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
        Role::Field(field) => {
            node.set_role(accesskit::Role::TextInput);
            node.set_label(field.label.as_str());
            node.add_action(accesskit::Action::SetValue);
            if node.value().is_none() {
                node.set_value(field.text.as_str());
            }
        }
        Role::Text(text) | Role::Heading(text) => {
            node.set_role(accesskit::Role::Label);
            node.set_value(text.as_str());
        }
    }
}
