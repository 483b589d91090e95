//! The Cross-validation view: the walk through the folds, the map of scores and the sealed test set.

use std::sync::Arc;

use serde_json::json;

use super::cached::{Cached, Work};
use super::trials;
use crate::analysis::Fits;
use crate::analysis::claim::Claim;
use crate::analysis::claim::cross_validation::{claim, on_the_test_set};
use crate::analysis::cross_validation::{Cell, CrossValidation};
use crate::analysis::folds::Folds;
use crate::analysis::single_splits::SingleSplits;
use crate::analysis::split_trial::{Pick, SplitTrial};
use crate::analysis::sweep::{Fitting, Sweep};
use crate::choice::Choice;
use crate::data::edits::Set;
use crate::data::{Dataset, Dealing, Sample};
use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side};
use crate::math::Job;
use crate::math::{extent, thinned};
use crate::models::{Grid, Held, Hyper};
use crate::settings::looks::Look as TestLook;
use crate::settings::{Comparison, ErrorUnit, Key, Setting, SettingsRef};
use crate::shared::Shared;
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::charts::data_axes;
use crate::views::charts::{errors, knob, plot};
use crate::views::content::{Content, FoldsDiagram, Headline, Item, Look, Readout};
use crate::views::facts::Facts;
use crate::views::report::{self, Report};
use crate::views::{Analysis, Context, Inputs, Timeline, Workings, scores};
use crate::{msg, say};

/// The points, the number of folds, what is scored, and how the scores are averaged.
type Scored = (Shared<Sample>, usize, Grid, ErrorUnit);

struct Dealt {
    train: Shared<Sample>,
    folds: Arc<Folds>,
    /// The fewest points that any fold fits, and the most that any holds out.
    extremes: (usize, usize),
}

#[derive(Default)]
pub struct CrossValidationView {
    dealt: Option<Dealt>,
    grid: Cached<Scored, CrossValidation>,
    /// The present λ alone, which need not be on the grid.
    present: Cached<Scored, CrossValidation>,
    trials: Cached<Scored, SplitTrial>,
    splits: Cached<Scored, SingleSplits>,
    /// The model without the fold that is being walked, scored on that.
    walk: Cached<(Scored, usize), Sweep>,
    /// The test points once they have been opened, kept so that a large set is digested once.
    test: Option<(Shared<Sample>, Held)>,
}

pub fn folds(settings: SettingsRef, data: &Dataset) -> usize {
    settings.view.folds.unwrap_or(5).min(data.most_folds()).max(1)
}

fn deal(settings: SettingsRef, data: &Dataset) -> Folds {
    Folds::new(&data.train, folds(settings, data), data.dealing(), settings.data.seed)
}

/// Every step at every λ on offer.
fn whole_grid(fits: &Fits) -> Grid {
    Grid { lambdas: fits.lambdas.clone(), ..fits.grid() }
}

/// The settings that the folds choose, worked out at once.
pub fn folds_choice(settings: SettingsRef) -> Vec<Setting> {
    let data = settings.dataset(None);
    let (fits, train) = (Fits::new(settings.fitted_model(), &data), data.train.sample.0.clone());
    let mut job = CrossValidation::new(train, deal(settings, &data), fits.model.family, whole_grid(&fits), fits.loss);
    job.averages_squares = settings.view.error == ErrorUnit::Mse;
    job.finished().chosen().map_or(Vec::new(), |cell| Setting::choosing(fits.model.family, cell.value, cell.lambda))
}

impl Analysis for CrossValidationView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        let (family, folds, train) = (fits.model.family, folds(settings, data), &data.train.sample);
        let key = |grid| (train.clone(), folds, grid, settings.view.error);
        self.dealt.take_if(|dealt| dealt.train != *train || dealt.folds.count != folds);
        let Dealt { folds: dealt, .. } = self.dealt.get_or_insert_with(|| {
            let folds = Arc::new(deal(settings, data));
            Dealt { train: train.clone(), extremes: folds.extremes(), folds }
        });
        let start = |grid| {
            let mut job = CrossValidation::new(train.0.clone(), dealt.clone(), family, grid, fits.loss);
            job.averages_squares = settings.view.error == ErrorUnit::Mse;
            job
        };
        self.present.ensure(inputs, key(fits.grid()), || start(fits.grid()));
        if fits.lambdas.len() > 1 {
            self.grid.ensure(inputs, key(whole_grid(fits)), || start(whole_grid(fits)));
        } else {
            self.grid = Cached::default();
        }
        if settings.view.compare == Comparison::Trials && data.most_folds() >= trials::FEWEST_POINTS {
            // The trials have a knob of their own.
            self.trials.ensure(inputs, key(Grid { values: Vec::new(), ..fits.grid() }), || {
                SplitTrial::new(train, data.truth(), (folds, data.dealing()), fits.model, fits.loss, settings.data.seed)
            });
        } else {
            self.trials = Cached::default();
        }
        if settings.view.compare == Comparison::Curve && folds > 1 {
            self.splits.ensure(inputs, key(fits.grid()), || {
                SingleSplits::new(train.0.clone(), dealt.clone(), (family, fits.grid()), fits.loss, settings.data.seed)
            });
        } else {
            self.splits = Cached::default();
        }
        match settings.view.at.filter(|&fold| fold <= dealt.scored() && folds > 1) {
            Some(fold) => self.walk.ensure(inputs, (key(Grid::one(fits.model.hyper)), fold), || {
                let (kept, held) = dealt.split(train, fold.saturating_sub(1));
                let fitting = Fitting::new(family, Grid::one(fits.model.hyper), kept);
                Sweep::new(fitting, Arc::new(Held::new(held)), fits.loss).only_held_out().hurried()
            }),
            None => self.walk = Cached::default(),
        }
        let known = self.test.take().filter(|test| test.0 == *train);
        self.test =
            settings.view.open_test.then(|| known.unwrap_or_else(|| (train.clone(), Held::new(data.test().clone()))));
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.walk, &mut self.present, &mut self.grid, &mut self.splits, &mut self.trials]
    }

    fn content(&self, cx: &Context) -> Content {
        let (folds, fold) = (folds(cx.settings, cx.data), cx.timeline().now);
        let (fewest_fitted, most_held) = self.dealt.as_ref().map_or((0, 0), |dealt| dealt.extremes);
        let is_absolute = most_held == 1 && !cx.shows_squares();
        let score_name = if is_absolute { "score-absolute" } else { "score" };
        let test = if cx.settings.view.open_test { cx.error_text(self.test_error(cx)) } else { cx.lang.word("sealed") };
        let chosen = self.whole(cx).fresh().and_then(CrossValidation::chosen);
        let changes = chosen
            .into_iter()
            .flat_map(|cell| Setting::choosing(cx.family(), cell.value, cell.lambda))
            .chain([Setting::At(None)]);
        let buttons = vec![
            cx.button("choose-for-me", Action::SetAll(changes.collect())).look(Look::Primary).enabled(chosen.is_some()),
            cx.switch(Key::OpenTest).enabled(!cx.data.test().is_empty()),
        ];
        let place = if self.is_walking() {
            say!(cx.lang, "one-of", index = fold, all = folds)
        } else {
            cx.lang.word("all-points")
        };
        let comparing = cx.settings.view.compare == Comparison::Trials;
        let curve = || scores::curve(cx, &self.present, chosen, score_name);
        let lower = match cx.settings.view.compare {
            Comparison::Trials => trials::charts(cx, &self.trials),
            Comparison::Curve => [curve(), scores::splits(cx, &self.splits, self.present.latest())],
            Comparison::Map if cx.family().nature().takes_penalty => {
                [scores::map(cx, self.whole(cx), score_name), self.fold_scores(cx)]
            }
            Comparison::Map => [curve(), self.fold_scores(cx)],
        };
        let headline = if comparing && !cx.settings.view.open_test {
            trials::headline(cx, &self.trials)
        } else {
            self.headline(cx)
        };
        let mut notes = Vec::new();
        notes.extend(self.trials.newest().map(|job| trials::method(cx, job)));
        notes.extend(is_absolute.then(|| msg!("note-leave-one-out")));
        notes.extend((self.scored_folds() < folds).then(|| msg!("note-some-folds", count = self.scored_folds())));
        notes.extend((cx.data.dealing() == Dealing::Forwards).then(|| msg!("note-forward-folds")));
        let is_undecided =
            cx.settings.model.lambda == 0.0 && cx.model().degree.is_some_and(|degree| degree >= fewest_fitted);
        notes.extend(is_undecided.then(|| msg!("note-folds-undecided")));
        Content {
            method: cx.method(!comparing),
            subject: if comparing { ChartName::Outcomes } else { lower[0].name },
            charts: [self.plot(cx)].into_iter().chain(lower).collect(),
            tools: vec![
                plot::tools(cx, false),
                cx.choice_among(&Key::Compare.options(), &Key::Compare.of(cx.settings)),
            ],
            headline: cx.too_few_points().unwrap_or(headline),
            readouts: vec![
                cx.held_out_readout(score_name, "held-out", self.score(cx)),
                Readout { brief: cx.lang.word("test"), ..cx.readout("test-error", test, Ink::Test) },
            ],
            controls: [
                vec![Item::Buttons(buttons), cx.playhead("held-out-fold", Some(place)), cx.control(Key::Folds)],
                self.diagram(cx).into_iter().collect(),
                cx.model_controls(),
            ]
            .concat(),
            notes: notes.iter().map(|note| cx.lang.say(note)).collect(),
            more: cx.further_controls(),
            ..Content::default()
        }
    }

    /// The step after the last fold is the refit on all points.
    fn timeline(&self, cx: &Context) -> Timeline {
        let last = self.scored_folds() + 1;
        let values = thinned(1, last, 40);
        let seconds = (1.3 * values.len() as f64).min(12.0);
        Timeline::of_playhead(values, cx.settings.view.at.unwrap_or(last).clamp(1, last), seconds)
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let Some(grid) = self.whole(cx).fresh() else { return };
        let knob = cx.knob_key().name();
        let refit = |Cell { value, lambda, .. }| Hyper { value, lambda, ..cx.fits.model.hyper };
        let test_rmse = grid.chosen().map(|cell| cx.fits.score(refit(cell), &Held::new(cx.data.test().clone())));
        let row = |cell: Cell| json!({ knob: report::step(cell.value), "lambda": cell.lambda, "rmse": cell.score });
        let cells: Vec<_> = grid.cells().map(row).collect();
        let mut section = json!({ "grid": cells, "chosen": grid.chosen().map(row), "test_rmse": test_rmse });
        if let Some((job, [_, simplest])) = self.present.fresh().and_then(|job| Some((job, job.best_and_simplest()?))) {
            let bar = |(cell, [low, high]): (Cell, [f64; 2])| json!({ "value": report::step(cell.value), "rmse": cell.score, "low": low, "high": high });
            section["by_flexibility"] = job.cells().zip(job.error_bars()).map(bar).collect();
            section["one_standard_error"] = report::step(job.grid.values[simplest]);
        }
        if let Some(trials) = self.trials.fresh() {
            let row = |pick: &Pick| json!({ knob: report::step(pick.value), "new_rmse": pick.new_rmse });
            let [one_split, k_fold] =
                [&trials.one_split, &trials.k_fold].map(|picks| picks.iter().map(row).collect::<Vec<_>>());
            section["trials"] = json!({ "one_split": one_split, "k_fold": k_fold });
        }
        report.add("cross_validation", section);
        report.add_bulk(
            "cross_validation",
            json!({ "fold_of": grid.folds.fold_of, "single_splits": self.splits.fresh().map(|job| &job.scores) }),
        );
    }

    fn workings(&self, cx: &Context) -> Option<Workings<'_>> {
        self.whole(cx).fresh().filter(|_| cx.data.most_folds() > 1).map(Workings::CrossValidation)
    }

    fn facts(&self, cx: &Context) -> Facts {
        let chosen = self.whole(cx).fresh().and_then(CrossValidation::chosen);
        let [value, lambda, score] = chosen.map_or([f64::NAN; 3], |cell| [cell.value, cell.lambda, cell.score]);
        Facts::default().with_step("chosen", cx.family(), value).with(trials::numbers(self.trials.fresh())).with([
            ("chosen_lambda", lambda),
            ("chosen_score", score),
            ("score", self.score(cx)),
            ("folds", folds(cx.settings, cx.data) as f64),
            ("test", self.test_error(cx)),
            ("test_points", cx.data.test().len() as f64),
        ])
    }
}

impl CrossValidationView {
    /// Without a penalty, the present λ is the whole grid.
    fn whole(&self, cx: &Context) -> &Cached<Scored, CrossValidation> {
        if cx.fits.lambdas.len() > 1 { &self.grid } else { &self.present }
    }

    /// The latest scores at the present λ, and the step that is on screen.
    fn present_step(&self, cx: &Context) -> Option<(&CrossValidation, usize)> {
        let job = self.present.latest().filter(|_| cx.data.train.len() > 1)?;
        Some((job, knob::present(cx, &job.grid.values)?))
    }

    /// Beyond twenty folds its blocks would be too small to see.
    fn diagram(&self, cx: &Context) -> Option<Item> {
        let (turns, is_forwards) = (folds(cx.settings, cx.data), cx.data.dealing() == Dealing::Forwards);
        let caption = say!(cx.lang, if is_forwards { "folds-forwards" } else { "folds-in-turn" }, count = turns);
        let present = self.is_walking().then(|| cx.timeline().now - 1);
        (2..=20).contains(&turns).then_some(Item::Folds(FoldsDiagram { turns, present, is_forwards, caption }))
    }

    fn is_walking(&self) -> bool {
        self.walk.newest().is_some()
    }

    fn scored_folds(&self) -> usize {
        self.dealt.as_ref().map_or(0, |dealt| dealt.folds.scored())
    }
    fn score(&self, cx: &Context) -> f64 {
        self.present_step(cx).map_or(f64::NAN, |(job, step)| job.scores[step])
    }

    fn test_error(&self, cx: &Context) -> f64 {
        self.test.as_ref().map_or(f64::NAN, |(_, points)| cx.fits.score(cx.fits.model.hyper, points))
    }

    fn headline(&self, cx: &Context) -> Headline {
        let best = self.whole(cx).latest().and_then(CrossValidation::chosen);
        let Some(best) = best.filter(|_| self.present_step(cx).is_some()) else { return cx.working() };
        if cx.settings.view.open_test {
            let (count, others) = (cx.data.test().len(), cx.settings.looks.beside(TestLook::of(cx.settings)));
            let claim = on_the_test_set(count, others);
            let id = if claim == Claim::NoVerdict { "why-no-test".to_owned() } else { format!("why-{}", claim.name()) };
            return cx
                .headline(claim, msg!(id, error = cx.error_text(self.test_error(cx)), count = count, others = others));
        }
        let model = Cell { value: cx.flexibility(), lambda: cx.fits.model.hyper.lambda, score: self.score(cx) };
        let claim = claim(model, best, cx.fits.knob.0[0], cx.fits.rounding());
        let [score, least] = cx.error_texts([model.score, best.score]);
        let id = if claim == Claim::Chosen { "why-chosen" } else { "why-not-chosen" };
        let name = cx.name_of(cx.family(), best.value, Some(best.lambda));
        cx.headline(claim, msg!(id, score = score, least = least, best = name))
    }

    fn plot(&self, cx: &Context) -> Chart {
        let walk = self.walk.newest().map(|fold| &*fold.held.sample);
        let predict = self.walk.newest().map_or_else(|| cx.model().predict, |fold| Box::new(fold.curve(0)));
        let title = if walk.is_some() {
            let id = if cx.data.dealing() == Dealing::Forwards { "title-forward-fold" } else { "title-fold" };
            say!(cx.lang, id, model = cx.heading(cx.flexibility()), fold = cx.timeline().now)
        } else {
            plot::fit_title(cx)
        };
        let mut chart = data_axes::frame(cx, title);
        plot::truth(cx, &mut chart);
        if cx.settings.view.open_test {
            let points = cx.data.test().pairs().take(plot::MOST_DRAWN);
            chart.add("test", Shape::Dots(Dot::Diamond, 4.5), Ink::Test, points).faded(0.75);
            chart.legend.insert(0, (Shape::Dots(Dot::Diamond, 6.0), Ink::Test, cx.lang.word("test")));
        }
        if let Some(held) = walk {
            plot::misses(cx, &mut chart, "held-misses", held, Ink::Validation, &predict);
            chart.legend.insert(0, (Shape::Dots(Dot::Hollow, 6.0), Ink::Validation, cx.lang.word("held-out")));
        }
        if let Some(held) = walk.filter(|_| cx.data.dealing() == Dealing::Forwards) {
            let (_, last) = extent(held.u().iter().copied());
            chart.column("later", Ink::Muted, last, chart.x.high).faded(0.12);
            chart.legend.push((Shape::Band, Ink::Muted, cx.lang.word("later-points")));
        }
        plot::model(cx, &mut chart, &predict);
        plot::points(cx, &mut chart, &[Set::Train], &predict);
        if let Some(held) = walk {
            let (count, all) = (cx.data.train.len(), folds(cx.settings, cx.data));
            let Shape::Dots(_, radius) = plot::dots(Dot::Hollow, count) else { return chart };
            let drawn =
                held.pairs().take(if count > plot::MOST_DRAWN { plot::MOST_DRAWN.div_ceil(all) } else { count });
            chart.add(("held", cx.timeline().now), Shape::Dots(Dot::Hollow, 1.45 * radius), Ink::Validation, drawn);
        }
        chart
    }

    fn fold_scores(&self, cx: &Context) -> Chart {
        let of_step =
            |(job, step): (&CrossValidation, usize)| job.fold_scores.iter().map(|scores| scores[step]).collect();
        let scores: Vec<f64> = self.present_step(cx).map_or_else(Vec::new, of_step);
        let (count, walked) = (scores.len().max(2), cx.timeline().now.min(scores.len()));
        let mut chart = errors::frame(
            cx,
            ChartName::Folds,
            cx.lang.word("title-folds"),
            Axis::linear(0.4, count as f64 + 0.6),
            10.0,
        );
        chart.stale = self.present.is_stale();
        chart.x_ticks(chart.x.ticks(count.min(7) + 1, cx.lang).into_iter().filter(|tick| tick.at.fract() == 0.0));
        // A score that is yet to come waits out of sight above the frame, and drops in from there.
        let waiting = chart.y.high * 1.5;
        let places = || {
            scores
                .iter()
                .enumerate()
                .take(plot::MOST_DRAWN)
                .map(|(fold, &score)| (fold as f64 + 1.0, if fold < walked { score } else { waiting }))
        };
        let power = if cx.shows_squares() { 2.0 } else { 1.0 };
        let running =
            (scores[..walked].iter().map(|score| score.powf(power)).sum::<f64>() / walked as f64).powf(1.0 / power);
        chart.level("mean", Shape::Line(2.4), Ink::Validation, running);
        chart.add("scores", plot::dots(Dot::Hollow, count), Ink::Validation, places());
        chart.add("beyond", Shape::Arrows, Ink::Validation, places().take(walked));
        let side = if chart.y.unit(running) > 0.7 { Side::Below } else { Side::Above };
        let text =
            say!(cx.lang, if self.is_walking() { "mean-so-far" } else { "mean" }, value = cx.error_text(running));
        chart.write("mean-name", Shape::Label(side), Ink::Validation, (chart.x.low, running), text);
        chart.pick_along_x(Key::At, cx.timeline().values.iter().map(|&fold| (fold as f64, fold as f64)));
        chart
    }
}
