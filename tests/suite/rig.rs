//! The lab's own schedule with a screen of some size, driven by fingers and keys, with no window.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use overfit_lab::choice::Choice;
use overfit_lab::data::edits::{PointId, Set};
use overfit_lab::figure::Pick;
use overfit_lab::figure::layout::screen_from_unit;
use overfit_lab::figure::scene::{Pos2, Rect, Vec2, vec2};
use overfit_lab::lab::{Clock, Lab, WorkLimit};
use overfit_lab::modes::lesson::{LessonAction, Source};
pub use overfit_lab::modes::open_at as at;
use overfit_lab::settings::Key;
use overfit_lab::settings::link::{self, Audience};
use overfit_lab::ui::gui::Gui;
use overfit_lab::ui::input::plots::{PointerEvent, Touch};
use overfit_lab::ui::input::{Input, Inputs};
use overfit_lab::ui::layout::{Layout, Role, Widget};
use overfit_lab::ui::screen::Screen;
use overfit_lab::ui::{Drawing, Viewport};
use overfit_lab::views::Context;
use overfit_lab::views::action::{Action, KeyName, Keystroke};
use overfit_lab::views::report::Report;
use serde_json::{Map, Value};

/// A setting as a link would spell it.
pub fn set(name: &str, value: impl ToString) -> Action {
    Action::Set(Key::named(name).and_then(|key| key.read(&value.to_string())).expect(name))
}

pub fn lesson_file(name: &str, text: &str) -> Action {
    LessonAction::Open(Source::file(name, text.to_owned())).into()
}

/// Such as `n`, `ArrowUp` or `Ctrl+Shift+z`.
pub fn keystroke(name: &str) -> Keystroke {
    let key = KeyName::named(name.trim_start_matches("Ctrl+").trim_start_matches("Shift+"));
    Keystroke { key, ctrl: name.contains("Ctrl+"), shift: name.contains("Shift+") }
}

pub fn report(cx: &Context) -> Map<String, Value> {
    Report::new(cx).json()
}

/// As a page does it: from its address, and from what the device has kept.
pub fn reloaded(lab: &Lab) -> Lab {
    let link = lab.link(Audience::Reload);
    let mut asked = link::read(&link.text);
    asked.add_kept(&link.kept.map(|kept| kept.text()).unwrap_or_default());
    overfit_lab::modes::open(asked)
}

pub fn change<R: Resource<Mutability = Mutable>>(lab: &mut Lab) -> Mut<'_, R> {
    lab.0.world_mut().resource_mut()
}

pub fn training(index: u32) -> PointId {
    PointId { set: Set::Train, added: false, index }
}

#[derive(Debug)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub clip: Rect,
    pub size: f32,
    pub is_cut: bool,
}

pub struct Rig {
    pub lab: Lab,
}

impl Rig {
    pub fn new(address: &str) -> Self {
        Self::sized(address, vec2(1600.0, 900.0))
    }

    pub fn sized(address: &str, pixels: Vec2) -> Self {
        let lab = at(address);
        assert_eq!(lab.notices(), [], "{address}");
        Self::with_screen(lab, pixels)
    }

    pub fn showing(lab: Lab) -> Self {
        Self::with_screen(lab, vec2(1600.0, 900.0))
    }

    pub fn with_screen(mut lab: Lab, pixels: Vec2) -> Self {
        lab.0.add_plugins(overfit_lab::ui::plugin_for(pixels));
        let mut rig = Self { lab };
        rig.draw(1.0);
        rig
    }

    pub fn resize(&mut self, pixels: Vec2) {
        change::<Viewport>(&mut self.lab).size = pixels;
        self.draw(1.0);
    }

    pub fn screen(&self) -> &Screen {
        self.lab.get()
    }

    pub fn layout(&self) -> &Layout {
        self.lab.get()
    }

    pub fn drawing(&self) -> &Drawing {
        self.lab.get()
    }

    /// All the text that egui has painted, and where.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.lab.get::<Gui>().output.shapes.iter().filter_map(|clipped| {
            let egui::Shape::Text(text) = &clipped.shape else { return None };
            let (galley, clip) = (&text.galley, clipped.clip_rect);
            let (rect, size) =
                (galley.rect.translate(text.pos.to_vec2()), galley.job.sections.first()?.format.font_id.size);
            (!galley.is_empty()).then(|| Label {
                text: galley.job.text.clone(),
                rect,
                clip,
                size,
                is_cut: galley.elided,
            })
        })
    }

    pub fn seconds(&self) -> f64 {
        self.lab.get::<Clock>().now
    }

    /// One frame, in which only the picture moves on.
    pub fn draw(&mut self, motion: f32) {
        self.lab.frame(Clock { motion, ..Clock::default() }, WorkLimit::default());
    }

    /// All in one frame.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.lab.send(action));
        self.draw(1.0);
    }

    pub fn wait(&mut self, seconds: f64) {
        self.lab.frame(Clock { delta: seconds, motion: 1.0, ..Clock::default() }, WorkLimit::default());
    }

    /// For the next frame.
    pub fn feed(&mut self, input: Input) {
        change::<Inputs>(&mut self.lab).0.push(input);
    }

    pub fn feed_touch(&mut self, pointer: u64, touch: Touch, at: Pos2) {
        self.feed(Input::Pointer(PointerEvent { pointer, touch, at, seconds: self.seconds() }));
    }

    pub fn touch(&mut self, pointer: u64, touch: Touch, at: Pos2) {
        self.feed_touch(pointer, touch, at);
        self.draw(1.0);
    }

    /// The hand's time alone passes, and nothing plays on.
    pub fn pause(&mut self, seconds: f64) {
        change::<Clock>(&mut self.lab).now += seconds;
    }

    /// A finger rests, lands, stays a moment and lifts.
    pub fn tap(&mut self, at: Pos2) {
        self.draw(1.0);
        self.pause(2.0);
        self.tap_at_once(at);
    }

    pub fn tap_at_once(&mut self, at: Pos2) {
        self.touch(9, Touch::Down, at);
        self.pause(0.1);
        self.touch(9, Touch::Up, at);
    }

    #[track_caller]
    pub fn widget(&self, id: &str) -> Pos2 {
        let ids: Vec<_> = self.layout().widgets.iter().map(|widget| &widget.id).collect();
        self.layout().widget(id).unwrap_or_else(|| panic!("no usable {id} among {ids:?}")).rect.center()
    }

    #[track_caller]
    pub fn tap_widget(&mut self, id: &str) {
        self.tap(self.widget(id));
    }

    /// Taps a slider's track at this step.
    #[track_caller]
    pub fn slide_to(&mut self, id: &str, step: usize) {
        let Some(Widget { role: Role::Slider(slider), rect, .. }) = self.layout().widget(id) else {
            panic!("no slider {id}")
        };
        self.tap(rect.shrink(14.0).lerp_inside([step as f32 / (slider.steps.len() - 1) as f32, 0.5]));
    }

    /// As a screen reader does, even where the button is scrolled out of sight.
    #[track_caller]
    pub fn press(&mut self, id: &str) {
        self.widget(id);
        self.feed(Input::Press(id.to_owned()));
        self.draw(1.0);
    }

    pub fn key(&mut self, name: &str) {
        self.feed(Input::Key(keystroke(name)));
        self.draw(1.0);
    }

    /// A place in the data plot.
    pub fn in_plot(&self, unit: [f32; 2]) -> Pos2 {
        screen_from_unit(self.drawing().plots[0].1, unit)
    }

    pub fn point(&self, id: PointId) -> Pos2 {
        let Pick::Points(spots) = &self.screen().charts[0].pick else { panic!("the plot has no points") };
        self.in_plot(spots.iter().find(|spot| spot.0 == id).expect("the point is drawn").1)
    }
}
