//! From a link or a command line to a session, and back to a link.

use super::Session;
use crate::lesson::Course;
use crate::msg;
use crate::settings::link::{self, Asked, Link, Pairs};
use crate::settings::{Kind, Role, Settings, Spec, View};

impl Session {
    /// Opens whatever it can. `notices` then holds what it had to ignore.
    pub fn launch(asked: Asked, entropy: u32) -> (Self, Settings) {
        let mut session = Self { entropy, ..Self::default() };
        let mut settings = Settings::default();
        let mut refused = settings.set_all(&asked.pairs);
        settings.script = asked.script.clone().filter(|_| !settings.lesson.is_empty());
        let attach = |settings: &mut Settings| {
            settings.table = if settings.has_own_data() { asked.table.clone() } else { settings.table.take() }
        };
        attach(&mut settings);
        if !settings.lesson.is_empty() && !settings.kiosk {
            match Course::open(&settings) {
                Ok(course) => {
                    let steps = course.lesson.step_count();
                    if settings.step > steps {
                        refused.push(Kind::Whole(1.0, steps as f64, &[]).refusal("step", &settings.get("step")));
                        settings.step = 1;
                    }
                    // The step sets the lab, and the other settings then change that.
                    let mut stepped = course.settings_at(settings.step, &settings);
                    let changes: Pairs = asked.pairs.iter().filter(|pair| pair.0 != "step").cloned().collect();
                    let earlier = Settings::default().set_all(&changes);
                    refused.retain(|refusal| !earlier.contains(refusal));
                    refused.extend(stepped.set_all(&changes));
                    attach(&mut stepped);
                    (settings, session.course) = (stepped, Some(course));
                }
                Err(mistake) => {
                    refused.push(mistake);
                    (settings.lesson, settings.script) = Default::default();
                }
            }
        }
        if settings.has_own_data() && settings.table.is_none() {
            refused.push(msg!("data-not-here", file = settings.data.as_str()));
            settings.set("data", "").ok();
        }
        if settings.view == View::Play && asked.get("seed").is_none() {
            settings.seed = session.fresh_seed();
        }
        session.activity.peeks = usize::from(settings.open_test);
        session.follow(&settings.clone(), &mut settings);
        refused.extend(settings.kiosk.then(|| session.start_kiosk(&mut settings)).flatten());
        session.notices = [asked.refused, refused].concat();
        (session, settings)
    }

    /// The settings that open this screen again.
    pub fn pairs(&self, settings: &Settings) -> Pairs {
        let plain = Settings { seed: settings.seed, ..self.ambient.clone() };
        let baseline = match &self.course {
            Some(course) => Settings { lesson: String::new(), step: 0, ..course.settings_at(settings.step, &plain) },
            None => plain,
        };
        // A lesson may take its data from the link, so the link must name it.
        let baseline =
            Settings { data: if baseline.has_own_data() { String::new() } else { baseline.data }, ..baseline };
        link::differences(settings, &baseline)
    }

    /// The page's own address, which keeps everything.
    pub fn address(&self, settings: &Settings, whole: bool) -> Link {
        link::write(settings, &self.pairs(settings), whole)
    }

    /// What other people should get: the screen, without the user's replies and the ways of this device.
    pub fn shared_pairs(&self, settings: &Settings) -> Pairs {
        let travels = |name: &str| {
            ["theme", "lang"].contains(&name) || Spec::named(name).is_ok_and(|spec| spec.role != Role::Display)
        };
        self.pairs(settings).into_iter().filter(|pair| travels(&pair.0)).collect()
    }
}
