//! The panel of a small screen: the verdict, the errors, and one control at a time.

use egui::{Align2, Rect, Ui, vec2};

use super::pen::Pen;
use super::sliders::THUMB;
use super::words::{Type, Words};
use crate::figure::Pick;
use crate::figure::layout::{Dress, Slot};
use crate::text::emphasis::Span;
use crate::theme::{Ink, size};
use crate::ui::arrange::Dock;
use crate::ui::layout::{Region, Role};
use crate::ui::screen::{Highlight, Screen};
use crate::views::action::Action;
use crate::views::content::{Button, Headline, Item, Look, Readout, Slider};

/// Under a picture the track needs less height, since the picture takes touches too.
const TRACK_UNDER_PICTURE: f32 = 32.0;

fn name_of(page: &Item) -> &str {
    match page {
        Item::Slider(Slider { label, .. }) | Item::Choice { label, .. } => label,
        Item::Buttons(buttons) => &buttons[0].label,
        _ => "",
    }
}

/// The controls that can have the dock to themselves. A guide's own come first.
fn pages(screen: &Screen) -> Vec<&Item> {
    let leads = |item: &&Item| screen.lead.iter().any(|&key| item.sets(key));
    let is_page = |item: &&Item| match item {
        Item::Buttons(buttons) => buttons.iter().all(|button| button.look != Look::Link),
        item => matches!(item, Item::Slider(_)),
    };
    let main = screen.panel.items.iter().take(screen.main_controls);
    let mut pages: Vec<&Item> = main.filter(|item| is_page(item) || leads(item)).collect();
    pages.sort_by_key(|page| screen.guide.is_some() && !leads(page));
    pages
}

impl Pen<'_> {
    pub fn dock(&mut self, ui: &mut Ui, dock: Dock) {
        let (screen, card) = (self.screen, self.plan.panel);
        self.layout.cards.push(card);
        self.region = Region::Summary;
        let (top, rest) =
            card.shrink2(Dock::PADDING).split_top_bottom_at_y(card.min.y + Dock::PADDING.y + dock.verdict);
        let (sentence, rest) = rest.split_top_bottom_at_y(rest.min.y + dock.sentence);
        if let Some(verdict) = screen.verdict() {
            self.brief_verdict(ui, verdict, top);
            if dock.sentence > 0.0 {
                let (spans, kind) = ([Span::plain(&verdict.0.sentence)], Type::plain(Dock::SENTENCE_TEXT * dock.text));
                self.write(
                    ui,
                    &Words::wrapped(ui, &spans, kind, 1.25, sentence.width()),
                    sentence,
                    Align2::LEFT_TOP,
                    Ink::Text,
                );
            }
        }
        self.region = Region::Panel;
        let pages = pages(screen);
        if !dock.has_control {
            return;
        }
        if !pages.iter().any(|page| matches!(page, Item::Slider(_))) {
            return self.all_at_once(ui, rest.with_max_y(card.max.y));
        }
        let (tabs, mut body) = rest
            .with_max_y(rest.min.y + dock.tabs + dock.picture + size::CONTROL)
            .split_top_bottom_at_y(rest.min.y + dock.tabs);
        let page = if dock.tabs > 0.0 { self.tabs(ui, &pages, tabs, dock.picture > 0.0) } else { pages[0] };
        if let Item::Slider(slider) = page {
            self.point_out(
                ui,
                Highlight::Setting(slider.setting),
                body.union(tabs).expand2(vec2(Dock::PADDING.x, 2.0)),
            );
            if dock.tabs == 0.0 {
                let width = Words::line(ui, &slider.label, Type::plain(13.0))
                    .size()
                    .x
                    .clamp(0.27 * body.width(), 0.36 * body.width());
                let (name, value) = body.with_max_x(body.min.x + width.ceil()).split_top_bottom_at_fraction(0.5);
                self.write_fitted(ui, &slider.label, Type::plain(13.0), name, Align2::LEFT_BOTTOM, Ink::Muted);
                self.write_fitted(ui, &slider.value, Type::bold(16.0), value, Align2::LEFT_TOP, Ink::Text);
                body.min.x = name.max.x + 4.0;
            }
        }
        self.page(ui, page, body, dock);
    }

    /// The verdict's title and the numbers, on one line.
    pub fn brief_verdict(&mut self, ui: &Ui, (headline, readouts): (&Headline, &[Readout]), mut row: Rect) {
        let (scale, whole) = ((row.height() / 42.0).clamp(1.0, 1.4), row);
        let most = 0.62 * row.width() / readouts.len().max(2) as f32;
        for Readout { label, brief, value, ink, .. } in readouts.iter().rev() {
            let (name, number) = (Type::plain(12.0 * scale.min(1.15)), Type::bold(19.0 * scale));
            let width = Words::line(ui, brief, name).size().x.max(46.0 * scale).min(most);
            let cell = row.with_min_x(row.max.x - width.max(Words::line(ui, value, number).size().x.min(most)));
            let (top, bottom) = cell.split_top_bottom_at_fraction(0.58);
            self.write_fitted(ui, value, number, top, Align2::RIGHT_BOTTOM, *ink);
            self.write_fitted(
                ui,
                brief,
                name,
                bottom,
                Align2::RIGHT_TOP,
                if *ink == Ink::Text { Ink::Muted } else { *ink },
            );
            self.tell(ui, Role::Text(format!("{label}: {value}")), cell);
            row.max.x = cell.min.x - 10.0;
        }
        let (ink, sign) = headline.ink_and_sign();
        self.write_fitted(
            ui,
            &format!("{sign}{}", headline.title),
            Type::bold(19.0 * scale),
            row,
            Align2::LEFT_CENTER,
            ink,
        );
        self.tell(ui, Role::Text(format!("{}: {}", headline.title, headline.sentence)), row);
        self.point_out(ui, Highlight::Verdict, whole.expand2(Dock::PADDING));
    }

    /// Shows the names that there is room for, and returns the open page.
    fn tabs<'p>(&mut self, ui: &Ui, pages: &[&'p Item], mut row: Rect, has_picture: bool) -> &'p Item {
        let kind = Type::bold((self.text_size() - 1.0).min(20.0));
        let leading = pages.iter().position(|page| self.screen.lead.first().is_some_and(|&key| page.sets(key)));
        let open = self.memory.page.or(leading).unwrap_or(0).min(pages.len() - 1);
        let value = row.with_min_x(row.max.x - 56.0);
        if let Item::Slider(slider) = pages[open] {
            self.write_fitted(ui, &slider.value, Type::bold(kind.size + 2.0), value, Align2::RIGHT_CENTER, Ink::Text);
        }
        row.max.x = value.min.x;
        let width =
            |page: &Item| (Words::line(ui, name_of(page), kind).size().x + 14.0).clamp(size::CONTROL, row.width());
        let (mut left, mut kept_for_open) = (row.min.x, width(pages[open]));
        for (place, page) in pages.iter().enumerate() {
            kept_for_open *= f32::from(place < open);
            let rect = row.with_min_x(left).with_max_x(left + width(page));
            if place != open && rect.max.x + kept_for_open > row.max.x {
                continue;
            }
            // The chart follows the slider that it stands on.
            let action = match page {
                Item::Slider(slider) if has_picture => Action::ChartAgainst(slider.setting),
                _ => Action::Wake,
            };
            let tab = Button::new(format!("page={place}"), name_of(page).to_owned(), action)
                .look(Look::Toggle(place == open));
            // It takes touches from the words above it, which have no use for them.
            let response = self.pressable(ui, &tab, rect.with_min_y(rect.max.y - size::CONTROL));
            if self.is_pressed(&response) {
                self.memory.page = Some(place);
            }
            let (kind, ink) = if place == open { (kind, Ink::Model) } else { (Type::plain(kind.size), Ink::Muted) };
            let words =
                self.write_fitted(ui, &tab.label, kind, rect.with_max_x(rect.max.x - 12.0), Align2::LEFT_CENTER, ink);
            if place == open {
                ui.painter().rect_filled(
                    words.with_min_y(rect.max.y - 4.0).with_max_y(rect.max.y - 2.0),
                    1.0,
                    self.ink(ink),
                );
            }
            left = rect.max.x;
        }
        pages[open]
    }

    fn page(&mut self, ui: &mut Ui, page: &Item, body: Rect, dock: Dock) {
        let (screen, has_picture) = (self.screen, dock.picture > 0.0);
        let others =
            || screen.charts.iter().enumerate().filter(|(place, _)| has_picture && *place != screen.chosen_chart);
        let own = others().find_map(|(place, chart)| match (&chart.pick, page) {
            (Pick::Steps(axes), Item::Slider(slider)) if slider.play.is_none() => {
                matches!(&axes[..], [axis] if axis.setting == slider.setting).then(|| (place, slider, &axes[0].stops))
            }
            _ => None,
        });
        let height = if own.is_some() { TRACK_UNDER_PICTURE } else { size::CONTROL };
        let (above, row) = body.split_top_bottom_at_y(body.max.y - height);
        let diagram = screen
            .panel
            .items
            .iter()
            .find_map(|item| if let Item::Folds(diagram) = item { Some(diagram) } else { None });
        if let Some(diagram) = diagram.filter(|_| has_picture && own.is_none() && !page.sets(crate::settings::Key::At))
        {
            self.folds(ui, diagram, above.shrink2(vec2(0.0, 4.0)));
        } else if let Some(place) = own.map(|own| own.0).or_else(|| Some(others().next()?.0)) {
            let card = above.shrink2(vec2(THUMB, 2.0));
            self.layout.slots.push((place, Slot { dress: Dress::Bare, ..Slot::new(card) }));
        }
        match (page, own) {
            (_, Some((_, slider, stops))) => self.track(ui, slider, stops, row, Some(above)),
            (Item::Slider(slider), _) => self.slider_row(ui, slider, row, dock.tabs > 0.0),
            (Item::Choice { options, .. }, _) => self.segments(ui, options, row),
            (Item::Buttons(buttons), _) => self.button_row(ui, buttons, row),
            _ => {}
        }
    }

    /// For a view with no slider: its buttons, with those that the header has no room for, and its bars in pairs.
    fn all_at_once(&mut self, ui: &mut Ui, room: Rect) {
        let panel = &self.screen.panel;
        self.scrolling(ui, room.expand2(vec2(Dock::PADDING.x, 0.0)), Dock::PADDING.x, |pen, ui| {
            let bars: Vec<&Item> = panel.items.iter().filter(|item| matches!(item, Item::Bar(..))).collect();
            for item in &panel.items {
                match item {
                    Item::Buttons(own) => {
                        let row = Self::strip(ui, size::CONTROL);
                        pen.button_row(ui, &[own, panel.footer.get(1..).unwrap_or_default()].concat(), row);
                    }
                    Item::Bar(..) | Item::Text(_, Ink::Muted) => {}
                    item => pen.item(ui, item),
                }
            }
            for pair in bars.chunks(2) {
                ui.columns(2, |sides| pair.iter().zip(sides).for_each(|(bar, ui)| pen.item(ui, bar)));
            }
        });
    }
}
