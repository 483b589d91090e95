//! Which view is open, and how it is set.

use bevy_ecs::resource::Resource;

use super::{ChartName, Pins, Pixels, Several};
use crate::analysis::descent;

use crate::choices;
use crate::data::edits::Set;
use crate::data::{Demand, Thinning};
use crate::models::FamilyName;
use crate::models::polynomial::{MAX_DEGREE, legendre};

/// The learning curve runs at least this far on generated data.
pub const LEARNING_CURVE_POINTS: usize = 140;

choices! {
    pub enum View {
        Fit = "fit",
        Models = "models",
        BiasVariance = "bias-variance",
        CrossValidation = "cross-validation",
        LearningCurve = "learning-curve",
        EarlyStopping = "early-stopping",
        DoubleDescent = "double-descent",
        Play = "play",
    }
}
choices! { pub enum Against { Flexibility = "degree", Lambda = "lambda", Trees = "trees" } }
choices! { pub enum Comparison { Curve = "curve", Map = "map", Trials = "trials" } }
choices! {
    /// How bias², variance and noise² are drawn.
    pub enum PartsChart { Bars = "bars", Lines = "lines", ByLambda = "lambda" }
}
choices! { pub enum ErrorScale { Suiting = "auto", Log = "log", Linear = "linear" } }
choices! { pub enum ErrorUnit { Rmse = "rmse", Mse = "mse" } }
choices! {
    /// What can be kept out of sight until its moment.
    pub enum Part { Model = "model", Validation = "validation", Truth = "truth", Data = "data", Charts = "charts", Verdict = "verdict" }
}

impl View {
    /// The degree that shows the view's point at once.
    pub fn opening_degree(self) -> usize {
        match self {
            Self::Fit | Self::Models => 3,
            Self::Play => 1,
            Self::BiasVariance => 10,
            Self::CrossValidation => 9,
            Self::LearningCurve | Self::EarlyStopping => MAX_DEGREE,
            Self::DoubleDescent => 13,
        }
    }

    pub fn max_degree(self) -> usize {
        if self == Self::DoubleDescent { legendre::MAX_DEGREE } else { MAX_DEGREE }
    }

    pub fn takes(self, family: FamilyName) -> bool {
        match self {
            Self::Fit | Self::Models | Self::BiasVariance | Self::CrossValidation | Self::LearningCurve => true,
            Self::EarlyStopping if family.nature().is_trained_in_rounds => true,
            _ => family == FamilyName::Polynomial,
        }
    }

    /// What the view takes of the data.
    pub fn demand(self) -> &'static Demand {
        static ALL: Demand = Demand::ALL;
        static TRAINING: Demand = Demand { drawn: &[Set::Train], ..Demand::ALL };
        static GROWING: Demand = Demand { grows_to: Some(LEARNING_CURVE_POINTS), ..Demand::ALL };
        static FEW: Demand = Demand { most: [descent::MOST_POINTS; 2], ..Demand::ALL };
        static WELL_SPREAD: Demand = Demand {
            most: [legendre::MOST_TRAINING_POINTS, legendre::MOST_VALIDATION_POINTS],
            thinning: Some(Thinning { most: legendre::MOST_SPREAD_POINTS, keeps_digits: legendre::keeps_digits }),
            ..Demand::ALL
        };
        static NOTHING: Demand = Demand { drawn: &[], ..Demand::ALL };
        match self {
            Self::Fit | Self::Models => &ALL,
            Self::BiasVariance | Self::CrossValidation => &TRAINING,
            Self::LearningCurve => &GROWING,
            Self::EarlyStopping => &FEW,
            Self::DoubleDescent => &WELL_SPREAD,
            Self::Play => &NOTHING,
        }
    }

    /// A view that a mode supplies may have points of its own instead.
    pub fn shows_data(self) -> bool {
        !self.demand().drawn.is_empty()
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct ViewSpec {
    pub name: View,
    /// The playhead.
    pub at: Option<usize>,
    pub speed: f64,
    pub extend: f64,
    pub add: Set,
    pub chart: Against,
    pub parts: PartsChart,
    pub scale: ErrorScale,
    pub error: ErrorUnit,
    /// Whether Fit gives each fit a plot of its own.
    pub grid: bool,
    pub constraint: bool,
    /// The u at which a family's picture explains its prediction.
    pub probe: f64,
    /// As many as were asked for. Too few points make for fewer, only for as long as they are few.
    pub folds: Option<usize>,
    pub compare: Comparison,
    pub open_test: bool,
    pub pin: Pins,
    pub stop_early: bool,
    pub patience: usize,
    pub more: bool,
    pub hide: Several<Part>,
    /// The charts that a picture holds alone. With none, it holds the whole view.
    pub figure: Several<ChartName>,
    pub size: Pixels,
}

impl Default for ViewSpec {
    fn default() -> Self {
        Self {
            name: View::Fit,
            at: None,
            speed: 1.0,
            extend: 0.0,
            add: Set::Train,
            chart: Against::Flexibility,
            parts: PartsChart::Bars,
            scale: ErrorScale::Suiting,
            error: ErrorUnit::Rmse,
            grid: false,
            constraint: false,
            probe: 0.3,
            folds: None,
            compare: Comparison::Curve,
            open_test: false,
            pin: Pins::default(),
            stop_early: false,
            patience: 200,
            more: false,
            hide: Several::default(),
            figure: Several::default(),
            size: Pixels::default(),
        }
    }
}
