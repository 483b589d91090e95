use overfit_lab::analysis::learning_curve::{Band, LearningCurve, sizes};
use overfit_lab::math::Job;
use overfit_lab::models::Penalty;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::{Held, Loss};

use super::oracle::{self, assert_close};
use super::story::{self, SINE};

#[test]
fn the_curve_agrees_with_refitting_each_prefix() {
    let few = || sizes(140, 14);
    let cases = [
        (1, 0.0, few()),
        (3, 0.0, few()),
        (12, 0.0, few()),
        (12, 0.01, few()),
        (7, 0.0, vec![300, 9000, 10_001, 10_002]),
    ];
    for (seed, (degree, lambda, sizes)) in (0..).zip(cases) {
        for penalty in [Penalty::Ridge, Penalty::Lasso] {
            let [train, validation] = story::sets(seed, sizes[sizes.len() - 1]);
            let (held, model) = (Held::new(validation.clone()), oracle::polynomial_model(degree, penalty, lambda));
            let curve = LearningCurve::new(train.clone(), held.into(), sizes.clone(), model, Loss::Rmse).finished();
            assert_eq!(curve.errors.len(), sizes.len());
            for (&size, errors) in sizes.iter().zip(curve.errors) {
                let prefix = train.first(size);
                let weights = match penalty {
                    Penalty::Ridge => oracle::ridge(&prefix, degree, lambda),
                    Penalty::Lasso => Design::new(&prefix).fit(degree, penalty, lambda).weights.to_vec(),
                };
                assert_close(errors.train, oracle::rmse(&weights, &prefix), 1e-8, (model, size));
                assert_close(errors.validation, oracle::rmse(&weights, &validation), 1e-7, (model, size));
            }
        }
    }
}

#[test]
fn sizes_are_thinned_above_200_and_keep_the_mark() {
    assert_eq!(sizes(140, 14), (2..=140).collect::<Vec<_>>());
    for largest in [201, 260, 261, 10_000, 120_000] {
        let sizes = sizes(largest, largest - 1);
        assert!(sizes.len() <= 260 && sizes.is_sorted_by(|a, b| a < b));
        assert_eq!(sizes[sizes.len() - 2..], [largest - 1, largest]);
    }
}

#[test]
fn the_band_is_ordered_and_closes_on_the_noise_level() {
    let band = Band::new(SINE, 140, oracle::polynomial_model(5, Penalty::Ridge, 0.0), 0).finished();
    assert_eq!(band.sizes.last(), Some(&140));
    for percentiles in [&band.train, &band.validation] {
        assert_eq!(percentiles.len(), band.sizes.len());
        assert!(percentiles.iter().all(|three| three.is_sorted()));
        assert_close(percentiles[percentiles.len() - 1][1], 0.25, 0.01, "the median");
    }
}
