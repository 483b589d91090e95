//! A picture as a one-page PDF, with its shapes as paths and its labels as text.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{Group, Node, Paint};
use skrifa::{FontRef, MetadataProvider};

use super::sheet::Sheet;
use super::{Made, picture};
use crate::figure::scene::Label;
use crate::figure::svg;
use crate::text::{font, lettering};

/// A pixel is three quarters of a printer's point.
const POINTS_A_PIXEL: f32 = 0.75;
/// Letters that the font lacks are traced this many times as finely as the picture's points.
const TRACING: f32 = 8.0;
const FACES: [(Name, &[u8]); 2] = [(Name(b"Inter-Regular"), font::REGULAR), (Name(b"Inter-SemiBold"), font::BOLD)];
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Each opacity that is used has a graphics state, named for its percentage.
#[derive(Default)]
struct Page {
    opacities: BTreeMap<u8, String>,
    /// For each face, the glyphs that are used.
    glyphs: [BTreeMap<u16, char>; 2],
}

fn shares(colour: [u8; 3]) -> [f32; 3] {
    colour.map(|part| f32::from(part) / 255.0)
}

impl Page {
    fn begin(&mut self, out: &mut Content, [red, green, blue]: [f32; 3], opacity: f32) {
        let percent = (100.0 * opacity).round() as u8;
        let name = self.opacities.entry(percent).or_insert_with(|| percent.to_string());
        out.save_state()
            .set_parameters(Name(name.as_bytes()))
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
    }

    /// The SVG's shapes are each either filled or stroked, in one colour.
    fn shapes(&mut self, out: &mut Content, group: &Group, opacity: f32) {
        for node in group.children() {
            let path = match node {
                Node::Path(path) => path,
                Node::Group(inner) => {
                    self.shapes(out, inner, opacity * inner.opacity().get());
                    continue;
                }
                _ => continue,
            };
            let paint = path.stroke().map(|stroke| stroke.paint()).or(path.fill().map(|fill| fill.paint()));
            let Some(Paint::Color(colour)) = paint else { continue };
            self.begin(out, shares([colour.red, colour.green, colour.blue]), opacity);
            if let Some(stroke) = path.stroke() {
                out.set_line_width(stroke.width().get())
                    .set_dash_pattern(stroke.dasharray().into_iter().flatten().copied(), 0.0);
            }
            for segment in path.data().segments() {
                match segment {
                    PathSegment::MoveTo(to) => out.move_to(to.x, to.y),
                    PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => out.line_to(to.x, to.y),
                    PathSegment::CubicTo(a, b, to) => out.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                    PathSegment::Close => out.close_path(),
                };
            }
            if path.stroke().is_some() { out.stroke() } else { out.fill_nonzero() }.restore_state();
        }
    }

    fn label(&mut self, out: &mut Content, label: &Label) -> Result<(), skrifa::raw::ReadError> {
        self.begin(out, shares(label.colour), label.alpha);
        if lettering::is_needed(&label.text) {
            trace(out, label);
        } else {
            let (face, at) = (usize::from(label.bold), label.baseline());
            let charmap = FontRef::new(FACES[face].1)?.charmap();
            let code = |letter: char| {
                let glyph = charmap.map(letter).or(charmap.map(' ')).map_or(0, |glyph| glyph.to_u32() as u16);
                self.glyphs[face].entry(glyph).or_insert(letter);
                glyph.to_be_bytes()
            };
            let codes: Vec<u8> = label.text.chars().flat_map(code).collect();
            out.begin_text().set_font(FACES[face].0, label.size).set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y]);
            out.show(Str(&codes)).end_text();
        }
        out.restore_state();
        Ok(())
    }
}

/// As a rectangle for each run of inked pixels.
fn trace(out: &mut Content, Label { rect, text, size, bold, .. }: &Label) {
    let Some(mask) = lettering::draw(text, TRACING * size, *bold, TRACING * rect.width()) else { return };
    let top = rect.center().y - mask.height as f32 / TRACING / 2.0;
    out.transform([1.0 / TRACING, 0.0, 0.0, 1.0 / TRACING, rect.min.x, top]);
    for (row, pixels) in mask.cover.chunks(mask.width).enumerate() {
        let mut left = 0.0;
        for run in pixels.chunk_by(|a, b| (*a > 127) == (*b > 127)) {
            if run[0] > 127 {
                out.rect(left, row as f32, run.len() as f32, 1.0);
            }
            left += run.len() as f32;
        }
    }
    out.fill_nonzero();
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn embed(
    pdf: &mut Pdf,
    face: usize,
    glyphs: &BTreeMap<u16, char>,
    [whole, inner, descriptor, file, letters]: [Ref; 5],
) {
    let (name, bytes) = FACES[face];
    pdf.type0_font(whole)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(inner)
        .to_unicode(letters);
    let (mut cmap, mut font) = (UnicodeCmap::new(name, IDENTITY), pdf.cid_font(inner));
    font.subtype(CidFontType::Type0).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    let mut widths = font.widths();
    for (&glyph, &letter) in glyphs {
        widths.consecutive(glyph, [font::width(&letter.to_string(), 1000.0, face == 1)]);
        cmap.pair(glyph, letter);
    }
    drop(widths);
    drop(font);
    let mut metrics = pdf.font_descriptor(descriptor);
    metrics.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(-700.0, -350.0, 2600.0, 1100.0)).italic_angle(0.0);
    metrics.ascent(969.0).descent(-241.0).cap_height(727.0).stem_v(90.0).font_file3(file);
    drop(metrics);
    pdf.stream(file, &deflated(bytes)).filter(Filter::FlateDecode).pair(Name(b"Subtype"), Name(b"OpenType"));
    pdf.cmap(letters, &cmap.finish());
}

pub fn write(Sheet { mut scene, size, zoom, title }: Sheet) -> Made {
    let (labels, scale) = (std::mem::take(&mut scene.labels), POINTS_A_PIXEL * zoom);
    let paper = POINTS_A_PIXEL * (zoom * size).round();
    let (mut page, mut out) = (Page::default(), Content::new());
    out.transform([scale, 0.0, 0.0, -scale, 0.0, paper.y]).set_line_join(LineJoinStyle::RoundJoin);
    page.shapes(&mut out, picture::tree(&svg::write(&scene, size, 1.0, ""))?.root(), 1.0);
    labels.iter().try_for_each(|label| page.label(&mut out, label))?;

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalogue, pages, leaf, content, info] = std::array::from_fn(|_| next.bump());
    let fonts: [[Ref; 5]; 2] = std::array::from_fn(|_| std::array::from_fn(|_| next.bump()));
    pdf.catalog(catalogue).pages(pages);
    pdf.pages(pages).kids([leaf]).count(1);
    pdf.document_info(info).title(TextStr(&title));
    pdf.stream(content, &deflated(&out.finish())).filter(Filter::FlateDecode);
    (0..2).for_each(|face| embed(&mut pdf, face, &page.glyphs[face], fonts[face]));
    let mut leaf = pdf.page(leaf);
    leaf.parent(pages).media_box(Rect::new(0.0, 0.0, paper.x, paper.y)).contents(content);
    let mut resources = leaf.resources();
    resources.fonts().pairs([0, 1].map(|face| (FACES[face].0, fonts[face][0])));
    let mut states = resources.ext_g_states();
    for (&percent, name) in &page.opacities {
        let (mut state, alpha) = (states.insert(Name(name.as_bytes())).dict(), f32::from(percent) / 100.0);
        state.pair(Name(b"ca"), alpha).pair(Name(b"CA"), alpha);
    }
    drop(states);
    drop(resources);
    drop(leaf);
    Ok(pdf.finish())
}
