//! For each view: its longer work, its content at the playhead, its sentence and its report.

pub mod action;
mod bias_variance;
mod cached;
pub mod charts;
pub mod content;
mod context;
mod controls;
mod cross_validation;
mod double_descent;
mod early_stopping;
pub mod facts;
mod fit;
pub mod formula;
mod ghosts;
mod inside;
mod learning_curve;
mod models;
mod notes;
mod pins;
pub mod report;
mod scores;
pub mod script;
mod trials;
mod verdict;

use bevy_ecs::resource::Resource;

use crate::analysis::Fits;
use crate::analysis::claim::verdict::Verdict;
use crate::analysis::contest::Contest;
use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::descent::Descent;
use crate::data::Dataset;
use crate::math::Job;
use crate::models::Errors;
use crate::models::polynomial::legendre::LegendreSweep;
use crate::settings::{Key, SettingsRef, View};
pub use cached::Work;
use content::Content;
pub use context::{Activity, Context, Results, verdict_word};
pub use controls::nearest;
pub use cross_validation::folds_choice;
use facts::Facts;

fn analysis_for(view: View) -> Box<dyn Analysis> {
    match view {
        View::Fit => Box::<fit::FitView>::default(),
        View::Models => Box::<models::ModelsView>::default(),
        View::BiasVariance => Box::<bias_variance::BiasVarianceView>::default(),
        View::CrossValidation => Box::<cross_validation::CrossValidationView>::default(),
        View::LearningCurve => Box::<learning_curve::LearningCurveView>::default(),
        View::EarlyStopping => Box::<early_stopping::EarlyStoppingView>::default(),
        View::DoubleDescent => Box::<double_descent::DoubleDescentView>::default(),
        _ => Box::new(LeftToAMode),
    }
}

pub trait Analysis: Send + Sync {
    /// Starts whatever work the change calls for.
    fn refit(&mut self, _inputs: &Inputs) {}

    fn work(&mut self) -> Vec<&mut dyn Work> {
        Vec::new()
    }

    fn content(&self, cx: &Context) -> Content;

    fn timeline(&self, cx: &Context) -> Timeline;

    /// The model on screen, where that is not the one that the settings name.
    fn model<'a>(&'a self, _cx: &Context<'a>) -> Option<ShownModel<'a>> {
        None
    }

    fn report(&self, _cx: &Context, _report: &mut report::Report) {}

    fn facts(&self, _cx: &Context) -> Facts {
        Facts::default()
    }

    /// Nothing until the results are in.
    fn workings(&self, _cx: &Context) -> Option<Workings<'_>> {
        None
    }

    /// Where the λ slider stops, if not at the family's own steps.
    fn lambda_steps(&self) -> Option<&[f64]> {
        None
    }

    /// The points on screen, where they are not the data's.
    fn own_points(&self) -> Option<Vec<OwnPoint>> {
        None
    }
}

/// Stands in until the mode that has this view puts its own analysis in place.
struct LeftToAMode;

impl Analysis for LeftToAMode {
    fn content(&self, _: &Context) -> Content {
        Content::default()
    }

    fn timeline(&self, _: &Context) -> Timeline {
        Timeline::of_playhead(vec![0], 0, 1.0)
    }
}

pub struct OwnPoint {
    pub x: f64,
    pub y: f64,
    pub is_held_out: bool,
    pub prediction: Option<f64>,
}

/// What a script needs to work out a view's numbers again.
pub enum Workings<'a> {
    Fit,
    Models(&'a Contest),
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
    /// With the same two, as rounds.
    Rounds {
        shown: usize,
        reached: usize,
    },
    DoubleDescent(&'a LegendreSweep),
}

pub struct Inputs<'a> {
    pub settings: SettingsRef<'a>,
    pub data: &'a Dataset,
    pub fits: &'a Fits,
    /// During a drag, long work runs to its end before it starts again, so that something shows.
    pub dragging: bool,
}

/// The values that a view's animation takes a setting through.
pub struct Timeline {
    pub setting: Key,
    pub values: Vec<usize>,
    /// The value on screen.
    pub now: usize,
    pub seconds: f64,
    /// Whether it plays when the view is opened.
    pub introduces: bool,
    /// Whether its last value is the view at rest.
    pub ends_at_rest: bool,
    /// How long each step's marks take to move, unless they should keep up with the steps.
    pub tween_seconds: Option<f32>,
}

impl Timeline {
    pub fn of_setting(setting: Key, values: Vec<usize>, now: usize, seconds: f64) -> Self {
        Self { setting, values, now, seconds, introduces: false, ends_at_rest: false, tween_seconds: None }
    }

    /// One that builds the view up.
    pub fn of_playhead(values: Vec<usize>, now: usize, seconds: f64) -> Self {
        Self { introduces: true, ends_at_rest: true, ..Self::of_setting(Key::At, values, now, seconds) }
    }
}

/// A height for each u.
pub type Curve<'a> = Box<dyn Fn(f64) -> f64 + 'a>;

pub struct ShownModel<'a> {
    pub predict: Curve<'a>,
    pub errors: Errors,
    pub verdict: Option<Verdict>,
    /// Nothing unless it is a polynomial.
    pub degree: Option<usize>,
    /// For powers of u, and for powers of x.
    pub weights: Option<[Vec<f64>; 2]>,
}

impl ShownModel<'_> {
    /// Stands in until the first result arrives.
    fn undefined() -> Self {
        Self { predict: Box::new(|_| f64::NAN), errors: Errors::UNDEFINED, verdict: None, degree: None, weights: None }
    }
}

/// Whatever the open view works out beyond the fits.
#[derive(Resource)]
pub struct OpenView {
    view: View,
    pub analysis: Box<dyn Analysis>,
    /// How far the longer work has come, from 0 to 1, while there is any.
    pub progress: Option<f32>,
    /// The frames for which an older result has stood in.
    stale_frames: usize,
}

/// An older result's headline may stay for so many frames, so that the words do not flicker under a finger.
const MOST_STALE_FRAMES: usize = 20;

impl OpenView {
    pub fn new(view: View) -> Self {
        Self { view, analysis: analysis_for(view), progress: None, stale_frames: 0 }
    }

    fn is_long_stale(&self) -> bool {
        self.stale_frames > MOST_STALE_FRAMES
    }

    /// Redoes only what the change touches.
    pub fn refit(&mut self, inputs: &Inputs) {
        if self.view != inputs.settings.view.name {
            *self = Self::new(inputs.settings.view.name);
        }
        self.analysis.refit(inputs);
        self.work(|| false);
        self.progress = inputs.fits.is_waiting().then(|| inputs.fits.share_done()).or(self.progress);
    }

    /// Steps the longer work while there is time. Returns whether the content has changed.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> bool {
        let (mut jobs, mut finished) = (self.analysis.work(), false);
        for job in &mut jobs {
            while job.progress().is_some() && has_time() {
                finished |= job.step();
            }
        }
        self.progress = jobs.iter().find_map(|job| job.progress());
        self.stale_frames = if jobs.iter().any(|job| job.is_standing_in()) { self.stale_frames + 1 } else { 0 };
        finished || self.stale_frames == MOST_STALE_FRAMES + 1
    }
}
