//! Each kind of item, one under another.

use egui::{Align2, Rect, Ui, vec2};

use super::pen::Pen;
use super::words::{LEADING, Type, Words};
use crate::text::emphasis::{self, Span};
use crate::theme::{Ink, size};
use crate::ui::layout::Role;
use crate::ui::screen::Highlight;
use crate::views::content::{Button, Headline, Item, Look, Readout, Subject};

impl Pen<'_> {
    pub fn items(&mut self, ui: &mut Ui, items: &[Item]) {
        for item in items {
            let top = ui.cursor().min.y;
            self.item(ui, item);
            let leads = self.screen.guide.is_some() && self.screen.lead.first().is_some_and(|&key| item.sets(key));
            if leads && self.is_new_topic() {
                ui.scroll_to_rect(ui.min_rect().with_min_y(top - self.gap()), None);
            }
        }
    }

    pub fn item(&mut self, ui: &mut Ui, item: &Item) {
        let text = self.text_size();
        match item {
            Item::Headline(headline) => self.headline(ui, headline),
            Item::Readouts(readouts) => self.readouts(ui, readouts),
            Item::Bar(readout, share) => self.bar(ui, readout, *share),
            Item::Slider(slider) => self.slider(ui, slider),
            Item::Search(field) => {
                let rect = Self::strip(ui, size::CONTROL);
                self.field(ui, field, &field.text, rect);
            }
            Item::Choice { setting, label, show_label, options } => {
                let whole = ui.scope(|ui| self.choice(ui, show_label.then_some(label), options)).response.rect;
                self.point_out(ui, Highlight::Setting(*setting), whole.expand2(vec2(8.0, 4.0)));
            }
            Item::Buttons(buttons) => match &buttons[..] {
                [button @ Button { look: Look::Row(edge), .. }] => self.wide_button(ui, button, Some(*edge)),
                _ => self.buttons(ui, buttons),
            },
            Item::List(buttons) => self.button_list(ui, buttons),
            Item::Tiles(tiles) => self.tiles(ui, tiles),
            Item::Banner(words) => {
                let size = if self.plan.small { size::HEADLINE } else { size::READOUT };
                self.paragraph(ui, &[Span::plain(words)], Type::bold(size), Ink::Model);
            }
            Item::Heading(words) => {
                // It belongs to what follows it.
                ui.add_space(if ui.min_rect().height() > 0.0 { 0.6 * self.gap() } else { 0.0 });
                self.paragraph(ui, &[Span::plain(words)], Type::bold(1.15 * text), Ink::Text);
            }
            Item::Text(words, ink) => _ = self.paragraph(ui, &[Span::plain(words)], Type::plain(text), *ink),
            Item::Prose(words, ink) => _ = self.paragraph(ui, &emphasis::spans(words), Type::plain(text), *ink),
            Item::Sample(words) => self.sample(ui, words),
            Item::Code(code) => self.code(ui, code),
            Item::Qr(side, modules) => Self::qr(ui, *side, modules),
            Item::Table(rows, stressed) => self.table(ui, rows, stressed),
            Item::Folds(diagram) => {
                let rect = Self::strip(ui, 76.0);
                self.folds(ui, diagram, rect);
            }
        }
    }

    /// One track of segments, or loose buttons if they would not fit on one.
    pub fn choice(&mut self, ui: &mut Ui, label: Option<&String>, options: &[Button]) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(label) = label {
            self.paragraph(ui, &[Span::plain(label)], Type::plain(self.text_size()), Ink::Text);
        }
        if options.len() == 1 || self.segments_width(ui, options, 10.0) > ui.available_width() {
            return self.buttons(ui, options);
        }
        let track = Self::strip(ui, size::CONTROL);
        self.segments(ui, options, track);
    }

    fn headline(&mut self, ui: &mut Ui, headline: &Headline) {
        let (ink, sign) = headline.ink_and_sign();
        let (pad, title, text) = if self.plan.small {
            (vec2(10.0, 6.0), 19.0, 14.0)
        } else {
            (vec2(16.0, 12.0), size::HEADLINE, size::TEXT)
        };
        let [title, text] = [title, text].map(|size| size * self.text_scale);
        let width = ui.available_width() - 2.0 * pad.x;
        let sentence = Words::wrapped(ui, &[Span::plain(&headline.sentence)], Type::plain(text), LEADING, width);
        // Room for the longest sentence keeps the controls under it still.
        let height = sentence.size().y.max(self.screen.sentence_lines(width / text) * (LEADING * text).round());
        let rect = Self::strip(ui, LEADING * title + height + 2.0 * pad.y);
        ui.painter().rect_filled(rect, 12.0, self.tint(ink));
        let (top, bottom) = rect.shrink2(pad).split_top_bottom_at_y(rect.min.y + pad.y + LEADING * title);
        let one_line = top.with_max_y(top.min.y + title + 2.0);
        self.write_fitted(
            ui,
            &format!("{sign}{}", headline.title),
            Type::bold(title),
            one_line,
            Align2::LEFT_CENTER,
            ink,
        );
        self.write(ui, &sentence, bottom, Align2::LEFT_TOP, Ink::Text);
        self.tell(ui, Role::Text(format!("{}: {}", headline.title, headline.sentence)), rect);
        self.point_out(ui, Highlight::Verdict, rect);
    }

    fn readouts(&mut self, ui: &mut Ui, readouts: &[Readout]) {
        let (name, number) = if self.plan.small { (14.0, 24.0) } else { (size::TEXT, size::READOUT) };
        let row = Self::strip(ui, 1.25 * (name + number));
        let width = (row.width() + 12.0) / readouts.len() as f32;
        for (place, Readout { label, value, ink, .. }) in readouts.iter().enumerate() {
            let cell = Rect::from_min_size(row.min + vec2(place as f32 * width, 0.0), vec2(width - 12.0, row.height()));
            let (top, bottom) = cell.split_top_bottom_at_y(cell.min.y + 1.35 * name);
            self.write_fitted(ui, label, Type::plain(name), top, Align2::LEFT_CENTER, Ink::Muted);
            self.write_fitted(ui, value, Type::bold(number), bottom, Align2::LEFT_CENTER, *ink);
            self.tell(ui, Role::Text(format!("{label}: {value}")), cell);
        }
    }

    fn bar(&mut self, ui: &mut Ui, Readout { label, value, ink, subject, .. }: &Readout, share: f32) {
        let rect = Self::strip(ui, if self.plan.small { 30.0 } else { 46.0 });
        let (words, track) = rect.split_top_bottom_at_fraction(0.64);
        let kind = Type { size: self.text_size(), bold: *subject == Subject::Own };
        self.write_fitted(ui, label, kind, words.with_max_x(words.max.x - 36.0), Align2::LEFT_CENTER, *ink);
        self.write_fitted(ui, value, Type::bold(size::TITLE), words, Align2::RIGHT_CENTER, *ink);
        ui.painter().rect_filled(track, 6.0, self.ink(Ink::Faint));
        ui.painter().rect_filled(track.with_max_x(track.min.x + share * track.width()), 6.0, self.ink(*ink));
        self.tell(ui, Role::Text(format!("{label}: {value}")), words);
    }

    /// In the size that text will have once the menu has closed.
    fn sample(&mut self, ui: &mut Ui, words: &str) {
        let (usual, now) = (self.text_size(), self.memory.text_size.unwrap_or(1.0));
        let rect = Self::strip(ui, 2.5 * usual / now as f32);
        let words = Words::line(ui, words, Type::plain(usual * (self.prefs.text_size / now) as f32));
        self.write(ui, &words, rect, Align2::LEFT_CENTER, Ink::Muted);
    }

    /// The mouse can select it, for copying. A finger scrolls it.
    fn code(&mut self, ui: &mut Ui, code: &str) {
        let frame = egui::Frame::new().fill(self.tint(Ink::Muted)).corner_radius(8.0).inner_margin(vec2(12.0, 10.0));
        frame.show(ui, |ui| {
            let (spans, kind) = ([Span::plain(code)], Type::plain(self.text_size()));
            ui.set_width(ui.available_width());
            if self.memory.is_touch || crate::text::lettering::is_needed(code) {
                self.paragraph(ui, &spans, kind, Ink::Text);
            } else {
                let words = Words::wrapped(ui, &spans, kind, LEADING, ui.available_width());
                let rect = ui.add(egui::Label::new(words.galley).selectable(true)).rect;
                self.tell(ui, Role::Text(code.to_owned()), rect);
            }
        });
    }

    fn table(&mut self, ui: &mut Ui, rows: &[Vec<String>], stressed: &[usize]) {
        let (text, columns) = (self.text_size(), rows.first().map_or(0, Vec::len));
        let natural = |column: usize| {
            let width = |cell: &String| Words::line(ui, cell, Type::bold(text)).size().x.min(300.0) + 16.0;
            rows.iter().filter_map(|cells| cells.get(column)).map(width).fold(60.0, f32::max)
        };
        let (widths, height) = ((0..columns).map(natural).collect::<Vec<_>>(), (1.9 * text).round());
        let whole = Self::strip(ui, rows.len() as f32 * height);
        let scale = whole.width() / widths.iter().sum::<f32>();
        for (line, cells) in rows.iter().enumerate() {
            let row = Rect::from_min_size(whole.min + vec2(0.0, line as f32 * height), vec2(whole.width(), height));
            if line % 2 == 0 {
                ui.painter().rect_filled(row, 4.0, self.tint(Ink::Muted));
            }
            let mut left = row.min.x;
            for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
                let ink = if stressed.contains(&column) { Ink::Text } else { Ink::Muted };
                let room = row.with_min_x(left + 6.0).with_max_x(left + width * scale - 4.0);
                self.write_fitted(ui, cell, Type { size: text, bold: line == 0 }, room, Align2::LEFT_CENTER, ink);
                left += width * scale;
            }
            self.tell(ui, Role::Text(cells.join(": ")), row);
        }
    }
}
