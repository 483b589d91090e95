//! Stieltjes's procedure: one pass a degree, with no sorting and no stored matrix.

use super::Reduction;
use super::pair::{Block, Pair, load};
use crate::models::polynomial::{MAX_DEGREE, TERMS};

const LOST_ORTHOGONALITY: f64 = 2e-14;
/// Summing in batches keeps rounding from growing with the number of points.
const BATCH: usize = 256;

/// Declines when its polynomials drift from orthogonal, as they do with a far-out x or few distinct x.
pub fn reduce(u: &[f64], y: &[f64]) -> Option<Reduction> {
    let (count, level) = (u.len() as f64, y[0]);
    let mut reduced = Reduction::empty(count, TERMS);
    let mut blocks = Vec::new();
    load(&mut blocks, u, y, level);
    let [sum_u, sum_y] = total(&mut blocks, |batch| {
        batch.iter().fold([Pair::default(); 2], |[sum_u, sum_y], block| [sum_u + block.u, sum_y + block.y])
    });
    let (mut centre, mut down, mut fitted, mut norm_squared) = (sum_u / count, 0.0, sum_y / count, count);
    reduced.target[0] = (fitted + level) * count.sqrt();
    for k in 0..MAX_DEGREE {
        let [next_squared, moment, overlap, sum] = total(&mut blocks, |batch| advance(batch, centre, down, fitted));
        let up = (next_squared / norm_squared).sqrt();
        if !(up > 1e-3 && sum.abs() <= LOST_ORTHOGONALITY * (next_squared * count).sqrt()) {
            return None;
        }
        reduced.basis.centre[k] = centre;
        (reduced.basis.up[k], reduced.basis.down[k + 1]) = (up, up);
        reduced.target[k + 1] = overlap / next_squared.sqrt();
        (centre, down, fitted) = (moment / next_squared, next_squared / norm_squared, overlap / next_squared);
        norm_squared = next_squared;
    }
    [reduced.leftover] = total(&mut blocks, |batch| {
        let misses = batch.iter().map(|block| block.y - Pair::both(fitted) * block.current);
        [misses.fold(Pair::default(), |sum, miss| sum + miss * miss)]
    });
    Some(reduced)
}

fn total<const N: usize>(blocks: &mut [Block], sums: impl Fn(&mut [Block]) -> [Pair; N]) -> [f64; N] {
    let mut totals = [0.0; N];
    for batch in blocks.chunks_mut(BATCH) {
        let sums = sums(batch);
        for i in 0..N {
            totals[i] += sums[i].sum();
        }
    }
    totals
}

/// Takes the `fitted` share of the current monic polynomial out of y, and moves on to the next, p.
/// Returns Σp², Σu·p², Σp·y and Σp.
fn advance(blocks: &mut [Block], centre: f64, down: f64, fitted: f64) -> [Pair; 4] {
    let (centre, down, fitted) = (Pair::both(centre), Pair::both(down), Pair::both(fitted));
    let mut sums = [Pair::default(); 4];
    for block in blocks {
        let next = (block.u - centre) * block.current - down * block.before;
        let (squared, y) = (next * next, block.y - fitted * block.current);
        sums = [sums[0] + squared, sums[1] + squared * block.u, sums[2] + next * y, sums[3] + next];
        (block.before, block.current, block.y) = (block.current, next, y);
    }
    sums
}
