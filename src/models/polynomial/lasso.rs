//! The exact lasso: its weights are piecewise linear in λ, so follow them from corner to corner.

use crate::math::{add_scaled, square};
use crate::models::polynomial::triangle::{Triangle, rotate};
use crate::models::polynomial::{MAX_DEGREE, TERMS, Terms};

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
            let Some((next_level, power, sign)) = set.next_event(&set.segment(), level) else {
                corners.push((0.0, set.weights_at(0.0)));
                break;
            };
            level = next_level;
            // Solving without the power that leaves or joins makes its weight exactly zero.
            if sign == 0.0 {
                set.toggle(power, sign);
                corners.push((2.0 * level, set.weights_at(level)));
            } else {
                corners.push((2.0 * level, set.weights_at(level)));
                set.toggle(power, sign);
            }
            if 2.0 * level <= lowest_lambda {
                break;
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
                let (to_share, from_share) = ((high - lambda) / (high - low), (lambda - low) / (high - low));
                std::array::from_fn(|k| to_share * to[k] + from_share * from[k])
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

    /// Solves Rᵀz = signs. Returns z, and its product with every column.
    fn solve_signs(&self) -> (Terms, Terms) {
        let (mut solved, mut pull) = ([0.0; TERMS], [0.0; TERMS]);
        for (i, &power) in self.powers.iter().enumerate() {
            solved[i] = (self.signs[power] - pull[power]) * (1.0 / self.rows[i][power]);
            add_scaled(&mut pull, solved[i], &self.rows[i]);
        }
        (solved, pull)
    }

    /// Solves Rw = `side`, which gives the value for each row.
    fn solve(&self, side: impl Fn(usize) -> f64) -> Terms {
        let mut weights = [0.0; TERMS];
        for (i, &power) in self.powers.iter().enumerate().rev() {
            let (row, mut rest) = (&self.rows[i], side(i));
            for &later in self.powers[i + 1..].iter().rev() {
                rest -= row[later] * weights[later];
            }
            weights[power] = rest * (1.0 / row[power]);
        }
        weights
    }

    /// Solved afresh, because a segment's `weights` and `slope` can be huge and nearly cancel.
    fn weights_at(&self, level: f64) -> Terms {
        let (solved, _) = self.solve_signs();
        self.solve(|i| self.rows[i][0] - level * solved[i])
    }

    fn segment(&self) -> Segment {
        let (solved, pull) = self.solve_signs();
        let (weights, slope) = (self.solve(|i| self.rows[i][0]), self.solve(|i| solved[i]));
        let (mut correlation, mut free_length) = ([0.0; TERMS], [0.0; TERMS]);
        for row in &self.rows[self.powers.len()..self.degree] {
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
