use overfit_lab::analysis::claim::Claim;
use overfit_lab::analysis::claim::verdict::{Candidate, Evidence, Judge, is_clearly_worse};
use overfit_lab::models::Errors;
use overfit_lab::models::polynomial::TERMS;

fn errors(train: f64, validation: f64) -> Errors {
    Errors { train, validation }
}

fn evidence(points: usize) -> Evidence {
    Evidence { points, spread: 1.0, flat: 0.9, rounding: 1e-9, noise_free: false }
}

/// The claim on a fit, beside a best fit with errors 0.18 and 0.2 and a poor average.
fn claim(fit: Errors, evidence: Evidence, clearly_worse: bool) -> Claim {
    let mut all = [errors(0.9, 0.9); TERMS];
    (all[4], all[7]) = (errors(0.18, 0.2), fit);
    Judge::new(&all, &all, evidence, true).unwrap().claim(Candidate { step: 7, penalised: true }, |_| clearly_worse)
}

#[test]
fn a_fit_is_judged_against_the_best_with_or_without_the_penalty() {
    let mut unpenalised = [errors(0.5, 0.6); TERMS];
    unpenalised[4] = errors(0.18, 0.2);
    let best = |at_lambda: [Errors; TERMS]| Judge::new(&at_lambda, &unpenalised, evidence(14), true).unwrap().best;
    assert_eq!(best([errors(0.7, 0.7); TERMS]), Candidate { step: 4, penalised: false });
    assert_eq!(best(unpenalised), Candidate { step: 4, penalised: true });
}

#[test]
fn the_evidence_that_is_needed_depends_on_the_number_of_points() {
    for (train, validation, points, clearly_worse, expected) in [
        (0.1, 0.25, 14, true, Claim::Good),
        (0.1, 0.25, 29, true, Claim::Good),
        (0.18, 0.251, 14, false, Claim::Overfit),
        (0.181, 0.251, 14, false, Claim::Underfit),
        (0.1, 0.205, 30, true, Claim::SlightlyOverfit),
        (0.2, 0.205, 30, true, Claim::SlightlyUnderfit),
        (0.2, 0.203, 30, true, Claim::Good),
        (0.2, 0.25, 3000, false, Claim::Good),
        (0.1, 0.39, 13, false, Claim::TooFewToTell),
        (0.1, 0.39, 13, true, Claim::Overfit),
        (0.1, 0.41, 13, false, Claim::Overfit),
        (0.04, 0.21, 99, false, Claim::Memorised),
        (0.04, 0.21, 100, false, Claim::Good),
    ] {
        assert_eq!(
            claim(errors(train, validation), evidence(points), clearly_worse),
            expected,
            "{train} {validation} {points}"
        );
    }
    assert_eq!(claim(errors(0.0, 0.21), Evidence { noise_free: true, ..evidence(14) }, false), Claim::Good);
}

#[test]
fn rounding_and_negligible_errors_do_not_count() {
    let mut all = [errors(0.9, 0.9); TERMS];
    (all[1], all[2], all[3]) = (errors(0.0, 0.0), errors(0.009, 0.009), errors(1e-13, 5.0));
    let judge = Judge::new(&all, &all, evidence(50), true).unwrap();
    let claims = [2, 3].map(|degree| judge.claim(Candidate { step: degree, penalised: true }, |_| true));
    assert_eq!(claims, [Claim::Good, Claim::Overfit]);
}

#[test]
fn no_fit_is_good_where_the_average_would_be() {
    let mut all = [errors(0.5, 0.55); TERMS];
    (all[3], all[12]) = (errors(0.4, 0.5), errors(0.1, 3.0));
    let judge = Judge::new(&all, &all, Evidence { flat: 0.55, ..evidence(14) }, true).unwrap();
    let claims = [0, 3, 12].map(|degree| judge.claim(Candidate { step: degree, penalised: true }, |_| true));
    assert_eq!(claims, [Claim::NoBetterThanAverage, Claim::NoBetterThanAverage, Claim::Overfit]);
}

#[test]
fn clearly_worse_is_two_standard_errors() {
    // These have a standard error of 1.
    let around = |centre: f64| [centre - 1.0, centre + 1.0];
    assert!(is_clearly_worse(&around(2.01), &[0.0; 2]) && !is_clearly_worse(&around(1.99), &[0.0; 2]));
}

#[test]
fn there_is_no_judge_without_validation_points() {
    let (unknown, known) = ([errors(0.1, f64::NAN); TERMS], [errors(0.1, 0.1); TERMS]);
    assert!(
        Judge::new(&unknown, &unknown, evidence(0), true).is_none()
            && Judge::new(&known, &known, evidence(4), true).is_none()
    );
}
