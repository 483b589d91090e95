//! The settings that tell a family's members apart.

crate::choices! {
    pub enum Penalty { Ridge = "ridge", Lasso = "lasso" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hyper {
    /// On the family's knob, such as a degree.
    pub value: f64,
    pub penalty: Penalty,
    pub lambda: f64,
}

/// A family's steps, from simple to flexible. Their values may rise or fall.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob(pub Vec<f64>);

impl Knob {
    /// Makes a step of `value`, or of the nearest value in range, and returns its place.
    pub fn include(&mut self, value: f64) -> usize {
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
}

impl Grid {
    pub fn one(Hyper { value, penalty, lambda }: Hyper) -> Self {
        Self { values: vec![value], penalty, lambdas: vec![lambda] }
    }

    /// Every step of the knob, at one λ.
    pub fn along(knob: &Knob, penalty: Penalty, lambda: f64) -> Self {
        Self { values: knob.0.clone(), penalty, lambdas: vec![lambda] }
    }

    pub fn count(&self) -> usize {
        self.values.len() * self.lambdas.len()
    }

    /// All the values at the first λ, then all at the next.
    pub fn cells(&self) -> impl Iterator<Item = Hyper> {
        let at = move |&lambda| self.values.iter().map(move |&value| Hyper { value, penalty: self.penalty, lambda });
        self.lambdas.iter().flat_map(at)
    }
}
