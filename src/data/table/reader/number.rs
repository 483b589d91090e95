//! Numbers as people write them.

const SIGNS: &str = "%‰$€£¥₹₩₽₺₪₫₴₦₱฿¢";
const CURRENCIES: [&str; 16] =
    ["US$", "R$", "A$", "C$", "USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "MXN", "INR", "kr", "zł", "Kč"];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‐'];
const NEUTRAL_THOUSANDS_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// Up to here, both a whole number and a power of ten are exact, so their quotient is correctly rounded.
const EXACT_DIGITS: usize = 15;
const POWERS_OF_TEN: [f64; EXACT_DIGITS] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14];

/// The value if the decimal mark is a point, and if it is a comma.
#[inline]
pub fn parse(text: &str) -> [Option<f64>; 2] {
    parse_short(text).or_else(|| parse_long(text)).unwrap_or_else(|| parse_dressed(text))
}

/// The usual case, kept quick: a few digits with at most one mark among them.
#[inline]
fn parse_short(text: &str) -> Option<[Option<f64>; 2]> {
    let (sign, bytes) = text.as_bytes().strip_prefix(b"-").map_or((1.0, text.as_bytes()), |rest| (-1.0, rest));
    if bytes.len() > EXACT_DIGITS || !bytes.last()?.is_ascii_digit() {
        return None;
    }
    let (mut digits, mut mark) = (0, None);
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'0'..=b'9' => digits = digits * 10 + i64::from(byte - b'0'),
            b'.' | b',' if mark.is_none() => mark = Some(at),
            _ => return None,
        }
    }
    let whole = sign * digits as f64;
    let Some(at) = mark else { return Some([Some(whole); 2]) };
    let places = bytes.len() - at - 1;
    let as_decimal = Some(whole / POWERS_OF_TEN[places]);
    let as_thousands = (places == 3 && (1..=3).contains(&at) && bytes[0] != b'0').then_some(whole);
    Some(if bytes[at] == b'.' { [as_decimal, as_thousands] } else { [as_thousands, as_decimal] })
}

/// What a program writes: all the digits, an exponent, or `inf`. After a plus sign, 1.234 may still be thousands.
fn parse_long(text: &str) -> Option<[Option<f64>; 2]> {
    let value = text.parse::<f64>().ok().filter(|value| !value.is_nan() && !text.starts_with('+'))?;
    Some([Some(value), (!text.contains('.')).then_some(value)])
}

fn parse_dressed(text: &str) -> [Option<f64>; 2] {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        // A spreadsheet's accounting format writes zero as `$ -`. A dash alone is a missing value.
        let bare = without_unit(text);
        return [(bare.len() < text.trim().len() && bare.strip_prefix(MINUS_SIGNS) == Some("")).then_some(0.0); 2];
    }
    let (sign, digits) = split_sign(text);
    [('.', ','), (',', '.')].map(|(decimal, thousands)| Some(sign * magnitude(digits, decimal, thousands)?))
}

fn split_sign(text: &str) -> (f64, &str) {
    let text = without_unit(text);
    let in_accounting_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match in_accounting_brackets.or_else(|| text.strip_prefix(MINUS_SIGNS)).or_else(|| text.strip_suffix(MINUS_SIGNS)) {
        Some(rest) => (-1.0, without_unit(rest)),
        None => (1.0, text.strip_prefix('+').map_or(text, without_unit)),
    }
}

fn without_unit(text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_digit()) && text.ends_with(|c: char| c.is_ascii_digit()) {
        return text;
    }
    let bare = CURRENCIES.iter().find_map(|code| text.strip_prefix(code).or_else(|| text.strip_suffix(code)));
    bare.unwrap_or(text).trim_matches(|c: char| c.is_whitespace() || SIGNS.contains(c))
}

fn magnitude(text: &str, decimal: char, thousands: char) -> Option<f64> {
    let (whole, rest) = text.split_at(text.find([decimal, 'e', 'E']).unwrap_or(text.len()));
    let is_mark = |c: char| c == thousands || NEUTRAL_THOUSANDS_MARKS.contains(&c);
    if let Some(mark) = whole.chars().find(|c| !c.is_ascii_digit()) {
        let has_exponent = rest.contains(['e', 'E']);
        if !is_mark(mark) || has_exponent || !is_grouped(whole, mark) {
            return None;
        }
    }
    let mut plain = String::with_capacity(text.len());
    plain.extend(whole.chars().filter(char::is_ascii_digit));
    plain.extend(rest.chars().map(|c| match c {
        '−' => '-',
        c if c == decimal => '.',
        c if c == thousands => ',',
        c => c,
    }));
    plain.parse().ok()
}

/// Groups of three, or of two before the last as in India.
fn is_grouped(whole: &str, mark: char) -> bool {
    let mut groups = whole.split(mark);
    let (Some(first), Some(last)) = (groups.next(), groups.next_back()) else { return false };
    whole.chars().all(|c| c == mark || c.is_ascii_digit())
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && last.len() == 3
        && (groups.clone().all(|group| group.len() == 3) || first.len() < 3 && groups.all(|group| group.len() == 2))
}
