//! The points on screen: generated or imported, split into sets, with the user's edits applied.

use std::sync::OnceLock;

use bevy_ecs::resource::Resource;

use super::edits::{Edits, PointId, Set};
use super::generate::Truth;
use super::imported::Table;
use super::selection::Selection;
use super::source::{Origin, Source};
use super::table::{Codes, Columns};
use super::{DataSpec, Dealing, Demand, Points, Sample, Split};
use crate::math::extent;
use crate::shared::Shared;

/// Above this many rows, points are not edited by hand, nor listed in the report.
pub const MOST_LISTED_ROWS: usize = 10_000;

#[derive(Resource, Clone)]
pub struct Dataset {
    pub train: Points,
    pub validation: Points,
    /// The training points and those that the learning curve goes on to.
    pub all_train: Points,
    /// How many of `all_train` there are with the playhead at rest.
    pub marked: usize,
    /// Whether the view took only some of the points.
    pub sampled: bool,
    y_range: (f64, f64),
    most_folds: Shared<OnceLock<usize>>,
    // What it was made from, stage by stage.
    source: Shared<Source>,
    selection: Shared<Selection>,
    edits: Edits,
    playhead: Option<usize>,
}

impl Dataset {
    /// Takes over each stage of `earlier` that still holds, so that results which depend on it stay valid.
    pub fn new(spec: &DataSpec, demand: &'static Demand, earlier: Option<&Self>) -> Self {
        let origin = Origin::new(spec, demand, earlier.map(|data| &data.source.origin));
        let wanted = if origin.table().is_some() { spec.rows.unwrap_or(usize::MAX) } else { spec.points };
        let source = match earlier {
            Some(data) if data.source.origin == origin => data.source.clone(),
            _ => Shared::new(Source::new(origin)),
        };
        // Those of a table mean nothing while the view leaves the table aside.
        let edits =
            if spec.table.is_some() == source.origin.table().is_some() { &spec.edits } else { &Edits::default() };
        match earlier.filter(|data| data.selection.is_of(&source, wanted, demand)) {
            Some(data) if data.edits == *edits => data.clone(),
            Some(data) => Self::edited(data.selection.clone(), edits),
            None => Self::edited(Shared::new(Selection::new(source, wanted, demand)), edits),
        }
    }

    /// Where the view lets the playhead add points, the training set ends at it.
    #[must_use]
    pub fn with_playhead(mut self, at: Option<usize>) -> Self {
        let playhead = self.selection.demand.grows_to.and(at);
        if std::mem::replace(&mut self.playhead, playhead) != playhead {
            self.train = self.all_train.clone().first(playhead.unwrap_or(self.marked));
        }
        self
    }

    fn edited(selection: Shared<Selection>, edits: &Edits) -> Self {
        let (source, &Demand { most, grows_to, .. }) = (selection.source.clone(), selection.demand);
        // Where a view takes only the first points, the added ones must be among them.
        let room = most.map(|most| most.saturating_sub(edits.0.len()));
        let (all_train, marked) = selection.points.edited(edits, room[0].min(selection.count));
        let validation = Points::new(&source.sets[1], Set::Validation);
        let (validation, _) = validation.edited(edits, room[1].min(validation.len()));
        let moved = edits.0.iter().filter_map(|(_, place)| Some((*place)?.1));
        Self {
            sampled: all_train.len() > most[0] || validation.len() > most[1],
            train: all_train.clone().first(if grows_to.is_some() { marked } else { most[0] }),
            validation: validation.first(most[1]),
            y_range: extent(moved.chain(<[f64; 2]>::from(source.y_range))),
            most_folds: Shared::new(OnceLock::new()),
            edits: edits.clone(),
            playhead: None,
            all_train,
            marked,
            source,
            selection,
        }
    }

    fn imported(&self) -> Option<&Shared<Table>> {
        self.source.origin.table()
    }

    /// How many of a table's rows repeat an earlier one, if those are copies.
    pub fn copies(&self) -> Option<usize> {
        let table = self.imported()?;
        Some(table.columns.x.len() - table.copies.as_ref()?.len())
    }

    pub fn codes(&self) -> Option<Codes> {
        self.imported()?.codes
    }

    /// Folds are dealt as the sets were.
    pub fn dealing(&self) -> Dealing {
        match self.source.origin {
            Origin::Imported { split: Split::Last, .. } => Dealing::Forwards,
            _ if self.copies().is_some() => Dealing::CopiesTogether,
            _ => Dealing::Random,
        }
    }

    pub fn most_folds(&self) -> usize {
        *self.most_folds.get_or_init(|| self.dealing().most_folds(&self.train))
    }

    /// The sizes of the three sets, before any point is edited or left out.
    pub fn split_sizes(&self) -> [usize; 3] {
        self.source.sets.each_ref().map(|set| set.len())
    }

    /// Whether the view took fewer points so as to keep its digits.
    pub fn is_thinned(&self) -> bool {
        self.selection.thinned
    }

    pub fn test(&self) -> &Sample {
        &self.source.sets[2]
    }

    pub fn truth(&self) -> Option<Truth> {
        match self.source.origin {
            Origin::Generated { truth, .. } => Some(truth),
            Origin::Imported { .. } => None,
        }
    }

    pub fn table(&self) -> Option<&Columns> {
        self.imported().map(|table| &*table.columns)
    }

    pub fn is_large(&self) -> bool {
        self.table().is_some_and(|table| table.x.len() > MOST_LISTED_ROWS)
    }

    pub fn set(&self, set: Set) -> &Points {
        if set == Set::Train { &self.train } else { &self.validation }
    }

    pub fn find(&self, id: PointId) -> Option<(f64, f64)> {
        let points = self.set(id.set);
        (0..points.len()).find(|&place| points.id(place) == id).map(|place| (points.u()[place], points.y[place]))
    }

    /// The x at which u is −1 and 1.
    pub fn x_range(&self) -> (f64, f64) {
        self.source.x_range
    }

    pub fn x_at(&self, u: f64) -> f64 {
        let (low, high) = self.source.x_range;
        (low + high) / 2.0 + u * (high - low) / 2.0
    }

    /// u = slope·x + offset.
    pub fn u_from_x(&self) -> (f64, f64) {
        let (low, high) = self.source.x_range;
        (2.0 / (high - low), -(low + high) / (high - low))
    }

    /// The x of a point at `u`, with the file's own digits if it is still the row at `index` of its set.
    fn exact_x(&self, set: usize, index: usize, u: f64) -> f64 {
        let row = self.source.rows[set].get(index).filter(|_| self.source.sets[set].u()[index] == u);
        row.zip(self.table()).map_or_else(|| self.x_at(u), |(&row, table)| table.x[row])
    }

    /// A training point's place may lie past the playhead.
    pub fn x_of(&self, set: Set, place: usize) -> f64 {
        let points = if set == Set::Train { &self.all_train } else { &self.validation };
        self.exact_x(set as usize, points.id(place).index as usize, points.u()[place])
    }

    /// The training, validation and test points as `[x, y]`.
    pub fn listed(&self) -> [Vec<[f64; 2]>; 3] {
        let [train, validation] = [Set::Train, Set::Validation]
            .map(|set| self.set(set).y.iter().enumerate().map(|(place, &y)| [self.x_of(set, place), y]).collect());
        [
            train,
            validation,
            self.test().pairs().enumerate().map(|(place, (u, y))| [self.exact_x(2, place, u), y]).collect(),
        ]
    }

    /// A range of y that holds every point, and stays put while the model changes.
    pub fn y_range(&self) -> (f64, f64) {
        self.y_range
    }

    /// The middle and the scale of y, for work that wants numbers near one.
    pub fn y_units(&self) -> (f64, f64) {
        let (low, high) = self.source.y_range;
        if self.truth().is_some() { (0.0, 1.0) } else { ((low + high) / 2.0, (high - low) / 4.0) }
    }
}
