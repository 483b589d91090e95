//! Natural cubic splines on a set of knots, as sums of B-splines.

use super::band::Equation;
use crate::data::SAME_INPUT;

pub const MOST_KNOTS: usize = 200;

/// The weights of 1, s, s² and s³, where s runs from 0 to 1 between two knots.
pub type Cubic = [f64; 4];

pub struct Knots {
    at: Vec<f64>,
    /// For each gap, the four B-splines that reach it. Those of gap `j` are the unknowns from `j` on.
    pieces: Vec<[Cubic; 4]>,
}

/// Beyond 0 and 1, which only the outermost gaps meet, it goes straight on.
#[inline(always)]
pub fn height([a, b, c, d]: &Cubic, s: f64) -> f64 {
    match s {
        ..0.0 => a + b * s,
        ..=1.0 => a + s * (b + s * (c + s * d)),
        _ => a + b + c + d + (b + 2.0 * c + 3.0 * d) * (s - 1.0),
    }
}

/// Spaces the knots evenly in the roots of the gaps. By rank alone, a long thin tail would get next to none.
fn thinned(places: Vec<f64>) -> Vec<f64> {
    let gaps: Vec<f64> = places.array_windows().map(|[a, b]| (b - a).sqrt()).collect();
    let total = |cap: f64| gaps.iter().map(|gap| gap.min(cap)).sum::<f64>();
    // However wide a gap is, it takes one knot.
    let cap = (0..8).fold(f64::INFINITY, |cap, _| total(cap) / (MOST_KNOTS - 1) as f64);
    let (mut knots, mut left, mut gone) = (vec![places[0]], total(cap), 0.0);
    for (passed, gap) in gaps.iter().enumerate() {
        let (wanted, remaining) = (MOST_KNOTS - knots.len(), gaps.len() - passed);
        gone += gap.min(cap);
        if remaining == wanted || wanted > 1 && gone >= left / wanted as f64 {
            knots.push(places[passed + 1]);
            (left, gone) = (left - gone, 0.0);
        }
    }
    knots
}

impl Knots {
    /// `u` rises. Nothing unless it has two places.
    pub fn new(u: &[f64]) -> Option<Self> {
        let mut at = u.to_vec();
        at.dedup_by(|later, earlier| *later - *earlier <= SAME_INPUT);
        let mut knots = Self { at: if at.len() > MOST_KNOTS { thinned(at) } else { at }, pieces: Vec::new() };
        knots.pieces = (0..knots.at.len().saturating_sub(1)).map(|gap| knots.basis_in(gap)).collect();
        (!knots.pieces.is_empty()).then_some(knots)
    }

    pub fn count(&self) -> usize {
        self.at.len()
    }

    pub fn span(&self) -> f64 {
        self.at[self.count() - 1] - self.at[0]
    }

    /// The knot so many on from `knot`. The outermost ones repeat.
    fn near(&self, knot: usize, on: isize) -> f64 {
        self.at[knot.saturating_add_signed(on).min(self.count() - 1)]
    }

    /// De Boor's recurrence, on polynomials.
    fn basis_in(&self, gap: usize) -> [Cubic; 4] {
        let (knot, mut basis) = (|on| self.near(gap, on), [[0.0; 4]; 4]);
        let (start, width) = (knot(0), knot(1) - knot(0));
        basis[0][0] = 1.0;
        for degree in 1..4 {
            for (r, lower) in std::mem::take(&mut basis).into_iter().enumerate().take(degree) {
                let (from, to) = (knot((r + 1) as isize - degree as isize), knot(r as isize + 1));
                for (power, weight) in lower.into_iter().enumerate().take(degree) {
                    let share = weight / (to - from);
                    basis[r][power] += (to - start) * share;
                    basis[r][power + 1] -= width * share;
                    basis[r + 1][power] += (start - from) * share;
                    basis[r + 1][power + 1] += width * share;
                }
            }
        }
        // With no bend at an end, the outermost B-spline's weight follows from the next two.
        let ends = [(gap == 0, [0, 1, 2], knot(2) - start), (gap + 2 == self.count(), [3, 2, 1], knot(1) - knot(-1))];
        for (_, [outer, next, third], reach) in ends.into_iter().filter(|end| end.0) {
            for (power, weight) in std::mem::take(&mut basis[outer]).into_iter().enumerate() {
                basis[next][power] += (1.0 + width / reach) * weight;
                basis[third][power] -= width / reach * weight;
            }
        }
        basis
    }

    pub fn gap_of(&self, u: f64) -> usize {
        self.at.partition_point(|&knot| knot <= u).clamp(1, self.count() - 1) - 1
    }

    /// For rising `u`, each one's gap.
    #[inline(always)]
    pub fn gaps_of(&self, u: &[f64]) -> impl Iterator<Item = (usize, f64)> {
        let mut gap = u.first().map_or(0, |&u| self.gap_of(u));
        u.iter().map(move |&u| {
            while gap + 2 < self.count() && self.at[gap + 1] <= u {
                gap += 1;
            }
            (gap, u)
        })
    }

    #[inline(always)]
    pub fn share(&self, gap: usize, u: f64) -> f64 {
        (u - self.at[gap]) / (self.at[gap + 1] - self.at[gap])
    }

    #[inline(always)]
    pub fn basis(&self, gap: usize, u: f64) -> [f64; 4] {
        let share = self.share(gap, u);
        self.pieces[gap].each_ref().map(|cubic| height(cubic, share))
    }

    /// The cubic in each gap, for these weights of the B-splines.
    pub fn cubics(&self, weights: &[f64]) -> Vec<Cubic> {
        let cubic = |(basis, weights): (&[Cubic; 4], &[f64; 4])| {
            std::array::from_fn(|power| (0..4).map(|k| weights[k] * basis[k][power]).sum())
        };
        self.pieces.iter().zip(weights.array_windows()).map(cubic).collect()
    }

    /// Equations, from unknown 1 on, whose squared misses add up to the integral of the squared second derivative.
    /// There are two fewer than knots, so that rounding cannot make them charge for a straight line.
    pub fn bending(&self) -> Vec<Equation> {
        let at_knot = |knot: usize| {
            let apart = |from, to| self.near(knot, to) - self.near(knot, from);
            let [before, after] = [apart(-2, 1), apart(-1, 2)].map(|apart_far| 6.0 / (apart(-1, 1) * apart_far));
            if knot + 1 == self.count() { [0.0; 3] } else { [before, -before - after, after] }
        };
        let mut carried = 0.0;
        let equation = |knot: usize| {
            let overlap = (self.at[knot + 1] - self.at[knot]) / 6.0;
            let weight = (self.at[knot + 1] - self.at[knot - 1]) / 3.0 - carried;
            let ([a, b, c], [d, e, f]) = (at_knot(knot), at_knot(knot + 1).map(|factor| factor * overlap / weight));
            carried = overlap * overlap / weight;
            Equation { weight, factors: [a, b + d, c + e, f], target: 0.0 }
        };
        (1..self.count() - 1).map(equation).collect()
    }
}
