//! Which training points each fold holds out, and which it fits.

use crate::data::Sample;
use crate::math::equal_points;
use crate::math::random::{Purpose, Random};

/// Past this many points fitted in all, only a sample of the folds is scored.
const MOST_POINTS_FITTED: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Random,
    /// At random, but a point and its copies share a fold.
    CopiesTogether,
    /// In stretches of x. Each is predicted from those before it, so the first is never held out.
    Forwards,
}

impl Dealing {
    /// The places of the points that stay together, in rising x. Nothing if each goes its own way.
    pub fn groups(self, train: &Sample) -> Option<Vec<Vec<usize>>> {
        match self {
            Self::Random => None,
            Self::CopiesTogether => Some(equal_points(&train.u, &train.y)),
            Self::Forwards => Some(equal_points(&train.u, &train.u)),
        }
    }

    pub fn most_folds(self, train: &Sample) -> usize {
        self.most_folds_of(self.groups(train).map_or(train.len(), |groups| groups.len()), train.len())
    }

    fn most_folds_of(self, groups: usize, points: usize) -> usize {
        // The first few forward folds would be no fair sample of them all.
        if self == Self::Forwards { groups.saturating_sub(1).min(MOST_POINTS_FITTED / points.max(1)) } else { groups }
    }
}

pub struct Folds {
    pub count: usize,
    pub dealing: Dealing,
    /// The fold that holds out each point.
    pub fold_of: Vec<Option<u32>>,
}

impl Folds {
    pub fn new(train: &Sample, wanted: usize, dealing: Dealing, seed: u32) -> Self {
        let groups = dealing.groups(train);
        let units = groups.as_ref().map_or(train.len(), Vec::len);
        let count = wanted.min(dealing.most_folds_of(units, train.len())).max(1);
        let of_unit: Vec<Option<u32>> = match dealing {
            Dealing::Forwards => {
                let stretch = |unit: usize| (unit as u64 * (count as u64 + 1) / units as u64) as u32;
                (0..units).map(|unit| stretch(unit).checked_sub(1)).collect()
            }
            _ => {
                Random::new(seed, Purpose::Folds).order(units).into_iter().map(|at| Some((at % count) as u32)).collect()
            }
        };
        let Some(groups) = groups else { return Self { count, dealing, fold_of: of_unit } };
        let mut fold_of = vec![None; train.len()];
        for (places, fold) in groups.iter().zip(of_unit) {
            places.iter().for_each(|&place| fold_of[place] = fold);
        }
        Self { count, dealing, fold_of }
    }

    /// The folds are random, so the first few are a fair sample of them.
    pub fn scored(&self) -> usize {
        self.count.min(MOST_POINTS_FITTED / self.fold_of.len().max(1))
    }

    /// The points that `fold` fits, and those that it holds out.
    pub fn split(&self, train: &Sample, fold: usize) -> (Sample, Sample) {
        let (fold, rooms) = (Some(fold as u32), [train.len(), train.len().div_ceil(self.count)]);
        let mut sides = rooms.map(|room| Sample { u: Vec::with_capacity(room), y: Vec::with_capacity(room) });
        for i in 0..train.len() {
            if self.dealing != Dealing::Forwards || self.fold_of[i] <= fold {
                let side = &mut sides[usize::from(self.fold_of[i] == fold)];
                side.u.push(train.u[i]);
                side.y.push(train.y[i]);
            }
        }
        sides.into()
    }

    /// The fewest points that any fold fits, and the most that any holds out.
    pub fn extremes(&self) -> (usize, usize) {
        let mut sizes = vec![0; self.count];
        self.fold_of.iter().flatten().for_each(|&fold| sizes[fold as usize] += 1);
        let (all, most_held) = (self.fold_of.len(), sizes.iter().copied().max().unwrap_or(0));
        (all - if self.dealing == Dealing::Forwards { sizes.iter().sum() } else { most_held }, most_held)
    }
}
