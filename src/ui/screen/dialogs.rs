//! The dialogs: menus, help, and choosing data.

use bevy_ecs::world::World;

use super::{Pane, main_openers, opener, preview, share, undo_and_redo};
use crate::data::bundled;
use crate::lab::Importing;
use crate::settings::{Key, Setting};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog, Effect, ImportAction, PointAction};
use crate::views::content::{Button, Item, Look};

/// A button that takes a whole row, and whose words may wrap.
pub fn row(button: Button) -> Item {
    Item::Buttons(vec![button.look(Look::Row(Ink::Outline))])
}

/// The button, and the words under it.
pub fn file_picker(cx: &Context, id: &str, how: &str) -> [Item; 2] {
    let button = cx.button(id, Action::Do(Effect::PickFile)).look(Look::Primary);
    [Item::Buttons(vec![button]), Item::Text(cx.lang.word(how), Ink::Muted)]
}

pub fn pane(cx: &Context, world: &World, dialog: Dialog) -> Pane {
    let mut footer = vec![cx.button("close", Action::Show(None))];
    let (title, items) = match dialog {
        Dialog::Views => ("views", cx.options(Key::View).into_iter().map(|tab| Item::Buttons(vec![tab])).collect()),
        Dialog::Menu => ("menu", menu(cx, world)),
        Dialog::Help => {
            let keys =
                cx.lang.word("help-keys").lines().map(|line| line.split(" = ").map(str::to_owned).collect()).collect();
            ("help", vec![Item::Text(cx.lang.word("help-touch"), Ink::Text), Item::Table(keys, vec![0])])
        }
        Dialog::Data => {
            let choose = |label, name: &str| row(Button::choosing(label, Setting::Data(name.to_owned())));
            let sets = bundled::NAMES.iter().map(|name| choose(cx.lang.word(&format!("data-{name}-story")), name));
            let generated = choose(cx.lang.word("data-generated"), "");
            (
                "data",
                file_picker(cx, "open-table", "open-table-how").into_iter().chain(sets).chain([generated]).collect(),
            )
        }
        Dialog::Import => {
            let import = world.resource::<Importing>().0.as_ref();
            let usable = import.is_some_and(|import| import.is_waiting || import.reading.columns.is_ok());
            footer.insert(
                0,
                cx.button("use-table", Action::Import(ImportAction::Use)).look(Look::Primary).enabled(usable),
            );
            ("preview", import.map(|import| preview::items(cx, import)).unwrap_or_default())
        }
        Dialog::Share => ("share", share::items(cx, world)),
        Dialog::Qr => ("scan", share::qr(cx, world).into_iter().collect()),
        Dialog::Code => {
            let (shown, copy) = share::code(cx);
            footer.splice(0..0, copy);
            ("python", vec![shown])
        }
        Dialog::Mode(_) => return Pane { footer, ..Pane::default() },
    };
    Pane { title: cx.lang.word(title), items, footer }
}

fn menu(cx: &Context, world: &World) -> Vec<Item> {
    let can_edit = !cx.data.is_large() && cx.settings.view.name.shows_data();
    let edit = |(id, action)| cx.button(id, Action::Point(action)).enabled(can_edit);
    let rows = [
        main_openers(cx, world).into_iter().map(|(_, button)| button).collect(),
        vec![cx.button("full-screen", Action::Do(Effect::FullScreen)), opener(cx, "help", Dialog::Help)],
        undo_and_redo(cx, world).to_vec(),
        [("select-point", PointAction::SelectNext(1)), ("add-point", PointAction::Add(None))].map(edit).to_vec(),
    ];
    let preferences = cx.controls(&[Key::Theme, Key::Lang, Key::TextSize, Key::ReduceMotion]);
    rows.into_iter().map(Item::Buttons).chain(preferences).collect()
}
