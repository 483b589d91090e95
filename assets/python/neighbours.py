from collections.abc import Callable

import numpy as np


def fit_neighbours(u: np.ndarray, y: np.ndarray, neighbours: int) -> Callable[[np.ndarray], np.ndarray]:
    """The mean y of the nearest points, as KNeighborsRegressor gives it. Here the earlier point wins a tie."""
    k, order, tie = min(neighbours, len(u)), np.argsort(u, kind="stable"), 1e-12
    line, sums = u[order], np.r_[0, np.cumsum(y[order] - y.mean())]

    def predict(places: np.ndarray) -> np.ndarray:
        at, back = np.unique(places, return_inverse=True)
        start = np.searchsorted((line[:-k] + line[k:]) / 2, at)
        means: np.ndarray = y.mean() + (sums[start + k] - sums[start]) / k
        reach = np.maximum(at - line[start], line[start + k - 1] - at)
        first, last = np.searchsorted(line, at - reach - tie), np.searchsorted(line, at + reach + tie, "right")
        for tied in np.flatnonzero(last - first > k):
            near = order[first[tied] : last[tied]]
            is_furthest = np.abs(u[near] - at[tied]) >= reach[tied] - tie
            means[tied] = y[near[np.lexsort((near, is_furthest))[:k]]].mean()
        return means[back]

    return predict
