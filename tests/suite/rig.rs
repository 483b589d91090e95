//! The lab on a stage of some size, driven by fingers and keys, with no window.

use overfit_lab::data::edits::{PointId, Set};
use overfit_lab::figure::Pick;
use overfit_lab::figure::layout::screen_from_unit;
use overfit_lab::figure::scene::{Pos2, Vec2, vec2};
use overfit_lab::ui::layout::Stage;
use overfit_lab::ui::layout::pointers::{Phase, PointerEvent};
use overfit_lab::views::action::Action;
use overfit_lab::workbench::Workbench;

pub struct Rig {
    pub bench: Workbench,
    pub stage: Stage,
    pub pixels: Vec2,
    pub seconds: f64,
}

pub fn training(index: u32) -> PointId {
    PointId { set: Set::Train, added: false, index }
}

impl Rig {
    pub fn new(address: &str) -> Self {
        Self::sized(address, vec2(1600.0, 900.0))
    }

    pub fn sized(address: &str, pixels: Vec2) -> Self {
        let mut rig = Self { bench: Workbench::at(address), stage: Stage::default(), pixels, seconds: 0.0 };
        assert_eq!(rig.bench.session.notices, [], "{address}");
        rig.draw(1.0);
        rig
    }

    /// One frame, `seconds` into any animation.
    pub fn draw(&mut self, seconds: f32) {
        self.stage.show(&self.bench.context(), &self.bench.session);
        self.bench.session.tween_seconds = None;
        self.stage.update(seconds, self.pixels, &self.bench.settings, self.bench.session.chart);
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.bench.act(action));
        self.draw(1.0);
    }

    pub fn wait(&mut self, seconds: f64) {
        self.seconds += seconds;
        self.bench.tick(seconds);
        self.draw(1.0);
    }

    pub fn touch(&mut self, pointer: u64, phase: Phase, at: Pos2) {
        let actions =
            self.stage.pointer(PointerEvent { pointer, phase, at, seconds: self.seconds }, &self.bench.session);
        self.act(actions);
    }

    pub fn tap(&mut self, at: Pos2) {
        self.touch(9, Phase::Down, at);
        self.touch(9, Phase::Up, at);
    }

    pub fn tap_widget(&mut self, id: &str) {
        let ids: Vec<_> = self.stage.frame.widgets.iter().map(|widget| &widget.id).collect();
        let widget = self.stage.widget(id).unwrap_or_else(|| panic!("no usable {id} among {ids:?}"));
        self.tap(widget.rect.center());
    }

    pub fn key(&mut self, key: &str) {
        let actions = self.stage.key(key, &self.bench.session);
        self.act(actions);
    }

    /// A place in the data plot.
    pub fn in_plot(&self, unit: [f32; 2]) -> Pos2 {
        screen_from_unit(self.stage.plots[0].1, unit)
    }

    pub fn point(&self, id: PointId) -> Pos2 {
        let Pick::Points(spots) = &self.stage.screen.charts[0].pick else { panic!("the plot has no points") };
        self.in_plot(spots.iter().find(|spot| spot.0 == id).expect("the point is drawn").1)
    }
}
