//! Text with placeholders: `{validation}`, `{verdict}` and `{good ? one wording | another}`.

use super::expression::{Condition, Product, Scope};
use crate::msg;
use crate::text::{Lang, Message};
use crate::views::verdict_word;

const DEEPEST: usize = 16;

enum Piece {
    Plain(String),
    Number(Product),
    Verdict,
    Either(Condition, Template, Template),
}

pub struct Template(Vec<Piece>);

/// Where `wanted` first stands outside any braces.
fn find_outer(text: &str, wanted: char) -> Option<usize> {
    let mut depth = 0;
    text.find(|character| {
        let found = depth == 0 && character == wanted;
        depth += i32::from(character == '{') - i32::from(character == '}');
        found
    })
}

impl Template {
    pub fn parse(text: &str, names: &[String]) -> Result<Self, Message> {
        // A single line break is only the author's wrapping; a blank line starts a paragraph.
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let paragraphs: Vec<String> = lines.split(|line| line.is_empty()).map(|lines| lines.join(" ")).collect();
        Self::nested(&paragraphs.join("\n\n"), names, 0)
    }

    fn nested(mut text: &str, names: &[String], depth: usize) -> Result<Self, Message> {
        let mut pieces = Vec::new();
        while let Some((plain, rest)) = text.split_once('{') {
            let end = find_outer(rest, '}').filter(|_| depth < DEEPEST).ok_or(msg!("lesson-open-brace"))?;
            pieces.extend([Piece::Plain(plain.to_owned()), placeholder(rest[..end].trim(), names, depth)?]);
            text = &rest[end + 1..];
        }
        pieces.push(Piece::Plain(text.to_owned()));
        Ok(Self(pieces))
    }

    pub fn fill(&self, lang: Lang, scope: &Scope) -> String {
        let mut text = String::new();
        for piece in &self.0 {
            text += &match piece {
                Piece::Plain(plain) => plain.clone(),
                Piece::Number(product) => match product.value(scope) {
                    value if product.is_chosen() || value.fract() == 0.0 => lang.exact(value),
                    value => lang.number(value),
                },
                Piece::Verdict => lang.say(&verdict_word(scope.verdict())),
                Piece::Either(condition, yes, no) => if condition.holds(scope) { yes } else { no }.fill(lang, scope),
            };
        }
        // A wording left empty would leave two spaces behind.
        text.replace("  ", " ").trim().to_owned()
    }
}

fn placeholder(text: &str, names: &[String], depth: usize) -> Result<Piece, Message> {
    let Some((condition, wordings)) = text.split_once('?') else {
        return if text == "verdict" { Ok(Piece::Verdict) } else { Product::parse(text, names).map(Piece::Number) };
    };
    let (yes, no) = find_outer(wordings, '|').map_or((wordings, ""), |bar| (&wordings[..bar], &wordings[bar + 1..]));
    let [yes, no] = [yes, no].map(|wording| Template::nested(wording.trim(), names, depth + 1));
    Ok(Piece::Either(Condition::parse(condition, names)?, yes?, no?))
}
