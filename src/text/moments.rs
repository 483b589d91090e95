//! Dates and times, which are counted in days, in ISO's forms: no reader can mistake those.

const MILLISECONDS_A_DAY: i64 = 86_400_000;

/// The smallest part of a moment that is written, as its length in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    Millisecond = 1,
    Second = 1000,
    Minute = 60_000,
    Day = 86_400_000,
}

fn milliseconds(days: f64) -> i64 {
    (days * MILLISECONDS_A_DAY as f64).round() as i64
}

impl Grain {
    /// The coarsest that loses nothing of any of these moments.
    pub fn of(days: impl IntoIterator<Item = f64>) -> Self {
        let grain = |days| {
            [Self::Day, Self::Minute, Self::Second].into_iter().find(|&grain| milliseconds(days) % grain as i64 == 0)
        };
        days.into_iter().map(|days| grain(days).unwrap_or(Self::Millisecond)).min().unwrap_or(Self::Day)
    }

    /// The nearest moment of this grain, in milliseconds.
    fn nearest(self, days: f64) -> i64 {
        milliseconds(days).saturating_add(self as i64 / 2).div_euclid(self as i64).saturating_mul(self as i64)
    }

    fn hours_and_minutes(self, milliseconds: i64) -> String {
        let (sign, size) = (if milliseconds < 0 { "-" } else { "" }, milliseconds.unsigned_abs());
        let text = format!("{sign}{:02}:{:02}", size / 3_600_000, size / 60_000 % 60);
        match self {
            Self::Millisecond => format!("{text}:{:02}.{:03}", size / 1000 % 60, size % 1000),
            Self::Second => format!("{text}:{:02}", size / 1000 % 60),
            Self::Minute | Self::Day => text,
        }
    }

    /// A time since midnight or since a start. Its hours may pass 24.
    pub fn clock(self, days: f64) -> String {
        self.hours_and_minutes(self.min(Self::Minute).nearest(days))
    }

    pub fn time_of_day(self, days: f64) -> String {
        self.hours_and_minutes(self.min(Self::Minute).nearest(days).rem_euclid(MILLISECONDS_A_DAY))
    }

    /// `days` counts from 1970-01-01.
    pub fn date(self, days: f64) -> String {
        let Ok(moment) = jiff::Timestamp::from_millisecond(self.nearest(days)) else {
            return super::numbers::UNDEFINED.to_owned();
        };
        let moment = jiff::tz::Offset::UTC.to_datetime(moment);
        let day = format!("{}-{:02}-{:02}", moment.year(), moment.month(), moment.day());
        if self == Self::Day { day } else { format!("{day} {}", self.time_of_day(days)) }
    }
}
