//! The lab, with F12 made to destroy the GPU device, for checking that the picture comes back.

use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use overfit_lab::{modes, platform};

fn main() {
    let destroy = |device: Res<RenderDevice>| {
        device.wgpu_device().destroy();
        // Only a poll makes wgpu report the loss.
        device.poll(PollType::wait_indefinitely()).ok();
        eprintln!("device destroyed");
    };
    platform::build(modes::open_at("?speed=2"))
        .add_systems(Update, destroy.run_if(input_just_pressed(KeyCode::F12)))
        .run();
}
