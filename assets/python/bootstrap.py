from collections.abc import Callable

import numpy as np


def variance_of(models: list[Callable[[np.ndarray], np.ndarray]]) -> float:
    """How far the models stray from their average, over the whole range of x."""
    nodes, weights = np.polynomial.legendre.leggauss(4)
    grid, weights = np.add.outer(np.arange(-127, 128, 2), nodes).ravel() / 128, np.tile(weights, 128) / 256
    return float(weights @ np.var([model(grid) for model in models], axis=0, ddof=1))
