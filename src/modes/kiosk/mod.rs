//! The kiosk's round: the attract loop, a visit, the countdown, and the loop again.

mod screen;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::flags::{IDLE, KIOSK, OF_KIOSKS, SCREEN};
use super::lesson::{ATTRACT, LessonAction, Source, Study};
use super::order::{Mode, Place};
use crate::lab::{self, Alarm, Current, Launch, Lockdown, Open, Opening, Playback, Saved, Step};
use crate::settings::link::Draft;
use crate::settings::{Flag, Setting, Settings};
use crate::views::action::{Action, KeyName, Keystroke};

pub const COUNTDOWN_SECONDS: f64 = 20.0;
/// Staff leave a kiosk with this.
const STAFF_KEY: Keystroke = Keystroke { key: KeyName::Character('k'), ctrl: true, shift: true };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Attract,
    Visit,
    /// With the whole seconds left.
    Countdown(usize),
}

#[derive(Resource, Default)]
pub struct Kiosk(Option<Round>);

struct Round {
    stage: Stage,
    /// The time since the last touch, or since the loop's step began.
    seconds: f64,
    /// What every visitor starts from, as the operator set it.
    opening: Settings,
    attract: Source,
    idle_seconds: f64,
    inches: f64,
}

impl Kiosk {
    pub fn stage(&self) -> Option<Stage> {
        self.0.as_ref().map(|round| round.stage)
    }
}

impl Saved for Kiosk {
    const FLAGS: &[Flag] = OF_KIOSKS;

    /// A kiosk has no address of its own: it always opens as its operator set it.
    fn write(&self, _: &World, _: &mut Draft) {}
}

pub fn plugin(app: &mut App) {
    lab::save_with_settings::<Kiosk>(app);
    app.add_systems(Open, (open.in_set(Place::Open(Mode::Kiosk)), note_opening.in_set(Opening::Started)))
        .add_systems(Step, supervise.in_set(Place::Intercept(Mode::Kiosk)))
        .add_systems(Step, lock_down.in_set(Place::React(Mode::Kiosk)))
        .add_systems(Update, screen::simplify.in_set(Place::Decorate(Mode::Kiosk)));
}

/// Here `lesson` names the attract loop. One with a mistake in it gives way to the bundled loop.
fn open(mut launch: ResMut<Launch>, mut kiosk: ResMut<Kiosk>, host: Res<lab::Host>) {
    let idle_seconds = launch.read(IDLE.name, |text| IDLE.number(text)).unwrap_or(90.0);
    let inches = launch.read(SCREEN.name, |text| SCREEN.number(text)).unwrap_or(24.0);
    if launch.read(KIOSK.name, |text| KIOSK.switch(text)) != Some(true) {
        return;
    }
    // It looks as its operator set it, whatever the system's language or the last user's.
    launch.start_from(Settings { prefs: host.ambient.anywhere(), ..Settings::default() });
    let own = Source::take_from(&mut launch.asked).map(|mut source| {
        let lesson = source.open(&launch.settings.data)?;
        source.missing_table(&lesson).map_or(Ok(()), Err).map(|()| source)
    });
    let own = own.and_then(|own| own.map_err(|mistake| launch.asked.refused.push(mistake)).ok());
    let attract = own.unwrap_or_else(|| Source::bundled(ATTRACT));
    let opening = Settings::default();
    kiosk.0 = Some(Round { stage: Stage::Attract, seconds: 0.0, opening, attract, idle_seconds, inches });
}

fn note_opening(world: &mut World) {
    let opening = lab::settings(world).copied();
    if let Some(round) = &mut world.resource_mut::<Kiosk>().0 {
        round.opening = opening;
    }
}

fn supervise(world: &mut World) {
    let Some(mut round) = world.resource_mut::<Kiosk>().0.take() else { return };
    let action = world.resource_mut::<Current>().action.take();
    if action == Some(Action::Key(STAFF_KEY)) {
        return lab::start_afresh(world, round.opening);
    }
    world.resource_mut::<Current>().action = action.and_then(|action| round.handle(action, world));
    world.resource_mut::<Kiosk>().0 = Some(round);
}

fn lock_down(world: &mut World) {
    let Some(round) = &world.resource::<Kiosk>().0 else { return };
    let lockdown = Lockdown { is_on: true, is_asleep: round.stage != Stage::Visit, inches: Some(round.inches) };
    world.resource_mut::<Alarm>().0 = Some(round.due(world) - round.seconds);
    *world.resource_mut() = lockdown;
}

impl Round {
    /// Returns the action that goes on to the other modes and the core.
    fn handle(&mut self, action: Action, world: &mut World) -> Option<Action> {
        match action {
            Action::Pass(seconds) => {
                self.seconds += seconds;
                if self.seconds < self.due(world) { Some(action) } else { self.move_on(world) }
            }
            Action::Wake => {
                if self.stage == Stage::Attract {
                    lab::start_afresh(world, self.opening.clone());
                }
                (self.stage, self.seconds) = (Stage::Visit, 0.0);
                Some(action)
            }
            _ if self.stage != Stage::Visit => None,
            // A visitor has no way out, and nothing that reaches the machine's files.
            Action::Show(Some(_))
            | Action::Do(_)
            | Action::OpenedTable(..)
            | Action::CopyFormula
            | Action::Notify(_) => None,
            _ if action.as_mode::<LessonAction>().is_some() => None,
            Action::Reset if lab::settings(world).view.name.shows_data() => {
                let mut opening = self.opening.clone().lasting_from(lab::settings(world));
                opening.apply_all(&[Setting::View(lab::settings(world).view.name)]);
                lab::put_settings(world, opening);
                world.resource_mut::<Current>().is_jump = true;
                world.resource_mut::<Playback>().stop();
                None
            }
            _ => Some(action),
        }
    }

    /// When the kiosk next does something by itself, on the clock of `seconds`.
    fn due(&self, world: &World) -> f64 {
        match self.stage {
            Stage::Attract => Study::of(world).and_then(|study| study.step()).map_or(0.0, |step| step.seconds),
            Stage::Visit => self.idle_seconds,
            Stage::Countdown(left) => self.idle_seconds + COUNTDOWN_SECONDS - (left - 1) as f64,
        }
    }

    fn move_on(&mut self, world: &mut World) -> Option<Action> {
        let left = self.idle_seconds + COUNTDOWN_SECONDS - self.seconds;
        let shown = Study::of(world).map(|study| (study.number(), study.lesson().steps.len()));
        let next = match (self.stage, shown) {
            (Stage::Visit | Stage::Countdown(_), _) if left > 0.0 => {
                self.stage = Stage::Countdown(left.ceil() as usize);
                world.resource_mut::<Current>().is_jump = true;
                return None;
            }
            (Stage::Attract, Some((number, steps))) if number < steps => LessonAction::GoTo(number + 1),
            // It has only just opened, and any notice is for the operator.
            (Stage::Attract, None) => LessonAction::Open(self.attract.clone()),
            _ => {
                lab::start_afresh(world, self.opening.clone());
                LessonAction::Open(self.attract.clone())
            }
        };
        (self.stage, self.seconds) = (Stage::Attract, 0.0);
        Some(Action::of_mode(next))
    }
}
