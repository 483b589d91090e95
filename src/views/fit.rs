//! The Fit view: one polynomial, its errors and its weights.

use super::{Analysis, Context, Inputs, Timeline, errors, formula, plot, verdict, weights};
use crate::analysis::claim::verdict::Verdict;
use crate::figure::{Axis, Chart, Key, Shape};
use crate::math::lowest;
use crate::models::polynomial::TERMS;
use crate::models::polynomial::design::{Design, Fit, Penalty};
use crate::settings::Against;
use crate::theme::Ink;
use crate::views::content::{Button, Content, Item, Look};

const GHOSTS: usize = 6;

#[derive(Default)]
pub struct FitView {
    /// The present curve last, and before it the same model's curves on earlier data.
    curves: Vec<(u32, Design, Fit)>,
    model: Option<(usize, Penalty, f64, usize, String)>,
    /// The present degree at each step of the λ slider.
    path: Vec<Fit>,
}

impl Analysis for FitView {
    fn refit(&mut self, &Inputs { settings, fits, .. }: &Inputs) {
        let (degree, penalty) = (settings.degree, settings.penalty);
        let source = ["data", "x", "y", "curve", "noise", "holdout", "split", "rows", "nines"]
            .map(|name| settings.get(name))
            .join(" ");
        let model = Some((degree, penalty, settings.lambda, settings.points, source));
        if self.model != model {
            (self.model, self.curves) = (model, Vec::new());
        }
        self.curves.retain(|curve| curve.0 != settings.seed);
        self.curves.drain(..self.curves.len().saturating_sub(GHOSTS));
        self.curves.push((settings.seed, fits.design.clone(), fits.sweep[degree]));
        let lambdas = fits.lambdas.iter().filter(|_| settings.chart == Against::Lambda);
        self.path = lambdas.map(|&lambda| fits.design.fit(degree, penalty, lambda)).collect();
    }

    fn content(&self, cx: &Context) -> Content {
        let (fit, model) = (cx.fits.sweep[cx.settings.degree], cx.model());
        let data = plot::standard(cx, plot::polynomial_title(cx), &model.predict, |chart| self.ghosts(chart));
        let [errors, weights] = match cx.settings.chart {
            Against::Degree => [by_degree(cx), weights::bar_chart(cx, &fit)],
            Against::Lambda => {
                let x = Axis::linear(-0.6, self.path.len() as f64 - 0.4);
                [self.by_lambda(cx, x), weights::path_chart(cx, &self.path, x, &fit)]
            }
        };
        let has_points = !cx.data.train.is_empty();
        let undecided = has_points && cx.settings.lambda == 0.0 && cx.fits.design.is_underdetermined(fit.degree);
        let headline = verdict::headline(cx);
        let equation = |copy: Button| {
            vec![Item::Text(formula::equation(cx, &model), Ink::Model), Item::Buttons(vec![copy.look(Look::Link)])]
        };
        Content {
            charts: vec![data, errors, weights],
            tools: vec![plot::tools(cx, true), vec![cx.control("chart")]],
            offers: verdict::offers(cx, &headline),
            headline,
            method: cx.polynomial_method(cx.settings.chart == Against::Lambda),
            readouts: cx.error_readouts(model.errors),
            controls: [cx.controls(&["degree", "lambda", "penalty"]), vec![cx.amount_control()]].concat(),
            notes: undecided.then(|| cx.lang.word("note-undecided")).into_iter().collect(),
            details: cx.formula_button().map(equation).unwrap_or_default(),
            more: [
                cx.data_controls(),
                if has_points && cx.settings.more { weights::details(cx, &fit) } else { Vec::new() },
            ]
            .concat(),
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        Timeline {
            setting: "degree",
            values: (0..TERMS).collect(),
            now: cx.settings.degree,
            seconds: 7.8,
            introduces: false,
        }
    }
}

impl FitView {
    fn ghosts(&self, chart: &mut Chart) {
        for (age, (seed, design, fit)) in self.curves.iter().rev().enumerate().skip(1) {
            let strength = 0.42 * 0.82_f32.powi(age as i32 - 1);
            plot::curve(chart, Key("ghost", u64::from(*seed)), Shape::Line(2.0), Ink::Model, |u| {
                design.predict(fit, u)
            })
            .faded(strength);
        }
    }

    fn by_lambda(&self, cx: &Context, x: Axis) -> Chart {
        let mut chart = errors::frame(cx, "errors", "title-by-lambda", x, 1.0);
        let steps = &cx.fits.lambdas;
        let series: Vec<_> =
            self.path.iter().enumerate().map(|(step, fit)| (step as f64, cx.fits.errors_of(fit))).collect();
        let place = errors::lambda_place(steps, cx.settings.lambda);
        chart.x_ticks(errors::lambda_ticks(cx, steps));
        errors::present_column(&mut chart, place);
        errors::noise_level(cx, &mut chart);
        errors::lines(cx, &mut chart, &series, true);
        errors::present(cx, &mut chart, place, cx.fits.errors[cx.settings.degree]);
        if let Some(step) = lowest(series.iter().map(|(_, errors)| errors.validation), cx.fits.rounding()) {
            errors::best(cx, &mut chart, (step as f64, series[step].1.validation));
        }
        errors::pickable(cx, &mut chart, "lambda", &series, |step| steps[step as usize]);
        chart
    }
}

fn by_degree(cx: &Context) -> Chart {
    let mut chart = errors::frame(cx, "errors", "title-by-degree", errors::degree_axis(), 1.0);
    let series: Vec<_> = cx.fits.errors.iter().enumerate().map(|(degree, &errors)| (degree as f64, errors)).collect();
    let (degree, now) = series[cx.settings.degree];
    errors::degree_ticks(cx, &mut chart);
    errors::present_column(&mut chart, degree);
    errors::noise_level(cx, &mut chart);
    errors::lines(cx, &mut chart, &series, true);
    errors::present(cx, &mut chart, degree, now);
    // Where λ has flattened every degree, the least bad of them is no best.
    let best = lowest(series.iter().map(|(_, errors)| errors.validation), cx.fits.rounding());
    if let Some(best) = best.filter(|&best| cx.fits.verdict(best).is_none_or(|verdict| verdict == Verdict::Good)) {
        errors::best(cx, &mut chart, (best as f64, series[best].1.validation));
    }
    errors::pickable(cx, &mut chart, "degree", &series, |degree| degree);
    chart
}
