//! A polynomial in Newton's form, which keeps its digits where powers of x lose them.

/// c₀ + (x − x₀)/`unit`·(c₁ + (x − x₁)/`unit`·(c₂ + …)), as each (xₖ, cₖ).
pub struct Newton {
    pub terms: Vec<(f64, f64)>,
    pub unit: f64,
}

impl Newton {
    /// The polynomial of `degree` that has the value `value(i)` at each `places[i]`, which span about `width`.
    /// It passes exactly through some of them: among the first `preferred`, as long as those last.
    pub fn through(places: &[f64], preferred: usize, degree: usize, width: f64, value: impl Fn(usize) -> f64) -> Self {
        let mut form = Self { terms: Vec::new(), unit: libm::exp10(libm::log10(width / 4.0).round()) };
        let mut products = vec![1.0_f64; places.len()];
        while form.terms.len() <= degree {
            // Leja's order: the next node is where the product so far is largest, so no term outgrows the result.
            let largest = |among: usize| {
                (0..among)
                    .filter(|&i| products[i] != 0.0)
                    .max_by(|&a, &b| products[a].abs().total_cmp(&products[b].abs()))
            };
            let Some(next) = largest(preferred).or_else(|| largest(places.len())) else { break };
            let node = places[next];
            form.terms.push((node, (value(next) - form.at(node)) / products[next]));
            products.iter_mut().zip(places).for_each(|(product, x)| *product *= (x - node) / form.unit);
        }
        form
    }

    pub fn at(&self, x: f64) -> f64 {
        self.terms.iter().rev().fold(0.0, |inner, (node, coefficient)| coefficient + (x - node) / self.unit * inner)
    }
}
