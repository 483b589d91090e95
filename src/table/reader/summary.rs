//! Totals and averages at the foot of a table, which are not points.

use crate::stats::extent;

/// No table ends in more summary rows than this.
pub const MOST_ROWS: usize = 8;
/// A row with no telling label is a summary only if a point would match this rarely by chance.
const COINCIDENCE: f64 = 3e-4;

const TELLING: [&str; 21] = [
    "total",
    "totals",
    "grand total",
    "total general",
    "totales",
    "sum",
    "suma",
    "average",
    "averages",
    "avg",
    "mean",
    "promedio",
    "median",
    "mediana",
    "count",
    "sd",
    "std",
    "std dev",
    "stdev",
    "standard deviation",
    "variance",
];
/// These are also the names of people and things.
const HINTS: [&str; 7] = ["min", "max", "minimum", "maximum", "mínimo", "máximo", "media"];

/// What a row's first words say of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Telling(&'static str),
    Hint,
}

impl Label {
    pub fn of(text: &str) -> Option<Self> {
        let is = |word: &&str| word.eq_ignore_ascii_case(text.trim_end_matches([':', '.']));
        TELLING.into_iter().find(is).map(Self::Telling).or(HINTS.iter().any(is).then_some(Self::Hint))
    }
}

/// One of the last rows.
#[derive(Clone, Copy, Default)]
pub struct Foot {
    pub label: Option<Label>,
    /// Whether it has words where x or y belongs, so that it cannot be a point.
    pub has_words: bool,
}

/// The values above some row of one column.
#[derive(Clone, Copy)]
struct Above {
    count: f64,
    sum: f64,
    low: f64,
    high: f64,
}

impl Above {
    fn new(values: &[f64]) -> Self {
        let (low, high) = extent(values.iter().copied());
        let add = |(count, sum): (f64, f64), value: &f64| {
            if value.is_nan() { (count, sum) } else { (count + 1.0, sum + value) }
        };
        let (count, sum) = values.iter().fold((0.0, 0.0), add);
        Self { count, sum, low, high }
    }

    fn with(self, value: f64) -> Self {
        let more = Self::new(&[value]);
        Self {
            count: self.count + more.count,
            sum: self.sum + more.sum,
            low: self.low.min(value),
            high: self.high.max(value),
        }
    }

    /// If `value` is the sum or the mean, to the digits that it shows: how often a point would be so by chance.
    fn chance_of(self, value: f64) -> Option<f64> {
        let decimals = value.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let (unit, slack) = (libm::exp10(-(decimals as f64)), 1e-12 * (self.high - self.low + value.abs()));
        let miss = (value - self.sum).abs().min((value - self.sum / self.count).abs());
        let is_beyond = self.count >= 4.0 && !(self.low..=self.high).contains(&value);
        let by_chance = unit / (self.high - self.low) / if miss <= slack { self.count } else { 1.0 };
        (miss <= unit / 2.0 + slack).then_some(if is_beyond { 0.0 } else { by_chance.min(1.0) })
    }
}

/// How many of the last rows are summaries. `feet` describes those rows, and missing values are `NaN`.
pub fn count(columns: [&[f64]; 2], feet: &[Foot]) -> usize {
    let first = columns[0].len() - feet.len();
    let mut above = columns.map(|values| Above::new(&values[..first]));
    for skipped in 0..feet.len() {
        let mut is_sure = false;
        let is_summary = |(row, foot): (usize, &Foot)| {
            let given =
                || (0..2).map(|column| (above[column], columns[column][row])).filter(|(_, value)| !value.is_nan());
            let chance: Option<f64> = given().map(|(above, value)| above.chance_of(value)).product();
            let is_hinted = foot.label == Some(Label::Hint);
            let is_full = given().count() == 2;
            let proves =
                |chance: f64| given().count() > 0 && (foot.has_words || is_hinted || is_full && chance <= COINCIDENCE);
            let convinces = matches!(foot.label, Some(Label::Telling(_))) || chance.is_some_and(proves);
            let is_extreme = is_hinted && given().all(|(above, value)| value == above.low || value == above.high);
            let follows = is_sure && (chance.is_some() || foot.has_words || is_hinted || !is_full);
            is_sure |= convinces;
            convinces || is_extreme || follows
        };
        if first + skipped >= 2 && (first..).zip(feet).skip(skipped).all(is_summary) && is_sure {
            return feet.len() - skipped;
        }
        above = [0, 1].map(|column| above[column].with(columns[column][first + skipped]));
    }
    0
}
