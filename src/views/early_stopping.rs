//! The Early stopping view: the same U, in time.

use serde_json::json;

use super::cached::{Cached, Work};
use super::report::{self, Report};
use super::{Analysis, Context, Facts, Inputs, Model, Timeline, errors, plot};
use crate::action::Action;
use crate::data::Dataset;
use crate::figure::{Axis, Chart, Shape, Side};
use crate::page::{Button, Headline, Item, Look, Page, Tone};
use crate::settings::{PINNED, Settings, Shared, Trained};
use crate::stats::basis::Basis;
use crate::stats::descent::{Descent, EPOCHS, Recipe};
use crate::stats::design::Penalty;
use crate::stats::network::Learner;
use crate::stats::{Errors, Sample, extent, thinned};
use crate::theme::Ink;
use crate::{msg, say};

type Run = Cached<([Shared<Sample>; 2], Recipe), Descent>;

#[derive(Default)]
pub struct EarlyStoppingView {
    run: Run,
    pinned: Run,
}

fn recipe(settings: &Settings, data: &Dataset) -> Recipe {
    let Settings { optimiser, rate, decay, dropout, jitter, seed, .. } = *settings;
    let network = Recipe {
        learner: Learner::Network { width: settings.width },
        l2: 0.0,
        optimiser,
        rate,
        decay,
        dropout,
        jitter,
        seed,
    };
    // The loss is a mean where ridge's is a sum, hence the number of points.
    let l2 = 2.0 * settings.lambda / data.train.len() as f64;
    match settings.model {
        Trained::Network => network,
        Trained::Polynomial => {
            Recipe { learner: Learner::Polynomial { degree: settings.degree }, l2, decay: 0.0, dropout: 0.0, ..network }
        }
    }
}

/// Where a run stands with the playhead at `settings.at`.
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

fn moment(run: &Descent, settings: &Settings) -> Moment {
    let end = if settings.stop_early { run.stopping_epoch(settings.patience) } else { run.last_epoch() };
    let reached = settings.at.unwrap_or(end).min(end);
    let (best, stopped) = (run.best_epoch(reached), settings.stop_early && reached == end);
    Moment { reached, shown: best.filter(|_| stopped).unwrap_or(reached), stopped, best }
}

/// The same epochs whatever `last` is, so that the line grows and does not slide.
fn series(run: &Descent, last: usize) -> Vec<(f64, Errors)> {
    let epochs = thinned(1, EPOCHS, 400).into_iter().filter(|&epoch| epoch < last).chain([last]);
    epochs.map(|epoch| (epoch.max(1) as f64, run.errors[epoch])).collect()
}

impl Analysis for EarlyStoppingView {
    fn refit(&mut self, inputs: &Inputs) {
        let data = inputs.data;
        for (run, settings) in
            [(&mut self.run, Some(inputs.settings)), (&mut self.pinned, inputs.settings.pinned().as_ref())]
        {
            match settings.filter(|_| !data.train.is_empty()).map(|settings| recipe(settings, data)) {
                Some(recipe) => {
                    let sets = [data.train.sample.clone(), data.validation.sample.clone()];
                    run.ensure(inputs, (sets, recipe), || {
                        Descent::new(recipe, &data.train, &data.validation, data.y_units())
                    });
                }
                None => *run = Run::default(),
            }
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.run, &mut self.pinned]
    }

    fn page(&self, cx: &Context) -> Page {
        let (model, now) = (cx.model(), self.run.latest().map(|run| (run, moment(run, cx.settings))));
        let (epoch, polynomial) =
            (now.as_ref().map_or(0, |(_, now)| now.shown), cx.settings.model == Trained::Polynomial);
        let title = match polynomial {
            true => say!(cx.lang, "title-descent", degree = cx.settings.degree, epoch = epoch),
            false => say!(cx.lang, "title-network", width = cx.settings.width, epoch = epoch),
        };
        let exact = cx.fits.design.fit(cx.settings.degree, Penalty::Ridge, cx.settings.lambda);
        let mut data = plot::standard(cx, title, &model.predict, |chart| {
            if polynomial {
                plot::curve(chart, "exact", Shape::Line(1.8), Ink::Model, cx.fits.curve(exact)).faded(0.5);
                chart.legend.push((Shape::Line(1.2), Ink::Model, cx.lang.word("exact-solution")));
            }
            if let Some(run) = self.pinned.latest() {
                let shown = moment(run, cx.settings).shown;
                plot::curve(chart, "pinned", Shape::Line(2.4), Ink::Bias, |u| run.predict(shown, u));
                chart.legend.push((Shape::Line(2.4), Ink::Bias, cx.lang.word("pinned")));
            }
        });
        data.marks
            .iter_mut()
            .filter(|mark| mark.key.0 == "model" && self.run.is_stale())
            .for_each(|mark| mark.alpha = 0.45);
        let mut controls =
            vec![cx.playhead("epoch", None), Item::Buttons(vec![cx.switch("stop-early"), cx.pin_button()])];
        if now.as_ref().is_some_and(|(run, _)| run.diverged) {
            let lower: f64 = format!("{:.1e}", (cx.settings.rate / 10.0).max(1e-6)).parse().unwrap_or(1e-6);
            let offer = Button::new(say!(cx.lang, "try-rate", rate = cx.lang.exact(lower)), Action::set("rate", lower));
            controls.insert(0, Item::Buttons(vec![offer.look(Look::Primary)]));
        }
        controls.extend(cx.controls(&["patience", "speed"]));
        let own: &[_] =
            if polynomial { &["model", "degree", "lambda"] } else { &["model", "width", "decay", "dropout"] };
        let exact = cx.fits.errors_of(&exact);
        let exact_note = || {
            say!(
                cx.lang,
                "note-exact-solution",
                train = cx.error_text(exact.train),
                validation = cx.error_text(exact.validation)
            )
        };
        Page {
            charts: vec![data, self.chart(cx)],
            tools: vec![plot::tools(cx, true)],
            headline: cx
                .too_few_points()
                .or_else(|| now.map(|(run, now)| headline(cx, run, &now)))
                .unwrap_or_else(|| cx.working()),
            readouts: cx.error_readouts(model.errors),
            notes: polynomial.then(exact_note).into_iter().collect(),
            more: [
                cx.controls(own),
                cx.controls(&["rate", "optimiser", "jitter"]),
                vec![cx.amount_control()],
                cx.data_controls(),
            ]
            .concat(),
            controls,
            ..Page::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let at = |at| self.run.latest().map(|run| moment(run, &Settings { at, ..cx.settings.clone() }).reached);
        let end = at(None).unwrap_or(EPOCHS);
        let mut values: Vec<usize> =
            [0].into_iter().chain(thinned(1, EPOCHS, 200)).filter(|&epoch| epoch < end).collect();
        values.push(end);
        let now = at(cx.settings.at).or(cx.settings.at).unwrap_or(EPOCHS);
        Timeline { setting: "at", seconds: values.len() as f64 / 16.0, values, now, introduces: true }
    }

    fn model<'a>(&'a self, cx: &Context<'a>) -> Option<Model<'a>> {
        let Some(run) = self.run.latest() else { return Some(Model::undefined()) };
        let (epoch, (level, size), (slope, offset)) =
            (moment(run, cx.settings).shown, cx.data.y_units(), cx.data.u_from_x());
        let weights = matches!(run.recipe.learner, Learner::Polynomial { .. }).then(|| {
            let mut weights: Vec<f64> = run.parameters_at(epoch).iter().map(|weight| weight * size).collect();
            weights[0] += level;
            let raw = Basis::POWERS.power_weights(&weights, slope, offset);
            [weights, raw]
        });
        Some(Model {
            predict: Box::new(move |u| run.predict(epoch, u)),
            errors: run.errors[epoch],
            verdict: None,
            weights,
        })
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let Some(run) = self.run.fresh() else { return };
        let now = moment(run, cx.settings);
        let epochs = run.errors[..=now.reached].iter().enumerate().map(|(epoch, &errors)| (epoch as f64, errors));
        if let Learner::Network { width } = run.recipe.learner {
            let (parts, (level, size)) = (run.parameters_at(now.shown), cx.data.y_units());
            let outputs: Vec<f64> = parts[width..2 * width].iter().map(|weight| weight * size).collect();
            let (inputs, biases, constant) =
                (&parts[..width], &parts[2 * width..3 * width], level + size * parts[3 * width]);
            report.insert(
                "network".into(),
                json!({ "inputs": inputs, "biases": biases, "outputs": outputs, "constant": constant }),
            );
        }
        report.insert("by_epoch".into(), report::rows("epoch", epochs));
        report.extend(
            [("best_epoch", json!(now.best)), ("epoch", json!(now.shown)), ("diverged", json!(run.diverged))]
                .map(|(name, value)| (name.into(), value)),
        );
    }

    fn facts(&self, cx: &Context) -> Facts {
        let numbers = self.run.fresh().and_then(|run| {
            let best = run.best_epoch(run.last_epoch())?;
            Some([
                moment(run, cx.settings).shown as f64,
                best as f64,
                run.errors[best].validation,
                run.errors[run.last_epoch()].validation,
            ])
        });
        ["epoch", "best_epoch", "lowest_validation", "last_validation"]
            .into_iter()
            .zip(numbers.unwrap_or([f64::NAN; 4]))
            .collect()
    }
}

fn headline(cx: &Context, run: &Descent, now: &Moment) -> Headline {
    if run.diverged && now.reached == run.last_epoch() {
        return cx.headline(
            Tone::Overfit,
            "diverged",
            msg!("why-diverged", epoch = now.reached + 1, rate = cx.lang.exact(run.recipe.rate)),
        );
    }
    let (Some(best), None) = (now.best, cx.cannot_judge()) else {
        return cx.cannot_judge().unwrap_or_else(|| cx.working());
    };
    let (errors, least) = (run.errors[now.reached], run.errors[best]);
    let excess = errors.validation / least.validation - 1.0;
    // Between two errors that are both next to nothing, a ratio means nothing.
    let has_risen = excess > 0.1 && errors.validation > 0.01 * cx.data.y_units().1;
    let still_to_gain = run
        .best_epoch(run.last_epoch())
        .is_some_and(|later| later > now.reached && errors.validation > 1.1 * run.errors[later].validation);
    let (tone, id) = match () {
        () if now.stopped && now.reached < run.last_epoch() => (Tone::Good, "stopped"),
        () if now.stopped => (Tone::Neutral, "never-stopped"),
        () if still_to_gain => (Tone::Underfit, "learning"),
        () if has_risen && errors.train < least.train => (Tone::Overfit, "memorising"),
        () if has_risen => (Tone::Neutral, "bouncing"),
        () if best == EPOCHS => (Tone::Neutral, "improving"),
        () => (Tone::Good, "near-lowest"),
    };
    let why = msg!(
        format!("why-{id}"),
        best = best,
        epoch = now.reached,
        least = cx.error_text(least.validation),
        now = cx.error_text(errors.validation)
    );
    cx.headline(tone, id, why.with("percent", cx.lang.fixed(100.0 * excess, 0)))
}

impl EarlyStoppingView {
    fn chart(&self, cx: &Context) -> Chart {
        // This U is shallow, and a log axis would flatten it. The best polynomial's error sets the scale.
        let (reference, _) = extent(cx.fits.unpenalised.iter().map(|errors| errors.validation));
        let size = cx.data.y_units().1;
        let y = Axis::linear(0.0, (2.4 * reference).clamp(0.1 * size, 3.0 * size));
        let mut chart = Chart::new("errors", cx.lang.word("title-by-epoch"), Axis::log(1.0, EPOCHS as f64), y);
        chart.note = cx.lang.word("rmse");
        chart.y_ticks(y.ticks(7, cx.lang));
        chart.stale = self.run.is_stale();
        chart.x_ticks(chart.x.ticks(6, cx.lang));
        errors::noise_level(cx, &mut chart);
        let Some(run) = self.run.latest() else { return chart };
        let now = moment(run, cx.settings);
        let (x, drawn) = (now.shown.max(1) as f64, series(run, now.reached));
        errors::playhead(&mut chart, x);
        if let Some((other, pinned)) = self.pinned.latest().zip(cx.settings.pinned()) {
            let changed = PINNED.iter().filter(|name| pinned.get(name) != cx.settings.get(name));
            let changed: Vec<String> = changed.take(2).map(|name| describe(cx, name, &pinned.get(name))).collect();
            let name = if changed.is_empty() {
                cx.lang.word("pinned")
            } else {
                say!(cx.lang, "pinned-run", settings = changed.join(", "))
            };
            errors::rival(&mut chart, name, series(other, moment(other, cx.settings).reached).into_iter());
        }
        errors::lines(cx, &mut chart, &drawn, false);
        errors::present(cx, &mut chart, x, run.errors[now.shown]);
        if let Some(best) = now.best.filter(|&best| best < now.reached || best == EPOCHS) {
            errors::best(cx, &mut chart, (best.max(1) as f64, run.errors[best].validation));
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
        errors::pickable(cx, &mut chart, "at", &series(run, run.last_epoch()), |epoch| epoch);
        chart
    }
}

fn describe(cx: &Context, name: &str, value: &str) -> String {
    match value.parse() {
        Ok(number) => format!("{} {}", cx.lang.word(&format!("setting-{name}")).to_lowercase(), cx.lang.exact(number)),
        Err(_) => cx.lang.word(&format!("{name}-{value}")),
    }
}
