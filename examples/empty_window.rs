//! A Bevy window with nothing in it, which the lab's frame rate and memory are measured against.

use bevy::prelude::*;
use overfit_lab::app::{engine, platform};

fn main() {
    engine(platform::window(&Default::default()))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, || eprintln!("frame 0 empty"))
        .run();
}
