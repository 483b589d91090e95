//! The whole screen as plain data: the view's content, and all that surrounds it.

mod dialogs;
mod preview;
mod share;

use bevy_ecs::prelude::*;

use crate::choice::Choice;
use crate::data::Split;
use crate::figure::{Chart, ChartName};
use crate::lab::{self, ChosenChart, History, Overlay};
use crate::settings::{Key, Setting, View};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog};
use crate::views::content::{Button, Content, Item, Look};
pub use dialogs::{file_picker, row};

/// A scrolling column of items, with buttons that stay in reach below it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pane {
    pub title: String,
    pub items: Vec<Item>,
    pub footer: Vec<Button>,
}

/// What is pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Setting(Key),
    Chart(ChartName),
    Verdict,
    NewData,
}

/// What the panes are about. They start at their top when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Topic {
    pub view: View,
    /// A mode's own count, such as a step.
    pub part: usize,
    pub dialog: Option<Dialog>,
}

/// The dialogs that modes add to the header and the menu, each with the id of its name.
#[derive(Resource, Default)]
pub struct Openers(pub Vec<(&'static str, Dialog)>);

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub name: String,
    pub tabs: Vec<Button>,
    /// Stands in for the tabs where they do not fit.
    pub view_menu: Option<Button>,
    /// The header's buttons, each with a rank: the highest are the first to go from a narrow screen.
    pub tools: Vec<(u8, Button)>,
    pub charts: Vec<Chart>,
    pub chart_tools: Vec<Vec<Item>>,
    /// Chooses the chart on a small screen.
    pub switcher: Vec<Button>,
    /// The verdict and the numbers, which head the panel.
    pub summary: Vec<Item>,
    pub panel: Pane,
    /// A mode's own pane, beside the charts.
    pub guide: Option<Pane>,
    pub dialog: Option<Pane>,
    pub notice: Option<Pane>,
    pub highlight: Option<Highlight>,
    pub topic: Topic,
    pub status: String,
}

impl Screen {
    pub fn new(world: &World) -> Self {
        let (cx, overlay) = (&lab::context(world), world.resource::<Overlay>());
        let (content, view) = (cx.content(), cx.settings.view.name);
        let chosen = content.charts.iter().position(|chart| chart.name == world.resource::<ChosenChart>().0);
        let switch = |(place, chart): (usize, &Chart)| {
            let button = cx.button(&format!("chart-{}", chart.name.name()), Action::SwitchChart(chart.name));
            button.look(Look::Toggle(place == chosen.unwrap_or(0)))
        };
        let notices: Vec<Item> =
            overlay.notices.iter().take(4).map(|notice| Item::Text(cx.lang.say(notice), Ink::Text)).collect();
        let notice =
            |items| Pane { items, footer: vec![cx.button("dismiss", Action::DismissNotice)], ..Pane::default() };
        let menu_label = format!("{} ▼", cx.option_label(&Setting::View(view)));
        let screen = Self {
            name: cx.lang.word("app-name"),
            tabs: cx.options(Key::View),
            view_menu: Some(
                Button::new("views", menu_label, Action::Show(Some(Dialog::Views))).look(Look::Toggle(true)),
            ),
            tools: tools(cx, world),
            switcher: content.charts.iter().enumerate().map(switch).collect(),
            summary: vec![Item::Headline(content.headline.clone()), Item::Readouts(content.readouts.clone())],
            panel: panel(cx, &content),
            guide: None,
            dialog: overlay.dialog.map(|dialog| dialogs::pane(cx, world, dialog)),
            notice: (!notices.is_empty()).then(|| notice(notices)),
            highlight: None,
            topic: Topic { view, part: 0, dialog: overlay.dialog },
            status: cx.status(&content),
            charts: content.charts,
            chart_tools: content.tools,
        };
        if cx.settings.prefs.embed {
            Self { name: String::new(), tabs: Vec::new(), view_menu: None, ..screen }
        } else {
            screen
        }
    }

    /// The place of the chart to show where only one fits.
    pub fn chosen_chart(&self) -> usize {
        self.switcher.iter().position(|button| button.look == Look::Toggle(true)).unwrap_or(0)
    }
}

fn undo_and_redo(cx: &Context, world: &World) -> [Button; 2] {
    let (past, future) = world.resource::<History>().depths();
    [cx.button("undo", Action::Undo).enabled(past > 0), cx.button("redo", Action::Redo).enabled(future > 0)]
}

fn opener(cx: &Context, id: &str, dialog: Dialog) -> Button {
    cx.button(id, Action::Show(Some(dialog)))
}

/// Each with its rank in the header.
fn main_openers(cx: &Context, world: &World) -> Vec<(u8, Button)> {
    let added = world.resource::<Openers>().0.iter().map(|&(id, dialog)| (2, opener(cx, id, dialog)));
    [(4, opener(cx, "data", Dialog::Data))]
        .into_iter()
        .chain(added)
        .chain([(3, opener(cx, "share", Dialog::Share))])
        .collect()
}

fn tools(cx: &Context, world: &World) -> Vec<(u8, Button)> {
    let [undo, redo] = undo_and_redo(cx, world);
    let mut tools = vec![(1, undo.face("↺")), (5, redo.face("↻"))];
    if !cx.settings.prefs.embed {
        tools.extend(main_openers(cx, world));
    }
    tools.push((0, opener(cx, "menu", Dialog::Menu).face("•••")));
    tools
}

fn usual_footer(cx: &Context) -> Vec<Button> {
    let (data, is_table) = (cx.settings.data, cx.data.table().is_some());
    // With the last rows held out, the seed would change nothing that these two views show.
    let is_fixed = is_table
        && data.split == Split::Last
        && data.rows.is_none()
        && matches!(cx.settings.view.name, View::Fit | View::CrossValidation);
    let new_data = cx.button(if is_table { "new-split" } else { "new-data" }, Action::NewData).with_id("new-data");
    vec![new_data.look(Look::Primary).enabled(!is_fixed), cx.button("reset", Action::Reset)]
}

fn panel(cx: &Context, content: &Content) -> Pane {
    let (mut items, is_long) = (content.controls.clone(), cx.settings.view.more);
    // Offers come and go, so they follow the model's own controls, which must hold still under a finger.
    let place = items.len().min(3);
    items.splice(place..place, (!content.offers.is_empty()).then(|| Item::Buttons(content.offers.clone())));
    items.extend(content.details.iter().cloned());
    items.extend(content.notes.iter().map(|note| Item::Text(note.clone(), Ink::Muted)));
    items.extend(cx.codes_button().map(|button| Item::Buttons(vec![button])));
    if !content.more.is_empty() {
        let more =
            cx.button(if is_long { "fewer-settings" } else { "more-settings" }, Action::Set(Setting::More(!is_long)));
        items.push(Item::Buttons(vec![more.with_id("more").look(Look::Link)]));
        items.extend(content.more.iter().filter(|_| is_long).cloned());
    }
    Pane {
        items,
        footer: if content.footer.is_empty() { usual_footer(cx) } else { content.footer.clone() },
        ..Pane::default()
    }
}
