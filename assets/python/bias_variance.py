from collections.abc import Callable

import numpy as np


def bias_and_variance(
    refit: Callable[[np.ndarray], Callable[[np.ndarray], np.ndarray]],
    u: np.ndarray,
    truth: Callable[[np.ndarray], np.ndarray],
    noise: float,
    linear: bool,
) -> tuple[float, float]:
    """Bias² and variance over x from -1 to 1, with the training x held still. `refit` takes the y."""
    nodes, weights = np.polynomial.legendre.leggauss(100)
    grid, weights = np.r_[nodes - 1, nodes + 1] / 2, np.r_[weights, weights] / 4
    if linear:  # Each direction of the noise that the fit can follow adds its own variance.
        mean = refit(truth(u))(grid)
        directions = np.linalg.qr(np.polynomial.legendre.legvander(u, 12))[0].T
        variance = sum(refit(noise * direction)(grid) ** 2 for direction in directions)
    else:  # These draws are NumPy's, so the results differ from the lab's by chance.
        random = np.random.default_rng(0)
        fits = np.array([refit(random.normal(truth(u), noise))(grid) for _ in range(200)])
        mean, variance = fits.mean(axis=0), fits.var(axis=0, ddof=1)
    return float(weights @ (mean - truth(grid)) ** 2), float(np.sum(weights * variance))
