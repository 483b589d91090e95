use overfit_lab::data::Sample;
use overfit_lab::math::largest_size;
use overfit_lab::models::Penalty;
use overfit_lab::models::polynomial::TERMS;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::polynomial::scorer::Scorer;

use super::oracle::{self, assert_close, far_out, noisy, repeated};

fn awkward_sets(seed: u32) -> Vec<Sample> {
    let far = [(14, 200.0), (60, 30.0), (60, 200.0), (60, 1e4), (500, 12.0), (500, 200.0)];
    let mut sets = Vec::from([2, 5, 13, 14, 42, 500].map(|count| noisy(seed, count)));
    sets.extend([repeated(seed, 30, 4), repeated(seed, 200, 12), repeated(seed, 200, 13), repeated(seed, 200, 14)]);
    sets.extend(far.map(|(count, far)| far_out(seed, count, far)));
    sets
}

#[test]
fn training_error_never_rises_with_degree_and_is_that_of_the_drawn_curve() {
    for seed in 0..30 {
        for (set, train) in awkward_sets(seed).iter().enumerate() {
            let design = Design::new(train);
            let mut before = f64::INFINITY;
            for fit in oracle::sweep(&design, Penalty::Ridge, 0.0) {
                let (error, case) = (train.rmse(|u| design.predict(&fit, u)), (seed, set, fit.degree));
                assert!(error <= before + 1e-12, "{case:?}");
                assert_close(design.train_rmse(&fit), error, 1e-11, case);
                before = error;
            }
        }
    }
}

#[test]
fn ridge_agrees_with_the_normal_equations() {
    for seed in 0..10 {
        for train in [noisy(seed, 14), noisy(seed, 140), repeated(seed, 60, 9)] {
            let design = Design::new(&train);
            for (lambda, highest) in [(0.0, 5), (1e-3, 12), (0.1, 12), (10.0, 12), (1e6, 12)] {
                for fit in &oracle::sweep(&design, Penalty::Ridge, lambda)[..=highest] {
                    let expected = oracle::normal_equations(&oracle::powers(train.u(), fit.degree), &train.y, lambda);
                    let case = (seed, train.len(), lambda, fit.degree);
                    expected.iter().zip(fit.weights).for_each(|(&want, got)| assert_close(got, want, 1e-9, case));
                    assert_close(design.train_rmse(fit), oracle::rmse(&expected, &train), 1e-10, case);
                    assert_eq!(*fit, design.fit(fit.degree, Penalty::Ridge, lambda));
                }
            }
        }
    }
}

#[test]
fn ill_conditioned_and_underdetermined_fits_agree_with_the_singular_value_decomposition() {
    for seed in 0..10 {
        for train in [2, 3, 7, 11, 13, 14].map(|count| noisy(seed, count)).into_iter().chain([repeated(seed, 50, 6)]) {
            let design = Design::new(&train);
            for lambda in [0.0, 1e-12, 1e-6] {
                for fit in oracle::sweep(&design, Penalty::Ridge, lambda) {
                    let expected = oracle::ridge(&train, fit.degree, lambda);
                    let (size, case) = (largest_size(&expected), (seed, train.len(), lambda, fit.degree));
                    for (want, got) in expected.iter().zip(fit.weights) {
                        assert_close(got / size, want / size, 1e-8, case);
                    }
                    assert_close(design.predict(&fit, 0.97), oracle::polynomial(&expected, 0.97), 1e-7, case);
                }
            }
        }
    }
}

#[test]
fn adding_a_constant_to_y_moves_only_the_constant_weight() {
    for seed in 0..10 {
        for train in [noisy(seed, 6), noisy(seed, 14), noisy(seed, 140)] {
            let raised: Sample = train.pairs().map(|(u, y)| (u, y + 1000.0)).collect();
            for model in [(Penalty::Ridge, 0.0), (Penalty::Ridge, 0.01), (Penalty::Lasso, 0.01)] {
                let [low, high] = [&train, &raised].map(|set| oracle::sweep(&Design::new(set), model.0, model.1));
                for (low, mut high) in low.into_iter().zip(high) {
                    high.weights[0] -= 1000.0;
                    let size = largest_size(&low.weights).max(1.0);
                    for k in 0..TERMS {
                        assert_close(high.weights[k] / size, low.weights[k] / size, 1e-10, (seed, model, low.degree));
                    }
                }
            }
        }
    }
}

#[test]
fn the_scorer_agrees_with_predicting_each_point() {
    for seed in 0..10 {
        for (set, (train, mut other)) in awkward_sets(seed).into_iter().zip(awkward_sets(seed + 100)).enumerate() {
            let design = Design::new(&train);
            // With the far-out x in both sets, and then in the training set alone.
            for _ in 0..2 {
                let scorer = Scorer::new(&design, &other);
                for fit in [0.0, 1e-3].into_iter().flat_map(|lambda| oracle::sweep(&design, Penalty::Ridge, lambda)) {
                    let expected = other.rmse(|u| design.predict(&fit, u));
                    assert_close(scorer.rmse(&fit), expected, 1e-8, (seed, set, other.len(), fit.degree));
                }
                other = other.first((other.len() - 1).max(1));
            }
        }
    }
}

#[test]
fn a_polynomial_is_recovered_in_the_units_of_x() {
    let weights = [3.0, -2.0, 0.5, 0.25];
    for count in [5_u32, 30, 3000] {
        let x = (0..count).map(|i| 10.0 + 40.0 * f64::from(i) / f64::from(count - 1));
        let design = Design::new(&x.map(|x| ((2.0 * x - 60.0) / 40.0, oracle::polynomial(&weights, x))).collect());
        let fit = design.fit(3, Penalty::Ridge, 0.0);
        let found = design.reduction.basis.power_weights(&fit.coefficients[..=3], 0.05, -1.5);
        found.into_iter().zip(weights).for_each(|(got, want)| assert_close(got, want, 1e-9, count));
    }
}

#[test]
fn the_condition_number_agrees_with_the_singular_values() {
    for seed in 0..10 {
        let train = noisy(seed, 14);
        for degree in 0..TERMS {
            let sizes = oracle::powers(train.u(), degree).singular_values();
            assert_close(Design::new(&train).condition_number(degree), sizes.max() / sizes.min(), 1e-6, (seed, degree));
        }
    }
    assert_eq!(Design::new(&noisy(0, 5)).condition_number(5), f64::INFINITY);
}

#[test]
fn lambda_steps_rise_through_round_numbers_at_any_scale_of_y() {
    for scale in [1e-40, 1e-9, 1.0, 1e9, 1e40] {
        let design = Design::new(&noisy(0, 14).pairs().map(|(u, y)| (u, y * scale)).collect());
        for steps in [Penalty::Ridge, Penalty::Lasso].map(|penalty| design.lambda_steps(penalty)) {
            assert!(steps.len() >= 25 && steps.is_sorted_by(|a, b| a < b), "{steps:?}");
            assert!([0.0, 1e-6, 0.01, 10.0].iter().all(|lambda| steps.contains(lambda)), "{steps:?}");
            steps.iter().for_each(|step| assert_eq!(format!("{step:.1e}").parse(), Ok(*step)));
        }
    }
}
