//! Random numbers that a seed fixes on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// What a stream is for. Links depend on these numbers: add to them, never change them.
#[derive(Clone, Copy)]
pub enum Purpose {
    Train = 0,
    Validation = 1,
    Test = 2,
    Holdout = 3,
    Folds = 4,
    Redraws = 5,
    Network = 6,
    Game = 7,
    Bags = 8,
}

pub struct Random {
    stream: ChaCha8Rng,
    purpose: Purpose,
}

impl Random {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key[4] = purpose as u8;
        Self { stream: ChaCha8Rng::from_seed(key), purpose }
    }

    pub fn bits(&mut self) -> u32 {
        self.stream.next_u32()
    }

    /// Uniform on the open interval from 0 to 1.
    pub fn unit(&mut self) -> f64 {
        unit_from_bits(self.bits())
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.bits()) * limit as u64) >> 32) as usize
    }

    /// The only source of normal draws. No library's sampler is used, since it may change its values between versions.
    /// Stored links fix the method of each stream: the ziggurat for these two, and Box–Muller for points.
    pub fn normal(&mut self) -> f64 {
        if matches!(self.purpose, Purpose::Redraws | Purpose::Network) {
            return super::ziggurat::normal(|| self.stream.next_u64());
        }
        let radius = (-2.0 * libm::log(self.unit())).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.unit())
    }

    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}

pub fn unit_from_bits(bits: u32) -> f64 {
    (f64::from(bits) + 0.5) / 4_294_967_296.0
}
