//! A file on its way in. The lab's data stays as it is until the user takes it.

use std::path::Path;

use bevy_ecs::prelude::*;

use super::{Current, Effects, Overlay, Saved, SettingsMut};
use crate::data::table::names::by_number;
use crate::data::table::{Nines, Preview, Reading, Request};
use crate::data::{DataSpec, TableName, bundled};
use crate::settings::link::{Audience, Draft};
use crate::settings::{Flag, Key, Setting, Settings, View};
use crate::shared::Shared;
use crate::text::Message;
use crate::views::action::{Action, Dialog, Effect, ImportAction};

#[derive(Resource, Default)]
pub struct Importing(pub Option<Import>);

pub struct Import {
    pub name: String,
    /// The user's latest choices. The reader takes a while, so `reading` may answer earlier ones.
    pub request: Request,
    /// Its preview has the latest choices all the same.
    pub reading: Reading,
    pub nines: Nines,
    /// Whose list is open, and what narrows it.
    pub picking: Option<Key>,
    pub search: String,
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

impl Import {
    fn choose(&mut self, action: ImportAction) {
        (self.picking, self.search) = Default::default();
        match action {
            ImportAction::Sheet(sheet) => {
                let preview = &mut self.reading.preview;
                let request = Request { sheet: by_number(&preview.sheets, sheet), ..Request::default() };
                if std::mem::replace(&mut self.request, request) != self.request {
                    *preview = Preview { sheet, sheets: std::mem::take(&mut preview.sheets), ..Preview::default() };
                }
            }
            ImportAction::X(column) => self.choose_column(0, column),
            ImportAction::Y(column) => self.choose_column(1, column),
            ImportAction::Decimal(mark) => self.request.decimal = mark,
            ImportAction::Dates(order) => self.request.dates = order,
            ImportAction::Nines(nines) => self.nines = nines,
            ImportAction::Pick(setting) => self.picking = setting,
            ImportAction::Use => self.is_taken = true,
        }
    }

    /// Asks the reader again if the choices are no longer those `before`.
    fn follow_choices(&mut self, before: &Request, effects: &mut Effects) {
        if self.request != *before {
            (self.is_waiting, self.is_taken) = (true, false);
            effects.0.push(Effect::ReadTable(self.request.clone()));
        }
    }

    fn take_into(self, settings: &mut Settings, awaited: &AwaitedTable) {
        let Self { name, request, nines, reading: Reading { columns: Ok(columns), .. }, .. } = self else { return };
        let wanted = awaited.named(&name).filter(|wanted| wanted.request == request && wanted.nines == nines);
        let data = if bundled::NAMES.contains(&name.as_str()) { format!("./{name}") } else { name };
        settings.data.open_table(TableName { data, request }, Shared::new(columns));
        settings.data.nines = nines;
        match wanted {
            Some(wanted) => deal_like(&mut settings.data, wanted),
            None => settings.view.at = None,
        }
        if !settings.view.name.shows_data() {
            settings.apply_all(&[Setting::View(View::default())]);
        }
    }
}

/// What a link said of a file that it had no room for. It holds once the user opens that file.
#[derive(Resource, Default)]
pub(super) struct AwaitedTable(pub Option<DataSpec>);

impl AwaitedTable {
    fn named(&self, file: &str) -> Option<&DataSpec> {
        self.0.as_ref().filter(|wanted| Path::new(&wanted.name).file_name() == Path::new(file).file_name())
    }
}

/// Edits name points of one split, so they hold only for its seed.
fn deal_like(data: &mut DataSpec, wanted: &DataSpec) {
    (data.nines, data.split, data.rows) = (wanted.nines, wanted.split, wanted.rows);
    data.edits = if data.seed == wanted.seed { wanted.edits.clone() } else { Default::default() };
}

impl Saved for AwaitedTable {
    const FLAGS: &[Flag] = &[];

    /// The page's address goes on asking for the file, unless the user has begun to edit the data in its place.
    fn write(&self, _: &World, draft: &mut Draft) {
        let (data, is_page) =
            (&mut draft.settings.data, matches!(draft.audience, Audience::Reload | Audience::AddressBar));
        if let Some(wanted) = self.0.as_ref().filter(|_| is_page && data.edits.0.is_empty()) {
            (data.name, data.request) = (wanted.name.clone(), wanted.request.clone());
            deal_like(data, wanted);
        }
    }
}

pub(super) fn stop_waiting(current: Res<Current>, data: Res<DataSpec>, mut awaited: ResMut<AwaitedTable>) {
    let picks_data = |setting: &Setting| setting.key() == Key::Data;
    let has_moved_on = match &current.action {
        Some(Action::Set(setting)) => picks_data(setting),
        Some(Action::SetAll(settings)) => settings.iter().any(picks_data),
        action => *action == Some(Action::Reset),
    };
    if data.table.is_some() || has_moved_on {
        awaited.0 = None;
    }
}

pub(super) fn import(
    mut current: ResMut<Current>,
    mut settings: SettingsMut,
    (mut importing, awaited): (ResMut<Importing>, Res<AwaitedTable>),
    (mut overlay, mut effects): (ResMut<Overlay>, ResMut<Effects>),
) {
    let action = current.action.take_if(|action| matches!(action, Action::OpenedTable(..) | Action::RereadTable(_)));
    match (action, &current.action, &mut importing.0) {
        (Some(Action::OpenedTable(name, reading)), _, import) => {
            let read = reading.request.clone();
            let (request, nines) = awaited
                .named(&name)
                .map_or((read.clone(), Nines::default()), |wanted| (wanted.request.clone(), wanted.nines));
            let opened = Import {
                name,
                request,
                reading: *reading,
                nines,
                picking: None,
                search: String::new(),
                is_waiting: false,
                is_taken: false,
            };
            import.insert(opened).follow_choices(&read, &mut effects);
            // Any notice is likely about the last file.
            (overlay.dialog, overlay.notices) = (Some(Dialog::Import), Vec::new());
        }
        // A reading for any but the latest choices is of no use.
        (Some(Action::RereadTable(reading)), _, Some(import)) if import.request == reading.request => {
            (import.reading, import.is_waiting) = (*reading, false);
        }
        (_, Some(Action::Import(choice)), Some(import)) => {
            let before = import.request.clone();
            import.choose(*choice);
            import.follow_choices(&before, &mut effects);
        }
        (_, Some(Action::Search(text)), Some(import)) => import.search.clone_from(text),
        (_, Some(Action::Show(_)), import) => *import = None,
        _ => return,
    }
    let is_ready = |import: &mut Import| {
        !import.is_waiting && std::mem::take(&mut import.is_taken) && import.reading.columns.is_ok()
    };
    if let Some(import) = importing.0.take_if(is_ready) {
        settings.edit(|settings| import.take_into(settings, &awaited));
        *overlay = Overlay::default();
    }
}
