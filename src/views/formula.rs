//! The polynomial on screen, written out: rounded to be read, and in full to be pasted.

use crate::data::edits::Set;
use crate::math::extent;
use crate::models::polynomial::newton::Newton;
use crate::text::{Grain, superscript};
use crate::views::{Context, ShownModel};
use crate::{msg, say};

/// A spreadsheet counts its dates from this many days before 1970.
const SPREADSHEET_EPOCH: u32 = 25_569;
/// Spreadsheets refuse brackets that go much deeper than this.
const MOST_NESTED: usize = 50;
/// The most significant digits that a weight is shown with: for x, and failing that for u.
const MOST_DIGITS: [i32; 2] = [9, 12];

/// The weights for powers of u or of x, and the x or u at which to try them.
struct Powers<'a> {
    weights: &'a [f64],
    /// Each place, and the model's own value there.
    probes: Vec<(f64, f64)>,
}

impl<'a> Powers<'a> {
    fn new(cx: &Context, model: &'a ShownModel, in_x: bool) -> Option<Self> {
        let (train, weights) = (&cx.data.train, &model.weights.as_ref()?[usize::from(in_x)]);
        let ends =
            <[f64; 2]>::from(extent(train.u().iter().copied())).map(|end| train.u().iter().position(|&u| u == end));
        let probe = |place: usize| {
            (if in_x { cx.data.x_of(Set::Train, place) } else { train.u()[place] }, (model.predict)(train.u()[place]))
        };
        let probes: Vec<_> = (0..train.len().min(50)).chain(ends.into_iter().flatten()).map(probe).collect();
        (!probes.is_empty()).then_some(Self { weights, probes })
    }

    /// Whether somebody who works out the sum with these weights gets the model's values.
    fn are_within(&self, tolerance: f64, weights: &[f64]) -> bool {
        self.probes.iter().all(|&(x, value)| {
            let sum =
                |size: fn(f64) -> f64| weights.iter().rev().fold(0.0, |sum, &weight| sum * size(x) + size(weight));
            (sum(|same| same) - value).abs() + 2.0 * f64::EPSILON * sum(f64::abs) <= tolerance
        })
    }

    /// The weights with as few digits as stay within `tolerance`, but three at least. A term under `dust` goes.
    fn rounded(&self, tolerance: f64, dust: f64, most_digits: i32) -> Option<Vec<f64>> {
        let reach = self.probes.iter().fold(0.0, |most, probe| probe.0.abs().max(most));
        let round = |step: f64| {
            let round_one = |(power, &weight): (usize, &f64)| {
                if weight.abs() * libm::pow(reach, power as f64) <= dust {
                    return 0.0;
                }
                let place = libm::log10(step) - if power > 0 { power as f64 * libm::log10(reach) } else { 0.0 };
                let digits =
                    (libm::log10(weight.abs()).floor() - place.floor() + 1.0).clamp(3.0, f64::from(most_digits));
                format!("{weight:.*e}", digits as usize - 1).parse().unwrap_or(weight)
            };
            self.weights.iter().enumerate().map(round_one).collect::<Vec<f64>>()
        };
        [10.0, 1.0, 0.1, 0.01]
            .into_iter()
            .map(|times| round(times * tolerance))
            .find(|weights| self.are_within(tolerance, weights))
    }
}

fn height(cx: &Context) -> f64 {
    let (low, high) = cx.data.y_range();
    high - low
}

/// The weights for powers of x, unless a computer's digits are too few for them to give the fit.
pub fn sound_raw_weights<'a>(cx: &Context, model: &'a ShownModel) -> Option<&'a [f64]> {
    let powers = Powers::new(cx, model, true)?;
    powers.are_within(1e-5 * height(cx) + cx.fits.rounding(), powers.weights).then_some(powers.weights)
}

/// Text in `x`, with + - * / ^ and brackets, that gives the model's values.
pub fn exact(cx: &Context, x: &str) -> Option<String> {
    let (model, train) = (cx.model(), &cx.data.train);
    let degree = model.degree.filter(|_| model.errors.train.is_finite())?;
    let signed = |value: f64| format!("{} {:?}", if value < 0.0 { '-' } else { '+' }, value.abs());
    if let Some(powers) =
        Powers::new(cx, &model, true).filter(|powers| powers.are_within(cx.fits.rounding() / 10.0, powers.weights))
    {
        let term = |(power, &weight): (usize, &f64)| match power {
            0 => format!("{weight:?}"),
            _ if weight == 0.0 => String::new(),
            1 => format!(" {}*{x}", signed(weight)),
            _ => format!(" {}*{x}^{power}", signed(weight)),
        };
        return Some(powers.weights.iter().enumerate().map(term).collect());
    }
    let spare =
        (0..=4 * degree).map(|step| libm::cos(std::f64::consts::PI * (step as f64 + 0.5) / (4 * degree + 1) as f64));
    let u: Vec<f64> = train.u().iter().copied().chain(spare).collect();
    let x_at = |(place, &u): (usize, &f64)| {
        if place < train.len() { cx.data.x_of(Set::Train, place) } else { cx.data.x_at(u) }
    };
    let (places, width): (Vec<f64>, _) =
        (u.iter().enumerate().map(x_at).collect(), cx.data.x_at(1.0) - cx.data.x_at(-1.0));
    let Newton { terms, unit } =
        Newton::through(&places, train.len(), degree, width, |place| (model.predict)(u[place]));
    let ((_, last), outer) = terms.split_last().filter(|_| terms.iter().all(|term| term.1.is_finite()))?;
    let divided = if unit == 1.0 { String::new() } else { format!("/{unit:?}") };
    let factor = |node: f64| format!("({x} {}){divided}*", signed(-node));
    let nested = |terms: &[(f64, f64)], inner: &str| {
        let opening: String = terms.iter().map(|&(node, weight)| format!("{weight:?} + {}(", factor(node))).collect();
        format!("{opening}{inner}{}", ")".repeat(terms.len()))
    };
    if outer.len() <= MOST_NESTED {
        return Some(nested(outer, &format!("{last:?}")));
    }
    // The first terms become a sum of their own, and their factors multiply the rest.
    let (first, rest) = outer.split_at(MOST_NESTED);
    let factors: String = first.iter().map(|&(node, _)| factor(node)).collect();
    Some(format!("{} + {factors}({})", nested(first, "0"), nested(rest, &format!("{last:?}"))))
}

/// With x in cell A2, and the language's decimal mark.
pub fn for_spreadsheet(cx: &Context) -> Option<String> {
    let is_date = cx.data.table().is_some_and(|table| table.x_is_date);
    let formula = exact(cx, &if is_date { format!("(A2 - {SPREADSHEET_EPOCH})") } else { "A2".to_owned() })?;
    Some(format!("={}", formula.replace('.', &cx.lang.word("number-decimal"))))
}

/// Rounded so little that, typed back in, it misses the points by about as much as the fit does.
pub fn equation(cx: &Context, model: &ShownModel) -> String {
    let tolerance = (0.1 * model.errors.train).clamp(1e-5 * height(cx), 2e-3 * height(cx));
    let table = cx.data.table();
    let written = |in_x: bool| {
        let powers = Powers::new(cx, model, in_x)?;
        // Generated x is u itself.
        let weights =
            powers.rounded(tolerance, cx.fits.rounding() / 20.0, MOST_DIGITS[usize::from(!in_x || table.is_none())])?;
        let (sign, letter) =
            (if powers.are_within(cx.fits.rounding(), &weights) { '=' } else { '≈' }, if in_x { 'x' } else { 'u' });
        let mut terms = String::new();
        for (k, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0.0) {
            terms += match (terms.is_empty(), weight < 0.0) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " +\u{A0}",
                (false, true) => " −\u{A0}",
            };
            terms.extend((k == 0 || weight.abs() != 1.0).then(|| cx.lang.exact(weight.abs())));
            terms.extend((k > 0).then_some(letter));
            terms.extend((k > 1).then(|| superscript(k as i32)));
        }
        Some(format!("ŷ {sign} {}", if terms.is_empty() { "0" } else { &terms }))
    };
    let Some(table) = table else { return written(true).unwrap_or_else(|| cx.lang.word("equation-too-fine")) };
    let ends = [-1.0, 1.0].map(|u| cx.data.x_at(u));
    let u = if table.x_is_date || table.x_is_time {
        let [first, last] =
            ends.map(|x| if table.x_is_date { Grain::of(ends).date(x) } else { Grain::of(ends).clock(x) });
        msg!("u-between", first = first, last = last)
    } else {
        let (centre, half) = (cx.data.x_at(0.0), cx.lang.exact((ends[1] - ends[0]) / 2.0));
        let shift = format!("{} {}", if centre < 0.0 { '+' } else { '−' }, cx.lang.exact(centre.abs()));
        msg!("u-from-x", shift = shift, half = half)
    };
    // Nobody thinks of a time of day in days.
    match (written(true).filter(|_| !table.x_is_time), written(false)) {
        (Some(text), _) if table.x_is_date => format!("{text}\n{}", say!(cx.lang, "equation-in-days", u = u)),
        (Some(text), _) => format!("{text}\n{}", say!(cx.lang, "equation-in-x", u = u)),
        (None, Some(text)) => format!("{text}\n{}", say!(cx.lang, "equation-in-u", u = u)),
        (None, None) => format!("{}\n{}", cx.lang.word("equation-too-fine"), say!(cx.lang, "equation-in-x", u = u)),
    }
}
