//! `**bold**` and `*italics*` in a lesson's words. A star inside a word, or between spaces, stays a star.

use super::escape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<'a> {
    pub text: &'a str,
    pub is_bold: bool,
    pub is_italic: bool,
}

impl<'a> Span<'a> {
    pub fn plain(text: &'a str) -> Self {
        Self { text, is_bold: false, is_italic: false }
    }
}

pub fn spans(mut text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while let Some((before, span, after)) = text.match_indices('*').find_map(|(place, _)| marked_at(text, place)) {
        spans.extend([Span::plain(before), span]);
        text = after;
    }
    spans.push(Span::plain(text));
    spans
}

/// The span that opens at `place`, if one does, with the text on either side.
fn marked_at(text: &str, place: usize) -> Option<(&str, Span<'_>, &str)> {
    let (before, rest) = text.split_at(place);
    let opened = rest.trim_start_matches('*');
    let stars = rest.len() - opened.len();
    let (inside, after) = opened.split_once(&rest[..stars])?;
    let is_joined = |next: char| next.is_alphanumeric() || next == '*';
    let stands_apart = !before.ends_with(|last| is_joined(last) || last == ')') && !after.starts_with(is_joined);
    let is_snug = !inside.is_empty() && inside.trim() == inside && !inside.contains('\n');
    let span = Span { text: inside, is_bold: stars > 1, is_italic: stars % 2 == 1 };
    (stars <= 3 && stands_apart && is_snug).then_some((before, span, after))
}

pub fn without_marks(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text).collect()
}

pub fn html(text: &str) -> String {
    let tagged = |span: Span| {
        let wrap =
            |text: String, (is_on, tag): (bool, &str)| if is_on { format!("<{tag}>{text}</{tag}>") } else { text };
        [(span.is_bold, "b"), (span.is_italic, "i")].into_iter().fold(escape(span.text), wrap)
    };
    spans(text).into_iter().map(tagged).collect()
}
