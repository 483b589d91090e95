//! Double descent: fits up to degree 100 in the Legendre basis.

use nalgebra::{DMatrix, DVector};

use crate::data::Sample;
use crate::math::{Job, dot, mean, square, standard_deviation};
use crate::models::Errors;
use crate::models::polynomial::basis::Basis;
use crate::models::polynomial::reduction::Merged;

pub const MAX_DEGREE: usize = 100;
/// With more points the second descent would lie past degree 100.
pub const MOST_TRAINING_POINTS: usize = 60;
pub const MOST_VALIDATION_POINTS: usize = 1000;
/// Beyond this many evenly spread x, the curve through them all runs out of digits.
pub const MOST_SPREAD_POINTS: usize = 42;
/// A problem that magnifies rounding more than this leaves its errors under three sure digits.
pub const WORST_CONDITION: f64 = 1e14;
/// What a choice of rows aims for, which leaves room for points moved by hand.
pub const EASY_CONDITION: f64 = 1e12;

type Values = [f64; MAX_DEGREE + 1];
/// The polynomials at one distinct x, its weight and its mean y.
type Node = (Values, f64, f64);

/// u·Pₖ = down·Pₖ₋₁ + up·Pₖ₊₁.
fn down_and_up(k: usize) -> (f64, f64) {
    let k = k as f64;
    (k / (2.0 * k + 1.0), (k + 1.0) / (2.0 * k + 1.0))
}

/// P₀ … P₁₂, for converting to powers.
pub fn basis() -> Basis {
    Basis {
        down: std::array::from_fn(|k| down_and_up(k).0),
        up: std::array::from_fn(|k| down_and_up(k).1),
        ..Basis::POWERS
    }
}

pub fn values(u: f64, degree: usize) -> Values {
    let mut values = [1.0; MAX_DEGREE + 1];
    for k in 0..degree {
        let (down, up) = down_and_up(k);
        values[k + 1] = (u * values[k] - down * values[k.saturating_sub(1)]) * (1.0 / up);
    }
    values
}

pub fn predict(coefficients: &[f64], u: f64) -> f64 {
    dot(coefficients, &values(u, coefficients.len() - 1))
}

/// How much a fit to points at `u` magnifies rounding at the hardest degree, which is the threshold.
pub fn hardest_condition(u: &[f64]) -> f64 {
    let nodes = Merged::unweighted(u, u).points;
    let rows: Vec<Values> = nodes.iter().map(|node| values(node[0], nodes.len().min(MAX_DEGREE))).collect();
    let matrix = DMatrix::from_fn(rows.len(), rows.len(), |i, k| nodes[i][1].sqrt() * rows[i][k]);
    least_squares(matrix, DVector::zeros(rows.len())).map_or(f64::INFINITY, |(_, condition)| condition)
}

pub struct LegendreSweep {
    pub train: Sample,
    pub validation: Sample,
    /// The coefficients and errors of each degree so far. They are `NaN` where the digits ran out.
    pub fits: Vec<Vec<f64>>,
    pub errors: Vec<Errors>,
    /// The training error that points which share an x force on any curve.
    pub least_error: f64,
    nodes: Vec<Node>,
    /// Fits are made to y less this, so that an offset costs no digits.
    level: f64,
    tables: [Vec<(Values, f64)>; 2],
    lambda: f64,
}

impl LegendreSweep {
    pub fn new(train: &Sample, validation: &Sample, lambda: f64) -> Self {
        let (train, validation) = (train.first(MOST_TRAINING_POINTS), validation.first(MOST_VALIDATION_POINTS));
        let merged = Merged::unweighted(train.u(), &train.y);
        Self {
            nodes: merged.points.iter().map(|&[u, weight, y]| (values(u, MAX_DEGREE), weight, y)).collect(),
            tables: [&train, &validation].map(|set| set.pairs().map(|(u, y)| (values(u, MAX_DEGREE), y)).collect()),
            least_error: (merged.scatter / train.len() as f64).sqrt(),
            level: mean(&train.y),
            fits: Vec::new(),
            errors: Vec::new(),
            lambda: lambda.min(1e250),
            train,
            validation,
        }
    }

    /// The degree at which there are as many weights as distinct x.
    pub fn threshold(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }

    /// The coefficients, and how much the solve magnified rounding.
    fn fit(&self, degree: usize) -> Option<(Vec<f64>, f64)> {
        let (nodes, count) = (&self.nodes, self.nodes.len());
        let matrix = |columns, entry: &dyn Fn(&Node, usize) -> f64| {
            DMatrix::from_fn(count, columns, |i, k| nodes[i].1.sqrt() * entry(&nodes[i], k))
        };
        if self.lambda == 0.0 {
            // Past the threshold the constant is among the coefficients that are kept small, so the level stays in.
            let level = if degree < count { self.level } else { 0.0 };
            let target = matrix(1, &|node, _| node.2 - level).column(0).into_owned();
            let (mut solution, condition) = least_squares(matrix(degree + 1, &|node, k| node.0[k]), target)?;
            solution[0] += level;
            return Some((solution.as_slice().to_vec(), condition));
        }
        // Centring takes the constant out of the penalty.
        let mean = |value: &dyn Fn(&Node) -> f64| {
            nodes.iter().map(|node| node.1 * value(node)).sum::<f64>() / self.train.len() as f64
        };
        let (level, means) = (mean(&|node| node.2), (1..=degree).map(|k| mean(&|node| node.0[k])).collect::<Vec<_>>());
        let centred = matrix(degree, &|node, k| node.0[k + 1] - means[k]);
        let target = matrix(1, &|node, _| node.2 - level).column(0).into_owned();
        let size = self.lambda.sqrt();
        // Ridge is a plain problem with √λ·I set below or beside, whichever is the smaller.
        let (solution, condition) = if degree < count {
            let mut stacked = centred.resize_vertically(count + degree, 0.0);
            (0..degree).for_each(|k| stacked[(count + k, k)] = size);
            least_squares(stacked, target.resize_vertically(count + degree, 0.0))?
        } else {
            let mut widened = centred.resize_horizontally(degree + count, 0.0);
            (0..count).for_each(|i| widened[(i, degree + i)] = size);
            least_squares(widened, target)?
        };
        let slopes = &solution.as_slice()[..degree];
        Some(([&[level - dot(slopes, &means)], slopes].concat(), condition))
    }
}

/// The least-squares solution of a tall system, or the smallest solution of a wide one, with the system's
/// condition number. Nothing if that is too large.
fn least_squares(matrix: DMatrix<f64>, mut target: DVector<f64>) -> Option<(DVector<f64>, f64)> {
    let (rows, columns) = matrix.shape();
    if columns == 0 || rows == 0 {
        return Some((DVector::zeros(columns), 1.0));
    }
    let qr = if rows >= columns { matrix } else { matrix.transpose() }.qr();
    let r = qr.r();
    let condition = condition(&r).filter(|&condition| condition <= WORST_CONDITION)?;
    let solution = if rows >= columns {
        qr.q_tr_mul(&mut target);
        r.solve_upper_triangular(&target.resize_vertically(columns, 0.0))?
    } else {
        qr.q() * r.tr_solve_upper_triangular(&target)?
    };
    Some((solution, condition))
}

/// An estimate, from one round of inverse iteration.
fn condition(r: &DMatrix<f64>) -> Option<f64> {
    let start = DVector::from_fn(r.nrows(), |row, _| libm::cos(square(row as f64)));
    let weakest = r.tr_solve_upper_triangular(&start)?.normalize();
    Some(r.amax() * r.solve_upper_triangular(&weakest)?.norm())
}

impl Job for LegendreSweep {
    fn step(&mut self) {
        let degree = self.fits.len();
        let (fit, condition) = self.fit(degree).unwrap_or_else(|| (vec![f64::NAN; degree + 1], f64::NAN));
        let [train, validation] = self.tables.each_ref().map(|table| {
            let squares = table.iter().map(|(values, y)| square(y - dot(&fit, values)));
            (squares.sum::<f64>() / table.len() as f64).sqrt()
        });
        // From the threshold on the curve meets every node. All that measuring would add is rounding.
        let meets_nodes = self.lambda == 0.0 && degree >= self.threshold() && !train.is_nan();
        // With no noise to magnify, the rounding of y itself would pass for a spike.
        let rounding = 4.0 * f64::EPSILON * condition * standard_deviation(&self.train.y);
        self.errors.push(Errors {
            train: if meets_nodes { self.least_error } else { train },
            validation: if validation < rounding && train < rounding { 0.0 } else { validation },
        });
        self.fits.push(fit);
    }

    fn progress(&self) -> (usize, usize) {
        (self.fits.len(), MAX_DEGREE + 1)
    }
}

/// Whether every degree can be fitted at these u without running out of digits.
pub fn keeps_digits(u: &[f64], is_table: bool) -> bool {
    hardest_condition(u) <= if is_table { EASY_CONDITION } else { WORST_CONDITION }
}
