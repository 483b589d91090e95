//! Which view is open, and how it is set.

use std::{fmt, str::FromStr};

use bevy_ecs::resource::Resource;

use super::Pin;
use crate::analysis::descent;
use crate::choice::Choice;
use crate::choices;
use crate::data::edits::Set;
use crate::data::{Demand, Thinning};
use crate::models::polynomial::{MAX_DEGREE, legendre};

/// The learning curve runs at least this far on generated data.
pub const LEARNING_CURVE_POINTS: usize = 140;

choices! {
    pub enum View {
        Fit = "fit",
        BiasVariance = "bias-variance",
        CrossValidation = "cross-validation",
        LearningCurve = "learning-curve",
        EarlyStopping = "early-stopping",
        DoubleDescent = "double-descent",
        Play = "play",
    }
}
choices! { pub enum Against { Flexibility = "degree", Lambda = "lambda" } }
choices! { pub enum Comparison { Map = "map", Trials = "trials" } }
choices! {
    /// What can be kept out of sight until its moment.
    pub enum Part { Model = "model", Validation = "validation", Truth = "truth", Charts = "charts", Verdict = "verdict" }
}

impl View {
    /// The degree that shows the view's point at once.
    pub fn opening_degree(self) -> usize {
        match self {
            Self::Fit => 3,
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

    pub fn takes_any_family(self) -> bool {
        matches!(self, Self::Fit | Self::BiasVariance | Self::CrossValidation | Self::LearningCurve)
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
            Self::Fit => &ALL,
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
    /// As many as were asked for. Too few points make for fewer, only for as long as they are few.
    pub folds: Option<usize>,
    pub compare: Comparison,
    pub open_test: bool,
    pub pin: Pin,
    pub stop_early: bool,
    pub patience: usize,
    pub more: bool,
    pub hide: Hidden,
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
            folds: None,
            compare: Comparison::Map,
            open_test: false,
            pin: Pin::default(),
            stop_early: false,
            patience: 200,
            more: false,
            hide: Hidden::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hidden(pub Vec<Part>);

impl fmt::Display for Hidden {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(|part| part.name()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Hidden {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.split_terminator(',').map(|name| Part::named(name.trim())).collect::<Option<_>>().map(Self).ok_or(())
    }
}
