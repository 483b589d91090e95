//! The Cross-validation view: the walk through the folds, the map of scores and the sealed test set.

use std::sync::Arc;

use serde_json::json;

use super::cached::{Cached, Work};
use super::report::Report;
use super::{Analysis, Context, Facts, Inputs, Timeline, Workings, errors, plot, trials};
use crate::analysis::claim::Claim;
use crate::analysis::claim::cross_validation::{claim, on_the_test_set};
use crate::analysis::cross_validation::{Cell, CrossValidation};
use crate::analysis::folds::{Dealing, Folds};
use crate::analysis::split_trial::SplitTrial;
use crate::choice::Choice;
use crate::data::edits::Set;
use crate::data::{Dataset, Sample};
use crate::figure::{Axis, Chart, Dot, Pick, Shape, Side, Steps};
use crate::math::{Job, extent, thinned};
use crate::models::polynomial::design::{Design, Penalty};
use crate::models::polynomial::reduction::Reduction;
use crate::models::polynomial::scorer::Scorer;
use crate::settings::looks::Look as TestLook;
use crate::settings::{Comparison, Settings};
use crate::shared::Shared;
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::content::{Content, Headline, Item, Look, Readout};
use crate::{msg, say};

/// Scores this many times the best, and worse, share the darkest colour.
const WORST_SHADE: f64 = 4.0;

type Key = (Shared<Sample>, usize, Penalty, f64);

struct Dealt {
    train: Shared<Sample>,
    folds: Arc<Folds>,
    /// The fewest points that any fold fits, and the most that any holds out.
    extremes: (usize, usize),
}

#[derive(Default)]
pub struct CrossValidationView {
    dealt: Option<Dealt>,
    grid: Cached<Key, CrossValidation>,
    /// The present λ alone, which need not be on the grid.
    present: Cached<Key, CrossValidation>,
    trials: Cached<Key, SplitTrial>,
    /// The fold being walked: the design without it, and its points.
    walk: Option<(Design, Sample)>,
    /// The test points once they have been opened, kept so that a large set is reduced once.
    test: Option<(Shared<Sample>, Reduction)>,
}

pub fn folds(settings: &Settings, data: &Dataset) -> usize {
    settings.folds.unwrap_or(5).min(data.most_folds()).max(1)
}

fn deal(settings: &Settings, data: &Dataset) -> Folds {
    Folds::new(&data.train, folds(settings, data), data.dealing(), settings.seed)
}

/// The best cell of the map, worked out at once.
pub fn folds_choice(settings: &Settings) -> Option<Cell> {
    let data = Dataset::new(settings, None);
    let lambdas = Design::new(&data.train).lambda_steps(settings.penalty);
    CrossValidation::new(data.train.sample.0.clone(), deal(settings, &data), settings.penalty, lambdas)
        .finished()
        .chosen()
}

impl Analysis for CrossValidationView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        let (&Settings { penalty, lambda, seed, .. }, folds) = (settings, folds(settings, data));
        let key = |lambda| (data.train.sample.clone(), folds, penalty, lambda);
        self.dealt.take_if(|dealt| dealt.train != data.train.sample || dealt.folds.count != folds);
        let Dealt { folds: dealt, .. } = self.dealt.get_or_insert_with(|| {
            let folds = Arc::new(deal(settings, data));
            Dealt { train: data.train.sample.clone(), extremes: folds.extremes(), folds }
        });
        let start = |lambdas| CrossValidation::new(data.train.sample.0.clone(), dealt.clone(), penalty, lambdas);
        self.present.ensure(inputs, key(lambda), || start(vec![lambda]));
        self.grid.ensure(inputs, key(0.0), || start(fits.lambdas.clone()));
        if settings.compare == Comparison::Trials && data.most_folds() >= trials::FEWEST_POINTS {
            self.trials.ensure(inputs, key(lambda), || {
                SplitTrial::new(&data.train, data.truth(), (folds, data.dealing()), (penalty, lambda), seed)
            });
        } else {
            self.trials = Cached::default();
        }
        let walked = settings.at.filter(|&fold| fold <= dealt.scored() && folds > 1);
        self.walk = walked
            .map(|fold| dealt.split(&data.train, fold.saturating_sub(1)))
            .map(|(kept, held)| (Design::new(&kept), held));
        let known = self.test.take().filter(|test| test.0 == data.train.sample);
        let reduce = || (data.train.sample.clone(), Reduction::new(&data.test().u, &data.test().y));
        self.test = settings.open_test.then(|| known.unwrap_or_else(reduce));
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.present, &mut self.grid, &mut self.trials]
    }

    fn content(&self, cx: &Context) -> Content {
        let (folds, fold) = (folds(cx.settings, cx.data), cx.timeline().now);
        let (fewest_fitted, most_held) = self.dealt.as_ref().map_or((0, 0), |dealt| dealt.extremes);
        let score_name = if most_held == 1 { "score-absolute" } else { "score" };
        let mut test = cx.readout("test-error", self.test_error(cx), Ink::Test);
        if !cx.settings.open_test {
            test = Readout { value: cx.lang.word("sealed"), ..test };
        }
        let chosen = self.grid.fresh().and_then(CrossValidation::chosen);
        let choose = cx.button(
            "choose-for-me",
            chosen.map_or(Action::EndGesture, |cell| Action::Choose(cell.degree, cell.lambda)),
        );
        let buttons = vec![
            choose.look(Look::Primary).enabled(chosen.is_some()),
            cx.switch("open-test").enabled(!cx.data.test().is_empty()),
        ];
        let place = if self.walk.is_some() {
            say!(cx.lang, "one-of", index = fold, all = folds)
        } else {
            cx.lang.word("all-points")
        };
        let comparing = cx.settings.compare == Comparison::Trials;
        let lower =
            if comparing { trials::charts(cx, &self.trials) } else { [self.map(cx, score_name), self.fold_scores(cx)] };
        let headline =
            if comparing && !cx.settings.open_test { trials::headline(cx, &self.trials) } else { self.headline(cx) };
        let mut notes = Vec::new();
        notes.extend(self.trials.newest().map(|job| trials::method(cx, job)));
        notes.extend((most_held == 1).then(|| msg!("note-leave-one-out")));
        notes.extend((self.scored_folds() < folds).then(|| msg!("note-some-folds", count = self.scored_folds())));
        notes.extend((cx.data.dealing() == Dealing::Forwards).then(|| msg!("note-forward-folds")));
        notes.extend(
            (cx.settings.lambda == 0.0 && cx.settings.degree >= fewest_fitted).then(|| msg!("note-folds-undecided")),
        );
        Content {
            method: cx.polynomial_method(!comparing),
            charts: [self.plot(cx)].into_iter().chain(lower).collect(),
            tools: vec![plot::tools(cx, false), vec![cx.control("compare")]],
            headline: cx.too_few_points().unwrap_or(headline),
            readouts: vec![cx.readout(score_name, self.score(cx), Ink::Validation), test],
            controls: [
                vec![Item::Buttons(buttons), cx.playhead("held-out-fold", Some(place))],
                cx.controls(&["folds", "degree", "lambda"]),
            ]
            .concat(),
            notes: notes.iter().map(|note| cx.lang.say(note)).collect(),
            more: [vec![cx.control("penalty"), cx.amount_control()], cx.data_controls(), cx.controls(&["speed"])]
                .concat(),
            ..Content::default()
        }
    }

    /// The step after the last fold is the refit on all points.
    fn timeline(&self, cx: &Context) -> Timeline {
        let last = self.scored_folds() + 1;
        let values = thinned(1, last, 40);
        let seconds = (1.3 * values.len() as f64).min(12.0);
        Timeline {
            setting: "at",
            values,
            now: cx.settings.at.unwrap_or(last).clamp(1, last),
            seconds,
            introduces: true,
        }
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let Some(grid) = self.grid.fresh() else { return };
        let refit = |cell: Cell| cx.fits.design.fit(cell.degree, cx.settings.penalty, cell.lambda);
        let test_rmse = grid.chosen().map(|cell| cx.fits.rmse_on(&refit(cell), cx.data.test()));
        let cells: Vec<Cell> = grid.cells().collect();
        let mut section =
            json!({ "fold_of": grid.folds.fold_of, "grid": cells, "chosen": grid.chosen(), "test_rmse": test_rmse });
        if let Some(trials) = self.trials.fresh() {
            section["trials"] = json!({ "one_split": trials.one_split, "k_fold": trials.k_fold });
        }
        report.insert("cross_validation".into(), section);
    }

    fn workings(&self, cx: &Context) -> Option<Workings<'_>> {
        self.grid.fresh().filter(|_| cx.data.most_folds() > 1).map(Workings::CrossValidation)
    }

    fn facts(&self, cx: &Context) -> Facts {
        let chosen = self.grid.fresh().and_then(CrossValidation::chosen);
        let [degree, lambda, score] = chosen.map_or([f64::NAN; 3], |cell| [cell.degree as f64, cell.lambda, cell.rmse]);
        let mut facts = vec![
            ("chosen_degree", degree),
            ("chosen_lambda", lambda),
            ("chosen_score", score),
            ("score", self.score(cx)),
        ];
        facts.extend([
            ("folds", folds(cx.settings, cx.data) as f64),
            ("test", self.test_error(cx)),
            ("test_points", cx.data.test().len() as f64),
        ]);
        facts.extend(trials::facts(self.trials.fresh()));
        facts
    }
}

impl CrossValidationView {
    fn scored_folds(&self) -> usize {
        self.dealt.as_ref().map_or(0, |dealt| dealt.folds.scored())
    }
    fn score(&self, cx: &Context) -> f64 {
        self.present
            .latest()
            .filter(|_| cx.data.train.len() > 1)
            .map_or(f64::NAN, |job| job.scores[0][cx.settings.degree])
    }

    fn test_error(&self, cx: &Context) -> f64 {
        let test = self.test.as_ref().filter(|_| !cx.data.train.is_empty());
        test.map_or(f64::NAN, |(_, points)| {
            Scorer::reduced(&cx.fits.design, points).rmse(&cx.fits.sweep[cx.settings.degree])
        })
    }

    fn headline(&self, cx: &Context) -> Headline {
        let Some(best) = self.grid.latest().and_then(CrossValidation::chosen) else { return cx.working() };
        let Settings { degree, lambda, .. } = *cx.settings;
        if cx.settings.open_test {
            let (count, others) = (cx.data.test().len(), cx.settings.looks.beside(TestLook::of(cx.settings)));
            let claim = on_the_test_set(count, others);
            let id = if claim == Claim::NoVerdict { "why-no-test".to_owned() } else { format!("why-{}", claim.name()) };
            return cx
                .headline(claim, msg!(id, error = cx.error_text(self.test_error(cx)), count = count, others = others));
        }
        let model = Cell { degree, lambda, rmse: self.score(cx) };
        let (claim, [score, least]) = (claim(model, best, cx.fits.rounding()), cx.error_texts([model.rmse, best.rmse]));
        let id = if claim == Claim::Chosen { "why-chosen" } else { "why-not-chosen" };
        cx.headline(
            claim,
            msg!(id, score = score, least = least, degree = best.degree, lambda = cx.lang.exact(best.lambda)),
        )
    }

    fn plot(&self, cx: &Context) -> Chart {
        let Settings { degree, penalty, lambda, .. } = *cx.settings;
        let walk = self.walk.as_ref().map(|(design, held)| (design, design.fit(degree, penalty, lambda), held));
        let whole = cx.model().predict;
        let predict = |u| walk.map_or_else(|| whole(u), |(design, fit, _)| design.predict(&fit, u));
        let title = if walk.is_some() {
            say!(
                cx.lang,
                if cx.data.dealing() == Dealing::Forwards { "title-forward-fold" } else { "title-fold" },
                degree = degree,
                fold = cx.timeline().now
            )
        } else {
            plot::polynomial_title(cx)
        };
        let mut chart = plot::frame(cx, title);
        plot::truth(cx, &mut chart);
        if cx.settings.open_test {
            let points = cx.data.test().pairs().take(plot::MOST_DRAWN);
            chart.add("test", Shape::Dots(Dot::Diamond, 4.5), Ink::Test, points).faded(0.75);
            chart.legend.insert(0, (Shape::Dots(Dot::Diamond, 6.0), Ink::Test, cx.lang.word("test")));
        }
        if let Some((_, _, held)) = walk {
            plot::misses(cx, &mut chart, "held-misses", held, Ink::Validation, &predict);
            chart.legend.insert(0, (Shape::Dots(Dot::Hollow, 6.0), Ink::Validation, cx.lang.word("held-out")));
        }
        if let Some((_, _, held)) = walk.filter(|_| cx.data.dealing() == Dealing::Forwards) {
            let (_, last) = extent(held.u.iter().copied());
            chart.column("later", Ink::Muted, last, chart.x.high).faded(0.12);
            chart.legend.push((Shape::Band, Ink::Muted, cx.lang.word("later-points")));
        }
        plot::model(cx, &mut chart, &predict);
        plot::points(cx, &mut chart, &[Set::Train], &predict);
        if let Some((_, _, held)) = walk {
            let (count, all) = (cx.data.train.len(), folds(cx.settings, cx.data));
            let Shape::Dots(_, radius) = plot::dots(Dot::Hollow, count) else { return chart };
            let drawn =
                held.pairs().take(if count > plot::MOST_DRAWN { plot::MOST_DRAWN.div_ceil(all) } else { count });
            chart.add(("held", cx.timeline().now), Shape::Dots(Dot::Hollow, 1.45 * radius), Ink::Validation, drawn);
        }
        chart
    }

    fn map(&self, cx: &Context, score_name: &str) -> Chart {
        let lambdas = self.grid.latest().map_or(&cx.fits.lambdas, |grid| &grid.lambdas);
        let x = Axis::linear(-0.5, lambdas.len() as f64 - 0.5);
        let mut chart = Chart::new("map", cx.lang.word(score_name), x, errors::degree_axis());
        (chart.stale, chart.y_title, chart.x_title) =
            (self.grid.is_stale(), cx.lang.word("degree"), cx.lang.word("setting-lambda"));
        chart.x_ticks(errors::lambda_ticks(cx, lambdas));
        chart.y_ticks(chart.y.ticks(7, cx.lang));
        let Some((grid, best)) = self.grid.latest().and_then(|grid| Some((grid, grid.chosen()?))) else { return chart };
        let at = |degree: usize, lambda| (errors::lambda_place(lambdas, lambda), degree as f64);
        let least = best.rmse.max(cx.fits.rounding()).max(f64::MIN_POSITIVE);
        let level = |cell: Cell| (255.0 * libm::log(cell.rmse / least) / libm::log(WORST_SHADE)) as u8;
        let corners = grid
            .cells()
            .map(|cell| at(cell.degree, cell.lambda))
            .flat_map(|(x, y)| [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)]);
        chart.add("cells", Shape::Cells(grid.cells().map(level).collect()), Ink::Text, corners);
        let key =
            say!(cx.lang, "map-key", least = cx.error_text(best.rmse), most = cx.error_text(WORST_SHADE * best.rmse));
        chart.legend.push((Shape::Cells((0..=255).step_by(15).collect()), Ink::Text, key));
        chart.add("best-dot", Shape::Dots(Dot::Diamond, 6.0), Ink::Heat(255), [at(best.degree, best.lambda)]);
        chart.write(
            "best",
            Shape::Label(if best.degree < 3 { Side::Above } else { Side::Below }),
            Ink::Good,
            at(best.degree, best.lambda),
            cx.lang.word("best"),
        );
        for (key, radius, ink) in [("present", 10.0, Ink::Card), ("present-rim", 12.5, Ink::Text)] {
            chart.add(key, Shape::Dots(Dot::Halo, radius), ink, [at(cx.settings.degree, cx.settings.lambda)]);
        }
        let hovered = errors::hovered(cx, &chart);
        if let Some(cell) = grid.cells().find(|cell| hovered == Some([cell.lambda, cell.degree as f64])) {
            let text = say!(
                cx.lang,
                "tip-cell",
                degree = cell.degree,
                lambda = cx.lang.exact(cell.lambda),
                score = cx.error_text(cell.rmse)
            );
            chart.write("tip", Shape::Tip, Ink::Text, at(cell.degree, cell.lambda), text);
        }
        let stops = |axis: Axis, values: &[f64]| {
            values.iter().enumerate().map(|(step, &value)| (axis.unit(step as f64) as f32, value)).collect()
        };
        let degrees = Steps { setting: "degree", stops: stops(chart.y, &cx.steps("degree").0) };
        chart.pick = Pick::Steps(vec![Steps { setting: "lambda", stops: stops(x, lambdas) }, degrees]);
        chart
    }

    fn fold_scores(&self, cx: &Context) -> Chart {
        let job = self.present.latest().filter(|_| cx.data.train.len() > 1);
        let scores: Vec<f64> =
            job.iter().flat_map(|job| &job.fold_scores).map(|scores| scores[cx.settings.degree]).collect();
        let (count, walked) = (scores.len().max(2), cx.timeline().now.min(scores.len()));
        let mut chart = errors::frame(cx, "folds", "title-folds", Axis::linear(0.4, count as f64 + 0.6), 10.0);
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
        let running = scores[..walked].iter().sum::<f64>() / walked as f64;
        chart.level("mean", Shape::Line(2.4), Ink::Validation, running);
        chart.add("scores", plot::dots(Dot::Hollow, count), Ink::Validation, places());
        chart.add("beyond", Shape::Arrows, Ink::Validation, places().take(walked));
        let side = if chart.y.unit(running) > 0.7 { Side::Below } else { Side::Above };
        let text =
            say!(cx.lang, if self.walk.is_some() { "mean-so-far" } else { "mean" }, value = cx.error_text(running));
        chart.write("mean-name", Shape::Label(side), Ink::Validation, (chart.x.low, running), text);
        chart.pick_along_x("at", cx.timeline().values.iter().map(|&fold| (fold as f64, fold as f64)));
        chart
    }
}
