//! Writes an address. The core starts a draft, and each mode adds to it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{CHECK, KEPT, Pairs, TABLE, check};
use crate::choice::Choice;
use crate::data::TableName;
use crate::data::table::Columns;
use crate::msg;
use crate::settings::looks::Look;
use crate::settings::{Key, Settings};
use crate::settings::{Preferences, Role};
use crate::shared::Shared;
use crate::text::Message;

/// The most characters that a table or a lesson may add to a link that people pass around.
const MOST_PACKED: usize = 30_000;
const MOST_PACKED_ROWS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    /// The program itself, for an export. Nothing is too large.
    Program,
    /// This tab, after a reload. It opens even what is out of sight.
    Reload,
    /// People pass the page's address on, so it holds nothing that the screen does not use.
    AddressBar,
    /// Other people get the screen, without the user's own record and the ways of this device.
    Others,
}

/// Something large, which is packed into the fragment if it fits.
pub struct Attachment {
    pub name: &'static str,
    /// Each of the user's tables in it, with its name.
    pub tables: Vec<(TableName, Shared<Columns>)>,
    pub text: Box<dyn Fn() -> String>,
}

impl Attachment {
    fn packed(&self, effort: u8) -> (String, String) {
        let deflated = miniz_oxide::deflate::compress_to_vec((self.text)().as_bytes(), effort);
        (self.name.to_owned(), URL_SAFE_NO_PAD.encode(deflated))
    }

    fn packed_to_fit(&self) -> Option<(String, String)> {
        let rows: usize = self.tables.iter().map(|(_, table)| table.x.len()).sum();
        (rows <= MOST_PACKED_ROWS).then(|| self.packed(6)).filter(|packed| packed.1.len() <= MOST_PACKED)
    }
}

/// What an address has no room for, and the device keeps instead.
pub struct Kept {
    pub id: String,
    attachments: Vec<Attachment>,
}

impl Kept {
    fn new(attachments: Vec<Attachment>) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        for attachment in &attachments {
            hasher.update(attachment.name.as_bytes());
            if attachment.tables.is_empty() {
                hasher.update((attachment.text)().as_bytes());
            }
            for (_, table) in &attachment.tables {
                hasher.update(&table.fingerprint().to_le_bytes());
                hasher.update([&*table.x_name, &*table.y_name].join("\n").as_bytes());
            }
        }
        Self { id: format!("{:08x}", hasher.finalize()), attachments }
    }

    /// For [`super::Asked::add_kept`].
    pub fn text(&self) -> String {
        format!("#{}", encode(self.attachments.iter().map(|attachment| attachment.packed(0))))
    }
}

pub struct Link {
    pub text: String,
    /// Names what was too large to go in.
    pub left_out: Option<Message>,
    pub kept: Option<Kept>,
    /// The names of the user's files whose rows are in it.
    pub holds: Vec<String>,
}

pub struct Draft {
    pub audience: Audience,
    pub settings: Settings,
    /// What the link opens with before its own settings are read, and so need not repeat.
    pub baseline: Settings,
    /// The modes' own names. Private ones go after the `#`.
    pub public: Pairs,
    pub private: Pairs,
    pub attachments: Vec<Attachment>,
}

fn encode(pairs: impl IntoIterator<Item = (String, String)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

impl Draft {
    /// `ambient` is what the host supplies by itself.
    pub fn new(mut settings: Settings, ambient: &Preferences, audience: Audience) -> Self {
        let is_passed_on = matches!(audience, Audience::AddressBar | Audience::Others);
        if is_passed_on && settings.data.is_own() && !settings.view.name.shows_data() {
            settings.data.close_table();
        }
        if audience == Audience::Others {
            settings.looks = settings.looks.sharing(Look::of(settings.parts()));
            settings.prefs = Preferences { theme: settings.prefs.theme, lang: settings.prefs.lang, ..ambient.clone() };
        }
        // A reader has a device of their own. An export has none.
        let prefs = if audience == Audience::Program { ambient.anywhere() } else { ambient.clone() };
        let baseline = Settings { prefs, ..Settings::default() };
        Self { audience, settings, baseline, public: Pairs::new(), private: Pairs::new(), attachments: Vec::new() }
    }

    /// The query and the fragment: the settings that differ from the baseline, and the seed always.
    pub fn pairs(&self) -> [Pairs; 2] {
        let (mut baseline, mut sides) = (self.baseline.clone(), [Pairs::new(), Pairs::new()]);
        for &key in Key::ALL {
            let setting = key.of(self.settings.parts());
            let is_own_file = key.role() == Role::File && self.settings.data.is_own();
            // A baseline may take its table from the link, so the link always names it.
            if setting != key.of(baseline.parts()) || key == Key::Seed || key == Key::Data && is_own_file {
                let is_private = is_own_file || matches!(key, Key::Edits | Key::Looks);
                sides[usize::from(is_private)].push((key.name().to_owned(), setting.text()));
                // A change of view or of data moves the defaults of the settings after it.
                baseline.apply(setting).ok();
            }
        }
        sides[0].extend_from_slice(&self.public);
        sides[1].extend_from_slice(&self.private);
        sides
    }

    fn attach_table(&mut self) {
        let data = &self.settings.data;
        let is_attached =
            |own: &(TableName, Shared<Columns>)| self.attachments.iter().any(|other| other.tables.contains(own));
        if let Some((name, table)) = data.table_name().zip(data.table.clone()).filter(|own| !is_attached(own)) {
            let tables = vec![(name, table.clone())];
            let text = Box::new(move || serde_json::to_string(&table).unwrap_or_default());
            self.attachments.insert(0, Attachment { name: TABLE, tables, text });
        }
    }

    pub fn finish(mut self) -> Link {
        self.attach_table();
        let ([query, mut fragment], mut too_large, mut holds) = (self.pairs(), Vec::new(), Vec::new());
        for attachment in self.attachments {
            match if self.audience == Audience::Program {
                Some(attachment.packed(0))
            } else {
                attachment.packed_to_fit()
            } {
                Some(packed) => {
                    fragment.push(packed);
                    holds.extend(attachment.tables.into_iter().map(|(name, _)| name.data));
                }
                None => too_large.push(attachment),
            }
        }
        holds.sort_unstable();
        holds.dedup();
        let left_out = too_large.last().map(|attachment| match attachment.tables.last() {
            Some((name, _)) => msg!("link-data-too-large", file = name.data.as_str()),
            None => msg!("link-lesson-too-large"),
        });
        let kept = (left_out.is_some() && self.audience != Audience::Others).then(|| Kept::new(too_large));
        fragment.extend(kept.as_ref().map(|kept| (KEPT.to_owned(), kept.id.clone())));
        let check = check(&fragment).map(|check| (CHECK.to_owned(), check));
        let text = format!("?{}#{}", encode(query), encode(check.into_iter().chain(fragment)));
        Link { text: text.trim_end_matches('#').to_owned(), left_out, kept, holds }
    }
}
