//! The verdict on a fit, with one sentence on why.

use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::{Candidate, Judge, Verdict};
use crate::analysis::claim::verdict::{FEWEST_VALIDATION_POINTS, SHOWS_MEMORISING};
use crate::choice::Choice;
use crate::data::Split;
use crate::settings::{LEARNING_CURVE_POINTS, Part, Setting, View};
use crate::text::Message;
use crate::views::Context;
use crate::views::action::Action;
use crate::views::content::{Button, Content, Headline};
use crate::{msg, say};

impl Context<'_> {
    pub fn headline(&self, claim: Claim, sentence: Message) -> Headline {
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
        let why = match (self.data.train.len(), self.data.train.is_spread()) {
            (0, _) => "why-no-points",
            (1, _) => "why-one-point",
            (_, false) => "why-one-x",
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

    /// Names a step that is best at this λ, or only without it.
    pub(super) fn name_best(&self, value: f64, penalised: bool) -> Message {
        let name = msg!(format!("{}-best", self.family().name()), value = self.knob_value(value));
        if penalised { name } else { msg!("best-unpenalised", name = name) }
    }
}

pub fn headline(cx: &Context) -> Headline {
    let fit = Candidate { step: cx.fits.step, penalised: true };
    let (Some((judge, claim)), None) = (cx.fits.judge.as_ref().zip(cx.fits.claim(fit)), cx.cannot_judge()) else {
        return cx.cannot_judge().unwrap_or_else(|| cx.working());
    };
    let (error, least) = (judge.errors(fit).validation, judge.errors(judge.best).validation);
    let (best, count) = (cx.name_best(cx.fits.knob.0[judge.best.step], judge.best.penalised), judge.evidence.points);
    let percent = cx.lang.fixed(100.0 * (error / least - 1.0), 0);
    let compared = match () {
        () if least <= judge.evidence.rounding => msg!("compared-exact"),
        () if judge.exceeds(fit, 2.0) => msg!("compared-ratio", ratio = cx.lang.times(error / least)),
        () => msg!("compared-percent", percent = percent.as_str()),
    };
    let [train, best_train] = [fit, judge.best].map(|fit| judge.errors(fit).train);
    let why = match (claim, Verdict::of(claim)) {
        (_, Some(Verdict::Good)) => why_good(cx, judge, fit),
        (_, Some(Verdict::Overfit)) if cx.data.truth().is_some_and(|truth| train < truth.noise) => msg!("why-noise"),
        (_, Some(Verdict::Overfit)) if train <= best_train + judge.evidence.rounding => msg!("why-too-close"),
        (_, Some(Verdict::Overfit)) => msg!("why-too-free"),
        (_, Some(Verdict::Underfit)) => {
            let is_stiff_anyway =
                cx.fits.claim(Candidate { penalised: false, ..fit }).and_then(Verdict::of) == Some(Verdict::Underfit);
            msg!(if is_stiff_anyway || cx.fits.model.hyper.lambda == 0.0 { "why-too-simple" } else { "why-too-flat" })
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
    let below = cx.data.truth().filter(|truth| error < truth.noise).map(|truth| cx.noise_text(truth.noise));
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

impl Context<'_> {
    /// Says so where the points are too few for a family that cannot fly off to be seen to overfit.
    pub(super) fn ask_for_more_points(&self, content: &mut Content) {
        let is_unseen = || self.fits.verdict(self.fits.knob.0.len() - 1) != Some(Verdict::Overfit);
        let suits = match self.settings.view.name {
            // It is all about the number of points.
            View::LearningCurve => false,
            View::Models => self.data.truth().is_some(),
            _ => !self.family().nature().can_fly_off && is_unseen(),
        };
        if self.data.train.len() < SHOWS_MEMORISING
            && !self.fits.evidence.noise_free
            && self.fits.judge.is_some()
            && suits
        {
            content.notes.push(say!(self.lang, "note-few-points", count = self.data.train.len()));
            content.offers.extend(more_points(self).filter(|offer| !content.offers.contains(offer)));
        }
    }
}

fn more_points(cx: &Context) -> Option<Button> {
    if cx.data.truth().is_none() {
        let has_more = cx.data.train.len() < cx.data.split_sizes()[0] && cx.settings.data.rows.is_some();
        return has_more.then(|| cx.button("use-all-rows", Action::Set(Setting::Rows(None))));
    }
    let label = say!(cx.lang, "use-points", count = LEARNING_CURVE_POINTS);
    let button = Button::new("use-points", label, Action::Set(Setting::Points(LEARNING_CURVE_POINTS)));
    (cx.settings.data.points < SHOWS_MEMORISING).then_some(button)
}

/// What would give a surer verdict.
pub fn offers(cx: &Context, &Headline { claim, has_remark, .. }: &Headline) -> Vec<Button> {
    let [train, validation, test] = cx.data.split_sizes();
    let more = match more_points(cx) {
        _ if !matches!(claim, Claim::Memorised | Claim::TooFewToTell) || cx.settings.hides(Part::Verdict) => None,
        more @ Some(_) => more,
        None => (cx.data.table().is_some() && cx.settings.data.holdout < 0.8 && train + validation + test >= 20)
            .then(|| cx.button("hold-out-more", Action::Set(Setting::Holdout(0.8)))),
    };
    let forwards = has_remark.then(|| cx.button("test-forwards", Action::Set(Setting::Split(Split::Last))));
    more.into_iter().chain(forwards).collect()
}
