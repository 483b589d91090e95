//! The user's files. None that the lab has read is ever written over.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::data::TableName;
use crate::data::table::{self};
use crate::data::table::{Columns, Request};
use crate::modes::lesson::{Lesson, LessonTable};
use crate::msg;
use crate::shared::Shared;
use crate::text::Message;

static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps a file from being written over, whether or not it has been read.
pub fn protect(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
}

/// Reads no more than the limit calls for, so that a huge file is refused quickly.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    protect(path);
    let read = || {
        let (file, most) = (File::open(path)?, table::MAX_BYTES as u64 + 1);
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|cause: io::Error| msg!("cannot-read", file = path.display().to_string(), cause = cause.to_string()))
}

pub fn read_table(path: &Path, request: &Request) -> Result<Shared<Columns>, Message> {
    let columns = table::read(&read(path)?, request).columns;
    columns.map(Shared::new).map_err(|cause| msg!("in-file", file = path.display().to_string(), cause = cause))
}

/// Each table that a lesson names, from beside the lesson's file.
pub fn lesson_tables(lesson: &Lesson, path: &Path) -> impl Iterator<Item = Result<LessonTable, Message>> {
    let folder = path.parent().unwrap_or(Path::new(""));
    lesson.tables.iter().map(move |name: &TableName| {
        Ok(LessonTable { name: name.clone(), columns: read_table(&folder.join(&name.data), &name.request)? })
    })
}

/// Writes the file whole or not at all. One that it replaces keeps its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let file = path.display().to_string();
    // Through a link, it is the linked file that is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&target) {
        return Err(msg!("would-overwrite", file = file));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(msg!("read-only", file = file));
    }
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(msg!("not-a-file", file = file));
    }
    let write = || {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any other file is, since a temporary file's own permissions are private.
        let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            // Renaming over a file would not ask whether this user may change it.
            File::options().write(true).open(&target)?;
            new.as_file().set_permissions(old.permissions())?;
        }
        new.write_all(bytes)?;
        new.persist(&target).map(drop).map_err(|refusal| refusal.error)
    };
    write().map_err(|cause: io::Error| msg!("cannot-write", file = file, cause = cause.kind().to_string()))
}

/// Writes a line to standard error. If that is full or closed, there is nobody left to tell.
pub fn tell(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}
