//! What the default seed must show. `examples/find_seed.rs` searches with it, and a test checks it.

use std::ops::RangeInclusive;

use overfit_lab::analysis::claim::verdict::{Candidate, Evidence, Judge, Verdict, is_clearly_worse};
use overfit_lab::analysis::descent::{Descent, EPOCHS, Optimiser, Recipe};
use overfit_lab::analysis::training::best_epoch;
use overfit_lab::data::Sample;
use overfit_lab::data::generate::{Curve, Truth};
use overfit_lab::math::random::Purpose;
use overfit_lab::math::{Job, largest_size, rounding, square, standard_deviation};
use overfit_lab::models::Errors;
use overfit_lab::models::Penalty;
use overfit_lab::models::network::Learner;
use overfit_lab::models::polynomial::TERMS;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::polynomial::scorer::Scorer;

pub const SINE: Truth = Truth { curve: Curve::Sine, noise: 0.25 };

/// The training and validation sets.
pub fn sets(seed: u32, points: usize) -> [Sample; 2] {
    [Purpose::Train, Purpose::Validation].map(|set| SINE.sample(seed, set, points))
}

pub fn default_recipe(seed: u32) -> Recipe {
    let (learner, optimiser) = (Learner::Network { width: 32 }, Optimiser::Adam);
    Recipe { learner, optimiser, rate: 0.01, decay: 0.0, l2: 0.0, dropout: 0.0, jitter: 0.0, seed }
}

/// Returns the network's run, or the first part of the story that fails.
pub fn tell(seed: u32) -> Result<Descent, &'static str> {
    let few = Lab::new(seed, 14);
    let plain = few.errors(0.0);
    within(plain[1].train, 0.36..=0.44, "degree 1: training error")?;
    within(plain[1].validation, 0.51..=0.63, "degree 1: validation error")?;
    few.expect(Verdict::Underfit, 1..=1, 0.0, "degree 1: verdict")?;

    (3..=6).try_for_each(|degree| within(plain[degree].validation, 0.21..=0.28, "degrees 3–6: validation error"))?;
    few.expect(Verdict::Good, 3..=6, 0.0, "degrees 3–6: verdict")?;

    within(plain[12].train, 0.0..=0.05, "degree 12: training error")?;
    within(plain[12].validation, 4.0..=6.5, "degree 12: validation error")?;
    within(few.largest_weight(0.0), 1500.0..=4000.0, "degree 12: largest weight")?;
    few.expect(Verdict::Overfit, 12..=12, 0.0, "degree 12: verdict")?;

    within(few.errors(0.01)[12].validation, 0.22..=0.29, "λ = 0.01: validation error")?;
    within(few.largest_weight(0.01), 1.7..=2.6, "λ = 0.01: largest weight")?;
    few.expect(Verdict::Good, 3..=12, 0.01, "λ = 0.01: verdict")?;
    few.expect(Verdict::Underfit, 12..=12, 10.0, "λ = 10: verdict")?;

    let more = Lab::new(seed, 42);
    within(more.errors(0.0)[12].validation, 0.0..=1.0, "42 points: validation error")?;
    more.expect(Verdict::Overfit, 12..=12, 0.0, "42 points: verdict")?;

    let many = Lab::new(seed, 140);
    within(many.errors(0.0)[12].validation, 0.22..=0.27, "140 points: validation error")?;
    many.expect(Verdict::Good, 12..=12, 0.0, "140 points: verdict")?;

    let run = Descent::new(default_recipe(seed), &few.train, &few.validation, (0.0, 1.0)).finished();
    let best = best_epoch(&run.errors).filter(|_| !run.diverged).ok_or("network: diverged")?;
    within(run.errors[EPOCHS].validation / run.errors[best].validation, 1.25..=f64::MAX, "network: no U")?;
    Ok(run)
}

fn within(value: f64, range: RangeInclusive<f64>, part: &'static str) -> Result<(), &'static str> {
    range.contains(&value).then_some(()).ok_or(part)
}

/// Ridge fits to one data set.
struct Lab {
    train: Sample,
    validation: Sample,
    design: Design,
    scorer: Scorer,
}

impl Lab {
    fn new(seed: u32, points: usize) -> Self {
        let [train, validation] = sets(seed, points);
        let design = Design::new(&train);
        Self { scorer: Scorer::new(&design, &validation), design, train, validation }
    }

    fn errors(&self, lambda: f64) -> [Errors; TERMS] {
        std::array::from_fn(|degree| self.scorer.errors(&self.design, &self.design.fit(degree, Penalty::Ridge, lambda)))
    }

    fn largest_weight(&self, lambda: f64) -> f64 {
        largest_size(&self.design.fit(12, Penalty::Ridge, lambda).weights)
    }

    fn expect(
        &self,
        verdict: Verdict,
        degrees: RangeInclusive<usize>,
        lambda: f64,
        part: &'static str,
    ) -> Result<(), &'static str> {
        let (train, validation) = (&self.train, &self.validation);
        let (spread, rounding) =
            (standard_deviation(&validation.y), rounding(train.y.iter().chain(&validation.y).copied()));
        let evidence = Evidence {
            points: validation.len(),
            spread,
            flat: self.errors(0.0)[0].validation,
            rounding,
            noise_free: false,
        };
        let judge = Judge::new(&self.errors(lambda), &self.errors(0.0), evidence, true).ok_or(part)?;
        let miss = |fit: Candidate, (u, y): (f64, f64)| {
            let fit = self.design.fit(fit.step, Penalty::Ridge, if fit.penalised { lambda } else { 0.0 });
            square(y - self.design.predict(&fit, u))
        };
        let misses = |fit: Candidate| validation.pairs().map(|point| miss(fit, point)).collect::<Vec<_>>();
        let flat = Candidate { step: 0, penalised: false };
        let clearly_worse =
            |fit: Option<Candidate>| is_clearly_worse(&misses(fit.unwrap_or(flat)), &misses(judge.best));
        let agrees = degrees.into_iter().all(|degree| {
            Verdict::of(judge.claim(Candidate { step: degree, penalised: true }, clearly_worse)) == Some(verdict)
        });
        agrees.then_some(()).ok_or(part)
    }
}
