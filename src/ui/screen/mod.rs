//! The whole screen as plain data: the view's content, and all that surrounds it.

mod dialogs;
mod invitation;
mod pickers;
mod preview;
mod share;

use bevy_ecs::prelude::*;

use crate::data::Split;
use crate::figure::{Chart, ChartName};
use crate::lab::{self, ChosenChart, History, Overlay};
use crate::settings::{Key, Setting, View};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog};
use crate::views::charts::plot;
use crate::views::content::{Button, Content, Face, Headline, Item, Look, Readout};
pub use dialogs::file_picker;
pub use pickers::{Title, story_tile};

/// The longest sentence of a verdict, in ems.
const SENTENCE_EMS: f32 = 59.0;

/// A scrolling column of items, with buttons that stay in reach below it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pane {
    pub title: String,
    pub items: Vec<Item>,
    pub footer: Vec<Button>,
    pub close: Option<Button>,
}

/// A mode's own pane, which leads through steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub title: String,
    /// How far it has come, in words and as a share.
    pub place: String,
    pub share: f32,
    /// Good news, which takes the title's place.
    pub status: Option<String>,
    pub items: Vec<Item>,
    /// The item to bring into sight when it appears.
    pub news: Option<usize>,
    /// While a question waits: the place of its first option, and the words that lead there.
    pub options: Option<(usize, String)>,
    pub footer: Vec<Button>,
    pub close: Button,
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
    /// The setting that the dialog is choosing, if it has turned to one.
    pub dialog_part: Option<Key>,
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
    /// The main dialogs, which head the menu.
    pub openers: Vec<Button>,
    /// Without a menu, every control must be on the screen, and none can be typed in.
    pub has_menu: bool,

    pub title: Option<Title>,
    pub charts: Vec<Chart>,
    pub chart_tools: Vec<Vec<Item>>,
    pub largest_chart: usize,
    /// The place of the chart to show where only one fits, and the way to another.
    pub chosen_chart: usize,
    pub chart_switch: Option<Button>,
    pub has_selection: bool,

    /// The verdict and the numbers, which head the panel.
    pub summary: Vec<Item>,
    pub panel: Pane,
    /// How many of the panel's items are the view's main controls.
    pub main_controls: usize,
    /// The settings whose controls should be in sight first.
    pub lead: Vec<Key>,
    pub guide: Option<Guide>,
    /// Whether the guide wants an answer, and so needs the room more than a control does.
    pub is_asking: bool,
    pub highlight: Option<Highlight>,

    pub dialog: Option<Pane>,
    pub notice: Option<Pane>,
    pub toast: Option<String>,
    pub topic: Topic,
    /// These two are for screen readers. The news is the toast, or the selected point.
    pub status: String,
    pub news: String,
}

impl Screen {
    pub fn new(world: &World) -> Self {
        let (cx, overlay) = (&lab::context(world), world.resource::<Overlay>());
        let (mut content, view) = (cx.content(), cx.settings.view.name);
        invitation::add(cx, world, &mut content.charts[0]);
        let wanted = world.resource::<ChosenChart>().0.unwrap_or(content.subject);
        let place_of = |name| content.charts.iter().position(|chart| chart.name == name).unwrap_or(0);
        let notices: Vec<Item> =
            overlay.notices.iter().take(4).map(|notice| Item::Text(cx.lang.say(notice), Ink::Text)).collect();
        let notice =
            |items| Pane { items, footer: vec![cx.button("dismiss", Action::DismissNotice)], ..Pane::default() };
        let menu_label = format!("{} ▼", cx.option_label(&Setting::View(view)));
        let toast = overlay.toast.as_ref().map(|toast| cx.lang.say(&toast.message));
        let mut screen = Self {
            name: cx.lang.word("app-name"),
            tabs: cx.options(Key::View),
            view_menu: Some(
                Button::new("views", menu_label, Action::Show(Some(Dialog::Views))).look(Look::Toggle(true)),
            ),
            tools: tools(cx, world),
            openers: main_openers(cx, world).into_iter().map(|(_, button)| button).collect(),
            has_menu: true,
            title: pickers::title(cx),
            largest_chart: place_of(content.largest),
            chosen_chart: place_of(wanted),
            chart_switch: (content.charts.len() > 1)
                .then(|| Button { face: Some(Face::Bars(&[8.0, 17.0, 12.0])), ..opener(cx, "charts", Dialog::Charts) }),
            has_selection: cx.activity.selected.is_some(),
            summary: vec![Item::Headline(content.headline.clone()), Item::Readouts(content.readouts.clone())],
            panel: panel(cx, &content),
            main_controls: content.controls.len() + usize::from(!content.offers.is_empty()),
            notice: (!notices.is_empty()).then(|| notice(notices)),
            news: toast.clone().or_else(|| plot::selection(cx)).unwrap_or_default(),
            toast,
            topic: Topic { view, part: 0, dialog: overlay.dialog, dialog_part: preview::picking(world) },
            status: cx.status(&content),
            lead: content.lead.into_iter().collect(),
            charts: content.charts,
            chart_tools: content.tools,
            ..Self::default()
        };
        screen.dialog = overlay.dialog.map(|dialog| dialogs::pane(cx, world, &screen, dialog));
        if cx.settings.prefs.embed {
            (screen.name, screen.tabs, screen.view_menu) = Default::default();
        }
        screen
    }

    pub fn verdict(&self) -> Option<(&Headline, &[Readout])> {
        let [Item::Headline(headline), Item::Readouts(readouts)] = &self.summary[..] else { return None };
        Some((headline, readouts))
    }

    /// The lines, each so many ems wide, that any verdict of this kind may need.
    pub fn sentence_lines(&self, ems: f32) -> f32 {
        let has_remark = self.verdict().is_some_and(|(headline, _)| headline.has_remark);
        (SENTENCE_EMS / ems).ceil().clamp(2.0, 8.0) + f32::from(has_remark)
    }

    pub fn show_chart(&mut self, name: ChartName) {
        self.chosen_chart = self.charts.iter().position(|chart| chart.name == name).unwrap_or(self.chosen_chart);
    }
}

fn undo_and_redo(cx: &Context, world: &World) -> [Button; 2] {
    let (past, future) = world.resource::<History>().depths();
    [cx.button("undo", Action::Undo).enabled(past > 0), cx.button("redo", Action::Redo).enabled(future > 0)]
        .map(Button::repeating)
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
        && !cx.family().nature().is_bagged
        && matches!(cx.settings.view.name, View::Fit | View::CrossValidation);
    let new_data = cx.button(if is_table { "new-split" } else { "new-data" }, Action::NewData).with_id("new-data");
    vec![new_data.repeating().enabled(!is_fixed), cx.button("reset", Action::Reset)]
}

fn panel(cx: &Context, content: &Content) -> Pane {
    let (mut items, is_long) = (content.controls.clone(), cx.settings.view.more);
    // Offers come and go, so they follow the controls, which must hold still under a finger.
    items.extend((!content.offers.is_empty()).then(|| Item::Buttons(content.offers.clone())));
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
