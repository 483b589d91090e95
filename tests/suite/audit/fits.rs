//! Fits by other methods than the lab's.

use nalgebra::{DMatrix, DVector};
use overfit_lab::data::Sample;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::{FamilyName, Hyper, Model, Penalty};

use crate::math::oracle;

pub type Curve = Box<dyn Fn(f64) -> f64>;

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) = values.into_iter().fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn deviation(values: &[f64]) -> f64 {
    let centre = values[0] + mean(values.iter().map(|value| value - values[0]));
    mean(values.iter().map(|value| (value - centre).powi(2))).sqrt()
}

pub fn rmse(curve: &Curve, points: &Sample) -> f64 {
    mean(points.pairs().map(|(u, y)| (y - curve(u)).powi(2))).sqrt()
}

pub fn different_x(points: &Sample) -> Vec<f64> {
    let mut u = points.u().to_vec();
    u.sort_by(f64::total_cmp);
    u.dedup();
    u
}

/// As least squares, with a row more for each penalised weight. An SVD loses digits when x are tied.
fn ridge(points: &Sample, degree: usize, lambda: f64) -> Vec<f64> {
    let count = points.len();
    let cell = |i: usize, k: usize| match i.checked_sub(count) {
        None => points.u()[i].powi(k as i32),
        Some(row) => f64::from(row + 1 == k) * lambda.sqrt(),
    };
    let qr = DMatrix::from_fn(count + degree, degree + 1, cell).qr();
    let heights = DVector::from_fn(count + degree, |i, _| points.y.get(i).copied().unwrap_or(0.0));
    qr.r().solve_upper_triangular(&qr.q().tr_mul(&heights)).unwrap().as_slice().to_vec()
}

/// The smallest weights that hit every point. Divided differences keep the conditions apart when x are bunched.
fn smallest_through(points: &Sample, degree: usize) -> Vec<f64> {
    let (u, mut heights) = (points.u(), points.y.clone());
    let mut row: Vec<f64> = (0..=degree).map(|k| u[0].powi(k as i32)).collect();
    let (first, mut conditions) = (row.clone(), DMatrix::zeros(degree, u.len() - 1));
    for order in 1..u.len() {
        for i in (order..u.len()).rev() {
            heights[i] = (heights[i] - heights[i - 1]) / (u[i] - u[i - order]);
        }
        let lower = std::mem::replace(&mut row, vec![0.0; degree + 1]);
        (1..=degree).for_each(|k| row[k] = lower[k - 1] + u[order] * row[k - 1]);
        conditions.set_column(order - 1, &DVector::from_column_slice(&row[1..]));
    }
    let mut weights = vec![0.0; degree + 1];
    if u.len() > 1 {
        let qr = conditions.qr();
        let smallest = qr.q() * qr.r().tr_solve_upper_triangular(&DVector::from_column_slice(&heights[1..])).unwrap();
        weights[1..].copy_from_slice(smallest.as_slice());
    }
    weights[0] = heights[0] - weights.iter().zip(first).map(|(weight, power)| weight * power).sum::<f64>();
    weights
}

/// A curve through these is a least-squares fit.
fn mean_at_each_x(points: &Sample) -> Sample {
    let height = |at: f64| mean(points.pairs().filter(|&(u, _)| u == at).map(|(_, y)| y));
    different_x(points).into_iter().map(|u| (u, height(u))).collect()
}

/// Least squares in Lagrange's polynomials on far-apart points, which stays accurate however the x cluster.
fn least_squares(points: &Sample, degree: usize) -> Curve {
    let mut nodes: Vec<f64> = Vec::new();
    let mut distances = vec![1.0; points.len()];
    for _ in 0..=degree {
        let next = points.u()[(0..points.len()).max_by(|&a, &b| f64::total_cmp(&distances[a], &distances[b])).unwrap()];
        distances.iter_mut().zip(points.u()).for_each(|(distance, u)| *distance *= (u - next).abs());
        nodes.push(next);
    }
    let lagrange = move |k: usize, u: f64| -> f64 {
        nodes.iter().filter(|&&node| node != nodes[k]).map(|node| (u - node) / (nodes[k] - node)).product()
    };
    let qr = DMatrix::from_fn(points.len(), degree + 1, |i, k| lagrange(k, points.u()[i])).qr();
    let heights = qr.r().solve_upper_triangular(&qr.q().tr_mul(&DVector::from_column_slice(&points.y))).unwrap();
    Box::new(move |u| heights.iter().enumerate().map(|(k, height)| height * lagrange(k, u)).sum())
}

/// The lab's weights, once the conditions that only the optimum meets have been checked.
fn certified_lasso(points: &Sample, degree: usize, lambda: f64) -> Vec<f64> {
    let weights = Design::new(points).fit(degree, Penalty::Lasso, lambda).weights[..=degree].to_vec();
    let misses: Vec<f64> = points.pairs().map(|(u, y)| y - oracle::polynomial(&weights, u)).collect();
    let slack = 1e-4 * lambda + 1e-12 * points.len() as f64 * weights.iter().map(|weight| weight.abs()).sum::<f64>();
    for (k, &weight) in weights.iter().enumerate().skip(1) {
        let pull: f64 = 2.0 * points.u().iter().zip(&misses).map(|(u, miss)| u.powi(k as i32) * miss).sum::<f64>();
        let excess = if weight == 0.0 { pull.abs() - lambda } else { (pull - lambda.copysign(weight)).abs() };
        assert!(excess <= slack, "w{k} is not optimal: {pull} against {lambda}");
    }
    weights
}

pub fn polynomial(points: &Sample, degree: usize, penalty: Penalty, lambda: f64) -> Curve {
    let level = points.y[0];
    let points: Sample = points.pairs().map(|(u, y)| (u, y - level)).collect();
    let of_weights = |weights: Vec<f64>| -> Curve { Box::new(move |u| oracle::polynomial(&weights, u)) };
    let curve = match penalty {
        _ if lambda == 0.0 && degree < different_x(&points).len() => least_squares(&points, degree),
        _ if lambda == 0.0 => of_weights(smallest_through(&mean_at_each_x(&points), degree)),
        Penalty::Lasso => of_weights(certified_lasso(&points, degree, lambda)),
        Penalty::Ridge => of_weights(ridge(&points, degree, lambda)),
    };
    Box::new(move |u| level + curve(u))
}

pub fn of_model(points: &Sample, model: Model) -> Curve {
    let Hyper { value, penalty, lambda, .. } = model.hyper;
    if model.family == FamilyName::Polynomial {
        return polynomial(points, value as usize, penalty, lambda);
    }
    let fitted = crate::math::families::fit(points, model);
    Box::new(move |u| fitted(&[u]))
}

/// With no penalty: least squares, or past the threshold the smallest Legendre coefficients.
pub fn legendre(points: &Sample, degree: usize) -> Curve {
    let rank = different_x(points).len();
    if degree < rank {
        return polynomial(points, degree, Penalty::Ridge, 0.0);
    }
    let svd = oracle::legendre_table(points.u(), degree).svd(true, true);
    let coefficients = svd.solve(&DVector::from_column_slice(&points.y), svd.singular_values[rank - 1] / 2.0).unwrap();
    Box::new(move |u| (oracle::legendre_table(&[u], degree) * &coefficients)[0])
}
