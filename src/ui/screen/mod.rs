//! The whole screen as plain data: the view's page, and all that surrounds it.

mod dialogs;
mod lesson;
mod preview;
mod share;

use crate::choice::Choice;
use crate::figure::Chart;
use crate::say;
use crate::session::Session;
use crate::session::kiosk::Phase;
use crate::settings::{Split, View};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog, PointAction};
use crate::views::content::{Button, Content, Item, Look};

/// A scrolling column of items, with buttons that stay in reach below it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pane {
    pub title: String,
    pub items: Vec<Item>,
    pub footer: Vec<Button>,
}

#[derive(Clone, Debug, Default, PartialEq)]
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
    pub lesson: Option<Pane>,
    pub dialog: Option<Pane>,
    pub notice: Option<Pane>,
    /// The setting or part that a lesson points at.
    pub highlight: String,
    pub status: String,
}

impl Screen {
    pub fn new(cx: &Context, session: &Session) -> Self {
        let content = cx.content();
        let status = cx.status(&content);
        let phase = session.kiosk.as_ref().map(|kiosk| kiosk.phase);
        let switch = |(place, chart): (usize, &Chart)| {
            cx.button(&format!("chart-{}", chart.name), Action::SwitchChart(place))
                .look(Look::Toggle(place == session.chart.min(content.charts.len() - 1)))
        };
        let notice =
            |items| Pane { items, footer: vec![cx.button("dismiss", Action::DismissNotice)], ..Pane::default() };
        let notices: Vec<Item> =
            session.notices.iter().take(4).map(|notice| Item::Text(cx.lang.say(notice), Ink::Text)).collect();
        let step = session.course.as_ref().and_then(|course| course.step(cx.settings.step));
        let mut screen = Self {
            name: cx.lang.word("app-name"),
            tabs: tabs(cx, if phase.is_some() { &[View::Fit, View::Play] } else { View::ALL }),
            view_menu: Some(
                Button::new(format!("{} ▼", view_name(cx, cx.settings.view)), Action::Show(Some(Dialog::Views)))
                    .look(Look::Toggle(true)),
            ),
            tools: tools(cx, session),
            switcher: content.charts.iter().enumerate().map(switch).collect(),
            summary: vec![Item::Headline(content.headline.clone()), Item::Readouts(content.readouts.clone())],
            panel: panel(cx, &content, phase.is_some()),
            lesson: session.course.as_ref().map(|course| lesson::pane(cx, course)),
            dialog: session.dialog.map(|dialog| dialogs::pane(cx, session, dialog)),
            notice: (!notices.is_empty()).then(|| notice(notices)),
            highlight: step.map(|(step, _)| step.highlight.clone()).unwrap_or_default(),
            charts: content.charts,
            chart_tools: content.tools,
            status,
        };
        if cx.settings.embed {
            (screen.name, screen.tabs, screen.view_menu) = Default::default();
        }
        if let Some(phase) = phase {
            screen.fit_for_kiosk(cx, session, phase);
        }
        screen
    }

    fn fit_for_kiosk(&mut self, cx: &Context, session: &Session, phase: Phase) {
        let Item::Choice { options, .. } = cx.control("lang") else { return };
        (self.tools, self.view_menu, self.lesson) =
            (options.into_iter().map(|button| (0, button)).collect(), None, None);
        self.chart_tools.iter_mut().skip(1).for_each(Vec::clear);
        if cx.settings.view == View::Fit {
            self.charts.truncate(2);
            self.switcher.truncate(2);
        }
        let invitation = |id| vec![cx.button(id, Action::Wake).look(Look::Primary)];
        match phase {
            Phase::Attract => {
                let filled = session.course.as_ref().and_then(|course| course.filled.clone()).unwrap_or_default();
                self.chart_tools.iter_mut().for_each(Vec::clear);
                let caption = vec![Item::Banner(filled.title), Item::Heading(filled.text)];
                let mut items = std::mem::replace(&mut self.summary, caption);
                items.retain(|_| !cx.settings.hides("verdict"));
                self.panel = Pane { items, footer: invitation("touch-to-start"), ..Pane::default() };
            }
            Phase::Countdown(left) => {
                let items = vec![Item::Text(say!(cx.lang, "countdown", seconds = left), Ink::Text)];
                self.dialog =
                    Some(Pane { title: cx.lang.word("still-there"), items, footer: invitation("still-here") });
            }
            Phase::Visit => {}
        }
    }
}

fn view_name(cx: &Context, view: View) -> String {
    cx.lang.word(&format!("view-{}", view.name()))
}

fn tabs(cx: &Context, views: &[View]) -> Vec<Button> {
    let tab = |&view: &View| {
        Button::new(view_name(cx, view), Action::set("view", view.name())).look(Look::Toggle(view == cx.settings.view))
    };
    views.iter().map(tab).collect()
}

fn undo_and_redo(cx: &Context, session: &Session) -> [Button; 2] {
    let (past, future) = session.history.depths();
    [cx.button("undo", Action::Undo).enabled(past > 0), cx.button("redo", Action::Redo).enabled(future > 0)]
}

fn opener(cx: &Context, id: &str, dialog: Dialog) -> Button {
    cx.button(id, Action::Show(Some(dialog)))
}

fn tools(cx: &Context, session: &Session) -> Vec<(u8, Button)> {
    let [undo, redo] = undo_and_redo(cx, session);
    let mut tools = vec![(1, undo.face("↺")), (5, redo.face("↻"))];
    if !cx.settings.embed {
        tools.extend([
            (4, opener(cx, "data", Dialog::Data)),
            (2, opener(cx, "lessons", Dialog::Lessons)),
            (3, opener(cx, "share", Dialog::Share)),
        ]);
    }
    tools.push((0, opener(cx, "menu", Dialog::Menu).face("•••")));
    tools
}

fn panel(cx: &Context, content: &Content, kiosk: bool) -> Pane {
    let new_data = if cx.data.table().is_some() { "new-split" } else { "new-data" };
    // With the last rows held out, the seed would change nothing that these two views show.
    let is_fixed = cx.data.table().is_some()
        && cx.settings.split == Split::Last
        && cx.settings.rows.is_none()
        && [View::Fit, View::CrossValidation].contains(&cx.settings.view);
    let usual = || {
        vec![
            cx.button(new_data, Action::NewData).look(Look::Primary).enabled(!is_fixed),
            cx.button("reset", Action::Reset),
        ]
    };
    let footer = if content.footer.is_empty() { usual() } else { content.footer.clone() };
    let mut items = content.controls.clone();
    if kiosk {
        if cx.settings.view != View::Play {
            items.truncate(2);
            items.push(Item::Text(cx.lang.word("kiosk-hint"), Ink::Muted));
        }
        return Pane { items, footer, ..Pane::default() };
    }
    // Offers come and go, so they follow the model's own controls, which must hold still under a finger.
    let place = items.len().min(3);
    items.splice(place..place, (!content.offers.is_empty()).then(|| Item::Buttons(content.offers.clone())));
    items.extend(content.details.iter().cloned());
    items.extend(content.notes.iter().map(|note| Item::Text(note.clone(), Ink::Muted)));
    items.extend(cx.codes_button().map(|button| Item::Buttons(vec![button])));
    if !content.more.is_empty() {
        let more = cx.button(
            if cx.settings.more { "fewer-settings" } else { "more-settings" },
            Action::set("more", !cx.settings.more),
        );
        items.push(Item::Buttons(vec![more.look(Look::Link)]));
        items.extend(content.more.iter().filter(|_| cx.settings.more).cloned());
    }
    Pane { items, footer, ..Pane::default() }
}

fn point_buttons(cx: &Context) -> Item {
    let buttons = [("select-point", PointAction::SelectNext(1)), ("add-point", PointAction::Add(None))];
    let usable = !cx.data.is_large() && cx.settings.view != View::Play;
    Item::Buttons(buttons.map(|(id, action)| cx.button(id, Action::Point(action)).enabled(usable)).to_vec())
}
