//! Totals and averages at the foot of a table, which are not points.

use crate::math::extent;

/// No table ends in more summary rows than this.
pub const MOST_ROWS: usize = 8;
/// A row with no telling label is a summary only if a point would match this rarely by chance.
const COINCIDENCE: f64 = 3e-4;

/// Without any label, a sum proves itself only under this many rows.
const FEWEST_UNLABELLED: f64 = 6.0;
const TELLING: &str = "total|totals|grand total|subtotal|total general|totales|sum|suma|average|averages|avg|mean|\
promedio|median|mediana|std dev|st dev|stdev|standard deviation|variance";
/// These are also the names of people and places.
const COMPANIONS: &str = "min|max|minimum|maximum|mínimo|máximo|highest|lowest|range|count|n|sd|std|se|sem";

/// What a row's first words say of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Telling(&'static str),
    /// Spanish for the mean, but also a word in English.
    Media,
    /// It is a summary only beside another.
    Companion,
}

impl Label {
    pub fn of(text: &str) -> Option<Self> {
        let is = |word: &&str| {
            word.bytes().eq(text.bytes().filter(|byte| !b":.".contains(byte)).map(|byte| byte.to_ascii_lowercase()))
        };
        if text.len() > 20 || !text.starts_with(char::is_alphabetic) {
            return None;
        }
        let other = || is(&"media").then_some(Self::Media).or(COMPANIONS.split('|').find(is).map(|_| Self::Companion));
        TELLING.split('|').find(is).map(Self::Telling).or_else(other)
    }
}

/// One of the last rows.
#[derive(Clone, Copy, Default)]
pub struct Foot {
    pub label: Option<Label>,
    /// Whether it has words where x or y belongs, so that it cannot be a point.
    pub has_words: bool,
    /// Whether the table has no column of words, in which a summary could say what it is.
    pub is_bare: bool,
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
        let (unit, slack) = (libm::exp10(-(decimals(value) as f64)), 1e-12 * (self.high - self.low + value.abs()));
        let miss = (value - self.sum).abs().min((value - self.sum / self.count).abs());
        let is_beyond = self.count >= 4.0 && !(self.low..=self.high).contains(&value);
        let by_chance = unit / (self.high - self.low) / if miss <= slack { self.count } else { 1.0 };
        (miss <= unit / 2.0 + slack).then_some(if is_beyond { 0.0 } else { by_chance.min(1.0) })
    }
}

fn decimals(value: f64) -> usize {
    value.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len())
}

/// Whether the row at `place` holds the sums or the means of the `block` of rows.
pub fn sums_up(columns: [&[f64]; 2], block: std::ops::Range<usize>, place: usize) -> bool {
    let mut given = columns.into_iter().filter(|values| !values[place].is_nan()).peekable();
    block.len() >= 2
        && given.peek().is_some()
        && given.all(|values| Above::new(&values[block.clone()]).chance_of(values[place]).is_some())
}

/// How many of the last rows are summaries. `feet` describes those rows, and missing values are `NaN`.
pub fn count(columns: [&[f64]; 2], feet: &[Foot]) -> usize {
    let first = columns[0].len() - feet.len();
    let mut above = columns.map(|values| Above::new(&values[..first]));
    for skipped in 0..feet.len() {
        let (mut is_sure, mut is_proved) = (false, false);
        let is_summary = |(row, foot): (usize, &Foot)| {
            let given =
                || (0..2).map(|column| (above[column], columns[column][row])).filter(|(_, value)| !value.is_nan());
            let chance: Option<f64> = given().map(|(above, value)| above.chance_of(value)).product();
            let is_full = given().count() == 2;
            // Experiments are often laid out evenly about a centre, or end in a round sum of a few weights.
            let stands_out = |column: usize| {
                let (value, before) = (columns[column][row], columns[column][..first + skipped].iter().rev().take(20));
                above[column].count >= FEWEST_UNLABELLED && !(above[column].low..=above[column].high).contains(&value)
                    || before.map(|&other| decimals(other)).max() < Some(decimals(value))
            };
            let is_no_point = is_full && (!foot.is_bare || stands_out(0) || stands_out(1));
            let proves = |chance: f64| {
                given().count() > 0
                    && (foot.has_words || foot.label == Some(Label::Media) || is_no_point && chance <= COINCIDENCE)
            };
            let is_told = matches!(foot.label, Some(Label::Telling(_)));
            let convinces = is_told || chance.is_some_and(proves);
            let is_extreme = foot.label == Some(Label::Companion)
                && given().all(|(above, value)| value == above.low || value == above.high);
            let follows =
                is_proved || is_sure && (chance.is_some() || foot.has_words || foot.label.is_some() || !is_full);
            is_sure |= convinces;
            // Whatever stands under a labelled and correct total belongs to the foot.
            is_proved |= is_told && is_full && chance.is_some();
            convinces || is_extreme || follows
        };
        if first + skipped >= 2 && (first..).zip(feet).skip(skipped).all(is_summary) && is_sure {
            return feet.len() - skipped;
        }
        above = [0, 1].map(|column| above[column].with(columns[column][first + skipped]));
    }
    0
}
