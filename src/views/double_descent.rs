//! The Double descent view: through the spike and down the other side.

use serde_json::json;

use super::cached::{Cached, Work};

use crate::analysis::claim::double_descent::{claim, earlier_degree};
use crate::analysis::claim::{Claim, NEGLIGIBLE};
use crate::choice::Choice;
use crate::data::Sample;
use crate::figure::{Axis, Chart, ChartName, Shape, Side, Tick};
use crate::math::lowest;
use crate::models::Errors;
use crate::models::polynomial::TERMS;
use crate::models::polynomial::legendre::{self, LegendreSweep, MAX_DEGREE};
use crate::settings::{Key, Setting};
use crate::shared::Shared;
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::charts::{errors, plot, weights};
use crate::views::content::{Content, Headline, Item, Look};
use crate::views::facts::Facts;
use crate::views::report::Report;
use crate::views::{Analysis, Context, Inputs, ShownModel, Timeline, Workings};
use crate::{msg, say};

const A_LITTLE_LAMBDA: f64 = 0.01;

type Sweep = Cached<([Shared<Sample>; 2], f64), LegendreSweep>;

#[derive(Default)]
pub struct DoubleDescentView {
    sweep: Sweep,
    /// The same without λ, to show what λ removes.
    unpenalised: Sweep,
}

fn series(sweep: &LegendreSweep) -> impl Iterator<Item = (f64, Errors)> + Clone {
    sweep.errors.iter().enumerate().map(|(degree, &errors)| (degree as f64, errors))
}

/// The degree with the lowest validation error before the threshold.
fn first_descent(sweep: &LegendreSweep) -> usize {
    lowest(sweep.errors[..sweep.threshold().max(1)].iter().map(|errors| errors.validation), 0.0).unwrap_or(0)
}

impl Analysis for DoubleDescentView {
    fn refit(&mut self, inputs: &Inputs) {
        let (data, lambda) = (inputs.data, inputs.settings.model.lambda);
        for (sweep, lambda) in [(&mut self.sweep, Some(lambda)), (&mut self.unpenalised, (lambda > 0.0).then_some(0.0))]
        {
            match lambda.filter(|_| !data.train.is_empty()) {
                Some(lambda) => {
                    let sets = [data.train.sample.clone(), data.validation.sample.clone()];
                    sweep.ensure(inputs, (sets, lambda), || LegendreSweep::new(&data.train, &data.validation, lambda));
                }
                None => *sweep = Sweep::default(),
            }
        }
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.sweep, &mut self.unpenalised]
    }

    fn content(&self, cx: &Context) -> Content {
        let model = cx.model();
        let mut data = plot::standard(cx, plot::fit_title(cx), &model.predict, |_| {});
        // Degree 100 turns too fast for the usual samples, most of all near the ends.
        let reach = data.x.high;
        let places = (0..=800).map(|step| -reach * libm::cos(std::f64::consts::PI * f64::from(step) / 800.0));
        let fine: Vec<_> = places.map(|u| data.unit((u, (model.predict)(u)))).collect();
        if let Some(curve) = data.mark_mut("model") {
            (curve.points, curve.shape, curve.alpha) =
                (fine, Shape::Line(2.8), if self.sweep.is_stale() { 0.45 } else { 1.0 });
        }
        let penalised = cx.settings.model.lambda > 0.0;
        let little =
            cx.button("a-little-lambda", Action::Set(Setting::Lambda(if penalised { 0.0 } else { A_LITTLE_LAMBDA })));
        let has_gaps = self.sweep.latest().is_some_and(|sweep| sweep.errors.iter().any(|errors| errors.train.is_nan()));
        let mut degree = cx.slider(Key::Degree);
        degree.play = Some(cx.play_button());
        Content {
            charts: vec![data, self.errors(cx), self.coefficients(cx)],
            tools: vec![plot::tools(cx, true)],
            headline: cx.too_few_points().unwrap_or_else(|| self.headline(cx)),
            method: cx.penalty_method(cx.lang.word("legendre-ridge")),
            readouts: cx.error_readouts(model.errors),
            subject: ChartName::Errors,
            // At the threshold the fit is a thicket, and only this chart can be read.
            largest: ChartName::Errors,
            controls: vec![
                Item::Slider(degree),
                cx.control(Key::Lambda),
                Item::Buttons(vec![little.look(Look::Switch(penalised))]),
            ],
            notes: ["note-legendre", "note-legendre-penalty"]
                .into_iter()
                .chain(has_gaps.then_some("note-out-of-digits"))
                .map(|id| cx.lang.word(id))
                .collect(),
            more: [vec![cx.amount_control()], cx.data_controls(), cx.controls(&[Key::Speed])].concat(),
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let slow_until = cx.data.train.len() + 12;
        let values = (0..=MAX_DEGREE).filter(|&degree| degree <= slow_until || degree.is_multiple_of(4)).collect();
        Timeline::of_setting(Key::Degree, values, cx.settings.model.degree, 13.0)
    }

    fn model<'a>(&'a self, cx: &Context<'a>) -> Option<ShownModel<'a>> {
        let Some(sweep) = self.sweep.latest() else { return Some(ShownModel::undefined()) };
        let (fit, units) = (&sweep.fits[cx.settings.model.degree], [(1.0, 0.0), cx.data.u_from_x()]);
        let weights = (fit.len() <= TERMS)
            .then(|| units.map(|(slope, offset)| legendre::basis().power_weights(fit, slope, offset)));
        Some(ShownModel {
            predict: Box::new(|u| legendre::predict(fit, u)),
            errors: sweep.errors[cx.settings.model.degree],
            verdict: None,
            degree: Some(cx.settings.model.degree),
            weights,
        })
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        if let Some(sweep) = self.sweep.fresh() {
            report.add_steps(cx, series(sweep));
            report.add("legendre_coefficients", json!(sweep.fits[cx.settings.model.degree]));
            report.add("threshold", json!(sweep.threshold()));
        }
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        self.sweep.fresh().map(Workings::DoubleDescent)
    }

    fn facts(&self, _: &Context) -> Facts {
        Facts::default().with([("threshold", self.sweep.fresh().map_or(f64::NAN, |sweep| sweep.threshold() as f64))])
    }
}

impl DoubleDescentView {
    fn headline(&self, cx: &Context) -> Headline {
        let Some(sweep) = self.sweep.latest() else { return cx.working() };
        if cx.data.validation.is_empty() {
            return cx.cannot_judge().unwrap_or_default();
        }
        let (degree, threshold, best) = (cx.settings.model.degree, sweep.threshold(), first_descent(sweep));
        let error = |sweep: &LegendreSweep, degree: usize| cx.error_text(sweep.errors[degree].validation);
        let (plain, negligible) = (self.unpenalised.latest(), 0.1 * NEGLIGIBLE * cx.fits.spread() + cx.fits.rounding());
        let claim = claim(&sweep.errors, degree, threshold, plain.is_some(), negligible);
        let at = |degree: usize| sweep.errors[degree].validation;
        let id = match plain {
            Some(plain) if claim == Claim::WithPenalty && plain.errors[threshold].train.is_nan() => {
                "why-only-with-penalty".to_owned()
            }
            _ if claim == Claim::PastThreshold && at(degree) > 1.1 * at(threshold) + negligible => {
                "why-worse-past-threshold".to_owned()
            }
            _ => format!("why-{}", claim.name()),
        };
        let earlier = earlier_degree(degree, threshold);
        let is_a_change = [Claim::FirstDescent, Claim::Climbing, Claim::SecondDescent].contains(&claim);
        let [now, then] = cx.error_texts([at(degree), at(if is_a_change { earlier } else { degree })]);
        let why = msg!(id, now = now, earlier = earlier, then = then)
            .with("best", best)
            .with("least", error(sweep, best))
            .with("spike", error(sweep, threshold))
            .with("without", error(plain.unwrap_or(sweep), threshold))
            .with("weights", degree + 1);
        cx.headline(claim, why)
    }

    fn errors(&self, cx: &Context) -> Chart {
        let mut chart = errors::frame(
            cx,
            ChartName::Errors,
            say!(cx.lang, "title-by-knob", knob = cx.knob_name()),
            Axis::compressed(10.0, MAX_DEGREE as f64),
            100.0,
        );
        chart.stale = self.sweep.is_stale();
        let tick = |(degree, rank): (u8, u8)| Tick { at: degree.into(), text: degree.to_string(), rank };
        chart.x_ticks([(0, 1), (5, 2), (10, 1), (20, 1), (30, 2), (50, 1), (70, 2), (100, 1)].map(tick));
        errors::noise_level(cx, &mut chart);
        let Some(sweep) = self.sweep.latest() else { return chart };
        let (all, threshold): (Vec<_>, _) = (series(sweep).collect(), sweep.threshold() as f64);
        let (degree, now) = all[cx.settings.model.degree];
        errors::playhead(&mut chart, degree);
        chart.upright("threshold", Shape::Line(1.5), Ink::Muted, threshold);
        chart.write(
            "threshold-name",
            Shape::Label(Side::Right),
            Ink::Muted,
            (threshold, chart.y.high),
            cx.lang.word(if sweep.threshold() + 1 < sweep.train.len() { "threshold-of-x" } else { "threshold" }),
        );
        if let Some(unpenalised) = self.unpenalised.latest() {
            let points = series(unpenalised).map(|(degree, errors)| (degree, errors.validation));
            chart.add("unpenalised", Shape::Line(1.4), Ink::Validation, points).faded(0.45);
            chart.legend.push((Shape::Line(1.0), Ink::Validation, cx.lang.word("without-lambda")));
        }
        errors::lines(cx, &mut chart, &all, false);
        errors::present(cx, &mut chart, degree, now);
        errors::pickable(cx, &mut chart, Key::Degree, &all, |degree| degree);
        chart
    }

    fn coefficients(&self, cx: &Context) -> Chart {
        let slots = (cx.settings.model.degree + 1).max(TERMS);
        let mut chart =
            weights::frame(cx, ChartName::Weights, "title-legendre", Axis::linear(-0.5, slots as f64 - 0.5));
        chart.stale = self.sweep.is_stale();
        chart.x_ticks(chart.x.ticks(6, cx.lang));
        if let Some(sweep) = self.sweep.latest() {
            weights::bars(cx, &mut chart, &sweep.fits[cx.settings.model.degree], slots);
        }
        chart
    }
}
