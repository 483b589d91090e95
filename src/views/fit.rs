//! The Fit view: one model, its errors, how it works, and others to compare it with.

use serde_json::json;

use super::action::Action;
use super::cached::{Cached, Sets, Work};
use super::charts::along::Along;
use super::charts::{constraint, errors, plot, weights};
use super::content::{Button, Content, Item, Look};
use super::ghosts::Ghosts;
use super::pins::PinnedFits;
use super::report::{self, Report};
use super::{Analysis, Context, Inputs, Timeline, formula, inside, verdict};
use crate::analysis::Fits;
use crate::analysis::claim::verdict::Verdict;
use crate::analysis::sweep::Sweep;
use crate::figure::{Chart, ChartName};
use crate::math::lowest;
use crate::models::{Bag, Errors, Grid, Hyper, Model};
use crate::say;
use crate::settings::{Against, Key, MOST_PINS, Part, Pins, Setting, SettingsRef, TREE_STEPS};
use crate::theme::Ink;

#[derive(Default)]
pub struct FitView {
    ghosts: Ghosts,
    pinned: PinnedFits,
    by_trees: Cached<(Sets, Model), Sweep>,
}

/// Those that the family has.
fn choices_of_chart(settings: SettingsRef) -> Vec<Against> {
    let nature = settings.family().nature();
    let others = [nature.takes_penalty.then_some(Against::Lambda), nature.is_bagged.then_some(Against::Trees)];
    [Against::Flexibility].into_iter().chain(others.into_iter().flatten()).collect()
}

fn against(settings: SettingsRef) -> Against {
    Some(settings.view.chart).filter(|chart| choices_of_chart(settings).contains(chart)).unwrap_or_default()
}

/// The pinned models. A grid adds the one on screen, or with no pins takes four from too simple to too flexible.
fn compared(settings: SettingsRef, fits: &Fits) -> Vec<Model> {
    let mut models: Vec<Model> = settings.pinned().map(|pin| pin.member_of(pin.family, settings.data.seed)).collect();
    if settings.view.grid && models.is_empty() {
        let last = fits.knob.0.len() - 1;
        let best = fits.judge.as_ref().map_or(last / 3, |judge| judge.best.step).min(last.saturating_sub(2)).max(1);
        let at = |step: usize| Model {
            hyper: Hyper { value: fits.knob.0[step.min(last)], ..fits.model.hyper },
            ..fits.model
        };
        models.extend([best / 2, best, best.midpoint(last + 1), last].map(at));
        models.dedup();
    } else if settings.view.grid && models.len() < MOST_PINS && !models.contains(&settings.fitted_model()) {
        models.push(settings.fitted_model());
    }
    models
}

impl Analysis for FitView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, fits, .. } = inputs;
        self.ghosts.refit(inputs);
        self.pinned.refit(inputs, &compared(settings, fits));
        if against(settings) != Against::Trees {
            return self.by_trees = Cached::default();
        }
        let hyper = fits.model.hyper;
        let with = |trees: f64| Hyper { bag: Bag { trees: trees as usize, ..hyper.bag }, ..hyper };
        let most = Model { hyper: with(TREE_STEPS[TREE_STEPS.len() - 1]), ..fits.model };
        self.by_trees.ensure(inputs, (inputs.sets(), most), || {
            let parts = TREE_STEPS.iter().map(|&trees| Grid::one(with(trees))).collect();
            fits.sweep(most.family, Grid::one(most.hyper)).scoring(parts).hurried()
        });
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        self.pinned.work().chain([&mut self.by_trees as _]).collect()
    }

    fn content(&self, cx: &Context) -> Content {
        let (model, against) = (cx.model(), against(cx.settings));
        let mut data = match cx.settings.view.grid && !cx.settings.hides(Part::Model) {
            true => self.pinned.side_by_side(cx),
            false => plot::standard(cx, plot::fit_title(cx), &model.predict, |chart| {
                self.ghosts.draw(cx, chart);
                self.pinned.curves(cx, chart);
            }),
        };
        let inside =
            if data.panels > 0 { inside::chart(cx, &mut Chart::default()) } else { inside::chart(cx, &mut data) };
        let (headline, (noise, more)): (_, (Vec<Item>, Vec<Item>)) =
            (verdict::headline(cx), cx.data_controls().into_iter().partition(|item| item.sets(Key::Noise)));
        let choices: Vec<Setting> = choices_of_chart(cx.settings).into_iter().map(Setting::Chart).collect();
        let mut content = Content {
            more: [
                vec![cx.control(Key::Grid)],
                more,
                cx.axis_controls(),
                data.follows_pointer.then(|| cx.control(Key::Probe)).into_iter().collect(),
            ]
            .concat(),
            tools: vec![plot::tools(cx, data.panels == 0), cx.choice_among(&choices, &Setting::Chart(against))],
            charts: [data, self.error_chart(cx, against)].into_iter().chain(inside).collect(),
            offers: verdict::offers(cx, &headline),
            headline,
            method: cx.method(against == Against::Lambda),
            lead: (against != Against::Flexibility).then(|| along(cx, against).key),
            readouts: cx.error_readouts(model.errors),
            controls: [cx.model_controls(), vec![cx.amount_control()], noise].concat(),
            details: vec![Item::Buttons(pin_buttons(cx))],
            ..Content::default()
        };
        // The kind of penalty matters only once there is one.
        let is_penalised = against == Against::Lambda || cx.settings.model.lambda > 0.0;
        if is_penalised { &mut content.controls } else { &mut content.more }.extend(cx.penalty_control());
        add_weights(cx, &mut content, against == Against::Lambda);
        content
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let whole = cx.steps(cx.knob_key()).0.into_iter().filter(|value| value.fract() == 0.0);
        let values: Vec<usize> = whole.map(|value| value as usize).collect();
        let seconds = 0.6 * values.len() as f64;
        Timeline::of_setting(cx.knob_key(), values, cx.fits.model.hyper.value as usize, seconds)
    }

    fn report(&self, _: &Context, report: &mut Report) {
        if let Some(sweep) = self.by_trees.fresh() {
            report.add("by_trees", report::rows("trees", TREE_STEPS.iter().copied().zip(sweep.errors.iter().copied())));
        }
        let pinned: Vec<_> = self.pinned.all().map(|fit| report::member(fit.model, fit.errors)).collect();
        if !pinned.is_empty() {
            report.add("pinned", json!(pinned));
        }
    }
}

fn along(cx: &Context, against: Against) -> Along {
    match against {
        Against::Flexibility => Along::knob(cx),
        Against::Lambda => Along::lambda(cx),
        Against::Trees => Along::trees(cx),
    }
}

fn pin_buttons(cx: &Context) -> Vec<Button> {
    let (pins, own) = (&cx.settings.view.pin.0, cx.settings.as_pin());
    let can_pin = pins.len() < MOST_PINS && !pins.contains(&own);
    let more = pins.iter().cloned().chain(can_pin.then_some(own)).collect();
    let pin = cx.button("pin", Action::Set(Setting::Pin(Pins(more)))).enabled(can_pin);
    let unpin = cx.button("unpin", Action::Set(Setting::Pin(Pins::default()))).enabled(!pins.is_empty());
    vec![pin, unpin]
}

/// What only a polynomial has.
fn add_weights(cx: &Context, content: &mut Content, by_lambda: bool) {
    let Some(design) = cx.fits.polynomial() else { return };
    let (hyper, has_points) = (cx.fits.model.hyper, !cx.data.train.is_empty());
    let fit = design.fit_at(hyper);
    content.charts.push(match by_lambda {
        _ if cx.settings.view.constraint => constraint::chart(cx, design),
        true => weights::path_chart(cx, &design.over(&cx.fits.lambda_path(), |fit| *fit), &fit),
        false => weights::bar_chart(cx, &fit),
    });
    let mut switch = cx.switch(Key::Constraint);
    if cx.settings.view.constraint {
        content.largest = ChartName::Constraint;
    } else {
        // The picture is of a quadratic's weights, so the plot should show one.
        switch.action = Action::SetAll(vec![Setting::Constraint(true), Setting::Degree(constraint::DEGREE)]);
    }
    content.more.insert(1, Item::Buttons(vec![switch]));
    if has_points && hyper.lambda == 0.0 && design.is_underdetermined(fit.degree) {
        content.notes.push(cx.lang.word("note-undecided"));
    }
    let equation = |copy: Button| {
        [Item::Text(formula::equation(cx, &cx.model()), Ink::Model), Item::Buttons(vec![copy.look(Look::Link)])]
    };
    content.details.splice(..0, cx.formula_button().map(equation).into_iter().flatten());
    if has_points && cx.settings.view.more {
        content.more.extend(weights::details(cx, design, &fit));
    }
}

impl FitView {
    fn error_chart(&self, cx: &Context, against: Against) -> Chart {
        let along = along(cx, against);
        let series: Vec<(f64, Errors)> = errors::by_place(&match against {
            Against::Flexibility => cx.fits.errors.clone(),
            Against::Lambda => cx.fits.errors_over(&cx.fits.lambda_path()),
            Against::Trees => self.by_trees.latest().map_or(Vec::new(), |sweep| sweep.errors.clone()),
        });
        let title = say!(cx.lang, "title-by-knob", knob = along.name.clone());
        let mut chart = match series.first().filter(|_| against == Against::Trees) {
            Some((_, one_tree)) => {
                let top = errors::top(cx, f64::NAN, 1.3 * one_tree.validation.max(one_tree.train));
                errors::frame_between(cx, ChartName::Errors, title, along.axis(), (0.0, top))
            }
            None => errors::frame(cx, ChartName::Errors, title, along.axis(), 1.0),
        };
        chart.stale = self.by_trees.is_stale();
        if against == Against::Flexibility {
            errors::zones(cx, &mut chart);
        }
        errors::gap(cx, &mut chart, &series);
        along.mark(cx, &mut chart);
        errors::noise_level(cx, &mut chart);
        errors::lines(cx, &mut chart, &series, true);
        errors::present(cx, &mut chart, along.present(cx), cx.fits.errors[cx.fits.step]);
        self.pinned.places(cx, &mut chart, &along);
        let is_best = |&best: &usize| match against {
            // Where λ has flattened every step, the least bad of them is no best.
            Against::Flexibility => cx.fits.verdict(best).is_none_or(|verdict| verdict == Verdict::Good),
            Against::Lambda => true,
            // A dip among numbers of trees is luck.
            Against::Trees => false,
        };
        let best = lowest(series.iter().map(|(_, errors)| errors.validation), cx.fits.rounding());
        if let Some(best) = best.filter(is_best).filter(|_| !cx.fits.is_waiting()) {
            errors::best(cx, &mut chart, (best as f64, series[best].1.validation));
        }
        if !series.is_empty() {
            errors::pickable(cx, &mut chart, along.key, &series, |step| along.values[step as usize]);
        }
        chart
    }
}
