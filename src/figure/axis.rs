//! How values map onto a plot, and where its ticks go.

use jiff::civil::Date;

use crate::text::{Grain, Lang};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Scale {
    #[default]
    Linear,
    Log,
    /// Linear near zero, and logarithmic beyond the given size on both sides.
    SignedLog(f64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    scale: Scale,
    /// Whether it shows the squares of its values, as an axis of MSE does with an RMSE.
    is_squared: bool,
    /// `low` and `high` after scaling.
    ends: (f64, f64),
}

pub struct Tick {
    pub at: f64,
    pub text: String,
    pub rank: u8,
}

impl Axis {
    fn new(low: f64, high: f64, scale: Scale) -> Self {
        Self { low, high, scale, ..Self::default() }.with_ends()
    }

    fn with_ends(self) -> Self {
        let plain = Self { ends: (0.0, 1.0), ..self };
        Self { ends: (plain.unit(self.low), plain.unit(self.high)), ..self }
    }

    #[must_use]
    pub fn squared(self) -> Self {
        Self { is_squared: true, ..self }.with_ends()
    }

    /// With its high end first.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { low: self.high, high: self.low, ..self }.with_ends()
    }

    pub fn linear(low: f64, high: f64) -> Self {
        Self::new(low, high, Scale::Linear)
    }

    pub fn log(low: f64, high: f64) -> Self {
        Self::new(low, high, Scale::Log)
    }

    pub fn signed_log(knee: f64, reach: f64) -> Self {
        Self::new(-reach, reach, Scale::SignedLog(knee))
    }

    /// From zero up, with most of the room given to the first few times `knee`.
    pub fn compressed(knee: f64, high: f64) -> Self {
        Self::new(0.0, high, Scale::SignedLog(knee))
    }

    /// 0 at the low end and 1 at the high end.
    #[inline(always)]
    pub fn unit(&self, value: f64) -> f64 {
        let value = if self.is_squared { value * value.abs() } else { value };
        let scaled = match self.scale {
            Scale::Linear => value,
            Scale::Log => libm::log(value),
            Scale::SignedLog(knee) => libm::log1p(value.abs() / knee).copysign(value),
        };
        (scaled - self.ends.0) / (self.ends.1 - self.ends.0)
    }

    /// The inverse of [`Self::unit`] on a linear axis.
    pub fn value(&self, unit: f32) -> f64 {
        self.low + f64::from(unit) * (self.high - self.low)
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// At most about `most` round values.
    pub fn ticks(&self, most: usize, lang: Lang) -> Vec<Tick> {
        if self.is_squared {
            let squares = Self::new(self.low * self.low, self.high * self.high, self.scale).ticks(most, lang);
            return squares.into_iter().map(|tick| Tick { at: tick.at.sqrt(), ..tick }).collect();
        }
        // Long strings of zeros would take the plot's room.
        let is_long = |at: f64| matches!(self.scale, Scale::SignedLog(_)) && at.abs() > 1000.0;
        let tick = |(at, rank): (f64, u8)| Tick {
            at,
            text: if is_long(at) { lang.scientific(at, 1) } else { lang.exact(at) },
            rank,
        };
        let power = |value: f64| libm::log10(value).round() as i32;
        let ticks: Vec<(f64, u8)> = match self.scale {
            Scale::Linear => multiples(self.low, self.high, round_up((self.high - self.low) / most as f64)),
            Scale::Log => {
                let steps: &[f64] = if self.high / self.low < 150.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
                let decade = |power: i32| {
                    let rank = move |step: f64| if step == 1.0 { 1 + power.rem_euclid(2) as u8 } else { 3 };
                    steps.iter().map(move |&step| (step * libm::exp10(f64::from(power)), rank(step)))
                };
                (power(self.low).max(-300) - 1..=power(self.high).min(300)).flat_map(decade).collect()
            }
            Scale::SignedLog(knee) => {
                let sizes = (power(knee) + 1..=power(self.high))
                    .step_by(if self.high > 1e3 * knee { 2 } else { 1 })
                    .map(|power| libm::exp10(f64::from(power)));
                let both = |(place, size): (usize, f64)| [size, -size].map(|at| (at, if place == 0 { 3 } else { 2 }));
                sizes.enumerate().flat_map(both).chain([(0.0, 1)]).collect()
            }
        };
        ticks.into_iter().filter(|(at, _)| (-1e-9..=1.0 + 1e-9).contains(&self.unit(*at))).map(tick).collect()
    }

    /// Ticks for an axis that counts days, at steps that suit a clock. `write` is one of [`Grain`]'s forms.
    pub fn clock_ticks(&self, write: fn(Grain, f64) -> String) -> Vec<Tick> {
        const STEPS: [f64; 15] =
            [2., 5., 10., 15., 30., 60., 120., 300., 600., 900., 1800., 3600., 10_800., 21_600., 43_200.];
        const DAY: f64 = 86_400.0;
        let seconds = (self.high - self.low) / 7.0 * DAY;
        let step = match STEPS.into_iter().find(|&step| step >= seconds) {
            _ if seconds <= 1.0 => round_up(seconds.max(1e-3)),
            found => found.unwrap_or(DAY * round_up((seconds / DAY).max(1.0))),
        } / DAY;
        let tick = |(at, rank)| Tick { at, text: write(Grain::of([step]), at), rank };
        multiples(self.low, self.high, step).into_iter().map(tick).collect()
    }

    /// Ticks for an axis that counts days since 1970. Within a day, they give only the time.
    pub fn date_ticks(&self) -> Vec<Tick> {
        const DAYS_A_MONTH: f64 = 30.436_875;
        let days = (self.high - self.low) / 6.0;
        if days < 20.0 {
            return self.clock_ticks(if self.high - self.low < 1.0 { Grain::time_of_day } else { Grain::date });
        }
        let step = [1.0, 2.0, 3.0, 6.0].into_iter().find(|months| months * DAYS_A_MONTH >= days);
        let step = step.unwrap_or(12.0 * round_up((days / DAYS_A_MONTH / 12.0).max(1.0)));
        let month_of = |days: f64| 1970.0 * 12.0 + days / DAYS_A_MONTH;
        let tick = |(month, rank): (f64, u8)| {
            let date = Date::new((month / 12.0) as i16, (month % 12.0) as i8 + 1, 1).ok()?;
            let at = date.duration_since(Date::constant(1970, 1, 1)).as_hours() as f64 / 24.0;
            let text =
                if step < 12.0 { format!("{}-{:02}", date.year(), date.month()) } else { date.year().to_string() };
            self.holds(at).then_some(Tick { at, text, rank })
        };
        multiples(month_of(self.low) - 0.1, month_of(self.high) + 0.1, step).into_iter().filter_map(tick).collect()
    }
}

/// The next of 1, 2 and 5 times a power of ten.
pub fn round_up(value: f64) -> f64 {
    let decade = libm::exp10(libm::log10(value).floor());
    decade * [1.0, 2.0, 5.0].into_iter().find(|step| step * decade >= value * (1.0 - 1e-9)).unwrap_or(10.0)
}

/// Even multiples outrank odd ones, so a crowded axis keeps every other tick.
fn multiples(low: f64, high: f64, step: f64) -> Vec<(f64, u8)> {
    let (first, last) = ((low / step - 1e-9).ceil() as i64, (high / step + 1e-9).floor() as i64);
    (first..=last).take(30).map(|count| (count as f64 * step, 1 + count.rem_euclid(2) as u8)).collect()
}
