//! The header, and the controls on the charts' cards.

use egui::{Align2, Rect, Ui, pos2, vec2};

use super::buttons::Seat;
use super::pen::Pen;
use super::words::{Type, Words};
use crate::figure::layout::{Dress, Slot};
use crate::theme::{Ink, size};
use crate::ui::layout::Region;
use crate::ui::screen::{Highlight, Title};
use crate::views::content::{Button, Item};

const NAME_SIZE: f32 = 23.0;

impl Pen<'_> {
    /// Gives up the least needed thing until the rest fits: some tools, the name, the tabs, more tools.
    pub fn header(&mut self, ui: &Ui) {
        let (screen, area) = (self.screen, self.plan.header);
        self.region = Region::Header;
        let name = Words::line(ui, &screen.name, Type::bold(NAME_SIZE));
        let name_room = if screen.name.is_empty() || self.plan.small { 0.0 } else { name.size().x + 28.0 };
        // A dock has no footer, so its first button comes here.
        let first = screen.panel.footer.first().filter(|_| self.plan.small && self.plan.dock.is_some());
        let tools =
            first.map(|button| (0, button)).into_iter().chain(screen.tools.iter().map(|tool| (tool.0, &tool.1)));
        let tools: Vec<_> =
            tools.map(|(rank, tool)| (rank, tool, self.width(ui, tool, 14.0).min(130.0) + 6.0)).collect();
        let kept = |most: u8| tools.iter().filter(move |tool| tool.0 <= most);
        let tools_width = |most| kept(most).map(|tool| tool.2).sum::<f32>();
        let menu = screen.view_menu.as_ref().map_or(&screen.tabs[..], std::slice::from_ref);
        let [all, menu] = [&screen.tabs[..], menu]
            .map(|tabs| tabs.iter().map(|tab| (tab, self.width(ui, tab, 12.0).max(60.0))).collect::<Vec<_>>());
        let tabs_width = |tabs: &[(&Button, f32)]| tabs.iter().map(|tab| tab.1).sum::<f32>();
        let plans = [
            (name_room, &all, 5),
            (name_room, &all, 4),
            (name_room, &all, 3),
            (0.0, &all, 3),
            (name_room, &menu, 5),
            (0.0, &menu, 4),
            (0.0, &menu, 2),
            (0.0, &menu, 1),
        ];
        let (name_room, tabs, most) = plans
            .into_iter()
            .find(|&(name, tabs, most)| name + tabs_width(tabs) + tools_width(most) <= area.width())
            .unwrap_or((0.0, &menu, 0));
        let row = Rect::from_center_size(area.center(), vec2(area.width(), size::CONTROL));
        if name_room > 0.0 {
            self.write(ui, &name, row.with_min_x(row.min.x + 6.0), Align2::LEFT_CENTER, Ink::Text);
        }
        let (mut left, right) = (row.min.x + name_room, row.max.x - tools_width(most));
        let squeeze = ((right - left) / tabs_width(tabs)).min(1.0);
        for (tab, width) in tabs {
            self.button(ui, tab, row.with_min_x(left).with_max_x(left + width * squeeze), Seat::Tab);
            left += width * squeeze;
        }
        left = right;
        for (_, tool, width) in kept(most) {
            self.button(ui, tool, row.with_min_x(left + 6.0).with_max_x(left + width), Seat::Alone);
            left += width;
        }
    }

    pub fn chart_cards(&mut self, ui: &Ui) {
        let (screen, plan) = (self.screen, self.plan);
        self.region = Region::Tools;
        for &(place, card) in &plan.charts {
            let margin = if plan.small { vec2(6.0, 4.0) } else { vec2(14.0, 8.0) };
            let row = Rect::from_min_size(card.min + margin, vec2(card.width() - 2.0 * margin.x, size::CONTROL));
            let tools = self.chart_tools(ui, place, row);
            let title = screen.title.as_ref().filter(|title| {
                // A small card has room for the pickers or for what its title and axes say, but not for both.
                let is_spare =
                    title.says_it_all && screen.guide.is_none() && (plan.has_legend || !title.has_axis_names);
                place == 0 && (is_spare || !plan.small) && row.width() - tools > 220.0
            });
            let pickers =
                title.map_or(0.0, |title| self.title(ui, title, row.with_max_x(row.max.x - tools - size::GAP)));
            self.point_out(ui, Highlight::Chart(screen.charts[place].name), card);
            let dress = if plan.small { Dress::Small { has_legend: plan.has_legend } } else { Dress::Full };
            let has_title = title.is_none_or(|title| !title.says_it_all);
            self.layout.slots.push((place, Slot { card, dress, pickers, tools, has_title }));
        }
    }

    /// Returns the width that they took from the right of `row`.
    fn chart_tools(&mut self, ui: &Ui, place: usize, row: Rect) -> f32 {
        let (screen, right) = (self.screen, |width: f32| row.with_min_x((row.max.x - width).max(row.min.x)));
        let buttons = match screen.chart_tools[place].first() {
            Some(Item::Buttons(buttons)) => &buttons[..],
            // On a small screen a chart's choices are in the menu.
            _ if self.plan.small => screen.chart_switch.as_slice(),
            Some(Item::Choice { options, .. }) => {
                let track = right(self.segments_width(ui, options, 12.0));
                self.segments(ui, options, track);
                return track.width();
            }
            _ => &[],
        };
        let room =
            right(buttons.iter().map(|button| self.width(ui, button, 12.0) + size::GAP).sum::<f32>() - size::GAP);
        self.button_row(ui, buttons, room);
        room.width().max(0.0)
    }

    /// A sentence whose model and data can be picked. Returns its width.
    pub fn title(&mut self, ui: &Ui, title: &Title, row: Rect) -> f32 {
        let joint = Words::line(ui, &title.joint, Type::plain(self.text_size() + 1.0));
        let widths = [&title.model, &title.data].map(|picker| self.width(ui, picker, 10.0).min(260.0));
        let both = widths[0] + widths[1];
        let has_joint = both + joint.size().x + 2.0 * size::GAP <= row.width();
        let between = if has_joint { joint.size().x + 2.0 * size::GAP } else { 6.0 };
        let [model, data] = widths.map(|width| width * ((row.width() - between) / both).min(1.0));
        self.button(ui, &title.model, row.with_max_x(row.min.x + model), Seat::Alone);
        let second = Rect::from_min_size(pos2(row.min.x + model + between, row.min.y), vec2(data, row.height()));
        if has_joint {
            self.write(ui, &joint, row.with_min_x(row.min.x + model + size::GAP), Align2::LEFT_CENTER, Ink::Text);
        }
        self.button(ui, &title.data, second, Seat::Alone);
        second.max.x - row.min.x
    }

    /// A thin bar along the top of the last card.
    pub fn work_in_progress(&self, ui: &Ui, share: Option<f32>) {
        if let Some((share, (_, card))) = share.zip(self.plan.charts.last()) {
            let bar = card.shrink2(vec2(size::CORNER, 0.0)).with_max_y(card.min.y + 3.0);
            ui.painter().rect_filled(bar.with_max_x(bar.min.x + share * bar.width()), 1.5, self.ink(Ink::Model));
        }
    }
}
