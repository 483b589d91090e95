//! Which training points each fold holds out, and which it fits.

use crate::data::{Dealing, Sample};
use crate::math::random::{Purpose, Random};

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
        self.count.min(Dealing::MOST_POINTS_FITTED / self.fold_of.len().max(1))
    }

    /// The points that `fold` fits, and those that it holds out.
    pub fn split(&self, train: &Sample, fold: usize) -> (Sample, Sample) {
        let (fold, rooms) = (Some(fold as u32), [train.len(), train.len().div_ceil(self.count)]);
        let mut sides = rooms.map(|room| train.with_room_for(room));
        for i in 0..train.len() {
            if self.dealing != Dealing::Forwards || self.fold_of[i] <= fold {
                sides[usize::from(self.fold_of[i] == fold)].push_from(train, i);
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
