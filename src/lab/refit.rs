//! From the settings to the data, the fits and the open view's longer work. Each runs only when its inputs have changed.

use bevy_ecs::prelude::*;

use super::{History, Outdated, SettingsMut};
use crate::analysis::Fits;
use crate::data::Dataset;
use crate::math::Job;
use crate::views::{Inputs, OpenView};

/// Says whether this frame has time for another step of longer work.
#[derive(Resource)]
pub struct WorkLimit(pub Box<dyn FnMut(&Dataset) -> bool + Send + Sync>);

impl WorkLimit {
    pub fn steps(mut count: usize) -> Self {
        Self(Box::new(move |_| count.checked_sub(1).inspect(|&left| count = left).is_some()))
    }
}

impl Default for WorkLimit {
    /// None at all.
    fn default() -> Self {
        Self(Box::new(|_| true))
    }
}

pub(super) fn rebuild_data(settings: SettingsMut, mut data: ResMut<Dataset>) {
    if settings.data.is_changed() || settings.view.is_changed() {
        *data = settings.parts().dataset(Some(&data));
    }
}

pub(super) fn refit(settings: SettingsMut, data: Res<Dataset>, mut fits: ResMut<Fits>) {
    if data.is_changed() || settings.model.is_changed() {
        fits.update(settings.parts().fitted_model(), &data);
    }
}

pub(super) fn analyse(
    settings: SettingsMut,
    (data, fits, history): (Res<Dataset>, Res<Fits>, Res<History>),
    mut open: ResMut<OpenView>,
    mut was_dragging: Local<bool>,
) {
    let dragging = history.in_gesture();
    let ends_drag = std::mem::replace(&mut *was_dragging, dragging) && !dragging;
    if fits.is_changed() || ends_drag {
        open.refit(&Inputs { settings: settings.parts(), data: &data, fits: &fits, dragging });
    }
}

/// The fits come first, since the view's own work may rest on them.
pub(super) fn work(
    (settings, data, history): (SettingsMut, Res<Dataset>, Res<History>),
    (mut fits, mut open): (ResMut<Fits>, ResMut<OpenView>),
    mut limit: ResMut<WorkLimit>,
    mut outdated: ResMut<Outdated>,
) {
    if fits.is_waiting() {
        let fits = fits.bypass_change_detection();
        while fits.is_waiting() && limit.0(&data) {
            fits.step();
        }
        if fits.is_waiting() {
            return open.progress = Some(fits.share_done());
        }
        open.refit(&Inputs { settings: settings.parts(), data: &data, fits, dragging: history.in_gesture() });
        outdated.set_changed();
    }
    if open.progress.is_some() && open.work(|| limit.0(&data)) {
        outdated.set_changed();
    }
}
