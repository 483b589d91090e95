use overfit_lab::stats::verdict::{Judge, Verdict};
use overfit_lab::stats::{Errors, TERMS};

fn errors(train: f64, validation: f64) -> Errors {
    Errors { train, validation }
}

#[test]
fn a_fit_is_judged_against_the_best_with_or_without_the_penalty() {
    let mut unpenalised = [errors(0.5, 0.6); TERMS];
    unpenalised[4] = errors(0.18, 0.2);
    let judge = Judge::new(&[errors(0.7, 0.7); TERMS], &unpenalised, 1.0, 1.0).unwrap();
    assert_eq!((judge.best_degree, judge.best_drops_penalty), (4, true));
    assert_eq!(judge.verdict(errors(0.0, 0.25)), Verdict::Good);
    assert_eq!(judge.verdict(errors(0.18, 0.251)), Verdict::Overfit);
    assert_eq!(judge.verdict(errors(0.181, 0.251)), Verdict::Underfit);
    assert!(!Judge::new(&unpenalised, &unpenalised, 1.0, 1.0).unwrap().best_drops_penalty);
}

#[test]
fn rounding_and_negligible_errors_do_not_count() {
    let exact = [errors(0.0, 0.0); TERMS];
    let judge = Judge::new(&exact, &exact, 1.0, 1.0).unwrap();
    assert_eq!(judge.verdict(errors(0.009, 0.009)), Verdict::Good);
    assert_eq!(judge.verdict(errors(1e-13, 5.0)), Verdict::Overfit);
}

#[test]
fn there_is_no_judge_without_validation_points() {
    let unknown = [errors(0.1, f64::NAN); TERMS];
    assert!(Judge::new(&unknown, &unknown, 1.0, f64::NAN).is_none());
}
