//! Settings as the `?query#fragment` of an address.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{LessonTable, Role, SPECS, Settings, TableName};
use crate::data::table::{Columns, MAX_BYTES, MAX_ROWS};
use crate::msg;
use crate::shared::Shared;
use crate::text::Message;

/// The most characters that a table or a lesson may add to a link that people pass around.
pub const MOST_PACKED: usize = 30_000;
const MOST_PACKED_ROWS: usize = 3000;
const TABLE: &str = "table";
const SCRIPT: &str = "script";
const LESSON_TABLES: &str = "tables";
/// It comes first, so that a link which is cut short still has it.
const CHECK: &str = "check";
/// What the check covers. The other settings can be read, and changed by hand.
const CHECKED: [&str; 4] = ["edits", TABLE, SCRIPT, LESSON_TABLES];

pub type Pairs = Vec<(String, String)>;

pub struct Link {
    pub text: String,
    /// Names what was too large to go in.
    pub left_out: Option<Message>,
    /// The names of the user's files whose rows are in it.
    pub holds: Vec<String>,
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

fn check(pairs: &Pairs) -> Option<String> {
    let mut checked = pairs.iter().filter(|(name, _)| CHECKED.contains(&name.as_str())).peekable();
    let mut hasher = checked.peek().map(|_| crc32fast::Hasher::new())?;
    checked.for_each(|(_, text)| hasher.update(text.as_bytes()));
    Some(format!("{:08x}", hasher.finalize()))
}

/// With `whole`, nothing is too large: such a link stays inside the program.
pub fn write(settings: &Settings, pairs: &Pairs, whole: bool) -> Link {
    let is_private = |(name, _): &(String, String)| match name.as_str() {
        "edits" | "replies" | "looks" => true,
        "lesson" => settings.script.is_some(),
        _ => settings.has_own_data() && SPECS.iter().any(|spec| spec.name == name && spec.role == Role::File),
    };
    let (mut fragment, query): (Pairs, Pairs) = pairs.iter().cloned().partition(is_private);
    let mut pack = |name: &str, rows: usize, text: &dyn Fn() -> Option<String>| {
        let text = (whole || rows <= MOST_PACKED_ROWS).then(text).flatten();
        let deflated =
            text.map(|text| miniz_oxide::deflate::compress_to_vec(text.as_bytes(), if whole { 0 } else { 6 }));
        let packed =
            deflated.map(|bytes| URL_SAFE_NO_PAD.encode(bytes)).filter(|packed| whole || packed.len() <= MOST_PACKED);
        packed.map(|packed| fragment.push((name.to_owned(), packed))).is_some()
    };
    let (mut left_out, mut holds) = (None, Vec::new());
    let mut account = |is_in: bool, file: &String| match is_in {
        true if holds.contains(file) => {}
        true => holds.push(file.clone()),
        false => left_out = Some(msg!("link-data-too-large", file = file.as_str())),
    };
    let own = settings.table_name().zip(settings.table.as_ref());
    if let Some((name, table)) = own.filter(|(name, table)| settings.lesson_table(name) != Some(table)) {
        account(pack(TABLE, table.x.len(), &|| serde_json::to_string(table).ok()), &name.data);
    }
    if let tables @ [_, ..] = &settings.lesson_tables[..] {
        let rows = tables.iter().map(|table| table.columns.x.len()).sum();
        let are_in = pack(LESSON_TABLES, rows, &|| serde_json::to_string(tables).ok());
        tables.iter().for_each(|table| account(are_in, &table.name.data));
    }
    if settings.script.as_ref().is_some_and(|script| !pack(SCRIPT, 0, &|| Some(script.to_string()))) {
        left_out = Some(msg!("link-lesson-too-large"));
    }
    let check = check(&fragment).map(|check| (CHECK.to_owned(), check));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let fragment = form_urlencoded::Serializer::new(String::new()).extend_pairs(check).extend_pairs(fragment).finish();
    Link { text: format!("?{query}#{fragment}").trim_end_matches('#').to_owned(), left_out, holds }
}

/// What a link, or a command line, asks for.
#[derive(Default)]
pub struct Asked {
    pub pairs: Pairs,
    pub table: Option<Shared<Columns>>,
    pub script: Option<Shared<String>>,
    pub lesson_tables: Vec<LessonTable>,
    pub refused: Vec<Message>,
}

impl Asked {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().rev().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// Whether the rows of this table came with it.
    pub fn holds(&self, name: &TableName) -> bool {
        self.table.is_some() || self.lesson_tables.iter().any(|table| table.name == *name)
    }
}

pub fn read(address: &str) -> Asked {
    let parts = address.trim().split(['?', '#']).skip(1);
    let pairs: Pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned()).collect();
    unpacked(&pairs).unwrap_or_else(|| {
        // Nothing that the damaged part stood for is opened, or looked for elsewhere.
        let is_sound = |(name, text): &(String, String)| match name.as_str() {
            "lesson" | "step" | "replies" => !pairs.iter().any(|pair| pair.0 == "lesson" && pair.1.contains('.')),
            "data" if crate::data::bundled::NAMES.contains(&text.as_str()) => true,
            _ => SPECS.iter().any(|spec| spec.name == name && spec.role != Role::File),
        };
        Asked {
            pairs: pairs.iter().filter(|pair| is_sound(pair)).cloned().collect(),
            refused: vec![msg!("link-damaged")],
            ..Asked::default()
        }
    })
}

/// Nothing if the link is damaged.
fn unpacked(pairs: &Pairs) -> Option<Asked> {
    let (mut asked, mut is_checked) = (Asked::default(), false);
    for (name, text) in pairs {
        match name.as_str() {
            CHECK => is_checked = (check(pairs)? == *text).then_some(true)?,
            TABLE => asked.table = Some(serde_json::from_str(&unpack(text)?).ok()?),
            LESSON_TABLES => asked.lesson_tables = serde_json::from_str(&unpack(text)?).ok()?,
            SCRIPT => asked.script = Some(Shared::new(unpack(text)?)),
            _ => asked.pairs.push((name.clone(), text.clone())),
        }
    }
    // In format 1, which had no check, edits count their points among all the rows, codes included.
    if !is_checked
        && asked.get("edits").is_some()
        && asked.table.as_ref().is_some_and(|table| table.without_codes().is_some())
    {
        asked.pairs.insert(0, ("nines".to_owned(), "keep".to_owned()));
    }
    let mut tables = asked.table.iter().chain(asked.lesson_tables.iter().map(|table| &table.columns));
    tables.all(|table| is_sound(table)).then_some(asked)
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
