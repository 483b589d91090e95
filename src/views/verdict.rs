//! The verdict on a polynomial, with one sentence on why.

use super::Context;
use crate::choice::Choice;
use crate::msg;
use crate::page::{Headline, Tone};
use crate::stats::verdict::{FEWEST_VALIDATION_POINTS, Judge, Verdict};
use crate::text::Message;

impl Context<'_> {
    pub(super) fn headline(&self, tone: Tone, title: &str, sentence: Message) -> Headline {
        Headline { tone, title: self.lang.word(title), sentence: self.lang.say(&sentence) }
    }

    pub(super) fn working(&self) -> Headline {
        self.headline(Tone::Neutral, "working", msg!("working-why"))
    }

    /// What to say when the training points leave no curve to fit.
    pub(super) fn too_few_points(&self) -> Option<Headline> {
        let why = match (self.data.train.len(), self.fits.design.reduction.rank) {
            (0, _) => "why-no-points",
            (1, _) => "why-one-point",
            (_, 1) => "why-one-x",
            _ => return None,
        };
        Some(self.headline(Tone::Neutral, "too-few-points", msg!(why)))
    }

    /// What to say when there is too little data to judge a fit by.
    pub(super) fn cannot_judge(&self) -> Option<Headline> {
        self.too_few_points().or_else(|| {
            let count = self.data.validation.len();
            let why = msg!(
                if count == 0 { "why-no-validation" } else { "why-few-validation" },
                count = count,
                needed = FEWEST_VALIDATION_POINTS
            );
            (count < FEWEST_VALIDATION_POINTS).then(|| self.headline(Tone::Neutral, "no-verdict", why))
        })
    }
}

pub fn headline(cx: &Context) -> Headline {
    let (Some(judge), None) = (cx.fits.judge, cx.cannot_judge()) else {
        return cx.cannot_judge().unwrap_or_else(|| cx.working());
    };
    let errors = cx.fits.errors[cx.settings.degree];
    let best =
        msg!(if judge.best_drops_penalty { "best-unpenalised" } else { "best-degree" }, degree = judge.best_degree);
    let compared = if judge.best.validation > judge.rounding {
        msg!("compared-ratio", ratio = cx.lang.times(errors.validation / judge.best.validation), best = best.clone())
    } else {
        msg!("compared-exact", best = best.clone())
    };
    let noisy = cx.data.truth().is_some_and(|truth| truth.noise > 0.0);
    let verdict = judge.verdict(errors);
    let (tone, why) = match verdict {
        Verdict::Good if judge.verdict(cx.fits.errors[0]) == Verdict::Good => {
            return cx.headline(Tone::Neutral, "verdict-flat", msg!("why-flat"));
        }
        Verdict::Good => (Tone::Good, why_good(cx, judge, best)),
        Verdict::Overfit => {
            (Tone::Overfit, msg!(if noisy { "why-noise" } else { "why-too-close" }, compared = compared))
        }
        Verdict::Underfit => {
            let unpenalised = judge.verdict(cx.fits.unpenalised[cx.settings.degree]);
            let cause = if unpenalised == Verdict::Underfit { "why-too-simple" } else { "why-too-flat" };
            (Tone::Underfit, msg!(cause, compared = compared))
        }
    };
    cx.headline(tone, &format!("verdict-{}", verdict.name()), why)
}

fn why_good(cx: &Context, judge: Judge, best: Message) -> Message {
    let error = cx.fits.errors[cx.settings.degree].validation;
    let excess = 100.0 * (error / judge.best.validation - 1.0);
    match cx.data.truth() {
        Some(truth) if error < truth.noise => {
            msg!(
                if cx.data.validation.len() < 100 { "why-lucky" } else { "why-at-noise" },
                noise = cx.lang.exact(truth.noise)
            )
        }
        _ if error <= judge.best.validation + judge.rounding => msg!("why-best"),
        _ if excess > 25.5 => msg!("why-negligible"),
        _ => msg!("why-near-best", percent = excess.ceil() as usize, best = best),
    }
}
