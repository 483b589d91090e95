//! Where a degree stands on the way through the threshold.

use super::Claim;
use crate::models::Errors;

/// A descent or a climb is measured against this many degrees before.
const FEW: usize = 3;

/// The degree that a descent or a climb is said to start from.
pub fn earlier_degree(degree: usize, threshold: usize) -> usize {
    degree.saturating_sub(FEW).max(if degree > threshold { threshold } else { 0 })
}

/// `errors` has every degree's. A change under `negligible` is no descent and no climb.
pub fn claim(errors: &[Errors], degree: usize, threshold: usize, penalised: bool, negligible: f64) -> Claim {
    let Errors { train, validation } = errors[degree];
    let (before, step) = (&errors[degree.saturating_sub(FEW)..degree], negligible.max(0.02 * validation));
    let start = errors[earlier_degree(degree, threshold)].validation;
    let falls = validation < start - step && before.iter().all(|earlier| validation < earlier.validation);
    let climbs = validation > 1.1 * start + step && before.iter().all(|earlier| validation > earlier.validation);
    match degree.cmp(&threshold) {
        _ if train.is_nan() => Claim::OutOfDigits,
        _ if penalised => Claim::WithPenalty,
        std::cmp::Ordering::Less if falls => Claim::FirstDescent,
        std::cmp::Ordering::Less if climbs => Claim::Climbing,
        std::cmp::Ordering::Less => Claim::BeforeThreshold,
        std::cmp::Ordering::Equal if train == 0.0 => Claim::HitsThemAll,
        std::cmp::Ordering::Equal => Claim::SharedX,
        std::cmp::Ordering::Greater if falls && validation < errors[threshold].validation => Claim::SecondDescent,
        std::cmp::Ordering::Greater => Claim::PastThreshold,
    }
}
