//! Lays items out, one under another.

use super::widget::{Pen, Role, Seat, button_width};
use crate::figure::scene::{Pos2, Rect, Vec2, pos2, vec2};
use crate::text::font;
use crate::theme::Ink;
use crate::theme::size;
use crate::ui::screen::Highlight;
use crate::views::content::{Button, Headline, Item, Look, Readout, Subject};

const LEADING: f32 = 1.4;
/// The verdict's box has room for a sentence of this many ems, so that the controls under it hold still.
const SENTENCE_EMS: f32 = 58.0;

/// The width that a row of tools asks for.
pub fn tools_width(item: &Item, text: f32) -> f32 {
    match item {
        Item::Choice { options, .. } => options.iter().map(|button| button_width(button, text, 12.0)).sum(),
        Item::Buttons(buttons) => {
            buttons.iter().map(|button| button_width(button, text, 14.0) + size::GAP).sum::<f32>() - size::GAP + 0.1
        }
        _ => 0.0,
    }
}

impl Pen<'_> {
    /// Starts at `top_left`, and returns the height that it took.
    pub fn column(&mut self, items: &[Item], top_left: Pos2, width: f32) -> f32 {
        let gap = if self.small { 6.0 } else { 12.0 };
        let mut row = Rect::from_min_size(top_left, vec2(width, 0.0));
        for item in items {
            let height = self.item(item, row);
            row = row.translate(vec2(0.0, height + gap));
        }
        (row.min.y - top_left.y - gap).max(0.0)
    }

    /// `row` gives the top and the sides. Returns the height.
    pub fn item(&mut self, item: &Item, row: Rect) -> f32 {
        let (text, tall) = (self.text_size(), |height: f32| row.with_max_y(row.min.y + height));
        match item {
            Item::Headline(headline) => self.headline(headline, row),
            Item::Readouts(readouts) => self.readouts(readouts, row),
            Item::Bar(Readout { label, value, ink, subject }, share) => {
                let (words, track) = tall(if self.small { 32.0 } else { 46.0 }).split_top_bottom_at_fraction(0.62);
                self.fitted(words, 0.0, label, text, *subject == Subject::Own, *ink);
                self.fitted(words, 1.0, value, size::TITLE, true, *ink);
                self.round(track, 6.0, self.scene.theme.rgb(Ink::Faint));
                self.round(track.with_max_x(track.min.x + share * track.width()), 6.0, self.scene.theme.rgb(*ink));
                self.list("", Role::Text(format!("{label}: {value}")), words);
                words.height() + track.height()
            }
            Item::Slider(slider) => {
                let height = size::CONTROL + if self.small { 22.0 } else { 27.0 };
                self.slider(slider, tall(height));
                height
            }
            Item::Choice { setting, label, show_label, options } => {
                let top = if *show_label { self.paragraph(label, row, text, false, Ink::Text) + 4.0 } else { 0.0 };
                self.list("", Role::Text(label.clone()), tall(top));
                let height = top + self.choice(options, row.translate(vec2(0.0, top)));
                self.point_out(Highlight::Setting(*setting), tall(height).expand2(vec2(8.0, 4.0)));
                height
            }
            Item::Buttons(buttons) => match &buttons[..] {
                [button @ Button { look: Look::Row(_), .. }] => self.wide_button(button, row),
                _ => self.buttons(buttons, row),
            },
            Item::Heading(words) | Item::Banner(words) => {
                let (size, ink) =
                    if matches!(item, Item::Banner(_)) { (size::READOUT, Ink::Model) } else { (1.3 * text, Ink::Text) };
                let height = self.paragraph(words, row, size.round(), true, ink);
                self.list("", Role::Heading(words.clone()), tall(height));
                height
            }
            Item::Text(words, ink) => {
                let height = self.paragraph(words, row, text, false, *ink);
                self.list("", Role::Text(words.clone()), tall(height));
                height
            }
            Item::Code(code) => {
                let height = 20.0
                    + self.paragraph(
                        code,
                        row.translate(vec2(0.0, 10.0)).shrink2(vec2(12.0, 0.0)),
                        text,
                        false,
                        Ink::Text,
                    );
                self.round(tall(height), 8.0, self.scene.theme.tint(Ink::Muted));
                self.list("", Role::Text(code.clone()), tall(height));
                height
            }
            Item::Qr(side, modules) => self.qr(*side, modules, row),
            Item::Table(rows, stressed) => self.table(rows, stressed, row),
        }
    }

    fn paragraph(&mut self, words: &str, row: Rect, size: f32, bold: bool, ink: Ink) -> f32 {
        let mut y = row.min.y;
        for line in font::wrapped(words, size, bold, row.width()) {
            let height = LEADING * size * if line.is_empty() { 0.5 } else { 1.0 };
            self.scene.write(pos2(row.min.x, y + height / 2.0), line, size, bold, ink);
            y += height;
        }
        y - row.min.y
    }

    fn headline(&mut self, headline: &Headline, row: Rect) -> f32 {
        let (Headline { title, sentence, .. }, (ink, sign)) = (headline, headline.ink_and_sign());
        let (pad, title_size, text) =
            if self.small { (vec2(10.0, 6.0), 19.0, 14.0) } else { (vec2(16.0, 12.0), size::HEADLINE, size::TEXT) };
        let inner = Rect::from_min_size(row.min + pad, vec2(row.width() - 2.0 * pad.x, LEADING * title_size));
        self.fitted(inner, 0.0, &format!("{sign}{title}"), title_size, true, ink);
        let written = self.paragraph(sentence, inner.translate(vec2(0.0, inner.height())), text, false, Ink::Text);
        let lines = (SENTENCE_EMS * text / inner.width()).round().clamp(2.0, 4.0) + f32::from(headline.has_remark);
        let reserved = lines * LEADING * text;
        let rect = row.with_max_y(inner.max.y + written.max(reserved) + pad.y);
        self.round(rect, 12.0, self.scene.theme.tint(ink));
        self.point_out(Highlight::Verdict, rect);
        rect.height()
    }

    fn readouts(&mut self, readouts: &[Readout], row: Rect) -> f32 {
        let (label_size, value_size) = if self.small { (14.0, 24.0) } else { (size::TEXT, size::READOUT) };
        let (width, height) = (row.width() / readouts.len() as f32, 1.25 * (label_size + value_size));
        for (place, Readout { label, value, ink, .. }) in readouts.iter().enumerate() {
            let cell = Rect::from_min_size(row.min + vec2(place as f32 * width, 0.0), vec2(width - 14.0, height));
            let (top, bottom) = cell.split_top_bottom_at_y(cell.min.y + 1.35 * label_size);
            self.fitted(top, 0.0, label, label_size, false, Ink::Muted);
            self.fitted(bottom, 0.0, value, value_size, true, *ink);
            self.list("", Role::Text(format!("{label}: {value}")), cell);
        }
        height
    }

    /// One track of segments, or loose buttons if they would not fit on one.
    pub fn choice(&mut self, options: &[Button], row: Rect) -> f32 {
        let widths: Vec<f32> = options.iter().map(|button| button_width(button, self.text_size(), 9.0)).collect();
        let spare = (row.width() - widths.iter().sum::<f32>()) / options.len() as f32;
        if spare < 0.0 {
            return self.buttons(options, row);
        }
        let mut cell = row.with_max_y(row.min.y + size::CONTROL);
        self.round(cell, size::CONTROL / 2.0, self.scene.theme.rgb(Ink::Faint));
        for (button, width) in options.iter().zip(widths) {
            self.button(button, cell.with_max_x(cell.min.x + width + spare), Seat::Segment);
            cell.min.x += width + spare;
        }
        size::CONTROL
    }

    /// Buttons wrap, and those with words stretch to fill each line.
    pub fn buttons(&mut self, mut buttons: &[Button], row: Rect) -> f32 {
        let (text, mut top) = (self.text_size(), row.min.y);
        let width = |button: &Button| button_width(button, text, 12.0) + size::GAP;
        while !buttons.is_empty() {
            let total = |count: usize| buttons[..count].iter().map(width).sum::<f32>() - size::GAP;
            let count = (2..=buttons.len()).rev().find(|&count| total(count) <= row.width()).unwrap_or(1);
            let (line, spare) = (&buttons[..count], row.width() - total(count));
            let stretch = |button: &Button| match button.look {
                _ if button.face.is_some() && line.iter().any(|other| other.face.is_none()) => 0.0,
                Look::Primary => 2.5,
                _ => 1.0,
            };
            let (share, mut left) = (spare / line.iter().map(stretch).sum::<f32>(), row.min.x);
            for button in line {
                let own = width(button) - size::GAP + share * stretch(button);
                self.button(button, Rect::from_min_size(pos2(left, top), vec2(own, size::CONTROL)), Seat::Alone);
                left += own + size::GAP;
            }
            (buttons, top) = (&buttons[count..], top + size::CONTROL + size::GAP);
        }
        (top - row.min.y - size::GAP).max(0.0)
    }

    fn wide_button(&mut self, button: &Button, row: Rect) -> f32 {
        let (text, inner) = (self.text_size(), row.shrink2(vec2(14.0, 0.0)));
        let written = font::wrapped(&button.label, text, false, inner.width()).len() as f32 * LEADING * text;
        let height = (written + 16.0).max(size::CONTROL);
        let ink = self.button_face(button, row.with_max_y(row.min.y + height), Seat::Alone);
        self.paragraph(&button.label, inner.translate(vec2(0.0, (height - written) / 2.0)), text, false, ink);
        height
    }

    /// Black on white in every theme, with the quiet margin that scanners need.
    fn qr(&mut self, side: usize, modules: &[bool], row: Rect) -> f32 {
        let unit = row.width() / (side + 8) as f32;
        self.round(Rect::from_min_size(row.min, Vec2::splat(row.width())), 0.0, [255; 3]);
        for (y, line) in modules.chunks(side).enumerate() {
            let mut x = 0;
            for run in line.chunk_by(|a, b| a == b) {
                if run[0] {
                    let corner = row.min + unit * vec2(x as f32 + 4.0, y as f32 + 4.0);
                    self.round(
                        Rect::from_min_size(corner, unit * vec2(run.len() as f32, 1.0)).expand(0.3),
                        0.0,
                        [0; 3],
                    );
                }
                x += run.len();
            }
        }
        row.width()
    }

    fn table(&mut self, rows: &[Vec<String>], stressed: &[usize], row: Rect) -> f32 {
        let (text, columns) = (self.text_size(), rows.first().map_or(0, Vec::len));
        let natural = |column: usize| {
            rows.iter()
                .filter_map(|cells| cells.get(column))
                .map(|cell| font::width(cell, text, true).min(300.0) + 16.0)
                .fold(60.0, f32::max)
        };
        let (widths, height) = ((0..columns).map(natural).collect::<Vec<_>>(), 1.75 * text);
        let scale = row.width() / widths.iter().sum::<f32>();
        for (line, cells) in rows.iter().enumerate() {
            let whole = Rect::from_min_size(row.min + vec2(0.0, line as f32 * height), vec2(row.width(), height));
            if line % 2 == 0 {
                self.round(whole, 4.0, self.scene.theme.tint(Ink::Muted));
            }
            let mut left = whole.min.x;
            for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
                let ink = if stressed.contains(&column) { Ink::Text } else { Ink::Muted };
                self.fitted(
                    whole.with_min_x(left + 6.0).with_max_x(left + width * scale - 4.0),
                    0.0,
                    cell,
                    text,
                    line == 0,
                    ink,
                );
                left += width * scale;
            }
            self.list("", Role::Text(cells.join(": ")), whole);
        }
        rows.len() as f32 * height
    }
}
