//! Gradient boosting. From the mean, each round adds a share of a small tree that is fitted to the misses.

use std::sync::Arc;

use super::{Counted, Grower, Planter, Row, plant};
use crate::data::Sample;
use crate::models::{Cost, Family, Grid, Held, Hyper, Knob, Nature, Prepared, Stages, finish};

pub const RATE: f64 = 0.3;
pub const MOST_ROUNDS: usize = 3000;

pub struct Boosting;

struct OnTheMisses {
    leaves: usize,
    misses: Vec<f64>,
}

impl Planter for OnTheMisses {
    fn start(&mut self, grower: &mut Grower) -> f64 {
        grower.load(&self.misses, |_| 1);
        grower.start(self.leaves);
        // The misses add up to nothing, round after round.
        0.0
    }

    fn shifted(&mut self, rows: &[Row], shift: f64) {
        rows.iter().for_each(|row| self.misses[row.rank as usize] -= RATE * shift);
    }
}

/// One round more than the grid needs, so that the next tree can be shown.
fn stages(train: &Sample, grid: &Grid) -> Stages {
    let rounds = grid.reach().value as usize + 1;
    plant(train, (Counted::Rounds, rounds), |grower| OnTheMisses {
        leaves: 2 * train.width(),
        misses: grower.centred(),
    })
}

impl Family for Boosting {
    fn nature(&self) -> Nature {
        Nature { is_trained_in_rounds: true, ..Nature::STEPS }
    }

    /// On many points a thousand rounds take too long for every refit. More can be typed.
    fn knob(&self, train: &Sample) -> Knob {
        match train.len() {
            ..=1000 => Knob::up_to(&[1, 2, 3, 5, 8, 12, 20, 30, 50, 100, 200, 500], 1000),
            _ => Knob::up_to(&[1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200], 300),
        }
    }

    fn limit(&self, _: &Sample) -> Option<f64> {
        Some(MOST_ROUNDS as f64)
    }

    fn cost(&self, reach: Hyper) -> Cost {
        Cost { preparing: 22 + 5 * reach.value as usize, scoring: 4, can_overrun: false }
    }

    fn prepare(&self, train: &Sample, grid: &Grid) -> Box<dyn Prepared> {
        finish(stages(train, grid))
    }

    fn prepare_in_stages(&self, train: &Arc<Sample>, grid: &Grid, _: Option<&Arc<Held>>) -> Stages {
        stages(train, grid)
    }
}
