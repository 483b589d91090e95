//! Awkward data through every job: never a panic, and finite numbers wherever they are defined.

use overfit_lab::analysis::bias_variance::BiasVariance;
use overfit_lab::analysis::descent::{Descent, Recipe};
use overfit_lab::analysis::learning_curve::{self, Band, LearningCurve};
use overfit_lab::analysis::split_trial::SplitTrial;
use overfit_lab::analysis::training::{best_epoch, stopping_epoch};
use overfit_lab::data::Dealing;
use overfit_lab::data::Sample;
use overfit_lab::data::generate::{Curve, Truth};
use overfit_lab::math::random::Purpose;
use overfit_lab::math::{Job, largest_size};
use overfit_lab::models::Penalty;
use overfit_lab::models::network::Learner;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::polynomial::legendre::LegendreSweep;
use overfit_lab::models::polynomial::scorer::Scorer;
use overfit_lab::models::{Errors, Held, Loss};

use super::oracle::{self, assert_close, far_out, noisy, repeated};
use super::story::default_recipe;

const NOISELESS: Truth = Truth { curve: Curve::Line, noise: 0.0 };
const MODELS: [(Penalty, f64); 5] = [
    (Penalty::Ridge, 0.0),
    (Penalty::Ridge, 0.01),
    (Penalty::Ridge, f64::MAX),
    (Penalty::Lasso, 0.01),
    (Penalty::Lasso, f64::MAX),
];

fn cases() -> [(&'static str, Sample); 12] {
    let mapped = |count, change: fn((f64, f64)) -> (f64, f64)| noisy(0, count).pairs().map(change).collect();
    [
        ("no points", noisy(0, 0)),
        ("one point", noisy(0, 1)),
        ("two points", noisy(0, 2)),
        ("repeated x", repeated(0, 45, 3)),
        ("all one x", mapped(45, |(_, y)| (0.3, y))),
        ("nearly one x", mapped(14, |(u, y)| (0.3 + 1e-10 * u, y))),
        ("far-out x", far_out(0, 14, 1e4)),
        ("very far-out x", far_out(0, 45, 1e9)),
        ("constant y", mapped(45, |(u, _)| (u, 0.7))),
        ("zero y", mapped(14, |(u, _)| (u, 0.0))),
        ("huge y", mapped(14, |(u, y)| (u, 1e30 * y))),
        ("zero noise", NOISELESS.sample(0, Purpose::Train, 14)),
    ]
}

#[track_caller]
fn assert_finite(values: impl IntoIterator<Item = f64>, defined: bool, case: impl std::fmt::Debug) {
    assert!(values.into_iter().all(f64::is_finite) || !defined, "{case:?}");
}

fn both(errors: &[Errors]) -> impl Iterator<Item = f64> {
    errors.iter().flat_map(|errors| [errors.train, errors.validation])
}

#[test]
fn fits() {
    for (name, train) in cases() {
        let design = Design::new(&train);
        for (penalty, lambda) in MODELS.into_iter().chain([(Penalty::Ridge, 5e-324), (Penalty::Lasso, 5e-324)]) {
            assert_finite(design.lambda_steps(penalty), true, name);
            for fit in oracle::sweep(&design, penalty, lambda) {
                let case = (name, penalty, lambda, fit.degree);
                let errors = [5, 50].map(|count| Scorer::new(&design, &noisy(1, count)).errors(&design, &fit));
                assert_finite(fit.weights.into_iter().chain([design.predict(&fit, 0.1)]), true, case);
                assert_finite(both(&errors), !train.is_empty(), case);
                assert!(Scorer::new(&design, &Sample::default()).rmse(&fit).is_nan());
                assert!(design.condition_number(fit.degree) > 0.999, "{case:?}");
            }
        }
    }
}

#[test]
fn a_constant_y_is_fitted_exactly_flat() {
    for count in [2, 14, 140] {
        let design = Design::new(&noisy(0, count).pairs().map(|(u, _)| (u, 0.7)).collect());
        for fit in MODELS.into_iter().flat_map(|(penalty, lambda)| oracle::sweep(&design, penalty, lambda)) {
            assert!(fit.weights[1..].iter().all(|&weight| weight == 0.0));
            assert_close(fit.weights[0], 0.7, 1e-15, count);
        }
    }
}

#[test]
fn cross_validation() {
    for (name, train) in cases() {
        for (penalty, folds) in [(Penalty::Ridge, 2), (Penalty::Ridge, 1000), (Penalty::Lasso, 5)] {
            let lambdas = Design::new(&train).lambda_steps(penalty);
            let job = oracle::folded(train.clone(), folds, 0, penalty, lambdas).finished();
            assert_finite(job.cells().map(|cell| cell.score), train.len() > 1, (name, penalty));
            assert_eq!(job.chosen().is_some(), train.len() > 1, "{name}");
        }
    }
}

#[test]
fn resampling() {
    for (name, train) in cases() {
        for (truth, model) in [None, Some(NOISELESS)].into_iter().flat_map(|t| [(t, MODELS[0]), (t, MODELS[3])]) {
            let case = (name, truth, model);
            let model = oracle::polynomial_model(12, model.0, model.1);
            let grid = oracle::degrees(model.hyper.penalty, vec![model.hyper.lambda]);
            let job = BiasVariance::new(&train, truth, model.family, grid, 0).finished();
            assert_finite(job.variance.iter().copied().chain([job.spread(12, 0.1)]), true, case);
            assert_finite(job.bias_squared, truth.is_some(), case);
            let trial = SplitTrial::new(&train, truth, (2, Dealing::Random), model, Loss::Rmse, 0).finished();
            let errors = trial.one_split.iter().chain(&trial.k_fold).map(|pick| pick.new_rmse);
            assert_finite(errors, truth.is_some() || train.len() > 2, case);
        }
    }
}

#[test]
fn learning_curves() {
    for (name, train) in cases() {
        for (penalty, lambda) in MODELS {
            let (sizes, model) =
                (learning_curve::sizes(train.len(), train.len()), oracle::polynomial_model(12, penalty, lambda));
            let curve =
                LearningCurve::new(train.clone(), Held::new(train.clone()).into(), sizes, model, Loss::Rmse).finished();
            assert_finite(both(&curve.errors), !train.is_empty(), (name, model));
        }
    }
    for largest in [0, 2, 17] {
        let band = Band::new(NOISELESS, largest, oracle::polynomial_model(12, Penalty::Ridge, 0.0), 0).finished();
        assert_finite(band.train.into_iter().chain(band.validation).flatten(), true, largest);
    }
}

#[test]
fn double_descent() {
    for (name, train) in cases() {
        for lambda in [0.0, 0.01, f64::MAX] {
            let sweep = LegendreSweep::new(&train, &noisy(1, 5), lambda).finished();
            // Only an unpenalised fit may run out of digits, and what is left never does worse than the average.
            let kept: Vec<Errors> = sweep
                .errors
                .iter()
                .copied()
                .filter(|errors| lambda > 0.0 || train.is_empty() || !errors.train.is_nan())
                .collect();
            assert_finite(both(&kept), !train.is_empty(), (name, lambda));
            assert!(
                kept.len() >= 2
                    && !kept.iter().any(|errors| errors.train > 1.001 * kept[0].train + 1e-12 * largest_size(&train.y)),
                "{name}"
            );
        }
    }
}

#[test]
fn descent() {
    for (name, train) in cases() {
        for learner in [Learner::Network { width: 1 }, Learner::Polynomial { degree: 0 }] {
            for validation in [noisy(1, 0), noisy(1, 3)] {
                let run =
                    Descent::new(Recipe { learner, ..default_recipe(0) }, &train, &validation, (0.0, 1.0)).finished();
                assert_finite(both(&run.errors), !train.is_empty() && !validation.is_empty(), (name, learner));
                assert_finite([run.predict(stopping_epoch(&run.errors, 10), 0.1)], true, (name, learner));
                assert_eq!(best_epoch(&run.errors).is_some(), !validation.is_empty());
                assert!(!run.diverged, "{name}");
            }
        }
    }
}
