//! Places the header, the panes, the charts' tools and whatever floats over them.

use super::arrange::Arrangement;
use super::items::tools_width;
use super::widget::{Pen, Setting, Widget, button_width};
use crate::figure::layout::Slot;
use crate::figure::scene::{Form, Pos2, Rect, Scene, Vec2, pos2, vec2};
use crate::session::Session;
use crate::settings::{Settings, View};
use crate::text::font;
use crate::theme::{Ink, size};
use crate::ui::screen::{Pane, Screen};
use crate::views::action::Dialog;
use crate::views::content::{Button, Item, Look};

const NAME_SIZE: f32 = 23.0;

/// The widgets that have the keyboard and the mouse.
#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub focus: Option<&'a str>,
    pub hover: Option<&'a str>,
}

pub struct Layer {
    pub scene: Scene,
    pub clip: Rect,
}

#[derive(Default)]
pub struct Frame {
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// Under a dialog, only the dialog's.
    pub widgets: Vec<Widget>,
    pub cards: Vec<Rect>,
    pub slots: Vec<(usize, Slot)>,
    /// Each scrolling pane, where it shows, and how much of it does not.
    pub panes: Vec<(&'static str, Rect, f32)>,
    pub dialog: Option<Rect>,
    pub notice: Option<Rect>,
}

/// How far each pane has been scrolled.
#[derive(Default)]
pub struct Scrolls {
    offsets: Vec<(&'static str, f32)>,
    showing: (View, usize, Option<Dialog>),
}

impl Scrolls {
    fn offset(&self, pane: &str) -> f32 {
        self.offsets.iter().find(|entry| entry.0 == pane).map_or(0.0, |entry| entry.1)
    }

    pub fn scroll(&mut self, pane: &'static str, by: f32) {
        let offset = self.offset(pane) + by;
        self.offsets.retain(|entry| entry.0 != pane);
        self.offsets.push((pane, offset.max(0.0)));
    }

    /// A new view, step or dialog starts at its top.
    pub fn follow(&mut self, settings: &Settings, session: &Session) {
        let before = std::mem::replace(&mut self.showing, (settings.view, settings.step, session.dialog));
        let (same_page, same_dialog) =
            ((before.0, before.1) == (settings.view, settings.step), before.2 == session.dialog);
        self.offsets.retain(|entry| if entry.0 == "dialog" { same_dialog } else { same_page });
    }

    /// Returns whether any pane had been scrolled past its end.
    pub fn keep_in_range(&mut self, frame: &Frame) -> bool {
        let excess = |&(pane, _, hidden): &(&'static str, Rect, f32)| {
            Some((pane, self.offset(pane) - hidden)).filter(|entry| entry.1 > 0.5)
        };
        let excesses: Vec<_> = frame.panes.iter().filter_map(excess).collect();
        excesses.iter().for_each(|&(pane, excess)| self.scroll(pane, -excess));
        !excesses.is_empty()
    }
}

struct Builder<'a> {
    frame: Frame,
    screen: &'a Screen,
    settings: &'a Settings,
    scrolls: &'a Scrolls,
    marked: Marked<'a>,
    window: Rect,
    small: bool,
}

impl Frame {
    pub(super) fn new(
        screen: &Screen,
        settings: &Settings,
        window: Vec2,
        chosen: usize,
        scrolls: &Scrolls,
        marked: Marked,
    ) -> Self {
        let plan = Arrangement::new(window, screen, chosen);
        let (window, small) = (Rect::from_min_size(Pos2::ZERO, window), plan.small);
        let mut builder = Builder { frame: Self::default(), screen, settings, scrolls, marked, window, small };
        builder.header(plan.header);
        builder.panes(&plan);
        builder.charts(&plan);
        if let Some(dialog) = &screen.dialog {
            builder.dialog(dialog);
        }
        if let Some(notice) = &screen.notice {
            builder.notice(notice);
        }
        builder.frame
    }
}

impl<'a> Builder<'a> {
    fn pen(&self, pane: &'static str, clip: Rect) -> Pen<'a> {
        let Self { small, marked, settings, screen, .. } = *self;
        Pen {
            scene: Scene::new(settings.theme),
            widgets: Vec::new(),
            pane,
            clip,
            small,
            lang: settings.lang,
            marked,
            highlight: &screen.highlight,
        }
    }

    fn finish(&mut self, pen: Pen) {
        self.frame.widgets.extend(pen.widgets);
        self.frame.layers.push(Layer { scene: pen.scene, clip: pen.clip });
    }

    /// Gives up the least needed thing until the rest fits: some tools, the name, the tabs, more tools.
    fn header(&mut self, area: Rect) {
        let (screen, mut pen) = (self.screen, self.pen("header", self.window));
        let (text, menu) = (pen.text_size(), screen.view_menu.as_ref().map_or(&screen.tabs[..], std::slice::from_ref));
        let name_room = if screen.name.is_empty() { 0.0 } else { font::width(&screen.name, NAME_SIZE, true) + 28.0 };
        let tab_width = |button: &Button| button_width(button, text, 12.0).max(60.0);
        let tool_width = |button: &Button| button_width(button, text, 16.0) + 6.0;
        let tools = |rank: u8| screen.tools.iter().filter(move |tool| tool.0 <= rank).map(|tool| &tool.1);
        let all = &screen.tabs[..];
        let plans = [
            (name_room, all, 5),
            (name_room, all, 4),
            (0.0, all, 4),
            (name_room, menu, 5),
            (0.0, menu, 4),
            (0.0, menu, 2),
            (0.0, menu, 1),
        ];
        let fits = |&(name, tabs, rank): &(f32, &[Button], u8)| {
            name + tabs.iter().map(tab_width).chain(tools(rank).map(tool_width)).sum::<f32>() <= area.width()
        };
        let (name, tabs, rank) = plans.into_iter().find(fits).unwrap_or((0.0, menu, 0));
        let row = Rect::from_center_size(area.center(), vec2(area.width(), size::CONTROL));
        if name > 0.0 {
            pen.scene.write(pos2(row.min.x + 6.0, row.center().y), screen.name.clone(), NAME_SIZE, true, Ink::Text);
        }
        let (mut left, right) = (row.min.x + name, row.max.x - tools(rank).map(tool_width).sum::<f32>());
        let squeeze = ((right - left) / tabs.iter().map(tab_width).sum::<f32>()).min(1.0);
        for tab in tabs {
            let width = tab_width(tab) * squeeze;
            pen.button(tab, row.with_min_x(left).with_max_x(left + width), Setting::Tab);
            left += width;
        }
        left = right;
        for tool in tools(rank) {
            pen.button(tool, row.with_min_x(left + 6.0).with_max_x(left + tool_width(tool)), Setting::Alone);
            left += tool_width(tool);
        }
        self.finish(pen);
    }

    fn charts(&mut self, plan: &Arrangement) {
        let mut pen = self.pen("tools", self.window);
        for &(place, card) in &plan.charts {
            let mut tools = 0.0;
            for item in &self.screen.chart_tools[place] {
                tools = tools_width(item, pen.text_size()).min(card.width() - 12.0);
                pen.item(item, Rect::from_min_size(pos2(card.max.x - 6.0 - tools, card.min.y + 6.0), vec2(tools, 0.0)));
            }
            pen.point_out(self.screen.charts[place].name, card);
            self.frame.slots.push((place, Slot { card, small: self.small, tools }));
        }
        self.finish(pen);
        if let Some(row) = plan.switcher {
            let mut pen = self.pen("switcher", self.window);
            pen.choice(&self.screen.switcher, row);
            self.finish(pen);
        }
    }

    /// The lesson and the verdict go in the panel where they have no card of their own.
    fn panes(&mut self, plan: &Arrangement) {
        let Screen { summary, panel, lesson, .. } = self.screen;
        let (mut items, mut footer) = ([&summary[..], &panel.items].concat(), &panel.footer);
        if let Some(card) = plan.summary {
            // The notes go with the verdict, and leave the panel to the controls.
            let more = items.iter().rposition(|item| matches!(item, Item::Buttons(row) if row[0].look == Look::Link));
            let notes: Vec<Item> = items
                .extract_if(summary.len()..more.unwrap_or(summary.len()), |item| matches!(item, Item::Text(..)))
                .collect();
            self.pane("summary", card, &[&summary[..], &notes].concat(), &[]);
            items.drain(..summary.len());
        }
        match (lesson, plan.lesson) {
            (Some(lesson), Some(card)) => self.pane("lesson", card, &lesson.items, &lesson.footer),
            (Some(lesson), None) => {
                items = [&lesson.items[..], &items, &[Item::Buttons(footer.clone())]].concat();
                footer = &lesson.footer;
            }
            _ => {}
        }
        self.pane("panel", plan.panel, &items, footer);
        self.frame.cards = [Some(plan.panel), plan.summary, plan.lesson].into_iter().flatten().collect();
    }

    fn padding(&self) -> f32 {
        if self.small { 10.0 } else { 20.0 }
    }

    /// The heights of the items and of the footer, with the gap above it.
    fn measure(&self, items: &[Item], footer: &[Button], width: f32) -> [f32; 2] {
        let mut pen = self.pen("", self.window);
        let footer = if footer.is_empty() {
            0.0
        } else {
            pen.buttons(footer, Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0))) + self.padding()
        };
        [pen.column(items, Pos2::ZERO, width), footer]
    }

    fn pane(&mut self, name: &'static str, card: Rect, items: &[Item], footer: &[Button]) {
        let (padding, inner) = (self.padding(), card.shrink(self.padding()));
        let [_, footer_height] = self.measure(&[], footer, inner.width());
        let (shown, offset) = (card.with_max_y(card.max.y - footer_height - padding / 2.0), self.scrolls.offset(name));
        let mut pen = self.pen(name, shown.with_min_y(shown.min.y + 3.0));
        let height = pen.column(items, inner.min - vec2(0.0, offset), inner.width()) + 1.5 * padding;
        let hidden = (height - shown.height()).max(0.0);
        self.frame.panes.push((name, shown, hidden));
        self.finish(pen);
        let mut pen = self.pen(name, self.window);
        if hidden > 0.5 {
            let rail = shown.shrink2(vec2(3.0, size::CORNER));
            let thumb = Rect::from_min_size(
                pos2(rail.max.x - 4.0, rail.min.y + rail.height() * offset / height),
                vec2(4.0, rail.height() * shown.height() / height),
            );
            pen.scene.fill(Form::Rect { rect: thumb, corner: 2.0 }, Ink::Muted, 0.6);
            pen.scene.fill(Form::Rect { rect: shown.with_min_y(shown.max.y - 1.0), corner: 0.0 }, Ink::Outline, 1.0);
        }
        pen.buttons(footer, inner.with_min_y(inner.max.y - footer_height + padding));
        self.finish(pen);
    }

    /// A card of `size`, or taller if its contents need that, as far as the window allows. `height_share` places it.
    fn floating(&mut self, name: &'static str, pane: &Pane, size: Vec2, height_share: f32) -> Rect {
        let (room, padding) = (self.window.shrink(8.0), self.padding());
        let title = (!pane.title.is_empty()).then(|| Item::Heading(pane.title.clone()));
        let items: Vec<Item> = title.into_iter().chain(pane.items.iter().cloned()).collect();
        let width = size.x.min(room.width());
        let height = (self.measure(&items, &pane.footer, width - 2.0 * padding).iter().sum::<f32>() + 2.0 * padding)
            .max(size.y)
            .min(room.height());
        let card = Rect::from_min_size(
            pos2(room.center().x - width / 2.0, room.min.y + height_share * (room.height() - height)),
            vec2(width, height),
        );
        let mut pen = self.pen(name, self.window);
        pen.scene.fill(Form::Rect { rect: card, corner: size::CORNER }, Ink::Card, 1.0);
        pen.outline(card, size::CORNER, 1.5, if name == "notice" { Ink::Text } else { Ink::Outline });
        self.finish(pen);
        self.pane(name, card, &items, &pane.footer);
        card
    }

    fn dialog(&mut self, dialog: &Pane) {
        let mut pen = self.pen("dialog", self.window);
        pen.scene.fill(Form::Rect { rect: self.window, corner: 0.0 }, Ink::Shade, 0.6);
        self.finish(pen);
        (self.frame.widgets, self.frame.panes) = Default::default();
        let size = match dialog.items[..] {
            [Item::Qr(..)] => vec2((self.window.height() - 136.0).max(160.0), 0.0),
            [Item::Code(_)] => vec2(860.0, 0.0),
            // A preview's words change with each choice, and its buttons must hold still for the next.
            [.., Item::Table(..)] => vec2(560.0, 700.0),
            _ => vec2(560.0, 0.0),
        };
        self.frame.dialog = Some(self.floating("dialog", dialog, size, 0.45));
    }

    fn notice(&mut self, notice: &Pane) {
        self.frame.notice = Some(self.floating("notice", notice, vec2(520.0, 0.0), 0.1));
    }
}
