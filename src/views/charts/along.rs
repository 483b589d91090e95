//! An axis of a setting's steps, each with the same room, which a touch picks among.

use super::{errors, knob};
use crate::figure::{Axis, Chart, Tick};
use crate::msg;
use crate::settings::Key;
use crate::text::Message;
use crate::views::Context;

pub struct Along {
    pub key: Key,
    pub values: Vec<f64>,
    /// What it counts, to go in a title.
    pub name: Message,
}

impl Along {
    pub fn knob(cx: &Context) -> Self {
        Self { key: cx.knob_key(), values: cx.fits.knob.0.clone(), name: cx.knob_name() }
    }

    pub fn lambda(cx: &Context) -> Self {
        Self { key: Key::Lambda, values: cx.fits.lambdas.clone(), name: msg!("lambda-knob") }
    }

    pub fn trees(cx: &Context) -> Self {
        Self { key: Key::Trees, values: cx.steps(Key::Trees).0, name: msg!("trees-knob") }
    }

    pub fn axis(&self) -> Axis {
        match self.key {
            Key::Lambda => Axis::linear(-0.6, self.values.len() as f64 - 0.4),
            _ => knob::axis(self.values.len()),
        }
    }

    /// Where a value falls among the steps.
    pub fn place(&self, value: f64) -> f64 {
        if self.key == Key::Lambda {
            return errors::lambda_place(&self.values, value);
        }
        let between = |(place, [from, to]): (usize, &[f64; 2])| {
            Some((value - from) / (to - from))
                .filter(|share| (0.0..=1.0).contains(share))
                .map(|share| place as f64 + share)
        };
        let only = (self.values == [value]).then_some(0.0);
        self.values.array_windows().enumerate().find_map(between).or(only).unwrap_or(f64::NAN)
    }

    pub fn present(&self, cx: &Context) -> f64 {
        self.place(cx.steps(self.key).1)
    }

    /// The ticks, a column behind the present value, and the touch.
    pub fn mark(&self, cx: &Context, chart: &mut Chart) {
        let (steps, present) =
            (|| self.values.iter().enumerate().map(|(step, &value)| (step as f64, value)), self.present(cx));
        let rank = |at: f64| if at == present { 0 } else { 1 + (at % 2.0) as u8 };
        match self.key {
            Key::Lambda => chart.x_ticks(errors::lambda_ticks(cx, &self.values)),
            _ => chart.x_ticks(steps().map(|(at, value)| Tick { at, text: cx.lang.exact(value), rank: rank(at) })),
        }
        chart.x_name = cx.label(self.key);
        chart.pick_along_x(self.key, steps());
        errors::present_column(chart, present);
    }

    /// The step under the pointer.
    pub fn hovered(&self, cx: &Context, chart: &Chart) -> Option<usize> {
        let [hovered, _] = errors::hovered(cx, chart)?;
        self.values.iter().position(|&value| value == hovered)
    }
}
