use overfit_lab::data::Sample;
use overfit_lab::data::generate::{Curve, Truth};
use overfit_lab::math::random::Purpose;
use overfit_lab::models::Penalty;
use overfit_lab::models::polynomial::TERMS;
use overfit_lab::models::polynomial::design::{Design, Fit};

use super::oracle::{self, assert_close, far_out, noisy, repeated};

const LAMBDAS: [f64; 8] = [1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0];

/// The Karush–Kuhn–Tucker conditions, which hold at the optimum and nowhere else.
fn assert_optimal(train: &Sample, fit: &Fit, lambda: f64, case: impl std::fmt::Debug) {
    let misses: Vec<f64> = train.pairs().map(|(u, y)| y - oracle::polynomial(&fit.weights, u)).collect();
    let rounding = 4e-15 * train.len() as f64 * (1.0 + fit.weights.iter().map(|weight| weight.abs()).sum::<f64>());
    for (k, &weight) in fit.weights.iter().enumerate().take(fit.degree + 1) {
        let pull: f64 = train.u().iter().zip(&misses).map(|(u, miss)| 2.0 * miss * u.powi(k as i32)).sum();
        let excess = match k {
            0 => pull.abs(),
            _ if weight == 0.0 => pull.abs() - lambda,
            _ => (pull - lambda * weight.signum()).abs(),
        };
        assert!(excess <= 1e-8 * lambda + rounding, "w{k} is off by {excess:e} at λ = {lambda}: {case:?}, {fit:?}");
    }
}

#[test]
fn the_lasso_is_optimal() {
    for seed in 0..25 {
        let mut sets = Vec::from([2, 3, 5, 9, 13, 14, 42, 140].map(|count| noisy(seed, count)));
        sets.extend([2, 3, 4, 5, 7, 13].map(|distinct| repeated(seed, 20 + seed as usize, distinct)));
        sets.extend([far_out(seed, 14, 200.0), far_out(seed, 50, 1e4)]);
        sets.push(Truth { curve: Curve::Cubic, noise: 0.0 }.sample(seed, Purpose::Train, 14));
        for (set, train) in sets.iter().enumerate() {
            for (sweep, lambda) in sweeps(&Design::new(train)).chunks(TERMS).zip(LAMBDAS) {
                sweep.iter().for_each(|fit| assert_optimal(train, fit, lambda, (seed, set)));
            }
        }
    }
}

#[test]
fn the_lasso_is_optimal_where_symmetry_makes_exact_ties() {
    let shapes: [fn(f64) -> f64; 5] = [f64::abs, |u| u, |u| u * u + u, |u| u.powi(12), |u| (3.0 * u).round()];
    for count in 2..=21 {
        for (index, shape) in shapes.iter().enumerate() {
            let train: Sample = repeated(0, count, count).u().iter().map(|&u| (u, shape(u))).collect();
            for (sweep, lambda) in sweeps(&Design::new(&train)).chunks(TERMS).zip(LAMBDAS) {
                sweep.iter().for_each(|fit| assert_optimal(&train, fit, lambda, (count, index)));
            }
        }
    }
}

#[test]
fn the_lowest_powers_win_a_tie() {
    for seed in 0..50 {
        // On x = −1, 0 and 1 every odd power is alike, and so is every even one.
        for distinct in [2, 3] {
            let design = Design::new(&repeated(seed, 9 + seed as usize, distinct));
            for fit in LAMBDAS.map(|lambda| design.fit(12, Penalty::Lasso, lambda)) {
                assert!(fit.weights[distinct..].iter().all(|&weight| weight == 0.0), "seed {seed}: {fit:?}");
            }
        }
    }
}

fn sweeps(design: &Design) -> Vec<Fit> {
    design.over(&oracle::degrees(Penalty::Lasso, LAMBDAS.to_vec()), |fit| *fit)
}

#[test]
fn one_fit_equals_its_place_on_the_path() {
    let design = Design::new(&noisy(1, 14));
    for (sweep, lambda) in sweeps(&design).chunks(TERMS).zip(LAMBDAS) {
        assert_eq!(*sweep, (0..TERMS).map(|degree| design.fit(degree, Penalty::Lasso, lambda)).collect::<Vec<_>>());
    }
    assert_eq!(oracle::sweep(&design, Penalty::Lasso, 0.0), oracle::sweep(&design, Penalty::Ridge, 0.0));
}

#[test]
fn the_path_starts_where_the_first_weight_leaves_zero() {
    let train = noisy(2, 14);
    let design = Design::new(&train);
    let first = design.lasso_path(12, 0.0).first_lambda();
    let flat = design.fit(12, Penalty::Lasso, first);
    assert_eq!(flat.weights[1..], [0.0; TERMS - 1]);
    assert_close(flat.weights[0], train.y.iter().sum::<f64>() / 14.0, 1e-14, "the mean");
    assert_ne!(design.fit(12, Penalty::Lasso, 0.999 * first).weights[1..], [0.0; TERMS - 1]);
}
