//! One regression tree. A single growth gives every size.

use std::sync::Arc;

use super::{Counted, Grower, Planter, plant};
use crate::data::Sample;
use crate::models::{Cost, Family, Grid, Held, Hyper, Knob, Nature, Prepared, Stages, finish};

pub const MOST_LEAVES: usize = 2000;
/// The slider stops here.
const LAST_STEP: usize = 1000;

pub struct OneTree;

struct Whole {
    leaves: usize,
}

impl Planter for Whole {
    fn start(&mut self, grower: &mut Grower) -> f64 {
        grower.load(&grower.centred(), |_| 1);
        grower.start(self.leaves)
    }
}

fn stages(train: &Sample, grid: &Grid) -> Stages {
    plant(train, (Counted::Leaves, 1), |_| Whole { leaves: grid.reach().value as usize })
}

/// The work of one growth, for each point.
pub(super) fn cost_of_growing(leaves: f64) -> usize {
    8 + 2 * (leaves as usize).max(1).ilog2() as usize
}

impl Family for OneTree {
    fn nature(&self) -> Nature {
        Nature::STEPS
    }

    fn knob(&self, train: &Sample) -> Knob {
        let places = train.places(LAST_STEP);
        let ladder: &[usize] = match places {
            ..=16 => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12],
            17..=300 => &[1, 2, 3, 4, 6, 8, 12, 16, 24, 40, 64, 100],
            _ => &[1, 2, 3, 4, 6, 10, 16, 32, 64, 128, 256, 512],
        };
        Knob::up_to(ladder, places)
    }

    fn limit(&self, train: &Sample) -> Option<f64> {
        Some(train.places(MOST_LEAVES) as f64)
    }

    fn cost(&self, reach: Hyper) -> Cost {
        Cost { preparing: 22 + cost_of_growing(reach.value), scoring: 4, can_overrun: true }
    }

    fn prepare(&self, train: &Sample, grid: &Grid) -> Box<dyn Prepared> {
        finish(stages(train, grid))
    }

    fn prepare_in_stages(&self, train: &Arc<Sample>, grid: &Grid, _: Option<&Arc<Held>>) -> Stages {
        stages(train, grid)
    }

    /// Cuts seek the noise out, so a leaf takes in several times a plain mean's share of it.
    fn lasting_variance(&self, at: Hyper, points: f64) -> f64 {
        (6.0 * at.value / points).min(1.0)
    }
}
