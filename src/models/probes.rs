//! Places from −1 to 1 whose heights stand for a whole curve. Curves can then be averaged as plain lists.

use std::sync::LazyLock;

use super::polynomial::TERMS;
use crate::data::Sample;
use crate::math::{dot, square};

pub struct Probes {
    /// In rising order. Their y mean nothing.
    pub points: Sample,
    /// They give a mean over uniform x.
    pub weights: Vec<f64>,
    /// Lagrange's factors, where the curve is the polynomial through the heights. Otherwise it joins them.
    factors: Option<Vec<f64>>,
}

/// How the height at one place follows from those at the probes.
pub struct Blend {
    first: usize,
    shares: [f64; TERMS],
    count: usize,
}

impl Blend {
    #[inline]
    pub fn of(&self, heights: &[f64]) -> f64 {
        dot(&self.shares[..self.count], &heights[self.first..])
    }
}

impl Probes {
    /// Four Gauss–Legendre points in each of 128 panels.
    pub fn fine() -> &'static Self {
        const PANELS: usize = 128;
        static FINE: LazyLock<Probes> = LazyLock::new(|| {
            let rule = gauss_legendre(4);
            let panel = |panel: usize| {
                let shrunk = move |&(node, weight): &(f64, f64)| {
                    ((2.0 * panel as f64 + 1.0 + node) / PANELS as f64 - 1.0, weight / PANELS as f64)
                };
                rule.iter().map(shrunk)
            };
            Probes::new((0..PANELS).flat_map(panel).collect())
        });
        &FINE
    }

    /// These few hold any of the lab's polynomials, and give its mean square, exactly.
    pub fn for_polynomials() -> &'static Self {
        static FEW: LazyLock<Probes> = LazyLock::new(|| {
            let probes = Probes::new(gauss_legendre(TERMS));
            let nodes = probes.points.u();
            let factor = |&node: &f64| {
                1.0 / nodes.iter().filter(|&&other| other != node).map(|other| node - other).product::<f64>()
            };
            Probes { factors: Some(nodes.iter().map(factor).collect()), ..probes }
        });
        &FEW
    }

    fn new(rule: Vec<(f64, f64)>) -> Self {
        let weights = rule.iter().map(|(_, weight)| *weight).collect();
        Self { points: rule.iter().map(|&(node, _)| (node, 0.0)).collect(), weights, factors: None }
    }

    pub fn blend(&self, u: f64) -> Blend {
        let (nodes, mut shares) = (self.points.u(), [0.0; TERMS]);
        let Some(factors) = &self.factors else {
            let first = nodes.partition_point(|&node| node < u).clamp(1, nodes.len() - 1) - 1;
            shares[1] = ((u - nodes[first]) / (nodes[first + 1] - nodes[first])).clamp(0.0, 1.0);
            shares[0] = 1.0 - shares[1];
            return Blend { first, shares, count: 2 };
        };
        // Each share is its factor times the distances to the other nodes: those before it, then those after.
        let (mut before, mut after) = (1.0, 1.0);
        for node in 0..TERMS {
            shares[node] = factors[node] * before;
            before *= u - nodes[node];
        }
        for node in (0..TERMS).rev() {
            shares[node] *= after;
            after *= u - nodes[node];
        }
        Blend { first: 0, shares, count: TERMS }
    }

    pub fn mean_square(&self, heights: &[f64]) -> f64 {
        let mut sum = 0.0;
        for place in 0..heights.len().min(self.weights.len()) {
            sum += self.weights[place] * square(heights[place]);
        }
        sum
    }
}

/// The rising roots of a Legendre polynomial, by Newton's method, each with its share of the mean.
fn gauss_legendre(count: usize) -> Vec<(f64, f64)> {
    let degree = count as f64;
    let root = |index: usize| {
        let (mut u, mut slope) = (-libm::cos(std::f64::consts::PI * (index as f64 + 0.75) / (degree + 0.5)), 1.0);
        for _ in 0..6 {
            let next = |(before, now): (f64, f64), k: f64| (now, ((2.0 * k + 1.0) * u * now - k * before) / (k + 1.0));
            let (before, value) = (1..count).map(|k| k as f64).fold((1.0, u), next);
            slope = degree * (u * value - before) / (u * u - 1.0);
            u -= value / slope;
        }
        (u, 1.0 / ((1.0 - u * u) * square(slope)))
    };
    (0..count).map(root).collect()
}
