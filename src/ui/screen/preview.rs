//! The preview of a file: what was read, and the choices that change it.

use bevy_ecs::world::World;

use crate::choice::Choice;
use crate::data::table::{DateOrder, DecimalMark, Doubt, Preview, Request};
use crate::lab::{Import, Importing};
use crate::settings::{Key, Setting};
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, ImportAction};
use crate::views::content::{Button, Entry, Field, Item, Look};
use crate::{msg, say};

/// Up to so many columns or sheets are offered side by side. More get a list with a search.
const MOST_ABREAST: usize = 4;
const MOST_LISTED: usize = 200;

/// One of the three things that are chosen by name.
struct Picker {
    setting: Key,
    names: Vec<String>,
    chosen: Option<usize>,
    action: fn(usize) -> ImportAction,
}

impl Picker {
    fn all(cx: &Context, preview: &Preview) -> [Self; 3] {
        let named = |(place, name): (usize, &String)| {
            if name.is_empty() { say!(cx.lang, "column-number", number = place + 1) } else { name.clone() }
        };
        let headers: Vec<String> = preview.headers.iter().enumerate().map(named).collect();
        [
            Self {
                setting: Key::Sheet,
                names: preview.sheets.clone(),
                chosen: Some(preview.sheet),
                action: ImportAction::Sheet,
            },
            Self { setting: Key::X, names: headers.clone(), chosen: preview.x, action: ImportAction::X },
            Self { setting: Key::Y, names: headers, chosen: preview.y, action: ImportAction::Y },
        ]
    }

    fn option(&self, place: usize) -> Button {
        option(self.setting, place, self.names[place].clone(), (self.action)(place), self.chosen == Some(place))
    }

    fn closed(&self, cx: &Context) -> Option<Item> {
        let options = match self.names.len() {
            ..2 => return None,
            2..=MOST_ABREAST => (0..self.names.len()).map(|place| self.option(place)).collect(),
            _ => {
                let name = self.chosen.and_then(|place| self.names.get(place).cloned());
                let action = Action::Import(ImportAction::Pick(Some(self.setting)));
                vec![
                    Button::new(self.setting.name(), name.unwrap_or_else(|| "…".to_owned()), action).look(Look::Picker),
                ]
            }
        };
        Some(Item::Choice { setting: self.setting, label: cx.label(self.setting), show_label: true, options })
    }

    /// A name is found by any part of it, or by its number.
    fn open(&self, cx: &Context, search: &str) -> Vec<Item> {
        let wanted = search.trim().to_lowercase();
        let is_found =
            |&place: &usize| self.names[place].to_lowercase().contains(&wanted) || wanted.parse() == Ok(place + 1);
        let found: Vec<usize> = (0..self.names.len()).filter(is_found).collect();
        let count = say!(cx.lang, "names-found", listed = found.len().min(MOST_LISTED), all = self.names.len());
        vec![
            Item::Heading(cx.label(self.setting)),
            Item::Search(Field { entry: Entry::Search, label: cx.lang.word("search"), text: search.to_owned() }),
            Item::Text(count, Ink::Muted),
            Item::List(found.into_iter().take(MOST_LISTED).map(|place| self.option(place)).collect()),
        ]
    }
}

fn option(setting: Key, place: usize, label: String, action: ImportAction, is_on: bool) -> Button {
    Button::new(format!("{}={place}", setting.name()), label, Action::Import(action)).look(Look::Toggle(is_on))
}

/// A way to read the file, among the values of the setting that would choose it.
fn reading_choice(cx: &Context, chosen: Setting) -> Item {
    let setting = chosen.key();
    let button = |(place, value): (usize, Setting)| {
        let action = match value {
            Setting::Decimal(mark) => ImportAction::Decimal(mark),
            Setting::Dates(order) => ImportAction::Dates(order),
            Setting::Nines(nines) => ImportAction::Nines(nines),
            _ => return None,
        };
        Some(option(setting, place, cx.option_label(&value), action, value == chosen))
    };
    let options = setting.options().into_iter().enumerate().filter_map(button).collect();
    Item::Choice { setting, label: cx.label(setting), show_label: true, options }
}

pub fn picking(world: &World) -> Option<Key> {
    world.resource::<Importing>().0.as_ref()?.picking
}

pub fn onward(cx: &Context, import: &Import) -> Button {
    match import.picking {
        Some(_) => cx.button("back", Action::Import(ImportAction::Pick(None))),
        None => cx
            .button("use-table", Action::Import(ImportAction::Use))
            .look(Look::Primary)
            .enabled(import.is_waiting || import.reading.columns.is_ok()),
    }
}

pub fn items(cx: &Context, import: &Import) -> Vec<Item> {
    let (preview, outcome) = (&import.reading.preview, import.outcome());
    let pickers = Picker::all(cx, preview);
    if let Some(picker) = pickers.iter().find(|picker| Some(picker.setting) == import.picking) {
        return picker.open(cx, &import.search);
    }
    let (said, ink) = match &outcome {
        _ if import.is_waiting => (vec![msg!("reading")], Ink::Muted),
        Ok((notes, _)) => (notes.clone(), Ink::Text),
        Err(cause) => (vec![(*cause).clone()], Ink::Overfit),
    };
    let said = said.iter().map(|note| cx.lang.say(note)).collect::<Vec<_>>().join(" ");
    // What was read stands under the pickers, so that they hold still.
    let mut items: Vec<Item> = pickers.iter().filter_map(|picker| picker.closed(cx)).collect();
    items.push(Item::Text(say!(cx.lang, "in-file", file = import.name.as_str(), cause = said), ink));
    let Request { decimal, dates, .. } = import.request;
    let choices = [
        (Setting::Decimal(decimal), preview.doubt == Some(Doubt::DecimalMark) || decimal != DecimalMark::Open),
        (Setting::Dates(dates), preview.doubt == Some(Doubt::DateOrder) || dates != DateOrder::Open),
        (Setting::Nines(import.nines), outcome.as_ref().is_ok_and(|(_, has_codes)| *has_codes)),
    ];
    items.extend(choices.into_iter().filter(|(_, matters)| *matters).map(|(chosen, _)| reading_choice(cx, chosen)));
    items.extend(rows(preview, &pickers[1].names));
    items
}

/// The first rows and the last. A wide table shows the chosen columns, and as many of the first as there is room for.
fn rows(preview: &Preview, headers: &Vec<String>) -> Option<Item> {
    let chosen: Vec<usize> = preview.x.into_iter().chain(preview.y).collect();
    let others = (0..headers.len()).filter(|column| !chosen.contains(column)).take(4 - chosen.len());
    let mut columns: Vec<usize> = others.chain(chosen.iter().copied()).collect();
    columns.sort_unstable();
    let gap = preview.skips_rows.then(|| vec!["…".to_owned(); headers.len()]);
    let rows = [headers].into_iter().chain(&preview.rows).chain(&gap).chain(&preview.last_rows);
    let rows = rows.map(|row| columns.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect());
    let stressed = (0..columns.len()).filter(|&place| chosen.contains(&columns[place])).collect();
    (!columns.is_empty()).then(|| Item::Table(rows.collect(), stressed))
}
