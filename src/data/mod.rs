//! The points on screen: generated or imported, split into sets, with the user's edits applied.

pub mod bundled;
pub mod edits;
pub mod generate;
mod imported;
mod points;
mod sample;
mod selection;
mod source;
mod split;
pub mod table;

use std::sync::OnceLock;

use crate::analysis::folds::Dealing;
use crate::data::edits::{Edits, PointId, Set};
use crate::data::generate::Truth;
use crate::data::table::{Codes, Columns};
use crate::math::extent;
use crate::settings::{Settings, Split, View};
use crate::shared::Shared;
use imported::Table;
pub use points::Points;
pub use sample::Sample;
use selection::Selection;
use source::{Origin, Source};

/// The learning curve runs at least this far on generated data.
pub const LEARNING_CURVE_POINTS: usize = 140;
/// Above this many rows, points are not edited by hand, nor listed in the report.
pub const MOST_LISTED_ROWS: usize = 10_000;

#[derive(Clone)]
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
    selection: ((usize, View), Selection),
    edits: Edits,
    playhead: Option<usize>,
}

fn origin(settings: &Settings, earlier: Option<&Dataset>) -> Origin {
    let Settings { seed, split, holdout, curve, noise, view, .. } = *settings;
    match settings.table_in_view() {
        Some(read) => {
            let table = Table::new(read, settings.nines, earlier.and_then(Dataset::imported));
            Origin::Imported { table, split, holdout, seed }
        }
        None => {
            let points = settings.points.max(if view == View::LearningCurve { LEARNING_CURVE_POINTS } else { 0 });
            Origin::Generated { truth: Truth { curve, noise }, points, seed }
        }
    }
}

impl Dataset {
    /// Keeps whatever of `earlier` still holds, so that results which depend on it stay valid.
    pub fn new(settings: &Settings, earlier: Option<&Self>) -> Self {
        let origin = origin(settings, earlier);
        let count =
            if settings.table_in_view().is_some() { settings.rows.unwrap_or(usize::MAX) } else { settings.points };
        let wanted = (count, settings.view);

        let earlier = earlier.filter(|data| data.source.origin == origin);
        let source = earlier.map_or_else(|| Shared::new(Source::new(origin)), |data| data.source.clone());
        let earlier = earlier.filter(|data| data.selection.0 == wanted);
        let selection = || Selection::new(&source, count, settings.view);
        let selection = earlier.map_or_else(|| (wanted, selection()), |data| data.selection.clone());
        let earlier = earlier.filter(|data| data.edits == settings.edits);
        let mut data = earlier.cloned().unwrap_or_else(|| Self::edited(source, selection, &settings.edits));

        let playhead = settings.at.filter(|_| settings.view == View::LearningCurve);
        if std::mem::replace(&mut data.playhead, playhead) != playhead {
            data.train = data.all_train.clone().first(playhead.unwrap_or(data.marked));
        }
        data
    }

    fn edited(source: Shared<Source>, selection: ((usize, View), Selection), edits: &Edits) -> Self {
        let ((_, view), Selection { points, count, .. }) = &selection;
        let most = selection::limits(*view);
        // Where a view takes only the first points, the added ones must be among them.
        let room = most.map(|most| most.saturating_sub(edits.0.len()));
        let (all_train, marked) = points.edited(edits, room[0].min(*count));
        let validation = Points::new(&source.sets[1], Set::Validation);
        let (validation, _) = validation.edited(edits, room[1].min(validation.len()));
        let moved = edits.0.iter().filter_map(|(_, place)| Some((*place)?.1));
        Self {
            sampled: all_train.len() > most[0] || validation.len() > most[1],
            train: all_train.clone().first(if *view == View::LearningCurve { marked } else { most[0] }),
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
        match &self.source.origin {
            Origin::Imported { table, .. } => Some(table),
            Origin::Generated { .. } => None,
        }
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

    /// Whether double descent took fewer points so as to keep its digits.
    pub fn is_thinned(&self) -> bool {
        self.selection.1.thinned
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
        (0..points.len()).find(|&place| points.id(place) == id).map(|place| (points.u[place], points.y[place]))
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
        let row = self.source.rows[set].get(index).filter(|_| self.source.sets[set].u[index] == u);
        row.zip(self.table()).map_or_else(|| self.x_at(u), |(&row, table)| table.x[row])
    }

    /// A training point's place may lie past the playhead.
    pub fn x_of(&self, set: Set, place: usize) -> f64 {
        let points = if set == Set::Train { &self.all_train } else { &self.validation };
        self.exact_x(set as usize, points.id(place).index as usize, points.u[place])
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
