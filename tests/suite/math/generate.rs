use overfit_lab::data::generate::{Curve, OPENING_SEED, Truth};
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::math::{mean, standard_deviation};

use super::oracle::{assert_close, noisy};
use super::story::{self, SINE};

#[test]
fn the_default_seed_tells_the_opening_story() {
    assert_eq!(story::tell(OPENING_SEED).err(), None);
}

/// Links depend on these values, to the last bit.
#[test]
fn a_seed_always_gives_the_same_points() {
    let points = |set| SINE.sample(7, set, 140).pick([0, 1, 139]).pairs().collect::<Vec<_>>();
    let train = [
        (-0.6541525779757649, -0.8316291218542033),
        (0.9318752300459892, 0.448622006095452),
        (0.4287055649328977, 1.0969963175379351),
    ];
    let validation = [
        (-0.8954566528555006, -0.6989155243848184),
        (0.7328304366674274, 0.6044548736242826),
        (0.26777189248241484, 0.7548288683151085),
    ];
    let test = [
        (-0.23369208467192948, 0.11641103646275541),
        (0.35192641499452293, 0.745401640465504),
        (0.5935154824983329, 1.2368465959633195),
    ];
    assert_eq!([Purpose::Train, Purpose::Validation, Purpose::Test].map(points), [train, validation, test]);
    assert_eq!(Random::new(7, Purpose::Holdout).order(8), [4, 3, 7, 6, 1, 2, 0, 5]);
    assert_eq!(Random::new(7, Purpose::Folds).order(8), [6, 3, 4, 5, 1, 7, 2, 0]);
}

#[test]
fn more_points_keep_the_earlier_ones() {
    for seed in 0..20 {
        let all = noisy(seed, 300);
        for count in [0, 1, 2, 14, 42, 140] {
            assert_eq!(noisy(seed, count), all.first(count));
        }
    }
}

#[test]
fn every_prefix_is_evenly_spread() {
    for seed in 0..20 {
        let all = noisy(seed, 140);
        for count in 1..=all.len() {
            let cells = 1 << count.ilog2();
            let mut filled = vec![0; cells];
            all.u()[..count].iter().for_each(|u| filled[((u + 1.0) / 2.0 * cells as f64) as usize] += 1);
            assert!(filled.iter().all(|points| (1..=2).contains(points)), "seed {seed}, {count} points");
        }
    }
}

#[test]
fn another_curve_or_noise_keeps_each_x_and_its_standardised_noise() {
    let other = Truth { curve: Curve::Runge, noise: 0.7 };
    for ((u, y), (other_u, other_y)) in noisy(3, 50).pairs().zip(other.sample(3, Purpose::Train, 50).pairs()) {
        assert_eq!(u, other_u);
        assert_close((other_y - Curve::Runge.at(u)) / 0.7, (y - Curve::Sine.at(u)) / 0.25, 1e-14, u);
    }
}

#[test]
fn noise_is_gaussian_and_independent_between_sets() {
    let [train, validation] = story::sets(1, 40_000)
        .map(|set| set.pairs().map(|(x, y)| (y - (2.8 * x + 0.4).sin()) / 0.25).collect::<Vec<_>>());
    let products: Vec<f64> = train.iter().zip(&validation).map(|(a, b)| a * b).collect();
    assert_close(mean(&train), 0.0, 0.02, "mean");
    assert_close(standard_deviation(&train), 1.0, 0.015, "standard deviation");
    assert_close(train.iter().filter(|noise| noise.abs() > 1.96).count() as f64 / 40_000.0, 0.05, 0.005, "tails");
    assert_close(mean(&products), 0.0, 0.02, "correlation");
}
