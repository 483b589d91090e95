//! Each family but the polynomial, worked out the slow and plain way.

use nalgebra::{DMatrix, DVector};
use overfit_lab::data::Sample;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::models::{FamilyName, Hyper, Model};

pub type Fitted = Box<dyn Fn(&[f64]) -> f64>;

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

/// By sorting all the points. Distances within rounding of each other tie.
fn neighbours(train: Sample, k: usize) -> Fitted {
    Box::new(move |point| {
        let distance =
            |place: usize| train.point(place).iter().zip(point).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
        let mut near: Vec<(f64, usize)> = (0..train.len()).map(|place| (distance(place), place)).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.chunk_by_mut(|a, b| b.0 - a.0 < 1e-13).for_each(|tied| tied.sort_by_key(|point| point.1));
        mean(near.iter().take(k).map(|point| train.y[point.1]))
    })
}

/// The points in it, the cuts that lead to it as (input, place, is left), and its best cut as (gain, input, place).
struct Leaf(Sample, Vec<(usize, f64, bool)>, Option<(f64, usize, f64)>);

fn leaf(points: Sample, way: Vec<(usize, f64, bool)>, least_gain: f64) -> Leaf {
    let (mut best, centre) = (None, mean(points.y.iter().copied()));
    for input in 0..points.width() {
        let mut rows: Vec<(f64, f64)> =
            points.points().map(|point| point[input]).zip(points.y.iter().map(|y| y - centre)).collect();
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (total, mut left) = (rows.iter().map(|row| row.1).sum::<f64>(), 0.0);
        for count in 1..rows.len() {
            left += rows[count - 1].1;
            let gain = left * left / count as f64 + (total - left).powi(2) / (rows.len() - count) as f64;
            if rows[count].0 > rows[count - 1].0 && gain > best.map_or(least_gain, |(most, _, _)| most * (1.0 + 1e-11))
            {
                best = Some((gain, input, rows[count - 1].0.midpoint(rows[count].0) + 1e-13));
            }
        }
    }
    Leaf(points, way, best)
}

fn tree(train: Sample, leaves: usize, least_gain: f64) -> Fitted {
    let mut all = vec![leaf(train, Vec::new(), least_gain)];
    while all.len() < leaves {
        let gain = |place: &usize| all[*place].2.map_or(0.0, |cut| cut.0);
        let next = (0..all.len()).rev().max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap();
        let Some((_, input, at)) = all[next].2 else { break };
        let Leaf(points, way, _) = all.remove(next);
        for is_left in [true, false] {
            let side = points.pick((0..points.len()).filter(|&place| (points.point(place)[input] <= at) == is_left));
            all.push(leaf(side, [&way[..], &[(input, at, is_left)]].concat(), least_gain));
        }
    }
    let heights: Vec<_> = all.into_iter().map(|Leaf(points, way, _)| (way, mean(points.y.iter().copied()))).collect();
    Box::new(move |point| {
        heights
            .iter()
            .find(|(way, _)| way.iter().all(|&(input, at, is_left)| (point[input] <= at) == is_left))
            .unwrap()
            .1
    })
}

fn boosting(train: &Sample, rounds: usize, least_gain: f64) -> Fitted {
    let (start, mut trees) = (mean(train.y.iter().copied()), Vec::new());
    let mut misses = train.with_y(train.y.iter().map(|y| y - start));
    for _ in 0..rounds {
        let next = trees.push_mut(tree(misses.clone(), 2 * train.width(), least_gain));
        misses.y.iter_mut().zip(train.points()).for_each(|(miss, point)| *miss -= 0.3 * next(point));
    }
    Box::new(move |point| start + 0.3 * trees.iter().map(|tree| tree(point)).sum::<f64>())
}

/// Reinsch's form, with a knot at every x, and the singular vectors of its penalty.
fn spline(train: &Sample, freedom: f64) -> Fitted {
    let mut rows: Vec<(f64, f64)> = train.pairs().collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    let groups: Vec<_> = rows.chunk_by(|a, b| a.0 == b.0).collect();
    let (x, n): (Vec<f64>, _) = (groups.iter().map(|group| group[0].0).collect(), groups.len());
    let roots = DVector::from_fn(n, |i, _| (groups[i].len() as f64).sqrt());
    let mut heights = DVector::from_fn(n, |i, _| mean(groups[i].iter().map(|row| row.1)));
    let mut bends = vec![0.0; n];
    if n > 2 {
        let h = |i: usize| x[i + 1] - x[i];
        let differences = DMatrix::from_fn(n - 2, n, |j, i| match i.wrapping_sub(j) {
            0 => 1.0 / h(j),
            1 => -1.0 / h(j) - 1.0 / h(j + 1),
            2 => 1.0 / h(j + 1),
            _ => 0.0,
        });
        let overlaps = DMatrix::from_fn(n - 2, n - 2, |i, j| match i.abs_diff(j) {
            0 => (h(i) + h(i + 1)) / 3.0,
            1 => h(i.max(j)) / 6.0,
            _ => 0.0,
        });
        let overlaps = overlaps.cholesky().unwrap();
        let root =
            overlaps.l().solve_lower_triangular(&differences).unwrap() * DMatrix::from_diagonal(&roots.map(f64::recip));
        let svd = root.svd(false, true);
        let removed = |power: f64| svd.singular_values.map(|size| 1.0 - 1.0 / (1.0 + power.exp() * size * size));
        let (mut low, mut high) = (-200.0_f64, 100.0);
        for _ in 0..70 {
            *(if n as f64 - removed(low.midpoint(high)).sum() > freedom { &mut low } else { &mut high }) =
                low.midpoint(high);
        }
        let modes = svd.v_t.as_ref().unwrap();
        heights -=
            modes.tr_mul(&(modes * heights.component_mul(&roots)).component_mul(&removed(low))).component_div(&roots);
        bends[1..n - 1].copy_from_slice(overlaps.solve(&(differences * &heights)).as_slice());
    }
    Box::new(move |point| {
        if n == 1 {
            return heights[0];
        }
        let (inside, i) =
            (point[0].clamp(x[0], x[n - 1]), x.partition_point(|&knot| knot <= point[0]).clamp(1, n - 1) - 1);
        let (h, a, b) = (x[i + 1] - x[i], inside - x[i], x[i + 1] - inside);
        let value = (a * heights[i + 1] + b * heights[i]) / h
            - a * b * ((1.0 + a / h) * bends[i + 1] + (1.0 + b / h) * bends[i]) / 6.0;
        let slope = (heights[i + 1] - heights[i]) / h + if a == 0.0 { -h * bends[i + 1] } else { h * bends[i] } / 6.0;
        value + slope * (point[0] - inside)
    })
}

pub fn fit(train: &Sample, Model { family, hyper: Hyper { value, bag, .. } }: Model) -> Fitted {
    let (level, count) = (train.y[0], value as usize);
    let train = train.with_y(train.y.iter().map(|y| y - level));
    let least_gain = 1e-19 * train.y.iter().map(|y| y * y).sum::<f64>();
    let fitted = match family {
        FamilyName::Polynomial => unreachable!("it has oracles of its own"),
        FamilyName::Spline => spline(&train, value),
        FamilyName::Neighbours => neighbours(train, count),
        FamilyName::Tree => tree(train, count, least_gain),
        FamilyName::Boosting => boosting(&train, count, least_gain),
        FamilyName::Forest => {
            let mut random = Random::new(bag.seed, Purpose::Bags);
            let grow = |_| tree(train.pick((0..train.len()).map(|_| random.below(train.len()))), count, least_gain);
            let trees: Vec<Fitted> = (0..bag.trees).map(grow).collect();
            Box::new(move |point: &[f64]| mean(trees.iter().map(|tree| tree(point))))
        }
    };
    Box::new(move |point| level + fitted(point))
}
