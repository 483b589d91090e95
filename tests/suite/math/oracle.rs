//! Slow, obvious ways to the same answers, and data to try them on.

use nalgebra::{DMatrix, DVector};
use overfit_lab::analysis::cross_validation::CrossValidation;
use overfit_lab::analysis::folds::Folds;
use overfit_lab::data::Dealing;
use overfit_lab::data::Sample;
use overfit_lab::math::random::Purpose;
use overfit_lab::models::polynomial::TERMS;
use overfit_lab::models::polynomial::design::{Design, Fit};
use overfit_lab::models::{FamilyName, Grid, Hyper, Loss, Model, Penalty};

use super::story::SINE;

/// Fails on `NaN` too. The tolerance is relative above 1 and absolute below it.
#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64, case: impl std::fmt::Debug) {
    let allowed = tolerance * expected.abs().max(1.0);
    assert!((found - expected).abs() <= allowed, "found {found:e}, expected {expected:e}, in {case:?}");
}

pub fn noisy(seed: u32, count: usize) -> Sample {
    SINE.sample(seed, Purpose::Train, count)
}

/// Points that share `distinct` evenly spaced x.
pub fn repeated(seed: u32, count: usize, distinct: usize) -> Sample {
    let place = |i: usize| 2.0 * (i % distinct) as f64 / (distinct - 1) as f64 - 1.0;
    noisy(seed, count).y.into_iter().enumerate().map(|(i, y)| (place(i), y)).collect()
}

/// x from 0 to 10 and one more at `far`, in the model's coordinate.
pub fn far_out(seed: u32, count: usize, far: f64) -> Sample {
    noisy(seed, count - 1).pairs().map(|(u, y)| (10.0 * (u + 1.0) / far - 1.0, y)).chain([(1.0, 0.5)]).collect()
}

pub fn powers(u: &[f64], degree: usize) -> DMatrix<f64> {
    DMatrix::from_fn(u.len(), degree + 1, |i, k| u[i].powi(k as i32))
}

/// Bonnet's recurrence.
pub fn legendre_table(u: &[f64], degree: usize) -> DMatrix<f64> {
    let mut table = DMatrix::from_element(u.len(), degree + 1, 1.0);
    for (i, k) in (0..u.len()).flat_map(|i| (0..degree).map(move |k| (i, k))) {
        let n = k as f64;
        table[(i, k + 1)] = ((2.0 * n + 1.0) * u[i] * table[(i, k)] - n * table[(i, k.saturating_sub(1))]) / (n + 1.0);
    }
    table
}

pub fn polynomial(weights: &[f64], u: f64) -> f64 {
    weights.iter().rev().fold(0.0, |sum, weight| sum * u + weight)
}

pub fn rmse(weights: &[f64], points: &Sample) -> f64 {
    let squares: f64 = points.pairs().map(|(u, y)| (y - polynomial(weights, u)).powi(2)).sum();
    (squares / points.len() as f64).sqrt()
}

/// Solves (XᵀX + λI)w = Xᵀy with the first diagonal entry unpenalised.
pub fn normal_equations(x: &DMatrix<f64>, y: &[f64], lambda: f64) -> Vec<f64> {
    let mut gram = x.tr_mul(x);
    (1..x.ncols()).for_each(|k| gram[(k, k)] += lambda);
    gram.lu().solve(&x.tr_mul(&DVector::from_column_slice(y))).unwrap().as_slice().to_vec()
}

/// Ridge weights by a singular value decomposition of the centred powers, at any λ and any rank.
pub fn ridge(points: &Sample, degree: usize, lambda: f64) -> Vec<f64> {
    let (x, y) = (powers(points.u(), degree), DVector::from_column_slice(&points.y));
    let mut distinct = points.u().to_vec();
    distinct.sort_by(f64::total_cmp);
    distinct.dedup();
    let mut weights = vec![0.0; degree + 1];
    if degree > 0 {
        let means = x.row_mean();
        let svd = DMatrix::from_fn(x.nrows(), degree, |i, k| x[(i, k + 1)] - means[k + 1]).svd(true, true);
        let (left, right) = (svd.u.unwrap(), svd.v_t.unwrap());
        for (i, size) in svd.singular_values.iter().enumerate().take(distinct.len() - 1) {
            let share = left.column(i).dot(&y.add_scalar(-y.mean())) * size / (size * size + lambda);
            (0..degree).for_each(|k| weights[k + 1] += share * right[(i, k)]);
        }
    }
    weights[0] = (y - x * DVector::from_column_slice(&weights)).mean();
    weights
}

/// The lab's cross-validation, on folds dealt at random.
pub fn sweep(design: &Design, penalty: Penalty, lambda: f64) -> [Fit; TERMS] {
    design.over(&degrees(penalty, vec![lambda]), |fit| *fit).try_into().unwrap()
}

/// Every degree, at each λ.
pub fn degrees(penalty: Penalty, lambdas: Vec<f64>) -> Grid {
    Grid { values: FamilyName::Polynomial.knob(&Sample::default()).0, penalty, lambdas, bag: Default::default() }
}

pub fn polynomial_model(degree: usize, penalty: Penalty, lambda: f64) -> Model {
    Model { family: FamilyName::Polynomial, hyper: Hyper { value: degree as f64, penalty, lambda, ..Hyper::default() } }
}

pub fn folded(train: Sample, folds: usize, seed: u32, penalty: Penalty, lambdas: Vec<f64>) -> CrossValidation {
    let folds = Folds::new(&train, folds, Dealing::Random, seed);
    CrossValidation::new(train, folds, FamilyName::Polynomial, degrees(penalty, lambdas), Loss::Rmse)
}
