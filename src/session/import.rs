//! A file on its way in. The lab's data stays as it is until the user takes it.

use super::Session;
use crate::data::bundled;
use crate::data::table::names::by_number;
use crate::data::table::{Nines, Reading, Request};
use crate::settings::{Settings, TableName, View};
use crate::shared::Shared;
use crate::text::Message;
use crate::views::action::{Dialog, Effect, ImportAction};

pub struct Import {
    pub name: String,
    /// The user's latest choices. The reader takes a while, so `reading` may answer earlier ones.
    pub request: Request,
    /// Its preview has the latest choices all the same.
    pub reading: Reading,
    pub nines: Nines,
    /// The first column that the pickers list.
    pub listed_from: usize,
    /// Whether the reader has yet to answer the latest choices.
    pub is_waiting: bool,
    /// Whether the user took the table before the reader had caught up.
    is_taken: bool,
}

impl Import {
    /// What taking the table would give, and whether it has codes to decide on.
    pub fn outcome(&self) -> Result<(Vec<Message>, bool), &Message> {
        let columns = self.reading.columns.as_ref()?;
        let Some((codes, rest)) = columns.without_codes() else { return Ok((columns.summary(), false)) };
        let mut notes = if self.nines == Nines::Keep { columns } else { &rest }.summary();
        notes.push(codes.note(self.nines));
        Ok((notes, true))
    }

    /// Taking the other axis's column swaps the two.
    fn choose_column(&mut self, axis: usize, column: usize) {
        let preview = &mut self.reading.preview;
        let mut chosen = [preview.x, preview.y];
        if chosen[1 - axis] == Some(column) {
            chosen.swap(0, 1);
        }
        chosen[axis] = Some(column);
        [preview.x, preview.y] = chosen;
        [self.request.x, self.request.y] =
            chosen.map(|column| column.map(|at| by_number(&preview.headers, at)).unwrap_or_default());
    }
}

impl Session {
    pub(super) fn preview(&mut self, name: String, reading: Reading) {
        let (request, nines) = (reading.request.clone(), Nines::default());
        self.import =
            Some(Import { name, request, reading, nines, listed_from: 0, is_waiting: false, is_taken: false });
        self.dialog = Some(Dialog::Import);
    }

    /// A reading for any but the latest choices is of no use.
    pub(super) fn reread(&mut self, reading: Reading, settings: &mut Settings) {
        let Some(import) = self.import.as_mut().filter(|import| import.request == reading.request) else { return };
        (import.reading, import.is_waiting) = (reading, false);
        if std::mem::take(&mut import.is_taken) {
            self.use_table(settings);
        }
    }

    pub(super) fn import_action(&mut self, action: ImportAction, settings: &mut Settings) {
        let Some(import) = &mut self.import else { return };
        let before = import.request.clone();
        match action {
            ImportAction::Sheet(sheet) => {
                let preview = &mut import.reading.preview;
                import.request = Request { sheet: by_number(&preview.sheets, sheet), ..Request::default() };
                if import.request != before {
                    (preview.sheet, preview.headers, preview.rows) = (sheet, Vec::new(), Vec::new());
                    (preview.x, preview.y, import.listed_from) = (None, None, 0);
                }
            }
            ImportAction::X(column) => import.choose_column(0, column),
            ImportAction::Y(column) => import.choose_column(1, column),
            ImportAction::Decimal(mark) => mark.clone_into(&mut import.request.decimal),
            ImportAction::Dates(order) => order.clone_into(&mut import.request.dates),
            ImportAction::Nines(nines) => import.nines = nines,
            ImportAction::ListFrom(column) => import.listed_from = column,
            ImportAction::Use if import.is_waiting => import.is_taken = true,
            ImportAction::Use => return self.use_table(settings),
        }
        if import.request != before {
            (import.is_waiting, import.is_taken) = (true, false);
            self.effects.push(Effect::ReadTable(import.request.clone()));
        }
    }

    fn use_table(&mut self, settings: &mut Settings) {
        let usable = self.import.take_if(|import| import.reading.columns.is_ok());
        let Some(Import { name, request, nines, reading: Reading { columns: Ok(columns), .. }, .. }) = usable else {
            return;
        };
        let data = if bundled::NAMES.contains(&name.as_str()) { format!("./{name}") } else { name };
        settings.open_table(TableName { data, request }, Shared::new(columns));
        settings.nines = nines;
        if settings.view == View::Play {
            settings.view = View::Fit;
        }
        self.let_go();
        (self.dialog, self.notices) = (None, Vec::new());
    }
}
