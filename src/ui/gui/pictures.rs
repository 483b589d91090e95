//! The small pictures among the controls: thumbnails, the folds and a QR code.

use egui::{Align2, Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::pen::Pen;
use super::words::{LEADING, Type, Words};
use crate::figure::layout::screen_from_unit;
use crate::text::emphasis::Span;
use crate::theme::{Ink, size};
use crate::ui::layout::Role;
use crate::views::content::{FoldsDiagram, Look, Tile};

const THUMBNAIL: Vec2 = vec2(104.0, 64.0);

impl Pen<'_> {
    /// Side by side, unless they have stories to tell.
    pub fn tiles(&mut self, ui: &mut Ui, tiles: &[Tile]) {
        let (text, room) = (self.text_size(), ui.available_width() + size::GAP);
        if tiles.iter().any(|tile| !tile.story.is_empty()) {
            for tile in tiles {
                let (spans, width) = ([Span::plain(&tile.story)], ui.available_width() - THUMBNAIL.x - 34.0);
                let words = Words::wrapped(ui, &spans, Type::plain(text - 1.0), LEADING, width);
                let rect = Self::strip(ui, words.size().y.max(THUMBNAIL.y) + 16.0);
                let inner = rect.shrink(10.0);
                self.tile(ui, tile, rect, Align2::LEFT_CENTER.align_size_within_rect(THUMBNAIL, inner));
                self.write(ui, &words, inner.with_min_x(inner.max.x - width), Align2::LEFT_CENTER, Ink::Text);
            }
            return;
        }
        let across = ((room / 96.0) as usize).clamp(1, tiles.len().max(1));
        let width = room / across as f32 - size::GAP;
        for line in tiles.chunks(across) {
            let row = Self::strip(ui, 0.55 * width + 2.0 * text + 8.0);
            for (place, tile) in line.iter().enumerate() {
                let left = row.min.x + place as f32 * (width + size::GAP);
                let rect = row.with_min_x(left).with_max_x(left + width);
                let (picture, name) = rect.shrink(6.0).split_top_bottom_at_y(rect.max.y - 1.6 * text - 6.0);
                self.tile(ui, tile, rect, picture.shrink(3.0));
                self.write_fitted(ui, &tile.button.label, Type::plain(text), name, Align2::CENTER_CENTER, Ink::Text);
            }
        }
    }

    fn tile(&mut self, ui: &Ui, tile: &Tile, rect: Rect, picture: Rect) {
        let (response, is_chosen) = (self.pressable(ui, &tile.button, rect), tile.button.look == Look::Toggle(true));
        self.face(ui, &response, rect, 10.0, self.ink(Ink::Card));
        self.outline(
            ui,
            rect,
            10.0,
            if is_chosen { 2.5 } else { 1.3 },
            if is_chosen { Ink::Model } else { Ink::Outline },
        );
        let (painter, place) = (ui.painter_at(picture.expand(3.0)), |&unit| screen_from_unit(picture, unit));
        painter.add(Shape::line(tile.curve.iter().map(place).collect(), Stroke::new(1.8, self.ink(Ink::Model))));
        let radius = if tile.dots.len() > 30 { 1.3 } else { 2.2 };
        painter.extend(tile.dots.iter().map(|unit| Shape::circle_filled(place(unit), radius, self.ink(Ink::Text))));
    }

    /// A row for each turn, and a block for each fold: filled where it is fitted, and hollow where it is held out.
    pub fn folds(&mut self, ui: &Ui, diagram: &FoldsDiagram, whole: Rect) {
        let &FoldsDiagram { turns, present, is_forwards, .. } = diagram;
        let blocks = turns + usize::from(is_forwards);
        let (picture, caption) = whole.split_left_right_at_fraction(0.4);
        let cell = picture.size() / vec2(blocks as f32, turns as f32);
        let gap = (0.18 * cell.y).min(2.5);
        for (turn, block) in (0..turns).flat_map(|turn| (0..blocks).map(move |block| (turn, block))) {
            let rect =
                Rect::from_min_size(picture.min + cell * vec2(block as f32, turn as f32), cell - Vec2::splat(gap));
            let (held, strength) =
                (turn + usize::from(is_forwards), if present.is_none_or(|now| now == turn) { 1.0 } else { 0.3 });
            let faded = |ink| self.ink(Ink::Card).lerp_to_gamma(self.ink(ink), strength);
            if block == held {
                ui.painter().rect_stroke(
                    rect,
                    gap,
                    Stroke::new(gap.min(2.0), faded(Ink::Validation)),
                    egui::StrokeKind::Inside,
                );
            } else if block < held || !is_forwards {
                ui.painter().rect_filled(rect, gap, faded(Ink::Muted));
            }
        }
        let caption = caption.with_min_x(caption.min.x + 10.0);
        self.write_fitted(ui, &diagram.caption, Type::plain(14.0), caption, Align2::LEFT_CENTER, Ink::Muted);
        self.tell(ui, Role::Text(diagram.caption.clone()), whole);
    }

    /// Black on white in every theme, with the quiet margin that scanners need.
    pub fn qr(ui: &mut Ui, side: usize, modules: &[bool]) {
        let whole = Self::strip(ui, ui.available_width());
        let unit = whole.width() / (side + 8) as f32;
        ui.painter().rect_filled(whole, 0.0, Color32::WHITE);
        for (y, line) in modules.chunks(side).enumerate() {
            let mut x = 0;
            for run in line.chunk_by(|a, b| a == b) {
                let corner = whole.min + unit * vec2(x as f32 + 4.0, y as f32 + 4.0);
                if run[0] {
                    let rect = Rect::from_min_size(corner, unit * vec2(run.len() as f32, 1.0));
                    ui.painter().rect_filled(rect.expand(0.3), 0.0, Color32::BLACK);
                }
                x += run.len();
            }
        }
    }
}
