//! A set of points with the user's edits applied, each with its name.

use crate::data::Sample;
use crate::data::edits::{Edits, PointId, Set};
use crate::shared::Shared;

#[derive(Clone)]
pub struct Points {
    pub sample: Shared<Sample>,
    set: Set,
    /// Empty while each point's place is its name.
    ids: Shared<Vec<PointId>>,
}

impl Points {
    pub(super) fn new(sample: &Shared<Sample>, set: Set) -> Self {
        Self { sample: sample.clone(), set, ids: Shared::new(Vec::new()) }
    }

    fn named(set: Set, points: impl Iterator<Item = (PointId, (f64, f64))>) -> Self {
        let (ids, points): (Vec<_>, Vec<_>) = points.unzip();
        Self { sample: Shared::new(points.into_iter().collect()), set, ids: Shared::new(ids) }
    }

    pub(super) fn picked(&self, places: impl IntoIterator<Item = usize>) -> Self {
        Self::named(self.set, places.into_iter().map(|place| (self.id(place), (self.u()[place], self.y[place]))))
    }

    /// Added points go in after the first `count`. Also returns where those then end.
    pub(super) fn edited(&self, edits: &Edits, count: usize) -> (Self, usize) {
        let (added, mut changed): (Vec<_>, Vec<_>) =
            edits.0.iter().copied().filter(|(id, _)| id.set == self.set).partition(|(id, _)| id.added);
        if added.is_empty() && changed.is_empty() {
            return (self.clone(), count);
        }
        changed.sort_unstable_by_key(|(id, _)| id.index);
        let as_edited = |(place, point)| {
            let id = self.id(place);
            changed.binary_search_by_key(&id.index, |edit| edit.0.index).map_or((id, Some(point)), |at| changed[at])
        };
        let mut all: Vec<_> = self.pairs().enumerate().map(as_edited).collect();
        let later = all.split_off(count);
        all.extend(added);
        let count = all.iter().filter(|(_, place)| place.is_some()).count();
        (Self::named(self.set, all.into_iter().chain(later).filter_map(|(id, place)| Some((id, place?)))), count)
    }

    pub(super) fn first(self, count: usize) -> Self {
        if count >= self.len() { self } else { Self { sample: Shared::new(self.sample.first(count)), ..self } }
    }

    pub fn id(&self, place: usize) -> PointId {
        self.ids.get(place).copied().unwrap_or(PointId { set: self.set, added: false, index: place as u32 })
    }
}

impl std::ops::Deref for Points {
    type Target = Sample;

    fn deref(&self) -> &Sample {
        &self.sample
    }
}
