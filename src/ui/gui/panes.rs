//! The whole screen, and the panes beside the charts.

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{Align, Align2, Rect, ScrollArea, Ui, vec2};

use super::buttons::Seat;
use super::pen::Pen;
use super::words::Type;
use crate::theme::{Ink, size};
use crate::ui::layout::{Region, Role};
use crate::ui::screen::Guide;
use crate::views::action::Action;
use crate::views::content::{Button, Look};

impl Pen<'_> {
    pub fn screen(&mut self, ui: &mut Ui) {
        let (screen, plan) = (self.screen, self.plan);
        let is_under_sheet = self.sheet_rect().is_some() && plan.small;
        if !is_under_sheet && (!plan.small || screen.guide.is_none()) {
            self.header(ui);
        }
        if let Some((guide, card)) = screen.guide.as_ref().zip(plan.guide).filter(|_| !is_under_sheet) {
            self.guide(ui, guide, card);
        }
        match plan.dock {
            _ if is_under_sheet => {}
            Some((dock, _)) => self.dock(ui, dock),
            None => self.panel(ui),
        }
        self.chart_cards(ui);
        self.overlays(ui);
    }

    pub fn padding(&self) -> f32 {
        if self.plan.small { 10.0 } else { 20.0 }
    }

    /// What `add` puts in `rect` scrolls, with the card's padding at its sides. Returns its whole height.
    pub fn scrolling(&mut self, ui: &mut Ui, rect: Rect, padding: f32, add: impl FnOnce(&mut Self, &mut Ui)) -> f32 {
        let mut outer = ui.new_child(egui::UiBuilder::new().id(egui::Id::new(self.region as u8)).max_rect(rect));
        outer.shrink_clip_rect(rect);
        let source = ScrollSource { drag: DragScroll::Always, scroll_bar: !self.memory.is_touch, mouse_wheel: true };
        let mut area =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false).scroll_source(source);
        if self.is_new_topic() {
            area = area.vertical_scroll_offset(0.0);
        }
        let shown = area.show_viewport(&mut outer, |ui, viewport| {
            ui.spacing_mut().item_spacing = vec2(size::GAP, self.gap());
            egui::Frame::new().inner_margin(vec2(padding, 4.0)).show(ui, |ui| add(self, ui));
            viewport.min.y
        });
        if (shown.state.offset.y - shown.inner).abs() > 0.5 {
            ui.ctx().request_discard("a pane has scrolled");
        }
        if shown.content_size.y > rect.height() + 0.5 {
            self.layout.scrollers.push(rect);
            ui.painter().rect_filled(rect.with_min_y(rect.max.y - 1.0), 0.0, self.ink(Ink::Outline));
        }
        shown.content_size.y
    }

    /// Puts the buttons along the bottom of `card`, and returns the room above them.
    pub fn above_footer(&self, card: Rect, footer: &[Button]) -> (Rect, Rect) {
        let row = card.shrink(self.padding());
        let row = row.with_min_y(row.max.y - size::CONTROL);
        (card.with_max_y(if footer.is_empty() { card.max.y - 6.0 } else { row.min.y - self.gap() }), row)
    }

    /// The verdict stays put above the controls, unless it has a card of its own.
    fn panel(&mut self, ui: &mut Ui) {
        let (screen, card, padding) = (self.screen, self.plan.panel, self.padding());
        self.layout.cards.extend([card].into_iter().chain(self.plan.summary));
        let (mut room, footer) = self.above_footer(card, &screen.panel.footer);
        room.min.y += padding - 4.0;
        self.region = Region::Summary;
        let mut unpinned = &[][..];
        match (self.plan.summary, screen.verdict()) {
            (Some(own), _) => {
                _ = self.scrolling(ui, own.shrink2(vec2(0.0, padding - 4.0)), padding, |pen, ui| {
                    pen.items(ui, &screen.summary)
                })
            }
            (None, None) => unpinned = &screen.summary,
            (None, Some(verdict)) if self.plan.small => {
                let row = Rect::from_min_size(room.min + vec2(padding, 0.0), vec2(room.width() - 2.0 * padding, 42.0));
                self.brief_verdict(ui, verdict, row);
                room.min.y = row.max.y;
            }
            (None, Some(_)) => {
                let mut top = self.within(ui, card.shrink(padding));
                self.items(&mut top, &screen.summary);
                room.min.y = top.min_rect().max.y + self.gap();
                let rule = Rect::from_x_y_ranges(top.max_rect().x_range(), room.min.y - 1.0..=room.min.y);
                ui.painter().rect_filled(rule, 0.0, self.ink(Ink::Faint));
            }
        }
        self.region = Region::Panel;
        self.scrolling(ui, room, padding, |pen, ui| {
            pen.items(ui, unpinned);
            if pen.plan.small {
                pen.sentence(ui);
            }
            pen.items(ui, &screen.panel.items);
        });
        self.button_row(ui, &screen.panel.footer, footer);
    }

    /// What a brief verdict leaves out. The controls under it hold still whatever it says.
    pub fn sentence(&mut self, ui: &mut Ui) {
        let (Some((headline, _)), kind) = (self.screen.verdict(), Type::plain(self.text_size() - 1.0)) else { return };
        let rect =
            Self::strip(ui, self.screen.sentence_lines(ui.available_width() / kind.size) * (1.25 * kind.size).ceil());
        self.write_fitted(ui, &headline.sentence, kind, rect, Align2::LEFT_TOP, Ink::Text);
    }

    fn guide(&mut self, ui: &mut Ui, guide: &Guide, card: Rect) {
        let (padding, small) = (self.padding(), self.plan.small);
        self.region = Region::Guide;
        self.layout.cards.push(card);
        let inner = card.shrink2(vec2(padding, if small { 4.0 } else { 10.0 }));
        let mut head = inner.with_max_y(inner.min.y + if small { 24.0 } else { size::CONTROL });
        let (room, footer) = self.above_footer(card, if small { &[] } else { &guide.footer });
        let close = head.with_min_x(head.max.x - size::CONTROL);
        if !small {
            head.max.x = close.min.x - size::GAP;
        }
        self.progress(ui, guide, head);
        self.scrolling(ui, room.with_min_y(head.max.y + if small { 0.0 } else { 8.0 }), padding, |pen, ui| {
            let options =
                guide.options.as_ref().filter(|_| pen.memory.has_shown_options).map(|options| (options.0, false));
            let news = guide.news.map(|place| (place, true)).or(options);
            let is_new = std::mem::replace(&mut pen.memory.revealed, news) != news && !pen.is_new_topic();
            for (place, item) in guide.items.iter().enumerate() {
                if is_new && news.is_some_and(|news| news.0 == place) {
                    ui.scroll_to_cursor(Some(Align::Min));
                }
                pen.item(ui, item);
            }
        });
        let hides_options = self.layout.widgets.iter().any(|widget| {
            matches!(widget.role, Role::Button(Button { look: Look::Row(_), .. }))
                && widget.rect.center().y > widget.clip.max.y
        });
        let mut buttons = guide.footer.clone();
        let leading = guide.options.as_ref().filter(|_| hides_options && !self.memory.has_shown_options);
        if let Some(((_, words), onward)) = leading.zip(buttons.last_mut()) {
            *onward = Button::new(&onward.id, words.clone(), Action::Wake).look(Look::Primary);
        }
        let before = self.actions.len();
        if small {
            buttons.insert(0, guide.close.clone());
            buttons.extend(self.screen.tools.iter().filter(|tool| tool.0 == 0).map(|tool| tool.1.clone()));
            self.button_row(ui, &buttons, self.plan.header);
        } else {
            self.button_row(ui, &buttons, footer);
            self.button(ui, &guide.close, close, Seat::Alone);
        }
        self.memory.has_shown_options |= self.actions[before..].contains(&Action::Wake);
    }

    fn progress(&mut self, ui: &Ui, guide: &Guide, head: Rect) {
        let size = if self.plan.small { size::SMALL_TEXT } else { 14.0 };
        let bar = head.with_min_y(head.max.y - 4.0).translate(vec2(0.0, if self.plan.small { 0.0 } else { -4.0 }));
        let line = head.with_max_y(bar.min.y - 1.0);
        let count = self.write_fitted(ui, &guide.place, Type::plain(size), line, Align2::RIGHT_CENTER, Ink::Muted);
        let (words, ink) = guide.status.as_ref().map_or((&guide.title, Ink::Muted), |status| (status, Ink::Good));
        self.write_fitted(
            ui,
            words,
            Type::bold(size),
            line.with_max_x(count.min.x - size::GAP),
            Align2::LEFT_CENTER,
            ink,
        );
        ui.painter().rect_filled(bar, 2.0, self.ink(Ink::Faint));
        ui.painter().rect_filled(bar.with_max_x(bar.min.x + guide.share * bar.width()), 2.0, self.ink(Ink::Model));
        self.tell(ui, Role::Text(words.clone()), line);
        self.tell(ui, Role::Text(guide.place.clone()), count);
    }
}
