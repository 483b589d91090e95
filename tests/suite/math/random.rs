use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::math::{mean, standard_deviation};

use super::oracle::assert_close;

fn draws(purpose: Purpose) -> Vec<f64> {
    let mut random = Random::new(7, purpose);
    (0..1_000_000).map(|_| random.normal()).collect()
}

/// A network's starting weights, its jitter and the redrawn noise are these draws, to the last bit.
#[test]
fn a_seed_always_gives_the_same_normal_draws() {
    let check =
        |purpose| crc32fast::hash(&draws(purpose).iter().flat_map(|draw| draw.to_le_bytes()).collect::<Vec<u8>>());
    assert_eq!([Purpose::Network, Purpose::Redraws].map(check), [3634869964, 3779620341]);
}

#[test]
fn the_ziggurats_draws_are_normal_into_the_tail() {
    let draws = draws(Purpose::Network);
    let share_beyond = |limit: f64| draws.iter().filter(|draw| draw.abs() > limit).count() as f64 / 1e6;
    assert_close(mean(&draws), 0.0, 0.004, "mean");
    assert_close(standard_deviation(&draws), 1.0, 0.003, "standard deviation");
    assert_close(share_beyond(1.96), 0.05, 0.001, "the usual 5%");
    assert_close(share_beyond(3.89), 1e-4, 4e-5, "past the strips");
}
