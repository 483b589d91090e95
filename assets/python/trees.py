from collections.abc import Callable

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor  # type: ignore[import-untyped]
from sklearn.tree import DecisionTreeRegressor  # type: ignore[import-untyped]


def steps(places: np.ndarray, heights: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Each height holds up to midway to the next place.

    scikit-learn rounds its inputs to 32 bits, which would merge close x. So it is given their ranks instead.
    """
    cuts = (places[:-1] + places[1:]) / 2 + 1e-12
    return lambda at: heights[np.searchsorted(cuts, at)]


def fit_tree(u: np.ndarray, y: np.ndarray, leaves: int) -> Callable[[np.ndarray], np.ndarray]:
    (places, ranks), level, size = np.unique(u, return_inverse=True), y.mean(), y.std() or 1.0
    if leaves == 1:
        return steps(places, np.full(len(places), level))
    tree = DecisionTreeRegressor(max_leaf_nodes=leaves).fit(ranks[:, None], (y - level) / size)
    return steps(places, level + size * tree.predict(np.arange(len(places))[:, None]))


def fit_forest(u: np.ndarray, y: np.ndarray, leaves: int, bags: list[np.ndarray]) -> Callable[[np.ndarray], np.ndarray]:
    """The mean of a tree for each bag of rows. RandomForestRegressor does the same with its own draws."""
    trees = [fit_tree(u[rows], y[rows], leaves) for rows in bags]
    return lambda at: np.mean([tree(at) for tree in trees], axis=0)


def boosted(u: np.ndarray, y: np.ndarray, rounds: int) -> list[Callable[[np.ndarray], np.ndarray]]:
    """The fit after 0, 1, 2, ... rounds."""
    (places, ranks), level, size = np.unique(u, return_inverse=True), y.mean(), y.std() or 1.0
    if len(u) == 1:
        return [steps(places, y)] * (rounds + 1)
    model = GradientBoostingRegressor(n_estimators=rounds + 1, learning_rate=0.3, max_depth=1)
    stages = model.fit(ranks[:, None], (y - level) / size).staged_predict(np.arange(len(places))[:, None])
    return [steps(places, level + size * heights) for heights in [np.zeros(len(places)), *stages][:-1]]
