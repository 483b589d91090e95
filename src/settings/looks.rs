//! Which fits the test set has judged. Undo and Reset cannot take a look back.

use std::{fmt, str::FromStr};

use bevy_ecs::resource::Resource;

use super::{Settings, SettingsRef, View};
use crate::choice::Choice;
use crate::data::Split;
use crate::data::edits::Set;
use crate::models::{Hyper, Model};

/// The oldest are forgotten first.
const MOST_LOOKS: usize = 64;

/// Fingerprints of the test set, which belongs to the seed and the table, and of the fit that it judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    data: u32,
    fit: u32,
}

fn fingerprint(numbers: impl IntoIterator<Item = f64>) -> u32 {
    crc32fast::hash(&numbers.into_iter().flat_map(f64::to_le_bytes).collect::<Vec<u8>>())
}

impl Look {
    pub fn of(settings: SettingsRef) -> Self {
        let (data, Model { family, hyper: Hyper { value, penalty, lambda, bag } }) =
            (settings.data, settings.fitted_model());
        let (seed, table) = (f64::from(data.seed), data.table.as_ref().map(|table| f64::from(table.fingerprint())));
        // The last rows are the same rows whatever the seed.
        let test_set = table.into_iter().chain((table.is_none() || data.split == Split::Random).then_some(seed));
        let mut fit = vec![f64::from(crc32fast::hash(family.name().as_bytes())), value];
        match table {
            Some(_) => fit.extend([data.holdout, f64::from(data.split as u8), f64::from(data.nines as u8)]),
            None => fit.extend([data.points as f64, data.noise, f64::from(data.curve as u8)]),
        }
        fit.extend(data.rows.filter(|_| table.is_some()).into_iter().flat_map(|rows| [rows as f64, seed]));
        if family.nature().is_bagged {
            fit.extend([bag.trees as f64, seed]);
        }
        // A flat line has no weight for λ to act on.
        if lambda > 0.0 && value > 0.0 {
            fit.extend([lambda, f64::from(penalty as u8)]);
        }
        for (id, place) in data.edits.0.iter().filter(|(id, _)| id.set == Set::Train) {
            let (u, y) = place.unwrap_or((f64::INFINITY, 0.0));
            fit.extend([f64::from(id.added), f64::from(id.index), u, y]);
        }
        Self { data: fingerprint(test_set), fit: fingerprint(fit) }
    }
}

/// As text: each look's two fingerprints in hexadecimal, as in `1c2f.9a0e*1c2f.77b1`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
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
        if self.view.open_test && self.view.name == View::CrossValidation {
            let look = Look::of(self.parts());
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
