//! Which charts a picture holds, and its size.

use std::{fmt, str::FromStr};

use super::{Comparison, Setting};
use crate::choice::Choice;

crate::choices! {
    pub enum ChartName {
        Data = "data",
        Grid = "grid",
        Errors = "errors",
        Weights = "weights",
        Constraint = "constraint",
        Inside = "inside",
        Splits = "splits",
        Map = "map",
        Folds = "folds",
        Picks = "picks",
        Outcomes = "outcomes",
    }
}

impl ChartName {
    /// For a chart that takes turns with others.
    pub fn brought_up_by(self) -> Option<Setting> {
        Some(match self {
            Self::Data | Self::Grid => Setting::Grid(self == Self::Grid),
            Self::Weights | Self::Constraint => Setting::Constraint(self == Self::Constraint),
            Self::Errors | Self::Splits => Setting::Compare(Comparison::Curve),
            Self::Map | Self::Folds => Setting::Compare(Comparison::Map),
            Self::Picks | Self::Outcomes => Setting::Compare(Comparison::Trials),
            Self::Inside => return None,
        })
    }
}

/// Some of a choice's values, each at most once. As text, they have commas between.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Several<C>(pub Vec<C>);

impl<C: Choice> fmt::Display for Several<C> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(|one| one.name()).collect::<Vec<_>>().join(","))
    }
}

impl<C: Choice> FromStr for Several<C> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut all = Vec::new();
        for name in text.split_terminator(',') {
            let one = C::named(name.trim()).ok_or(())?;
            all.extend((!all.contains(&one)).then_some(one));
        }
        Ok(Self(all))
    }
}

/// A picture's width and height, or nothing for the usual size. As text: `1200x800`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixels(pub Option<[u16; 2]>);

impl Pixels {
    pub const SIDES: std::ops::RangeInclusive<u16> = 200..=4096;
}

impl fmt::Display for Pixels {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.map_or(Ok(()), |[width, height]| write!(out, "{width}x{height}"))
    }
}

impl FromStr for Pixels {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text.is_empty() {
            return Ok(Self(None));
        }
        let side = |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side)).ok_or(());
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(())?;
        Ok(Self(Some([side(width)?, side(height)?])))
    }
}
