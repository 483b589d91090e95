//! The preview of a file: what was read, and the choices that change it.

use crate::choice::Choice;
use crate::data::table::{DateOrder, DecimalMark, Doubt, Preview, Request};
use crate::lab::Import;
use crate::settings::{Key, Setting};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, ImportAction};
use crate::views::content::{Button, Item, Look};
use crate::{msg, say};

/// Pickers list this many columns or sheets at a time.
const MOST_CHOICES: usize = 60;

/// Each option has its place, its label, what it does, and whether it is on.
fn choice(cx: &Context, setting: Key, options: impl Iterator<Item = (usize, String, ImportAction, bool)>) -> Item {
    let button = |(place, label, action, on)| {
        Button::new(format!("{}={place}", setting.name()), label, Action::Import(action)).look(Look::Toggle(on))
    };
    Item::Choice { setting, label: cx.label(setting), show_label: true, options: options.map(button).collect() }
}

/// A way to read the file, among the values of the setting that would choose it.
fn reading_choice(cx: &Context, chosen: Setting) -> Item {
    let option = |(place, option): (usize, Setting)| {
        let action = match option {
            Setting::Decimal(mark) => ImportAction::Decimal(mark),
            Setting::Dates(order) => ImportAction::Dates(order),
            Setting::Nines(nines) => ImportAction::Nines(nines),
            _ => return None,
        };
        Some((place, cx.option_label(&option), action, option == chosen))
    };
    choice(cx, chosen.key(), chosen.key().options().into_iter().enumerate().filter_map(option))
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
        let option = |(place, name): (usize, &String)| (place, name.clone(), action(place), chosen == Some(place));
        (names.len() > 1)
            .then(|| choice(cx, setting, names.iter().enumerate().skip(from).take(MOST_CHOICES).map(option)))
    };
    let mut items: Vec<Item> =
        picker(Key::Sheet, &preview.sheets, 0, ImportAction::Sheet, Some(preview.sheet)).into_iter().collect();
    items.extend(
        (headers.len() > MOST_CHOICES).then(|| pager(cx, import.listed_from, headers.len())).into_iter().flatten(),
    );
    items.extend(picker(Key::X, &headers, import.listed_from, ImportAction::X, preview.x));
    items.extend(picker(Key::Y, &headers, import.listed_from, ImportAction::Y, preview.y));
    let mut reading = vec![Item::Text(say!(cx.lang, "in-file", file = import.name.as_str(), cause = said), ink)];

    let Request { decimal, dates, .. } = import.request;
    let choices = [
        (Setting::Decimal(decimal), preview.doubt == Some(Doubt::DecimalMark) || decimal != DecimalMark::Open),
        (Setting::Dates(dates), preview.doubt == Some(Doubt::DateOrder) || dates != DateOrder::Open),
        (Setting::Nines(import.nines), outcome.as_ref().is_ok_and(|(_, has_codes)| *has_codes)),
    ];
    reading.extend(choices.into_iter().filter(|(_, matters)| *matters).map(|(chosen, _)| reading_choice(cx, chosen)));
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
