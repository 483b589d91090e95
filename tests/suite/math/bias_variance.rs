use overfit_lab::analysis::bias_variance::BiasVariance;
use overfit_lab::data::Sample;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::math::{Job, mean, standard_deviation};
use overfit_lab::models::Penalty;
use overfit_lab::models::polynomial::design::Design;

use super::oracle::{self, assert_close, noisy};
use super::story::SINE;

/// Bias² and variance of 3,000 refits, each given by its weights.
fn simulate(train: &Sample, refit: impl Fn(&Sample) -> Vec<f64>) -> (f64, f64) {
    let mut random = Random::new(99, Purpose::Game);
    let mut redraw = || train.u().iter().map(|&u| (u, SINE.curve.at(u) + SINE.noise * random.normal())).collect();
    let fits: Vec<Vec<f64>> = (0..3000).map(|_| refit(&redraw())).collect();
    let at = |u: f64| {
        let values: Vec<f64> = fits.iter().map(|weights| oracle::polynomial(weights, u)).collect();
        ((mean(&values) - SINE.curve.at(u)).powi(2), standard_deviation(&values).powi(2))
    };
    let (bias, variance): (Vec<_>, Vec<_>) = (0..200).map(|i| at((f64::from(i) + 0.5) / 100.0 - 1.0)).unzip();
    (mean(&bias), mean(&variance))
}

#[test]
fn exact_bias_and_variance_agree_with_a_simulation() {
    for (points, degree, lambda) in
        [(14, 1, 0.0), (14, 3, 0.0), (14, 9, 0.0), (14, 12, 0.01), (6, 8, 0.0), (50, 4, 3.0)]
    {
        let (train, case) = (noisy(4, points), (points, degree, lambda));
        let job = BiasVariance::new(
            &train,
            Some(SINE),
            overfit_lab::models::FamilyName::Polynomial,
            oracle::degrees(Penalty::Ridge, vec![lambda]),
            4,
        )
        .finished();
        let (bias_squared, variance) = simulate(&train, |points| oracle::ridge(points, degree, lambda));
        assert!(job.exact);
        assert_close(job.variance[degree] / variance, 1.0, 0.07, case);
        // The mean of 3,000 refits strays by √(variance / 3,000).
        assert_close(job.bias_squared[degree].sqrt(), bias_squared.sqrt(), 3.0 * (variance / 3000.0).sqrt(), case);
    }
}

#[test]
fn the_spread_is_the_noise_times_the_length_of_the_smoothers_row() {
    let train = noisy(5, 14);
    let job = BiasVariance::new(
        &train,
        Some(SINE),
        overfit_lab::models::FamilyName::Polynomial,
        oracle::degrees(Penalty::Ridge, vec![0.01]),
        5,
    )
    .finished();
    let unit = |i: usize| train.u().iter().map(|&u| (u, f64::from(u == train.u()[i]))).collect();
    for (degree, u) in [(0, 0.0), (3, -0.4), (12, 0.99)] {
        let row = (0..14).map(|i| oracle::polynomial(&oracle::ridge(&unit(i), degree, 0.01), u));
        assert_close(job.spread(degree, u), 0.25 * row.map(|v| v * v).sum::<f64>().sqrt(), 1e-10, degree);
    }
}

#[test]
fn the_lassos_estimate_agrees_with_a_longer_simulation() {
    let train = noisy(6, 14);
    let job = BiasVariance::new(
        &train,
        Some(SINE),
        overfit_lab::models::FamilyName::Polynomial,
        oracle::degrees(Penalty::Lasso, vec![0.3]),
        6,
    )
    .finished();
    let refit = |points: &Sample| Design::new(points).fit(5, Penalty::Lasso, 0.3).weights.to_vec();
    let (bias_squared, variance) = simulate(&train, refit);
    assert!(!job.exact);
    assert_close(job.variance[5] / variance, 1.0, 0.2, "variance");
    assert_close(job.bias_squared[5].sqrt(), bias_squared.sqrt(), 3.0 * (variance / 200.0).sqrt(), "bias");
}

#[test]
fn without_a_truth_there_are_bootstrap_refits_and_no_bias() {
    let train = noisy(7, 60);
    let job = BiasVariance::new(
        &train,
        None,
        overfit_lab::models::FamilyName::Polynomial,
        oracle::degrees(Penalty::Ridge, vec![0.0]),
        7,
    )
    .finished();
    assert!(job.bias_squared.iter().all(|bias| bias.is_nan()));
    assert_close(job.variance[0] / (standard_deviation(&train.y).powi(2) / 60.0), 1.0, 0.3, "the variance of a mean");
    for redraw in &job.shown {
        let expected = oracle::polynomial(&oracle::ridge(&redraw.points, 5, 0.0), 0.3);
        assert_close(job.height(&redraw.curves, 5, 0.3), expected, 1e-10, "a refit");
    }
}
