//! Controls made from the table of settings.

use super::Context;
use super::action::Action;
use super::content::{Button, Entry, Face, Field, Item, Look, Readout, Slider, Subject};
use crate::choice::Choice;
use crate::math::{square, thinned};
use crate::models::Errors;
use crate::settings::{Against, ErrorUnit, Key, Kind, POINT_STEPS, Part, Pins, Setting};
use crate::theme::Ink;

/// The place of the step nearest to `value`.
pub fn nearest(steps: &[f64], value: f64) -> usize {
    let distance = |place: &usize| (steps[*place] - value.min(f64::from(f32::MAX))).abs();
    // Far beyond the end every step is equally far, and the last one wins.
    (0..steps.len()).rev().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

impl Context<'_> {
    /// The values that a slider stops at, and the present value.
    pub fn steps(&self, key: Key) -> (Vec<f64>, f64) {
        let counts = |counts: Vec<usize>| counts.into_iter().map(|count| count as f64).collect();
        let value = key.of(self.settings).number();
        match (key, key.kind()) {
            (Key::At, _) => {
                let timeline = self.timeline();
                (counts(timeline.values), timeline.now as f64)
            }
            (Key::Folds, _) => {
                let most = self.data.most_folds().max(2);
                let steps = (2..=most.min(20)).chain(thinned(21, most, 6)).collect();
                (counts(steps), super::cross_validation::folds(self.settings, self.data) as f64)
            }
            (Key::Rows, _) => {
                let all = self.data.split_sizes()[0] as f64;
                let steps = POINT_STEPS.iter().copied().filter(|&step| step < all).chain([all]).collect();
                (steps, value.map_or(all, |rows| all.min(rows)))
            }
            (Key::Degree, _) => (counts((0..=self.settings.view.name.max_degree()).collect()), value.unwrap_or(0.0)),
            // The curve runs on past the playhead, and so may the knob.
            _ if key == self.knob_key() && self.settings.view.name.demand().grows_to.is_some() => {
                (self.family().knob(&self.data.all_train).0, value.unwrap_or(0.0))
            }
            _ if key == self.knob_key() => (self.fits.knob.0.clone(), self.flexibility()),
            (Key::Lambda, _) => {
                (self.open.analysis.lambda_steps().unwrap_or(&self.fits.lambdas).to_vec(), value.unwrap_or(0.0))
            }
            (_, Kind::Whole(.., steps) | Kind::Number(.., steps)) => (steps.to_vec(), value.unwrap_or(0.0)),
            _ => (Vec::new(), 0.0),
        }
    }

    pub fn label(&self, key: Key) -> String {
        self.lang.word(&format!("setting-{}", key.name()))
    }

    /// The name of one of a choice's values.
    pub fn option_label(&self, option: &Setting) -> String {
        match option {
            Setting::Lang(lang) => lang.word("language-name"),
            _ => self.lang.word(&format!("{}-{}", option.key().name(), option.text())),
        }
    }

    pub fn slider(&self, setting: Key) -> Slider {
        let (steps, value) = self.steps(setting);
        let shown = match setting {
            _ if setting.is_share() => crate::say!(self.lang, "percent", value = self.lang.exact(100.0 * value)),
            Key::Points | Key::Rows => self.training_count(value as usize),
            Key::Speed => format!("{}×", self.lang.exact(value)),
            _ => self.lang.exact(value),
        };
        let (label, text) =
            (self.label(setting), self.lang.to_type(if setting.is_share() { 100.0 * value } else { value }));
        let field = Some(Field { entry: Entry::Number(setting), label: label.clone(), text });
        Slider { setting, label, value: shown, place: nearest(&steps, value), steps, play: None, field }
    }

    /// Points that were added or removed count, so that the slider agrees with the plot's title.
    fn training_count(&self, setting: usize) -> String {
        let is_cut = self.data.is_thinned() || self.data.sampled && self.data.train.len() < setting;
        match self.settings.view.name {
            _ if is_cut => crate::say!(self.lang, "one-of", index = self.data.train.len(), all = setting),
            view if view.demand().grows_to.is_some() => self.lang.exact(self.data.marked as f64),
            _ => self.lang.exact(self.data.train.len() as f64),
        }
    }

    /// The slider, choice or switch that suits the setting.
    pub fn control(&self, setting: Key) -> Item {
        match setting.kind() {
            Kind::Choice(_) => {
                let speaks_for_itself = matches!(setting, Key::Add | Key::Penalty);
                let (label, options) = (self.label(setting), self.options(setting));
                Item::Choice { setting, label, show_label: !speaks_for_itself, options }
            }
            Kind::Switch => Item::Buttons(vec![self.switch(setting)]),
            _ => Item::Slider(self.slider(setting)),
        }
    }

    /// Some of a choice's values, of which `present` is on. One alone is no choice.
    pub(super) fn choice_among(&self, options: &[Setting], present: &Setting) -> Vec<Item> {
        let label = |option: &Setting| match option {
            Setting::Chart(Against::Flexibility) => {
                crate::say!(self.lang, "chart-degree", knob = self.label(self.knob_key()).to_lowercase())
            }
            _ => self.option_label(option),
        };
        let button =
            |option: &Setting| Button::choosing(label(option), option.clone()).look(Look::Toggle(option == present));
        let (setting, buttons) = (present.key(), options.iter().map(button).collect());
        let choice = Item::Choice { setting, label: self.label(setting), show_label: false, options: buttons };
        (options.len() > 1).then_some(choice).into_iter().collect()
    }

    /// More settings, for a view that plays and charts errors.
    pub(super) fn further_controls(&self) -> Vec<Item> {
        let of_data = [vec![self.amount_control()], self.data_controls()].concat();
        [self.penalty_control(), of_data, self.axis_controls(), self.controls(&[Key::Speed])].concat()
    }

    /// How errors are charted.
    pub(super) fn axis_controls(&self) -> Vec<Item> {
        self.controls(&[Key::Scale, Key::Error])
    }

    pub fn options(&self, key: Key) -> Vec<Button> {
        let button = |option: Setting| {
            let is_on = option == key.of(self.settings);
            Button::choosing(self.option_label(&option), option).look(Look::Toggle(is_on))
        };
        key.options().into_iter().map(button).collect()
    }

    pub fn controls(&self, settings: &[Key]) -> Vec<Item> {
        settings.iter().map(|&setting| self.control(setting)).collect()
    }

    /// The family's knob, and its λ or its number of trees.
    pub(super) fn model_controls(&self) -> Vec<Item> {
        let nature = self.family().nature();
        let second = nature.takes_penalty.then_some(Key::Lambda).or(nature.is_bagged.then_some(Key::Trees));
        [self.knob_key()].into_iter().chain(second).map(|key| self.control(key)).collect()
    }

    pub(super) fn penalty_control(&self) -> Vec<Item> {
        self.family().nature().takes_penalty.then(|| self.control(Key::Penalty)).into_iter().collect()
    }

    pub fn switch(&self, key: Key) -> Button {
        let is_on = key.of(self.settings).number() == Some(1.0);
        let flip = Action::SetAll(key.at(f64::from(!is_on)).into_iter().collect());
        Button { setting: Some(key), ..Button::new(key.name(), self.label(key), flip).look(Look::Switch(is_on)) }
    }

    /// `id` names both the button and its label.
    pub fn button(&self, id: &str, action: Action) -> Button {
        Button::new(id, self.lang.word(id), action)
    }

    /// Four arrows, labelled `{verb}-left` and so on. `action` takes the steps across and up.
    pub fn arrow_buttons(&self, verb: &str, action: fn(i32, i32) -> Action) -> [Button; 4] {
        let moves = [("left", "←", -1, 0), ("up", "↑", 0, 1), ("down", "↓", 0, -1), ("right", "→", 1, 0)];
        moves.map(|(way, face, across, up)| {
            self.button(&format!("{verb}-{way}"), action(across, up)).face(face).repeating()
        })
    }

    pub fn play_button(&self) -> Box<Button> {
        let (id, face) =
            if self.activity.is_playing { ("pause", Face::Bars(&[16.0, 16.0])) } else { ("play", Face::Sign("▶")) };
        Box::new(Button { face: Some(face), ..self.button(id, Action::PlayOrPause).with_id("play").look(Look::Tinted) })
    }

    /// The playhead, with Play and Pause.
    pub(super) fn playhead(&self, label: &str, value: Option<String>) -> Item {
        let slider = self.slider(Key::At);
        let value = value.unwrap_or(slider.value);
        let label = self.lang.word(label);
        let field = slider.field.map(|field| Field { label: label.clone(), ..field });
        Item::Slider(Slider { label, value, play: Some(self.play_button()), field, ..slider })
    }

    /// How many training points there are.
    pub(super) fn amount_control(&self) -> Item {
        self.control(if self.data.truth().is_some() { Key::Points } else { Key::Rows })
    }

    pub(super) fn data_controls(&self) -> Vec<Item> {
        self.controls(if self.data.truth().is_some() {
            &[Key::Noise, Key::Curve, Key::Extend]
        } else {
            &[Key::Holdout, Key::Split, Key::Extend]
        })
    }

    pub fn formula_button(&self) -> Option<Button> {
        let model = self.model();
        let has_formula =
            model.degree.is_some() && model.errors.train.is_finite() && self.settings.view.name.shows_data();
        (has_formula && !self.settings.hides(Part::Model)).then(|| self.button("copy-formula", Action::CopyFormula))
    }

    /// Names the penalty, if there is one.
    pub(super) fn penalty_method(&self, name: String) -> String {
        let lambda = self.fits.model.hyper.lambda;
        if lambda > 0.0 { format!("{name}, λ = {}", self.lang.exact(lambda)) } else { String::new() }
    }

    /// A chart that runs through other λ needs the penalty's name even at λ = 0.
    pub(super) fn method(&self, charts_lambda: bool) -> String {
        let (hyper, has_penalty) = (self.fits.model.hyper, self.family().nature().takes_penalty);
        let name = self.option_label(&Setting::Penalty(hyper.penalty));
        if self.family().nature().is_bagged {
            crate::say!(self.lang, "count-of-trees", trees = hyper.bag.trees)
        } else if has_penalty && charts_lambda && hyper.lambda == 0.0 {
            format!("{name}, λ = 0")
        } else {
            self.penalty_method(name)
        }
    }

    pub(super) fn pin_button(&self) -> Button {
        let (id, pin) = if self.settings.view.pin.0.is_empty() {
            ("pin", Pins(vec![self.settings.as_pin()]))
        } else {
            ("unpin", Pins::default())
        };
        self.button(id, Action::Set(Setting::Pin(pin))).with_id("pin")
    }

    pub fn readout(&self, id: &str, value: String, ink: Ink) -> Readout {
        let label = self.lang.word(id);
        Readout { brief: label.clone(), label, value, ink, subject: Subject::Own }
    }

    pub(super) fn held_out_readout(&self, id: &str, brief: &str, error: f64) -> Readout {
        Readout {
            brief: format!("○ {}", self.lang.word(brief)),
            subject: Subject::HeldOut,
            ..self.readout(id, self.error_text(error), Ink::Validation)
        }
    }

    pub(super) fn error_readouts(&self, errors: Errors) -> Vec<Readout> {
        let [train, validation] = if self.shows_squares() {
            ["training-mse", "validation-mse"]
        } else {
            ["training-error", "validation-error"]
        };
        vec![
            Readout {
                brief: format!("● {}", self.lang.word("training-brief")),
                ..self.readout(train, self.error_text(errors.train), Ink::Text)
            },
            self.held_out_readout(validation, "validation", errors.validation),
        ]
    }

    pub(super) fn shows_squares(&self) -> bool {
        self.settings.view.error == ErrorUnit::Mse
    }

    /// An RMSE, in the unit that errors are shown in.
    fn in_unit(&self, error: f64) -> f64 {
        if self.shows_squares() { square(error) } else { error }
    }

    pub(super) fn miss_text(&self, miss: f64) -> String {
        self.lang.number(self.fits.without_rounding(miss))
    }

    pub(super) fn error_text(&self, error: f64) -> String {
        self.lang.number(self.in_unit(self.fits.without_rounding(error)))
    }

    /// The error that noise of this size causes.
    pub(super) fn noise_text(&self, noise: f64) -> String {
        self.lang.exact(self.in_unit(noise))
    }

    /// Two errors that a sentence compares. If they differ but would read alike, they get another digit.
    pub(super) fn error_texts(&self, errors: [f64; 2]) -> [String; 2] {
        let [first, second] = errors.map(|error| self.error_text(error));
        let hides_a_gap = first == second && (errors[0] - errors[1]).abs() > 0.01 * errors[0] + self.fits.rounding();
        if hides_a_gap { errors.map(|error| self.lang.finer_number(self.in_unit(error), 1)) } else { [first, second] }
    }

    pub(super) fn squared_text(&self, squared: f64) -> String {
        self.lang.number(if squared < square(self.fits.rounding()) { 0.0 } else { squared })
    }
}
