//! The verdict on a polynomial, with one sentence on why.

use super::Context;
use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::{Candidate, FEWEST_VALIDATION_POINTS, Judge, SHOWS_MEMORISING, Verdict};
use crate::choice::Choice;
use crate::data::LEARNING_CURVE_POINTS;
use crate::settings::Split;
use crate::text::Message;
use crate::views::action::Action;
use crate::views::content::{Button, Headline};
use crate::{msg, say};

impl Context<'_> {
    pub(super) fn headline(&self, claim: Claim, sentence: Message) -> Headline {
        Headline {
            claim,
            title: self.lang.word(&format!("claim-{}", claim.name())),
            sentence: self.lang.say(&sentence),
            has_remark: false,
        }
    }

    pub(super) fn working(&self) -> Headline {
        self.headline(Claim::Working, msg!("why-working"))
    }

    /// What to say when the training points leave no curve to fit.
    pub(super) fn too_few_points(&self) -> Option<Headline> {
        let why = match (self.data.train.len(), self.fits.design.reduction.rank) {
            (0, _) => "why-no-points",
            (1, _) => "why-one-point",
            (_, 1) => "why-one-x",
            _ => return None,
        };
        Some(self.headline(Claim::NoCurve, msg!(why)))
    }

    /// What to say when there is too little data to judge a fit by.
    pub(super) fn cannot_judge(&self) -> Option<Headline> {
        self.too_few_points().or_else(|| {
            let count = self.fits.evidence.points;
            let id = match count {
                0 => "why-no-validation",
                _ if count < self.data.validation.len() => "why-few-different",
                _ => "why-few-validation",
            };
            let why = msg!(id, count = count, needed = FEWEST_VALIDATION_POINTS);
            (count < FEWEST_VALIDATION_POINTS).then(|| self.headline(Claim::NoVerdict, why))
        })
    }

    /// Names a degree that is best at this λ, or only without it.
    pub(super) fn name_of(&self, Candidate { degree, penalised }: Candidate) -> Message {
        msg!(if penalised { "best-degree" } else { "best-unpenalised" }, degree = degree)
    }
}

pub fn headline(cx: &Context) -> Headline {
    let fit = Candidate { degree: cx.settings.degree, penalised: true };
    let (Some((judge, claim)), None) = (cx.fits.judge.as_ref().zip(cx.fits.claim(fit)), cx.cannot_judge()) else {
        return cx.cannot_judge().unwrap_or_else(|| cx.working());
    };
    let (error, least) = (judge.errors(fit).validation, judge.errors(judge.best).validation);
    let (best, count) = (cx.name_of(judge.best), judge.evidence.points);
    let percent = cx.lang.fixed(100.0 * (error / least - 1.0), 0);
    let compared = match () {
        () if least <= judge.evidence.rounding => msg!("compared-exact"),
        () if judge.exceeds(fit, 2.0) => msg!("compared-ratio", ratio = cx.lang.times(error / least)),
        () => msg!("compared-percent", percent = percent.as_str()),
    };
    let noisy = cx.data.truth().is_some_and(|truth| truth.noise > 0.0);
    let why = match (claim, Verdict::of(claim)) {
        (_, Some(Verdict::Good)) => why_good(cx, judge, fit),
        (_, Some(Verdict::Overfit)) => msg!(if noisy { "why-noise" } else { "why-too-close" }),
        (_, Some(Verdict::Underfit)) => {
            let is_stiff_anyway =
                cx.fits.claim(Candidate { penalised: false, ..fit }).and_then(Verdict::of) == Some(Verdict::Underfit);
            msg!(if is_stiff_anyway || cx.settings.lambda == 0.0 { "why-too-simple" } else { "why-too-flat" })
        }
        (claim, None) => msg!(format!("why-{}", claim.name())),
    };
    let why = why
        .with("compared", compared.with("best", best.clone()))
        .with("best", best)
        .with("percent", percent)
        .with("count", count);
    let has_remark = cx.is_tested_between_dates();
    let kind = if cx.data.table().is_some_and(|table| table.x_is_time) { "times" } else { "dates" };
    let why = if has_remark { msg!("why-between-dates", why = why, kind = kind) } else { why };
    Headline { has_remark, ..cx.headline(claim, why) }
}

fn why_good(cx: &Context, judge: &Judge, fit: Candidate) -> Message {
    let error = judge.errors(fit).validation;
    let below = cx.data.truth().filter(|truth| error < truth.noise).map(|truth| cx.lang.exact(truth.noise));
    match below {
        _ if error <= judge.evidence.rounding => msg!("why-exact"),
        Some(noise) if !judge.exceeds(fit, 1.0) => msg!("why-best-and-lucky", noise = noise),
        None if !judge.exceeds(fit, 1.0) => msg!("why-best"),
        _ if judge.exceeds(fit, 1.05) && judge.is_negligible(error) => msg!("why-negligible"),
        _ if judge.exceeds(fit, 1.05) => msg!("why-cannot-tell"),
        Some(noise) => msg!("why-at-noise", noise = noise),
        None => {
            let excess = 100.0 * (error / judge.errors(judge.best).validation - 1.0);
            msg!("why-near-best", within = excess.ceil() as usize)
        }
    }
}

/// What would give a surer verdict.
pub fn offers(cx: &Context, &Headline { claim, has_remark, .. }: &Headline) -> Vec<Button> {
    let [train, validation, test] = cx.data.split_sizes();
    let more = match cx.data.table() {
        _ if ![Claim::Memorised, Claim::TooFewToTell].contains(&claim) || cx.settings.hides("verdict") => None,
        None => (validation < SHOWS_MEMORISING).then(|| {
            Button::new(
                say!(cx.lang, "use-points", count = LEARNING_CURVE_POINTS),
                Action::set("points", LEARNING_CURVE_POINTS),
            )
        }),
        Some(_) if cx.data.train.len() < train && cx.settings.rows.is_some() => {
            Some(cx.button("use-all-rows", Action::set("rows", "")))
        }
        Some(_) => (cx.settings.holdout < 0.8 && train + validation + test >= 20)
            .then(|| cx.button("hold-out-more", Action::set("holdout", 0.8))),
    };
    let forwards = has_remark.then(|| cx.button("test-forwards", Action::set("split", Split::Last.name())));
    more.into_iter().chain(forwards).collect()
}
