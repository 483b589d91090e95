//! The lab's typeface, and how wide a figure's label is in it. Figures are laid out without egui, for the exports.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// For each weight, every character with its advance at size 1, in order.
static ADVANCES: LazyLock<[Vec<(u32, f32)>; 2]> = LazyLock::new(|| {
    [REGULAR, BOLD].map(|bytes| {
        let font = FontRef::new(bytes).expect("the bundled font is valid");
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let advance = |(code, glyph)| (code, metrics.advance_width(glyph).unwrap_or(0.0) / 1000.0);
        font.charmap().mappings().map(advance).collect()
    })
});

fn advance(character: char, bold: bool) -> Option<f32> {
    let advances = &ADVANCES[usize::from(bold)];
    advances.binary_search_by_key(&u32::from(character), |entry| entry.0).ok().map(|place| advances[place].1)
}

fn likely_advance(character: char, bold: bool) -> f32 {
    advance(character, bold).or_else(|| advance(stand_in(character), bold)).unwrap_or(0.0)
}

#[cfg(feature = "files")]
pub fn database() -> resvg::usvg::fontdb::Database {
    let mut fonts = resvg::usvg::fontdb::Database::new();
    [REGULAR, BOLD].iter().for_each(|face| fonts.load_font_data(face.to_vec()));
    fonts
}

pub fn has(character: char) -> bool {
    advance(character, false).is_some()
}

/// The character, or for one that the font lacks, a letter of about its width.
pub fn stand_in(character: char) -> char {
    match character {
        _ if has(character) || character == '\n' => character,
        '\u{2E80}'.. => 'W',
        _ => 'o',
    }
}

pub fn width(text: &str, size: f32, bold: bool) -> f32 {
    size * text.chars().map(|character| likely_advance(character, bold)).sum::<f32>()
}

/// `text`, cut short with an ellipsis if it is wider than `room`.
pub fn shortened(text: &str, size: f32, bold: bool, room: f32) -> String {
    if width(text, size, bold) <= room {
        return text.to_owned();
    }
    let mut used = width("…", size, bold);
    let fits = |character: &char| {
        used += size * likely_advance(*character, bold);
        used <= room
    };
    let kept = &text[..text.chars().take_while(fits).map(char::len_utf8).sum()];
    // The start of a number would read as another number.
    let is_numeric = |character: char| character.is_ascii_digit() || ",.".contains(character);
    let whole = Some(kept.trim_end_matches(is_numeric))
        .filter(|whole| !whole.is_empty() && text[kept.len()..].starts_with(is_numeric));
    format!("{}…", whole.unwrap_or(kept))
}

/// `text` broken into lines no wider than `room`: at spaces, or anywhere in a word that is too long.
pub fn wrapped(text: &str, size: f32, bold: bool, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut last_space, mut used) = (0, None, 0.0);
        for (place, character) in paragraph.char_indices() {
            used += size * likely_advance(character, bold);
            if character == ' ' {
                last_space = Some(place + 1);
            } else if used > room && place > start {
                let end = last_space.take().unwrap_or(place);
                lines.push(paragraph[start..end].trim_end().to_owned());
                (start, used) = (end, width(&paragraph[end..place + character.len_utf8()], size, bold));
            }
        }
        lines.push(paragraph[start..].to_owned());
    }
    lines
}
