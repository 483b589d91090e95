//! Controls made from the table of settings.

use super::Context;
use crate::math::{square, thinned};
use crate::models::Errors;
use crate::modes::game::CALM_STEPS;
use crate::settings::{Kind, POINT_STEPS, Spec, View};
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::content::{Button, Item, Look, Readout, Slider};

/// The place of the step nearest to `value`.
pub fn nearest(steps: &[f64], value: f64) -> usize {
    let above = steps.partition_point(|&step| step < value).min(steps.len().saturating_sub(1));
    above - usize::from(above > 0 && value - steps[above - 1] < steps[above] - value)
}

impl Context<'_> {
    /// The values that a slider stops at, and the present value.
    pub fn steps(&self, name: &str) -> (Vec<f64>, f64) {
        let counts = |counts: Vec<usize>| counts.into_iter().map(|count| count as f64).collect();
        let steps = match (name, Spec::named(name).map(|spec| spec.kind)) {
            ("at", _) => {
                let timeline = self.timeline();
                return (counts(timeline.values), timeline.now as f64);
            }
            ("folds", _) => {
                let most = self.data.most_folds().max(2);
                let steps = (2..=most.min(20)).chain(thinned(21, most, 6)).collect();
                return (counts(steps), super::cross_validation::folds(self.settings, self.data) as f64);
            }
            ("rows", _) => {
                let all = self.data.split_sizes()[0] as f64;
                let steps = POINT_STEPS.iter().copied().filter(|&step| step < all).chain([all]).collect();
                return (steps, self.settings.rows.map_or(all, |rows| all.min(rows as f64)));
            }
            ("degree", _) => counts((0..=self.settings.view.max_degree()).collect()),
            ("lambda", _) if self.settings.view == View::Play => CALM_STEPS.to_vec(),
            ("lambda", _) => self.fits.lambdas.clone(),
            (_, Ok(Kind::Whole(.., steps) | Kind::Number(.., steps))) => steps.to_vec(),
            _ => Vec::new(),
        };
        (steps, self.settings.get(name).parse().unwrap_or(0.0))
    }

    pub fn slider(&self, setting: &'static str) -> Slider {
        let (steps, value) = self.steps(setting);
        let shown = match setting {
            "holdout" | "dropout" | "extend" | "text-size" => {
                crate::say!(self.lang, "percent", value = self.lang.exact(100.0 * value))
            }
            "points" | "rows" => self.training_count(value as usize),
            "speed" => format!("{}×", self.lang.exact(value)),
            _ => self.lang.exact(value),
        };
        let label = self.lang.word(&format!("setting-{setting}"));
        Slider { setting, label, value: shown, place: nearest(&steps, value), steps, play: None }
    }

    /// Points that were added or removed count, so that the slider agrees with the plot's title.
    fn training_count(&self, setting: usize) -> String {
        let is_cut = self.data.is_thinned() || self.data.sampled && self.data.train.len() < setting;
        match self.settings.view {
            _ if is_cut => crate::say!(self.lang, "one-of", index = self.data.train.len(), all = setting),
            View::LearningCurve => self.lang.exact(self.data.marked as f64),
            _ => self.lang.exact(self.data.train.len() as f64),
        }
    }

    /// The slider, choice or switch that suits the setting.
    pub fn control(&self, setting: &'static str) -> Item {
        let (label, now) = (self.lang.word(&format!("setting-{setting}")), self.settings.get(setting));
        match Spec::named(setting).map(|spec| spec.kind) {
            Ok(Kind::Choice(names)) => {
                let option = |name: &&str| {
                    let label = match crate::choice::Choice::named(name).filter(|_| setting == "lang") {
                        Some(lang) => crate::text::Lang::word(lang, "language-name"),
                        None => self.lang.word(&format!("{setting}-{name}")),
                    };
                    Button::new(label, Action::set(setting, name)).look(Look::Toggle(*name == now))
                };
                let show_label = ["curve", "split", "theme", "lang", "optimiser", "model"].contains(&setting);
                Item::Choice { setting, label, show_label, options: names.iter().map(option).collect() }
            }
            Ok(Kind::Switch) => Item::Buttons(vec![self.switch(setting)]),
            _ => Item::Slider(self.slider(setting)),
        }
    }

    pub fn controls(&self, settings: &[&'static str]) -> Vec<Item> {
        settings.iter().map(|setting| self.control(setting)).collect()
    }

    pub fn switch(&self, setting: &'static str) -> Button {
        let on = self.settings.get(setting) == "true";
        self.button(&format!("setting-{setting}"), Action::set(setting, !on)).look(Look::Toggle(on))
    }

    pub fn button(&self, id: &str, action: Action) -> Button {
        Button::new(self.lang.word(id), action)
    }

    /// Four arrows, labelled `{verb}-left` and so on. `action` takes the steps across and up.
    pub(super) fn arrow_buttons(&self, verb: &str, action: fn(i32, i32) -> Action) -> [Button; 4] {
        let moves = [("left", "←", -1, 0), ("up", "↑", 0, 1), ("down", "↓", 0, -1), ("right", "→", 1, 0)];
        moves.map(|(way, face, across, up)| self.button(&format!("{verb}-{way}"), action(across, up)).face(face))
    }

    pub fn play_button(&self) -> Box<Button> {
        let (id, face) = if self.activity.playing.is_some() { ("pause", "‖") } else { ("play", "▶") };
        Box::new(self.button(id, Action::PlayOrPause).face(face).look(Look::Primary))
    }

    /// The playhead, with Play and Pause.
    pub(super) fn playhead(&self, label: &str, value: Option<String>) -> Item {
        let slider = self.slider("at");
        let value = value.unwrap_or(slider.value);
        Item::Slider(Slider { label: self.lang.word(label), value, play: Some(self.play_button()), ..slider })
    }

    /// How many training points there are.
    pub(super) fn amount_control(&self) -> Item {
        self.control(if self.data.truth().is_some() { "points" } else { "rows" })
    }

    pub(super) fn data_controls(&self) -> Vec<Item> {
        self.controls(if self.data.truth().is_some() {
            &["noise", "curve", "extend"]
        } else {
            &["holdout", "split", "extend"]
        })
    }

    pub fn formula_button(&self) -> Option<Button> {
        let model = self.model();
        let has_formula = model.degree.is_some() && model.errors.train.is_finite() && self.settings.view != View::Play;
        (has_formula && !self.settings.hides("model")).then(|| self.button("copy-formula", Action::CopyFormula))
    }

    /// Names the penalty, if there is one.
    pub(super) fn penalty_method(&self, name: &str) -> String {
        let lambda = self.settings.lambda;
        if lambda > 0.0 { format!("{}, λ = {}", self.lang.word(name), self.lang.exact(lambda)) } else { String::new() }
    }

    /// A chart that runs through other λ needs the penalty's name even at λ = 0.
    pub(super) fn polynomial_method(&self, charts_lambda: bool) -> String {
        let name = format!("penalty-{}", self.settings.get("penalty"));
        if charts_lambda && self.settings.lambda == 0.0 {
            format!("{}, λ = 0", self.lang.word(&name))
        } else {
            self.penalty_method(&name)
        }
    }

    pub(super) fn pin_button(&self) -> Button {
        let pinned = !self.settings.pin.is_empty();
        let text = if pinned { String::new() } else { self.settings.pin_text() };
        self.button(if pinned { "unpin" } else { "pin" }, Action::Set("pin", text))
    }

    pub(super) fn readout(&self, id: &str, value: f64, ink: Ink) -> Readout {
        Readout { label: self.lang.word(id), value: self.error_text(value), ink }
    }

    pub(super) fn error_readouts(&self, errors: Errors) -> Vec<Readout> {
        vec![
            self.readout("training-error", errors.train, Ink::Text),
            self.readout("validation-error", errors.validation, Ink::Validation),
        ]
    }

    /// An error at rounding level is shown as the zero that it stands for.
    pub(super) fn error_text(&self, error: f64) -> String {
        self.lang.number(if error.abs() < 0.01 * self.fits.rounding() { 0.0 } else { error })
    }

    /// Two errors that a sentence compares. If they differ but would read alike, they get another digit.
    pub(super) fn error_texts(&self, errors: [f64; 2]) -> [String; 2] {
        let [first, second] = errors.map(|error| self.error_text(error));
        let hides_a_gap = first == second && (errors[0] - errors[1]).abs() > 0.01 * errors[0] + self.fits.rounding();
        if hides_a_gap { errors.map(|error| self.lang.finer_number(error, 1)) } else { [first, second] }
    }

    pub(super) fn squared_text(&self, squared: f64) -> String {
        self.lang.number(if squared < square(self.fits.rounding()) { 0.0 } else { squared })
    }
}
