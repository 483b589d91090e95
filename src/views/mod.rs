//! For each view: its analysis, its figure at the playhead, its sentence and its report.

pub mod action;
mod bias_variance;
mod cached;
pub mod content;
mod controls;
mod cross_validation;
mod double_descent;
mod early_stopping;
mod errors;
mod fit;
mod fits;
pub mod formula;
mod learning_curve;
mod notes;
mod play;
mod plot;
pub mod report;
mod trials;
mod verdict;
mod weights;

use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::Verdict;
use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::descent::Descent;
use crate::choice::Choice;
use crate::data::Dataset;
use crate::data::edits::PointId;
use crate::models::Errors;
use crate::models::polynomial::legendre::LegendreSweep;
use crate::modes::game::Game;
use crate::settings::{Settings, Trained, View};
use crate::text::Lang;
use crate::theme::Ink;
use crate::views::action::Hover;
use crate::views::content::Content;
use crate::{msg, say};
use cached::Work;
pub use controls::nearest;
pub use cross_validation::folds_choice;
pub use fits::Fits;
pub use plot::MOST_DRAWN;

fn analysis_for(view: View) -> Box<dyn Analysis> {
    match view {
        View::Fit => Box::<fit::FitView>::default(),
        View::BiasVariance => Box::<bias_variance::BiasVarianceView>::default(),
        View::CrossValidation => Box::<cross_validation::CrossValidationView>::default(),
        View::LearningCurve => Box::<learning_curve::LearningCurveView>::default(),
        View::EarlyStopping => Box::<early_stopping::EarlyStoppingView>::default(),
        View::DoubleDescent => Box::<double_descent::DoubleDescentView>::default(),
        View::Play => Box::new(play::PlayView),
    }
}

/// Named numbers, which lessons quote.
pub type Facts = Vec<(&'static str, f64)>;

trait Analysis: Send + Sync {
    /// Starts whatever work the change calls for.
    fn refit(&mut self, _inputs: &Inputs) {}

    fn work(&mut self) -> Vec<&mut dyn Work> {
        Vec::new()
    }

    fn content(&self, cx: &Context) -> Content;

    fn timeline(&self, cx: &Context) -> Timeline;

    /// The model on screen, where that is not the polynomial that the settings name.
    fn model<'a>(&'a self, _cx: &Context<'a>) -> Option<Model<'a>> {
        None
    }

    fn report(&self, _cx: &Context, _report: &mut report::Report) {}

    fn facts(&self, _cx: &Context) -> Facts {
        Facts::new()
    }

    /// Nothing until the results are in.
    fn workings(&self, _cx: &Context) -> Option<Workings<'_>> {
        None
    }
}

/// What a script needs to work out a view's numbers again.
pub enum Workings<'a> {
    Polynomial,
    BiasVariance,
    CrossValidation(&'a CrossValidation),
    /// With its sizes.
    LearningCurve(&'a [usize]),
    /// With the epoch whose weights are on screen, and the one that training has reached.
    Descent {
        run: &'a Descent,
        shown: usize,
        reached: usize,
    },
    DoubleDescent(&'a LegendreSweep),
}

struct Inputs<'a> {
    settings: &'a Settings,
    data: &'a Dataset,
    fits: &'a Fits,
    /// During a drag, long work runs to its end before it starts again, so that something shows.
    dragging: bool,
}

/// The values that a view's animation takes a setting through.
pub struct Timeline {
    pub setting: &'static str,
    pub values: Vec<usize>,
    /// The value on screen.
    pub now: usize,
    pub seconds: f64,
    /// Whether it plays when the view is opened, and rests on its last value.
    pub introduces: bool,
}

pub struct Model<'a> {
    pub predict: Box<dyn Fn(f64) -> f64 + 'a>,
    pub errors: Errors,
    pub verdict: Option<Verdict>,
    /// Nothing unless it is a polynomial.
    pub degree: Option<usize>,
    /// For powers of u, and for powers of x.
    pub weights: Option<[Vec<f64>; 2]>,
}

impl Model<'_> {
    /// Stands in until the first result arrives.
    fn undefined() -> Self {
        let errors = Errors { train: f64::NAN, validation: f64::NAN };
        Self { predict: Box::new(|_| f64::NAN), errors, verdict: None, degree: None, weights: None }
    }
}

/// What the user is doing, which no link keeps.
#[derive(Default)]
pub struct Activity {
    /// How many steps along its timeline the view has played.
    pub playing: Option<f64>,
    pub hover: Option<Hover>,
    pub selected: Option<PointId>,
    pub game: Option<Game>,
}

/// The fit, and whatever else the open view works out.
pub struct Results {
    pub fits: Fits,
    /// How far the longer work has come, from 0 to 1, while there is any.
    pub progress: Option<f32>,
    view: View,
    analysis: Box<dyn Analysis>,
}

impl Results {
    pub fn new(settings: &Settings, data: &Dataset) -> Self {
        let (fits, view) = (Fits::new(settings, data), settings.view);
        let mut results = Self { fits, progress: None, view, analysis: analysis_for(view) };
        results.refit(settings, data, false);
        results
    }

    /// Redoes only what the change touches.
    pub fn refit(&mut self, settings: &Settings, data: &Dataset, dragging: bool) {
        self.fits.update(settings, data);
        if self.view != settings.view {
            (self.view, self.analysis) = (settings.view, analysis_for(settings.view));
        }
        self.analysis.refit(&Inputs { settings, data, fits: &self.fits, dragging });
        self.work(|| false);
    }

    /// Whether the view that `settings` name has been refitted yet.
    pub fn is_for(&self, settings: &Settings) -> bool {
        self.view == settings.view
    }

    /// Steps the longer work while there is time. Returns whether any of it finished.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> bool {
        let (mut jobs, mut finished) = (self.analysis.work(), false);
        for job in &mut jobs {
            while job.progress().is_some() && has_time() {
                finished |= job.step();
            }
        }
        self.progress = jobs.iter().find_map(|job| job.progress());
        finished
    }
}

/// Everything that a page is made from.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub data: &'a Dataset,
    pub results: &'a Results,
    pub activity: &'a Activity,
    pub fits: &'a Fits,
    pub lang: Lang,
}

impl<'a> Context<'a> {
    pub fn new(settings: &'a Settings, data: &'a Dataset, results: &'a Results, activity: &'a Activity) -> Self {
        Self { settings, data, results, activity, fits: &results.fits, lang: settings.lang }
    }

    pub fn content(&self) -> Content {
        let mut content = self.results.analysis.content(self);
        if self.settings.view != View::Play {
            content.notes.extend(self.data_notes().iter().map(|note| self.lang.say(note)));
        }
        self.conceal(&mut content);
        content.tools.resize(content.charts.len(), Vec::new());
        content
    }

    /// Takes away what a lesson is holding back.
    fn conceal(&self, content: &mut Content) {
        let hides = |part| self.settings.hides(part);
        if hides("charts") {
            content.charts.truncate(1);
            content.notes.clear();
        }
        if hides("verdict") {
            (content.headline, content.offers) = (self.headline(Claim::HeldBack, msg!("why-held-back")), Vec::new());
        }
        for readout in &mut content.readouts {
            if hides("model") || hides("validation") && readout.ink == Ink::Validation {
                readout.value = "?".to_owned();
            }
        }
    }

    pub fn timeline(&self) -> Timeline {
        self.results.analysis.timeline(self)
    }

    pub fn model(&self) -> Model<'a> {
        self.results.analysis.model(self).unwrap_or_else(|| self.fits.model(self.settings.degree, self.data))
    }

    pub fn workings(&self) -> Workings<'a> {
        self.results.analysis.workings(self).unwrap_or(Workings::Polynomial)
    }

    pub fn facts(&self) -> Facts {
        let mut facts = self.results.analysis.facts(self);
        facts.extend(self.fits.facts(self.settings, self.data, &self.model()));
        facts
    }

    /// The sentence for screen readers. It holds back what the screen does, and makes no claim but the headline's.
    pub fn status(&self, content: &Content) -> String {
        let Settings { view, degree, model, .. } = *self.settings;
        let headline = format!("{}: {}", content.headline.title, content.headline.sentence);
        if view == View::Play || self.settings.hides("model") {
            return headline;
        }
        let Model { errors, verdict, .. } = self.model();
        let is_network = view == View::EarlyStopping && model == Trained::Network;
        let id = match view {
            _ if self.settings.hides("validation") => "status-training",
            View::Fit if !self.settings.hides("verdict") => "status-verdict",
            _ => "status",
        };
        say!(
            self.lang,
            id,
            model = if is_network { msg!("model-network") } else { msg!("status-degree", degree = degree) },
            train = self.error_text(errors.train),
            validation = self.error_text(errors.validation),
            verdict = msg!(format!("verdict-word-{}", verdict.map_or("none", Verdict::name))),
            headline = headline
        )
    }
}

/// Every name that a lesson may quote in `view`.
pub fn fact_names(view: View) -> Vec<&'static str> {
    let settings = Settings { view, ..Settings::default() };
    let data = Dataset::new(&settings, None);
    let (results, activity) = (Results::new(&settings, &data), Activity::default());
    Context::new(&settings, &data, &results, &activity).facts().into_iter().map(|fact| fact.0).collect()
}
