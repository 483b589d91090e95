//! The kiosk's round: the attract loop, a visit, the countdown, and the loop again.

use super::Session;
use crate::modes::lesson::{ATTRACT, Course};
use crate::settings::{LessonTable, Settings};
use crate::shared::Shared;
use crate::text::Message;
use crate::views::action::Action;

pub const COUNTDOWN_SECONDS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Attract,
    Visit,
    /// With the whole seconds left.
    Countdown(usize),
}

pub struct Kiosk {
    pub phase: Phase,
    /// The time since the last touch, or since the loop's step began.
    seconds: f64,
    /// What every visitor starts from, as the operator set it.
    opening: Settings,
    /// The loop's name, with its text and its tables unless it is bundled.
    attract: (String, Option<Shared<String>>, Vec<LessonTable>),
}

impl Session {
    /// Here `lesson` names the attract loop. One with a mistake in it gives way to the bundled loop.
    pub(super) fn start_kiosk(&mut self, settings: &mut Settings) -> Option<Message> {
        let own = (!settings.lesson.is_empty()).then(|| Course::open(settings));
        let own = own.map(|own| {
            own.and_then(|course| course.lesson.missing_table(settings).map_or(Ok(()), |name| Err(name.wanted())))
        });
        let named =
            (std::mem::take(&mut settings.lesson), settings.script.take(), std::mem::take(&mut settings.lesson_tables));
        let attract = if matches!(own, Some(Ok(_))) { named } else { (ATTRACT.to_owned(), None, Vec::new()) };
        self.kiosk = Some(Kiosk { phase: Phase::Attract, seconds: 0.0, opening: settings.clone(), attract });
        self.enter(Phase::Attract, settings);
        own?.err()
    }

    /// Forgets everything that the last visitor did.
    fn enter(&mut self, phase: Phase, settings: &mut Settings) {
        let Some(kiosk) = self.kiosk.take() else { return };
        *settings = kiosk.opening.clone();
        let attract = kiosk.attract.clone();
        *self = Self {
            entropy: self.entropy,
            ambient: self.ambient.clone(),
            kiosk: Some(Kiosk { phase, seconds: 0.0, ..kiosk }),
            ..Self::default()
        };
        if phase == Phase::Attract {
            (settings.lesson, settings.script, settings.lesson_tables) = attract;
            self.course = Course::open(settings).ok();
            self.go_to(1, settings);
        }
    }

    pub(super) fn wake(&mut self, settings: &mut Settings) {
        match &mut self.kiosk {
            Some(kiosk) if kiosk.phase == Phase::Attract => self.enter(Phase::Visit, settings),
            Some(kiosk) => (kiosk.phase, kiosk.seconds) = (Phase::Visit, 0.0),
            None => {}
        }
    }

    /// Whether the next touch only wakes the kiosk.
    pub fn is_asleep(&self) -> bool {
        self.kiosk.as_ref().is_some_and(|kiosk| kiosk.phase != Phase::Visit)
    }

    /// A visitor has no way out, and nothing that reaches the machine's files.
    pub(super) fn kiosk_allows(&mut self, action: &Action, settings: &mut Settings) -> bool {
        match action {
            _ if self.kiosk.is_none() => true,
            Action::Set("kiosk", _) => {
                self.enter(Phase::Visit, settings);
                self.kiosk = None;
                true
            }
            Action::Wake => true,
            Action::Show(Some(_))
            | Action::Do(_)
            | Action::OpenedTable(..)
            | Action::CopyFormula
            | Action::OpenedLesson(..)
            | Action::Notify(_)
            | Action::Set("lesson", _) => false,
            _ => !self.is_asleep(),
        }
    }

    /// The seconds until the kiosk next does something by itself.
    pub fn kiosk_wait(&self, settings: &Settings) -> Option<f64> {
        let kiosk = self.kiosk.as_ref()?;
        let due = match kiosk.phase {
            Phase::Attract => self.course.as_ref()?.step(settings.step)?.0.seconds,
            Phase::Visit => kiosk.opening.idle,
            Phase::Countdown(left) => kiosk.opening.idle + COUNTDOWN_SECONDS - (left - 1) as f64,
        };
        Some(due - kiosk.seconds)
    }

    pub(super) fn advance_kiosk(&mut self, seconds: f64, settings: &mut Settings) -> bool {
        let (wait, Some(kiosk)) = (self.kiosk_wait(settings), &mut self.kiosk) else { return false };
        kiosk.seconds += seconds;
        if wait.is_none_or(|wait| wait > seconds) {
            return false;
        }
        let left = kiosk.opening.idle + COUNTDOWN_SECONDS - kiosk.seconds;
        match kiosk.phase {
            Phase::Attract if self.course.as_ref().is_some_and(|course| settings.step < course.lesson.steps.len()) => {
                kiosk.seconds = 0.0;
                self.go_to(settings.step + 1, settings);
            }
            Phase::Visit | Phase::Countdown(_) if left > 0.0 => {
                kiosk.phase = Phase::Countdown(left.ceil() as usize);
                self.let_go();
            }
            _ => self.enter(Phase::Attract, settings),
        }
        true
    }
}
