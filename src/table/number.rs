//! Numbers as people write them.

const SIGNS: &str = "%‰$€£¥₹₩₽₺₪₫₴₦₱฿¢";
const CURRENCIES: [&str; 16] =
    ["US$", "R$", "A$", "C$", "USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "MXN", "INR", "kr", "zł", "Kč"];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‐'];
const NEUTRAL_THOUSANDS_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// The value if the decimal mark is a point, and if it is a comma.
pub fn parse(text: &str) -> [Option<f64>; 2] {
    parse_plain(text).unwrap_or_else(|| parse_dressed(text))
}

/// The usual case, kept quick: what a program would write, with no mark that could set off thousands.
pub fn parse_plain(text: &str) -> Option<[Option<f64>; 2]> {
    let value = text.parse::<f64>().ok().filter(|value| !value.is_nan())?;
    match text.bytes().position(|byte| byte == b'.') {
        None => Some([Some(value); 2]),
        Some(point) if text.len() - point == 4 => None,
        Some(_) => Some([Some(value), None]),
    }
}

fn parse_dressed(text: &str) -> [Option<f64>; 2] {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return [None; 2];
    }
    let (sign, digits) = split_sign(text);
    [('.', ','), (',', '.')].map(|(decimal, thousands)| Some(sign * magnitude(digits, decimal, thousands)?))
}

fn split_sign(text: &str) -> (f64, &str) {
    let text = without_unit(text);
    let in_accounting_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match in_accounting_brackets.or_else(|| text.strip_prefix(MINUS_SIGNS)) {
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
