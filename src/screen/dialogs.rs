//! The dialogs: menus, help, and choosing data or a lesson.

use super::{Pane, opener, point_buttons, share, tabs, undo_and_redo};
use crate::action::{Action, Dialog, Effect};
use crate::choice::Choice;
use crate::lesson::OFFERED;
use crate::page::{Button, Item, Look};
use crate::say;
use crate::session::{Import, Session};
use crate::settings::{View, bundled};
use crate::theme::Ink;
use crate::views::Context;

/// Pickers list this many columns or sheets at most.
const MOST_CHOICES: usize = 60;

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
            let usable = session.import.as_ref().is_some_and(|import| import.reading.columns.is_ok());
            footer.insert(0, cx.button("use-table", Action::UseTable).look(Look::Primary).enabled(usable));
            ("preview", session.import.as_ref().map(|import| preview(cx, import)).unwrap_or_default())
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

fn preview(cx: &Context, Import { name, request, reading, .. }: &Import) -> Vec<Item> {
    let preview = &reading.preview;
    let named = |(place, name): (usize, &String)| {
        if name.is_empty() { say!(cx.lang, "column-number", number = place + 1) } else { name.clone() }
    };
    let headers: Vec<String> = preview.headers.iter().enumerate().map(named).collect();
    let choice = |setting: &'static str, options: Vec<(String, String, bool)>| {
        let button = |(label, value, on)| Button::new(label, Action::Reread(setting, value)).look(Look::Toggle(on));
        Item::Choice {
            setting,
            label: cx.lang.word(&format!("setting-{setting}")),
            show_label: true,
            options: options.into_iter().map(button).collect(),
        }
    };
    let picker = |setting, names: &[String], chosen: Option<usize>| {
        let option = |(place, name): (usize, &String)| (name.clone(), (place + 1).to_string(), chosen == Some(place));
        (names.len() > 1).then(|| choice(setting, names.iter().enumerate().take(MOST_CHOICES).map(option).collect()))
    };
    let (outcome, ink) = match &reading.columns {
        Ok(columns) => (columns.summary(), Ink::Text),
        Err(cause) => (cause.clone(), Ink::Overfit),
    };
    let mut items = vec![Item::Text(say!(cx.lang, "in-file", file = name.as_str(), cause = outcome.clone()), ink)];
    let formats = [
        ("decimal", "table-ambiguous-number", ["point", "comma"], &request.decimal),
        ("dates", "table-ambiguous-date", ["day-first", "month-first"], &request.dates),
    ];
    for (setting, _, names, chosen) in
        formats.into_iter().filter(|format| outcome.id == format.1 || !format.3.is_empty())
    {
        items.push(choice(
            setting,
            names.map(|name| (cx.lang.word(&format!("{setting}-{name}")), name.to_owned(), name == chosen)).to_vec(),
        ));
    }
    items.extend(
        [
            picker("sheet", &preview.sheets, Some(preview.sheet)),
            picker("x", &headers, preview.x),
            picker("y", &headers, preview.y),
        ]
        .into_iter()
        .flatten(),
    );
    // A wide table shows the chosen columns, and as many of the first as there is room for.
    let chosen: Vec<usize> = preview.x.into_iter().chain(preview.y).collect();
    let others = (0..headers.len()).filter(|column| !chosen.contains(column)).take(4 - chosen.len());
    let mut columns: Vec<usize> = others.chain(chosen.iter().copied()).collect();
    columns.sort_unstable();
    let rows = [&headers]
        .into_iter()
        .chain(&preview.rows)
        .map(|row| columns.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect());
    let stressed = (0..columns.len()).filter(|&place| chosen.contains(&columns[place])).collect();
    items.extend((!columns.is_empty()).then(|| Item::Table(rows.collect(), stressed)));
    items
}
