//! Polynomials.

pub mod basis;
pub mod design;
pub mod lasso;
pub mod legendre;
pub mod newton;
pub mod reduction;
pub mod scorer;
mod triangle;

pub const MAX_DEGREE: usize = 12;
pub const TERMS: usize = MAX_DEGREE + 1;

/// One number for each degree, or for each term of a polynomial.
pub type Terms = [f64; TERMS];
