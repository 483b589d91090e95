//! Made-up data: a true curve plus noise.

use crate::data::Sample;
use crate::math::random::{Purpose, Random, unit_from_bits};
use crate::math::square;

/// The default seed, chosen by `examples/find_seed.rs` so that the first data set shows every effect clearly.
pub const OPENING_SEED: u32 = 26_330;

crate::choices! {
    pub enum Curve { Sine = "sine", Line = "line", Cubic = "cubic", Step = "step", Runge = "runge" }
}

impl Curve {
    pub fn at(self, x: f64) -> f64 {
        match self {
            Self::Sine => libm::sin(2.8 * x + 0.4),
            Self::Line => 0.9 * x + 0.1,
            Self::Cubic => 3.0 * x * x * x - 2.0 * x,
            Self::Step => 0.75_f64.copysign(x),
            Self::Runge => 1.0 / (1.0 + 25.0 * square(x)),
        }
    }
}

/// What generated data is drawn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    pub curve: Curve,
    pub noise: f64,
}

impl Truth {
    pub fn sample(self, seed: u32, purpose: Purpose, count: usize) -> Sample {
        noisy_sample(|x| self.curve.at(x), self.noise, Random::new(seed, purpose), count)
    }
}

/// Draws x from an Owen-scrambled van der Corput sequence, so every prefix is evenly spread.
pub fn noisy_sample(curve: impl Fn(f64) -> f64, noise: f64, mut random: Random, count: usize) -> Sample {
    let mut places: Vec<u32> = Vec::with_capacity(count);
    let next_point = |index: usize| {
        let mut place = random.bits();
        if let Some(level) = index.checked_ilog2() {
            // Each point lands at random in the empty half of an earlier point's cell.
            let half = 1 << (31 - level);
            let sibling = places[index - (1 << level)] ^ half;
            place = (sibling & !(half - 1)) | (place & (half - 1));
        }
        places.push(place);
        let x = 2.0 * unit_from_bits(place) - 1.0;
        (x, curve(x) + noise * random.normal())
    };
    (0..count).map(next_point).collect()
}
