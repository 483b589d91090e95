//! The settings that tell a family's members apart.

crate::choices! {
    pub enum Penalty { Ridge = "ridge", Lasso = "lasso" }
}

/// How many random samples a member is fitted to, and what draws them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bag {
    pub trees: usize,
    pub seed: u32,
}

impl Default for Bag {
    fn default() -> Self {
        Self { trees: 1, seed: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hyper {
    /// On the family's knob, such as a degree.
    pub value: f64,
    pub penalty: Penalty,
    pub lambda: f64,
    pub bag: Bag,
}

/// A family's steps, from simple to flexible. Their values may rise or fall.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob(pub Vec<f64>);

impl Knob {
    /// The rungs of a rising ladder that are below `last`, and then that.
    pub fn up_to(ladder: &[usize], last: usize) -> Self {
        let last = last.max(ladder[0]);
        Self(ladder.iter().copied().filter(|&rung| rung < last).chain([last]).map(|rung| rung as f64).collect())
    }

    /// Makes a step of `value`, or of the nearest value in range, and returns its place.
    pub(super) fn include(&mut self, value: f64) -> usize {
        let (first, last) = (self.0[0], self.0[self.0.len() - 1]);
        let value = value.clamp(first.min(last), first.max(last));
        let place = self.0.partition_point(|&step| if first < last { step < value } else { step > value });
        if self.0[place] != value {
            self.0.insert(place, value);
        }
        place
    }

    pub fn place(&self, value: f64) -> Option<usize> {
        self.0.iter().position(|&step| step == value)
    }
}

/// Each of the values at each λ.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub values: Vec<f64>,
    pub penalty: Penalty,
    pub lambdas: Vec<f64>,
    pub bag: Bag,
}

impl Grid {
    pub fn one(Hyper { value, penalty, lambda, bag }: Hyper) -> Self {
        Self { values: vec![value], penalty, lambdas: vec![lambda], bag }
    }

    /// Every step of the knob, and otherwise `like`.
    pub fn along(knob: &Knob, like: Hyper) -> Self {
        Self { values: knob.0.clone(), ..Self::one(like) }
    }

    /// The most flexible member, at the first λ.
    pub fn reach(&self) -> Hyper {
        Hyper {
            value: self.values[self.values.len() - 1],
            penalty: self.penalty,
            lambda: self.lambdas[0],
            bag: self.bag,
        }
    }

    pub fn count(&self) -> usize {
        self.values.len() * self.lambdas.len()
    }

    /// All the values at the first λ, then all at the next.
    pub fn cells(&self) -> impl Iterator<Item = Hyper> {
        let Self { penalty, bag, .. } = *self;
        let at = move |&lambda| self.values.iter().map(move |&value| Hyper { value, penalty, lambda, bag });
        self.lambdas.iter().flat_map(at)
    }
}
