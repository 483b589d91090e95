//! Dates and times as people write them, in days: since 1970-01-01, or since midnight.

use jiff::civil::{Date, Time};

const EPOCH: Date = Date::constant(1970, 1, 1);
const SECONDS_PER_DAY: f64 = 86_400.0;
const MONTHS: [[&str; 2]; 12] = [
    ["january", "enero"],
    ["february", "febrero"],
    ["march", "marzo"],
    ["april", "abril"],
    ["may", "mayo"],
    ["june", "junio"],
    ["july", "julio"],
    ["august", "agosto"],
    ["september", "septiembre"],
    ["october", "octubre"],
    ["november", "noviembre"],
    ["december", "diciembre"],
];

/// The value if the day comes first, and if the month does.
pub fn parse(text: &str) -> [Option<f64>; 2] {
    let Some((date, seconds)) = split_time(text) else { return [None; 2] };
    let days = |date: Date| (date.duration_since(EPOCH).as_secs() as f64 + seconds) / SECONDS_PER_DAY;
    calendar_dates(date).map(|date| date.map(days))
}

/// A time of day, or a time elapsed, whose hours may pass 24.
pub fn time(text: &str) -> Option<f64> {
    let (hours, rest) = text.split_once(':').filter(|(hours, rest)| is_digits(hours) && rest.len() >= 2)?;
    let seconds = match hours.parse::<u16>().ok()? {
        // Only seconds have fractions, so this is a stopwatch's minutes.
        minutes if !rest.contains([':', 'm', 'M']) && rest.contains('.') => {
            60.0 * f64::from(minutes) + clock_seconds(&format!("0:0:{rest}"))?
        }
        ..24 => clock_seconds(text)?,
        hours => 3600.0 * f64::from(hours) + clock_seconds(&format!("0:{rest}"))?,
    };
    Some(seconds / SECONDS_PER_DAY)
}

/// The month and the two digits of `Jan-21`, which is how Excel shortens January 2021.
pub fn short_month(text: &str) -> Option<(i8, i8)> {
    let (month, year) = text.split_once(['-', '/', '\'']).or(text.split_once(' '))?;
    Some((
        named_month(month.trim_end_matches(['.', ' ']))?,
        year.parse().ok().filter(|_| year.len() == 2 && is_digits(year))?,
    ))
}

/// The first day of `2021-Q2`, `Q2 2021` or `2021M04`.
fn period(text: &str) -> Option<Date> {
    let (before, after) = text.split_once(['Q', 'M'])?;
    let (year, number) = match before.trim_end_matches(['-', ' ']) {
        "" => after.split_once(['-', ' ', '/']).map(|(number, year)| (year, number))?,
        year => (year, after),
    };
    let month = (number.parse::<i8>().ok()?.checked_sub(1)?).checked_mul(if text.contains('Q') { 3 } else { 1 })?;
    Date::new(year.parse().ok().filter(|_| year.len() == 4)?, month.checked_add(1)?, 1).ok()
}

fn calendar_dates(text: &str) -> [Option<Date>; 2] {
    if text.contains(char::is_alphabetic) {
        let of_month = |(month, year): (i8, i8)| date(&format!("{year:02}"), &month.to_string(), "1");
        if let Some(start) = short_month(text).and_then(of_month).or_else(|| period(text)) {
            return [Some(start); 2];
        }
    }
    if text.contains([' ', ',']) && !text.contains(char::is_alphabetic) {
        return [None; 2];
    }
    let mut parts = text.split(['-', '/', '.', ',', ' ']).filter(|part| !matches!(*part, "" | "de"));
    let is_year = |part: &str| part.len() == 4 && is_digits(part);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(year), Some(month), day, None] if is_year(year) => [date(year, month, day.unwrap_or("1")); 2],
        [Some(month), Some(year), None, None] if is_year(year) => [date(year, month, "1"); 2],
        [Some(first), Some(second), Some(year), None] => {
            let [day_first, month_first] = [date(year, second, first), date(year, first, second)];
            let month_is_named = !is_digits(first) || !is_digits(second);
            if month_is_named { [day_first.or(month_first); 2] } else { [day_first, month_first] }
        }
        _ => [None; 2],
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (4, year) => year,
        // The century follows POSIX.
        (2, year @ 69..) => 1900 + year,
        (2, year) => 2000 + year,
        _ => return None,
    };
    Date::new(year, month.parse().ok().or_else(|| named_month(month))?, day.parse().ok()?).ok()
}

fn named_month(text: &str) -> Option<i8> {
    let abbreviates = |name: &&str| name.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text));
    (1..).zip(MONTHS).find(|(_, names)| text.len() >= 3 && names.iter().any(abbreviates)).map(|(month, _)| month)
}

/// The date, and the seconds from its midnight in UTC.
fn split_time(text: &str) -> Option<(&str, f64)> {
    let Some((before_colon, _)) = text.split_once(':') else { return Some((text, 0.0)) };
    let (date, time) = text.split_at(before_colon.rfind([' ', 'T'])?);
    let time = time[1..].trim_end_matches(['Z', 'U', 'T', 'C']);
    let (clock, zone) = time.split_at(time.find(['+', '-']).unwrap_or(time.len()));
    Some((date.trim_end_matches([' ', ',']), clock_seconds(clock)? - zone_seconds(zone)?))
}

fn clock_seconds(text: &str) -> Option<f64> {
    let (digits, half_of_day) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (hour, rest) = digits.trim_end().split_once(':')?;
    let (minute, second) = rest.split_once(':').unwrap_or((rest, "0"));
    let hour = match (half_of_day.replace(['.', ' '], "").to_lowercase().as_str(), hour.parse::<i8>().ok()?) {
        ("", hour) => hour,
        ("am", hour @ 1..=12) => hour % 12,
        ("pm", hour @ 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    let to_the_minute = Time::new(hour, minute.parse().ok()?, 0, 0).ok()?;
    let second = second.replace(',', ".").parse::<f64>().ok().filter(|second| (0.0..61.0).contains(second))?;
    Some(to_the_minute.duration_since(Time::midnight()).as_secs() as f64 + second)
}

fn zone_seconds(text: &str) -> Option<f64> {
    let Some((sign, digits)) = text.split_at_checked(1) else { return Some(0.0) };
    let (hours, minutes) = digits.split_at_checked(2)?;
    let minutes: u8 = if minutes.is_empty() { 0 } else { minutes.trim_start_matches(':').parse().ok()? };
    let seconds = f64::from(hours.parse::<u8>().ok()?) * 3600.0 + f64::from(minutes) * 60.0;
    Some(if sign == "-" { -seconds } else { seconds })
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
