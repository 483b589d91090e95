//! Loads the files that the command line names.

use std::path::Path;

use crate::choice::Choice;
use crate::data::table::{self, Request};
use crate::data::{DataSpec, TableName};
use crate::modes::lesson::{self, LessonTable, Source};
use crate::settings::link::Asked;
use crate::settings::{Key, Role, Settings};
use crate::text::Message;
use crate::{files, msg};

pub fn load(asked: &mut Asked) -> Result<(), Message> {
    let mut source = Source::take_from(asked);
    if let Some(refusal) = asked.refused.first() {
        return Err(refusal.clone());
    }
    let mut settings = Settings::default();
    settings.set_all(&asked.pairs);
    let data = settings.data;
    // In a lesson, they may be those of its own table.
    if data.name.is_empty()
        && data.request != Request::default()
        && source.as_ref().is_none_or(|source| source.tables.is_empty())
    {
        return Err(msg!("columns-without-data"));
    }
    files::protect(Path::new(&data.name));
    if let Some(source) = &mut source {
        let path = Path::new(&source.name).to_owned();
        files::protect(&path);
        source.tables.iter().for_each(|table| files::protect(Path::new(&table.name.data)));
        if source.script.is_none()
            && lesson::bundled(&source.name).is_none()
            && (path.extension().is_some() || path.exists())
        {
            *source = load_lesson(&path, &data, asked)?;
        }
    }
    let is_here =
        |name: &TableName| asked.table.is_some() || source.as_ref().is_some_and(|source| source.table(name).is_some());
    if let Some(name) = data.table_name().filter(|name| asked.get(Key::Data.name()).is_some() && !is_here(name)) {
        asked.table = Some(files::read_table(Path::new(&name.data), &name.request)?);
    }
    asked.loaded.extend(source.map(|source| Box::new(source) as _));
    Ok(())
}

/// With `--data`, that file takes the place of the one that the lesson names.
fn load_lesson(path: &Path, data: &DataSpec, asked: &mut Asked) -> Result<Source, Message> {
    let mut source = Source::file(&path.to_string_lossy(), table::decode(&files::read(path)?));
    let lesson = source.parse()?;
    let Some(instead) = data.table_name().filter(|_| lesson.names_one_file() && asked.table.is_none()) else {
        source.tables = files::lesson_tables(&lesson, path).collect::<Result<_, _>>()?;
        return Ok(source);
    };
    for name in &lesson.tables {
        files::protect(&path.with_file_name(&name.data));
        let columns = files::read_table(Path::new(&instead.data), &instead.request.clone().or(&name.request))?;
        source.tables.push(LessonTable { name: name.clone(), columns });
    }
    asked.pairs.retain(|(name, _)| Key::named(name).is_none_or(|key| key == Key::Edits || key.role() != Role::File));
    Ok(source)
}
