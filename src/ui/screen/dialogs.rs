//! The dialogs: menus, help, and choosing data or a lesson.

use super::{Pane, opener, point_buttons, preview, share, tabs, undo_and_redo};
use crate::choice::Choice;
use crate::data::bundled;
use crate::modes::lesson::OFFERED;
use crate::session::Session;
use crate::settings::View;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Dialog, Effect, ImportAction};
use crate::views::content::{Button, Item, Look};

pub fn pane(cx: &Context, session: &Session, dialog: Dialog) -> Pane {
    let note = |id: &str| Item::Text(cx.lang.word(id), Ink::Muted);
    let row =
        |label: String, action: Action| Item::Buttons(vec![Button::new(label, action).look(Look::Row(Ink::Outline))]);
    let open = |id| Item::Buttons(vec![cx.button(id, Action::Do(Effect::PickFile)).look(Look::Primary)]);
    let mut footer = vec![cx.button("close", Action::Show(None))];
    let (title, items) = match dialog {
        Dialog::Views => ("views", tabs(cx, View::ALL).into_iter().map(|tab| Item::Buttons(vec![tab])).collect()),
        Dialog::Menu => {
            let openers = [("data", Dialog::Data), ("lessons", Dialog::Lessons), ("share", Dialog::Share)]
                .map(|(id, dialog)| opener(cx, id, dialog));
            let general =
                vec![cx.button("full-screen", Action::Do(Effect::FullScreen)), opener(cx, "help", Dialog::Help)];
            let rows = vec![
                Item::Buttons(openers.to_vec()),
                Item::Buttons(general),
                Item::Buttons(undo_and_redo(cx, session).to_vec()),
                point_buttons(cx),
            ];
            ("menu", [rows, cx.controls(&["theme", "lang", "text-size", "reduce-motion"])].concat())
        }
        Dialog::Help => {
            let keys =
                cx.lang.word("help-keys").lines().map(|line| line.split(" = ").map(str::to_owned).collect()).collect();
            ("help", vec![Item::Text(cx.lang.word("help-touch"), Ink::Text), Item::Table(keys, vec![0])])
        }
        Dialog::Data => {
            let set = |name: &&str| row(cx.lang.word(&format!("data-{name}-story")), Action::set("data", name));
            let generated = row(cx.lang.word("data-generated"), Action::set("data", ""));
            (
                "data",
                [open("open-table"), note("open-table-how")]
                    .into_iter()
                    .chain(bundled::NAMES.iter().map(set))
                    .chain([generated])
                    .collect(),
            )
        }
        Dialog::Lessons => {
            let lesson = |name: &&str| row(cx.lang.word(&format!("lesson-{name}")), Action::set("lesson", name));
            ("lessons", OFFERED.iter().map(lesson).chain([open("open-lesson"), note("open-lesson-how")]).collect())
        }
        Dialog::Import => {
            let usable =
                session.import.as_ref().is_some_and(|import| import.is_waiting || import.reading.columns.is_ok());
            footer.insert(
                0,
                cx.button("use-table", Action::Import(ImportAction::Use)).look(Look::Primary).enabled(usable),
            );
            ("preview", session.import.as_ref().map(|import| preview::items(cx, import)).unwrap_or_default())
        }
        Dialog::Share => ("share", share::items(cx, session)),
        Dialog::Qr => ("scan", share::qr(cx, session).into_iter().collect()),
        Dialog::Code => {
            let (shown, copy) = share::code(cx);
            footer.splice(0..0, copy);
            ("python", vec![shown])
        }
    };
    Pane { title: cx.lang.word(title), items, footer }
}
