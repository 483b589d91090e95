//! The teacher's own tables, which stay with a lesson through all its steps.

use std::path::Path;

use super::Lesson;
use crate::msg;
use crate::settings::{LessonTable, Settings, TableName};
use crate::text::Message;

impl TableName {
    /// Asks for the file, and for the columns if the lesson names any.
    pub fn wanted(&self) -> Message {
        let (file, request) = (self.data.as_str(), &self.request);
        match [request.x.as_str(), request.y.as_str()] {
            ["", ""] => msg!("lesson-needs-table", file = file),
            columns => {
                let [x, y] = columns.map(|name| if name.is_empty() { "…" } else { name });
                msg!("lesson-needs-columns", file = file, x = x, y = y)
            }
        }
    }
}

impl Lesson {
    pub fn missing_table(&self, settings: &Settings) -> Option<&TableName> {
        self.tables.iter().find(|name| settings.lesson_table(name).is_none())
    }

    pub fn names_one_file(&self) -> bool {
        self.tables.first().is_some_and(|first| self.tables.iter().all(|name| name.data == first.data))
    }

    /// Lets the table that is open stand for any of the lesson's that is missing, if it has the right columns.
    pub fn adopt_open_table(&self, settings: &mut Settings) {
        let (Some(open), Some(columns)) = (settings.table_name(), settings.table.clone()) else { return };
        let agrees = |wanted: &str, asked: &str, name: &str| {
            wanted.is_empty() || wanted == asked || wanted.to_lowercase() == name.to_lowercase()
        };
        let is_claimed = settings.lesson_tables.iter().any(|table| table.columns == columns);
        for name in self.tables.iter().filter(|_| !is_claimed) {
            let is_the_file =
                self.names_one_file() || Path::new(&name.data).file_name() == Path::new(&open.data).file_name();
            if is_the_file
                && settings.lesson_table(name).is_none()
                && agrees(&name.request.x, &open.request.x, &columns.x_name)
                && agrees(&name.request.y, &open.request.y, &columns.y_name)
            {
                settings.lesson_tables.push(LessonTable { name: name.clone(), columns: columns.clone() });
            }
        }
    }

    /// As the lesson opens. A teacher's lesson that starts without naming any data runs on the table that is open.
    pub fn take_tables(&self, settings: &mut Settings) {
        let names_data = self.steps[0].settings.iter().any(|(name, _)| name == "data");
        if self.tables.is_empty() && !names_data && settings.script.is_some() && settings.lesson_tables.is_empty() {
            let open = settings.table_name().zip(settings.table.clone());
            settings.lesson_tables.extend(open.map(|(name, columns)| LessonTable { name, columns }));
        }
        self.adopt_open_table(settings);
    }
}
