//! The exact lasso: its weights are piecewise linear in λ, so follow them from corner to corner.

use super::triangle::{Triangle, rotate};
use super::{MAX_DEGREE, TERMS, Terms, add_scaled, square};

/// Real paths have a few hundred corners at most; this only bounds a cycle among exact ties.
const MOST_CORNERS: usize = 2000;
/// Corners this close are a tie, which the lower power wins.
const TIE: f64 = 1e-11;
/// A column that keeps less than this share of its squared length repeats the active ones.
const DEPENDENT: f64 = 1e-28;

pub struct LassoPath {
    /// λ and the weights there, from the largest λ down.
    corners: Vec<(f64, Terms)>,
}

impl LassoPath {
    pub(super) fn new(triangle: Triangle, degree: usize, lowest_lambda: f64) -> Self {
        let mut set = ActiveSet::new(triangle, degree);
        let mut corners = Vec::with_capacity(64);
        let mut level = f64::INFINITY;
        while corners.len() < MOST_CORNERS {
            let segment = set.segment();
            let event = set.next_event(&segment, level);
            level = event.map_or(0.0, |(level, ..)| level);
            let mut weights = segment.weights;
            add_scaled(&mut weights, -level, &segment.slope);
            if let Some((_, power, _)) = event {
                weights[power] = 0.0;
            }
            corners.push((2.0 * level, weights));
            match event {
                Some((_, power, sign)) if 2.0 * level > lowest_lambda => set.toggle(power, sign),
                _ => break,
            }
        }
        Self { corners }
    }

    /// The smallest λ at which every weight is zero.
    pub fn first_lambda(&self) -> f64 {
        self.corners[0].0
    }

    /// w₁ … w₁₂ at `lambda`, with w₀ left at zero.
    pub fn weights(&self, lambda: f64) -> Terms {
        let below = self.corners.partition_point(|corner| corner.0 > lambda);
        let (high, from) = &self.corners[below.saturating_sub(1)];
        match self.corners.get(below) {
            Some((low, to)) if below > 0 => {
                let share = (lambda - low) / (high - low);
                std::array::from_fn(|k| to[k] + share * (from[k] - to[k]))
            }
            _ => *from,
        }
    }
}

/// Between two corners, at level μ = λ/2, the weights are `weights` − μ·`slope` and each
/// power's correlation with the misses is `correlation` + μ·`pull`.
struct Segment {
    weights: Terms,
    slope: Terms,
    correlation: Terms,
    pull: Terms,
    free_length: Terms,
}

/// The powers with non-zero weights. Their columns, in order, are kept triangular.
struct ActiveSet {
    rows: [Terms; MAX_DEGREE],
    degree: usize,
    powers: Vec<usize>,
    signs: Terms,
    lengths: Terms,
}

impl ActiveSet {
    fn new(Triangle(rows): Triangle, degree: usize) -> Self {
        let lengths = std::array::from_fn(|k| rows.iter().map(|row| square(row[k])).sum());
        Self { rows, degree, powers: Vec::with_capacity(MAX_DEGREE), signs: [0.0; TERMS], lengths }
    }

    fn segment(&self) -> Segment {
        let active = self.powers.len();
        let (mut pull, mut solved, mut inverses) = ([0.0; TERMS], [0.0; TERMS], [0.0; TERMS]);
        for (i, &power) in self.powers.iter().enumerate() {
            inverses[i] = 1.0 / self.rows[i][power];
            solved[i] = (self.signs[power] - pull[power]) * inverses[i];
            add_scaled(&mut pull, solved[i], &self.rows[i]);
        }
        let (mut weights, mut slope) = ([0.0; TERMS], [0.0; TERMS]);
        for i in (0..active).rev() {
            let row = &self.rows[i];
            let (mut weight, mut rate) = (row[0], solved[i]);
            for &later in self.powers[i + 1..].iter().rev() {
                weight -= row[later] * weights[later];
                rate -= row[later] * slope[later];
            }
            (weights[self.powers[i]], slope[self.powers[i]]) = (weight * inverses[i], rate * inverses[i]);
        }
        let (mut correlation, mut free_length) = ([0.0; TERMS], [0.0; TERMS]);
        for row in &self.rows[active..self.degree] {
            for k in 0..TERMS {
                correlation[k] += row[0] * row[k];
                free_length[k] += row[k] * row[k];
            }
        }
        Segment { weights, slope, correlation, pull, free_length }
    }

    /// The next level down at which a power joins (with its sign) or leaves (with sign 0).
    fn next_event(&self, segment: &Segment, level: f64) -> Option<(f64, usize, f64)> {
        let mut next = None;
        let mut highest = 0.0;
        for power in 1..=self.degree {
            let held = self.signs[power];
            let (distance, rate, sign) = if held != 0.0 {
                (-held * segment.weights[power], -held * segment.slope[power], 0.0)
            } else if segment.free_length[power] > DEPENDENT * self.lengths[power] {
                let sign = segment.correlation[power].signum();
                (segment.correlation[power].abs(), 1.0 - sign * segment.pull[power], sign)
            } else {
                continue;
            };
            if distance > 0.0 && rate > 0.0 && (distance / rate).min(level) > highest * (1.0 + TIE) {
                highest = (distance / rate).min(level);
                next = Some((highest, power, sign));
            }
        }
        next
    }

    fn toggle(&mut self, power: usize, sign: f64) {
        self.signs[power] = sign;
        let mut clear_below = |row: usize, column: usize| {
            let (upper, lower) = self.rows.split_at_mut(row + 1);
            rotate(&mut upper[row], &mut lower[0], column);
        };
        if let Some(place) = self.powers.iter().position(|&active| active == power) {
            self.powers.remove(place);
            (place..self.powers.len()).for_each(|row| clear_below(row, self.powers[row]));
        } else {
            (self.powers.len()..self.degree - 1).rev().for_each(|row| clear_below(row, power));
            self.powers.push(power);
        }
    }
}
