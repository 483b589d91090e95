//! Text in scripts that the bundled font lacks, such as a column's name, drawn with the fonts of the device.

use super::font;

/// A mask is this many font sizes high, and its baseline this far down. The middle of the letters is its middle.
const HEIGHT: f32 = 1.5;
const BASELINE: f32 = 1.11;

/// How much of each pixel the letters cover, row by row.
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub cover: Vec<u8>,
}

pub fn is_needed(text: &str) -> bool {
    !text.is_ascii() && !text.chars().all(|character| character.is_whitespace() || font::has(character))
}

/// One line, `size` pixels high, made smaller if it would be wider than `room`.
pub fn draw(text: &str, size: f32, bold: bool, room: f32) -> Option<Mask> {
    let at = |size: f32| {
        let height = (HEIGHT * size).ceil() as usize;
        let cover = on_device(text, size, bold, height, BASELINE * size);
        (!cover.is_empty()).then(|| Mask { width: cover.len() / height, height, cover })
    };
    let mask = at(size)?;
    if mask.width as f32 > room + 1.0 { at(size * room / mask.width as f32) } else { Some(mask) }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = overfitLettering)]
    fn on_device(text: &str, size: f32, bold: bool, height: usize, baseline: f32) -> Vec<u8>;
}

#[cfg(not(any(target_arch = "wasm32", feature = "files")))]
fn on_device(_: &str, _: f32, _: bool, _: usize, _: f32) -> Vec<u8> {
    Vec::new()
}

#[cfg(all(not(target_arch = "wasm32"), feature = "files"))]
fn on_device(text: &str, size: f32, bold: bool, height: usize, baseline: f32) -> Vec<u8> {
    use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

    static FONTS: std::sync::LazyLock<FontdbResolver> = std::sync::LazyLock::new(|| {
        let mut fonts = font::database();
        fonts.load_system_fonts();
        FontdbResolver::new(|| fonts)
    });
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text y="{baseline}" font-family="Inter" font-size="{size}" font-weight="{}">{}</text></svg>"#,
        if bold { 600 } else { 400 },
        super::escape(text)
    );
    let draw = || {
        let tree =
            Tree::from_str(&svg, &Options::default(), &Resolvers { font: &*FONTS, ..Resolvers::default() }).ok()?;
        let mut pixels =
            resvg::tiny_skia::Pixmap::new(tree.root().bounding_box()?.right().ceil() as u32, height as u32)?;
        resvg::render(&tree, Default::default(), &mut pixels.as_mut());
        Some(pixels.pixels().iter().map(|pixel| pixel.alpha()).collect())
    };
    draw().unwrap_or_default()
}
