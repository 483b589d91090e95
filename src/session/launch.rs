//! From a link or a command line to a session, and back to a link.

use super::Session;
use crate::modes::lesson::Course;
use crate::msg;
use crate::settings::link::{self, Asked, Link, Pairs};
use crate::settings::looks::Look;
use crate::settings::{Kind, Role, Settings, Spec, View};

impl Session {
    /// Opens whatever it can. `notices` then holds what it had to ignore.
    pub fn launch(asked: Asked, entropy: u32) -> (Self, Settings) {
        let mut session = Self { entropy, ..Self::default() };
        let mut settings = Settings::default();
        let mut refused = settings.set_all(&asked.pairs);
        settings.script = asked.script.clone().filter(|_| !settings.lesson.is_empty());
        settings.lesson_tables = settings.script.iter().flat_map(|_| asked.lesson_tables.clone()).collect();
        let attach = |settings: &mut Settings| {
            if let Some(name) = settings.table_name() {
                settings.table = asked.table.as_ref().or(settings.lesson_table(&name)).cloned();
            }
        };
        attach(&mut settings);
        if !settings.lesson.is_empty() && !settings.kiosk {
            match Course::open(&mut settings) {
                Ok(course) => {
                    refused.extend(course.lesson.missing_table(&settings).map(|name| name.wanted()));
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
                    (settings.lesson, settings.script, settings.lesson_tables) = Default::default();
                }
            }
        }
        if settings.has_own_data() && settings.table.is_none() {
            let is_told =
                session.course.as_ref().is_some_and(|course| course.lesson.missing_table(&settings).is_some());
            refused.extend((!is_told).then(|| msg!("data-not-here", file = settings.data.as_str())));
            settings.set("data", "").ok();
        }
        if settings.view == View::Play && asked.get("seed").is_none() {
            settings.seed = session.fresh_seed();
        }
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

    /// Opens everything again, even what is out of sight. It is kept on the device.
    pub fn whole_address(&self, settings: &Settings) -> String {
        link::write(settings, &self.pairs(settings), true).text
    }

    /// The page's own address. People pass it on, so it holds no table that the screen does not use.
    pub fn address(&self, settings: &Settings) -> Link {
        let settings = &without_unseen_table(settings);
        link::write(settings, &self.pairs(settings), false)
    }

    /// For a reload, where the page's address leaves a table out because it is not on screen.
    pub fn unseen_address(&self, settings: &Settings) -> Option<String> {
        (without_unseen_table(settings).data != settings.data)
            .then(|| link::write(settings, &self.pairs(settings), false).text)
    }

    /// What other people should get: the screen, without the user's replies and the ways of this device.
    pub fn shared_pairs(&self, settings: &Settings) -> Pairs {
        let travels = |name: &str| {
            ["theme", "lang", "looks"].contains(&name) || Spec::named(name).is_ok_and(|spec| spec.role != Role::Display)
        };
        let settings = Settings { looks: settings.looks.sharing(Look::of(settings)), ..without_unseen_table(settings) };
        self.pairs(&settings).into_iter().filter(|pair| travels(&pair.0)).collect()
    }

    pub fn shared_link(&self, settings: &Settings) -> Link {
        link::write(&without_unseen_table(settings), &self.shared_pairs(settings), false)
    }
}

fn without_unseen_table(settings: &Settings) -> Settings {
    let mut seen = settings.clone();
    if settings.has_own_data() && settings.table_in_view().is_none() && settings.lesson_tables.is_empty() {
        seen.set("data", "").ok();
        (seen.decimal, seen.dates) = Default::default();
    }
    seen
}
