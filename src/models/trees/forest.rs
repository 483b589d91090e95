//! The mean of trees on bootstrap samples. Every split may use every input, so this is bagging.

use std::sync::Arc;

use super::tree::{OneTree, cost_of_growing};
use super::{Counted, plant};
use crate::data::Sample;
use crate::math::random::{Purpose, Random};
use crate::models::{Cost, Family, Grid, Held, Hyper, Knob, Nature, Prepared, Stages, finish};

pub struct Forest;

/// One stream draws all the samples, so more trees keep the earlier ones.
fn stages(train: &Sample, grid: &Grid) -> Stages {
    let (leaves, mut random) = (grid.reach().value as usize, Random::new(grid.bag.seed, Purpose::Bags));
    plant(train, (Counted::Leaves, grid.bag.trees), |grower| {
        let (y, mut ranks, mut counts) = (grower.centred(), vec![0; train.len()], vec![0; train.len()]);
        grower.points.places.iter().zip(0..).for_each(|(&place, rank): (_, u32)| ranks[place as usize] = rank);
        move |grower, splits| {
            counts.fill(0);
            (0..y.len()).for_each(|_| counts[ranks[random.below(y.len())] as usize] += 1);
            grower.load(&y, |rank| counts[rank]);
            grower.drop_unused();
            grower.grow(leaves, splits, |_, _| {})
        }
    })
}

impl Family for Forest {
    fn nature(&self) -> Nature {
        Nature { is_bagged: true, ..Nature::STEPS }
    }

    fn knob(&self, train: &Sample) -> Knob {
        OneTree.knob(train)
    }

    fn limit(&self, train: &Sample) -> Option<f64> {
        OneTree.limit(train)
    }

    fn cost(&self, reach: Hyper) -> Cost {
        Cost { preparing: 22 + reach.bag.trees * cost_of_growing(reach.value), scoring: 4 }
    }

    fn prepare(&self, train: &Sample, grid: &Grid) -> Box<dyn Prepared> {
        finish(stages(train, grid))
    }

    fn prepare_in_stages(&self, train: &Arc<Sample>, grid: &Grid, _: Option<&Arc<Held>>) -> Stages {
        stages(train, grid)
    }

    fn lasting_variance(&self, at: Hyper, points: f64) -> f64 {
        OneTree.lasting_variance(at, points)
    }
}
