//! The Early stopping view: the same U, in time.

use serde_json::json;

use super::cached::{Cached, Sets, Work};
use super::{inside, report};
use crate::analysis::claim::early_stopping::{Scale, Trend};
use crate::analysis::claim::{Claim, NEGLIGIBLE};
use crate::analysis::descent::{Descent, EPOCHS, Recipe};
use crate::analysis::sweep::Sweep;
use crate::analysis::training::{Training, stopping_epoch};
use crate::choice::Choice;
use crate::data::Dataset;
use crate::figure::{Axis, Chart, ChartName, Shape, Side};
use crate::math::{extent, thinned};
use crate::models::network::Learner;
use crate::models::polynomial::basis::Basis;
use crate::models::{Errors, Grid, Hyper, Penalty};
use crate::settings::{Key, ModelSpec, Setting, SettingsRef, Trained};
use crate::text::Message;
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::charts::{errors, network, plot};
use crate::views::content::{Button, Content, Headline, Item, Look};
use crate::views::facts::Facts;
use crate::views::report::Report;
use crate::views::{Analysis, Context, Inputs, ShownModel, Timeline, Workings};
use crate::{msg, say};

/// Nothing stands for a family that trains in rounds, which has no settings but those.
type Run = Cached<(Sets, Option<Recipe>), Training>;

fn is_in_rounds(model: &ModelSpec) -> bool {
    model.family.nature().is_trained_in_rounds
}

/// What the run counts.
fn unit(cx: &Context) -> Message {
    msg!(if is_in_rounds(cx.settings.model) { "unit-round" } else { "unit-epoch" })
}

#[derive(Default)]
pub struct EarlyStoppingView {
    run: Run,
    pinned: Run,
}

fn recipe(model: &ModelSpec, seed: u32, data: &Dataset) -> Recipe {
    let ModelSpec { optimiser, rate, decay, dropout, jitter, width, degree, lambda, .. } = *model;
    let network =
        Recipe { learner: Learner::Network { width }, l2: 0.0, optimiser, rate, decay, dropout, jitter, seed };
    // The loss is a mean where ridge's is a sum, hence the number of points.
    let l2 = 2.0 * lambda / data.train.len() as f64;
    match model.trained {
        Trained::Network => network,
        Trained::Polynomial => {
            Recipe { learner: Learner::Polynomial { degree }, l2, decay: 0.0, dropout: 0.0, ..network }
        }
    }
}

/// Where a run stands with the playhead where it is.
struct Moment {
    /// How far training has come.
    reached: usize,
    /// The epoch whose weights are in use.
    shown: usize,
    /// Whether early stopping has ended the run.
    stopped: bool,
    /// The best epoch so far.
    best: Option<usize>,
}

fn end(run: &Training, settings: SettingsRef) -> usize {
    if settings.view.stop_early { stopping_epoch(run.errors(), settings.view.patience) } else { run.last_epoch() }
}

fn moment(run: &Training, settings: SettingsRef) -> Moment {
    let end = end(run, settings);
    let reached = settings.view.at.unwrap_or(end).min(end);
    let (best, stopped) = (run.best_epoch(reached), settings.view.stop_early && reached == end);
    Moment { reached, shown: best.filter(|_| stopped).unwrap_or(reached), stopped, best }
}

/// The same epochs whatever `last` is, so that the line grows and does not slide.
fn series(run: &Training, last: usize) -> Vec<(f64, Errors)> {
    let epochs = thinned(1, EPOCHS, 400).into_iter().filter(|&epoch| epoch < last).chain([last]);
    epochs.map(|epoch| (epoch.max(1) as f64, run.errors()[epoch])).collect()
}

impl Analysis for EarlyStoppingView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        for (run, model) in [(&mut self.run, Some(*settings.model)), (&mut self.pinned, settings.pinned().next())] {
            let Some(model) = model.filter(|_| !data.train.is_empty()) else {
                *run = Run::default();
                continue;
            };
            let recipe = (!is_in_rounds(&model)).then(|| recipe(&model, settings.data.seed, data));
            run.ensure(inputs, (inputs.sets(), recipe), || match recipe {
                Some(recipe) => {
                    Training::Descent(Box::new(Descent::new(recipe, &data.train, &data.validation, data.y_units())))
                }
                None => Training::Rounds(fits.sweep(model.family, Training::rounds(Hyper::default()))),
            });
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.run, &mut self.pinned]
    }

    fn content(&self, cx: &Context) -> Content {
        let (model, now) = (cx.model(), self.run.latest().map(|run| (run, moment(run, cx.settings))));
        let (epoch, in_rounds) = (now.as_ref().map_or(0, |(_, now)| now.shown), is_in_rounds(cx.settings.model));
        let polynomial = cx.settings.model.trained == Trained::Polynomial && !in_rounds;
        let title = match polynomial {
            _ if in_rounds => {
                say!(cx.lang, format!("{}-title", cx.family().name()), value = epoch, points = cx.data.train.len())
            }
            true => say!(cx.lang, "title-descent", degree = cx.settings.model.degree, epoch = epoch),
            false => say!(cx.lang, "title-network", width = cx.settings.model.width, epoch = epoch),
        };
        let exact = Hyper { penalty: Penalty::Ridge, ..cx.fits.model.hyper };
        let mut data = plot::standard(cx, title, &model.predict, |chart| {
            if polynomial {
                plot::curve(chart, "exact", Shape::Line(1.8), Ink::Model, cx.fits.curve(exact)).faded(0.5);
                chart.legend.push((Shape::Line(1.2), Ink::Model, cx.lang.word("exact-solution")));
            }
            if let Some(run) = self.pinned.latest() {
                let shown = moment(run, cx.settings).shown;
                let family = if let Training::Rounds(sweep) = run { sweep.fitting.family } else { Default::default() };
                plot::fitted(chart, "pinned", family, Shape::Line(2.4), Ink::Bias, run.curve(shown));
                chart.legend.push((Shape::Line(2.4), Ink::Bias, cx.lang.word("pinned")));
            }
        });
        if let Some(curve) = data.mark_mut("model").filter(|_| self.run.is_stale()) {
            curve.faded(0.45);
        }
        let headline = cx
            .too_few_points()
            .or_else(|| now.map(|(run, now)| headline(cx, run, &now)))
            .unwrap_or_else(|| cx.working());
        let lower: f64 = format!("{:.1e}", (cx.settings.model.rate / 10.0).max(1e-6)).parse().unwrap_or(1e-6);
        let offer = Button::new(
            "try-rate",
            say!(cx.lang, "try-rate", rate = cx.lang.exact(lower)),
            Action::Set(Setting::Rate(lower)),
        );
        let is_too_fast = [Claim::Diverged, Claim::RateTooHigh].contains(&headline.claim);
        let mut controls = vec![
            cx.playhead(if in_rounds { "round" } else { "epoch" }, None),
            Item::Buttons(vec![cx.switch(Key::StopEarly), cx.pin_button()]),
        ];
        controls.extend(cx.controls(&[Key::Patience, Key::Speed]));
        let own: &[_] = match polynomial {
            _ if in_rounds => &[],
            true => &[Key::Trained, Key::Degree, Key::Lambda, Key::Rate, Key::Optimiser, Key::Jitter],
            false => &[Key::Trained, Key::Width, Key::Decay, Key::Dropout, Key::Rate, Key::Optimiser, Key::Jitter],
        };
        let exact_note = || {
            let exact = cx.fits.errors_over(&Grid::one(exact))[0];
            say!(
                cx.lang,
                "note-exact-solution",
                train = cx.error_text(exact.train),
                validation = cx.error_text(exact.validation)
            )
        };
        Content {
            charts: [data, self.chart(cx)].into_iter().chain(self.inside(cx)).collect(),
            subject: ChartName::Errors,
            tools: vec![plot::tools(cx, true)],
            headline,
            offers: is_too_fast.then(|| offer.look(Look::Primary)).into_iter().collect(),
            method: if in_rounds { String::new() } else { method(cx) },
            readouts: cx.error_readouts(model.errors),
            notes: polynomial.then(exact_note).into_iter().collect(),
            more: [cx.controls(own), vec![cx.amount_control()], cx.data_controls(), cx.axis_controls()].concat(),
            controls,
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let end = self.run.latest().map_or(EPOCHS, |run| end(run, cx.settings));
        let mut values: Vec<usize> =
            [0].into_iter().chain(thinned(1, EPOCHS, 200)).filter(|&epoch| epoch < end).collect();
        values.push(end);
        let seconds = values.len() as f64 / 16.0;
        Timeline::of_playhead(values, cx.settings.view.at.unwrap_or(end).min(end), seconds)
    }

    fn model<'a>(&'a self, cx: &Context<'a>) -> Option<ShownModel<'a>> {
        let Some(run) = self.run.latest() else { return Some(ShownModel::undefined()) };
        let (epoch, (level, size), (slope, offset)) =
            (moment(run, cx.settings).shown, cx.data.y_units(), cx.data.u_from_x());
        let weights = run.descent().filter(|run| matches!(run.recipe.learner, Learner::Polynomial { .. })).map(|run| {
            let mut weights: Vec<f64> = run.parameters_at(epoch).iter().map(|weight| weight * size).collect();
            weights[0] += level;
            let raw = Basis::POWERS.power_weights(&weights, slope, offset);
            [weights, raw]
        });
        Some(ShownModel {
            predict: run.curve(epoch),
            errors: run.errors()[epoch],
            verdict: None,
            degree: weights.as_ref().map(|[weights, _]| weights.len() - 1),
            weights,
        })
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let Some(run) = self.run.fresh() else { return };
        let now = moment(run, cx.settings);
        let epochs = run.errors()[..=now.reached].iter().enumerate().map(|(epoch, &errors)| (epoch as f64, errors));
        if let Some(run) = run.descent()
            && let Learner::Network { width } = run.recipe.learner
        {
            let (parts, (level, size)) = (run.parameters_at(now.shown), cx.data.y_units());
            let outputs: Vec<f64> = parts[width..2 * width].iter().map(|weight| weight * size).collect();
            let (inputs, biases, constant) =
                (&parts[..width], &parts[2 * width..3 * width], level + size * parts[3 * width]);
            report.add_bulk(
                "network",
                json!({ "inputs": inputs, "biases": biases, "outputs": outputs, "constant": constant }),
            );
        }
        report.add("by_epoch", report::rows("epoch", epochs));
        report.add("best_epoch", json!(now.best));
        report.add("epoch", json!(now.shown));
        report.add("diverged", json!(run.has_diverged()));
    }

    fn workings(&self, cx: &Context) -> Option<Workings<'_>> {
        let run = self.run.fresh()?;
        let Moment { shown, reached, .. } = moment(run, cx.settings);
        Some(run.descent().map_or(Workings::Rounds { shown, reached }, |run| Workings::Descent { run, shown, reached }))
    }

    fn facts(&self, cx: &Context) -> Facts {
        let numbers = self.run.fresh().and_then(|run| {
            let (best, whole) = (run.best_epoch(run.last_epoch())?, trend(cx, run, run.last_epoch()));
            Some([
                moment(run, cx.settings).shown as f64,
                best as f64,
                run.errors()[best].validation,
                run.errors()[run.last_epoch()].validation,
                f64::from(whole.has_risen()),
                f64::from(whole.claim() == Claim::Memorising),
            ])
        });
        let names = ["epoch", "best_epoch", "lowest_validation", "last_validation", "risen", "memorising"];
        Facts::default().with(names.into_iter().zip(numbers.unwrap_or([f64::NAN; 6])))
    }
}

fn trend<'a>(cx: &Context, run: &'a Training, reached: usize) -> Trend<'a> {
    let flat = cx.fits.spread();
    let scale = Scale { flat, negligible: (NEGLIGIBLE * flat).max(cx.fits.rounding()) };
    Trend { errors: &run.errors()[..=reached], best: run.best_epoch(reached).unwrap_or(0), scale }
}

fn headline(cx: &Context, run: &Training, now: &Moment) -> Headline {
    let rate = cx.lang.exact(cx.settings.model.rate);
    if run.has_diverged() && now.reached == run.last_epoch() {
        return cx.headline(Claim::Diverged, msg!("why-diverged", epoch = now.reached + 1, rate = rate));
    }
    if let Some(why_not) = cx.cannot_judge() {
        return why_not;
    }
    let trend = trend(cx, run, now.reached);
    let claim = if now.stopped { trend.claim_on_stopping(now.reached < run.last_epoch()) } else { trend.claim() };
    let id = match claim {
        Claim::NoBetterThanAverage => "why-no-progress".to_owned(),
        Claim::StillLearning if now.reached == EPOCHS => "why-learning-to-the-end".to_owned(),
        Claim::Untrained if run.descent().is_none() => "why-no-rounds".to_owned(),
        _ => format!("why-{}", claim.name()),
    };
    let [present, least] = cx.error_texts([trend.present().validation, run.errors()[trend.best].validation]);
    let then = cx.error_text(trend.smoothed(now.reached / 2).validation);
    let least = if now.stopped { cx.error_text(run.errors()[trend.best].validation) } else { least };
    let why = msg!(id, epoch = now.reached, now = present, halfway = now.reached / 2, then = then, least = least)
        .with("best", trend.best)
        .with("peak", cx.error_text(trend.highest_training_error(0)));
    cx.headline(claim, why.with("rate", rate).with("unit", unit(cx)))
}

/// The optimiser, and whatever holds the model back.
fn method(cx: &Context) -> String {
    let Recipe { optimiser, rate, decay, dropout, jitter, .. } = recipe(cx.settings.model, 0, cx.data);
    let restraints = [Setting::Decay(decay), Setting::Dropout(dropout), Setting::Jitter(jitter)];
    let used = restraints.into_iter().filter(|restraint| restraint.number() != Some(0.0));
    let named = [Setting::Optimiser(optimiser), Setting::Rate(rate)].into_iter().chain(used);
    let ridge = cx.penalty_method(cx.option_label(&Setting::Penalty(Penalty::Ridge)));
    let ridge = Some(ridge).filter(|text| cx.settings.model.trained == Trained::Polynomial && !text.is_empty());
    let parts = named.map(|setting| describe(cx, &setting)).chain(ridge);
    parts.collect::<Vec<_>>().join(", ")
}

impl EarlyStoppingView {
    /// The network's weights, or the next round's tree.
    fn inside(&self, cx: &Context) -> Option<Chart> {
        let shown = self.run.latest().map_or(0, |run| moment(run, cx.settings).shown);
        if is_in_rounds(cx.settings.model) {
            let sweep =
                self.run.latest().and_then(|run| if let Training::Rounds(sweep) = run { Some(sweep) } else { None });
            let chart = inside::boosting::chart(
                cx,
                sweep.and_then(Sweep::inside),
                Hyper { value: shown as f64, ..Hyper::default() },
            );
            return Some(Chart { stale: self.run.is_stale(), ..chart });
        }
        let width = (cx.settings.model.trained == Trained::Network).then_some(cx.settings.model.width)?;
        let run = self
            .run
            .latest()
            .and_then(Training::descent)
            .filter(|run| run.recipe.learner == Learner::Network { width });
        let parameters = run.map(|run| run.parameters_at(shown).to_vec());
        Some(Chart { stale: self.run.is_stale(), ..network::chart(cx, width, &parameters.unwrap_or_default()) })
    }

    fn chart(&self, cx: &Context) -> Chart {
        // This U is shallow, and a log axis would flatten it. The best fit's error sets the scale.
        let (reference, _) = extent(cx.fits.unpenalised.iter().map(|errors| errors.validation));
        let size = cx.data.y_units().1;
        let (top, title) =
            ((2.4 * reference).clamp(0.1 * size, 3.0 * size), say!(cx.lang, "title-by-knob", knob = unit(cx)));
        let mut chart = errors::frame_between(cx, ChartName::Errors, title, Axis::log(1.0, EPOCHS as f64), (0.0, top));
        (chart.stale, chart.x_name) = (self.run.is_stale(), cx.lang.say(&unit(cx)));
        chart.x_ticks(chart.x.ticks(6, cx.lang));
        errors::noise_level(cx, &mut chart);
        let Some(run) = self.run.latest() else { return chart };
        let now = moment(run, cx.settings);
        let (x, drawn) = (now.shown.max(1) as f64, series(run, now.reached));
        errors::playhead(&mut chart, x);
        if let Some((other, pinned)) = self.pinned.latest().zip(cx.settings.pinned().next()) {
            errors::rival(
                &mut chart,
                pinned_name(cx, &pinned),
                series(other, moment(other, cx.settings).reached).into_iter(),
            );
        }
        errors::lines(cx, &mut chart, &drawn, false);
        errors::present(cx, &mut chart, x, run.errors()[now.shown]);
        if let Some(best) = now.best.filter(|&best| best < now.reached || best == EPOCHS) {
            errors::best(cx, &mut chart, (best.max(1) as f64, run.errors()[best].validation));
        }
        if now.stopped && now.reached < run.last_epoch() {
            chart.upright("stop", Shape::Line(1.5), Ink::Muted, now.reached as f64);
            chart.write(
                "stop-name",
                Shape::Label(Side::Right),
                Ink::Muted,
                (now.reached as f64, chart.y.high),
                cx.lang.word("patience-ends"),
            );
        }
        errors::pickable(cx, &mut chart, Key::At, &series(run, run.last_epoch()), |epoch| epoch);
        chart
    }
}

/// By what sets it apart from the run on screen.
fn pinned_name(cx: &Context, pinned: &ModelSpec) -> String {
    let differences: Vec<Setting> = match [pinned, cx.settings.model].map(is_in_rounds) {
        [true, _] => vec![Setting::Family(pinned.family)],
        [false, true] => vec![Setting::Trained(pinned.trained)],
        [false, false] => {
            let theirs = SettingsRef { model: pinned, ..cx.settings };
            let keys = [
                Key::Trained,
                Key::Degree,
                Key::Lambda,
                Key::Width,
                Key::Rate,
                Key::Optimiser,
                Key::Decay,
                Key::Dropout,
                Key::Jitter,
            ];
            keys.into_iter()
                .map(|key| key.of(theirs))
                .filter(|setting| *setting != setting.key().of(cx.settings))
                .collect()
        }
    };
    let named: Vec<String> = differences.iter().take(2).map(|setting| describe(cx, setting)).collect();
    if named.is_empty() { cx.lang.word("pinned") } else { say!(cx.lang, "pinned-run", settings = named.join(", ")) }
}

fn describe(cx: &Context, setting: &Setting) -> String {
    match setting.number() {
        Some(number) => format!("{} {}", cx.label(setting.key()).to_lowercase(), cx.lang.exact(number)),
        None => cx.option_label(setting),
    }
}
