//! Where a lesson comes from, and the teacher's own tables, which stay with it through all its steps.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{Lesson, OFFERED, bundled};
use super::parse;
use crate::data::table::Columns;
use crate::data::{DataSpec, TableName};
use crate::modes::flags::LESSON;
use crate::msg;
use crate::settings::Key;
use crate::settings::link::{Asked, Attachment};
use crate::shared::Shared;
use crate::text::Message;

const SCRIPT: &str = "script";
const TABLES: &str = "tables";

/// Links store these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonTable {
    pub name: TableName,
    pub columns: Shared<Columns>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub name: String,
    /// The file's text, unless the lesson is bundled.
    pub script: Option<Shared<String>>,
    pub tables: Vec<LessonTable>,
}

/// Asks for the file, and for the columns if the lesson names any.
pub fn wanted(TableName { data, request }: &TableName) -> Message {
    match [request.x.as_str(), request.y.as_str()] {
        ["", ""] => msg!("lesson-needs-table", file = data.as_str()),
        columns => {
            let [x, y] = columns.map(|name| if name.is_empty() { "…" } else { name });
            msg!("lesson-needs-columns", file = data.as_str(), x = x, y = y)
        }
    }
}

impl Lesson {
    pub fn names_one_file(&self) -> bool {
        self.tables.first().is_some_and(|first| self.tables.iter().all(|name| name.data == first.data))
    }
}

impl Source {
    pub fn bundled(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn file(name: &str, text: String) -> Self {
        Self { script: Some(Shared::new(text)), ..Self::bundled(name) }
    }

    /// The one that the host has loaded, or else the one that the link names or carries. It is then no longer asked for.
    pub fn take_from(asked: &mut Asked) -> Option<Self> {
        let name = asked.get(LESSON.name).unwrap_or_default().to_owned();
        asked.pairs.retain(|pair| pair.0 != LESSON.name);
        if let Some(loaded) = asked.take_loaded() {
            return Some(loaded);
        }
        let Some(script) = asked.attachment(SCRIPT).filter(|_| !name.is_empty()) else {
            return (!name.is_empty()).then(|| Self::bundled(&name));
        };
        let tables = serde_json::from_str::<Vec<LessonTable>>(asked.attachment(TABLES).unwrap_or("[]")).ok();
        let sound = tables.filter(|tables| tables.iter().all(|table| table.columns.is_sound()));
        let source = sound.map(|tables| Self { tables, ..Self::file(&name, script.to_owned()) });
        asked.refused.extend(source.is_none().then(|| msg!("link-damaged")));
        source
    }

    /// A host that fetched the file which the address names hands its text over like this.
    pub fn offer_script(asked: &mut Asked, text: String) {
        asked.unpacked.insert(0, (SCRIPT.to_owned(), text));
    }

    pub(super) fn attachments(&self) -> Vec<Attachment> {
        let tables = self.tables.clone();
        let held = tables.iter().map(|table| (table.name.clone(), table.columns.clone())).collect();
        let text = Box::new(move || serde_json::to_string(&tables).unwrap_or_default());
        let script = |script: Shared<String>| Attachment {
            name: SCRIPT,
            tables: Vec::new(),
            text: Box::new(move || script.to_string()),
        };
        let tables = (!self.tables.is_empty()).then(|| Attachment { name: TABLES, tables: held, text });
        tables.into_iter().chain(self.script.clone().map(script)).collect()
    }

    /// Tells one lesson from another. A file that has been changed is another lesson.
    pub(super) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.script.as_deref().unwrap_or(&self.name).as_bytes())
    }

    pub fn parse(&self) -> Result<Lesson, Message> {
        let text = self.script.as_ref().map(|script| script.as_str()).or(bundled(&self.name));
        let unknown = || msg!("lesson-unknown", name = self.name.as_str(), names = OFFERED.join(", "));
        parse::lesson(text.ok_or_else(unknown)?)
            .map_err(|cause| msg!("in-file", file = self.name.as_str(), cause = cause))
    }

    /// A teacher's lesson that starts without naming any data runs on the table that is open.
    pub fn open(&mut self, open: &DataSpec) -> Result<Lesson, Message> {
        let lesson = self.parse()?;
        let names_data = lesson.steps[0].settings.iter().any(|setting| setting.key() == Key::Data);
        if lesson.tables.is_empty() && !names_data && self.script.is_some() && self.tables.is_empty() {
            self.tables
                .extend(open.table_name().zip(open.table.clone()).map(|(name, columns)| LessonTable { name, columns }));
        }
        self.adopt(&lesson, open);
        Ok(lesson)
    }

    pub fn table(&self, name: &TableName) -> Option<&Shared<Columns>> {
        self.tables.iter().find(|table| table.name == *name).map(|table| &table.columns)
    }

    /// The request for the first table that the lesson names and lacks.
    pub fn missing_table(&self, lesson: &Lesson) -> Option<Message> {
        lesson.tables.iter().find(|name| self.table(name).is_none()).map(wanted)
    }

    /// Lets the table that is open stand for any of the lesson's that is missing, if it has the right columns.
    pub(super) fn adopt(&mut self, lesson: &Lesson, open: &DataSpec) {
        let (Some(open), Some(columns)) = (open.table_name(), &open.table) else { return };
        let agrees = |wanted: &str, asked: &str, name: &str| {
            wanted.is_empty() || wanted == asked || wanted.to_lowercase() == name.to_lowercase()
        };
        let is_claimed = self.tables.iter().any(|table| table.columns == *columns);
        for name in lesson.tables.iter().filter(|_| !is_claimed) {
            let is_the_file =
                lesson.names_one_file() || Path::new(&name.data).file_name() == Path::new(&open.data).file_name();
            if is_the_file
                && self.table(name).is_none()
                && agrees(&name.request.x, &open.request.x, &columns.x_name)
                && agrees(&name.request.y, &open.request.y, &columns.y_name)
            {
                self.tables.push(LessonTable { name: name.clone(), columns: columns.clone() });
            }
        }
    }
}
