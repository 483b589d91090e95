use overfit_lab::data::Sample;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::models::polynomial::reduction::Reduction;

use super::oracle::assert_close;

/// Turns a uniform and a Gaussian draw into an x.
type Layout = fn(f64, f64) -> f64;

#[test]
fn the_quick_methods_agree_with_the_careful_one_or_decline() {
    let layouts: [Layout; 7] = [
        |uniform, _| uniform,
        |uniform, _| 0.97 * uniform,
        |uniform, _| (6.0 * uniform).round() / 6.0,
        |uniform, _| (5.0 * uniform).round() / 5.0,
        |uniform, _| uniform.abs().powf(0.2).copysign(uniform),
        |_, normal| normal / 4.5,
        |_, normal| normal.exp() / 50.0 - 1.0,
    ];
    let mut random = Random::new(0, Purpose::Game);
    for (index, layout) in layouts.into_iter().enumerate() {
        for (count, noise) in [(41, 0.25), (700, 0.25), (5001, 0.25), (5001, 0.05), (5001, 1e-4), (30_000, 0.25)] {
            let mut point = || {
                let u = layout(random.between(-1.0, 1.0), random.normal());
                (u, 7.0 + (2.8 * u).sin() + noise * random.normal())
            };
            let points: Sample = (0..count).map(|_| point()).collect();
            let quick = Reduction::new(points.u(), &points.y);
            let careful = Reduction::weighted(points.pairs().map(|(u, y)| [u, 1.0, y]).collect());
            let (size, case) = (f64::from(count).sqrt(), (index, count, noise));
            assert_eq!(quick.rank, careful.rank, "{case:?}");
            assert_close(quick.leftover / careful.leftover, 1.0, 1e-10, case);
            for k in 0..careful.rank {
                assert_close(quick.target[k] / size, careful.target[k] / size, 1e-12, case);
                for &u in &points.u()[..10] {
                    assert_close(quick.values(u)[k], careful.values(u)[k], 1e-11, case);
                }
            }
        }
    }
}
