//! The normal equations in the Chebyshev basis: one pass, for many points spread evenly over −1 to 1.

use super::Reduction;
use super::pair::{Block, Pair, load};
use crate::math::{add_scaled, dot};
use crate::models::polynomial::{MAX_DEGREE, TERMS, Terms};

/// This many points are tried first, so that unsuitable data wastes little time.
const TRIAL_POINTS: usize = 1024;
/// Small enough to stay in the fastest cache.
const TILE_POINTS: usize = 512;
/// Rounding is magnified by the sum of the orthonormal polynomials' squared coefficients, times the
/// number of points. Uniform x gives about 49.
const MOST_MAGNIFICATION: f64 = 200.0;
/// The leftover comes from a subtraction, which loses digits when the fit is nearly perfect.
const LEAST_LEFTOVER: f64 = 1e-3;

pub fn reduce(u: &[f64], y: &[f64]) -> Option<Reduction> {
    if u.len() < 4 * TRIAL_POINTS {
        return None;
    }
    solve(&u[..TRIAL_POINTS], &y[..TRIAL_POINTS])?;
    solve(u, y)
}

fn solve(u: &[f64], y: &[f64]) -> Option<Reduction> {
    let (count, level) = (u.len() as f64, y[0]);
    let Sums { moments, with_y, squared_y } = Sums::new(u, y, level);
    let gram: [Terms; TERMS] =
        std::array::from_fn(|i| std::array::from_fn(|j| (moments[i + j] + moments[i.abs_diff(j)]) / 2.0));
    let inner = |a: &Terms, b: &Terms| (0..TERMS).map(|i| a[i] * dot(&gram[i], b)).sum::<f64>();

    // The three-term recurrence, on each polynomial's Chebyshev coefficients.
    let mut reduced = Reduction::empty(count, TERMS);
    let (mut before, mut current, mut magnification) = ([0.0; TERMS], [0.0; TERMS], 0.0);
    current[0] = reduced.basis.first;
    reduced.target[0] = dot(&current, &with_y);
    for k in 0..MAX_DEGREE {
        let mut next = [0.0; TERMS];
        for j in 0..=k {
            next[j + 1] += current[j] / 2.0;
            next[j.abs_diff(1)] += current[j] / 2.0;
        }
        add_scaled(&mut next, -reduced.basis.down[k], &before);
        reduced.basis.centre[k] = inner(&next, &current);
        add_scaled(&mut next, -reduced.basis.centre[k], &current);
        let norm = inner(&next, &next).sqrt();
        (reduced.basis.up[k], reduced.basis.down[k + 1]) = (norm, norm);
        (before, current) = (current, next.map(|coefficient| coefficient / norm));
        reduced.target[k + 1] = dot(&current, &with_y);
        magnification += count * dot(&current, &current);
    }
    reduced.leftover = squared_y - dot(&reduced.target, &reduced.target);
    reduced.target[0] += level * count.sqrt();
    (magnification <= MOST_MAGNIFICATION && reduced.leftover >= LEAST_LEFTOVER * squared_y).then_some(reduced)
}

#[derive(Default)]
struct Sums {
    /// ΣTₖ, up to twice the highest degree.
    moments: [f64; 2 * TERMS],
    /// ΣTₖ·y.
    with_y: Terms,
    squared_y: f64,
}

impl Sums {
    fn new(u: &[f64], y: &[f64], level: f64) -> Self {
        let (mut sums, mut blocks) = (Self::default(), Vec::new());
        for (u, y) in u.chunks(TILE_POINTS).zip(y.chunks(TILE_POINTS)) {
            blocks.clear();
            load(&mut blocks, u, y, level);
            let mut squared_y = Pair::default();
            for block in &mut blocks {
                // T₋₁ = T₁ = u, and the recurrence only ever needs 2u.
                (block.before, block.u) = (block.u, block.u + block.u);
                squared_y = squared_y + block.y * block.y;
            }
            sums.squared_y += squared_y.sum();
            let by_degree = std::iter::repeat_with(|| advance(&mut blocks)).flatten();
            for (k, [with_itself, with_next, with_y]) in (0..TERMS).zip(by_degree) {
                sums.moments[2 * k] += with_itself.sum();
                sums.moments[2 * k + 1] += with_next.sum();
                sums.with_y[k] += with_y.sum();
            }
        }
        // T₂ₖ = 2Tₖ² − T₀, and T₂ₖ₊₁ = 2TₖTₖ₊₁ − T₁.
        for k in 2..2 * TERMS {
            sums.moments[k] = 2.0 * sums.moments[k] - sums.moments[k % 2];
        }
        sums
    }
}

/// Returns ΣTₖ², ΣTₖTₖ₊₁ and ΣTₖ·y for the next two k: taking two at once halves the memory traffic.
fn advance(blocks: &mut [Block]) -> [[Pair; 3]; 2] {
    let [mut even_sums, mut odd_sums] = [[Pair::default(); 3]; 2];
    for block in blocks {
        let Block { u, y, before, current: even } = *block;
        let odd = u * even - before;
        let next = u * odd - even;
        even_sums = [even_sums[0] + even * even, even_sums[1] + even * odd, even_sums[2] + even * y];
        odd_sums = [odd_sums[0] + odd * odd, odd_sums[1] + odd * next, odd_sums[2] + odd * y];
        (block.before, block.current) = (odd, next);
    }
    [even_sums, odd_sums]
}
