//! Other fits to the points on screen, each with its own letter and colour.

use super::cached::{Cached, Sets, Work};
use super::charts::along::Along;
use super::charts::{errors, plot};
use super::{Context, Inputs};
use crate::analysis::sweep::Sweep;
use crate::views::charts::data_axes;
use crate::views::charts::small_plots;

use crate::figure::{Chart, ChartName, Dot, Shape, Side};
use crate::models::{Errors, Grid, Hyper, Model};
use crate::settings::{Key, MOST_PINS, Part};

use crate::theme::Ink;

const LETTERS: [&str; MOST_PINS] = ["A", "B", "C", "D"];

#[derive(Default)]
pub struct PinnedFits(Vec<Cached<(Sets, Model), Sweep>>);

pub struct PinnedFit<'a> {
    pub model: Model,
    pub errors: Errors,
    pub sweep: &'a Sweep,
    place: usize,
}

impl PinnedFit<'_> {
    fn ink(&self) -> Ink {
        Ink::Series(1 + self.place as u8)
    }

    fn name(&self, cx: &Context) -> String {
        format!("{}: {}", LETTERS[self.place], cx.lang.say(&cx.full_name(self.model)))
    }
}

impl PinnedFits {
    pub fn refit(&mut self, inputs: &Inputs, models: &[Model]) {
        let &Inputs { data, fits, .. } = inputs;
        self.0.resize_with(models.len(), Cached::default);
        for (cached, &Model { family, hyper }) in self.0.iter_mut().zip(models) {
            cached.ensure(inputs, (inputs.sets(), Model { family, hyper }), || {
                let (knob, step) = family.knob_with(&data.train, hyper.value);
                fits.sweep(family, Grid::one(Hyper { value: knob.0[step], ..hyper })).hurried()
            });
        }
    }

    pub fn work(&mut self) -> impl Iterator<Item = &mut dyn Work> {
        self.0.iter_mut().map(|cached| cached as _)
    }

    pub fn all(&self) -> impl Iterator<Item = PinnedFit<'_>> {
        self.0.iter().enumerate().filter_map(|(place, cached)| {
            let sweep = cached.fresh()?;
            let model = Model { family: sweep.fitting.family, hyper: sweep.fitting.grid.reach() };
            Some(PinnedFit { model, errors: sweep.errors[0], sweep, place })
        })
    }

    /// Over the data.
    pub fn curves(&self, cx: &Context, chart: &mut Chart) {
        for fit in self.all() {
            let (curve, shape) = (fit.sweep.curve(0), Shape::Line(2.4));
            // The model on screen would hide its own pin, which so shows as a glow around it.
            let (drawn, strength) =
                if fit.model == cx.fits.model { (Shape::Line(10.0), 0.35) } else { (shape.clone(), 1.0) };
            plot::fitted(chart, ("pinned", fit.place), fit.model.family, drawn, fit.ink(), &curve).faded(strength);
            // The letter goes where this curve is furthest from the others.
            let others: Vec<_> =
                self.all().filter(|other| other.place != fit.place).map(|other| other.sweep.curve(0)).collect();
            let own = cx.model().predict;
            let room = |&u: &f64| {
                others
                    .iter()
                    .map(|other| other(u))
                    .chain([own(u)])
                    .fold(f64::MAX, |room, y| room.min((y - curve(u)).abs()))
            };
            let is_in_sight = |&u: &f64| (0.08..0.92).contains(&chart.y.unit(curve(u)));
            let places =
                (0..24).map(|step| (f64::from(step) - 11.9 + 0.25 * fit.place as f64) / 12.5).filter(is_in_sight);
            if let Some(u) = places.max_by(|a, b| room(a).total_cmp(&room(b))) {
                chart.write(("letter", fit.place), Shape::Tag, fit.ink(), (u, curve(u)), LETTERS[fit.place].to_owned());
            }
            chart.legend.push((shape, fit.ink(), fit.name(cx)));
        }
    }

    /// On the error chart. One that has no place along it is a level line at its validation error.
    pub fn places(&self, cx: &Context, chart: &mut Chart, along: &Along) {
        for fit in self.all().filter(|_| !cx.settings.hides(Part::Validation)) {
            let (Model { family, hyper }, own) = (fit.model, cx.fits.model.hyper);
            let value = match along.key {
                Key::Lambda => (hyper.value == own.value).then_some(hyper.lambda),
                Key::Trees => (hyper.value == own.value).then_some(hyper.bag.trees as f64),
                _ => Some(hyper.value),
            };
            let (ink, letter, y) = (fit.ink(), LETTERS[fit.place].to_owned(), fit.errors.validation);
            match value.filter(|_| family == cx.family()).map(|value| along.place(value)).filter(|x| x.is_finite()) {
                Some(x) => {
                    let ends = [(x, fit.errors.train), (x, y)];
                    chart.add(("pin-gap", fit.place), Shape::Stems(2.4), ink, ends);
                    chart.add(("pin", fit.place), Shape::Dots(Dot::Halo, 9.0), ink, ends);
                    chart.write(("letter", fit.place), Shape::Label(Side::Above), ink, (x, y), letter);
                }
                None => {
                    chart.add(("pin-level", fit.place), Shape::Line(1.6), ink, [(chart.x.low, y), (chart.x.high, y)]);
                    chart.write(("level", fit.place), Shape::EndLabel, ink, (chart.x.high, y), letter);
                }
            }
        }
    }

    /// Each in a plot of its own.
    pub fn side_by_side(&self, cx: &Context) -> Chart {
        let mut chart = small_plots::frame(cx, ChartName::Grid, cx.lang.word("title-grid"));
        for fit in self.all() {
            let mut panel = small_plots::one(cx, fit.model.family, fit.ink(), &fit.sweep.curve(0));
            (panel.title, panel.note) = (fit.name(cx), errors::in_brief(cx, fit.errors));
            panel.x_ticks(data_axes::x_ticks(cx, panel.x, 5));
            panel.y_ticks(panel.y.ticks(4, cx.lang));
            small_plots::add(cx, &mut chart, panel, fit.ink(), Vec::new());
        }
        chart
    }
}
