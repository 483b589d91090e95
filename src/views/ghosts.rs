//! The same model's fits to the data that New data has gone through.

use std::sync::Arc;

use super::charts::plot;
use super::{Context, Inputs};
use crate::data::DataSpec;
use crate::figure::{Chart, MarkKey, Shape};
use crate::models::{Hyper, Prepared};
use crate::settings::ModelSpec;
use crate::theme::Ink;

const MOST: usize = 6;
/// A forest of very many points can take tens of megabytes.
const MOST_SPLITS: f64 = 50_000.0;

#[derive(Default)]
pub struct Ghosts {
    /// The present seed last.
    draws: Vec<(u32, Arc<dyn Prepared>, Hyper)>,
    /// What they all have in common.
    common: Option<(ModelSpec, DataSpec)>,
}

impl Ghosts {
    pub fn refit(&mut self, &Inputs { settings, fits, .. }: &Inputs) {
        let (seed, reach) = (settings.data.seed, fits.grid().reach());
        let common = Some((*settings.model, DataSpec { seed: 0, edits: Default::default(), ..settings.data.clone() }));
        self.draws.pop_if(|last| last.0 == seed);
        if self.common != common || self.draws.last().is_some_and(|last| last.0.wrapping_add(1) != seed) {
            (self.common, self.draws) = (common, Vec::new());
        }
        let room = (MOST as f64 * MOST_SPLITS / (reach.value * reach.bag.trees as f64)) as usize;
        self.draws.drain(..self.draws.len().saturating_sub(room.min(MOST)));
        self.draws.push((seed, fits.prepared.clone(), fits.model.hyper));
    }

    pub fn draw(&self, cx: &Context, chart: &mut Chart) {
        for (age, (seed, prepared, hyper)) in self.draws.iter().rev().enumerate().skip(1) {
            let (predict, strength) = (prepared.fit(*hyper), 0.42 * 0.82_f32.powi(age as i32 - 1));
            let key = MarkKey("ghost", u64::from(*seed));
            plot::fitted(chart, key, cx.family(), Shape::Line(2.0), Ink::Model, |u| predict(&[u])).faded(strength);
        }
        if self.draws.len() > 1 {
            chart.legend.push((Shape::Line(1.0), Ink::Model, cx.lang.word("earlier-fits")));
        }
    }
}
