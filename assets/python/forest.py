from collections.abc import Callable

import numpy as np
from tree import fit_tree


def fit_forest(u: np.ndarray, y: np.ndarray, leaves: int, bags: list[np.ndarray]) -> Callable[[np.ndarray], np.ndarray]:
    """The mean of a tree for each bag of rows. RandomForestRegressor does the same with its own draws."""
    trees = [fit_tree(u[rows], y[rows], leaves) for rows in bags]
    return lambda at: np.mean([tree(at) for tree in trees], axis=0)
