//! Lessons, the game and the kiosk. Each is a plugin that owns its state, and that the core does not name.

mod flags;
pub mod game;
pub mod kiosk;
pub mod lesson;
mod order;

use bevy_app::App;

use crate::lab::{self, Host, Lab};
use crate::settings::link::{self, Asked};
use crate::ui;
pub use flags::LESSON;

/// The whole lab, short of a window.
pub fn app() -> App {
    let mut app = App::new();
    app.add_plugins((lab::plugin, ui::plugin, order::plugin, kiosk::plugin, lesson::plugin, game::plugin));
    app
}

/// With all its results in, and the same every time.
pub fn open(asked: Asked) -> Lab {
    Lab::launch(app(), asked, Host::default()).finished()
}

pub fn open_at(address: &str) -> Lab {
    open(link::read(address))
}
