//! Why a round went as it did.

use crate::analysis::claim::Claim;
use crate::models::Errors;

/// `best` has the errors of the best curve within reach.
pub fn claim(score: usize, errors: Errors, best: Errors) -> Claim {
    match score {
        80.. => Claim::FoundThePattern,
        _ if errors.train < 0.85 * best.train => Claim::ChasedLuck,
        _ if errors.train > 1.25 * best.train => Claim::MissedThePattern,
        _ => Claim::Strayed,
    }
}
