//! Which fits the test set has judged. Undo and Reset cannot take a look back.

use std::{fmt, str::FromStr};

use super::{Settings, Split, View};
use crate::choice::Choice;
use crate::data::edits::Set;

/// The oldest are forgotten first.
const MOST_LOOKS: usize = 64;

/// Fingerprints of the test set, which belongs to the seed and the table, and of the fit that it judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    data: u32,
    fit: u32,
}

impl Look {
    pub fn of(settings: &Settings) -> Self {
        // The last rows are the same rows whatever the seed.
        let is_seeded = settings.table.is_none() || settings.split == Split::Random;
        let mut data = crc32fast::Hasher::new_with_initial(if is_seeded { settings.seed } else { u32::MAX });
        for values in settings.table.iter().flat_map(|table| [&table.x, &table.y]) {
            values.chunks(1024).for_each(|chunk| {
                data.update(&chunk.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>());
            });
        }
        let sample = if settings.table.is_some() {
            &["holdout", "split", "rows", "nines"][..]
        } else {
            &["points", "noise", "curve"]
        };
        let mut fit: Vec<String> = ["degree"].iter().chain(sample).map(|name| settings.get(name)).collect();
        fit.extend(settings.rows.map(|_| settings.seed.to_string()));
        if settings.lambda > 0.0 && settings.degree > 0 {
            fit.extend([settings.get("lambda"), settings.penalty.name().to_owned()]);
        }
        let mut edits = settings.edits.clone();
        edits.0.retain(|(id, _)| id.set == Set::Train);
        fit.push(edits.to_string());
        Self { data: data.finalize(), fit: crc32fast::hash(fit.join(" ").as_bytes()) }
    }
}

/// As text: each look's two fingerprints in hexadecimal, as in `1c2f.9a0e*1c2f.77b1`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Looks(Vec<Look>);

impl Looks {
    fn record(&mut self, look: Look) {
        if !self.0.contains(&look) {
            self.0.drain(..self.0.len().saturating_sub(MOST_LOOKS - 1));
            self.0.push(look);
        }
    }

    /// The looks at the same test set, for other fits.
    pub fn beside(&self, look: Look) -> usize {
        self.0.iter().filter(|other| other.data == look.data && other.fit != look.fit).count()
    }

    /// Only those at the same test set.
    #[must_use]
    pub fn sharing(&self, look: Look) -> Self {
        Self(self.0.iter().copied().filter(|other| other.data == look.data).collect())
    }
}

impl Settings {
    /// Notes the look that the screen is taking, if it is taking one.
    pub fn record_look(&mut self) {
        if self.open_test && self.view == View::CrossValidation {
            let look = Look::of(self);
            self.looks.record(look);
        }
    }
}

impl fmt::Display for Looks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let looks: Vec<String> = self.0.iter().map(|look| format!("{:x}.{:x}", look.data, look.fit)).collect();
        out.write_str(&looks.join("*"))
    }
}

impl FromStr for Looks {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut looks = Self::default();
        for look in text.split('*').filter(|look| !look.is_empty()) {
            let [data, fit] =
                <[&str; 2]>::from(look.split_once('.').ok_or(())?).map(|part| u32::from_str_radix(part, 16));
            looks.record(Look { data: data.map_err(drop)?, fit: fit.map_err(drop)? });
        }
        Ok(looks)
    }
}
