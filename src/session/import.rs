//! A file on its way in. The lab's data stays as it is until the user takes it.

use super::Session;
use crate::action::{Dialog, Effect};
use crate::settings::{Settings, Shared, View, bundled};
use crate::table::{Reading, Request};

pub struct Import {
    pub name: String,
    pub request: Request,
    pub reading: Reading,
    /// How many readings with changed choices are still to come. Any other reading is of a new file.
    awaited: usize,
}

impl Session {
    pub(super) fn preview(&mut self, name: String, reading: Reading) {
        let earlier = self.import.take().filter(|import| import.name == name && import.awaited > 0);
        let (request, awaited) = earlier.map(|import| (import.request, import.awaited - 1)).unwrap_or_default();
        (self.import, self.dialog) = (Some(Import { name, request, reading, awaited }), Some(Dialog::Import));
    }

    pub(super) fn reread(&mut self, name: &str, text: String) {
        let Some(Import { request, reading, awaited, .. }) = &mut self.import else { return };
        *awaited += 1;
        // Naming both columns keeps the one that the user did not touch.
        let number = |column: Option<usize>| column.map(|column| (column + 1).to_string()).unwrap_or_default();
        let (x, y) = (number(reading.preview.x), number(reading.preview.y));
        match name {
            "sheet" => *request = Request { sheet: text, ..Request::default() },
            "x" => (request.y, request.x) = (if y == text { x } else { y }, text),
            "y" => (request.x, request.y) = (if x == text { y } else { x }, text),
            "decimal" => request.decimal = text,
            _ => request.dates = text,
        }
        self.effects.push(Effect::ReadTable(request.clone()));
    }

    pub(super) fn use_table(&mut self, settings: &mut Settings) {
        let Some(Import { name, request, reading: Reading { columns: Ok(columns), .. }, .. }) = self.import.take()
        else {
            return;
        };
        let Request { sheet, x, y, decimal, dates } = request;
        let data = if bundled::NAMES.contains(&name.as_str()) { format!("./{name}") } else { name };
        let view = if settings.view == View::Play { View::Fit } else { settings.view };
        let table = Some(Shared::new(columns));
        *settings = Settings {
            view,
            data,
            table,
            sheet,
            x,
            y,
            decimal,
            dates,
            edits: Default::default(),
            at: None,
            ..settings.clone()
        };
        self.let_go();
        (self.dialog, self.notices) = (None, Vec::new());
    }
}
