//! The mean of trees on bootstrap samples. Every split may use every input, so this is bagging.

use std::sync::Arc;

use super::tree::{OneTree, cost_of_growing};
use super::{Counted, Grower, Planter, plant};
use crate::data::Sample;
use crate::math::random::{Purpose, Random};
use crate::models::{Cost, Family, Grid, Held, Hyper, Knob, Nature, Prepared, Stages, finish};

pub struct Forest;

/// One stream draws all the samples, so more trees keep the earlier ones.
struct Resampled {
    leaves: usize,
    random: Random,
    /// Of each point of the sample, in its own order.
    ranks: Vec<u32>,
    y: Vec<f64>,
}

impl Planter for Resampled {
    fn start(&mut self, grower: &mut Grower) -> f64 {
        let mut counts = vec![0; self.y.len()];
        (0..self.y.len()).for_each(|_| counts[self.ranks[self.random.below(self.y.len())] as usize] += 1);
        grower.load(&self.y, |rank| counts[rank]);
        grower.drop_unused();
        grower.start(self.leaves)
    }
}

fn stages(train: &Sample, grid: &Grid) -> Stages {
    plant(train, (Counted::Leaves, grid.bag.trees), |grower| {
        let (mut ranks, random) = (vec![0; train.len()], Random::new(grid.bag.seed, Purpose::Bags));
        grower.points.places.iter().zip(0..).for_each(|(&place, rank)| ranks[place as usize] = rank);
        Resampled { leaves: grid.reach().value as usize, random, ranks, y: grower.centred() }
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
        Cost { preparing: 22 + reach.bag.trees * cost_of_growing(reach.value), scoring: 4, can_overrun: true }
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
