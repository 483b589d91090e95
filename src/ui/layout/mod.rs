//! Places the header, the panes, the charts' tools and whatever floats over them.

pub mod arrange;
mod attention;
mod items;
mod widget;

use bevy_ecs::prelude::*;

use super::Viewport;
use super::screen::{Highlight, Pane, Screen};
use crate::figure::layout::Slot;
use crate::figure::scene::{Form, Pos2, Rect, Scene, Vec2, pos2, vec2};
use crate::lab::Lockdown;
use crate::settings::Preferences;
use crate::text::font;
use crate::theme::{Ink, size};
use crate::views::content::{Button, Item, Look};
use arrange::Arrangement;
pub use attention::Attention;
use items::tools_width;
use widget::{Pen, Seat, button_width};
pub use widget::{Role, Widget};

const NAME_SIZE: f32 = 23.0;

crate::choices! {
    pub enum Region {
        Header = "header",
        Tools = "tools",
        Switcher = "switcher",
        Summary = "summary",
        Guide = "guide",
        Panel = "panel",
        Dialog = "dialog",
        Notice = "notice",
    }
}

pub struct Layer {
    pub scene: Scene,
    pub clip: Rect,
}

pub struct Scroller {
    pub region: Region,
    pub shown: Rect,
    /// How much of it does not show.
    pub hidden: f32,
}

/// Where everything on the screen is, in points.
#[derive(Resource, Default)]
pub struct Layout {
    pub window: Vec2,
    /// The logical pixels to a point.
    pub zoom: f32,
    /// Controls and text, from the back to the front.
    pub layers: Vec<Layer>,
    /// Under a dialog, only the dialog's.
    pub widgets: Vec<Widget>,
    pub cards: Vec<Rect>,
    pub slots: Vec<(usize, Slot)>,
    pub panes: Vec<Scroller>,
    pub dialog: Option<Rect>,
    pub notice: Option<Rect>,
}

pub(super) fn lay_out(
    (screen, viewport): (Res<Screen>, Res<Viewport>),
    (prefs, lockdown): (Res<Preferences>, Res<Lockdown>),
    mut attention: ResMut<Attention>,
    mut layout: ResMut<Layout>,
) {
    let pixels = viewport.0.unwrap_or_default();
    let zoom = arrange::zoom(pixels, prefs.text_size, lockdown.inches);
    attention.needs_layout |= screen.is_changed();
    // Keeping the scroll in range may take a second pass.
    while std::mem::take(&mut attention.needs_layout) {
        *layout = Layout { zoom, ..Layout::new(&screen, &prefs, pixels / zoom, &attention) };
        attention.keep_in_range(&layout.panes);
    }
}

struct Builder<'a> {
    layout: Layout,
    screen: &'a Screen,
    prefs: &'a Preferences,
    attention: &'a Attention,
    window: Rect,
    small: bool,
}

impl Layout {
    pub fn widget(&self, id: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.id == id && widget.is_usable())
    }

    pub fn widget_at(&self, at: Pos2) -> Option<&Widget> {
        let is_under_notice = self.notice.is_some_and(|notice| notice.contains(at));
        let mut usable = self.widgets.iter().rev().filter(|widget| widget.is_usable());
        usable.find(|widget| {
            widget.rect.intersect(widget.clip).contains(at) && (!is_under_notice || widget.region == Region::Notice)
        })
    }

    /// Whether a dialog or a notice keeps a touch from the plots.
    pub fn is_covered(&self, at: Pos2) -> bool {
        self.dialog.is_some() || self.notice.is_some_and(|notice| notice.contains(at))
    }

    pub fn scrollable_at(&self, at: Pos2) -> Option<Region> {
        let pane = self.panes.iter().rev().find(|pane| pane.shown.contains(at))?;
        (pane.hidden > 0.0).then_some(pane.region)
    }

    fn new(screen: &Screen, prefs: &Preferences, size: Vec2, attention: &Attention) -> Self {
        let (plan, layout) = (Arrangement::new(size, screen), Self { window: size, ..Self::default() });
        let (window, small) = (Rect::from_min_size(Pos2::ZERO, size), plan.small);
        let mut builder = Builder { layout, screen, prefs, attention, window, small };
        builder.header(plan.header);
        builder.panes(&plan);
        builder.charts(&plan);
        if let Some(dialog) = &screen.dialog {
            builder.dialog(dialog);
        }
        if let Some(notice) = &screen.notice {
            builder.notice(notice);
        }
        builder.layout
    }
}

impl<'a> Builder<'a> {
    fn pen(&self, region: Region, clip: Rect) -> Pen<'a> {
        let Self { small, attention, prefs, screen, .. } = *self;
        let (scene, widgets) = (Scene::new(prefs.theme), Vec::new());
        Pen { scene, widgets, region, clip, small, lang: prefs.lang, attention, highlight: screen.highlight }
    }

    fn finish(&mut self, pen: Pen) {
        self.layout.widgets.extend(pen.widgets);
        self.layout.layers.push(Layer { scene: pen.scene, clip: pen.clip });
    }

    /// Gives up the least needed thing until the rest fits: some tools, the name, the tabs, more tools.
    fn header(&mut self, area: Rect) {
        let (screen, mut pen) = (self.screen, self.pen(Region::Header, self.window));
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
            pen.button(tab, row.with_min_x(left).with_max_x(left + width), Seat::Tab);
            left += width;
        }
        left = right;
        for tool in tools(rank) {
            pen.button(tool, row.with_min_x(left + 6.0).with_max_x(left + tool_width(tool)), Seat::Alone);
            left += tool_width(tool);
        }
        self.finish(pen);
    }

    fn charts(&mut self, plan: &Arrangement) {
        let mut pen = self.pen(Region::Tools, self.window);
        for &(place, card) in &plan.charts {
            let mut tools = 0.0;
            for item in &self.screen.chart_tools[place] {
                tools = tools_width(item, pen.text_size()).min(card.width() - 12.0);
                pen.item(item, Rect::from_min_size(pos2(card.max.x - 6.0 - tools, card.min.y + 6.0), vec2(tools, 0.0)));
            }
            pen.point_out(Highlight::Chart(self.screen.charts[place].name), card);
            self.layout.slots.push((place, Slot { card, small: self.small, tools }));
        }
        self.finish(pen);
        if let Some(row) = plan.switcher {
            let mut pen = self.pen(Region::Switcher, self.window);
            pen.choice(&self.screen.switcher, row);
            self.finish(pen);
        }
    }

    /// The guide and the verdict go in the panel where they have no card of their own.
    fn panes(&mut self, plan: &Arrangement) {
        let Screen { summary, panel, guide, .. } = self.screen;
        let (mut items, mut footer) = ([&summary[..], &panel.items].concat(), &panel.footer);
        if let Some(card) = plan.summary {
            // The notes go with the verdict, and leave the panel to the controls.
            let more = items.iter().rposition(|item| matches!(item, Item::Buttons(row) if row[0].look == Look::Link));
            let notes: Vec<Item> = items
                .extract_if(summary.len()..more.unwrap_or(summary.len()), |item| matches!(item, Item::Text(..)))
                .collect();
            self.pane(Region::Summary, card, &[&summary[..], &notes].concat(), &[]);
            items.drain(..summary.len());
        }
        match (guide, plan.guide) {
            (Some(guide), Some(card)) => self.pane(Region::Guide, card, &guide.items, &guide.footer),
            (Some(guide), None) => {
                items = [&guide.items[..], &items, &[Item::Buttons(footer.clone())]].concat();
                footer = &guide.footer;
            }
            _ => {}
        }
        self.pane(Region::Panel, plan.panel, &items, footer);
        self.layout.cards = [Some(plan.panel), plan.summary, plan.guide].into_iter().flatten().collect();
    }

    fn padding(&self) -> f32 {
        if self.small { 10.0 } else { 20.0 }
    }

    /// The heights of the items and of the footer, with the gap above it.
    fn measure(&self, items: &[Item], footer: &[Button], width: f32) -> [f32; 2] {
        let mut pen = self.pen(Region::Panel, self.window);
        let footer = if footer.is_empty() {
            0.0
        } else {
            pen.buttons(footer, Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0))) + self.padding()
        };
        [pen.column(items, Pos2::ZERO, width), footer]
    }

    fn pane(&mut self, name: Region, card: Rect, items: &[Item], footer: &[Button]) {
        let (padding, inner) = (self.padding(), card.shrink(self.padding()));
        let [_, footer_height] = self.measure(&[], footer, inner.width());
        let (shown, offset) =
            (card.with_max_y(card.max.y - footer_height - padding / 2.0), self.attention.offset(name));
        let mut pen = self.pen(name, shown.with_min_y(shown.min.y + 3.0));
        let height = pen.column(items, inner.min - vec2(0.0, offset), inner.width()) + 1.5 * padding;
        let hidden = (height - shown.height()).max(0.0);
        self.layout.panes.push(Scroller { region: name, shown, hidden });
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
    fn floating(&mut self, name: Region, pane: &Pane, size: Vec2, height_share: f32) -> Rect {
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
        pen.outline(card, size::CORNER, 1.5, if name == Region::Notice { Ink::Text } else { Ink::Outline });
        self.finish(pen);
        self.pane(name, card, &items, &pane.footer);
        card
    }

    fn dialog(&mut self, dialog: &Pane) {
        let mut pen = self.pen(Region::Dialog, self.window);
        pen.scene.fill(Form::Rect { rect: self.window, corner: 0.0 }, Ink::Shade, 0.6);
        self.finish(pen);
        (self.layout.widgets, self.layout.panes) = Default::default();
        let size = match dialog.items[..] {
            [Item::Qr(..)] => vec2((self.window.height() - 136.0).max(160.0), 0.0),
            [Item::Code(_)] => vec2(860.0, 0.0),
            // A preview's words change with each choice, and its buttons must hold still for the next.
            [.., Item::Table(..)] => vec2(560.0, 700.0),
            _ => vec2(560.0, 0.0),
        };
        self.layout.dialog = Some(self.floating(Region::Dialog, dialog, size, 0.45));
    }

    fn notice(&mut self, notice: &Pane) {
        self.layout.notice = Some(self.floating(Region::Notice, notice, vec2(520.0, 0.0), 0.1));
    }
}
