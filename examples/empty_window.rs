//! A Bevy window with nothing in it, which the lab's frame rate and memory are measured against.

use bevy::prelude::*;
use overfit_lab::{modes, platform};

fn main() {
    let mut app = App::new();
    platform::add_engine(&mut app, platform::window(&modes::open_at("")));
    app.add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, || eprintln!("frame 0 empty"))
        .run();
}
