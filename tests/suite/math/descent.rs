use overfit_lab::analysis::descent::{Descent, EPOCHS, Optimiser, Recipe};
use overfit_lab::analysis::training::{best_epoch, stopping_epoch};
use overfit_lab::data::Sample;
use overfit_lab::math::Job;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::models::network::{Learner, tanh};

use super::oracle::{self, assert_close};
use super::story::{default_recipe, sets};

const LEARNERS: [Learner; 3] =
    [Learner::Network { width: 32 }, Learner::Network { width: 5 }, Learner::Polynomial { degree: 6 }];

fn run(recipe: Recipe, epochs: usize) -> Descent {
    let [train, validation] = sets(recipe.seed, 14);
    let mut descent = Descent::new(recipe, &train, &validation, (0.0, 1.0));
    while !descent.is_done() && descent.errors.len() <= epochs {
        descent.step();
    }
    descent
}

fn output(learner: Learner, parameters: &[f64], mask: &[f64], u: f64) -> f64 {
    let Learner::Network { width } = learner else { return oracle::polynomial(parameters, u) };
    let unit = |j: usize| mask[j] * parameters[width + j] * (parameters[j] * u + parameters[2 * width + j]).tanh();
    (0..width).map(unit).sum::<f64>() + parameters[3 * width]
}

/// The mean squared miss plus `l2`/2 × the squares of everything but the biases.
fn loss(learner: Learner, parameters: &[f64], mask: &[f64], train: &Sample, l2: f64) -> f64 {
    let weights = match learner {
        Learner::Network { width } => &parameters[..2 * width],
        Learner::Polynomial { .. } => &parameters[1..],
    };
    train.rmse(|u| output(learner, parameters, mask, u)).powi(2) + l2 / 2.0 * weights.iter().map(|w| w * w).sum::<f64>()
}

fn finite_differences(parameters: &[f64], loss: impl Fn(&[f64]) -> f64) -> Vec<f64> {
    let nudged = |i: usize, by: f64| {
        let mut nudged = parameters.to_vec();
        nudged[i] += by;
        loss(&nudged)
    };
    (0..parameters.len()).map(|i| (nudged(i, 1e-5) - nudged(i, -1e-5)) / 2e-5).collect()
}

#[test]
fn tanh_is_accurate() {
    for i in -250_000..=250_000 {
        let value = f64::from(i) * 1e-4;
        assert_close(tanh(value), value.tanh(), 1e-15, value);
    }
    assert_eq!([0.0, 1e300, f64::NEG_INFINITY].map(tanh), [0.0, 1.0, -1.0]);
    assert!(tanh(f64::NAN).is_nan());
}

#[test]
fn gradients_match_finite_differences_under_a_fixed_dropout_mask() {
    let [train, _] = sets(0, 14);
    let mut random = Random::new(0, Purpose::Game);
    for learner in LEARNERS {
        let parameters: Vec<f64> = learner.initial(&mut random).iter().map(|p| p + 0.1 * random.normal()).collect();
        let mask: Vec<f64> = (0..32).map(|j| if j % 3 == 1 { 0.0 } else { 1.5 }).collect();
        let mut gradient = vec![0.0; parameters.len()];
        for point in train.pairs() {
            learner.add_gradient(&parameters, point, &mask, 1.0 / 14.0, &mut gradient);
        }
        let expected = finite_differences(&parameters, |nudged| loss(learner, nudged, &mask, &train, 0.0));
        gradient.iter().zip(expected).for_each(|(&got, want)| assert_close(got, want, 1e-8, learner));
    }
}

#[test]
fn a_step_with_weight_decay_follows_the_penalised_loss() {
    let [train, validation] = sets(1, 14);
    for learner in LEARNERS {
        let descent = run(Recipe { learner, optimiser: Optimiser::Sgd, decay: 0.3, ..default_recipe(1) }, 6);
        let (before, after) = (descent.parameters_at(5), descent.parameters_at(6));
        let expected = finite_differences(before, |nudged| loss(learner, nudged, &[1.0; 32], &train, 0.3));
        (0..before.len()).for_each(|i| assert_close((before[i] - after[i]) / 0.01, expected[i], 1e-8, (learner, i)));
        for (set, error) in [(&train, descent.errors[5].train), (&validation, descent.errors[5].validation)] {
            assert_close(error, set.rmse(|u| output(learner, before, &[1.0; 32], u)), 1e-13, learner);
        }
    }
}

#[test]
fn adam_takes_the_textbook_steps() {
    let ([train, _], recipe) = (sets(2, 14), Recipe { learner: LEARNERS[2], ..default_recipe(2) });
    let (mut parameters, mut means, mut squares) = ([0.0; 7], [0.0; 7], [0.0; 7]);
    for step in 1..=20 {
        let gradient = finite_differences(&parameters, |nudged| loss(recipe.learner, nudged, &[], &train, 0.0));
        for (i, slope) in gradient.into_iter().enumerate() {
            means[i] = 0.9 * means[i] + 0.1 * slope;
            squares[i] = 0.999 * squares[i] + 0.001 * slope * slope;
            let (mean, square) = (means[i] / (1.0 - 0.9_f64.powi(step)), squares[i] / (1.0 - 0.999_f64.powi(step)));
            parameters[i] -= 0.01 * mean / (square.sqrt() + 1e-8);
        }
    }
    run(recipe, 20).parameters_at(20).iter().zip(parameters).for_each(|(&got, want)| assert_close(got, want, 1e-7, ()));
}

#[test]
fn decay_and_l2_take_the_same_steps_under_sgd_only() {
    let distance = |optimiser| {
        let plain = Recipe { optimiser, ..default_recipe(3) };
        let [a, b] = [Recipe { decay: 0.1, ..plain }, Recipe { l2: 0.1, ..plain }].map(|recipe| run(recipe, 200));
        a.parameters_at(200).iter().zip(b.parameters_at(200)).map(|(a, b)| (a - b).abs()).sum::<f64>()
    };
    assert!(distance(Optimiser::Sgd) < 1e-11);
    assert!(distance(Optimiser::Adam) > 1.0);
}

#[test]
fn descent_reaches_the_exact_ridge_solution() {
    let (learner, lambda) = (Learner::Polynomial { degree: 3 }, 0.5);
    let decay = 2.0 * lambda / 14.0;
    let descent = run(Recipe { learner, optimiser: Optimiser::Sgd, rate: 0.3, decay, ..default_recipe(4) }, EPOCHS);
    let expected = oracle::ridge(&sets(4, 14)[0], 3, lambda);
    descent.parameters_at(EPOCHS).iter().zip(expected).for_each(|(&got, want)| assert_close(got, want, 1e-12, ()));
}

#[test]
fn a_run_that_diverges_stops_with_finite_numbers() {
    for rate in [3.0, 1e300] {
        let descent = run(Recipe { optimiser: Optimiser::Sgd, rate, ..default_recipe(5) }, EPOCHS);
        assert!(descent.diverged && descent.errors.len() <= 50);
        assert!(descent.errors.iter().all(|errors| (errors.train + errors.validation).is_finite()));
    }
}

#[test]
fn dropout_and_jitter_repeat_from_the_seed_and_leave_the_reported_error_undisturbed() {
    for recipe in [Recipe { dropout: 0.3, ..default_recipe(6) }, Recipe { jitter: 0.1, ..default_recipe(6) }] {
        let descent = run(recipe, 50);
        assert_eq!(descent.errors, run(recipe, 50).errors);
        assert_ne!(descent.errors, run(default_recipe(6), 50).errors);
        assert_close(descent.errors[50].train, sets(6, 14)[0].rmse(|u| descent.predict(50, u)), 1e-13, recipe);
    }
}

#[test]
fn the_units_of_y_do_not_change_the_run() {
    let [train, validation] =
        sets(7, 14).map(|set| set.pairs().map(|(u, y)| (u, 500.0 + 40.0 * y)).collect::<Sample>());
    let mut scaled = Descent::new(default_recipe(7), &train, &validation, (500.0, 40.0));
    (0..=30).for_each(|_| scaled.step());
    let plain = run(default_recipe(7), 30);
    assert_close(scaled.errors[30].validation, 40.0 * plain.errors[30].validation, 1e-9, "the error");
    assert_close(scaled.predict(30, 0.2), 500.0 + 40.0 * plain.predict(30, 0.2), 1e-9, "the curve");
}

#[test]
fn early_stopping_waits_for_its_patience() {
    let descent = run(default_recipe(overfit_lab::data::generate::OPENING_SEED), EPOCHS);
    for patience in [1, 20, 300] {
        let stop = stopping_epoch(&descent.errors, patience);
        assert_eq!(best_epoch(&descent.errors[..=stop]), Some(stop - patience));
    }
    assert_eq!(stopping_epoch(&descent.errors, EPOCHS), EPOCHS);
}
