//! Arnoldi's process: each new polynomial is made orthogonal to all before it, wherever the points lie.

use super::{Merged, Reduction};
use crate::math::{add_scaled, dot};
use crate::models::polynomial::TERMS;

/// A point counts as isolated when it decides this share of the fit at its own x.
const ISOLATED_LEVERAGE: f64 = 0.1;

pub struct Arnoldi {
    reduced: Reduction,
    /// Each polynomial so far at each point, times the square root of the point's weight.
    columns: Vec<f64>,
    residual: Vec<f64>,
    leverage: Vec<f64>,
    /// Measuring y from one of its values keeps a constant y exactly flat.
    level: f64,
    fitted: usize,
}

impl Arnoldi {
    pub fn new(merged: Merged) -> Self {
        let (points, count) = (&merged.points, merged.points.len());
        let reduced = Reduction::empty(points.iter().map(|point| point[1]).sum(), count.min(TERMS));
        let level = points.first().map_or(0.0, |point| point[2]);
        let mut columns = Vec::with_capacity((reduced.rank + 1) * count);
        columns.extend(points.iter().map(|[_, weight, _]| weight.sqrt() * reduced.basis.first));
        let residual = points.iter().map(|[_, weight, y]| weight.sqrt() * (y - level)).collect();
        let reduced = Reduction { merged, ..reduced };
        Self { reduced, columns, residual, leverage: vec![0.0; count], level, fitted: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.fitted == self.reduced.rank
    }

    /// Fits the newest polynomial, and builds the one after it.
    pub fn advance(&mut self) {
        let Reduction { basis, target, merged, rank, .. } = &mut self.reduced;
        let (k, count) = (self.fitted, merged.points.len());
        self.fitted += 1;
        self.columns.resize((k + 2) * count, 0.0);
        let (done, next) = self.columns.split_at_mut((k + 1) * count);
        let (current, before) = (&done[k * count..], &done[k.saturating_sub(1) * count..][..count]);
        target[k] = dot(current, &self.residual);
        add_scaled(&mut self.residual, -target[k], current);
        for i in 0..count {
            self.leverage[i] += current[i] * current[i];
            next[i] = merged.points[i][0] * current[i] - basis.down[k] * before[i];
        }
        basis.centre[k] = dot(next, current);
        if self.fitted == *rank {
            return;
        }
        add_scaled(next, -basis.centre[k], current);
        let mut overlaps = [0.0; TERMS];
        for j in 0..=k {
            overlaps[j] = dot(&done[j * count..], next);
        }
        for j in 0..=k {
            add_scaled(next, -overlaps[j], &done[j * count..]);
        }
        basis.centre[k] += overlaps[k];
        let norm = dot(next, next).sqrt();
        for i in 0..count {
            next[i] /= norm;
        }
        (basis.up[k], basis.down[k + 1]) = (norm, norm);
    }

    pub fn finish(mut self) -> Reduction {
        while !self.is_done() {
            self.advance();
        }
        let Self { mut reduced, columns, residual, leverage, level, .. } = self;
        let (count, rank) = (residual.len(), reduced.rank);
        reduced.target[0] += level / reduced.basis.first;
        reduced.leftover = reduced.merged.scatter + if count > TERMS { dot(&residual, &residual) } else { 0.0 };
        reduced.isolated.reserve(rank + 1);
        for i in 0..count {
            if leverage[i] > ISOLATED_LEVERAGE {
                let [u, weight, _] = reduced.merged.points[i];
                let (mut values, scale) = ([0.0; TERMS], 1.0 / weight.sqrt());
                for k in 0..rank {
                    values[k] = columns[k * count + i] * scale;
                }
                reduced.isolated.push((u, values));
            }
        }
        if reduced.isolated.is_empty() {
            reduced.merged = Merged::default();
        }
        reduced
    }
}
