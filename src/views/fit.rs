//! The Fit view: one model, its errors, and a polynomial's weights.

use std::sync::Arc;

use super::charts::{errors, knob, plot, weights};
use super::content::{Button, Content, Item, Look};
use super::{Analysis, Context, Inputs, Timeline, formula, verdict};
use crate::analysis::claim::verdict::Verdict;
use crate::data::DataSpec;
use crate::figure::{Axis, Chart, ChartName, MarkKey, Shape};
use crate::math::lowest;
use crate::models::{Grid, Model, Prepared};
use crate::say;
use crate::settings::{Against, Key};
use crate::theme::Ink;

const GHOSTS: usize = 6;

#[derive(Default)]
pub struct FitView {
    /// The present seed last, and before it those that New data went through.
    draws: Vec<(u32, Arc<dyn Prepared>)>,
    /// What they all have in common.
    common: Option<(Model, DataSpec)>,
}

impl Analysis for FitView {
    fn refit(&mut self, &Inputs { settings, fits, .. }: &Inputs) {
        let seed = settings.data.seed;
        let common =
            Some((settings.fitted_model(), DataSpec { seed: 0, edits: Default::default(), ..settings.data.clone() }));
        self.draws.pop_if(|last| last.0 == seed);
        if self.common != common || self.draws.last().is_some_and(|last| last.0.wrapping_add(1) != seed) {
            (self.common, self.draws) = (common, Vec::new());
        }
        self.draws.drain(..self.draws.len().saturating_sub(GHOSTS));
        self.draws.push((seed, fits.prepared.clone()));
    }

    fn content(&self, cx: &Context) -> Content {
        let (model, has_penalty) = (cx.model(), cx.family().nature().takes_penalty);
        let by_lambda = has_penalty && cx.settings.view.chart == Against::Lambda;
        let data = plot::standard(cx, plot::fit_title(cx), &model.predict, |chart| self.ghosts(cx, chart));
        let (headline, (noise, more)) =
            (verdict::headline(cx), cx.data_controls().into_iter().partition(|item| item.sets(Key::Noise)));
        let mut content = Content {
            charts: vec![data, if by_lambda { against_lambda(cx) } else { against_knob(cx) }],
            tools: vec![plot::tools(cx, true), has_penalty.then(|| cx.control(Key::Chart)).into_iter().collect()],
            offers: verdict::offers(cx, &headline),
            headline,
            method: cx.method(by_lambda),
            lead: by_lambda.then_some(Key::Lambda),
            readouts: cx.error_readouts(model.errors),
            controls: [cx.model_controls(), vec![cx.amount_control()], noise].concat(),
            more,
            ..Content::default()
        };
        // The kind of penalty matters only once there is one.
        let is_penalised = by_lambda || cx.settings.model.lambda > 0.0;
        if is_penalised { &mut content.controls } else { &mut content.more }.extend(cx.penalty_control());
        add_weights(cx, &mut content, by_lambda);
        content
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let values: Vec<usize> = cx.steps(cx.knob_key()).0.into_iter().map(|value| value as usize).collect();
        let seconds = 0.6 * values.len() as f64;
        Timeline::of_setting(cx.knob_key(), values, cx.fits.model.hyper.value as usize, seconds)
    }
}

impl FitView {
    fn ghosts(&self, cx: &Context, chart: &mut Chart) {
        for (age, (seed, prepared)) in self.draws.iter().rev().enumerate().skip(1) {
            let (predict, strength) = (prepared.fit(cx.fits.model.hyper), 0.42 * 0.82_f32.powi(age as i32 - 1));
            let key = MarkKey("ghost", u64::from(*seed));
            plot::curve(chart, key, Shape::Line(2.0), Ink::Model, |u| predict(&[u])).faded(strength);
        }
        if self.draws.len() > 1 {
            chart.legend.push((Shape::Line(1.0), Ink::Model, cx.lang.word("earlier-fits")));
        }
    }
}

/// What only a polynomial has.
fn add_weights(cx: &Context, content: &mut Content, by_lambda: bool) {
    let Some(design) = cx.fits.polynomial() else { return };
    let (hyper, has_points) = (cx.fits.model.hyper, !cx.data.train.is_empty());
    let fit = design.fit_at(hyper);
    content.charts.push(match by_lambda {
        true => weights::path_chart(cx, &design.over(&lambda_path(cx), |fit| *fit), lambda_axis(cx), &fit),
        false => weights::bar_chart(cx, &fit),
    });
    if has_points && hyper.lambda == 0.0 && design.is_underdetermined(fit.degree) {
        content.notes.push(cx.lang.word("note-undecided"));
    }
    let equation = |copy: Button| {
        vec![Item::Text(formula::equation(cx, &cx.model()), Ink::Model), Item::Buttons(vec![copy.look(Look::Link)])]
    };
    content.details = cx.formula_button().map(equation).unwrap_or_default();
    if has_points && cx.settings.view.more {
        content.more.extend(weights::details(cx, design, &fit));
    }
}

/// The present model at each step of the λ slider.
fn lambda_path(cx: &Context) -> Grid {
    Grid { lambdas: cx.fits.lambdas.clone(), ..Grid::one(cx.fits.model.hyper) }
}

fn lambda_axis(cx: &Context) -> Axis {
    Axis::linear(-0.6, cx.fits.lambdas.len() as f64 - 0.4)
}

fn against_lambda(cx: &Context) -> Chart {
    let mut chart = errors::frame(cx, ChartName::Errors, cx.lang.word("title-by-lambda"), lambda_axis(cx), 1.0);
    let (steps, series) = (&cx.fits.lambdas, errors::by_place(&cx.fits.errors_over(&lambda_path(cx))));
    let place = errors::lambda_place(steps, cx.settings.model.lambda);
    chart.x_ticks(errors::lambda_ticks(cx, steps));
    errors::gap(cx, &mut chart, &series);
    errors::present_column(&mut chart, place);
    errors::noise_level(cx, &mut chart);
    errors::lines(cx, &mut chart, &series, true);
    errors::present(cx, &mut chart, place, cx.fits.errors[cx.fits.step]);
    if let Some(step) = lowest(series.iter().map(|(_, errors)| errors.validation), cx.fits.rounding()) {
        errors::best(cx, &mut chart, (step as f64, series[step].1.validation));
    }
    errors::pickable(cx, &mut chart, Key::Lambda, &series, |step| steps[step as usize]);
    chart
}

fn against_knob(cx: &Context) -> Chart {
    let (values, series) = (&cx.fits.knob.0, errors::by_place(&cx.fits.errors));
    let title = say!(cx.lang, "title-by-knob", knob = cx.knob_name());
    let mut chart = errors::frame(cx, ChartName::Errors, title, knob::axis(values.len()), 1.0);
    let (place, now) = series[cx.fits.step];
    errors::zones(cx, &mut chart);
    errors::gap(cx, &mut chart, &series);
    knob::mark_present(cx, &mut chart, values);
    errors::noise_level(cx, &mut chart);
    errors::lines(cx, &mut chart, &series, true);
    errors::present(cx, &mut chart, place, now);
    // Where λ has flattened every step, the least bad of them is no best.
    let best = lowest(series.iter().map(|(_, errors)| errors.validation), cx.fits.rounding());
    if let Some(best) = best.filter(|&best| cx.fits.verdict(best).is_none_or(|verdict| verdict == Verdict::Good)) {
        errors::best(cx, &mut chart, (best as f64, series[best].1.validation));
    }
    errors::pickable(cx, &mut chart, cx.knob_key(), &series, |step| values[step as usize]);
    chart
}
