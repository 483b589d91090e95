from collections.abc import Callable, Iterable

import numpy as np


def bias_and_variance(
    refit: Callable[[np.ndarray], Callable[[np.ndarray], np.ndarray]],
    u: np.ndarray,
    truth: Callable[[np.ndarray], np.ndarray],
    noise: float,
    directions: Iterable[np.ndarray] | None,
) -> tuple[float, float]:
    """Bias² and variance over x from -1 to 1, with the training x held still. `refit` takes the y."""
    nodes, weights = np.polynomial.legendre.leggauss(4)
    grid, weights = np.add.outer(np.arange(-127, 128, 2), nodes).ravel() / 128, np.tile(weights, 128) / 256
    if directions is not None:  # Each direction of the noise that the fit can follow adds its own variance.
        mean = refit(truth(u))(grid)
        variance = sum(refit(noise * direction)(grid) ** 2 for direction in directions)
    else:  # These draws are NumPy's, so the results differ from the lab's by chance.
        random = np.random.default_rng(0)
        fits = np.array([refit(random.normal(truth(u), noise))(grid) for _ in range(200)])
        mean, variance = fits.mean(axis=0), fits.var(axis=0, ddof=1)
    return float(weights @ (mean - truth(grid)) ** 2), float(np.sum(weights * variance))
