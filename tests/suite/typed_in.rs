//! Works out a formula as a calculator would.

use std::iter::Peekable;
use std::str::Chars;

/// `text` has numbers, x, + - * / ^ and brackets.
pub fn evaluate(text: &str, x: f64) -> f64 {
    let text = text.replace(' ', "");
    let mut rest = text.chars().peekable();
    let value = operation(&mut rest, x, 0);
    assert_eq!(rest.next(), None, "{text}");
    value
}

fn operation(rest: &mut Peekable<Chars>, x: f64, level: usize) -> f64 {
    let Some(signs) = ["+-", "*/", "^"].get(level) else { return operand(rest, x) };
    let mut value = operation(rest, x, level + 1);
    while let Some(sign) = rest.next_if(|&sign| signs.contains(sign)) {
        let other = operation(rest, x, level + 1);
        value = match sign {
            '+' => value + other,
            '-' => value - other,
            '*' => value * other,
            '/' => value / other,
            _ => value.powf(other),
        };
    }
    value
}

fn operand(rest: &mut Peekable<Chars>, x: f64) -> f64 {
    match rest.next().expect("an operand") {
        'x' => x,
        '(' => {
            let value = operation(rest, x, 0);
            assert_eq!(rest.next(), Some(')'));
            value
        }
        first => {
            let mut number = first.to_string();
            while let Some(next) = rest
                .next_if(|&next| next.is_ascii_digit() || ".e".contains(next) || next == '-' && number.ends_with('e'))
            {
                number.push(next);
            }
            number.parse().expect("a number")
        }
    }
}

/// An equation as the lab shows it, such as `ŷ ≈ 1.5 − 2×10⁻⁴u²`, typed into that calculator.
pub fn typed(shown: &str) -> String {
    let mut text = String::new();
    for character in shown.chars().skip("ŷ ≈ ".chars().count()) {
        match "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().position(|raised| raised == character) {
            Some(digit) => {
                // The power of a letter, or of ten.
                text += if text.ends_with('x') || text.ends_with("10") && !text.contains('\'') { "^'" } else { "" };
                text.push("0123456789-".as_bytes()[digit] as char);
            }
            None => {
                text = text.replace('\'', "");
                match character {
                    'x' | 'u' => text += if text.ends_with(char::is_numeric) { "*x" } else { "x" },
                    '×' => text.push('*'),
                    '−' => text.push('-'),
                    ',' | '\u{A0}' => {}
                    other => text.push(other),
                }
            }
        }
    }
    text.replace('\'', "")
}
