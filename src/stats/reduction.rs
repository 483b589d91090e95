//! Boils any number of points down to 13 numbers, in polynomials orthonormal on those points.

use super::basis::Basis;
use super::{MAX_DEGREE, TERMS, Terms, add_scaled, dot, square};

/// x values closer than this, in u, count as one.
const SAME_U: f64 = 1e-12;
/// From this many points on, the plain recurrence is usually accurate, and much faster.
pub const MANY_POINTS: usize = 40;
const LOST_ORTHOGONALITY: f64 = 2e-14;
const LANES: usize = 4;

#[derive(Clone, Debug)]
pub struct Reduction {
    /// Orthonormal on the points up to `rank`; the later polynomials vanish on them.
    pub basis: Basis,
    /// The number of distinct x, at most 13.
    pub rank: usize,
    /// y's coefficient on each orthonormal polynomial.
    pub target: Terms,
    /// The squared misses that no polynomial of degree 12 can remove.
    pub leftover: f64,
    pub total_weight: f64,
    nodes: Vec<f64>,
    /// Each polynomial's value at each node, then each node's scale.
    node_values: Vec<f64>,
}

/// Distinct u in rising order, with the total weight and the mean y of each.
pub struct Merged {
    pub points: Vec<[f64; 3]>,
    /// The squared misses of repeated points about their means.
    pub scatter: f64,
}

impl Merged {
    /// Takes `[u, weight, y]` triples.
    pub fn new(mut points: Vec<[f64; 3]>) -> Self {
        points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
        let mut scatter = 0.0;
        points.dedup_by(|[u, weight, y], [kept_u, kept_weight, kept_y]| {
            let same = *u - *kept_u <= SAME_U;
            if same {
                let share = *weight / (*kept_weight + *weight);
                scatter += *kept_weight * share * square(*y - *kept_y);
                *kept_y += share * (*y - *kept_y);
                *kept_weight += *weight;
            }
            same
        });
        Self { points, scatter }
    }
}

impl Reduction {
    pub fn new(u: &[f64], y: &[f64]) -> Self {
        let quick = (u.len() >= MANY_POINTS).then(|| Self::by_recurrence(u, y));
        quick.flatten().unwrap_or_else(|| Self::weighted(u.iter().zip(y).map(|(&u, &y)| [u, 1.0, y]).collect()))
    }

    fn empty(total_weight: f64, rank: usize) -> Self {
        let first = if rank == 0 { 1.0 } else { 1.0 / total_weight.sqrt() };
        Self {
            basis: Basis { first, ..Basis::POWERS },
            rank,
            target: [0.0; TERMS],
            leftover: 0.0,
            total_weight,
            nodes: Vec::new(),
            node_values: Vec::new(),
        }
    }

    /// Arnoldi's process on `[u, weight, y]` triples: accurate wherever the points lie.
    pub fn weighted(points: Vec<[f64; 3]>) -> Self {
        let Merged { points, scatter } = Merged::new(points);
        let count = points.len();
        let mut reduced = Self::empty(points.iter().map(|p| p[1]).sum(), count.min(TERMS));
        // Measuring y from one of its values keeps a constant y exactly flat.
        let level = points.first().map_or(0.0, |p| p[2]);
        let mut columns = vec![0.0; (TERMS + 1) * count];
        let mut residual = vec![0.0; count];
        let nodes: Vec<f64> = points.iter().map(|p| p[0]).collect();
        for (i, [_, weight, y]) in points.into_iter().enumerate() {
            let scale = weight.sqrt();
            columns[TERMS * count + i] = scale;
            columns[i] = scale * reduced.basis.first;
            residual[i] = scale * (y - level);
        }
        for k in 0..reduced.rank {
            let (done, later) = columns.split_at_mut((k + 1) * count);
            let current = &done[k * count..];
            reduced.target[k] = dot(current, &residual);
            add_scaled(&mut residual, -reduced.target[k], current);
            if k == MAX_DEGREE {
                break;
            }
            let next = &mut later[..count];
            let before = &done[k.saturating_sub(1) * count..][..count];
            for i in 0..count {
                next[i] = nodes[i] * current[i] - reduced.basis.down[k] * before[i];
            }
            reduced.basis.centre[k] = dot(next, current);
            if k + 1 == reduced.rank {
                next.fill(0.0);
                break;
            }
            add_scaled(next, -reduced.basis.centre[k], current);
            let mut overlaps = [0.0; TERMS];
            for j in 0..=k {
                overlaps[j] = dot(&done[j * count..], next);
            }
            for j in 0..=k {
                add_scaled(next, -overlaps[j], &done[j * count..]);
            }
            let norm = dot(next, next).sqrt();
            next.iter_mut().for_each(|value| *value /= norm);
            (reduced.basis.up[k], reduced.basis.down[k + 1]) = (norm, norm);
        }
        reduced.target[0] += level / reduced.basis.first;
        reduced.leftover = scatter + if count > TERMS { dot(&residual, &residual) } else { 0.0 };
        Self { nodes, node_values: columns, ..reduced }
    }

    /// One pass a degree, with no sorting and no stored matrix. Gives up when its polynomials
    /// drift from orthogonal, as they do with a far-out x or few distinct x.
    fn by_recurrence(u: &[f64], y: &[f64]) -> Option<Self> {
        let count = u.len() as f64;
        let mut reduced = Self::empty(count, TERMS);
        let level = y[0];
        let mut blocks = Block::from_points(u, y, level);
        let mut step = Step {
            centre: blocks.iter().map(|b| b.u.iter().sum::<f64>()).sum::<f64>() / count,
            down: 0.0,
            fitted: blocks.iter().map(|b| b.residual.iter().sum::<f64>()).sum::<f64>() / count,
        };
        let mut norm_squared = count;
        reduced.target[0] = (step.fitted + level) * count.sqrt();
        for k in 0..MAX_DEGREE {
            let [next_squared, moment, overlap, sum] = step.advance(&mut blocks);
            let up = (next_squared / norm_squared).sqrt();
            if !(up > 1e-3 && sum.abs() <= LOST_ORTHOGONALITY * (next_squared * count).sqrt()) {
                return None;
            }
            reduced.basis.centre[k] = step.centre;
            (reduced.basis.up[k], reduced.basis.down[k + 1]) = (up, up);
            reduced.target[k + 1] = overlap / next_squared.sqrt();
            step = Step {
                centre: moment / next_squared,
                down: next_squared / norm_squared,
                fitted: overlap / next_squared,
            };
            norm_squared = next_squared;
        }
        for block in &mut blocks {
            add_scaled(&mut block.residual, -step.fitted, &block.current);
            reduced.leftover += dot(&block.residual, &block.residual);
        }
        Some(reduced)
    }

    /// The polynomials' values at `u`. At a far-out training x the recurrence loses every digit,
    /// so the values found while reducing are used there.
    pub fn values(&self, u: f64) -> Terms {
        let count = self.nodes.len();
        let node = self.nodes.partition_point(|&node| node < u - SAME_U);
        if node == count || self.nodes[node] > u + SAME_U {
            return self.basis.values(u);
        }
        let scale = self.node_values[TERMS * count + node];
        std::array::from_fn(|k| self.node_values[k * count + node] / scale)
    }
}

/// A few points side by side, for vector instructions. Unused lanes hold zeros and stay zero.
#[derive(Clone, Copy, Default)]
struct Block {
    u: [f64; LANES],
    before: [f64; LANES],
    current: [f64; LANES],
    residual: [f64; LANES],
}

impl Block {
    fn from_points(u: &[f64], y: &[f64], level: f64) -> Vec<Self> {
        let mut blocks = vec![Self::default(); u.len().div_ceil(LANES)];
        for i in 0..u.len() {
            let (block, lane) = (&mut blocks[i / LANES], i % LANES);
            (block.u[lane], block.current[lane], block.residual[lane]) = (u[i], 1.0, y[i] - level);
        }
        blocks
    }
}

/// One step of the recurrence for monic polynomials.
struct Step {
    centre: f64,
    down: f64,
    fitted: f64,
}

impl Step {
    /// Moves on to the next polynomial p. Returns Σp², Σu·p², Σp·residual and Σp.
    fn advance(&self, blocks: &mut [Block]) -> [f64; 4] {
        let mut totals = [0.0; 4];
        // Summing in batches keeps rounding from growing with the number of points.
        for batch in blocks.chunks_mut(256) {
            let mut sums = [[0.0; LANES]; 4];
            for block in batch {
                let Block { u, before, current, residual } = *block;
                let next = lanes(|i| (u[i] - self.centre) * current[i] - self.down * before[i]);
                let residual = lanes(|i| residual[i] - self.fitted * current[i]);
                sums[0] = lanes(|i| sums[0][i] + next[i] * next[i]);
                sums[1] = lanes(|i| sums[1][i] + next[i] * next[i] * u[i]);
                sums[2] = lanes(|i| sums[2][i] + next[i] * residual[i]);
                sums[3] = lanes(|i| sums[3][i] + next[i]);
                (block.before, block.current, block.residual) = (current, next, residual);
            }
            for (total, sum) in totals.iter_mut().zip(sums) {
                *total += (sum[0] + sum[2]) + (sum[1] + sum[3]);
            }
        }
        totals
    }
}

#[inline(always)]
fn lanes(value: impl Fn(usize) -> f64) -> [f64; LANES] {
    [value(0), value(1), value(2), value(3)]
}
