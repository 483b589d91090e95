//! The points on screen: generated or imported, split into sets, with the user's edits applied.

use crate::settings::edits::{Edits, PointId, Set};
use crate::settings::{Settings, Shared, View};
use crate::stats::generate::Truth;
use crate::stats::random::{Purpose, Random};
use crate::stats::{Sample, descent, extent, legendre};
use crate::table::Columns;

const TEST_POINTS: usize = 200;
/// The learning curve runs at least this far on generated data.
const LEARNING_CURVE_POINTS: usize = 140;
/// Above this many rows, points are not edited by hand, nor listed in the report.
pub const MOST_LISTED_ROWS: usize = 10_000;

/// What the unedited sets depend on.
#[derive(Clone, PartialEq)]
enum Origin {
    Generated { truth: Truth, points: usize, seed: u32 },
    Imported { table: Shared<Columns>, holdout: f64, seed: u32 },
}

/// The unedited training, validation and test sets.
struct Source {
    origin: Origin,
    sets: [Shared<Sample>; 3],
    /// For imported data, each point's row in the table.
    rows: [Vec<usize>; 3],
    x_range: (f64, f64),
    y_extent: (f64, f64),
}

impl Source {
    fn new(origin: Origin) -> Self {
        let (sets, rows, x_range) = match &origin {
            &Origin::Generated { truth, points, seed } => {
                let sizes = [(Purpose::Train, points), (Purpose::Validation, points), (Purpose::Test, TEST_POINTS)];
                (sizes.map(|(set, count)| truth.sample(seed, set, count)), Default::default(), (-1.0, 1.0))
            }
            Origin::Imported { table, holdout, seed } => {
                let (low, high) = extent(table.x.iter().copied());
                let point = |&row: &usize| ((2.0 * table.x[row] - low - high) / (high - low), table.y[row]);
                let rows = split_rows(&table.x, (low, high), *holdout, *seed);
                (rows.each_ref().map(|rows| rows.iter().map(point).collect()), rows, (low, high))
            }
        };
        let y_extent = extent(sets.iter().flat_map(|set| set.y.iter().copied()));
        Self { origin, sets: sets.map(Shared::new), rows, x_range, y_extent }
    }
}

/// The outermost rows always train, so that no held-out point is an extrapolation.
fn split_rows(x: &[f64], (low, high): (f64, f64), holdout: f64, seed: u32) -> [Vec<usize>; 3] {
    let ends = [low, high].map(|end| x.iter().position(|&x| x == end));
    // The nudge keeps 10 × 0.6 / 2 from rounding down to 2.
    let held = ((x.len() as f64 * holdout / 2.0 + 1e-9) as usize).min(x.len().saturating_sub(2) / 2);
    let mut sets: [Vec<usize>; 3] = Default::default();
    let mut random = Random::new(seed, Purpose::Holdout);
    for row in random.order(x.len()) {
        let open = (1..3).find(|&set| sets[set].len() < held && !ends.contains(&Some(row)));
        sets[open.unwrap_or(0)].push(row);
    }
    // Without a second shuffle, a passed-over end row would always come first.
    sets[0] = random.order(sets[0].len()).into_iter().map(|place| sets[0][place]).collect();
    sets
}

/// A set of points, each with its name.
#[derive(Clone)]
pub struct Points {
    pub sample: Shared<Sample>,
    set: Set,
    /// Empty while nothing is edited, when a point's place is its name.
    ids: Vec<PointId>,
}

impl Points {
    /// Added points go in after the first `count` of `base`. Also returns where those end.
    fn edited(base: &Shared<Sample>, set: Set, edits: &Edits, count: usize) -> (Self, usize) {
        let own = || edits.0.iter().filter(|(id, _)| id.set == set);
        if own().next().is_none() {
            return (Self { sample: base.clone(), set, ids: Vec::new() }, count);
        }
        let name = |(index, point)| (PointId { set, added: false, index: index as u32 }, Some(point));
        let mut all: Vec<_> = base.pairs().enumerate().map(name).collect();
        for edit in own().filter(|(id, _)| !id.added && (id.index as usize) < base.len()) {
            all[edit.0.index as usize] = *edit;
        }
        let later = all.split_off(count);
        all.extend(own().filter(|(id, _)| id.added));
        let count = all.iter().filter(|(_, place)| place.is_some()).count();
        let (ids, points): (Vec<_>, Vec<_>) =
            all.into_iter().chain(later).filter_map(|(id, place)| Some((id, place?))).unzip();
        (Self { sample: Shared::new(points.into_iter().collect()), set, ids }, count)
    }

    fn first(self, count: usize) -> Self {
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

#[derive(Clone)]
pub struct Dataset {
    pub train: Points,
    pub validation: Points,
    /// The training points and those that the learning curve goes on to.
    pub all_train: Shared<Sample>,
    /// How many of `all_train` there are with the playhead at rest.
    pub marked: usize,
    /// Whether the view took only some of the points.
    pub sampled: bool,
    y_range: (f64, f64),
    source: Shared<Source>,
    recipe: (Edits, usize, Option<usize>, View),
}

impl Dataset {
    /// Keeps whatever of `earlier` still holds, so that results which depend on it stay valid.
    pub fn new(settings: &Settings, earlier: Option<&Self>) -> Self {
        let Settings { seed, holdout, view, .. } = *settings;
        let learning = view == View::LearningCurve;
        let origin = match settings.table.clone() {
            Some(table) => Origin::Imported { table, holdout, seed },
            None => {
                let points = settings.points.max(if learning { LEARNING_CURVE_POINTS } else { 0 });
                Origin::Generated { truth: Truth { curve: settings.curve, noise: settings.noise }, points, seed }
            }
        };
        let recipe = (settings.edits.clone(), settings.points, settings.at.filter(|_| learning), view);
        let earlier = earlier.filter(|data| data.source.origin == origin);
        if let Some(same) = earlier.filter(|data| data.recipe == recipe) {
            return same.clone();
        }
        let source = earlier.map_or_else(|| Shared::new(Source::new(origin)), |data| data.source.clone());
        let [train, validation, _] = &source.sets;
        let most = match view {
            View::DoubleDescent => [legendre::MOST_TRAINING_POINTS, legendre::MOST_VALIDATION_POINTS],
            View::EarlyStopping => [descent::MOST_POINTS; 2],
            _ => [usize::MAX; 2],
        };
        // Where a view takes only the first points, the added ones must be among them.
        let room = most.map(|most| most.saturating_sub(settings.edits.0.len()));
        let count = if settings.table.is_some() { train.len() } else { settings.points };
        let (train, marked) = Points::edited(train, Set::Train, &settings.edits, count.min(room[0]));
        let (mut validation, _) =
            Points::edited(validation, Set::Validation, &settings.edits, validation.len().min(room[1]));
        let mut all_train = train.sample.clone();
        if let Some(data) =
            earlier.filter(|data| (&data.recipe.0, data.recipe.1, data.recipe.3) == (&recipe.0, recipe.1, view))
        {
            (all_train, validation) = (data.all_train.clone(), data.validation.clone());
        }
        Self {
            sampled: train.len() > most[0] || validation.len() > most[1],
            train: train.first(if learning { recipe.2.unwrap_or(marked) } else { most[0] }),
            validation: validation.first(most[1]),
            y_range: y_range(&source, &settings.edits),
            all_train,
            marked,
            source,
            recipe,
        }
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
        match &self.source.origin {
            Origin::Imported { table, .. } => Some(table),
            Origin::Generated { .. } => None,
        }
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

    pub fn x_at(&self, u: f64) -> f64 {
        let (low, high) = self.source.x_range;
        (low + high) / 2.0 + u * (high - low) / 2.0
    }

    /// u = slope·x + offset.
    pub fn u_from_x(&self) -> (f64, f64) {
        let (low, high) = self.source.x_range;
        (2.0 / (high - low), -(low + high) / (high - low))
    }

    /// The training, validation and test points as `[x, y]`, with the file's own x to the last digit.
    pub fn listed(&self) -> [Vec<[f64; 2]>; 3] {
        let sets = [&*self.train, &*self.validation, self.test()];
        std::array::from_fn(|set| {
            let point = |(place, (u, y)): (usize, (f64, f64))| {
                let index =
                    [&self.train, &self.validation].get(set).map_or(place, |points| points.id(place).index as usize);
                let row = self.source.rows[set].get(index).filter(|_| self.source.sets[set].u[index] == u);
                [row.zip(self.table()).map_or_else(|| self.x_at(u), |(&row, table)| table.x[row]), y]
            };
            sets[set].pairs().enumerate().map(point).collect()
        })
    }

    /// A range of y that holds every point, and stays put while the model changes.
    pub fn y_range(&self) -> (f64, f64) {
        self.y_range
    }

    /// The middle and the scale of y, for work that wants numbers near one.
    pub fn y_units(&self) -> (f64, f64) {
        let (low, high) = y_range(&self.source, &Edits::default());
        if self.truth().is_some() { (0.0, 1.0) } else { ((low + high) / 2.0, (high - low) / 4.0) }
    }
}

fn y_range(source: &Source, edits: &Edits) -> (f64, f64) {
    let (low, high) = source.y_extent;
    let (low, high) = match source.origin {
        Origin::Generated { .. } => {
            let shown = source.sets[..2].iter().map(|set| crate::stats::largest_size(&set.y)).fold(0.0, f64::max);
            let reach = ((shown + 0.05) * 2.0).ceil().max(4.0) / 2.0;
            (-reach, reach)
        }
        Origin::Imported { .. } => {
            let margin = if high > low { 0.12 * (high - low) } else { 1.0 }.max(high.abs() * 1e-12).max(1e-100);
            (low - margin, high + margin)
        }
    };
    extent(edits.0.iter().filter_map(|(_, place)| Some((*place)?.1)).chain([low, high]))
}
