//! The lab's own schedule with a screen of some size, driven by fingers and keys, with no window.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use overfit_lab::choice::Choice;
use overfit_lab::data::edits::{PointId, Set};
use overfit_lab::figure::Pick;
use overfit_lab::figure::layout::screen_from_unit;
use overfit_lab::figure::scene::{Label, Pos2, Vec2, vec2};
use overfit_lab::lab::{Clock, Lab, WorkLimit};
use overfit_lab::modes::lesson::{LessonAction, Source};
pub use overfit_lab::modes::open_at as at;
use overfit_lab::settings::Key;
use overfit_lab::settings::link::{self, Audience};
use overfit_lab::ui::input::plots::{PointerEvent, Touch};
use overfit_lab::ui::input::{Input, Inputs};
use overfit_lab::ui::layout::Layout;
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

pub struct Rig {
    pub lab: Lab,
}

impl Rig {
    pub fn new(address: &str) -> Self {
        Self::sized(address, vec2(1600.0, 900.0))
    }

    pub fn sized(address: &str, pixels: Vec2) -> Self {
        let mut rig = Self { lab: at(address) };
        assert_eq!(rig.lab.notices(), [], "{address}");
        rig.resize(pixels);
        rig
    }

    pub fn showing(lab: Lab) -> Self {
        let mut rig = Self { lab };
        rig.resize(vec2(1600.0, 900.0));
        rig
    }

    pub fn resize(&mut self, pixels: Vec2) {
        change::<Viewport>(&mut self.lab).0 = Some(pixels);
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

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.layout().layers.iter().flat_map(|layer| &layer.scene.labels).chain(&self.drawing().scene.labels)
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

    pub fn tap(&mut self, at: Pos2) {
        self.touch(9, Touch::Down, at);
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
