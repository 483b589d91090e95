//! What the order of the rows says about times and dates that are written short.

const HOUR: f64 = 1.0 / 24.0;
const NUDGE: f64 = 1e-9;
/// From a date after February 1900 to the same date a century on.
const CENTURY: f64 = 36_525.0;
/// The day on which two-digit years turn back from 2068 to 1969.
const PIVOT: f64 = CENTURY - 365.0;

/// A log that runs on in small steps has passed midnight, or on a 12-hour clock noon, where its clock starts again.
pub fn carry_the_clock(days: &mut [f64]) {
    let steps = |period: f64| days.windows(2).map(move |pair| (pair[1] - pair[0]).rem_euclid(period));
    let runs_on = |period: f64, longest: f64| steps(period).all(|step| step <= longest + NUDGE);
    let is_one_night = days.len() > 3 && steps(1.0).sum::<f64>() < 1.0 && runs_on(1.0, 10.0 * HOUR);
    let period = if days.iter().all(|&day| day < 1.0) && (runs_on(1.0, 6.0 * HOUR) || is_one_night) {
        1.0
    } else if days.iter().all(|day| (HOUR - NUDGE..13.0 * HOUR).contains(day)) && runs_on(0.5, 3.0 * HOUR) {
        0.5
    } else {
        return;
    };
    for row in 1..days.len() {
        days[row] += period * ((days[row - 1] - days[row]) / period - NUDGE).ceil();
    }
}

/// Dates in order that leap from the 2060s to about 1970 had two-digit years, and the 2060s were the 1960s.
pub fn mend_the_century(days: &mut [f64]) {
    let leaps = |pair: &[f64]| {
        let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        high < PIVOT && low >= PIVOT - CENTURY && high - low > 0.89 * CENTURY
    };
    let Some(last) = days.windows(2).position(leaps) else { return };
    let (before, after) = days.split_at_mut(last + 1);
    let rises = before[last] > after[0];
    let in_order = |side: &[f64]| side.is_sorted_by(|a, b| if rises { a <= b } else { a >= b });
    if in_order(before) && in_order(after) && before.len() + after.len() > 3 {
        (if rises { before } else { after }).iter_mut().for_each(|day| *day -= CENTURY);
    }
}
