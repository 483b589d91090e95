//! Finds the default seed: the first that tells the opening story and also makes a good picture.
//!
//! `cargo run --release --no-default-features --example find_seed`

#[path = "../tests/suite/math/story.rs"]
mod story;

use overfit_lab::analysis::cross_validation::CrossValidation;
use overfit_lab::analysis::descent::Descent;
use overfit_lab::analysis::folds::Folds;
use overfit_lab::analysis::training::best_epoch;
use overfit_lab::data::Dealing;
use overfit_lab::math::random::Purpose;
use overfit_lab::math::{Job, extent, largest_size};
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::{FamilyName, Grid, Loss, Penalty};

fn main() {
    for seed in 0..=u32::MAX {
        let Ok(run) = story::tell(seed) else { continue };
        match flaw(seed, &run) {
            Some(flaw) => eprintln!("{seed} tells the story, but {flaw}"),
            None => return println!("{seed}"),
        }
    }
}

fn flaw(seed: u32, run: &Descent) -> Option<&'static str> {
    let [train, validation] = story::sets(seed, 14);
    let (left, right) = extent(train.u().iter().copied());
    let tallest = story::sets(seed, 140).iter().map(|set| largest_size(&set.y)).fold(0.0, f64::max);

    let design = Design::new(&train);
    let folds = Folds::new(&train, 5, Dealing::Random, seed);
    let (family, penalty) = (FamilyName::Polynomial, Penalty::Ridge);
    let grid =
        Grid { values: family.knob(&train).0, penalty, lambdas: design.lambda_steps(penalty), bag: Default::default() };
    let grid = CrossValidation::new(train, folds, family, grid, Loss::Rmse).finished();
    let chosen_well = grid.chosen().is_some_and(|cell| {
        let fit = design.fit(cell.value as usize, Penalty::Ridge, cell.lambda);
        let held_out = [validation, story::SINE.sample(seed, Purpose::Test, 200)];
        (3.0..=6.0).contains(&cell.value) && held_out.iter().all(|set| set.rmse(|u| design.predict(&fit, u)) < 0.31)
    });

    let checks = [
        (left < -0.9 && right > 0.9, "its training points stop short of an end"),
        (tallest < 1.9, "a point lies near the edge of the plot"),
        (best_epoch(&run.errors).is_some_and(|best| (20..=500).contains(&best)), "its best epoch is early or late"),
        (chosen_well, "cross-validation chooses badly"),
    ];
    checks.into_iter().find(|(passed, _)| !passed).map(|(_, flaw)| flaw)
}
