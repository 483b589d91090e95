//! What an address asks for.

use std::any::Any;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{CHECK, KEPT, PACKED, Pairs, TABLE, check};
use crate::choice::Choice;
use crate::data::table::{Columns, MAX_BYTES};
use crate::msg;
use crate::settings::{Key, Role};
use crate::shared::Shared;
use crate::text::Message;

/// What a link, or a command line, asks for.
#[derive(Default)]
pub struct Asked {
    pub pairs: Pairs,
    pub table: Option<Shared<Columns>>,
    /// What else came packed, as text, for the modes to read.
    pub unpacked: Pairs,
    /// What the host has loaded for the modes, each of its own type.
    pub loaded: Vec<Box<dyn Any + Send + Sync>>,
    pub refused: Vec<Message>,
}

fn last<'a>(pairs: &'a Pairs, name: &str) -> Option<&'a str> {
    pairs.iter().rev().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
}

impl Asked {
    pub fn get(&self, name: &str) -> Option<&str> {
        last(&self.pairs, name)
    }

    pub fn attachment(&self, name: &str) -> Option<&str> {
        last(&self.unpacked, name)
    }

    pub fn take_loaded<T: Any>(&mut self) -> Option<T> {
        let place = self.loaded.iter().position(|loaded| loaded.is::<T>())?;
        self.loaded.remove(place).downcast().ok().map(|loaded| *loaded)
    }

    /// Takes in what the device kept for this address.
    pub fn add_kept(&mut self, kept: &str) {
        let kept = read(kept);
        self.table = self.table.take().or(kept.table);
        self.unpacked.extend(kept.unpacked);
    }
}

pub fn read(address: &str) -> Asked {
    let parts = || address.trim().split(['?', '#']).skip(1);
    let pairs: Pairs = parts().flat_map(parse).collect();
    unpacked(&pairs).unwrap_or_else(|| {
        // Nothing that the damaged part stood for is opened, or looked for elsewhere.
        let private: Pairs = address.split('#').skip(1).flat_map(parse).collect();
        let is_sound = |pair: &(String, String)| match Key::named(&pair.0) {
            Some(key) => key != Key::Edits && (key.role() != Role::File || !private.contains(pair)),
            None => !private.contains(pair),
        };
        Asked {
            pairs: pairs.into_iter().filter(is_sound).collect(),
            refused: vec![msg!("link-damaged")],
            ..Asked::default()
        }
    })
}

fn parse(part: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(part.as_bytes()).into_owned()
}

/// Nothing if the link is damaged.
fn unpacked(pairs: &Pairs) -> Option<Asked> {
    let (mut asked, mut is_checked) = (Asked::default(), false);
    for (name, text) in pairs {
        match name.as_str() {
            CHECK => is_checked = (check(pairs)? == *text).then_some(true)?,
            KEPT => {}
            TABLE => {
                let table: Columns = serde_json::from_str(&unpack(text)?).ok()?;
                asked.table = Some(table.is_sound().then(|| Shared::new(table))?);
            }
            packed if PACKED.contains(&packed) => asked.unpacked.push((name.clone(), unpack(text)?)),
            _ => asked.pairs.push((name.clone(), text.clone())),
        }
    }
    // In format 1, which had no check, edits count their points among all the rows, codes included.
    let has_codes = || asked.table.as_ref().is_some_and(|table| table.without_codes().is_some());
    if !is_checked && asked.get("edits").is_some() && has_codes() {
        asked.pairs.insert(0, ("nines".to_owned(), "keep".to_owned()));
    }
    Some(asked)
}

fn unpack(packed: &str) -> Option<String> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, MAX_BYTES);
    String::from_utf8(bytes.ok()?).ok()
}
