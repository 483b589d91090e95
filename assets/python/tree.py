from collections.abc import Callable

import numpy as np
from sklearn.tree import DecisionTreeRegressor  # type: ignore[import-untyped]
from steps import steps


def fit_tree(u: np.ndarray, y: np.ndarray, leaves: int) -> Callable[[np.ndarray], np.ndarray]:
    (places, ranks), level, size = np.unique(u, return_inverse=True), y.mean(), y.std() or 1.0
    if leaves == 1:
        return steps(places, np.full(len(places), level))
    tree = DecisionTreeRegressor(max_leaf_nodes=leaves).fit(ranks[:, None], (y - level) / size)
    return steps(places, level + size * tree.predict(np.arange(len(places))[:, None]))
