//! What lies over the view, and what the host is asked to do.

use bevy_ecs::prelude::*;

use super::{Current, Numbers, SettingsMut};
use crate::figure::ChartName;
use crate::text::Message;
use crate::views::action::{Action, Dialog, Effect};
use crate::views::formula;

#[derive(Resource, Default)]
pub struct Overlay {
    pub dialog: Option<Dialog>,
    pub notices: Vec<Message>,
}

/// The chart that a small screen shows. Where the view has no such chart, it shows the first.
#[derive(Resource, Clone, Copy, Default)]
pub struct ChosenChart(pub ChartName);

/// For the window or the browser to carry out.
#[derive(Resource, Default)]
pub struct Effects(pub Vec<Effect>);

/// How a mode may restrict a screen that nobody watches over.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Lockdown {
    /// The window then stays open and full, takes no files, and keeps nothing.
    pub is_on: bool,
    /// The next touch only wakes it.
    pub is_asleep: bool,
    /// The screen's diagonal, for sizing controls in millimetres.
    pub inches: Option<f64>,
}

/// The seconds until a mode next needs a frame, though nothing moves.
#[derive(Resource, Default)]
pub struct Alarm(pub Option<f64>);

pub(super) fn show(
    current: Res<Current>,
    (settings, numbers): (SettingsMut, Numbers),
    (mut overlay, mut chart, mut effects): (ResMut<Overlay>, ResMut<ChosenChart>, ResMut<Effects>),
) {
    match &current.action {
        Some(Action::Show(dialog)) => overlay.dialog = *dialog,
        Some(Action::DismissNotice) => overlay.notices.clear(),
        Some(Action::Notify(message)) => overlay.notices = vec![message.clone()],
        Some(Action::SwitchChart(name)) => chart.0 = *name,
        Some(Action::Do(effect)) => effects.0.push(effect.clone()),
        Some(Action::CopyFormula) => {
            effects.0.extend(formula::for_spreadsheet(&numbers.context(settings.parts())).map(Effect::Copy));
        }
        _ => {}
    }
}
