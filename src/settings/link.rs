//! Settings as the `?query#fragment` of an address.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Role, SPECS, Settings, Shared};
use crate::msg;
use crate::table::{Columns, MAX_BYTES, MAX_ROWS};
use crate::text::Message;

/// The most characters that a table or a lesson may add to a link that people pass around.
pub const MOST_PACKED: usize = 30_000;
const MOST_PACKED_ROWS: usize = 3000;
const TABLE: &str = "table";
const SCRIPT: &str = "script";

pub type Pairs = Vec<(String, String)>;

pub struct Link {
    pub text: String,
    /// Names what was too large to go in.
    pub left_out: Option<Message>,
}

/// The settings that differ from `baseline`, and the seed always.
pub fn differences(settings: &Settings, baseline: &Settings) -> Pairs {
    let mut baseline = baseline.clone();
    let mut pairs = Pairs::new();
    for spec in SPECS {
        let text = (spec.get)(settings);
        if text != (spec.get)(&baseline) || spec.name == "seed" {
            // A change of view or of data moves the defaults of the settings after it.
            baseline.set(spec.name, &text).ok();
            pairs.push((spec.name.to_owned(), text));
        }
    }
    pairs
}

/// With `whole`, nothing is too large: such a link stays inside the program.
pub fn write(settings: &Settings, pairs: &Pairs, whole: bool) -> Link {
    let [mut query, mut fragment] = [(); 2].map(|()| form_urlencoded::Serializer::new(String::new()));
    let pack = |text: &str| {
        let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), if whole { 0 } else { 6 });
        Some(URL_SAFE_NO_PAD.encode(packed)).filter(|packed| whole || packed.len() <= MOST_PACKED)
    };
    for (name, text) in pairs {
        let is_file = SPECS.iter().any(|spec| spec.name == name && spec.role == Role::File);
        let private = match name.as_str() {
            "edits" | "replies" => true,
            "lesson" => settings.script.is_some(),
            _ => is_file && settings.has_own_data(),
        };
        if private { &mut fragment } else { &mut query }.append_pair(name, text);
    }
    let mut left_out = None;
    if let Some(table) = settings.table.as_ref().filter(|_| settings.has_own_data()) {
        let json = (whole || table.x.len() <= MOST_PACKED_ROWS).then(|| serde_json::to_string(&**table).ok());
        match json.flatten().and_then(|json| pack(&json)) {
            Some(packed) => _ = fragment.append_pair(TABLE, &packed),
            None => left_out = Some(msg!("link-data-too-large", file = settings.data.as_str())),
        }
    }
    match settings.script.as_ref().map(|script| pack(script)) {
        Some(Some(packed)) => _ = fragment.append_pair(SCRIPT, &packed),
        Some(None) => left_out = Some(msg!("link-lesson-too-large")),
        None => {}
    }
    Link { text: format!("?{}#{}", query.finish(), fragment.finish()).trim_end_matches('#').to_owned(), left_out }
}

/// What a link, or a command line, asks for.
#[derive(Default)]
pub struct Asked {
    pub pairs: Pairs,
    pub table: Option<Shared<Columns>>,
    pub script: Option<Shared<String>>,
    pub refused: Vec<Message>,
}

impl Asked {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rev().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }
}

pub fn read(address: &str) -> Asked {
    let mut asked = Asked::default();
    let parts = address.trim().split(['?', '#']).skip(1);
    for (name, text) in parts.flat_map(|part| form_urlencoded::parse(part.as_bytes())) {
        let damaged = match &*name {
            TABLE => {
                asked.table =
                    unpack(&text).and_then(|json| serde_json::from_str(&json).ok()).filter(is_sound).map(Shared::new);
                asked.table.is_none()
            }
            SCRIPT => {
                asked.script = unpack(&text).map(Shared::new);
                asked.script.is_none()
            }
            _ => {
                asked.pairs.push((name.into_owned(), text.into_owned()));
                false
            }
        };
        asked.refused.extend(damaged.then(|| msg!("link-damaged")));
    }
    asked
}

fn unpack(packed: &str) -> Option<String> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, MAX_BYTES);
    String::from_utf8(bytes.ok()?).ok()
}

fn is_sound(columns: &Columns) -> bool {
    let Columns { x, y, .. } = columns;
    x.len() == y.len()
        && x.len() <= MAX_ROWS
        && x.iter().any(|&value| value != x[0])
        && x.iter().chain(y).all(|value| value.abs() <= 1e100)
}
