//! Every view on many mixes of seed, setting and data. Each claim is held against numbers worked out here.

pub mod fits;
mod mixes;
mod rules;

use std::collections::BTreeMap;

use overfit_lab::choice::Choice;
use overfit_lab::lab::Lab;
use overfit_lab::models::FamilyName;
use overfit_lab::settings::View;

use crate::rig::report;
use crate::typed_in::evaluate;

/// Returns the claim, or what contradicts it.
fn examine(lab: &Lab) -> Result<String, String> {
    let (cx, report) = (lab.context(), report(&lab.context()));
    let (claim, text) = (report["headline"]["claim"].as_str().unwrap(), report["headline"]["text"].as_str().unwrap());
    let status = cx.status(&cx.content());
    let case = rules::Case { cx, report: &report, claim, text };
    let holds = match cx.settings.view.name {
        _ if text.contains(['–', '∞', '{']) || text.contains("NaN") => Err("a number is undefined".to_owned()),
        view if view != View::Fit && status.contains(": the fit ") => Err(format!("two claims in “{status}”")),
        View::Fit => case.verdict(),
        View::Models => case.models(),
        View::BiasVariance => case.bias_variance(),
        View::CrossValidation => case.cross_validation(),
        View::LearningCurve => case.learning_curve(),
        View::EarlyStopping => case.early_stopping(),
        View::DoubleDescent => case.double_descent(),
        View::Play => case.expect(claim == "draw-it", "a game starts with drawing"),
    };
    let (low, high) = cx.data.y_range();
    for (formula, ([x, _], u)) in
        report["formula"].as_str().into_iter().cycle().zip(cx.data.listed()[0].iter().zip(cx.data.train.u())).take(40)
    {
        let (typed, fitted) = (evaluate(formula, *x), (cx.model().predict)(*u));
        // Near double descent's threshold the fit itself has only so many digits.
        let digits = if cx.settings.view.name == View::DoubleDescent { 1e-3 } else { 1e-7 };
        case.expect(
            (typed - fitted).abs() <= digits * (high - low) + 1e-14 * high.abs(),
            &format!("the formula gives {typed} for {fitted}"),
        )?;
    }
    holds.map(|()| claim.to_owned())
}

/// Returns how often each claim was made.
fn audit(numbers: std::ops::Range<u32>) -> BTreeMap<String, usize> {
    let (mut counts, mut contradictions) = (BTreeMap::new(), Vec::new());
    for (name, lab) in numbers
        .flat_map(|number| [Some(mixes::mix(number)), (number % 2 == 0).then(|| mixes::family_mix(number))])
        .flatten()
    {
        match examine(&lab) {
            Ok(claim) => {
                let family = lab.context().family().name();
                [format!("{family} {claim}"), claim].into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
            }
            Err(cause) => contradictions.push(format!("{name}: {cause}")),
        }
    }
    assert!(contradictions.is_empty(), "{} contradictions:\n{}", contradictions.len(), contradictions.join("\n"));
    counts
}

#[test]
fn no_claim_is_contradicted_in_a_short_audit() {
    assert!(audit(0..210).keys().filter(|key| !key.contains(' ')).count() >= 20);
}

#[test]
#[ignore = "takes a minute or two"]
fn no_claim_is_contradicted_in_thousands_of_mixes() {
    let mixes = std::env::var("AUDIT_MIXES").map_or(3000, |count| count.parse().unwrap());
    let counts = audit(210..210 + mixes);
    println!("{counts:#?}");
    // An audit that never met a claim would say nothing of it.
    for claim in rules::CLAIMS {
        assert!(counts.contains_key(*claim), "no mix made the claim {claim}");
    }
    for (family, claim) in FamilyName::NAMES
        .iter()
        .flat_map(|family| ["good", "underfit", "balanced", "chosen", "more-data-helps"].map(|claim| (family, claim)))
    {
        assert!(counts.contains_key(&format!("{family} {claim}")), "no mix of {family} made the claim {claim}");
    }
}
