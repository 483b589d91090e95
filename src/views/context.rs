//! Everything that a view's content is made from.

use super::action::Hover;
use super::content::{Content, Headline, Subject};
use super::{Curve, Inputs, OpenView, ShownModel, Timeline, Workings};
use crate::analysis::Fits;
use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::Verdict;
use crate::choice::Choice;
use crate::data::Dataset;
use crate::data::edits::PointId;

use crate::math::Job;
use crate::models::polynomial::design::Design;
use crate::models::{FamilyName, Model, Penalty};
use crate::settings::{Key, Part, SettingsRef, Trained, View};
use crate::text::{Arg, Lang, Message};
use crate::{msg, say};

/// What the user is doing, which no link keeps.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub is_playing: bool,
    pub hover: Option<Hover>,
    pub selected: Option<PointId>,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: SettingsRef<'a>,
    pub data: &'a Dataset,
    pub fits: &'a Fits,
    pub open: &'a OpenView,
    pub activity: Activity,
    pub lang: Lang,
}

/// The numbers for settings that are not on screen.
pub struct Results {
    data: Dataset,
    fits: Fits,
    pub open: OpenView,
}

impl Results {
    /// The longer work is left to do.
    pub fn new(settings: SettingsRef, earlier: Option<&Dataset>) -> Self {
        let data = settings.dataset(earlier);
        let (fits, mut open) =
            (Fits::new(settings.fitted_model(), &data).finished(), OpenView::new(settings.view.name));
        open.refit(&Inputs { settings, data: &data, fits: &fits, dragging: false });
        Self { data, fits, open }
    }

    pub fn context<'a>(&'a self, settings: SettingsRef<'a>) -> Context<'a> {
        Context::new(settings, &self.data, &self.fits, &self.open)
    }
}

impl<'a> Context<'a> {
    pub fn new(settings: SettingsRef<'a>, data: &'a Dataset, fits: &'a Fits, open: &'a OpenView) -> Self {
        Self { settings, data, fits, open, activity: Activity::default(), lang: settings.prefs.lang }
    }

    pub fn content(&self) -> Content {
        let mut content = self.open.analysis.content(self);
        if self.open.is_long_stale() {
            content.headline = Headline { has_remark: content.headline.has_remark, ..self.working() };
        }
        if self.settings.view.name.shows_data() {
            self.ask_for_more_points(&mut content);
            content.notes.splice(..0, self.family_note().map(|note| self.lang.say(&note)));
            content.notes.extend(self.general_notes().iter().map(|note| self.lang.say(note)));
            content.offers.extend(self.family_switch());
        }
        self.conceal(&mut content);
        content.tools.resize(content.charts.len(), Vec::new());
        content
    }

    /// Takes away what is being held back.
    fn conceal(&self, content: &mut Content) {
        let hides = |part| self.settings.hides(part);
        if hides(Part::Data) && content.charts.len() > 1 {
            (content.charts, content.tools) = (vec![content.charts.swap_remove(1)], Vec::new());
        }
        if hides(Part::Charts) {
            content.charts.truncate(1);
            content.notes.clear();
        }
        if hides(Part::Verdict) {
            (content.headline, content.offers) = (self.headline(Claim::HeldBack, msg!("why-held-back")), Vec::new());
        }
        for readout in &mut content.readouts {
            if hides(Part::Model) || hides(Part::Validation) && readout.subject == Subject::HeldOut {
                readout.value = "?".to_owned();
            }
        }
    }

    pub fn timeline(&self) -> Timeline {
        self.open.analysis.timeline(self)
    }

    pub fn model(&self) -> ShownModel<'a> {
        self.open.analysis.model(self).unwrap_or_else(|| ShownModel::fitted(self.fits, self.data))
    }

    /// Each model on screen, with a name for its column of predictions.
    pub fn predictors(&self) -> Vec<(&'static str, Curve<'a>)> {
        let Workings::Models(contest) = self.workings() else { return vec![("prediction", self.model().predict)] };
        contest
            .entries
            .iter()
            .map(|entry| (entry.model().family.name(), Box::new(entry.sweep.curve(entry.step)) as _))
            .collect()
    }

    pub fn workings(&self) -> Workings<'a> {
        self.open.analysis.workings(self).unwrap_or(Workings::Fit)
    }

    pub fn family(&self) -> FamilyName {
        self.fits.model.family
    }

    /// The setting that turns the family's knob.
    pub fn knob_key(&self) -> Key {
        Key::knob_of(self.family())
    }

    /// The knob's value on screen. Double descent takes it beyond the family's own range.
    pub fn flexibility(&self) -> f64 {
        if self.settings.view.name == View::DoubleDescent {
            self.settings.model.degree as f64
        } else {
            self.fits.model.hyper.value
        }
    }

    /// A knob's value for a sentence, where a whole one chooses the plural.
    pub fn knob_value(&self, value: f64) -> Arg {
        if value.fract() == 0.0 { Arg::Count(value as usize) } else { Arg::Text(self.lang.exact(value)) }
    }

    /// What the knob sets, such as "degree".
    pub fn knob_name(&self) -> Message {
        msg!(format!("{}-knob", self.family().name()))
    }

    /// One member of the family, to start a sentence with.
    pub fn heading(&self, value: f64) -> Message {
        msg!(format!("{}-heading", self.family().name()), value = self.knob_value(value))
    }

    /// The same, as a label. A family without a penalty never mentions λ.
    pub fn name_of(&self, family: FamilyName, value: f64, lambda: Option<f64>) -> Message {
        let name = msg!(format!("{}-named", family.name()), value = self.knob_value(value));
        match lambda.filter(|_| family.nature().takes_penalty) {
            Some(lambda) => msg!("named-with-lambda", name = name, lambda = self.lang.exact(lambda)),
            None => name,
        }
    }

    /// The same where other families may stand beside it.
    pub fn full_name(&self, Model { family, hyper }: Model) -> Message {
        let name = self.name_of(family, hyper.value, Some(hyper.lambda).filter(|&lambda| lambda > 0.0));
        let name = msg!(format!("{}-in-full", family.name()), name = name, trees = hyper.bag.trees);
        if hyper.lambda > 0.0 && hyper.penalty == Penalty::Lasso { msg!("named-lasso", name = name) } else { name }
    }

    /// The sentence for screen readers. It holds back what the screen does, and makes no claim but the headline's.
    pub fn status(&self, content: &Content) -> String {
        let (view, hides) = (self.settings.view.name, |part| self.settings.hides(part));
        let headline = format!("{}: {}", content.headline.title, content.headline.sentence);
        if !view.shows_data() || view == View::Models || hides(Part::Model) {
            return headline;
        }
        let ShownModel { errors, verdict, .. } = self.model();
        let model = match view {
            View::EarlyStopping if self.family().nature().is_trained_in_rounds => {
                self.heading(self.open.analysis.facts(self).get("epoch").max(0.0))
            }
            View::EarlyStopping if self.settings.model.trained == Trained::Network => msg!("model-network"),
            _ => self.heading(self.flexibility()),
        };
        let id = match view {
            _ if hides(Part::Validation) => "status-training",
            View::Fit if !hides(Part::Verdict) => "status-verdict",
            _ => "status",
        };
        say!(
            self.lang,
            id,
            model = model,
            train = self.error_text(errors.train),
            validation = self.error_text(errors.validation),
            verdict = verdict_word(verdict),
            headline = headline
        )
    }
}

pub fn verdict_word(verdict: Option<Verdict>) -> Message {
    verdict.map_or_else(|| msg!("verdict-word-none"), |verdict| msg!(format!("verdict-word-{}", verdict.name())))
}

impl<'a> ShownModel<'a> {
    /// The model that the settings name.
    pub fn fitted(fits: &'a Fits, data: &Dataset) -> Self {
        let Model { hyper, .. } = fits.model;
        Self {
            predict: Box::new(fits.curve(hyper)),
            errors: fits.errors[fits.step],
            verdict: fits.verdict(fits.step),
            degree: fits.polynomial().map(|_| hyper.value as usize),
            weights: fits.polynomial().map(|design| weights(design, fits.model, data)),
        }
    }
}

fn weights(design: &Design, model: Model, data: &Dataset) -> [Vec<f64>; 2] {
    let (fit, (slope, offset)) = (design.fit_at(model.hyper), data.u_from_x());
    let weights = fit.weights[..=fit.degree].to_vec();
    if data.truth().is_some() {
        return [weights.clone(), weights];
    }
    // Converting straight from the fit's own basis keeps more digits, but would blur lasso's zeros.
    let top = weights.iter().rposition(|&weight| weight != 0.0).unwrap_or(0);
    let mut raw = design.reduction.basis.power_weights(&fit.coefficients[..=top], slope, offset);
    raw.resize(fit.degree + 1, 0.0);
    [weights, raw]
}
