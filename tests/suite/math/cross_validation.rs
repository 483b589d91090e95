use overfit_lab::analysis::cross_validation::CrossValidation;
use overfit_lab::analysis::folds::Folds;
use overfit_lab::analysis::split_trial::{Pick, SplitTrial, TRIALS};
use overfit_lab::data::Dealing;
use overfit_lab::data::Sample;
use overfit_lab::math::{Job, spread};
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::{Loss, Penalty};

use super::oracle::{self, assert_close, far_out, noisy, repeated};
use super::story::SINE;

const LAMBDAS: [f64; 4] = [0.0, 1e-6, 0.01, 10.0];

fn assert_matches_refitting(job: &CrossValidation, refit: impl Fn(&Sample, usize, f64) -> Vec<f64>) {
    let side = |fold, held| {
        job.train.pick((0..job.train.len()).filter(|&i| (job.folds.fold_of[i] == Some(fold as u32)) == held))
    };
    let splits: Vec<_> = (0..job.folds.count).map(|fold| (side(fold, false), side(fold, true))).collect();
    let chosen = job.chosen().unwrap();
    for cell in job.cells() {
        let scores =
            splits.iter().map(|(kept, held)| oracle::rmse(&refit(kept, cell.value as usize, cell.lambda), held));
        let scores: Vec<f64> = scores.collect();
        let expected = scores.iter().sum::<f64>() / job.folds.count as f64;
        assert_close(cell.score, expected, 1e-7, (job.train.len(), job.folds.count, cell));
        assert!(chosen.score <= expected + 1e-9);
        if cell.lambda == job.grid.lambdas[0] {
            (0..job.folds.count)
                .for_each(|fold| assert_close(job.fold_scores[fold][cell.value as usize], scores[fold], 1e-7, cell));
        }
    }
}

#[test]
fn ridge_scores_agree_with_naive_refitting() {
    for (seed, (points, folds)) in (0..).zip([(2, 2), (14, 2), (14, 5), (14, 14), (60, 7), (230, 5)]) {
        let job = oracle::folded(noisy(seed, points), folds, seed, Penalty::Ridge, LAMBDAS.to_vec());
        assert_matches_refitting(&job.finished(), oracle::ridge);
    }
    let job = oracle::folded(repeated(0, 200, 6), 4, 0, Penalty::Ridge, LAMBDAS.to_vec());
    assert_matches_refitting(&job.finished(), oracle::ridge);
}

#[test]
fn folds_that_take_several_steps_agree_with_fitting_at_once() {
    for train in [noisy(0, 10_001), far_out(0, 10_001, 30.0)] {
        let job = oracle::folded(train, 3, 0, Penalty::Ridge, vec![0.01]).finished();
        assert_matches_refitting(&job, |kept, degree, lambda| {
            Design::new(kept).fit(degree, Penalty::Ridge, lambda).weights.to_vec()
        });
    }
}

#[test]
fn lasso_scores_agree_with_separate_fits() {
    let job = oracle::folded(noisy(1, 14), 5, 1, Penalty::Lasso, LAMBDAS.to_vec()).finished();
    assert_matches_refitting(&job, |kept, degree, lambda| {
        Design::new(kept).fit(degree, Penalty::Lasso, lambda).weights.to_vec()
    });
}

#[test]
fn folds_differ_in_size_by_at_most_one_and_follow_the_seed() {
    let folds_of = |folds, seed| Folds::new(&noisy(0, 23), folds, Dealing::Random, seed).fold_of;
    for folds in 2..=23 {
        let fold_of = folds_of(folds, 0);
        for fold in 0..folds {
            assert!(
                (23 / folds..=23_usize.div_ceil(folds))
                    .contains(&fold_of.iter().filter(|&&f| f == Some(fold as u32)).count())
            );
        }
        assert_ne!(fold_of, folds_of(folds, 1));
    }
}

#[test]
fn ties_go_to_the_lowest_degree_then_the_largest_lambda() {
    let flat = noisy(0, 14).pairs().map(|(u, _)| (u, 0.3)).collect();
    let chosen = oracle::folded(flat, 5, 0, Penalty::Ridge, LAMBDAS.to_vec()).finished().chosen().unwrap();
    assert_eq!((chosen.value, chosen.lambda), (0.0, 10.0));
}

#[test]
fn five_folds_choose_better_than_one_split() {
    let trial = SplitTrial::new(
        &noisy(0, 20),
        Some(SINE),
        (5, Dealing::Random),
        oracle::polynomial_model(0, Penalty::Ridge, 0.0),
        Loss::Rmse,
        0,
    )
    .finished();
    let worst_tenth = |picks: &[Pick]| {
        assert_eq!(picks.len(), TRIALS);
        assert!(picks.iter().all(|pick| pick.new_rmse > SINE.noise));
        spread(picks.iter().map(|pick| pick.new_rmse).collect())[2]
    };
    assert!(worst_tenth(&trial.k_fold) < worst_tenth(&trial.one_split));
}
