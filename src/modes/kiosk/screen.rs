//! What a kiosk leaves of the screen, and what it adds.

use bevy_ecs::world::World;

use super::{Kiosk, Stage};
use crate::lab;
use crate::modes::lesson::Study;
use crate::say;
use crate::settings::{Key, Part, Setting, View};
use crate::text::emphasis;
use crate::theme::Ink;
use crate::ui::screen::{Pane, Screen};
use crate::views::Context;
use crate::views::action::Action;
use crate::views::content::{Item, Look};

pub fn simplify(world: &mut World) {
    let Some(stage) = world.resource::<Kiosk>().stage() else { return };
    let mut screen = std::mem::take(&mut *world.resource_mut::<Screen>());
    let cx = &lab::context(world);
    trim(&mut screen, cx);
    let invitation = |id| vec![cx.button(id, Action::Wake).look(Look::Primary)];
    match stage {
        Stage::Attract => {
            let words = Study::of(world).and_then(|study| study.words().cloned()).unwrap_or_default();
            screen.chart_tools.iter_mut().for_each(Vec::clear);
            screen.withdraw_invitation();
            let mut items = std::mem::replace(
                &mut screen.summary,
                vec![Item::Banner(words.title), Item::Heading(emphasis::without_marks(&emphasis::spans(&words.text)))],
            );
            items.retain(|_| !cx.settings.hides(Part::Verdict));
            screen.panel = Pane { items, footer: invitation("touch-to-start"), ..Pane::default() };
        }
        Stage::Countdown(left) => {
            let items = vec![Item::Text(say!(cx.lang, "countdown", seconds = left), Ink::Text)];
            screen.dialog =
                Some(Pane { title: cx.lang.word("still-there"), items, footer: invitation("still-here"), close: None });
        }
        Stage::Visit => {}
    }
    *world.resource_mut() = screen;
}

fn trim(screen: &mut Screen, cx: &Context) {
    screen.tabs.retain(|tab| matches!(tab.action, Action::Set(Setting::View(View::Fit | View::Play))));
    screen.tools = cx.options(Key::Lang).into_iter().map(|button| (0, button)).collect();
    (screen.view_menu, screen.guide, screen.title) = Default::default();
    (screen.has_menu, screen.chosen_chart) = (false, screen.chosen_chart.min(1));
    if let Some(switch) = &mut screen.chart_switch {
        switch.action = Action::SwitchChart(screen.charts[1 - screen.chosen_chart].name);
    }
    screen.chart_tools.iter_mut().skip(1).for_each(Vec::clear);
    if cx.settings.view.name == View::Fit {
        screen.charts.truncate(2);
    }
    if cx.settings.view.name.shows_data() {
        // Only the model's own sliders stay.
        screen.panel.items.truncate(1 + usize::from(cx.family().nature().takes_penalty));
        screen.panel.items.push(Item::Text(cx.lang.word("kiosk-hint"), Ink::Muted));
    }
}
