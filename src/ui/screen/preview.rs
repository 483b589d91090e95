//! The preview of a file: what was read, and the choices that change it.

use crate::choice::Choice;
use crate::data::table::{Nines, Preview};
use crate::session::Import;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, ImportAction};
use crate::views::content::{Button, Item, Look};
use crate::{msg, say};

/// Pickers list this many columns or sheets at a time.
const MOST_CHOICES: usize = 60;

/// Each option has its label, what it does, and whether it is on.
fn choice(cx: &Context, setting: &'static str, options: impl Iterator<Item = (String, ImportAction, bool)>) -> Item {
    let button = |(label, action, on)| Button::new(label, Action::Import(action)).look(Look::Toggle(on));
    let label = cx.lang.word(&format!("setting-{setting}"));
    Item::Choice { setting, label, show_label: true, options: options.map(button).collect() }
}

pub fn items(cx: &Context, import: &Import) -> Vec<Item> {
    let (preview, outcome) = (&import.reading.preview, import.outcome());
    // What was read stands under the pickers, so that they hold still. Under long ones it would be out of sight.
    let reading_is_on_top = preview.headers.len() > 8;
    let (said, ink) = match &outcome {
        _ if import.is_waiting && !reading_is_on_top => (vec![msg!("reading")], Ink::Muted),
        Ok((notes, _)) => (notes.clone(), Ink::Text),
        Err(cause) => (vec![(*cause).clone()], Ink::Overfit),
    };
    let ink = if import.is_waiting { Ink::Muted } else { ink };
    let said = said.iter().map(|note| cx.lang.say(note)).collect::<Vec<_>>().join(" ");
    let named = |(place, name): (usize, &String)| {
        if name.is_empty() { say!(cx.lang, "column-number", number = place + 1) } else { name.clone() }
    };
    let headers: Vec<String> = preview.headers.iter().enumerate().map(named).collect();
    let picker = |setting, names: &[String], from: usize, action: fn(usize) -> ImportAction, chosen| {
        let option = |(place, name): (usize, &String)| (name.clone(), action(place), chosen == Some(place));
        (names.len() > 1)
            .then(|| choice(cx, setting, names.iter().enumerate().skip(from).take(MOST_CHOICES).map(option)))
    };
    let mut items: Vec<Item> =
        picker("sheet", &preview.sheets, 0, ImportAction::Sheet, Some(preview.sheet)).into_iter().collect();
    items.extend(
        (headers.len() > MOST_CHOICES).then(|| pager(cx, import.listed_from, headers.len())).into_iter().flatten(),
    );
    items.extend(picker("x", &headers, import.listed_from, ImportAction::X, preview.x));
    items.extend(picker("y", &headers, import.listed_from, ImportAction::Y, preview.y));
    let mut reading = vec![Item::Text(say!(cx.lang, "in-file", file = import.name.as_str(), cause = said), ink)];

    let asks = |ids: &[&str]| outcome.as_ref().is_err_and(|cause| ids.contains(&cause.id.as_str()));
    let mut format =
        |setting, is_asked, names: [&'static str; 2], action: fn(&'static str) -> ImportAction, chosen: &str| {
            let option = |name| (cx.lang.word(&format!("{setting}-{name}")), action(name), name == chosen);
            reading
                .extend((is_asked || !chosen.is_empty()).then(|| choice(cx, setting, names.into_iter().map(option))));
        };
    let asks_mark = asks(&["table-ambiguous-number", "table-one-column"]);
    format("decimal", asks_mark, ["point", "comma"], ImportAction::Decimal, &import.request.decimal);
    format(
        "dates",
        asks(&["table-ambiguous-date"]),
        ["day-first", "month-first"],
        ImportAction::Dates,
        &import.request.dates,
    );
    if outcome.as_ref().is_ok_and(|(_, has_codes)| *has_codes) {
        let option = |&nines: &Nines| {
            (cx.lang.word(&format!("nines-{}", nines.name())), ImportAction::Nines(nines), nines == import.nines)
        };
        reading.push(choice(cx, "nines", Nines::ALL.iter().map(option)));
    }
    items.splice(if reading_is_on_top { 0..0 } else { items.len()..items.len() }, reading);
    items.extend(top_rows(preview, &headers));
    items
}

fn pager(cx: &Context, from: usize, all: usize) -> [Item; 2] {
    let turn = |id, to| cx.button(id, Action::Import(ImportAction::ListFrom(to)));
    let last = all.min(from + MOST_CHOICES);
    [
        Item::Text(say!(cx.lang, "columns-listed", first = from + 1, last = last, all = all), Ink::Muted),
        Item::Buttons(vec![
            turn("earlier-columns", from.saturating_sub(MOST_CHOICES)).enabled(from > 0),
            turn("later-columns", last).enabled(last < all),
        ]),
    ]
}

/// A wide table shows the chosen columns, and as many of the first as there is room for.
fn top_rows(preview: &Preview, headers: &Vec<String>) -> Option<Item> {
    let chosen: Vec<usize> = preview.x.into_iter().chain(preview.y).collect();
    let others = (0..headers.len()).filter(|column| !chosen.contains(column)).take(4 - chosen.len());
    let mut columns: Vec<usize> = others.chain(chosen.iter().copied()).collect();
    columns.sort_unstable();
    let rows = [headers]
        .into_iter()
        .chain(&preview.rows)
        .map(|row| columns.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect());
    let stressed = (0..columns.len()).filter(|&place| chosen.contains(&columns[place])).collect();
    (!columns.is_empty()).then(|| Item::Table(rows.collect(), stressed))
}
