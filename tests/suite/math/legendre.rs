use nalgebra::{DMatrix, DVector};
use overfit_lab::data::Sample;
use overfit_lab::math::{Job, largest_size, spread};
use overfit_lab::models::polynomial::legendre::{self, LegendreSweep};

use super::oracle::{self, assert_close, legendre_table as table, noisy, repeated};
use super::story;

fn assert_matches(train: &Sample, lambda: f64, solve: impl Fn(DMatrix<f64>) -> Vec<f64>) {
    let validation = noisy(50, 20);
    let sweep = LegendreSweep::new(train, &validation, lambda).finished();
    for degree in [0, 1, 3, 6, 7, 12, 13, 14, 20, 60, 100] {
        let (expected, case) = (solve(table(train.u(), degree)), (train.len(), lambda, degree));
        let size = largest_size(&expected);
        assert_eq!(sweep.fits[degree].len(), expected.len());
        sweep.fits[degree]
            .iter()
            .zip(&expected)
            .for_each(|(got, want)| assert_close(got / size, want / size, 1e-8, case));
        for (set, error) in [(train, sweep.errors[degree].train), (&validation, sweep.errors[degree].validation)] {
            let misses =
                table(set.u(), degree) * DVector::from_vec(expected.clone()) - DVector::from_vec(set.y.clone());
            assert_close(error, misses.norm() / (set.len() as f64).sqrt(), 1e-8, case);
            assert_close(error, set.rmse(|u| legendre::predict(&sweep.fits[degree], u)), 1e-10, case);
        }
    }
}

#[test]
fn interpolants_agree_with_the_pseudo_inverse() {
    for train in [noisy(0, 2), noisy(1, 14), noisy(2, 14), noisy(3, 25), repeated(4, 20, 7)] {
        let y = DVector::from_column_slice(&train.y);
        assert_matches(&train, 0.0, |x| (x.pseudo_inverse(1e-11).unwrap() * &y).as_slice().to_vec());
    }
}

#[test]
fn the_penalty_spares_only_the_constant() {
    for train in [noisy(1, 14), noisy(3, 60), repeated(4, 20, 7)] {
        for lambda in [1e-4, 1.0] {
            assert_matches(&train, lambda, |x| oracle::normal_equations(&x, &train.y, lambda));
        }
    }
}

#[test]
fn the_error_spikes_at_the_threshold_and_a_little_lambda_removes_the_spike() {
    let medians = |lambda| {
        let sweep = |[train, validation]: [Sample; 2]| LegendreSweep::new(&train, &validation, lambda).finished();
        let sweeps: Vec<_> = (0..21).map(|seed| sweep(story::sets(seed, 14))).collect();
        assert_eq!(sweeps[0].threshold(), 13);
        [3, 13, 60].map(|degree| spread(sweeps.iter().map(|sweep| sweep.errors[degree].validation).collect())[1])
    };
    let [before, spike, after] = medians(0.0);
    assert!(before < 0.4 && spike > 3.0 && after < 0.5, "{before}, {spike}, {after}");
    assert!(medians(0.1)[1] < 0.5);
}

#[test]
fn legendre_coefficients_convert_to_powers() {
    assert_eq!(legendre::basis().power_weights(&[0.0, 0.0, 2.0], 1.0, 0.0), [-1.0, 0.0, 3.0]);
}
