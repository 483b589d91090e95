//! One split against k-fold, repeated on many data sets.

use super::cached::Cached;
use crate::analysis::claim::Claim;
use crate::analysis::split_trial::{Pick, SplitTrial, TRIALS};
use crate::data::Dealing;
use crate::figure::round_up;
use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side};
use crate::math::spread;
use crate::text::Message;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::{errors, knob};
use crate::views::content::Headline;
use crate::{msg, say};

pub const FEWEST_POINTS: usize = 4;

/// The 10th, 50th and 90th percentiles of the error on new data.
fn outcome(picks: &[Pick]) -> [f64; 3] {
    spread(picks.iter().map(|pick| pick.new_rmse).collect())
}

pub fn numbers(job: Option<&SplitTrial>) -> [(&'static str, f64); 4] {
    let [split, folds] = job.map_or([[f64::NAN; 3]; 2], |job| [outcome(&job.one_split), outcome(&job.k_fold)]);
    [
        ("split_median", split[1]),
        ("split_worst_tenth", split[2]),
        ("folds_median", folds[1]),
        ("folds_worst_tenth", folds[2]),
    ]
}

pub fn headline<K: PartialEq>(cx: &Context, trials: &Cached<K, SplitTrial>) -> Headline {
    let why = match trials.latest() {
        _ if cx.data.most_folds() < FEWEST_POINTS => msg!("why-few-for-trials", needed = FEWEST_POINTS),
        None => return cx.working(),
        Some(job) => numbers(Some(job))
            .into_iter()
            .fold(msg!("why-trials", folds = job.folds), |why, (name, value)| why.with(name, cx.error_text(value))),
    };
    cx.headline(Claim::Trials, why)
}

pub fn method(cx: &Context, job: &SplitTrial) -> Message {
    msg!(
        match cx.data.dealing() {
            _ if cx.data.truth().is_some() => "note-trials",
            Dealing::Forwards => "note-trials-forwards",
            _ => "note-trials-halves",
        },
        trials = TRIALS,
        points = job.points,
        knob = cx.knob_name()
    )
}

pub fn charts<K: PartialEq>(cx: &Context, trials: &Cached<K, SplitTrial>) -> [Chart; 2] {
    let methods = trials.latest().map(|job| {
        [
            (cx.lang.word("one-split"), Ink::Muted, &job.one_split),
            (say!(cx.lang, "k-fold", folds = job.folds), Ink::Model, &job.k_fold),
        ]
    });
    let values = trials.latest().map_or(&cx.fits.knob.0, |job| &job.grid.values);
    let tally = |picks: &[Pick], step: usize| picks.iter().filter(|pick| pick.value == values[step]).count() as f64;
    let tallest = methods
        .iter()
        .flatten()
        .flat_map(|method| (0..values.len()).map(|step| tally(method.2, step)))
        .fold(10.0, f64::max);
    let title = say!(cx.lang, "title-picks", knob = cx.knob_name());
    let mut picked =
        Chart::new(ChartName::Picks, title, knob::axis(values.len()), Axis::linear(0.0, round_up(tallest)));
    picked.y_ticks(picked.y.ticks(5, cx.lang));
    knob::along(cx, values).mark(cx, &mut picked);
    let mut outcomes =
        errors::frame(cx, ChartName::Outcomes, cx.lang.word("title-outcomes"), Axis::linear(-0.5, 1.5), 1.0);
    errors::noise_level(cx, &mut outcomes);
    for (side, (name, ink, picks)) in methods.into_iter().flatten().enumerate() {
        let (middle, left) = (side as f64, 0.4 * side as f64 - 0.38);
        let bars = (0..values.len())
            .flat_map(|step| [(step as f64 + left, 0.0), (step as f64 + left + 0.36, tally(picks, step))]);
        picked.add(("bars", side), Shape::Boxes(2.0), ink, bars);
        picked.legend.push((Shape::Boxes(2.0), ink, name.clone()));
        let scattered = || {
            picks
                .iter()
                .enumerate()
                .map(|(trial, pick)| (middle + 0.7 * (trial as f64 / TRIALS as f64 - 0.5), pick.new_rmse))
        };
        outcomes.add(("errors", side), Shape::Dots(Dot::Diamond, 3.6), ink, scattered()).faded(0.7);
        outcomes.add(("beyond", side), Shape::Arrows, ink, scattered());
        outcomes.write(("name", side), Shape::XTick(1), ink, (middle, outcomes.y.low), name);
        let median = outcome(picks)[1];
        outcomes.write(
            ("median", side),
            Shape::Label(Side::Above),
            ink,
            (middle, outcomes.y.low),
            say!(cx.lang, "median", value = cx.error_text(median)),
        );
    }
    (picked.stale, outcomes.stale) = (trials.is_stale(), trials.is_stale());
    [picked, outcomes]
}
