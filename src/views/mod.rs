//! For each view: its analysis, its figure at the playhead, its sentence and its report.

mod bias_variance;
mod cached;
mod controls;
mod cross_validation;
mod double_descent;
mod early_stopping;
mod errors;
mod fit;
mod fits;
mod learning_curve;
mod play;
mod plot;
pub mod report;
mod trials;
mod verdict;
mod weights;

use crate::action::Hover;
use crate::choice::Choice;
use crate::data::Dataset;
use crate::game::Game;
use crate::page::Page;
use crate::settings::edits::PointId;
use crate::settings::{Settings, View};
use crate::stats::Errors;
use crate::stats::verdict::Verdict;
use crate::text::Lang;
use cached::Work;
pub use controls::nearest;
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

    fn page(&self, cx: &Context) -> Page;

    fn timeline(&self, cx: &Context) -> Timeline;

    /// The model on screen, where that is not the polynomial that the settings name.
    fn model<'a>(&'a self, _cx: &Context<'a>) -> Option<Model<'a>> {
        None
    }

    fn report(&self, _cx: &Context, _report: &mut report::Report) {}

    fn facts(&self, _cx: &Context) -> Facts {
        Facts::new()
    }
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
    /// For powers of u, and for powers of x.
    pub weights: Option<[Vec<f64>; 2]>,
}

impl Model<'_> {
    /// Stands in until the first result arrives.
    fn undefined() -> Self {
        let errors = Errors { train: f64::NAN, validation: f64::NAN };
        Self { predict: Box::new(|_| f64::NAN), errors, verdict: None, weights: None }
    }
}

/// What the user is doing, which no link keeps.
#[derive(Default)]
pub struct Activity {
    /// How many steps along its timeline the view has played.
    pub playing: Option<f64>,
    pub hover: Option<Hover>,
    pub selected: Option<PointId>,
    /// How often the test set has been opened.
    pub peeks: usize,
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

    pub fn page(&self) -> Page {
        let mut page = self.results.analysis.page(self);
        if self.settings.view != View::Play {
            page.notes.extend(plot::notes(self));
        }
        page.tools.resize(page.charts.len(), Vec::new());
        page
    }

    pub fn timeline(&self) -> Timeline {
        self.results.analysis.timeline(self)
    }

    pub fn model(&self) -> Model<'a> {
        self.results.analysis.model(self).unwrap_or_else(|| self.fits.model(self.settings.degree, self.data))
    }

    pub fn facts(&self) -> Facts {
        let mut facts = self.results.analysis.facts(self);
        facts.extend(fits::facts(self.settings, self.data, self.fits, &self.model()));
        facts
    }

    /// The sentence for screen readers.
    pub fn status(&self, page: &Page) -> String {
        let headline = format!("{}: {}", page.headline.title, page.headline.sentence);
        if self.settings.view == View::Play || self.settings.hides("verdict") {
            return headline;
        }
        let Model { errors, verdict, weights, .. } = self.model();
        let is_network = weights.is_none() && self.settings.view == View::EarlyStopping;
        let model = if is_network {
            crate::msg!("model-network")
        } else {
            crate::msg!("status-degree", degree = self.settings.degree)
        };
        let verdict = crate::msg!(format!("verdict-word-{}", verdict.map_or("none", Verdict::name)));
        let [train, validation] = [errors.train, errors.validation].map(|error| self.lang.fixed(error, 2));
        crate::say!(
            self.lang,
            "status",
            model = model,
            train = train,
            validation = validation,
            verdict = verdict,
            headline = headline
        )
    }
}

/// The facts of the polynomial that `settings` name, without any view's longer work.
pub fn quick_facts(settings: &Settings, earlier: &Dataset) -> Facts {
    let data = Dataset::new(settings, Some(earlier));
    let fits = Fits::new(settings, &data);
    fits::facts(settings, &data, &fits, &fits.model(settings.degree, &data))
}

/// Every name that a lesson may quote in `view`.
pub fn fact_names(view: View) -> Vec<&'static str> {
    let settings = Settings { view, ..Settings::default() };
    let data = Dataset::new(&settings, None);
    let (results, activity) = (Results::new(&settings, &data), Activity::default());
    Context::new(&settings, &data, &results, &activity).facts().into_iter().map(|fact| fact.0).collect()
}
