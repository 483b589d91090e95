//! The models that gradient descent trains: a small tanh network, or a polynomial.

use crate::math::random::Random;
use crate::math::{add_scaled, dot};
use crate::models::polynomial::basis::Basis;

pub const MAX_WIDTH: usize = 64;

/// A network's parameters are its input weights, output weights, hidden biases and output bias.
/// A polynomial's are w₀ … w_d.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learner {
    Network { width: usize },
    Polynomial { degree: usize },
}

impl Learner {
    pub fn initial(self, random: &mut Random) -> Vec<f64> {
        match self {
            Self::Polynomial { degree } => vec![0.0; degree + 1],
            Self::Network { width } => {
                let sizes = [3.0, 1.0 / (width as f64).sqrt(), 1.5]
                    .into_iter()
                    .flat_map(|size| std::iter::repeat_n(size, width));
                sizes.map(|size| size * random.normal()).chain([0.0]).collect()
            }
        }
    }

    /// The parameters that a penalty or decay acts on: never the biases.
    pub fn weights(self) -> std::ops::Range<usize> {
        match self {
            Self::Network { width } => 0..2 * width,
            Self::Polynomial { degree } => 1..degree + 1,
        }
    }

    pub fn predict(self, parameters: &[f64], u: f64) -> f64 {
        match self {
            Self::Polynomial { .. } => dot(parameters, &Basis::POWERS.values(u)),
            Self::Network { width } => {
                let mut hidden = [0.0; MAX_WIDTH];
                activate(parameters, u, &mut hidden[..width]);
                dot(&hidden, &parameters[width..2 * width]) + parameters[3 * width]
            }
        }
    }

    /// Adds `share` × the gradient of one point's squared miss, and returns the miss.
    /// `mask` scales each hidden unit: 0 where dropout removes it.
    pub fn add_gradient(
        self,
        parameters: &[f64],
        (u, y): (f64, f64),
        mask: &[f64],
        share: f64,
        gradient: &mut [f64],
    ) -> f64 {
        let Self::Network { width } = self else {
            let miss = self.predict(parameters, u) - y;
            add_scaled(gradient, 2.0 * share * miss, &Basis::POWERS.values(u));
            return miss;
        };
        let (mut hidden, mut back) = ([0.0; MAX_WIDTH], [0.0; MAX_WIDTH]);
        let (hidden, back) = (&mut hidden[..width], &mut back[..width]);
        let (outputs, mask) = (&parameters[width..2 * width], &mask[..width]);
        activate(parameters, u, hidden);
        for j in 0..width {
            back[j] = outputs[j] * mask[j] * (1.0 - hidden[j] * hidden[j]);
            hidden[j] *= mask[j];
        }
        let miss = dot(hidden, outputs) + parameters[3 * width] - y;
        let push = 2.0 * share * miss;
        add_scaled(gradient, push * u, back);
        add_scaled(&mut gradient[width..], push, hidden);
        add_scaled(&mut gradient[2 * width..], push, back);
        gradient[3 * width] += push;
        miss
    }
}

fn activate(parameters: &[f64], u: f64, hidden: &mut [f64]) {
    let width = hidden.len();
    let (inputs, biases) = (&parameters[..width], &parameters[2 * width..3 * width]);
    for j in 0..width {
        hidden[j] = tanh(inputs[j] * u + biases[j]);
    }
}

/// tanh with an absolute error below 10⁻¹⁵, from plain arithmetic: it vectorises, and is the same on every platform.
#[inline(always)]
pub fn tanh(value: f64) -> f64 {
    // Adding 1.5·2⁵² rounds to a whole number and leaves it in the low bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let capped = if value > 20.0 { 20.0 } else { value };
    let doubled = 2.0 * if capped < -20.0 { -20.0 } else { capped };
    let rounded = doubled * std::f64::consts::LOG2_E + ROUNDER;
    let rest = doubled - (rounded - ROUNDER) * std::f64::consts::LN_2;
    let power_of_two = f64::from_bits(rounded.to_bits().wrapping_add(1023) << 52);
    // The (5, 5) Padé approximant: exp(rest) ≈ (even + odd) / (even − odd).
    let squared = rest * rest;
    let even = 30240.0 + squared * (3360.0 + squared * 30.0);
    let odd = rest * (15120.0 + squared * (420.0 + squared));
    let (top, bottom) = (power_of_two * (even + odd), even - odd);
    (top - bottom) / (top + bottom)
}
