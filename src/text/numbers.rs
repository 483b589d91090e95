//! Numbers as a reader of each language writes them.

use std::sync::OnceLock;

use super::{CODES, Lang};

/// What stands in for a number that is undefined.
pub(super) const UNDEFINED: &str = "–";

struct Marks {
    decimal: String,
    thousands: String,
    /// Whole parts with fewer digits than this get no thousands mark.
    grouped_from: usize,
}

impl Lang {
    fn marks(self) -> &'static Marks {
        static MARKS: [OnceLock<Marks>; CODES.len()] = [const { OnceLock::new() }; _];
        MARKS[self.0].get_or_init(|| Marks {
            decimal: self.word("number-decimal"),
            thousands: self.word("number-thousands"),
            grouped_from: self.word("number-grouped-from").parse().unwrap_or(4),
        })
    }

    /// A number as somebody types it, with either decimal mark. In a whole number either can mark thousands.
    pub fn typed_number(self, typed: &str, is_whole: bool) -> Option<f64> {
        let text: String = typed.trim().trim_end_matches(['%', '×']).split_whitespace().collect();
        let groups = || text.split([',', '.']);
        let may_be_grouped =
            is_whole || text.contains(&self.marks().thousands) && !text.contains(&self.marks().decimal);
        let is_grouped = may_be_grouped && !text.starts_with('0') && groups().skip(1).all(|group| group.len() == 3);
        let plain = if is_grouped { groups().collect() } else { text.replace(',', ".") };
        plain.replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// The same number, ready to be typed over.
    pub fn to_type(self, value: f64) -> String {
        let rounded: f64 = format!("{value:.11e}").parse().unwrap_or(value);
        let is_extreme = rounded != 0.0 && !(1e-4..1e12).contains(&rounded.abs());
        if is_extreme { format!("{rounded:e}") } else { rounded.to_string() }.replace('.', &self.marks().decimal)
    }

    /// A measured value: two decimals, fewer when it is large, and two significant digits when it is small.
    pub fn number(self, value: f64) -> String {
        self.finer_number(value, 0)
    }

    /// The same with `more` digits.
    pub fn finer_number(self, value: f64, more: usize) -> String {
        match value.abs() {
            0.0 => self.fixed(0.0, 0),
            ..1e-4 | 1e7.. => self.scientific(value, 1 + more),
            ..0.001 => self.fixed(value, 5 + more),
            ..0.01 => self.fixed(value, 4 + more),
            ..0.1 => self.fixed(value, 3 + more),
            ..100.0 => self.fixed(value, 2 + more),
            _ => self.fixed(value, more),
        }
    }

    /// A chosen value, such as a setting or a tick, with no trailing zeros.
    pub fn exact(self, value: f64) -> String {
        let rounded: f64 = format!("{value:.11e}").parse().unwrap_or(value);
        match rounded.abs() {
            0.0 => self.fixed(0.0, 0),
            // A timestamp differs from its neighbours only in its last digits.
            1e7..1e12 if rounded % 1e6 != 0.0 => self.localise(&rounded.to_string()),
            ..1e-3 | 1e7.. => self.scientific(rounded, 11),
            _ => self.localise(&rounded.to_string()),
        }
    }

    pub fn fixed(self, value: f64, decimals: usize) -> String {
        self.localise(&format!("{value:.decimals$}"))
    }

    /// A place on an axis that covers `span`, to a thousandth of that or so.
    pub fn coordinate(self, value: f64, span: f64) -> String {
        if (1e-6..1e9).contains(&span) {
            self.fixed(value, (2.0 - libm::log10(span).floor()) as usize)
        } else {
            self.number(value)
        }
    }

    /// A ratio, as in "20 times".
    pub fn times(self, ratio: f64) -> String {
        if ratio < 1e7 { self.fixed(ratio, usize::from(ratio < 10.0)) } else { self.number(ratio) }
    }

    /// Short enough to fit over a bar.
    pub fn brief(self, value: f64) -> String {
        match value.abs() {
            0.1..1000.0 => self.times(value),
            _ => self.scientific(value, 0),
        }
    }

    pub fn scientific(self, value: f64, decimals: usize) -> String {
        let text = format!("{value:.decimals$e}");
        let Some((digits, power)) = text.split_once('e') else { return self.localise(&text) };
        let power = superscript(power.parse().unwrap_or(0));
        match if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { digits } {
            "1" => format!("10{power}"),
            "-1" => format!("−10{power}"),
            digits => format!("{}×10{power}", self.localise(digits)),
        }
    }

    fn localise(self, plain: &str) -> String {
        let (marks, size) = (self.marks(), plain.trim_start_matches('-'));
        let mut text =
            String::from(if size.len() < plain.len() && size.contains(|c| c != '0' && c != '.') { "−" } else { "" });
        match size {
            "NaN" => return UNDEFINED.to_owned(),
            "inf" => return text + "∞",
            _ => {}
        }
        let (whole, fraction) = size.split_once('.').unwrap_or((size, ""));
        for (place, digit) in whole.char_indices() {
            if place > 0 && (whole.len() - place) % 3 == 0 && whole.len() >= marks.grouped_from {
                text += &marks.thousands;
            }
            text.push(digit);
        }
        if fraction.is_empty() { text } else { text + &marks.decimal + fraction }
    }
}

pub fn superscript(number: i32) -> String {
    respell(number, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

pub fn subscript(number: usize) -> String {
    respell(number as i32, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

fn respell(number: i32, digits: [char; 10]) -> String {
    number.to_string().chars().map(|c| c.to_digit(10).map_or('⁻', |digit| digits[digit as usize])).collect()
}
