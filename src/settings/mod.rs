//! Everything that decides what the lab shows, in typed parts. Text becomes these at the boundary, and nowhere else.

mod figure;
mod kind;
pub mod link;
pub mod looks;
mod model;
mod pins;
mod table;
mod view;

use bevy_ecs::resource::Resource;

use crate::choice::Choice;
use crate::data::{DataSpec, Dataset};
use crate::models::{FamilyName, Model};
use crate::text::{Lang, Message};
use crate::theme::Theme;
pub use figure::{ChartName, Pixels, Several};
pub use kind::{Flag, Kind, Role, near_miss};
use link::Pairs;
use looks::Looks;
pub use model::{ModelSpec, Trained};
pub use pins::{MOST_PINS, Pins};
pub use table::{Key, POINT_STEPS, Setting, TREE_STEPS};
pub use view::{Against, Comparison, ErrorScale, ErrorUnit, LEARNING_CURVE_POINTS, Part, PartsChart, View, ViewSpec};

/// How the lab is shown on this device. They outlast Reset, Undo and lesson steps.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Preferences {
    pub theme: Theme,
    pub lang: Lang,
    pub text_size: f64,
    pub reduce_motion: bool,
    pub embed: bool,
    pub site: String,
}

impl Default for Preferences {
    fn default() -> Self {
        let (theme, lang) = Default::default();
        Self { theme, lang, text_size: 1.0, reduce_motion: false, embed: false, site: String::new() }
    }
}

impl Preferences {
    /// The language and the theme that were last chosen on this device, or else its system's.
    pub fn of_device(
        locales: impl IntoIterator<Item = String>,
        is_dark: bool,
        recall: impl Fn(Key) -> Option<String>,
    ) -> Self {
        let spoken = locales.into_iter().find_map(|locale| Lang::named(locale.split(['-', '_']).next()?));
        let (mut settings, theme) = (Settings::default(), if is_dark { Theme::Dark } else { Theme::Light });
        (settings.prefs.lang, settings.prefs.theme) = (spoken.unwrap_or_default(), theme);
        settings.apply_all(
            &[Key::Lang, Key::Theme].into_iter().filter_map(|key| key.read(&recall(key)?)).collect::<Vec<_>>(),
        );
        settings.prefs
    }

    /// With the language and the theme that hold on no device in particular.
    #[must_use]
    pub fn anywhere(&self) -> Self {
        Self { lang: Lang::default(), theme: Theme::default(), ..self.clone() }
    }
}

/// A copy of all the parts. In the running lab each is a resource of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub data: DataSpec,
    pub model: ModelSpec,
    pub view: ViewSpec,
    pub looks: Looks,
    pub prefs: Preferences,
}

/// The parts, wherever they are kept.
#[derive(Clone, Copy)]
pub struct SettingsRef<'a> {
    pub data: &'a DataSpec,
    pub model: &'a ModelSpec,
    pub view: &'a ViewSpec,
    pub looks: &'a Looks,
    pub prefs: &'a Preferences,
}

impl SettingsRef<'_> {
    pub fn copied(self) -> Settings {
        let Self { data, model, view, looks, prefs } = self;
        Settings { data: data.clone(), model: *model, view: view.clone(), looks: looks.clone(), prefs: prefs.clone() }
    }

    /// A view with a model of its own compares it with the polynomial, whatever family is chosen.
    pub fn family(self) -> FamilyName {
        if self.view.name.takes(self.model.family) { self.model.family } else { FamilyName::Polynomial }
    }

    pub fn fitted_model(self) -> Model {
        self.model.member_of(self.family(), self.data.seed)
    }

    /// Keeps whatever of `earlier` still holds, so that results which depend on it stay valid.
    pub fn dataset(self, earlier: Option<&Dataset>) -> Dataset {
        Dataset::new(self.data, self.view.name.demand(), earlier).with_playhead(self.view.at)
    }

    pub fn hides(self, part: Part) -> bool {
        self.view.hide.0.contains(&part)
    }
}

impl Settings {
    pub fn parts(&self) -> SettingsRef<'_> {
        let Self { data, model, view, looks, prefs } = self;
        SettingsRef { data, model, view, looks, prefs }
    }

    pub fn kind_of(&self, key: Key) -> Kind {
        if key == Key::Degree { Kind::Whole(0.0, self.view.name.max_degree() as f64, &[]) } else { key.kind() }
    }

    fn allows(&self, setting: &Setting) -> bool {
        match setting {
            Setting::Pin(pin) => pin.0.iter().flatten().all(|setting| self.allows(setting)),
            Setting::Site(site) => site.is_empty() || site.starts_with("https://") || site.starts_with("http://"),
            _ => setting.number().is_none_or(|number| self.kind_of(setting.key()).holds(number)),
        }
    }

    /// A refused value leaves the settings as they were.
    pub fn apply(&mut self, setting: Setting) -> Result<(), Message> {
        let key = setting.key();
        if !self.allows(&setting) {
            return Err(self.kind_of(key).refusal(key.name(), &setting.text()));
        }
        if key.of(self.parts()) == setting {
            return Ok(());
        }
        let mut changed = self.clone();
        match &setting {
            Setting::View(view) => {
                (changed.model.degree, changed.model.lambda) = (view.opening_degree(), 0.0);
                (changed.view.at, changed.view.pin, changed.view.open_test, changed.view.figure) = Default::default();
            }
            Setting::Data(_) => {
                changed.data.close_table();
                // A lesson's next file is most likely written as its last one was.
                let (request, before) = (&mut changed.data.request, &self.data.request);
                (request.decimal, request.dates) = (before.decimal, before.dates);
            }
            _ => {}
        }
        setting.put(&mut changed);
        if matches!(key, Key::Data | Key::X | Key::Y) {
            changed.data.read_bundled()?;
        }
        *self = changed;
        Ok(())
    }

    /// In the table's order, since `degree` depends on `view`. What is refused is passed over.
    pub fn apply_all(&mut self, settings: &[Setting]) {
        for &key in Key::ALL {
            settings.iter().filter(|setting| setting.key() == key).for_each(|setting| _ = self.apply(setting.clone()));
        }
    }

    /// Takes a value as people type it, and returns what it made of it.
    pub fn set(&mut self, key: Key, text: &str) -> Result<Setting, Message> {
        let setting = key.read(text).filter(|setting| self.allows(setting));
        let setting = setting.ok_or_else(|| self.kind_of(key).refusal(key.name(), text))?;
        self.apply(setting.clone()).map(|()| setting)
    }

    /// Takes the pairs that name a setting, in the table's order. Returns what it refused.
    pub fn set_all(&mut self, pairs: &Pairs) -> Vec<Message> {
        let mut refused = Vec::new();
        for &key in Key::ALL {
            for (_, text) in pairs.iter().filter(|(name, _)| name == key.name()) {
                refused.extend(self.set(key, text).err());
            }
        }
        refused
    }

    /// These settings, but with what nothing takes back: the preferences of `other`, and its looks at the test set.
    #[must_use]
    pub fn lasting_from(self, other: SettingsRef) -> Self {
        Self { looks: other.looks.clone(), prefs: other.prefs.clone(), ..self }
    }
}
