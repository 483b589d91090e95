//! Points moved, added or removed by hand, kept apart from the data that they change.

use std::{fmt, str::FromStr};

pub const MOST_EDITS: usize = 500;

crate::choices! {
    pub enum Set { Train = "training", Validation = "validation" }
}

/// Names a point for as long as it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointId {
    pub set: Set,
    pub added: bool,
    /// Its place in the unedited set, or among the added points.
    pub index: u32,
}

/// Each edited point with its (u, y), or with nothing if it was removed.
/// As text: `t3_0.5_1.2*v0*T0_-0.1_0`, where a capital marks an added point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits(pub Vec<(PointId, Option<(f64, f64)>)>);

impl Edits {
    pub fn unused_id(&self, set: Set) -> PointId {
        let added = self.0.iter().filter(|(id, _)| id.added);
        PointId { set, added: true, index: added.map(|(id, _)| id.index + 1).max().unwrap_or(0) }
    }

    /// Returns false when there is no room for another edit.
    pub fn put(&mut self, id: PointId, place: Option<(f64, f64)>) -> bool {
        match self.0.iter().position(|edit| edit.0 == id) {
            Some(known) if id.added && place.is_none() => drop(self.0.remove(known)),
            Some(known) => self.0[known].1 = place,
            None if self.0.len() < MOST_EDITS => self.0.push((id, place)),
            None => return false,
        }
        true
    }
}

const LETTERS: [(char, Set, bool); 4] =
    [('t', Set::Train, false), ('v', Set::Validation, false), ('T', Set::Train, true), ('V', Set::Validation, true)];

impl fmt::Display for Edits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (count, (id, place)) in self.0.iter().enumerate() {
            let letter = LETTERS[id.set as usize + 2 * usize::from(id.added)].0;
            write!(out, "{}{letter}{}", if count == 0 { "" } else { "*" }, id.index)?;
            if let Some((u, y)) = place {
                write!(out, "_{u}_{y}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Edits {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = |edit: &str| {
            let &(letter, set, added) = LETTERS.iter().find(|entry| edit.starts_with(entry.0))?;
            let parts: Vec<&str> = edit.strip_prefix(letter)?.split('_').collect();
            let number = |text: &str, most: f64| text.parse::<f64>().ok().filter(|value| value.abs() <= most);
            let place = match parts[1..] {
                [] => None,
                [u, y] => Some((number(u, 1.0)?, number(y, 1e101)?)),
                _ => return None,
            };
            Some((PointId { set, added, index: parts[0].parse().ok().filter(|&index| index < 1_000_000)? }, place))
        };
        let mut edits = Self::default();
        for edit in text.split('*').filter(|edit| !edit.is_empty()) {
            read(edit).filter(|&(id, place)| edits.put(id, place)).ok_or(())?;
        }
        Ok(edits)
    }
}
