//! Text, laid out by egui. Lines with letters that the bundled font lacks are drawn by the device.

use std::collections::HashMap;
use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, Galley, Painter, Pos2, Rect, TextureHandle, Ui, Vec2, pos2, vec2};

use super::pen::Pen;
use super::style::{self, colour};
use crate::figure::scene::Label;
use crate::text::emphasis::{self, Span};
use crate::text::{font, lettering};
use crate::theme::Ink;
use crate::ui::layout::Role;

pub const LEADING: f32 = 1.36;
const SMALLEST: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
}

impl Type {
    pub fn plain(size: f32) -> Self {
        Self { size: size.round(), bold: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { size: size.round(), bold: true }
    }
}

pub struct Words {
    pub galley: Arc<Galley>,
    kind: Type,
    /// The true text, where the galley holds stand-ins of about the same width.
    foreign: Option<String>,
}

impl Words {
    pub fn line(ui: &Ui, text: &str, kind: Type) -> Self {
        Self::new(ui, &[Span::plain(text)], kind, 1.2, LayoutJob::default())
    }

    pub fn wrapped(ui: &Ui, spans: &[Span], kind: Type, leading: f32, width: f32) -> Self {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        Self::new(ui, spans, kind, leading, job)
    }

    /// Made smaller until it fits, and cut short if it never does.
    pub fn fitted(ui: &Ui, text: &str, mut kind: Type, room: Vec2, halign: Align) -> Self {
        loop {
            let mut job = LayoutJob { halign, ..LayoutJob::default() };
            (job.wrap.max_width, job.wrap.max_rows) = (room.x + 0.5, ((room.y / (1.2 * kind.size)) as usize).max(1));
            let words = Self::new(ui, &[Span::plain(text)], kind, 1.2, job);
            let mut broken = words.galley.rows.iter().rev().skip(1);
            let splits_a_word = broken.any(|row| row.glyphs.last().is_some_and(|last| last.chr.is_alphanumeric()));
            let is_too_tall = kind.size > room.y;
            if !(words.galley.elided || splits_a_word || is_too_tall) || kind.size <= SMALLEST {
                return words;
            }
            kind.size -= 1.0;
        }
    }

    fn new(ui: &Ui, spans: &[Span], kind: Type, leading: f32, mut job: LayoutJob) -> Self {
        let is_foreign = spans.iter().any(|span| lettering::is_needed(span.text));
        for span in spans {
            let format = TextFormat {
                italics: span.is_italic,
                line_height: Some((leading * kind.size).round()),
                valign: Align::Center,
                ..TextFormat::simple(style::font(kind.size, kind.bold || span.is_bold), Color32::PLACEHOLDER)
            };
            match is_foreign {
                true => job.append(&span.text.chars().map(font::stand_in).collect::<String>(), 0.0, format),
                // egui would break a line at a narrow no-break space.
                false => job.append(&span.text.replace('\u{202F}', "\u{A0}"), 0.0, format),
            }
        }
        let foreign = is_foreign.then(|| spans.iter().map(|span| span.text).collect());
        Self { galley: ui.painter().layout_job(job), kind, foreign }
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }
}

/// The lines that the device has drawn, by their text, size in pixels and weight. Each lasts while it is in use.
#[derive(Default)]
pub struct Lettered {
    last_frame: HashMap<(String, u32, bool), Option<TextureHandle>>,
    this_frame: HashMap<(String, u32, bool), Option<TextureHandle>>,
}

impl Lettered {
    pub fn start_frame(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    fn write(&mut self, painter: &Painter, text: &str, kind: Type, rect: Rect, colour: Color32) {
        let scale = painter.pixels_per_point();
        let draw = || {
            let mask = lettering::draw(text, scale * kind.size, kind.bold, scale * rect.width())?;
            let pixels = mask.cover.into_iter().map(Color32::from_white_alpha).collect();
            let image = egui::ColorImage::new([mask.width, mask.height], pixels);
            Some(painter.ctx().load_texture("label", image, egui::TextureOptions::default()))
        };
        let key = (text.to_owned(), (scale * kind.size).to_bits(), kind.bold);
        let texture =
            self.this_frame.entry(key).or_insert_with_key(|key| self.last_frame.remove(key).unwrap_or_else(draw));
        if let Some(texture) = texture {
            let size = texture.size_vec2() / scale;
            let corner = ((rect.left_center() - vec2(0.0, size.y / 2.0)) * scale).round() / scale;
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.image(texture.id(), Rect::from_min_size(corner, size), whole, colour);
        }
    }
}

impl Pen<'_> {
    /// Puts the words at the `anchor` side of `rect`, and returns the room that they took.
    pub fn write(&mut self, ui: &Ui, words: &Words, rect: Rect, anchor: Align2, ink: Ink) -> Rect {
        let taken = anchor.align_size_within_rect(words.size(), rect);
        let (origin, colour) = (taken.min - words.galley.rect.min.to_vec2(), self.ink(ink));
        let Some(foreign) = &words.foreign else {
            ui.painter().galley(origin, words.galley.clone(), colour);
            return taken;
        };
        let mut letters = foreign.chars();
        for row in &words.galley.rows {
            let own = |(glyph, own): (&egui::epaint::text::Glyph, char)| if glyph.chr == '…' { '…' } else { own };
            let line: String = row.glyphs.iter().zip(letters.by_ref()).map(own).collect();
            let place = row.rect().translate(origin.to_vec2());
            if ui.is_rect_visible(place) {
                self.memory.lettered.write(ui.painter(), &line, words.kind, place, colour);
            }
            if row.ends_with_newline {
                letters.next();
            }
        }
        taken
    }

    pub fn write_fitted(&mut self, ui: &Ui, text: &str, kind: Type, rect: Rect, anchor: Align2, ink: Ink) -> Rect {
        self.write(ui, &Words::fitted(ui, text, kind, rect.size(), anchor.x()), rect, anchor, ink)
    }

    /// As high as it needs to be.
    pub fn paragraph(&mut self, ui: &mut Ui, spans: &[Span], kind: Type, ink: Ink) -> Rect {
        let words = Words::wrapped(ui, spans, kind, LEADING, ui.available_width());
        let rect = Self::strip(ui, words.size().y);
        self.write(ui, &words, rect, Align2::LEFT_TOP, ink);
        let text = emphasis::without_marks(spans);
        self.tell(ui, if kind.bold { Role::Heading(text) } else { Role::Text(text) }, rect);
        rect
    }

    pub fn chart_labels(&mut self, ui: &Ui, labels: &[Label]) {
        for Label { rect, text, size, bold, colour: rgb, alpha } in labels {
            let colour = colour(*rgb).gamma_multiply(alpha.clamp(0.0, 1.0));
            if lettering::is_needed(text) {
                self.memory.lettered.write(ui.painter(), text, Type { size: *size, bold: *bold }, *rect, colour);
            } else {
                let galley = ui.painter().layout_no_wrap(text.clone(), style::font(*size, *bold), Color32::PLACEHOLDER);
                ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
            }
        }
    }
}
