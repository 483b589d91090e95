//! The dialogs: menus, help, and choosing data.

use bevy_ecs::world::World;

use super::{Pane, Screen, opener, pickers, preview, share, undo_and_redo};
use crate::choice::Choice;
use crate::lab::{Host, Importing};
use crate::settings::Key;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog, Effect, PointAction};
use crate::views::content::{Button, Item, Look};

/// The button, and the words under it.
pub fn file_picker(cx: &Context, id: &str, how: &str) -> [Item; 2] {
    let button = cx.button(id, Action::Do(Effect::PickFile));
    [Item::Buttons(vec![button]), Item::Text(cx.lang.word(how), Ink::Muted)]
}

pub fn pane(cx: &Context, world: &World, screen: &Screen, dialog: Dialog) -> Pane {
    let (mut footer, heading) = (Vec::new(), |id| Item::Heading(cx.lang.word(id)));
    let close = Some(cx.button("close", Action::Show(None)).face("✗"));
    let (title, items) = match dialog {
        Dialog::Views => ("views", vec![Item::List(cx.options(Key::View))]),
        Dialog::Charts => ("charts", vec![charts(screen)]),
        Dialog::Menu => ("menu", menu(cx, world)),
        Dialog::Help => {
            let keys =
                cx.lang.word("help-keys").lines().map(|line| line.split(" = ").map(str::to_owned).collect()).collect();
            ("help", vec![Item::Text(cx.lang.word("help-touch"), Ink::Text), Item::Table(keys, vec![0])])
        }
        Dialog::Model => ("setting-family", vec![pickers::models(cx)]),
        Dialog::Data => {
            let how = if world.resource::<Host>().can.drop_files { "open-table-how" } else { "open-table-paste" };
            let sets = [heading("data-generated"), pickers::curves(cx), heading("data-real"), pickers::real_sets(cx)];
            ("data", file_picker(cx, "open-table", how).into_iter().chain(sets).collect())
        }
        Dialog::Import => {
            let import = world.resource::<Importing>().0.as_ref();
            footer.extend(import.map(|import| preview::onward(cx, import)));
            ("preview", import.map(|import| preview::items(cx, import)).unwrap_or_default())
        }
        Dialog::Share => ("share", share::items(cx, world, &screen.charts)),
        Dialog::Qr => ("scan", share::qr(cx, world).into_iter().collect()),
        Dialog::Code => {
            let shown;
            (shown, footer) = share::code(cx);
            ("python", vec![shown])
        }
        Dialog::Mode(_) => return Pane { close, ..Pane::default() },
    };
    Pane { title: cx.lang.word(title), items, footer, close }
}

fn charts(screen: &Screen) -> Item {
    let option = |(place, chart): (usize, &crate::figure::Chart)| {
        let button = Button::new(chart.name.name(), chart.title.clone(), Action::SwitchChart(chart.name));
        button.look(Look::Toggle(place == screen.chosen_chart))
    };
    Item::List(screen.charts.iter().enumerate().map(option).collect())
}

fn menu(cx: &Context, world: &World) -> Vec<Item> {
    let can_edit = !cx.data.is_large() && cx.settings.view.name.shows_data();
    let edit = |(id, action)| cx.button(id, Action::Point(action)).enabled(can_edit);
    let full_screen = cx.button("full-screen", Action::Do(Effect::FullScreen));
    let mut commands = undo_and_redo(cx, world).to_vec();
    commands.extend([("select-point", PointAction::SelectNext(1)), ("add-point", PointAction::Add(None))].map(edit));
    commands.extend(world.resource::<Host>().can.fill_screen.then_some(full_screen));
    commands.push(opener(cx, "help", Dialog::Help));
    let mut items = cx.controls(&[Key::Theme, Key::Lang, Key::TextSize]);
    items.extend([Item::Sample(cx.lang.word("text-sample")), cx.control(Key::ReduceMotion), Item::List(commands)]);
    items
}
