//! Lessons: steps of text and settings, with questions and tasks.

mod actions;
mod expression;
mod file;
mod marking;
mod pane;
mod parse;
mod progress;
mod saving;
mod search;
mod source;
mod staging;
mod study;
mod summary;
mod syntax;
mod template;
mod wording;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::order::{Mode, Place};
use crate::lab::{self, Open, Outdated, Phase};
use crate::ui::screen::Openers;
pub use actions::LessonAction;
pub use expression::{Condition, Scope};
pub use file::{ATTRACT, Lesson, OFFERED, Step, bundled};
pub use progress::{Outcome, Progress};
pub use search::Search;
pub use source::{LessonTable, Source};
pub use study::Study;
pub use wording::Filled;

pub fn plugin(app: &mut App) {
    lab::save_with_settings::<Progress>(app);
    lab::undo_with_settings::<Progress>(app);
    app.world_mut().get_resource_or_init::<Openers>().0.push(("lessons", pane::lesson_list()));
    app.init_resource::<study::Course>()
        .add_systems(Open, saving::open.in_set(Place::Open(Mode::Lesson)))
        .add_systems(lab::Step, actions::act.in_set(Place::Intercept(Mode::Lesson)))
        .add_systems(lab::Step, actions::follow.in_set(Place::React(Mode::Lesson)))
        .add_systems(Update, wording::settle.in_set(Phase::Settle).run_if(resource_changed::<Outdated>))
        .add_systems(Update, pane::decorate.in_set(Place::Decorate(Mode::Lesson)));
}
