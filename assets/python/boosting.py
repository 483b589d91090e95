from collections.abc import Callable

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor  # type: ignore[import-untyped]
from steps import steps


def boosted(u: np.ndarray, y: np.ndarray, rounds: int) -> list[Callable[[np.ndarray], np.ndarray]]:
    """The fit after 0, 1, 2, ... rounds."""
    (places, ranks), level, size = np.unique(u, return_inverse=True), y.mean(), y.std() or 1.0
    if len(u) == 1:
        return [steps(places, y)] * (rounds + 1)
    model = GradientBoostingRegressor(n_estimators=rounds + 1, learning_rate=0.3, max_depth=1)
    stages = model.fit(ranks[:, None], (y - level) / size).staged_predict(np.arange(len(places))[:, None])
    return [steps(places, level + size * heights) for heights in [np.zeros(len(places)), *stages][:-1]]
