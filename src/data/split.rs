//! Which rows of a table train, validate and test.

use super::imported::Table;
use super::{Sample, Split};
use crate::math::equal_points;
use crate::math::random::{Purpose, Random};

/// How the training points may be dealt into folds, given how the sets were split.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Random,
    /// At random, but a point and its copies share a fold.
    CopiesTogether,
    /// In stretches of x. Each is predicted from those before it, so the first is never held out.
    Forwards,
}

impl Dealing {
    /// Past this many points fitted in all, only a sample of the folds is scored.
    pub const MOST_POINTS_FITTED: usize = 10_000_000;

    /// The places of the points that stay together, in rising x. Nothing if each goes its own way.
    pub fn groups(self, train: &Sample) -> Option<Vec<Vec<usize>>> {
        match self {
            Self::Random => None,
            Self::CopiesTogether => Some(train.copies()),
            Self::Forwards => Some(equal_points(train.u(), train.u())),
        }
    }

    pub fn most_folds(self, train: &Sample) -> usize {
        self.most_folds_of(self.groups(train).map_or(train.len(), |groups| groups.len()), train.len())
    }

    pub fn most_folds_of(self, groups: usize, points: usize) -> usize {
        // The first few forward folds would be no fair sample of them all.
        let forwards = groups.saturating_sub(1).min(Self::MOST_POINTS_FITTED / points.max(1));
        if self == Self::Forwards { forwards } else { groups }
    }
}

/// The rows of the training, validation and test sets, each in random order.
pub type Sets = [Vec<usize>; 3];

pub fn rows(table: &Table, split: Split, holdout: f64, seed: u32) -> Sets {
    let (x, mut random) = (&table.columns.x, Random::new(seed, Purpose::Holdout));
    match (split, &table.copies) {
        (Split::Last, _) => largest_x_last(x, table.rows_by_x(), holdout).map(|set| shuffled(&set, &mut random)),
        (Split::Random, None) => at_random(x, table.x_range, holdout, &mut random),
        (Split::Random, Some(groups)) => {
            let x: Vec<f64> = groups.iter().map(|rows| x[rows[0]]).collect();
            at_random(&x, table.x_range, holdout, &mut random)
                .map(|set| set.into_iter().flat_map(|group| &groups[group]).copied().collect())
        }
    }
}

/// The size of the validation set, and of the test set. Two rows are always left to train.
fn held_size(rows: usize, holdout: f64) -> usize {
    // The nudge keeps 10 × 0.6 / 2 from rounding down to 2.
    ((rows as f64 * holdout / 2.0 + 1e-9) as usize).min(rows.saturating_sub(2) / 2)
}

fn shuffled(rows: &[usize], random: &mut Random) -> Vec<usize> {
    random.order(rows.len()).into_iter().map(|place| rows[place]).collect()
}

/// The outermost rows always train, so that no held-out point is an extrapolation.
fn at_random(x: &[f64], (low, high): (f64, f64), holdout: f64, random: &mut Random) -> Sets {
    let ends = [low, high].map(|end| x.iter().position(|&x| x == end));
    let (held, mut sets) = (held_size(x.len(), holdout), Sets::default());
    for row in random.order(x.len()) {
        let open = (1..3).find(|&set| sets[set].len() < held && !ends.contains(&Some(row)));
        sets[open.unwrap_or(0)].push(row);
    }
    // Without a second shuffle, a passed-over end row would always come first.
    sets[0] = shuffled(&sets[0], random);
    sets
}

/// Cuts only where x changes, so that each set lies wholly after the one before it.
fn largest_x_last(x: &[f64], sorted: &[usize], holdout: f64) -> Sets {
    let (count, held) = (sorted.len(), held_size(sorted.len(), holdout));
    let is_cut = |&place: &usize| place == count || x[sorted[place - 1]] != x[sorted[place]];
    // Passing over the first cut leaves two different x to train on.
    let nearest_cut =
        |wanted: usize| (1..=count).filter(is_cut).skip(1).min_by_key(|cut| cut.abs_diff(wanted)).unwrap_or(count);
    let [validation, test] = [count - 2 * held, count - held].map(nearest_cut);
    [&sorted[..validation], &sorted[validation..test], &sorted[test..]].map(<[usize]>::to_vec)
}
