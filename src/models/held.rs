//! Points that fits are scored on, and the ways to score them.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use super::Predictor;
use crate::data::Sample;
use crate::math::square;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Loss {
    #[default]
    Rmse,
    /// For a y of 0 or 1. A prediction above one half chooses 1.
    ShareWrong,
}

impl Loss {
    #[inline(always)]
    pub fn of_point(self, y: f64, predicted: f64) -> f64 {
        match self {
            Self::Rmse => square(y - predicted),
            // Rounding must not tip an even vote.
            Self::ShareWrong => f64::from((predicted > 0.5 + 1e-9) != (y > 0.5)),
        }
    }

    pub fn of_points(self, y: &[f64], mut predictions: Vec<f64>) -> Vec<f64> {
        predictions.iter_mut().zip(y).for_each(|(predicted, &y)| *predicted = self.of_point(y, *predicted));
        predictions
    }

    /// From the mean over the points.
    pub fn of_mean(self, mean: f64) -> f64 {
        match self {
            Self::Rmse => mean.sqrt(),
            Self::ShareWrong => mean,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errors {
    pub train: f64,
    pub validation: f64,
}

impl Errors {
    pub const UNDEFINED: Self = Self { train: f64::NAN, validation: f64::NAN };

    pub fn paired(train: Vec<f64>, validation: Vec<f64>) -> Vec<Self> {
        train.into_iter().zip(validation).map(|(train, validation)| Self { train, validation }).collect()
    }
}

/// Held-out points, with whatever a family has worked out so as to score many fits on them quickly.
pub struct Held {
    pub sample: Arc<Sample>,
    /// Nothing if all count alike.
    pub weights: Option<Vec<f64>>,
    digests: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl Held {
    pub fn new(sample: impl Into<Arc<Sample>>) -> Self {
        Self { sample: sample.into(), weights: None, digests: Mutex::default() }
    }

    pub fn weighted(sample: Sample, weights: Vec<f64>) -> Self {
        Self { weights: Some(weights), ..Self::new(sample) }
    }

    pub fn weight(&self, place: usize) -> f64 {
        self.weights.as_ref().map_or(1.0, |weights| weights[place])
    }

    pub fn has_digest<T: Any>(&self) -> bool {
        self.digests.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|digest| digest.is::<T>())
    }

    /// The digest of this type, which is made when it is first asked for.
    pub fn digest<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let mut digests = self.digests.lock().unwrap_or_else(PoisonError::into_inner);
        digests.iter().find_map(|digest| digest.clone().downcast().ok()).unwrap_or_else(|| {
            let digest = Arc::new(make());
            digests.push(digest.clone());
            digest
        })
    }

    pub fn loss_of(&self, predict: &Predictor, loss: Loss) -> f64 {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for (place, point) in self.sample.points().enumerate() {
            sum += self.weight(place) * loss.of_point(self.sample.y[place], predict(point));
            total_weight += self.weight(place);
        }
        loss.of_mean(sum / total_weight)
    }
}
