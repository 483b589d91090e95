//! The natural cubic smoothing spline in one input. Its knob is the trace of its smoother: its degrees of freedom.

mod band;
mod knots;

use std::borrow::Cow;
use std::sync::Arc;

use super::sorted::{InOnePass, Sorted};
use super::{Cost, Family, Grid, Held, Hyper, Knob, Nature, Predictor, Prepared, Stages, Unfitted, finish};
use crate::data::Sample;
use crate::math::{add_scaled, dot, mean};
use band::{Band, Equation};
pub use knots::MOST_KNOTS;
use knots::{Cubic, Knots, height};

const POINTS_A_STAGE: usize = 40_000;
/// A penalty this heavy leaves a straight line, to the last digit.
const STRAIGHTENING: f64 = 1e40;
const TRACE_TOLERANCE: f64 = 1e-9;

pub struct Splines;

impl Family for Splines {
    fn nature(&self) -> Nature {
        Nature { is_smooth: true, ..Nature::STEPS }
    }

    fn knob(&self, train: &Sample) -> Knob {
        let places = train.places(MOST_KNOTS).max(2);
        let ladder: &[usize] =
            if places <= 16 { &[2, 3, 4, 5, 6, 7, 8, 9, 10, 12] } else { &[2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100] };
        Knob::up_to(ladder, places)
    }

    fn cost(&self, _: Hyper) -> Cost {
        Cost { preparing: 60, scoring: 4, can_overrun: false }
    }

    fn prepare(&self, train: &Sample, grid: &Grid) -> Box<dyn Prepared> {
        finish(stages(train, grid))
    }

    fn prepare_in_stages(&self, train: &Arc<Sample>, grid: &Grid, _: Option<&Arc<Held>>) -> Stages {
        stages(train, grid)
    }

    fn is_linear(&self, _: &Grid) -> bool {
        true
    }
}

fn stages(train: &Sample, grid: &Grid) -> Stages {
    let (points, centre, freedoms) = (Sorted::new(train), mean(&train.y), grid.values.clone());
    let Some(knots) = Knots::new(&points.u) else {
        let count = train.len();
        return Box::new(move || Some(if count == 0 { Box::new(Unfitted) } else { Box::new(Level { centre, count }) }));
    };
    let (data, bending, mut done) = (Band::new(knots.count() + 2), knots.bending(), 0);
    let mut unfinished = Some(Smoother { points, centre, knots, data, bending, solved: Vec::new() });
    Box::new(move || {
        let Smoother { points, knots, data, .. } = unfinished.as_mut()?;
        let stretch = done..points.u.len().min(done + POINTS_A_STAGE);
        for ((gap, u), y) in knots.gaps_of(&points.u[stretch.clone()]).zip(&points.y[done..]) {
            data.add(gap, Equation { weight: 1.0, factors: knots.basis(gap, u), target: y - centre });
        }
        done = stretch.end;
        let mut smoother = unfinished.take_if(|smoother| done == smoother.points.u.len())?;
        smoother.solved = freedoms.iter().map(|&freedom| smoother.solve(freedom)).collect();
        Some(Box::new(smoother))
    })
}

/// For points that all share one x.
struct Level {
    centre: f64,
    count: usize,
}

impl Prepared for Level {
    fn fit(&self, _: Hyper) -> Predictor<'_> {
        Box::new(|_| self.centre)
    }

    fn noise_responses(&self, grid: &Grid, points: &Sample) -> Vec<Vec<f64>> {
        vec![vec![(self.count as f64).sqrt().recip(); grid.count() * points.len()]]
    }
}

#[derive(Clone)]
struct Solved {
    freedom: f64,
    lambda: f64,
    cubics: Vec<Cubic>,
}

pub struct Smoother {
    points: Sorted,
    centre: f64,
    knots: Knots,
    data: Band,
    bending: Vec<Equation>,
    solved: Vec<Solved>,
}

impl Smoother {
    fn penalised(&self, lambda: f64) -> Band {
        let mut band = Band::new(self.data.unknowns());
        for (first, &equation) in self.data.0.iter().enumerate().take(band.unknowns()) {
            if let Some(&bend) = self.bending.get(first.wrapping_sub(1)) {
                band.add(first, Equation { weight: lambda * bend.weight, ..bend });
            }
            band.add(first, equation);
        }
        band
    }

    fn solve(&self, freedom: f64) -> Solved {
        let (lambda, band) = match freedom {
            _ if freedom >= self.knots.count() as f64 => (0.0, self.data.clone()),
            ..=2.0 => (STRAIGHTENING, self.penalised(STRAIGHTENING)),
            _ => self.search(freedom),
        };
        Solved { freedom, lambda, cubics: self.knots.cubics(&band.solution()) }
    }

    /// The secant method, on scales that make the trace nearly a straight line in λ. A bracket guards it.
    fn search(&self, freedom: f64) -> (f64, Band) {
        let most = self.knots.count() as f64;
        let odds = |trace: f64| libm::log((trace - 2.0).max(1e-14) / (most - trace).max(1e-14));
        // For evenly spread x, the trace is about 1 + (n × span³ / 64λ)^¼.
        let guess = self.points.u.len() as f64 * self.knots.span().powi(3) / (64.0 * (freedom - 1.0).powi(4));
        let (mut power, mut earlier, mut round) = (libm::log(guess), None, 0);
        let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
        loop {
            let band = self.penalised(libm::exp(power));
            let trace = band.share_of(&self.data);
            if (trace - freedom).abs() < TRACE_TOLERANCE || high - low < 1e-9 || round == 100 {
                return (libm::exp(power), band);
            }
            let excess = odds(trace) - odds(freedom);
            *(if excess > 0.0 { &mut low } else { &mut high }) = power;
            let slope = earlier.replace((power, excess)).map_or(-0.4, |(at, before)| (excess - before) / (power - at));
            let next = power - (excess / slope).clamp(-8.0, 8.0);
            let is_slow = round > 8 && round % 2 == 1;
            power = match low < next && next < high && !is_slow {
                true => next,
                false if (high - low).is_finite() => low.midpoint(high),
                false => power + 8.0_f64.copysign(excess),
            };
            round += 1;
        }
    }

    fn at(&self, at: Hyper) -> Cow<'_, Solved> {
        let known = self.solved.iter().find(|solved| solved.freedom == at.value);
        known.map_or_else(|| Cow::Owned(self.solve(at.value)), Cow::Borrowed)
    }

    #[inline(always)]
    fn height(&self, cubics: &[Cubic], gap: usize, u: f64) -> f64 {
        height(&cubics[gap], self.knots.share(gap, u))
    }

    /// What the integral of the squared second derivative in u is multiplied by, beside the sum of squared misses.
    pub fn lambda(&self, at: Hyper) -> f64 {
        self.at(at).lambda
    }

    /// How far the prediction at `u` moves with the y of a training point, by that point's own u.
    pub fn pull_on(&self, at: Hyper, u: f64) -> impl Fn(f64) -> f64 {
        let (gap, mut weights) = (self.knots.gap_of(u), vec![0.0; self.data.0.len()]);
        weights[gap..gap + 4].copy_from_slice(&self.knots.basis(gap, u));
        self.penalised(self.lambda(at)).divide(&mut weights, 1);
        let cubics = self.knots.cubics(&weights);
        move |u| self.height(&cubics, self.knots.gap_of(u), u)
    }
}

impl InOnePass for Smoother {
    fn training_points(&self) -> &Sorted {
        &self.points
    }

    fn along(&self, points: &Sorted, at: Hyper) -> impl Iterator<Item = f64> {
        let solved = self.at(at);
        self.knots.gaps_of(&points.u).map(move |(gap, u)| self.centre + self.height(&solved.cubics, gap, u))
    }

    fn predictor(&self, at: Hyper) -> Predictor<'_> {
        let solved = self.at(at);
        Box::new(move |point| self.centre + self.height(&solved.cubics, self.knots.gap_of(point[0]), point[0]))
    }

    /// The noise is white in the data's band too.
    fn deviations(&self, at: Hyper, points: &Sample) -> Vec<f64> {
        let width = self.data.unknowns();
        let mut responses = vec![0.0; self.data.0.len() * width];
        for (i, Equation { weight, factors, .. }) in self.data.0.iter().enumerate().take(width) {
            (0..4).for_each(|k| responses[(i + k) * width + i] = weight.sqrt() * factors[k]);
        }
        self.penalised(self.lambda(at)).divide(&mut responses, width);
        let mut response = vec![0.0; width];
        let deviation = |&u: &f64| {
            let gap = self.knots.gap_of(u);
            response.fill(0.0);
            for (row, share) in responses.chunks_exact(width).skip(gap).zip(self.knots.basis(gap, u)) {
                add_scaled(&mut response, share, row);
            }
            dot(&response, &response).sqrt()
        };
        points.u().iter().map(deviation).collect()
    }
}
