//! Named numbers, which lesson files quote.

use super::{Context, Results, ShownModel};
use crate::analysis::Fits;
use crate::analysis::claim::verdict::{Judge, Verdict};
use crate::choice::Choice;
use crate::data::Dataset;
use crate::math::{largest_size, mean};
use crate::models::{FamilyName, Penalty};
use crate::settings::{Key, Settings, SettingsRef, View};

#[derive(Clone, Default)]
pub struct Facts {
    pub numbers: Vec<(String, f64)>,
    pub verdict: Option<Verdict>,
}

impl Facts {
    #[must_use]
    pub fn with(mut self, numbers: impl IntoIterator<Item = (&'static str, f64)>) -> Self {
        self.numbers.extend(numbers.into_iter().map(|(name, value)| (name.to_owned(), value)));
        self
    }

    /// A value of the knob, as `best_degree` and the like. It is undefined for any other family's knob.
    #[must_use]
    pub fn with_step(mut self, prefix: &str, fitted: FamilyName, value: f64) -> Self {
        let number = |knob: Key| {
            (format!("{prefix}_{}", knob.name()), if knob == Key::knob_of(fitted) { value } else { f64::NAN })
        };
        self.numbers.extend(Key::knobs().into_iter().map(number));
        self
    }

    pub fn get(&self, name: &str) -> f64 {
        self.numbers.iter().find(|fact| fact.0 == name).map_or(f64::NAN, |fact| fact.1)
    }

    /// Those that every view has.
    pub fn of_fit(settings: SettingsRef, data: &Dataset, fits: &Fits, model: &ShownModel) -> Self {
        let weights = model.weights.as_ref().map_or(&[f64::NAN][..], |[weights, _]| weights);
        let of_weights = |number: f64| if model.weights.is_some() { number } else { f64::NAN };
        let of_best = |number: &dyn Fn(&Judge) -> f64| fits.judge.as_ref().map_or(f64::NAN, number);
        let knob = |knob: Key| {
            let is_fitted = knob == Key::knob_of(fits.model.family) && settings.view.name != View::DoubleDescent;
            (
                knob.name(),
                if is_fitted { fits.model.hyper.value } else { knob.of(settings).number().unwrap_or(f64::NAN) },
            )
        };
        let is = |&verdict: &Verdict| (verdict.name(), f64::from(model.verdict == Some(verdict)));
        let (hyper, tidy) = (settings.fitted_model().hyper, |error| fits.without_rounding(error));
        Self { numbers: Vec::new(), verdict: model.verdict }
            .with(Key::knobs().into_iter().chain([Key::Trees]).map(knob))
            .with(Verdict::ALL.iter().map(is))
            .with_step("best", fits.model.family, of_best(&|judge| fits.knob.0[judge.best.step]))
            .with([
                ("lambda", hyper.lambda),
                ("lasso", f64::from(hyper.penalty == Penalty::Lasso)),
                ("points", data.train.len() as f64),
                ("validation_points", data.validation.len() as f64),
                ("noise", data.truth().map_or(f64::NAN, |truth| truth.noise)),
                ("train", tidy(model.errors.train)),
                ("validation", tidy(model.errors.validation)),
                ("best_validation", of_best(&|judge| tidy(judge.errors(judge.best).validation))),
                ("intercept", weights[0]),
                ("largest_weight", of_weights(largest_size(&weights[1..]))),
                ("weights_left", of_weights(weights[1..].iter().filter(|&&weight| weight != 0.0).count() as f64)),
                ("mean_y", mean(&data.train.y)),
            ])
    }
}

impl Context<'_> {
    pub fn facts(&self) -> Facts {
        let mut facts = Facts::of_fit(self.settings, self.data, self.fits, &self.model());
        facts.numbers.extend(self.open.analysis.facts(self).numbers);
        facts
    }
}

/// Every name that may be quoted in `view`.
pub fn names(view: View) -> &'static [String] {
    static NAMES: [std::sync::OnceLock<Vec<String>>; View::ALL.len()] = [const { std::sync::OnceLock::new() }; _];
    NAMES[view as usize].get_or_init(|| {
        let mut settings = Settings::default();
        settings.view.name = view;
        let facts = Results::new(settings.parts(), None).context(settings.parts()).facts();
        facts.numbers.into_iter().map(|fact| fact.0).collect()
    })
}
