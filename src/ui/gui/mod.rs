//! egui lays out and runs the controls. The window only paints what it gives, so the tests run the same passes.

mod access;
mod buttons;
mod dialogs;
mod dock;
mod header;
mod items;
mod panes;
mod pen;
mod pictures;
mod sliders;
mod style;
mod words;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use egui::{Event, FullOutput, Id, OutputCommand, RawInput, Rect, ViewportId};

use super::arrange::{Arrangement, Scale};
use super::layout::Layout;
use super::screen::{Screen, Topic};
use super::{Animation, Drawing, Viewport};
use crate::lab::{Actions, Clock, Lockdown, Pointing};
use crate::settings::Preferences;
use crate::theme::Theme;
use crate::views::OpenView;
use crate::views::action::{Action, Dialog, Effect, Hover};
use pen::Pen;

#[derive(Resource)]
pub struct Gui {
    pub context: egui::Context,
    /// For the window to take and paint.
    pub output: FullOutput,
    /// For the next pass.
    pub(super) events: Vec<Event>,
    pub(super) memory: Memory,
}

/// What lasts from one pass to the next, beyond what egui keeps.
#[derive(Default)]
pub(super) struct Memory {
    topic: Topic,
    theme: Option<Theme>,
    text_size: Option<f64>,
    /// The dock's page, once the user has picked one.
    page: Option<usize>,
    /// The item of the guide that was last brought into sight, and whether that was as news.
    revealed: Option<(usize, bool)>,
    has_shown_options: bool,
    /// The control that was last brought into sight for having the keyboard.
    focused: Option<Id>,
    /// The button whose press has just put more controls under it.
    uncovered: Option<Id>,
    typing: Option<sliders::Typing>,
    lettered: words::Lettered,
    pub grip: Option<sliders::Grip>,
    pub is_touch: bool,
    /// A button that a key or a screen reader presses in this pass.
    pub pressed: Option<Id>,
    /// The lines that the arrow keys have scrolled the dialog up by.
    pub dialog_scroll: f32,
}

/// What a pass is made from.
#[derive(SystemParam)]
pub struct Sources<'w> {
    pub screen: Res<'w, Screen>,
    pub lockdown: Res<'w, Lockdown>,
    prefs: Res<'w, Preferences>,
    viewport: Res<'w, Viewport>,
    pub clock: Res<'w, Clock>,
}

impl Default for Gui {
    fn default() -> Self {
        Self { context: style::context(), output: FullOutput::default(), events: Vec::new(), memory: Memory::default() }
    }
}

impl Gui {
    /// Lets the controls take the events, and returns what they ask for.
    pub(super) fn take(&mut self, events: impl IntoIterator<Item = Event>, sources: &Sources) -> Vec<Action> {
        self.events.extend(events);
        self.pass(sources, |_, _| {}).1
    }

    pub(super) fn focus(&mut self, id: Option<&str>) {
        self.context.memory_mut(|memory| match id {
            Some(id) => memory.request_focus(Id::new(id)),
            None => memory.stop_text_input(),
        });
    }

    fn pass(&mut self, sources: &Sources, mut finish: impl FnMut(&mut egui::Ui, &mut Pen)) -> (Layout, Vec<Action>) {
        let Sources { screen, prefs, viewport, clock, lockdown } = sources;
        if self.memory.theme.replace(prefs.theme) != Some(prefs.theme) {
            style::apply(&self.context, prefs.theme);
        }
        // A new size waits for the menu to close, so that the control for it holds still under the hand.
        self.memory.text_size.take_if(|_| screen.topic.dialog != Some(Dialog::Menu));
        let scale = Scale::new(viewport.size, *self.memory.text_size.get_or_insert(prefs.text_size), lockdown.inches);
        let window = viewport.size / scale.zoom;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, window)),
            time: Some(clock.now),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(viewport.pixel_ratio * scale.zoom);
        let plan = Arrangement::new(window, screen, scale.text);
        let (mut layout, mut actions) = (Layout::default(), Vec::new());
        let mut output = self.context.run_ui(input, |ui| {
            let mut pen = Pen::new(screen, prefs, &plan, scale.text, &mut self.memory, &mut actions);
            (pen.layout.window, pen.layout.zoom) = (window, scale.zoom);
            pen.screen(ui);
            finish(ui, &mut pen);
            layout = pen.finish();
        });
        // Only the host can reach the clipboard.
        actions.extend(output.platform_output.commands.drain(..).filter_map(|command| match command {
            OutputCommand::CopyText(text) => Some(Action::Do(Effect::Copy(text))),
            _ => None,
        }));
        self.output.append(output);
        (layout, actions)
    }
}

/// The frame's last pass: the controls as the actions have left them, and the charts in the room that they leave.
pub(super) fn show(
    sources: Sources,
    (open, pointing): (Res<OpenView>, Res<Pointing>),
    (mut gui, mut layout, mut queue): (ResMut<Gui>, ResMut<Layout>, ResMut<Actions>),
    (mut animation, mut drawing): (ResMut<Animation>, ResMut<Drawing>),
) {
    let mut is_outdated = animation.advance(sources.clock.motion) || sources.screen.is_changed();
    gui.memory.lettered.start_frame();
    let (new_layout, actions) = gui.pass(&sources, |ui, pen| {
        let Layout { window, cards, slots, .. } = &pen.layout;
        if std::mem::take(&mut is_outdated) || (window, cards, slots) != (&layout.window, &layout.cards, &layout.slots)
        {
            *drawing = animation.draw(&pen.layout, sources.prefs.theme);
        }
        pen.chart_labels(ui, &drawing.scene.labels);
        pen.work_in_progress(ui, open.progress);
        access::describe(ui.ctx(), &sources.screen, &pen.layout);
        match pointing.hover {
            Some(Hover::Point(_)) => ui.ctx().set_cursor_icon(egui::CursorIcon::Grab),
            Some(Hover::Step(..)) => ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand),
            None => {}
        }
    });
    layout.set_if_neq(new_layout);
    if !actions.is_empty() {
        queue.extend(actions);
        gui.context.request_repaint();
    }
}
