//! What floats over the screen: a dialog or a phone's sheet, a notice, and a passing toast.

use egui::{Align, Align2, Area, Color32, Frame, Id, LayerId, Modal, Order, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::buttons::Seat;
use super::pen::Pen;
use super::words::{Type, Words};
use crate::theme::{Ink, size};
use crate::ui::layout::{Region, Role};
use crate::ui::screen::Pane;
use crate::views::action::{Action, Dialog};
use crate::views::content::Item;

fn area(id: Id, order: Order, card: Rect) -> Area {
    Area::new(id).order(order).fixed_pos(card.min).default_size(card.size()).constrain(false).fade_in(false)
}

impl Pen<'_> {
    /// Where the menu opens, with the rest of the panel in it, if it is open over a dock.
    pub fn sheet_rect(&self) -> Option<Rect> {
        self.plan.dock.map(|(_, sheet)| sheet).filter(|_| self.screen.topic.dialog == Some(Dialog::Menu))
    }

    pub fn overlays(&mut self, ui: &mut Ui) {
        let screen = self.screen;
        if let Some(dialog) = &screen.dialog {
            (self.layout.widgets, self.layout.scrollers, self.layout.focus) = Default::default();
            self.region = Region::Dialog;
            self.dialog(ui, dialog);
        }
        self.region = Region::Notice;
        if let Some(notice) = &screen.notice {
            let card = self.floating(ui, vec2(520.0, 0.0), 0.1);
            area(Id::new("notice"), Order::Tooltip, card).show(ui.ctx(), |ui| self.card(ui, notice, card, Ink::Text));
            self.layout.notice = Some(card);
        }
        if let Some(toast) = &screen.toast {
            self.toast(ui, toast);
        }
    }

    fn height_id(&self) -> Id {
        Id::new(("height", self.region as u8))
    }

    /// A card of `size`, or as tall as its contents last were, as far as the window allows.
    fn floating(&self, ui: &Ui, size: Vec2, height_share: f32) -> Rect {
        let room = Rect::from_min_size(egui::Pos2::ZERO, self.layout.window.max(Vec2::splat(120.0))).shrink(8.0);
        let needed = ui.data(|data| data.get_temp(self.height_id())).unwrap_or(200.0);
        let size = vec2(size.x, if size.y > 0.0 { size.y } else { needed }).min(room.size());
        Rect::from_min_size(room.min + ((room.size() - size) * vec2(0.5, height_share)).round(), size)
    }

    fn dialog(&mut self, ui: &Ui, dialog: &Pane) {
        let size = match (self.screen.topic.dialog, self.plan.small) {
            (Some(Dialog::Qr), small) => vec2((self.layout.window.y - if small { 70.0 } else { 90.0 }).max(160.0), 0.0),
            (Some(Dialog::Code), _) => vec2(860.0, 0.0),
            // A preview's words change with each choice, and its buttons must hold still for the next.
            (Some(Dialog::Import), _) => vec2(620.0, 760.0),
            (Some(Dialog::Menu | Dialog::Views | Dialog::Charts), _) => vec2(420.0, 0.0),
            _ => vec2(600.0, 0.0),
        };
        let (sheet, id) = (self.sheet_rect(), Id::new("dialog"));
        let card = sheet.unwrap_or_else(|| self.floating(ui, size, 0.45));
        // A sheet leaves the plot in plain sight, since its controls change it.
        let shade = if sheet.is_some() { Color32::TRANSPARENT } else { self.ink(Ink::Shade).gamma_multiply(0.6) };
        let modal = Modal::new(id).area(area(id, Order::Foreground, card).sense(Sense::hover())).frame(Frame::NONE);
        let shown = modal.backdrop_color(shade).show(ui.ctx(), |ui| self.card(ui, dialog, card, Ink::Outline));
        if shown.backdrop_response.clicked() && dialog.close.is_some() {
            self.actions.push(Action::Show(None));
        }
        self.layout.dialog = Some(card);
    }

    fn card(&mut self, ui: &mut Ui, pane: &Pane, card: Rect, edge: Ink) {
        let padding = self.padding();
        let is_sheet = self.region == Region::Dialog && self.sheet_rect().is_some();
        ui.advance_cursor_after_rect(card);
        ui.painter().rect_filled(card, size::CORNER, self.ink(Ink::Card));
        self.outline(ui, card, size::CORNER, 1.5, edge);
        let (mut room, footer) = self.above_footer(card, &pane.footer);
        room.min.y += padding - 4.0;
        let mut head = Rect::from_min_size(room.min, vec2(room.width(), size::CONTROL)).shrink2(vec2(padding, 0.0));
        let close = head.with_min_x(head.max.x - size::CONTROL);
        head.max.x = close.min.x - size::GAP;
        match self.screen.verdict().filter(|_| is_sheet) {
            Some(verdict) => self.brief_verdict(ui, verdict, head),
            None if pane.title.is_empty() => head.max.y = head.min.y - 4.0,
            None => {
                self.write_fitted(
                    ui,
                    &pane.title,
                    Type::bold(1.35 * self.text_size()),
                    head,
                    Align2::LEFT_CENTER,
                    Ink::Text,
                );
                self.tell(ui, Role::Heading(pane.title.clone()), head);
            }
        }
        room.min.y = head.max.y + 4.0;
        let inside = self.scrolling(ui, room, padding, |pen, ui| {
            ui.scroll_with_delta(vec2(0.0, 80.0 * std::mem::take(&mut pen.memory.dialog_scroll)));
            if is_sheet {
                pen.sheet(ui);
            } else if pen.region == Region::Dialog && pen.screen.topic.dialog == Some(Dialog::Menu) {
                pen.openers(ui);
            }
            pen.items(ui, &pane.items);
        });
        self.button_row(ui, &pane.footer, footer);
        if let Some(button) = &pane.close {
            self.button(ui, button, close, Seat::Alone);
        }
        let needed =
            (card.height() - room.height() + inside + if pane.footer.is_empty() { padding - 10.0 } else { 0.0 }).ceil();
        let known = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(self.height_id(), 0.0_f32), needed));
        if (known - needed).abs() > 1.5 || ui.is_sizing_pass() {
            ui.ctx().request_discard("a card has changed its height");
        }
    }

    fn openers(&mut self, ui: &mut Ui) {
        let row = Self::strip(ui, size::CONTROL);
        self.button_row(ui, &self.screen.openers, row);
    }

    /// All that the header, the charts' cards and the panel would have held.
    fn sheet(&mut self, ui: &mut Ui) {
        let screen = self.screen;
        self.sentence(ui);
        self.openers(ui);
        let is_on_the_plot = self.layout.slots.iter().any(|(_, slot)| slot.pickers > 0.0);
        if let Some(title) = screen.title.as_ref().filter(|_| !is_on_the_plot) {
            let row = Self::strip(ui, size::CONTROL);
            self.title(ui, title, row);
        }
        self.items(ui, &screen.panel.items);
        for choice in screen.chart_tools.iter().flatten().filter(|_| self.plan.small) {
            if let Item::Choice { label, options, .. } = choice {
                ui.scope(|ui| self.choice(ui, Some(label), options));
            }
        }
        let row = Self::strip(ui, size::CONTROL);
        self.button_row(ui, &screen.panel.footer, row);
        // A guide has taken the header's place.
        if self.plan.small && screen.guide.is_some() {
            self.buttons(ui, screen.view_menu.as_slice());
        }
    }

    /// It takes no touches, and keeps to the edge of the window.
    fn toast(&mut self, ui: &mut Ui, text: &str) {
        let window = Rect::from_min_size(egui::Pos2::ZERO, self.layout.window);
        let ui = ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Debug, Id::new("toast"))));
        let words =
            Words::fitted(&ui, text, Type::plain(self.text_size()), vec2(window.width() - 64.0, 64.0), Align::Center);
        let rect = Align2::CENTER_TOP.align_size_within_rect(words.size() + vec2(36.0, 20.0), window.shrink(8.0));
        ui.painter().rect_filled(rect, 12.0, self.ink(Ink::Text));
        self.write(&ui, &words, rect, Align2::CENTER_CENTER, Ink::Card);
    }
}
