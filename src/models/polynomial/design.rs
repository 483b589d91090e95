//! Fits polynomials of every degree to one set of training points.

use nalgebra::DMatrix;

use crate::data::Sample;
use crate::math::{add_scaled, dot, square};
use crate::models::polynomial::basis::Basis;
use crate::models::polynomial::lasso::LassoPath;
use crate::models::polynomial::reduction::Reduction;
use crate::models::polynomial::triangle::Triangle;
use crate::models::polynomial::{MAX_DEGREE, TERMS, Terms};

use crate::models::{Grid, Hyper, Penalty};

/// Stands in for λ → 0 when there are more weights than distinct x.
const VANISHING_LAMBDA: f64 = 1e-200;
/// Every weight is zero to rounding long before this, and squares would overflow after it.
const LARGEST_LAMBDA: f64 = 1e250;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    pub degree: usize,
    /// In the design's orthonormal basis, for predicting.
    pub coefficients: Terms,
    /// For powers of u, for display. Those above `degree` are zero.
    pub weights: Terms,
}

#[derive(Clone, Debug)]
pub struct Design {
    pub reduction: Reduction,
    /// Each power of u in the orthonormal basis: the columns of R in X = QR.
    powers: [Terms; TERMS],
}

impl Design {
    pub fn new(train: &Sample) -> Self {
        Self::from_reduction(Reduction::new(train.u(), &train.y))
    }

    pub fn from_reduction(reduction: Reduction) -> Self {
        let powers = Basis::POWERS.expressed_in(&reduction.basis);
        Self { reduction, powers }
    }

    /// The same x with another y, given by its coefficients in the orthonormal basis.
    pub fn with_target(&self, target: Terms) -> Self {
        let mut design = self.clone();
        design.reduction.target = target;
        design
    }

    /// Dropping the constant's row and column is what leaves w₀ unpenalised.
    fn triangle(&self) -> Triangle {
        let mut rows = [[0.0; TERMS]; MAX_DEGREE];
        for i in 1..self.reduction.rank {
            rows[i - 1][0] = self.reduction.target[i];
            for k in i..TERMS {
                rows[i - 1][k] = self.powers[k][i];
            }
        }
        Triangle(rows)
    }

    fn complete(&self, degree: usize, mut weights: Terms, lambda: f64) -> Fit {
        let Reduction { target, rank, basis, .. } = &self.reduction;
        let mut coefficients = [0.0; TERMS];
        for k in 1..=degree {
            add_scaled(&mut coefficients, weights[k], &self.powers[k]);
        }
        weights[0] = (target[0] - coefficients[0]) * basis.first;
        // What no penalty touches is known exactly, free of cancellation between huge weights.
        let exact = if lambda == 0.0 { (degree + 1).min(*rank) } else { 1 };
        coefficients[..exact].copy_from_slice(&target[..exact]);
        Fit { degree, coefficients, weights }
    }

    fn ridge_triangle(&self, lambda: f64) -> Triangle {
        let mut triangle = self.triangle();
        if lambda > 0.0 || self.reduction.rank < TERMS {
            triangle.penalise(lambda.clamp(VANISHING_LAMBDA, LARGEST_LAMBDA).sqrt());
        }
        triangle
    }

    pub fn lasso_path(&self, degree: usize, lowest_lambda: f64) -> LassoPath {
        LassoPath::new(self.triangle(), degree, lowest_lambda)
    }

    pub fn fit(&self, degree: usize, penalty: Penalty, lambda: f64) -> Fit {
        let weights = if penalty == Penalty::Lasso && lambda > 0.0 {
            self.lasso_path(degree, lambda).weights(lambda)
        } else {
            self.ridge_triangle(lambda).solve(degree)
        };
        self.complete(degree, weights, lambda)
    }

    pub fn fit_at(&self, at: Hyper) -> Fit {
        self.fit(at.value as usize, at.penalty, at.lambda)
    }

    /// What `measure` makes of the fit at each cell. One triangle serves a λ, and one lasso path a degree.
    pub fn over<T>(&self, grid: &Grid, mut measure: impl FnMut(&Fit) -> T) -> Vec<T> {
        let is_lasso = |lambda: f64| grid.penalty == Penalty::Lasso && lambda > 0.0;
        let least = grid.lambdas.iter().copied().filter(|&lambda| is_lasso(lambda)).reduce(f64::min);
        let paths: Vec<LassoPath> = match least {
            Some(least) => grid.values.iter().map(|&degree| self.lasso_path(degree as usize, least)).collect(),
            None => Vec::new(),
        };
        let mut measures = Vec::with_capacity(grid.count());
        for &lambda in &grid.lambdas {
            let triangle = (!is_lasso(lambda)).then(|| self.ridge_triangle(lambda));
            for step in 0..grid.values.len() {
                let degree = grid.values[step] as usize;
                let weights = match &triangle {
                    Some(triangle) => triangle.solve(degree),
                    None => paths[step].weights(lambda),
                };
                measures.push(measure(&self.complete(degree, weights, lambda)));
            }
        }
        measures
    }

    pub fn predict(&self, fit: &Fit, u: f64) -> f64 {
        dot(&self.reduction.values(u), &fit.coefficients[..=fit.degree])
    }

    pub fn squared_misses(&self, fit: &Fit) -> f64 {
        let Reduction { target, rank, leftover, .. } = &self.reduction;
        (0..*rank).map(|k| square(target[k] - fit.coefficients[k])).sum::<f64>() + leftover
    }

    pub fn train_rmse(&self, fit: &Fit) -> f64 {
        (self.squared_misses(fit) / self.reduction.total_weight).sqrt()
    }

    /// A change to w₁ and w₂ of a quadratic adds the squares of these two sums of it to the squared misses.
    pub fn bowl(&self) -> [[f64; 2]; 2] {
        [[self.powers[1][1], self.powers[2][1]], [0.0, self.powers[2][2]]]
    }

    /// Whether the points leave some of the weights free.
    pub fn is_underdetermined(&self, degree: usize) -> bool {
        degree >= self.reduction.rank
    }

    /// The condition number of X, the matrix of powers of u.
    pub fn condition_number(&self, degree: usize) -> f64 {
        if self.is_underdetermined(degree) {
            return f64::INFINITY;
        }
        let r = DMatrix::from_fn(degree + 1, degree + 1, |row, column| self.powers[column][row]);
        let identity = DMatrix::identity(degree + 1, degree + 1);
        // The smallest singular value drowns in rounding; the inverse's largest does not.
        r.solve_upper_triangular(&identity)
            .map_or(f64::INFINITY, |inverse| largest_singular_value(&r) * largest_singular_value(&inverse))
    }

    /// Zero, then log-spaced values from 10⁻⁶ to 10, or further where these points need it.
    pub fn lambda_steps(&self, penalty: Penalty) -> Vec<f64> {
        let flattening = match penalty {
            Penalty::Ridge => self.reduction.total_weight / 2.0,
            Penalty::Lasso => self.lasso_path(MAX_DEGREE, f64::INFINITY).first_lambda() / 2.0,
        };
        let needed = if flattening > 0.0 { libm::log10(flattening).ceil() as i32 } else { 1 };
        let (bottom, top) = ((needed - 6).clamp(-30, -6), needed.clamp(1, 30));
        let tenths: &[u8] = match top - bottom {
            ..=10 => &[10, 18, 32, 56],
            11..=23 => &[10, 32],
            _ => &[10],
        };
        // Parsing gives exactly the double that the same number typed out would.
        let value = |tenths: u8, power: i32| format!("{tenths}e{}", power - 1).parse().unwrap_or(f64::NAN);
        let decades = (bottom..top).flat_map(|power| tenths.iter().map(move |&tenths| value(tenths, power)));
        [0.0].into_iter().chain(decades).chain([value(10, top)]).collect()
    }
}

/// By power iteration, which costs the web build far fewer bytes than a full decomposition.
fn largest_singular_value(matrix: &DMatrix<f64>) -> f64 {
    let mut direction = nalgebra::DVector::from_fn(matrix.ncols(), |row, _| 1.0 + row as f64);
    for _ in 0..60 {
        direction = matrix.tr_mul(&(matrix * &direction).normalize()).normalize();
    }
    (matrix * direction).norm()
}
