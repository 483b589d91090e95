//! Runs frames by hand, where no window does.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::{Actions, Clock, Host, Launch, Open, Overlay, WorkLimit};
use crate::settings::SettingsRef;
use crate::settings::link::{Asked, Audience, Link};
use crate::text::Message;
use crate::views::Context;
use crate::views::action::Action;

pub struct Lab(pub App);

impl Lab {
    /// `app` has the core's plugin, and any others. Longer work is left to do.
    pub fn launch(mut app: App, asked: Asked, host: Host) -> Self {
        let mut launch = Launch::default();
        launch.asked = asked;
        app.insert_resource(launch).insert_resource(host).world_mut().run_schedule(Open);
        let mut lab = Self(app);
        lab.frame(Clock::default(), WorkLimit::steps(0));
        lab
    }

    /// `now` in the clock is left to it.
    pub fn frame(&mut self, clock: Clock, limit: WorkLimit) {
        let world = self.0.world_mut();
        let now = world.resource::<Clock>().now + clock.delta;
        *world.resource_mut() = Clock { now, ..clock };
        *world.resource_mut() = limit;
        world.run_schedule(Update);
    }

    /// A frame in which so much time passes, and every result comes in.
    pub fn wait(&mut self, seconds: f64) {
        self.frame(Clock { delta: seconds, motion: seconds as f32, ..Clock::default() }, WorkLimit::default());
    }

    #[must_use]
    pub fn finished(mut self) -> Self {
        self.wait(0.0);
        self
    }

    /// For the next frame.
    pub fn send(&mut self, action: Action) {
        self.0.world_mut().resource_mut::<Actions>().push(action);
    }

    /// Applies the action, and waits for every result.
    pub fn act(&mut self, action: Action) {
        self.send(action);
        self.wait(0.0);
    }

    pub fn world(&self) -> &World {
        self.0.world()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub fn settings(&self) -> SettingsRef<'_> {
        super::settings(self.world())
    }

    pub fn context(&self) -> Context<'_> {
        super::context(self.world())
    }

    pub fn notices(&self) -> &[Message] {
        &self.get::<Overlay>().notices
    }

    pub fn link(&self, audience: Audience) -> Link {
        super::link(self.world(), audience)
    }
}
