//! What lies over the view, and what the host is asked to do.

use bevy_ecs::prelude::*;

use super::{Current, Numbers, Outdated, SettingsMut};
use crate::figure::ChartName;
use crate::settings::Setting;
use crate::text::Message;
use crate::views::action::{Action, Dialog, Effect};
use crate::views::formula;

#[derive(Resource, Default)]
pub struct Overlay {
    pub dialog: Option<Dialog>,
    pub notices: Vec<Message>,
    pub toast: Option<Toast>,
}

pub struct Toast {
    pub message: Message,
    pub seconds_left: f64,
}

impl Overlay {
    pub fn pop_up(&mut self, message: Message) {
        // Most that have arguments are whole sentences.
        let seconds_left = if message.args.is_empty() { 2.5 } else { 6.0 };
        self.toast = Some(Toast { message, seconds_left });
    }
}

/// The chart that a small screen shows. Until the user picks one, it is the one that the words are about.
#[derive(Resource, Clone, Copy, Default)]
pub struct ChosenChart(pub Option<ChartName>);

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
    (current, lockdown): (Res<Current>, Res<Lockdown>),
    (settings, numbers): (SettingsMut, Numbers),
    (mut overlay, mut chart, mut effects): (ResMut<Overlay>, ResMut<ChosenChart>, ResMut<Effects>),
    mut outdated: ResMut<Outdated>,
) {
    match &current.action {
        Some(Action::Pass(seconds)) => {
            let is_over = |toast: &mut Toast| {
                toast.seconds_left -= seconds;
                toast.seconds_left <= 0.0
            };
            if overlay.toast.take_if(is_over).is_some() {
                outdated.set_changed();
            }
        }
        Some(Action::Toast(message)) => overlay.pop_up(message.clone()),
        Some(Action::Set(setting @ (Setting::Theme(_) | Setting::Lang(_)))) if !lockdown.is_on => {
            effects.0.push(Effect::Remember(setting.clone()));
        }
        Some(Action::Show(dialog)) => overlay.dialog = *dialog,
        Some(Action::DismissNotice | Action::Reset) => overlay.notices.clear(),
        Some(Action::Notify(message)) => overlay.notices = vec![message.clone()],
        Some(Action::SwitchChart(name)) => (chart.0, overlay.dialog) = (Some(*name), None),
        Some(Action::Do(effect)) => effects.0.push(effect.clone()),
        Some(Action::CopyFormula) => {
            effects.0.extend(formula::for_spreadsheet(&numbers.context(settings.parts())).map(Effect::Copy));
        }
        _ => {}
    }
}
