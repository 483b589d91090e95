//! Two numbers side by side, which the compiler keeps in one vector register.

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Pair(pub [f64; 2]);

impl Pair {
    #[inline(always)]
    pub fn both(value: f64) -> Self {
        Self([value, value])
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        self.0[0] + self.0[1]
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $sign:tt) => {
        impl std::ops::$trait for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0] $sign other.0[0], self.0[1] $sign other.0[1]])
            }
        }
    };
}

operator!(Add, add, +);
operator!(Sub, sub, -);
operator!(Mul, mul, *);

/// Two points, ready for a recurrence. A missing second point is all zeros, and stays so.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub u: Pair,
    pub y: Pair,
    /// The two latest polynomials, which start as 0 and 1.
    pub before: Pair,
    pub current: Pair,
}

/// Appends the points, with y measured from `level`.
pub fn load(blocks: &mut Vec<Block>, u: &[f64], y: &[f64], level: f64) {
    let ((u, last_u), (y, last_y)) = (u.as_chunks::<2>(), y.as_chunks::<2>());
    let block = |u, y, current| Block { u: Pair(u), y: Pair(y), before: Pair::both(0.0), current: Pair(current) };
    blocks.reserve(u.len() + last_u.len());
    blocks.extend(u.iter().zip(y).map(|(&u, &y)| block(u, [y[0] - level, y[1] - level], [1.0, 1.0])));
    blocks.extend(last_u.iter().zip(last_y).map(|(&u, &y)| block([u, 0.0], [y - level, 0.0], [1.0, 0.0])));
}
